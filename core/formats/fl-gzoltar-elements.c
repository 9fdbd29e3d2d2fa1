/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-gzoltar.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-number.h"
#include "base/fl-text.h"

#define MAX_TITLE_ROWS 50

typedef struct
{
  FlSpectrum *spectrum;
  FlFaults *faults;
  const char *scope_text; /* of the element before, which the next one usually shares */
  guint scope;
  guint line;
  gboolean line_went_back;
  gboolean is_old;
  char delimiter; /* 0 unless the header has several columns */
  guint column;   /* that of the names */
} Reader;

/* A method's parameters have commas between them, and no quotes around. */
static char *
find_cell_end (char *cell, char delimiter)
{
  gboolean in_quotes = FALSE;
  gboolean in_brackets = FALSE;

  for (; *cell != '\0' && (*cell != delimiter || in_quotes || in_brackets); cell++)
    if (*cell == '"')
      in_quotes = !in_quotes;
    else if (!in_quotes && (*cell == '(' || *cell == ')'))
      in_brackets = *cell == '(';

  return cell;
}

/* Cuts off other columns, and the quotes and padding that a spreadsheet adds. */
static char *
isolate_name (const Reader *reader, char *row)
{
  char *end;

  for (guint i = 0; i < reader->column; i++)
    {
      row = find_cell_end (row, reader->delimiter);
      row += *row != '\0';
    }
  if (reader->delimiter != '\0')
    *find_cell_end (row, reader->delimiter) = '\0';

  row += strspn (row, " ");
  row += *row == '"';
  end = row + strcspn (row, ";\t\"");
  while (end > row && (end[-1] == ',' || end[-1] == ' '))
    end--;
  *end = '\0';

  return row;
}

static gboolean
add_scope (Reader *reader, const char *text)
{
  if (!fl_gzoltar_name_add_scope (reader->spectrum, text, &reader->scope))
    return FALSE;

  reader->scope_text = text;
  return TRUE;
}

/* GZoltar 1.6 writes package.Class$Inner#line, and perhaps a comma and a score. */
static gboolean
add_old_element (Reader *reader, const char *name)
{
  gsize length = strcspn (name, "#");
  g_autofree char *digits = name[length] == '#'
                                ? g_strndup (name + length + 1, strcspn (name + length + 1, ","))
                                : NULL;
  g_autofree char *text = NULL;
  gboolean same_scope = reader->is_old && strncmp (name, reader->scope_text, length + 1) == 0;
  char *dot;
  guint line;

  if (digits == NULL || (reader->scope_text != NULL && !reader->is_old)
      || !fl_number_parse_line (digits, &line))
    return FALSE;

  text = g_strdup_printf (".%.*s", (int) length, name);
  dot = strrchr (text, '.');
  *dot = '$';
  if (!same_scope && !add_scope (reader, text + (dot > text)))
    return FALSE;

  reader->is_old = TRUE;
  reader->scope_text = name;
  fl_spectrum_add_probe (reader->spectrum, reader->scope, line);

  return TRUE;
}

/* Leaves @name as it was if it is not an element. */
static gboolean
add_element (Reader *reader, char *name)
{
  char *colon = strrchr (name, ':');
  gboolean same_scope;
  guint line = 0;

  if (colon == NULL && add_old_element (reader, name))
    return TRUE;
  if (reader->is_old)
    return FALSE;

  /* All the elements of a run have one granularity. */
  if (reader->scope_text != NULL && (colon != NULL) != (reader->line > 0))
    return FALSE;
  if (colon != NULL && !fl_number_parse_line (colon + 1, &line))
    return FALSE;

  if (colon != NULL)
    *colon = '\0';
  same_scope = g_strcmp0 (name, reader->scope_text) == 0;
  if (!same_scope && !add_scope (reader, name))
    {
      if (colon != NULL)
        *colon = ':';
      return FALSE;
    }

  reader->line_went_back = same_scope && line <= reader->line / 5;
  reader->line = line;
  fl_spectrum_add_probe (reader->spectrum, reader->scope, line);

  return TRUE;
}

/* FLITSR puts the numbers of an element's faults after its line, each after a colon. */
static gboolean
add_marked_element (Reader *reader, char *name)
{
  char *line = strchr (name, ':');
  char *marks = line != NULL ? strchr (line + 1, ':') : NULL;
  const FlScope *scope;

  if (marks == NULL || marks[strspn (marks, G_CSET_DIGITS ":")] != '\0'
      || !g_ascii_isdigit (marks[1]))
    return add_element (reader, name);

  *marks = '\0';
  if (!add_element (reader, name))
    return FALSE;

  scope = fl_spectrum_get_scope (reader->spectrum, reader->scope);
  for (const char *mark = marks; mark != NULL; mark = strchr (mark + 1, ':'))
    fl_faults_add (reader->faults, fl_spectrum_get_path (reader->spectrum, scope->file),
                   reader->line, FL_FAULT_CHANGED, g_ascii_strtoull (mark + 1, NULL, 10) + 1);

  return TRUE;
}

static gboolean
read_header (Reader *reader, const char *row, const char *path, const FlProgress *progress)
{
  static const char *const spellings[] = { "name component", NULL };
  g_autoptr (GArray) columns = fl_gzoltar_read_header (row, spellings, &reader->delimiter);

  if (columns == NULL)
    return FALSE;

  while (g_array_index (columns, int, reader->column) != 0)
    reader->column++;
  fl_gzoltar_warn_of_unread (row, columns, path, progress);

  return TRUE;
}

gboolean
fl_gzoltar_read_elements (FlEntry *entry,
                          FlSpectrum *spectrum,
                          FlFaults *faults,
                          const FlProgress *progress,
                          GError **error)
{
  const char *path = entry->path;
  g_autofree char *text = fl_entry_load_text (entry, error);
  g_autofree char *bad_row = NULL;
  Reader reader = { spectrum, faults };
  FlLines lines = { text };
  gboolean in_body = FALSE;
  gboolean unterminated;
  guint bad_line = 0;
  char *row;

  if (text == NULL)
    return FALSE;

  unterminated = !g_str_has_suffix (text, "\n");
  while ((row = fl_lines_next (&lines)) != NULL)
    {
      gboolean is_header = !in_body && read_header (&reader, row, path, progress);
      char *name = isolate_name (&reader, row);

      if (is_header)
        {
          /* Whatever came before was a title. */
          g_clear_pointer (&bad_row, g_free);
          in_body = TRUE;
        }
      else if (add_marked_element (&reader, name))
        in_body = TRUE;
      else if (bad_row == NULL && *name != '\0')
        {
          bad_row = fl_text_excerpt (name);
          bad_line = lines.number;
        }

      if (bad_row != NULL && (in_body || lines.number > MAX_TITLE_ROWS))
        break;
    }

  if (bad_row != NULL)
    return fl_fail_at (error, path, bad_line,
                       _ ("“%s” is not an element of the form %s. Is the file damaged or cut off?"),
                       bad_row,
                       reader.is_old ? "package.Class#line" : "package$Class#method(types):line");
  if (fl_spectrum_get_n_probes (spectrum) == 0)
    return fl_fail_at (error, path, MAX (lines.number, 1),
                       _ ("this file lists no elements. Did GZoltar instrument any classes?"));
  if (unterminated && reader.line_went_back)
    return fl_fail_at (error, path, lines.number,
                       _ ("the file ends in the middle of a line number. Was it cut off?"));

  return TRUE;
}
