/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Coverage as bits: a row for each test. Column c of a row is bit c % 8 of its byte c / 8, and a
 * row is padded with zero bits to a multiple of FL_MATRIX_ROW_ALIGNMENT bytes. */
typedef struct _FlMatrix FlMatrix;

#define FL_MATRIX_ROW_ALIGNMENT 32

/* All bits start as 0. Fails if the matrix is beyond the limit or the memory. */
FlMatrix *fl_matrix_new (guint n_rows, guint n_columns, GError **error);
void fl_matrix_free (FlMatrix *self);

/* Fails if such a matrix would be beyond the limits. */
gboolean fl_matrix_check_size (guint n_rows, guint n_columns, GError **error);

/* Adds a row of zeros and returns it. Rows that were returned earlier may move. */
guint8 *fl_matrix_append_row (FlMatrix *self, GError **error);

guint fl_matrix_get_n_rows (FlMatrix *self);
guint fl_matrix_get_n_columns (FlMatrix *self);
guint8 *fl_matrix_get_row (FlMatrix *self, guint row);

/* Sets counts[c], for every column c, to the number of the given @rows that have it. */
void fl_matrix_count_columns (FlMatrix *self, const guint *rows, guint n_rows, guint *counts);

static inline gboolean
fl_bits_get (const guint8 *bits, guint index)
{
  return bits[index / 8] >> (index % 8) & 1;
}

static inline void
fl_bits_set (guint8 *bits, guint index)
{
  bits[index / 8] |= 1U << (index % 8);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMatrix, fl_matrix_free)
