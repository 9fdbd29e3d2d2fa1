/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tables/fl-csv.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-text.h"

/* A place in CSV text, from which rows are read one by one. */
typedef struct
{
  const char *at;
  guint line;
  char delimiter;
} Cursor;

/* Skips Excel's first line "sep=;". Without one, the delimiter is NUL, and the caller must set it.
 * */
static Cursor
start_cursor (const char *text)
{
  if (g_ascii_strncasecmp (text, "sep=", 4) == 0 && (g_ascii_ispunct (text[4]) || text[4] == '\t'))
    return (Cursor){ strchrnul (text, '\n'), 1, text[4] };

  return (Cursor){ text, 1 };
}

/* Files that were joined have byte order marks within them. */
static gboolean
is_invisible (const char *character)
{
  gunichar c = g_utf8_get_char (character);

  return g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT;
}

/* Also takes off what keeps a spreadsheet from changing a cell or running it: ="0123" and '@a. */
static char *
dup_trimmed (const GString *cell)
{
  const char *start = cell->str;
  const char *end = start + cell->len;

  while (start < end && is_invisible (start))
    start = g_utf8_next_char (start);
  while (start < end && is_invisible (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);

  if (end - start >= 3 && g_str_has_prefix (start, "=\"") && end[-1] == '"')
    return g_strndup (start + 2, end - start - 3);
  if (end - start >= 2 && *start == '\'' && strchr ("=+-@", start[1]) != NULL)
    start++;

  return g_strndup (start, end - start);
}

/* Returns NULL if a quotation mark is never closed, or only by one in the middle of a later row's
 * cell, which would make that row part of this cell. */
static char *
read_cell (Cursor *cursor)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  const char *p = cursor->at + strspn (cursor->at, " ");
  guint first_line = cursor->line;

  if (*p == '"')
    {
      for (p++; *p != '"' || *++p == '"'; p++)
        {
          if (*p == '\0')
            return NULL;
          cursor->line += *p == '\n';
          g_string_append_c (cell, *p);
        }
    }

  for (; *p != '\0' && *p != '\n' && *p != cursor->delimiter; p++)
    {
      if (cursor->line > first_line && !g_ascii_isspace (*p))
        return NULL;
      g_string_append_c (cell, *p);
    }
  cursor->at = p;

  return dup_trimmed (cell);
}

/* Returns the next row's cells without the space around them, or NULL if a quotation mark is never
 * closed. */
static GPtrArray *
read_row (Cursor *cursor)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (;; cursor->at++)
    {
      char *cell = read_cell (cursor);

      if (cell == NULL)
        return NULL;
      g_ptr_array_add (cells, cell);
      if (*cursor->at != cursor->delimiter)
        break;
    }

  if (*cursor->at == '\n')
    {
      cursor->at++;
      cursor->line++;
    }

  return g_steal_pointer (&cells);
}

#define MAX_TITLE_ROWS 50

typedef struct
{
  guint line;
  GPtrArray *cells;
} Row;

struct _FlCsv
{
  char *path;
  char delimiter;
  GPtrArray *header;
  gboolean *is_read; /* for each column */
  GArray *rows;
};

static void
row_clear (gpointer data)
{
  g_clear_pointer (&((Row *) data)->cells, g_ptr_array_unref);
}

static guint
count_used_cells (GPtrArray *cells)
{
  guint n = cells->len;

  while (n > 0 && *(char *) cells->pdata[n - 1] == '\0')
    n--;

  return n;
}

static gboolean
is_same_row (GPtrArray *a, GPtrArray *b)
{
  guint n = count_used_cells (a);

  if (n != count_used_cells (b))
    return FALSE;
  while (n > 0 && g_str_equal (a->pdata[n - 1], b->pdata[n - 1]))
    n--;

  return n == 0;
}

