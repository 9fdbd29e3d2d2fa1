/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-replaced-table.h"
#include "dispatch/fl-command.h"
#include "results/fl-spectra.h"

typedef struct
{
  gboolean list;
  guint number;
} Options;

static const FlOption options[] = {
  { "list", 0, FL_FLAG (Options, list), N_ ("Only list the replaced spectra") },
  { "number", 0, FL_COUNT (Options, number),
    N_ ("The spectrum to bring back; by default the one that was replaced last"), "N" },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "number", .with = "list" },
  { "format", .without = "list" },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  const FlBug *bug = invocation->bugs->pdata[0];

  if (own->list)
    return fl_invocation_return_table (
        invocation, fl_tabulate_replaced (invocation->study, bug, invocation->version), error);

  return fl_spectra_restore (invocation->study, bug, invocation->version, own->number,
                             invocation->progress, error);
}

const FlCommand fl_restore_command = {
  .name = "restore",
  .section = FL_SECTION_BUILD,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Bring back a spectrum that was replaced"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_BUG | FL_TAKES_VERSION | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_ONE_BUG | FL_NEEDS_ONE_VERSION | FL_NEEDS_STUDY,
  .rules = rules,
  .run = run,
};
