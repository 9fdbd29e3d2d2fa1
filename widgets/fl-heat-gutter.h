#pragma once

#include "fl-heat-view.h"

G_BEGIN_DECLS

/* The gutter of a heat view: a fault's mark, the line's number, and its rank. */
#define FL_TYPE_HEAT_GUTTER (fl_heat_gutter_get_type ())
G_DECLARE_FINAL_TYPE (FlHeatGutter, fl_heat_gutter, FL, HEAT_GUTTER, GtkSourceGutterRenderer)

GtkSourceGutterRenderer *fl_heat_gutter_new (FlHeatView *view);

G_END_DECLS
