/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-soft-results.h"
#include "dispatch/fl-command.h"
#include "experiments/fl-soften.h"

typedef struct
{
  gboolean reverse;
  gboolean summary;
  gboolean lines;
  guint timeout;
  gboolean force;
} Options;

static const FlOption options[] = {
  { "reverse", 0, FL_FLAG (Options, reverse),
    N_ ("For tests that are soft already: cut their coverage at the first failure") },
  { "summary", 0, FL_FLAG (Options, summary),
    N_ ("Print the share of bugs whose rank gets worse, stays or gets better") },
  { "lines", 0, FL_FLAG (Options, lines), N_ ("Print the polluted lines") },
  { "timeout", 0, FL_COUNT (Options, timeout), N_ ("How long one test may take; 60 by default"),
    N_ ("SECONDS") },
  { "force", 0, FL_FLAG (Options, force), N_ ("Also redo what is current") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "summary formula ties", .with = "lines" },
  { NULL },
};

static gboolean
check (FlInvocation *invocation, GError **error)
{
  if (invocation->criteria.counting.level != FL_LEVEL_LINE)
    return fl_fail_usage (error, _ ("this experiment ranks lines."));

  return fl_invocation_refuse_imported_rankings (invocation, error);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlSoftenRequest request = { .place = { .study = invocation->study,
                                         .version = invocation->version,
                                         .treatment = own->reverse ? FL_TREATMENT_CUT
                                                                   : FL_TREATMENT_SOFTEN },
                              .bugs = invocation->bugs,
                              .timeout = own->timeout,
                              .jobs = invocation->jobs,
                              .force = own->force };
  g_autoptr (FlSoftResults) results = NULL;

  fl_soften (&request, invocation->progress, invocation->cancellable, error);
  if (g_cancellable_is_cancelled (invocation->cancellable))
    return FALSE;

  if (invocation->technique_names == NULL)
    g_ptr_array_set_size (invocation->criteria.techniques, 1);
  results = fl_soft_results_new (&request.place, invocation->bugs, &invocation->criteria,
                                 invocation->progress, NULL, error);
  if (*error != NULL && results->results->len == 0)
    return FALSE;

  return fl_invocation_return_table (invocation,
                                     own->lines     ? fl_table_ref (results->polluted)
                                     : own->summary ? fl_tabulate_shifts (results)
                                                    : fl_tabulate_soft_results (results),
                                     error);
}

const FlCommand fl_soften_command = {
  .name = "soften",
  .section = FL_SECTION_SUITES,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Rank each bug with hard and with soft assertions in its failing tests"),
  .options = options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ .timeout = FL_DEFAULT_TEST_TIMEOUT },
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_FORMULA | FL_TAKES_COUNTING
           | FL_TAKES_JOBS | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_AT_MOST_ONE_VERSION | FL_NEEDS_STUDY,
  .rules = rules,
  .is_cancellable = TRUE,
  .check = check,
  .run = run,
};
