/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-significance.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "stats/fl-rank-tests.h"
#include "stats/fl-statistics.h"

/* One side of a test. */
typedef struct
{
  GPtrArray *bugs;
  FlGroup group;
  FlVersion version;
  guint technique;
} Side;

typedef enum
{
  BY_VERSION,
  BY_FORMULA,
  BY_GROUP,
} Contrast;

typedef struct
{
  Side sides[2];
  guint counts[2];
  double means[2];
  FlRankTest test; /* its p is NAN if there are too few bugs */
  char *listed;
} Result;

typedef struct
{
  const FlComparison *comparison;
  Contrast contrast;
  FlMetric metric;
  FlTable *table;
  GArray *family;
} Tester;

/* Appends each bug as "Cli-7 (30.5, 32)". Either array of values may be NULL. */
static void
list_bugs (GString *text, GPtrArray *bugs, const double *first, const double *second)
{
  for (guint i = 0; i < bugs->len; i++)
    {
      g_autofree char *one = first != NULL ? fl_number_format_short (first[i], 4) : g_strdup ("–");
      g_autofree char *other = second != NULL ? fl_number_format_short (second[i], 4)
                                              : g_strdup ("–");

      g_string_append_printf (text, "%s%s (%s, %s)", text->len > 0 ? "; " : "",
                              ((FlComparedBug *) bugs->pdata[i])->bug->name, one, other);
    }
}

static void
run_test (Tester *self, Side first, Side second)
{
  g_autofree double *a = fl_comparison_dup_values (self->comparison, first.bugs, first.version,
                                                   first.technique, self->metric);
  g_autofree double *b = fl_comparison_dup_values (self->comparison, second.bugs, second.version,
                                                   second.technique, self->metric);
  Result result = { { first, second },
                    { first.bugs->len, second.bugs->len },
                    { fl_values_get_mean (a, first.bugs->len),
                      fl_values_get_mean (b, second.bugs->len) },
                    { .statistic = NAN, .p = NAN, .effect = NAN } };
  GString *listed = g_string_new (NULL);

  if (MIN (first.bugs->len, second.bugs->len) >= FL_FEWEST_BUGS_FOR_STATISTICS)
    result.test = self->contrast == BY_GROUP
                      ? fl_test_rank_sums (b, second.bugs->len, a, first.bugs->len)
                      : fl_test_signed_ranks (b, a, first.bugs->len);
  else if (first.bugs->len < FL_FEWEST_BUGS_FOR_STATISTICS)
    list_bugs (listed, first.bugs, a, self->contrast != BY_GROUP ? b : NULL);

  if (self->contrast == BY_GROUP && second.bugs->len < FL_FEWEST_BUGS_FOR_STATISTICS)
    list_bugs (listed, second.bugs, NULL, b);

  result.listed = g_string_free (listed, listed->len == 0);
  g_array_append_val (self->family, result);
}

static const char *
name_side (Tester *self, const Side *side, Contrast by)
{
  if (by == BY_FORMULA)
    return fl_comparison_get_technique_name (self->comparison, side->technique);

  return by == BY_GROUP ? fl_group_names[side->group] : fl_version_names[side->version];
}

static void
add_result (Tester *self, Result *result, double adjusted)
{
  static const Contrast keys[] = { BY_GROUP, BY_FORMULA, BY_VERSION };
  FlTable *table = self->table;

  for (gsize k = 0; k < G_N_ELEMENTS (keys); k++)
    if (keys[k] != self->contrast)
      fl_table_add_text (table, name_side (self, &result->sides[0], keys[k]));

  for (guint i = 0; i < 2; i++)
    fl_table_add_text (table, name_side (self, &result->sides[i], self->contrast));
  for (guint i = 0; i < 2; i++)
    fl_table_add_integer (table, result->counts[i]);
  for (guint i = 0; i < 2; i++)
    fl_table_add_real (table, result->means[i]);

  fl_table_add_real (table, result->test.statistic);
  fl_table_add_real (table, result->test.p);
  fl_table_add_real (table, adjusted);
  fl_table_add_real (table, result->test.effect);
  fl_table_add_text (table, isnan (result->test.p) ? NULL
                            : result->test.exact   ? "exact"
                                                   : "normal");
  fl_table_add_text (table, fl_tie_rule_names[self->comparison->options.criteria.ties]);
  fl_table_take_text (table, g_steal_pointer (&result->listed));
  if (isnan (result->test.p))
    fl_table_add_missing (table);
  else
    fl_table_add_integer (table, result->test.n);
}

static void
close_family (Tester *self)
{
  g_autofree double *adjusted = g_new0 (double, self->family->len + 1);

  for (guint i = 0; i < self->family->len; i++)
    adjusted[i] = g_array_index (self->family, Result, i).test.p;
  fl_adjust_holm (adjusted, self->family->len);

  for (guint i = 0; i < self->family->len; i++)
    add_result (self, &g_array_index (self->family, Result, i), adjusted[i]);
  g_array_set_size (self->family, 0);
}

