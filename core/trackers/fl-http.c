/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trackers/fl-http.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-limits.h"
#include "base/fl-time.h"
#include "config.h"

#define MOST_REDIRECTS 8
#define MOST_RETRIES 3
#define MOST_UNANSWERED 3
#define STATUS_TOO_MANY_REQUESTS 429

typedef struct
{
  FlTime closed_until;
  guint n_unanswered; /* in a row */
  gboolean refuses_token;
} Server;

struct _FlHttp
{
  SoupSession *session;
  FlHttpLimits limits;
  const FlProgress *progress;
  GHashTable *servers; /* by origin */
};

FlHttp *
fl_http_new (FlHttpLimits limits, const FlProgress *progress)
{
  FlHttp *self = g_new0 (FlHttp, 1);

  self->session = soup_session_new_with_options ("user-agent", "Faultline/" PACKAGE_VERSION,
                                                 "timeout", limits.timeout, NULL);
  self->limits = limits;
  self->progress = progress;
  self->servers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  return self;
}

void
fl_http_free (FlHttp *self)
{
  g_object_unref (self->session);
  g_hash_table_unref (self->servers);
  g_free (self);
}

static FlTime
get_now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

static GUri *
resolve_url (GUri *base, const char *text, GError **error)
{
  g_autoptr (GUri) uri = g_uri_parse_relative (base, text, SOUP_HTTP_URI_FLAGS, NULL);

  if (uri != NULL && g_uri_get_host (uri) != NULL && *g_uri_get_host (uri) != '\0'
      && (g_str_equal (g_uri_get_scheme (uri), "https")
          || g_str_equal (g_uri_get_scheme (uri), "http")))
    return g_steal_pointer (&uri);

  g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID,
                       base != NULL
                           ? _ ("the server redirects to something that is not a web address.")
                           : _ ("this is not a web address."));
  return NULL;
}

static Server *
get_server (FlHttp *self, GUri *uri)
{
  g_autofree char *host = g_ascii_strdown (g_uri_get_host (uri), -1);
  g_autofree char *origin = g_strdup_printf ("%s://%s:%d", g_uri_get_scheme (uri), host,
                                             g_uri_get_port (uri));
  Server *server = g_hash_table_lookup (self->servers, origin);

  if (server == NULL)
    g_hash_table_insert (self->servers, g_steal_pointer (&origin), server = g_new0 (Server, 1));

  return server;
}

static gboolean
wait_for_server (FlHttp *self, GUri *uri, GCancellable *cancellable, GError **error)
{
  Server *server = get_server (self, uri);
  FlTime wait = server->closed_until - get_now ();
  g_autofree char *span = fl_time_describe_span (wait);
  g_autofree char *end = fl_time_to_iso (server->closed_until);

  if (server->n_unanswered >= MOST_UNANSWERED)
    return fl_fail (error, FL_ERROR_FAILED, _ ("not asked, since %s is out of reach."),
                    g_uri_get_host (uri));

  /* The second that is added for safety does not count against the limit. */
  if (wait - 1 > self->limits.patience)
    return fl_fail (
        error, FL_ERROR_FAILED,
        _ ("%s limits the rate of requests, and takes no more until %s. Run this again then, or "
           "allow a longer --wait. For GitHub, a token in GITHUB_TOKEN raises the limit."),
        g_uri_get_host (uri), end);

  if (wait > 0)
    fl_progress_warn (self->progress,
                      _ ("%s is busy, or limits the rate of requests. Waiting %s, until %s."),
                      g_uri_get_host (uri), span, end);
  while (get_now () < server->closed_until && !g_cancellable_is_cancelled (cancellable))
    g_usleep (G_USEC_PER_SEC / 20);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static char *
read_body (FlHttp *self, GInputStream *stream, GCancellable *cancellable, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) self->limits.timeout * G_USEC_PER_SEC;
  g_autoptr (GString) body = g_string_new (NULL);
  char buffer[16384];
  gssize size;

  while ((size = g_input_stream_read (stream, buffer, sizeof buffer, cancellable, error)) > 0)
    {
      g_string_append_len (body, buffer, size);
      if (body->len > FL_LIMIT_REPLY_BYTES)
        g_set_error (error, FL_ERROR, FL_ERROR_UNSUPPORTED,
                     _ ("the reply is longer than the limit of %u MiB."),
                     (guint) (FL_LIMIT_REPLY_BYTES >> 20));
      else if (g_get_monotonic_time () > deadline)
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, "");
      else
        continue;
      return NULL;
    }

  return size == 0 ? fl_text_decode (body->str, body->len) : NULL;
}

