/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-defects4j-files.h"

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "study/fl-bug-commits.h"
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

#define MOST_NEAREST_BUILDS 4

typedef struct
{
  const FlBug *bug;
  FlTime distance;
} Neighbour;

static int
compare_distances (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (((const Neighbour *) a)->distance, ((const Neighbour *) b)->distance);
}

GPtrArray *
fl_bug_list_nearest_builds (const FlBug *bug,
                            FlStudy *study,
                            FlRepository *repository,
                            const char *id)
{
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (study);
  g_autoptr (FlCommit) commit = fl_repository_resolve (repository, id, NULL);
  g_autoptr (GArray) neighbours = g_array_new (FALSE, FALSE, sizeof (Neighbour));
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *nearest = g_ptr_array_new ();

  for (guint i = 0; commit != NULL && i < bugs->len; i++)
    {
      const FlBug *other = bugs->pdata[i];
      g_autoptr (FlCommit) fix = g_str_equal (other->project->name, bug->project->name)
                                         && fl_settings_get (other->benchmark, "build-files")
                                                != NULL
                                     ? fl_bug_find_fix (other, repository, NULL, NULL)
                                     : NULL;

      if (fix != NULL)
        g_array_append_vals (neighbours, &(Neighbour){ other, ABS (fix->time - commit->time) }, 1);
    }
  g_array_sort (neighbours, compare_distances);

  for (guint i = 0; i < neighbours->len && nearest->len < MOST_NEAREST_BUILDS; i++)
    {
      const FlBug *other = g_array_index (neighbours, Neighbour, i).bug;

      if (g_hash_table_add (seen, (gpointer) fl_settings_get (other->benchmark, "build-files")))
        g_ptr_array_add (nearest, (gpointer) other);
    }

  return nearest;
}
