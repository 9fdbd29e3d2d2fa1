/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trackers/fl-tracker.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

FlJsonReader *
fl_tracker_fetch (const FlTrackerQuery *query, const FlHttpRequest *request, GError **error)
{
  g_autofree char *body = fl_http_get (query->http, request, query->cancellable, error);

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

void
fl_tracker_answer_clear (FlTrackerAnswer *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->text, g_free);
}

char *
fl_tracker_dup_text (FlJsonReader *reader, JsonObject *object, const char *name)
{
  const char *text = fl_json_get_string (reader, object, name);

  return g_strdup (text != NULL ? text : "");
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
