/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "edits/fl-bug-edits.h"
#include "edits/fl-mine.h"
#include "frameworks/fl-setting-list.h"

typedef struct
{
  FlSettingsChange change;
  const char *repository;
} Options;

static const FlOption options[] = {
  { "set", 0, FL_SETTINGS (Options, change.set), N_ ("Give a setting; repeat a name for a list"),
    N_ ("NAME=VALUE") },
  { "unset", 0, FL_LIST (Options, change.unset), N_ ("Take a setting away"), N_ ("NAME") },
  { "repo", 0, FL_TEXT (Options, repository), .flags = FL_OPTION_WINDOW_ONLY },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "format", .with = "set unset" },
  { NULL },
};

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;

  for (GStrv name = own->change.unset; name != NULL && *name != NULL; name++)
    if (!fl_settings_check_name (*name, error))
      return fl_blame_option ("--unset", error);

  return TRUE;
}

static gboolean
show_settings (FlInvocation *invocation, const FlProject *project, GError **error)
{
  g_autoptr (FlSettings) of_bug = NULL;

  if (invocation->selection.bugs != NULL && !fl_invocation_require_bug (invocation, error))
    return FALSE;
  if (invocation->selection.bugs != NULL)
    of_bug = fl_bug_dup_settings (invocation->bugs->pdata[0]);

  return fl_invocation_return_table (
      invocation, fl_tabulate_settings (of_bug != NULL ? of_bug : project->settings), error);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  const FlProject *project = fl_invocation_get_project (invocation);
  const char *path = invocation->arguments[0];

  if (project == NULL)
    return fl_fail_usage (error, _ ("name one --project, or bugs of one."));
  if (own->repository != NULL
      && !fl_edit_succeeded (fl_study_set_repository (path, project->name, own->repository,
                                                      invocation->cancellable, error)))
    return FALSE;
  if (!fl_invocation_has (invocation, "set") && own->change.unset == NULL)
    return show_settings (invocation, project, error);

  own->change.selection = invocation->selection;

  return fl_edit_succeeded (fl_configure (path, &own->change, invocation->cancellable, error));
}

const FlCommand fl_settings_command = {
  .name = "settings",
  .section = FL_SECTION_COLLECT,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Show or change how a project or a bug is built and tested"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .check = check,
  .run = run,
};
