/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-text-matrix.h"

#include <glib/gi18n.h>
#include <immintrin.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-parallel.h"
#include "base/fl-text.h"

#ifdef __x86_64__
#endif

/* Read as a little-endian 16-bit number, a cell is this, or this plus one. */
#define ZERO_CELL 0x2030
#define EACH_CELL G_GUINT64_CONSTANT (0x0001000100010001)

/* Multiplying by this moves bits 0, 16, 32 and 48 to bits 60 to 63. */
#define GATHER G_GUINT64_CONSTANT (0x1000200040008000)

static gboolean
pack_portable (const char *text, guint n_columns, guint8 *bits)
{
  guint64 invalid = 0;

  for (; n_columns >= 8; n_columns -= 8, text += 16)
    {
      guint64 cells[2];

      memcpy (cells, text, sizeof cells);
      for (guint i = 0; i < 2; i++)
        {
          cells[i] = GUINT64_FROM_LE (cells[i]) ^ (ZERO_CELL * EACH_CELL);
          invalid |= cells[i] & ~EACH_CELL;
        }
      *bits++ = (guint8) (cells[0] * GATHER >> 60 | cells[1] * GATHER >> 60 << 4);
    }

  if (n_columns > 0)
    *bits = 0;
  for (guint i = 0; i < n_columns; i++, text += 2)
    {
      invalid |= (text[0] != '0' && text[0] != '1') || text[1] != ' ';
      *bits |= (text[0] & 1) << i;
    }

  return invalid == 0;
}

#ifdef __x86_64__

static gboolean
pack_sse2 (const char *text, guint n_columns, guint8 *bits)
{
  const __m128i zero_cell = _mm_set1_epi16 (ZERO_CELL);
  __m128i seen = _mm_setzero_si128 ();

  for (; n_columns >= 16; n_columns -= 16, text += 32, bits += 2)
    {
      __m128i low = _mm_xor_si128 (_mm_loadu_si128 ((const __m128i *) text), zero_cell);
      __m128i high = _mm_xor_si128 (_mm_loadu_si128 ((const __m128i *) (text + 16)), zero_cell);
      guint16 word = _mm_movemask_epi8 (_mm_slli_epi16 (_mm_packus_epi16 (low, high), 7));

      seen = _mm_or_si128 (seen, _mm_or_si128 (low, high));
      memcpy (bits, &word, sizeof word);
    }

  return _mm_movemask_epi8 (_mm_cmpeq_epi16 (_mm_srli_epi16 (seen, 1), _mm_setzero_si128 ()))
             == 0xffff
         && pack_portable (text, n_columns, bits);
}

__attribute__ ((target ("avx2"))) static gboolean
pack_avx2 (const char *text, guint n_columns, guint8 *bits)
{
  const __m256i zero_cell = _mm256_set1_epi16 (ZERO_CELL);
  __m256i seen = _mm256_setzero_si256 ();

  for (; n_columns >= 32; n_columns -= 32, text += 64, bits += 4)
    {
      __m256i low = _mm256_xor_si256 (_mm256_loadu_si256 ((const __m256i *) text), zero_cell);
      __m256i high = _mm256_xor_si256 (_mm256_loadu_si256 ((const __m256i *) (text + 32)),
                                       zero_cell);
      /* Packing works within each half of a register, which leaves the middle quarters swapped. */
      __m256i bytes = _mm256_permute4x64_epi64 (_mm256_packus_epi16 (low, high), 0xd8);
      guint32 word = _mm256_movemask_epi8 (_mm256_slli_epi16 (bytes, 7));

      seen = _mm256_or_si256 (seen, _mm256_or_si256 (low, high));
      memcpy (bits, &word, sizeof word);
    }

  return _mm256_testz_si256 (seen, _mm256_set1_epi16 (~1)) && pack_portable (text, n_columns, bits);
}

#endif

