/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-line-stream.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-limits.h"

#define PIECE_BYTES ((gsize) 1 << 18)

/* GDataInputStream would allocate each of a hundred million lines. */
struct _FlLineStream
{
  FlEntry *entry;
  GInputStream *stream;
  GString *buffer;
  gsize start; /* of the next line */
  gboolean ended;
  char *decoded;
  guint number;
  guint64 n_done; /* bytes of the lines that have left the buffer */
};

FlLineStream *
fl_line_stream_new (FlEntry *entry, GError **error)
{
  g_autoptr (GInputStream) bytes = fl_entry_open (entry, error);
  GInputStream *stream = bytes != NULL ? fl_text_wrap (bytes, entry->path, error) : NULL;

  return stream != NULL ? g_memdup2 (&(FlLineStream){ entry, stream, g_string_new (NULL) },
                                     sizeof (FlLineStream))
                        : NULL;
}

void
fl_line_stream_free (FlLineStream *self)
{
  g_object_unref (self->stream);
  g_string_free (self->buffer, TRUE);
  g_free (self->decoded);
  g_free (self);
}

static gboolean
refill (FlLineStream *self, GError **error)
{
  gsize size = g_string_erase (self->buffer, 0, (gssize) self->start)->len;
  gsize wanted = MAX (MIN (size, FL_LIMIT_LINE_BYTES - size), PIECE_BYTES);
  gsize got;

  self->n_done += self->start;
  self->start = 0;
  if (!fl_entry_check_expansion (self->entry, self->n_done, FL_LIMIT_EXPANDED_LINES_BYTES, error))
    return FALSE;
  if (size > FL_LIMIT_LINE_BYTES)
    return fl_fail_at (error, self->entry->path, self->number + 1,
                       _ ("this line is longer than the limit of %u MiB."),
                       (guint) (FL_LIMIT_LINE_BYTES >> 20));

  if (!g_input_stream_read_all (self->stream,
                                g_string_set_size (self->buffer, size + wanted)->str + size, wanted,
                                &got, fl_entry_get_cancellable (self->entry), error))
    {
      g_prefix_error (error, "%s:%u: ", self->entry->path, self->number + 1);
      return FALSE;
    }

  g_string_truncate (self->buffer, size + got);
  self->ended = got < wanted;

  return TRUE;
}

gboolean
fl_line_stream_next (FlLineStream *self, char **line, GError **error)
{
  char *start, *end, *limit;
  guint8 seen;

  for (;;)
    {
      start = self->buffer->str + self->start;
      limit = self->buffer->str + self->buffer->len;
      for (end = start, seen = 0; end < limit && *end != '\n' && *end != '\r'; end++)
        seen |= (guint8) *end | (*end == '\0' ? 0x80 : 0);

      /* A return may have a line feed still to come. */
      if (end + 1 < limit || self->ended)
        break;
      if (!refill (self, error))
        return FALSE;
    }

  *line = NULL;
  if (start == limit)
    return TRUE;

  self->start = MIN (end + 1 + (end[0] == '\r' && end[1] == '\n'), limit) - self->buffer->str;
  self->number++;
  *end = '\0';
  if (seen >= 0x80)
    {
      g_free (self->decoded);
      start = self->decoded = fl_text_decode (start, end - start);
      end = start + strlen (start);
    }

  while (start < end && g_ascii_isspace (end[-1]))
    *--end = '\0';
  while (g_ascii_isspace (*start))
    start++;
  *line = start;

  return TRUE;
}

guint
fl_line_stream_get_number (FlLineStream *self)
{
  return self->number;
}
