/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-place-finder.h"

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "spectrum/fl-faults.h"
#include "spectrum/fl-method-name.h"
#include "spectrum/fl-test-name.h"

/* A scope with its columns, and the lines that it is known to span. */
typedef struct
{
  const FlScope *scope;
  GArray *columns;
  guint first_line;
  guint last_line;
} Part;

struct _FlPlaceFinder
{
  FlSpectrum *spectrum;
  Part *parts;
  GHashTable *by_class; /* from the simple name of a class to its parts */
  GHashTable *by_path;  /* from the path of a file to its parts */
  GHashTable *known;    /* from a file or a class, as a place names it, to the parts of its file */
  GArray *found;
  gboolean has_python;
};

static void
add_column (Part *part, guint column, guint line)
{
  g_array_append_val (part->columns, column);
  if (line == 0)
    return;

  part->first_line = part->first_line > 0 ? MIN (part->first_line, line) : line;
  part->last_line = MAX (part->last_line, line);
}

FlPlaceFinder *
fl_place_finder_new (FlSpectrum *spectrum)
{
  FlPlaceFinder *self = g_new (FlPlaceFinder, 1);

  *self = (FlPlaceFinder){ spectrum,
                           g_new0 (Part, fl_spectrum_get_n_scopes (spectrum) + 1),
                           fl_multimap_new (),
                           fl_multimap_new (),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                           g_array_new (FALSE, FALSE, sizeof (guint)) };

  for (guint i = 0; i < fl_spectrum_get_n_scopes (spectrum); i++)
    {
      const FlScope *scope = fl_spectrum_get_scope (spectrum, i);
      g_autofree char *name = fl_name_normalize (fl_class_name_get_simple (scope->class_name));

      self->parts[i] = (Part){ scope, g_array_new (FALSE, FALSE, sizeof (guint)), scope->first_line,
                               scope->last_line };
      fl_multimap_add (self->by_class, name, &self->parts[i]);
      fl_multimap_add (self->by_path, fl_spectrum_get_path (spectrum, scope->file),
                       &self->parts[i]);
    }

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    self->has_python |= g_str_has_suffix (fl_spectrum_get_path (spectrum, i), ".py");

  for (guint i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    add_column (&self->parts[fl_spectrum_get_probe (spectrum, i)->scope], i,
                fl_spectrum_get_probe (spectrum, i)->line);

  return self;
}

void
fl_place_finder_free (FlPlaceFinder *self)
{
  for (guint i = 0; i < fl_spectrum_get_n_scopes (self->spectrum); i++)
    g_array_unref (self->parts[i].columns);
  g_hash_table_unref (self->by_class);
  g_hash_table_unref (self->by_path);
  g_hash_table_unref (self->known);
  g_array_unref (self->found);
  g_free (self->parts);
  g_free (self);
}

FlLevel
fl_place_get_level (const FlImportedScore *place)
{
  if (place->line > 0)
    return FL_LEVEL_LINE;
  if (*place->method != '\0')
    return FL_LEVEL_METHOD;

  return *place->class_name != '\0' ? FL_LEVEL_CLASS : FL_LEVEL_FILE;
}

/* The path of the one file that has the class @name, or NULL. */
static const char *
find_class (FlPlaceFinder *self, const char *name)
{
  g_autofree char *simple = fl_name_normalize (fl_class_name_get_simple (name));
  GPtrArray *namesakes = g_hash_table_lookup (self->by_class, simple);
  const char *path = NULL;

  for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
    {
      const FlScope *scope = ((Part *) namesakes->pdata[i])->scope;
      const char *own = fl_spectrum_get_path (self->spectrum, scope->file);

      if (!fl_class_names_match (scope->class_name, name))
        continue;
      if (path != NULL && !g_str_equal (path, own))
        return NULL;
      path = own;
    }

  return path;
}

/* An installed Python package has lost the folder, such as src, that holds it in its repository. */
static const char *
find_installed_file (FlPlaceFinder *self, const char *name)
{
  for (guint i = 0; g_str_has_suffix (name, ".py") && i < fl_spectrum_get_n_files (self->spectrum);
       i++)
    {
      const char *path = fl_spectrum_get_path (self->spectrum, i);
      g_autofree char *slashed = g_strconcat ("/", path, NULL);
      const char *folder = strstr (slashed, "/src/") != NULL ? strstr (slashed, "/src/")
                                                             : strstr (slashed, "/lib/");
      const char *inner = folder != NULL ? folder + strlen ("/src/") : "";
      g_autofree char *installed = g_strconcat (strchr (inner, '/') != NULL ? "" : "site-packages/",
                                                inner, NULL);

      if (folder != NULL && fl_path_has_tail (name, installed))
        return path;
    }

  return NULL;
}

/* Returns (element-type Part) those of the file that @place is in, or NULL. A class that has no
 * code of its own, such as one that the compiler made, is in the file of its outermost class. */
static GPtrArray *
find_file (FlPlaceFinder *self, const FlImportedScore *place)
{
  const char *name = *place->file != '\0' ? place->file : place->class_name;
  const char *path;
  gpointer parts;

  if (g_hash_table_lookup_extended (self->known, name, NULL, &parts))
    return parts;

  path = *place->file != '\0' ? fl_faults_match_file (self->spectrum, name)
                              : find_class (self, name);
  if (path == NULL && *place->file != '\0')
    path = find_installed_file (self, name);
  if (path == NULL && *place->file == '\0' && strchr (name, '.') != NULL)
    {
      g_autofree char *file = fl_class_dup_java_file (name);

      path = fl_faults_match_file (self->spectrum, file);
    }

  parts = path != NULL ? g_hash_table_lookup (self->by_path, path) : NULL;
  g_hash_table_insert (self->known, g_strdup (name), parts);

  return parts;
}

static void
add_part (FlPlaceFinder *self, const Part *part)
{
  g_array_append_vals (self->found, part->columns->data, part->columns->len);
}

static void
find_line (FlPlaceFinder *self, GPtrArray *parts, guint line, FlLevel level)
{
  const Part *innermost = NULL;

  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = parts->pdata[i];

      if (line < part->first_line || line > MAX (part->first_line, part->last_line))
        continue;
      if (innermost == NULL || part->first_line > innermost->first_line)
        innermost = part;

      for (guint j = 0; j < part->columns->len; j++)
        {
          guint column = g_array_index (part->columns, guint, j);
          guint own = fl_spectrum_get_probe (self->spectrum, column)->line;

          if (own > 0 ? own == line
                      : part->first_line == line && !fl_spectrum_has_lines (self->spectrum))
            g_array_append_val (self->found, column);
        }
    }

  /* A line that is not executable here is still within a method and a class. */
  if (self->found->len == 0 && innermost != NULL && level != FL_LEVEL_LINE)
    add_part (self, innermost);
}

