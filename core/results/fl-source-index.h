/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/fl-staleness.h"

/* An index of source stands in for a spectrum where nothing was built or run. It is a measurement
 * without tests, whose lines and methods are read from the source. */

/* Makes the index of a version from the bug's repository, with the version's faults. */
FlMeasurement *fl_source_index_load (FlStudy *study,
                                     const FlBug *bug,
                                     FlVersion version,
                                     GError **error);

/* Returns the measurement of @subject if that is an index. Otherwise makes an index, without
 * faults, of those files of its spectrum whose source the study has. */
FlMeasurement *fl_source_index_from_measurement (const FlBugVersion *subject, GError **error);
