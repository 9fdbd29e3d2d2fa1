/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/fl-source-tree.h"

#include "base/fl-encoding.h"

FlSourceTree *
fl_source_tree_new (FlSnapshot *snapshot, GPtrArray *paths)
{
  FlSourceTree *self = g_new0 (FlSourceTree, 1);

  self->snapshot = snapshot;
  self->paths = paths;
  self->files = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                       (GDestroyNotify) fl_code_free);

  return self;
}

void
fl_source_tree_free (FlSourceTree *self)
{
  g_ptr_array_unref (self->paths);
  g_hash_table_unref (self->files);
  g_free (self);
}

const FlCode *
fl_source_tree_load (FlSourceTree *self, const char *path, GError **error)
{
  FlCode *code = g_hash_table_lookup (self->files, path);
  g_autoptr (GBytes) contents = code == NULL ? fl_snapshot_read (self->snapshot, path, error)
                                             : NULL;

  if (contents != NULL)
    {
      g_autofree char *text = fl_text_decode_bytes (contents);

      code = fl_code_new (path, text);
      g_hash_table_insert (self->files, code->path, code);
    }

  return code;
}
