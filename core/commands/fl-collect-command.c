/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "collect/fl-collection-status.h"
#include "dispatch/fl-command.h"

typedef struct
{
  gboolean force;
} Options;

static const FlOption options[] = {
  { "force", 0, FL_FLAG (Options, force),
    N_ ("Also redo what is current, and replace what was attached") },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlCollectRequest request = { .study = invocation->study,
                               .bugs = invocation->bugs,
                               .versions = invocation->versions,
                               .options = invocation->run_options,
                               .force = own->force,
                               .kept = invocation->kept_options };

  fl_collect (&request, invocation->jobs, invocation->progress, invocation->cancellable, error);

  /* Collecting can change the bugs' tests, so the study is read again for the table. */
  if (g_cancellable_is_cancelled (invocation->cancellable)
      || !fl_invocation_open_study (invocation, *error == NULL ? error : NULL))
    return FALSE;

  request = (FlCollectRequest){ invocation->study, invocation->bugs, request.versions,
                                request.options };

  return fl_invocation_return_table (invocation,
                                     fl_tabulate_collection (&request, invocation->jobs), error);
}

const FlCommand fl_collect_command = {
  .name = "collect",
  .section = FL_SECTION_COLLECT,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Build the bugs’ versions, run their tests and store the spectra"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_RUN_OPTIONS | FL_TAKES_JOBS
           | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .is_cancellable = TRUE,
  .run = run,
};
