/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support.h"

/* A web server on loopback, in a thread of its own. */
typedef struct _Server Server;

Server *server_new (void);
void server_free (Server *self);

/* Its address, without a final slash. */
const char *server_url (Server *self);

/* Queues a reply for @target, a path with any query. The last one for a target is given again and
 * again. @headers has a line "Name: value" for each. With a status of 0 it never answers. */
void server_reply (Server *self,
                   const char *target,
                   guint status,
                   const char *headers,
                   const char *body);

/* A line for each request so far: its target, and its headers as " [Name: value]". */
const char *server_log (Server *self);
guint server_count (Server *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Server, server_free)
