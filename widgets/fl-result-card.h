/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "analysis/fl-assessment.h"

/* A version's rank, the evidence behind it, and its failing tests. */
#define FL_TYPE_RESULT_CARD (fl_result_card_get_type ())
G_DECLARE_FINAL_TYPE (FlResultCard, fl_result_card, FL, RESULT_CARD, GtkBox)

void fl_result_card_set_assessment (FlResultCard *self, const FlAssessment *assessment);
