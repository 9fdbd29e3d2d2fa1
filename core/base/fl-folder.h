/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Whole trees of files. None of these follows a symbolic link. */

/* Returns the sorted relative paths of all the files under @folder, leaving out any .git. */
GPtrArray *fl_folder_list (const char *folder);

/* Returns the names directly in @folder, in byte order; none if it cannot be read. */
GStrv fl_folder_list_names (const char *folder);

/* The paths of the folders that are directly in @folder and not hidden, in order. */
GStrv fl_folder_list_folders (const char *folder);

/* Removes @path and all that is under it, even from read-only folders. Failures are ignored. */
void fl_folder_remove (const char *path);

/* A path in Faultline's part of the user's cache. */
char *fl_cache_get_path (const char *folder, const char *name);

/* Returns a folder of the program's data. In a build folder it is @built. Otherwise it is
 * @installed, which is relative to the program, so that an installation can be moved. */
char *fl_data_find_folder (const char *built, const char *installed);

/* Whether @path lies within @folder, both being relative. Everything lies within ".". */
gboolean fl_path_is_within (const char *path, const char *folder);

/* The same for any of @folders, which may be NULL. */
gboolean fl_path_is_within_any (const char *path, GStrv folders);
