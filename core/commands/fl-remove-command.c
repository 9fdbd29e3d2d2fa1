/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "edits/fl-bug-edits.h"
#include "study/fl-study-file.h"

typedef struct
{
  gboolean undo;
} Options;

static const FlOption options[] = {
  { "undo", 0, FL_FLAG (Options, undo), N_ ("Bring the bug back") },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  const char *path = invocation->arguments[0];
  g_autoptr (FlStudy) study = fl_study_open (path, error);

  return study != NULL
         && (own->undo ? fl_bug_restore : fl_bug_remove) (path, invocation->selection.bugs[0],
                                                          invocation->cancellable, error);
}

const FlCommand fl_remove_command = {
  .name = "remove",
  .section = FL_SECTION_BUILD,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Take a bug and its results out of a study, or bring them back"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_BUG,
  .needs = FL_NEEDS_ONE_BUG,
  .run = run,
};
