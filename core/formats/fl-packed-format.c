/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-packed.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <libdeflate.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-limits.h"
#include "base/fl-parallel.h"
#include "base/fl-variant.h"
#include "formats/fl-input-format.h"
#include "formats/fl-packed-index.h"
#include "spectrum/fl-repeats.h"

#define MAGIC "\211FLSPEC\n"
#define FORMAT 1

/* Blocks are compressed apart, so that threads can share the work. */
#define BLOCK_BYTES ((gsize) 1 << 20)

/* A smaller matrix is unpacked and counted in next to no time. */
#define BYTES_WORTH_TALLIES ((gsize) 2 << 20)

#define COMPRESSION_LEVEL 6

/* Deflate cannot shrink anything by more than this. */
#define MAX_RATIO 1032

/* All numbers are little-endian. */
typedef struct
{
  char magic[8];
  guint32 format;
  guint32 index_checksum;
  guint64 index_size;
} Header;

G_STATIC_ASSERT (sizeof (Header) == 24);

typedef struct
{
  FlMatrix *matrix;
  gsize row_bytes;
  guint block_rows;
  GPtrArray *blocks;
  int damaged;
  gsize *is_inflated; /* for each block of a deferred matrix, as g_once_init_enter() wants it */
} Blocks;

static guint
count_rows (const Blocks *blocks, guint block)
{
  return MIN (blocks->block_rows,
              fl_matrix_get_n_rows (blocks->matrix) - block * blocks->block_rows);
}

static guint
count_blocks (const Blocks *blocks)
{
  return ((guint64) fl_matrix_get_n_rows (blocks->matrix) + blocks->block_rows - 1)
         / blocks->block_rows;
}

static void
deflate_block (guint block, guint worker, gpointer data)
{
  Blocks *blocks = data;
  gsize size = count_rows (blocks, block) * blocks->row_bytes;
  g_autofree guint8 *plain = g_malloc (size + 1);
  struct libdeflate_compressor *compressor = libdeflate_alloc_compressor (COMPRESSION_LEVEL);
  gsize packed_size = libdeflate_zlib_compress_bound (NULL, size);
  guint8 *packed = g_malloc (packed_size);

  for (guint i = 0; i < count_rows (blocks, block); i++)
    memcpy (plain + i * blocks->row_bytes,
            fl_matrix_get_row (blocks->matrix, block * blocks->block_rows + i), blocks->row_bytes);

  if (compressor == NULL)
    g_error ("libdeflate is out of memory");
  packed_size = libdeflate_zlib_compress (compressor, plain, size, packed, packed_size);
  libdeflate_free_compressor (compressor);
  blocks->blocks->pdata[block] = g_bytes_new_take (g_realloc (packed, packed_size), packed_size);
}

static void
inflate_block (guint block, guint worker, gpointer data)
{
  Blocks *blocks = data;
  GBytes *packed = blocks->blocks->pdata[block];
  guint spare_bits = 8 * blocks->row_bytes - fl_matrix_get_n_columns (blocks->matrix);
  gsize expected = count_rows (blocks, block) * blocks->row_bytes;
  g_autofree guint8 *plain = g_malloc (expected + 1);
  struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor ();
  enum libdeflate_result result;

  if (decompressor == NULL)
    g_error ("libdeflate is out of memory");
  result = libdeflate_zlib_decompress (decompressor, g_bytes_get_data (packed, NULL),
                                       g_bytes_get_size (packed), plain, expected, NULL);
  libdeflate_free_decompressor (decompressor);

  if (result != LIBDEFLATE_SUCCESS)
    {
      g_atomic_int_set (&blocks->damaged, TRUE);
      return;
    }

  for (guint i = 0; i < count_rows (blocks, block) && blocks->row_bytes > 0; i++)
    {
      guint8 *row = fl_matrix_get_row (blocks->matrix, block * blocks->block_rows + i);

      memcpy (row, plain + i * blocks->row_bytes, blocks->row_bytes);
      row[blocks->row_bytes - 1] &= 0xff >> spare_bits;
    }
}

static void
for_each_block (Blocks *blocks, FlParallelFunc func)
{
  fl_parallel_for (blocks->blocks->len, fl_parallel_count_workers (blocks->blocks->len, 0), func,
                   blocks);
}

