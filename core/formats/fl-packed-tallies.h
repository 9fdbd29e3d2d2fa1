#pragma once

#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* The index of a large packed spectrum has the counts of its lines, so that they can be ranked
 * without unpacking the matrix. */

/* An a(uuu) with an FlTally for each column. */
GVariant *fl_packed_tallies_make (FlSpectrum *spectrum);

/* The bytes of those FlTally, or NULL if they cannot be of @spectrum. */
GBytes *fl_packed_tallies_check (GVariant *tallies, FlSpectrum *spectrum);

G_END_DECLS
