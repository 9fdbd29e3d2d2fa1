/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-commit.h"

/* A git repository, bare or not, which is only ever read. Its replace refs and grafts are followed
 * as git follows them, and what a partial clone lacks is fetched into the cache. It belongs to one
 * thread. */
typedef struct _FlRepository FlRepository;

/* @path is the repository's own folder, not one within its work tree. */
FlRepository *fl_repository_open (const char *path, GError **error);
void fl_repository_free (FlRepository *self);

/* As fl_repository_open(), for a @path that the user has named, and not only a study. Only for such
 * a repository is anything fetched, now or later. */
FlRepository *fl_repository_open_named (const char *path, GError **error);

void fl_repository_forbid_fetching (FlRepository *self);

/* Fails if anything could not be fetched. Work that passes over unreadable files ends with this. */
gboolean fl_repository_check_fetches (FlRepository *self, GError **error);

/* An absolute path. */
const char *fl_repository_get_path (FlRepository *self);

/* Finds the commit that @revision names in git's syntax. FL_ERROR_NOT_FOUND says there is none. */
FlCommit *fl_repository_resolve (FlRepository *self, const char *revision, GError **error);

/* Finds the one ancestor of HEAD that was committed at @time. */
FlCommit *fl_repository_find_by_time (FlRepository *self, FlTime time, GError **error);

/* A hash of the replace refs and grafts, or NULL if there are none. */
char *fl_repository_dup_replacements (FlRepository *self);

/* Returns when the commit @id reached its main line, or FL_TIME_NONE on error. This function and
 * the next are in fl-main-line.c. */
FlTime fl_repository_find_arrival (FlRepository *self, const char *id, GError **error);

/* Finds the state at @time of the main line that the commit @id was made for, before that commit
 * arrived. FL_ERROR_ABSENT says that the history does not go back so far. */
FlCommit *fl_repository_find_as_of (FlRepository *self,
                                    const char *id,
                                    FlTime time,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlRepository, fl_repository_free)
