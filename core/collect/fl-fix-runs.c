/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collect/fl-fix-runs.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "harness/fl-failures.h"
#include "spectrum/fl-test-name.h"

/* How JavaScript and Python report at run time that a name is missing. */
#define MISSING_NAME                                                                               \
  "is not a (function|constructor)|Cannot find (module|package)|does not provide an export"        \
  "|\\b(Attribute|Import|ModuleNotFound|Name|Reference)Error\\b|unexpected keyword argument"

static gboolean
lacks_name (const FlTest *test)
{
  g_autofree char *message = g_strndup (test->trace, strcspn (test->trace, "\n"));

  return fl_test_has_failed (test) && g_regex_match_simple (MISSING_NAME, message, G_REGEX_RAW, 0);
}

/* Runs the whole suite of the tree @tests on the source of the tree @source, since a test may rely
 * on those before it. If the suite cannot run there, the spectrum has no tests. */
static FlSpectrum *
run_suite_on (const FlVersionRun *self,
              const char *name,
              FlSnapshot *source,
              FlSnapshot *tests,
              GError **error)
{
  FlHarness *harness = self->build->harness;
  g_autoptr (FlSnapshot) tree = fl_recipe_graft (self->repository, source, tests, harness->settings,
                                                 error);
  g_autoptr (FlBuild) build = tree != NULL ? fl_build_check_out (harness, name, tree, error) : NULL;
  FlSpectrum *spectrum = NULL;

  if (build == NULL)
    return NULL;

  build->is_lenient = build->outcomes_only = TRUE;
  if (!fl_framework_measure (build, &spectrum, error))
    return NULL;

  return spectrum != NULL ? spectrum : fl_spectrum_new ();
}

/* The relation of a failure stays unknown if the test needs a name that the fixed source lacks. */
static gboolean
relate_failures (const FlVersionRun *self, FlSpectrum *spectrum, GError **error)
{
  g_autoptr (FlSpectrum) after = run_suite_on (self, "tests-on-fixed", self->fixed, self->tree,
                                               error);

  if (after != NULL && fl_spectrum_get_n_tests (after) == 0)
    fl_progress_warn (self->build->harness->progress,
                      _ ("%s: its tests do not run on the fixed source, so it is not known which "
                         "failures are unrelated. The log says why."),
                      self->build->harness->name);

  for (guint i = 0; after != NULL && i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      FlOutcome outcome = fl_test_has_failed (test) ? fl_find_outcome (after, test)
                                                    : FL_OUTCOME_SKIP;

      if (outcome == FL_OUTCOME_PASS)
        fl_spectrum_edit_test (spectrum, i)->relation = FL_RELATION_RELATED;
      else if (outcome != FL_OUTCOME_SKIP
               && (!lacks_name (fl_find_test (after, test->name)) || lacks_name (test)))
        fl_spectrum_edit_test (spectrum, i)->relation = FL_RELATION_UNRELATED;
    }

  return after != NULL;
}

typedef enum
{
  NOT_RUN,
  PASSED,
  LACKS_NAME,
  FAILED,
} Verdict;

/* Returns the worst verdict of all the runs of a test. */
static Verdict
judge (FlSpectrum *spectrum, const char *name)
{
  Verdict worst = NOT_RUN;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (test->outcome != FL_OUTCOME_SKIP && fl_test_names_match (test->name, name))
        worst = MAX (worst, lacks_name (test)           ? LACKS_NAME
                            : fl_test_has_failed (test) ? FAILED
                                                        : PASSED);
    }

  return worst;
}

/* Runs the fix's triggering tests on the version's source. Returns "fail" if one of them fails, so
 * that the bug is there; "pass" if all pass; else "do-not-compile". Returns NULL on error. */
static const char *
try_triggers (const FlVersionRun *self, const char *const *triggers, GError **error)
{
  g_autoptr (FlSpectrum) results = run_suite_on (self, "triggers", self->tree, self->fixed, error);
  g_autoptr (FlSpectrum) on_faulty = NULL;
  gboolean all_passed = TRUE;

  if (results == NULL)
    return NULL;

  for (const char *const *name = triggers; *name != NULL; name++)
    {
      Verdict verdict = judge (results, *name);

      /* A missing name can be the bug itself, or only something that was written later. */
      if (verdict == LACKS_NAME && on_faulty == NULL
          && (on_faulty = run_suite_on (self, "triggers-on-faulty", self->faulty, self->fixed,
                                        error))
                 == NULL)
        return NULL;

      if (verdict == FAILED || (verdict == LACKS_NAME && judge (on_faulty, *name) == LACKS_NAME))
        return "fail";
      all_passed &= verdict == PASSED;
    }

  return all_passed ? "pass" : "do-not-compile";
}

