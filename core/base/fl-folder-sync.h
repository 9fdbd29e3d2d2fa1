/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Makes the folder @to equal to @from, with the same modes and times of files. It copies only the
 * files that differ in mode, time or size. A folder that both have is kept, so a process may go on
 * working in it. */
gboolean fl_folder_sync (const char *from,
                         const char *to,
                         GCancellable *cancellable,
                         GError **error);

/* Removes all that is in @folder, except for the folders that lead to the relative path @file.
 * Where a file system discards freed blocks at once, removing a folder takes a millisecond. */
void fl_folder_empty_for (const char *folder, const char *file);
