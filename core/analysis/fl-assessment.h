/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "spectrum/fl-metrics.h"
#include "study/fl-study.h"
#include "study/fl-version.h"
#include "techniques/fl-technique.h"

/* One version of a bug, with its lines ranked by one technique. It never changes, so any thread may
 * use it. */
typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;
  FlMeasurement *measurement; /* NULL if the version was not collected */
  FlRanking *ranking;         /* NULL if it has no spectrum */
  FlTieRule ties;
  FlMetrics metrics;
  FlTreatment treatment; /* FL_TREATMENT_NONE outside the experiment on assertions */
  gboolean is_soft;
  FlTechnique *technique;
} FlAssessment;

/* Ranks the lines of the measurement in @like. Only the study, bug, version, measurement, treatment
 * and is_soft of @like are read. The level of @counting is ignored. */
FlAssessment *fl_assessment_new (const FlAssessment *like,
                                 FlTechnique *formula,
                                 FlTieRule ties,
                                 const FlCounting *counting);

/* Reads a version from the study and ranks it. A version that was not collected is no error, and
 * gives an assessment without a measurement, or with an index of its source if the technique can
 * rank that. */
FlAssessment *fl_assessment_load (FlStudy *study,
                                  const FlBug *bug,
                                  FlVersion version,
                                  FlTechnique *formula,
                                  FlTieRule ties,
                                  GCancellable *cancellable,
                                  GError **error);

/* Returns the same version under another technique or tie rule. If the technique fails, the ranking
 * has an absence. */
FlAssessment *fl_assessment_rerank (const FlAssessment *self, FlTechnique *formula, FlTieRule ties);

/* Like fl_assessment_rerank(), and counts the tests as @counting says. Its level is ignored. */
FlAssessment *fl_assessment_recount (const FlAssessment *self,
                                     FlTechnique *formula,
                                     FlTieRule ties,
                                     const FlCounting *counting);

/* Ranks the same version in the same way at @level. The assessment must have a ranking. */
FlRanking *fl_assessment_rank_at (const FlAssessment *self, FlLevel level);

FlAssessment *fl_assessment_ref (FlAssessment *self);
void fl_assessment_unref (FlAssessment *self);

/* These name the version, or the hard or soft side of an experiment: for tables, for people, and as
 * a heading with a few words of explanation. */
const char *fl_assessment_get_name (const FlAssessment *self);
const char *fl_assessment_get_title (const FlAssessment *self);
char *fl_assessment_dup_heading (const FlAssessment *self);

/* Returns sentences that name the tie rule and any setting that is not the default. */
char *fl_assessment_describe_rules (const FlAssessment *self);

/* Whether the technique has a ranking, and any failing test that it needs. If not, scores and ranks
 * mean nothing. */
gboolean fl_assessment_has_scores (const FlAssessment *self);

/* The rank of the best-placed fault, or NAN. */
double fl_assessment_get_rank (const FlAssessment *self);

/* Gives the line to show first: the best-ranked fault, else any fault, else the best-ranked line.
 * *@file belongs to the assessment. Returns FALSE if there is no line at all. */
gboolean fl_assessment_get_focus (const FlAssessment *self, const char **file, guint *line);

/* The best-ranked line of a file of the spectrum, or 0. */
guint fl_assessment_find_top_line (const FlAssessment *self, const char *file);

/* The text of a file of the spectrum, exactly as it was measured. An error says why there is none,
 * and what to do. */
char *fl_assessment_read_source (const FlAssessment *self, const char *file, GError **error);

/* Returns the path in this spectrum of the file that is @file in @other, or NULL. The two versions
 * may keep the file in different folders. */
const char *fl_assessment_find_counterpart (const FlAssessment *self,
                                            const FlAssessment *other,
                                            const char *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlAssessment, fl_assessment_unref)
