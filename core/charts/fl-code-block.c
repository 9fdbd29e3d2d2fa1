/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/fl-code-block.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-file.h"
#include "base/fl-number.h"
#include "base/fl-text.h"
#include "canvas/fl-marker.h"

#define CODE_SCALE 0.82
#define SMALLEST_CODE 0.75 /* of its usual size */
#define ROW_HEIGHT 1.2
#define TAB_WIDTH 4
#define MOST_CHARACTERS 300

/* With room for fewer characters than this, an indentation of four spaces is drawn as two. */
#define FEWEST_FOR_FULL_INDENTATION 70

/* The further lines of a row that wraps are indented by this many characters. */
#define HANGING_INDENT 2

/* Positions from the block's left edge. The score and the rank end at their positions. */
typedef struct
{
  double code;
  double code_end;
  double score;
  double rank;
  double character;
  gsize indentation;   /* the indentation that all rows share, which is left out */
  gboolean is_shallow; /* the source is indented by two spaces */
  gboolean has_scores;
  gboolean has_ranks;
} Columns;

/* A row's code, without its indentation. */
typedef struct
{
  char *text;
  double x;
  FlTextStyle style;
} Code;

static char *
expand_tabs (const char *text)
{
  GString *expanded = g_string_new (NULL);
  guint column = 0;

  for (; *text != '\0' && column < MOST_CHARACTERS; text = g_utf8_next_char (text))
    {
      do
        g_string_append_unichar (expanded, *text == '\t' ? ' ' : g_utf8_get_char (text));
      while (++column % TAB_WIDTH != 0 && *text == '\t');
    }

  return g_strchomp (g_string_free (g_string_append (expanded, *text != '\0' ? "…" : ""), FALSE));
}

/* Returns the width of a column under @heading whose longest number is @sample. */
static double
measure_column (FlCanvas *canvas, const char *heading, const char *sample)
{
  FlTextStyle style = { .scale = CODE_SCALE, .bold = TRUE };

  return fmax (fl_canvas_get_size (canvas, heading, style).width,
               fl_canvas_get_size (canvas, sample, style).width)
         + 0.5 * canvas->em;
}

static const char *
get_rank_heading (const FlCodeBlock *self)
{
  return self->listing->assessment != NULL ? _ ("rank") : _ ("mutants");
}

static const char *
get_score_heading (const FlCodeBlock *self)
{
  return self->listing->assessment != NULL ? _ ("score") : _ ("rScore");
}

static Columns
place_columns (const FlCodeBlock *self, FlCanvas *canvas, double width)
{
  g_autofree char *widest = g_strdup_printf ("%u", self->listing->n_lines);
  g_autofree char *longest_rank = g_strdup ("00.0");
  double em = canvas->em;
  Columns columns = {
    .code = 1.8 * em
            + fl_canvas_get_size (canvas, widest,
                                  (FlTextStyle){ .scale = CODE_SCALE, .bold = TRUE })
                  .width,
    .rank = width - 0.3 * em,
    .character = fl_canvas_get_size (canvas, "0",
                                     (FlTextStyle){ .scale = CODE_SCALE, .monospace = TRUE })
                     .width,
    .indentation = G_MAXSIZE,
    .has_scores = self->with_scores && fl_canvas_shows (canvas, FL_PART_SCORES),
    .has_ranks = fl_canvas_shows (canvas, FL_PART_RANKS),
  };

  for (guint row = 0; row < self->n_rows; row++)
    {
      const FlListingLine *line = fl_listing_get_line (self->listing, self->lines[row]);
      g_autofree char *text = expand_tabs (line->text);
      g_autofree char *rank = fl_number_format_short (line->rank, 2);

      if (*text != '\0')
        columns.indentation = MIN (columns.indentation, strspn (text, " "));
      columns.is_shallow |= !isnan (line->score) && strspn (text, " ") % TAB_WIDTH == 2;
      if (!isnan (line->rank) && strlen (rank) > strlen (longest_rank))
        fl_set_string (&longest_rank, rank);
    }

  columns.score =
      columns.rank
      - (columns.has_ranks ? measure_column (canvas, get_rank_heading (self), longest_rank) : 0);
  columns.code_end =
      columns.score
      - (columns.has_scores ? measure_column (canvas, get_score_heading (self), "00.000") : 0);

  return columns;
}

static gboolean
is_in_identifier (const char *character)
{
  return g_unichar_isalnum (g_utf8_get_char (character)) || *character == '_' || *character == '$';
}

/* Rates a line break before @place, which is not the start of the code. 0 is inside a name, a
 * number or an operator. */
