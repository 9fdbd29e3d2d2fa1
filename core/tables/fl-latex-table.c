/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tables/fl-latex-table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "tables/fl-heading.h"
#include "tables/fl-latex.h"

/* How a table is to fit the page of a two-column paper. Only TeX can measure it, so all widths are
 * estimates, in ems of \footnotesize. */
typedef struct
{
  GStrv heading; /* its lines */
  double width;
  gboolean wraps;
} ColumnPlan;

typedef struct
{
  FlTable *table;
  ColumnPlan *columns;
  gboolean is_wide; /* the table takes both columns of the page */
  double room;      /* the width of the column or the page */
  double padding;   /* on each side of a cell */
  double width;     /* of the table, with the padding */
  gboolean cuts;    /* a cell is cut short */
} Plan;

/* ACM's measures, which are a little under IEEE's. */
#define COLUMN_WIDTH 30.0
#define PAGE_WIDTH 63.0
#define PAGE_LINES 52

#define MOST_CHARACTERS 500
#define COMMIT_LENGTH 40
#define SHORT_COMMIT_LENGTH 10

#define LEAST_PADDING 0.3
#define MOST_PADDING 0.75
#define NARROWEST_NOTE 20.0
#define NARROWEST_WRAP 8.0
#define NARROWEST_IN_COLUMN 11.0

/* Breaks a heading that is wider than its cells into two lines, as evenly as can be. */
static GStrv
break_heading (char *heading, double *width)
{
  double least = fl_latex_estimate_width (heading), whole = least;
  char *best = NULL;

  for (char *space = strchr (heading, ' '); whole > *width && space != NULL;
       space = strchr (space + 1, ' '))
    {
      double tail = fl_latex_estimate_width (space + 1);

      if (fmax (tail, whole - tail) < least)
        {
          least = fmax (tail, whole - tail);
          best = space;
        }
    }

  *width = fmax (*width, least);
  if (best != NULL)
    *best = '\n';

  return g_strsplit (heading, "\n", -1);
}

static gboolean
is_too_long (const char *text)
{
  return text != NULL && g_utf8_strlen (text, -1) > MOST_CHARACTERS;
}

/* Returns a cell's text, or NULL. A row cannot continue on the next page, so a very long text is
 * cut short. So is a commit's id. */
static char *
dup_cell (const Plan *self, guint row, guint column)
{
  g_autofree char *text = fl_table_format_cell (self->table, row, column, FALSE);

  if (text != NULL && strlen (text) == COMMIT_LENGTH
      && strspn (text, "0123456789abcdef") == COMMIT_LENGTH)
    return g_strndup (text, SHORT_COMMIT_LENGTH);
  if (!is_too_long (text))
    return g_steal_pointer (&text);

  *g_utf8_offset_to_pointer (text, MOST_CHARACTERS) = '\0';

  return g_strconcat (text, "…", NULL);
}

static double
measure_cell (const Plan *self, guint row, guint column)
{
  g_autofree char *text = dup_cell (self, row, column);

  return text != NULL ? fl_latex_estimate_width (text) : 0;
}

static double
cap (const Plan *self, guint column, double most)
{
  return fl_table_get_column (self->table, column)->type == FL_COLUMN_TEXT
             ? fmin (self->columns[column].width, most)
             : self->columns[column].width;
}

/* The table's width if no column of text is wider than @most. */
static double
measure (const Plan *self, double most)
{
  double width = 0;

  for (guint column = 0; column < fl_table_get_n_columns (self->table); column++)
    width += cap (self, column, most) + (column > 0 ? 2 * self->padding : 0);

  return width;
}

