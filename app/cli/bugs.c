#include <glib/gi18n.h>

#include "fl-invocation.h"
#include "study/fl-study-tables.h"

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  return fl_invocation_print_timelines (invocation, fl_tabulate_bugs, error);
}

const FlCommand fl_command_bugs = {
  .name = "bugs",
  .arguments = "STUDY",
  .summary = N_ ("List the bugs with their dates, patterns and warnings"),
  .takes = FL_TAKES_SELECTION | FL_TAKES_GROUP | FL_TAKES_FORMAT,
  .run = run,
};
