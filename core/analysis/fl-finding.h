/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-assessment.h"
#include "analysis/fl-timeline.h"

/* Sentences for people about a bug's history and ranks. */

/* Says when the bug's tests were written, and how its fault ranks in each version. Either
 * assessment may be NULL. */
char *fl_finding_describe_bug (const FlTimeline *timeline,
                               const FlAssessment *vd4j,
                               const FlAssessment *vbuggy);

/* Why a test has its verdict. */
char *fl_finding_describe_verdict (const FlTimeline *timeline, const FlLane *lane);

/* A version's result in a few words: "Rank 7.5 of 871", "No test failed". */
char *fl_finding_get_headline (const FlAssessment *assessment);

/* Says how many tests failed, and whether their failures say anything about the fault. */
char *fl_finding_describe_evidence (const FlAssessment *assessment);

/* Gives the version's result and its evidence, as sentences. */
char *fl_finding_describe_version (const FlAssessment *assessment);

/* What happened at a moment: "testPrintWrapped changed". */
char *fl_finding_name_moment (const FlMoment *moment);

/* Says when a moment was, measured from the report, and which rules count it. */
char *fl_finding_place_moment (const FlTimeline *timeline, const FlMoment *moment);

/* For a bug whose tests have no knowledge of it, says whether it is clean, and if not, why. */
const char *fl_finding_describe_presence (const FlTimeline *timeline);

/* Returns a sentence on @count tests that fail on vD4J but are not triggering tests. */
char *fl_describe_other_failures (guint count);
