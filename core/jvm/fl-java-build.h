/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-project.h"

/* Runs the user's or Defects4J's build if there is one, finds the layout and the libraries, and
 * compiles the source unless that build has. */
gboolean fl_jvm_compile_source (FlBuild *self, GError **error);

/* Compiles the tests into the folder @output, or with NULL into the tree. */
gboolean fl_jvm_compile_tests (FlBuild *self, const char *output, GError **error);

/* Compiles the test @files of @self, and whatever other test files they need, against the source of
 * @subject. The result becomes the only test classes of @self. */
gboolean fl_jvm_compile_tests_for (FlBuild *self,
                                   const FlBuild *subject,
                                   GPtrArray *files,
                                   GError **error);

/* Copies the folder @from to @path in the tree, with the resources that Maven keeps beside it. */
gboolean fl_jvm_copy_folder (const FlBuild *self,
                             const char *from,
                             const char *path,
                             GError **error);

/* Copies the tests in @folder into the tree, and returns a build of the same source that has only
 * those tests. The result must not outlive @self. */
FlBuild *fl_jvm_add_suite (const FlBuild *self,
                           const char *name,
                           const char *folder,
                           GError **error);
