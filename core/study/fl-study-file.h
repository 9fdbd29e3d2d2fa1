/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "base/fl-progress.h"
#include "study/fl-study.h"

/* A study on disk. Each @path is its folder, or the study.faultline in that. */

gboolean fl_study_exists (const char *path);
char *fl_study_dup_folder (const char *path);
FlStudy *fl_study_open (const char *path, GError **error);

/* Like fl_study_open(), but returns an empty study where there is none yet. It writes nothing. */
FlStudy *fl_study_open_or_new (const char *path, GError **error);

/* Fails if results cannot be written into the study's folder @part. Long work calls this before it
 * starts. */
gboolean fl_study_check_writable (const char *path, const char *part, GError **error);

typedef gboolean (*FlStudyEditFunc) (FlStudy *study, gpointer data, GError **error);

/* Takes the study's lock, reads it afresh, lets @func change it and saves the result, which it
 * returns. The study is created if need be. If anything fails, it stays as it was. */
FlStudy *fl_study_edit (const char *path,
                        FlStudyEditFunc func,
                        gpointer data,
                        GCancellable *cancellable,
                        GError **error);

/* Adds the bugs @names in one edit, warns that each is new, and replaces *@study by the result. */
gboolean fl_study_grow (FlStudy **study,
                        const char *const *names,
                        const FlProgress *progress,
                        GCancellable *cancellable,
                        GError **error);

/* Finds a bug, or else adds it as fl_study_grow() does. */
FlBug *fl_study_provide_bug (FlStudy **study,
                             const char *name,
                             const FlProgress *progress,
                             GCancellable *cancellable,
                             GError **error);

/* Merges the bugs of @incoming into the study as the claims of @origin. The repositories of
 * @incoming are taken too, and count as named by the user. */
FlStudy *fl_study_merge (const char *path,
                         FlStudy *incoming,
                         FlOrigin origin,
                         GCancellable *cancellable,
                         GError **error);

/* Returns a text that changes whenever anything writes to the study at @path. */
char *fl_study_dup_stamp (const char *path);
