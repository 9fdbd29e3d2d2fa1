/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-junit-fix-runs.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-text.h"
#include "harness/fl-failures.h"
#include "jvm/fl-junit-run.h"
#include "jvm/fl-rebuilt-tests.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-version.h"

static gboolean
failed_to_link (const FlTest *test)
{
  return g_regex_match_simple (
      "^(Caused by: "
      ")?java\\.lang\\.(NoSuchMethod|NoSuchField|NoClassDefFound|IncompatibleClassChange|"
      "AbstractMethod|IllegalAccess|Instantiation|Verify)Error",
      test->trace, G_REGEX_MULTILINE, 0);
}

/* Compiles the build's test @files, and what they need from @source_folders, against @subject.
 * Those of @files that do not compile are left out. Sets *@output to the folder of classes, or to
 * NULL if a file that they need does not compile. @build itself is not changed. */
static gboolean
compile_against (FlBuild *build,
                 FlBuild *subject,
                 GPtrArray *files,
                 GStrv source_folders,
                 char **output,
                 GError **error)
{
  g_autoptr (GPtrArray) classes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) left_out = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) libraries = g_ptr_array_new_with_free_func (g_free);
  FlLayout layout = *build->layout;
  FlJavaProject java = *build->java;
  FlBuild copy = *build;
  gboolean succeeded;

  fl_strings_append (libraries, build->java->libraries);
  fl_strings_append (libraries, subject->java->libraries);
  layout.tests = source_folders;
  copy.layout = &layout;
  copy.java = &java;
  java.libraries = libraries;
  java.test_classes = classes;
  copy.left_out = left_out;
  java.test_release = NULL;

  succeeded = fl_jvm_compile_tests_for (&copy, subject, files, error);
  *output = succeeded && copy.failure == NULL ? g_strdup (classes->pdata[0]) : NULL;
  g_free (java.test_release);
  g_free (copy.failure);

  return succeeded;
}

/* Sets *@output as compile_against() does, by whichever means suits the build's tests. */
static gboolean
compile_for_other_source (FlBuild *build,
                          FlBuild *subject,
                          GPtrArray *files,
                          char **output,
                          GError **error)
{
  g_autoptr (GPtrArray) all_files = fl_jvm_list_test_files (build);

  if (fl_jvm_tests_need_own_build (build))
    return fl_jvm_rebuild_tests (build, subject, files, output, error);

  /* If a helper does not compile, all files are tried, so that only its users are left out. */
  return compile_against (build, subject, files, build->layout->tests, output, error)
         && (*output != NULL
             || compile_against (build, subject, all_files, (char *[]){ NULL }, output, error));
}

/* Runs each FlTest of @tests on the source of @subject. A compiled test has the constants and the
 * signatures of the source that it was compiled against, so it is compiled again. */
static FlSpectrum *
run_on_other_source (FlBuild *build, FlBuild *subject, GPtrArray *tests, GError **error)
{
  g_autoptr (GPtrArray) only = fl_junit_list_selectors (tests);
  g_autoptr (GHashTable) classes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autofree char *overlay = NULL;

  for (guint i = 0; i < tests->len; i++)
    {
      const FlTest *test = tests->pdata[i];

      if (g_hash_table_add (classes, fl_test_name_dup_owner (test->name)))
        g_ptr_array_extend_and_steal (files, fl_jvm_find_test_files (build, FL_STRV (test->name)));
    }

  fl_harness_log (
      build->harness,
      _ ("The tests of %s are compiled against %s. Any that is left out there runs as it "
         "was built."),
      build->name, subject->name);

  if (files->len > 0 && !compile_for_other_source (build, subject, files, &overlay, error))
    return NULL;

  return fl_junit_run (&(FlJUnitRun){ .tests = build,
                                      .subject = subject,
                                      .only = only,
                                      .skip = build->skip,
                                      .overlay = overlay },
                       error);
}

