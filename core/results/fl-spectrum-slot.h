/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "base/fl-progress.h"
#include "results/fl-staleness.h"

/* The place in a study where one measurement is stored. */
typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;
  const char *side; /* NULL for the version's own spectrum */
  const FlProgress *progress;
} FlSpectrumSlot;

/* The path of its file, which need not exist. */
char *fl_spectrum_slot_dup_path (const FlSpectrumSlot *slot);

static inline FlBugVersion
fl_spectrum_slot_fill (const FlSpectrumSlot *slot, FlMeasurement *measurement)
{
  return (FlBugVersion){ slot->study, slot->bug, slot->version, measurement };
}

/* Reads the bug's repository and updates @measurement in memory: whether it is out of date, its
 * source, and its fault lines.
 *
 * Source and fault lines that were found earlier are kept while the repository is missing or the
 * measurement is out of date. The source is dropped once it is known to be wrong. */
gboolean fl_spectrum_slot_update (const FlSpectrumSlot *slot,
                                  FlMeasurement *measurement,
                                  GError **error);

/* The spectra that a version had before its present one. They lie in the folder "replaced" beside
 * it, numbered from 1 in the order in which they were replaced. In all of these functions, @path is
 * that of the version's present spectrum, which need not exist. */

/* The numbers, as guint, from the lowest to the highest. */
GArray *fl_replaced_list (const char *path);

char *fl_replaced_dup_path (const char *path, guint number);

/* Copies the spectrum at @path and its log, unless the latest copy is of that spectrum already. The
 * caller holds its lock. */
gboolean fl_replaced_keep (const char *path, GError **error);

/* The path of the log beside the present or replaced spectrum at @spectrum_path. */
char *fl_spectrum_dup_log_path (const char *spectrum_path);

/* The path of the log of a failed build that did not replace the spectrum at @path. */
char *fl_spectrum_dup_failed_log_path (const char *path);
