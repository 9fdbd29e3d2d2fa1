/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-report-dates.h"

#include <glib/gi18n.h>

#include "base/fl-progress.h"
#include "base/fl-text.h"
#include "results/fl-bug-report.h"
#include "results/fl-mining.h"
#include "study/fl-study-file.h"

typedef struct
{
  const char *bug;
  const char *report_url;
  FlTrackerAnswer reply; /* its texts are freed once they are stored */
} Answer;

static gboolean
needs_asking (const FlBug *bug, const FlDatesOptions *options)
{
  FlFacts facts = fl_bug_get_facts (bug);
  gboolean fetched = facts.reported_by == FL_ORIGIN_TRACKER
                     || facts.resolved_by == FL_ORIGIN_TRACKER;

  if (facts.report_url == NULL
      || (facts.reported_by < FL_ORIGIN_TRACKER && facts.resolved_by < FL_ORIGIN_TRACKER))
    return FALSE;

  return options->all || (fetched && options->trackers.refresh) || facts.reported == FL_TIME_NONE
         || facts.resolved == FL_TIME_NONE;
}

static gboolean
lacks_text (FlStudy *study, const FlBug *bug)
{
  g_autoptr (FlBugReport) report = NULL;

  return fl_bug_report_load (study, bug, &report, NULL) && report == NULL;
}

/* A text that was imported stays. */
static gboolean
store_text (FlStudy *study, const FlBug *bug, const Answer *answer, GError **error)
{
  g_autoptr (FlBugReport) fetched = fl_bug_report_new (answer->reply.title, answer->reply.text,
                                                       answer->report_url);
  g_autoptr (FlBugReport) stored = NULL;

  return fl_bug_report_load (study, bug, &stored, error)
         && ((stored != NULL && stored->fetched_from == NULL)
             || (*fetched->title == '\0' && *fetched->text == '\0')
             || fl_bug_report_save (fetched, study, bug, NULL, error));
}

static gboolean
store_answers (FlStudy *study, gpointer data, GError **error)
{
  GArray *answers = data;

  for (guint i = 0; i < answers->len; i++)
    {
      const Answer *answer = &g_array_index (answers, Answer, i);
      FlBug *bug = fl_study_find_bug (study, answer->bug);
      FlClaim *claim = bug != NULL ? fl_bug_ensure_claim (bug, FL_ORIGIN_TRACKER) : NULL;

      if (claim == NULL)
        continue;

      fl_set_string (&claim->report_url, answer->report_url);
      claim->reported = answer->reply.reported;
      claim->resolved = answer->reply.resolved;
      claim->estimated = answer->reply.estimated;
    }

  return TRUE;
}

static void
warn_of_gaps (FlStudy *study, GPtrArray *bugs, const FlProgress *progress)
{
  guint n_unlinked = 0, n_stale = 0;

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *before = bugs->pdata[i];
      const FlBug *bug = fl_study_find_bug (study, before->name);
      FlFacts facts = fl_bug_get_facts (bug != NULL ? bug : before);

      n_unlinked += facts.report_url == NULL && facts.reported == FL_TIME_NONE;
      n_stale += facts.reported != fl_bug_get_facts (before).reported
                 && fl_mining_exists (study, before);
    }

  if (n_unlinked > 0)
    fl_progress_warn (progress,
                      ngettext ("%u bug has no report to ask about. Give one with “add --report”, "
                                "or a time with “add --reported”.",
                                "%u bugs have no report to ask about. Give one with “add "
                                "--report”, or a time with “add --reported”.",
                                n_unlinked),
                      n_unlinked);
  if (n_stale > 0)
    fl_progress_warn (
        progress,
        ngettext (
            "%u bug was mined before it had this report time. “mine” brings it up to date.",
            "%u bugs were mined before they had these report times. “mine” brings them up to date.",
            n_stale),
        n_stale);
}

FlStudy *
fl_report_dates_fetch (FlStudy *study,
                       GPtrArray *bugs,
                       const FlDatesOptions *options,
                       const FlProgress *progress,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (FlTrackers) trackers = fl_trackers_new (&options->trackers, progress);
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (Answer));
  g_autoptr (GPtrArray) asked = g_ptr_array_new ();
  g_autoptr (FlBatch) batch = NULL;
  FlStudy *edited;

  for (guint i = 0; i < bugs->len; i++)
    if (needs_asking (bugs->pdata[i], options)
        || (options->texts && fl_bug_get_facts (bugs->pdata[i]).report_url != NULL
            && lacks_text (study, bugs->pdata[i])))
      g_ptr_array_add (asked, bugs->pdata[i]);

  batch = fl_batch_new (_ ("Asking the trackers"), asked->len, progress);
  for (guint i = 0; i < asked->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const FlBug *bug = asked->pdata[i];
      Answer answer = { bug->name, fl_bug_get_facts (bug).report_url };
      g_autoptr (GError) failure = NULL;

      if (fl_trackers_ask (trackers, answer.report_url, &answer.reply, cancellable, &failure))
        {
          if (needs_asking (bug, options))
            g_array_append_val (answers, answer);
          store_text (study, bug, &answer, &failure);
        }
      fl_tracker_answer_clear (&answer.reply);
      fl_batch_item_done (batch, bug->name, failure);
    }

  edited = answers->len > 0
               ? fl_study_edit (fl_study_get_folder (study), store_answers, answers, NULL, error)
               : fl_study_ref (study);
  if (edited == NULL)
    return NULL;

  warn_of_gaps (edited, bugs, progress);
  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    fl_batch_finish (batch, error);

  return edited;
}

static gboolean
forget (FlStudy *study, gpointer selection, GError **error)
{
  g_autoptr (GPtrArray) bugs = fl_study_select (study, selection, error);

  for (guint i = 0; bugs != NULL && i < bugs->len; i++)
    {
      g_autoptr (FlBugReport) report = NULL;

      fl_bug_remove_claim (bugs->pdata[i], FL_ORIGIN_TRACKER);
      if (fl_bug_report_load (study, bugs->pdata[i], &report, NULL) && report != NULL
          && report->fetched_from != NULL && !fl_bug_report_remove (study, bugs->pdata[i], error))
        return FALSE;
    }

  return bugs != NULL;
}

FlStudy *
fl_report_dates_forget (const char *path,
                        const FlSelection *selection,
                        GCancellable *cancellable,
                        GError **error)
{
  return fl_study_edit (path, forget, (gpointer) selection, cancellable, error);
}

FlTable *
fl_tabulate_report_dates (GPtrArray *bugs)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "reported", FL_COLUMN_TIME },
    { "resolved", FL_COLUMN_TIME },
    { "reported_from", FL_COLUMN_TEXT },
    { "resolved_from", FL_COLUMN_TEXT },
    { "report", FL_COLUMN_TEXT },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      FlFacts facts = fl_bug_get_facts (bug);

      fl_table_add_text (table, bug->name);
      fl_table_add_time (table, facts.reported);
      fl_table_add_time (table, facts.resolved);
      fl_table_add_text (table, fl_origin_names[facts.reported_by]);
      fl_table_add_text (table, facts.estimated ? "estimate" : fl_origin_names[facts.resolved_by]);
      fl_table_add_text (table, facts.report_url);
    }

  return table;
}