static guint
rate_break (const char *place)
{
  if (place[-1] == ' ' || *place == ' ')
    return 3;
  if ((strchr ("(,[{", place[-1]) != NULL && strchr (")]}", *place) == NULL)
      || (*place == '.' && !g_ascii_isdigit (place[1])))
    return 2;

  return is_in_identifier (g_utf8_prev_char (place)) != is_in_identifier (place);
}

/* Returns the best place to break @text after at most @room characters: the best rated in the
 * later half, or else the last. A name that is longer than @room is broken only after its end. */
static const char *
find_break (const char *text, glong room)
{
  const char *best = NULL;
  guint best_rating = 0;
  const char *place = g_utf8_next_char (text);

  for (glong count = 1; *place != '\0' && (count <= room || best == NULL);
       count++, place = g_utf8_next_char (place))
    {
      guint rating = MIN (rate_break (place), 2 * count > room ? G_MAXUINT : 1);

      if (rating > 0 && rating >= best_rating)
        {
          best = place;
          best_rating = rating;
        }
    }

  return best != NULL ? best : place;
}

/* Breaks @text into lines of @room characters, and sets *@longest to the length of the longest. */
static char *
wrap_code (const char *text, glong room, glong *longest)
{
  GString *lines = g_string_new (NULL);

  *longest = 0;
  for (int indent = 0; *text != '\0'; indent = HANGING_INDENT)
    {
      const char *end = g_utf8_strlen (text, -1) + indent <= room
                            ? text + strlen (text)
                            : find_break (text, room - indent);
      g_autofree char *line = g_strchomp (g_strndup (text, end - text));

      g_string_append_printf (lines, "%s%*s%s", indent > 0 ? "\n" : "", indent, "", line);
      *longest = MAX (*longest, indent + g_utf8_strlen (line, -1));
      text = end + strspn (end, " ");
    }

  return g_string_free (lines, FALSE);
}

/* A row without numbers has the whole width. One with a name that is too long for its room gives
 * up its indentation, and then some of its type's size. */
static Code
get_code (const FlCodeBlock *self, const Columns *columns, guint row)
{
  const FlListingLine *line = fl_listing_get_line (self->listing, self->lines[row]);
  g_autofree char *text = expand_tabs (line->text);
  double end = isnan (line->score) && isnan (line->rank) ? columns->rank : columns->code_end;
  double room = fmax ((end - columns->code) / columns->character, 2 * HANGING_INDENT + 2);
  double depth = *text != '\0' ? (double) (strspn (text, " ") - columns->indentation) : 0;
  Code code = { .style = {
                    .bold = line->faulty, .monospace = TRUE, .overflow = FL_OVERFLOW_WRAP } };
  glong longest;

  if (!columns->is_shallow
      && columns->rank - columns->code < FEWEST_FOR_FULL_INDENTATION * columns->character)
    depth /= 2;
  depth = fmin (depth, room / 3);
  code.text = wrap_code (g_strchug (text), (glong) (room - depth), &longest);
  code.x = columns->code + CLAMP (room - (double) longest, 0, depth) * columns->character;
  code.style.scale = CODE_SCALE * CLAMP (room / (double) MAX (longest, 1), SMALLEST_CODE, 1);
  code.style.max_width = room * columns->character + 0.01;

  return code;
}

void
fl_code_block_fit_rows (const FlCodeBlock *self, FlCanvas *canvas, double width, double *heights)
{
  Columns columns = place_columns (self, canvas, width);

  for (guint row = 0; row < self->n_rows; row++)
    {
      Code code = get_code (self, &columns, row);
      FlRect box = fl_canvas_get_size (canvas, code.text, code.style);

      heights[row] = MAX (heights[row], ROW_HEIGHT * canvas->em + box.height + 2 * box.y);
      g_free (code.text);
    }
}

static void
draw_number (FlCanvas *canvas, FlPoint anchor, char *text, FlTextStyle style)
{
  fl_canvas_text (canvas, anchor, text, style);
  g_free (text);
}

