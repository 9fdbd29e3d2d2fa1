/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/fl-output-folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-stage.h"

#define MANIFEST "SHA256SUMS"
#define MANIFEST_HEADING "# The files that Faultline wrote here. sha256sum -c checks them.\n"
#define SUM_LENGTH 64

struct _FlOutputFolder
{
  char *folder;
  FlStage *stage;
  GMutex mutex;
  GTree *sums; /* by path */
};

static int
compare_paths (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

/* Removes staging folders whose names do not say which process made them. */
static void
remove_ownerless_stages (const char *folder)
{
  g_auto (GStrv) names = fl_folder_list_names (folder);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      GStatBuf status;

      if (g_regex_match_simple ("^\\.faultline-[A-Z0-9]{6}$", *name, G_REGEX_RAW, 0)
          && g_lstat (path, &status) == 0 && S_ISDIR (status.st_mode))
        fl_folder_remove (path);
    }
}

FlOutputFolder *
fl_output_folder_new (const char *folder, GError **error)
{
  FlStage *stage = fl_stage_new (folder, error);
  FlOutputFolder *self;

  if (stage == NULL)
    return NULL;
  remove_ownerless_stages (folder);

  self = g_new0 (FlOutputFolder, 1);
  self->folder = g_strdup (folder);
  self->stage = stage;
  self->sums = g_tree_new_full (compare_paths, NULL, g_free, g_free);
  g_mutex_init (&self->mutex);

  return self;
}

void
fl_output_folder_free (FlOutputFolder *self)
{
  fl_stage_free (self->stage);
  g_mutex_clear (&self->mutex);
  g_tree_unref (self->sums);
  g_free (self->folder);
  g_free (self);
}

static gboolean
stage (FlOutputFolder *self, const char *path, GBytes *contents, GError **error)
{
  g_autofree char *staged = g_build_filename (fl_stage_get_path (self->stage), path, NULL);

  return fl_file_write_with_parents (staged, contents, error)
         || fl_stage_reword_error (self->stage, error);
}

gboolean
fl_output_folder_add (FlOutputFolder *self, const char *path, GBytes *contents, GError **error)
{
  char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);

  g_mutex_lock (&self->mutex);
  g_tree_insert (self->sums, g_strdup (path), sum);
  g_mutex_unlock (&self->mutex);

  return stage (self, path, contents, error);
}

gboolean
fl_output_folder_take_text (FlOutputFolder *self, const char *path, char *text, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));

  return fl_output_folder_add (self, path, contents, error);
}

/* Returns its lines after the heading. */
static char *
read_manifest (const char *path, GError **error)
{
  g_autofree char *text = g_file_test (path, G_FILE_TEST_EXISTS) ? fl_text_load (path, error)
                                                                 : g_strdup (MANIFEST_HEADING);

  if (text != NULL && g_str_has_prefix (text, MANIFEST_HEADING))
    return g_strdup (text + strlen (MANIFEST_HEADING));
  if (text != NULL)
    fl_set_error_at (error, path, 0,
                     _ ("this is not from an earlier report, and would be lost. Move it, or "
                        "choose another folder."));

  return NULL;
}

static gboolean
write_manifest (FlOutputFolder *self, const char *more, GError **error)
{
  GString *text = g_string_new (MANIFEST_HEADING);
  g_autoptr (GBytes) contents = NULL;

  for (GTreeNode *node = g_tree_node_first (self->sums); node != NULL;
       node = g_tree_node_next (node))
    g_string_append_printf (text, "%s  %s\n", (char *) g_tree_node_value (node),
                            (char *) g_tree_node_key (node));
  contents = g_string_free_to_bytes (g_string_append (text, more));

  return stage (self, MANIFEST, contents, error) && fl_stage_move (self->stage, MANIFEST, error);
}

static char *
sum_file (const char *path)
{
  g_autoptr (GBytes) contents = fl_file_read (path, NULL);

  return contents != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents)
                          : g_strdup ("");
}

/* Fails if a new file would replace one that the user wrote or edited. Adds to @stale each unedited
 * file of the manifest @earlier that is not written again. */
static gboolean
inspect (FlOutputFolder *self, const char *earlier, GPtrArray *stale, GError **error)
{
  g_autoptr (GPtrArray) present = fl_folder_list (self->folder);
  g_auto (GStrv) lines = g_strsplit (earlier, "\n", -1);
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal); /* lines and paths */

  for (GStrv line = lines; *line != NULL; line++)
    if (strlen (*line) > SUM_LENGTH + 2)
      {
        g_hash_table_add (listed, *line);
        g_hash_table_add (listed, *line + SUM_LENGTH + 2);
      }

  for (guint i = 0; i < present->len; i++)
    {
      const char *name = present->pdata[i];
      const char *wanted = g_tree_lookup (self->sums, name);
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      g_autofree char *sum = wanted != NULL || g_hash_table_contains (listed, name)
                                 ? sum_file (path)
                                 : NULL;
      g_autofree char *line = sum != NULL ? g_strconcat (sum, "  ", name, NULL) : NULL;
      gboolean is_unedited = line != NULL && g_hash_table_contains (listed, line);

      if (wanted != NULL && !is_unedited && g_strcmp0 (sum, wanted) != 0)
        return fl_fail_at (error, path, 0,
                           _ ("this is not as an earlier report left it, and would be lost. Move "
                              "it, or choose another folder."));
      if (wanted == NULL && is_unedited)
        g_ptr_array_add (stale, g_steal_pointer (&path));
    }

  return TRUE;
}

gboolean
fl_output_folder_commit (FlOutputFolder *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, MANIFEST, NULL);
  g_autofree char *earlier = read_manifest (path, error);
  g_autoptr (GPtrArray) stale = g_ptr_array_new_with_free_func (g_free);

  /* While files are moved, the manifest lists both the old and the new ones. So if this process is
   * killed, the next does not take either for the user's. */
  if (earlier == NULL || !inspect (self, earlier, stale, error)
      || !write_manifest (self, earlier, error))
    return FALSE;

  for (GTreeNode *node = g_tree_node_first (self->sums); node != NULL;
       node = g_tree_node_next (node))
    if (!fl_stage_move (self->stage, g_tree_node_key (node), error))
      return FALSE;

  for (guint i = 0; i < stale->len; i++)
    {
      g_autofree char *parent = g_path_get_dirname (stale->pdata[i]);

      g_unlink (stale->pdata[i]);
      g_rmdir (parent);
    }

  return *earlier == '\0' || write_manifest (self, "", error);
}