static void
find_by_name (FlPlaceFinder *self,
              GPtrArray *parts,
              const FlImportedScore *place,
              gboolean (*has_method) (const FlScope *scope, const char *given))
{
  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = parts->pdata[i];

      if ((has_method == NULL || has_method (part->scope, place->method))
          && (*place->class_name == '\0'
              || fl_class_names_match (part->scope->class_name, place->class_name)))
        add_part (self, part);
    }
}

/* A function such as "done@12" is the one of that name which has that line. */
static void
find_namesake (FlPlaceFinder *self, GPtrArray *parts, const char *method)
{
  const char *mark = strrchr (method, '@');
  g_autofree char *name = g_strndup (method, mark - method);
  guint line = g_ascii_strtoull (mark + 1, NULL, 10);
  const Part *nearest = NULL;

  /* Coverage of a script may not have the line that defines a function. */
  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = parts->pdata[i];

      if (line <= MAX (part->first_line, part->last_line) && fl_scope_has_method (part->scope, name)
          && (nearest == NULL || part->first_line < nearest->first_line))
        nearest = part;
    }

  if (nearest != NULL)
    add_part (self, nearest);
}

/* Whether @scope is the function or the class that its Python @module calls @name, or lies in that
 * class. */
static gboolean
is_python_member (const FlScope *scope, const char *module, const char *name)
{
  gboolean has_class = *scope->class_name != '\0'
                       && !fl_class_names_match (scope->class_name, module);
  g_autofree char *function = g_strndup (scope->method, strcspn (scope->method, "(@"));
  g_autofree char *own = g_strconcat (has_class ? scope->class_name : "", has_class ? "." : "",
                                      function, NULL);

  return *name == '\0' || (has_class && fl_class_names_match (scope->class_name, name))
         || (has_class ? strchr (name, '.') != NULL && fl_class_names_match (own, name)
                       : g_str_equal (own, name));
}

