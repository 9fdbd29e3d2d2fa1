/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-json.h"
#include "trackers/fl-http.h"

/* What a tracker says of a report. */
typedef struct
{
  FlTime reported;
  FlTime resolved;    /* FL_TIME_NONE if it is open, or if the tracker does not say */
  gboolean estimated; /* the resolution is only that of its last comment */
  char *title;
  char *text;
} FlTrackerAnswer;

void fl_tracker_answer_clear (FlTrackerAnswer *self);

/* One question to a tracker. */
typedef struct
{
  FlHttp *http;
  const char *url; /* of the report in the tracker's API */
  const char *github_token;
  GCancellable *cancellable;
} FlTrackerQuery;

/* How to turn one form of a report's address into the address in the tracker's API. */
typedef struct
{
  const char *pattern;     /* matches all of it, but for letter case and a final slash or query */
  const char *replacement; /* in which \1 is the first group */
  const char *base;        /* what goes before the replacement, or NULL */
  const char *variable;    /* the environment variable that overrides @base */
} FlTrackerAddress;

/* A kind of bug tracker. */
typedef struct
{
  const FlTrackerAddress *addresses; /* tried in order; a NULL pattern ends them */
  gboolean (*ask) (const FlTrackerQuery *query, FlTrackerAnswer *answer, GError **error);
} FlTracker;

extern const FlTracker *const fl_trackers[];

/* Helpers for the trackers themselves. */

/* Requests a page of the API, and parses it as JSON. */
FlJsonReader *fl_tracker_fetch (const FlTrackerQuery *query,
                                const FlHttpRequest *request,
                                GError **error);

/* A copy of a string, or of "" if it is absent. */
char *fl_tracker_dup_text (FlJsonReader *reader, JsonObject *object, const char *name);

/* A time that must be there. */
FlTime fl_tracker_require_time (FlJsonReader *reader, JsonObject *object, const char *name);

/* Whether a tracker's word for a state means that work on the report is over. */
gboolean fl_tracker_is_closed (const char *status);
