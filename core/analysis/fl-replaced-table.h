/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "study/fl-study.h"
#include "study/fl-version.h"
#include "tables/fl-table.h"

/* The spectra that were replaced by later ones, from which a user chooses one to restore. */

typedef struct
{
  const FlBug *bug;
  FlVersion version;
} FlReplacedVersion;

/* Returns (element-type FlReplacedVersion) the versions of @bug that have a replaced spectrum. If
 * @bug is NULL, those of all bugs. */
GArray *fl_replaced_list_versions (FlStudy *study, const FlBug *bug);

typedef struct
{
  guint number;
  gboolean is_readable; /* otherwise the rest is not known */
  gboolean is_collected;
  guint n_tests;
  guint n_failing;
  char *commit; /* these two may be NULL */
  char *options;
} FlReplacedSpectrum;

/* Returns (element-type FlReplacedSpectrum) the version's earlier spectra, the oldest first. */
GArray *fl_replaced_read_all (FlStudy *study, const FlBug *bug, FlVersion version);

/* A row for each earlier spectrum of the version. */
FlTable *fl_tabulate_replaced (FlStudy *study, const FlBug *bug, FlVersion version);
