/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "harness/fl-framework.h"

static void
mark_flaky (FlSpectrum *spectrum, FlSpectrum *again)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < fl_spectrum_get_n_tests (again); i++)
    g_hash_table_insert (by_name, (gpointer) fl_spectrum_get_test (again, i)->name,
                         (gpointer) fl_spectrum_get_test (again, i));

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      const FlTest *same = g_hash_table_lookup (by_name, test->name);

      if (same != NULL && fl_test_has_failed (same) != fl_test_has_failed (test))
        fl_spectrum_edit_test (spectrum, i)->flaky = TRUE;
    }
}

gboolean
fl_framework_test (FlBuild *build, FlSpectrum **spectrum, GError **error)
{
  const FlFramework *framework = build->harness->framework;
  guint n_runs = build->outcomes_only ? 1 : build->harness->options.repeat;
  g_autoptr (FlSpectrum) first = NULL;

  for (guint i = 0; i < n_runs && build->failure == NULL; i++)
    {
      g_autoptr (FlSpectrum) again = NULL;

      if (!fl_build_reset_files (build, error)
          || !framework->test (build, i == 0 ? &first : &again, error))
        return FALSE;
      if (again != NULL)
        mark_flaky (first, again);
    }

  *spectrum = build->failure == NULL ? g_steal_pointer (&first) : NULL;

  return TRUE;
}

gboolean
fl_framework_measure (FlBuild *build, FlSpectrum **spectrum, GError **error)
{
  return build->harness->framework->build (build, error)
         && fl_framework_test (build, spectrum, error);
}
