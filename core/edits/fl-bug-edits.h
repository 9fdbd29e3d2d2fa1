/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "study/fl-study.h"

/* Changes to the bugs of the study at @path. */

/* An empty @note removes the note. */
gboolean fl_bug_set_note (const char *path,
                          const char *name,
                          const char *note,
                          GCancellable *cancellable,
                          GError **error);

/* Moves the bug and its results into a folder under removed/, which is a study of its own. */
gboolean fl_bug_remove (const char *path,
                        const char *name,
                        GCancellable *cancellable,
                        GError **error);

/* Undoes the last removal of a bug of that name. */
gboolean fl_bug_restore (const char *path,
                         const char *name,
                         GCancellable *cancellable,
                         GError **error);

/* Returns a hash that changes whenever something that the window shows of the bug does. */
char *fl_bug_dup_stamp (FlStudy *study, const FlBug *bug);

/* A change to the settings of single bugs, if the selection names any, or else of its projects. */
typedef struct
{
  FlSelection selection;
  FlSettings *set;
  GStrv unset; /* may be NULL */
} FlSettingsChange;

FlStudy *fl_configure (const char *path,
                       const FlSettingsChange *change,
                       GCancellable *cancellable,
                       GError **error);

/* The repository and the settings with which each of @bugs is built and tested. */
char *fl_bugs_describe_commands (GPtrArray *bugs);
