/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A stream over the regular files of an archive, one file at a time. The stream ends at the end of
 * each file, and fl_archive_stream_next() moves it to the next. */
#define FL_TYPE_ARCHIVE_STREAM (fl_archive_stream_get_type ())
G_DECLARE_FINAL_TYPE (FlArchiveStream, fl_archive_stream, FL, ARCHIVE_STREAM, GInputStream)

typedef enum
{
  FL_WRAPPING_ARCHIVE,     /* tar, compressed or not, zip or 7z */
  FL_WRAPPING_COMPRESSION, /* gzip, bzip2, xz or zstd, taken as an archive of one file */
} FlWrapping;

/* Whether a file that starts with these bytes is compressed, and whether it is a zip archive. */
gboolean fl_is_compressed (const char *head, gsize size);
gboolean fl_is_zip (const char *head, gsize size);

/* Called with the number of bytes that the archive is so far known to expand to. It fails if that
 * is too many. */
typedef gboolean (*FlExpansionFunc) (guint64 size, gpointer data, GError **error);

/* Returns NULL unless @base is an archive, or is compressed, as @wrapping says. */
FlArchiveStream *fl_archive_stream_new (GInputStream *base,
                                        FlWrapping wrapping,
                                        FlExpansionFunc check,
                                        gpointer check_data);

/* Moves on to the next file, and sets *@name to its name, or to NULL at the end. *@size is -1 if
 * the archive does not say. */
gboolean fl_archive_stream_next (FlArchiveStream *self,
                                 const char **name,
                                 gint64 *size,
                                 GError **error);
