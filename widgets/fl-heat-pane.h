/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "fl-heat-view.h"

/* A heat view that scrolls, with its strip. Where there is no source, it shows the reason. */
#define FL_TYPE_HEAT_PANE (fl_heat_pane_get_type ())
G_DECLARE_FINAL_TYPE (FlHeatPane, fl_heat_pane, FL, HEAT_PANE, AdwBin)

FlHeatView *fl_heat_pane_get_view (FlHeatPane *self);

/* Shows @reason in place of the view, or the view again for NULL. @label and @action are as for
 * fl_notice_show(). */
void fl_heat_pane_set_obstacle (FlHeatPane *self,
                                const char *reason,
                                const char *label,
                                const char *action);
