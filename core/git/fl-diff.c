/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-diff.h"

#include "base/fl-text.h"
#include "git/fl-git.h"
#include "syntax/fl-token.h"

typedef struct
{
  GArray *rows;
  guint old_done;
  guint new_done;
} Alignment;

static void
add_row (Alignment *self, gboolean has_old, gboolean has_new, gboolean changed)
{
  FlDiffRow row = { has_old ? ++self->old_done : 0, has_new ? ++self->new_done : 0, changed };

  g_array_append_val (self->rows, row);
}

static int
add_hunk (const git_diff_delta *delta, const git_diff_hunk *hunk, void *data)
{
  Alignment *self = data;

  /* A hunk that removes nothing gives the line before it as its start. */
  while ((int) self->old_done < hunk->old_start - (hunk->old_lines > 0))
    add_row (self, TRUE, TRUE, FALSE);
  for (int i = 0; i < MAX (hunk->old_lines, hunk->new_lines); i++)
    add_row (self, i < hunk->old_lines, i < hunk->new_lines, TRUE);

  return 0;
}

/* Without a final line break, a last line would differ from the same line anywhere else. */
static char *
terminate (const char *text)
{
  return g_strconcat (text, *text == '\0' || g_str_has_suffix (text, "\n") ? "" : "\n", NULL);
}

static guint
count_lines (const char *text)
{
  guint count = 0;

  for (; *text != '\0'; text++)
    count += *text == '\n';

  return count;
}

GArray *
fl_diff_align (const char *old_text, const char *new_text)
{
  g_autofree char *before = terminate (old_text);
  g_autofree char *after = terminate (new_text);
  Alignment self = { g_array_new (FALSE, FALSE, sizeof (FlDiffRow)) };
  guint n_old = count_lines (before);
  guint n_new = count_lines (after);
  git_diff_options options;
  gboolean failed;

  fl_git_start ();
  git_diff_options_init (&options, GIT_DIFF_OPTIONS_VERSION);
  options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_PATIENCE | GIT_DIFF_INDENT_HEURISTIC;
  options.context_lines = 0;
  failed = git_diff_buffers (before, strlen (before), NULL, after, strlen (after), NULL, &options,
                             NULL, NULL, add_hunk, NULL, &self)
           < 0;

  while (self.old_done < n_old || self.new_done < n_new)
    add_row (&self, self.old_done < n_old, self.new_done < n_new, failed);

  return self.rows;
}

guint
fl_diff_find_row (GArray *rows, gboolean old, guint line)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const FlDiffRow *row = &g_array_index (rows, FlDiffRow, i);

      if ((old ? row->old_line : row->new_line) == line)
        return i;
    }

  return 0;
}

static gboolean
is_near_change (GArray *rows, guint index, guint context)
{
  for (guint i = index - MIN (index, context); i < rows->len && i - MIN (i, index) <= context; i++)
    if (g_array_index (rows, FlDiffRow, i).changed)
      return TRUE;

  return FALSE;
}

char *
fl_diff_unify (const char *old_text, const char *new_text, guint context)
{
  g_autoptr (GArray) rows = fl_diff_align (old_text, new_text);
  g_auto (GStrv) old_lines = fl_text_split_lines (old_text);
  g_auto (GStrv) new_lines = fl_text_split_lines (new_text);
  g_autoptr (GString) added = g_string_new (NULL);
  GString *text = g_string_new (NULL);
  gboolean whole = !is_near_change (rows, 0, rows->len);
  gboolean folding = FALSE;

  for (guint i = 0; i < rows->len; i++)
    {
      const FlDiffRow *row = &g_array_index (rows, FlDiffRow, i);

      if (!row->changed)
        {
          g_string_append (text, added->str);
          g_string_truncate (added, 0);
        }
      if (!whole && !is_near_change (rows, i, context))
        {
          g_string_append (text, folding ? "" : "⋯\n");
          folding = TRUE;
          continue;
        }

      folding = FALSE;
      if (row->old_line > 0)
        g_string_append_printf (text, "%c%s\n", row->changed ? '-' : ' ',
                                old_lines[row->old_line - 1]);
      if (row->new_line > 0 && row->changed)
        g_string_append_printf (added, "+%s\n", new_lines[row->new_line - 1]);
    }

  return g_string_free (g_string_append (text, added->str), FALSE);
}

/* Appends each word of @line to @words as a line of its own, and returns their FlSpan. */
static GArray *
split_words (const char *line, gboolean with_space, GString *words)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (FlSpan));

  for (FlSpan span = { 0 }; line[span.start] != '\0'; span.start = span.end)
    {
      gboolean is_space = g_ascii_isspace (line[span.start]);
      gboolean is_word = fl_is_word_byte (line[span.start]);

      span.end = span.start + 1;
      while (is_space ? g_ascii_isspace (line[span.end])
                      : is_word && fl_is_word_byte (line[span.end]))
        span.end++;
      if (is_space && !with_space)
        continue;

      g_array_append_val (spans, span);
      g_string_append_len (words, line + span.start, span.end - span.start);
      g_string_append_c (words, '\n');
    }

  return spans;
}

GArray *
fl_diff_find_changed_words (const char *line, const char *other, gboolean with_space)
{
  g_autoptr (GString) own_words = g_string_new (NULL);
  g_autoptr (GString) other_words = g_string_new (NULL);
  g_autoptr (GArray) spans = split_words (line, with_space, own_words);
  g_autoptr (GArray) rows = NULL;
  GArray *changed = g_array_new (FALSE, FALSE, sizeof (FlSpan));
  guint previous = 0;

  g_array_unref (split_words (other, with_space, other_words));
  rows = fl_diff_align (own_words->str, other_words->str);
  for (guint i = 0; i < rows->len; i++)
    {
      guint word = g_array_index (rows, FlDiffRow, i).old_line;

      if (word == 0 || word > spans->len || !g_array_index (rows, FlDiffRow, i).changed)
        continue;

      if (changed->len > 0 && word == previous + 1)
        g_array_index (changed, FlSpan, changed->len - 1).end =
            g_array_index (spans, FlSpan, word - 1).end;
      else
        g_array_append_val (changed, g_array_index (spans, FlSpan, word - 1));
      previous = word;
    }

  return changed;
}
