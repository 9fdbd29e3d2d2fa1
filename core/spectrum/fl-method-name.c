#include "spectrum/fl-method-name.h"

#include "spectrum/fl-test-name.h"

const char *
fl_class_name_get_simple (const char *name)
{
  const char *start = name + strlen (name);

  while (start > name && start[-1] != '.' && start[-1] != '$')
    start--;

  return start;
}

static gboolean
has_name (const char *method, const char *name)
{
  return g_str_has_prefix (method, name) && strcspn (method, "(") == strlen (name);
}

/* Source names a constructor for its class, and bytecode names it <init>. */
static gboolean
is_constructor (const char *method, const char *class_name)
{
  const char *simple = fl_class_name_get_simple (class_name);

  return has_name (method, "<init>") || (*simple != '\0' && has_name (method, simple));
}

/* Istanbul calls a function "(anonymous_3)". */
static gsize
measure_name (const char *method)
{
  return *method == '(' ? strlen (method) : strcspn (method, "(");
}

gboolean
fl_scope_has_method (const FlScope *scope, const char *given)
{
  const char *own = scope->method;
  gsize length = measure_name (given);
  gsize own_length = measure_name (own);
  g_auto (GStrv) own_types = NULL;
  g_auto (GStrv) given_types = NULL;

  if ((own_length != length || strncmp (own, given, length) != 0)
      && !(is_constructor (own, scope->class_name) && is_constructor (given, scope->class_name)))
    return FALSE;
  if (given[length] == '\0' || own[own_length] == '\0')
    return TRUE;

  own_types = g_strsplit (own + own_length + 1, ",", -1);
  given_types = g_strsplit (given + length + 1, ",", -1);
  if (g_strv_length (own_types) != g_strv_length (given_types))
    return FALSE;

  for (guint i = 0; own_types[i] != NULL; i++)
    if (!fl_class_names_match (own_types[i], g_strstrip (given_types[i])))
      return FALSE;

  return TRUE;
}
