/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tables/fl-table-writer.h"

#include "tables/fl-heading.h"
#include "tables/fl-latex-table.h"

const char *const fl_table_format_names[] = { "table", "csv", "json", "latex", "markdown", NULL };

typedef void (*EscapeFunc) (GString *out, const char *text);

static void
escape_terminal (GString *out, const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (out,
                             g_unichar_iscntrl (g_utf8_get_char (p)) ? ' ' : g_utf8_get_char (p));
}

static void
escape_markdown (GString *out, const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    {
      gboolean within_word = *p == '_' && p > text && g_ascii_isalnum (p[-1])
                             && g_ascii_isalnum (p[1]);

      if (strchr ("\\`*_[]<>|~&$", *p) != NULL && !within_word)
        g_string_append_c (out, '\\');
      g_string_append_c (out, g_ascii_iscntrl (*p) ? ' ' : *p);
    }
}

static void
escape_csv (GString *out, const char *text, gboolean number)
{
  gboolean quoted = strpbrk (text, ",\"\r\n") != NULL;

  if (quoted)
    g_string_append_c (out, '"');
  if (!number && *text != '\0' && strchr ("=+-@\t\r", *text) != NULL)
    g_string_append_c (out, '\'');
  for (const char *p = text; *p != '\0'; p++)
    {
      if (*p == '"')
        g_string_append_c (out, '"');
      g_string_append_c (out, *p);
    }
  if (quoted)
    g_string_append_c (out, '"');
}

static void
escape_json (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (const char *p = text; *p != '\0'; p++)
    {
      if (*p == '"' || *p == '\\')
        g_string_append_printf (out, "\\%c", *p);
      else if (g_ascii_iscntrl (*p))
        g_string_append_printf (out, "\\u%04x", *p);
      else
        g_string_append_c (out, *p);
    }
  g_string_append_c (out, '"');
}

/* Row 0 is the header. */
static char *
dup_cell (FlTable *table, guint row, guint column, gboolean exact)
{
  char *text = row == 0 ? g_strdup (fl_table_get_column (table, column)->name)
                        : fl_table_format_cell (table, row - 1, column, exact);

  return text != NULL ? text : g_strdup ("");
}

static guint
count_cells_wide (const char *text)
{
  guint width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);

      width += character < 0x80 ? 1
                                : !g_unichar_iszerowidth (character) + g_unichar_iswide (character);
    }

  return width;
}

static void
write_text (GString *out, FlTable *table)
{
  guint n_columns = fl_table_get_n_columns (table);
  g_autofree guint *widths = g_new0 (guint, n_columns);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (guint row = 0; row <= fl_table_get_n_rows (table); row++)
    for (guint column = 0; column < n_columns; column++)
      {
        char *text = dup_cell (table, row, column, FALSE);
        guint width = count_cells_wide (text);

        widths[column] = MAX (widths[column], width);
        g_ptr_array_add (cells, text);
      }

  for (guint i = 0; i < cells->len; i++)
    {
      guint column = i % n_columns;
      int padding = (int) (widths[column] - count_cells_wide (cells->pdata[i]));
      int before = fl_table_is_numeric (table, column) ? padding : 0;

      g_string_append_printf (out, "%*s", before, "");
      escape_terminal (out, cells->pdata[i]);
      g_string_append_printf (out, "%*s", padding - before + 2, "");

      if (column + 1 == n_columns)
        {
          while (out->len > 0 && out->str[out->len - 1] == ' ')
            g_string_truncate (out, out->len - 1);
          g_string_append_c (out, '\n');
        }
    }
}

static void
write_csv (GString *out, FlTable *table)
{
  for (guint row = 0; row <= fl_table_get_n_rows (table); row++)
    {
      for (guint column = 0; column < fl_table_get_n_columns (table); column++)
        {
          g_autofree char *text = dup_cell (table, row, column, TRUE);

          if (column > 0)
            g_string_append_c (out, ',');
          escape_csv (out, text, fl_table_is_numeric (table, column));
        }
      g_string_append_c (out, '\n');
    }
}

