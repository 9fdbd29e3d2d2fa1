#include "study/fl-store.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"

#define HASH_LENGTH 64

char *
fl_store_hash (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
}

gboolean
fl_store_hash_is_valid (const char *hash)
{
  return strspn (hash, "0123456789abcdef") == HASH_LENGTH && hash[HASH_LENGTH] == '\0';
}

char *
fl_store_get_path (const char *study_folder, const char *store, const char *hash)
{
  return g_build_filename (study_folder, store, hash, NULL);
}

char *
fl_store_put (const char *study_folder, const char *store, GBytes *contents, GError **error)
{
  g_autofree char *hash = fl_store_hash (contents);
  g_autofree char *path = fl_store_get_path (study_folder, store, hash);

  return fl_file_write_with_parents (path, contents, error) ? g_steal_pointer (&hash) : NULL;
}

GBytes *
fl_store_get (const char *study_folder, const char *store, const char *hash, GError **error)
{
  g_autofree char *path = fl_store_get_path (study_folder, store,
                                             fl_store_hash_is_valid (hash) ? hash : "invalid-hash");
  g_autoptr (GBytes) contents = fl_file_read (path, error);
  g_autofree char *actual = contents != NULL ? fl_store_hash (contents) : NULL;

  if (contents != NULL && !g_str_equal (actual, hash))
    {
      fl_set_error_at (error, path, 0, _ ("this file has changed since it was stored."));
      return NULL;
    }

  return g_steal_pointer (&contents);
}
