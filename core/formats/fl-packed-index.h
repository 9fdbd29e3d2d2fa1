/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-measurement.h"
#include "spectrum/fl-spectrum.h"

/* A packed spectrum's index is an a{sv} dictionary of everything but the bits of the matrix. */

void fl_packed_index_write (FlMeasurement *measurement, GVariantBuilder *index);

/* Returns FALSE if the index contradicts itself. */
gboolean fl_packed_index_read (GVariant *index, FlMeasurement *measurement);
void fl_packed_index_read_provenance (GVariant *index, FlMeasurement *measurement);

/* Reads the provenance and the tests alone. Returns FALSE if they are damaged. */
gboolean fl_packed_index_read_outcomes (GVariant *index, FlMeasurement *measurement);

/* The index of a large packed spectrum has the counts of its lines, so that they can be ranked
 * without unpacking the matrix. */

/* Returns an a(uuu) with an FlTally for each column. */
GVariant *fl_packed_tallies_make (FlSpectrum *spectrum);

/* Returns the tallies as an array of FlTally, or NULL if they do not fit @spectrum. */
GBytes *fl_packed_tallies_check (GVariant *tallies, FlSpectrum *spectrum);