static const char *
get_cell (FlCsv *self, guint row, int column)
{
  GPtrArray *cells = g_array_index (self->rows, Row, row).cells;

  return column >= 0 && (guint) column < cells->len ? cells->pdata[column] : "";
}

static const char *
next_letter (const char *p)
{
  do
    p++;
  while (*p == ' ' || *p == '_' || *p == '.' || *p == '-' || *p == '\n');

  return p;
}

/* @name ends at its first "|". With a "*" at its end, it is the start of a name. */
static gboolean
names_match (const char *written, const char *name)
{
  for (; *written != '\0' && g_ascii_tolower (*written) == g_ascii_tolower (*name);
       written = next_letter (written))
    name = next_letter (name);

  return *name == '*' || (*written == '\0' && (*name == '\0' || *name == '|'));
}

static int
find_column (GPtrArray *header, const char *name)
{
  for (guint i = 0; i < header->len; i++)
    if (names_match (header->pdata[i], name))
      return (int) i;

  return strchr (name, '|') != NULL ? find_column (header, strchr (name, '|') + 1) : -1;
}

/* The number of cells that a row needs to reach all of @required, or 0 if one is not there. */
static guint
count_needed_cells (GPtrArray *header, const char *const *required)
{
  guint needed = 0;

  for (; *required != NULL; required++)
    {
      int column = find_column (header, *required);

      if (column < 0)
        return 0;
      needed = MAX (needed, (guint) column + 1);
    }

  return needed;
}

/* Leaves @cursor after the header, with the delimiter under which it was one. The earliest wins,
 * since under a wrong delimiter the words in a cell further down can pass for a header. */
static GPtrArray *
find_header (const char *text, const char *const *required, Cursor *cursor)
{
  Cursor start = start_cursor (text);
  const char delimiters[] = { start.delimiter, ',', ';', '\t' };
  GPtrArray *header = NULL;

  for (gsize i = start.delimiter != '\0' ? 0 : 1; i < sizeof delimiters; i++)
    {
      Cursor trial = { start.at, start.line, delimiters[i] };

      for (guint n = 0; n < MAX_TITLE_ROWS && *trial.at != '\0'; n++)
        {
          g_autoptr (GPtrArray) cells = read_row (&trial);

          if (cells == NULL || (header != NULL && trial.at >= cursor->at))
            break;
          if (count_needed_cells (cells, required) > 0)
            {
              g_clear_pointer (&header, g_ptr_array_unref);
              header = g_steal_pointer (&cells);
              *cursor = trial;
            }
        }
    }

  return header;
}

static FlCsv *
read_body (Cursor *cursor, const char *path, GPtrArray *header, guint needed, GError **error)
{
  g_autoptr (FlCsv) self = g_new0 (FlCsv, 1);

  self->path = g_strdup (path);
  self->delimiter = cursor->delimiter;
  self->header = g_ptr_array_ref (header);
  self->is_read = g_new0 (gboolean, header->len);
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, row_clear);

  while (*cursor->at != '\0')
    {
      Row row = { cursor->line };
      g_autoptr (GPtrArray) cells = read_row (cursor);

      if (cells == NULL)
        {
          fl_set_error_at (error, path, row.line,
                           _ ("a quotation mark in this row is never closed. Is it a stray one, or "
                              "was the file cut off?"));
          return NULL;
        }
      if (count_used_cells (cells) == 0 || is_same_row (cells, header))
        continue;
      if (count_used_cells (cells) > header->len)
        {
          fl_set_error_at (error, path, row.line,
                           ngettext ("this row has %u cells, but the file has %u column. Put "
                                     "quotation marks around text that has a “%c” in it.",
                                     "this row has %u cells, but the file has %u columns. Put "
                                     "quotation marks around text that has a “%c” in it.",
                                     header->len),
                           cells->len, header->len, cursor->delimiter);
          return NULL;
        }
      if (cells->len < needed)
        {
          fl_set_error_at (error, path, row.line,
                           ngettext ("this row has %u cell, but the file has %u columns. Was it "
                                     "cut off, or is a quotation mark missing?",
                                     "this row has %u cells, but the file has %u columns. Was it "
                                     "cut off, or is a quotation mark missing?",
                                     cells->len),
                           cells->len, header->len);
          return NULL;
        }

      row.cells = g_steal_pointer (&cells);
      g_array_append_val (self->rows, row);
    }

  return g_steal_pointer (&self);
}

