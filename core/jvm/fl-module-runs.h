/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-junit-run.h"

/* Runs each module's tests apart with @run_module, and joins the spectra. A module's tests run in
 * its folder, with its own class path. */
FlSpectrum *fl_jvm_run_modules (const FlJUnitRun *run,
                                FlSpectrum *(*run_module) (const FlJUnitRun *run, GError **error),
                                GError **error);
