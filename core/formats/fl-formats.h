/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "spectrum/fl-measurement.h"

/* Any member may be NULL, and so may the whole. */
typedef struct
{
  const char *const *results; /* files, folders or archives of outcomes, for coverage with none */
  const char *root;           /* the folder that was measured, to name files from; may have * */
  const FlProgress *progress; /* for warnings */
  gboolean is_root_implied;   /* no user gave it, so it need not hold any file */
} FlReadOptions;

/* Reads a spectrum from a file, a folder or an archive, in whichever format it is. Coverage whose
 * outcomes are nowhere to be found is an FL_ERROR_INCOMPLETE. */
FlMeasurement *fl_formats_read (const char *path,
                                const FlReadOptions *options,
                                GCancellable *cancellable,
                                GError **error);

/* If @measurement has no faults, reads them from any faults.csv beside the spectrum at @path. */
gboolean fl_formats_read_faults (FlMeasurement *measurement,
                                 const char *path,
                                 const FlProgress *progress,
                                 GError **error);

/* The path of the file @name in the folder of the spectrum at @path, or NULL if it is not there. */
char *fl_formats_find_companion (const char *path, const char *name);
