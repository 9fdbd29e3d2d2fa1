/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "checks/fl-checklist.h"
#include "collect/fl-reproduce.h"
#include "dispatch/fl-command.h"

typedef struct
{
  gboolean reproduce;
  gboolean force;
  guint timeout;
} Options;

static const FlOption options[] = {
  { "reproduce", 0, FL_FLAG (Options, reproduce),
    N_ ("Run only the triggering tests, before and after each fix") },
  { "force", 0, FL_FLAG (Options, force), N_ ("Also run the bugs that were reproduced before") },
  { "timeout", 0, FL_COUNT (Options, timeout), N_ ("How long one test may take; 60 by default"),
    N_ ("SECONDS") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "force timeout", .without = "reproduce" },
  { NULL },
};

static gboolean
list_problems (FlInvocation *invocation, GError **error)
{
  g_autoptr (FlChecklist) checklist = fl_checklist_new (invocation->study, invocation->bugs,
                                                        invocation->jobs, invocation->cancellable);
  guint n_wrong;

  if (g_cancellable_set_error_if_cancelled (invocation->cancellable, error))
    return FALSE;

  if (invocation->format == FL_TABLE_FORMAT_TEXT)
    invocation->text = fl_checklist_dup_text (checklist);
  else
    invocation->table = fl_tabulate_checklist (checklist);

  n_wrong = fl_checklist_count_bugs (checklist, FL_SEVERITY_ERROR);

  return n_wrong == 0
         || fl_fail (error, FL_ERROR_FAILED,
                     ngettext ("the numbers of %u bug are wrong or lost.",
                               "the numbers of %u bugs are wrong or lost.", n_wrong),
                     n_wrong);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlReproduceRequest request = { .study = invocation->study,
                                 .bugs = invocation->bugs,
                                 .timeout = own->timeout,
                                 .jobs = invocation->jobs,
                                 .force = own->force };

  if (!own->reproduce)
    return list_problems (invocation, error);

  return fl_invocation_return_table (
      invocation, fl_reproduce (&request, invocation->progress, invocation->cancellable, error),
      error);
}

const FlCommand fl_check_command = {
  .name = "check",
  .section = FL_SECTION_COLLECT,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("List what makes a number doubtful, or reproduce the bugs"),
  .options = options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ .timeout = FL_DEFAULT_TEST_TIMEOUT },
  .takes = FL_TAKES_SELECTION | FL_TAKES_JOBS | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .is_cancellable = TRUE,
  .run = run,
};
