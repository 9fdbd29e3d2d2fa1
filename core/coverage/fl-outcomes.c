/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coverage/fl-outcomes.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

FlOutcomes *
fl_outcomes_new (void)
{
  FlOutcomes *self = g_new (FlOutcomes, 1);

  self->reports = g_array_new (FALSE, FALSE, sizeof (FlTestReport));
  self->strings = g_string_chunk_new (4096);
  self->counters = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
fl_outcomes_free (FlOutcomes *self)
{
  g_array_unref (self->reports);
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->counters);
  g_free (self);
}

void
fl_outcomes_add (FlOutcomes *self, const FlTestReport *report)
{
  FlTestReport copy = *report;
  const char **strings[] = { &copy.test.name, &copy.test.trace, &copy.owner, &copy.own,
                             &copy.fixtures };

  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    *strings[i] = g_string_chunk_insert_const (self->strings,
                                               *strings[i] != NULL ? *strings[i] : "");
  g_array_append_val (self->reports, copy);
}

void
fl_test_absorb (FlTest *test, const FlTest *other)
{
  if (test->outcome == FL_OUTCOME_SKIP
      || (fl_test_has_failed (other) && !fl_test_has_failed (test)))
    {
      test->outcome = other->outcome;
      test->trace = other->trace;
    }

  test->nanoseconds += other->nanoseconds;
  test->flaky |= other->flaky;
}

char *
fl_hook_dup_subject (const char *title)
{
  g_autoptr (GRegex) hook =
      strstr (title, "\" hook") != NULL
          ? g_regex_new ("^(|.*? )\"(?:before|after) (?:each|all)\" hook(?:.*? for \"(.*)\"$)?",
                         G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL)
          : NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (hook == NULL || !g_regex_match (hook, title, 0, &match))
    return NULL;

  return g_match_info_get_match_count (match) > 2
             ? g_match_info_expand_references (match, "\\1\\2", NULL)
             : g_strdup ("");
}

static gboolean
disagree (const FlTest *a, const FlTest *b)
{
  return a->outcome != FL_OUTCOME_SKIP && b->outcome != FL_OUTCOME_SKIP
         && fl_test_has_failed (a) != fl_test_has_failed (b);
}

gboolean
fl_outcomes_merge_namesakes (FlOutcomes *self, const FlProgress *progress, GError **error)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  guint count = 0;

  for (guint i = 0; i < self->reports->len; i++)
    {
      const FlTestReport *report = fl_outcomes_get (self, i);
      FlTestReport *first = g_hash_table_lookup (by_name, report->test.name);

      if (first == NULL)
        {
          first = fl_outcomes_get (self, count++);
          *first = *report;
          g_hash_table_insert (by_name, (gpointer) first->test.name, first);
          continue;
        }

      if (first->origin != report->origin && disagree (&first->test, &report->test))
        return fl_fail_at (error, report->origin->path, 0,
                           _ ("the outcome of “%s” is “%s” here, and “%s” in %s. Give the results "
                              "of one run."),
                           report->test.name, fl_outcome_names[report->test.outcome],
                           fl_outcome_names[first->test.outcome], first->origin->path);
      if (disagree (&first->test, &report->test))
        fl_progress_warn (progress,
                          _ ("%s: “%s” is listed several times, and not always as failed. It "
                             "counts as one test that failed."),
                          report->origin->path, report->test.name);

      fl_test_absorb (&first->test, &report->test);
      if (report->n_todos == NULL)
        first->n_todos = NULL;
    }

  g_array_set_size (self->reports, count);

  return TRUE;
}
