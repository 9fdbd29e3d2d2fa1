/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trackers/fl-trackers.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-cache.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"

#define CACHE_FORMAT "2"

struct _FlTrackers
{
  FlHttp *http; /* made when it is first needed */
  FlTrackerOptions options;
  const FlProgress *progress;
  char *github_token;
  GHashTable *fresh; /* the cache's files that this has written */
};

static char *
choose_token (const char *given)
{
  const char *candidates[] = { given, g_getenv ("GITHUB_TOKEN"), g_getenv ("GH_TOKEN") };

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    {
      g_autofree char *token = g_strdup (candidates[i]);

      if (token != NULL && *g_strstrip (token) != '\0')
        return g_steal_pointer (&token);
    }

  return NULL;
}

FlTrackers *
fl_trackers_new (const FlTrackerOptions *options, const FlProgress *progress)
{
  FlTrackers *self = g_new0 (FlTrackers, 1);

  self->options = *options;
  self->progress = progress;
  self->github_token = choose_token (options->github_token);
  self->fresh = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return self;
}

void
fl_trackers_free (FlTrackers *self)
{
  g_clear_pointer (&self->http, fl_http_free);
  g_hash_table_unref (self->fresh);
  g_free (self->github_token);
  g_free (self);
}

/* Returns the address of a report in its tracker's API, or NULL if @url is not in this form. */
static char *
rewrite (const FlTrackerAddress *form, const char *url)
{
  g_autofree char *whole = g_strconcat ("^\\s*", form->pattern, "/?(?:[?#].*)?\\s*$", NULL);
  g_autoptr (GRegex) regex = g_regex_new (whole, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *path = NULL;
  const char *base;

  if (!g_regex_match (regex, url, 0, &match))
    return NULL;

  path = g_match_info_expand_references (match, form->replacement, NULL);
  if (form->base == NULL)
    return g_steal_pointer (&path);

  base = g_getenv (form->variable);

  return g_build_path ("/", base != NULL && *base != '\0' ? base : form->base, path, NULL);
}

static const FlTracker *
find_tracker (const char *report_url, char **url)
{
  *url = NULL;
  for (const FlTracker *const *tracker = fl_trackers; *tracker != NULL; tracker++)
    for (const FlTrackerAddress *form = (*tracker)->addresses; form->pattern != NULL; form++)
      if ((*url = rewrite (form, report_url)) != NULL)
        return *tracker;

  return NULL;
}

char *
fl_trackers_locate (const char *report_url)
{
  char *url;

  find_tracker (report_url, &url);

  return url;
}

/* A report that was open may have been resolved since, so that answer keeps for only a day. */
static gboolean
read_cache (const char *path, FlTrackerAnswer *answer)
{
  g_autoptr (FlJsonReader) reader = fl_json_reader_new (path, NULL);
  JsonObject *root = reader != NULL ? fl_json_get_root (reader) : NULL;
  FlTime asked;

  if (root == NULL)
    return FALSE;

  asked = fl_tracker_require_time (reader, root, "asked");
  *answer = (FlTrackerAnswer){ fl_tracker_require_time (reader, root, "reported"),
                               fl_json_get_time (reader, root, "resolved"),
                               fl_json_get_boolean (reader, root, "estimated") };
  answer->title = fl_tracker_dup_text (reader, root, "title");
  answer->text = fl_tracker_dup_text (reader, root, "text");

  return fl_json_reader_finish (reader, NULL)
         && (answer->resolved != FL_TIME_NONE
             || asked > g_get_real_time () / G_USEC_PER_SEC - FL_DAY);
}

/* A report can be private, so only the user may enter the folder. */
static void
write_cache (FlTrackers *self, const char *path, const FlTrackerAnswer *answer)
{
  g_autoptr (JsonObject) root = json_object_new ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GBytes) contents = NULL;

  fl_json_set_time (root, "asked", g_get_real_time () / G_USEC_PER_SEC);
  fl_json_set_time (root, "reported", answer->reported);
  fl_json_set_time (root, "resolved", answer->resolved);
  fl_json_set_boolean (root, "estimated", answer->estimated);
  fl_json_set_string (root, "title", answer->title);
  fl_json_set_string (root, "text", answer->text);
  contents = fl_json_to_bytes (root);

  fl_cache_prune ();
  if (fl_file_make_folder (folder, NULL) && g_chmod (folder, 0700) == 0
      && fl_file_write (path, contents, NULL))
    g_hash_table_add (self->fresh, g_strdup (path));
}

gboolean
fl_trackers_ask (FlTrackers *self,
                 const char *report_url,
                 FlTrackerAnswer *answer,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autofree char *url = NULL;
  const FlTracker *tracker = find_tracker (report_url, &url);
  g_autofree char *key = NULL;
  g_autofree char *hash = NULL;
  g_autofree char *path = NULL;

  if (tracker == NULL)
    return fl_fail_at (error, report_url, 0,
                       _ ("this is no report in Jira, GitHub, the Google Code archive or "
                          "SourceForge. Give its times with “add --reported --resolved”."));

  key = g_strconcat (CACHE_FORMAT " ", url, NULL);
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, key, -1);
  path = fl_cache_get_path ("reports", hash);
  if ((!self->options.refresh || g_hash_table_contains (self->fresh, path))
      && read_cache (path, answer))
    {
      fl_cache_touch (path);
      return TRUE;
    }

  if (self->http == NULL)
    self->http = fl_http_new (self->options.limits, self->progress);

  fl_tracker_answer_clear (answer);
  *answer = (FlTrackerAnswer){ FL_TIME_NONE, FL_TIME_NONE };
  if (!tracker->ask (&(FlTrackerQuery){ self->http, url, self->github_token, cancellable }, answer,
                     error))
    {
      g_prefix_error (error, "%s: ", report_url);
      return FALSE;
    }

  write_cache (self, path, answer);
  return TRUE;
}
