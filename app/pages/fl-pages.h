/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pages/fl-page.h"

/* Charts of the whole study: the history of its tests, its ranks and its warnings. */
G_DECLARE_FINAL_TYPE (FlOverviewPage, fl_overview_page, FL, OVERVIEW_PAGE, FlPage)

/* Each table that can be made of the study. */
G_DECLARE_FINAL_TYPE (FlTablesPage, fl_tables_page, FL, TABLES_PAGE, FlPage)

/* What each project lacks, and how to get it. */
G_DECLARE_FINAL_TYPE (FlChecklistPage, fl_checklist_page, FL, CHECKLIST_PAGE, FlPage)

/* A bug from its report to its fix, with its triggering tests and its ranks. */
G_DECLARE_FINAL_TYPE (FlStoryPage, fl_story_page, FL, STORY_PAGE, FlPage)

/* A bug's timeline, above the commit and the diff of the selected moment. */
G_DECLARE_FINAL_TYPE (FlTimelinePage, fl_timeline_page, FL, TIMELINE_PAGE, FlPage)

/* One version's source as a heatmap or a treemap, beside the ranking. */
G_DECLARE_FINAL_TYPE (FlSourcePage, fl_source_page, FL, SOURCE_PAGE, FlPage)

/* Shows why the best-ranked line of the case's version ranks above the fault, as soon as it can. */
void fl_source_page_explain_fault (FlSourcePage *self);

/* Two versions of a bug side by side: their ranks, their source and their tests. */
G_DECLARE_FINAL_TYPE (FlComparePage, fl_compare_page, FL, COMPARE_PAGE, FlPage)

/* One version's tests, with the stack trace and the coverage of the selected test. */
G_DECLARE_FINAL_TYPE (FlTestsPage, fl_tests_page, FL, TESTS_PAGE, FlPage)

/* The sample of changes to tests, one at a time, for a rater to label. */
G_DECLARE_FINAL_TYPE (FlLabelPage, fl_label_page, FL, LABEL_PAGE, FlPage)

/* How far the raters agree, and where they do not. */
G_DECLARE_FINAL_TYPE (FlAgreementPage, fl_agreement_page, FL, AGREEMENT_PAGE, FlPage)

/* The study's regressions, one at a time: the sets of changes, and what they mean. */
G_DECLARE_FINAL_TYPE (FlRegressionsPage, fl_regressions_page, FL, REGRESSIONS_PAGE, FlPage)

/* The SBFL scores of the study's mutation runs. */
G_DECLARE_FINAL_TYPE (FlScoresPage, fl_scores_page, FL, SCORES_PAGE, FlPage)

/* What soft assertions do to the ranks of the study's bugs. */
G_DECLARE_FINAL_TYPE (FlAssertionsPage, fl_assertions_page, FL, ASSERTIONS_PAGE, FlPage)
