/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trackers/fl-tracker.h"

#define SITE "(https?://[^/?#]+)"
#define BASE "(https?://[^?#]+?)"
#define KEY "([a-z]\\w*-\\d+)"
#define SELECTED "\\?(?:[^#]*&)?selectedIssue=" KEY "(?:&.*)?"

/* Jira Cloud has its API at the top of the site, and its pages for a product under /jira. Another
 * Jira has both under one base, which is often /jira too. */
#define CLOUD SITE "/jira/(?:software|core|servicedesk|polaris)/"

#define API "\\1/rest/api/2/issue/\\U\\2\\E?fields=created,resolutiondate,summary,description"

static const FlTrackerAddress addresses[] = {
  { CLOUD "[^?#]*" SELECTED, API },
  { CLOUD "[^?#]*/" KEY, API },
  { BASE "/(?:browse|issues|projects|secure)(?:/[^?#]*)?" SELECTED, API },
  { BASE "/(?:browse|projects/\\w+/(?:issues|queues[^?#]*))/" KEY, API },
  { BASE "/(?:servicedesk/customer/portal/\\d+|rest/api/\\w+/issue)/" KEY, API },
  { "(https?://[\\w-]+\\.atlassian\\.net)/issues/" KEY, API },
  { NULL },
};

static gboolean
ask (const FlTrackerQuery *query, FlTrackerAnswer *answer, GError **error)
{
  g_autoptr (FlJsonReader) reader = fl_tracker_fetch (query, &(FlHttpRequest){ query->url }, error);
  JsonObject *fields;

  if (reader == NULL)
    return FALSE;

  fields = fl_json_get_object (reader, fl_json_get_root (reader), "fields");
  answer->reported = fl_tracker_require_time (reader, fields, "created");
  answer->resolved = fl_json_get_time (reader, fields, "resolutiondate");
  answer->title = fl_tracker_dup_text (reader, fields, "summary");
  answer->text = fl_tracker_dup_text (reader, fields, "description");

  return fl_json_reader_finish (reader, error);
}

const FlTracker fl_jira_tracker = { addresses, ask };
