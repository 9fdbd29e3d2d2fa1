/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "analysis/fl-assessment.h"

/* Lists the tests of a version. Unticking one leaves it out of the ranks in the FlSession of the
 * property "session". It emits "changed" when another test is selected. */
#define FL_TYPE_TEST_LIST (fl_test_list_get_type ())
G_DECLARE_FINAL_TYPE (FlTestList, fl_test_list, FL, TEST_LIST, GtkBox)

/* @assessment must have a ranking. The selection stays if its spectrum is the same. */
void fl_test_list_set_assessment (FlTestList *self, FlAssessment *assessment);

/* Returns FALSE if no test is selected. */
gboolean fl_test_list_get_selected (FlTestList *self, guint *test);
void fl_test_list_start_search (FlTestList *self);
