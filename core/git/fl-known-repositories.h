/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A study can name any folder as a repository. The cache has a mark for each repository that this
 * user has opened, so that showing or exporting a stranger's study never reads any other folder. */

void fl_known_repositories_add (const char *path);

/* Looks only at the cache, and never at @path. */
gboolean fl_known_repositories_has (const char *path);

/* A second mark is for a repository that the user has named, and not only a study. Faultline
 * fetches what a clone lacks only if it has this one. */
void fl_known_repositories_allow_fetch (const char *path);
gboolean fl_known_repositories_may_fetch (const char *path);
