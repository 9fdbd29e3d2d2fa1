#pragma once

#include "collect/fl-build.h"

G_BEGIN_DECLS

/* Runs any build command, finds the layout and the libraries, and compiles the source. */
gboolean fl_build_compile_source (FlBuild *self, GError **error);
gboolean fl_build_compile_tests (FlBuild *self, GError **error);

/* Compiles those of this tree's test files that @files names, and what they need of the others,
 * against the source of @subject. They become its only test classes. */
gboolean fl_build_compile_tests_for (FlBuild *self,
                                     const FlBuild *subject,
                                     GPtrArray *files,
                                     GError **error);

/* Copies a folder to @path in the tree, with any resources that Maven's layout has beside it. */
gboolean fl_build_copy_folder (const FlBuild *self,
                               const char *from,
                               const char *path,
                               GError **error);

/* Copies the tests in @folder into the tree, and returns a build of the same source that has only
 * those. It must not outlive @self. */
FlBuild *fl_build_add_suite (const FlBuild *self,
                             const char *name,
                             const char *folder,
                             GError **error);

/* The paths of the files that are compiled, in arrays that do not own them. */
GPtrArray *fl_build_list_source_files (const FlBuild *self);
GPtrArray *fl_build_list_test_files (const FlBuild *self);

/* A request to do @action with the compiler on the tree's @files. It has no class path yet. */
FlMessage *fl_build_request_compiler (const FlBuild *self,
                                      const char *action,
                                      GPtrArray *files,
                                      const char *output);

/* The folders where tests find their own resources. */
GPtrArray *fl_build_list_test_resources (const FlBuild *self);

G_END_DECLS
