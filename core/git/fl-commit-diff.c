/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-commit-diff.h"

#include "base/fl-encoding.h"
#include "base/fl-paths.h"
#include "base/fl-text.h"
#include "git/fl-diff.h"
#include "git/fl-repository-private.h"
#include "syntax/fl-language.h"

#define CONTEXT_LINES 3
#define MOST_FILES 100
#define MOST_FILE_BYTES ((gsize) 1 << 20)
#define MOST_DIFF_BYTES ((gsize) 1 << 17)

/* The blobs of one path before and after the commit. An id of zeros stands for none. */
typedef struct
{
  git_oid blobs[2];
} Versions;

typedef struct
{
  GTree *files; /* from a path to its Versions */
  guint side;
} Listing;

static void
clear_file (gpointer file)
{
  g_free (((FlChangedFile *) file)->path);
  g_free (((FlChangedFile *) file)->diff);
}

FlCommitDiff *
fl_commit_diff_new (const char *id, const char *message)
{
  FlCommitDiff *self = g_new0 (FlCommitDiff, 1);

  self->id = g_strdup (id);
  self->message = g_strdup (message);
  self->files = g_array_new (FALSE, FALSE, sizeof (FlChangedFile));
  g_array_set_clear_func (self->files, clear_file);

  return self;
}

void
fl_commit_diff_free (FlCommitDiff *self)
{
  g_free (self->id);
  g_free (self->message);
  g_array_unref (self->files);
  g_free (self);
}

void
fl_commit_diff_add (FlCommitDiff *self, const char *path, char *diff)
{
  FlChangedFile file = { g_utf8_make_valid (path, -1) };

  file.diff = diff;
  g_array_append_val (self->files, file);
}

static int
get_place (const char *path)
{
  return fl_language_for_path (path) == NULL ? 2 : fl_path_is_test (path) ? 1 : 0;
}

static int
compare_paths (gconstpointer a, gconstpointer b, gpointer data)
{
  int order = get_place (a) - get_place (b);

  return order != 0 ? order : strcmp (a, b);
}

static void
add_blob (const char *path, const git_oid *blob, git_filemode_t mode, gpointer data)
{
  Listing *listing = data;
  Versions *versions = g_tree_lookup (listing->files, path);

  if (versions == NULL)
    g_tree_insert (listing->files, g_strdup (path), versions = g_new0 (Versions, 1));
  if (mode != GIT_FILEMODE_COMMIT)
    versions->blobs[listing->side] = *blob;
}

static char *
read_text (FlRepository *repository, const git_oid *blob)
{
  g_autoptr (GBytes) bytes = git_oid_is_zero (blob)
                                 ? g_bytes_new_static ("", 0)
                                 : fl_repository_read_blob (repository, blob, NULL);
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  return bytes != NULL && size <= MOST_FILE_BYTES && (size == 0 || memchr (data, 0, size) == NULL)
             ? fl_text_decode_bytes (bytes)
             : NULL;
}

static void
add_files (FlCommitDiff *self, FlRepository *repository, GTree *files)
{
  gsize room = MOST_DIFF_BYTES;

  for (GTreeNode *node = g_tree_node_first (files); node != NULL && self->files->len < MOST_FILES;
       node = g_tree_node_next (node))
    {
      const Versions *versions = g_tree_node_value (node);
      g_autofree char *before = read_text (repository, &versions->blobs[0]);
      g_autofree char *after = read_text (repository, &versions->blobs[1]);
      char *diff = NULL;

      if (before != NULL && after != NULL)
        diff = g_str_equal (before, after) ? g_strdup ("")
                                           : fl_diff_unify (before, after, CONTEXT_LINES);
      if (diff != NULL && strlen (diff) > room)
        g_clear_pointer (&diff, g_free);
      room -= diff != NULL ? strlen (diff) : 0;
      fl_commit_diff_add (self, g_tree_node_key (node), diff);
    }
  self->n_more = g_tree_nnodes (files) - self->files->len;
}

FlCommitDiff *
fl_commit_diff_read (FlRepository *repository, const char *id, GError **error)
{
  FlCommitNode *node = fl_repository_get_node (repository, id, error);
  g_autoptr (git_commit) commit = node != NULL
                                      ? fl_repository_read_commit (repository, &node->id, error)
                                      : NULL;
  g_autoptr (GTree) files = g_tree_new_full (compare_paths, NULL, g_free, g_free);
  g_autofree char *message = NULL;
  const git_oid *before;
  FlCommitDiff *self;

  if (commit == NULL
      || (node->n_parents > 0 && !fl_repository_load_node (repository, node->parents[0], error)))
    return NULL;

  before = node->n_parents > 0 ? &node->parents[0]->tree : NULL;
  if (!fl_repository_list_files (repository, &node->tree, before, add_blob, &(Listing){ files, 1 },
                                 error)
      || (before != NULL
          && !fl_repository_list_files (repository, before, &node->tree, add_blob,
                                        &(Listing){ files, 0 }, error)))
    return NULL;

  message = fl_text_decode (git_commit_message (commit), strlen (git_commit_message (commit)));
  self = fl_commit_diff_new (id, g_strstrip (message));
  add_files (self, repository, files);

  return self;
}

/* Reads the hunk whose heading is @lines[0], and returns its last line. */
static GStrv
append_reversed_hunk (GString *diff, GStrv lines)
{
  static GRegex *heading;
  g_auto (GStrv) counts = g_regex_split (
      fl_regex_get (&heading, "^@@ -\\d+,?(\\d*) \\+\\d+,?(\\d*) ", G_REGEX_RAW), *lines, 0);
  g_autoptr (GString) added = g_string_new (NULL);
  gint64 n_left[2] = { 0 };

  for (guint side = 0; side < 2 && g_strv_length (counts) > 2; side++)
    n_left[side] = *counts[side + 1] != '\0' ? g_ascii_strtoll (counts[side + 1], NULL, 10) : 1;

  while (lines[1] != NULL && (n_left[0] > 0 || n_left[1] > 0))
    {
      const char *line = *++lines;

      if (*line == '\\')
        continue;

      n_left[0] -= *line != '+';
      n_left[1] -= *line != '-';
      if (*line == '-')
        g_string_append_printf (added, "+%s\n", line + 1);
      else if (*line == '+')
        g_string_append_printf (diff, "-%s\n", line + 1);
      else
        {
          g_string_append_printf (diff, "%s%s\n", added->str, line);
          g_string_truncate (added, 0);
        }
    }
  g_string_append (diff, added->str);

  return lines;
}

FlCommitDiff *
fl_commit_diff_new_from_reversed_patch (const char *patch)
{
  FlCommitDiff *self = fl_commit_diff_new (NULL, NULL);
  g_auto (GStrv) lines = fl_text_split_lines (patch);

  for (GStrv line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "--- ") && line[1] != NULL && g_str_has_prefix (line[1], "+++ "))
      {
        const char *name = line[g_str_has_prefix (*line, "--- /dev/null")] + strlen ("--- ");
        g_autofree char *path = g_strndup (name, strcspn (name, "\t"));
        gboolean has_prefix = g_str_has_prefix (path, "a/") || g_str_has_prefix (path, "b/");
        GString *diff = g_string_new (NULL);

        for (line++; line[1] != NULL && g_str_has_prefix (line[1], "@@ ");)
          line = append_reversed_hunk (g_string_append (diff, diff->len > 0 ? "⋯\n" : ""),
                                       line + 1);
        fl_commit_diff_add (self, path + (has_prefix ? 2 : 0), g_string_free (diff, FALSE));
      }

  return self;
}
