#pragma once

#include "collect/fl-rig.h"
#include "study/fl-layout.h"

G_BEGIN_DECLS

/* One tree of a rig's workspace, and what it compiles to. A step that the project fails sets the
 * failure and is no error; the steps after it do nothing. All arrays hold strings. */
typedef struct
{
  FlRig *rig;
  char *name;
  const char *folder;
  GPtrArray *paths;
  FlLayout *layout;

  GPtrArray *libraries;
  GPtrArray *classes;   /* folders; these and the next two are absolute */
  GPtrArray *resources; /* of the source, not of the tests */
  GPtrArray *test_classes;
  GPtrArray *left_out; /* test files that do not compile */
  char *failure;
} FlBuild;

/* The caller puts the tree into its folder. */
FlBuild *fl_build_new (FlRig *rig, const char *name);
void fl_build_free (FlBuild *self);

/* Finds the layout and the libraries, runs any build command, and compiles the source. */
gboolean fl_build_compile_source (FlBuild *self, GError **error);

/* With @lenient, tests that do not compile are left out. */
gboolean fl_build_compile_tests (FlBuild *self, gboolean lenient, GError **error);

/* Compiles those of this tree's test files that @files names, and what they need of the others,
 * against the source of @subject. They become its only test classes. */
gboolean fl_build_compile_tests_for (FlBuild *self,
                                     const FlBuild *subject,
                                     GPtrArray *files,
                                     GError **error);

/* The folders where tests find their own resources. */
GPtrArray *fl_build_list_test_resources (const FlBuild *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBuild, fl_build_free)

G_END_DECLS
