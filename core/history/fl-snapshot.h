#pragma once

#include "history/fl-repository.h"

/* The files of a commit, with any changes laid over them in memory. */
typedef struct _FlSnapshot FlSnapshot;

/* @repository must outlive it. */
FlSnapshot *fl_snapshot_new (FlRepository *repository, const char *id, GError **error);
void fl_snapshot_free (FlSnapshot *self);

/* Every file's path, in byte order. The strings last until that file is removed. */
GPtrArray *fl_snapshot_list (FlSnapshot *self);

gboolean fl_snapshot_has (FlSnapshot *self, const char *path);
GBytes *fl_snapshot_read (FlSnapshot *self, const char *path, GError **error);

/* Adds or replaces a file, or removes it if @contents is NULL. */
void fl_snapshot_put (FlSnapshot *self, const char *path, GBytes *contents);

/* Makes the files for which @chosen holds what they are in @other, a snapshot of the same
 * repository. Those that it lacks are removed. */
void fl_snapshot_take_from (FlSnapshot *self,
                            FlSnapshot *other,
                            gboolean (*chosen) (const char *path));

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSnapshot, fl_snapshot_free)

G_BEGIN_DECLS

G_END_DECLS
