/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "trackers/fl-tracker.h"

/* Asks whichever tracker a report is in, and keeps the answers in the user's cache. It belongs to
 * one thread. */
typedef struct _FlTrackers FlTrackers;

typedef struct
{
  FlHttpLimits limits;
  gboolean refresh;         /* what an earlier run has cached is asked again */
  const char *github_token; /* NULL for the one in GITHUB_TOKEN or GH_TOKEN, if any */
} FlTrackerOptions;

#define FL_TRACKER_OPTIONS_DEFAULT                                                                 \
  {                                                                                                \
    {                                                                                              \
      30, 300                                                                                      \
    }                                                                                              \
  }

FlTrackers *fl_trackers_new (const FlTrackerOptions *options, const FlProgress *progress);
void fl_trackers_free (FlTrackers *self);

/* The address at which a report would be asked for, or NULL if no known tracker has it. */
char *fl_trackers_locate (const char *report_url);

/* @answer must start as zeros. Clear it afterwards, even after an error. */
gboolean fl_trackers_ask (FlTrackers *self,
                          const char *report_url,
                          FlTrackerAnswer *answer,
                          GCancellable *cancellable,
                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTrackers, fl_trackers_free)
