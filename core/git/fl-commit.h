/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-time.h"

/* What is shown of a commit. For one that is known only from published data, any part may be
 * missing. */
typedef struct
{
  char *id;
  FlTime time; /* when it was written: the author's time */
  char *author;
  char *summary;
  FlTime arrived; /* when it reached the main line, or FL_TIME_NONE if that is not known */
} FlCommit;

FlCommit *fl_commit_new (const char *id, FlTime time);
FlCommit *fl_commit_copy (const FlCommit *self);
void fl_commit_free (FlCommit *self);

/* When it reached the main line or, if that is not known, when it was written. */
FlTime fl_commit_get_arrival (const FlCommit *self);

/* Whether @text is a commit's id, whole or shortened, as opposed to a name for it. */
gboolean fl_commit_id_is_valid (const char *text);

/* Whether two ids, of which either may be shortened or NULL, mean one commit. */
gboolean fl_commit_ids_match (const char *a, const char *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCommit, fl_commit_free)
