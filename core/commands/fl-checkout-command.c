/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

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

  return own->output != NULL || fl_fail_usage (error, _ ("name the folder to write with -o."));
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlTarget target = { invocation->study, invocation->bugs->pdata[0], invocation->version };

  return fl_target_check_out (&target, own->output, invocation->progress, error);
}

const FlCommand fl_checkout_command = {
  .name = "checkout",
  .section = FL_SECTION_COLLECT,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Write the files of one version of a bug"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_BUG | FL_TAKES_VERSION,
  .needs = FL_NEEDS_ONE_BUG | FL_NEEDS_ONE_VERSION | FL_NEEDS_STUDY,
  .check = check,
  .run = run,
};
