/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-commit-diff.h"
#include "study/fl-study.h"

/* A study keeps the messages and the diffs of a bug's fix and of its vBuggy, so that it can show
 * them without the repository. */

/* Stores the commits with the full @ids, unless they are stored already. */
gboolean fl_stored_commits_update (FlStudy *study,
                                   const FlBug *bug,
                                   FlRepository *repository,
                                   const char *const *ids,
                                   GError **error);

/* Returns NULL if the commit @id (nullable) is not stored or cannot be read. Mining stores it. */
FlCommitDiff *fl_stored_commits_load (FlStudy *study, const FlBug *bug, const char *id);
