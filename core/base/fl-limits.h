#pragma once

/* Each limit is far above real use. Input beyond one is refused with a message. */

/* A file that is read whole. A matrix is streamed, and has only the next limit. */
#define FL_LIMIT_FILE_BYTES ((gsize) 1 << 30)

/* A tracker's reply. */
#define FL_LIMIT_REPLY_BYTES ((gsize) 1 << 24)

/* A line of a file that is streamed. */
#define FL_LIMIT_LINE_BYTES ((gsize) 1 << 28)

/* What is read from an archive, and the files in one or in a folder. */
#define FL_LIMIT_ARCHIVE_BYTES ((guint64) 1 << 36)
#define FL_LIMIT_BUNDLE_FILES (1 << 19)

#define FL_LIMIT_RESAMPLES 10000000

/* A matrix. Closure's has 8,000 tests and 50,000 columns, in 43 MiB of the 8 GiB that this allows.
 */
#define FL_LIMIT_MATRIX_ROWS (1 << 22)
#define FL_LIMIT_MATRIX_COLUMNS (1 << 24)
#define FL_LIMIT_MATRIX_CELLS ((guint64) 1 << 36)

/* Brackets in a formula, and classes within classes in source. */
#define FL_LIMIT_NESTING 200
