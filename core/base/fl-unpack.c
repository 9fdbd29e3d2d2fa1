#include "base/fl-unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-limits.h"

#define BLOCK_BYTES 65536

typedef struct archive Archive;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

typedef struct
{
  Archive *archive;
  const char *path;
  guint64 budget;
  GCancellable *cancellable;
} Unpacking;

/* Only the filters that need no other program. */
static Archive *
open_archive (const char *path)
{
  g_autoptr (Archive) archive = archive_read_new ();

  archive_read_support_filter_gzip (archive);
  archive_read_support_filter_bzip2 (archive);
  archive_read_support_filter_xz (archive);
  archive_read_support_filter_zstd (archive);
  archive_read_support_format_tar (archive);
  archive_read_support_format_zip (archive);

  return archive_read_open_filename (archive, path, BLOCK_BYTES) == ARCHIVE_OK
             ? g_steal_pointer (&archive)
             : NULL;
}

gboolean
fl_unpack_detect (const char *path)
{
  g_autoptr (Archive) archive = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? open_archive (path)
                                                                           : NULL;

  return archive != NULL;
}

static gboolean
reject_damaged (Unpacking *self, GError **error)
{
  const char *cause = self->archive != NULL ? archive_error_string (self->archive) : NULL;

  return fl_fail_at (error, self->path, 0, _ ("this archive is damaged or cut off: %s"),
                     cause != NULL ? cause : "?");
}

static gboolean
spend (Unpacking *self, guint64 size, GError **error)
{
  if (size > self->budget)
    return fl_fail_at (error, self->path, 0,
                       _ ("this archive expands to more than Faultline unpacks. Unpack it "
                          "yourself, and give the folder."));

  self->budget -= size;
  return TRUE;
}

static gboolean
write_entry (Unpacking *self, const char *target, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (target);
  g_autoptr (GFileOutputStream) output = g_file_replace (file, NULL, FALSE, G_FILE_CREATE_PRIVATE,
                                                         self->cancellable, error);
  g_autofree char *block = g_malloc (BLOCK_BYTES);
  la_ssize_t size;

  if (output == NULL)
    return FALSE;

  while ((size = archive_read_data (self->archive, block, BLOCK_BYTES)) > 0)
    if (!spend (self, size, error)
        || !g_output_stream_write_all (G_OUTPUT_STREAM (output), block, size, NULL,
                                       self->cancellable, error))
      return FALSE;

  return size == 0 ? g_output_stream_close (G_OUTPUT_STREAM (output), self->cancellable, error)
                   : reject_damaged (self, error);
}

static gboolean
unpack_entry (Unpacking *self, struct archive_entry *entry, const char *folder, GError **error)
{
  const char *name = archive_entry_pathname (entry);
  g_autofree char *joined = g_build_filename (folder, name != NULL ? name : "", NULL);
  g_autofree char *target = g_canonicalize_filename (joined, NULL);
  g_autofree char *parent = g_path_get_dirname (target);

  if (!spend (self, FL_LIMIT_ARCHIVE_BYTES / FL_LIMIT_ARCHIVE_FILES, error))
    return FALSE;
  if (archive_entry_filetype (entry) != AE_IFREG || name == NULL)
    return TRUE;
  if (!g_str_has_prefix (target, folder) || target[strlen (folder)] != '/')
    return fl_fail_at (error, self->path, 0,
                       _ ("the name of a file in this archive leads out of it: %s"), name);

  return fl_file_make_folder (parent, error) && write_entry (self, target, error);
}

gboolean
fl_unpack (const char *path, const char *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (Archive) archive = open_archive (path);
  g_autofree char *root = g_canonicalize_filename (folder, NULL);
  Unpacking self = { archive, path, FL_LIMIT_ARCHIVE_BYTES, cancellable };
  struct archive_entry *entry;
  int status = ARCHIVE_FATAL;

  while (archive != NULL
         && ((status = archive_read_next_header (archive, &entry)) == ARCHIVE_OK
             || status == ARCHIVE_WARN))
    if (!unpack_entry (&self, entry, root, error))
      return FALSE;

  return status == ARCHIVE_EOF || reject_damaged (&self, error);
}
