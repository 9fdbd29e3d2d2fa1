/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "fl-heat-view.h"

/* One side of the Compare page: a version's result, its source and, with the property
 * "lists-suspects", its ranking. It emits "chosen" with the file and the line of a suspect. */
#define FL_TYPE_VERSION_PANE (fl_version_pane_get_type ())
G_DECLARE_FINAL_TYPE (FlVersionPane, fl_version_pane, FL, VERSION_PANE, GtkBox)

/* Shows one @side of @pair, as fl_heat_view_set_side() does. */
void fl_version_pane_show (FlVersionPane *self,
                           FlPair *pair,
                           guint side,
                           const FlHeatScale *scale,
                           gboolean with_layout);

FlHeatView *fl_version_pane_get_view (FlVersionPane *self);

/* Keeps the source of two panes level, however long their headings are. */
void fl_version_pane_align (FlVersionPane *self, FlVersionPane *other);
