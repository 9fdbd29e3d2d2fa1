/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "checks/fl-fault-table.h"
#include "dispatch/fl-command.h"

static gboolean
run (FlInvocation *invocation, GError **error)
{
  FlTable *table = fl_tabulate_faults (invocation->study, invocation->bugs, invocation->version,
                                       FALSE, invocation->progress, error);

  return fl_invocation_return_table (invocation, table, error);
}

const FlCommand fl_faults_command = {
  .name = "faults",
  .section = FL_SECTION_READ,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("List each bug’s faulty lines and methods"),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_AT_MOST_ONE_VERSION | FL_NEEDS_STUDY,
  .run = run,
};
