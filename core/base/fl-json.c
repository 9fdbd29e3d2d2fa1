/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-json.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-json-text.h"
#include "base/fl-names.h"

struct _FlJsonReader
{
  char *path;
  JsonParser *parser;
  GError *error;
};

FlJsonReader *
fl_json_reader_new (const char *path, GError **error)
{
  g_autofree char *text = fl_text_load (path, error);

  return text != NULL ? fl_json_reader_new_from_text (text, path, error) : NULL;
}

FlJsonReader *
fl_json_reader_new_from_text (const char *text, const char *path, GError **error)
{
  g_autofree char *prepared = fl_json_text_prepare (text, path, error);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) syntax = NULL;
  FlJsonReader *self;
  JsonNode *root;

  if (prepared == NULL)
    return NULL;

  if (!json_parser_load_from_data (parser, prepared, -1, &syntax))
    {
      /* The parser calls text from memory "<data>", and puts the line and column after that. */
      const char *place = g_str_has_prefix (syntax->message, "<data>:")
                              ? strchr (syntax->message, ':') + 1
                              : syntax->message;

      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, "%s:%s", path, place);
      return NULL;
    }

  root = json_parser_get_root (parser);
  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    {
      fl_set_error_at (error, path, 1, _ ("this file is empty, or holds no JSON object."));
      return NULL;
    }

  self = g_new0 (FlJsonReader, 1);
  self->path = g_strdup (path);
  self->parser = g_steal_pointer (&parser);

  return self;
}

void
fl_json_reader_free (FlJsonReader *self)
{
  g_free (self->path);
  g_object_unref (self->parser);
  g_clear_error (&self->error);
  g_free (self);
}

