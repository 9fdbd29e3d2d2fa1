/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "edits/fl-report-dates.h"

static gboolean
parse_wait (const char *text, gpointer seconds, GError **error)
{
  *(guint *) seconds = 0;

  return g_str_equal (text, "0") || fl_option_parse_count (text, seconds, error);
}

typedef struct
{
  FlDatesOptions fetch;
  gboolean forget;
} Options;

static const FlOption options[] = {
  { "all", 0, FL_FLAG (Options, fetch.all),
    N_ ("Also ask about bugs that have published times, and replace those") },
  { "texts", 0, FL_FLAG (Options, fetch.texts),
    N_ ("Also ask about bugs that lack only the report’s text, and keep their times") },
  { "refresh", 0, FL_FLAG (Options, fetch.trackers.refresh), N_ ("Ask again, whatever is cached") },
  { "forget", 0, FL_FLAG (Options, forget),
    N_ ("Take the fetched times and texts away, and ask nothing") },
  { "timeout", 0, FL_COUNT (Options, fetch.trackers.limits.timeout),
    N_ ("How long one reply may take; 30 by default"), N_ ("SECONDS") },
  { "wait", 0, FL_PARSED (Options, fetch.trackers.limits.patience, guint, parse_wait, NULL),
    N_ ("The longest wait for a rate limit to pass; 300 by default"), N_ ("SECONDS") },
  { "token", 0, FL_TEXT (Options, fetch.trackers.github_token), .flags = FL_OPTION_WINDOW_ONLY },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "all texts refresh timeout wait", .with = "forget" },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  const FlSelection *selection = &invocation->selection;
  g_autoptr (FlStudy) edited = own->forget
                                   ? fl_report_dates_forget (invocation->arguments[0], selection,
                                                             invocation->cancellable, error)
                                   : fl_report_dates_fetch (invocation->study, invocation->bugs,
                                                            &own->fetch, invocation->progress,
                                                            invocation->cancellable, error);
  g_autoptr (GPtrArray) dated =
      edited != NULL ? fl_study_select (edited, selection, *error == NULL ? error : NULL) : NULL;

  return dated != NULL
         && fl_invocation_return_table (invocation, fl_tabulate_report_dates (dated), error);
}

const FlCommand fl_dates_command = {
  .name = "dates",
  .section = FL_SECTION_BUILD,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Ask the bug trackers when each report was made and resolved"),
  .options = options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ .fetch.trackers = FL_TRACKER_OPTIONS_DEFAULT },
  .takes = FL_TAKES_SELECTION | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .is_cancellable = TRUE,
  .run = run,
};
