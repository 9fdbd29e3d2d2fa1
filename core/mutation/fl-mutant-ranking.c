/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mutation/fl-mutant-ranking.h"

#include "mutation/fl-sbfl-score-samples.h"

guint
fl_site_find_element (const FlSite *self, FlElements *elements, const char *file)
{
  guint found = FL_NO_ELEMENT;
  guint first, end;

  fl_elements_find_file (elements, file, &first, &end);
  for (guint i = first; i < end && fl_elements_get (elements, i)->line <= self->last_line; i++)
    {
      guint line = fl_elements_get (elements, i)->line;

      if (line >= self->first_line && (line <= self->line || found == FL_NO_ELEMENT))
        found = i;
    }

  return found;
}

FlRanking *
fl_mutant_rank (FlSpectrum *spectrum)
{
  g_autoptr (FlElements) elements = fl_elements_new (spectrum, NULL);
  g_autoptr (FlFormula) ochiai = fl_formula_new ("ochiai", NULL);

  return fl_ranking_new (elements, ochiai);
}

static guint
find_mutated (FlRanking *ranking, const FlSite *site)
{
  FlElements *elements = fl_ranking_get_elements (ranking);

  return fl_site_find_element (site, elements, fl_elements_get (elements, 0)->file);
}

static FlMutantResult
judge_element (FlRanking *ranking, guint element)
{
  FlElements *elements = fl_ranking_get_elements (ranking);
  FlMutantResult result = { { .nf = fl_elements_get_n_failing (elements),
                              .np = fl_elements_get_n_passing (elements) } };

  result.rank = result.n_lines = fl_elements_get_count (elements);
  if (element != FL_NO_ELEMENT)
    {
      result.counts = fl_elements_get (elements, element)->counts;
      result.rank = fl_ranking_get_tie (ranking, element).last;
    }

  return result;
}

FlMutantResult
fl_mutant_judge (FlRanking *ranking, const FlSite *site)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (fl_ranking_get_elements (ranking));
  FlMutantResult result = judge_element (ranking, find_mutated (ranking, site));

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    result.n_timed_out += fl_spectrum_get_test (spectrum, i)->outcome == FL_OUTCOME_TIMEOUT;

  return result;
}

FlTable *
fl_mutant_start_table (void)
{
  static const FlColumn columns[] = {
    { "suite", FL_COLUMN_TEXT },      { "file", FL_COLUMN_TEXT },    { "line", FL_COLUMN_INTEGER },
    { "score", FL_COLUMN_SCORE },     { "rank", FL_COLUMN_INTEGER }, { "rscore", FL_COLUMN_SCORE },
    { "mutated", FL_COLUMN_BOOLEAN }, { "ef", FL_COLUMN_INTEGER },   { "ep", FL_COLUMN_INTEGER },
    { "nf", FL_COLUMN_INTEGER },      { "np", FL_COLUMN_INTEGER },   { NULL },
  };
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (table, fl_sbfl_score_view_describe (&(FlSbflScoreView){ 0 }));

  return table;
}

void
fl_mutant_tabulate (FlRanking *ranking,
                    const FlSite *site,
                    const char *suite,
                    const char *path,
                    FlTable *table)
{
  FlElements *elements = fl_ranking_get_elements (ranking);
  guint mutated = find_mutated (ranking, site);

  for (guint i = 0; i < fl_elements_get_count (elements); i++)
    {
      FlMutantResult result = judge_element (ranking, i);

      fl_table_add_text (table, suite);
      fl_table_add_text (table, path);
      fl_table_add_integer (table, fl_elements_get (elements, i)->line);
      fl_table_add_real (table, fl_ranking_get_score (ranking, i));
      fl_table_add_nonzero (table, fl_mutant_result_is_kill (&result) ? result.rank : 0);
      fl_table_add_real (table, fl_mutant_result_get_rscore (&result));
      fl_table_add_boolean (table, i == mutated);
      fl_table_add_integer (table, result.counts.ef);
      fl_table_add_integer (table, result.counts.ep);
      fl_table_add_integer (table, result.counts.nf);
      fl_table_add_integer (table, result.counts.np);
    }
}
