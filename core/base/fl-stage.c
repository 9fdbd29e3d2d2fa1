/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-stage.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-draft.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"

struct _FlStage
{
  char *folder;
  char *path;
  GPtrArray *made; /* the folder and those above it that did not exist, innermost first */
};

FlStage *
fl_stage_new (const char *folder, GError **error)
{
  g_autoptr (FlStage) self = g_new0 (FlStage, 1);
  g_autofree char *path = fl_draft_dup_template (folder);
  g_autofree char *outer = g_canonicalize_filename (folder, NULL);

  self->folder = g_strdup (folder);
  self->made = g_ptr_array_new_with_free_func (g_free);
  while (!g_file_test (outer, G_FILE_TEST_EXISTS))
    {
      g_ptr_array_add (self->made, outer);
      outer = g_path_get_dirname (outer);
    }

  fl_drafts_sweep (folder);
  if (!fl_file_make_folder (folder, error)
      || (g_mkdtemp (path) == NULL && !fl_fail_errno (error, folder)))
    return NULL;
  self->path = g_steal_pointer (&path);

  return g_steal_pointer (&self);
}

FlStage *
fl_stage_new_in_empty (const char *folder, GError **error)
{
  g_autoptr (FlStage) self = fl_stage_new (folder, error);
  g_auto (GStrv) present = fl_folder_list_names (folder);

  if (self == NULL || g_strv_length (present) <= 1)
    return g_steal_pointer (&self);

  fl_set_error_at (error, folder, 0, _ ("this folder is not empty. Name a new one."));
  return NULL;
}

void
fl_stage_free (FlStage *self)
{
  if (self->path != NULL)
    fl_folder_remove (self->path);
  for (guint i = 0; i < self->made->len; i++)
    g_rmdir (self->made->pdata[i]);

  g_ptr_array_unref (self->made);
  g_free (self->path);
  g_free (self->folder);
  g_free (self);
}

const char *
fl_stage_get_path (FlStage *self)
{
  return self->path;
}

gboolean
fl_stage_move (FlStage *self, const char *path, GError **error)
{
  g_autofree char *from = g_build_filename (self->path, path, NULL);
  g_autofree char *to = g_build_filename (self->folder, path, NULL);
  g_autofree char *parent = g_path_get_dirname (to);

  fl_draft_inherit_mode (from, to);

  return fl_file_make_folder (parent, error)
         && (g_rename (from, to) == 0 || fl_fail_errno (error, to));
}

gboolean
fl_stage_reword_error (FlStage *self, GError **error)
{
  g_autofree char *name = g_strconcat ("/", fl_path_get_name (self->path), NULL);
  GString *message;

  if (error == NULL)
    return FALSE;

  message = g_string_new ((*error)->message);
  g_string_replace (message, name, "", 0);
  g_free ((*error)->message);
  (*error)->message = g_string_free (message, FALSE);

  return FALSE;
}
