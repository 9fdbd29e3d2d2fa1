/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-matrix.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-limits.h"
#include "base/fl-memory.h"
#include "base/fl-parallel.h"

/* Counting is split into stripes of columns, each narrow enough for its counters to stay in the
 * first-level cache. */
#define STRIPE_BYTES 1024
#define BYTES_WORTH_A_THREAD ((gsize) 4 << 20)
#define GROUP_ROWS 8

/* The compiler maps this onto whatever vector registers the target has. */
typedef guint64 Lanes __attribute__ ((vector_size (16), aligned (8), may_alias));

#define STRIPE_LANES (STRIPE_BYTES / sizeof (Lanes))

struct _FlMatrix
{
  guint8 *bits;
  gsize stride;
  guint n_rows;
  guint n_columns;
  guint capacity;
};

gboolean
fl_matrix_check_size (guint n_rows, guint n_columns, GError **error)
{
  if (n_rows <= FL_LIMIT_MATRIX_ROWS && n_columns <= FL_LIMIT_MATRIX_COLUMNS
      && (guint64) n_rows * n_columns <= FL_LIMIT_MATRIX_CELLS)
    return TRUE;

  return fl_fail (error, FL_ERROR_UNSUPPORTED,
                  _ ("A matrix of %u tests by %u elements is past the limit of %d tests, %d "
                     "elements or %u GiB."),
                  n_rows, n_columns, FL_LIMIT_MATRIX_ROWS, FL_LIMIT_MATRIX_COLUMNS,
                  (guint) (FL_LIMIT_MATRIX_CELLS / 8 >> 30));
}

static void
set_memory_error (guint n_rows, guint n_columns, GError **error)
{
  g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
               _ ("There is not enough memory for a matrix of %u tests by %u elements."), n_rows,
               n_columns);
}

FlMatrix *
fl_matrix_new (guint n_rows, guint n_columns, GError **error)
{
  g_autoptr (FlMatrix) self = g_new0 (FlMatrix, 1);

  if (!fl_matrix_check_size (n_rows, n_columns, error))
    return NULL;

  self->n_rows = n_rows;
  self->n_columns = n_columns;
  self->capacity = MAX (n_rows, 1);
  self->stride = ((gsize) n_columns / 8 / FL_MATRIX_ROW_ALIGNMENT + 1) * FL_MATRIX_ROW_ALIGNMENT;
  self->bits = g_try_malloc0_n (self->capacity, self->stride);
  if (self->bits == NULL)
    {
      set_memory_error (n_rows, n_columns, error);
      return NULL;
    }

  fl_memory_expect_use (self->bits, self->capacity * self->stride);

  return g_steal_pointer (&self);
}

void
fl_matrix_free (FlMatrix *self)
{
  g_free (self->bits);
  g_free (self);
}

guint8 *
fl_matrix_append_row (FlMatrix *self, GError **error)
{
  if (!fl_matrix_check_size (self->n_rows + 1, self->n_columns, error))
    return NULL;

  if (self->n_rows == self->capacity)
    {
      guint8 *grown = g_try_realloc_n (self->bits, (gsize) self->capacity * 2, self->stride);

      if (grown == NULL)
        {
          set_memory_error (self->n_rows + 1, self->n_columns, error);
          return NULL;
        }
      self->bits = grown;
      self->capacity *= 2;
    }

  return memset (fl_matrix_get_row (self, self->n_rows++), 0, self->stride);
}

guint
fl_matrix_get_n_rows (FlMatrix *self)
{
  return self->n_rows;
}

guint
fl_matrix_get_n_columns (FlMatrix *self)
{
  return self->n_columns;
}

guint8 *
fl_matrix_get_row (FlMatrix *self, guint row)
{
  return self->bits + row * self->stride;
}

typedef struct
{
  FlMatrix *matrix;
  const guint *rows;
  guint n_rows;
  guint *counts;
} Tally;

/* Adds @a and @b to *@sum in every bit position at once, and returns the carries. */
static inline Lanes
add_carry_save (Lanes *sum, Lanes a, Lanes b)
{
  Lanes odd = *sum ^ a;
  Lanes carry = (*sum & a) | (odd & b);

  *sum = odd ^ b;

  return carry;
}

/* The counters are stored sideways: plane p holds bit p of every column's count. Eight rows go
 * through a tree of adders, so that only one carry in eight ripples through the upper planes. */
static void
add_group (Lanes (*planes)[STRIPE_LANES], guint n_planes, const Lanes *const *rows, gsize n_lanes)
{
  for (gsize i = 0; i < n_lanes; i++)
    {
      Lanes ones = planes[0][i];
      Lanes twos = planes[1][i];
      Lanes fours[2];
      Lanes carry;

      for (gsize half = 0; half < 2; half++)
        {
          const Lanes *const *four = rows + 4 * half;
          Lanes first = add_carry_save (&ones, four[0][i], four[1][i]);
          Lanes second = add_carry_save (&ones, four[2][i], four[3][i]);

          fours[half] = add_carry_save (&twos, first, second);
        }
      planes[0][i] = ones;
      planes[1][i] = twos;
      carry = add_carry_save (&planes[2][i], fours[0], fours[1]);

      for (guint p = 3; p < n_planes; p++)
        carry = add_carry_save (&planes[p][i], carry, (Lanes){ 0 });
    }
}

static void
count_stripe (guint stripe, guint worker, gpointer data)
{
  static const Lanes nothing[STRIPE_LANES];
  const Tally *tally = data;
  gsize offset = (gsize) stripe * STRIPE_BYTES;
  gsize n_lanes = MIN (STRIPE_BYTES, tally->matrix->stride - offset) / sizeof (Lanes);
  Lanes planes[32][STRIPE_LANES] = { 0 };

  for (guint first = 0; first < tally->n_rows; first += GROUP_ROWS)
    {
      const Lanes *rows[GROUP_ROWS];

      for (guint i = 0; i < GROUP_ROWS; i++)
        rows[i] = first + i < tally->n_rows
                      ? (const Lanes *) (fl_matrix_get_row (tally->matrix, tally->rows[first + i])
                                         + offset)
                      : nothing;

      add_group (planes, g_bit_storage (first + GROUP_ROWS), rows, n_lanes);
    }

  for (guint bit = 0; bit < 8 * STRIPE_BYTES && 8 * offset + bit < tally->matrix->n_columns; bit++)
    {
      guint count = 0;

      for (guint p = 0; p < g_bit_storage (tally->n_rows); p++)
        count |= (guint) fl_bits_get ((const guint8 *) planes[p], bit) << p;
      tally->counts[8 * offset + bit] = count;
    }
}

void
fl_matrix_count_columns (FlMatrix *self, const guint *rows, guint n_rows, guint *counts)
{
  Tally tally = { self, rows, n_rows, counts };
  guint n_stripes = (self->stride + STRIPE_BYTES - 1) / STRIPE_BYTES;
  guint jobs = n_rows * self->stride >= BYTES_WORTH_A_THREAD ? 0 : 1;

  fl_parallel_for (n_stripes, fl_parallel_count_workers (n_stripes, jobs), count_stripe, &tally);
}
