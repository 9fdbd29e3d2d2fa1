/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fl-notice.h"
#include "model/fl-session.h"

/* Chooses the two versions to compare, in its property "view-options". With "offers-treatments",
 * hard and soft assertions can be compared instead. */
#define FL_TYPE_PAIR_PICKER (fl_pair_picker_get_type ())
G_DECLARE_FINAL_TYPE (FlPairPicker, fl_pair_picker, FL, PAIR_PICKER, GtkBox)

/* Chooses the versions, the level and the bugs of a comparison, in its property "view-options". */
#define FL_TYPE_COMPARISON_BAR (fl_comparison_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlComparisonBar, fl_comparison_bar, FL, COMPARISON_BAR, GtkBox)

/* Buttons that choose the version to show in its property "session". There are always buttons for
 * vD4J and vBuggy, and for the other versions only if the bug has them. */
#define FL_TYPE_VERSION_PICKER (fl_version_picker_get_type ())
G_DECLARE_FINAL_TYPE (FlVersionPicker, fl_version_picker, FL, VERSION_PICKER, GtkBox)

/* Returns the case's assessment if that has a ranking, and hides @notice. Otherwise it returns
 * NULL, and @notice says why. */
FlAssessment *fl_case_require_ranking (FlCase *shown, FlNotice *notice);
