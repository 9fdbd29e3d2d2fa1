/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-category-tables.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-timeline-input.h"

static const FlOptionRule rules[] = {
  { "rule", .without = "group" },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  return fl_invocation_tabulate_timelines (invocation, fl_tabulate_labels, error);
}

const FlCommand fl_labels_command = {
  .name = "labels",
  .section = FL_SECTION_LABELS,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("List the raters’ labels"),
  .takes = FL_TAKES_SELECTION | FL_TAKES_GROUP | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .run = run,
};
