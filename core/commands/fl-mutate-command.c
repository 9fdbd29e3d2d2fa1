/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "experiments/fl-fault-mutants.h"

static const FlOption options[] = {
  { "timeout", 0, FL_COUNT (FlFaultMutation, timeout),
    N_ ("How long one test may take; 60 by default"), N_ ("SECONDS") },
  { "plain", 0, FL_FLAG (FlFaultMutation, plain),
    N_ ("Take no short cut: run every test on every mutant, in a new JVM") },
  { "force", 0, FL_FLAG (FlFaultMutation, force), N_ ("Also redo what is current") },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  FlFaultMutation *request = invocation->options;

  request->study = invocation->study;
  request->bugs = invocation->bugs;
  request->version = invocation->version;
  request->jobs = invocation->jobs;
  request->progress = invocation->progress;
  request->cancellable = invocation->cancellable;

  return fl_invocation_return_table (invocation, fl_fault_mutants_run (request, error), error);
}

const FlCommand fl_mutate_command = {
  .name = "mutate",
  .section = FL_SECTION_COLLECT,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Run each bug’s tests on mutants of its source, for metallaxis and muse"),
  .options = options,
  .options_size = sizeof (FlFaultMutation),
  .defaults = &(const FlFaultMutation){ .timeout = FL_DEFAULT_TEST_TIMEOUT },
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_JOBS | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_AT_MOST_ONE_VERSION | FL_NEEDS_STUDY,
  .is_cancellable = TRUE,
  .run = run,
};
