#include <glib/gi18n.h>

#include "fl-invocation.h"
#include "study/fl-study-tables.h"

static gboolean per_bug;

static const GOptionEntry options[] = {
  { "per-bug", 0, 0, G_OPTION_ARG_NONE, &per_bug, N_ ("A row for each bug, version and formula") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = NULL;

  if (!per_bug)
    return fl_fail_usage (error, _ ("this command needs --per-bug."));

  study = fl_invocation_open_study (invocation, &bugs, error);

  return study != NULL
         && fl_invocation_print (invocation,
                                 fl_tabulate_versions (study, bugs, invocation->versions,
                                                       &invocation->criteria, invocation->progress,
                                                       error),
                                 error)
         && *error == NULL;
}

const FlCommand fl_command_compare = {
  .name = "compare",
  .arguments = "STUDY",
  .summary = N_ ("Set the ranks of the bugs’ versions side by side"),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_FORMULA | FL_TAKES_LEVEL
           | FL_TAKES_FORMAT,
  .options = options,
  .run = run,
};
