/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-sources.h"

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-file.h"
#include "git/fl-submodule.h"
#include "java/fl-java-fit.h"
#include "study/fl-store.h"

typedef struct
{
  FlMeasurement *measurement;
  FlSnapshot *snapshot;
  GPtrArray *paths;
  GHashTable *paths_by_name;
} Search;

typedef struct
{
  const char *path;
  GBytes *contents;
  guint misfit;
} Match;

static GPtrArray *
group_probes_by_file (FlSpectrum *spectrum)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    g_ptr_array_add (groups, g_array_new (FALSE, FALSE, sizeof (guint)));
  for (guint i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    g_array_append_val (groups->pdata[fl_spectrum_get_column_scope (spectrum, i)->file], i);

  return groups;
}

static gboolean
has_fault (const FlMeasurement *measurement, const char *path)
{
  for (guint i = 0; measurement->faults != NULL && i < measurement->faults->len; i++)
    if (g_str_equal (fl_faults_get (measurement->faults, i)->file, path))
      return TRUE;

  return FALSE;
}

static gboolean
declares (const FlJavaFile *java, const char *file_name)
{
  for (guint i = 0; i < java->types->len; i++)
    {
      const FlJavaType *type = fl_java_file_get_type (java, i);

      if (type->outer == FL_JAVA_NO_TYPE && g_str_has_prefix (file_name, type->name)
          && g_str_equal (file_name + strlen (type->name), ".java"))
        return TRUE;
    }

  return FALSE;
}

/* Some tools measure blank lines and comments, so only a line past the end shows the wrong text. */
static guint
find_line_past_end (FlSpectrum *spectrum, GArray *probes, const char *text)
{
  guint n_lines = 1;

  for (; *text != '\0'; text++)
    n_lines += *text == '\n' || (*text == '\r' && text[1] != '\n');

  for (guint i = 0; i < probes->len; i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (spectrum, g_array_index (probes, guint, i));
      guint line = MAX (probe->line, fl_spectrum_get_scope (spectrum, probe->scope)->first_line);

      if (line > n_lines)
        return line;
    }

  return 0;
}

/* Makes @path the match if it is better than the one so far. If @class_file is not NULL, the file
 * counts only if it declares the class that would have a file of that name. */
static gboolean
try_path (Search *self,
          const char *path,
          const char *class_file,
          GArray *probes,
          Match *best,
          GError **error)
{
  g_autoptr (GBytes) contents = fl_snapshot_read (self->snapshot, path, error);
  g_autofree char *text = contents != NULL ? fl_text_decode_bytes (contents) : NULL;
  g_autoptr (FlJavaFile) java = text != NULL && g_str_has_suffix (path, ".java")
                                    ? fl_java_file_scan (text)
                                    : NULL;
  guint misfit;

  if (text == NULL)
    return FALSE;
  if (class_file != NULL && (java == NULL || !declares (java, class_file)))
    return TRUE;

  misfit = java != NULL ? fl_java_find_impossible_line (java, self->measurement->spectrum, probes)
                        : find_line_past_end (self->measurement->spectrum, probes, text);
  if (best->path == NULL || has_fault (self->measurement, path)
      || (misfit == 0 && best->misfit != 0 && !has_fault (self->measurement, best->path)))
    {
      g_clear_pointer (&best->contents, g_bytes_unref);
      *best = (Match){ path, g_steal_pointer (&contents), misfit };
    }

  return TRUE;
}

static gboolean
is_in_package (const char *path, const char *name)
{
  g_autofree char *sibling = g_strdup_printf ("%.*s%s", (int) (fl_path_get_name (name) - name),
                                              name, fl_path_get_name (path));

  return g_str_has_suffix (path, ".java") && fl_path_has_tail (path, sibling);
}

/* On the machine where it was measured, which may have had drives. */
static gboolean
is_absolute (const char *name)
{
  return name[0] == '/' || (g_ascii_isalpha (name[0]) && name[1] == ':');
}

