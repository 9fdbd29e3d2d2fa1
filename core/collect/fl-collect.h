/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "collect/fl-target.h"

/* Which versions of which bugs to collect. */
typedef struct
{
  FlStudy *study;
  GPtrArray *bugs;
  guint versions; /* the bit 1 << version for each; 0 for vD4J and vBuggy */
  FlRunOptions options;
  gboolean force; /* also redo what is current, and replace what was attached */
  FlKeptOptions kept;
} FlCollectRequest;

gboolean fl_collect_request_has (const FlCollectRequest *request, FlVersion version);

/* Returns the versions (element-type FlTarget) that are missing or out of date. If a bug cannot be
 * looked at, it sets @error and still returns the versions of the other bugs. */
GArray *fl_collect_list_work (const FlCollectRequest *request,
                              const FlProgress *progress,
                              GError **error);

/* Fails if none of @bugs has the tools that it needs, so that a missing tool is reported once and
 * not for every bug. */
gboolean fl_collect_check_tools (GPtrArray *bugs, GCancellable *cancellable, GError **error);

/* Collects the versions on @jobs threads. It goes on past a version that fails, and then fails
 * itself. It also fails if vD4J was asked for and one of the bugs is not reproduced.
 *
 * A bug that names no tests gets those that vD4J shows to trigger it, and is mined. So the study
 * may have changed afterwards. */
gboolean fl_collect (const FlCollectRequest *request,
                     guint jobs,
                     const FlProgress *progress,
                     GCancellable *cancellable,
                     GError **error);

/* Returns the shell commands that collect @work (element-type FlTarget) on other machines, one on
 * each line. With @for_slurm, they are within a script for sbatch that runs them as a job array. */
char *fl_job_list_write (GArray *work, gboolean for_slurm);
