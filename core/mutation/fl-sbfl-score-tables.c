/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mutation/fl-sbfl-score-tables.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "stats/fl-rank-tests.h"
#include "stats/fl-statistics.h"

/* Two suites, over the units that have a value under both. */
typedef struct
{
  guint n_pairs;
  double means[2];
  FlRankTest test;
} Contrast;

static FlTable *
start_table (const FlSbflScoreView *view, const FlColumn *columns)
{
  FlTable *table = fl_table_new (NULL);

  if (view->by != FL_SBFL_SCORE_BY_NOTHING)
    fl_table_add_columns (
        table, (const FlColumn[]){
                   { fl_sbfl_score_grouping_names[view->by],
                     view->by == FL_SBFL_SCORE_BY_DEPTH ? FL_COLUMN_INTEGER : FL_COLUMN_TEXT },
                   { NULL } });
  fl_table_add_columns (table, columns);

  return table;
}

static void
start_row (FlTable *table, const FlSbflScoreView *view, const FlSbflScoreGroup *group)
{
  if (view->by == FL_SBFL_SCORE_BY_DEPTH)
    fl_table_add_integer (table, group->order);
  else if (view->by != FL_SBFL_SCORE_BY_NOTHING)
    fl_table_add_text (table, group->name);
}

static void
add_score_row (FlTable *table,
               const FlSbflScoreSamples *samples,
               const FlSbflScoreGroup *group,
               guint suite)
{
  const FlSbflScoreTally *total = &group->totals[suite];
  g_autoptr (GArray) scores = fl_sbfl_score_samples_list (samples, group, suite, FL_MEASURE_SCORE);

  start_row (table, &samples->view, group);
  fl_table_add_text (table, samples->suites->pdata[suite]);
  fl_table_add_integer (table, total->n_mutants);
  fl_table_add_integer (table, total->n_killed);
  for (FlMeasure measure = 0; measure < FL_N_MEASURES; measure++)
    fl_table_add_real (table, fl_sbfl_score_samples_get_mean (samples, group, suite, measure));
  fl_table_add_real (table, fl_box_summarize ((double *) scores->data, scores->len).median);
  fl_table_add_integer (table, total->n_mutants - total->n_killed);
  fl_table_add_integer (table, total->n_unreached);
}

FlTable *
fl_tabulate_scores (GPtrArray *mutation_runs, const FlSbflScoreView *view)
{
  static const FlColumn columns[] = {
    { "suite", FL_COLUMN_TEXT },
    { "mutants", FL_COLUMN_INTEGER },
    { "killed", FL_COLUMN_INTEGER },
    { "sbfl_score", FL_COLUMN_SCORE },
    { "sbfl_score_killed", FL_COLUMN_SCORE },
    { "statement_coverage", FL_COLUMN_SCORE },
    { "branch_coverage", FL_COLUMN_SCORE },
    { "median", FL_COLUMN_SCORE },
    { "survived", FL_COLUMN_INTEGER },
    { "not_reached", FL_COLUMN_INTEGER },
    { NULL },
  };
  g_autoptr (FlSbflScoreSamples) samples = fl_sbfl_score_samples_new (mutation_runs, view);
  g_autofree char *rules = fl_sbfl_score_view_describe (view);
  g_autofree char *difference = view->by == FL_SBFL_SCORE_BY_NOTHING
                                    ? fl_mutation_runs_describe_difference (mutation_runs, view)
                                    : NULL;
  FlTable *table = start_table (view, columns);

  for (guint i = 0; i < samples->groups->len; i++)
    for (guint suite = 0; suite < samples->suites->len; suite++)
      {
        const FlSbflScoreGroup *group = samples->groups->pdata[i];

        if (group->totals[suite].n_mutants > 0 || group->totals[suite].coverage.n_lines > 0
            || view->by == FL_SBFL_SCORE_BY_NOTHING)
          add_score_row (table, samples, group, suite);
      }
  fl_table_take_note (table, g_strjoin (" ", rules, difference, NULL));

  return table;
}

