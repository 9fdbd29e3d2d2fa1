/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "analysis/fl-assessment.h"
#include "charts/fl-heat.h"
#include "model/fl-suspect.h"
#include "tables/fl-table.h"

/* A ranking as a GListModel of FlSuspect. It makes each item on demand, and never changes. */
#define FL_TYPE_SUSPECT_LIST (fl_suspect_list_get_type ())
G_DECLARE_FINAL_TYPE (FlSuspectList, fl_suspect_list, FL, SUSPECT_LIST, GObject)

/* @assessment must have a ranking. */
FlSuspectList *fl_suspect_list_new (FlAssessment *assessment, FlLevel level);

const FlHeatScale *fl_suspect_list_get_scale (FlSuspectList *self);

FlTable *fl_suspect_list_tabulate (FlSuspectList *self);

/* Returns the fault's rank at the list's level, in a few words. */
const char *fl_suspect_list_get_headline (FlSuspectList *self);

/* Finds the position of the best-ranked element that holds a line. Returns FALSE if none does. */
gboolean fl_suspect_list_find (FlSuspectList *self, const char *file, guint line, guint *position);