/* Not through JsonGenerator, which writes 0.1 as 0.10000000000000001. */
static void
write_json (GString *out, FlTable *table)
{
  guint n_rows = fl_table_get_n_rows (table);

  g_string_append_c (out, '[');
  for (guint row = 0; row < n_rows; row++)
    {
      g_string_append (out, row > 0 ? ",\n  {" : "\n  {");
      for (guint column = 0; column < fl_table_get_n_columns (table); column++)
        {
          g_autofree char *text = fl_table_format_cell (table, row, column, TRUE);

          if (column > 0)
            g_string_append (out, ", ");
          escape_json (out, fl_table_get_column (table, column)->name);
          g_string_append (out, ": ");

          if (text == NULL)
            g_string_append (out, "null");
          else if ((fl_table_is_numeric (table, column) && !g_str_has_suffix (text, "inf"))
                   || fl_table_get_column (table, column)->type == FL_COLUMN_BOOLEAN)
            g_string_append (out, text);
          else
            escape_json (out, text);
        }
      g_string_append_c (out, '}');
    }
  g_string_append (out, n_rows > 0 ? "\n]\n" : "]\n");
}

static void
write_markdown_row (GString *out, FlTable *table, guint row, gboolean with_headings)
{
  for (guint column = 0; column < fl_table_get_n_columns (table); column++)
    {
      g_autofree char *text = row == 0 && with_headings
                                  ? fl_column_dup_title (fl_table_get_column (table, column))
                                  : dup_cell (table, row, column, FALSE);

      g_string_append (out, column > 0 ? " | " : "| ");
      escape_markdown (out, text);
    }
  g_string_append (out, " |\n");
}

static void
write_markdown (GString *out, FlTable *table, gboolean with_headings)
{
  write_markdown_row (out, table, 0, with_headings);
  g_string_append_c (out, '|');
  for (guint column = 0; column < fl_table_get_n_columns (table); column++)
    g_string_append (out, fl_table_is_numeric (table, column) ? " ---: |" : " --- |");
  g_string_append_c (out, '\n');
  for (guint row = 1; row <= fl_table_get_n_rows (table); row++)
    write_markdown_row (out, table, row, FALSE);
}

static void
write_note (GString *out, FlTable *table, EscapeFunc escape)
{
  if (fl_table_get_note (table) == NULL)
    return;

  g_string_append_c (out, '\n');
  escape (out, fl_table_get_note (table));
  g_string_append_c (out, '\n');
}

static void
write_lead (GString *out, FlTable *table, EscapeFunc escape)
{
  if (fl_table_get_lead (table) == NULL)
    return;

  escape (out, fl_table_get_lead (table));
  g_string_append (out, "\n\n");
}

char *
fl_markdown_escape (const char *text)
{
  GString *out = g_string_new (NULL);

  escape_markdown (out, text);

  return g_string_free (out, FALSE);
}

char *
fl_table_write (FlTable *table, FlTableFormat format, const FlCaption *caption)
{
  /* These two are for papers. A script that reads the others may need the paths. */
  g_autoptr (FlTable) public = format == FL_TABLE_FORMAT_LATEX || format == FL_TABLE_FORMAT_MARKDOWN
                                   ? fl_table_copy_without_paths (table)
                                   : NULL;
  GString *out = g_string_new (NULL);

  if (public != NULL)
    table = public;

  switch (format)
    {
    case FL_TABLE_FORMAT_TEXT:
      write_lead (out, table, escape_terminal);
      write_text (out, table);
      write_note (out, table, escape_terminal);
      break;
    case FL_TABLE_FORMAT_CSV:
      write_csv (out, table);
      break;
    case FL_TABLE_FORMAT_JSON:
      write_json (out, table);
      break;
    case FL_TABLE_FORMAT_LATEX:
      if (caption != NULL)
        fl_latex_write_floats (out, table, caption->title, caption->name);
      else
        fl_latex_write_tabular (out, table);
      break;
    case FL_TABLE_FORMAT_MARKDOWN:
      if (caption != NULL)
        {
          escape_markdown (g_string_append (out, "**"), caption->title);
          g_string_append (out, "**\n\n");
        }
      write_lead (out, table, escape_markdown);
      write_markdown (out, table, caption != NULL);
      write_note (out, table, escape_markdown);
      break;
    }

  return g_string_free (out, FALSE);
}
