/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-properties.h"

static const FlProperty *
get_row (GParamSpec *pspec)
{
  return g_param_spec_get_qdata (pspec, g_param_spec_get_name_quark (pspec));
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const FlProperty *row = get_row (pspec);
  gpointer field = G_STRUCT_MEMBER_P (object, row->field);
  gpointer pointer;
  int number;

  if (row->dup != NULL)
    g_value_take_string (value, ((char *(*) (gpointer)) row->dup) (object));
  else if (G_VALUE_HOLDS_DOUBLE (value))
    g_value_set_double (value, row->get != NULL ? ((double (*) (gpointer)) row->get) (object)
                                                : *(double *) field);
  else if (g_value_fits_pointer (value))
    {
      pointer = row->get != NULL ? ((gpointer (*) (gpointer)) row->get) (object)
                                 : *(gpointer *) field;
      if (G_VALUE_HOLDS_STRING (value))
        g_value_set_string (value, pointer);
      else if (G_VALUE_HOLDS_BOXED (value))
        g_value_set_boxed (value, pointer);
      else
        g_value_set_object (value, pointer);
    }
  else
    {
      number = row->get != NULL ? ((int (*) (gpointer)) row->get) (object) : *(int *) field;
      if (G_VALUE_HOLDS_ENUM (value))
        g_value_set_enum (value, number);
      else if (G_VALUE_HOLDS_BOOLEAN (value))
        g_value_set_boolean (value, number);
      else
        g_value_set_uint (value, number);
    }
}

static void
free_value (gpointer value)
{
  g_value_unset (value);
  g_free (value);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const FlProperty *row = get_row (pspec);
  gpointer field = G_STRUCT_MEMBER_P (object, row->field);
  g_auto (GValue) current = G_VALUE_INIT;

  get_property (object, id, g_value_init (&current, row->type), pspec);
  if (g_param_values_cmp (pspec, value, &current) == 0)
    return;

  if (g_value_fits_pointer (value))
    {
      GValue *kept = g_value_init (g_new0 (GValue, 1), row->type);

      g_value_copy (value, kept);
      *(gpointer *) field = g_value_peek_pointer (kept);
      g_object_set_qdata_full (object, g_param_spec_get_name_quark (pspec), kept, free_value);
    }
  else if (G_VALUE_HOLDS_DOUBLE (value))
    *(double *) field = g_value_get_double (value);
  else
    *(int *) field = G_VALUE_HOLDS_ENUM (value)      ? g_value_get_enum (value)
                     : G_VALUE_HOLDS_BOOLEAN (value) ? g_value_get_boolean (value)
                                                     : (int) g_value_get_uint (value);

  if (row->changed != NULL)
    ((void (*) (gpointer)) row->changed) (object);
  g_object_notify_by_pspec (object, pspec);
}

static GParamSpec *
make_spec (const FlProperty *row)
{
  GParamFlags flags = (row->field != 0 && !row->is_read_only ? G_PARAM_READWRITE : G_PARAM_READABLE)
                      | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  switch (G_TYPE_FUNDAMENTAL (row->type))
    {
    case G_TYPE_BOOLEAN:
      return g_param_spec_boolean (row->name, NULL, NULL, FALSE, flags);
    case G_TYPE_UINT:
      return g_param_spec_uint (row->name, NULL, NULL, 0, G_MAXUINT, 0, flags);
    case G_TYPE_ENUM:
      return g_param_spec_enum (row->name, NULL, NULL, row->type, 0, flags);
    case G_TYPE_DOUBLE:
      return g_param_spec_double (row->name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags);
    case G_TYPE_STRING:
      return g_param_spec_string (row->name, NULL, NULL, NULL, flags);
    case G_TYPE_BOXED:
      return g_param_spec_boxed (row->name, NULL, NULL, row->type, flags);
    default:
      return g_param_spec_object (row->name, NULL, NULL, row->type, flags);
    }
}

void
fl_class_install_properties (gpointer klass, const FlProperty *properties)
{
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;

  for (guint i = 0; properties[i].name != NULL; i++)
    {
      GParamSpec *pspec = make_spec (&properties[i]);

      g_param_spec_set_qdata_full (pspec, g_param_spec_get_name_quark (pspec),
                                   g_memdup2 (&properties[i], sizeof (FlProperty)), g_free);
      g_object_class_install_property (klass, i + 1, pspec);
    }
}

guint
fl_class_add_signal (gpointer klass, const char *name, guint n_parameters, ...)
{
  va_list types;
  guint id;

  va_start (types, n_parameters);
  id = g_signal_new_valist (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, NULL, NULL, NULL,
                            NULL, G_TYPE_NONE, n_parameters, types);
  va_end (types);

  return id;
}

static GType
register_enum (const char *type_name, const char *const *names, int first)
{
  GArray *values;

  if (g_type_from_name (type_name) != G_TYPE_INVALID)
    return g_type_from_name (type_name);

  values = g_array_new (TRUE, FALSE, sizeof (GEnumValue));
  for (int i = first; i == FL_FILTER_ANY || names[i] != NULL; i++)
    {
      const char *name = i == FL_FILTER_ANY ? "any" : names[i];

      g_array_append_vals (values, &(GEnumValue){ i, name, name }, 1);
    }

  return g_enum_register_static (type_name, (gpointer) g_array_free (values, FALSE));
}

GType
fl_enum_register (const char *type_name, const char *const *names)
{
  return register_enum (type_name, names, 0);
}

GType
fl_enum_register_filter (const char *type_name, const char *const *names)
{
  return register_enum (type_name, names, FL_FILTER_ANY);
}

void
fl_action_map_add_properties (GActionMap *map, gpointer object)
{
  guint count;
  g_autofree GParamSpec **specs = g_object_class_list_properties (G_OBJECT_GET_CLASS (object),
                                                                  &count);

  for (guint i = 0; i < count; i++)
    if (specs[i]->flags & G_PARAM_WRITABLE
        && (G_IS_PARAM_SPEC_ENUM (specs[i]) || G_IS_PARAM_SPEC_STRING (specs[i])))
      {
        g_autoptr (GPropertyAction) action = g_property_action_new (specs[i]->name, object,
                                                                    specs[i]->name);

        g_action_map_add_action (map, G_ACTION (action));
      }
}
