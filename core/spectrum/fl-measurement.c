/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-measurement.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "base/fl-paths.h"

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

FlMeasurement *
fl_measurement_new (void)
{
  FlMeasurement *self = g_atomic_rc_box_new0 (FlMeasurement);

  self->provenance = g_tree_new_full (compare_keys, NULL, g_free, g_free);

  return self;
}

static void
measurement_clear (gpointer data)
{
  FlMeasurement *self = data;

  g_clear_pointer (&self->spectrum, fl_spectrum_unref);
  g_clear_pointer (&self->faults, g_array_unref);
  g_clear_pointer (&self->texts, g_hash_table_unref);
  g_tree_unref (self->provenance);
}

FlMeasurement *
fl_measurement_new_take (FlSpectrum *spectrum)
{
  FlMeasurement *measurement = spectrum != NULL ? fl_measurement_new () : NULL;

  if (measurement != NULL)
    measurement->spectrum = spectrum;

  return measurement;
}

FlMeasurement *
fl_measurement_ref (FlMeasurement *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
fl_measurement_unref (FlMeasurement *self)
{
  g_atomic_rc_box_release_full (self, measurement_clear);
}

const char *
fl_measurement_get (FlMeasurement *self, const char *key)
{
  return g_tree_lookup (self->provenance, key);
}

gboolean
fl_measurement_is_collected (FlMeasurement *self)
{
  return g_strcmp0 (fl_measurement_get (self, FL_PROVENANCE_METHOD), FL_METHOD_COLLECT) == 0;
}

gboolean
fl_measurement_has_own_faults (FlMeasurement *self)
{
  return fl_measurement_get (self, FL_PROVENANCE_FAULT_FINDER) != NULL
         || fl_measurement_is_collected (self)
         || g_strcmp0 (fl_measurement_get (self, FL_PROVENANCE_METHOD), FL_METHOD_BUGSJS) == 0;
}

char *
fl_measurement_dup_doubt (FlMeasurement *self)
{
  const char *commit = fl_measurement_get (self, FL_PROVENANCE_COMMIT);
  const char *expected = fl_measurement_get (self, FL_PROVENANCE_EXPECTED);

  if (commit == NULL || expected == NULL)
    return NULL;
  if (g_str_equal (expected, "none"))
    return g_strdup_printf (
        _ ("It was measured at %.8s, but by its dates the bug has no such version."), commit);

  return g_strdup_printf (_ ("It was measured at %.8s, but this version’s commit is %.8s."), commit,
                          expected);
}

void
fl_measurement_set (FlMeasurement *self, const char *key, const char *value)
{
  if (value != NULL)
    g_tree_replace (self->provenance, g_strdup (key), g_strdup (value));
  else
    g_tree_remove (self->provenance, key);
}

/* Files are taken for one project's if they share this many folders, such as /home/me. */
#define SHARED_FOLDERS 2

/* The first folders of @path, with their final slash. */
static char *
dup_first_folders (const char *path)
{
  const char *end = path + strspn (path, "./");
  const char *slash;

  for (guint i = path[1] == ':' ? 0 : 1; i <= SHARED_FOLDERS && (slash = strchr (end, '/')) != NULL;
       i++)
    end = slash + 1;

  return g_strndup (path, end - path);
}

/* Shortens the common folder of the files that start like @path to what it shares with the first
 * @length bytes of @path. */
static void
share_top (GHashTable *tops, const char *path, gsize length)
{
  g_autofree char *start = dup_first_folders (path);
  char *top = g_hash_table_lookup (tops, start);
  gsize shared = 0;

  if (top == NULL)
    g_hash_table_insert (tops, g_steal_pointer (&start), top = g_strndup (path, length));

  for (gsize i = 0; i < length && top[i] == path[i]; i++)
    if (path[i] == '/')
      shared = i + 1;
  top[shared] = '\0';
}

/* Maps the first folders of paths to the common folder of all files that start with them. A file
 * that was found in the project shows where the project starts. */
static GHashTable *
find_tops (FlSpectrum *spectrum)
{
  GHashTable *tops = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const FlFile *file = fl_spectrum_get_file (spectrum, i);

      if (fl_path_is_outside (file->path))
        share_top (tops, file->path, fl_path_get_name (file->path) - file->path);
      else if (fl_path_is_outside (file->name) && fl_path_has_tail (file->name, file->path))
        share_top (tops, file->name, strlen (file->name) - strlen (file->path));
    }

  return tops;
}

