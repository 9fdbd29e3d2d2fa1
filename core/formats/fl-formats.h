#pragma once

#include "formats/fl-read-options.h"
#include "spectrum/fl-measurement.h"

G_BEGIN_DECLS

/* Reads a spectrum from a file, a folder or an archive, in whichever format it is. Coverage whose
 * outcomes are nowhere to be found is an FL_ERROR_INCOMPLETE. */
FlMeasurement *fl_formats_read (const char *path,
                                const FlReadOptions *options,
                                GCancellable *cancellable,
                                GError **error);

/* Sets the faults of @measurement from @faults_path. If that is NULL and it has none of its own, a
 * faults.csv in the folder of the spectrum at @path is used, if there is one. */
gboolean fl_formats_read_faults (FlMeasurement *measurement,
                                 const char *path,
                                 const char *faults_path,
                                 const FlProgress *progress,
                                 GError **error);

/* The path of the file @name in the folder of the spectrum at @path, or NULL if it is not there. */
char *fl_formats_find_companion (const char *path, const char *name);

G_END_DECLS
