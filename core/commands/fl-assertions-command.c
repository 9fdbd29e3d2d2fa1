/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "experiments/fl-soft-usage.h"

typedef struct
{
  gboolean summary;
} Options;

static const FlOption options[] = {
  { "summary", 0, FL_FLAG (Options, summary),
    N_ ("Print the share of the projects that use each library") },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (FlSoftUsage) usage = fl_soft_usage_new ((const char *const *) invocation->arguments,
                                                     invocation->jobs, invocation->progress,
                                                     invocation->cancellable, error);

  return usage != NULL
         && fl_invocation_return_table (
             invocation, (own->summary ? fl_tabulate_soft_usage : fl_tabulate_soft_places) (usage),
             error);
}

const FlCommand fl_assertions_command = {
  .name = "assertions",
  .section = FL_SECTION_SUITES,
  .arguments = N_ ("DIR…"),
  .summary = N_ ("Find soft assertions in projects, of which each folder is one"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_JOBS | FL_TAKES_FORMAT,
  .run = run,
};
