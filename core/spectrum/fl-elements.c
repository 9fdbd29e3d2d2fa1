/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "spectrum/fl-elements-private.h"

static int
compare_to_line (const FlColumnPlace *place, const char *file, guint line)
{
  int order = place->file == file ? 0 : strcmp (place->file, file);

  return order != 0 ? order : (place->line > line) - (place->line < line);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const FlColumnPlace *other = b;

  return compare_to_line (a, other->file, other->line);
}

static gboolean
is_ranked (FlElements *self, guint column, const FlScope *scope)
{
  switch (self->counting.level)
    {
    case FL_LEVEL_LINE:
      return !fl_spectrum_is_entry (self->spectrum, column)
             || !fl_spectrum_has_lines (self->spectrum);
    case FL_LEVEL_METHOD:
      return *scope->method != '\0' || !fl_spectrum_has_methods (self->spectrum);
    default:
      return TRUE;
    }
}

/* Columns of one file that follow each other. */
typedef struct
{
  const char *file;
  guint first;
  guint end;
} FileColumns;

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return strcmp (((const FileColumns *) a)->file, ((const FileColumns *) b)->file);
}

static GArray *
list_file_columns (FlElements *self)
{
  GArray *ranges = g_array_new (FALSE, FALSE, sizeof (FileColumns));

  for (guint first = 0, end; first < fl_spectrum_get_n_probes (self->spectrum); first = end)
    {
      guint file = fl_spectrum_get_column_scope (self->spectrum, first)->file;

      for (end = first; end < fl_spectrum_get_n_probes (self->spectrum)
                        && fl_spectrum_get_column_scope (self->spectrum, end)->file == file;)
        end++;
      g_array_append_vals (
          ranges, &(FileColumns){ fl_spectrum_get_path (self->spectrum, file), first, end }, 1);
    }
  g_array_sort (ranges, compare_files);

  return ranges;
}

/* Tools mostly list a file's lines together and in order, and then only the files need sorting. */
static void
sort_places (FlElements *self)
{
  g_autoptr (GArray) ranges = list_file_columns (self);
  guint n_columns = fl_spectrum_get_n_probes (self->spectrum);
  gboolean is_admitted = FALSE;
  gboolean is_sorted = TRUE;
  guint count = 0;
  FlColumnPlace *places;

  self->places = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (FlColumnPlace)), n_columns);
  places = (FlColumnPlace *) self->places->data;
  for (guint i = 0; i < ranges->len; i++)
    {
      const FileColumns *range = &g_array_index (ranges, FileColumns, i);

      if (i == 0 || range[-1].file != range->file)
        is_admitted = fl_counting_admits (&self->counting, range->file)
                      && !g_hash_table_contains (self->test_code, range->file);

      for (guint column = range->first; is_admitted && column < range->end; column++)
        {
          const FlProbe *probe = fl_spectrum_get_probe (self->spectrum, column);
          const FlScope *scope = fl_spectrum_get_scope (self->spectrum, probe->scope);

          if (!is_ranked (self, column, scope))
            continue;

          places[count] = (FlColumnPlace){ range->file,
                                           probe->line > 0 ? probe->line : scope->first_line,
                                           probe->scope, column };
          is_sorted &= count == 0 || compare_places (&places[count - 1], &places[count]) <= 0;
          count++;
        }
    }

  g_array_set_size (self->places, count);
  if (!is_sorted)
    g_array_sort (self->places, compare_places);
}

/* What the columns of one element share within a file, or NULL where that is their line. */
static gconstpointer
get_key (FlElements *self, const FlColumnPlace *place)
{
  const FlScope *scope = fl_spectrum_get_scope (self->spectrum, place->scope);

  switch (self->counting.level)
    {
    case FL_LEVEL_FILE:
      return self;
    case FL_LEVEL_CLASS:
      return g_intern_string (scope->class_name);
    case FL_LEVEL_METHOD:
      return scope;
    case FL_LEVEL_LINE:
    default:
      return fl_spectrum_get_probe (self->spectrum, place->column)->line > 0 ? NULL : scope;
    }
}

