#pragma once

#include "spectrum/fl-measurement.h"

G_BEGIN_DECLS

/* GZoltar's text report: from 1.7 on matrix.txt, spectra.csv and tests.csv, and before that matrix
 * and spectra, with no names for the tests. @path is one of those, their folder, or a folder that
 * has them under sfl/txt. */

gboolean fl_gzoltar_detect (const char *path);
FlMeasurement *fl_gzoltar_read (const char *path, GCancellable *cancellable, GError **error);

G_END_DECLS
