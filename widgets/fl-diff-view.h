/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtksourceview/gtksource.h>

#include "git/fl-commit-diff.h"

/* Shows diffs of code. Removed and added lines are marked by a sign and a colour. */
#define FL_TYPE_DIFF_VIEW (fl_diff_view_get_type ())
G_DECLARE_FINAL_TYPE (FlDiffView, fl_diff_view, FL, DIFF_VIEW, GtkSourceView)

/* Appends the diff from @before to @after, under @heading (nullable). The file name in @path
 * chooses the language to highlight. */
void fl_diff_view_append (FlDiffView *self,
                          const char *heading,
                          const char *before,
                          const char *after,
                          const char *path);

/* The same for a diff that fl_diff_unify() has made. */
void fl_diff_view_append_unified (FlDiffView *self,
                                  const char *heading,
                                  const char *diff,
                                  const char *path);

/* Appends each file of a commit. */
void fl_diff_view_append_commit (FlDiffView *self, const FlCommitDiff *commit);

/* Returns how high the view must be to show all of its lines, but no more than @most of them. */
int fl_diff_view_measure (FlDiffView *self, int most);

void fl_diff_view_clear (FlDiffView *self);