static void
relate (FlSpectrum *spectrum, GArray *indexes, FlSpectrum *on_fix)
{
  for (guint i = 0; i < indexes->len; i++)
    {
      guint index = g_array_index (indexes, guint, i);
      const FlTest *test = fl_spectrum_get_test (spectrum, index);
      const FlTest *same = fl_find_test (on_fix, test->name);
      FlRelation relation = FL_RELATION_UNKNOWN;

      if (same == NULL && g_str_has_suffix (test->name, FL_SET_UP_TEST))
        relation = FL_RELATION_RELATED;
      else if (same != NULL && same->outcome != FL_OUTCOME_SKIP
               && (!failed_to_link (same) || failed_to_link (test)))
        relation = fl_test_has_failed (same) ? FL_RELATION_UNRELATED : FL_RELATION_RELATED;

      fl_spectrum_edit_test (spectrum, index)->relation = relation;
    }
}

/* Relates the failures at @indexes anew, running each after the tests that ran before it. */
static gboolean
relate_in_order (FlSpectrum *spectrum,
                 GArray *indexes,
                 FlBuild *build,
                 FlBuild *fixed,
                 GError **error)
{
  g_autoptr (GPtrArray) tests = fl_list_tests_up_to (spectrum, indexes);
  g_autoptr (FlSpectrum) on_fix = NULL;

  if (tests->len == 0 || fixed->failure != NULL)
    return TRUE;

  on_fix = run_on_other_source (build, fixed, tests, error);
  if (on_fix != NULL)
    relate (spectrum, indexes, on_fix);

  return on_fix != NULL;
}

static gboolean
have_same_message (const FlTest *a, const FlTest *b)
{
  gsize length = strcspn (a->trace, "\n");

  return length == strcspn (b->trace, "\n") && strncmp (a->trace, b->trace, length) == 0;
}

/* A test that relies on earlier tests fails without them on any source, and then with another
 * message than in the measured run. Such a failure on the fix says nothing, so the test is run
 * there again after the earlier tests. */
static gboolean
relate_order_dependent_tests (FlSpectrum *spectrum,
                              FlSpectrum *on_fix,
                              FlBuild *build,
                              FlBuild *fixed,
                              GError **error)
{
  g_autoptr (GArray) indexes = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GPtrArray) tests = NULL;
  g_autoptr (FlSpectrum) alone = NULL;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (test->relation == FL_RELATION_UNRELATED && test->outcome != FL_OUTCOME_TIMEOUT
          && !have_same_message (test, fl_find_test (on_fix, test->name)))
        g_array_append_val (indexes, i);
    }
  if (indexes->len == 0)
    return TRUE;

  tests = fl_list_tests_at (spectrum, indexes);
  if (!fl_junit_retest (build, tests, FALSE, &alone, error))
    return FALSE;

  for (guint i = tests->len; i-- > 0;)
    {
      const char *name = ((const FlTest *) tests->pdata[i])->name;
      const FlTest *same = fl_find_test (alone, name);

      if (same == NULL || !have_same_message (same, fl_find_test (on_fix, name)))
        g_array_remove_index (indexes, i);
    }

  return relate_in_order (spectrum, indexes, build, fixed, error);
}

static gboolean
relate_failures (FlSpectrum *spectrum, FlBuild *build, FlBuild *fixed, GError **error)
{
  g_autoptr (GArray) failing = fl_list_failures (spectrum, G_MAXUINT);
  g_autoptr (GPtrArray) tests = NULL;
  g_autoptr (FlSpectrum) on_fix = NULL;

  if (failing->len == 0 || fixed->failure != NULL)
    return TRUE;

  tests = fl_list_tests_at (spectrum, failing);
  on_fix = run_on_other_source (build, fixed, tests, error);
  if (on_fix == NULL)
    return FALSE;

  relate (spectrum, failing, on_fix);

  return relate_order_dependent_tests (spectrum, on_fix, build, fixed, error);
}

