#include "study/fl-defects4j-files.h"

#include "base/fl-file.h"
#include "study/fl-store.h"

static GPtrArray *
extract (const char *study_folder,
         const FlBug *bug,
         const char *key,
         const char *folder,
         GError **error)
{
  const char *hash = fl_settings_get (bug->benchmark, key);

  return hash != NULL ? fl_store_extract (study_folder, FL_STORE_BENCHMARK, hash, folder, error)
                      : g_ptr_array_new ();
}

FlDefects4jFiles *
fl_defects4j_files_extract (const char *study_folder,
                            const FlBug *bug,
                            const char *folder,
                            GError **error)
{
  g_autoptr (FlDefects4jFiles) self = g_new0 (FlDefects4jFiles, 1);
  g_autofree char *project = g_build_filename (folder, "framework", "projects", bug->project->name,
                                               NULL);
  g_autofree char *libraries = g_build_filename (project, "lib", NULL);
  g_autofree char *generators = g_build_filename (folder, "framework", "lib", "test_generation",
                                                  "runtime", NULL);
  g_autoptr (GPtrArray) common = extract (study_folder, bug, "ant-files", folder, error);

  self->home = g_strdup (folder);
  self->junit = g_ptr_array_new_with_free_func (g_free);
  self->jars = common != NULL ? extract (study_folder, bug, "libraries", project, error) : NULL;

  /* The Ant files list these two folders, even where they are empty. */
  if (self->jars == NULL || !fl_file_make_folder (libraries, error)
      || !fl_file_make_folder (generators, error))
    return NULL;

  for (guint i = 0; i < common->len; i++)
    if (g_pattern_match_simple ("junit*.jar", fl_path_get_name (common->pdata[i])))
      g_ptr_array_add (self->junit, g_strdup (common->pdata[i]));

  return g_steal_pointer (&self);
}

void
fl_defects4j_files_free (FlDefects4jFiles *self)
{
  g_free (self->home);
  g_clear_pointer (&self->jars, g_ptr_array_unref);
  g_ptr_array_unref (self->junit);
  g_free (self);
}