const FlRowPacker *
fl_row_packer_list (void)
{
  static const FlRowPacker packers[] = {
#ifdef __x86_64__
    { "avx2", pack_avx2 },
    { "sse2", pack_sse2 },
#endif
    { "portable", pack_portable },
    { NULL },
  };

#ifdef __x86_64__
  if (!__builtin_cpu_supports ("avx2"))
    return packers + 1;
#endif

  return packers;
}

/* Text is read in pieces that are still in the second-level cache when they are packed. */
#define PIECE_BYTES ((gsize) 192 << 10)

/* A thread takes this many pieces at a time, so that two seldom fault in the same page of bits. */
#define PIECES_A_TASK 64

#define MAX_ENDING 4

/* As tools write a matrix, every row is equally long. Then each row's place in the file is known,
 * and threads can read it in any order. */
typedef struct
{
  int fd;
  gsize size;
  guint n_columns;
  char ending[MAX_ENDING]; /* what follows a row's sign */
  gsize ending_size;
  gsize row_size;
  guint rows_a_piece;
  FlRowPackFunc pack;
  FlMatrix *matrix;
  guint8 *failed;
  char **buffers;
  GCancellable *cancellable;
  int irregular;
} Grid;

static gboolean
read_piece (Grid *grid, guint first_row, char *buffer)
{
  guint n_rows = MIN (grid->rows_a_piece, fl_matrix_get_n_rows (grid->matrix) - first_row);
  gsize offset = first_row * grid->row_size;
  gsize size = MIN (n_rows * grid->row_size, grid->size - offset);

  if (pread (grid->fd, buffer, size, (off_t) offset) != (gssize) size)
    return FALSE;

  for (guint i = 0; i < n_rows; i++)
    {
      const char *text = buffer + i * grid->row_size;
      const char *sign = text + (gsize) 2 * grid->n_columns;
      /* The file may end without a line break. */
      gsize ending_size = MIN (grid->ending_size, (gsize) (buffer + size - (sign + 1)));

      if (!grid->pack (text, grid->n_columns, fl_matrix_get_row (grid->matrix, first_row + i))
          || (*sign != '+' && *sign != '-') || memcmp (sign + 1, grid->ending, ending_size) != 0)
        return FALSE;
      grid->failed[first_row + i] = *sign == '-';
    }

  return TRUE;
}

static void
read_task (guint task, guint worker, gpointer data)
{
  Grid *grid = data;

  if (grid->buffers[worker] == NULL)
    grid->buffers[worker] = g_aligned_alloc (grid->rows_a_piece, grid->row_size, 64);

  for (guint piece = 0; piece < PIECES_A_TASK; piece++)
    {
      guint first_row = (task * PIECES_A_TASK + piece) * grid->rows_a_piece;

      if (first_row >= fl_matrix_get_n_rows (grid->matrix) || g_atomic_int_get (&grid->irregular))
        return;
      if (g_cancellable_is_cancelled (grid->cancellable)
          || !read_piece (grid, first_row, grid->buffers[worker]))
        g_atomic_int_set (&grid->irregular, TRUE);
    }
}

/* Takes the length of a row from the first. Returns the number of rows, or 0 if they cannot all
 * have that length. */
static guint
measure_grid (Grid *grid)
{
  gsize content_size = (gsize) 2 * grid->n_columns + 1;
  const char *line_break;
  struct stat status;
  gsize rest;

  if (fstat (grid->fd, &status) != 0
      || pread (grid->fd, grid->ending, MAX_ENDING, (off_t) content_size) < 1)
    return 0;

  line_break = memchr (grid->ending, '\n', MAX_ENDING);
  if (line_break == NULL)
    return 0;

  grid->ending_size = line_break + 1 - grid->ending;
  for (gsize i = 0; i < grid->ending_size; i++)
    if (!g_ascii_isspace (grid->ending[i]))
      return 0;

  grid->size = status.st_size;
  grid->row_size = content_size + grid->ending_size;
  grid->rows_a_piece = MAX (1, PIECE_BYTES / grid->row_size);
  rest = grid->size % grid->row_size;

  return (rest == 0 || rest >= content_size) && grid->size / grid->row_size < G_MAXINT
             ? grid->size / grid->row_size + (rest > 0)
             : 0;
}

