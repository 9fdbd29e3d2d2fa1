#pragma once

#include "base/fl-bundle.h"
#include "formats/fl-row-packer.h"
#include "spectrum/fl-matrix.h"

G_BEGIN_DECLS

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

G_END_DECLS