static void
pack_matrix (FlMatrix *matrix, GPtrArray *packed, GVariantBuilder *index)
{
  Blocks blocks = { matrix, (fl_matrix_get_n_columns (matrix) + 7) / 8, .blocks = packed };
  GVariantBuilder sizes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("at"));

  blocks.block_rows = MAX (1, BLOCK_BYTES / MAX (blocks.row_bytes, 1));
  g_ptr_array_set_size (packed, (int) count_blocks (&blocks));
  for_each_block (&blocks, deflate_block);

  for (guint i = 0; i < packed->len; i++)
    g_variant_builder_add (&sizes, "t", (guint64) g_bytes_get_size (packed->pdata[i]));
  g_variant_builder_add (index, "{sv}", "block-rows", g_variant_new_uint32 (blocks.block_rows));
  g_variant_builder_add (index, "{sv}", "block-sizes", g_variant_builder_end (&sizes));
}

/* A reader that trusts the tallies does not see zlib's checksums, and so gets one of its own.
 * Tallies count rows, and so are of no use where a test has several. */
static void
add_tallies (FlSpectrum *spectrum, GPtrArray *packed, GVariantBuilder *index)
{
  guint32 checksum = 0;

  if ((gsize) fl_spectrum_get_n_tests (spectrum) * fl_spectrum_get_n_probes (spectrum) / 8
          < BYTES_WORTH_TALLIES
      || fl_spectrum_has_repeats (spectrum))
    return;

  for (guint i = 0; i < packed->len; i++)
    checksum = libdeflate_crc32 (checksum, g_bytes_get_data (packed->pdata[i], NULL),
                                 g_bytes_get_size (packed->pdata[i]));
  g_variant_builder_add (index, "{sv}", "blocks-checksum", g_variant_new_uint32 (checksum));
  g_variant_builder_add (index, "{sv}", "tallies", fl_packed_tallies_make (spectrum));
}

static guint64
count_matrix_bytes (FlSpectrum *spectrum)
{
  return (guint64) fl_spectrum_get_n_tests (spectrum)
         * ((fl_spectrum_get_n_probes (spectrum) + 7) / 8);
}

/* The size below which a file with this matrix would expand past the limit. */
static gsize
get_least_size (FlSpectrum *spectrum)
{
  return spectrum != NULL && count_matrix_bytes (spectrum) > FL_LIMIT_EXPANDED_BYTES
             ? count_matrix_bytes (spectrum) / FL_LIMIT_EXPANSION + 1
             : 0;
}

GBytes *
fl_packed_encode (FlMeasurement *measurement)
{
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariant) index = NULL;
  GString *out = g_string_new (NULL);
  Header header = { .format = GUINT32_TO_LE (FORMAT) };

  fl_packed_index_write (measurement, &builder);
  if (measurement->spectrum != NULL)
    {
      pack_matrix (fl_spectrum_get_matrix (measurement->spectrum), blocks, &builder);
      add_tallies (measurement->spectrum, blocks, &builder);
    }
  index = fl_variant_to_little_endian (g_variant_builder_end (&builder));

  memcpy (header.magic, MAGIC, sizeof header.magic);
  header.index_checksum = GUINT32_TO_LE (
      libdeflate_crc32 (0, g_variant_get_data (index), g_variant_get_size (index)));
  header.index_size = GUINT64_TO_LE (g_variant_get_size (index));

  g_string_append_len (out, (const char *) &header, sizeof header);
  g_string_append_len (out, g_variant_get_data (index), (gssize) g_variant_get_size (index));
  for (guint i = 0; i < blocks->len; i++)
    g_string_append_len (out, g_bytes_get_data (blocks->pdata[i], NULL),
                         (gssize) g_bytes_get_size (blocks->pdata[i]));
  while (out->len < get_least_size (measurement->spectrum))
    g_string_append_c (out, '\0');

  return g_string_free_to_bytes (out);
}

static gboolean
reject_cut_off (const char *path, gsize size, GError **error)
{
  return fl_fail_at (error, path, 0,
                     _ ("this packed spectrum ends early, at byte %lu. It was cut off: copy, "
                        "attach or collect it again."),
                     (gulong) size);
}

static gboolean
reject_damaged (const char *path, GError **error)
{
  return fl_fail_at (error, path, 0,
                     _ ("this packed spectrum is damaged. Copy, attach or collect it again."));
}

