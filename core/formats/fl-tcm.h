#pragma once

#include "base/fl-bundle.h"
#include "spectrum/fl-measurement.h"

G_BEGIN_DECLS

/* A test coverage matrix, as FLITSR reads it. Elements that have one fault's id are its candidates.
 */
FlMeasurement *fl_tcm_read (FlEntry *entry, GError **error);

G_END_DECLS