static Plan *
plan_new (FlTable *table)
{
  Plan *self = g_new0 (Plan, 1);
  guint n_columns = fl_table_get_n_columns (table);
  double most = PAGE_WIDTH;

  self->table = table;
  self->columns = g_new0 (ColumnPlan, n_columns);
  self->padding = LEAST_PADDING;
  for (guint i = 0; i < n_columns; i++)
    {
      ColumnPlan *column = &self->columns[i];
      g_autofree char *heading = fl_column_dup_heading (fl_table_get_column (table, i));

      for (guint row = 0; row < fl_table_get_n_rows (table); row++)
        {
          g_autofree char *text = dup_cell (self, row, i);

          column->width = fmax (column->width, text != NULL ? fl_latex_estimate_width (text) : 0);
          self->cuts |= is_too_long (text);
        }
      column->heading = break_heading (heading, &column->width);
    }

  /* A short table may wrap its text, or be set a little smaller, to stay in one column. */
  self->is_wide = fl_table_get_n_rows (table) > PAGE_LINES / 4
                      ? measure (self, most) > COLUMN_WIDTH * 1.05
                      : measure (self, NARROWEST_IN_COLUMN) > COLUMN_WIDTH * 1.05
                            || measure (self, most) > 2 * COLUMN_WIDTH;
  self->room = self->is_wide ? PAGE_WIDTH : COLUMN_WIDTH;
  while (most > (self->is_wide ? NARROWEST_WRAP : NARROWEST_IN_COLUMN)
         && measure (self, most) > self->room)
    most -= 0.5;
  for (guint i = 0; i < n_columns; i++)
    {
      self->columns[i].wraps = cap (self, i, most) < self->columns[i].width;
      self->columns[i].width = cap (self, i, most);
    }

  self->padding = fmin (LEAST_PADDING
                            + fmax (0.97 * self->room - measure (self, most), 0) / (2 * n_columns),
                        MOST_PADDING);
  self->width = measure (self, most);

  return self;
}

static void
plan_free (Plan *self)
{
  for (guint i = 0; i < fl_table_get_n_columns (self->table); i++)
    g_strfreev (self->columns[i].heading);
  g_free (self->columns);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Plan, plan_free)

static double
count_lines (const Plan *self, guint row)
{
  double lines = 1;

  /* Lines are ragged, and seldom full. */
  for (guint i = 0; i < fl_table_get_n_columns (self->table); i++)
    if (self->columns[i].wraps && measure_cell (self, row, i) > 0.95 * self->columns[i].width)
      lines = fmax (lines, ceil (measure_cell (self, row, i) / (0.8 * self->columns[i].width)));

  return lines + (fl_table_get_break (self->table, row) != FL_BREAK_NONE ? 0.5 : 0);
}

/* Returns the row after the last that fits on a page with @first. */
static guint
fill_page (const Plan *self, guint first)
{
  const char *sentences[] = { fl_table_get_lead (self->table), fl_table_get_note (self->table) };
  guint row = first;
  double lines = 0;

  for (gsize i = 0; first == 0 && i < G_N_ELEMENTS (sentences); i++)
    lines += sentences[i] != NULL ? fl_latex_estimate_width (sentences[i]) / (0.9 * self->room) : 0;

  for (; row < fl_table_get_n_rows (self->table); row++)
    {
      lines += count_lines (self, row);
      if (lines > PAGE_LINES && row > first)
        break;
    }

  return row;
}

static void
append_length (GString *out, double length, const char *unit)
{
  g_autofree char *number = fl_number_format_short (length, 3);

  g_string_append_printf (out, "%s%s", number, unit);
}

static char *
join_sentences (FlTable *table)
{
  const char *lead = fl_table_get_lead (table), *note = fl_table_get_note (table);

  return lead != NULL && note != NULL ? g_strjoin (" ", lead, note, NULL)
                                      : g_strdup (lead != NULL ? lead : note);
}

void
fl_latex_write_tabular (GString *out, FlTable *table)
{
  guint n_columns = fl_table_get_n_columns (table);
  g_autofree char *sentences = join_sentences (table);
  g_autofree double *widths = g_new0 (double, n_columns);
  double width = 0;

  g_string_append (out, "\\begin{tabular}{");
  for (guint column = 0; column < n_columns; column++)
    g_string_append_c (out, fl_table_is_numeric (table, column) ? 'r' : 'l');
  g_string_append (out, "}\n\\toprule\n");

  for (guint row = 0; row <= fl_table_get_n_rows (table); row++)
    {
      for (guint column = 0; column < n_columns; column++)
        {
          g_autofree char *cell = row > 0 ? fl_table_format_cell (table, row - 1, column, FALSE)
                                          : NULL;
          const char *text = row == 0       ? fl_table_get_column (table, column)->name
                             : cell != NULL ? cell
                                            : "";

          fl_latex_escape (g_string_append (out, column > 0 ? " & " : ""), text, FALSE);
          widths[column] = fmax (widths[column], fl_latex_estimate_width (text));
        }
      g_string_append (out, row == 0 ? " \\\\\n\\midrule\n" : " \\\\\n");
    }
  g_string_append (out, "\\bottomrule\n");

  for (guint column = 0; column < n_columns; column++)
    width += widths[column] + (column > 0);
  if (sentences != NULL)
    {
      g_string_append_printf (out, "\\multicolumn{%u}{p{", n_columns);
      append_length (out, fmax (floor (0.9 * width), NARROWEST_NOTE),
                     "em}}{\\footnotesize\\sloppy ");
      fl_latex_escape (out, sentences, TRUE);
      g_string_append (out, "} \\\\\n");
    }
  g_string_append (out, "\\end{tabular}\n");
}

