/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Folders of a study that hold files under the SHA-256 of their contents, and so each only once. */
#define FL_STORE_SOURCES "sources"
#define FL_STORE_BENCHMARK "benchmark"

char *fl_store_hash (GBytes *contents);
gboolean fl_store_hash_is_valid (const char *hash);

char *fl_store_get_path (const char *study_folder, const char *store, const char *hash);

/* Stores @contents, and returns their hash. */
char *fl_store_put (const char *study_folder, const char *store, GBytes *contents, GError **error);

/* Fails if the file no longer has that hash. */
GBytes *fl_store_get (const char *study_folder,
                      const char *store,
                      const char *hash,
                      GError **error);

/* A list of files is a file of the store with a line "HASH PATH" for each. This writes the files of
 * the list @hash into the scratch folder @folder, and returns their paths there. */
GPtrArray *fl_store_extract (const char *study_folder,
                             const char *store,
                             const char *hash,
                             const char *folder,
                             GError **error);