static Contrast
contrast (const FlSbflScoreSamples *samples,
          const FlSbflScoreGroup *group,
          guint one,
          guint other,
          FlMeasure measure)
{
  g_autoptr (GArray) ones = fl_sbfl_score_samples_list (samples, group, one, measure);
  g_autoptr (GArray) others = fl_sbfl_score_samples_list (samples, group, other, measure);
  double *first = (double *) ones->data, *second = (double *) others->data;
  guint count = 0;

  for (guint i = 0; i < ones->len; i++)
    if (!isnan (first[i]) && !isnan (second[i]))
      {
        first[count] = first[i];
        second[count++] = second[i];
      }

  return (
      Contrast){ count,
                 { fl_box_summarize (first, count).mean, fl_box_summarize (second, count).mean },
                 fl_test_signed_ranks (first, second, count) };
}

static double
get_effect (const Contrast *self, guint n)
{
  return self->test.n > 0 ? self->test.z / sqrt (n) : 0;
}

static void
add_test_rows (FlTable *table,
               const FlSbflScoreSamples *samples,
               const FlSbflScoreGroup *group,
               guint one,
               guint other)
{
  static const FlMeasure measures[] = { FL_MEASURE_SCORE, FL_MEASURE_STATEMENTS,
                                        FL_MEASURE_BRANCHES };

  for (gsize i = 0; i < G_N_ELEMENTS (measures); i++)
    {
      Contrast found = contrast (samples, group, one, other, measures[i]);

      if (found.n_pairs == 0)
        continue;

      start_row (table, &samples->view, group);
      fl_table_add_text (table, fl_measure_names[measures[i]]);
      fl_table_add_text (table, samples->suites->pdata[one]);
      fl_table_add_text (table, samples->suites->pdata[other]);
      fl_table_add_integer (table, found.n_pairs);
      fl_table_add_integer (table, found.test.n);
      fl_table_add_real (table, found.means[0]);
      fl_table_add_real (table, found.means[1]);
      fl_table_add_real (table, found.test.statistic);
      fl_table_add_real (table, found.test.n > 0 ? found.test.z : 0);
      fl_table_add_real (table, found.test.p);
      fl_table_add_real (table, found.test.p_greater);
      fl_table_add_real (table, found.test.p_less);
      fl_table_add_real (table, get_effect (&found, found.test.n));
      fl_table_add_real (table, get_effect (&found, found.n_pairs));
    }
}

FlTable *
fl_tabulate_suite_tests (GPtrArray *mutation_runs, const FlSbflScoreView *view)
{
  static const FlColumn columns[] = {
    { "measure", FL_COLUMN_TEXT },
    { "suite_a", FL_COLUMN_TEXT },
    { "suite_b", FL_COLUMN_TEXT },
    { "pairs", FL_COLUMN_INTEGER },
    { "n", FL_COLUMN_INTEGER },
    { "mean_a", FL_COLUMN_SCORE },
    { "mean_b", FL_COLUMN_SCORE },
    { "statistic", FL_COLUMN_RANK },
    { "z", FL_COLUMN_MEAN },
    { "p", FL_COLUMN_PROBABILITY },
    { "p_greater", FL_COLUMN_PROBABILITY },
    { "p_less", FL_COLUMN_PROBABILITY },
    { "r", FL_COLUMN_MEAN },
    { "r_pairs", FL_COLUMN_MEAN },
    { NULL },
  };
  g_autoptr (FlSbflScoreSamples) samples = fl_sbfl_score_samples_new (mutation_runs, view);
  g_autofree char *rules = fl_sbfl_score_view_describe (view);
  FlTable *table = start_table (view, columns);

  for (guint i = 0; i < samples->groups->len; i++)
    for (guint one = 0; one < samples->suites->len; one++)
      for (guint other = one + 1; other < samples->suites->len; other++)
        add_test_rows (table, samples, samples->groups->pdata[i], one, other);

  fl_table_take_note (
      table, g_strjoin (" ", rules,
                        _ ("Wilcoxon’s signed-rank test is of A against B, over the n pairs that "
                           "differ. The effect size r is Z/√n, and the last column has all pairs "
                           "for n. No p-value is corrected for the others."),
                        NULL));

  return table;
}

