/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-lfs.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-text.h"

/* The specification of Git LFS keeps pointers under this size. */
#define MOST_POINTER_BYTES 1024

#define POINTER "\\Aversion https://\\S+\\r?\\noid sha256:([0-9a-f]{64})\\r?\\nsize \\d+"

char *
fl_lfs_dup_object_path (git_repository *git, GBytes *pointer)
{
  static GRegex *pattern;
  gsize size;
  const char *text = g_bytes_get_data (pointer, &size);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *checksum = NULL;
  g_autofree char *setting = NULL;
  g_autofree char *storage = NULL;

  if (size == 0 || size >= MOST_POINTER_BYTES
      || !g_regex_match_full (fl_regex_get (&pattern, POINTER, G_REGEX_RAW), text, (gssize) size, 0,
                              0, &match, NULL))
    return NULL;

  checksum = g_match_info_fetch (match, 1);
  setting = fl_git_dup_setting (git, "lfs.storage");
  storage = g_canonicalize_filename (setting != NULL ? setting : "lfs",
                                     git_repository_commondir (git));

  return g_strdup_printf ("%s/objects/%.2s/%.2s/%s", storage, checksum, checksum + 2, checksum);
}

GBytes *
fl_lfs_read_object (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GBytes) contents = file != NULL ? g_mapped_file_get_bytes (file) : NULL;
  g_autofree char *checksum = contents != NULL
                                  ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents)
                                  : NULL;

  return contents != NULL
                 && (g_str_equal (checksum, fl_path_get_name (path))
                     || fl_fail_at (error, path, 0,
                                    _ ("this file of Git LFS is damaged. Remove it, and run “git "
                                       "lfs fetch --all”.")))
             ? g_steal_pointer (&contents)
             : NULL;
}
