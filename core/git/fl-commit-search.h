/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "git/fl-repository.h"

typedef struct
{
  const char *text;
  const char *before; /* optional: only the ancestors of this commit are searched for the words */
  const char *first;  /* optional: the commit that an empty text names */
} FlCommitQuery;

/* The FlCommit of at most @most commits: the one that the text names, and then the newest, on any
 * branch, whose message or author has all its words in any letter case. */
GPtrArray *fl_repository_search (FlRepository *self,
                                 const FlCommitQuery *query,
                                 guint most,
                                 GCancellable *cancellable,
                                 GError **error);

/* Whether @ancestor is @revision or one of its ancestors. FALSE if there is no telling. */
gboolean fl_repository_has_ancestor (FlRepository *self,
                                     const char *revision,
                                     const char *ancestor);
