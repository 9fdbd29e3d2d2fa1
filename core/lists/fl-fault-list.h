/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-bundle.h"
#include "base/fl-progress.h"
#include "spectrum/fl-measurement.h"

/* Reads where a program's faults are, from any of:
 *
 * - a CSV with the columns file and line, or with a column of methods, and optionally kind and
 *   fault. Rows that share a value of fault are candidates for one fault;
 * - the files of Pearson et al.;
 * - a .buggy.methods file, or a list of methods with descriptors such as it has;
 * - a list with a line or a method on each line.
 *
 * Methods and classes are looked up in @spectrum (nullable). Of a CSV file that is about several
 * bugs, the rows of @bug are taken; if @bug is NULL, such a file is refused. */
FlFaults *fl_fault_list_read (FlEntry *entry,
                              const char *bug,
                              FlSpectrum *spectrum,
                              const FlProgress *progress,
                              GError **error);
FlFaults *fl_fault_list_load (const char *path,
                              const char *bug,
                              FlSpectrum *spectrum,
                              const FlProgress *progress,
                              GError **error);

/* Replaces the faults of a measurement by those of the file at @path. */
gboolean fl_measurement_load_faults (FlMeasurement *self,
                                     const char *path,
                                     const char *bug,
                                     const FlProgress *progress,
                                     GError **error);
