#pragma once

#include "base/fl-json.h"
#include "trackers/fl-http.h"

G_BEGIN_DECLS

/* When a report was made and resolved. */
typedef struct
{
  FlTime reported;
  FlTime resolved;    /* FL_TIME_NONE if it is open, or if the tracker does not say */
  gboolean estimated; /* the resolution is only that of its last comment */
} FlReportTimes;

/* One question to a tracker. */
typedef struct
{
  FlHttp *http;
  const char *url; /* of the report in the tracker's API */
  const char *github_token;
  GCancellable *cancellable;
} FlInquiry;

/* A kind of bug tracker. */
typedef struct
{
  /* The API's address for a report, or NULL if its address is not of this kind. */
  char *(*locate) (const char *report_url);

  gboolean (*ask) (const FlInquiry *inquiry, FlReportTimes *times, GError **error);
} FlTracker;

extern const FlTracker fl_tracker_github, fl_tracker_google_code, fl_tracker_jira,
    fl_tracker_sourceforge;

/* For the trackers themselves. */

/* Expands @replacement, in which \1 is the first group, if all of @url matches @pattern apart from
 * letter case and any final slash, query or fragment. Otherwise it returns NULL. */
char *fl_tracker_rewrite (const char *url, const char *pattern, const char *replacement);

/* @path (nullable) after the address in the environment's @variable, or else after @usual. It takes
 * over @path. */
char *fl_tracker_prepend_base (const char *variable, const char *usual, char *path);

FlJsonReader *fl_tracker_fetch (const FlInquiry *inquiry,
                                const FlHttpRequest *request,
                                GError **error);

/* A time that must be there. */
FlTime fl_tracker_require_time (FlJsonReader *reader, JsonObject *object, const char *name);

/* Whether a tracker's word for a state means that work on the report is over. */
gboolean fl_tracker_is_closed (const char *status);

G_END_DECLS
