#pragma once

#include "base/fl-progress.h"
#include "history/fl-repository.h"
#include "study/fl-bug.h"

/* Where a bug is in its project's repository. */

/* Opens the project's repository. An error says how to tell the study where it is. */
FlRepository *fl_project_open_repository (const FlProject *project, GError **error);

/* Those of @bugs whose project has a repository. The others are a warning, unless that is all. */
GPtrArray *fl_bugs_keep_with_repository (GPtrArray *bugs,
                                         const FlProgress *progress,
                                         GError **error);

/* Finds the fix by one of its ids. A history that was rewritten has none of them; then the fix is
 * found by its published time, and *@rematched (optional) is set. */
FlCommit *fl_bug_find_fix (const FlBug *bug,
                           FlRepository *repository,
                           gboolean *rematched,
                           GError **error);

/* Fails if some of a project's @bugs name a fix, and the repository has none of those. */
gboolean fl_project_check_repository (GPtrArray *bugs, FlRepository *repository, GError **error);

/* Finds vBuggy's commit. FL_ERROR_ABSENT says why the bug has none. */
FlCommit *fl_bug_find_vbuggy (const FlBug *bug,
                              FlRepository *repository,
                              const FlCommit *fix,
                              GError **error);

G_BEGIN_DECLS

G_END_DECLS
