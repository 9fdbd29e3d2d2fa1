/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "charts/fl-figure.h"

/* A figure on a card with a "title". One button shows its numbers, and another exports it under the
 * widget's name. Activating a part of the figure lists that part's bugs. */
#define FL_TYPE_CHART_CARD (fl_chart_card_get_type ())
G_DECLARE_FINAL_TYPE (FlChartCard, fl_chart_card, FL, CHART_CARD, GtkBox)

/* The card is hidden while @figure is NULL. */
void fl_chart_card_set_figure (FlChartCard *self, FlFigure *figure);

/* Adds an option that "export" needs, besides the window's, to make the figure that was last set.
 * A NULL @value is for a flag. */
void fl_chart_card_add_option (FlChartCard *self, const char *name, const char *value);

gboolean fl_chart_card_export (FlChartCard *self);
