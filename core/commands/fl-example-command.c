/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "edits/fl-example.h"

static gboolean
run (FlInvocation *invocation, GError **error)
{
  if (!fl_example_write (invocation->arguments[0], invocation->progress, invocation->cancellable,
                         error))
    return FALSE;

  fl_invocation_say (invocation, "%s", fl_example_describe ());

  return TRUE;
}

const FlCommand fl_example_command = {
  .name = "example",
  .section = FL_SECTION_BUILD,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Write the built-in example, a made-up project with real measurements"),
  .run = run,
};
