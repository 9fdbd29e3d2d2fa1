/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-bundle.h"
#include "base/fl-progress.h"
#include "base/fl-time.h"
#include "spectrum/fl-spectrum.h"

/* A bug's archive in BugsJS has two spectra of the faulty code, at the level of functions. The
 * folder only_test_changes has the one under the fix's tests, and the folder buggy the one under
 * the earlier tests. */

/* Whether @bundle is laid out as such an archive, with or without coverage. */
gboolean fl_bugsjs_detect (FlBundle *bundle);

/* Whether @test_map is in the folder buggy, and only_test_changes has a test map too. */
gboolean fl_bugsjs_is_secondary (FlEntry *test_map);

/* The archive, or its unpacked folder, as the importer reads it. */
typedef struct _FlBugsjsArchive FlBugsjsArchive;

FlBugsjsArchive *fl_bugsjs_archive_open (const char *path,
                                         GCancellable *cancellable,
                                         GError **error);
void fl_bugsjs_archive_free (FlBugsjsArchive *self);

gboolean fl_bugsjs_archive_has_coverage (FlBugsjsArchive *self);
FlSpectrum *fl_bugsjs_archive_read (FlBugsjsArchive *self,
                                    gboolean new_tests,
                                    const FlProgress *progress,
                                    GError **error);

/* The titles of the tests that fail because of the bug. Tests that timed out are listed only if no
 * other test is. */
GStrv fl_bugsjs_archive_list_triggers (FlBugsjsArchive *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBugsjsArchive, fl_bugsjs_archive_free)

/* A bug report that BugsJS ties to one of its bugs. A bug can have several. */
typedef struct
{
  guint bug;
  char *url;
  FlTime reported;
  FlTime resolved;
  char *fix;
  FlTime fix_time;
} FlBugsjsReport;

/* Reads a project's P_issues.bin into an array of them. */
GArray *fl_bugsjs_reports_read (const char *path, GError **error);