static int
use_column (FlCsv *self, const char *name)
{
  int column = find_column (self->header, name);

  if (column >= 0)
    self->is_read[column] = TRUE;

  return column;
}

/* Fails if a later column has the name of @first and other cells. */
static gboolean
check_twins (FlCsv *self, int first, GError **error)
{
  for (int second = first + 1; second < (int) self->header->len; second++)
    {
      if (!names_match (self->header->pdata[second], self->header->pdata[first]))
        continue;

      self->is_read[second] = TRUE;
      for (guint row = 0; row < self->rows->len; row++)
        if (!g_str_equal (get_cell (self, row, first), get_cell (self, row, second)))
          return fl_fail_at (error, self->path, fl_csv_get_line (self, row),
                             _ ("columns %d and %d are both named “%s”, and differ in this row. "
                                "Rename one."),
                             first + 1, second + 1, (char *) self->header->pdata[first]);
    }

  return TRUE;
}

static gboolean
explain_missing_header (const char *text,
                        const char *path,
                        const char *const *required,
                        GError **error)
{
  const char *start = text + strspn (text, " \t\n");
  g_autofree char *first_row = g_strndup (start, strcspn (start, "\n"));
  g_autofree char *excerpt = fl_text_excerpt (first_row);
  g_autoptr (GString) names = g_string_new (NULL);

  if (*start == '\0')
    return fl_fail_at (error, path, 1, _ ("this file is empty."));

  /* Decoding has put this character for each NUL. */
  if (g_strstr_len (text, 64, "\ufffd") != NULL)
    return fl_fail_at (
        error, path, 0,
        _ ("this is a workbook, a compressed file, or text in an unknown encoding. Save it as “CSV "
           "UTF-8”."));

  for (; *required != NULL; required++)
    g_string_append_printf (names, "%s%.*s", names->len > 0 ? "," : "",
                            (int) strcspn (*required, "|"), *required);

  return fl_fail_at (error, path, 1,
                     _ ("the header row is missing or lacks a column. It needs “%s”, but the file "
                        "starts with “%s”."),
                     names->str, excerpt);
}

FlCsv *
fl_csv_parse (const char *text, const char *path, const char *const *required, GError **error)
{
  Cursor cursor;
  g_autoptr (GPtrArray) header = find_header (text, required, &cursor);
  g_autoptr (FlCsv) self = NULL;

  if (header == NULL)
    {
      explain_missing_header (text, path, required, error);
      return NULL;
    }

  self = read_body (&cursor, path, header, count_needed_cells (header, required), error);

  for (; self != NULL && *required != NULL; required++)
    if (!check_twins (self, use_column (self, *required), error))
      return NULL;

  return g_steal_pointer (&self);
}

FlCsv *
fl_csv_load (const char *path, const char *const *required, GError **error)
{
  g_autofree char *text = fl_text_load (path, error);

  return text != NULL ? fl_csv_parse (text, path, required, error) : NULL;
}

FlCsv *
fl_csv_parse_headless (const char *text, const char *path, const char *const *names, GError **error)
{
  g_autoptr (GPtrArray) header = g_ptr_array_new_with_free_func (g_free);
  Cursor cursor = start_cursor (text);
  const char *delimiter = strpbrk (text, ",;\t");
  FlCsv *self;

  if (cursor.delimiter == '\0')
    cursor.delimiter = *(delimiter != NULL ? delimiter : ",");
  for (; *names != NULL; names++)
    g_ptr_array_add (header, g_strdup (*names));

  self = read_body (&cursor, path, header, header->len, error);
  for (guint i = 0; self != NULL && i < header->len; i++)
    self->is_read[i] = TRUE;

  return self;
}