/* Runs the related failures on vD4J's source. With @in_order, the tests before them run too. */
static gboolean
run_on_faulty (const FlVersionRun *version, gboolean in_order, GError **error)
{
  FlSpectrum *spectrum = version->measurement->spectrum;
  g_autoptr (FlBuild) faulty = fl_build_check_out (
      version->build->harness, fl_version_names[FL_VERSION_VD4J], version->faulty, error);
  g_autoptr (GArray) related = fl_list_failures (spectrum, 1U << FL_RELATION_RELATED);
  g_autoptr (GPtrArray) tests = in_order ? fl_list_tests_up_to (spectrum, related)
                                         : fl_list_tests_at (spectrum, related);
  g_autoptr (FlSpectrum) on_faulty = NULL;

  if (faulty == NULL || !fl_jvm_compile_source (faulty, error))
    return FALSE;
  if (faulty->failure != NULL)
    return TRUE;

  on_faulty = run_on_other_source (version->build, faulty, tests, error);
  if (on_faulty != NULL)
    fl_unrelate_mended_failures (spectrum, on_faulty);

  return on_faulty != NULL;
}

/* Runs the fix's triggering tests on the source of @build. Returns "fail" if one of them fails, so
 * that the bug is there; "pass" if all pass; else "do-not-compile". Returns NULL on error. */
static const char *
try_triggers (const char *const *triggers, FlBuild *build, FlBuild *fixed, GError **error)
{
  g_autoptr (GPtrArray) files = fl_jvm_find_test_files (fixed, triggers);
  g_autoptr (GPtrArray) names = fl_jvm_qualify_tests (fixed, triggers);
  g_autoptr (FlSpectrum) results = NULL;
  gboolean all_passed = TRUE;
  gboolean needs_own_build = fl_jvm_tests_need_own_build (fixed);
  g_autofree char *rebuilt = NULL;
  gboolean is_as_built;

  if (names->len == 0)
    return "do-not-compile";

  if (!(needs_own_build ? fl_jvm_rebuild_tests (fixed, build, files, &rebuilt, error)
                        : fl_jvm_compile_tests_for (fixed, build, files, error)))
    return NULL;

  results = fl_junit_run (&(FlJUnitRun){ fixed, build, names, .overlay = rebuilt }, error);
  if (results == NULL)
    return NULL;

  /* Tests that could not be compiled again show only as they run that they do not fit. */
  is_as_built = needs_own_build ? rebuilt == NULL : fixed->java->test_release == NULL;

  for (const char *const *name = triggers; *name != NULL; name++)
    {
      gboolean passed = FALSE;

      for (guint i = 0; i < fl_spectrum_get_n_tests (results); i++)
        {
          const FlTest *test = fl_spectrum_get_test (results, i);

          if (!fl_test_names_match (test->name, *name))
            continue;
          if (fl_test_has_failed (test) && !(is_as_built && failed_to_link (test)))
            return "fail";
          passed |= test->outcome == FL_OUTCOME_PASS;
        }
      all_passed &= passed;
    }

  return all_passed ? "pass" : "do-not-compile";
}

gboolean
fl_junit_compare_with_fix (const FlVersionRun *version, const char *const *triggers, GError **error)
{
  FlBuild *build = version->build;
  FlHarness *harness = build->harness;
  FlSpectrum *spectrum = version->measurement->spectrum;
  g_autoptr (GArray) order_dependent = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (FlBuild) fixed = NULL;
  const char *outcome;

  if (build->java == NULL
      && !(harness->framework->build (build, error)
           && fl_build_check (build, harness->name, error)))
    return FALSE;

  fixed = fl_build_check_out (harness, "fixed", version->fixed, error);
  if (fixed == NULL || !fl_jvm_compile_source (fixed, error)
      || !relate_failures (spectrum, build, fixed, error)
      || !fl_rerun_failures (spectrum, build, version->tree, order_dependent, error)
      || !relate_in_order (spectrum, order_dependent, build, fixed, error)
      || (fl_may_have_mended_failures (version)
          && !run_on_faulty (version, order_dependent->len > 0, error)))
    return FALSE;
  if (triggers == NULL)
    return TRUE;

  outcome = try_triggers (triggers, build, fixed, error);
  fl_measurement_set (version->measurement, FL_PROVENANCE_TRIGGERS, outcome);

  return outcome != NULL;
}
