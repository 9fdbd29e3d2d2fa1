/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "dispatch/fl-isolate-options.h"
#include "experiments/fl-scan.h"
#include "results/fl-isolations.h"

typedef struct
{
  FlSharedIsolateOptions shared;
  const char *range;
  gboolean per_pair;
} Options;

static const FlOption options[] = {
  { "range", 0, FL_TEXT (Options, range), N_ ("The commits to test, as for git log"),
    N_ ("OLD..NEW") },
  { "per-pair", 0, FL_FLAG (Options, per_pair),
    N_ ("Print the sets of each regression, as “isolate” does") },
  { "hold", 0, FL_PATTERNS (Options, shared.search.hold), .flags = FL_OPTION_WINDOW_ONLY },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "results", .without = "test" },
  { "build test set test-files granularity budget timeout repeat force", .without = "repo range" },
  { NULL },
};

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  gboolean has_repository = own->shared.search.plan.origin != NULL;

  if (invocation->arguments[0] != NULL && !has_repository && own->range == NULL)
    return TRUE;
  if (!has_repository || own->range == NULL)
    return fl_fail_usage (error, _ ("%s is missing."), has_repository ? "--range" : "--repo");

  return !fl_invocation_has_selection (invocation)
         || fl_fail_usage (error, _ ("give either --repo, or a study and its bugs."));
}

/* Without a range, the result is what the study has stored. */
static GPtrArray *
find_isolations (FlInvocation *invocation, const char *range, GError **error)
{
  const FlIsolateOptions *search = fl_invocation_prepare_isolation (invocation, error);
  g_autoptr (FlScan) scan = NULL;
  g_autofree char *counts = NULL;

  if (search == NULL)
    return NULL;
  if (range == NULL)
    return fl_invocation_open_study (invocation, error)
               ? fl_isolations_load (invocation->study, &invocation->selection, error)
               : NULL;

  scan = fl_scan_run (search, range, invocation->arguments[0], error);
  if (scan == NULL)
    return NULL;

  /* The window shows no remarks, and a scan that finds nothing has only this to tell. */
  counts = fl_scan_describe (scan);
  if (invocation->say != NULL)
    invocation->say (counts);
  else
    fl_progress_warn (invocation->progress, "%s", counts);

  return g_ptr_array_ref (scan->isolations);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (GPtrArray) isolations = find_isolations (invocation, own->range, error);

  return *error == NULL
         && fl_invocation_return_isolations (
             invocation, isolations, own->per_pair ? fl_tabulate_set_pairs : fl_tabulate_set_cases,
             error);
}

const FlCommand fl_regressions_command = {
  .name = "regressions",
  .section = FL_SECTION_REGRESSION,
  .arguments = N_ ("[STUDY]"),
  .summary = N_ ("Isolate every regression in a range of commits, and count the nine cases"),
  .options = options,
  .shared_options = fl_isolate_options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_JOBS | FL_TAKES_FORMAT,
  .rules = rules,
  .is_cancellable = TRUE,
  .check = check,
  .run = run,
};
