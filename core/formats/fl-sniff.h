/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/fl-input-format.h"

extern const FlInputFormat fl_archive_format;

/* The format of @entry, or NULL if it has none that is known. */
const FlInputFormat *fl_sniff (FlEntry *entry);

/* The files of a bundle, sorted by format. */
typedef GHashTable FlInventory;

FlInventory *fl_inventory_new (FlBundle *bundle, GError **error);

/* (element-type FlEntry): the files in @format, or for NULL those that were not recognised. */
static inline GPtrArray *
fl_inventory_get (FlInventory *self, const FlInputFormat *format)
{
  return g_hash_table_lookup (self, format);
}

const FlInputFormat *fl_inventory_get_format (FlInventory *self, FlEntry *entry);

/* Of the formats with @content, the one that has the most files; NULL if none has any. */
const FlInputFormat *fl_inventory_choose (FlInventory *self, FlContent content);

/* Adds the files with @content to @entries, but for those in the format @except (nullable). */
void fl_inventory_list (FlInventory *self,
                        FlContent content,
                        const FlInputFormat *except,
                        GPtrArray *entries);

/* These two explain why something is missing. They fail if a file that was not recognised is JSON
 * that is nested past the limit, or could have been a report but is empty. */
gboolean fl_inventory_check_nesting (FlInventory *self, GError **error);
gboolean fl_inventory_check_filled (FlInventory *self, GError **error);

/* Says that the FlEntry in @entries, if there are any, were passed over for others. */
void fl_warn_of_unread (GPtrArray *entries, const FlProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlInventory, g_hash_table_unref)
