/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "dispatch/fl-isolate-options.h"
#include "experiments/fl-isolate.h"
#include "results/fl-isolations.h"

typedef struct
{
  FlSharedIsolateOptions shared;
  const char *good;
  const char *bad;
} Options;

static const FlOption options[] = {
  { "good", 0, FL_TEXT (Options, good), N_ ("A commit that passes"), N_ ("REV") },
  { "bad", 0, FL_TEXT (Options, bad), N_ ("A commit that fails"), N_ ("REV") },
  { "hold", 0, FL_PATTERNS (Options, shared.search.hold),
    N_ ("Files to keep as in the bad commit throughout, such as a new test"), N_ ("PATTERN") },
  { "hold-good", 0, FL_PATTERNS (Options, shared.search.hold_good),
    N_ ("Files to keep as in the good commit throughout"), N_ ("PATTERN") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "results", .without = "test" },
  { NULL },
};

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  gboolean has_repository = own->shared.search.plan.origin != NULL;

  if (has_repository ? fl_invocation_has_selection (invocation) : invocation->arguments[0] == NULL)
    return fl_fail_usage (error, _ ("give either --repo, or a study and its bugs."));
  if ((own->good == NULL) != (own->bad == NULL) || (own->good == NULL && has_repository))
    return fl_fail_usage (error, _ ("%s is missing."), own->good == NULL ? "--good" : "--bad");

  return has_repository || own->good == NULL || fl_invocation_require_bug (invocation, error);
}

static gboolean
isolate (FlInvocation *invocation, GPtrArray *isolations, GError **error)
{
  Options *own = invocation->options;
  const FlIsolateOptions *search = fl_invocation_prepare_isolation (invocation, error);
  const char *study = invocation->arguments[0];
  FlIsolation *isolation;

  if (search == NULL)
    return FALSE;
  if (search->plan.origin == NULL)
    return fl_invocation_open_study (invocation, error)
           && fl_isolate_bugs (search, invocation->study, invocation->bugs, own->good, own->bad,
                               isolations, error);

  isolation = fl_isolate_commits (search, own->good, own->bad, error);
  if (isolation == NULL)
    return FALSE;

  g_ptr_array_add (isolations, isolation);

  return study == NULL || fl_isolations_save (study, isolation, search->cancellable, error);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) isolations = fl_isolations_new ();
  gboolean is_done = isolate (invocation, isolations, error);

  return isolations->len == 0 ? is_done
                              : fl_invocation_return_isolations (invocation, isolations,
                                                                 fl_tabulate_set_pairs, error);
}

const FlCommand fl_isolate_command = {
  .name = "isolate",
  .section = FL_SECTION_REGRESSION,
  .arguments = N_ ("[STUDY]"),
  .summary = N_ ("Find the changes that break a test, and those that must go for it to pass"),
  .options = options,
  .shared_options = fl_isolate_options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_JOBS | FL_TAKES_FORMAT,
  .rules = rules,
  .is_cancellable = TRUE,
  .check = check,
  .run = run,
};
