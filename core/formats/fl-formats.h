#pragma once

#include <gio/gio.h>

#include "spectrum/fl-measurement.h"

G_BEGIN_DECLS

/* Reads a spectrum in whichever format it is. */
FlMeasurement *fl_formats_read (const char *path, GCancellable *cancellable, GError **error);

/* Sets the fault lines of @measurement from @faults_path. If that is NULL, a faults.csv in the
 * folder of the spectrum at @path is used, if there is one. */
gboolean fl_formats_read_faults (FlMeasurement *measurement,
                                 const char *path,
                                 const char *faults_path,
                                 GError **error);

/* The path of the file @name in the folder of the spectrum at @path, or NULL if it is not there. */
char *fl_formats_find_companion (const char *path, const char *name);

G_END_DECLS
