/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gprintf.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <unistd.h>

#include "base/fl-draft.h"
#include "base/fl-error.h"
#include "base/fl-folder.h"
#include "base/fl-limits.h"
#include "base/fl-memory.h"
#include "base/fl-sandbox.h"
#include "base/fl-signals.h"

int
fl_file_open (const char *path, GError **error)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);

  if (fd < 0)
    fl_set_error_from_errno (error, path, errno);

  return fd;
}

GInputStream *
fl_file_open_stream (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);

  if (g_access (path, R_OK) == 0)
    return G_INPUT_STREAM (g_file_read (file, NULL, error));

  fl_set_error_from_errno (error, path, errno);
  return NULL;
}

static GBytes *
read_all (int fd, const char *path, GError **error)
{
  g_autofree char *data = NULL;
  struct stat status;
  gsize capacity = fstat (fd, &status) == 0 ? MAX ((gsize) status.st_size + 1, 4096) : 4096;
  gsize size = 0;

  /* A pipe has no size, so the buffer grows until a read finds the end. */
  for (; capacity <= FL_LIMIT_FILE_BYTES; capacity *= 2)
    {
      data = g_realloc (data, capacity);
      if (size == 0)
        fl_memory_expect_use (data, capacity);

      while (size < capacity)
        {
          gssize got = TEMP_FAILURE_RETRY (read (fd, data + size, capacity - size));

          if (got < 0)
            {
              fl_set_error_from_errno (error, path, errno);
              return NULL;
            }
          if (got == 0)
            {
              data[size] = '\0';
              return g_bytes_new_take (g_steal_pointer (&data), size);
            }
          size += got;
        }
    }

  fl_set_error_at (error, path, 0, _ ("this file is larger than the limit of %u MiB."),
                   (guint) (FL_LIMIT_FILE_BYTES >> 20));
  return NULL;
}

GBytes *
fl_file_read (const char *path, GError **error)
{
  int fd = fl_file_open (path, error);
  GBytes *bytes;

  if (fd < 0)
    return NULL;

  bytes = read_all (fd, path, error);
  close (fd);

  return bytes;
}

gboolean
fl_file_has_contents (const char *path, GBytes *contents)
{
  g_autoptr (GBytes) present = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode)
      || (gsize) status.st_size != g_bytes_get_size (contents))
    return FALSE;

  present = fl_file_read (path, NULL);

  return present != NULL && g_bytes_equal (present, contents);
}

gboolean
fl_file_fill_and_close (int fd, const char *path, GBytes *contents, GError **error)
{
  gsize left;
  const char *data = g_bytes_get_data (contents, &left);

  while (left > 0)
    {
      gssize written = TEMP_FAILURE_RETRY (write (fd, data, left));

      if (written < 0)
        break;
      data += written;
      left -= written;
    }

  /* EINVAL comes from file systems that have nothing to flush. */
  if (left > 0 || (fsync (fd) != 0 && errno != EINVAL))
    {
      fl_set_error_from_errno (error, path, errno);
      close (fd);
      return FALSE;
    }

  return close (fd) == 0 || fl_fail_errno (error, path);
}

/* Writes @fd, and closes it in any case. */
typedef gboolean (*FillFunc) (int fd, const char *path, gpointer data, GError **error);

static gboolean
replace (const char *path, FillFunc fill, gpointer data, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = fl_draft_dup_template (folder);
  gboolean replaced = FALSE;
  int fd;

  fl_drafts_sweep_once (folder);
  fl_signals_hold ();
  fd = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0666);
  if (fd < 0)
    fl_set_error_from_errno (error, path, errno);
  else
    {
      fl_draft_inherit_mode (draft, path);
      replaced = fill (fd, path, data, error)
                 && (g_rename (draft, path) == 0 || fl_fail_errno (error, path));
      if (!replaced)
        g_unlink (draft);
    }
  fl_signals_release ();

  return replaced;
}

static gboolean
fill_with_bytes (int fd, const char *path, gpointer contents, GError **error)
{
  return fl_file_fill_and_close (fd, path, contents, error);
}

gboolean
fl_file_write (const char *path, GBytes *contents, GError **error)
{
  return fl_sandbox_check_path (path, error)
         && (fl_file_has_contents (path, contents)
             || replace (path, fill_with_bytes, contents, error));
}

gboolean
fl_file_make_folder (const char *path, GError **error)
{
  return fl_sandbox_check_path (path, error)
         && (g_mkdir_with_parents (path, 0777) == 0 || fl_fail_errno (error, path));
}

gboolean
fl_file_write_with_parents (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return fl_file_make_folder (folder, error) && fl_file_write (path, contents, error);
}

void
fl_file_put (FILE *file, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_vfprintf (file, format, arguments);
  va_end (arguments);
}

typedef struct
{
  FlPrintFunc print;
  gpointer data;
} Printer;

static gboolean
fill_by_printing (int fd, const char *path, gpointer data, GError **error)
{
  const Printer *printer = data;
  FILE *file = fdopen (fd, "w");
  gboolean written;

  if (file == NULL)
    {
      fl_set_error_from_errno (error, path, errno);
      close (fd);
      return FALSE;
    }

  printer->print (file, printer->data);
  written = (fflush (file) == 0 && !ferror (file) && (fsync (fd) == 0 || errno == EINVAL))
            || fl_fail_errno (error, path);

  return fclose (file) == 0 ? written : written && fl_fail_errno (error, path);
}

gboolean
fl_file_print (const char *path, FlPrintFunc print, gpointer data, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return fl_file_make_folder (folder, error)
         && replace (path, fill_by_printing, &(Printer){ print, data }, error);
}

gboolean
fl_path_has_tail (const char *path, const char *tail)
{
  gsize path_length = strlen (path);
  gsize tail_length = strlen (tail);

  return g_str_has_suffix (path, tail)
         && (path_length == tail_length || path[path_length - tail_length - 1] == '/');
}

const char *
fl_path_get_name (const char *path)
{
  const char *slash = strrchr (path, '/');

  return slash != NULL ? slash + 1 : path;
}

char *
fl_file_dup_stamp (const char *path)
{
  GStatBuf file;

  return g_stat (path, &file) == 0 && S_ISREG (file.st_mode)
             ? g_strdup_printf ("%jd %jd.%ld", (intmax_t) file.st_size,
                                (intmax_t) file.st_mtim.tv_sec, file.st_mtim.tv_nsec)
             : g_strdup ("");
}

void
fl_set_error_from_errno (GError **error, const char *path, int number)
{
  g_autofree char *name = g_filename_display_name (path);

  if (number == ENOENT && !fl_sandbox_check_path (path, error))
    return;

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s: %s", name,
               g_strerror (number));
}

gboolean
fl_file_copy_folder (const char *from, const char *to, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) paths = fl_folder_list (from);

  return fl_file_copy_paths (from, paths, to, cancellable, error);
}

gboolean
fl_file_copy_paths (const char *from,
                    GPtrArray *paths,
                    const char *to,
                    GCancellable *cancellable,
                    GError **error)
{
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GFile) source = g_file_new_build_filename (from, paths->pdata[i], NULL);
      g_autoptr (GFile) target = g_file_new_build_filename (to, paths->pdata[i], NULL);
      g_autofree char *folder = g_path_get_dirname (g_file_peek_path (target));

      if (g_file_query_file_type (source, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
              != G_FILE_TYPE_SPECIAL
          && (!fl_file_make_folder (folder, error)
              || !g_file_copy (source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, cancellable, NULL,
                               NULL, error)))
        return FALSE;
    }

  return TRUE;
}
