/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "spectrum/fl-measurement.h"

typedef enum
{
  FL_FORMAT_GZOLTAR,
  FL_FORMAT_TCM,
  FL_FORMAT_PACKED,
} FlFormat;

extern const char *const fl_format_names[];

/* Writes @measurement to @path, which for GZoltar is a folder, so that it ranks there as it does
 * here under @counting. */
gboolean fl_convert (FlMeasurement *measurement,
                     const FlCounting *counting,
                     FlFormat format,
                     const char *path,
                     const FlProgress *progress,
                     GError **error);
