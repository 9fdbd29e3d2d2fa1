/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-method-name.h"

#include "base/fl-names.h"
#include "spectrum/fl-test-name.h"

/* Bytecode names a constructor <init>, source names it for its class, and GZoltar for its class
 * with the outer ones. */
static gboolean
is_constructor (const char *method, const char *class_name)
{
  g_autofree char *name = g_strndup (method, strcspn (method, "("));

  return g_str_equal (name, "<init>")
         || (*name != '\0' && *class_name != '\0' && strchr (name, '.') == NULL
             && fl_class_names_match (class_name, name));
}

/* Istanbul calls a function "(anonymous_3)". */
static gsize
measure_name (const char *method)
{
  return *method == '(' ? strlen (method) : strcspn (method, "(");
}

/* Returns the types in @parameters, which follow a method's opening parenthesis, as a class file
 * has them: without type arguments, and with an array for a variable number of arguments. */
static GStrv
split_types (const char *parameters)
{
  g_autoptr (GString) erased = g_string_new (NULL);
  int depth = 0;

  for (const char *p = parameters; *p != '\0' && *p != ')'; p++)
    if (*p == '<' || *p == '>')
      depth += *p == '<' ? 1 : -1;
    else if (depth == 0 && *p != ' ')
      g_string_append_c (erased, *p);
  g_string_replace (erased, "...", "[]", 0);

  return g_strsplit (erased->str, ",", -1);
}

/* By convention a type variable is a capital letter or two, such as T, K2 or IN. */
static gboolean
is_type_variable (const char *type)
{
  gsize length = strspn (type, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");

  return length >= 1 && length <= 2 && (type[length] == '\0' || type[length] == '[');
}

/* The compiler puts a type variable's bound, which is always a class, in its place. */
static gboolean
may_be_erasure (const char *own, const char *given)
{
  return is_type_variable (given) && g_ascii_isupper (*fl_class_name_get_simple (own))
         && g_str_equal (own + strcspn (own, "["), given + strcspn (given, "["));
}

/* A tool that copies types from the source loses the brackets of "byte b[]" and the dots of
 * "int... n". */
static gboolean
may_lack_brackets (const char *own, const char *given)
{
  g_autofree char *element = g_str_has_suffix (own, "[]") ? g_strndup (own, strlen (own) - 2)
                                                          : NULL;

  return element != NULL
         && (fl_class_names_match (element, given) || may_be_erasure (element, given));
}

/* The compiler gives an inner class's constructor the outer object as its first parameter, and an
 * enum's the constant's name and number. */
static gboolean
are_added_parameters (const char *class_name, GStrv types, guint count)
{
  if (count == 1)
    return g_str_has_prefix (class_name, types[0]) && class_name[strlen (types[0])] == '$';

  return count == 2 && g_str_equal (types[0], "java.lang.String") && g_str_equal (types[1], "int");
}

static gboolean
methods_match (const char *own, const char *given, const char *class_name, gboolean is_lenient)
{
  gsize length = measure_name (given);
  gsize own_length = measure_name (own);
  g_auto (GStrv) own_types = NULL;
  g_auto (GStrv) given_types = NULL;
  guint n_added;

  if ((own_length != length || strncmp (own, given, length) != 0)
      && !(is_constructor (given, class_name) && is_constructor (own, class_name)))
    return FALSE;
  if (given[length] == '\0' || own[own_length] == '\0')
    return TRUE;

  own_types = split_types (own + own_length + 1);
  given_types = split_types (given + length + 1);
  if (g_strv_length (own_types) < g_strv_length (given_types))
    return FALSE;

  n_added = g_strv_length (own_types) - g_strv_length (given_types);
  if (n_added > 0
      && !(is_lenient && is_constructor (own, class_name)
           && are_added_parameters (class_name, own_types, n_added)))
    return FALSE;

  for (guint i = 0; given_types[i] != NULL; i++)
    if (!fl_class_names_match (own_types[n_added + i], given_types[i])
        && !(is_lenient
             && (may_lack_brackets (own_types[n_added + i], given_types[i])
                 || may_be_erasure (own_types[n_added + i], given_types[i])
                 || may_be_erasure (given_types[i], own_types[n_added + i]))))
      return FALSE;

  return TRUE;
}

static gboolean
has_method (const FlScope *scope, const char *given, gboolean is_lenient)
{
  g_autofree char *own = fl_name_normalize (scope->method);
  g_autofree char *wanted = fl_name_normalize (given);

  return methods_match (own, wanted, scope->class_name, is_lenient);
}

gboolean
fl_scope_has_method (const FlScope *scope, const char *given)
{
  return has_method (scope, given, FALSE);
}

gboolean
fl_scope_may_have_method (const FlScope *scope, const char *given)
{
  return has_method (scope, given, TRUE);
}

gboolean
fl_scope_is_anonymous (const FlScope *scope)
{
  for (const char *mark = strchr (scope->class_name, '$'); mark != NULL;
       mark = strchr (mark + 1, '$'))
    if (g_ascii_isdigit (mark[1]))
      return TRUE;

  return g_str_has_prefix (scope->method, "lambda$");
}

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
  const char *simple = class_name + fl_class_name_measure_package (class_name);
  g_autoptr (GString) text = g_string_new (g_str_equal (name, "<init>") ? simple : name);
  const char *p = *descriptor == '(' ? descriptor + 1 : NULL;

  g_string_append_c (text, '(');
  while (p != NULL && *p != ')')
    p = append_type (p > descriptor + 1 ? g_string_append_c (text, ',') : text, p);

  return p != NULL ? g_strconcat (text->str, ")", NULL) : g_strdup (name);
}

/* A dollar sign starts a nested class, unless the name begins with one, as $Internal$Types does. */
static gsize
measure_outer_class (const char *name)
{
  gsize length = *name != '\0' ? 1 + strcspn (name + 1, "$") : 0;

  if (name[0] == '$' && name[length] == '$')
    length += 1 + strcspn (name + length + 1, "$");

  return length;
}

gsize
fl_class_name_measure_package (const char *class_name)
{
  const char *dot = strrchr (class_name, '.');

  return dot != NULL ? dot + 1 - class_name : 0;
}

char *
fl_class_dup_java_file (const char *class_name)
{
  gsize length = fl_class_name_measure_package (class_name);
  g_autofree char *outer = g_strndup (class_name,
                                      length + measure_outer_class (class_name + length));

  return g_strconcat (g_strdelimit (outer, ".", '/'), ".java", NULL);
}
