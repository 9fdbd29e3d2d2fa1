#include "regression/fl-trial.h"

#define ENCODING "(ybbsa{sy})"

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
  fl_trial_mark (self, test->name, test->flaky ? FL_MARK_PASSED | FL_MARK_FAILED : marks);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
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
  g_ptr_array_sort (names, compare_names);

  return names;
}

GBytes *
fl_trial_encode (const FlTrial *self)
{
  g_auto (GVariantBuilder) tests = G_VARIANT_BUILDER_INIT ((const GVariantType *) "a{sy}");
  g_autoptr (GVariant) whole = NULL;
  GHashTableIter iter;
  gpointer name;
  gpointer marks;

  g_hash_table_iter_init (&iter, self->marks);
  while (g_hash_table_iter_next (&iter, &name, &marks))
    g_variant_builder_add (&tests, "{sy}", name, GPOINTER_TO_UINT (marks));
  whole = g_variant_ref_sink (g_variant_new (ENCODING, self->state, self->timed_out,
                                             self->is_partial, self->log != NULL ? self->log : "",
                                             &tests));

  return g_variant_get_data_as_bytes (whole);
}

FlTrial *
fl_trial_decode (GBytes *bytes)
{
  g_autoptr (GVariant) whole = g_variant_ref_sink (
      g_variant_new_from_bytes (G_VARIANT_TYPE (ENCODING), bytes, FALSE));
  g_autoptr (FlTrial) self = fl_trial_new ();
  g_autoptr (GVariantIter) tests = NULL;
  const char *name;
  guint8 state;
  guint8 marks;

  if (!g_variant_is_normal_form (whole))
    return NULL;

  g_variant_get (whole, ENCODING, &state, &self->timed_out, &self->is_partial, &self->log, &tests);
  self->state = state;
  while (g_variant_iter_next (tests, "{&sy}", &name, &marks))
    fl_trial_mark (self, name, marks);

  return state >= FL_TRIAL_RAN && state <= FL_TRIAL_UNTOLD ? g_steal_pointer (&self) : NULL;
}

/* A test is missing when its class or the whole run came to grief before its turn. */
static FlMarks
get_marks (const FlTrial *trial, const char *test)
{
  gpointer marks;

  return g_hash_table_lookup_extended (trial->marks, test, NULL, &marks) ? GPOINTER_TO_UINT (marks)
                                                                         : FL_MARK_FAILED;
}

FlYardstick *
fl_yardstick_new (const FlTrial *good, const FlTrial *bad, gboolean needs_all)
{
  FlYardstick *self = g_new0 (FlYardstick, 1);
  g_autoptr (GPtrArray) passing = fl_trial_list (good, FL_MARK_PASSED);

  self->regressed = g_ptr_array_new_with_free_func (g_free);
  self->guarded = g_ptr_array_new_with_free_func (g_free);
  if (good->state != FL_TRIAL_RAN || bad->state != FL_TRIAL_RAN)
    return self;

  for (guint i = 0; i < passing->len; i++)
    {
      const char *test = passing->pdata[i];
      FlMarks marks = get_marks (bad, test);

      /* It may not build, or only have another name, such as one that holds its arguments. */
      if (!g_hash_table_contains (bad->marks, test)
          && (bad->is_partial || (!bad->timed_out && !needs_all)))
        continue;

      if (marks == FL_MARK_FAILED)
        g_ptr_array_add (self->regressed, g_strdup (test));
      if (marks == FL_MARK_PASSED || (marks == FL_MARK_FAILED && needs_all))
        g_ptr_array_add (self->guarded, g_strdup (test));
    }

  return self;
}

void
fl_yardstick_free (FlYardstick *self)
{
  g_ptr_array_unref (self->regressed);
  g_ptr_array_unref (self->guarded);
  g_free (self);
}

static gboolean
any_has (GPtrArray *tests, const FlTrial *trial, FlMarks mark, FlMarks flaky_as)
{
  for (guint i = 0; i < tests->len; i++)
    {
      FlMarks marks = get_marks (trial, tests->pdata[i]);

      if ((marks == (FL_MARK_PASSED | FL_MARK_FAILED) ? flaky_as : marks) == mark)
        return TRUE;
    }

  return FALSE;
}

static gboolean
lacks_any (GPtrArray *tests, const FlTrial *trial)
{
  for (guint i = 0; i < tests->len; i++)
    if (!g_hash_table_contains (trial->marks, tests->pdata[i]))
      return TRUE;

  return FALSE;
}

static FlRuling
judge (const FlYardstick *self, const FlTrial *trial, FlMarks flaky_as)
{
  if (any_has (self->guarded, trial, FL_MARK_FAILED, flaky_as))
    return FL_RULING_FAIL;
  if (any_has (self->regressed, trial, FL_MARK_PASSED, flaky_as))
    return FL_RULING_PASS;

  return any_has (self->regressed, trial, FL_MARK_FAILED, flaky_as) ? FL_RULING_FAIL
                                                                    : FL_RULING_NEITHER;
}

FlRuling
fl_yardstick_judge (const FlYardstick *self, const FlTrial *trial)
{
  FlRuling at_best;

  if (trial->state != FL_TRIAL_RAN)
    return trial->state == FL_TRIAL_LATE ? FL_RULING_DOUBTFUL : FL_RULING_NEITHER;
  if (trial->is_partial && (lacks_any (self->regressed, trial) || lacks_any (self->guarded, trial)))
    return FL_RULING_NEITHER;

  at_best = judge (self, trial, FL_MARK_PASSED);

  return at_best == judge (self, trial, FL_MARK_FAILED) ? at_best : FL_RULING_DOUBTFUL;
}