static void
assign_elements (FlElements *self)
{
  g_autoptr (GHashTable) in_file = g_hash_table_new (NULL, NULL);

  self->elements = g_array_sized_new (FALSE, FALSE, sizeof (FlElement),
                                      self->counting.level == FL_LEVEL_LINE ? self->places->len
                                                                            : 0);
  for (guint i = 0; i < self->places->len; i++)
    {
      FlColumnPlace *place = &g_array_index (self->places, FlColumnPlace, i);
      gconstpointer key = get_key (self, place);
      gpointer known;

      if (i > 0 && place[-1].file != place->file && !g_str_equal (place[-1].file, place->file))
        g_hash_table_remove_all (in_file);

      if (key == NULL && self->counting.convention != FL_CONVENTION_GZOLTAR && i > 0
          && compare_places (place - 1, place) == 0)
        place->element = place[-1].element;
      else if (key != NULL && g_hash_table_lookup_extended (in_file, key, NULL, &known))
        place->element = GPOINTER_TO_UINT (known);
      else
        {
          FlElement element = { place->file,
                                self->counting.level == FL_LEVEL_FILE ? 0 : place->line,
                                place->scope };

          place->element = self->elements->len;
          g_array_append_val (self->elements, element);
          if (key != NULL)
            g_hash_table_insert (in_file, (gpointer) key, GUINT_TO_POINTER (place->element));
        }
    }
}

static void
assign_owners (FlElements *self)
{
  self->owners = g_new0 (guint, fl_spectrum_get_n_probes (self->spectrum));
  for (guint i = 0; i < fl_spectrum_get_n_probes (self->spectrum); i++)
    self->owners[i] = FL_NO_ELEMENT;
  for (guint i = 0; i < self->places->len; i++)
    self->owners[g_array_index (self->places, FlColumnPlace, i).column] =
        g_array_index (self->places, FlColumnPlace, i).element;
}

gboolean
fl_elements_check_level (FlSpectrum *spectrum, FlLevel level, GError **error)
{
  return level != FL_LEVEL_METHOD || fl_spectrum_has_methods (spectrum)
         || fl_spectrum_get_n_scopes (spectrum) == 0
         || fl_fail (error, FL_ERROR_UNSUPPORTED,
                     _ ("this spectrum names no methods, so they cannot be ranked. Rank its lines, "
                        "classes or files."));
}

FlElements *
fl_elements_new (FlSpectrum *spectrum, const FlCounting *counting)
{
  FlElements *self = g_atomic_rc_box_new0 (FlElements);

  self->spectrum = fl_spectrum_ref (spectrum);
  if (counting != NULL)
    self->counting = *counting;
  if (self->counting.omitted != NULL)
    g_bytes_ref (self->counting.omitted);

  self->test_code = fl_find_test_code (spectrum, &self->counting);
  if (self->counting.convention == FL_CONVENTION_STANDARD)
    self->repeats = fl_repeats_find (spectrum);

  sort_places (self);
  assign_elements (self);
  assign_owners (self);
  fl_elements_count_tests (self);

  if (self->counting.level != FL_LEVEL_LINE)
    self->lines = fl_elements_regroup (self, FL_LEVEL_LINE);

  return self;
}

FlElements *
fl_elements_regroup (FlElements *self, FlLevel level)
{
  FlCounting counting = self->counting;

  counting.level = level;

  return level == self->counting.level ? fl_elements_ref (self)
                                       : fl_elements_new (self->spectrum, &counting);
}

static void
elements_clear (gpointer data)
{
  FlElements *self = data;

  fl_spectrum_unref (self->spectrum);
  g_clear_pointer (&self->counting.omitted, g_bytes_unref);
  g_hash_table_unref (self->test_code);
  g_clear_pointer (&self->repeats, fl_repeats_free);
  g_array_unref (self->places);
  g_array_unref (self->elements);
  g_array_unref (self->spans);
  g_array_unref (self->merged);
  g_free (self->first_span);
  g_free (self->owners);
  g_free (self->sole);
  g_free (self->loaded);
  g_clear_pointer (&self->lines, fl_elements_unref);
}

