/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "server.h"

typedef struct
{
  const char *target;
  const char *text; /* NULL for silence */
} Reply;

struct _Server
{
  GSocketListener *listener;
  GCancellable *stop;
  GThread *thread;
  const char *url;
  GMutex mutex;
  GArray *replies;
  GString *log;
  guint count;
};

static const char *
take_reply (Server *self, const char *target)
{
  const char *text = "HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
  guint first = G_MAXUINT;

  for (guint i = 0; i < self->replies->len; i++)
    if (g_str_equal (g_array_index (self->replies, Reply, i).target, target))
      {
        if (first != G_MAXUINT)
          {
            g_array_remove_index (self->replies, first);
            break;
          }
        first = i;
        text = g_array_index (self->replies, Reply, i).text;
      }

  return text;
}

static void
answer (Server *self, GIOStream *connection)
{
  g_autoptr (GDataInputStream) input = g_data_input_stream_new (
      g_io_stream_get_input_stream (connection));
  g_autofree char *request = g_data_input_stream_read_line (input, NULL, self->stop, NULL);
  g_auto (GStrv) words = g_strsplit (request != NULL ? request : "", " ", 3);
  const char *text;
  char *line;

  if (g_strv_length (words) < 3)
    return;

  g_mutex_lock (&self->mutex);
  g_atomic_int_inc (&self->count);
  g_string_append (self->log, words[1]);
  while ((line = g_data_input_stream_read_line (input, NULL, self->stop, NULL)) != NULL
         && *g_strchomp (line) != '\0')
    {
      g_string_append_printf (self->log, " [%s]", line);
      g_free (line);
    }
  g_free (line);
  g_string_append_c (self->log, '\n');
  text = take_reply (self, words[1]);
  g_mutex_unlock (&self->mutex);

  if (text != NULL)
    g_output_stream_write_all (g_io_stream_get_output_stream (connection), text, strlen (text),
                               NULL, self->stop, NULL);
  else
    g_free (g_data_input_stream_read_line (input, NULL, self->stop, NULL));
}

static gpointer
serve (gpointer data)
{
  Server *self = data;
  GSocketConnection *connection;

  while ((connection = g_socket_listener_accept (self->listener, NULL, self->stop, NULL)) != NULL)
    {
      answer (self, G_IO_STREAM (connection));
      g_object_unref (connection);
    }

  return NULL;
}

Server *
server_new (void)
{
  g_autoptr (GSocketAddress) loopback = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) address = NULL;
  Server *self = g_new0 (Server, 1);

  self->listener = g_socket_listener_new ();
  g_assert_true (g_socket_listener_add_address (self->listener, loopback, G_SOCKET_TYPE_STREAM,
                                                G_SOCKET_PROTOCOL_TCP, NULL, &address, NULL));
  self->url = text_printf ("http://127.0.0.1:%u",
                           g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)));
  self->stop = g_cancellable_new ();
  self->replies = g_array_new (FALSE, FALSE, sizeof (Reply));
  self->log = g_string_new (NULL);
  self->thread = g_thread_new ("server", serve, self);

  return self;
}

void
server_free (Server *self)
{
  g_cancellable_cancel (self->stop);
  g_thread_join (self->thread);
  g_object_unref (self->listener);
  g_object_unref (self->stop);
  g_array_unref (self->replies);
  g_string_free (self->log, TRUE);
  g_free (self);
}

const char *
server_url (Server *self)
{
  return self->url;
}

void
server_reply (Server *self, const char *target, guint status, const char *headers, const char *body)
{
  g_autoptr (GString) lines = g_string_new (headers);
  Reply reply = { target };

  g_string_replace (lines, "\n", "\r\n", 0);
  if (status != 0)
    reply.text = text_printf (
        "HTTP/1.1 %u Status\r\nConnection: close\r\nContent-Length: %zu\r\n%s\r\n%s", status,
        strlen (body), lines->str, body);

  g_mutex_lock (&self->mutex);
  g_array_append_val (self->replies, reply);
  g_mutex_unlock (&self->mutex);
}

const char *
server_log (Server *self)
{
  char *log;

  g_mutex_lock (&self->mutex);
  log = g_strdup (self->log->str);
  g_mutex_unlock (&self->mutex);

  return keep (log);
}

guint
server_count (Server *self)
{
  return g_atomic_int_get (&self->count);
}