FlCsv *
fl_csv_load_headless (const char *path, const char *const *names, GError **error)
{
  g_autofree char *text = fl_text_load (path, error);

  return text != NULL ? fl_csv_parse_headless (text, path, names, error) : NULL;
}

void
fl_csv_free (FlCsv *self)
{
  g_free (self->path);
  g_ptr_array_unref (self->header);
  g_free (self->is_read);
  g_array_unref (self->rows);
  g_free (self);
}

const char *
fl_csv_get_path (FlCsv *self)
{
  return self->path;
}

char
fl_csv_get_delimiter (FlCsv *self)
{
  return self->delimiter;
}

gboolean
fl_csv_has_column (FlCsv *self, const char *name)
{
  return find_column (self->header, name) >= 0;
}

static gboolean
has_any_name (const char *written, const char *names)
{
  return names_match (written, names)
         || (strchr (names, '|') != NULL && has_any_name (written, strchr (names, '|') + 1));
}

static gboolean
is_empty_column (FlCsv *self, int column)
{
  for (guint row = 0; row < self->rows->len; row++)
    if (*get_cell (self, row, column) != '\0')
      return FALSE;

  return TRUE;
}

static void
append_column_name (GString *list, FlCsv *self, int column)
{
  g_autofree char *name = fl_text_excerpt (self->header->pdata[column]);

  g_string_append (list, list->len > 0 ? ", " : "");
  if (*name != '\0')
    g_string_append_printf (list, _ ("“%s”"), name);
  else
    g_string_append_printf (list, _ ("column %d, which has no name"), column + 1);
}

gboolean
fl_csv_finish (FlCsv *self, const char *expected, const FlProgress *progress, GError **error)
{
  g_autoptr (GString) unread = g_string_new (NULL);
  guint n_unread = 0;

  for (int i = 0; i < (int) self->header->len; i++)
    {
      if (self->is_read[i] && !check_twins (self, i, error))
        return FALSE;
      if (self->is_read[i] || is_empty_column (self, i)
          || (expected != NULL && has_any_name (self->header->pdata[i], expected)))
        continue;

      append_column_name (unread, self, i);
      n_unread++;
    }

  if (n_unread > 0)
    fl_progress_warn (progress,
                      ngettext ("%s: this column is not read: %s.",
                                "%s: these columns are not read: %s.", n_unread),
                      self->path, unread->str);

  return TRUE;
}

GPtrArray *
fl_csv_get_header (FlCsv *self)
{
  return self->header;
}

guint
fl_csv_get_n_rows (FlCsv *self)
{
  return self->rows->len;
}

guint
fl_csv_get_line (FlCsv *self, guint row)
{
  return g_array_index (self->rows, Row, row).line;
}

const char *
fl_csv_get (FlCsv *self, guint row, const char *name)
{
  return get_cell (self, row, use_column (self, name));
}

const char *
fl_csv_peek (FlCsv *self, guint row, const char *name)
{
  return get_cell (self, row, find_column (self->header, name));
}

void
fl_csv_keep_rows (FlCsv *self, const gboolean *wanted)
{
  Row *rows = (Row *) self->rows->data;
  guint n_kept = 0;

  for (guint i = 0; i < self->rows->len; i++)
    if (wanted[i])
      {
        Row row = rows[i];

        rows[i] = rows[n_kept];
        rows[n_kept++] = row;
      }
  g_array_set_size (self->rows, n_kept);
}

void
fl_csv_prefix_error (FlCsv *self, guint row, GError **error)
{
  g_prefix_error (error, "%s:%u: ", self->path, fl_csv_get_line (self, row));
}
