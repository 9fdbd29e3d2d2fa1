#include "fl-choice.h"

#include "base/fl-names.h"

static gboolean
to_position (GBinding *binding, const GValue *name, GValue *position, gpointer names)
{
  g_value_set_uint (position, MAX (fl_names_find (names, g_value_get_string (name)), 0));

  return TRUE;
}

static gboolean
to_name (GBinding *binding, const GValue *position, GValue *name, gpointer names)
{
  gboolean is_valid = g_value_get_uint (position) < g_strv_length (names);

  if (is_valid)
    g_value_set_string (name, ((GStrv) names)[g_value_get_uint (position)]);

  return is_valid;
}

void
fl_choice_bind (gpointer chooser, gpointer object, const char *property, const char *const *names)
{
  g_object_bind_property_full (object, property, chooser, "selected",
                               G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL, to_position,
                               to_name, (gpointer) names, NULL);
}
