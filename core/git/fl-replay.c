/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-replay.h"

#include "git/fl-patch.h"
#include "git/fl-repository-private.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_signature, git_signature_free)

static gboolean
write_tree (FlRepository *repository, FlSnapshot *snapshot, git_tree **tree, GError **error)
{
  git_repository *git = fl_repository_get_git (repository);
  g_autoptr (GPtrArray) paths = fl_snapshot_list (snapshot);
  g_autoptr (git_index) index = NULL;
  int status = git_index_new (&index);
  git_oid id;

  for (guint i = 0; i < paths->len && status == 0; i++)
    {
      g_autoptr (GBytes) contents = fl_snapshot_read (snapshot, paths->pdata[i], NULL);
      git_index_entry entry = { .mode = GIT_FILEMODE_BLOB, .path = paths->pdata[i] };

      status = git_blob_create_from_buffer (&entry.id, git, g_bytes_get_data (contents, NULL),
                                            g_bytes_get_size (contents));
      status = status == 0 ? git_index_add (index, &entry) : status;
    }

  return fl_repository_check (repository, status, error)
         && fl_repository_check (repository, git_index_write_tree_to (&id, index, git), error)
         && fl_repository_check (repository, git_tree_lookup (tree, git, &id), error);
}

/* @head is the parent, or NULL, and becomes the new commit. */
static gboolean
replay_commit (FlRepository *repository,
               FlSnapshot *snapshot,
               const char *text,
               const char *author,
               git_commit **head,
               GError **error)
{
  git_repository *git = fl_repository_get_git (repository);
  g_autofree char *header = g_strndup (text, strcspn (text, "\n") + 1);
  g_auto (GStrv) words = g_strsplit (header, " ", 2);
  g_autoptr (GBytes) diff = g_bytes_new (text, strlen (text));
  g_autoptr (FlPatch) patch = fl_patch_parse (diff, words[0], error);
  g_autoptr (git_commit) parent = g_steal_pointer (head);
  g_autoptr (git_signature) signature = NULL;
  g_autoptr (git_tree) tree = NULL;
  git_oid id;

  return patch != NULL && fl_patch_apply (patch, snapshot, error)
         && write_tree (repository, snapshot, &tree, error)
         && fl_repository_check (repository,
                                 git_signature_new (&signature, author, "nobody@example.org",
                                                    fl_time_parse (words[0], NULL, NULL), 0),
                                 error)
         && fl_repository_check (repository,
                                 git_commit_create_v (&id, git, "HEAD", signature, signature, NULL,
                                                      words[1], tree, parent != NULL, parent),
                                 error)
         && fl_repository_check (repository, git_commit_lookup (head, git, &id), error);
}

gboolean
fl_replay (const char *history, const char *author, const char *path, GError **error)
{
  g_auto (GStrv) commits = g_regex_split_simple ("^Commit: ", history, G_REGEX_MULTILINE, 0);
  g_autoptr (git_repository) created = NULL;
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (FlSnapshot) snapshot = NULL;
  g_autoptr (git_commit) head = NULL;

  fl_git_start ();
  if (!fl_git_check (git_repository_init (&created, path, TRUE), path, error)
      || (repository = fl_repository_open (path, error)) == NULL)
    return FALSE;

  snapshot = fl_snapshot_new (repository, NULL, error);
  for (GStrv text = commits; *text != NULL; text++)
    if (**text != '\0' && !replay_commit (repository, snapshot, *text, author, &head, error))
      return FALSE;

  return TRUE;
}
