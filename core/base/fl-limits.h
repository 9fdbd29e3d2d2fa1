/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Each limit is far above real use. Input beyond one is refused with a message. */

/* A file that is read whole. Matrices are streamed, and have limits of their own below. */
#define FL_LIMIT_FILE_BYTES ((gsize) 1 << 30)

/* A tracker's reply. */
#define FL_LIMIT_REPLY_BYTES ((gsize) 1 << 24)

/* A line of a file that is streamed. */
#define FL_LIMIT_LINE_BYTES ((gsize) 1 << 28)

/* Compressed input may expand to FL_LIMIT_EXPANSION times its size on disk. Small input may always
 * expand to the next three sizes: in total, in a file that is read by lines, and in any other
 * file. */
#define FL_LIMIT_EXPANSION 100
#define FL_LIMIT_EXPANDED_BYTES ((guint64) 1 << 30)
#define FL_LIMIT_EXPANDED_LINES_BYTES ((guint64) 1 << 28)
#define FL_LIMIT_EXPANDED_FILE_BYTES ((guint64) 1 << 24)

/* Archives within archives, and the files in an archive or a folder. */
#define FL_LIMIT_NESTED_ARCHIVES 3
#define FL_LIMIT_BUNDLE_FILES (1 << 19)

#define FL_LIMIT_RESAMPLES 10000000

/* A matrix. Closure's has 8,000 tests and 50,000 columns, in 43 MiB of the 8 GiB that this allows.
 */
#define FL_LIMIT_MATRIX_ROWS (1 << 22)
#define FL_LIMIT_MATRIX_COLUMNS (1 << 24)
#define FL_LIMIT_MATRIX_CELLS ((guint64) 1 << 36)

/* Brackets in a formula, and classes within classes in source. */
#define FL_LIMIT_NESTING 200
