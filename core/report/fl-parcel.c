#include "report/fl-parcel.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"

#define MANIFEST "SHA256SUMS"
#define MANIFEST_HEADING "# The files that Faultline wrote here. sha256sum -c checks them.\n"
#define SUM_LENGTH 64

struct _FlParcel
{
  char *folder;
  char *stage;
  gboolean is_new; /* the folder was made for it */
  GMutex mutex;
  GTree *sums; /* by path */
};

static int
compare_paths (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

static GTree *
new_sums (void)
{
  return g_tree_new_full (compare_paths, NULL, g_free, g_free);
}

FlParcel *
fl_parcel_new (const char *folder, GError **error)
{
  g_autofree char *stage = g_build_filename (folder, ".faultline-XXXXXX", NULL);
  gboolean is_new = !g_file_test (folder, G_FILE_TEST_EXISTS);
  FlParcel *self;

  if (!fl_file_make_folder (folder, error))
    return NULL;
  if (g_mkdtemp (stage) == NULL)
    {
      fl_set_error_from_errno (error, folder, errno);
      return NULL;
    }

  self = g_new0 (FlParcel, 1);
  self->folder = g_strdup (folder);
  self->stage = g_steal_pointer (&stage);
  self->is_new = is_new;
  self->sums = new_sums ();
  g_mutex_init (&self->mutex);

  return self;
}

void
fl_parcel_free (FlParcel *self)
{
  fl_folder_remove (self->stage);
  if (self->is_new)
    g_rmdir (self->folder);

  g_mutex_clear (&self->mutex);
  g_tree_unref (self->sums);
  g_free (self->stage);
  g_free (self->folder);
  g_free (self);
}

static gboolean
stage (FlParcel *self, const char *path, GBytes *contents, GError **error)
{
  g_autofree char *staged = g_build_filename (self->stage, path, NULL);
  g_autoptr (GError) failure = NULL;

  return fl_file_write_with_parents (staged, contents, &failure)
         || fl_fail (
             error, FL_ERROR_FAILED, "%s%s", self->folder,
             failure->message
                 + (g_str_has_prefix (failure->message, self->stage) ? strlen (self->stage) : 0));
}

gboolean
fl_parcel_add (FlParcel *self, const char *path, GBytes *contents, GError **error)
{
  char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);

  g_mutex_lock (&self->mutex);
  g_tree_insert (self->sums, g_strdup (path), sum);
  g_mutex_unlock (&self->mutex);

  return stage (self, path, contents, error);
}

gboolean
fl_parcel_take_text (FlParcel *self, const char *path, char *text, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));

  return fl_parcel_add (self, path, contents, error);
}

static gboolean
read_manifest (const char *path, GTree *sums, GError **error)
{
  g_autofree char *text = g_file_test (path, G_FILE_TEST_EXISTS) ? fl_text_load (path, error)
                                                                 : g_strdup (MANIFEST_HEADING);
  FlLines lines = { text };

  if (text == NULL)
    return FALSE;
  if (!g_str_has_prefix (text, MANIFEST_HEADING))
    return fl_fail_at (error, path, 0,
                       _ ("this is not from an earlier report, and would be lost. Move it, or "
                          "choose another folder."));

  for (char *line = fl_lines_next (&lines); line != NULL; line = fl_lines_next (&lines))
    if (*line != '#' && strlen (line) > SUM_LENGTH + 2)
      g_tree_insert (sums, g_strdup (line + SUM_LENGTH + 2), g_strndup (line, SUM_LENGTH));

  return TRUE;
}

static GBytes *
write_manifest (FlParcel *self)
{
  GString *text = g_string_new (MANIFEST_HEADING);

  for (GTreeNode *node = g_tree_node_first (self->sums); node != NULL;
       node = g_tree_node_next (node))
    g_string_append_printf (text, "%s  %s\n", (char *) g_tree_node_value (node),
                            (char *) g_tree_node_key (node));

  return g_string_free_to_bytes (text);
}

static char *
sum_file (const char *path)
{
  g_autoptr (GBytes) contents = fl_file_read (path, NULL);

  return contents != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents)
                          : g_strdup ("");
}

/* Adds to @stale the files of the earlier parcel that this one lacks, unless they were edited. */
static gboolean
inspect (FlParcel *self, GTree *earlier, GPtrArray *stale, GError **error)
{
  g_autoptr (GPtrArray) present = fl_folder_list (self->folder);

  for (guint i = 0; i < present->len; i++)
    {
      const char *before = g_tree_lookup (earlier, present->pdata[i]);
      const char *after = g_tree_lookup (self->sums, present->pdata[i]);
      g_autofree char *path = g_build_filename (self->folder, present->pdata[i], NULL);
      g_autofree char *sum = before != NULL || after != NULL ? sum_file (path) : NULL;

      if (after != NULL && g_strcmp0 (sum, before) != 0 && g_strcmp0 (sum, after) != 0)
        return fl_fail_at (error, path, 0,
                           _ ("this is not as an earlier report left it, and would be lost. Move "
                              "it, or choose another folder."));
      if (after == NULL && before != NULL && g_strcmp0 (sum, before) == 0)
        g_ptr_array_add (stale, g_steal_pointer (&path));
    }

  return TRUE;
}

static gboolean
move_in (FlParcel *self, const char *path, GError **error)
{
  g_autofree char *from = g_build_filename (self->stage, path, NULL);
  g_autofree char *to = g_build_filename (self->folder, path, NULL);
  g_autofree char *parent = g_path_get_dirname (to);

  return fl_file_make_folder (parent, error)
         && (g_rename (from, to) == 0 || fl_fail_errno (error, to));
}

gboolean
fl_parcel_deliver (FlParcel *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, MANIFEST, NULL);
  g_autoptr (GBytes) manifest = write_manifest (self);
  g_autoptr (GTree) earlier = new_sums ();
  g_autoptr (GPtrArray) stale = g_ptr_array_new_with_free_func (g_free);

  if (!read_manifest (path, earlier, error) || !inspect (self, earlier, stale, error)
      || !stage (self, MANIFEST, manifest, error))
    return FALSE;

  for (GTreeNode *node = g_tree_node_first (self->sums); node != NULL;
       node = g_tree_node_next (node))
    if (!move_in (self, g_tree_node_key (node), error))
      return FALSE;

  for (guint i = 0; i < stale->len; i++)
    {
      g_autofree char *parent = g_path_get_dirname (stale->pdata[i]);

      g_unlink (stale->pdata[i]);
      g_rmdir (parent);
    }

  return move_in (self, MANIFEST, error);
}
