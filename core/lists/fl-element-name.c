/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lists/fl-element-name.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-number.h"
#include "coverage/fl-source-path.h"
#include "spectrum/fl-method-name.h"
#include "spectrum/fl-test-name.h"

static gboolean
has_source_extension (const char *name)
{
  static const char *const extensions[] = { "java", "kt",  "scala", "groovy", "js",  "mjs",
                                            "cjs",  "jsx", "ts",    "tsx",    "py",  "c",
                                            "h",    "cc",  "cpp",   "cxx",    "hpp", "cs",
                                            "go",   "rs",  "rb",    "php",    NULL };
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_strv_contains (extensions, dot + 1);
}

gboolean
fl_element_name_is_file (const char *name)
{
  return has_source_extension (name) || strchr (name, '/') != NULL;
}

gboolean
fl_element_name_is_java (const char *class_name, const char *method)
{
  const char *dot = strrchr (class_name, '.');

  return g_str_has_suffix (method, ")") || (dot != NULL && g_ascii_isupper (dot[1]));
}

/* If @name ends with one of @marks and a line number, cuts those off and sets *@line. */
static gboolean
cut_line (char *name, const char *const *marks, guint *line)
{
  char *digits = name + strlen (name);

  while (digits > name && g_ascii_isdigit (digits[-1]))
    digits--;

  for (; *marks != NULL; marks++)
    if ((gsize) (digits - name) > strlen (*marks)
        && g_str_has_prefix (digits - strlen (*marks), *marks)
        && fl_number_parse_line (digits, line))
      {
        *(digits - strlen (*marks)) = '\0';
        return TRUE;
      }

  return FALSE;
}

void
fl_element_name_split (char *name, FlImportedScore *row)
{
  gsize drive = g_ascii_isalpha (*name) && g_str_has_prefix (name + 1, ":/") ? 2 : 0;
  gsize size = strlen (name) + 1;
  guint first_line;
  char *mark;

  /* After a function's name, "@12" tells it from its namesakes, and is no line of its own. */
  if (!cut_line (name, FL_STRV ("::", ":", "#"), &row->line)
      && strpbrk (name + drive, "#:") == NULL)
    cut_line (name, FL_STRV ("@-@", "@"), &row->line);

  /* FauxPy names a function with its first and its last line. */
  if (row->line > 0 && cut_line (name, FL_STRV ("::"), &first_line))
    {
      row->line = 0;
      g_snprintf (name + strlen (name), size - strlen (name), "@%u", first_line);
    }

  mark = name + drive + strcspn (name + drive, "#:");
  if (*mark == '\0' && strchr (name, '(') != NULL && !has_source_extension (name))
    mark = g_strrstr_len (name, strchr (name, '(') - name, ".");
  if (mark != NULL && *mark != '\0')
    {
      row->method = mark + strspn (mark, "#:.");
      *mark = '\0';
    }

  if (fl_element_name_is_file (name))
    row->file = name;
  else
    row->class_name = name + (*name == '$');
}

/* Without parentheses, "p.A.parse" is a method only by the case of its letters. */
static void
split_bare_method (FlImportedScore *row, char *class_name)
{
  char *dot = strrchr (class_name, '.');
  const char *owner = dot;

  while (owner != NULL && owner > class_name && owner[-1] != '.')
    owner--;
  if (dot == NULL || !g_ascii_isupper (*owner) || g_ascii_isupper (dot[1]))
    return;

  *dot = '\0';
  row->method = dot + 1;
}

void
fl_element_name_split_ranked (char *name, FlImportedScore *row)
{
  fl_element_name_split (name, row);
  if (row->class_name == name && *row->method == '\0' && row->line == 0)
    split_bare_method (row, name);
}

/* Namesakes in a file go by names such as "done@12". A method may be led by its class. */
static gboolean
has_method (const FlScope *scope, const char *method)
{
  g_autofree char *bare = g_strndup (scope->method, strcspn (scope->method, "@"));
  g_autofree char *owner = g_strndup (method, strcspn (method, "("));
  char *mark = strchr (owner, '#') != NULL ? strchr (owner, '#') : strrchr (owner, '.');

  if (fl_scope_has_method (scope, method) || g_str_equal (bare, method))
    return TRUE;
  if (mark == NULL || *scope->class_name == '\0')
    return FALSE;

  *mark = '\0';
  return fl_class_names_match (scope->class_name, owner)
         && fl_scope_has_method (scope, method + (mark + 1 - owner));
}

static gboolean
fits (FlSpectrum *spectrum, const FlScope *scope, const FlImportedScore *place)
{
  return (*place->file == '\0'
          || g_str_equal (fl_spectrum_get_path (spectrum, scope->file), place->file))
         && (*place->class_name == '\0'
             || fl_class_names_match (scope->class_name, place->class_name))
         && (*place->method == '\0' || has_method (scope, place->method))
         && (place->line == 0 || *place->method == '\0' || scope->first_line == 0
             || (scope->first_line <= place->line && place->line <= scope->last_line));
}

