#pragma once

#include <gio/gio.h>

#include "spectrum/fl-measurement.h"

G_BEGIN_DECLS

/* GZoltar 1.7's text report: matrix.txt, spectra.csv and tests.csv. @path is one of the three,
 * their folder, or a folder that has them under sfl/txt. */
gboolean fl_gzoltar_detect (const char *path);
FlMeasurement *fl_gzoltar_read (const char *path, GCancellable *cancellable, GError **error);

G_END_DECLS
