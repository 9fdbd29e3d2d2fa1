/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-journal.h"
#include "base/fl-progress.h"
#include "importers/fl-importer.h"
#include "study/fl-path-pattern.h"

/* Fails with a usage error that lists the choices. */
const FlImporter *fl_importers_find (const char *name, GError **error);

typedef struct
{
  const FlImporter *importer;
  const char *source;
  GStrv projects;
  const char *repository; /* of the one project that was asked for, or NULL */
} FlImportOptions;

/* Merges a benchmark's bugs into the study at @path, and returns them as the benchmark has them. */
FlStudy *fl_import (const char *path,
                    const FlImportOptions *options,
                    const FlProgress *progress,
                    GCancellable *cancellable,
                    GError **error);

/* Stores the ranking at each of @found (element-type FlPathMatch) under the technique @name in the
 * study at @path, and adds any bug that the study lacks. It goes on after a failure, and fails at
 * the end. */
gboolean fl_import_rankings (const char *path,
                             const char *name,
                             GArray *found,
                             FlJournal *journal,
                             const FlProgress *progress,
                             GCancellable *cancellable,
                             GError **error);

/* Stores the bug report at each of @found (element-type FlPathMatch) whose bug the study has. It
 * goes on after a failure, and fails at the end. */
gboolean fl_import_reports (const char *path,
                            GArray *found,
                            guint *n_imported,
                            FlJournal *journal,
                            const FlProgress *progress,
                            GError **error);
