/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-warning.h"
#include "base/fl-progress.h"
#include "history/fl-knowledge.h"
#include "history/fl-presence.h"
#include "study/fl-study.h"

typedef enum
{
  FL_EVENTS_NONE,
  FL_EVENTS_PUBLISHED,
  FL_EVENTS_MINED,
} FlEventSource;

/* One triggering test, with its history and what follows from that. */
typedef struct
{
  char *test;
  FlHistory *history; /* mined, or else published, or else empty */
  FlEventSource source;
  char *remark; /* the miner's, or NULL */
  FlPattern patterns[FL_N_RULES];
  FlPattern published_pattern;
  FlVerdict verdict;
  FlCategory suggestion;
  GPtrArray *labels;   /* FlLabel */
  FlCategory category; /* decided by the labels, or without any the suggestion */
  guint warnings;      /* the bit 1 << FlWarning for each of the bug's and the test's */
  guint n_alike;       /* how many more tests it stands for; see fl_timeline_merge_lanes() */
} FlLane;

typedef enum
{
  FL_MOMENT_VBUGGY,
  FL_MOMENT_REPORTED,
  FL_MOMENT_TEST,
  FL_MOMENT_FIXED,
  FL_MOMENT_RESOLVED,
} FlMomentKind;

/* Anything on a timeline that has a time. */
typedef struct
{
  FlMomentKind kind;
  FlTime time;
  const FlCommit *commit; /* NULL for what happened to the report */
  const FlLane *lane;     /* this and the event are NULL unless it happened to a test */
  const FlEvent *event;
  gboolean is_chosen; /* for vBuggy, whether the user chose its commit */
} FlMoment;

/* "reported", "created" and so on, for tables. */
const char *fl_moment_get_name (const FlMoment *moment);

/* All that a study knows of when things happened to a bug. It never changes. */
typedef struct FlTimeline
{
  char *bug;
  char *project;
  char *report_url;
  char *note;
  FlDates dates;
  FlCommit *fix;    /* NULL if it is not known */
  FlCommit *vbuggy; /* NULL if there is none, or the bug is not mined */
  gboolean has_chosen_vbuggy;
  gboolean mined;
  GArray *lanes;         /* FlLane, one for each triggering test */
  GArray *moments;       /* FlMoment, in order of time */
  guint warnings;        /* the bit 1 << FlWarning for each of the bug's and its tests' */
  FlKnowledge knowledge; /* of the test that knew most */
  FlPresence presence;   /* it is judged only if the knowledge is none */

  struct FlTimeline *whole; /* If this has only some of the lanes, it borrows the rest from that. */
} FlTimeline;

FlTimeline *fl_timeline_load (FlStudy *study, const FlBug *bug, GError **error);

/* Returns the warnings, as a set, that make a time of @kind doubtful. @moment is needed only
 * for FL_MOMENT_TEST. */
guint fl_timeline_get_doubts (const FlTimeline *self, FlMomentKind kind, const FlMoment *moment);

/* Returns (element-type FlTimeline) the timelines of @bugs. It goes on past a bug that cannot be
 * read, and so returns the others even when it sets @error. */
GPtrArray *fl_study_load_timelines (FlStudy *study,
                                    GPtrArray *bugs,
                                    const FlProgress *progress,
                                    GError **error);

/* A triggering test, with the timeline of its bug. */
typedef struct
{
  const FlTimeline *timeline;
  const FlLane *lane;
} FlPick;

/* Returns (element-type FlPick) all tests of @timelines, which must outlive the result. */
GArray *fl_timelines_list_tests (GPtrArray *timelines);

/* Returns the number of tests with @pattern, and sets *@n_bugs (optional) to that of their bugs. */
guint fl_timelines_count_pattern (GPtrArray *timelines,
                                  FlRule rule,
                                  FlPattern pattern,
                                  guint *n_bugs);

/* Returns the timeline with @lanes in place of its own, and takes over that array. The lanes are
 * plain copies of some of its own. */
FlTimeline *fl_timeline_with_lanes (FlTimeline *self, GArray *lanes);

FlTimeline *fl_timeline_ref (FlTimeline *self);
void fl_timeline_unref (FlTimeline *self);

static inline const FlLane *
fl_timeline_get_lane (const FlTimeline *self, guint index)
{
  return &g_array_index (self->lanes, FlLane, index);
}

static inline const FlMoment *
fl_timeline_get_moment (const FlTimeline *self, guint index)
{
  return &g_array_index (self->moments, FlMoment, index);
}

/* When the commit of @moment reached the main line, if it was written before the report and arrived
 * after it. Otherwise FL_TIME_NONE. */
FlTime fl_timeline_get_late_arrival (const FlTimeline *self, const FlMoment *moment);

/* Whether no test had any knowledge of the bug, and the bug was there on the day of its report. */
gboolean fl_timeline_is_clean (const FlTimeline *self);

/* Returns the index of the moment to select first: the last that a verdict rests on, else the last
 * change to a test, else the last of all. The timeline must have a moment. */
guint fl_timeline_find_key_moment (const FlTimeline *self);

/* The number of its tests that have @pattern. */
guint fl_timeline_count_pattern (const FlTimeline *self, FlRule rule, FlPattern pattern);

/* The patterns that its tests have, each once and joined by @separator; NULL if none is known. */
char *fl_timeline_list_patterns (const FlTimeline *self, FlRule rule, const char *separator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTimeline, fl_timeline_unref)
