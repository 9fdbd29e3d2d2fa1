/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-harness.h"
#include "spectrum/fl-measurement.h"
#include "study/fl-recipe.h"

/* The provenance's key for the files that the clone had lost. They have ; between them. */
#define FL_PROVENANCE_LOST_FILES "lost-files"

/* The options that keep the values with which a version was last collected. */
typedef enum
{
  FL_KEEP_TIMEOUT = 1 << 0,
  FL_KEEP_REPEAT = 1 << 1,
  FL_KEEP_RAW = 1 << 2,
  FL_KEEP_ALL = FL_KEEP_TIMEOUT | FL_KEEP_REPEAT | FL_KEEP_RAW,
} FlKeptOptions;

/* One version of one bug, to be measured. */
typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;
  FlRunOptions options;
  gboolean force; /* measure it even if the study has a current or an attached spectrum */
  FlKeptOptions kept;
} FlTarget;

/* Sets the kept options of @self to those that its stored measurement was collected with. */
void fl_target_recall_options (FlTarget *self, FlRepository *repository);

/* A fingerprint is a hash of all that a measurement is made from: the trees, the settings, the
 * options and the collector's version. Returns two. The first is the one that a new measurement
 * would have. The second differs only in taking the triggering tests that @stored (nullable) was
 * made with. Fails with FL_ERROR_ABSENT if the bug has no such version. */
GStrv fl_target_list_fingerprints (const FlTarget *self,
                                   FlRepository *repository,
                                   FlMeasurement *stored,
                                   GError **error);

/* Records in the provenance of a new @measurement what later tells whether it is current. */
void fl_target_record_inputs (const FlTarget *self,
                              const char *fingerprint,
                              FlMeasurement *measurement);

/* What it takes to bring the study's measurement of a version up to date. */
typedef enum
{
  FL_WORK_NONE,
  FL_WORK_TRIGGERS, /* the bug has other triggering tests, which are to be tried on vBuggy */
  FL_WORK_ALL,
} FlWork;

/* Fails as fl_target_list_fingerprints() does, and if the stored measurement is of a newer
 * format. */
gboolean fl_target_find_work (const FlTarget *self,
                              FlRepository *repository,
                              FlWork *work,
                              GError **error);

/* Writes the version's files into @folder, which must be empty or new. */
gboolean fl_target_check_out (const FlTarget *self,
                              const char *folder,
                              const FlProgress *progress,
                              GError **error);
