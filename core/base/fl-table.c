#include "base/fl-table.h"

#include <math.h>

#include "base/fl-number.h"

typedef struct
{
  gboolean present;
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
fl_table_free (FlTable *self)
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

static FlColumnType
next_type (FlTable *self)
{
  return fl_table_get_column (self, self->cells->len % self->columns->len)->type;
}

static void
add_cell (FlTable *self, Cell cell)
{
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
  g_return_if_fail (next_type (self) > FL_COLUMN_INTEGER && next_type (self) < FL_COLUMN_TIME);

  add_cell (self, (Cell){ !isnan (value), .real = value });
}

void
fl_table_add_time (FlTable *self, FlTime time)
{
  g_return_if_fail (next_type (self) == FL_COLUMN_TIME);

  add_cell (self, (Cell){ time != FL_TIME_NONE, .integer = time });
}

void
fl_table_add_missing (FlTable *self)
{
  add_cell (self, (Cell){ FALSE });
}

void
fl_table_take_note (FlTable *self, char *note)
{
  g_free (self->note);
  self->note = note;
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

char *
fl_table_format_cell (FlTable *self, guint row, guint column, gboolean exact)
{
  const Cell *cell = &g_array_index (self->cells, Cell, row * self->columns->len + column);

  if (!cell->present)
    return NULL;

  switch (fl_table_get_column (self, column)->type)
    {
    case FL_COLUMN_INTEGER:
      return g_strdup_printf ("%" G_GINT64_FORMAT, cell->integer);
    case FL_COLUMN_SCORE:
      return exact ? fl_number_format_exact (cell->real) : fl_number_format_fixed (cell->real, 4);
    case FL_COLUMN_RANK:
      return exact ? fl_number_format_exact (cell->real) : fl_number_format_short (cell->real, 2);
    case FL_COLUMN_MEAN:
      return exact ? fl_number_format_exact (cell->real) : fl_number_format_fixed (cell->real, 2);
    case FL_COLUMN_PROBABILITY:
      return exact ? fl_number_format_exact (cell->real)
                   : fl_number_format_probability (cell->real);
    case FL_COLUMN_TIME:
      return fl_time_to_iso (cell->integer);
    case FL_COLUMN_TEXT:
    default:
      return g_strdup (cell->text);
    }
}

int
fl_table_compare_rows (FlTable *self, guint column, guint a, guint b)
{
  const Cell *one = &g_array_index (self->cells, Cell, a * self->columns->len + column);
  const Cell *other = &g_array_index (self->cells, Cell, b * self->columns->len + column);

  if (!one->present || !other->present)
    return other->present - one->present;

  switch (fl_table_get_column (self, column)->type)
    {
    case FL_COLUMN_TEXT:
      return strverscmp (one->text, other->text);
    case FL_COLUMN_INTEGER:
    case FL_COLUMN_TIME:
      return (one->integer > other->integer) - (one->integer < other->integer);
    default:
      return (one->real > other->real) - (one->real < other->real);
    }
}
