/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-fetcher.h"

/* Opens the repository at @path, whichever way git has set it up. For a format that libgit2 cannot
 * read, the error has the command that converts it. @flags are libgit2's. */
git_repository *fl_clone_open (const char *path, guint flags, GError **error);

/* Gives @fetcher the remotes that have promised what a partial clone lacks. */
void fl_clone_add_promisors (git_repository *git, FlFetcher *fetcher);

/* Where the repository was cloned from, or NULL. */
char *fl_clone_dup_origin (git_repository *git);

/* The values of the configuration that make a checkout differ from the default one, a line each. */
char *fl_clone_describe_checkout (git_repository *git);
