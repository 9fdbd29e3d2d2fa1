/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-gzoltar.h"

#include "base/fl-file.h"
#include "spectrum/fl-faults.h"
#include "spectrum/fl-method-name.h"

#define PUNCTUATION "#:;,\"() "
#define RESERVED "$" PUNCTUATION

void
fl_append_escaped (GString *out, const char *text, const char *reserved)
{
  for (const char *p = text; *p != '\0'; p++)
    if (*p == '%' || g_ascii_iscntrl (*p) || strchr (reserved, *p) != NULL)
      g_string_append_printf (out, "%%%02X", (guchar) *p);
    else
      g_string_append_c (out, *p);
}

char *
fl_dup_unescaped (const char *text, gsize length)
{
  g_autofree char *plain = g_uri_unescape_segment (text, text + length, NULL);

  return plain != NULL && g_utf8_validate (plain, -1, NULL) ? g_steal_pointer (&plain)
                                                            : g_strndup (text, length);
}

gboolean
fl_scope_is_plain_java (FlSpectrum *spectrum, const FlScope *scope)
{
  const char *path = fl_spectrum_get_path (spectrum, scope->file);
  g_autofree char *file = fl_class_dup_java_file (scope->class_name);

  return *scope->class_name != '\0' && strpbrk (scope->class_name, PUNCTUATION) == NULL
         && strpbrk (scope->method, "#:;\"\t\n") == NULL
         && (*scope->method == '\0' || g_str_has_suffix (scope->method, ")"))
         && fl_path_has_tail (path, file)
         && g_strcmp0 (fl_faults_match_file (spectrum, file), path) == 0;
}

static guint
add_java_scope (FlSpectrum *spectrum,
                const char *text,
                gsize package_end,
                gsize class_end,
                const char *method)
{
  g_autofree char *whole = g_strndup (text, class_end);
  const char *class_name = whole + (package_end == 0);
  g_autofree char *file = NULL;

  whole[package_end] = '.';
  file = fl_class_dup_java_file (class_name);

  return fl_spectrum_add_scope (spectrum, fl_spectrum_add_file (spectrum, file), class_name,
                                g_str_equal (method, "()") ? "" : method);
}

static guint
add_file_scope (FlSpectrum *spectrum,
                const char *text,
                gsize package_end,
                gsize class_end,
                const char *method)
{
  gsize file_end = package_end + 1 + strcspn (text + package_end + 1, "$#");
  gsize class_start = MIN (file_end + 1, class_end);
  g_autofree char *escaped = g_strndup (text, file_end);
  g_autofree char *class_name = fl_dup_unescaped (text + class_start, class_end - class_start);
  g_autofree char *name = fl_dup_unescaped (method, strcspn (method, "("));
  g_autofree char *file = NULL;

  for (gsize i = 0; i <= package_end; i++)
    if (escaped[i] == '.' || i == package_end)
      escaped[i] = '/';

  /* A file without an extension was given an empty one. */
  file = fl_dup_unescaped (escaped + (package_end == 0),
                           file_end - (package_end == 0) - (escaped[file_end - 1] == '.'));

  return fl_spectrum_add_scope (spectrum, fl_spectrum_add_file (spectrum, file), class_name, name);
}

gboolean
fl_gzoltar_name_add_scope (FlSpectrum *spectrum, const char *text, guint *scope)
{
  gsize class_end = strcspn (text, "#");
  gsize package_end = strcspn (text, "$");
  const char *method = text + class_end + (text[class_end] == '#');
  const char *simple = text + package_end + 1;

  if (package_end + 1 >= class_end || strcspn (text, " ,(") < class_end)
    return FALSE;
  if (text[class_end] == '#' && !g_str_has_suffix (method, ")"))
    return FALSE;

  *scope = (simple[strcspn (simple, ".$#")] == '.' ? add_file_scope : add_java_scope) (
      spectrum, text, package_end, class_end, method);

  return TRUE;
}

char *
fl_gzoltar_name_scope (FlSpectrum *spectrum, const FlScope *scope)
{
  const char *path = fl_spectrum_get_path (spectrum, scope->file);
  const char *file = fl_path_get_name (path);
  int package = (int) fl_class_name_measure_package (scope->class_name);
  g_autofree char *folder = g_strndup (path, MAX (file - path, 1) - 1);
  GString *name;

  if (fl_scope_is_plain_java (spectrum, scope))
    return g_strdup_printf ("%.*s$%s#%s", MAX (package, 1) - 1, scope->class_name,
                            scope->class_name + package,
                            *scope->method != '\0' ? scope->method : "()");

  name = g_string_new (NULL);
  fl_append_escaped (name, folder, RESERVED ".");
  g_strdelimit (name->str, "/", '.');
  fl_append_escaped (g_string_append_c (name, '$'), file, RESERVED);
  if (strchr (file, '.') == NULL || g_str_has_suffix (file, "."))
    g_string_append_c (name, '.');
  if (*scope->class_name != '\0')
    fl_append_escaped (g_string_append_c (name, '$'), scope->class_name, RESERVED);
  fl_append_escaped (g_string_append_c (name, '#'), scope->method, RESERVED);

  return g_string_free (g_string_append (name, "()"), FALSE);
}
