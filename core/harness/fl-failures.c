/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "harness/fl-failures.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "spectrum/fl-test-name.h"

typedef struct
{
  FlSpectrum *spectrum;
  FlBuild *measured;
  FlBuild *plain; /* the build that runs without probes */
} Reruns;

typedef GPtrArray *(*ListFunc) (FlSpectrum *spectrum, GArray *indexes);

static GArray *
new_indexes (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

static gboolean
has_index (GArray *indexes, guint index)
{
  for (guint i = 0; i < indexes->len; i++)
    if (g_array_index (indexes, guint, i) == index)
      return TRUE;

  return FALSE;
}

const FlTest *
fl_find_test (FlSpectrum *spectrum, const char *name)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (g_str_equal (fl_spectrum_get_test (spectrum, i)->name, name))
      return fl_spectrum_get_test (spectrum, i);

  return NULL;
}

FlOutcome
fl_find_outcome (FlSpectrum *results, const FlTest *test)
{
  const FlTest *same = fl_find_test (results, test->name);

  if (same != NULL)
    return same->outcome;

  return g_str_has_suffix (test->name, FL_SET_UP_TEST) && fl_spectrum_get_n_tests (results) > 0
             ? FL_OUTCOME_PASS
             : FL_OUTCOME_SKIP;
}

GArray *
fl_list_failures (FlSpectrum *spectrum, guint relations)
{
  GArray *indexes = new_indexes ();

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_test_has_failed (fl_spectrum_get_test (spectrum, i))
        && relations & 1U << fl_spectrum_get_test (spectrum, i)->relation)
      g_array_append_val (indexes, i);

  return indexes;
}

GPtrArray *
fl_list_tests_at (FlSpectrum *spectrum, GArray *indexes)
{
  GPtrArray *tests = g_ptr_array_new ();

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (has_index (indexes, i))
      g_ptr_array_add (tests, (gpointer) fl_spectrum_get_test (spectrum, i));

  return tests;
}

GPtrArray *
fl_list_tests_up_to (FlSpectrum *spectrum, GArray *indexes)
{
  GPtrArray *tests = g_ptr_array_new ();
  gboolean is_wanted = FALSE;

  for (guint i = fl_spectrum_get_n_tests (spectrum); i-- > 0;)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      /* After a test has run out of time, the rest get a new process. */
      is_wanted = has_index (indexes, i) || (is_wanted && test->outcome != FL_OUTCOME_TIMEOUT);
      if (is_wanted)
        g_ptr_array_insert (tests, 0, (gpointer) test);
    }

  return tests;
}

/* If the project fails the run, this returns a spectrum without tests and clears the build's
 * failure. */
static FlSpectrum *
rerun (FlBuild *build, GPtrArray *tests, gboolean with_probes, GError **error)
{
  const FlFramework *framework = build->harness->framework;
  FlSpectrum *results = NULL;

  if (!fl_build_reset_files (build, error)
      || !(framework->retest != NULL
               ? framework->retest (build, tests, with_probes, &results, error)
               : framework->test (build, &results, error)))
    return NULL;

  g_clear_pointer (&build->failure, g_free);

  return results != NULL ? results : fl_spectrum_new ();
}

static void
warn_of_test (const Reruns *self, const char *format, guint index)
{
  FlHarness *harness = self->measured->harness;
  g_autofree char *message = g_strdup_printf (format,
                                              fl_spectrum_get_test (self->spectrum, index)->name);

  fl_harness_log (harness, "%s", message);
  if (harness->name != NULL)
    fl_progress_warn (harness->progress, _ ("%s: %s"), harness->name, message);
}

/* Runs the tests at @indexes twice, together with whatever others @list adds. Those that pass both
 * times are appended to @passed, and those that fail both times to @failed (nullable). The rest are
 * marked as flaky. */
static gboolean
run_twice (const Reruns *self,
           GArray *indexes,
           ListFunc list,
           GArray *passed,
           GArray *failed,
           GError **error)
{
  g_autoptr (GPtrArray) tests = list (self->spectrum, indexes);
  g_autoptr (FlSpectrum) first = rerun (self->plain, tests, FALSE, error);
  g_autoptr (GArray) repeated = new_indexes ();
  g_autoptr (FlSpectrum) second = NULL;
  gboolean can_choose = self->plain->harness->framework->retest != NULL;

  if (first == NULL)
    return FALSE;

  /* A failure is not repeated if that would cost a time limit or a run of the whole suite. */
  for (guint i = 0; i < indexes->len; i++)
    {
      guint index = g_array_index (indexes, guint, i);
      FlOutcome outcome = fl_find_outcome (first, fl_spectrum_get_test (self->spectrum, index));

      if (outcome == FL_OUTCOME_PASS
          || (can_choose && outcome != FL_OUTCOME_TIMEOUT && outcome != FL_OUTCOME_SKIP))
        g_array_append_val (repeated, index);
      else if (failed != NULL)
        g_array_append_val (failed, index);
    }
  if (repeated->len == 0)
    return TRUE;

  g_ptr_array_unref (tests);
  tests = list (self->spectrum, repeated);
  second = rerun (self->plain, tests, FALSE, error);
  for (guint i = 0; second != NULL && i < repeated->len; i++)
    {
      guint index = g_array_index (repeated, guint, i);
      const FlTest *test = fl_spectrum_get_test (self->spectrum, index);
      guint n_passes = (fl_find_outcome (first, test) == FL_OUTCOME_PASS)
                       + (fl_find_outcome (second, test) == FL_OUTCOME_PASS);

      if (n_passes == 2)
        g_array_append_val (passed, index);
      else if (n_passes == 0 && failed != NULL)
        g_array_append_val (failed, index);
      else if (n_passes == 1)
        {
          fl_spectrum_edit_test (self->spectrum, index)->flaky = TRUE;
          warn_of_test (self, _ ("%s is flaky: it passed in one run and failed in another."),
                        index);
        }
    }

  return second != NULL;
}

