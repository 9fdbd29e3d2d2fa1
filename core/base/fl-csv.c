#include "base/fl-csv.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"

#define DELIMITERS ",;\t"
#define MAX_TITLE_ROWS 50

typedef struct
{
  guint line;
  GPtrArray *cells;
} Row;

struct _FlCsv
{
  char *path;
  GPtrArray *header;
  GArray *rows;
};

typedef struct
{
  const char *at;
  guint line;
  char delimiter;
} Cursor;

static void
row_clear (gpointer data)
{
  g_clear_pointer (&((Row *) data)->cells, g_ptr_array_unref);
}

/* Returns NULL if a quotation mark is never closed. */
static char *
read_cell (Cursor *cursor)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  const char *p = cursor->at + strspn (cursor->at, " ");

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
    g_string_append_c (cell, *p);
  cursor->at = p;

  return g_strstrip (g_string_free (g_steal_pointer (&cell), FALSE));
}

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

static guint
count_used_cells (GPtrArray *cells)
{
  guint n = cells->len;

  while (n > 0 && *(char *) cells->pdata[n - 1] == '\0')
    n--;

  return n;
}

static char
fold (char c)
{
  if (c == ' ' || c == '.' || c == '-')
    return '_';

  return g_ascii_tolower (c);
}

static int
find_column (GPtrArray *header, const char *name)
{
  for (guint i = 0; i < header->len; i++)
    {
      const char *a = header->pdata[i];
      const char *b = name;

      for (; *a != '\0' && fold (*a) == fold (*b); a++)
        b++;
      if (*a == '\0' && (*b == '\0' || *b == '|'))
        return (int) i;
    }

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

/* Leaves @cursor after the header, with the delimiter under which it was one. */
static GPtrArray *
find_header (const char *text, const char *const *required, Cursor *cursor)
{
  for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++)
    {
      *cursor = (Cursor){ text, 1, *delimiter };

      for (guint i = 0; i < MAX_TITLE_ROWS && *cursor->at != '\0'; i++)
        {
          g_autoptr (GPtrArray) cells = read_row (cursor);

          if (cells == NULL)
            break;
          if (count_needed_cells (cells, required) > 0)
            return g_steal_pointer (&cells);
        }
    }

  return NULL;
}

static FlCsv *
read_body (Cursor *cursor, const char *path, GPtrArray *header, guint needed, GError **error)
{
  g_autoptr (FlCsv) self = g_new0 (FlCsv, 1);

  self->path = g_strdup (path);
  self->header = g_ptr_array_ref (header);
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, row_clear);

  while (*cursor->at != '\0')
    {
      Row row = { cursor->line };
      g_autoptr (GPtrArray) cells = read_row (cursor);

      if (cells == NULL)
        {
          fl_set_error_at (
              error, path, row.line,
              _ ("a quotation mark in this row is never closed. Was the file cut off?"));
          return NULL;
        }
      if (count_used_cells (cells) == 0)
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

FlCsv *
fl_csv_parse (const char *text, const char *path, const char *const *required, GError **error)
{
  Cursor cursor;
  g_autoptr (GPtrArray) header = find_header (text, required, &cursor);

  if (header == NULL)
    {
      g_autoptr (GString) names = g_string_new (NULL);

      for (; *required != NULL; required++)
        g_string_append_printf (names, "%s%.*s", names->len > 0 ? "," : "",
                                (int) strcspn (*required, "|"), *required);

      fl_set_error_at (error, path, 1,
                       _ ("the header row is missing or lacks a column. It needs these: %s"),
                       names->str);
      return NULL;
    }

  return read_body (&cursor, path, header, count_needed_cells (header, required), error);
}

FlCsv *
fl_csv_load (const char *path, const char *const *required, GError **error)
{
  g_autofree char *text = fl_text_load (path, error);

  return text != NULL ? fl_csv_parse (text, path, required, error) : NULL;
}

FlCsv *
fl_csv_load_headless (const char *path, const char *const *names, GError **error)
{
  g_autofree char *text = fl_text_load (path, error);
  g_autoptr (GPtrArray) header = g_ptr_array_new_with_free_func (g_free);
  Cursor cursor = { text, 1, ',' };
  const char *delimiter;

  if (text == NULL)
    return NULL;

  delimiter = strpbrk (text, DELIMITERS);
  if (delimiter != NULL)
    cursor.delimiter = *delimiter;
  for (; *names != NULL; names++)
    g_ptr_array_add (header, g_strdup (*names));

  return read_body (&cursor, path, header, header->len, error);
}

void
fl_csv_free (FlCsv *self)
{
  g_free (self->path);
  g_ptr_array_unref (self->header);
  g_array_unref (self->rows);
  g_free (self);
}

const char *
fl_csv_get_path (FlCsv *self)
{
  return self->path;
}

gboolean
fl_csv_has_column (FlCsv *self, const char *name)
{
  return find_column (self->header, name) >= 0;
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
  GPtrArray *cells = g_array_index (self->rows, Row, row).cells;
  int column = find_column (self->header, name);

  return column >= 0 && (guint) column < cells->len ? cells->pdata[column] : "";
}

void
fl_csv_prefix_error (FlCsv *self, guint row, GError **error)
{
  g_prefix_error (error, "%s:%u: ", self->path, fl_csv_get_line (self, row));
}
