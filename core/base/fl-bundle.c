/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-bundle.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/fl-archive-stream.h"
#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-limits.h"

/* An archive can only be read forwards, so its small files are kept while it is listed. */
#define KEPT_FILE_BYTES ((gint64) 8 << 20)
#define KEPT_BYTES ((gint64) 64 << 20)

#define PIECE_BYTES ((gsize) 1 << 16)

typedef struct
{
  FlEntry entry;
  guint position; /* among the files of an archive, from 1 */
  GBytes *kept;
  guint64 n_expanded; /* as far as it was ever read, if it is compressed or an archive */
} Member;

struct _FlBundle
{
  char *path;
  GPtrArray *entries;
  GHashTable *by_key;
  GCancellable *cancellable;

  FlEntry *archive; /* NULL unless it is one */
  FlArchiveStream *cursor;
  guint position; /* of the file that the cursor is in */
  guint nesting;  /* how many archives its files are within */

  /* The outermost bundle counts for all that are within it. */
  FlBundle *outermost;
  guint64 n_stored;
  guint64 n_expanded;
};

static void
member_free (gpointer data)
{
  Member *member = data;

  g_clear_pointer (&member->kept, g_bytes_unref);
  g_free (member->entry.path);
  g_free (member);
}

static char *
dup_plain_name (const char *name)
{
  static const char *const suffixes[] = { ".gz", ".bz2", ".xz", ".zst", ".zip" };
  const char *dot = strrchr (name, '.');

  for (gsize i = 0; dot != NULL && i < G_N_ELEMENTS (suffixes); i++)
    if (g_ascii_strcasecmp (dot, suffixes[i]) == 0)
      return g_strndup (name, dot - name);

  return g_strdup (name);
}

static char *
dup_key (const char *name)
{
  g_autofree char *plain = dup_plain_name (name);
  g_autofree char *whole = g_canonicalize_filename (plain, "/top");

  return g_ascii_strdown (whole, -1);
}

static Member *
add_member (FlBundle *self, char *path, const char *name, GError **error)
{
  g_autofree char *plain = dup_plain_name (name);
  g_autofree char *key = dup_key (name);
  Member *member = g_new0 (Member, 1);

  member->entry = (FlEntry){ self, path, path + strlen (path) - strlen (name) };
  g_ptr_array_add (self->entries, member);
  if (g_str_equal (plain, name) || !g_hash_table_contains (self->by_key, key))
    g_hash_table_insert (self->by_key, g_steal_pointer (&key), member);

  if (self->entries->len > FL_LIMIT_BUNDLE_FILES)
    fl_set_error_at (error, self->path, 0,
                     _ ("there are more than %d files in this. Name a folder further in."),
                     FL_LIMIT_BUNDLE_FILES);
  else if (!g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return member;

  return NULL;
}

/* macOS puts a shadow of each file into an archive. */
static gboolean
is_ignored (const char *name, gboolean is_folder)
{
  return is_folder ? (*name == '.' && name[strspn (name, ".")] != '\0')
                         || g_str_equal (name, "__MACOSX") || g_str_equal (name, "node_modules")
                   : g_str_has_prefix (name, "._");
}

static gboolean
list_folder (FlBundle *self, const char *inner, guint depth, GError **error)
{
  g_autofree char *folder = g_build_filename (self->path, inner, NULL);
  g_auto (GStrv) names = fl_folder_list_names (folder);

  for (GStrv own = names; *own != NULL; own++)
    {
      g_autofree char *name = g_build_filename (inner, *own, NULL);
      g_autofree char *path = g_build_filename (folder, *own, NULL);
      GStatBuf status;

      if (g_stat (path, &status) == 0 && S_ISREG (status.st_mode))
        {
          self->n_stored += status.st_size;
          if (!is_ignored (*own, FALSE)
              && add_member (self, g_steal_pointer (&path), name, error) == NULL)
            return FALSE;
        }
      else if (depth != 1 && !is_ignored (*own, TRUE) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK)
               && !list_folder (self, name, depth > 0 ? depth - 1 : 0, error))
        return FALSE;
    }

  return TRUE;
}

