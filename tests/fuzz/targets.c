/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "targets.h"

#include <glib/gstdio.h>

#include "base/fl-folder.h"

#define OPENING "==> "
#define CLOSING " <==\n"
#define MOST_FILES 12

const Target targets[] = {
  { "csv", try_csv },        { "dates", try_date },    { "formulas", try_formula },
  { "java", try_java },      { "lcov", try_spectrum }, { "matrix", try_spectrum },
  { "packed", try_packed },  { "patches", try_patch }, { "reports", try_spectrum },
  { "scripts", try_script }, { "study", try_study },   { NULL },
};

gboolean
is_accepted (gconstpointer result, GError **error)
{
  g_assert_true ((result != NULL) != (*error != NULL));
  if (*error != NULL)
    g_assert_cmpstr ((*error)->message, !=, "");
  g_clear_error (error);

  return result != NULL;
}

/* The path in the heading that @line is, or NULL. No path leads out of the folder. */
static char *
dup_heading (const char *line, gsize length)
{
  g_autofree char *text = length > strlen (OPENING CLOSING) && length < 120 && *line == *OPENING
                              ? g_strndup (line, length)
                              : NULL;
  const char *path;
  gsize path_length;

  if (text == NULL || !g_str_has_prefix (text, OPENING))
    return NULL;

  path = text + strlen (OPENING);
  path_length = strspn (path, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "./_-");

  return g_str_equal (path + path_length, CLOSING) && strstr (path, "..") == NULL
             ? g_strndup (path, path_length)
             : NULL;
}

GHashTable *
split_files (GBytes *input)
{
  GHashTable *files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                             (GDestroyNotify) g_bytes_unref);
  gsize size;
  const char *data = g_bytes_get_data (input, &size);
  char *path = g_strdup ("input");
  gsize start = 0;

  for (gsize at = 0, next; at < size && g_hash_table_size (files) < MOST_FILES; at = next)
    {
      const char *end = memchr (data + at, '\n', size - at);
      char *heading;

      next = end != NULL ? (gsize) (end - data) + 1 : size;
      heading = dup_heading (data + at, next - at);
      if (heading == NULL)
        continue;

      if (at > 0)
        g_hash_table_insert (files, path, g_bytes_new (data + start, MAX (at - 1, start) - start));
      else
        g_free (path);
      path = heading;
      start = next;
    }
  g_hash_table_insert (files, path, g_bytes_new_from_bytes (input, start, size - start));

  return files;
}

void
unpack_files (GBytes *input)
{
  g_autoptr (GHashTable) files = split_files (input);
  GHashTableIter iter;
  gpointer name, contents;

  fl_folder_remove (FOLDER);
  g_assert_no_errno (g_mkdir (FOLDER, 0777));

  /* A path can be both a file's and a folder's, and then one of the two is left out. */
  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &contents))
    {
      g_autofree char *path = g_strconcat (FOLDER "/", name, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      g_mkdir_with_parents (folder, 0777);
      g_file_set_contents_full (path, g_bytes_get_data (contents, NULL),
                                (gssize) g_bytes_get_size (contents), G_FILE_SET_CONTENTS_NONE,
                                0666, NULL);
    }
}
