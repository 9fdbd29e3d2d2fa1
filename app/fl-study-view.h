/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fl-bug-list.h"
#include "pages/fl-page.h"

/* The sidebar and the pages of the study in its property "session", which is set once. Each page is
 * made when it is first shown. */
#define FL_TYPE_STUDY_VIEW (fl_study_view_get_type ())
G_DECLARE_FINAL_TYPE (FlStudyView, fl_study_view, FL, STUDY_VIEW, AdwBin)

/* Returns the names of the pages, as --view and the action win.view take them. */
GStrv fl_study_view_dup_page_names (void);

/* Whether the view was made for the study or the spectrum that @loaded is of. */
gboolean fl_study_view_is_of (FlStudyView *self, const FlLoadedStudy *loaded);

/* Shows the page called @name. For a page of one bug, it selects a bug if none is selected. */
void fl_study_view_show (FlStudyView *self, const char *name);

/* Selects @item (nullable), and goes to the page of one bug that was shown last. */
void fl_study_view_show_bug (FlStudyView *self, FlBugItem *item);

/* Returns the place in the manual that explains the page that is shown. */
const char *fl_study_view_get_help (FlStudyView *self);

FlPage *fl_study_view_get_page (FlStudyView *self);
FlBugList *fl_study_view_get_bug_list (FlStudyView *self);

/* Shows the list of bugs if it is folded away, and puts the focus into its search. */
void fl_study_view_start_search (FlStudyView *self);
