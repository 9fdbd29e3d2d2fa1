/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "git/fl-repository.h"

/* The files of a commit, with any changes laid over them in memory. */
typedef struct _FlSnapshot FlSnapshot;

typedef enum
{
  FL_FILE_PLAIN,
  FL_FILE_PROGRAM,
  FL_FILE_LINK,
  FL_FILE_SUBMODULE, /* its contents are a line that names its commit, as in git's patches */
} FlFileKind;

/* @repository must outlive it. A NULL @id gives an empty one. */
FlSnapshot *fl_snapshot_new (FlRepository *repository, const char *id, GError **error);
FlSnapshot *fl_snapshot_copy (FlSnapshot *self);
FlSnapshot *fl_snapshot_ref (FlSnapshot *self);
void fl_snapshot_unref (FlSnapshot *self);

/* Replaces the submodule at @path by the files of @inner, and takes over @submodule, which is the
 * repository of @inner. The result is only for reading, and must not be copied or written. */
void fl_snapshot_mount (FlSnapshot *self,
                        const char *path,
                        FlSnapshot *inner,
                        FlRepository *submodule);

FlRepository *fl_snapshot_get_repository (FlSnapshot *self);

/* Every file's path, in byte order. The strings last until that file is removed. */
GPtrArray *fl_snapshot_list (FlSnapshot *self);

gboolean fl_snapshot_has (FlSnapshot *self, const char *path);
FlFileKind fl_snapshot_get_kind (FlSnapshot *self, const char *path);
GBytes *fl_snapshot_read (FlSnapshot *self, const char *path, GError **error);

/* Whether there is a file at @path that is no link and no submodule. */
gboolean fl_snapshot_is_regular (FlSnapshot *self, const char *path);
char *fl_snapshot_dup_submodule_commit (FlSnapshot *self, const char *path);

/* Fetches the files that a partial clone lacks. Returns the paths whose contents are missing from a
 * clone that is not partial. */
GPtrArray *fl_snapshot_fetch (FlSnapshot *self, GError **error);

/* As fl_snapshot_fetch(), but also lists the files in Git LFS that the clone lacks. */
GPtrArray *fl_snapshot_list_lost (FlSnapshot *self, GError **error);

/* Adds or replaces a file, or removes it if @contents is NULL. */
void fl_snapshot_put (FlSnapshot *self, const char *path, GBytes *contents);

/* Gives a file other contents, and keeps its kind. */
void fl_snapshot_rewrite (FlSnapshot *self, const char *path, GBytes *contents);

/* Both take @other, a snapshot of the same repository. fl_snapshot_take() copies a file from
 * @other, or removes it if @other lacks it. fl_snapshot_shares() tells whether both have the same
 * blob, or the same changed contents. */
void fl_snapshot_take (FlSnapshot *self, FlSnapshot *other, const char *path);
gboolean fl_snapshot_shares (FlSnapshot *self, FlSnapshot *other, const char *path);

/* Whether both have a file of the same kind and contents, whether committed or changed in
 * memory. */
gboolean fl_snapshot_has_twin (FlSnapshot *self, FlSnapshot *other, const char *path);

/* Writes the files into @folder as git would check them out: with their line endings, and with the
 * files of each submodule. A path that would lead out of the folder is an error. A file that is
 * lost is left out with a warning, unless it is Java source. */
gboolean fl_snapshot_write (FlSnapshot *self,
                            const char *folder,
                            const FlProgress *progress,
                            GError **error);

/* Appends lines that tell in what the written files would differ from the committed ones. */
gboolean fl_snapshot_describe_checkout (FlSnapshot *self, GString *description, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSnapshot, fl_snapshot_unref)