static char *
exchange (FlHttp *self, SoupMessage *message, GCancellable *cancellable, GError **error)
{
  GUri *uri = soup_message_get_uri (message);
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GError) cause = NULL;
  g_autoptr (GInputStream) stream = soup_session_send (self->session, message, cancellable, &cause);
  char *body = stream != NULL ? read_body (self, stream, cancellable, &cause) : NULL;
  Server *server = get_server (self, uri);

  server->n_unanswered = body != NULL ? 0 : server->n_unanswered + 1;
  if (body != NULL)
    return body;

  /* Closing would otherwise read what is left. */
  g_cancellable_cancel (stop);
  if (stream != NULL)
    g_input_stream_close (stream, stop, NULL);

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
    g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                 _ ("%s timed out after %u s. Try again, or allow a longer --timeout."),
                 g_uri_get_host (uri), self->limits.timeout);
  else
    g_set_error (error, FL_ERROR, FL_ERROR_FAILED, _ ("no reply from %s: %s"), g_uri_get_host (uri),
                 cause->message);

  return NULL;
}

static gboolean
read_number (SoupMessageHeaders *headers, const char *name, gint64 *value)
{
  const char *text = soup_message_headers_get_one (headers, name);

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, (gint64) 1 << 36, value, NULL);
}

/* The time before which the server asks not to be asked again, or 0. */
static FlTime
read_retry_time (SoupMessageHeaders *headers, guint status)
{
  const char *after = status >= 400 ? soup_message_headers_get_one (headers, "Retry-After") : NULL;
  const char *reset = soup_message_headers_get_one (headers, "X-RateLimit-Reset");
  g_autoptr (GDateTime) date = NULL;
  gint64 number;

  if (after != NULL && read_number (headers, "Retry-After", &number))
    return get_now () + number + (number > 0);
  if (after != NULL && (date = soup_date_time_new_from_http_string (after)) != NULL)
    return g_date_time_to_unix (date);
  if (reset == NULL
      || (status != STATUS_TOO_MANY_REQUESTS
          && (!read_number (headers, "X-RateLimit-Remaining", &number) || number > 0)))
    return 0;

  /* GitHub gives seconds since 1970, and Jira Cloud a date. */
  if (!read_number (headers, "X-RateLimit-Reset", &number))
    number = fl_time_parse (reset, NULL, NULL);

  return number != FL_TIME_NONE ? number + 1 : 0;
}

static gboolean
is_rate_limited (SoupMessage *message, const char *body)
{
  guint status = soup_message_get_status (message);

  return status == STATUS_TOO_MANY_REQUESTS
         || (status == SOUP_STATUS_FORBIDDEN
             && (read_retry_time (soup_message_get_response_headers (message), status) > 0
                 || strstr (body, "rate limit") != NULL));
}

/* Notes when the server may be asked next, and tells whether to ask it the same again. */
static gboolean
should_retry (Server *server, SoupMessage *message, gboolean limited, guint n_retries)
{
  guint status = soup_message_get_status (message);
  FlTime retry_time = read_retry_time (soup_message_get_response_headers (message), status);
  gboolean retry = n_retries < (limited ? MOST_RETRIES : 1)
                   && (limited || SOUP_STATUS_IS_SERVER_ERROR (status));

  if (retry_time > 0)
    server->closed_until = retry_time;
  else if (retry)
    server->closed_until = get_now () + (limited ? FL_MINUTE << n_retries : 1);

  return retry;
}

