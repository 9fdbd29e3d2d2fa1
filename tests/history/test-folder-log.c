/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-folder-log.h"
#include "support.h"

#define N_VERSIONS 2000

/* Git sorts a file “a” before “a.b”, and a folder “a” after it. */
static const char *const names[] = { "a", "a.b", "a0", "ab", "b", "b-" };

static gpointer
describe (const git_tree_entry *entry, gpointer data)
{
  if (entry == NULL)
    return NULL;

  return (gpointer) text_printf ("%o %s", git_tree_entry_filemode (entry),
                                 git_oid_tostr_s (git_tree_entry_id (entry)));
}

/* Takes an entry away, or gives it another kind or other contents. */
static void
change_at_random (git_treebuilder *builder,
                  const git_oid *tree,
                  const git_oid *blobs,
                  GRand *random)
{
  static const git_filemode_t modes[] = { GIT_FILEMODE_UNREADABLE, GIT_FILEMODE_TREE,
                                          GIT_FILEMODE_BLOB, GIT_FILEMODE_LINK };
  const char *name = names[g_rand_int_range (random, 0, G_N_ELEMENTS (names))];
  git_filemode_t mode = modes[g_rand_int_range (random, 0, G_N_ELEMENTS (modes))];
  const git_oid *id = mode == GIT_FILEMODE_TREE ? tree : &blobs[g_rand_int_range (random, 0, 2)];

  if (mode == GIT_FILEMODE_UNREADABLE)
    git_treebuilder_remove (builder, name);
  else
    g_assert_cmpint (git_treebuilder_insert (NULL, builder, name, id, mode), ==, 0);
}

static void
test_recall (void)
{
  static const char *expected[N_VERSIONS + 1][G_N_ELEMENTS (names)];
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  FlFolderLog *log = fl_folder_log_new (describe, NULL);
  git_treebuilder *builder;
  git_repository *git;
  git_oid empty, blobs[2];

  fl_git_start ();
  g_assert_cmpint (git_repository_init (&git, "repo", TRUE), ==, 0);
  g_assert_cmpint (git_treebuilder_new (&builder, git, NULL), ==, 0);
  g_assert_cmpint (git_treebuilder_write (&empty, builder), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (blobs); i++)
    g_assert_cmpint (git_blob_create_from_buffer (&blobs[i], git, "x", i), ==, 0);

  for (guint version = 1; version <= N_VERSIONS; version++)
    {
      git_tree *tree;
      git_oid id;

      for (int n = g_rand_int_range (random, 0, 5); n > 0; n--)
        change_at_random (builder, &empty, blobs, random);
      g_assert_cmpint (git_treebuilder_write (&id, builder), ==, 0);
      g_assert_cmpint (git_tree_lookup (&tree, git, &id), ==, 0);

      for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
        expected[version][i] = describe (git_tree_entry_byname (tree, names[i]), NULL);
      g_assert_cmpuint (fl_folder_log_add (log, tree), ==, version);
    }

  for (guint version = 0; version <= N_VERSIONS; version++)
    for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
      g_assert_cmpstr (fl_entry_log_recall (fl_folder_log_get_entry (log, names[i]), version), ==,
                       expected[version][i]);

  fl_folder_log_free (log);
  git_treebuilder_free (builder);
  git_repository_free (git);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/folder-log/recalls-what-git-has-in-each-version", test_recall);

  return g_test_run ();
}
