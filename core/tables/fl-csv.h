/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"

/* A CSV file as people save it: RFC 4180 with commas, semicolons or tabs, and with any empty rows
 * or title above the header. Cells lose the space around them, and the header may come again. */
typedef struct _FlCsv FlCsv;

/* The header is the first row that has all the @required names. Names match whatever their letter
 * case, and whatever spaces, dots, dashes and underscores are within them. "a|b" is the column a,
 * or else b. A later row is refused if it ends before a required column, or has text beyond the
 * header's last. */
FlCsv *fl_csv_load (const char *path, const char *const *required, GError **error);
FlCsv *fl_csv_parse (const char *text,
                     const char *path,
                     const char *const *required,
                     GError **error);

/* Reads a file that has no header; @names stands for it. */
FlCsv *fl_csv_load_headless (const char *path, const char *const *names, GError **error);
FlCsv *fl_csv_parse_headless (const char *text,
                              const char *path,
                              const char *const *names,
                              GError **error);

void fl_csv_free (FlCsv *self);

const char *fl_csv_get_path (FlCsv *self);
char fl_csv_get_delimiter (FlCsv *self);
guint fl_csv_get_n_rows (FlCsv *self);

gboolean fl_csv_has_column (FlCsv *self, const char *name);

/* Call this once all rows are read. It names in a warning each column that has text and that
 * fl_csv_get() was never asked for, other than the required ones and those that are @expected
 * (nullable), as in "a|b|start*". Fails if a name that was read is over two columns that differ. */
gboolean fl_csv_finish (FlCsv *self,
                        const char *expected,
                        const FlProgress *progress,
                        GError **error);

/* The columns' names as they are written. */
GPtrArray *fl_csv_get_header (FlCsv *self);

/* The line of the file on which @row starts. */
guint fl_csv_get_line (FlCsv *self, guint row);

/* The cell of @row under @name; "" if the file has no such column. */
const char *fl_csv_get (FlCsv *self, guint row, const char *name);

/* Like fl_csv_get(), but the column does not count as read. */
const char *fl_csv_peek (FlCsv *self, guint row, const char *name);

/* Takes out each row whose entry in @wanted is FALSE. */
void fl_csv_keep_rows (FlCsv *self, const gboolean *wanted);

/* Puts "PATH:LINE: " before the message of *@error. */
void fl_csv_prefix_error (FlCsv *self, guint row, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCsv, fl_csv_free)
