/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/fl-pattern.h"
#include "test-code/fl-test-text.h"

/* The paper's kinds of change to a test. */
typedef enum
{
  FL_CATEGORY_NEW_TEST,
  FL_CATEGORY_CO_EVOLUTION,
  FL_CATEGORY_NEW_ASSERTION,
  FL_CATEGORY_LOGIC,
  FL_CATEGORY_OTHER,
  FL_N_CATEGORIES,
  FL_CATEGORY_NONE = FL_N_CATEGORIES,
} FlCategory;

/* The name of FL_CATEGORY_NONE is the NULL at its end. */
extern const char *const fl_category_names[];

/* The name that the paper's Table 4 gives it, and its translation. */
const char *fl_category_get_english_title (FlCategory category);
const char *fl_category_get_title (FlCategory category);

/* Takes a name or an English title. Returns FL_CATEGORY_NONE on error. */
FlCategory fl_category_parse (const char *text, GError **error);

/* Returns the category that the change from @before to @after looks like. */
FlCategory fl_category_of_change (FlSyntax syntax, const char *before, const char *after);

/* Suggests a category for all that happened to a test in the strict window. Returns
 * FL_CATEGORY_NONE if nothing did, or if the texts are not known. */
FlCategory fl_category_suggest (const FlHistory *history, const FlDates *dates);
