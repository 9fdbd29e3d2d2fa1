/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-soft-results.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-error.h"
#include "base/fl-number.h"
#include "results/fl-reproduction.h"
#include "results/fl-staleness.h"

static const char *const shift_names[] = { "worse", "same", "better", NULL };

static const FlColumn pollution_columns[] = {
  { "bug", FL_COLUMN_TEXT },
  { "file", FL_COLUMN_TEXT },
  { "line", FL_COLUMN_INTEGER },
  { "tests", FL_COLUMN_INTEGER },
  { NULL },
};

static void
add_polluted (FlTable *table, const FlSoftening *softening)
{
  for (guint i = 0; i < softening->polluted->len; i++)
    {
      const FlPollutedLine *polluted = &g_array_index (softening->polluted, FlPollutedLine, i);

      fl_table_add_text (table, softening->hard->bug->name);
      fl_table_add_text (table, polluted->file);
      fl_table_add_integer (table, polluted->line);
      fl_table_add_integer (table, polluted->n_tests);
    }
}

FlTable *
fl_tabulate_pollution (const FlSoftening *softening)
{
  FlTable *table = fl_table_new (pollution_columns);

  add_polluted (table, softening);

  return table;
}

static void
add_result (FlSoftResults *self, const FlSoftening *softening, FlTechnique *technique)
{
  g_autoptr (FlAssessment) hard = fl_assessment_rerank (softening->hard, technique,
                                                        softening->hard->ties);
  g_autoptr (FlAssessment) soft = fl_assessment_rerank (softening->soft, technique,
                                                        softening->soft->ties);
  FlSoftResult result = { hard->bug,
                          technique,
                          { fl_assessment_get_rank (hard), fl_assessment_get_rank (soft) },
                          FL_SHIFT_NONE,
                          hard->metrics.evidence,
                          softening->polluted->len,
                          softening->n_timed_out,
                          softening->altered->len };

  if (!isnan (result.ranks[0]) && !isnan (result.ranks[1]))
    result.shift = result.ranks[1] > result.ranks[0]   ? FL_SHIFT_WORSE
                   : result.ranks[1] < result.ranks[0] ? FL_SHIFT_BETTER
                                                       : FL_SHIFT_SAME;
  g_array_append_val (self->results, result);
}

FlSoftResults *
fl_soft_results_new (const FlSofteningPlace *place,
                     GPtrArray *bugs,
                     const FlCriteria *criteria,
                     const FlProgress *progress,
                     GCancellable *cancellable,
                     GError **error)
{
  FlSoftResults *self = g_new0 (FlSoftResults, 1);
  FlCriteria own = *criteria;
  g_autofree char *criteria_text = NULL;
  g_autofree char *left_out = NULL;
  g_autofree char *version = NULL;
  guint n_out_of_date = 0;

  self->study = fl_study_ref (place->study);
  self->treatment = place->treatment;
  self->results = g_array_new (FALSE, FALSE, sizeof (FlSoftResult));
  self->polluted = fl_table_new (pollution_columns);
  self->techniques = own.techniques = g_ptr_array_new_with_free_func (
      (GDestroyNotify) fl_technique_unref);
  for (guint i = 0; i < criteria->techniques->len; i++)
    if (!fl_technique_is_imported (criteria->techniques->pdata[i]))
      g_ptr_array_add (self->techniques, fl_technique_ref (criteria->techniques->pdata[i]));
  if (self->techniques->len == 0)
    g_ptr_array_add (self->techniques, fl_technique_parse (NULL, "ochiai", NULL));
  own.counting.level = FL_LEVEL_LINE;

  for (guint i = 0; i < bugs->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (GError) failure = NULL;
      g_autoptr (FlSoftening) softening = fl_softening_load (
          &(FlSofteningPlace){ place->study, bug, place->version, place->treatment }, &own,
          cancellable, &failure);

      if (fl_error_is_staleness (failure))
        {
          fl_progress_warn (progress, "%s", failure->message);
          n_out_of_date++;
        }
      else if (fl_error_is_not_reproduced (failure))
        fl_progress_warn (progress, "%s", failure->message);
      else if (softening == NULL && !g_error_matches (failure, FL_ERROR, FL_ERROR_ABSENT)
               && error != NULL && *error == NULL)
        g_propagate_error (error, g_steal_pointer (&failure));
      if (softening == NULL)
        continue;

      if (softening->altered->len > 0)
        fl_progress_warn (progress,
                          _ ("%s: %s has another outcome in the second run. It is flaky, or it "
                             "depends on what a failing test leaves behind."),
                          bug->name, (char *) softening->altered->pdata[0]);
      add_polluted (self->polluted, softening);
      for (guint j = 0; j < self->techniques->len; j++)
        add_result (self, softening, self->techniques->pdata[j]);
    }

  version = g_strdup_printf (_ ("The version is %s."), fl_version_get_title (place->version));
  criteria_text = fl_criteria_describe (&own);
  if (n_out_of_date > 0)
    left_out = g_strdup_printf (
        ngettext ("%u bug is left out, since its spectra are out of date.",
                  "%u bugs are left out, since their spectra are out of date.", n_out_of_date),
        n_out_of_date);
  self->rules = g_strjoin (" ", version, criteria_text, left_out, NULL);

  return self;
}

