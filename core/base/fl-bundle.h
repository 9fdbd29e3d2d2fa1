/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The input files that one path names: those of a folder, those of an archive, or a single file. An
 * archive is read in place, fastest in the order of its entries. Only one stream of a bundle may be
 * in use at a time. Hidden folders and node_modules are left out. */
typedef struct _FlBundle FlBundle;

typedef struct
{
  FlBundle *bundle;
  char *path;       /* for messages; an archive is named as if it were a folder */
  const char *name; /* the tail of @path, relative to the bundle */
} FlEntry;

/* Lists a folder, to at most @depth levels unless that is 0. A file gives a bundle of one entry. */
FlBundle *fl_bundle_new (const char *path, guint depth, GCancellable *cancellable, GError **error);

/* The files in @archive, which must outlive the result. */
FlBundle *fl_bundle_new_for_archive (FlEntry *archive, GError **error);

void fl_bundle_free (FlBundle *self);

/* Fails if what has been read or peeked at so far expands to more than the limit. */
gboolean fl_bundle_check_expansion (FlBundle *self, GError **error);

const char *fl_bundle_get_path (FlBundle *self);
gboolean fl_bundle_is_archive (FlBundle *self);

/* (element-type FlEntry) */
GPtrArray *fl_bundle_get_entries (FlBundle *self);

/* Returns the entry at the relative path @name, matched as by fl_entry_find_beside(), or NULL. */
FlEntry *fl_bundle_find (FlBundle *self, const char *name);

/* Returns the entry at @name, relative to the folder of @entry, or NULL. Letter case and a suffix
 * such as ".gz" are ignored. */
FlEntry *fl_entry_find_beside (FlEntry *entry, const char *name);

/* Returns the entry's file name, without a suffix such as ".gz". */
char *fl_entry_dup_base_name (FlEntry *self);

gboolean fl_entry_is_beside (FlEntry *self, FlEntry *other);
gboolean fl_entry_is_archive (FlEntry *self);

/* Whether the entry's path names a regular file, which other code can open. */
gboolean fl_entry_is_on_disk (FlEntry *self);

/* Each reads an entry and decompresses it. A zip archive stands for its first file. The errors of
 * these functions name the path; those of the stream do not. */
GInputStream *fl_entry_open (FlEntry *self, GError **error);
GBytes *fl_entry_read (FlEntry *self, GError **error);
char *fl_entry_load_text (FlEntry *self, GError **error);

/* Fails if @size bytes are more than @least, and also more than the entry's bundle may expand
 * to. */
gboolean fl_entry_check_expansion (FlEntry *self, guint64 size, guint64 least, GError **error);

/* Returns the first @size bytes of the decompressed entry, or none if it cannot be read. */
GBytes *fl_entry_peek (FlEntry *self, gsize size);

/* Returns the GCancellable that the entry's bundle was made with. */
GCancellable *fl_entry_get_cancellable (FlEntry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBundle, fl_bundle_free)