static void
write_number (GString *out, const char *text)
{
  const char *digits = text + (*text == '-');
  const char *exponent = strchr (digits, 'e');

  g_string_append (out, digits > text ? "$-$" : "");
  if (g_str_equal (digits, "inf"))
    g_string_append (out, "$\\infty$");
  else if (exponent != NULL)
    g_string_append_printf (out, "%.*s$\\times$10\\textsuperscript{%s%u}",
                            (int) (exponent - digits), digits, exponent[1] == '-' ? "$-$" : "",
                            (guint) g_ascii_strtoull (exponent + 2, NULL, 10));
  else
    g_string_append (out, digits);
}

static void
write_cell (GString *out, const Plan *plan, guint row, guint column)
{
  g_autofree char *text = dup_cell (plan, row, column);

  if (text == NULL)
    g_string_append (out, fl_table_is_numeric (plan->table, column) ? "--" : "");
  else if (fl_table_is_numeric (plan->table, column))
    write_number (out, text);
  else
    fl_latex_escape (g_string_append (out, plan->columns[column].wraps ? "\\raggedright " : ""),
                     text, plan->columns[column].wraps);
}

static void
write_spans (GString *out, FlTable *table)
{
  guint n_columns = fl_table_get_n_columns (table);
  g_autoptr (GString) spans = g_string_new (NULL);
  g_autoptr (GString) rules = g_string_new (NULL);

  for (guint first = 0, end; first < n_columns; first = end)
    {
      const char *span = fl_table_get_column (table, first)->span;

      end = first + 1;
      g_string_append (spans, first > 0 ? " & " : "");
      if (span == NULL)
        continue;

      while (end < n_columns && g_strcmp0 (fl_table_get_column (table, end)->span, span) == 0)
        end++;
      g_string_append_printf (spans, "\\multicolumn{%u}{c%s}{", end - first,
                              end == n_columns ? "@{}" : "");
      fl_latex_escape (spans, _ (span), FALSE);
      g_string_append_c (spans, '}');
      g_string_append_printf (rules, "\\cmidrule(l{\\tabcolsep}%s){%u-%u}",
                              end < n_columns ? "r{\\tabcolsep}" : "", first + 1, end);
    }

  if (rules->len > 0)
    g_string_append_printf (out, "%s \\tabularnewline\n%s\n", spans->str, rules->str);
}

static void
write_headings (GString *out, const Plan *plan)
{
  guint n_columns = fl_table_get_n_columns (plan->table), n_lines = 1;

  for (guint column = 0; column < n_columns; column++)
    n_lines = MAX (n_lines, g_strv_length (plan->columns[column].heading));

  for (guint left = n_lines; left > 0; left--)
    {
      for (guint column = 0; column < n_columns; column++)
        {
          GStrv lines = plan->columns[column].heading;
          guint count = g_strv_length (lines);

          g_assert (lines != NULL);
          fl_latex_escape (g_string_append (out, column > 0 ? " & " : ""),
                           left <= count ? lines[count - left] : "", FALSE);
        }
      g_string_append (out, " \\tabularnewline\n");
    }
}

static gboolean
has_groups (FlTable *table)
{
  return fl_table_get_n_rows (table) > 0 && fl_table_get_break (table, 0) == FL_BREAK_GROUP;
}