char *
fl_mutation_runs_describe_difference (GPtrArray *mutation_runs, const FlSbflScoreView *view)
{
  g_autoptr (FlSbflScoreSamples) samples = fl_sbfl_score_samples_new (
      mutation_runs, &(FlSbflScoreView){ FL_SBFL_SCORE_BY_NOTHING, view->unit, view->killed_only });
  Contrast found = samples->suites->len > 1
                       ? contrast (samples, samples->groups->pdata[0], 0, 1, FL_MEASURE_SCORE)
                       : (Contrast){ 0 };
  g_autofree char *p = NULL;
  g_autofree char *effect = NULL;

  if (found.n_pairs == 0)
    return NULL;

  p = fl_number_format_probability (found.test.p);
  effect = fl_number_format_fixed (get_effect (&found, found.test.n), 2);

  /* Translators: two suites of tests, two counts, and two numbers. */
  return g_strdup_printf (_ ("“%s” against “%s”: pairs that differ, %u of %u; p = %s in Wilcoxon’s "
                             "two-sided test; r = %s."),
                          (char *) samples->suites->pdata[0], (char *) samples->suites->pdata[1],
                          found.test.n, found.n_pairs, p, effect);
}

static const FlColumn mutant_columns[] = {
  { "suite", FL_COLUMN_TEXT },
  { "mutant", FL_COLUMN_INTEGER },
  { "operator", FL_COLUMN_TEXT },
  { "file", FL_COLUMN_TEXT },
  { "line", FL_COLUMN_INTEGER },
  { "column", FL_COLUMN_INTEGER },
  { "depth", FL_COLUMN_INTEGER },
  { "outcome", FL_COLUMN_TEXT },
  { "rscore", FL_COLUMN_SCORE },
  { "rank", FL_COLUMN_INTEGER },
  { "lines", FL_COLUMN_INTEGER },
  { "score", FL_COLUMN_SCORE },
  { "ef", FL_COLUMN_INTEGER },
  { "ep", FL_COLUMN_INTEGER },
  { "nf", FL_COLUMN_INTEGER },
  { "np", FL_COLUMN_INTEGER },
  { "timed_out", FL_COLUMN_INTEGER },
  { "subject", FL_COLUMN_TEXT },
  { "before", FL_COLUMN_TEXT },
  { "after", FL_COLUMN_TEXT },
  { NULL },
};

static void
add_mutant_row (FlTable *table,
                const FlMutationRun *mutation_run,
                const FlMutant *mutant,
                guint suite,
                FlFormula *ochiai)
{
  const FlMutantResult *result = &mutant->results[suite];
  gboolean is_kill = fl_mutant_result_is_kill (result);

  fl_table_add_text (table, fl_mutation_run_get_suite (mutation_run, suite)->name);
  fl_table_add_integer (table, mutant->number);
  fl_table_add_text (table, fl_operator_names[mutant->kind]);
  fl_table_add_text (table, fl_mutation_run_get_file (mutation_run, mutant->file)->path);
  fl_table_add_integer (table, mutant->line);
  fl_table_add_integer (table, mutant->column);
  fl_table_add_integer (table, mutant->depth);
  fl_table_add_text (table, is_kill ? "killed" : "survived");
  fl_table_add_real (table, fl_mutant_result_get_rscore (result));
  fl_table_add_nonzero (table, is_kill ? result->rank : 0);
  fl_table_add_integer (table, result->n_lines);
  fl_table_add_real (table, fl_formula_evaluate (ochiai, &result->counts, FL_CONVENTION_STANDARD));
  fl_table_add_integer (table, result->counts.ef);
  fl_table_add_integer (table, result->counts.ep);
  fl_table_add_integer (table, result->counts.nf);
  fl_table_add_integer (table, result->counts.np);
  fl_table_add_integer (table, result->n_timed_out);
  fl_table_add_text (table, mutation_run->name);
  fl_table_add_text (table, mutant->before);
  fl_table_add_text (table, mutant->after);
}

