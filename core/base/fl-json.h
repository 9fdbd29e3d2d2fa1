/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "base/fl-time.h"

/* Reads the members of a JSON file by type. A member that is absent, null or of the wrong type
 * gives the type's empty value. fl_json_reader_finish() reports the first wrong type, so that a
 * caller checks once and not after each member. */
typedef struct _FlJsonReader FlJsonReader;

/* Fails unless the file holds a JSON object. */
FlJsonReader *fl_json_reader_new (const char *path, GError **error);
/* @path stands for the text in messages. */
FlJsonReader *fl_json_reader_new_from_text (const char *text, const char *path, GError **error);

void fl_json_reader_free (FlJsonReader *self);

/* Fails if any member was of the wrong type or was rejected. */
gboolean fl_json_reader_finish (FlJsonReader *self, GError **error);

/* Records an error for fl_json_reader_finish(): the member @name is wrong for @reason. */
void fl_json_reader_reject (FlJsonReader *self, const char *name, const char *reason);

JsonObject *fl_json_get_root (FlJsonReader *self);

/* Each reads the member @name of @object (nullable). Strings and objects belong to @object, and the
 * arrays to the caller. */
const char *fl_json_get_string (FlJsonReader *self, JsonObject *object, const char *name);
gint64 fl_json_get_integer (FlJsonReader *self, JsonObject *object, const char *name);
gboolean fl_json_get_boolean (FlJsonReader *self, JsonObject *object, const char *name);
FlTime fl_json_get_time (FlJsonReader *self, JsonObject *object, const char *name);
JsonObject *fl_json_get_object (FlJsonReader *self, JsonObject *object, const char *name);
GPtrArray *fl_json_list_objects (FlJsonReader *self, JsonObject *object, const char *name);
GArray *fl_json_list_integers (FlJsonReader *self,
                               JsonObject *object,
                               const char *name); /* gint64 */
GStrv fl_json_dup_strings (FlJsonReader *self, JsonObject *object, const char *name);

/* A string that must be there; "" if it is not. */
const char *fl_json_require_string (FlJsonReader *self, JsonObject *object, const char *name);

/* The index among @names of a string that must be there; 0 if it is not. */
int fl_json_require_name (FlJsonReader *self,
                          JsonObject *object,
                          const char *name,
                          const char *const *names);

/* Each sets a member unless its value is empty. The "take" functions take ownership of @value. */
void fl_json_set_string (JsonObject *object, const char *name, const char *value);
void fl_json_set_integer (JsonObject *object, const char *name, gint64 value);
void fl_json_set_boolean (JsonObject *object, const char *name, gboolean value);
void fl_json_set_time (JsonObject *object, const char *name, FlTime value);
void fl_json_set_strings (JsonObject *object, const char *name, const char *const *value);
void fl_json_take_object (JsonObject *object, const char *name, JsonObject *value);
void fl_json_take_array (JsonObject *object, const char *name, JsonArray *value);

/* Copies the members of @from (nullable) that are not among @known. */
void fl_json_copy_unknown (JsonObject *to, JsonObject *from, const char *const *known);

/* Indented text with a final line break. */
GBytes *fl_json_to_bytes (JsonObject *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJsonReader, fl_json_reader_free)
