/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <git2.h>
#include <glib.h>

/* For the files of this folder. The others use git through the types that are declared here. */

/* Starts libgit2, which takes long enough to be left until it is needed. */
void fl_git_start (void);

/* Returns TRUE if @status is a success. If not, the error names @path and gives libgit2's reason.
 */
gboolean fl_git_check (int status, const char *path, GError **error);

char *fl_git_format_id (const git_oid *id);

/* A value of the configuration, or NULL. */
char *fl_git_config_dup (git_config *config, const char *name);
char *fl_git_dup_setting (git_repository *git, const char *name);

/* For hash tables with a git_oid, or a struct that starts with one, as the key. */
guint fl_git_id_hash (gconstpointer id);
gboolean fl_git_id_equal (gconstpointer a, gconstpointer b);

static inline gboolean
fl_git_mode_is_file (unsigned int mode)
{
  return mode == GIT_FILEMODE_BLOB || mode == GIT_FILEMODE_BLOB_EXECUTABLE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_blob, git_blob_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_commit, git_commit_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_config, git_config_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_index, git_index_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_object, git_object_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_odb, git_odb_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_repository, git_repository_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_tree, git_tree_free)