/* The tests at @indexes pass without probes. One more run with probes tells why they failed. */
static gboolean
dismiss (const Reruns *self, GArray *indexes, GError **error)
{
  gboolean can_remove_probes = self->measured->harness->framework->retest != NULL;
  g_autoptr (GPtrArray) tests = g_ptr_array_new ();
  g_autoptr (FlSpectrum) probed = NULL;

  for (guint i = 0; can_remove_probes && i < indexes->len; i++)
    {
      const FlTest *test = fl_spectrum_get_test (self->spectrum, g_array_index (indexes, guint, i));

      if (test->outcome != FL_OUTCOME_TIMEOUT)
        g_ptr_array_add (tests, (gpointer) test);
    }

  probed = tests->len > 0 ? rerun (self->measured, tests, TRUE, error) : fl_spectrum_new ();
  for (guint i = 0; probed != NULL && i < indexes->len; i++)
    {
      guint index = g_array_index (indexes, guint, i);
      const FlTest *test = fl_spectrum_get_test (self->spectrum, index);
      const FlTest *same = fl_find_test (probed, test->name);
      gboolean by_probes = same != NULL ? fl_test_has_failed (same)
                                        : can_remove_probes && test->outcome == FL_OUTCOME_TIMEOUT;

      fl_spectrum_dismiss_failure (self->spectrum, index, by_probes);
      warn_of_test (self,
                    by_probes ? _ ("%s fails only with the probes, and counts as passing.")
                              : _ ("%s is flaky: it passed in one run and failed in another."),
                    index);
    }

  return probed != NULL;
}

static FlBuild *
build_without_probes (const FlBuild *measured, FlSnapshot *tree, GError **error)
{
  FlHarness *harness = measured->harness;
  g_autoptr (FlBuild) plain = fl_build_new (harness, "without-probes");

  plain->outcomes_only = TRUE;
  plain->is_lenient = measured->is_lenient;
  if (tree != NULL ? !fl_snapshot_write (tree, plain->folder, NULL, error)
                   : !fl_build_copy_origin (plain, error))
    return NULL;

  return harness->framework->build (plain, error) ? g_steal_pointer (&plain) : NULL;
}

gboolean
fl_rerun_failures (FlSpectrum *spectrum,
                   FlBuild *build,
                   FlSnapshot *tree,
                   GArray *order_dependent,
                   GError **error)
{
  Reruns self = { .spectrum = spectrum, .measured = build, .plain = build };
  g_autoptr (GArray) doubtful = fl_list_failures (spectrum, ~(1U << FL_RELATION_UNRELATED));
  g_autoptr (GArray) pass_alone = new_indexes ();
  g_autoptr (GArray) pass_in_order = new_indexes ();
  g_autoptr (FlBuild) plain = NULL;

  if (doubtful->len == 0)
    return TRUE;

  fl_harness_log (build->harness, _ ("%s: the tests that failed are run again"), build->name);
  if (build->harness->framework->instruments_source)
    {
      self.plain = plain = build_without_probes (build, tree, error);
      if (plain == NULL || plain->failure != NULL)
        return plain != NULL;
    }

  if (!run_twice (&self, doubtful, fl_list_tests_at, pass_alone, NULL, error))
    return FALSE;

  /* A framework that cannot choose its tests has run them in their order already. */
  if (pass_alone->len == 0 || build->harness->framework->retest == NULL)
    return dismiss (&self, pass_alone, error);

  return run_twice (&self, pass_alone, fl_list_tests_up_to, pass_in_order, order_dependent, error)
         && dismiss (&self, pass_in_order, error);
}

gboolean
fl_may_have_mended_failures (const FlVersionRun *version)
{
  g_autoptr (GArray) related = fl_list_failures (version->measurement->spectrum,
                                                 1U << FL_RELATION_RELATED);

  return version->is_vbuggy && related->len > 0;
}

void
fl_unrelate_mended_failures (FlSpectrum *spectrum, FlSpectrum *on_faulty)
{
  g_autoptr (GArray) related = fl_list_failures (spectrum, 1U << FL_RELATION_RELATED);

  for (guint i = 0; i < related->len; i++)
    {
      guint index = g_array_index (related, guint, i);

      if (fl_find_outcome (on_faulty, fl_spectrum_get_test (spectrum, index)) == FL_OUTCOME_PASS)
        fl_spectrum_edit_test (spectrum, index)->relation = FL_RELATION_UNRELATED;
    }
}
