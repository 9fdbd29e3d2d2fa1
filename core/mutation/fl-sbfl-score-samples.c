/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mutation/fl-sbfl-score-samples.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-containers.h"
#include "base/fl-names.h"
#include "stats/fl-statistics.h"

const char *const fl_sbfl_score_grouping_names[] = { "all",   "operator", "depth",
                                                     "class", "subject",  NULL };
const char *const fl_sbfl_score_unit_names[] = { "mutant", "class", "subject", NULL };
const char *const fl_measure_names[] = { "sbfl_score", "sbfl_score_killed", "statement_coverage",
                                         "branch_coverage", NULL };

/* The state while one subject is added to the samples. */
typedef struct
{
  FlSbflScoreSamples *samples;
  GHashTable *groups; /* by name */
  const FlMutationRun *mutation_run;
  guint *suites;     /* for each suite of the subject, its index in the samples */
  GHashTable *units; /* the index of each of the subject's units, by group and file */
} Sampler;

gboolean
fl_sbfl_score_view_admits (const FlSbflScoreView *self,
                           const FlMutationRun *mutation_run,
                           const FlMutant *mutant)
{
  for (guint i = 0; self->killed_only && i < mutation_run->suites->len; i++)
    if (!fl_mutant_result_is_kill (&mutant->results[i]))
      return FALSE;

  return TRUE;
}

char *
fl_sbfl_score_view_describe (const FlSbflScoreView *self)
{
  static const char *const units[] = {
    NULL, N_ ("Each class counts once, with the mean of its mutants."),
    N_ ("Each subject counts once, with the mean of its mutants.")
  };

  return g_strjoin (
      " ", _ ("Lines are ranked by Ochiai within their file, and ties take their worst rank."),
      self->killed_only ? _ ("Only the mutants that every suite kills are counted.")
                        : _ ("A mutant that survives has an rScore of 0."),
      self->unit != FL_SBFL_SCORE_UNIT_MUTANT ? _ (units[self->unit]) : NULL, NULL);
}

static void
free_group (gpointer data)
{
  FlSbflScoreGroup *group = data;

  g_free (group->name);
  g_free (group->title);
  g_free (group->totals);
  g_array_unref (group->units);
  g_free (group);
}

/* @mutant is NULL for a file's coverage, which only groups of whole files have. */
static FlSbflScoreGroup
describe_group (const Sampler *self, guint file, const FlMutant *mutant)
{
  const char *name = self->mutation_run->name;

  switch (self->samples->view.by)
    {
    case FL_SBFL_SCORE_BY_NOTHING:
      return (FlSbflScoreGroup){ g_strdup ("all"), g_strdup (_ ("All")) };
    case FL_SBFL_SCORE_BY_OPERATOR:
      return (FlSbflScoreGroup){ g_strdup (fl_operator_names[mutant->kind]),
                                 g_strdup (fl_operator_get_title (mutant->kind)),
                                 .order = mutant->kind };
    case FL_SBFL_SCORE_BY_DEPTH:
      return (FlSbflScoreGroup){ g_strdup_printf ("%u", mutant->depth),
                                 g_strdup_printf (_ ("Depth %u"), mutant->depth),
                                 .order = mutant->depth };
    case FL_SBFL_SCORE_BY_CLASS:
      name = fl_mutation_run_get_file (self->mutation_run, file)->class_name;
      G_GNUC_FALLTHROUGH;
    default:
      return (FlSbflScoreGroup){ g_strdup (name), g_strdup (name) };
    }
}

static FlSbflScoreGroup *
ensure_group (Sampler *self, guint file, const FlMutant *mutant)
{
  FlSbflScoreGroup wanted = describe_group (self, file, mutant);
  FlSbflScoreGroup *group = g_hash_table_lookup (self->groups, wanted.name);

  if (group != NULL)
    {
      g_free (wanted.name);
      g_free (wanted.title);
      return group;
    }

  group = g_memdup2 (&wanted, sizeof wanted);
  group->totals = g_new0 (FlSbflScoreTally, self->samples->suites->len);
  group->units = g_array_new (FALSE, TRUE, sizeof (FlSbflScoreTally));
  g_hash_table_insert (self->groups, group->name, group);
  g_ptr_array_add (self->samples->groups, group);

  return group;
}

/* Returns the unit's tally for the first suite. Those for the other suites follow it. */
static FlSbflScoreTally *
ensure_unit (Sampler *self, FlSbflScoreGroup *group, guint file)
{
  FlSbflScoreUnit unit = self->samples->view.unit;
  g_autofree char *key = g_strdup_printf ("%u %s", unit == FL_SBFL_SCORE_UNIT_CLASS ? file : 0,
                                          group->name);
  gpointer first;

  if (unit == FL_SBFL_SCORE_UNIT_MUTANT
      || !g_hash_table_lookup_extended (self->units, key, NULL, &first))
    {
      first = GUINT_TO_POINTER (group->units->len);
      g_hash_table_insert (self->units, g_steal_pointer (&key), first);
      g_array_set_size (group->units, group->units->len + self->samples->suites->len);
    }

  return &g_array_index (group->units, FlSbflScoreTally, GPOINTER_TO_UINT (first));
}

static void
count_result (FlSbflScoreTally *tally, const FlMutantResult *result)
{
  tally->n_mutants++;
  tally->n_killed += fl_mutant_result_is_kill (result);
  tally->n_unreached += !fl_mutant_result_is_kill (result) && result->counts.ep == 0;
  tally->sum += fl_mutant_result_get_rscore (result);
}

