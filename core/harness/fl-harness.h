/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "base/fl-workspace.h"
#include "harness/fl-confinement.h"
#include "harness/fl-process-group.h"
#include "study/fl-defects4j-files.h"

/* The options that say how tests are run. How a project is built is in its settings. */
typedef struct
{
  guint timeout; /* in seconds, for one test */
  guint repeat;
  gboolean raw; /* take the coverage tool's own result from each test's start to its end */
} FlRunOptions;

#define FL_DEFAULT_TEST_TIMEOUT 60
#define FL_RUN_OPTIONS_DEFAULT                                                                     \
  {                                                                                                \
    .timeout = FL_DEFAULT_TEST_TIMEOUT, .repeat = 1                                                \
  }

typedef struct _FlFramework FlFramework;
typedef struct _FlDriver FlDriver;

/* The scratch folder, the log, the sandbox and the processes that all the builds and test runs of
 * one measurement share. */
typedef struct
{
  const FlFramework *framework;
  FlDriver *driver; /* the JVM of this thread, which starts only if the framework uses it */
  FlSettings *settings;
  FlRunOptions options;
  GCancellable *cancellable;
  const char *origin; /* the user's own folder of the project */

  /* Each of these may be NULL. */
  const char *study_folder;   /* has the files that Defects4J builds with */
  const FlBug *defects4j_bug; /* the bug that is measured, if it is one of Defects4J's */
  GPtrArray *class_path;      /* the paths that an experiment adds to the project's */
  const FlProgress *progress; /* gets the warnings */
  const char *name;           /* under which the progress shows the log */

  /* The rest belongs to the harness. */
  FlWorkspace *workspace;
  FlProcessGroup *processes;
  FlConfinement *confinement; /* NULL until tests run */
  char *variable;             /* NAME=VALUE by which commands find the framework's tools, or NULL */
  FlSettings *tools;          /* the versions of the tools that were used, for the provenance */
  FlDefects4jFiles *defects4j; /* NULL until they are needed */
} FlHarness;

/* The caller first fills in the members that come before the workspace. */
gboolean fl_harness_open (FlHarness *self, GError **error);
void fl_harness_close (FlHarness *self);

/* Returns Defects4J's files for the harness's bug. The first call writes them into the
 * workspace. */
const FlDefects4jFiles *fl_harness_provide_defects4j (FlHarness *self, GError **error);

/* Records a tool's @version (nullable), unless one is recorded under @name already. */
void fl_harness_note_tool (FlHarness *self, const char *name, const char *version);

/* Runs a step of a build, with the user's rights and variables. The setting "environment" overrides
 * the variables of @process. Returns the exit status, or -1 on error. */
int fl_harness_execute (FlHarness *self, const FlProcess *process, GError **error);

/* Does the same, and also sets *@output to what the command has printed. */
int fl_harness_capture (FlHarness *self, const FlProcess *process, char **output, GError **error);

/* Runs a command in the sandbox, for a project's tests. @needs (nullable) has
 * the paths that the command reads, besides those that it or the settings mention. */
int fl_harness_execute_tests (FlHarness *self,
                              const FlProcess *process,
                              const char *const *needs,
                              GError **error);

/* Empties the run's folder, and returns the command that fl_harness_execute_tests() would run, for
 * a caller that starts the command itself. */
GStrv fl_harness_prepare_tests (FlHarness *self,
                                const FlProcess *process,
                                const char *const *needs,
                                GError **error);

/* Returns a path in the folder of the current test run, which has the tests' "home" and "tmp". */
const char *fl_harness_get_run_path (FlHarness *self, const char *name);

/* The log has what builds and tests print, and the notes that fl_harness_log() adds. */
const char *fl_harness_get_log_path (FlHarness *self);
void fl_harness_log (FlHarness *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
char *fl_harness_dup_log (FlHarness *self);

/* Returns the end of the log, for a message. */
char *fl_harness_dup_log_tail (FlHarness *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlHarness, fl_harness_close)
