/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "edits/fl-mine.h"
#include "edits/fl-trigger-search.h"

typedef struct
{
  const char *repository;
} Options;

static const FlOption options[] = {
  { "repo", 0, FL_TEXT (Options, repository), N_ ("Where the project’s git repository is now"),
    N_ ("DIR") },
  { NULL },
};

static gboolean
set_repository (FlInvocation *invocation, const char *repository, GError **error)
{
  const FlProject *project = fl_invocation_get_project (invocation);

  if (project == NULL)
    return fl_fail_usage (error, _ ("--repo needs one --project to belong to."));

  return fl_edit_succeeded (fl_study_set_repository (invocation->arguments[0], project->name,
                                                     repository, invocation->cancellable, error))
         && fl_invocation_open_study (invocation, error);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;

  return (own->repository == NULL || set_repository (invocation, own->repository, error))
         && fl_trigger_search_and_mine (invocation->study, invocation->bugs, invocation->jobs,
                                        invocation->progress, invocation->cancellable, error);
}

const FlCommand fl_mine_command = {
  .name = "mine",
  .section = FL_SECTION_BUILD,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Trace each triggering test through the git history"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_JOBS,
  .needs = FL_NEEDS_STUDY,
  .run = run,
};
