#pragma once

#include "base/fl-table.h"

G_BEGIN_DECLS

typedef enum
{
  FL_TABLE_FORMAT_TEXT,
  FL_TABLE_FORMAT_CSV,
  FL_TABLE_FORMAT_JSON,
  FL_TABLE_FORMAT_LATEX,
  FL_TABLE_FORMAT_MARKDOWN,
} FlTableFormat;

extern const char *const fl_table_format_names[];

/* Writes a table as UTF-8. In each format a cell's text stays text: it cannot become a terminal's
 * control sequence, a spreadsheet's formula, a TeX command or Markdown's markup. */
char *fl_table_write (FlTable *table, FlTableFormat format);

G_END_DECLS
