/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "checks/fl-problem.h"
#include "tables/fl-table.h"

/* The problems of some of a study's bugs. "check", "status" and the window's Checklist show it. */
typedef struct
{
  FlStudy *study;
  GPtrArray *bugs;
  GPtrArray *problems; /* (element-type FlProblem), in the order of the bugs */
  guint n_reproduced;  /* the bugs that vD4J or "check --reproduce" has shown to be reproduced */
} FlChecklist;

/* Reads the study and its repositories on @jobs threads, or with 0 on one for each processor. It
 * runs none of the projects' code. If it is cancelled, the list is incomplete. */
FlChecklist *fl_checklist_new (FlStudy *study,
                               GPtrArray *bugs,
                               guint jobs,
                               GCancellable *cancellable);
void fl_checklist_free (FlChecklist *self);

/* Groups the problems of @project, or with NULL all the problems, by their kind and their summary.
 * Returns an array of groups, each (element-type FlProblem). */
GPtrArray *fl_checklist_list_groups (const FlChecklist *self, const FlProject *project);

/* Returns the number of bugs that have a problem of this @severity. */
guint fl_checklist_count_bugs (const FlChecklist *self, FlSeverity severity);

/* Returns sentences with those numbers, and with how many bugs are known to be reproduced. */
char *fl_checklist_sum_up (const FlChecklist *self);

/* Returns a table with a row for each problem. */
FlTable *fl_tabulate_checklist (const FlChecklist *self);

/* Returns a table of what each project lacks: the problems other than warnings, with a row for each
 * kind. A problem that needs a command of its own has a row of its own. */
FlTable *fl_tabulate_status (const FlChecklist *checklist);

/* Returns the checklist as text for a terminal: a paragraph for each kind of problem, with its bugs
 * and the command that mends it. The errors come last, where they stay in view. */
char *fl_checklist_dup_text (const FlChecklist *checklist);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlChecklist, fl_checklist_free)
