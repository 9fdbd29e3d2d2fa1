/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-sample.h"
#include "model/fl-loaded-study.h"

/* The changes to tests that one rater is to label, with only that rater's labels. The rater
 * "consensus" gets the changes on which the other raters disagree. */
typedef struct _FlWorksheet FlWorksheet;

FlWorksheet *fl_worksheet_new (FlLoadedStudy *loaded, const FlSamplePlan *plan, const char *rater);
void fl_worksheet_free (FlWorksheet *self);

guint fl_worksheet_get_length (FlWorksheet *self);
guint fl_worksheet_count_labelled (FlWorksheet *self);
const FlPick *fl_worksheet_get_pick (FlWorksheet *self, guint index);

/* Returns the first change without a label, searching from @start and wrapping around. Returns
 * @start if every change has a label. */
guint fl_worksheet_find_unlabelled (FlWorksheet *self, guint start);

/* Returns the change whose label differs on the same rater's @earlier sheet, as it does after an
 * undo. If there is none, returns the change nearest to @index. The sheet must not be empty. */
guint fl_worksheet_find_change (FlWorksheet *self, FlWorksheet *earlier, guint index);

/* Setting a label changes only the sheet. The caller stores it in the study. */
FlCategory fl_worksheet_get_label (FlWorksheet *self, guint index);
void fl_worksheet_set_label (FlWorksheet *self, guint index, FlCategory category);

/* For the rater "consensus", returns the other raters' labels as text. Otherwise returns NULL. */
char *fl_worksheet_dup_dispute (FlWorksheet *self, guint index);

/* Returns (element-type FlEvent) the changes to the test that the rule of the sample counts. */
GPtrArray *fl_worksheet_list_events (FlWorksheet *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlWorksheet, fl_worksheet_free)
