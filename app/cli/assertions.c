#include <glib/gi18n.h>

#include "experiments/fl-soft-usage.h"
#include "fl-invocation.h"

static gboolean summary;

static const GOptionEntry options[] = {
  { "summary", 0, 0, G_OPTION_ARG_NONE, &summary,
    N_ ("Print the share of the projects that use each library") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  g_autoptr (FlSoftUsage) usage = fl_soft_usage_new ((const char *const *) invocation->arguments,
                                                     invocation->jobs, invocation->progress, NULL,
                                                     error);

  return usage != NULL
         && fl_invocation_print (
             invocation, (summary ? fl_tabulate_soft_usage : fl_tabulate_soft_places) (usage),
             error);
}

const FlCommand fl_command_assertions = {
  .name = "assertions",
  .arguments = N_ ("DIR…"),
  .summary = N_ ("Find soft assertions in projects, of which each folder is one"),
  .takes = FL_TAKES_JOBS | FL_TAKES_FORMAT,
  .options = options,
  .run = run,
};
