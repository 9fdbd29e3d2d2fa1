#include <glib/gi18n.h>

#include "collect/fl-status.h"
#include "fl-invocation.h"

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = fl_invocation_open_study (invocation, &bugs, error);
  g_autoptr (GArray) lacks = study != NULL ? fl_status_list_lacks (study, bugs) : NULL;

  return lacks != NULL && fl_invocation_print (invocation, fl_tabulate_status (lacks), error);
}

const FlCommand fl_command_status = {
  .name = "status",
  .arguments = N_ ("STUDY"),
  .summary = N_ ("List what each project still lacks, and how to get it"),
  .takes = FL_TAKES_SELECTION | FL_TAKES_FORMAT,
  .run = run,
};