static Tester
start (const FlComparison *comparison, guint groups, Contrast contrast, FlMetric metric)
{
  static const FlColumn keys[][3] = {
    [BY_VERSION] = { { "group", FL_COLUMN_TEXT }, { "formula", FL_COLUMN_TEXT } },
    [BY_FORMULA] = { { "group", FL_COLUMN_TEXT }, { "version", FL_COLUMN_TEXT } },
    [BY_GROUP] = { { "formula", FL_COLUMN_TEXT }, { "version", FL_COLUMN_TEXT } },
  };
  static const char *const metrics[] = { N_ ("Of first ranks."), N_ ("Of mean ranks."),
                                         N_ ("Of EXAM.") };
  FlColumnType mean = metric == FL_METRIC_EXAM ? FL_COLUMN_SCORE : FL_COLUMN_MEAN;
  g_autofree char *rules = fl_comparison_describe (comparison, groups);
  Tester self = { comparison, contrast, metric, fl_table_new (keys[contrast]),
                  g_array_new (FALSE, FALSE, sizeof (Result)) };

  fl_table_add_columns (self.table, (const FlColumn[]){ { "a", FL_COLUMN_TEXT },
                                                        { "b", FL_COLUMN_TEXT },
                                                        { "bugs_a", FL_COLUMN_INTEGER },
                                                        { "bugs_b", FL_COLUMN_INTEGER },
                                                        { "mean_a", mean },
                                                        { "mean_b", mean },
                                                        { "statistic", FL_COLUMN_RANK },
                                                        { "p", FL_COLUMN_PROBABILITY },
                                                        { "p_holm", FL_COLUMN_PROBABILITY },
                                                        { "effect", FL_COLUMN_MEAN },
                                                        { "method", FL_COLUMN_TEXT },
                                                        { "ties", FL_COLUMN_TEXT },
                                                        { "listed", FL_COLUMN_TEXT },
                                                        { "n", FL_COLUMN_INTEGER },
                                                        { NULL } });
  fl_table_take_note (
      self.table,
      g_strjoin (
          " ",
          contrast == BY_GROUP
              ? _ ("Two-sided Mann–Whitney tests, without bugs that are in both groups.")
              : _ ("Two-sided Wilcoxon signed-rank tests, of the n bugs that differ."),
          _ (metrics[metric]),
          _ ("A positive effect means that b ranks worse. Fewer than ten bugs are listed instead."),
          rules, NULL));

  return self;
}

static FlTable *
finish (Tester *self)
{
  close_family (self);
  g_array_unref (self->family);

  return self->table;
}

FlTable *
fl_tabulate_version_tests (const FlComparison *self, guint groups, FlMetric metric)
{
  Tester tester = start (self, groups, BY_VERSION, metric);

  for (FlGroup group = 0; group < FL_N_GROUPS; group++, close_family (&tester))
    for (guint technique = 0;
         groups & 1U << group && technique < self->options.criteria.techniques->len; technique++)
      {
        g_autoptr (GPtrArray) bugs = fl_comparison_list_compared (self, group, technique);

        for (guint i = 0; i < self->n_versions; i++)
          for (guint j = i + 1; j < self->n_versions; j++)
            run_test (&tester, (Side){ bugs, group, self->versions[i], technique },
                      (Side){ bugs, group, self->versions[j], technique });
      }

  return finish (&tester);
}

static void
test_formulas (Tester *tester, FlGroup group, FlVersion version, guint first, guint second)
{
  g_autoptr (GPtrArray) bugs = fl_comparison_list_compared (tester->comparison, group, first);
  FlVersion blamed;

  for (guint i = bugs->len; i-- > 0;)
    if (fl_comparison_get_obstacle (tester->comparison, bugs->pdata[i], second, &blamed) != NULL)
      g_ptr_array_remove_index (bugs, i);

  run_test (tester, (Side){ bugs, group, version, first }, (Side){ bugs, group, version, second });
}

FlTable *
fl_tabulate_formula_tests (const FlComparison *self, guint groups, FlMetric metric)
{
  Tester tester = start (self, groups, BY_FORMULA, metric);

  for (FlGroup group = 0; group < FL_N_GROUPS; group++)
    for (guint v = 0; groups & 1U << group && v < self->n_versions; v++, close_family (&tester))
      for (guint i = 0; i < self->options.criteria.techniques->len; i++)
        for (guint j = i + 1; j < self->options.criteria.techniques->len; j++)
          test_formulas (&tester, group, self->versions[v], i, j);

  return finish (&tester);
}

/* Whether one group contains another by definition, whichever bugs happen to be in them. */
static gboolean
contains (FlGroup larger, FlGroup smaller)
{
  return larger == FL_GROUP_ALL || (larger == FL_GROUP_PATTERN_3 && smaller == FL_GROUP_ONLY_3)
         || (larger == FL_GROUP_PATTERN_4 && smaller == FL_GROUP_ONLY_4);
}

static GPtrArray *
list_exclusive (const FlComparison *self, FlGroup group, FlGroup other, guint technique)
{
  GPtrArray *bugs = fl_comparison_list_compared (self, group, technique);

  for (guint i = bugs->len; !contains (other, group) && i-- > 0;)
    if (((FlComparedBug *) bugs->pdata[i])->groups & 1U << other)
      g_ptr_array_remove_index (bugs, i);

  return bugs;
}

