/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"

/* A file that differs. The paths belong to the snapshots, and one is NULL if that lacks the file.
 */
typedef struct
{
  const char *old_path;
  const char *new_path;
} FlFileDiff;

/* The FlFileDiff between two snapshots of one repository, in order of the new path or else the old.
 * As in git, a file that goes and one that comes are a rename if they are at least half alike. */
GArray *fl_tree_diff (FlSnapshot *before, FlSnapshot *after);