void
fl_soft_results_free (FlSoftResults *self)
{
  fl_study_unref (self->study);
  g_ptr_array_unref (self->techniques);
  g_free (self->rules);
  g_array_unref (self->results);
  fl_table_unref (self->polluted);
  g_free (self);
}

/* Returns how many bugs have a rank. */
static guint
count_shifts (const FlSoftResults *self, guint technique, guint counts[FL_N_SHIFTS + 1])
{
  for (guint i = technique; i < self->results->len; i += self->techniques->len)
    counts[fl_soft_results_get (self, i)->shift]++;

  return self->results->len / self->techniques->len - counts[FL_SHIFT_NONE];
}

char *
fl_soft_results_describe (const FlSoftResults *self)
{
  guint counts[FL_N_SHIFTS + 1] = { 0 };
  guint n_ranked = count_shifts (self, 0, counts);
  g_autofree char *percent = fl_number_format_fixed (
      100.0 * counts[FL_SHIFT_WORSE] / MAX (n_ranked, 1), 0);

  if (n_ranked == 0)
    return g_strdup (_ ("No bug has a rank to compare."));

  /* Translators: the first %s is a formula. */
  return g_strdup_printf (ngettext ("When failing tests go on, %s ranks the fault worse in %u of "
                                    "%u bug (%s%%), the same in %u and better in %u.",
                                    "When failing tests go on, %s ranks the fault worse in %u of "
                                    "%u bugs (%s%%), the same in %u and better in %u.",
                                    n_ranked),
                          fl_technique_get_title (self->techniques->pdata[0]),
                          counts[FL_SHIFT_WORSE], n_ranked, percent, counts[FL_SHIFT_SAME],
                          counts[FL_SHIFT_BETTER]);
}

FlTable *
fl_tabulate_soft_results (const FlSoftResults *self)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "formula", FL_COLUMN_TEXT },
    { "hard_rank", FL_COLUMN_RANK },
    { "soft_rank", FL_COLUMN_RANK },
    { "polluted_lines", FL_COLUMN_INTEGER },
    { "change", FL_COLUMN_TEXT },
    { "evidence", FL_COLUMN_TEXT },
    { "timed_out", FL_COLUMN_INTEGER },
    { "altered", FL_COLUMN_INTEGER },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < self->results->len; i++)
    {
      const FlSoftResult *result = fl_soft_results_get (self, i);

      fl_table_add_text (table, result->bug->name);
      fl_table_add_text (table, fl_technique_get_name (result->technique));
      fl_table_add_real (table, result->ranks[0]);
      fl_table_add_real (table, result->ranks[1]);
      fl_table_add_integer (table, result->n_polluted);
      fl_table_add_text (table, shift_names[result->shift]);
      fl_table_add_text (table, fl_evidence_names[result->evidence]);
      fl_table_add_integer (table, result->n_timed_out);
      fl_table_add_integer (table, result->n_altered);
    }
  fl_table_take_lead (table, fl_soft_results_describe (self));
  fl_table_take_note (table, g_strdup (self->rules));

  return table;
}

FlTable *
fl_tabulate_shifts (const FlSoftResults *self)
{
  static const FlColumn columns[] = {
    { "formula", FL_COLUMN_TEXT },         { "bugs", FL_COLUMN_INTEGER },
    { "worse", FL_COLUMN_INTEGER },        { "same", FL_COLUMN_INTEGER },
    { "better", FL_COLUMN_INTEGER },       { "worse_percent", FL_COLUMN_PERCENT },
    { "same_percent", FL_COLUMN_PERCENT }, { "better_percent", FL_COLUMN_PERCENT },
    { "left_out", FL_COLUMN_INTEGER },     { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < self->techniques->len; i++)
    {
      guint counts[FL_N_SHIFTS + 1] = { 0 };
      guint n_ranked = count_shifts (self, i, counts);

      fl_table_add_text (table, fl_technique_get_name (self->techniques->pdata[i]));
      fl_table_add_integer (table, n_ranked);
      for (FlShift shift = 0; shift < FL_N_SHIFTS; shift++)
        fl_table_add_integer (table, counts[shift]);
      for (FlShift shift = 0; shift < FL_N_SHIFTS; shift++)
        fl_table_add_real (table, n_ranked > 0 ? 100.0 * counts[shift] / n_ranked : NAN);
      fl_table_add_integer (table, counts[FL_SHIFT_NONE]);
    }
  fl_table_take_note (table, g_strdup (self->rules));

  return table;
}
