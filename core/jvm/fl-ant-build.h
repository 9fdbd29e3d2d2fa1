/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-project.h"

/* Whether @self is a version of a Defects4J bug whose Ant files the study has, and the user has
 * given no build of their own. */
gboolean fl_build_wants_ant (const FlBuild *self);

/* Runs the bug's Ant build on a tree that has been laid out. If that fails, it tries the build
 * files of each of the build's lenders. The first that works sets the classes, the class path and
 * the choice of tests, but does not compile the tests. If none works, the build has no classes
 * afterwards, and the log says why. */
gboolean fl_build_run_ant (FlBuild *self, GError **error);
