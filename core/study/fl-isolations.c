#include "study/fl-isolations.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "regression/fl-isolation-file.h"
#include "study/fl-study-file.h"

#define FOLDER "regressions"

static gboolean
write_isolation (FlStudy *study, gpointer data, GError **error)
{
  const FlIsolation *isolation = data;
  g_autoptr (GBytes) contents = fl_isolation_encode (isolation);
  g_autofree char *path = g_strdup_printf ("%s/" FOLDER "/%s.json", fl_study_get_folder (study),
                                           isolation->name);

  return fl_file_write_with_parents (path, contents, error);
}

gboolean
fl_isolations_save (const char *path,
                    const FlIsolation *isolation,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (FlStudy) study = fl_study_edit (path, write_isolation, (gpointer) isolation,
                                             cancellable, error);

  return study != NULL;
}

static gboolean
is_selected (const FlIsolation *isolation, FlStudy *study, const FlSelection *selection)
{
  if (isolation->bug == NULL)
    return selection == NULL || (selection->bugs == NULL && selection->projects == NULL);

  return fl_study_find_bug (study, isolation->bug) != NULL
         && (selection == NULL || fl_selection_admits (selection, isolation->bug));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strverscmp ((*(FlIsolation *const *) a)->name, (*(FlIsolation *const *) b)->name);
}

GPtrArray *
fl_isolations_load (FlStudy *study, const FlSelection *selection, GError **error)
{
  g_autofree char *folder = g_build_filename (fl_study_get_folder (study), FOLDER, NULL);
  g_auto (GStrv) names = fl_file_list (folder);
  GPtrArray *isolations = fl_isolations_new ();

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (FlIsolation) isolation =
          **name != '.' && g_str_has_suffix (*name, ".json")
              ? fl_isolation_load (path, error != NULL && *error == NULL ? error : NULL)
              : NULL;

      if (isolation != NULL && is_selected (isolation, study, selection))
        g_ptr_array_add (isolations, g_steal_pointer (&isolation));
    }
  g_ptr_array_sort (isolations, compare_names);

  return isolations;
}

GStrv
fl_isolations_list_stamps (FlStudy *study)
{
  g_autofree char *folder = g_build_filename (fl_study_get_folder (study), FOLDER, NULL);
  g_auto (GStrv) names = fl_file_list (folder);
  GPtrArray *stamps = g_ptr_array_new ();

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autofree char *stamp = fl_file_dup_stamp (path);

      if (g_str_has_suffix (*name, ".json"))
        g_ptr_array_add (
            stamps,
            g_strdup_printf ("%.*s/%s", (int) (strlen (*name) - strlen (".json")), *name, stamp));
    }
  g_ptr_array_add (stamps, NULL);

  return (GStrv) g_ptr_array_free (stamps, FALSE);
}

FlIsolation *
fl_isolations_find (GPtrArray *isolations, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  FlIsolation *found = NULL;
  guint n_found = 0;

  for (guint i = 0; i < isolations->len; i++)
    {
      FlIsolation *isolation = isolations->pdata[i];

      if (g_strcmp0 (isolation->name, name) == 0)
        return isolation;
      if (name == NULL || g_str_has_prefix (isolation->name, name))
        {
          found = isolation;
          n_found++;
        }
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", isolation->name);
    }
  if (n_found == 1)
    return found;

  g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
               _ ("choose one of these with --regression: %s."), names->str);

  return NULL;
}
