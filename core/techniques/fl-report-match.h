/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/fl-bug-report.h"
#include "spectrum/fl-measurement.h"

/* How well a method fits a bug report. */
typedef struct
{
  double score; /* NAN for a scope that is no method */
  char *reason;
} FlMethodMatch;

/* Returns (element-type FlMethodMatch) one for each scope of @index, which is an index of source.
 */
GArray *fl_report_match (const FlBugReport *report, FlMeasurement *index);