/* Reads the header and the index, and sets *@rest to what follows them. */
static gboolean
split (GBytes *bytes, const char *path, GVariant **index, GBytes **rest, GError **error)
{
  g_autoptr (GBytes) index_bytes = NULL;
  const guint8 *data;
  guint64 index_size;
  Header header;
  gsize size;

  data = g_bytes_get_data (bytes, &size);
  if (size < sizeof header)
    return reject_cut_off (path, size, error);

  memcpy (&header, data, sizeof header);
  index_size = GUINT64_FROM_LE (header.index_size);
  if (memcmp (header.magic, MAGIC, sizeof header.magic) != 0)
    return reject_damaged (path, error);
  if (GUINT32_FROM_LE (header.format) > FORMAT)
    return fl_fail (error, FL_ERROR_UNSUPPORTED,
                    _ ("%s: this spectrum is in format %u, and this version of Faultline reads up "
                       "to format %u. Install a newer one."),
                    path, GUINT32_FROM_LE (header.format), FORMAT);
  if (index_size > size - sizeof header)
    return reject_cut_off (path, size, error);
  if (libdeflate_crc32 (0, data + sizeof header, index_size)
      != GUINT32_FROM_LE (header.index_checksum))
    return reject_damaged (path, error);

  index_bytes = g_bytes_new_from_bytes (bytes, sizeof header, index_size);
  *index = fl_variant_to_little_endian (
      g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, index_bytes, FALSE));
  *rest = g_bytes_new_from_bytes (bytes, sizeof header + index_size,
                                  size - sizeof header - index_size);

  return TRUE;
}

static void
inflate_once (guint block, guint worker, gpointer data)
{
  Blocks *blocks = data;

  if (g_once_init_enter (&blocks->is_inflated[block]))
    {
      inflate_block (block, worker, blocks);
      g_once_init_leave (&blocks->is_inflated[block], TRUE);
    }
}

static void
fill_rows (guint row, gpointer data)
{
  Blocks *blocks = data;

  if (row == FL_ALL_ROWS)
    for_each_block (blocks, inflate_once);
  else
    inflate_once (row / blocks->block_rows, 0, blocks);
}

static void
free_blocks (gpointer blocks)
{
  g_ptr_array_unref (((Blocks *) blocks)->blocks);
  g_free (((Blocks *) blocks)->is_inflated);
  g_free (blocks);
}

/* Fills the matrix now, unless the index has tallies. Returns FALSE if anything is damaged. */
static gboolean
fill_or_defer (Blocks *blocks, GVariant *index, GBytes *rest, gsize size, FlSpectrum *spectrum)
{
  g_autoptr (GVariant) stored = g_variant_lookup_value (index, "tallies",
                                                        G_VARIANT_TYPE ("a(uuu)"));
  g_autoptr (GBytes) tallies = stored != NULL ? fl_packed_tallies_check (stored, spectrum) : NULL;
  guint32 checksum;

  if (stored == NULL)
    {
      for_each_block (blocks, inflate_block);
      return !blocks->damaged;
    }

  if (tallies == NULL || !g_variant_lookup (index, "blocks-checksum", "u", &checksum)
      || libdeflate_crc32 (0, g_bytes_get_data (rest, NULL), size) != checksum)
    return FALSE;

  g_ptr_array_ref (blocks->blocks);
  blocks->is_inflated = g_new0 (gsize, blocks->blocks->len);
  fl_spectrum_defer_matrix (spectrum, tallies, fill_rows, g_memdup2 (blocks, sizeof *blocks),
                            free_blocks);

  return TRUE;
}

static gboolean
unpack_matrix (const char *path,
               GVariant *index,
               GBytes *rest,
               FlSpectrum *spectrum,
               GError **error)
{
  g_autoptr (GPtrArray) packed = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GVariantIter) sizes = NULL;
  g_autoptr (FlMatrix) matrix = NULL;
  Blocks blocks = { .row_bytes = (fl_spectrum_get_n_probes (spectrum) + 7) / 8, .blocks = packed };
  gsize offset = 0;
  guint64 size;

  if (!g_variant_lookup (index, "block-rows", "u", &blocks.block_rows) || blocks.block_rows == 0
      || !g_variant_lookup (index, "block-sizes", "at", &sizes))
    return reject_damaged (path, error);

  while (g_variant_iter_next (sizes, "t", &size))
    {
      if (size > g_bytes_get_size (rest) - offset)
        return reject_cut_off (
            path, sizeof (Header) + g_variant_get_size (index) + g_bytes_get_size (rest), error);
      g_ptr_array_add (packed, g_bytes_new_from_bytes (rest, offset, size));
      offset += size;
    }
  if (fl_spectrum_get_n_tests (spectrum) * blocks.row_bytes / MAX_RATIO > offset)
    return reject_damaged (path, error);

  blocks.matrix = matrix = fl_matrix_new (fl_spectrum_get_n_tests (spectrum),
                                          fl_spectrum_get_n_probes (spectrum), error);
  if (matrix == NULL)
    return FALSE;
  if (count_blocks (&blocks) != packed->len
      || !fill_or_defer (&blocks, index, rest, offset, spectrum))
    return reject_damaged (path, error);

  fl_spectrum_take_matrix (spectrum, g_steal_pointer (&matrix));

  return TRUE;
}

