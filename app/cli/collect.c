#include <glib/gi18n.h>

#include "collect/fl-collect.h"
#include "fl-invocation.h"
#include "fl-terminal.h"

static gboolean force;

static const GOptionEntry options[] = {
  { "force", 0, 0, G_OPTION_ARG_NONE, &force,
    N_ ("Also redo what is current, and replace what was attached") },
  G_OPTION_ENTRY_NULL,
};

/* Collecting can change the bugs' tests, so the study is read again. */
static gboolean
print_results (const FlInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = fl_invocation_open_study (invocation, &bugs, error);
  FlCollectRequest request = { study, bugs, invocation->versions, invocation->run_options };

  return study != NULL
         && fl_invocation_print (invocation, fl_tabulate_collection (&request), error);
}

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = fl_invocation_open_study (invocation, &bugs, error);
  FlCollectRequest request = {
    study, bugs, invocation->versions, invocation->run_options, force, invocation->kept_options
  };
  GCancellable *interrupt = fl_terminal_catch_interrupt ();

  if (study == NULL)
    return FALSE;

  fl_collect (&request, invocation->jobs, invocation->progress, interrupt, error);

  return !g_cancellable_is_cancelled (interrupt)
         && print_results (invocation, *error == NULL ? error : NULL) && *error == NULL;
}

const FlCommand fl_command_collect = {
  .name = "collect",
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Build the bugs’ versions, run their tests and store the spectra"),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_RUN_OPTIONS | FL_TAKES_JOBS
           | FL_TAKES_FORMAT,
  .options = options,
  .run = run,
};
