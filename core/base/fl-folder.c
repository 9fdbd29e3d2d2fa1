/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-folder.h"

#include <glib/gstdio.h>

#include "config.h"

#include "base/fl-text.h"

GStrv
fl_folder_list_names (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, fl_strings_compare);
  g_ptr_array_add (names, NULL);

  return (GStrv) g_ptr_array_free (names, FALSE);
}

static gboolean
is_real_folder (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0 && S_ISDIR (status.st_mode);
}

static void
list_into (const char *root, const char *relative, GPtrArray *paths)
{
  g_autofree char *folder = g_build_filename (root, relative, NULL);
  g_auto (GStrv) names = fl_folder_list_names (folder);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (relative, *name, NULL);
      g_autofree char *full = g_build_filename (folder, *name, NULL);

      if (g_str_equal (*name, ".git"))
        continue;

      if (is_real_folder (full))
        list_into (root, path, paths);
      else
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
}

GPtrArray *
fl_folder_list (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  list_into (folder, "", paths);

  return paths;
}

GStrv
fl_folder_list_folders (const char *folder)
{
  g_auto (GStrv) names = fl_folder_list_names (folder);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (**name != '.' && g_file_test (path, G_FILE_TEST_IS_DIR)
          && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        g_strv_builder_add (paths, path);
    }

  return g_strv_builder_end (paths);
}

void
fl_folder_remove (const char *path)
{
  g_auto (GStrv) names = NULL;

  if (!is_real_folder (path))
    {
      g_unlink (path);
      return;
    }

  g_chmod (path, 0700);
  names = fl_folder_list_names (path);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *inner = g_build_filename (path, *name, NULL);

      fl_folder_remove (inner);
    }
  g_rmdir (path);
}

char *
fl_cache_get_path (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "faultline", folder, name,
                                            NULL);

  return g_canonicalize_filename (path, NULL);
}

char *
fl_data_find_folder (const char *built, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program)
                                            : g_strdup (PROGRAM_FOLDER);
  g_autofree char *top = g_path_get_dirname (folder);
  g_autofree char *mark = g_build_filename (top, "build.ninja", NULL);

  return g_file_test (mark, G_FILE_TEST_EXISTS) ? g_build_filename (top, built, NULL)
                                                : g_canonicalize_filename (installed, folder);
}

gboolean
fl_path_is_within (const char *path, const char *folder)
{
  return g_str_equal (folder, ".")
         || (g_str_has_prefix (path, folder) && path[strlen (folder)] == '/');
}

gboolean
fl_path_is_within_any (const char *path, GStrv folders)
{
  for (; folders != NULL && *folders != NULL; folders++)
    if (fl_path_is_within (path, *folders))
      return TRUE;

  return FALSE;
}
