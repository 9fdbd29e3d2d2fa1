/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"

typedef enum
{
  FL_CHANGE_EDITED,
  FL_CHANGE_ADDED,
  FL_CHANGE_DELETED,
  FL_CHANGE_RENAMED,
  FL_CHANGE_MODE, /* it became executable or a link, or stopped being so */
} FlChangeKind;

extern const char *const fl_change_kind_names[];

/* One of the changes from a good tree to a bad one, as it is shown. All its text is UTF-8. */
typedef struct
{
  FlChangeKind kind;
  char *path;     /* in the bad tree, unless it is deleted */
  char *old_path; /* NULL unless it is renamed */
  guint line;     /* where a hunk starts in the bad file; 0 for what is done to a whole file */
  gboolean is_test;
  char *diff;    /* as from fl_diff_unify(); NULL if no text changes */
  char *hash;    /* the SHA-256 of the bad file, or NULL */
  GArray *lines; /* (element-type guint) the bad file's lines that it writes, or deletes between */
} FlChange;

FlChange *fl_change_new (FlChangeKind kind, const char *path);
void fl_change_free (FlChange *self);

/* Returns PATH, or PATH:LINE for a hunk. */
char *fl_change_dup_name (const FlChange *self);

/* Returns a few words on the change's kind. */
char *fl_change_describe (const FlChange *self);

/* Returns the names of the @changes that are in @subset, with ";" between them. A ";" or a
 * backslash within a name gets a backslash before it. */
char *fl_changes_join (GPtrArray *changes, const char *subset);

typedef enum
{
  FL_GRANULARITY_FILE,
  FL_GRANULARITY_HUNK,
} FlGranularity;

extern const char *const fl_granularity_names[];

/* The changes from a good tree to a bad one, of which any subset can be applied. A hunk is a run of
 * changed lines. A file that is added, deleted or not text is one change at either granularity. */
typedef struct _FlDelta FlDelta;

/* Both snapshots must outlive the result. */
FlDelta *fl_delta_new (FlSnapshot *good,
                       FlSnapshot *bad,
                       FlGranularity granularity,
                       GError **error);
void fl_delta_free (FlDelta *self);

/* Returns the changes (element-type FlChange), in order of path and line. */
GPtrArray *fl_delta_get_changes (FlDelta *self);

/* Returns the good tree with the changes in @subset, or NULL if it would have a file where it needs
 * a folder. This reads nothing from the repository, so any thread may call it. */
FlSnapshot *fl_delta_apply (FlDelta *self, const char *subset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDelta, fl_delta_free)
