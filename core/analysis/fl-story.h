/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-assessment.h"
#include "analysis/fl-timeline.h"
#include "git/fl-commit-diff.h"
#include "results/fl-bug-report.h"

/* What a study can tell of one triggering test. */
typedef struct
{
  char *name;
  char *verdict; /* a sentence on whether it was written with knowledge of the bug */
  char *failure; /* the start of its stack trace on vD4J, or NULL */
  char *source;  /* its text in the fix, or NULL; and the file that has it */
  char *path;
} FlStoryTest;

/* A bug from its report to its ranks. Each part is NULL if the study does not have it. */
typedef struct
{
  FlBugReport *report;
  char *report_problem; /* why a stored report cannot be read */
  FlCommitDiff *fix;
  FlCommitDiff *isolated_fix; /* only what mends the fault, if the benchmark has taken that apart */
  GArray *tests;              /* (element-type FlStoryTest); never NULL */
  char *ranks;                /* sentences on the fault's rank in each version */
  char *reason;               /* sentences on what ranks above the fault in vD4J, and why */
} FlStory;

/* Reads from the study alone. @timeline and both assessments may be NULL. */
FlStory *fl_story_load (FlStudy *study,
                        const FlBug *bug,
                        const FlTimeline *timeline,
                        FlAssessment *vd4j,
                        FlAssessment *vbuggy);
void fl_story_free (FlStory *self);

/* Returns the title of the bug's report, or else the first line of its fix's message, or NULL.
 * @timeline may be NULL. */
char *fl_bug_dup_title (FlStudy *study, const FlBug *bug, const FlTimeline *timeline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlStory, fl_story_free)
