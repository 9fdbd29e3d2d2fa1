/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tables/fl-table.h"

typedef enum
{
  FL_TABLE_FORMAT_TEXT,
  FL_TABLE_FORMAT_CSV,
  FL_TABLE_FORMAT_JSON,
  FL_TABLE_FORMAT_LATEX,
  FL_TABLE_FORMAT_MARKDOWN,
} FlTableFormat;

extern const char *const fl_table_format_names[];

/* What a table is called in a paper. */
typedef struct
{
  const char *name; /* for a label */
  const char *title;
} FlCaption;

/* Writes a table as UTF-8. In each format a cell's text stays text: it cannot become a terminal's
 * control sequence, a spreadsheet's formula, a TeX command or Markdown's markup. With a @caption,
 * which may be NULL, LaTeX and Markdown are set for a paper. */
char *fl_table_write (FlTable *table, FlTableFormat format, const FlCaption *caption);

char *fl_markdown_escape (const char *text);
