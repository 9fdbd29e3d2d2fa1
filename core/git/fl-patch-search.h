/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"

/* Finds the commit by which a patch reached HEAD's history. @patched is the commit @base with that
 * patch. The result is the oldest later commit that has all the lines that the patch adds and none
 * that it removes, whatever else has changed. FL_ERROR_NOT_FOUND says that there is none. */
FlCommit *fl_find_patched_commit (const char *base, FlSnapshot *patched, GError **error);
