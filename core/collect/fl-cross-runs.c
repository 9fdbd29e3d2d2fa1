#include "collect/fl-cross-runs.h"

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "collect/fl-test-run.h"
#include "spectrum/fl-test-name.h"

static gboolean
failed_to_link (const FlTest *test)
{
  return g_regex_match_simple (
      "^(Caused by: "
      ")?java\\.lang\\.(NoSuchMethod|NoSuchField|NoClassDefFound|IncompatibleClassChange|"
      "AbstractMethod|IllegalAccess|Instantiation|Verify)Error",
      test->trace, G_REGEX_MULTILINE, 0);
}

gboolean
fl_relate_failures (FlSpectrum *spectrum, FlBuild *build, FlBuild *fixed, GError **error)
{
  g_autoptr (GPtrArray) failing = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FlSpectrum) after = NULL;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (fl_test_has_failed (test))
        g_ptr_array_add (failing, fl_test_run_dup_selector (test));
    }
  if (failing->len == 0 || fixed->failure != NULL)
    return TRUE;

  after = fl_test_run (&(FlTestRun){ build, fixed, failing }, error);
  for (guint i = 0; after != NULL && i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      const FlTest *twin = fl_test_has_failed (test) ? fl_test_run_find (after, test->name) : NULL;

      if (twin == NULL && g_str_has_suffix (test->name, FL_SET_UP_TEST))
        fl_spectrum_set_relation (spectrum, i, FL_RELATION_RELATED);
      else if (twin != NULL && twin->outcome != FL_OUTCOME_SKIP
               && (!failed_to_link (twin) || failed_to_link (test)))
        fl_spectrum_set_relation (
            spectrum, i, fl_test_has_failed (twin) ? FL_RELATION_UNRELATED : FL_RELATION_RELATED);
    }

  return after != NULL;
}

void
fl_build_locate_test (FlBuild *build, const char *test, GPtrArray *files, GPtrArray *names)
{
  g_autofree char *class_name = NULL;
  g_autofree char *method = NULL;
  g_autofree char *tail = NULL;
  const char *nested;

  if (!fl_test_name_split (test, &class_name, &method))
    return;

  nested = class_name + strcspn (class_name, "$");
  tail = g_strdup_printf ("%.*s.java", (int) (nested - class_name),
                          g_strdelimit (class_name, ".", '/'));
  for (guint i = 0; i < build->paths->len; i++)
    for (GStrv folder = build->layout->tests; *folder != NULL; folder++)
      {
        const char *path = build->paths->pdata[i];
        const char *inner = path + (g_str_equal (*folder, ".") ? 0 : strlen (*folder) + 1);
        g_autofree char *full = NULL;

        if (!fl_path_is_within (path, *folder) || !fl_path_has_tail (path, tail))
          continue;

        full = g_strdelimit (g_strndup (inner, strlen (inner) - strlen (".java")), "/", '.');
        g_ptr_array_add (files, (gpointer) path);
        g_ptr_array_add (names, g_strconcat (full, nested, "#", method, NULL));
      }
}

const char *
fl_try_triggering_tests (const char *const *triggering_tests,
                         FlBuild *build,
                         FlBuild *fixed,
                         GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FlSpectrum) results = NULL;
  gboolean all_passed = TRUE;

  for (const char *const *test = triggering_tests; *test != NULL; test++)
    fl_build_locate_test (fixed, *test, files, names);
  if (names->len == 0)
    return "do-not-compile";

  if (!fl_build_compile_tests_for (fixed, build, files, error)
      || (results = fl_test_run (&(FlTestRun){ fixed, build, names }, error)) == NULL)
    return NULL;

  for (const char *const *name = triggering_tests; *name != NULL; name++)
    {
      gboolean passed = FALSE;

      for (guint i = 0; i < fl_spectrum_get_n_tests (results); i++)
        {
          const FlTest *test = fl_spectrum_get_test (results, i);

          if (!fl_test_names_match (test->name, *name))
            continue;
          if (fl_test_has_failed (test))
            return "fail";
          passed |= test->outcome == FL_OUTCOME_PASS;
        }
      all_passed &= passed;
    }

  return all_passed ? "pass" : "do-not-compile";
}
