/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-change-suspiciousness.h"
#include "analysis/fl-contrast.h"
#include "analysis/fl-soft-results.h"
#include "analysis/fl-timeline.h"
#include "charts/fl-figure.h"
#include "mutation/fl-sbfl-score-samples.h"

/* The figures that the window redraws as the user explores data that it has loaded and may have
 * changed, as by leaving out a test. A figure that has nothing to plot draws the reason instead,
 * and cannot be exported. For anything else, use fl_exhibit_make(): a new figure needs no line
 * here. */

/* A region's id is the index of a moment. @timeline must have one. */
FlFigure *fl_timeline_figure_new (FlTimeline *timeline);

/* Shows the lines from @line to @last, or the method around @line if @last is 0. */
FlFigure *fl_heatmap_figure_new (FlListing *listing, guint line, guint last);

FlFigure *fl_compare_figure_new (FlPair *pair);

/* Takes over @contrast. */
FlFigure *fl_contrast_figure_new (FlContrast *contrast);

/* This is slow for a large program, and may be called on any thread. */
FlFigure *fl_treemap_figure_new (FlAssessment *assessment);

/* Gives the best line of a treemap's choice. *@file belongs to the figure. Returns FALSE if @id is
 * no choice. */
gboolean fl_treemap_figure_get_place (FlFigure *figure, guint id, const char **file, guint *line);

/* The figure "regression". @assessment (nullable) gives the changes their scores. */
FlFigure *fl_sets_figure_new (FlIsolation *isolation, guint pair, FlAssessment *assessment);

/* The figure "regression-cases". @isolations (element-type FlIsolation) must not be empty. */
FlFigure *fl_set_cases_figure_new (GPtrArray *isolations);

/* @mutation_runs: (element-type FlMutationRun) */
FlFigure *fl_scores_figure_new (GPtrArray *mutation_runs, const FlSbflScoreView *view);
FlFigure *fl_coverage_figure_new (GPtrArray *mutation_runs, const FlSbflScoreView *view);

/* @listing is from fl_mutation_run_make_listing(), with counts. Shows the lines from @line to
 * @last, or those around @line if @last is 0. */
FlFigure *fl_score_map_figure_new (FlListing *listing, const char *suite, guint line, guint last);

FlFigure *fl_soft_ranks_figure_new (const FlSoftResults *results);
FlFigure *fl_soft_changes_figure_new (const FlSoftResults *results);
