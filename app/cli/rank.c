#include <glib/gi18n.h>

#include "fl-invocation.h"

static char *top_text;

static const GOptionEntry options[] = {
  { "top", 'n', 0, G_OPTION_ARG_FILENAME, &top_text, N_ ("Print only the first N rows"), "N" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  FlFormula *formula = fl_invocation_get_formula (invocation, error);
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (FlElements) elements = NULL;
  g_autoptr (FlRanking) ranking = NULL;
  guint top = 0;

  if (formula == NULL || !fl_parse_count ("--top", top_text, &top, error))
    return FALSE;

  measurement = fl_invocation_read_spectrum (invocation, NULL, error);
  if (measurement == NULL)
    return FALSE;

  elements = fl_elements_new (measurement->spectrum, invocation->criteria.level);
  ranking = fl_ranking_new (elements, formula);
  if (fl_elements_get_n_failing (elements) == 0)
    fl_progress_warn (invocation->progress,
                      _ ("no test failed, so this ranking says nothing about a fault."));

  return fl_invocation_print (invocation,
                              fl_tabulate_ranking (ranking, invocation->criteria.ties, top), error);
}

const FlCommand fl_command_rank = {
  .name = "rank",
  .arguments = "SPECTRUM",
  .summary = N_ ("Rank lines, methods, classes or files by suspiciousness"),
  .takes = FL_TAKES_SPECTRUM | FL_TAKES_FORMULA | FL_TAKES_LEVEL | FL_TAKES_FORMAT,
  .options = options,
  .run = run,
};
