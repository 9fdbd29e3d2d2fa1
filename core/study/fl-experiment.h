#pragma once

#include <gio/gio.h>

#include "study/fl-study.h"

G_BEGIN_DECLS

/* Folders of a study in which each result of an experiment is a file, NAME.json. */
#define FL_EXPERIMENT_REGRESSIONS "regressions"
#define FL_EXPERIMENT_SCORES "scores"

/* Replaces any of that name in the study at @path, which is created if need be. */
gboolean fl_experiment_save (const char *path,
                             const char *experiment,
                             const char *name,
                             GBytes *contents,
                             GCancellable *cancellable,
                             GError **error);

char *fl_experiment_dup_path (FlStudy *study, const char *experiment, const char *name);
GStrv fl_experiment_list_files (FlStudy *study, const char *experiment);

/* For each file, its name, a slash, and something that changes when it does. */
GStrv fl_experiment_list_stamps (FlStudy *study, const char *experiment);

/* Replaces *@seen, which starts as NULL, by @stamps. Returns the name of a result that has come or
 * changed since the last time, or NULL. */
char *fl_stamps_take_fresh (GStrv *seen, GStrv stamps);

/* Whether to show a result that is of @bug (nullable). That of a bug which was removed is not. A
 * @selection (nullable) that narrows anything leaves only those of its bugs. */
gboolean fl_experiment_is_selected (const char *bug, FlStudy *study, const FlSelection *selection);

G_END_DECLS
