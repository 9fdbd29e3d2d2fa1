/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tables/fl-heading.h"

#include <glib/gi18n.h>

/* The words of a column's name that are not written as they are spelt there. */
static const char *const spellings[][2] = {
  { "mfr", "MFR" },    { "mar", "MAR" },    { "exam", "EXAM" },    { "top1", "Top-1" },
  { "top3", "Top-3" }, { "top5", "Top-5" }, { "top10", "Top-10" }, { "mrr", "MRR" },
  { "map", "MAP" },    { "q1", "Q1" },      { "q3", "Q3" },        { "a", "A" },
  { "b", "B" },        { "k", "K" },        { "holm", "(Holm)" },  { "p", "p" },
  { "n", "n" },        { "ef", "ef" },      { "ep", "ep" },        { "nf", "nf" },
  { "np", "np" },      { "r", "r" },        { "sbfl", "SBFL" },    { "rscore", "rScore" },
};

/* The names as they are spelt, for translators to find. Symbols such as MFR need no entry. */
static const char *const headings[] = {
  NC_ ("column", "After"),
  NC_ ("column", "Agreed"),
  NC_ ("column", "Altered"),
  NC_ ("column", "Any failing"),
  NC_ ("column", "Applies"),
  NC_ ("column", "Assertions"),
  NC_ ("column", "Basis"),
  NC_ ("column", "Before"),
  NC_ ("column", "Best line"),
  NC_ ("column", "Better"),
  NC_ ("column", "Better percent"),
  NC_ ("column", "Branch coverage"),
  NC_ ("column", "Bug"),
  NC_ ("column", "Bugs"),
  NC_ ("column", "Bugs A"),
  NC_ ("column", "Bugs B"),
  NC_ ("column", "Category"),
  NC_ ("column", "Category A"),
  NC_ ("column", "Category B"),
  NC_ ("column", "Category source"),
  NC_ ("column", "Change"),
  NC_ ("column", "Choice"),
  NC_ ("column", "Class"),
  NC_ ("column", "Code"),
  NC_ ("column", "Column"),
  NC_ ("column", "Command"),
  NC_ ("column", "Commit"),
  NC_ ("column", "Consensus"),
  NC_ ("column", "Depth"),
  NC_ ("column", "Detected"),
  NC_ ("column", "Effect"),
  NC_ ("column", "Elements"),
  NC_ ("column", "Event"),
  NC_ ("column", "Events"),
  NC_ ("column", "Evidence"),
  NC_ ("column", "Excluded"),
  NC_ ("column", "Expected"),
  NC_ ("column", "Explanation"),
  NC_ ("column", "Expression"),
  NC_ ("column", "Failing"),
  NC_ ("column", "Fault"),
  NC_ ("column", "Faults"),
  NC_ ("column", "File"),
  NC_ ("column", "First rank"),
  NC_ ("column", "First rank average"),
  NC_ ("column", "First rank best"),
  NC_ ("column", "First rank worst"),
  NC_ ("column", "Fix"),
  NC_ ("column", "Fix patterns"),
  NC_ ("column", "Flaky"),
  NC_ ("column", "Formula"),
  NC_ ("column", "Group"),
  NC_ ("column", "Hard rank"),
  NC_ ("column", "High"),
  NC_ ("column", "Hits"),
  NC_ ("column", "In strict window"),
  NC_ ("column", "Kappa"),
  NC_ ("column", "Keyword"),
  NC_ ("column", "Keywords"),
  NC_ ("column", "Killed"),
  NC_ ("column", "Kind"),
  NC_ ("column", "Knowledge"),
  NC_ ("column", "Labelled"),
  NC_ ("column", "Lacks"),
  NC_ ("column", "Language"),
  NC_ ("column", "Left out"),
  NC_ ("column", "Level"),
  NC_ ("column", "Library"),
  NC_ ("column", "Line"),
  NC_ ("column", "Line rank"),
  NC_ ("column", "Lines"),
  NC_ ("column", "Listed"),
  NC_ ("column", "Low"),
  NC_ ("column", "MAR high"),
  NC_ ("column", "MAR low"),
  NC_ ("column", "MAR ratio"),
  NC_ ("column", "MAR ratio high"),
  NC_ ("column", "MAR ratio low"),
  NC_ ("column", "Match"),
  NC_ ("column", "Mean"),
  NC_ ("column", "Mean A"),
  NC_ ("column", "Mean B"),
  NC_ ("column", "Mean elements"),
  NC_ ("column", "Mean rank"),
  NC_ ("column", "Mean rank average"),
  NC_ ("column", "Mean tests"),
  NC_ ("column", "Meaning"),
  NC_ ("column", "Measure"),
  NC_ ("column", "Measured"),
  NC_ ("column", "Measured bugs"),
  NC_ ("column", "Median"),
  NC_ ("column", "Message"),
  NC_ ("column", "Method"),
  NC_ ("column", "Method first"),
  NC_ ("column", "Method last"),
  NC_ ("column", "MFR high"),
  NC_ ("column", "MFR low"),
  NC_ ("column", "MFR ratio"),
  NC_ ("column", "MFR ratio high"),
  NC_ ("column", "MFR ratio low"),
  NC_ ("column", "Mutant"),
  NC_ ("column", "Mutants"),
  NC_ ("column", "Mutated"),
  NC_ ("column", "Name"),
  NC_ ("column", "None failing"),
  NC_ ("column", "Not reached"),
  NC_ ("column", "Note"),
  NC_ ("column", "Observed"),
  NC_ ("column", "Of"),
  NC_ ("column", "Operator"),
  NC_ ("column", "Outcome"),
  NC_ ("column", "Outliers"),
  NC_ ("column", "p greater"),
  NC_ ("column", "p less"),
  NC_ ("column", "P3 any failing"),
  NC_ ("column", "P3 bugs"),
  NC_ ("column", "P3 measured"),
  NC_ ("column", "P3 none failing"),
  NC_ ("column", "P3 trigger failing"),
  NC_ ("column", "P4 any failing"),
  NC_ ("column", "P4 bugs"),
  NC_ ("column", "P4 measured"),
  NC_ ("column", "P4 none failing"),
  NC_ ("column", "P4 trigger failing"),
  NC_ ("column", "Pairs"),
  NC_ ("column", "Pattern"),
  NC_ ("column", "Patterns"),
  NC_ ("column", "Percent"),
  NC_ ("column", "Place"),
  NC_ ("column", "Places"),
  NC_ ("column", "Polluted lines"),
  NC_ ("column", "Population"),
  NC_ ("column", "Problem"),
  NC_ ("column", "Project"),
  NC_ ("column", "Projects"),
  NC_ ("column", "Published pattern"),
  NC_ ("column", "r pairs"),
  NC_ ("column", "Rank"),
  NC_ ("column", "Ranks"),
  NC_ ("column", "Rater"),
  NC_ ("column", "Rater A"),
  NC_ ("column", "Rater B"),
  NC_ ("column", "Reason"),
  NC_ ("column", "Relation"),
  NC_ ("column", "Report"),
  NC_ ("column", "Reported"),
  NC_ ("column", "Reported from"),
  NC_ ("column", "Resolved"),
  NC_ ("column", "Resolved from"),
  NC_ ("column", "Rule"),
  NC_ ("column", "Same"),
  NC_ ("column", "Same percent"),
  NC_ ("column", "Sample"),
  NC_ ("column", "SBFL score"),
  NC_ ("column", "SBFL score killed"),
  NC_ ("column", "Score"),
  NC_ ("column", "Seconds from report"),
  NC_ ("column", "Soft rank"),
  NC_ ("column", "Source"),
  NC_ ("column", "Statement coverage"),
  NC_ ("column", "Statistic"),
  NC_ ("column", "Status"),
  NC_ ("column", "Strict bugs"),
  NC_ ("column", "Strict pattern"),
  NC_ ("column", "Strict patterns"),
  NC_ ("column", "Strict percent"),
  NC_ ("column", "Strict tests"),
  NC_ ("column", "Subject"),
  NC_ ("column", "Suggested"),
  NC_ ("column", "Suite"),
  NC_ ("column", "Suite A"),
  NC_ ("column", "Suite B"),
  NC_ ("column", "Summary"),
  NC_ ("column", "Support"),
  NC_ ("column", "Survived"),
  NC_ ("column", "Technique"),
  NC_ ("column", "Test"),
  NC_ ("column", "Tests"),
  NC_ ("column", "Ties"),
  NC_ ("column", "Time"),
  NC_ ("column", "Timed out"),
  NC_ ("column", "Title"),
  NC_ ("column", "Trigger failing"),
  NC_ ("column", "Triggering tests"),
  NC_ ("column", "Triggers"),
  NC_ ("column", "Unknown"),
  NC_ ("column", "Unrelated"),
  NC_ ("column", "Value"),
  NC_ ("column", "Version"),
  NC_ ("column", "Warning"),
  NC_ ("column", "Warnings"),
  NC_ ("column", "Within"),
  NC_ ("column", "Worse"),
  NC_ ("column", "Worse percent"),
};

static char *
spell (const char *word, gboolean is_first)
{
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (g_str_equal (word, spellings[i][0]))
      return g_strdup (spellings[i][1]);

  return g_strdup_printf ("%c%s", is_first ? g_ascii_toupper (*word) : *word, word + 1);
}

static char *
spell_name (const char *name)
{
  g_auto (GStrv) words = g_strsplit (name, "_", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autofree char *word = words[i];

      words[i] = spell (word, i == 0);
    }

  return g_strjoinv (" ", words);
}

static char *
translate_name (const char *name)
{
  g_autofree char *spelt = spell_name (name);

  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    if (g_str_equal (spelt, headings[i]))
      return g_strdup (g_dpgettext2 (NULL, "column", headings[i]));

  return g_steal_pointer (&spelt);
}

char *
fl_column_dup_heading (const FlColumn *column)
{
  return column->heading != NULL ? g_strdup (_ (column->heading)) : translate_name (column->name);
}

char *
fl_column_dup_title (const FlColumn *column)
{
  return column->span != NULL ? translate_name (column->name) : fl_column_dup_heading (column);
}
