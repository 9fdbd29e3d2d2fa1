/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-bundle.h"
#include "spectrum/fl-matrix.h"

/* Packs @n_columns cells of text, each "0 " or "1 ", into @bits. Returns FALSE if the text holds
 * anything else, and then @bits are undefined. Reads 2 * @n_columns bytes, and writes one byte for
 * every eight columns or part of eight. */
typedef gboolean (*FlRowPackFunc) (const char *text, guint n_columns, guint8 *bits);

typedef struct
{
  const char *name;
  FlRowPackFunc pack;
} FlRowPacker;

/* The packers that this processor can run, fastest first. The last is plain C, and after it comes
 * an entry without a name. All give the same results. */
const FlRowPacker *fl_row_packer_list (void);

/* A matrix as text has a line for each test: 0 or 1 for each element, then + if the test passed or
 * - if it failed. */
typedef struct
{
  guint n_columns;
  const char *listed_in;     /* the file that says how many columns there are, for messages */
  const FlRowPacker *packer; /* NULL for the fastest */
  guint jobs;                /* 0 for one a processor */
} FlTextMatrixOptions;

/* Reads and checks every byte, without holding the text in memory. @failed gets a byte for each
 * row: 1 if its test failed, else 0. */
FlMatrix *fl_text_matrix_read (FlEntry *entry,
                               const FlTextMatrixOptions *options,
                               GByteArray *failed,
                               GError **error);
