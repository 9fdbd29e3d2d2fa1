#include "base/fl-heading.h"

#include <glib/gi18n.h>

/* The words of a column's name that are not written as they are spelt there. */
static const char *const spellings[][2] = {
  { "mfr", "MFR" },    { "mar", "MAR" },    { "exam", "EXAM" }, { "top1", "Top-1" },
  { "top3", "Top-3" }, { "top5", "Top-5" }, { "q1", "Q1" },     { "q3", "Q3" },
  { "a", "A" },        { "b", "B" },        { "k", "K" },       { "holm", "(Holm)" },
  { "p", "p" },        { "n", "n" },        { "ef", "ef" },     { "ep", "ep" },
  { "nf", "nf" },      { "np", "np" },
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

char *
fl_column_dup_heading (const FlColumn *column)
{
  return column->heading != NULL ? g_strdup (_ (column->heading)) : spell_name (column->name);
}

char *
fl_column_dup_title (const FlColumn *column)
{
  return column->span != NULL ? spell_name (column->name) : fl_column_dup_heading (column);
}
