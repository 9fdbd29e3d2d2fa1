/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"
#include "programs.h"

/* A tree in memory, from pairs of a path and its text. The list ends with NULL. */
FlSnapshot *make_tree (const char *path, ...) G_GNUC_NULL_TERMINATED;

/* Describes the faults that the change from @before to @after mends, as they are in @version. Each
 * fault is its lines joined by "|", then "o" if it is an omission and "~" if it was edited. A line
 * has its file's name before it, unless the version has only one file. "none" says that the change
 * has no fault at all. @spectrum may be NULL. It takes over the three trees. */
const char *describe_faults (FlSnapshot *before,
                             FlSnapshot *after,
                             FlSnapshot *version,
                             FlSpectrum *spectrum);

/* The same for a change to one file, in the version before it. */
const char *faults_in (const char *path, const char *before, const char *after);
