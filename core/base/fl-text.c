#include "base/fl-text.h"

#include "base/fl-file.h"

#define EXCERPT_CHARACTERS 60

static const char *
read_byte_order_mark (const char *data, gsize size, gsize *mark_size)
{
  static const struct
  {
    const char *mark;
    const char *encoding;
  } marks[] = {
    { "\xef\xbb\xbf", "UTF-8" },
    { "\xff\xfe", "UTF-16LE" },
    { "\xfe\xff", "UTF-16BE" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      *mark_size = strlen (marks[i].mark);
      if (size >= *mark_size && memcmp (data, marks[i].mark, *mark_size) == 0)
        return marks[i].encoding;
    }

  *mark_size = 0;
  return "UTF-8";
}

/* Most source is ASCII, and GLib validates a byte at a time. */
static gsize
count_plain_ascii (const char *data, gsize size)
{
  const guint64 ones = 0x0101010101010101;
  gsize count = 0;

  for (guint64 word; size - count >= sizeof word; count += sizeof word)
    {
      memcpy (&word, data + count, sizeof word);

      /* Subtracting sets the high bit of a NUL. */
      if (((word | (word - ones)) & ones << 7) != 0)
        break;
    }

  return count;
}

gsize
fl_text_measure_utf8 (const char *data, gsize size)
{
  gsize n_plain = count_plain_ascii (data, size);
  const char *end;

  if (n_plain == size)
    return size;

  g_utf8_validate_len (data + n_plain, size - n_plain, &end);

  return end - data;
}

/* How a byte is read depends on no other part of the text, so a stray one spoils nothing else. A
 * NUL is replaced, since it would hide the rest of the file. */
static char *
decode_8_bit (const char *data, gsize size)
{
  GString *text = g_string_sized_new (size);
  const char *end = data + size;
  const char *stray;

  for (; (stray = data + fl_text_measure_utf8 (data, end - data)) < end; data = stray + 1)
    {
      g_autofree char *character = g_convert (stray, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

      g_string_append_len (text, data, stray - data);
      g_string_append (text, character != NULL && *character != '\0' ? character : "\ufffd");
    }

  return g_string_free (g_string_append_len (text, data, end - data), FALSE);
}

static char *
convert (const char *data, gsize size)
{
  gsize mark_size;
  const char *encoding = read_byte_order_mark (data, size, &mark_size);
  g_autofree char *converted = NULL;
  gsize length;

  data += mark_size;
  size -= mark_size;

  if (!g_str_equal (encoding, "UTF-8"))
    converted = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &length, NULL);

  return converted != NULL ? decode_8_bit (converted, length) : decode_8_bit (data, size);
}

char *
fl_text_decode (const char *data, gsize size)
{
  char *text = size > 0 ? convert (data, size) : g_strdup ("");
  char *out = strchr (text, '\r');

  if (out == NULL)
    return text;

  for (const char *in = out; *in != '\0'; in++)
    {
      if (*in != '\r')
        *out++ = *in;
      else if (in[1] != '\n')
        *out++ = '\n';
    }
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
  gsize mark_size = 0;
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
  gsize mark_size;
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

char *
fl_lines_next (FlLines *self)
{
  while (*self->rest != '\0')
    {
      char *start = self->rest;
      char *end = strchrnul (start, '\n');

      self->rest = *end != '\0' ? end + 1 : end;
      self->number++;

      while (start < end && g_ascii_isspace (*start))
        start++;
      while (start < end && g_ascii_isspace (end[-1]))
        end--;

      if (start < end)
        {
          *end = '\0';
          return start;
        }
    }

  return NULL;
}

GStrv
fl_text_split_lines (const char *text)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  while (*text != '\0')
    {
      const char *end = strchrnul (text, '\n');
      g_autofree char *line = g_strndup (text, end - text);

      g_strv_builder_add (lines, line);
      text = *end != '\0' ? end + 1 : end;
    }

  return g_strv_builder_end (lines);
}

char *
fl_text_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *excerpt = g_string_new (NULL);
  const char *p = valid;

  for (guint n = 0; *p != '\0' && n < EXCERPT_CHARACTERS; n++, p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? ' ' : character);
    }
  if (*p != '\0')
    g_string_append (excerpt, "…");

  return g_string_free (excerpt, FALSE);
}

char *
fl_text_capitalize (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  GString *sentence;

  /* A path keeps its spelling. */
  if (*valid == '\0' || valid[strcspn (valid, " ./:")] != ' ')
    return g_steal_pointer (&valid);

  sentence = g_string_append_unichar (g_string_new (NULL),
                                      g_unichar_totitle (g_utf8_get_char (valid)));

  return g_string_free (g_string_append (sentence, g_utf8_next_char (valid)), FALSE);
}

void
fl_text_append_shell_word (GString *line, const char *word)
{
  g_autofree char *quoted = g_shell_quote (word);
  gboolean plain = *word != '\0'
                   && word[strspn (word, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "/._-")] == '\0';

  g_string_append (line, plain ? word : quoted);
}

void
fl_set_string (char **slot, const char *value)
{
  char *copy = g_strdup (value);

  g_free (*slot);
  *slot = copy;
}

void
fl_strings_append (GPtrArray *strings, GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    g_ptr_array_add (strings, g_strdup (more->pdata[i]));
}

void
fl_text_add_sentence (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (g_string_append (text, text->len > 0 ? " " : ""), format, arguments);
  va_end (arguments);
}
