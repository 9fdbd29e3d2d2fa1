#include "spectrum/fl-test-name.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

/* The separator comes before any arguments, which may hold anything. */
static const char *
find_separator (const char *name)
{
  const char *separator = name + strcspn (name, "#:[(");

  return *separator == '#' || g_str_has_prefix (separator, "::") ? separator : NULL;
}

const char *
fl_test_name_skip_class (const char *name)
{
  const char *separator = find_separator (name);

  return separator != NULL ? separator + (*separator == '#' ? 1 : 2) : name;
}

const char *
fl_test_name_skip_package (const char *name)
{
  const char *start = find_separator (name);

  while (start != NULL && start > name && start[-1] != '.')
    start--;

  return start != NULL ? start : name;
}

gboolean
fl_test_name_split (const char *name, char **class_name, char **method)
{
  const char *separator = find_separator (name);
  const char *rest = fl_test_name_skip_class (name);
  gsize length = strcspn (rest, "[(");

  if (separator == NULL || separator == name || length == 0)
    return FALSE;

  *class_name = g_strndup (name, separator - name);
  *method = g_strndup (rest, length);

  return TRUE;
}

char *
fl_test_name_tidy (const char *name, GError **error)
{
  g_autofree char *class_name = NULL;
  g_autofree char *method = NULL;

  if (fl_test_name_split (name, &class_name, &method))
    return g_strconcat (class_name, "::", method, NULL);

  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("“%s” is not a test’s name. Write Class::method."), name);
  return NULL;
}

static gboolean
is_qualifier_mark (int c)
{
  return c == '.' || c == '$';
}

gboolean
fl_class_names_match (const char *a, const char *b)
{
  gsize i = strlen (a);
  gsize j = strlen (b);

  for (; i > 0 && j > 0; i--, j--)
    if (a[i - 1] != b[j - 1] && !(is_qualifier_mark (a[i - 1]) && is_qualifier_mark (b[j - 1])))
      return FALSE;

  return i == j || is_qualifier_mark (i > 0 ? a[i - 1] : b[j - 1]);
}

gboolean
fl_test_names_match (const char *a, const char *b)
{
  g_autofree char *class_a = NULL;
  g_autofree char *class_b = NULL;
  g_autofree char *method_a = NULL;
  g_autofree char *method_b = NULL;

  if (!fl_test_name_split (a, &class_a, &method_a) || !fl_test_name_split (b, &class_b, &method_b))
    return g_str_equal (a, b);

  return g_str_equal (method_a, method_b) && fl_class_names_match (class_a, class_b);
}

gboolean
fl_test_name_is_among (const char *name, const char *const *names)
{
  for (; names != NULL && *names != NULL; names++)
    if (fl_test_names_match (name, *names))
      return TRUE;

  return FALSE;
}
