/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-known-repositories.h"

#include "base/fl-cache.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"

static char *
dup_mark (const char *path, const char *suffix)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, absolute, -1);
  g_autofree char *name = g_strconcat (hash, suffix, NULL);

  return fl_cache_get_path ("repositories", name);
}

static void
add_mark (const char *path, const char *suffix)
{
  g_autofree char *mark = dup_mark (path, suffix);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);

  if (!g_file_test (mark, G_FILE_TEST_EXISTS))
    fl_cache_prune ();
  fl_file_write_with_parents (mark, nothing, NULL);
  fl_cache_touch (mark);
}

static gboolean
has_mark (const char *path, const char *suffix)
{
  g_autofree char *mark = dup_mark (path, suffix);

  fl_cache_touch (mark);

  return g_file_test (mark, G_FILE_TEST_EXISTS);
}

void
fl_known_repositories_add (const char *path)
{
  add_mark (path, "");
}

gboolean
fl_known_repositories_has (const char *path)
{
  return has_mark (path, "");
}

void
fl_known_repositories_allow_fetch (const char *path)
{
  add_mark (path, ".fetch");
}

gboolean
fl_known_repositories_may_fetch (const char *path)
{
  return has_mark (path, ".fetch");
}