gboolean
fl_json_reader_finish (FlJsonReader *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

void
fl_json_reader_reject (FlJsonReader *self, const char *name, const char *reason)
{
  if (self->error == NULL)
    fl_set_error_at (&self->error, self->path, 0, _ ("member “%s”: %s"), name, reason);
}

JsonObject *
fl_json_get_root (FlJsonReader *self)
{
  return json_node_get_object (json_parser_get_root (self->parser));
}

/* JSON has one kind of number, and some writers give 1 as 1.0. */
static gboolean
holds_whole_double (JsonNode *node)
{
  return json_node_get_value_type (node) == G_TYPE_DOUBLE
         && fabs (json_node_get_double (node)) < 1e15 && fmod (json_node_get_double (node), 1) == 0;
}

static JsonNode *
check_type (FlJsonReader *self, JsonNode *node, const char *name, GType type)
{
  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    return NULL;
  if (json_node_get_value_type (node) == type
      || (type == G_TYPE_INT64 && holds_whole_double (node)))
    return node;

  fl_json_reader_reject (self, name, _ ("its value is of the wrong type."));
  return NULL;
}

static JsonNode *
get_member (FlJsonReader *self, JsonObject *object, const char *name, GType type)
{
  return check_type (self, object != NULL ? json_object_get_member (object, name) : NULL, name,
                     type);
}

static GPtrArray *
list_elements (FlJsonReader *self, JsonObject *object, const char *name, GType type)
{
  JsonNode *node = get_member (self, object, name, JSON_TYPE_ARRAY);
  JsonArray *array = node != NULL ? json_node_get_array (node) : NULL;
  GPtrArray *elements = g_ptr_array_new ();

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    {
      JsonNode *element = check_type (self, json_array_get_element (array, i), name, type);

      if (element != NULL)
        g_ptr_array_add (elements, element);
    }

  return elements;
}

const char *
fl_json_get_string (FlJsonReader *self, JsonObject *object, const char *name)
{
  JsonNode *node = get_member (self, object, name, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : NULL;
}

const char *
fl_json_require_string (FlJsonReader *self, JsonObject *object, const char *name)
{
  const char *value = fl_json_get_string (self, object, name);

  if (value == NULL)
    fl_json_reader_reject (self, name, _ ("it is missing."));

  return value != NULL ? value : "";
}

int
fl_json_require_name (FlJsonReader *self,
                      JsonObject *object,
                      const char *name,
                      const char *const *names)
{
  g_autoptr (GError) error = NULL;
  int index = fl_names_parse (names, fl_json_require_string (self, object, name), &error);

  if (index < 0)
    fl_json_reader_reject (self, name, error->message);

  return MAX (index, 0);
}

gint64
fl_json_get_integer (FlJsonReader *self, JsonObject *object, const char *name)
{
  JsonNode *node = get_member (self, object, name, G_TYPE_INT64);

  return node != NULL ? json_node_get_int (node) : 0;
}

gboolean
fl_json_get_boolean (FlJsonReader *self, JsonObject *object, const char *name)
{
  JsonNode *node = get_member (self, object, name, G_TYPE_BOOLEAN);

  return node != NULL && json_node_get_boolean (node);
}

FlTime
fl_json_get_time (FlJsonReader *self, JsonObject *object, const char *name)
{
  const char *text = fl_json_get_string (self, object, name);
  g_autoptr (GError) error = NULL;
  FlTime time = text != NULL ? fl_time_parse (text, NULL, &error) : FL_TIME_NONE;

  if (error != NULL)
    fl_json_reader_reject (self, name, error->message);

  return time;
}

JsonObject *
fl_json_get_object (FlJsonReader *self, JsonObject *object, const char *name)
{
  JsonNode *node = get_member (self, object, name, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}

GPtrArray *
fl_json_list_objects (FlJsonReader *self, JsonObject *object, const char *name)
{
  GPtrArray *elements = list_elements (self, object, name, JSON_TYPE_OBJECT);

  for (guint i = 0; i < elements->len; i++)
    elements->pdata[i] = json_node_get_object (elements->pdata[i]);

  return elements;
}

GArray *
fl_json_list_integers (FlJsonReader *self, JsonObject *object, const char *name)
{
  g_autoptr (GPtrArray) elements = list_elements (self, object, name, G_TYPE_INT64);
  GArray *integers = g_array_sized_new (FALSE, FALSE, sizeof (gint64), elements->len);

  for (guint i = 0; i < elements->len; i++)
    g_array_append_vals (integers, &(gint64){ json_node_get_int (elements->pdata[i]) }, 1);

  return integers;
}

GStrv
fl_json_dup_strings (FlJsonReader *self, JsonObject *object, const char *name)
{
  g_autoptr (GPtrArray) elements = list_elements (self, object, name, G_TYPE_STRING);
  GStrv strings = g_new0 (char *, elements->len + 1);

  for (guint i = 0; i < elements->len; i++)
    strings[i] = json_node_dup_string (elements->pdata[i]);

  return strings;
}

void
fl_json_set_string (JsonObject *object, const char *name, const char *value)
{
  if (value != NULL)
    json_object_set_string_member (object, name, value);
}

void
fl_json_set_integer (JsonObject *object, const char *name, gint64 value)
{
  if (value != 0)
    json_object_set_int_member (object, name, value);
}

void
fl_json_set_boolean (JsonObject *object, const char *name, gboolean value)
{
  if (value)
    json_object_set_boolean_member (object, name, TRUE);
}

void
fl_json_set_time (JsonObject *object, const char *name, FlTime value)
{
  g_autofree char *text = fl_time_to_iso (value);

  fl_json_set_string (object, name, text);
}

void
fl_json_set_strings (JsonObject *object, const char *name, const char *const *value)
{
  JsonArray *array = json_array_new ();

  for (; value != NULL && *value != NULL; value++)
    json_array_add_string_element (array, *value);

  fl_json_take_array (object, name, array);
}

void
fl_json_take_object (JsonObject *object, const char *name, JsonObject *value)
{
  if (json_object_get_size (value) > 0)
    json_object_set_object_member (object, name, value);
  else
    json_object_unref (value);
}

void
fl_json_take_array (JsonObject *object, const char *name, JsonArray *value)
{
  if (json_array_get_length (value) > 0)
    json_object_set_array_member (object, name, value);
  else
    json_array_unref (value);
}

void
fl_json_copy_unknown (JsonObject *to, JsonObject *from, const char *const *known)
{
  g_autoptr (GList) names = from != NULL ? json_object_get_members (from) : NULL;

  for (GList *l = names; l != NULL; l = l->next)
    if (!g_strv_contains (known, l->data))
      json_object_set_member (to, l->data, json_object_dup_member (from, l->data));
}

GBytes *
fl_json_to_bytes (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  GString *text = g_string_new (NULL);

  json_generator_set_pretty (generator, TRUE);
  json_generator_set_root (generator, root);
  json_generator_to_gstring (generator, text);

  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}
