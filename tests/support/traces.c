/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "traces.h"

#include "history/fl-knowledge.h"
#include "history/fl-miner.h"

static guint n_cases;

FlHistory *
trace_in (const char *folder, const char *test)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlRepository) repository = fl_repository_open (folder, &error);
  g_autoptr (FlMiner) miner = fl_miner_new (repository);
  FlHistory *history = fl_miner_trace (
      miner, &(FlTraceRange){ git ("rev-parse HEAD"), NULL, FL_TIME_NONE }, test, NULL, &error);

  g_assert_no_error (error);

  return history;
}

const char *
events (const char *test)
{
  g_autoptr (FlHistory) history = trace_in ("repo", test);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < history->events->len; i++)
    g_string_append_printf (text, "%s%s:%s", i > 0 ? " " : "",
                            fl_event_kind_names[fl_history_get (history, i)->kind],
                            fl_history_get (history, i)->commit->summary);

  return keep (g_string_free (text, FALSE));
}

const char *
remark (const char *test)
{
  g_autoptr (FlHistory) history = trace_in ("repo", test);

  return keep (g_strdup (history->remark));
}

const char *
judge (const char *test)
{
  g_autoptr (FlRepository) repository = fl_repository_open ("repo", NULL);
  g_autoptr (FlMiner) miner = fl_miner_new (repository);
  const char *fix = git ("rev-parse HEAD");
  FlDates dates = { fl_time_parse ("2020-02-01", NULL, NULL), FL_TIME_NONE, FL_TIME_NONE,
                    (GStrv) (const char *[]){ fix, NULL } };
  g_autoptr (FlHistory) history = fl_miner_trace (
      miner, &(FlTraceRange){ fix, NULL, dates.reported }, test, NULL, NULL);
  FlVerdict verdict = fl_knowledge_judge (history, &dates, history->events->len > 0);

  if (verdict.knowledge != FL_KNOWLEDGE_INDIRECT)
    return fl_knowledge_names[verdict.knowledge];

  return text_printf ("%s: %s", verdict.event->commit->summary,
                      keep (fl_event_dup_subjects (verdict.event)));
}

const char *
judge_fix (const char *test, const char *const *files)
{
  g_autoptr (GRegex) choice = g_regex_new ("«(.*?)\\|(.*?)»", G_REGEX_DOTALL, 0, NULL);

  git ("checkout -q --orphan case-%u", n_cases++);
  git ("rm -rfq --ignore-unmatch .");
  for (guint state = 0; state < 2; state++)
    {
      for (const char *const *file = files; *file != NULL; file += 2)
        write_file (
            text_printf ("repo/%s", file[0]),
            keep (g_regex_replace (choice, file[1], -1, 0, state == 0 ? "\\1" : "\\2", 0, NULL)));
      commit (state == 0 ? "2020-01-01" : "2020-03-01", state == 0 ? "old" : "fix", NULL);
    }

  return judge (test);
}

const char *
proposals (void)
{
  g_autoptr (FlRepository) repository = fl_repository_open ("repo", NULL);
  g_autoptr (FlMiner) miner = fl_miner_new (repository);
  g_auto (GStrv) tests = fl_miner_list_touched_tests (miner, git ("rev-parse HEAD"), NULL);

  return keep (g_strjoinv ("\n", tests));
}
