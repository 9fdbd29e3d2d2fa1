/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mutation/fl-sbfl-score-samples.h"
#include "tables/fl-table.h"

/* Each @mutation_runs is (element-type FlMutationRun). */

/* A row for each suite in each group. */
FlTable *fl_tabulate_scores (GPtrArray *mutation_runs, const FlSbflScoreView *view);

/* Wilcoxon's signed-rank test for each pair of suites in each group. */
FlTable *fl_tabulate_suite_tests (GPtrArray *mutation_runs, const FlSbflScoreView *view);

/* A row for each mutant and suite. */
FlTable *fl_tabulate_mutants (GPtrArray *mutation_runs, const FlSbflScoreView *view);

/* The mutants of one line, under one suite. */
FlTable *fl_tabulate_line_mutants (const FlMutationRun *mutation_run,
                                   guint file,
                                   guint line,
                                   guint suite);

/* Returns sentences on one suite's score, kills and unreached mutants. */
char *fl_mutation_run_describe (FlMutationRun *self, guint suite);

/* Returns a sentence with Wilcoxon's test of the first two suites, or NULL if they share no mutant.
 * */
char *fl_mutation_runs_describe_difference (GPtrArray *mutation_runs, const FlSbflScoreView *view);
