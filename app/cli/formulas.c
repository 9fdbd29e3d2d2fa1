#include <glib/gi18n.h>

#include "fl-invocation.h"

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  return fl_invocation_print (invocation, fl_tabulate_formulas (), error);
}

const FlCommand fl_command_formulas = {
  .name = "formulas",
  .arguments = "",
  .summary = N_ ("List the built-in formulas"),
  .takes = FL_TAKES_FORMAT,
  .run = run,
};