/* Returns NULL for any file that is not a perfect grid, and leaves the diagnosis to read_lines().
 */
static FlMatrix *
read_grid (Grid *grid, guint jobs, GByteArray *failed)
{
  guint n_rows = measure_grid (grid);
  g_autoptr (FlMatrix) matrix = n_rows > 0 ? fl_matrix_new (n_rows, grid->n_columns, NULL) : NULL;
  guint n_tasks;
  guint n_workers;

  if (matrix == NULL)
    return NULL;

  n_tasks = (n_rows - 1) / (PIECES_A_TASK * grid->rows_a_piece) + 1;
  n_workers = fl_parallel_count_workers (n_tasks, jobs);
  grid->matrix = matrix;
  grid->failed = g_byte_array_set_size (failed, n_rows)->data;
  grid->buffers = g_new0 (char *, n_workers);

  fl_parallel_for (n_tasks, n_workers, read_task, grid);

  for (guint i = 0; i < n_workers; i++)
    g_aligned_free (grid->buffers[i]);
  g_free (grid->buffers);

  return grid->irregular ? NULL : g_steal_pointer (&matrix);
}

/* The state of reading any other file, line by line. */
typedef struct
{
  const char *path;
  const FlTextMatrixOptions *options;
  FlRowPackFunc pack;
  FlMatrix *matrix;
  GByteArray *failed;
  guint line;
} Reader;

static gboolean
is_separator (char c)
{
  return g_ascii_isspace (c) || c == ',' || c == ';';
}

static gboolean
reject_cell (Reader *reader, const char *start, const char *end, guint column, GError **error)
{
  g_autofree char *cell = g_strndup (start, MIN (end - start, 100));
  g_autofree char *excerpt = fl_text_excerpt (cell);

  return fl_fail_at (error, reader->path, reader->line,
                     _ ("column %u holds “%s”, but a row has only 0 and 1, and then + or -."),
                     column + 1, excerpt);
}

/* Reads cells that are spaced in any way. @end is before the sign, if the row has one. */
static gboolean
read_cells (Reader *reader,
            const char *p,
            const char *end,
            gboolean has_sign,
            guint8 *bits,
            GError **error)
{
  guint expected = reader->options->n_columns;
  guint count = 0;

  memset (bits, 0, (expected + 7) / 8);
  while (p < end)
    {
      const char *start = p;

      while (p < end && !is_separator (*p))
        p++;
      if (p != start + 1 || (*start != '0' && *start != '1'))
        return reject_cell (reader, start, p, count, error);
      if (*start == '1' && count < expected)
        fl_bits_set (bits, count);
      count++;

      while (p < end && is_separator (*p))
        p++;
    }

  if (!has_sign)
    return fl_fail_at (error, reader->path, reader->line,
                       ngettext ("this row stops after %u of %u column, with no + or - at its end. "
                                 "Was the file cut off?",
                                 "this row stops after %u of %u columns, with no + or - at its "
                                 "end. Was the file cut off?",
                                 expected),
                       count, expected);
  if (count != expected)
    return fl_fail_at (
        error, reader->path, reader->line,
        ngettext ("this row has %u column, but %s lists %u elements. Are both from the same run?",
                  "this row has %u columns, but %s lists %u elements. Are both from the same run?",
                  count),
        count, reader->options->listed_in, expected);

  return TRUE;
}

