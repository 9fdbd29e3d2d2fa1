#include "trackers/fl-tracker.h"

static char *
locate (const char *report_url)
{
  g_autofree char *base = fl_tracker_rewrite (
      report_url, "(https?://[^?#]+?)/(?:browse|projects/\\w+/issues)/\\w+-\\d+", "\\1");
  g_autofree char *key = fl_tracker_rewrite (report_url, "[^?#]+/(\\w+-\\d+)", "\\U\\1");

  return base != NULL ? g_strconcat (base, "/rest/api/2/issue/", key,
                                     "?fields=created,resolutiondate,resolution", NULL)
                      : NULL;
}

static gboolean
ask (const FlInquiry *inquiry, FlReportTimes *times, GError **error)
{
  g_autoptr (FlJsonReader) reader = fl_tracker_fetch (inquiry, &(FlHttpRequest){ inquiry->url },
                                                      error);
  JsonObject *fields;

  if (reader == NULL)
    return FALSE;

  fields = fl_json_get_object (reader, fl_json_get_root (reader), "fields");
  times->reported = fl_tracker_require_time (reader, fields, "created");
  times->resolved = fl_json_get_time (reader, fields, "resolutiondate");

  return fl_json_reader_finish (reader, error);
}

const FlTracker fl_tracker_jira = { locate, ask };
