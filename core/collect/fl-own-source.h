#pragma once

#include "collect/fl-build.h"
#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* Another tool's @spectrum of a build, without what that is not to measure: its tests, its
 * dependencies, the system's headers, and what the settings leave out. Fails if nothing is left. */
FlSpectrum *fl_own_source_keep (FlSpectrum *spectrum, const FlBuild *build, GError **error);

G_END_DECLS
