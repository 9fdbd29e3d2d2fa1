/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "java/fl-java-file.h"
#include "spectrum/fl-spectrum.h"

/* Returns a flag for each line number, which says whether the line has code. */
GByteArray *fl_java_mark_code_lines (const FlJavaFile *source);

/* Checks that a spectrum was measured on this source. @probes holds the indexes of the spectrum's
 * columns for the file. Returns a measured line that holds no code or lies in another method, or 0
 * if there is none. */
guint fl_java_find_impossible_line (const FlJavaFile *source, FlSpectrum *spectrum, GArray *probes);
