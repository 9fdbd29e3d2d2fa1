#pragma once

#include "spectrum/fl-faults.h"
#include "spectrum/fl-scores.h"

G_BEGIN_DECLS

/* The faults that a user means by @place: its line if it has one and @spectrum (nullable) has
 * lines, or else each method that fits, as overloads do. One that the spectrum lacks is kept as it
 * was given. Fails if @place is a whole file or class, or fits methods of several classes or files.
 */
FlFaults *fl_fault_look_up (const FlScore *place, FlSpectrum *spectrum, GError **error);

G_END_DECLS
