/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-git.h"

/* Gets the objects that a clone lacks from its remotes, and keeps them in the user's cache. The git
 * program fetches them, in a repository of Faultline's own. So the clone is not changed, and
 * nothing in its configuration takes effect but the addresses. */
typedef struct _FlFetcher FlFetcher;

/* It fetches only if the user has allowed that for the repository at @clone. */
FlFetcher *fl_fetcher_new (const char *clone);
void fl_fetcher_free (FlFetcher *self);

void fl_fetcher_add_remote (FlFetcher *self, const char *url);
gboolean fl_fetcher_has_remotes (FlFetcher *self);

/* After this call, the fetcher provides only what is already in the cache. */
void fl_fetcher_forbid (FlFetcher *self);

/* Makes each git_oid of @ids available in @objects. After one failure, no remote is asked again. */
gboolean fl_fetcher_provide (FlFetcher *self, git_odb *objects, GArray *ids, GError **error);

/* Fails if any earlier call has. */
gboolean fl_fetcher_check (FlFetcher *self, GError **error);

/* Both return the path of the bare repository that keeps the objects of @url. The second makes it
 * if need be. */
char *fl_fetcher_dup_store_path (const char *url);
char *fl_fetcher_make_store (const char *url, GError **error);