/* Returns a table from the old paths to the new, whose strings belong to @spectrum. */
static GHashTable *
shorten_files (FlSpectrum *spectrum)
{
  g_autoptr (GHashTable) tops = find_tops (spectrum);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTable *renamed = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    g_hash_table_add (taken, (gpointer) fl_spectrum_get_path (spectrum, i));

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const FlFile *file = fl_spectrum_get_file (spectrum, i);
      const char *old = file->path;
      g_autofree char *start = NULL;
      g_autofree char *path = NULL;
      const char *rest;

      if (!fl_path_is_outside (old))
        continue;

      start = dup_first_folders (old);
      rest = old + MAX (strlen (g_hash_table_lookup (tops, start)), strlen (start));
      path = g_strdup (g_hash_table_contains (renamed, old) ? g_hash_table_lookup (renamed, old)
                                                            : rest);
      for (guint n = 2;
           !g_hash_table_contains (renamed, old) && g_hash_table_contains (taken, path); n++)
        {
          g_free (path);
          path = g_strdup_printf ("(%u)/%s", n, rest);
        }

      fl_spectrum_set_source (spectrum, i, path, file->hash, file->misfit);
      g_hash_table_add (taken, (gpointer) file->path);
      g_hash_table_insert (renamed, (gpointer) old, (gpointer) file->path);
    }

  return renamed;
}

static gboolean
has_outside_path (FlMeasurement *self)
{
  for (guint i = 0; i < fl_spectrum_get_n_files (self->spectrum); i++)
    if (fl_path_is_outside (fl_spectrum_get_path (self->spectrum, i)))
      return TRUE;
  for (guint i = 0; self->faults != NULL && i < self->faults->len; i++)
    if (fl_path_is_outside (fl_faults_get (self->faults, i)->file))
      return TRUE;

  return FALSE;
}

/* @matches has, for each of @faults, the path that its file had before it was @renamed, or NULL.
 * Each must match the same file as before, and so none if it was not measured. */
static FlFaults *
rename_faults (FlFaults *faults, GPtrArray *matches, GHashTable *renamed, FlSpectrum *spectrum)
{
  FlFaults *result = fl_faults_new ();

  for (guint i = 0; i < faults->len; i++)
    {
      FlFaultLine fault = *fl_faults_get (faults, i);
      char *match = matches->pdata[i];
      g_autofree char *unmeasured = g_strconcat ("(not measured) ", fl_path_get_name (fault.file),
                                                 NULL);

      if (match != NULL && g_hash_table_contains (renamed, match))
        match = g_hash_table_lookup (renamed, match);
      if (fl_path_is_outside (fault.file)
          || g_strcmp0 (fl_faults_match_file (spectrum, fault.file), match) != 0)
        fault.file = match != NULL ? match : unmeasured;
      fl_faults_add_entry (result, &fault);
    }

  return result;
}

void
fl_measurement_shorten_paths (FlMeasurement *self)
{
  g_autoptr (GPtrArray) matches = NULL;
  g_autoptr (GHashTable) renamed = NULL;
  g_autoptr (FlFaults) faults = NULL;

  if (self->spectrum == NULL || !has_outside_path (self))
    return;

  faults = g_steal_pointer (&self->faults);
  matches = g_ptr_array_new ();
  for (guint i = 0; faults != NULL && i < faults->len; i++)
    g_ptr_array_add (
        matches, (gpointer) fl_faults_match_file (self->spectrum, fl_faults_get (faults, i)->file));

  renamed = shorten_files (self->spectrum);
  if (faults != NULL)
    self->faults = rename_faults (faults, matches, renamed, self->spectrum);
}