/* The longest of @paths that @name ends with, or NULL. */
static const char *
find_tail (GPtrArray *paths, const char *name)
{
  const char *longest = NULL;

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    if (fl_path_has_tail (name, paths->pdata[i])
        && (longest == NULL || strlen (paths->pdata[i]) > strlen (longest)))
      longest = paths->pdata[i];

  return longest;
}

static gboolean
find_match (Search *self, const char *name, GArray *probes, Match *best, GError **error)
{
  GPtrArray *namesakes = g_hash_table_lookup (self->paths_by_name, fl_path_get_name (name));
  const char *tail = g_str_has_suffix (name, ".java") && !is_absolute (name)
                         ? NULL
                         : find_tail (namesakes, name);

  /* A name that is not made from a class is a path, and many files are called index.js or
   * __init__.py. */
  if (tail != NULL)
    return try_path (self, tail, NULL, probes, best, error);

  for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
    if ((fl_path_has_tail (namesakes->pdata[i], name)
         || fl_path_has_tail (name, namesakes->pdata[i]))
        && !try_path (self, namesakes->pdata[i], NULL, probes, best, error))
      return FALSE;

  /* A top-level class that has no file of its own is in another file of its package. */
  for (guint i = 0; best->path == NULL && i < self->paths->len; i++)
    if (is_in_package (self->paths->pdata[i], name)
        && !try_path (self, self->paths->pdata[i], fl_path_get_name (name), probes, best, error))
      return FALSE;

  return TRUE;
}

gboolean
fl_sources_gather (FlMeasurement *measurement,
                   FlSnapshot *snapshot,
                   const char *study_folder,
                   GError **error)
{
  FlSpectrum *spectrum = measurement->spectrum;
  g_autoptr (FlSnapshot) whole = fl_snapshot_with_submodules (snapshot, NULL, NULL);
  g_autoptr (GPtrArray) paths = fl_snapshot_list (whole);
  g_autoptr (GHashTable) paths_by_name = fl_multimap_new ();
  g_autoptr (GPtrArray) probes = group_probes_by_file (spectrum);
  Search self = { measurement, whole, paths, paths_by_name };

  for (guint i = 0; i < paths->len; i++)
    fl_multimap_add (paths_by_name, fl_path_get_name (paths->pdata[i]), paths->pdata[i]);

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      Match match = { NULL };
      gboolean searched = find_match (&self, fl_spectrum_get_file (spectrum, i)->name,
                                      probes->pdata[i], &match, error);
      g_autoptr (GBytes) contents = match.contents;
      g_autofree char *path = match.path != NULL ? g_utf8_make_valid (match.path, -1) : NULL;
      g_autofree char *hash = NULL;

      if (!searched)
        return FALSE;
      if (contents != NULL && match.misfit == 0
          && (hash = fl_store_put (study_folder, FL_STORE_SOURCES, contents, error)) == NULL)
        return FALSE;

      fl_spectrum_set_source (spectrum, i, path != NULL ? path : fl_spectrum_get_path (spectrum, i),
                              hash, match.misfit);
    }

  return TRUE;
}

void
fl_sources_forget (FlMeasurement *measurement)
{
  for (guint i = 0;
       measurement->spectrum != NULL && i < fl_spectrum_get_n_files (measurement->spectrum); i++)
    {
      const FlFile *file = fl_spectrum_get_file (measurement->spectrum, i);

      /* A path that only shortens the name is as good without the source. */
      fl_spectrum_set_source (measurement->spectrum, i,
                              fl_path_has_tail (file->name, file->path) ? file->path : NULL, NULL,
                              0);
    }
  fl_measurement_set (measurement, FL_PROVENANCE_SOURCE, NULL);
}

gboolean
fl_sources_are_present (FlSpectrum *spectrum, const char *study_folder)
{
  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const char *hash = fl_spectrum_get_file (spectrum, i)->hash;
      g_autoptr (GBytes) contents = hash != NULL
                                        ? fl_store_get (study_folder, FL_STORE_SOURCES, hash, NULL)
                                        : NULL;

      if (hash != NULL && contents == NULL)
        return FALSE;
    }

  return TRUE;
}