static void
write_rows (GString *out, const Plan *plan, guint first, guint end)
{
  for (guint row = first; row < end; row++)
    {
      FlBreak above = fl_table_get_break (plan->table, row);
      gboolean repeats = row > first && above == FL_BREAK_NONE && has_groups (plan->table);

      if (row > first && above != FL_BREAK_NONE)
        g_string_append (out, above == FL_BREAK_TOTAL ? "\\midrule\n" : "\\addlinespace\n");
      for (guint column = repeats; column < fl_table_get_n_columns (plan->table); column++)
        write_cell (g_string_append (out, column > 0 ? " & " : ""), plan, row, column);
      g_string_append (out, " \\tabularnewline\n");
    }
}

/* The tabular is set in a box, so that TeX can tell whether it fits. */
static void
write_body (GString *out, const Plan *plan, guint first, guint end)
{
  append_length (g_string_append (out, "\\centering\\footnotesize\\setlength{\\tabcolsep}{"),
                 plan->padding, "em}\n");
  g_string_append (out, "\\sbox0{\\begin{tabular}{@{}");
  for (guint i = 0; i < fl_table_get_n_columns (plan->table); i++)
    if (plan->columns[i].wraps)
      append_length (g_string_append (out, "p{"), plan->columns[i].width, "em}");
    else
      g_string_append_c (out, fl_table_is_numeric (plan->table, i) ? 'r' : 'l');

  g_string_append (out, "@{}}\n\\toprule\n");
  write_spans (out, plan->table);
  write_headings (out, plan);
  write_rows (g_string_append (out, "\\midrule\n"), plan, first, end);
  g_string_append (
      out,
      "\\bottomrule\n\\end{tabular}}%\n"
      "\\ifdim\\wd0>\\linewidth\\sbox0{\\resizebox{\\linewidth}{!}{\\usebox0}}\\fi\n\\usebox0\n");
}

static void
write_sentences (GString *out, const Plan *plan)
{
  g_autofree char *sentences = join_sentences (plan->table);

  if (sentences == NULL && !plan->cuts)
    return;

  g_string_append_printf (out, "\\par\\smallskip\n\\parbox{%s}{\\raggedright ",
                          plan->width < NARROWEST_NOTE ? "0.8\\columnwidth" : "\\wd0");
  fl_latex_escape (out, sentences != NULL ? sentences : "", TRUE);
  if (plan->cuts)
    fl_latex_escape (g_string_append_c (out, ' '),
                     _ ("Text that ends in “…” is cut short; the other formats have all of it."),
                     FALSE);
  g_string_append (out, "}\n");
}

/* A further part has no \caption, which would count it as another table. */
static void
write_caption (GString *out, const char *title, const char *name, gboolean is_further)
{
  g_autofree char *continued = g_strdup_printf (_ ("%s (continued)"), title);

  if (is_further)
    {
      g_string_append_printf (out, "\\centering\\footnotesize\\tablename~\\ref{tab:%s}: ", name);
      fl_latex_escape (out, continued, FALSE);
      g_string_append (out, "\\par\\medskip\n");
    }
  else
    {
      fl_latex_escape (g_string_append (out, "\\caption{"), title, FALSE);
      g_string_append_printf (out, "}\\label{tab:%s}\n", name);
    }
}

void
fl_latex_write_floats (GString *out, FlTable *table, const char *title, const char *name)
{
  g_autoptr (Plan) plan = plan_new (table);
  g_autofree char *label = g_strcanon (g_strdup (name), G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS,
                                       '-');
  const char *environment = plan->is_wide ? "table*" : "table";
  guint n_rows = fl_table_get_n_rows (table), first = 0;

  g_string_append (out, "% Needs \\usepackage{booktabs,graphicx}\n");
  for (guint part = 0; part == 0 || first < n_rows; part++)
    {
      guint end = fill_page (plan, first);

      g_string_append_printf (out, "\\begin{%s}[%s]\n", environment,
                              end - first < n_rows ? "p" : "tp");
      write_caption (out, title, label, part > 0);
      write_body (out, plan, first, end);
      if (part == 0)
        write_sentences (out, plan);

      /* LaTeX holds only a few dozen floats back. */
      g_string_append_printf (out, "\\end{%s}\n%s", environment,
                              part % 8 == 7 ? "\\clearpage\n" : "");
      first = end;
    }
}
