/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"
#include "harness/fl-harness.h"
#include "study/fl-layout.h"

typedef struct _FlJavaProject FlJavaProject;

/* A copy of a project in a harness's workspace, and the result of building it. If the project
 * itself fails a step, that is no GError: the step sets @failure, and later steps do nothing. The
 * arrays hold strings unless they say otherwise. */
typedef struct
{
  FlHarness *harness;
  char *name;
  const char *folder;
  gboolean is_lenient;    /* test files that do not compile or load are left out */
  gboolean outcomes_only; /* the tests' coverage is not needed */
  GPtrArray *skip;        /* the tests that a benchmark excludes, or NULL */
  GPtrArray *lenders;     /* (element-type FlBug) whose build files this tree borrows, or NULL */

  GPtrArray *paths; /* of all its files */
  FlLayout *layout;
  GPtrArray *left_out; /* the paths of the test files that were left out */
  GPtrArray *warnings;
  char *failure;
  gboolean has_saved_files; /* by fl_build_reset_files() */

  FlJavaProject *java; /* NULL until Java has been compiled */
  GDestroyNotify free_java;
} FlBuild;

/* The caller then puts the project's files into the build's folder. */
FlBuild *fl_build_new (FlHarness *harness, const char *name);

/* Makes a build, and writes @tree into its folder. */
FlBuild *fl_build_check_out (FlHarness *harness,
                             const char *name,
                             FlSnapshot *tree,
                             GError **error);

/* Copies the user's own folder of the project into the build's. */
gboolean fl_build_copy_origin (FlBuild *self, GError **error);
void fl_build_free (FlBuild *self);

/* Sets the paths and the layout from the files that the folder has now. */
gboolean fl_build_lay_out (FlBuild *self, GError **error);

/* Runs the command of the setting "build", if there is one. */
gboolean fl_build_run_command (FlBuild *self, GError **error);

/* Is called before each run of tests. The first call saves the folder's files, and each later one
 * puts them back, so that no run finds what an earlier one has left. */
gboolean fl_build_reset_files (FlBuild *self, GError **error);

/* Sets the failure to the given reason, followed by the end of the log. */
void fl_build_fail (FlBuild *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void fl_build_warn (FlBuild *self, const char *warning);

/* Turns the build's failure, if it has one, into an error that calls the project @subject. */
gboolean fl_build_check (const FlBuild *self, const char *subject, GError **error);

/* Whether the settings "include" and "exclude" let a file be measured. */
gboolean fl_build_measures (const FlBuild *self, const char *path);

/* Returns the top of the project: the build's folder, or the subfolder that has all of the
 * project. */
char *fl_build_dup_top (const FlBuild *self);

/* Returns the folder in which the tests run. */
char *fl_build_dup_test_folder (const FlBuild *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBuild, fl_build_free)
