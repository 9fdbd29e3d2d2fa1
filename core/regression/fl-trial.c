/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "regression/fl-trial.h"

#include "base/fl-text.h"

FlTrial *
fl_trial_new (void)
{
  FlTrial *self = g_new0 (FlTrial, 1);

  self->state = FL_TRIAL_RAN;
  self->marks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return self;
}

void
fl_trial_free (FlTrial *self)
{
  g_hash_table_unref (self->marks);
  g_free (self->log);
  g_free (self);
}

void
fl_trial_mark (FlTrial *self, const char *test, FlMarks marks)
{
  char *name = g_utf8_make_valid (test, -1);

  marks |= GPOINTER_TO_UINT (g_hash_table_lookup (self->marks, name));
  g_hash_table_insert (self->marks, name, GUINT_TO_POINTER (marks));
}

void
fl_trial_add_test (FlTrial *self, const FlTest *test)
{
  FlMarks marks = test->outcome == FL_OUTCOME_SKIP ? 0
                  : fl_test_has_failed (test)      ? FL_MARK_FAILED
                                                   : FL_MARK_PASSED;

  self->timed_out |= test->outcome == FL_OUTCOME_TIMEOUT;
  fl_trial_mark (self, test->name, test->flaky ? FL_MARK_FLAKY : marks);
}

GPtrArray *
fl_trial_list (const FlTrial *self, FlMarks marks)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  GHashTableIter iter;
  gpointer name;
  gpointer own;

  g_hash_table_iter_init (&iter, self->marks);
  while (g_hash_table_iter_next (&iter, &name, &own))
    if (GPOINTER_TO_UINT (own) == marks)
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, fl_strings_compare);

  return names;
}

guint
fl_trial_count (const FlTrial *self, FlMarks marks)
{
  g_autoptr (GPtrArray) names = fl_trial_list (self, marks);

  return names->len;
}

/* A test that is missing has not failed, unless the run was ended before its turn. */
static FlMarks
get_marks (const FlTrial *trial, const char *test)
{
  gpointer marks;

  if (g_hash_table_lookup_extended (trial->marks, test, NULL, &marks))
    return GPOINTER_TO_UINT (marks);

  return trial->timed_out && g_hash_table_size (trial->marks) == 0 ? FL_MARK_FAILED : 0;
}

static void
add_known (gpointer test, gpointer marks, gpointer known)
{
  g_hash_table_add (known, g_strdup (test));
}

FlOracle *
fl_oracle_new (const FlTrial *good, const FlTrial *bad, gboolean needs_all)
{
  FlOracle *self = g_new0 (FlOracle, 1);
  g_autoptr (GPtrArray) passing = fl_trial_list (good, FL_MARK_PASSED);

  self->regressed = g_ptr_array_new_with_free_func (g_free);
  self->guarded = g_ptr_array_new_with_free_func (g_free);
  self->known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->needs_all = needs_all;
  if (good->state != FL_TRIAL_RAN || bad->state != FL_TRIAL_RAN)
    return self;

  g_hash_table_foreach (good->marks, add_known, self->known);
  g_hash_table_foreach (bad->marks, add_known, self->known);
  for (guint i = 0; i < passing->len; i++)
    {
      FlMarks marks = get_marks (bad, passing->pdata[i]);

      if (marks == FL_MARK_FAILED || marks == FL_MARK_PASSED)
        g_ptr_array_add (marks == FL_MARK_FAILED ? self->regressed : self->guarded,
                         g_strdup (passing->pdata[i]));
    }

  return self;
}

void
fl_oracle_free (FlOracle *self)
{
  g_ptr_array_unref (self->regressed);
  g_ptr_array_unref (self->guarded);
  g_hash_table_unref (self->known);
  g_free (self);
}

static guint
count_marked (GPtrArray *tests, const FlTrial *trial, FlMarks mark, FlMarks flaky_as)
{
  guint count = 0;

  for (guint i = 0; i < tests->len; i++)
    {
      FlMarks marks = get_marks (trial, tests->pdata[i]);

      count += (marks == FL_MARK_FLAKY ? flaky_as : marks) == mark;
    }

  return count;
}

/* Runners report a file that does not load as a failure under a name of its own. */
static gboolean
has_lost_tests (const FlOracle *self, const FlTrial *trial)
{
  g_autoptr (GPtrArray) failed = fl_trial_list (trial, FL_MARK_FAILED);
  gboolean has_cause = trial->is_partial;

  for (guint i = 0; i < failed->len; i++)
    has_cause |= !g_hash_table_contains (self->known, failed->pdata[i]);

  return has_cause
         && count_marked (self->regressed, trial, 0, FL_MARK_FAILED)
                    + count_marked (self->guarded, trial, 0, FL_MARK_FAILED)
                > 0;
}

static FlSubsetVerdict
judge (const FlOracle *self, const FlTrial *trial, FlMarks flaky_as)
{
  guint n_passed = count_marked (self->regressed, trial, FL_MARK_PASSED, flaky_as);
  guint n_failed = count_marked (self->regressed, trial, FL_MARK_FAILED, flaky_as);

  if (count_marked (self->guarded, trial, FL_MARK_FAILED, flaky_as) > 0
      || (n_failed > 0 && (self->needs_all || n_passed == 0)))
    return FL_SUBSET_FAIL;

  return n_passed >= (self->needs_all ? self->regressed->len : 1) ? FL_SUBSET_PASS
                                                                  : FL_SUBSET_NEITHER;
}

FlSubsetVerdict
fl_oracle_judge (const FlOracle *self, const FlTrial *trial)
{
  FlSubsetVerdict at_best;

  if (trial->state == FL_TRIAL_BUILD_TIMED_OUT || trial->state == FL_TRIAL_BAD_RESULTS)
    return FL_SUBSET_DOUBTFUL;
  if (trial->state != FL_TRIAL_RAN || has_lost_tests (self, trial))
    return FL_SUBSET_NEITHER;

  at_best = judge (self, trial, FL_MARK_PASSED);

  return at_best == judge (self, trial, FL_MARK_FAILED) ? at_best : FL_SUBSET_DOUBTFUL;
}
