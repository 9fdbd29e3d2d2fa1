/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "spectrum/fl-measurement.h"

/* The packed form, .flspec, holds a whole FlMeasurement. docs/internals/study-format.md describes
 * it. */

FlMeasurement *fl_packed_read (const char *path, GCancellable *cancellable, GError **error);

/* Reads the @bytes of such a file. @path is for messages. */
FlMeasurement *fl_packed_decode (GBytes *bytes, const char *path, GError **error);

/* Reads the provenance alone, and leaves the spectrum and the faults NULL. */
FlMeasurement *fl_packed_read_provenance (const char *path, GError **error);

/* Reads the provenance and the tests. The spectrum has no columns and no matrix. */
FlMeasurement *fl_packed_read_outcomes (const char *path, GError **error);

/* Equal measurements give equal bytes. */
GBytes *fl_packed_encode (FlMeasurement *measurement);
