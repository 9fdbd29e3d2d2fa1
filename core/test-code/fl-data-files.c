/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-data-files.h"

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "base/fl-text.h"

#define LONGEST_EXTENSION 12

typedef struct
{
  FlSourceFinder *finder;
  const FlTestTree *tree;
  char *package; /* as a folder */
  GPtrArray *former;
  GPtrArray *found;
} Search;

static const char *
skip_origin (const char *name)
{
  if (g_str_has_prefix (name, "classpath:"))
    name += strlen ("classpath:");
  while (*name == '/' || g_str_has_prefix (name, "./") || g_str_has_prefix (name, "../"))
    name = strchr (name, '/') + 1;

  return name;
}

static gboolean
add (Search *self, FlRepoPath *path)
{
  if (!fl_test_tree_has (self->tree, path->text, 0))
    return FALSE;

  fl_ptr_array_add_once (self->found, path);

  return TRUE;
}

/* Files of the test's own module hide their namesakes in others. */
static gboolean
add_with_tail (Search *self, GPtrArray *paths, const char *tail)
{
  gboolean found = FALSE;

  for (int at_home = TRUE; at_home >= FALSE && !found; at_home--)
    for (guint i = 0; paths != NULL && i < paths->len; i++)
      {
        const char *path = fl_repo_paths_get (paths, i)->text;

        found |= fl_path_has_tail (path, tail) && fl_test_tree_is_home (self->tree, path) == at_home
                 && add (self, paths->pdata[i]);
      }

  return found;
}

static void
add_named (Search *self, const char *name)
{
  GPtrArray *paths = fl_source_finder_find_files (self->finder, fl_path_get_name (name));
  g_autofree char *nearby = paths != NULL ? g_strconcat (self->package, name, NULL) : NULL;

  if (!add_with_tail (self, paths, nearby))
    add_with_tail (self, paths, name);
  add_with_tail (self, self->former, name);
}

static gboolean
is_within (const char *path, const char *folder)
{
  return g_str_has_prefix (path, folder + 1) || strstr (path, folder) != NULL;
}

/* Source is data to a test of a parser or a compiler, and then lies in a folder for that. */
static gboolean
is_input (FlFileCache *cache, const char *path)
{
  static const char *const words[] = { "fixture", "data", "cases", "samples", "resources" };

  for (gsize i = 0;
       i < G_N_ELEMENTS (words) && fl_syntax_is_script (fl_file_cache_get_syntax (cache)); i++)
    if (g_strstr_len (path, fl_path_get_name (path) - path, words[i]) != NULL)
      return TRUE;

  return is_within (path, "/resources/");
}

static void
add_folder (Search *self, const char *name)
{
  FlFileCache *cache = fl_source_finder_get_cache (self->finder);
  GPtrArray *data = fl_file_cache_list_data (cache, fl_source_finder_get_tip (self->finder), NULL);
  GPtrArray *sources = fl_file_cache_list (cache, fl_source_finder_get_tip (self->finder), NULL);
  g_autofree char *folder = g_strconcat ("/", name, g_str_has_suffix (name, "/") ? "" : "/", NULL);

  for (guint i = 0; i < data->len; i++)
    if (is_within (fl_repo_paths_get (data, i)->text, folder))
      add (self, data->pdata[i]);

  for (guint i = 0; i < self->former->len; i++)
    if (is_within (fl_repo_paths_get (self->former, i)->text, folder))
      add (self, self->former->pdata[i]);

  for (guint i = 0; i < sources->len; i++)
    if (is_input (cache, fl_repo_paths_get (sources, i)->text)
        && is_within (fl_repo_paths_get (sources, i)->text, folder))
      add (self, sources->pdata[i]);
}

static void
add_bundle (Search *self, const char *name)
{
  g_autofree char *stem = g_strdelimit (g_strdup (name), ".", '/');
  g_autofree char *file = g_strconcat (stem, ".properties", NULL);

  add_named (self, file);
}

/* ".xml", or the end of "%s.xml". */
static const char *
get_extension (const char *text)
{
  const char *placeholder = strstr (text, "%s.");
  const char *dot = placeholder != NULL ? placeholder + strlen ("%s") : text;

  return dot[0] == '.' && g_ascii_isalpha (dot[1]) && strlen (dot) <= LONGEST_EXTENSION ? dot
                                                                                        : NULL;
}

GPtrArray *
fl_data_files_find (FlSourceFinder *finder,
                    const FlTestTree *tree,
                    const FlDataClues *clues,
                    const char *package,
                    GPtrArray *former)
{
  g_autofree char *folder = g_strdelimit (g_strconcat (package, *package != '\0' ? "." : "", NULL),
                                          ".", '/');
  g_autoptr (GPtrArray) extensions = g_ptr_array_new ();
  Search self = { finder, tree, folder, former, g_ptr_array_new () };

  for (guint i = 0; i < clues->strings->len; i++)
    {
      const char *extension = get_extension (clues->strings->pdata[i]);

      if (extension != NULL && !fl_strings_contain (extensions, extension))
        g_ptr_array_add (extensions, (gpointer) extension);
    }

  for (guint i = 0; i < clues->strings->len; i++)
    {
      const char *name = skip_origin (clues->strings->pdata[i]);

      if (*name == '\0')
        continue;

      add_named (&self, name);
      for (guint j = 0; j < extensions->len; j++)
        {
          g_autofree char *whole = g_strconcat (name, extensions->pdata[j], NULL);

          add_named (&self, whole);
        }
      if (clues->lists_files)
        add_folder (&self, name);
      if (clues->gets_bundle)
        add_bundle (&self, name);
    }

  return self.found;
}
