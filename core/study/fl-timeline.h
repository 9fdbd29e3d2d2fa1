#pragma once

#include "study/fl-study.h"

/* Reasons to look twice at a bug's patterns. A set of them has the bit 1 << value for each. */
typedef enum
{
  FL_WARNING_REPORT_AFTER_FIX,
  FL_WARNING_EMPTY_WINDOW,
  FL_WARNING_FIX_AFTER_RESOLUTION,
  FL_WARNING_SHARED_REPORT,
  FL_WARNING_FIX_REMATCHED,
  FL_WARNING_TEST_NOT_FOUND,
  FL_WARNING_AMBIGUOUS_TEST,
  FL_WARNING_HISTORY_CUT,
  FL_N_WARNINGS,
} FlWarning;

/* The names of a set of warnings, joined by semicolons; NULL for none. */
char *fl_warnings_to_string (guint warnings);

/* A sentence for people. */
const char *fl_warning_describe (FlWarning warning);

typedef enum
{
  FL_EVENTS_NONE,
  FL_EVENTS_PUBLISHED,
  FL_EVENTS_MINED,
} FlEventSource;

/* One triggering test. */
typedef struct
{
  char *test;
  FlHistory *history; /* mined if it can be, else published, else empty */
  FlEventSource source;
  char *remark; /* the miner's, or NULL */
  FlPattern patterns[FL_N_RULES];
  FlPattern published_pattern;
  guint warnings; /* the bug's, and its own */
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
  const FlLane *lane;     /* these two only for what happened to a test */
  const FlEvent *event;
} FlMoment;

/* "reported", "created" and so on, for tables. */
const char *fl_moment_get_name (const FlMoment *moment);

/* All that a study knows of when things happened to a bug. It never changes. */
typedef struct
{
  char *bug;
  char *report_url;
  FlDates dates;
  FlCommit *fix;    /* NULL if it is not known */
  FlCommit *vbuggy; /* NULL if there is none, or the bug is not mined */
  gboolean mined;
  GArray *lanes;
  GArray *moments; /* in order of time */
  guint warnings;  /* of all its lanes */
} FlTimeline;

FlTimeline *fl_timeline_load (FlStudy *study, const FlBug *bug, GError **error);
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

/* The index of the moment that says most: the last that the strict rule counts, else the last
 * change to a test, else the last of all. There must be one. */
guint fl_timeline_find_key_moment (const FlTimeline *self);

/* The number of its tests that have @pattern. */
guint fl_timeline_count_pattern (const FlTimeline *self, FlRule rule, FlPattern pattern);

/* The patterns that its tests have, each once and joined by @separator; NULL if none is known. */
char *fl_timeline_list_patterns (const FlTimeline *self, FlRule rule, const char *separator);

/* A bug is in the group of each pattern that one of its tests has, and in an "only" group if all
 * of them have that pattern. */
typedef enum
{
  FL_GROUP_ALL,
  FL_GROUP_PATTERN_1,
  FL_GROUP_PATTERN_2,
  FL_GROUP_PATTERN_3,
  FL_GROUP_PATTERN_4,
  FL_GROUP_ONLY_3,
  FL_GROUP_ONLY_4,
} FlGroup;

extern const char *const fl_group_names[];

gboolean fl_timeline_is_in_group (const FlTimeline *self, FlRule rule, FlGroup group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTimeline, fl_timeline_unref)

G_BEGIN_DECLS

G_END_DECLS
