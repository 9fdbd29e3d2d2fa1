/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/fl-formats.h"
#include "formats/fl-sniff.h"
#include "spectrum/fl-spectrum.h"

/* Makes a spectrum of the coverage reports in @format in @bundle, and of the outcomes that
 * @options name, or else those that lie among the reports. */
FlSpectrum *fl_join_reports (FlBundle *bundle,
                             FlInventory *inventory,
                             const FlInputFormat *format,
                             const FlReadOptions *options,
                             GError **error);
