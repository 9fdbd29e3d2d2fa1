#pragma once

#include <gtk/gtk.h>

#include "figures/fl-heat.h"
#include "model/fl-suspect.h"

G_BEGIN_DECLS

/* A row of a ranking: the rank on its heat, the name, a fault's mark and the score. */
#define FL_TYPE_SUSPECT_ROW (fl_suspect_row_get_type ())
G_DECLARE_FINAL_TYPE (FlSuspectRow, fl_suspect_row, FL, SUSPECT_ROW, GtkBox)

void fl_suspect_row_set_suspect (FlSuspectRow *self, FlSuspect *suspect, const FlHeatScale *scale);

G_END_DECLS
