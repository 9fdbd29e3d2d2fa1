/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-faults.h"

#include "base/fl-file.h"
#include "base/fl-names.h"

const char *const fl_fault_kind_names[] = { "changed", "omission", NULL };

const char *
fl_fault_match_get_name (FlFaultMatch match)
{
  static const char *const names[] = { NULL, "same", "edited" };

  return names[match];
}

static void
fault_line_clear (gpointer data)
{
  FlFaultLine *line = data;

  g_free (line->file);
  g_free (line->class_name);
  g_free (line->method);
}

FlFaults *
fl_faults_new (void)
{
  FlFaults *self = g_array_new (FALSE, FALSE, sizeof (FlFaultLine));

  g_array_set_clear_func (self, fault_line_clear);

  return self;
}

void
fl_faults_add_entry (FlFaults *self, const FlFaultLine *entry)
{
  FlFaultLine copy = *entry;

  copy.file = g_strdup (entry->file);
  copy.class_name = g_strdup (entry->class_name);
  copy.method = g_strdup (entry->method);
  g_array_append_val (self, copy);
}

void
fl_faults_add (FlFaults *self, const char *file, guint line, FlFaultKind kind, guint fault)
{
  fl_faults_add_entry (self, &(FlFaultLine){ (char *) file, line, kind, fault });
}

void
fl_faults_remove_repeats (FlFaults *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  FlFaultLine *lines = (FlFaultLine *) self->data;
  guint n_kept = 0;

  /* The repeats are swapped to the end, and cut off there. */
  for (guint i = 0; i < self->len; i++)
    {
      FlFaultLine line = lines[i];
      char *key = g_strdup_printf ("%u %u %s\n%s\n%s", line.line, line.fault, line.file,
                                   line.class_name != NULL ? line.class_name : "",
                                   line.method != NULL ? line.method : "");

      if (g_hash_table_add (seen, key))
        {
          lines[i] = lines[n_kept];
          lines[n_kept++] = line;
        }
    }

  g_array_set_size (self, n_kept);
}

static gboolean
has_tail_in_any_case (const char *path, const char *tail)
{
  g_autofree char *lower_path = fl_name_fold (path);
  g_autofree char *lower_tail = fl_name_fold (tail);

  return fl_path_has_tail (lower_path, lower_tail);
}

static const char *
match_file (FlSpectrum *spectrum,
            const char *file,
            gboolean (*has_tail) (const char *, const char *))
{
  const char *shorter = NULL;
  const char *longer = NULL;
  gboolean ambiguous = FALSE;

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const char *path = fl_spectrum_get_path (spectrum, i);

      if (has_tail (file, path))
        {
          if (shorter == NULL || strlen (path) > strlen (shorter))
            shorter = path;
        }
      else if (has_tail (path, file))
        {
          ambiguous |= longer != NULL && !g_str_equal (longer, path);
          longer = path;
        }
    }

  if (shorter != NULL && (longer == NULL || strlen (shorter) == strlen (file)))
    return shorter;

  return ambiguous ? NULL : longer;
}

const char *
fl_faults_match_file (FlSpectrum *spectrum, const char *file)
{
  const char *path = match_file (spectrum, file, fl_path_has_tail);

  return path != NULL ? path : match_file (spectrum, file, has_tail_in_any_case);
}

static void
add_candidates (GArray *fault, GArray *found)
{
  for (guint i = 0; i < found->len; i++)
    if (!g_array_binary_search (fault, &g_array_index (found, guint, i), fl_compare_indexes, NULL))
      {
        g_array_append_val (fault, g_array_index (found, guint, i));
        g_array_sort (fault, fl_compare_indexes);
      }
}

/* Keeps the first of the faults that have the same candidates. */
static GPtrArray *
list_distinct (GPtrArray *located)
{
  GPtrArray *distinct = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                       (GDestroyNotify) g_bytes_unref, NULL);

  for (guint i = 0; i < located->len; i++)
    {
      GArray *candidates = located->pdata[i];

      if (g_hash_table_add (seen, g_bytes_new (candidates->data, candidates->len * sizeof (guint))))
        g_ptr_array_add (distinct, g_array_ref (candidates));
    }

  return distinct;
}

static GArray *
find_elements (FlElements *elements, const char *path, const FlFaultLine *line)
{
  if (path == NULL)
    return NULL;

  return line->method != NULL
             ? fl_elements_find_method (elements, path, line->class_name, line->method)
             : fl_elements_find_line (elements, path, line->line);
}

GPtrArray *
fl_faults_locate (FlFaults *self, FlElements *elements, FlFaults *unmeasured)
{
  g_autoptr (GPtrArray) located = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) numbered = g_hash_table_new (NULL, NULL);
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  const char *path = NULL;

  for (guint i = 0; i < self->len; i++)
    {
      const FlFaultLine *line = fl_faults_get (self, i);
      g_autoptr (GArray) found = NULL;
      GArray *fault = g_hash_table_lookup (numbered, GUINT_TO_POINTER (line->fault));

      if (i == 0 || !g_str_equal (line->file, line[-1].file))
        path = fl_faults_match_file (spectrum, line->file);

      found = find_elements (elements, path, line);
      if (found == NULL || found->len == 0)
        {
          FlFaultLine alone = *line;

          alone.fault = 0;
          if (unmeasured != NULL)
            fl_faults_add_entry (unmeasured, &alone);
          continue;
        }

      if (fault == NULL)
        {
          fault = g_array_new (FALSE, FALSE, sizeof (guint));
          g_ptr_array_add (located, fault);
          if (line->fault != 0)
            g_hash_table_insert (numbered, GUINT_TO_POINTER (line->fault), fault);
        }
      add_candidates (fault, found);
    }

  if (unmeasured != NULL)
    fl_faults_remove_repeats (unmeasured);

  return fl_elements_get_level (elements) != FL_LEVEL_LINE || !fl_spectrum_has_lines (spectrum)
             ? list_distinct (located)
             : g_steal_pointer (&located);
}

GHashTable *
fl_faults_locate_all (FlFaults *self, FlElements *elements)
{
  g_autoptr (GPtrArray) located = self != NULL ? fl_faults_locate (self, elements, NULL) : NULL;
  GHashTable *all = g_hash_table_new (NULL, NULL);

  for (guint i = 0; located != NULL && i < located->len; i++)
    {
      GArray *candidates = located->pdata[i];

      for (guint j = 0; j < candidates->len; j++)
        g_hash_table_add (all, GUINT_TO_POINTER (g_array_index (candidates, guint, j)));
    }

  return all;
}
