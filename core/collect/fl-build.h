#pragma once

#include "collect/fl-rig.h"
#include "study/fl-layout.h"

G_BEGIN_DECLS

/* One tree of a rig's workspace, and what it is built into. A step that the project fails sets the
 * failure and is no error; the steps after it do nothing. All arrays hold strings. */
typedef struct
{
  FlRig *rig;
  char *name;
  const char *folder;
  gboolean is_lenient; /* test files that do not compile or load are left out */
  gboolean is_cross;   /* its tests are another version's, and only their outcomes matter */
  GPtrArray *skip;     /* the tests that a benchmark excludes, or NULL; the caller's */

  GPtrArray *paths;
  FlLayout *layout;
  GPtrArray *left_out;
  GPtrArray *warnings;
  char *failure;

  /* Only for Java. */
  GPtrArray *libraries;
  GPtrArray *classes;   /* folders; these and the next two are absolute */
  GPtrArray *resources; /* of the source, not of the tests */
  GPtrArray *test_classes;
  char *source_release; /* each is "" for the JDK's own, and NULL if a command has compiled them */
  char *test_release;
} FlBuild;

/* The caller puts the tree into its folder. */
FlBuild *fl_build_new (FlRig *rig, const char *name);
void fl_build_free (FlBuild *self);

/* Finds the paths and the layout of the tree as it is now. */
gboolean fl_build_lay_out (FlBuild *self, GError **error);

/* Runs the setting "build", if there is one. */
gboolean fl_build_run_command (FlBuild *self, GError **error);

/* Sets the failure to @reason and the end of the log. */
void fl_build_fail (FlBuild *self, const char *reason);
void fl_build_warn (FlBuild *self, const char *warning);

/* Whether the settings "include" and "exclude" let a file be measured. */
gboolean fl_build_measures (const FlBuild *self, const char *path);

/* Where the tests run. */
char *fl_build_dup_test_folder (const FlBuild *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBuild, fl_build_free)

G_END_DECLS
