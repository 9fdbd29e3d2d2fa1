/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-store.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"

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

static gboolean
write_scratch_file (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return fl_file_make_folder (parent, error)
         && g_file_set_contents_full (path, g_bytes_get_data (contents, NULL),
                                      (gssize) g_bytes_get_size (contents),
                                      G_FILE_SET_CONTENTS_NONE, 0666, error);
}

GPtrArray *
fl_store_extract (const char *study_folder,
                  const char *store,
                  const char *hash,
                  const char *folder,
                  GError **error)
{
  g_autoptr (GBytes) list = fl_store_get (study_folder, store, hash, error);
  g_autofree char *text = list != NULL ? fl_text_decode_bytes (list) : NULL;
  g_autofree char *list_path = fl_store_get_path (study_folder, store, hash);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  FlLines lines = { text };
  const char *line;

  if (text == NULL)
    return NULL;

  while ((line = fl_lines_next (&lines)) != NULL)
    {
      g_auto (GStrv) words = g_strsplit (line, " ", 2);
      g_autofree char *path = g_canonicalize_filename (words[1] != NULL ? words[1] : "..", folder);
      g_autoptr (GBytes) contents = NULL;

      if (!fl_path_is_within (path, folder))
        {
          fl_set_error_at (error, list_path, lines.number,
                           _ ("this path would lead out of the checkout."));
          return NULL;
        }

      contents = fl_store_get (study_folder, store, words[0], error);
      if (contents == NULL || !write_scratch_file (path, contents, error))
        return NULL;
      g_ptr_array_add (paths, g_steal_pointer (&path));
    }

  return g_steal_pointer (&paths);
}
