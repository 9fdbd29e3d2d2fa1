/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-project.h"

/* Whether the project's own build has compiled the tests of @build, and some are in another
 * language than Java. Only that build knows how to compile those. */
gboolean fl_jvm_tests_need_own_build (const FlBuild *build);

/* Runs the project's own build on the source of @subject with the tests of @build. Sets *@output to
 * a folder with the test classes of the modules that have the test @files, or to NULL if the tests
 * do not compile there. */
gboolean fl_jvm_rebuild_tests (const FlBuild *build,
                               const FlBuild *subject,
                               GPtrArray *files,
                               char **output,
                               GError **error);