/* A pipe can be read only once. */
static gboolean
list_file (FlBundle *self, GError **error)
{
  Member *member = add_member (self, g_strdup (self->path), fl_path_get_name (self->path), error);
  GStatBuf status;

  if (member == NULL)
    return FALSE;

  if (g_stat (self->path, &status) == 0 && S_ISREG (status.st_mode))
    self->n_stored = status.st_size;
  else if ((member->kept = fl_file_read (self->path, error)) != NULL)
    self->n_stored = g_bytes_get_size (member->kept);
  else
    return FALSE;

  return TRUE;
}

static FlBundle *
bundle_new (const char *path, GCancellable *cancellable)
{
  FlBundle *self = g_new0 (FlBundle, 1);

  self->path = g_strdup (path);
  self->outermost = self;
  self->entries = g_ptr_array_new_with_free_func (member_free);
  self->by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_set_object (&self->cancellable, cancellable);

  return self;
}

FlBundle *
fl_bundle_new (const char *path, guint depth, GCancellable *cancellable, GError **error)
{
  g_autoptr (FlBundle) self = bundle_new (path, cancellable);

  if (g_access (path, R_OK) != 0)
    {
      fl_set_error_from_errno (error, path, errno);
      return NULL;
    }

  return (g_file_test (path, G_FILE_TEST_IS_DIR) ? list_folder (self, "", depth, error)
                                                 : list_file (self, error))
             ? g_steal_pointer (&self)
             : NULL;
}

static guint64
get_expansion_limit (FlBundle *self, guint64 least)
{
  return MAX (least, FL_LIMIT_EXPANSION * self->outermost->n_stored);
}

gboolean
fl_bundle_check_expansion (FlBundle *self, GError **error)
{
  return self->outermost->n_expanded <= get_expansion_limit (self, FL_LIMIT_EXPANDED_BYTES)
         || fl_fail (error, FL_ERROR_UNSUPPORTED,
                     _ ("compressed input may expand to %u MiB, or to %d times its size if that is "
                        "more, and this is past the limit. Unpack it, and give the result."),
                     (guint) (FL_LIMIT_EXPANDED_BYTES >> 20), FL_LIMIT_EXPANSION);
}

/* A file that is read several times counts once. */
static gboolean
count_expansion (guint64 size, gpointer data, GError **error)
{
  Member *member = data;

  if (size > member->n_expanded)
    {
      member->entry.bundle->outermost->n_expanded += size - member->n_expanded;
      member->n_expanded = size;
    }

  return fl_bundle_check_expansion (member->entry.bundle, error);
}

static GInputStream *open_as_stored (FlEntry *self, GError **error);

static gboolean
rewind_archive (FlBundle *self, GError **error)
{
  g_autoptr (GInputStream) base = open_as_stored (self->archive, error);

  g_clear_object (&self->cursor);
  self->position = 0;
  if (base == NULL)
    return FALSE;

  self->cursor = fl_archive_stream_new (base, FL_WRAPPING_ARCHIVE, count_expansion, self->archive);

  return self->cursor != NULL
         || fl_fail_at (error, self->path, 0, _ ("this archive is damaged or cut off."));
}

static gboolean
advance (FlBundle *self, const char **name, gint64 *size, GError **error)
{
  self->position++;
  if (fl_archive_stream_next (self->cursor, name, size, error))
    return TRUE;

  g_prefix_error (error, "%s: ", self->path);
  return FALSE;
}

static GInputStream *
open_as_stored (FlEntry *self, GError **error)
{
  const Member *member = (Member *) self;
  FlBundle *bundle = self->bundle;
  const char *name;
  gint64 size;

  if (member->kept != NULL)
    return g_memory_input_stream_new_from_bytes (member->kept);
  if (bundle->archive == NULL)
    return fl_file_open_stream (self->path, error);

  if ((bundle->cursor == NULL || bundle->position >= member->position)
      && !rewind_archive (bundle, error))
    return NULL;
  while (bundle->position < member->position)
    if (!advance (bundle, &name, &size, error))
      return NULL;

  return G_INPUT_STREAM (g_object_ref (bundle->cursor));
}

