/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-isolations.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "regression/fl-isolation.h"
#include "study/fl-experiment.h"

gboolean
fl_isolations_save (const char *path,
                    const FlIsolation *isolation,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (GBytes) contents = fl_isolation_encode (isolation);

  return fl_experiment_save (path, FL_EXPERIMENT_REGRESSIONS, isolation->name, contents,
                             cancellable, error);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strverscmp ((*(FlIsolation *const *) a)->name, (*(FlIsolation *const *) b)->name);
}

GPtrArray *
fl_isolations_load (FlStudy *study, const FlSelection *selection, GError **error)
{
  g_auto (GStrv) paths = fl_experiment_list_files (study, FL_EXPERIMENT_REGRESSIONS);
  GPtrArray *isolations = fl_isolations_new ();

  for (GStrv path = paths; *path != NULL; path++)
    {
      g_autoptr (FlIsolation) isolation = fl_isolation_load (
          *path, error != NULL && *error == NULL ? error : NULL);

      if (isolation != NULL && fl_experiment_is_selected (isolation->bug, study, selection))
        g_ptr_array_add (isolations, g_steal_pointer (&isolation));
    }
  g_ptr_array_sort (isolations, compare_names);

  return isolations;
}

FlIsolation *
fl_isolations_find (GPtrArray *isolations, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *wanted = fl_name_normalize (name != NULL ? name : "");
  FlIsolation *found = NULL;
  guint n_found = 0;

  for (guint i = 0; i < isolations->len; i++)
    {
      FlIsolation *isolation = isolations->pdata[i];
      g_autofree char *own = fl_name_normalize (isolation->name);

      if (g_str_equal (own, wanted))
        return isolation;
      if (g_str_has_prefix (own, wanted))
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
