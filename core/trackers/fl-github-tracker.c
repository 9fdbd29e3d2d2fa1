/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "trackers/fl-tracker.h"

/* A pull request is served as an issue too. */
static const FlTrackerAddress addresses[] = {
  { "https?://(?:(?:www\\.)?github\\.com|api\\.github\\.com/repos)/(\\w[\\w.-]*/"
    "[\\w.-]*\\w[\\w.-]*)/(?:issues|pulls?)/(\\d+)(?:/(?:files|commits))?",
    "repos/\\1/issues/\\2", "https://api.github.com", "FAULTLINE_GITHUB_API" },
  { NULL },
};

static gboolean
is_well_formed (const char *token)
{
  while (g_ascii_isgraph (*token))
    token++;

  return *token == '\0';
}

static gboolean
ask (const FlTrackerQuery *query, FlTrackerAnswer *answer, GError **error)
{
  static const char *const headers[] = { "Accept", "application/vnd.github+json",
                                         "X-GitHub-Api-Version", "2022-11-28", NULL };
  g_autoptr (FlJsonReader) reader = NULL;

  if (query->github_token != NULL && !is_well_formed (query->github_token))
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("the GitHub token has characters that no token has."));

  reader = fl_tracker_fetch (query, &(FlHttpRequest){ query->url, headers, query->github_token },
                             error);
  if (reader == NULL)
    return FALSE;

  answer->reported = fl_tracker_require_time (reader, fl_json_get_root (reader), "created_at");
  answer->resolved = fl_json_get_time (reader, fl_json_get_root (reader), "closed_at");
  answer->title = fl_tracker_dup_text (reader, fl_json_get_root (reader), "title");
  answer->text = fl_tracker_dup_text (reader, fl_json_get_root (reader), "body");

  return fl_json_reader_finish (reader, error);
}

const FlTracker fl_github_tracker = { addresses, ask };
