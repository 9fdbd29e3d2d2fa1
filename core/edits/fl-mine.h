/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "study/fl-study.h"

/* Mines each of @bugs whose result is missing or stale, and stores any source that its spectra
 * lack. It goes on after a bug that fails, and at the end fails with a list of those bugs.
 *
 * Projects without a repository are left out with a warning. If no bug is left, that is an error.
 */
gboolean fl_mine (FlStudy *study,
                  GPtrArray *bugs,
                  guint jobs,
                  const FlProgress *progress,
                  GCancellable *cancellable,
                  GError **error);

/* Checks that @folder is a git repository with a fix of the project's, and records it. */
FlStudy *fl_study_set_repository (const char *path,
                                  const char *project,
                                  const char *folder,
                                  GCancellable *cancellable,
                                  GError **error);