FlTable *
fl_tabulate_mutants (GPtrArray *mutation_runs, const FlSbflScoreView *view)
{
  g_autoptr (FlFormula) ochiai = fl_formula_new ("ochiai", NULL);
  FlTable *table = fl_table_new (mutant_columns);

  for (guint i = 0; i < mutation_runs->len; i++)
    {
      const FlMutationRun *mutation_run = mutation_runs->pdata[i];

      for (guint j = 0; j < mutation_run->mutants->len; j++)
        for (guint suite = 0;
             suite < mutation_run->suites->len
             && fl_sbfl_score_view_admits (view, mutation_run, mutation_run->mutants->pdata[j]);
             suite++)
          add_mutant_row (table, mutation_run, mutation_run->mutants->pdata[j], suite, ochiai);
    }
  fl_table_take_note (
      table, fl_sbfl_score_view_describe (&(FlSbflScoreView){ .killed_only = view->killed_only }));

  return table;
}

FlTable *
fl_tabulate_line_mutants (const FlMutationRun *mutation_run, guint file, guint line, guint suite)
{
  static const char *const shown[] = { "line", "after", "outcome",  "rscore", "rank",
                                       "ef",   "ep",    "operator", "mutant" };
  g_autoptr (FlFormula) ochiai = fl_formula_new ("ochiai", NULL);
  g_autoptr (FlTable) whole = fl_table_new (mutant_columns);
  FlTable *table = fl_table_new (NULL);

  for (guint i = 0; i < mutation_run->mutants->len; i++)
    {
      const FlMutant *mutant = mutation_run->mutants->pdata[i];

      if (mutant->file == file && mutant->line == line)
        add_mutant_row (whole, mutation_run, mutant, suite, ochiai);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (shown); i++)
    for (const FlColumn *column = mutant_columns; column->name != NULL; column++)
      if (g_str_equal (column->name, shown[i]))
        fl_table_add_columns (table, (const FlColumn[]){ *column, { NULL } });
  for (guint row = 0; row < fl_table_get_n_rows (whole); row++)
    for (gsize i = 0; i < G_N_ELEMENTS (shown); i++)
      fl_table_copy_cell (table, whole, row, shown[i]);
  if (fl_table_get_n_rows (table) == 0)
    fl_table_take_lead (table, g_strdup (_ ("This line has no mutant.")));

  return table;
}

char *
fl_mutation_run_describe (FlMutationRun *self, guint suite)
{
  g_autoptr (GPtrArray) alone = fl_mutation_runs_new ();
  g_autoptr (FlSbflScoreSamples) samples = NULL;
  g_autofree char *score = NULL;
  g_autofree char *kills = NULL;
  g_autofree char *misses = NULL;
  const FlSbflScoreTally *total;

  g_ptr_array_add (alone, fl_mutation_run_ref (self));
  samples = fl_sbfl_score_samples_new (alone, &(FlSbflScoreView){ 0 });
  total = &((FlSbflScoreGroup *) samples->groups->pdata[0])
               ->totals[MIN (suite, samples->suites->len - 1)];
  if (total->n_mutants == 0)
    return g_strdup (_ ("There is no mutant to count."));

  score = fl_number_format_fixed (total->sum / total->n_mutants, 3);

  kills = g_strdup_printf (ngettext ("This suite’s SBFL score is %s. It kills %u of %u mutant.",
                                     "This suite’s SBFL score is %s. It kills %u of %u mutants.",
                                     total->n_mutants),
                           score, total->n_killed, total->n_mutants);
  misses = g_strdup_printf (
      ngettext ("No test reaches %u of them.", "No test reaches %u of them.", total->n_unreached),
      total->n_unreached);

  return g_strjoin (" ", kills, total->n_unreached > 0 ? misses : NULL, NULL);
}
