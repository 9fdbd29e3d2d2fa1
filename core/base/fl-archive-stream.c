/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-archive-stream.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "base/fl-error.h"

#define BLOCK_BYTES 65536
#define HEADER_BYTES 512

struct _FlArchiveStream
{
  GInputStream parent_instance;

  GInputStream *base;
  struct archive *archive;
  char *block;
  FlExpansionFunc check;
  gpointer check_data;
  guint64 n_expanded; /* up to the end of the current file, if its header gives its size */
  gint64 n_unread;    /* of the size that its header gives, or -1 if it gives none */
};

G_DEFINE_FINAL_TYPE (FlArchiveStream, fl_archive_stream, G_TYPE_INPUT_STREAM)

static gboolean
reject_damaged (FlArchiveStream *self, GError **error)
{
  const char *cause = archive_error_string (self->archive);

  return fl_fail (error, FL_ERROR_INVALID, _ ("this archive is damaged or cut off: %s"),
                  cause != NULL ? cause : "?");
}

static gssize
fl_archive_stream_read (GInputStream *stream,
                        void *buffer,
                        gsize count,
                        GCancellable *cancellable,
                        GError **error)
{
  FlArchiveStream *self = FL_ARCHIVE_STREAM (stream);
  la_ssize_t size, declared;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return -1;

  size = archive_read_data (self->archive, buffer, count);
  if (size < 0)
    {
      reject_damaged (self, error);
      return -1;
    }

  declared = CLAMP (self->n_unread, 0, size);
  self->n_unread -= declared;
  self->n_expanded += size - declared;

  return self->check (self->n_expanded, self->check_data, error) ? size : -1;
}

static void
fl_archive_stream_finalize (GObject *object)
{
  FlArchiveStream *self = FL_ARCHIVE_STREAM (object);

  archive_read_free (self->archive);
  g_object_unref (self->base);
  g_free (self->block);

  G_OBJECT_CLASS (fl_archive_stream_parent_class)->finalize (object);
}

static void
fl_archive_stream_class_init (FlArchiveStreamClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_archive_stream_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = fl_archive_stream_read;
}

/* These filters need no external program. */
static void
fl_archive_stream_init (FlArchiveStream *self)
{
  self->block = g_malloc (BLOCK_BYTES);
  self->archive = archive_read_new ();
  archive_read_support_filter_gzip (self->archive);
  archive_read_support_filter_bzip2 (self->archive);
  archive_read_support_filter_xz (self->archive);
  archive_read_support_filter_zstd (self->archive);
}

static la_ssize_t
read_base (struct archive *archive, void *data, const void **block)
{
  FlArchiveStream *self = data;
  g_autoptr (GError) error = NULL;
  gssize size = g_input_stream_read (self->base, self->block, BLOCK_BYTES, NULL, &error);

  if (size < 0)
    archive_set_error (archive, EIO, "%s", error->message);
  *block = self->block;

  return size;
}

static la_int64_t
seek_base (struct archive *archive, void *data, la_int64_t offset, int whence)
{
  GSeekable *base = G_SEEKABLE (FL_ARCHIVE_STREAM (data)->base);
  GSeekType type = whence == SEEK_SET ? G_SEEK_SET : whence == SEEK_CUR ? G_SEEK_CUR : G_SEEK_END;

  return g_seekable_seek (base, offset, type, NULL, NULL) ? g_seekable_tell (base) : ARCHIVE_FATAL;
}

static gboolean
starts_with (const char *head, gsize size, const char *magic)
{
  return size >= strlen (magic) && memcmp (head, magic, strlen (magic)) == 0;
}

gboolean
fl_is_compressed (const char *head, gsize size)
{
  return starts_with (head, size, "\x1f\x8b") || starts_with (head, size, "BZh")
         || starts_with (head, size, "\3757zXZ") || starts_with (head, size, "\x28\xb5\x2f\xfd");
}

gboolean
fl_is_zip (const char *head, gsize size)
{
  return starts_with (head, size, "PK\3\4");
}

FlArchiveStream *
fl_archive_stream_new (GInputStream *base,
                       FlWrapping wrapping,
                       FlExpansionFunc check,
                       gpointer check_data)
{
  g_autoptr (FlArchiveStream) self = g_object_new (FL_TYPE_ARCHIVE_STREAM, NULL);

  self->base = g_object_ref (base);
  self->check = check;
  self->check_data = check_data;
  if (wrapping == FL_WRAPPING_COMPRESSION)
    {
      archive_read_support_format_empty (self->archive);
      archive_read_support_format_raw (self->archive);
    }
  else
    {
      archive_read_support_format_tar (self->archive);
      archive_read_support_format_zip (self->archive);
      archive_read_support_format_7zip (self->archive);
    }

  if (G_IS_SEEKABLE (base) && g_seekable_can_seek (G_SEEKABLE (base)))
    archive_read_set_seek_callback (self->archive, seek_base);

  return archive_read_open (self->archive, self, NULL, read_base, NULL) == ARCHIVE_OK
             ? g_steal_pointer (&self)
             : NULL;
}

/* libarchive would pass over the rest of a file of unknown size without our counting it. */
static gboolean
finish_file (FlArchiveStream *self, GError **error)
{
  char rest[BLOCK_BYTES];
  gssize size = 1;

  while (self->n_unread < 0 && size > 0)
    size = fl_archive_stream_read (G_INPUT_STREAM (self), rest, sizeof rest, NULL, error);

  return size >= 0;
}

gboolean
fl_archive_stream_next (FlArchiveStream *self, const char **name, gint64 *size, GError **error)
{
  struct archive_entry *entry;
  int status;

  if (!finish_file (self, error))
    return FALSE;

  while ((status = archive_read_next_header (self->archive, &entry)) == ARCHIVE_OK
         || status == ARCHIVE_WARN)
    {
      *name = archive_entry_pathname (entry) != NULL ? archive_entry_pathname (entry)
                                                     : archive_entry_pathname_utf8 (entry);
      *size = archive_entry_size_is_set (entry) ? archive_entry_size (entry) : -1;
      self->n_unread = *size;
      self->n_expanded += HEADER_BYTES + MAX (*size, 0);
      if (!self->check (self->n_expanded, self->check_data, error))
        return FALSE;
      if (archive_entry_filetype (entry) != AE_IFREG)
        continue;

      return *name != NULL
             || fl_fail (error, FL_ERROR_UNSUPPORTED,
                         _ ("this locale cannot spell the name of a file in this archive. Use one "
                            "with UTF-8."));
    }

  *name = NULL;
  self->n_unread = 0;

  return status == ARCHIVE_EOF || reject_damaged (self, error);
}
