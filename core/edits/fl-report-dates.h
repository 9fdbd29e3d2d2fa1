/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "study/fl-study.h"
#include "tables/fl-table.h"
#include "trackers/fl-trackers.h"

typedef struct
{
  FlTrackerOptions trackers;
  gboolean all;   /* also ask about bugs that have both times already */
  gboolean texts; /* also ask about bugs that lack only the report's text, and keep their times */
} FlDatesOptions;

/* Asks the trackers about @bugs, and stores their answers. It goes on after a bug that fails, and
 * keeps the answers so far if it is cancelled. So it returns the updated study even when it sets
 * @error, and NULL only if nothing could be stored. */
FlStudy *fl_report_dates_fetch (FlStudy *study,
                                GPtrArray *bugs,
                                const FlDatesOptions *options,
                                const FlProgress *progress,
                                GCancellable *cancellable,
                                GError **error);

/* Removes the trackers' claims about the selected bugs, and the texts that they gave. */
FlStudy *fl_report_dates_forget (const char *path,
                                 const FlSelection *selection,
                                 GCancellable *cancellable,
                                 GError **error);

/* A row for each of @bugs, with its times and where each comes from. */
FlTable *fl_tabulate_report_dates (GPtrArray *bugs);