FlElements *
fl_elements_ref (FlElements *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
fl_elements_unref (FlElements *self)
{
  g_atomic_rc_box_release_full (self, elements_clear);
}

FlSpectrum *
fl_elements_get_spectrum (FlElements *self)
{
  return self->spectrum;
}

FlLevel
fl_elements_get_level (FlElements *self)
{
  return self->counting.level;
}

const FlCounting *
fl_elements_get_counting (FlElements *self)
{
  return &self->counting;
}

FlElements *
fl_elements_get_lines (FlElements *self)
{
  return self->lines != NULL ? self->lines : self;
}

guint
fl_elements_get_owner (FlElements *self, guint column)
{
  return self->owners[column];
}

GHashTable *
fl_elements_get_test_code (FlElements *self)
{
  return self->test_code;
}

const FlRepeats *
fl_elements_get_repeats (FlElements *self)
{
  return self->repeats;
}

gboolean
fl_elements_is_repeat (FlElements *self, guint test)
{
  return self->repeats != NULL && self->repeats->leaders[test] != test;
}

guint
fl_elements_get_count (FlElements *self)
{
  return self->elements->len;
}

const FlElement *
fl_elements_get (FlElements *self, guint index)
{
  return &g_array_index (self->elements, FlElement, index);
}

guint
fl_elements_get_n_failing (FlElements *self)
{
  return self->n_failing;
}

guint
fl_elements_get_n_passing (FlElements *self)
{
  return self->n_passing;
}

char *
fl_elements_dup_name (FlElements *self, guint index)
{
  const FlElement *element = fl_elements_get (self, index);
  const FlScope *scope = fl_spectrum_get_scope (self->spectrum, element->scope);
  const char *class_name = self->counting.level <= FL_LEVEL_CLASS ? scope->class_name : "";
  const char *method = self->counting.level <= FL_LEVEL_METHOD ? scope->method : "";

  if (*class_name == '\0' && *method == '\0')
    return g_strdup (element->file);

  return g_strconcat (class_name, *class_name != '\0' && *method != '\0' ? "#" : "", method, NULL);
}

/* The index of the first place that is not before the line. */
static guint
find_place (FlElements *self, const char *file, guint line)
{
  guint low = 0;
  guint high = self->places->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (compare_to_line (&g_array_index (self->places, FlColumnPlace, middle), file, line) < 0)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static void
add_once (GArray *found, guint element)
{
  for (guint i = 0; i < found->len; i++)
    if (g_array_index (found, guint, i) == element)
      return;

  g_array_append_val (found, element);
}

GArray *
fl_elements_find_method (FlElements *self,
                         const char *file,
                         const char *class_name,
                         const char *method)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));
  guint end = find_place (self, file, G_MAXUINT);

  for (guint i = find_place (self, file, 0); i < end; i++)
    {
      const FlColumnPlace *place = &g_array_index (self->places, FlColumnPlace, i);
      const FlScope *scope = fl_spectrum_get_scope (self->spectrum, place->scope);

      if (g_str_equal (scope->method, method) && g_str_equal (scope->class_name, class_name))
        add_once (found, place->element);
    }

  return found;
}

GArray *
fl_elements_find_line (FlElements *self, const char *file, guint line)
{
  gboolean has_lines = fl_spectrum_has_lines (self->spectrum);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  const FlScope *method = NULL;

  for (guint i = find_place (self, file, line);
       i < self->places->len
       && compare_to_line (&g_array_index (self->places, FlColumnPlace, i), file, line) == 0;
       i++)
    add_once (found, g_array_index (self->places, FlColumnPlace, i).element);

  if (!has_lines || (found->len == 0 && self->counting.level == FL_LEVEL_METHOD))
    method = fl_spectrum_find_method (self->spectrum, file, line);

  return method != NULL ? fl_elements_find_method (self, file, method->class_name, method->method)
                        : g_steal_pointer (&found);
}

void
fl_elements_find_file (FlElements *self, const char *file, guint *first, guint *end)
{
  guint places[] = { find_place (self, file, 0), find_place (self, file, G_MAXUINT) };
  guint *bounds[] = { first, end };

  /* A file's first place always starts an element. */
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    *bounds[i] = places[i] < self->places->len
                     ? g_array_index (self->places, FlColumnPlace, places[i]).element
                     : self->elements->len;
}
