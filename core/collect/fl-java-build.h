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

/* The folders where tests find their own resources. */
GPtrArray *fl_build_list_test_resources (const FlBuild *self);

G_END_DECLS
