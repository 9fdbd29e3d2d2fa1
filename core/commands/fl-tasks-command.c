/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-comparison.h"
#include "collect/fl-tasks.h"
#include "dispatch/fl-command.h"

typedef struct
{
  const char *output;
} Options;

static const FlOption options[] = {
  { "output", 'o', FL_TEXT (Options, output),
    N_ ("The folder to write, which must be empty or new"), N_ ("DIR") },
  { NULL },
};

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;

  if ((invocation->versions & ~FL_USUAL_VERSIONS) != 0)
    return fl_fail_usage (error, _ ("--version: a task is of vbuggy or of vd4j."));

  return own->output != NULL || fl_fail_usage (error, _ ("name the folder to write with -o."));
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  int count = fl_tasks_write (invocation->study, invocation->bugs,
                              invocation->versions != 0 ? invocation->versions
                                                        : 1U << FL_VERSION_VBUGGY,
                              own->output, invocation->progress, invocation->cancellable, error);

  if (count >= 0)
    fl_invocation_say (invocation,
                       _ ("Tasks written: %d. Give a technique one task’s folder at a time, since "
                          "a later bug’s source has the fixes of earlier ones."),
                       count);

  return count >= 0;
}

const FlCommand fl_tasks_command = {
  .name = "tasks",
  .section = FL_SECTION_COLLECT,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Write a benchmark that has only what existed on the day of each report"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION,
  .needs = FL_NEEDS_STUDY,
  .is_cancellable = TRUE,
  .check = check,
  .run = run,
};
