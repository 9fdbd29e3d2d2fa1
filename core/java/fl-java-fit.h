#pragma once

#include "java/fl-java-file.h"
#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* A flag for each line, by its number, that says whether it has anything but comments and space. */
GByteArray *fl_java_mark_code_lines (const FlJavaFile *source);

/* Checks source against what was measured of it. @probes holds the indexes of the spectrum's
 * columns that belong to the file. Returns a measured line that this source cannot have had,
 * because it holds no code or lies in another method, or 0 if there is none. */
guint fl_java_find_misfit (const FlJavaFile *source, FlSpectrum *spectrum, GArray *probes);

G_END_DECLS
