/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"

/* Finds a repository that has the commit which @snapshot names for its submodule at @path. If there
 * is none on this machine, the commit is fetched if @may_fetch. *@submodule stays NULL for a
 * submodule that git would leave empty. */
gboolean fl_submodule_open (FlSnapshot *snapshot,
                            const char *path,
                            gboolean may_fetch,
                            FlRepository **submodule,
                            GError **error);

/* Returns a snapshot to read source from, in which each submodule that is on this machine is
 * replaced by its files. A submodule that is at another commit in @other (nullable) is fetched if
 * need be. Without @other this cannot fail. */
FlSnapshot *fl_snapshot_with_submodules (FlSnapshot *self, FlSnapshot *other, GError **error);
