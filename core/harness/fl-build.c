/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "harness/fl-build.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder-sync.h"
#include "base/fl-folder.h"
#include "base/fl-paths.h"
#include "base/fl-text.h"
#include "harness/fl-framework.h"

FlBuild *
fl_build_new (FlHarness *harness, const char *name)
{
  FlBuild *self = g_new0 (FlBuild, 1);

  self->harness = harness;
  self->name = g_strdup (name);
  self->folder = fl_workspace_get_path (harness->workspace, name, "tree");
  self->left_out = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->warnings = g_ptr_array_new_with_free_func (g_free);

  return self;
}

FlBuild *
fl_build_check_out (FlHarness *harness, const char *name, FlSnapshot *tree, GError **error)
{
  g_autoptr (FlBuild) self = fl_build_new (harness, name);

  return fl_snapshot_write (tree, self->folder, NULL, error) ? g_steal_pointer (&self) : NULL;
}

/* Takes the files of Python's virtual environments out of @paths, and unless the project has a
 * build command, those of the node_modules at its top. */
static void
drop_packages (GPtrArray *paths, FlSettings *settings)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);

  if (fl_settings_get (settings, "build") == NULL)
    g_ptr_array_add (folders, g_strdup ("node_modules"));
  for (guint i = 0; i < paths->len; i++)
    if (g_str_has_suffix (paths->pdata[i], "/pyvenv.cfg"))
      g_ptr_array_add (folders, g_path_get_dirname (paths->pdata[i]));

  for (guint i = 0; i < folders->len; i++)
    for (guint j = paths->len; j-- > 0;)
      if (fl_path_is_within (paths->pdata[j], folders->pdata[i]))
        g_ptr_array_remove_index_fast (paths, j);
}

gboolean
fl_build_copy_origin (FlBuild *self, GError **error)
{
  FlHarness *harness = self->harness;
  g_autoptr (GPtrArray) paths = fl_folder_list (harness->origin);

  if (harness->framework->borrows_packages)
    drop_packages (paths, harness->settings);

  return fl_file_copy_paths (harness->origin, paths, self->folder, harness->cancellable, error);
}

void
fl_build_free (FlBuild *self)
{
  if (self->java != NULL)
    self->free_java (self->java);
  g_free (self->name);
  g_clear_pointer (&self->skip, g_ptr_array_unref);
  g_clear_pointer (&self->lenders, g_ptr_array_unref);
  g_clear_pointer (&self->paths, g_ptr_array_unref);
  g_clear_pointer (&self->layout, fl_layout_free);
  g_ptr_array_unref (self->left_out);
  g_ptr_array_unref (self->warnings);
  g_free (self->failure);
  g_free (self);
}

gboolean
fl_build_reset_files (FlBuild *self, GError **error)
{
  const char *saved = fl_workspace_get_path (self->harness->workspace, self->name, "saved");

  if (self->has_saved_files)
    return fl_folder_sync (saved, self->folder, self->harness->cancellable, error);

  /* An earlier build of this name may have left files of the same size and time. */
  fl_folder_remove (saved);
  self->has_saved_files = TRUE;

  return fl_folder_sync (self->folder, saved, self->harness->cancellable, error);
}

gboolean
fl_build_lay_out (FlBuild *self, GError **error)
{
  if (!fl_file_make_folder (self->folder, error))
    return FALSE;

  g_clear_pointer (&self->paths, g_ptr_array_unref);
  g_clear_pointer (&self->layout, fl_layout_free);
  self->paths = fl_folder_list (self->folder);
  self->layout = fl_layout_new (self->paths, self->harness->settings);

  return TRUE;
}

gboolean
fl_build_run_command (FlBuild *self, GError **error)
{
  const char *command = fl_settings_get (self->harness->settings, "build");
  int status;

  if (command == NULL)
    return TRUE;

  fl_harness_log (self->harness, "%s: %s", self->name, command);
  status = fl_harness_execute (self->harness,
                               &(FlProcess){ FL_STRV ("sh", "-c", command), self->folder }, error);
  if (status > 0)
    fl_build_fail (self, _ ("The build command ended with status %d."), status);

  return status >= 0;
}

void
fl_build_fail (FlBuild *self, const char *format, ...)
{
  g_autofree char *tail = fl_harness_dup_log_tail (self->harness);
  g_autofree char *reason = NULL;
  va_list arguments;

  va_start (arguments, format);
  reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  self->failure = g_strjoin ("\n", reason, tail, NULL);
  fl_harness_log (self->harness, "%s: %s", self->name, reason);
}

gboolean
fl_build_check (const FlBuild *self, const char *subject, GError **error)
{
  return self->failure == NULL
         || fl_fail (error, FL_ERROR_FAILED, _ ("%s does not build:\n%s"), subject, self->failure);
}

void
fl_build_warn (FlBuild *self, const char *warning)
{
  if (fl_strings_contain (self->warnings, warning))
    return;

  fl_harness_log (self->harness, "%s: %s", self->name, warning);
  g_ptr_array_add (self->warnings, g_strdup (warning));
}

static gboolean
is_named_by (const FlBuild *self, const char *setting, const char *path)
{
  const char *patterns = fl_file_patterns_intern (
      fl_settings_get_all (self->harness->settings, setting));

  return patterns != NULL && fl_file_patterns_match (patterns, path);
}

gboolean
fl_build_measures (const FlBuild *self, const char *path)
{
  return (fl_settings_get (self->harness->settings, "include") == NULL
          || is_named_by (self, "include", path))
         && !is_named_by (self, "exclude", path);
}

char *
fl_build_dup_top (const FlBuild *self)
{
  return g_build_filename (self->folder, self->layout != NULL ? self->layout->top : NULL, NULL);
}

char *
fl_build_dup_test_folder (const FlBuild *self, GError **error)
{
  const char *inner = fl_settings_get (self->harness->settings, "folder");
  g_autofree char *folder = g_build_filename (self->folder, inner, NULL);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    return g_steal_pointer (&folder);

  g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
               _ ("the setting “folder” names %s, which the project does not have."), inner);
  return NULL;
}
