/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-history-tables.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-timeline-input.h"

typedef struct
{
  gboolean summary;
} Options;

static const FlOption options[] = {
  { "summary", 0, FL_FLAG (Options, summary), N_ ("Count the tests and bugs of each verdict") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "rule", .without = "group" },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;

  return fl_invocation_tabulate_timelines (
      invocation, own->summary ? fl_tabulate_knowledge_summary : fl_tabulate_knowledge, error);
}

const FlCommand fl_knowledge_command = {
  .name = "knowledge",
  .section = FL_SECTION_READ,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Show whether each test knew of the bug, and by which commit and lines"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_GROUP | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .run = run,
};
