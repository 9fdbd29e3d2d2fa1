/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-experiment.h"

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-names.h"
#include "study/fl-study-file.h"

#define EXTENSION ".json"

typedef struct
{
  const char *experiment;
  const char *name;
  GBytes *contents;
} Result;

char *
fl_experiment_dup_path (FlStudy *study, const char *experiment, const char *name)
{
  g_autofree char *folder = g_build_filename (fl_study_get_folder (study), experiment, NULL);
  g_autofree char *file = g_strconcat (name, EXTENSION, NULL);
  g_auto (GStrv) spellings = fl_name_list_spellings (file);

  for (GStrv spelling = spellings; *spelling != NULL; spelling++)
    {
      g_autofree char *path = g_build_filename (folder, *spelling, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }

  return g_build_filename (folder, file, NULL);
}

static gboolean
write_result (FlStudy *study, gpointer data, GError **error)
{
  const Result *result = data;
  g_autofree char *path = fl_experiment_dup_path (study, result->experiment, result->name);

  return fl_file_write_with_parents (path, result->contents, error);
}

gboolean
fl_experiment_save (const char *path,
                    const char *experiment,
                    const char *name,
                    GBytes *contents,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (FlStudy) study = fl_study_edit (
      path, write_result, &(Result){ experiment, name, contents }, cancellable, error);

  return study != NULL;
}

GStrv
fl_experiment_list_files (FlStudy *study, const char *experiment)
{
  g_autofree char *folder = g_build_filename (fl_study_get_folder (study), experiment, NULL);
  g_auto (GStrv) names = fl_folder_list_names (folder);
  GPtrArray *paths = g_ptr_array_new ();

  for (GStrv name = names; *name != NULL; name++)
    if (**name != '.' && g_str_has_suffix (*name, EXTENSION))
      g_ptr_array_add (paths, g_build_filename (folder, *name, NULL));
  g_ptr_array_add (paths, NULL);

  return (GStrv) g_ptr_array_free (paths, FALSE);
}

GStrv
fl_experiment_list_stamps (FlStudy *study, const char *experiment)
{
  GStrv entries = fl_experiment_list_files (study, experiment);

  for (GStrv entry = entries; *entry != NULL; entry++)
    {
      g_autofree char *path = *entry;
      g_autofree char *stamp = fl_file_dup_stamp (path);
      const char *name = fl_path_get_name (path);

      *entry = g_strdup_printf ("%.*s/%s", (int) (strlen (name) - strlen (EXTENSION)), name, stamp);
    }

  return entries;
}

char *
fl_stamps_take_fresh (GStrv *seen, GStrv stamps)
{
  g_auto (GStrv) earlier = *seen;

  *seen = g_strdupv (stamps);
  for (GStrv stamp = stamps; earlier != NULL && *stamp != NULL; stamp++)
    if (!g_strv_contains ((const char *const *) earlier, *stamp))
      return g_strndup (*stamp, strcspn (*stamp, "/"));

  return NULL;
}

gboolean
fl_experiment_is_selected (const char *bug, FlStudy *study, const FlSelection *selection)
{
  if (bug == NULL)
    return selection == NULL || (selection->bugs == NULL && selection->projects == NULL);

  return fl_study_find_bug (study, bug) != NULL
         && (selection == NULL || fl_selection_admits (selection, bug));
}
