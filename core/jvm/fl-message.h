/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A request to the Java runner, or its reply: a list of values for each key.
 * resources/runner/Message.java says how it is written. */
typedef GHashTable FlMessage;

FlMessage *fl_message_new (void);

/* These append values to a key. A NULL value or list appends nothing. */
void fl_message_add (FlMessage *self, const char *key, const char *value);
void fl_message_add_strv (FlMessage *self, const char *key, const char *const *values);
void fl_message_add_array (FlMessage *self, const char *key, GPtrArray *values);

/* Appends all the values of @other (nullable). */
void fl_message_merge (FlMessage *self, FlMessage *other);

/* Parses a line of a written message, without its line break. */
void fl_message_add_line (FlMessage *self, const char *line);

/* Returns the first value, or NULL. */
const char *fl_message_get (FlMessage *self, const char *key);

/* Returns all the values (element-type utf8), in an array that belongs to the message. */
GPtrArray *fl_message_get_all (FlMessage *self, const char *key);

/* Returns one of a key's values as a number, or 0 if there is no such value. */
guint fl_message_get_count (FlMessage *self, const char *key, guint index);

char *fl_message_to_string (FlMessage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMessage, g_hash_table_unref)
