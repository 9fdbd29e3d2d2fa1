/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-sbfl-score-options.h"

#include <glib/gi18n.h>

#include "mutation/fl-sbfl-score-tables.h"

const FlOption fl_sbfl_score_options[] = {
  { "per-mutant", 0, FL_FLAG (FlSbflScoreOptions, per_mutant), N_ ("Print a row for each mutant") },
  { "significance", 0, FL_FLAG (FlSbflScoreOptions, significance),
    N_ ("Print Wilcoxon’s test for each pair of suites") },
  { "by", 0,
    FL_PARSED (FlSbflScoreOptions,
               view.by,
               guint,
               fl_option_parse_grouping,
               fl_sbfl_score_grouping_names),
    N_ ("Group mutants by operator, depth, class or subject"), N_ ("WHAT"), FL_OPTION_ONCE },
  { "unit", 0,
    FL_PARSED (FlSbflScoreOptions,
               view.unit,
               guint,
               fl_option_parse_unit,
               fl_sbfl_score_unit_names),
    N_ ("What counts once in a mean or a test: mutant (the default), class or subject"),
    N_ ("WHAT") },
  { "killed", 0, FL_FLAG (FlSbflScoreOptions, view.killed_only),
    N_ ("Count only the mutants that every suite kills") },
  { NULL },
};

/* In a study most subjects are bugs, so "bug" is another word for "subject". */
static const char *
read_alias (const char *text)
{
  return g_str_equal (text, "bug") ? "subject" : text;
}

gboolean
fl_option_parse_grouping (const char *text, gpointer grouping, GError **error)
{
  return fl_option_parse_choice (fl_sbfl_score_grouping_names, read_alias (text), grouping, error);
}

gboolean
fl_option_parse_unit (const char *text, gpointer unit, GError **error)
{
  return fl_option_parse_choice (fl_sbfl_score_unit_names, read_alias (text), unit, error);
}

gboolean
fl_invocation_return_sbfl_scores (FlInvocation *self, GPtrArray *runs, GError **error)
{
  const FlSbflScoreOptions *own = self->options;
  FlTable *table = own->per_mutant     ? fl_tabulate_mutants (runs, &own->view)
                   : own->significance ? fl_tabulate_suite_tests (runs, &own->view)
                                       : fl_tabulate_scores (runs, &own->view);

  if (own->significance && fl_table_get_n_rows (table) == 0)
    fl_progress_warn (self->progress, _ ("a test needs two suites on the same mutants."));

  return fl_invocation_return_table (self, table, error);
}
