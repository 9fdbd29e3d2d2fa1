/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-history-tables.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-timeline-input.h"

typedef struct
{
  gboolean excluded;
  gboolean tiers;
} Options;

static const FlOption options[] = {
  { "excluded", 0, FL_FLAG (Options, excluded),
    N_ ("List the bugs that are not in --group, and why") },
  { "tiers", 0, FL_FLAG (Options, tiers), N_ ("Count the bugs in each tier of cleanness") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "rule", .without = "group" },
  { "excluded", .with = "tiers group=all" },
  { "excluded", .without = "group" },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (GPtrArray) timelines = NULL;

  if (!own->excluded)
    return fl_invocation_tabulate_timelines (
        invocation, own->tiers ? fl_tabulate_tiers : fl_tabulate_bugs, error);

  timelines = fl_invocation_load_timelines (invocation, FL_GROUP_ALL, error);

  return fl_invocation_return_timeline_table (
      invocation, timelines,
      fl_tabulate_exclusions (timelines, invocation->rule, invocation->group), error);
}

const FlCommand fl_bugs_command = {
  .name = "bugs",
  .section = FL_SECTION_READ,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("List the bugs with their dates, patterns, knowledge and warnings"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_GROUP | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .run = run,
};
