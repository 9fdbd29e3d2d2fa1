/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-project.h"

/* If the tree has a build file of Maven or Gradle and that tool is at hand, this lets the tool
 * compile the project, and takes the layout, the modules and the libraries from it. What the user's
 * settings say is kept. If the tool fails, the build gets a warning and whatever the tool could
 * tell, but no classes. The build must have been laid out. */
gboolean fl_build_tool_run (FlBuild *build, GError **error);
