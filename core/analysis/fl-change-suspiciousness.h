/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-assessment.h"
#include "regression/fl-isolation.h"

/* The score and rank of the most suspicious line that a change adds, or that lies next to lines it
 * deletes. Both are NAN if there is no such line, or if the change's file differs from the one that
 * was measured. */
typedef struct
{
  double score;
  double rank;
} FlChangeSuspiciousness;

/* Ranks vD4J of the isolation's bug. Returns NULL, without an error, if the study has no current
 * spectrum of it with a failing test. */
FlAssessment *fl_isolation_assess (const FlIsolation *isolation,
                                   FlStudy *study,
                                   FlTechnique *technique,
                                   FlTieRule ties,
                                   const FlCounting *counting,
                                   GError **error);

/* @assessment may be NULL. */
FlChangeSuspiciousness fl_change_get_suspiciousness (const FlChange *change,
                                                     const FlAssessment *assessment);
