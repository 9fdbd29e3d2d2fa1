#include "spectrum/fl-spectrum-tables.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "base/fl-text.h"

FlTable *
fl_tabulate_ranking (FlRanking *ranking, FlTieRule ties, guint top)
{
  static const FlColumn columns[] = {
    { "rank", FL_COLUMN_RANK },    { "file", FL_COLUMN_TEXT },
    { "line", FL_COLUMN_INTEGER }, { "name", FL_COLUMN_TEXT },
    { "score", FL_COLUMN_SCORE },  { "ef", FL_COLUMN_INTEGER },
    { "ep", FL_COLUMN_INTEGER },   { "nf", FL_COLUMN_INTEGER },
    { "np", FL_COLUMN_INTEGER },   { NULL },
  };
  FlElements *elements = fl_ranking_get_elements (ranking);
  guint count = fl_elements_get_count (elements);
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (
      table, g_strdup_printf ("%s. %s", fl_formula_get_title (fl_ranking_get_formula (ranking)),
                              fl_tie_rule_describe (ties)));

  for (guint position = 0; position < count && (top == 0 || position < top); position++)
    {
      guint index = fl_ranking_get_element_at (ranking, position);
      const FlElement *element = fl_elements_get (elements, index);

      fl_table_add_real (table, fl_ranking_get_rank (ranking, index, ties));
      fl_table_add_text (table, element->file);
      fl_table_add_nonzero (table, element->line);
      fl_table_take_text (table, fl_elements_dup_name (elements, index));
      fl_table_add_real (table, fl_ranking_get_score (ranking, index));
      fl_table_add_integer (table, element->counts.ef);
      fl_table_add_integer (table, element->counts.ep);
      fl_table_add_integer (table, element->counts.nf);
      fl_table_add_integer (table, element->counts.np);
    }

  return table;
}

FlTable *
fl_tabulate_tests (FlElements *elements)
{
  static const FlColumn columns[] = {
    { "test", FL_COLUMN_TEXT },
    { "outcome", FL_COLUMN_TEXT },
    { "elements", FL_COLUMN_INTEGER },
    { "relation", FL_COLUMN_TEXT },
    { "flaky", FL_COLUMN_TEXT },
    { "message", FL_COLUMN_TEXT },
    { NULL },
  };
  static const char *const relations[] = { NULL, "related", "unrelated" };
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      fl_table_add_text (table, test->name);
      fl_table_add_text (table, fl_outcome_names[test->outcome]);
      fl_table_add_integer (table, fl_elements_count_executed (elements, i));
      fl_table_add_text (table, relations[test->relation]);
      fl_table_add_text (table, test->flaky ? "flaky" : NULL);
      fl_table_take_text (table, *test->trace != '\0' ? fl_text_excerpt (test->trace) : NULL);
    }

  return table;
}

FlTable *
fl_tabulate_formulas (void)
{
  static const FlColumn columns[] = { { "name", FL_COLUMN_TEXT },
                                      { "expression", FL_COLUMN_TEXT },
                                      { NULL } };
  g_autoptr (GPtrArray) formulas = fl_formula_list_built_in ();
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < formulas->len; i++)
    {
      fl_table_add_text (table, fl_formula_get_name (formulas->pdata[i]));
      fl_table_add_text (table, fl_formula_get_expression (formulas->pdata[i]));
    }

  return table;
}

FlTable *
fl_evaluation_table_new (const char *const *keys, const FlCriteria *criteria)
{
  static const FlColumn columns[] = {
    { "formula", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER },
    { "failing", FL_COLUMN_INTEGER },
    { "elements", FL_COLUMN_INTEGER },
    { "first_rank_best", FL_COLUMN_RANK },
    { "first_rank_average", FL_COLUMN_RANK },
    { "first_rank_worst", FL_COLUMN_RANK },
    { "mean_rank_average", FL_COLUMN_RANK },
    { "exam", FL_COLUMN_SCORE },
    { "evidence", FL_COLUMN_TEXT },
    { "ties", FL_COLUMN_TEXT },
    { "first_rank", FL_COLUMN_RANK },
    { "mean_rank", FL_COLUMN_RANK },
    { NULL },
  };
  FlTable *table = fl_table_new (NULL);

  for (; *keys != NULL; keys++)
    fl_table_add_columns (table, (const FlColumn[]){ { *keys, FL_COLUMN_TEXT }, { NULL } });
  fl_table_add_columns (table, columns);
  fl_table_take_note (table,
                      g_strdup_printf (_ ("exam, first_rank and mean_rank follow the tie rule. %s"),
                                       fl_tie_rule_describe (criteria->ties)));

  return table;
}

