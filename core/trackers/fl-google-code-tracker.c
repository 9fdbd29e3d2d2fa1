/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-html.h"
#include "trackers/fl-tracker.h"

#define LAST_TIME ((gint64) 1 << 33)
#define ARCHIVE                                                                                    \
  "v2/code.google.com/\\1/issues/issue-\\2.json",                                                  \
      "https://storage.googleapis.com/google-code-archive", "FAULTLINE_GOOGLE_CODE_API"

static const FlTrackerAddress addresses[] = {
  { "https?://code\\.google\\.com/archive/p/([\\w-]+)/issues/(\\d+)", ARCHIVE },
  { "https?://code\\.google\\.com/p/([\\w-]+)/issues/detail\\?id=(\\d+)(?:&.*)?", ARCHIVE },
  { "https?://storage\\.googleapis\\.com/google-code-archive/v2/code\\.google\\.com/([\\w-]+)/"
    "issues/issue-(\\d+)\\.json",
    ARCHIVE },
  { "(https?://[^?#]+/code\\.google\\.com/[\\w-]+/issues/issue-\\d+\\.json)", "\\1" },
  { NULL },
};

static FlTime
read_timestamp (FlJsonReader *reader, JsonObject *comment)
{
  gint64 time = fl_json_get_integer (reader, comment, "timestamp");

  if (time <= 0 || time > LAST_TIME)
    fl_json_reader_reject (reader, "timestamp", _ ("it is missing, or is no time."));

  return time;
}

/* The archive dates only comments, of which the first is the report. */
static gboolean
ask (const FlTrackerQuery *query, FlTrackerAnswer *answer, GError **error)
{
  g_autoptr (FlJsonReader) reader = fl_tracker_fetch (query, &(FlHttpRequest){ query->url }, error);
  g_autoptr (GPtrArray) comments = NULL;
  g_autofree char *html = NULL;

  if (reader == NULL)
    return FALSE;

  comments = fl_json_list_objects (reader, fl_json_get_root (reader), "comments");
  answer->reported = read_timestamp (reader, comments->len > 0 ? comments->pdata[0] : NULL);
  html = fl_tracker_dup_text (reader, comments->len > 0 ? comments->pdata[0] : NULL, "content");
  answer->title = fl_tracker_dup_text (reader, fl_json_get_root (reader), "summary");
  answer->text = fl_html_dup_text (html);
  answer->estimated = comments->len > 1
                      && fl_tracker_is_closed (
                          fl_json_get_string (reader, fl_json_get_root (reader), "status"));
  if (answer->estimated)
    answer->resolved = read_timestamp (reader, comments->pdata[comments->len - 1]);

  return fl_json_reader_finish (reader, error);
}

const FlTracker fl_google_code_tracker = { addresses, ask };
