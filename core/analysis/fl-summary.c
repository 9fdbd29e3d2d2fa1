/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-summary.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-text.h"

char *
fl_summary_describe (GPtrArray *timelines, guint n_all)
{
  guint n_known[FL_N_RULES] = { 0 }, n_touched[FL_N_RULES] = { 0 }, n_clean = 0;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < timelines->len; i++)
    n_clean += fl_timeline_is_clean (timelines->pdata[i]);
  for (FlRule rule = 0; rule < FL_N_RULES; rule++)
    for (FlPattern pattern = FL_PATTERN_CREATED; pattern < FL_N_PATTERNS; pattern++)
      {
        guint count = fl_timelines_count_pattern (timelines, rule, pattern, NULL);

        n_known[rule] += count;
        n_touched[rule] += fl_pattern_is_touched (pattern) ? count : 0;
      }

  if (n_all > timelines->len)
    g_string_printf (text,
                     ngettext ("%u of the study’s %u bugs is included.",
                               "%u of the study’s %u bugs are included.", timelines->len),
                     timelines->len, n_all);
  else
    g_string_printf (text, ngettext ("The study has %u bug.", "The study has %u bugs.", n_all),
                     n_all);
  if (n_known[FL_RULE_PAPER] == 0 || n_known[FL_RULE_STRICT] == 0)
    return g_string_free (text, FALSE);

  fl_text_add_sentence (
      text,
      ngettext ("Of %u triggering test with a history, %.0f%% was written or changed while the "
                "report was open, and %.0f%% by the strict rule.",
                "Of %u triggering tests with a history, %.0f%% were written or changed while the "
                "report was open, and %.0f%% by the strict rule.",
                n_known[FL_RULE_PAPER]),
      n_known[FL_RULE_PAPER], round (100.0 * n_touched[FL_RULE_PAPER] / n_known[FL_RULE_PAPER]),
      round (100.0 * n_touched[FL_RULE_STRICT] / n_known[FL_RULE_STRICT]));
  fl_text_add_sentence (
      text, ngettext ("%u bug is known to be clean.", "%u bugs are known to be clean.", n_clean),
      n_clean);

  return g_string_free (text, FALSE);
}

gboolean
fl_summary_is_complete (GPtrArray *timelines)
{
  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      if (!(timeline->warnings & 1U << FL_WARNING_NOT_IN_GIT)
          && (!timeline->mined || timeline->dates.reported == FL_TIME_NONE))
        return FALSE;
    }

  return TRUE;
}

GStrv
fl_summary_list_warned (GPtrArray *timelines, FlWarning warning)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < timelines->len; i++)
    if (((FlTimeline *) timelines->pdata[i])->warnings & 1U << warning)
      g_strv_builder_add (names, ((FlTimeline *) timelines->pdata[i])->bug);

  return g_strv_builder_end (names);
}

FlTable *
fl_tabulate_warnings (GPtrArray *timelines)
{
  FlTable *table = fl_table_new ((const FlColumn[]){ { "warning", FL_COLUMN_TEXT },
                                                     { "bugs", FL_COLUMN_INTEGER },
                                                     { "meaning", FL_COLUMN_TEXT },
                                                     { NULL } });

  for (FlWarning warning = 0; warning < FL_N_WARNINGS; warning++)
    {
      g_auto (GStrv) bugs = fl_summary_list_warned (timelines, warning);

      if (*bugs == NULL)
        continue;

      fl_table_take_text (table, fl_warnings_to_string (1U << warning));
      fl_table_add_integer (table, g_strv_length (bugs));
      fl_table_add_text (table, fl_warning_describe (warning));
    }

  return table;
}
