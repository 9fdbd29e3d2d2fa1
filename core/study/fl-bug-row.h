/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tables/fl-csv.h"

/* How a row of a user's CSV file names a bug and its tests. */

#define FL_BUG_ROW_NAME                                                                            \
  "bug|bug_id|id|bug_name|bug_number|bug_no|bid|defect|defect_id|issue_key|issue_number|number"
#define FL_BUG_ROW_TESTS                                                                           \
  "test|tests|triggering_tests|trigger_tests|failing_tests|tests_trigger|"                         \
  "triggering_test|trigger_test|failing_test|failed_tests|test_name|test_names|test_case|test_"    \
  "cases"

/* PROJECT-ID, with the id 12 for a spreadsheet's 12.0. */
char *fl_bug_row_join_name (const char *project, const char *id);

/* PROJECT-ID, from one column or from that and "project". @project (nullable) stands for a missing
 * one. A slash in the project becomes a hyphen, and a hyphen in the id an underscore. */
char *fl_bug_row_dup_name (FlCsv *csv, guint row, const char *project, GError **error);

/* The cell "test" or "tests", or else "test_class" and "test_method" as one name; or "". It is NULL
 * if the file has no such column, or the cell only counts the tests, as the output of "bugs" does.
 */
char *fl_bug_row_dup_tests (FlCsv *csv, guint row);
