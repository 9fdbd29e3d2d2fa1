/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "study/fl-study.h"

/* Where to find what a spectrum lacks. Either may be NULL. */
typedef struct
{
  char *sources; /* by default, the nearest folder around the spectrum that has any */
  char *results;
  gboolean is_own_run; /* the spectrum comes from running the tests of the project in @sources */
} FlCompanions;

/* Whether @folder is the top of a project's working tree, to judge by what it holds. */
gboolean fl_folder_is_project (const char *folder);

/* Makes a study at @path of one bug, whose vD4J is the spectrum at @spectrum, so that a spectrum on
 * its own can be shown. */
gboolean fl_study_create_for_spectrum (const char *path,
                                       const char *spectrum,
                                       const FlCompanions *companions,
                                       GCancellable *cancellable,
                                       GError **error);
