/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-time.h"

/* Every result is a table of typed columns. The writers know nothing else about it. */
typedef struct _FlTable FlTable;

typedef enum
{
  FL_COLUMN_TEXT,
  FL_COLUMN_INTEGER,
  FL_COLUMN_SCORE,       /* a real that people read to four decimals */
  FL_COLUMN_RANK,        /* a real that people read to at most two */
  FL_COLUMN_MEAN,        /* to exactly two */
  FL_COLUMN_PERCENT,     /* to exactly one */
  FL_COLUMN_PROBABILITY, /* to two figures */
  FL_COLUMN_TIME,
  FL_COLUMN_BOOLEAN,
} FlColumnType;

typedef struct
{
  const char *name;
  FlColumnType type;

  /* For people, and not yet translated. Without a heading, one is made of the name. */
  const char *heading;
  const char *span; /* a heading above this column and its neighbours that have the same */
} FlColumn;

/* @columns ends with one whose name is NULL, and may be NULL. The names must outlive the table. */
FlTable *fl_table_new (const FlColumn *columns);
void fl_table_add_columns (FlTable *self, const FlColumn *columns);
FlTable *fl_table_ref (FlTable *self);
void fl_table_unref (FlTable *self);

/* Returns a copy whose text has gone through fl_hide_paths(), except in columns that quote source.
 * */
FlTable *fl_table_copy_without_paths (FlTable *self);

/* Cells are added from left to right, row after row. NULL, NAN and FL_TIME_NONE are missing. */
void fl_table_add_text (FlTable *self, const char *text);
void fl_table_take_text (FlTable *self, char *text);
void fl_table_add_integer (FlTable *self, gint64 value);
void fl_table_add_real (FlTable *self, double value);
void fl_table_add_time (FlTable *self, FlTime time);
void fl_table_add_boolean (FlTable *self, gboolean value);
void fl_table_add_missing (FlTable *self);

/* Adds static text that names a row, such as "Total", and is not yet translated. People read it in
 * their language, and CSV and JSON have it as it is. */
void fl_table_add_title (FlTable *self, const char *title);

/* Adds @value, or a missing cell for the 0 that stands for "none" in a line or a pattern. */
void fl_table_add_nonzero (FlTable *self, guint value);

/* Adds the cell that @source has in a row and in the column called @name. */
void fl_table_copy_cell (FlTable *self, FlTable *source, guint row, const char *name);

/* What starts at a row: a group of related rows, or the total. */
typedef enum
{
  FL_BREAK_NONE,
  FL_BREAK_GROUP,
  FL_BREAK_TOTAL,
} FlBreak;

/* Applies to the next row that is added. */
void fl_table_add_break (FlTable *self, FlBreak kind);
FlBreak fl_table_get_break (FlTable *self, guint row);

/* The note is sentences for people below the table, such as the tie rule. CSV and JSON leave it
 * out. */
void fl_table_take_note (FlTable *self, char *note);
const char *fl_table_get_note (FlTable *self);

/* Appends @sentences to the note. They may be NULL. */
void fl_table_add_note (FlTable *self, const char *sentences);

/* The lead is like the note, but stands above the table. */
void fl_table_take_lead (FlTable *self, char *lead);
const char *fl_table_get_lead (FlTable *self);

guint fl_table_get_n_columns (FlTable *self);
guint fl_table_get_n_rows (FlTable *self);
const FlColumn *fl_table_get_column (FlTable *self, guint column);

gboolean fl_table_is_numeric (FlTable *self, guint column);

/* Returns the first row whose first columns have the texts of @cells, or -1. */
int fl_table_find_row (FlTable *self, const char *const *cells);

/* Orders two rows by one column. Numbers within text are compared as numbers, and missing cells go
 * last. */
int fl_table_compare_rows (FlTable *self, guint column, guint a, guint b);

/* A cell as text, exact or for people. Returns NULL if it is missing. */
char *fl_table_format_cell (FlTable *self, guint row, guint column, gboolean exact);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTable, fl_table_unref)
