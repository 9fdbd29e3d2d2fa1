/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The box plots, scores and statistical tests of one mutation run, or of all runs. */
#define FL_TYPE_SCORE_CHARTS (fl_score_charts_get_type ())
G_DECLARE_FINAL_TYPE (FlScoreCharts, fl_score_charts, FL, SCORE_CHARTS, GtkBox)

/* Takes all the (element-type FlMutationRun) runs, and the index of the chosen one. */
void fl_score_charts_show (FlScoreCharts *self, GPtrArray *mutation_runs, guint chosen);
gboolean fl_score_charts_export (FlScoreCharts *self);
