/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Reasons to doubt a bug's patterns. A set of warnings has the bit 1 << warning for each. */
typedef enum
{
  FL_WARNING_REPORT_AFTER_FIX,
  FL_WARNING_EMPTY_WINDOW,
  FL_WARNING_FIX_AFTER_RESOLUTION,
  FL_WARNING_SHARED_REPORT,
  FL_WARNING_FIX_REMATCHED,
  FL_WARNING_TEST_NOT_FOUND,
  FL_WARNING_AMBIGUOUS_TEST,
  FL_WARNING_HISTORY_CUT,
  FL_WARNING_RESOLUTION_ESTIMATED,
  FL_WARNING_TESTS_PROPOSED,
  FL_WARNING_NOT_IN_GIT,
  FL_N_WARNINGS,
} FlWarning;

/* The names of a set of warnings, joined by semicolons; NULL for none. */
char *fl_warnings_to_string (guint warnings);

/* A sentence for people. */
const char *fl_warning_describe (FlWarning warning);
