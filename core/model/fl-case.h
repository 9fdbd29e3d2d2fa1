#pragma once

#include "model/fl-bug-item.h"
#include "study/fl-pair.h"

G_BEGIN_DECLS

/* Everything that the views show of one bug under one formula. It never changes. */
#define FL_TYPE_CASE (fl_case_get_type ())
G_DECLARE_FINAL_TYPE (FlCase, fl_case, FL, CASE, GObject)

/* Reads and ranks the bug's spectra, so call it from a thread. What @earlier (nullable) has read
 * for the same item is not read again. */
FlCase *fl_case_new (FlBugItem *item,
                     FlFormula *formula,
                     FlTieRule ties,
                     FlCase *earlier,
                     GCancellable *cancellable);

FlBugItem *fl_case_get_item (FlCase *self);
const char *fl_case_get_finding (FlCase *self);

/* A version whose file cannot be read has a problem instead of an assessment. */
FlAssessment *fl_case_get_assessment (FlCase *self, FlVersion version);
const char *fl_case_get_problem (FlCase *self, FlVersion version);

/* vD4J beside vBuggy, or NULL if one of them has a problem. */
FlPair *fl_case_get_pair (FlCase *self);

G_END_DECLS
