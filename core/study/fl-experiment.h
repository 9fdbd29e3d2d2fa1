/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "study/fl-study.h"

/* Folders of a study in which each result of an experiment is a file, NAME.json. */
#define FL_EXPERIMENT_REGRESSIONS "regressions"
#define FL_EXPERIMENT_SCORES "scores"

/* Stores a result in the study at @path, which is created if need be. It replaces any result of
 * that name. */
gboolean fl_experiment_save (const char *path,
                             const char *experiment,
                             const char *name,
                             GBytes *contents,
                             GCancellable *cancellable,
                             GError **error);

char *fl_experiment_dup_path (FlStudy *study, const char *experiment, const char *name);
GStrv fl_experiment_list_files (FlStudy *study, const char *experiment);

/* Returns a stamp for each result: its name, a slash, and text that changes whenever its file does.
 */
GStrv fl_experiment_list_stamps (FlStudy *study, const char *experiment);

/* Replaces *@seen, which starts as NULL, by @stamps. Returns the name of a result that has come or
 * changed since the last time, or NULL. */
char *fl_stamps_take_fresh (GStrv *seen, GStrv stamps);

/* Whether to show a result about @bug (nullable). The result of a removed bug is not shown. If
 * @selection (nullable) names bugs or projects, only results about those are shown. */
gboolean fl_experiment_is_selected (const char *bug, FlStudy *study, const FlSelection *selection);
