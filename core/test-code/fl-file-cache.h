/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-repository-private.h"
#include "test-code/fl-outline.h"

/* Caches the files of a repository's commits, which it reads on demand. Each folder is searched
 * once for each name, and each blob is scanned once, however many commits share it. Files in the
 * cache's syntax are source, and all others are data.
 *
 * A file that cannot be read looks absent, and fl_file_cache_check() reports the first such error.
 * What is returned belongs to the cache, except for text and bytes. */
typedef struct _FlFileCache FlFileCache;

/* A path within the repository. Equal paths of one cache have equal pointers. */
typedef struct
{
  char *text;
  const char *name; /* the part after the last slash */
} FlRepoPath;

static inline FlRepoPath *
fl_repo_paths_get (GPtrArray *paths, guint index)
{
  return paths->pdata[index];
}

FlFileCache *fl_file_cache_new (FlRepository *repository, FlSyntax syntax);
void fl_file_cache_free (FlFileCache *self);
gboolean fl_file_cache_check (FlFileCache *self, GError **error);

FlSyntax fl_file_cache_get_syntax (FlFileCache *self);
FlPool *fl_file_cache_get_pool (FlFileCache *self);
FlRepoPath *fl_file_cache_get_path (FlFileCache *self, const char *text);

/* The functions below take loaded commits. These two return NULL if the commit lacks the file. */
FlOutline *fl_file_cache_get_outline (FlFileCache *self, FlCommitNode *commit, FlRepoPath *path);
char *fl_file_cache_dup_text (FlFileCache *self, FlCommitNode *commit, FlRepoPath *path);
gboolean fl_file_cache_has (FlFileCache *self, FlCommitNode *commit, FlRepoPath *path);

/* Returns a pointer that is equal for files with equal contents, or NULL if there is no such
 * file. */
gconstpointer fl_file_cache_identify (FlFileCache *self, FlCommitNode *commit, FlRepoPath *path);

/* Whether two commits have the same source file, one in UTF-8 and one in another encoding. That
 * encoding is not known, so the characters beyond ASCII are compared only by their places. */
gboolean fl_file_cache_is_recoded (FlFileCache *self,
                                   FlCommitNode *one,
                                   FlCommitNode *other,
                                   FlRepoPath *path);

/* Whether the file differs between two commits, other than by its encoding. */
gboolean fl_file_cache_is_edited (FlFileCache *self,
                                  FlCommitNode *one,
                                  FlCommitNode *other,
                                  FlRepoPath *path);

/* Returns NULL, and records no error, if the file is absent or the clone lacks its contents. */
GBytes *fl_file_cache_try_read (FlFileCache *self, FlCommitNode *commit, FlRepoPath *path);

/* List the source files, or the data files, of @commit that @except lacks or has with other
 * contents; all of them if @except is NULL (element-type FlRepoPath). */
GPtrArray *fl_file_cache_list (FlFileCache *self, FlCommitNode *commit, FlCommitNode *except);
GPtrArray *fl_file_cache_list_data (FlFileCache *self, FlCommitNode *commit, FlCommitNode *except);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFileCache, fl_file_cache_free)
