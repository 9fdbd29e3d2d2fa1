/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-shared-state.h"

#include <glib/gi18n.h>

#include "harness/fl-failures.h"
#include "jvm/fl-junit-run.h"
#include "spectrum/fl-test-name.h"

/* If a triggering test passes among the others but fails alone, the suite is measured again with a
 * JVM for each class. */
static gboolean
fork_if_bug_is_hidden (FlBuild *build,
                       const char *const *triggers,
                       FlSpectrum **spectrum,
                       GError **error)
{
  FlHarness *harness = build->harness;
  g_autoptr (GPtrArray) passing = g_ptr_array_new ();
  g_autoptr (FlSpectrum) alone = NULL;

  for (guint i = 0; i < fl_spectrum_get_n_tests (*spectrum); i++)
    {
      const FlTest *each = fl_spectrum_get_test (*spectrum, i);

      if (each->outcome == FL_OUTCOME_PASS && fl_test_name_is_among (each->name, triggers))
        g_ptr_array_add (passing, (gpointer) each);
    }

  if (passing->len == 0 || fl_settings_get (harness->settings, "fork") != NULL)
    return TRUE;
  if (!fl_junit_retest (build, passing, FALSE, &alone, error))
    return FALSE;
  if (!fl_spectrum_has_failures (alone))
    return TRUE;

  fl_harness_log (
      harness, "%s",
      _ ("A triggering test fails only without the other classes, so each class gets a JVM "
         "of its own."));
  fl_settings_append (harness->settings, "fork", "true");
  fl_harness_note_tool (harness, "fork", "true");
  g_clear_pointer (spectrum, fl_spectrum_unref);

  return fl_framework_test (build, spectrum, error);
}

/* Runs the class @name alone. Sets *@passes if one of its tests that failed in @spectrum passes
 * there. */
static gboolean
try_class_alone (FlBuild *build,
                 const char *name,
                 FlSpectrum *spectrum,
                 gboolean *passes,
                 GError **error)
{
  g_autoptr (GPtrArray) only = g_ptr_array_new ();
  g_autofree char *prefix = g_strconcat (name, "#", NULL);
  g_autoptr (FlSpectrum) alone = NULL;

  g_ptr_array_add (only, (gpointer) name);
  alone = fl_junit_run (&(FlJUnitRun){ build, build, only, build->skip }, error);
  for (guint i = 0; alone != NULL && i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      *passes |= fl_test_has_failed (test) && g_str_has_prefix (test->name, prefix)
                 && fl_find_outcome (alone, test) == FL_OUTCOME_PASS;
    }

  return alone != NULL;
}

/* Appends to @fresh each class with a test that failed in @spectrum, but passes if the class runs
 * alone. @tried is the set of the classes that have been run alone before. A trigger is meant to
 * fail, and a test that ran out of time is not waited for again. */
static gboolean
find_disturbed_classes (FlBuild *build,
                        const char *const *triggers,
                        FlSpectrum *spectrum,
                        GHashTable *tried,
                        GPtrArray *fresh,
                        GError **error)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      g_autofree char *name = g_strndup (test->name, strcspn (test->name, "#"));
      gboolean passes = FALSE;

      if (!fl_test_has_failed (test) || test->outcome == FL_OUTCOME_TIMEOUT
          || fl_test_name_is_among (test->name, triggers)
          || !g_hash_table_add (tried, g_strdup (name)))
        continue;
      if (!try_class_alone (build, name, spectrum, &passes, error))
        return FALSE;
      if (passes)
        g_ptr_array_add (fresh, g_steal_pointer (&name));
    }

  return TRUE;
}

/* Defects4J's Ant gives each test class a new class loader, so no test fails there for what other
 * classes leave in static fields. If one does here, the suite is measured again, and the JVM
 * restarts before that test's class. This changes what later classes find, so it repeats until no
 * further class is disturbed. */
static gboolean
restart_before_disturbed_classes (FlBuild *build,
                                  const char *const *triggers,
                                  FlSpectrum **spectrum,
                                  GError **error)
{
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) fresh = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *names = NULL;

  for (;;)
    {
      guint n_known = fresh->len;

      if (!find_disturbed_classes (build, triggers, *spectrum, tried, fresh, error))
        return FALSE;
      if (fresh->len == n_known)
        break;

      for (guint i = n_known; i < fresh->len; i++)
        fl_harness_log (build->harness,
                        _ ("%s fails only after other classes, so it gets a new JVM."),
                        (char *) fresh->pdata[i]);
      g_strfreev (build->java->fresh_classes);
      build->java->fresh_classes = g_strdupv ((GStrv) fresh->pdata);
      g_clear_pointer (spectrum, fl_spectrum_unref);
      if (!fl_framework_test (build, spectrum, error))
        return FALSE;
    }

  names = fresh->len > 0 ? g_strjoinv (";", (GStrv) fresh->pdata) : NULL;
  fl_harness_note_tool (build->harness, "fresh-jvm", names);

  return TRUE;
}

gboolean
fl_junit_separate_tests (FlBuild *build,
                         const char *const *triggers,
                         FlSpectrum **spectrum,
                         GError **error)
{
  FlHarness *harness = build->harness;

  if (!fork_if_bug_is_hidden (build, triggers, spectrum, error))
    return FALSE;

  /* A version that borrows its build files was tested by the project's own build in its day, in
   * which classes shared their static fields too. */
  return harness->defects4j_bug == NULL || build->lenders != NULL
         || fl_settings_get (harness->settings, "fork") != NULL
         || restart_before_disturbed_classes (build, triggers, spectrum, error);
}
