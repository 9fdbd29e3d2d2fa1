#include "formats/fl-descriptor.h"

/* Returns what follows the type, or NULL if @p starts with none. */
static const char *
append_type (GString *text, const char *p)
{
  static const char codes[] = "BCDFIJSZ";
  static const char *const primitives[] = { "byte", "char", "double", "float",
                                            "int",  "long", "short",  "boolean" };
  gsize dimensions = strspn (p, "[");
  const char *end = p += dimensions;

  if (*p == 'L' && (end = strchr (p, ';')) != NULL)
    for (p++; p < end; p++)
      g_string_append_c (text, *p == '/' ? '.' : *p);
  else if (*p != '\0' && strchr (codes, *p) != NULL)
    g_string_append (text, primitives[strchr (codes, *p) - codes]);
  else
    return NULL;

  while (dimensions-- > 0)
    g_string_append (text, "[]");

  return end + 1;
}

char *
fl_descriptor_name_method (const char *class_name, const char *name, const char *descriptor)
{
  const char *dot = strrchr (class_name, '.');
  const char *simple = dot != NULL ? dot + 1 : class_name;
  g_autoptr (GString) text = g_string_new (g_str_equal (name, "<init>") ? simple : name);
  const char *p = *descriptor == '(' ? descriptor + 1 : NULL;

  g_string_append_c (text, '(');
  while (p != NULL && *p != ')')
    p = append_type (p > descriptor + 1 ? g_string_append_c (text, ',') : text, p);

  return p != NULL ? g_strconcat (text->str, ")", NULL) : g_strdup (name);
}
