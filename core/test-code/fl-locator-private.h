/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-locator.h"

/* Each is fl_locate_test() for one syntax, at the tip of @finder. */
typedef gboolean (FlLocateFunc) (FlSourceFinder *finder,
                                 const char *name,
                                 FlLocation *location,
                                 char **doubt,
                                 GError **error);

FlLocateFunc fl_locate_java_test;
FlLocateFunc fl_locate_python_test;
FlLocateFunc fl_locate_js_test;

/* A test of a script that a name can mean. */
typedef struct
{
  FlLocation location;
  gint64 rating;
  gboolean is_guess; /* it fits only because its title is computed */
} FlCandidate;

/* Chooses the FlCandidate with the best rating and, among equals, the one that the tip changes. */
void fl_locator_choose (FlSourceFinder *finder,
                        GArray *candidates,
                        const char *name,
                        FlLocation *location,
                        char **doubt);

/* Returns the tip's unit for @node in the file at @path. The unit is NULL if there is none. */
FlUnitRef fl_locator_find_place (FlSourceFinder *finder, FlRepoPath *path, guint node);

/* Fails with FL_ERROR_NOT_FOUND, @message and any @suggestion. */
gboolean fl_locator_fail (const char *message, const char *suggestion, GError **error);
