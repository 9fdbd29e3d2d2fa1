#include "history/fl-known-repositories.h"

#include "base/fl-file.h"
#include "base/fl-folder.h"

static char *
dup_mark (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, absolute, -1);

  return fl_cache_get_path ("repositories", name);
}

void
fl_known_repositories_add (const char *path)
{
  g_autofree char *mark = dup_mark (path);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);

  fl_file_write_with_parents (mark, nothing, NULL);
}

gboolean
fl_known_repositories_has (const char *path)
{
  g_autofree char *mark = dup_mark (path);

  return g_file_test (mark, G_FILE_TEST_EXISTS);
}
