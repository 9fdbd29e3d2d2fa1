/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "study/fl-bug.h"

/* A list of tests to tick, and an entry for typing others. */
#define FL_TYPE_TEST_PICKER (fl_test_picker_get_type ())
G_DECLARE_FINAL_TYPE (FlTestPicker, fl_test_picker, FL, TEST_PICKER, AdwPreferencesGroup)

/* Lists the bug's tests. Those that a benchmark names cannot be unticked. */
void fl_test_picker_set_bug (FlTestPicker *self, const FlBug *bug);

/* Adds the tests that the commit @id (nullable) touches, in place of an earlier commit's. They are
 * ticked unless the bug has tests. */
void fl_test_picker_propose (FlTestPicker *self, const char *repository, const char *id);

/* Returns the names of the ticked and the typed tests. */
GStrv fl_test_picker_dup_tests (FlTestPicker *self);

/* Returns the row of the entry, below which a complaint is shown. */
GtkWidget *fl_test_picker_get_row (FlTestPicker *self);

/* Whether the user has ticked, unticked or typed a test. */
gboolean fl_test_picker_is_edited (FlTestPicker *self);