static void
draw_row (const FlCodeBlock *self, FlCanvas *canvas, const Columns *columns, guint row, FlRect area)
{
  guint number = self->lines[row];
  const FlListingLine *line = fl_listing_get_line (self->listing, number);
  gboolean faulty = line->faulty;
  double score = line->score;
  double rank = line->rank;
  double em = canvas->em;
  double middle = area.y + ROW_HEIGHT * em / 2;
  double edge = columns->code - 0.4 * em;
  FlTextStyle style = { .scale = CODE_SCALE, .bold = faulty, .align = FL_ALIGN_END };
  Code code = get_code (self, columns, row);

  fl_canvas_rect (canvas, (FlRect){ area.x + edge, area.y, area.width - edge, area.height },
                  (FlPaint){ fl_heat_scale_get_tint (self->scale, score, &canvas->theme) });
  if (self->changed != NULL && self->changed[row])
    fl_canvas_rect (canvas, (FlRect){ area.x + edge - 0.28 * em, area.y, 0.22 * em, area.height },
                    (FlPaint){ canvas->theme.report });
  if (faulty)
    fl_marker_draw (canvas, FL_MARKER_POINTER, (FlPoint){ area.x + 0.35 * em, middle },
                    (FlPaint){ canvas->theme.ink });

  if (*code.text != '\0')
    fl_canvas_text (canvas, (FlPoint){ area.x + code.x, middle }, code.text, code.style);
  if (!isnan (score) && columns->has_scores)
    draw_number (canvas, (FlPoint){ area.x + columns->score, middle },
                 fl_number_format_fixed (score, score < 100 ? 3 : 0), style);
  if (!isnan (rank) && columns->has_ranks)
    draw_number (canvas, (FlPoint){ area.x + columns->rank, middle },
                 fl_number_format_short (rank, 2), style);

  style.color = faulty ? canvas->theme.ink : canvas->theme.muted;
  draw_number (canvas, (FlPoint){ area.x + edge - 0.4 * em, middle },
               g_strdup_printf ("%u", number), style);
  g_free (code.text);
}

double
fl_code_block_draw (const FlCodeBlock *self,
                    FlCanvas *canvas,
                    const double *heights,
                    double x,
                    double y,
                    double width)
{
  const FlAssessment *assessment = self->listing->assessment;
  Columns columns = place_columns (self, canvas, width);
  FlTextStyle heading = { .color = canvas->theme.muted,
                          .scale = CODE_SCALE,
                          .align = FL_ALIGN_END };
  double top = y + ROW_HEIGHT * canvas->em;

  if (columns.has_ranks && (assessment == NULL || fl_assessment_has_scores (assessment)))
    fl_canvas_text (canvas, (FlPoint){ x + columns.rank, (y + top) / 2 }, get_rank_heading (self),
                    heading);
  if (columns.has_scores)
    fl_canvas_text (canvas, (FlPoint){ x + columns.score, (y + top) / 2 }, get_score_heading (self),
                    heading);

  y = top;
  for (guint row = 0; row < self->n_rows; row++)
    {
      if (self->lines[row] != 0)
        draw_row (self, canvas, &columns, row, (FlRect){ x, y, width, heights[row] });
      y += heights[row];
    }

  fl_canvas_line (canvas, (FlPoint){ x, top }, (FlPoint){ x + width, top },
                  (FlPaint){ .stroke = canvas->theme.rule });
  fl_canvas_line (canvas, (FlPoint){ x, y }, (FlPoint){ x + width, y },
                  (FlPaint){ .stroke = canvas->theme.rule });

  return y;
}

char *
fl_code_block_describe_absent_fault (const FlCodeBlock *self)
{
  const FlAssessment *assessment = self->listing != NULL ? self->listing->assessment : NULL;
  const char *file;
  guint line;

  if (assessment == NULL || assessment->metrics.evidence <= FL_EVIDENCE_FAULT_NOT_REACHED
      || !fl_assessment_get_focus (assessment, &file, &line))
    return NULL;

  for (guint row = 0; row < self->n_rows; row++)
    if (self->lines[row] == line && g_str_equal (self->listing->file, file))
      return NULL;

  return g_strdup_printf (_ ("The best-ranked fault, %s:%u, is not shown."),
                          fl_path_get_name (file), line);
}

FlTable *
fl_code_block_start_table (const FlAssessment *assessment)
{
  static const FlColumn columns[] = {
    { "version", FL_COLUMN_TEXT },
    { "line", FL_COLUMN_INTEGER },
    { "score", FL_COLUMN_SCORE },
    { "rank", FL_COLUMN_RANK },
    { "fault", FL_COLUMN_TEXT },
    { "code", FL_COLUMN_TEXT },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (table, fl_assessment_describe_rules (assessment));

  return table;
}

void
fl_code_block_tabulate (const FlCodeBlock *self, FlTable *table)
{
  for (guint row = 0; row < self->n_rows; row++)
    {
      guint number = self->lines[row];
      const FlListingLine *line = fl_listing_get_line (self->listing, number);

      if (number == 0)
        continue;

      fl_table_add_text (table, fl_assessment_get_name (self->listing->assessment));
      fl_table_add_integer (table, number);
      fl_table_add_real (table, line->score);
      fl_table_add_real (table, line->rank);
      fl_table_add_text (table, line->faulty ? "yes" : "no");
      fl_table_add_text (table, line->text);
    }
}
