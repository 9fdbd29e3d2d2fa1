/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "git/fl-repository.h"
#include "study/fl-bug.h"

/* Where a bug is in its project's repository. */

/* Opens the project's repository. An error says how to tell the study where it is. */
FlRepository *fl_project_open_repository (const FlProject *project, GError **error);

/* Returns those of @bugs that are in git and whose project has a repository. Warns of the others,
 * and fails if no bug is left. */
GPtrArray *fl_bugs_keep_with_repository (GPtrArray *bugs,
                                         const FlProgress *progress,
                                         GError **error);

/* A message that says why those of @bugs that are not in git have no timeline; NULL if all are. */
char *fl_bugs_explain_subversion (GPtrArray *bugs);

/* Finds the fix by one of its ids. A history that was rewritten has none of them; then the fix is
 * found by its published time, and *@rematched (optional) is set. */
FlCommit *fl_bug_find_fix (const FlBug *bug,
                           FlRepository *repository,
                           gboolean *rematched,
                           GError **error);

/* The first parent of the commit @id. */
FlCommit *fl_find_parent_commit (FlRepository *repository, const char *id, GError **error);

/* Fails if some of a project's @bugs name a fix, and the repository has none of those. */
gboolean fl_project_check_repository (GPtrArray *bugs, FlRepository *repository, GError **error);

/* Proposes the tests that the fix touches, which may be none, for a bug that has no tests yet. */
gboolean fl_bug_propose_tests (FlBug *bug, FlRepository *repository, GError **error);

/* Finds vBuggy's commit: the one that the user has chosen, or else the state of the main line when
 * the bug was reported. FL_ERROR_ABSENT says why the bug has none. */
FlCommit *fl_bug_find_vbuggy (const FlBug *bug,
                              FlRepository *repository,
                              const FlCommit *fix,
                              GError **error);
