/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dispatch/fl-invocation.h"
#include "mutation/fl-sbfl-score-samples.h"

/* The options by which “score” and “scores” show SBFL scores. */
typedef struct
{
  FlSbflScoreView view;
  gboolean per_mutant;
  gboolean significance;
} FlSbflScoreOptions;

extern const FlOption fl_sbfl_score_options[];

/* The parsers of --by and --unit, which “export” has too. */
gboolean fl_option_parse_grouping (const char *text, gpointer grouping, GError **error);
gboolean fl_option_parse_unit (const char *text, gpointer unit, GError **error);

/* Makes the table that those options ask for the result. (element-type FlMutationRun) */
gboolean fl_invocation_return_sbfl_scores (FlInvocation *self, GPtrArray *runs, GError **error);
