/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trackers/fl-tracker.h"

#define INLINE_POSTS 10
#define PAGE_SIZE 100
#define MOST_PAGES 50

/* Other servers run SourceForge's software, Allura, under the same paths. */
static const FlTrackerAddress addresses[] = {
  { "https?://(?:www\\.)?sourceforge\\.net/(?:rest/)?(p/[\\w-]+/[\\w-]+/\\d+)", "rest/\\1",
    "https://sourceforge.net", "FAULTLINE_SOURCEFORGE_API" },
  { "(https?://[^/?#]+)/(?:rest/)?(p/[\\w-]+/[\\w-]+/\\d+)", "\\1/rest/\\2" },
  { NULL },
};

/* A post tells of a change as "**status**: open --> closed". */
static gboolean
closes_ticket (const char *text)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\*\\*status\\*\\*: *(\\S*) *--(?:>|&gt;) *(\\S+)",
                                               text, G_REGEX_CASELESS, 0);

  return g_strv_length (parts) > 2 && !fl_tracker_is_closed (parts[1])
         && fl_tracker_is_closed (parts[2]);
}

/* Returns the number of posts. */
static guint
read_thread (FlJsonReader *reader, JsonObject *thread, FlTrackerAnswer *answer)
{
  g_autoptr (GPtrArray) posts = fl_json_list_objects (reader, thread, "posts");

  for (guint i = 0; i < posts->len; i++)
    {
      const char *text = fl_json_get_string (reader, posts->pdata[i], "text");

      if (text != NULL && closes_ticket (text))
        answer->resolved = MAX (answer->resolved,
                                fl_tracker_require_time (reader, posts->pdata[i], "timestamp"));
    }

  return posts->len;
}

static gboolean
read_pages (const FlTrackerQuery *query,
            const char *thread_url,
            FlTrackerAnswer *answer,
            GError **error)
{
  gboolean more = TRUE;

  for (guint page = 0; more && page < MOST_PAGES; page++)
    {
      g_autofree char *url = g_strdup_printf ("%s%climit=%d&page=%u", thread_url,
                                              strchr (thread_url, '?') != NULL ? '&' : '?',
                                              PAGE_SIZE, page);
      g_autoptr (FlJsonReader) reader = fl_tracker_fetch (query, &(FlHttpRequest){ url }, error);
      JsonObject *thread;
      gint64 limit;

      if (reader == NULL)
        return FALSE;

      thread = fl_json_get_object (reader, fl_json_get_root (reader), "thread");
      limit = fl_json_get_integer (reader, thread, "limit");
      more = read_thread (reader, thread, answer) >= (limit > 0 ? limit : PAGE_SIZE);
      if (!fl_json_reader_finish (reader, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
ask (const FlTrackerQuery *query, FlTrackerAnswer *answer, GError **error)
{
  g_autoptr (FlJsonReader) reader = fl_tracker_fetch (query, &(FlHttpRequest){ query->url }, error);
  const char *thread_url = NULL;
  const char *status;
  JsonObject *ticket;

  if (reader == NULL)
    return FALSE;

  ticket = fl_json_get_object (reader, fl_json_get_root (reader), "ticket");
  status = fl_json_get_string (reader, ticket, "status");
  answer->reported = fl_tracker_require_time (reader, ticket, "created_date");
  answer->title = fl_tracker_dup_text (reader, ticket, "summary");
  answer->text = fl_tracker_dup_text (reader, ticket, "description");

  if ((status == NULL || fl_tracker_is_closed (status))
      && read_thread (reader, fl_json_get_object (reader, ticket, "discussion_thread"), answer)
             >= INLINE_POSTS)
    thread_url = fl_json_get_string (reader, ticket, "discussion_thread_url");

  return fl_json_reader_finish (reader, error)
         && (thread_url == NULL || read_pages (query, thread_url, answer, error));
}

const FlTracker fl_sourceforge_tracker = { addresses, ask };