/* Python writes "package.module.Class.method", which does not show where the module's name ends. */
static void
find_python_name (FlPlaceFinder *self, const FlImportedScore *place, FlLevel level)
{
  g_autofree char *method = g_strndup (place->method, strcspn (place->method, "("));
  g_autofree char *name = g_strjoin (".", place->class_name, *method != '\0' ? method : NULL, NULL);

  for (const char *end = name + strlen (name); end != NULL && self->found->len == 0;
       end = g_strrstr_len (name, end - name, "."))
    for (const char *const *suffix = FL_STRV (".py", "/__init__.py"); *suffix != NULL; suffix++)
      {
        g_autofree char *module = g_strndup (name, end - name);
        g_autofree char *stem = g_strdelimit (g_strdup (module), ".", '/');
        g_autofree char *file = g_strconcat (stem, *suffix, NULL);
        GPtrArray *parts = find_file (self, &(FlImportedScore){ file, "", "" });

        if (parts != NULL && place->line > 0)
          find_line (self, parts, place->line, level);
        for (guint i = 0; parts != NULL && place->line == 0 && i < parts->len; i++)
          if (is_python_member (((Part *) parts->pdata[i])->scope, module, end + (*end == '.')))
            add_part (self, parts->pdata[i]);
      }
}

static void
find_place (FlPlaceFinder *self, const FlImportedScore *place, FlLevel level)
{
  GPtrArray *parts = find_file (self, place);
  FlLevel own = fl_place_get_level (place);

  if (parts == NULL)
    return;

  if (own == FL_LEVEL_LINE)
    find_line (self, parts, place->line, level);
  else
    find_by_name (self, parts, place, own == FL_LEVEL_METHOD ? fl_scope_has_method : NULL);

  if (self->found->len == 0 && own == FL_LEVEL_METHOD)
    find_by_name (self, parts, place, fl_scope_may_have_method);
  if (self->found->len == 0 && own == FL_LEVEL_METHOD && strchr (place->method, '@') != NULL)
    find_namesake (self, parts, place->method);
  if (self->found->len == 0 && level == FL_LEVEL_CLASS && *place->class_name != '\0')
    find_by_name (self, parts, place, NULL);
  if (self->found->len == 0 && level == FL_LEVEL_FILE)
    add_part (self, parts->pdata[0]);
}

GArray *
fl_place_finder_find (FlPlaceFinder *self, const FlImportedScore *place, FlLevel level)
{
  g_array_set_size (self->found, 0);
  find_place (self, place, level);
  if (self->found->len == 0 && *place->file == '\0' && self->has_python)
    find_python_name (self, place, level);

  return self->found;
}

guint
fl_place_finder_find_host (FlPlaceFinder *self, guint scope)
{
  const Part *inner = &self->parts[scope];
  GPtrArray *parts = g_hash_table_lookup (
      self->by_path, fl_spectrum_get_path (self->spectrum, inner->scope->file));
  guint host = G_MAXUINT;
  guint nearest = 0;

  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = parts->pdata[i];

      if (part->first_line > inner->first_line || fl_scope_is_anonymous (part->scope))
        continue;

      for (guint j = 0; j < part->columns->len; j++)
        {
          guint column = g_array_index (part->columns, guint, j);
          guint line = fl_spectrum_get_probe (self->spectrum, column)->line;

          if (line > nearest && line <= inner->first_line)
            {
              host = column;
              nearest = line;
            }
        }
    }

  return host;
}
