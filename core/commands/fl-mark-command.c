/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-command.h"
#include "edits/fl-chosen-faults.h"

static const FlOption options[] = {
  { "file", 0, FL_TEXT (FlLineMark, file) },
  { "line", 0, FL_COUNT (FlLineMark, line) },
  { "faulty", 0, FL_FLAG (FlLineMark, faulty) },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  FlLineMark *own = invocation->options;

  own->bug = invocation->selection.bugs[0];
  own->version = invocation->version;

  return fl_line_mark_store (own, invocation->arguments[0], invocation->progress,
                             invocation->cancellable, error);
}

/* Marks one line as faulty or as sound. Only the window has this command. */
const FlCommand fl_mark_command = {
  .name = "mark",
  .arguments = "STUDY",
  .options = options,
  .options_size = sizeof (FlLineMark),
  .takes = FL_TAKES_BUG | FL_TAKES_VERSION,
  .needs = FL_NEEDS_ONE_BUG | FL_NEEDS_ONE_VERSION,
  .run = run,
};
