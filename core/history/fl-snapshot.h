#pragma once

#include "base/fl-progress.h"
#include "history/fl-repository.h"

G_BEGIN_DECLS

/* The files of a commit, with any changes laid over them in memory. */
typedef struct _FlSnapshot FlSnapshot;

typedef enum
{
  FL_FILE_PLAIN,
  FL_FILE_PROGRAM,
  FL_FILE_LINK,
} FlFileKind;

/* @repository must outlive it. A NULL @id gives an empty one. */
FlSnapshot *fl_snapshot_new (FlRepository *repository, const char *id, GError **error);
FlSnapshot *fl_snapshot_copy (FlSnapshot *self);
void fl_snapshot_free (FlSnapshot *self);

/* Every file's path, in byte order. The strings last until that file is removed. */
GPtrArray *fl_snapshot_list (FlSnapshot *self);

gboolean fl_snapshot_has (FlSnapshot *self, const char *path);
FlFileKind fl_snapshot_get_kind (FlSnapshot *self, const char *path);
GBytes *fl_snapshot_read (FlSnapshot *self, const char *path, GError **error);

/* Adds or replaces a file, or removes it if @contents is NULL. */
void fl_snapshot_put (FlSnapshot *self, const char *path, GBytes *contents);

/* Gives a file other contents, and keeps its kind. */
void fl_snapshot_rewrite (FlSnapshot *self, const char *path, GBytes *contents);

/* These take @other, a snapshot of the same repository. The first makes a file what it is
 * there, which may be to remove it. */
void fl_snapshot_take (FlSnapshot *self, FlSnapshot *other, const char *path);
gboolean fl_snapshot_shares (FlSnapshot *self, FlSnapshot *other, const char *path);

/* As the last, but the kinds must agree too, and it is all one how the contents came there. */
gboolean fl_snapshot_has_twin (FlSnapshot *self, FlSnapshot *other, const char *path);

/* A hash that is equal for snapshots that would be written alike. */
char *fl_snapshot_dup_digest (FlSnapshot *self);

/* Writes the files into @folder. One whose path would lead out of it is an error. A partial clone
 * can lack a file's contents; unless that is Java source, it is left out with a warning. */
gboolean fl_snapshot_write (FlSnapshot *self,
                            const char *folder,
                            const FlProgress *progress,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSnapshot, fl_snapshot_free)

G_END_DECLS
