#include "spectrum/fl-faults.h"

#include "base/fl-file.h"

const char *const fl_fault_kind_names[] = { "changed", "omission", NULL };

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

  for (guint i = 0; i < self->len; i++)
    {
      const FlFaultLine *other = fl_faults_get (self, i);

      if (other->line == entry->line && other->fault == entry->fault
          && g_str_equal (other->file, entry->file) && g_strcmp0 (other->method, entry->method) == 0
          && g_strcmp0 (other->class_name, entry->class_name) == 0)
        return;
    }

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

static gboolean
has_tail_in_any_case (const char *path, const char *tail)
{
  g_autofree char *lower_path = g_ascii_strdown (path, -1);
  g_autofree char *lower_tail = g_ascii_strdown (tail, -1);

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
      const char *path = fl_spectrum_get_file (spectrum, i)->path;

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

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

static void
add_candidates (GArray *fault, GArray *found)
{
  for (guint i = 0; i < found->len; i++)
    if (!g_array_binary_search (fault, &g_array_index (found, guint, i), compare_indexes, NULL))
      {
        g_array_append_val (fault, g_array_index (found, guint, i));
        g_array_sort (fault, compare_indexes);
      }
}

static gboolean
same_candidates (gconstpointer a, gconstpointer b)
{
  const GArray *left = a;
  const GArray *right = b;

  return left->len == right->len
         && memcmp (left->data, right->data, left->len * sizeof (guint)) == 0;
}

static void
remove_repeats (GPtrArray *located)
{
  for (guint i = located->len; i-- > 0;)
    {
      guint first;

      if (g_ptr_array_find_with_equal_func (located, located->pdata[i], same_candidates, &first)
          && first < i)
        g_ptr_array_remove_index (located, i);
    }
}

static GArray *
find_elements (FlElements *elements, const FlFaultLine *line)
{
  const char *path = fl_faults_match_file (fl_elements_get_spectrum (elements), line->file);

  if (path == NULL)
    return NULL;

  return line->method != NULL
             ? fl_elements_find_method (elements, path, line->class_name, line->method)
             : fl_elements_find_line (elements, path, line->line);
}

GPtrArray *
fl_faults_locate (FlFaults *self, FlElements *elements, FlFaults *unmeasured)
{
  GPtrArray *located = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) numbered = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->len; i++)
    {
      const FlFaultLine *line = fl_faults_get (self, i);
      g_autoptr (GArray) found = find_elements (elements, line);
      GArray *fault = g_hash_table_lookup (numbered, GUINT_TO_POINTER (line->fault));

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

  if (fl_elements_get_level (elements) != FL_LEVEL_LINE
      || !fl_spectrum_has_lines (fl_elements_get_spectrum (elements)))
    remove_repeats (located);

  return located;
}
