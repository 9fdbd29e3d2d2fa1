#include "trackers/fl-tracker.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

char *
fl_tracker_rewrite (const char *url, const char *pattern, const char *replacement)
{
  g_autofree char *whole = g_strconcat ("^\\s*", pattern, "/?(?:[?#].*)?\\s*$", NULL);
  g_autoptr (GRegex) regex = g_regex_new (whole, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, url, 0, &match)
             ? g_match_info_expand_references (match, replacement, NULL)
             : NULL;
}

char *
fl_tracker_prepend_base (const char *variable, const char *usual, char *path)
{
  const char *given = g_getenv (variable);
  char *url = path != NULL
                  ? g_build_path ("/", given != NULL && *given != '\0' ? given : usual, path, NULL)
                  : NULL;

  g_free (path);

  return url;
}

FlJsonReader *
fl_tracker_fetch (const FlInquiry *inquiry, const FlHttpRequest *request, GError **error)
{
  g_autofree char *body = fl_http_get (inquiry->http, request, inquiry->cancellable, error);

  if (body == NULL)
    return NULL;

  if (*g_strchug (body) != '{')
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID,
                           _ ("the reply is not JSON. Does the tracker want a login?"));
      return NULL;
    }

  return fl_json_reader_new_from_text (body, _ ("the reply"), error);
}

FlTime
fl_tracker_require_time (FlJsonReader *reader, JsonObject *object, const char *name)
{
  fl_json_require_string (reader, object, name);

  return fl_json_get_time (reader, object, name);
}

gboolean
fl_tracker_is_closed (const char *status)
{
  return status != NULL
         && g_regex_match_simple (
             "^(closed|fixed|resolved|done|verified|released|wont-?fix|invalid|duplicate|obsolete)",
             status, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}
