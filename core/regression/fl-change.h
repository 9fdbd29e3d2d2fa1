#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  FL_CHANGE_EDITED,
  FL_CHANGE_ADDED,
  FL_CHANGE_DELETED,
  FL_CHANGE_RENAMED,
  FL_CHANGE_MODE, /* it became a program or a link, or ceased to be one */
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
  GArray *lines; /* guint: those of the bad file that it writes, or deletes between */
} FlChange;

FlChange *fl_change_new (FlChangeKind kind, const char *path);
void fl_change_free (FlChange *self);

/* PATH, or PATH:LINE for a hunk. */
char *fl_change_dup_name (const FlChange *self);

/* A few words on its kind. */
char *fl_change_describe (const FlChange *self);

/* The names of those of @changes that are in @subset, with ";" between them. A ";" or a backslash
 * within a name has a backslash before it. */
char *fl_changes_join (GPtrArray *changes, const char *subset);

G_END_DECLS
