/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coverage/fl-coverage.h"

typedef struct _FlItem FlItem;

struct _FlItem
{
  guint index;
  FlFunction function; /* of a line, only the first line is set */
  gboolean is_counted;
  guint first_run;      /* that gave it a count, even 0 */
  gboolean is_straight; /* the report says that this line has no branch */
  FlItem *owner;        /* a line's function, or NULL */
  guint scope;          /* these two are its place in the spectrum */
  guint column;
};

typedef struct
{
  char *path;
  GHashTable *lines_by_number;
  GHashTable *functions_by_key;
  GPtrArray *lines;
  GPtrArray *functions;
} FlCoveredFile;

typedef struct
{
  const char *name;
  const char *origin;
  GArray *bits; /* a bit for each item, up to the last that it executed */
  guint64 total;
} FlRun;

struct _FlCoverage
{
  GStringChunk *strings;
  GPtrArray *items;
  GPtrArray *files;
  GPtrArray *runs;
  GHashTable *file_indexes;
  GHashTable *run_indexes;
  GHashTable *stages;
  const char *doubt;
  char *root;
};

/* Moves *@item on to the first from there that @run executed, if there is one. */
static inline gboolean
fl_run_find_executed (const FlRun *run, guint *item)
{
  for (; *item / 8 < run->bits->len; ++*item)
    if (run->bits->data[*item / 8] == 0)
      *item |= 7;
    else if (fl_bits_get ((guint8 *) run->bits->data, *item))
      return TRUE;

  return FALSE;
}

/* Marks as executed, for each failing test among @rows, the lines of its Java stack trace and those
 * that must have come before them. The files must have their columns already. */
void fl_coverage_add_thrown_lines (FlCoverage *coverage, GArray *rows);