/* The compare_with_fix() of a framework that has none of its own. */
static gboolean
compare_whole_suites (const FlVersionRun *self, const char *const *triggers, GError **error)
{
  FlSpectrum *spectrum = self->measurement->spectrum;
  const char *outcome;

  if (fl_spectrum_has_failures (spectrum)
      && (!relate_failures (self, spectrum, error)
          || !fl_rerun_failures (spectrum, self->build, self->tree, NULL, error)))
    return FALSE;

  if (fl_may_have_mended_failures (self))
    {
      g_autoptr (FlSpectrum) on_faulty = run_suite_on (self, "tests-on-faulty", self->faulty,
                                                       self->tree, error);

      if (on_faulty == NULL)
        return FALSE;
      fl_unrelate_mended_failures (spectrum, on_faulty);
    }
  if (triggers == NULL)
    return TRUE;

  outcome = try_triggers (self, triggers, error);
  fl_measurement_set (self->measurement, FL_PROVENANCE_TRIGGERS, outcome);

  return outcome != NULL;
}

static gboolean
has_name (gconstpointer path, gconstpointer name)
{
  return fl_path_has_tail (path, name);
}

/* Returns whether the fix changes each of the spectrum's files, or NULL if it changes none of them,
 * or a file that the version lacks. Files are matched by their names alone, since folders move
 * between versions. */
static gboolean *
find_changed_files (const FlVersionRun *self, FlSpectrum *spectrum)
{
  g_autoptr (GPtrArray) own_paths = fl_snapshot_list (self->tree);
  g_autoptr (GPtrArray) paths = fl_snapshot_list (self->faulty);
  g_autofree gboolean *is_changed = g_new0 (gboolean, fl_spectrum_get_n_files (spectrum) + 1);
  gboolean has_any = FALSE;

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      const char *name = fl_path_get_name (path);

      if (fl_language_for_path (path) == NULL
          || fl_snapshot_has_twin (self->faulty, self->fixed, path))
        continue;
      if (!g_ptr_array_find_with_equal_func (own_paths, name, has_name, NULL))
        return NULL;

      for (guint file = 0; file < fl_spectrum_get_n_files (spectrum); file++)
        if (has_name (fl_spectrum_get_file (spectrum, file)->name, name))
          is_changed[file] = has_any = TRUE;
    }

  return has_any ? g_steal_pointer (&is_changed) : NULL;
}

static gboolean
executes_any (FlSpectrum *spectrum, guint test, const gboolean *files)
{
  const guint8 *row = fl_matrix_get_row (fl_spectrum_get_matrix (spectrum), test);

  for (guint i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    if (fl_bits_get (row, i)
        && files[fl_spectrum_get_scope (spectrum, fl_spectrum_get_probe (spectrum, i)->scope)
                     ->file])
      return TRUE;

  return FALSE;
}

/* A test of an old version may not run on the fix at all. Its failure is still unrelated to the bug
 * if the test executes nothing in the files that the fix changes. The @triggers are left alone. */
static void
unrelate_distant_failures (const FlVersionRun *self,
                           FlSpectrum *spectrum,
                           const char *const *triggers)
{
  g_autofree gboolean *is_changed = find_changed_files (self, spectrum);

  for (guint i = 0; is_changed != NULL && i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      /* A crash may have lost the test's coverage. */
      if (test->outcome == FL_OUTCOME_FAIL && test->relation == FL_RELATION_UNKNOWN
          && !fl_test_name_is_among (test->name, triggers)
          && !executes_any (spectrum, i, is_changed))
        fl_spectrum_edit_test (spectrum, i)->relation = FL_RELATION_UNRELATED;
    }
}

gboolean
fl_compare_with_fix (const FlVersionRun *version, const FlTarget *target, GError **error)
{
  const FlFramework *framework = version->build->harness->framework;
  FlSpectrum *spectrum = version->measurement->spectrum;
  g_auto (GStrv) names = fl_bug_dup_test_names (target->bug);
  const char *const *triggers = (const char *const *) names;
  const char *const *to_try = version->is_vbuggy && triggers[0] != NULL ? triggers : NULL;

  fl_measurement_set (version->measurement, FL_PROVENANCE_RERUN, "failures");
  if (target->version == FL_VERSION_FIXED)
    {
      if (!fl_rerun_failures (spectrum, version->build, version->tree, NULL, error))
        return FALSE;

      for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
        if (fl_test_has_failed (fl_spectrum_get_test (spectrum, i)))
          fl_spectrum_edit_test (spectrum, i)->relation = FL_RELATION_UNRELATED;
      return TRUE;
    }

  if (to_try == NULL && !fl_spectrum_has_failures (spectrum))
    return TRUE;
  if (framework->compare_with_fix != NULL ? !framework->compare_with_fix (version, to_try, error)
                                          : !compare_whole_suites (version, to_try, error))
    return FALSE;

  unrelate_distant_failures (version, spectrum, triggers);

  return TRUE;
}
