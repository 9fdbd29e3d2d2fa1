/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "checks/fl-checklist.h"
#include "dispatch/fl-command.h"

static gboolean
run (FlInvocation *invocation, GError **error)
{
  g_autoptr (FlChecklist) checklist = fl_checklist_new (invocation->study, invocation->bugs, 0,
                                                        NULL);

  return fl_invocation_return_table (invocation, fl_tabulate_status (checklist), error);
}

const FlCommand fl_status_command = {
  .name = "status",
  .section = FL_SECTION_BUILD,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("List what each project still lacks, and how to get it"),
  .takes = FL_TAKES_SELECTION | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .run = run,
};
