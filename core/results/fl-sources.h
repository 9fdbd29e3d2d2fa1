/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"
#include "spectrum/fl-measurement.h"

/* Finds each file of the spectrum in @snapshot, and sets its path. Source that fits what was
 * measured is stored in the study at @study_folder. For source that does not fit, the file's member
 * "misfit" gets the line that shows it. */
gboolean fl_sources_gather (FlMeasurement *measurement,
                            FlSnapshot *snapshot,
                            const char *study_folder,
                            GError **error);

/* Undoes fl_sources_gather() in the measurement. */
void fl_sources_forget (FlMeasurement *measurement);

/* Whether every source that the spectrum names is in the study. */
gboolean fl_sources_are_present (FlSpectrum *spectrum, const char *study_folder);
