/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-kept-figure.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-text.h"
#include "study/fl-study-json.h"

#define FOLDER "kept-figures"
#define EXTENSION ".json"
#define REMOVED_EXTENSION ".removed"

void
fl_kept_figure_free (FlKeptFigure *self)
{
  g_free (self->name);
  g_free (self->exhibit);
  g_strfreev (self->options);
  g_free (self);
}

static char *
dup_path (FlStudy *study, const char *name, const char *extension)
{
  return g_strconcat (fl_study_get_folder (study), "/" FOLDER "/", name, extension, NULL);
}

static FlKeptFigure *
load (FlStudy *study, const char *name, GError **error)
{
  g_autofree char *path = dup_path (study, name, EXTENSION);
  g_autoptr (FlJsonReader) reader = fl_study_json_open (path, error);
  g_autoptr (FlKeptFigure) self = NULL;

  if (reader == NULL)
    return NULL;

  self = g_new0 (FlKeptFigure, 1);
  self->name = g_strdup (name);
  self->exhibit = g_strdup (fl_json_require_string (reader, fl_json_get_root (reader), "exhibit"));
  self->options = fl_json_dup_strings (reader, fl_json_get_root (reader), "options");
  if (self->options == NULL)
    self->options = g_new0 (char *, 1);

  return fl_json_reader_finish (reader, error) ? g_steal_pointer (&self) : NULL;
}

GPtrArray *
fl_kept_figures_load (FlStudy *study, GError **error)
{
  GPtrArray *figures = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_kept_figure_free);
  g_autofree char *path = dup_path (study, "", "");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *file;

  while (folder != NULL && (file = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (file, EXTENSION) && !g_str_has_prefix (file, "._"))
      g_ptr_array_add (names, g_strndup (file, strlen (file) - strlen (EXTENSION)));
  g_ptr_array_sort (names, fl_strings_compare);

  for (guint i = 0; i < names->len; i++)
    {
      FlKeptFigure *figure = load (study, names->pdata[i],
                                   error != NULL && *error == NULL ? error : NULL);

      if (figure != NULL)
        g_ptr_array_add (figures, figure);
    }

  return figures;
}

gboolean
fl_kept_figure_save (const FlKeptFigure *self, FlStudy *study, FlJournal *journal, GError **error)
{
  g_autofree char *path = dup_path (study, self->name, EXTENSION);
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (GBytes) contents = NULL;

  fl_json_set_integer (root, "format", FL_STUDY_FORMAT);
  fl_json_set_string (root, "exhibit", self->exhibit);
  fl_json_set_strings (root, "options", (const char *const *) self->options);
  contents = fl_json_to_bytes (root);

  return fl_journal_write (journal, path, contents, error);
}

gboolean
fl_kept_figure_remove (FlStudy *study, const char *name, gboolean undo, GError **error)
{
  g_autofree char *from = dup_path (study, name, undo ? REMOVED_EXTENSION : EXTENSION);
  g_autofree char *to = dup_path (study, name, undo ? EXTENSION : REMOVED_EXTENSION);

  if (strchr (name, '/') != NULL || !g_file_test (from, G_FILE_TEST_EXISTS))
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    undo ? _ ("no figure called “%s” was removed.")
                         : _ ("the study keeps no figure called “%s”."),
                    name);
  if (undo && g_file_test (to, G_FILE_TEST_EXISTS))
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("the study keeps another figure called “%s” by now."), name);

  return g_rename (from, to) == 0 || fl_fail_errno (error, from);
}
