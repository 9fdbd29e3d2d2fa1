/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-repository.h"

/* What a change did to one file, for people to read. */
typedef struct
{
  char *path;
  char *diff; /* as fl_diff_unify() gives it; NULL if the file is binary, unreadable or too large */
} FlChangedFile;

/* A commit's message, and what it changed since its first parent. */
typedef struct
{
  char *id;
  char *message;
  GArray *files; /* (element-type FlChangedFile) */
  guint n_more;  /* the files that are not listed, in a very large commit */
} FlCommitDiff;

/* Returns one that has no files yet. Either text may be NULL. */
FlCommitDiff *fl_commit_diff_new (const char *id, const char *message);
void fl_commit_diff_free (FlCommitDiff *self);

/* Takes over @diff. */
void fl_commit_diff_add (FlCommitDiff *self, const char *path, char *diff);

/* Source files come first, then tests, and then all else. */
FlCommitDiff *fl_commit_diff_read (FlRepository *repository, const char *id, GError **error);

/* Returns the change that undoes a unified diff. It has no id and no message. */
FlCommitDiff *fl_commit_diff_new_from_reversed_patch (const char *patch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCommitDiff, fl_commit_diff_free)
