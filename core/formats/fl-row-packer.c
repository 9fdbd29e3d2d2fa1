#include "formats/fl-row-packer.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Read as a little-endian 16-bit number, a cell is this, or this plus one. */
#define ZERO_CELL 0x2030
#define EACH_CELL G_GUINT64_CONSTANT (0x0001000100010001)

/* Multiplying by this moves bits 0, 16, 32 and 48 to bits 60 to 63. */
#define GATHER G_GUINT64_CONSTANT (0x1000200040008000)

static gboolean
pack_portable (const char *text, guint n_columns, guint8 *bits)
{
  guint64 stray = 0;

  for (; n_columns >= 8; n_columns -= 8, text += 16)
    {
      guint64 cells[2];

      memcpy (cells, text, sizeof cells);
      for (guint i = 0; i < 2; i++)
        {
          cells[i] = GUINT64_FROM_LE (cells[i]) ^ (ZERO_CELL * EACH_CELL);
          stray |= cells[i] & ~EACH_CELL;
        }
      *bits++ = (guint8) (cells[0] * GATHER >> 60 | cells[1] * GATHER >> 60 << 4);
    }

  if (n_columns > 0)
    *bits = 0;
  for (guint i = 0; i < n_columns; i++, text += 2)
    {
      stray |= (text[0] != '0' && text[0] != '1') || text[1] != ' ';
      *bits |= (text[0] & 1) << i;
    }

  return stray == 0;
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
