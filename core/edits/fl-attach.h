/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "study/fl-path-pattern.h"

/* A spectrum that was measured elsewhere. */
typedef struct
{
  const char *bug;
  FlVersion version;
  const char *spectrum;
  const char *faults; /* NULL for the faults.csv beside the spectrum, if there is one */
  const char *commit; /* NULL for the commit.txt beside it, or else the version's own commit */
  const char *const *results; /* these two as in FlReadOptions */
  const char *root;
} FlAttachment;

/* Stores the spectrum in the study at @path. Everything is read and checked before anything is
 * written. */
gboolean fl_attach (const char *path,
                    const FlAttachment *attachment,
                    const FlProgress *progress,
                    GCancellable *cancellable,
                    GError **error);

/* Attaches each of @found (element-type FlPathMatch). It goes on after a failure, and fails at the
 * end. */
gboolean fl_attach_all (const char *path,
                        GArray *found,
                        guint jobs,
                        const FlProgress *progress,
                        GCancellable *cancellable,
                        GError **error);