static GBytes *
read_stream (FlEntry *entry, GInputStream *stream, gsize limit, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gsize wanted, got;

  do
    {
      gsize start = data->len;

      wanted = MIN (MAX (start, PIECE_BYTES), limit - start);
      g_byte_array_set_size (data, start + wanted);
      if (!g_input_stream_read_all (stream, data->data + start, wanted, &got,
                                    entry->bundle->cancellable, error))
        {
          g_prefix_error (error, "%s: ", entry->path);
          return NULL;
        }
      g_byte_array_set_size (data, start + got);
    }
  while (got == wanted && data->len < limit);

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

/* Returns NULL for a file that is left out. */
static char *
tidy_name (const char *stored)
{
  g_auto (GStrv) parts = g_strsplit_set (stored, "/\\", -1);
  g_autoptr (GString) name = g_string_new (NULL);

  for (GStrv part = parts; *part != NULL; part++)
    if (is_ignored (*part, part[1] != NULL))
      return NULL;
    else if ((*part)[strspn (*part, ".")] != '\0')
      g_string_append_printf (name, "%s%s", name->len > 0 ? "/" : "", *part);

  return name->len > 0 ? g_string_free (g_steal_pointer (&name), FALSE) : NULL;
}

FlBundle *
fl_bundle_new_for_archive (FlEntry *archive, GError **error)
{
  g_autoptr (FlBundle) self = bundle_new (archive->path, archive->bundle->cancellable);
  gint64 room = KEPT_BYTES;
  const char *stored;
  gint64 size;

  self->archive = archive;
  self->outermost = archive->bundle->outermost;
  self->nesting = archive->bundle->nesting + 1;
  if (self->nesting > FL_LIMIT_NESTED_ARCHIVES)
    {
      fl_set_error_at (
          error, self->path, 0,
          _ ("archives are nested deeper than the limit of %d. Unpack the outer ones."),
          FL_LIMIT_NESTED_ARCHIVES);
      return NULL;
    }
  if (!rewind_archive (self, error))
    return NULL;

  while (advance (self, &stored, &size, error))
    {
      g_autofree char *name = stored != NULL ? tidy_name (stored) : NULL;
      Member *member;

      if (stored == NULL)
        return g_steal_pointer (&self);
      if (name == NULL)
        continue;

      member = add_member (self, g_build_filename (self->path, name, NULL), name, error);
      if (member == NULL)
        return NULL;

      member->position = self->position;
      if (size < 0 || size > MIN (KEPT_FILE_BYTES, room))
        continue;

      room -= size;
      member->kept = read_stream (&member->entry, G_INPUT_STREAM (self->cursor), size + 1, error);
      if (member->kept == NULL)
        return NULL;
    }

  return NULL;
}

void
fl_bundle_free (FlBundle *self)
{
  g_clear_object (&self->cursor);
  g_clear_object (&self->cancellable);
  g_hash_table_unref (self->by_key);
  g_ptr_array_unref (self->entries);
  g_free (self->path);
  g_free (self);
}

const char *
fl_bundle_get_path (FlBundle *self)
{
  return self->path;
}

gboolean
fl_bundle_is_archive (FlBundle *self)
{
  return self->archive != NULL;
}

GPtrArray *
fl_bundle_get_entries (FlBundle *self)
{
  return self->entries;
}

FlEntry *
fl_bundle_find (FlBundle *self, const char *name)
{
  g_autofree char *key = dup_key (name);

  return g_hash_table_lookup (self->by_key, key);
}

static gsize
measure_folder (FlEntry *self)
{
  return fl_path_get_name (self->name) - self->name;
}

FlEntry *
fl_entry_find_beside (FlEntry *entry, const char *name)
{
  g_autofree char *whole = g_strdup_printf ("%.*s%s", (int) measure_folder (entry), entry->name,
                                            name);

  return fl_bundle_find (entry->bundle, whole);
}

char *
fl_entry_dup_base_name (FlEntry *self)
{
  return dup_plain_name (fl_path_get_name (self->name));
}

gboolean
fl_entry_is_beside (FlEntry *self, FlEntry *other)
{
  return self->bundle == other->bundle && measure_folder (self) == measure_folder (other)
         && strncmp (self->name, other->name, measure_folder (self)) == 0;
}

gboolean
fl_entry_is_archive (FlEntry *self)
{
  g_autoptr (GInputStream) base = open_as_stored (self, NULL);
  g_autoptr (FlArchiveStream) archive = base != NULL ? fl_archive_stream_new (
                                            base, FL_WRAPPING_ARCHIVE, count_expansion, self)
                                                     : NULL;

  return archive != NULL;
}

gboolean
fl_entry_is_on_disk (FlEntry *self)
{
  return self->bundle->archive == NULL && ((Member *) self)->kept == NULL;
}

static GInputStream *
unwrap (FlEntry *self, GInputStream *stream, FlWrapping wrapping, GError **error)
{
  g_autoptr (FlArchiveStream) archive = fl_archive_stream_new (stream, wrapping, count_expansion,
                                                               self);
  const char *name;
  gint64 size;

  if (archive == NULL)
    g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID,
                         _ ("this archive is damaged or cut off."));
  else if (fl_archive_stream_next (archive, &name, &size, error))
    return name != NULL ? G_INPUT_STREAM (g_steal_pointer (&archive))
                        : g_memory_input_stream_new ();

  return NULL;
}