static void
count_coverage (FlSbflScoreTally *tally, const FlCoverageTotals *coverage)
{
  tally->coverage.n_lines += coverage->n_lines;
  tally->coverage.n_executed += coverage->n_executed;
  tally->coverage.n_branches += coverage->n_branches;
  tally->coverage.n_taken += coverage->n_taken;
}

static void
add_mutant (Sampler *self, const FlMutant *mutant)
{
  FlSbflScoreGroup *group = ensure_group (self, mutant->file, mutant);
  FlSbflScoreTally *unit = ensure_unit (self, group, mutant->file);

  for (guint i = 0; i < self->mutation_run->suites->len; i++)
    {
      count_result (&group->totals[self->suites[i]], &mutant->results[i]);
      count_result (&unit[self->suites[i]], &mutant->results[i]);
    }
}

static void
add_file (Sampler *self, guint file)
{
  const FlCoverageTotals *coverage = fl_mutation_run_get_file (self->mutation_run, file)->coverage;
  FlSbflScoreGroup *group = ensure_group (self, file, NULL);
  FlSbflScoreTally *unit = self->samples->view.unit != FL_SBFL_SCORE_UNIT_MUTANT
                               ? ensure_unit (self, group, file)
                               : NULL;

  for (guint i = 0; i < self->mutation_run->suites->len; i++)
    {
      count_coverage (&group->totals[self->suites[i]], &coverage[i]);
      if (unit != NULL)
        count_coverage (&unit[self->suites[i]], &coverage[i]);
    }
}

static void
add_subject (FlSbflScoreSamples *samples, GHashTable *groups, const FlMutationRun *mutation_run)
{
  g_autofree guint *suites = g_new0 (guint, mutation_run->suites->len);
  g_autoptr (GHashTable) units = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Sampler self = { samples, groups, mutation_run, suites, units };
  FlSbflScoreGrouping by = samples->view.by;

  for (guint i = 0; i < mutation_run->suites->len; i++)
    g_ptr_array_find_with_equal_func (samples->suites,
                                      fl_mutation_run_get_suite (mutation_run, i)->name,
                                      (GEqualFunc) fl_names_equal, &suites[i]);

  for (guint i = 0; i < mutation_run->files->len && by != FL_SBFL_SCORE_BY_OPERATOR
                    && by != FL_SBFL_SCORE_BY_DEPTH;
       i++)
    add_file (&self, i);
  for (guint i = 0; i < mutation_run->mutants->len; i++)
    if (fl_sbfl_score_view_admits (&samples->view, mutation_run, mutation_run->mutants->pdata[i]))
      add_mutant (&self, mutation_run->mutants->pdata[i]);
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  const FlSbflScoreGroup *one = *(FlSbflScoreGroup *const *) a,
                         *other = *(FlSbflScoreGroup *const *) b;

  return one->order != other->order ? FL_COMPARE (one->order, other->order)
                                    : strverscmp (one->name, other->name);
}

FlSbflScoreSamples *
fl_sbfl_score_samples_new (GPtrArray *mutation_runs, const FlSbflScoreView *view)
{
  FlSbflScoreSamples *self = g_new0 (FlSbflScoreSamples, 1);
  g_autoptr (GHashTable) groups = g_hash_table_new (g_str_hash, g_str_equal);

  self->view = *view;
  self->suites = g_ptr_array_new_with_free_func (g_free);
  self->groups = g_ptr_array_new_with_free_func (free_group);

  for (guint i = 0; i < mutation_runs->len; i++)
    for (guint j = 0; j < ((FlMutationRun *) mutation_runs->pdata[i])->suites->len; j++)
      {
        const char *name = fl_mutation_run_get_suite (mutation_runs->pdata[i], j)->name;

        if (!g_ptr_array_find_with_equal_func (self->suites, name, (GEqualFunc) fl_names_equal,
                                               NULL))
          g_ptr_array_add (self->suites, g_strdup (name));
      }

  for (guint i = 0; i < mutation_runs->len; i++)
    add_subject (self, groups, mutation_runs->pdata[i]);
  g_ptr_array_sort (self->groups, compare_groups);

  return self;
}

void
fl_sbfl_score_samples_free (FlSbflScoreSamples *self)
{
  g_ptr_array_unref (self->suites);
  g_ptr_array_unref (self->groups);
  g_free (self);
}

static double
measure_tally (const FlSbflScoreTally *tally, FlMeasure measure)
{
  const double parts[] = { tally->sum, tally->sum, tally->coverage.n_executed,
                           tally->coverage.n_taken };
  const guint wholes[] = { tally->n_mutants, tally->n_killed, tally->coverage.n_lines,
                           tally->coverage.n_branches };

  return wholes[measure] > 0 ? parts[measure] / wholes[measure] : NAN;
}

GArray *
fl_sbfl_score_samples_list (const FlSbflScoreSamples *self,
                            const FlSbflScoreGroup *group,
                            guint suite,
                            FlMeasure measure)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = suite; i < group->units->len; i += self->suites->len)
    {
      double value = measure_tally (&g_array_index (group->units, FlSbflScoreTally, i), measure);

      g_array_append_val (values, value);
    }

  return values;
}

double
fl_sbfl_score_samples_get_mean (const FlSbflScoreSamples *self,
                                const FlSbflScoreGroup *group,
                                guint suite,
                                FlMeasure measure)
{
  g_autoptr (GArray) values = NULL;

  if (self->view.unit == FL_SBFL_SCORE_UNIT_MUTANT)
    return measure_tally (&group->totals[suite], measure);

  values = fl_sbfl_score_samples_list (self, group, suite, measure);

  return fl_box_summarize ((double *) values->data, values->len).mean;
}
