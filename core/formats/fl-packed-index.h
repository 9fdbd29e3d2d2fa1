#pragma once

#include "spectrum/fl-measurement.h"

G_BEGIN_DECLS

/* A packed spectrum's index is an a{sv} dictionary of everything but the bits of the matrix. */

void fl_packed_index_write (FlMeasurement *measurement, GVariantBuilder *index);

/* Returns FALSE if the index contradicts itself. */
gboolean fl_packed_index_read (GVariant *index, FlMeasurement *measurement);
void fl_packed_index_read_provenance (GVariant *index, FlMeasurement *measurement);

G_END_DECLS
