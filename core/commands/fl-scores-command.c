/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-mutation-store.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-sbfl-score-options.h"

typedef struct
{
  FlSbflScoreOptions shared;
  const char *const *subjects;
} Options;

static const FlOption options[] = {
  { "subject", 0, FL_CONST_LIST (Options, subjects), N_ ("A subject that was scored, by its name"),
    N_ ("NAME") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "significance by unit", .with = "per-mutant" },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (GPtrArray) runs = fl_mutation_runs_load (invocation->study, &invocation->selection,
                                                      error);

  return *error == NULL && fl_mutation_runs_narrow (runs, own->subjects, error)
         && fl_invocation_return_sbfl_scores (invocation, runs, error);
}

const FlCommand fl_scores_command = {
  .name = "scores",
  .section = FL_SECTION_SUITES,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Print the SBFL scores that a study has"),
  .options = options,
  .shared_options = fl_sbfl_score_options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .run = run,
};
