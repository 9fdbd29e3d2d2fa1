#pragma once

#include <adwaita.h>

#include "fl-heat-view.h"

G_BEGIN_DECLS

/* A heat view that scrolls, with its strip; or, in their place, the reason why there is no source.
 */
#define FL_TYPE_HEAT_PANE (fl_heat_pane_get_type ())
G_DECLARE_FINAL_TYPE (FlHeatPane, fl_heat_pane, FL, HEAT_PANE, AdwBin)

FlHeatView *fl_heat_pane_get_view (FlHeatPane *self);

/* Shows @reason, or the view again for NULL. */
void fl_heat_pane_set_obstacle (FlHeatPane *self, const char *reason);

/* The same, with a button for an action. */
void fl_heat_pane_offer (FlHeatPane *self,
                         const char *reason,
                         const char *label,
                         const char *action);

G_END_DECLS