/* Reads the file up to the end of its index, or as much of that as it has. */
static GBytes *
read_start (const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = fl_file_open_stream (path, error);
  Header header = { 0 };
  GStatBuf status;
  g_autofree guint8 *data = NULL;
  gsize size;

  if (stream == NULL
      || !g_input_stream_read_all (stream, &header, sizeof header, &size, NULL, error))
    return NULL;
  if (size < sizeof header || g_stat (path, &status) != 0
      || GUINT64_FROM_LE (header.index_size) > MIN ((guint64) status.st_size, FL_LIMIT_FILE_BYTES))
    return fl_file_read (path, error);

  data = g_malloc (sizeof header + GUINT64_FROM_LE (header.index_size));
  memcpy (data, &header, sizeof header);

  return g_input_stream_read_all (stream, data + sizeof header, GUINT64_FROM_LE (header.index_size),
                                  &size, NULL, error)
             ? g_bytes_new_take (g_steal_pointer (&data), sizeof header + size)
             : NULL;
}

static GVariant *
read_index (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = read_start (path, error);
  g_autoptr (GBytes) rest = NULL;
  GVariant *index = NULL;

  return bytes != NULL && split (bytes, path, &index, &rest, error) ? index : NULL;
}

FlMeasurement *
fl_packed_read_provenance (const char *path, GError **error)
{
  g_autoptr (GVariant) index = read_index (path, error);
  FlMeasurement *measurement;

  if (index == NULL)
    return NULL;

  measurement = fl_measurement_new ();
  fl_packed_index_read_provenance (index, measurement);

  return measurement;
}

FlMeasurement *
fl_packed_read_outcomes (const char *path, GError **error)
{
  g_autoptr (GVariant) index = read_index (path, error);
  g_autoptr (FlMeasurement) measurement = fl_measurement_new ();

  return index != NULL
                 && (fl_packed_index_read_outcomes (index, measurement)
                     || reject_damaged (path, error))
             ? g_steal_pointer (&measurement)
             : NULL;
}

static gboolean
is_foreign (FlMeasurement *measurement)
{
  const char *method = fl_measurement_get (measurement, FL_PROVENANCE_METHOD);

  return method == NULL || g_str_equal (method, FL_METHOD_ATTACH)
         || g_str_equal (method, FL_METHOD_BUGSJS);
}

/* @entry is NULL for a study's own file, which opens however far it expands. */
static FlMeasurement *
decode (GBytes *bytes, const char *path, FlEntry *entry, GError **error)
{
  g_autoptr (FlMeasurement) measurement = fl_measurement_new ();
  g_autoptr (GVariant) index = NULL;
  g_autoptr (GBytes) rest = NULL;

  if (!split (bytes, path, &index, &rest, error))
    return NULL;

  if (!fl_packed_index_read (index, measurement))
    {
      reject_damaged (path, error);
      return NULL;
    }
  if (measurement->spectrum != NULL && entry != NULL
      && !(fl_matrix_check_size (fl_spectrum_get_n_tests (measurement->spectrum),
                                 fl_spectrum_get_n_probes (measurement->spectrum), error)
           && fl_entry_check_expansion (entry, count_matrix_bytes (measurement->spectrum),
                                        FL_LIMIT_EXPANDED_BYTES, error)))
    return NULL;
  if (measurement->spectrum != NULL
      && !unpack_matrix (path, index, rest, measurement->spectrum, error))
    return NULL;
  if (measurement->spectrum != NULL && is_foreign (measurement))
    fl_spectrum_set_foreign (measurement->spectrum);

  return g_steal_pointer (&measurement);
}

FlMeasurement *
fl_packed_decode (GBytes *bytes, const char *path, GError **error)
{
  return decode (bytes, path, NULL, error);
}

FlMeasurement *
fl_packed_read (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = fl_file_read (path, error);

  return bytes != NULL && !g_cancellable_set_error_if_cancelled (cancellable, error)
             ? fl_packed_decode (bytes, path, error)
             : NULL;
}

static gboolean
detect (GBytes *head, const char *name)
{
  return fl_head_has (head, 0, MAGIC);
}

static FlMeasurement *
read_spectrum (FlEntry *entry, const FlProgress *progress, GError **error)
{
  g_autoptr (GBytes) bytes = fl_entry_read (entry, error);

  return bytes != NULL ? decode (bytes, entry->path, entry, error) : NULL;
}

const FlInputFormat fl_packed_format = {
  .content = FL_CONTENT_SPECTRUM,
  .names = { "*.flspec" },
  .detect_binary = detect,
  .read_spectrum = read_spectrum,
};
