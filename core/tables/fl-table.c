/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tables/fl-table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-containers.h"
#include "base/fl-number.h"
#include "base/fl-paths.h"

typedef struct
{
  guint present : 1;
  guint is_title : 1;
  FlBreak above; /* only in the first column */
  union
  {
    const char *text;
    gint64 integer;
    double real;
  };
} Cell;

struct _FlTable
{
  GArray *columns;
  GArray *cells;
  GStringChunk *strings;
  char *note;
  char *lead;
  FlBreak next_break;
};

FlTable *
fl_table_new (const FlColumn *columns)
{
  FlTable *self = g_atomic_rc_box_new0 (FlTable);

  self->columns = g_array_new (FALSE, FALSE, sizeof (FlColumn));
  self->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  self->strings = g_string_chunk_new (4096);
  if (columns != NULL)
    fl_table_add_columns (self, columns);

  return self;
}

FlTable *
fl_table_ref (FlTable *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_table (gpointer data)
{
  FlTable *self = data;
  g_array_unref (self->columns);
  g_array_unref (self->cells);
  g_string_chunk_free (self->strings);
  g_free (self->note);
  g_free (self->lead);
}

void
fl_table_unref (FlTable *self)
{
  g_atomic_rc_box_release_full (self, clear_table);
}

void
fl_table_add_columns (FlTable *self, const FlColumn *columns)
{
  g_return_if_fail (self->cells->len == 0);

  for (; columns->name != NULL; columns++)
    g_array_append_vals (self->columns, columns, 1);
}

FlTable *
fl_table_copy_without_paths (FlTable *self)
{
  static const char *const of_source[] = { "code", "before", "after", NULL };
  FlTable *copy = fl_table_new (NULL);

  g_array_append_vals (copy->columns, self->columns->data, self->columns->len);
  g_array_append_vals (copy->cells, self->cells->data, self->cells->len);
  copy->note = fl_hide_paths (self->note);
  copy->lead = fl_hide_paths (self->lead);

  for (guint i = 0; i < copy->cells->len; i++)
    {
      const FlColumn *column = fl_table_get_column (self, i % self->columns->len);
      Cell *cell = &g_array_index (copy->cells, Cell, i);
      g_autofree char *text = NULL;

      if (column->type != FL_COLUMN_TEXT || !cell->present)
        continue;

      text = g_strv_contains (of_source, column->name) ? g_strdup (cell->text)
                                                       : fl_hide_paths (cell->text);
      cell->text = g_string_chunk_insert_const (copy->strings, text);
    }

  return copy;
}

static FlColumnType
next_type (FlTable *self)
{
  return fl_table_get_column (self, self->cells->len % self->columns->len)->type;
}

static gboolean
is_real (FlColumnType type)
{
  return type > FL_COLUMN_INTEGER && type < FL_COLUMN_TIME;
}

static void
add_cell (FlTable *self, Cell cell)
{
  cell.above = self->next_break;
  self->next_break = FL_BREAK_NONE;
  g_array_append_val (self->cells, cell);
}

void
fl_table_add_text (FlTable *self, const char *text)
{
  g_return_if_fail (next_type (self) == FL_COLUMN_TEXT);

  if (text == NULL)
    fl_table_add_missing (self);
  else
    add_cell (self, (Cell){ TRUE, .text = g_string_chunk_insert_const (self->strings, text) });
}

void
fl_table_add_title (FlTable *self, const char *title)
{
  g_return_if_fail (next_type (self) == FL_COLUMN_TEXT);

  add_cell (self, (Cell){ TRUE, .is_title = TRUE, .text = title });
}

void
fl_table_take_text (FlTable *self, char *text)
{
  fl_table_add_text (self, text);
  g_free (text);
}

void
fl_table_add_integer (FlTable *self, gint64 value)
{
  g_return_if_fail (next_type (self) == FL_COLUMN_INTEGER);

  add_cell (self, (Cell){ TRUE, .integer = value });
}

void
fl_table_add_nonzero (FlTable *self, guint value)
{
  if (value > 0)
    fl_table_add_integer (self, value);
  else
    fl_table_add_missing (self);
}

void
fl_table_add_real (FlTable *self, double value)
{
  g_return_if_fail (is_real (next_type (self)));

  add_cell (self, (Cell){ !isnan (value), .real = value });
}

void
fl_table_add_time (FlTable *self, FlTime time)
{
  g_return_if_fail (next_type (self) == FL_COLUMN_TIME);

  add_cell (self, (Cell){ time != FL_TIME_NONE, .integer = time });
}

void
fl_table_add_boolean (FlTable *self, gboolean value)
{
  g_return_if_fail (next_type (self) == FL_COLUMN_BOOLEAN);

  add_cell (self, (Cell){ TRUE, .integer = value });
}

void
fl_table_add_missing (FlTable *self)
{
  add_cell (self, (Cell){ FALSE });
}

static const Cell *
get_cell (FlTable *self, guint row, guint column)
{
  return &g_array_index (self->cells, Cell, row * self->columns->len + column);
}

void
fl_table_copy_cell (FlTable *self, FlTable *source, guint row, const char *name)
{
  for (guint column = 0; column < source->columns->len; column++)
    if (g_str_equal (fl_table_get_column (source, column)->name, name))
      {
        const Cell *cell = get_cell (source, row, column);

        if (cell->present && !cell->is_title
            && fl_table_get_column (source, column)->type == FL_COLUMN_TEXT)
          fl_table_add_text (self, cell->text);
        else
          add_cell (self, *cell);
        return;
      }

  g_return_if_reached ();
}

void
fl_table_add_break (FlTable *self, FlBreak kind)
{
  self->next_break = kind;
}

FlBreak
fl_table_get_break (FlTable *self, guint row)
{
  return get_cell (self, row, 0)->above;
}

void
fl_table_take_note (FlTable *self, char *note)
{
  g_free (self->note);
  self->note = note;
}

void
fl_table_add_note (FlTable *self, const char *sentences)
{
  fl_table_take_note (self, self->note != NULL ? g_strjoin (" ", self->note, sentences, NULL)
                                               : g_strdup (sentences));
}

const char *
fl_table_get_note (FlTable *self)
{
  return self->note;
}

void
fl_table_take_lead (FlTable *self, char *lead)
{
  g_free (self->lead);
  self->lead = lead;
}

const char *
fl_table_get_lead (FlTable *self)
{
  return self->lead;
}

guint
fl_table_get_n_columns (FlTable *self)
{
  return self->columns->len;
}

guint
fl_table_get_n_rows (FlTable *self)
{
  return self->cells->len / self->columns->len;
}

const FlColumn *
fl_table_get_column (FlTable *self, guint column)
{
  return &g_array_index (self->columns, FlColumn, column);
}

gboolean
fl_table_is_numeric (FlTable *self, guint column)
{
  FlColumnType type = fl_table_get_column (self, column)->type;

  return type != FL_COLUMN_TEXT && type != FL_COLUMN_TIME && type != FL_COLUMN_BOOLEAN;
}

static gboolean
starts_with (FlTable *self, guint row, const char *const *cells)
{
  for (guint column = 0; cells[column] != NULL; column++)
    {
      g_autofree char *text = fl_table_format_cell (self, row, column, TRUE);

      if (g_strcmp0 (text, cells[column]) != 0)
        return FALSE;
    }

  return TRUE;
}

int
fl_table_find_row (FlTable *self, const char *const *cells)
{
  for (guint row = 0; row < fl_table_get_n_rows (self); row++)
    if (starts_with (self, row, cells))
      return (int) row;

  return -1;
}

char *
fl_table_format_cell (FlTable *self, guint row, guint column, gboolean exact)
{
  const Cell *cell = get_cell (self, row, column);
  FlColumnType type = fl_table_get_column (self, column)->type;

  if (!cell->present)
    return NULL;
  if (exact && is_real (type))
    return fl_number_format_exact (cell->real);

  switch (type)
    {
    case FL_COLUMN_INTEGER:
      return g_strdup_printf ("%" G_GINT64_FORMAT, cell->integer);
    case FL_COLUMN_SCORE:
      return fl_number_format_fixed (cell->real, 4);
    case FL_COLUMN_RANK:
      return fl_number_format_short (cell->real, 2);
    case FL_COLUMN_MEAN:
      return fl_number_format_fixed (cell->real, 2);
    case FL_COLUMN_PERCENT:
      return fl_number_format_fixed (cell->real, 1);
    case FL_COLUMN_PROBABILITY:
      return fl_number_format_probability (cell->real);
    case FL_COLUMN_TIME:
      return fl_time_to_iso (cell->integer);
    case FL_COLUMN_BOOLEAN:
      return g_strdup (cell->integer ? "true" : "false");
    case FL_COLUMN_TEXT:
    default:
      return g_strdup (cell->is_title && !exact ? _ (cell->text) : cell->text);
    }
}

int
fl_table_compare_rows (FlTable *self, guint column, guint a, guint b)
{
  const Cell *one = get_cell (self, a, column);
  const Cell *other = get_cell (self, b, column);

  if (!one->present || !other->present)
    return other->present - one->present;

  switch (fl_table_get_column (self, column)->type)
    {
    case FL_COLUMN_TEXT:
      return strverscmp (one->text, other->text);
    case FL_COLUMN_INTEGER:
    case FL_COLUMN_TIME:
    case FL_COLUMN_BOOLEAN:
      return FL_COMPARE (one->integer, other->integer);
    default:
      return FL_COMPARE (one->real, other->real);
    }
}