static GInputStream *
open_entry (FlEntry *self, gboolean unzip, GError **error)
{
  g_autoptr (GInputStream) stored = open_as_stored (self, error);
  g_autoptr (GInputStream) buffered = NULL;
  GInputStream *stream = NULL;
  const char *head;
  gsize size;

  if (stored == NULL)
    return NULL;

  /* An archive's stream goes on to its next file. */
  buffered = g_buffered_input_stream_new (stored);
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (buffered), FALSE);

  if (g_buffered_input_stream_fill (G_BUFFERED_INPUT_STREAM (buffered), -1, NULL, error) >= 0)
    {
      head = g_buffered_input_stream_peek_buffer (G_BUFFERED_INPUT_STREAM (buffered), &size);
      stream = fl_is_compressed (head, size)
                   ? unwrap (self, buffered, FL_WRAPPING_COMPRESSION, error)
               : unzip && fl_is_zip (head, size)
                   ? unwrap (self, buffered, FL_WRAPPING_ARCHIVE, error)
                   : g_object_ref (buffered);
    }

  if (stream == NULL)
    g_prefix_error (error, "%s: ", self->path);

  return stream;
}

GInputStream *
fl_entry_open (FlEntry *self, GError **error)
{
  return open_entry (self, TRUE, error);
}

gboolean
fl_entry_check_expansion (FlEntry *self, guint64 size, guint64 least, GError **error)
{
  return size <= get_expansion_limit (self->bundle, least)
         || fl_fail_at (
             error, self->path, 0,
             _ ("a compressed file of this kind may expand to %u MiB, or to %d times its "
                "size if that is more, and this is past the limit. Unpack it, and give the "
                "result."),
             (guint) (least >> 20), FL_LIMIT_EXPANSION);
}

GBytes *
fl_entry_read (FlEntry *self, GError **error)
{
  g_autoptr (GInputStream) stream = fl_entry_open (self, error);
  gsize limit = MIN (get_expansion_limit (self->bundle, FL_LIMIT_EXPANDED_FILE_BYTES),
                     FL_LIMIT_FILE_BYTES);
  g_autoptr (GBytes) bytes = NULL;

  if (stream == NULL)
    return NULL;

  /* Then its size is known beforehand. */
  if (fl_entry_is_on_disk (self) && !FL_IS_ARCHIVE_STREAM (stream))
    return fl_file_read (self->path, error);

  bytes = read_stream (self, stream, limit, error);
  if (bytes == NULL || g_bytes_get_size (bytes) < limit)
    return g_steal_pointer (&bytes);

  if (fl_entry_check_expansion (self, limit + 1, FL_LIMIT_EXPANDED_FILE_BYTES, error))
    fl_set_error_at (error, self->path, 0, _ ("this file is larger than the limit of %u MiB."),
                     (guint) (FL_LIMIT_FILE_BYTES >> 20));
  return NULL;
}

char *
fl_entry_load_text (FlEntry *self, GError **error)
{
  g_autoptr (GBytes) bytes = fl_entry_read (self, error);

  return bytes != NULL ? fl_text_decode_bytes (bytes) : NULL;
}

GBytes *
fl_entry_peek (FlEntry *self, gsize size)
{
  g_autoptr (GInputStream) stream = open_entry (self, FALSE, NULL);
  GBytes *head = stream != NULL ? read_stream (self, stream, size, NULL) : NULL;

  return head != NULL ? head : g_bytes_new (NULL, 0);
}

GCancellable *
fl_entry_get_cancellable (FlEntry *self)
{
  return self->bundle->cancellable;
}
