#pragma once

#include "fl-heat-view.h"

G_BEGIN_DECLS

/* The heat of a whole file in a narrow strip, with its faults and the part that is in view. A
 * click or a drag scrolls there. */
#define FL_TYPE_HEAT_STRIP (fl_heat_strip_get_type ())
G_DECLARE_FINAL_TYPE (FlHeatStrip, fl_heat_strip, FL, HEAT_STRIP, GtkWidget)

/* @view must be in its scrolled window already. */
void fl_heat_strip_set_view (FlHeatStrip *self, FlHeatView *view);

G_END_DECLS