static gboolean
read_line (Reader *reader, const char *start, const char *end, GError **error)
{
  guint n_columns = reader->options->n_columns;
  gboolean has_sign;
  guint8 failed;
  guint8 *bits;

  reader->line++;
  while (start < end && is_separator (*start))
    start++;
  while (start < end && is_separator (end[-1]))
    end--;
  if (start == end)
    return TRUE;

  bits = fl_matrix_append_row (reader->matrix, error);
  if (bits == NULL)
    {
      g_prefix_error (error, "%s:%u: ", reader->path, reader->line);
      return FALSE;
    }

  failed = end[-1] == '-';
  has_sign = failed || end[-1] == '+';
  g_byte_array_append (reader->failed, &failed, 1);

  if (has_sign && (gsize) (end - start) == (gsize) 2 * n_columns + 1
      && reader->pack (start, n_columns, bits))
    return TRUE;

  return read_cells (reader, start, end - has_sign, has_sign, bits, error);
}

/* Reads the whole lines in @text. Returns how many bytes they take, or -1. */
static gssize
read_whole_lines (Reader *reader, const char *text, gsize size, GError **error)
{
  const char *start = text;
  const char *end;

  for (; (end = memchr (start, '\n', text + size - start)) != NULL; start = end + 1)
    if (!read_line (reader, start, end, error))
      return -1;

  return start - text;
}

/* Lines that end in a carriage return alone are given a line feed in its place. A return that ends
 * @text is left, because its line feed may be still to come. */
static void
mend_lone_returns (char *text, gsize size)
{
  for (char *p = text; size > 0 && (p = memchr (p, '\r', text + size - 1 - p)) != NULL; p++)
    if (p[1] != '\n' && p[1] != '\r')
      *p = '\n';
}

static gboolean
read_lines (Reader *reader, FlEntry *entry, GError **error)
{
  g_autoptr (GInputStream) bytes = fl_entry_open (entry, error);
  g_autoptr (GInputStream) stream = bytes != NULL ? fl_text_wrap (bytes, entry->path, error) : NULL;
  gsize capacity = MAX (PIECE_BYTES, (gsize) 8 * reader->options->n_columns);
  g_autofree char *buffer = g_malloc (capacity + 1);
  gsize size = 0;

  while (stream != NULL)
    {
      gboolean last;
      gssize used;
      gsize got;

      if (!g_input_stream_read_all (stream, buffer + size, capacity - size, &got,
                                    fl_entry_get_cancellable (entry), error))
        {
          g_prefix_error (error, "%s:%u: ", reader->path, reader->line + 1);
          return FALSE;
        }

      size += got;
      last = size < capacity;
      mend_lone_returns (buffer, size);
      if (last)
        buffer[size++] = '\n';

      used = read_whole_lines (reader, buffer, size, error);
      if (used < 0 || last)
        return used >= 0;
      if (used == 0)
        return fl_fail_at (error, reader->path, reader->line + 1,
                           ngettext ("this row is far too long for the %u element that %s lists. "
                                     "Are both from the same run?",
                                     "this row is far too long for the %u elements that %s lists. "
                                     "Are both from the same run?",
                                     reader->options->n_columns),
                           reader->options->n_columns, reader->options->listed_in);

      size -= used;
      memmove (buffer, buffer + used, size);
    }

  return FALSE;
}

FlMatrix *
fl_text_matrix_read (FlEntry *entry,
                     const FlTextMatrixOptions *options,
                     GByteArray *failed,
                     GError **error)
{
  FlRowPackFunc pack = (options->packer != NULL ? options->packer : fl_row_packer_list ())->pack;
  Grid grid = { .fd = fl_entry_is_on_disk (entry) ? fl_file_open (entry->path, NULL) : -1,
                .n_columns = options->n_columns,
                .pack = pack,
                .cancellable = fl_entry_get_cancellable (entry) };
  Reader reader = { entry->path, options, pack, NULL, failed };
  g_autoptr (FlMatrix) matrix = NULL;

  if (grid.fd >= 0)
    {
      matrix = read_grid (&grid, options->jobs, failed);
      close (grid.fd);
    }
  if (matrix != NULL)
    return g_steal_pointer (&matrix);

  g_byte_array_set_size (failed, 0);
  reader.matrix = matrix = fl_matrix_new (0, options->n_columns, error);

  return matrix != NULL && read_lines (&reader, entry, error) ? g_steal_pointer (&matrix) : NULL;
}