static void
explain_status (const Server *server, guint status, gboolean limited, GError **error)
{
  const char *meaning = _ ("the tracker does not give the report");
  g_autofree char *end = fl_time_to_iso (server->closed_until);
  g_autofree char *until = g_strdup_printf (_ ("the tracker keeps to its rate limit until %s"),
                                            end);

  if (limited)
    meaning = server->closed_until > get_now ()
                  ? until
                  : _ ("the tracker keeps to its rate limit; try again later");
  else if (status == SOUP_STATUS_UNAUTHORIZED || status == SOUP_STATUS_FORBIDDEN)
    meaning = _ ("access to the report was refused");
  else if (status == SOUP_STATUS_NOT_FOUND)
    meaning = _ ("there is no such report, or it is private");
  else if (status == SOUP_STATUS_GONE)
    meaning = _ ("the report was deleted");
  else if (SOUP_STATUS_IS_SERVER_ERROR (status))
    meaning = _ ("the tracker has failed; try again later");

  g_set_error (error, FL_ERROR, FL_ERROR_FAILED, "%s (HTTP %u).", meaning, status);
}

static void
give_up_token (FlHttp *self, Server *server, GUri *uri)
{
  server->refuses_token = TRUE;
  fl_progress_warn (self->progress,
                    _ ("%s: the token was refused, and is not sent again. Without a token, only "
                       "public reports can be read, and fewer in an hour."),
                    g_uri_get_host (uri));
}

static SoupMessage *
new_message (GUri *uri, const char *const *headers, const char *token)
{
  SoupMessage *message = soup_message_new_from_uri (SOUP_METHOD_GET, uri);
  g_autofree char *credentials = token != NULL ? g_strconcat ("Bearer ", token, NULL) : NULL;

  soup_message_add_flags (message, SOUP_MESSAGE_NO_REDIRECT);
  soup_message_headers_replace (soup_message_get_request_headers (message), "Accept",
                                "application/json");
  for (; headers != NULL && *headers != NULL; headers += 2)
    soup_message_headers_replace (soup_message_get_request_headers (message), headers[0],
                                  headers[1]);
  if (credentials != NULL)
    soup_message_headers_replace (soup_message_get_request_headers (message), "Authorization",
                                  credentials);

  return message;
}

char *
fl_http_get (FlHttp *self, const FlHttpRequest *request, GCancellable *cancellable, GError **error)
{
  g_autoptr (GUri) uri = resolve_url (NULL, request->url, error);
  Server *home = uri != NULL ? get_server (self, uri) : NULL;
  guint n_redirects = 0, n_retries = 0;
  gboolean was_forbidden = FALSE; /* with the token */

  while (uri != NULL && wait_for_server (self, uri, cancellable, error))
    {
      Server *server = get_server (self, uri);
      const char *token = server == home && !server->refuses_token && !was_forbidden
                              ? request->token
                              : NULL;
      g_autoptr (SoupMessage) message = new_message (uri, request->headers, token);
      g_autofree char *body = exchange (self, message, cancellable, error);
      guint status = soup_message_get_status (message);
      const char *location = soup_message_headers_get_one (
          soup_message_get_response_headers (message), "Location");
      gboolean limited = body != NULL && is_rate_limited (message, body);

      if (body == NULL)
        return NULL;

      /* A 403 may be about the report. It was about the token if the report comes without that. */
      if (was_forbidden && status == SOUP_STATUS_OK)
        give_up_token (self, home, uri);

      if (should_retry (server, message, limited, n_retries))
        n_retries++;
      else if (token != NULL && status == SOUP_STATUS_UNAUTHORIZED)
        give_up_token (self, server, uri);
      else if (token != NULL && status == SOUP_STATUS_FORBIDDEN && !limited)
        was_forbidden = TRUE;
      else if (status == SOUP_STATUS_OK)
        return g_steal_pointer (&body);
      else if (!SOUP_STATUS_IS_REDIRECTION (status) || location == NULL)
        {
          explain_status (server, status, limited, error);
          return NULL;
        }
      else if (++n_redirects > MOST_REDIRECTS)
        {
          g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                       _ ("the server redirects more often than the limit of %d times."),
                       MOST_REDIRECTS);
          return NULL;
        }
      else
        {
          g_autoptr (GUri) base = g_steal_pointer (&uri);

          uri = resolve_url (base, location, error);
        }
    }

  return NULL;
}
