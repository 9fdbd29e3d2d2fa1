/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-time.h"
#include "dispatch/fl-command.h"
#include "edits/fl-add.h"
#include "study/fl-study-file.h"

typedef struct
{
  FlAddition addition;
  const char *reported;
  const char *resolved;
  GStrv unset;
} Options;

static const FlOption options[] = {
  { "repo", 0, FL_TEXT (Options, addition.repository), N_ ("The project’s git repository"),
    N_ ("DIR") },
  { "fix", 0, FL_TEXT (Options, addition.fix), N_ ("The commit that fixed the bug"), N_ ("REV") },
  { "reported", 0, FL_TEXT (Options, reported),
    N_ ("When it was reported, such as 2008-02-18T22:20:39; without a zone, in the setting "
        "report-zone or else UTC"),
    N_ ("TIME") },
  { "resolved", 0, FL_TEXT (Options, resolved),
    N_ ("When the report was resolved; a date alone means the end of that day"), N_ ("TIME") },
  { "report", 0, FL_TEXT (Options, addition.report_url), N_ ("The address of the report"),
    N_ ("URL") },
  { "test", 't', FL_LIST (Options, addition.tests),
    N_ ("A triggering test, as Class::method, a node id or a title; may be repeated. By default, "
        "those that the fix "
        "touches"),
    N_ ("TEST") },
  { "vbuggy", 0, FL_TEXT (Options, addition.vbuggy),
    N_ ("The commit to take as vBuggy, in place of the one found from the report’s time"),
    N_ ("REV") },
  { "fault", 0, FL_LIST (Options, addition.choice.faults),
    N_ ("A fault of the version, in place of those found from the fix; may be repeated. Several "
        "lines are candidates for one fault"),
    N_ ("FILE:LINE[,LINE…]") },
  { "faults", 0, FL_TEXT (Options, addition.choice.list), N_ ("A file that lists such faults"),
    N_ ("FILE"), FL_OPTION_ONCE },
  { "unset", 0, FL_LIST (Options, unset),
    N_ ("Take back your choice of vBuggy, or of the version’s faults"), "vbuggy|faults" },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "version", .without = "fault faults unset=faults" },
  { NULL },
};

static gboolean
parse_time (const char *option,
            const char *text,
            const char *other,
            FlTime *time,
            FlTimeForm *form,
            GError **error)
{
  *time = text != NULL ? fl_time_parse_beside (text, other, form, error) : FL_TIME_NONE;

  return text == NULL || *time != FL_TIME_NONE || fl_blame_option (option, error);
}

static gboolean
parse_choices (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlAddition *addition = &own->addition;
  gboolean sets_faults = addition->choice.faults != NULL || addition->choice.list != NULL;

  for (GStrv name = own->unset; name != NULL && *name != NULL; name++)
    if (g_ascii_strcasecmp (*name, "vbuggy") == 0)
      addition->unset_vbuggy = TRUE;
    else if (g_ascii_strcasecmp (*name, "faults") == 0)
      addition->unset_faults = TRUE;
    else
      return fl_fail_usage (error, _ ("--unset takes vbuggy or faults, and not “%s”."), *name);

  if ((addition->unset_vbuggy && addition->vbuggy != NULL)
      || (addition->unset_faults && sets_faults))
    return fl_fail_usage (
        error,
        _ ("a choice cannot be made and unset at once. Leave out --unset or the other option."));

  addition->choice.version = invocation->version;

  return invocation->versions == 0 || invocation->versions == 1U << FL_VERSION_VD4J
         || invocation->versions == 1U << FL_VERSION_VBUGGY
         || fl_fail_usage (
             error,
             _ ("faults are chosen for one --version, vd4j or vbuggy. vBlind has those of vD4J."));
}

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlAddition *addition = &own->addition;

  addition->bug = invocation->selection.bugs[0];

  return parse_choices (invocation, error)
         && parse_time ("--reported", own->reported, own->resolved, &addition->reported,
                        &addition->reported_form, error)
         && parse_time ("--resolved", own->resolved, own->reported, &addition->resolved,
                        &addition->resolved_form, error);
}

/* A new bug needs all of its facts. One that the study has can be given one at a time. */
static gboolean
check_complete (const char *path, const FlAddition *addition, GError **error)
{
  g_autoptr (FlStudy) study = fl_study_open_or_new (path, error);
  gboolean known = study != NULL && fl_study_find_bug (study, addition->bug) != NULL;
  FlBug *bug = study != NULL ? fl_study_ensure_bug (study, addition->bug, error) : NULL;
  const char *missing = NULL;

  if (bug == NULL || known)
    return known;

  if (addition->repository == NULL && bug->project->repository == NULL)
    missing = "--repo";
  else if (addition->fix == NULL)
    missing = "--fix";
  else if (addition->reported == FL_TIME_NONE && addition->report_url == NULL)
    missing = "--reported";

  return missing == NULL || fl_fail_usage (error, _ ("a new bug needs %s."), missing);
}

static void
tell_of_tests (FlInvocation *invocation, const FlBug *bug)
{
  g_auto (GStrv) names = fl_bug_dup_test_names (bug);
  g_autofree char *list = g_strjoinv ("\n", names);

  if (bug->triggers->len == 0)
    fl_invocation_say (
        invocation,
        _ ("The fix touches no test, so %s has no triggering test yet. “collect” will "
           "find the tests that fail without the fix, or you can name them with --test."),
        bug->name);
  if (!fl_bug_has_proposed_tests (bug))
    return;

  fl_invocation_say (invocation,
                     _ ("The fix touches these tests, and they are proposed as %s’s. “collect” "
                        "settles which tests trigger it, or you can name them with --test. Until "
                        "then the bug has a warning."),
                     bug->name);
  invocation->text = g_strconcat (list, "\n", NULL);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  const FlAddition *addition = &own->addition;
  g_autoptr (FlStudy) study = NULL;

  if (!check_complete (invocation->arguments[0], addition, error))
    return FALSE;

  study = fl_add (invocation->arguments[0], addition, invocation->progress, invocation->cancellable,
                  error);
  if (study != NULL && addition->fix != NULL)
    tell_of_tests (invocation, fl_study_find_bug (study, addition->bug));

  return study != NULL;
}

const FlCommand fl_add_command = {
  .name = "add",
  .section = FL_SECTION_BUILD,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Add a bug from a git repository, or change what is known of one"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_BUG | FL_TAKES_VERSION,
  .needs = FL_NEEDS_ONE_BUG,
  .rules = rules,
  .check = check,
  .run = run,
};
