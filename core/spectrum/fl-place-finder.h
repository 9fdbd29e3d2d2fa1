/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-imported-ranking.h"

/* Finds the columns of a spectrum that another tool, or a stack trace, means by a name. */
typedef struct _FlPlaceFinder FlPlaceFinder;

/* @spectrum must outlive it. */
FlPlaceFinder *fl_place_finder_new (FlSpectrum *spectrum);
void fl_place_finder_free (FlPlaceFinder *self);

/* The smallest kind of element that @place names. */
FlLevel fl_place_get_level (const FlImportedScore *place);

/* Returns (element-type guint) the columns of the element at @level that @place is in, or all the
 * columns of @place if that is larger. The array is empty if nothing matches, and lasts until the
 * next call. */
GArray *fl_place_finder_find (FlPlaceFinder *self, const FlImportedScore *place, FlLevel level);

/* Returns a column of the method around the anonymous @scope, or G_MAXUINT. That is the named
 * method with the nearest line above it. */
guint fl_place_finder_find_host (FlPlaceFinder *self, guint scope);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlPlaceFinder, fl_place_finder_free)
