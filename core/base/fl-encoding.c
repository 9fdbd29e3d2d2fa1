/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include "base/fl-file.h"

#define BUFFER_SIZE 8192

/* Returns the encoding that a byte order mark names, or else UTF-8 with a *@mark_size of 0. */
static const char *
read_byte_order_mark (const char *data, gsize size, int32_t *mark_size)
{
  UErrorCode status = U_ZERO_ERROR;
  const char *encoding = ucnv_detectUnicodeSignature (size > 0 ? data : "", (int32_t) MIN (size, 5),
                                                      mark_size, &status);

  return encoding != NULL ? encoding : "UTF-8";
}

/* ICU calls this with bytes that are not UTF-8. Its own callbacks would make one replacement
 * character of both é and è, and so hide an edit from one to the other. */
static void
read_as_windows_1252 (const void *context,
                      UConverterToUnicodeArgs *output,
                      const char *bytes,
                      int32_t length,
                      UConverterCallbackReason reason,
                      UErrorCode *status)
{
  UChar characters[8];
  UConverter *converter;

  if (reason > UCNV_IRREGULAR)
    return;

  *status = U_ZERO_ERROR;
  converter = ucnv_open ("windows-1252", status);
  length = ucnv_toUChars (converter, characters, G_N_ELEMENTS (characters), bytes, length, status);
  ucnv_cbToUWriteUChars (output, characters, length, 0, status);
  ucnv_close (converter);
}

static char *
convert (const char *data, gsize size)
{
  UErrorCode status = U_ZERO_ERROR;
  int32_t mark_size;
  const char *encoding = read_byte_order_mark (data, size, &mark_size);
  UConverter *from = ucnv_open (encoding, &status);
  UConverter *to = ucnv_open ("UTF-8", &status);
  GString *text = g_string_sized_new (size);
  const char *next = size > 0 ? data + mark_size : "";
  const char *end = next + size - mark_size;
  UChar pivot[BUFFER_SIZE], *pivot_start = pivot, *pivot_end = pivot;

  if (g_str_equal (encoding, "UTF-8"))
    ucnv_setToUCallBack (from, read_as_windows_1252, NULL, NULL, NULL, &status);

  do
    {
      char buffer[BUFFER_SIZE], *filled = buffer;

      status = U_ZERO_ERROR;
      ucnv_convertEx (to, from, &filled, buffer + BUFFER_SIZE, &next, end, pivot, &pivot_start,
                      &pivot_end, pivot + BUFFER_SIZE, FALSE, TRUE, &status);
      g_string_append_len (text, buffer, filled - buffer);
    }
  while (status == U_BUFFER_OVERFLOW_ERROR);

  ucnv_close (from);
  ucnv_close (to);

  /* A NUL would hide the rest of the file. */
  if (strlen (text->str) < text->len)
    {
      g_autoptr (GString) with_nuls = text;

      return g_utf8_make_valid (with_nuls->str, (gssize) with_nuls->len);
    }

  return g_string_free (text, FALSE);
}

GBytes *
fl_text_to_utf8 (GBytes *bytes)
{
  char *text = convert (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return g_bytes_new_take (text, strlen (text));
}

char *
fl_text_decode (const char *data, gsize size)
{
  char *text = convert (data, size);
  char *out = strchr (text, '\r');

  if (out == NULL)
    return text;

  for (const char *in = out; *in != '\0'; in++)
    if (*in != '\r')
      *out++ = *in;
    else if (in[1] != '\n')
      *out++ = '\n';
  *out = '\0';

  return text;
}

char *
fl_text_decode_bytes (GBytes *bytes)
{
  return fl_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

char *
fl_text_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = fl_file_read (path, error);

  return bytes != NULL ? fl_text_decode_bytes (bytes) : NULL;
}

GBytes *
fl_text_load_verbatim (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = fl_file_read (path, error);
  int32_t mark_size = 0;
  char *text;

  if (bytes != NULL)
    read_byte_order_mark (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &mark_size);
  if (mark_size == 0)
    return g_steal_pointer (&bytes);

  text = fl_text_decode_bytes (bytes);

  return g_bytes_new_take (text, strlen (text));
}

GInputStream *
fl_text_wrap (GInputStream *bytes, const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = g_buffered_input_stream_new (bytes);
  g_autoptr (GCharsetConverter) converter = NULL;
  const char *encoding;
  const char *head;
  int32_t mark_size;
  gsize size;

  if (g_buffered_input_stream_fill (G_BUFFERED_INPUT_STREAM (stream), -1, NULL, error) < 0)
    {
      g_prefix_error (error, "%s: ", path);
      return NULL;
    }

  head = g_buffered_input_stream_peek_buffer (G_BUFFERED_INPUT_STREAM (stream), &size);
  encoding = read_byte_order_mark (head, size, &mark_size);
  g_input_stream_skip (stream, mark_size, NULL, NULL);
  if (g_str_equal (encoding, "UTF-8"))
    return g_steal_pointer (&stream);

  converter = g_charset_converter_new ("UTF-8", encoding, error);

  return converter != NULL ? g_converter_input_stream_new (stream, G_CONVERTER (converter)) : NULL;
}
