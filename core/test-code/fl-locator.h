/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-source-finder.h"

/* A unit, and the file that has it. */
typedef struct
{
  FlRepoPath *path;
  const FlUnit *unit;
} FlUnitRef;

/* Where a test is declared. For an inherited test, the host is the subclass that runs it, with the
 * file of that subclass. In JavaScript, @host_path is the file that calls a shared test, and @host
 * is any test's full title. */
typedef struct
{
  FlUnitRef place;
  FlRepoPath *host_path;
  const char *host;
} FlLocation;

/* Finds the test @name at @tip, whose first parent must be loaded. @finders has one finder for each
 * traced syntax. If the test is absent, FL_ERROR_NOT_FOUND says what is missing and what may be
 * meant.
 *
 * A name can mean several tests, as a class without its package can. Then the test nearest to what
 * @tip changes is taken, and *@doubt is set to a sentence that lists them all. */
gboolean fl_locate_test (FlSourceFinder *const *finders,
                         FlCommitNode *tip,
                         const char *name,
                         FlLocation *location,
                         char **doubt,
                         GError **error);