FlTable *
fl_tabulate_group_tests (const FlComparison *self, FlGroup first, FlGroup second, FlMetric metric)
{
  Tester tester = start (self, 1U << first | 1U << second, BY_GROUP, metric);

  for (guint technique = 0; technique < self->options.criteria.techniques->len; technique++)
    {
      g_autoptr (GPtrArray) one = list_exclusive (self, first, second, technique);
      g_autoptr (GPtrArray) other = list_exclusive (self, second, first, technique);

      for (guint v = 0; v < self->n_versions; v++)
        run_test (&tester, (Side){ one, first, self->versions[v], technique },
                  (Side){ other, second, self->versions[v], technique });
    }

  return finish (&tester);
}

static void
add_intervals (FlTable *table,
               const FlComparison *self,
               const Side *side,
               const FlBootstrap *bootstrap)
{
  guint count = side->bugs->len;
  g_autofree double *first = fl_comparison_dup_values (self, side->bugs, side->version,
                                                       side->technique, FL_METRIC_FIRST);
  g_autofree double *mean = fl_comparison_dup_values (self, side->bugs, side->version,
                                                      side->technique, FL_METRIC_MEAN);
  GString *listed = g_string_new (NULL);

  for (FlMetric metric = FL_METRIC_FIRST; metric <= FL_METRIC_MEAN; metric++)
    {
      const double *values = metric == FL_METRIC_FIRST ? first : mean;
      g_autofree double *baseline = fl_comparison_dup_values (self, side->bugs, self->versions[0],
                                                              side->technique, metric);
      double estimates[] = { fl_values_get_mean (values, count),
                             fl_values_get_mean (values, count)
                                 / fl_values_get_mean (baseline, count) };
      FlInterval intervals[] = { { NAN, NAN }, { NAN, NAN } };

      if (count >= FL_FEWEST_BUGS_FOR_STATISTICS)
        fl_bootstrap_means (bootstrap, values, baseline, count, &intervals[0], &intervals[1]);

      for (guint i = 0; i < 2; i++)
        {
          fl_table_add_real (table, estimates[i]);
          fl_table_add_real (table, intervals[i].low);
          fl_table_add_real (table, intervals[i].high);
        }
    }

  if (count < FL_FEWEST_BUGS_FOR_STATISTICS)
    list_bugs (listed, side->bugs, first, mean);
  fl_table_add_text (table, fl_tie_rule_names[self->options.criteria.ties]);
  fl_table_take_text (table, g_string_free (listed, listed->len == 0));
}

FlTable *
fl_tabulate_intervals (const FlComparison *self, guint groups, const FlBootstrap *bootstrap)
{
  static const FlColumn columns[] = {
    { "group", FL_COLUMN_TEXT },
    { "formula", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "bugs", FL_COLUMN_INTEGER },
    { "mfr", FL_COLUMN_MEAN },
    { "mfr_low", FL_COLUMN_MEAN },
    { "mfr_high", FL_COLUMN_MEAN },
    { "mfr_ratio", FL_COLUMN_MEAN },
    { "mfr_ratio_low", FL_COLUMN_MEAN },
    { "mfr_ratio_high", FL_COLUMN_MEAN },
    { "mar", FL_COLUMN_MEAN },
    { "mar_low", FL_COLUMN_MEAN },
    { "mar_high", FL_COLUMN_MEAN },
    { "mar_ratio", FL_COLUMN_MEAN },
    { "mar_ratio_low", FL_COLUMN_MEAN },
    { "mar_ratio_high", FL_COLUMN_MEAN },
    { "ties", FL_COLUMN_TEXT },
    { "listed", FL_COLUMN_TEXT },
    { NULL },
  };
  g_autofree char *confidence = fl_number_format_short (100 * bootstrap->confidence, 3);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, bootstrap->seed);
  g_autofree char *rules = fl_comparison_describe (self, groups);
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (
      table, g_strdup_printf (
                 _ ("%s%% percentile intervals from %u resamples of the bugs, with seed %s. Fewer "
                    "than ten bugs are listed instead, with their first and mean ranks. %s"),
                 confidence, bootstrap->n_resamples, seed, rules));

  for (FlGroup group = 0; group < FL_N_GROUPS; group++)
    for (guint technique = 0;
         groups & 1U << group && technique < self->options.criteria.techniques->len; technique++)
      {
        g_autoptr (GPtrArray) bugs = fl_comparison_list_compared (self, group, technique);

        for (guint v = 0; v < self->n_versions; v++)
          {
            fl_table_add_text (table, fl_group_names[group]);
            fl_table_add_text (table, fl_comparison_get_technique_name (self, technique));
            fl_table_add_text (table, fl_version_names[self->versions[v]]);
            fl_table_add_integer (table, bugs->len);
            add_intervals (table, self, &(Side){ bugs, group, self->versions[v], technique },
                           bootstrap);
          }
      }

  return table;
}
