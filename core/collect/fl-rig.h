#pragma once

#include "base/fl-progress.h"
#include "base/fl-workspace.h"
#include "collect/fl-driver.h"

G_BEGIN_DECLS

/* How tests are run, as opposed to how a project is built. */
typedef struct
{
  guint timeout; /* in seconds, for one test */
  guint repeat;
  gboolean raw; /* JaCoCo's own coverage, which misses what comes just before an exception */
} FlRunOptions;

#define FL_RUN_OPTIONS_DEFAULT                                                                     \
  {                                                                                                \
    .timeout = 60, .repeat = 1                                                                     \
  }

/* Everything with which the trees of one measurement are built and tested. */
typedef struct
{
  FlDriver *driver;
  FlSettings *settings;
  FlRunOptions options;
  GCancellable *cancellable;
  FlWorkspace *workspace;

  const char *study_folder; /* with the next, where a benchmark's libraries are; or NULL */
  const char *benchmark_libraries;
  const FlProgress *progress; /* which follows the log, under the next; or NULL */
  const char *name;
} FlRig;

/* Sets up the workspace and the driver. The caller has filled in the rest. */
gboolean fl_rig_open (FlRig *self, GError **error);
void fl_rig_close (FlRig *self);

/* A request with the folder, the environment and the log of whatever it starts. */
FlMessage *fl_rig_new_request (FlRig *self, const char *action, const char *folder);
FlMessage *fl_rig_ask (FlRig *self, FlMessage *request, GError **error);

/* Runs a command in @folder. Returns its exit status, or -1 on error. */
int fl_rig_execute (FlRig *self, const char *folder, const char *const *words, GError **error);

/* The log has what builds and tests print, and these notes. */
void fl_rig_log (FlRig *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
char *fl_rig_dup_log (FlRig *self);

/* Its end, for a message. */
char *fl_rig_dup_log_tail (FlRig *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlRig, fl_rig_close)

G_END_DECLS
