/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-command.h"
#include "edits/fl-bug-edits.h"

typedef struct
{
  const char *text;
} Options;

static const FlOption options[] = {
  { "text", 0, FL_TEXT (Options, text) },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;

  return fl_bug_set_note (invocation->arguments[0], invocation->selection.bugs[0], own->text,
                          invocation->cancellable, error);
}

/* Sets the note on a bug. Only the window has this command. */
const FlCommand fl_note_command = {
  .name = "note",
  .arguments = "STUDY",
  .options = options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ "" },
  .takes = FL_TAKES_BUG,
  .needs = FL_NEEDS_ONE_BUG,
  .run = run,
};
