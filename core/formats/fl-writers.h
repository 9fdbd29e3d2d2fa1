#pragma once

#include "base/fl-progress.h"
#include "spectrum/fl-measurement.h"

G_BEGIN_DECLS

/* Each takes what fl_distil() returns. */

/* With faults.csv and commit.txt, as far as they are known. */
gboolean fl_gzoltar_write (FlMeasurement *measurement,
                           const char *folder,
                           const FlProgress *progress,
                           GError **error);

gboolean fl_tcm_write (FlMeasurement *measurement,
                       const char *path,
                       const FlProgress *progress,
                       GError **error);

G_END_DECLS