static void
warn_of_ambiguity (FlSpectrum *spectrum,
                   const char *file,
                   const char *subject,
                   const FlProgress *progress)
{
  g_autoptr (GString) paths = g_string_new (NULL);

  for (guint i = 0;
       i < fl_spectrum_get_n_files (spectrum) && fl_faults_match_file (spectrum, file) == NULL; i++)
    if (fl_path_has_tail (fl_spectrum_get_file (spectrum, i)->path, file))
      g_string_append_printf (paths, "%s%s", paths->len > 0 ? ", " : "",
                              fl_spectrum_get_file (spectrum, i)->path);

  if (paths->len > 0)
    fl_progress_warn (
        progress, _ ("%sthe fault’s file, %s, could be any of these: %s. Give more of its path."),
        subject, file, paths->str);
}

static void
warn_of_unmeasured (FlFaults *faults,
                    FlElements *elements,
                    const char *subject,
                    const FlProgress *progress)
{
  g_autoptr (FlFaults) unmeasured = fl_faults_new ();
  g_autoptr (GString) places = g_string_new (NULL);

  g_ptr_array_unref (fl_faults_locate (faults, elements, unmeasured));
  if (unmeasured->len == 0)
    return;

  for (guint i = 0; i < unmeasured->len; i++)
    {
      const FlFaultLine *line = fl_faults_get (unmeasured, i);

      if (i > 0 && g_str_equal (line[-1].file, line->file))
        g_string_append_printf (places, ", %u", line->line);
      else
        {
          g_string_append_printf (places, "%s%s:%u", i > 0 ? "; " : "", line->file, line->line);
          warn_of_ambiguity (fl_elements_get_spectrum (elements), line->file, subject, progress);
        }
    }

  fl_progress_warn (
      progress,
      ngettext ("%s%u fault line matches no element of the spectrum, and is left out: %s",
                "%s%u fault lines match no element of the spectrum, and are left out: %s",
                unmeasured->len),
      subject, unmeasured->len, places->str);
}

static void
add_sizes (FlTable *table, FlElements *elements)
{
  if (elements == NULL)
    {
      for (guint i = 0; i < 3; i++)
        fl_table_add_missing (table);
      return;
    }

  fl_table_add_integer (table, fl_elements_get_n_failing (elements)
                                   + fl_elements_get_n_passing (elements));
  fl_table_add_integer (table, fl_elements_get_n_failing (elements));
  fl_table_add_integer (table, fl_elements_get_count (elements));
}

static void
add_metrics (FlTable *table, const FlMetrics *metrics, FlTieRule ties)
{
  fl_table_add_real (table, metrics->first_rank[FL_TIES_BEST]);
  fl_table_add_real (table, metrics->first_rank[FL_TIES_AVERAGE]);
  fl_table_add_real (table, metrics->first_rank[FL_TIES_WORST]);
  fl_table_add_real (table, metrics->mean_rank[FL_TIES_AVERAGE]);
  fl_table_add_real (table, metrics->exam[ties]);
  fl_table_add_text (table, fl_evidence_names[metrics->evidence]);
  fl_table_add_text (table, fl_tie_rule_names[ties]);
  fl_table_add_real (table, metrics->first_rank[ties]);
  fl_table_add_real (table, metrics->mean_rank[ties]);
}

void
fl_evaluation_table_add (FlTable *table,
                         const char *const *keys,
                         FlMeasurement *measurement,
                         const char *const *triggering_tests,
                         const FlCriteria *criteria,
                         const FlProgress *progress)
{
  g_autofree char *name = g_strjoinv (" ", (char **) keys);
  g_autofree char *subject = g_strconcat (name, *name != '\0' ? ": " : "", NULL);
  g_autofree char *doubt = measurement != NULL ? fl_measurement_dup_doubt (measurement) : NULL;
  g_autoptr (FlElements) elements = NULL;

  if (doubt != NULL)
    fl_progress_warn (progress, "%s%s", subject, doubt);
  if (measurement != NULL && measurement->spectrum != NULL)
    {
      elements = fl_elements_new (measurement->spectrum, criteria->level);
      if (measurement->faults != NULL)
        warn_of_unmeasured (measurement->faults, elements, subject, progress);
    }

  for (guint i = 0; i < criteria->formulas->len; i++)
    {
      FlFormula *formula = criteria->formulas->pdata[i];
      g_autoptr (FlRanking) ranking = elements != NULL ? fl_ranking_new (elements, formula) : NULL;
      FlMetrics metrics = fl_metrics_compute (measurement, ranking, triggering_tests);

      for (const char *const *key = keys; *key != NULL; key++)
        fl_table_add_text (table, *key);
      fl_table_add_text (table, fl_formula_get_name (formula));
      add_sizes (table, elements);
      add_metrics (table, &metrics, criteria->ties);
    }
}
