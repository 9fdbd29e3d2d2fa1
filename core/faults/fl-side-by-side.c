/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/fl-side-by-side.h"

#include "base/fl-text.h"
#include "code/fl-code-words.h"
#include "faults/fl-alignment.h"
#include "faults/fl-code-match.h"

typedef struct
{
  const FlCodeMatch *match;
  GStrv lines[2]; /* without the space around them */
  guint n_lines[2];
  guint n_placed[2];  /* how many lines have their row */
  guint *partners[2]; /* for each line, the one that shares its row, or 0 */
  GArray *rows;
} Layout;

static int
compare_links (gconstpointer a, gconstpointer b)
{
  return (int) ((const FlLink *) a)->first - (int) ((const FlLink *) b)->first;
}

/* The first lines of matching statements should share a row, and so should their last lines. */
static GArray *
find_anchors (const FlCodeMatch *match, guint focus)
{
  const FlCode *old = fl_code_match_get_code (match, 0);
  const FlCode *new = fl_code_match_get_code (match, 1);
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (FlLink));
  guint focused = fl_code_find_statement (old, focus);

  for (guint i = 1; i < old->statements->len; i++)
    {
      const FlCodeStatement *one = fl_code_get (old, i);
      const FlCodeStatement *other = fl_code_get (new, fl_code_match_get_partner (match, 0, i));
      double weight = i == focused ? 10.0 * old->statements->len : one->n_words > 0 ? 1 : 0.1;

      if (other->kind == FL_CODE_FILE)
        continue;

      g_array_append_vals (links, &(FlLink){ one->first_line, other->first_line, weight }, 1);
      if (one->last_child != 0)
        g_array_append_vals (links, &(FlLink){ one->last_line, other->last_line, 0.1 }, 1);
    }
  g_array_sort (links, compare_links);

  return fl_chain_find_heaviest (links);
}

static void
add_row (Layout *self, gboolean has_old, gboolean has_new)
{
  FlDiffRow row = { has_old ? ++self->n_placed[0] : 0, has_new ? ++self->n_placed[1] : 0 };

  self->partners[0][row.old_line] = row.new_line;
  self->partners[1][row.new_line] = row.old_line;
  g_array_append_val (self->rows, row);
}

static char *
join_unplaced (const Layout *self, guint side, guint end)
{
  GString *text = g_string_new (NULL);

  for (guint i = self->n_placed[side]; i + 1 < end; i++)
    g_string_append_c (g_string_append (text, self->lines[side][i]), '\n');

  return g_string_free (text, FALSE);
}

/* Places the lines before @old_end and @new_end by their text. */
static void
fill_gap (Layout *self, guint old_end, guint new_end)
{
  g_autofree char *old_text = join_unplaced (self, 0, old_end);
  g_autofree char *new_text = join_unplaced (self, 1, new_end);
  g_autoptr (GArray) rows = *old_text != '\0' || *new_text != '\0'
                                ? fl_diff_align (old_text, new_text)
                                : NULL;

  for (guint i = 0; rows != NULL && i < rows->len; i++)
    add_row (self, g_array_index (rows, FlDiffRow, i).old_line > 0,
             g_array_index (rows, FlDiffRow, i).new_line > 0);
}

/* Whether a statement has a match that starts within a few rows of it. Where one version has two
 * statements on a line and the other has them on two, they cannot both share a row. */
static gboolean
is_beside_partner (const Layout *self, guint side, guint index, const guint *row_of_line[2])
{
  const FlCode *code = fl_code_match_get_code (self->match, side);
  const FlCode *other = fl_code_match_get_code (self->match, 1 - side);
  guint partner = fl_code_match_get_partner (self->match, side, index);
  int here = (int) row_of_line[side][fl_code_get (code, index)->first_line];
  int there = (int) row_of_line[1 - side][fl_code_get (other, partner)->first_line];
  gboolean has_moved = fl_code_match_has_moved (self->match, side == 0 ? index : partner);

  return partner != 0 && ABS (here - there) <= (has_moved ? 0 : 4);
}

/* Marks the lines of @side that have code which differs. Of an edited statement, a line that is the
 * same as the one beside it is not marked. */
static void
mark_rows (Layout *self, guint side, const guint *row_of_line[2])
{
  const FlCode *code = fl_code_match_get_code (self->match, side);

  for (guint i = 1; i < code->statements->len; i++)
    {
      gboolean is_beside = is_beside_partner (self, side, i, row_of_line);

      if (is_beside && fl_code_match_is_same (self->match, side, i))
        continue;

      for (guint j = 0; j < fl_code_get (code, i)->n_words; j++)
        {
          const FlToken *token = fl_code_get_word_token (code, i, j);

          for (guint line = token->line, last = fl_token_get_last_line (token);
               line <= MIN (last, self->n_lines[side]); line++)
            {
              FlDiffRow *row = &g_array_index (self->rows, FlDiffRow, row_of_line[side][line]);
              guint beside = self->partners[side][line];

              row->changed = row->changed || beside == 0
                             || !g_str_equal (self->lines[side][line - 1],
                                              self->lines[1 - side][beside - 1]);
            }
        }
    }
}

static GStrv
split_and_strip (const char *text)
{
  GStrv lines = fl_text_split_lines (text);

  for (GStrv line = lines; *line != NULL; line++)
    g_strstrip (*line);

  return lines;
}

GArray *
fl_side_by_side_align (const FlCode *old, const FlCode *new, guint focus)
{
  g_autoptr (FlCodeMatch) match = fl_code_match_new (old, new);
  g_autoptr (GArray) anchors = find_anchors (match, focus);
  g_auto (GStrv) old_lines = split_and_strip (old->text);
  g_auto (GStrv) new_lines = split_and_strip (new->text);
  guint n_old = g_strv_length (old_lines);
  guint n_new = g_strv_length (new_lines);
  g_autofree guint *old_partners = g_new0 (guint, n_old + 2);
  g_autofree guint *new_partners = g_new0 (guint, n_new + 2);
  g_autofree guint *old_rows = g_new0 (guint, n_old + 2);
  g_autofree guint *new_rows = g_new0 (guint, n_new + 2);
  Layout self = { .match = match,
                  .lines = { old_lines, new_lines },
                  .n_lines = { n_old, n_new },
                  .partners = { old_partners, new_partners },
                  .rows = g_array_new (FALSE, FALSE, sizeof (FlDiffRow)) };

  for (guint i = 0; i < anchors->len; i++)
    {
      const FlLink *anchor = &g_array_index (anchors, FlLink, i);

      if (anchor->first > n_old || anchor->second > n_new)
        break;
      fill_gap (&self, anchor->first, anchor->second);
      add_row (&self, TRUE, TRUE);
    }
  fill_gap (&self, n_old + 1, n_new + 1);

  for (guint i = 0; i < self.rows->len; i++)
    {
      old_rows[g_array_index (self.rows, FlDiffRow, i).old_line] = i;
      new_rows[g_array_index (self.rows, FlDiffRow, i).new_line] = i;
    }
  for (guint side = 0; side < 2; side++)
    mark_rows (&self, side, (const guint *[]){ old_rows, new_rows });

  return self.rows;
}