static GPtrArray *
list_scopes (FlSpectrum *spectrum, const FlImportedScore *place, GError **error)
{
  g_autoptr (GPtrArray) scopes = g_ptr_array_new ();
  FlImportedScore wanted = *place;

  if (spectrum != NULL && *place->file != '\0')
    wanted.file = fl_faults_match_file (spectrum, place->file);

  for (guint i = 0;
       spectrum != NULL && wanted.file != NULL && i < fl_spectrum_get_n_scopes (spectrum); i++)
    {
      const FlScope *scope = fl_spectrum_get_scope (spectrum, i);
      const FlScope *first = scopes->len > 0 ? scopes->pdata[0] : scope;

      if (!fits (spectrum, scope, &wanted))
        continue;
      if (first->file != scope->file
          || (*place->method != '\0' && !g_str_equal (first->class_name, scope->class_name)))
        {
          g_set_error (
              error, FL_ERROR, FL_ERROR_INVALID,
              _ ("“%s” is ambiguous: it is in %s and in %s. Put its file or its class before it."),
              *place->method != '\0' ? place->method : place->class_name,
              *first->class_name != '\0' ? first->class_name
                                         : fl_spectrum_get_path (spectrum, first->file),
              *scope->class_name != '\0' ? scope->class_name
                                         : fl_spectrum_get_path (spectrum, scope->file));
          return NULL;
        }
      g_ptr_array_add (scopes, (gpointer) scope);
    }

  return g_steal_pointer (&scopes);
}

static FlFaults *
look_up (const FlImportedScore *place, FlSpectrum *spectrum, GError **error)
{
  gboolean by_line = place->line > 0
                     && (spectrum == NULL || fl_spectrum_has_lines (spectrum)
                         || *place->method == '\0');
  FlImportedScore wanted = { place->file, place->class_name, by_line ? "" : place->method,
                             place->line };
  g_autoptr (GPtrArray) scopes = list_scopes (by_line && *place->file != '\0' ? NULL : spectrum,
                                              &wanted, error);
  g_autofree char *guess = *place->class_name != '\0' ? fl_class_dup_java_file (place->class_name)
                                                      : g_strdup ("");
  const char *file = *place->file != '\0' ? place->file : guess;
  FlFaults *faults;

  if (scopes == NULL)
    return NULL;

  faults = fl_faults_new ();
  if (by_line || (place->line > 0 && scopes->len == 0))
    fl_faults_add (faults,
                   scopes->len > 0
                       ? fl_spectrum_get_path (spectrum, ((FlScope *) scopes->pdata[0])->file)
                       : file,
                   place->line, 0, 0);
  else if (scopes->len == 0)
    fl_faults_add_entry (faults,
                         &(FlFaultLine){ (char *) file, .class_name = (char *) place->class_name,
                                         .method = (char *) place->method });

  for (guint i = 0; !by_line && i < scopes->len; i++)
    {
      const FlScope *scope = scopes->pdata[i];

      fl_faults_add_entry (
          faults, &(FlFaultLine){ (char *) fl_spectrum_get_path (spectrum, scope->file),
                                  scope->first_line, .class_name = (char *) scope->class_name,
                                  .method = (char *) scope->method });
    }

  return faults;
}

/* Whether a file or a class is the finest that the spectrum knows. */
static gboolean
is_coarse (FlSpectrum *spectrum)
{
  return spectrum != NULL && !fl_spectrum_has_lines (spectrum)
         && !fl_spectrum_has_methods (spectrum);
}

static gboolean
has_class (FlSpectrum *spectrum, const char *name)
{
  for (guint i = 0; spectrum != NULL && i < fl_spectrum_get_n_scopes (spectrum); i++)
    if (*fl_spectrum_get_scope (spectrum, i)->class_name != '\0'
        && fl_class_names_match (fl_spectrum_get_scope (spectrum, i)->class_name, name))
      return TRUE;

  return FALSE;
}

FlFaults *
fl_fault_look_up (const FlImportedScore *place, FlSpectrum *spectrum, GError **error)
{
  g_autofree char *file = fl_source_path_tidy (place->file);
  FlImportedScore tidy = { file, place->class_name, place->method, place->line };

  if (place->line > 0 || *place->method != '\0' || is_coarse (spectrum))
    {
      /* TCM's elements can have any names. */
      if (*file == '\0' && is_coarse (spectrum)
          && fl_spectrum_find_file (spectrum, place->class_name) != NULL)
        tidy = (FlImportedScore){ place->class_name, "", "" };

      return look_up (&tidy, spectrum, error);
    }

  /* What has no mark in it is a function, or a class, a dot and a method. */
  if (*file == '\0' && !has_class (spectrum, place->class_name))
    return look_up (&(FlImportedScore){ "", "", place->class_name }, spectrum, error);

  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("“%s” is a whole file or class. Give a line or a method of it."),
               *file != '\0' ? file : place->class_name);
  return NULL;
}
