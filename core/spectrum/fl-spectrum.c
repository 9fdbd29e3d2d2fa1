/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-spectrum.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-paths.h"
#include "spectrum/fl-test-name.h"

const char *const fl_outcome_names[] = { "pass", "fail", "timeout", "crash", "skip", NULL };

typedef struct
{
  FlFillFunc fill;
  gpointer data;
  GDestroyNotify free_data;
  gsize done;
} Filling;

struct _FlSpectrum
{
  GStringChunk *strings;
  GArray *files;
  GArray *scopes;
  GArray *probes;
  GArray *tests;
  GHashTable *file_indexes;
  GHashTable *scope_indexes;
  GHashTable *loaded; /* columns; NULL if there are none */
  FlMatrix *matrix;
  GBytes *tallies;
  Filling filling;
  gboolean has_lines;
  gboolean has_methods;
  gboolean is_foreign;
};

static guint
scope_hash (gconstpointer key)
{
  const FlScope *scope = key;

  return g_str_hash (scope->class_name) * 31 + g_str_hash (scope->method) + scope->file;
}

static gboolean
scope_equal (gconstpointer a, gconstpointer b)
{
  const FlScope *left = a;
  const FlScope *right = b;

  return left->file == right->file && g_str_equal (left->method, right->method)
         && g_str_equal (left->class_name, right->class_name);
}

FlSpectrum *
fl_spectrum_new (void)
{
  FlSpectrum *self = g_atomic_rc_box_new0 (FlSpectrum);

  self->strings = g_string_chunk_new (16384);
  self->files = g_array_new (FALSE, FALSE, sizeof (FlFile));
  self->scopes = g_array_new (FALSE, FALSE, sizeof (FlScope));
  self->probes = g_array_new (FALSE, FALSE, sizeof (FlProbe));
  self->tests = g_array_new (FALSE, FALSE, sizeof (FlTest));
  self->file_indexes = g_hash_table_new (g_str_hash, g_str_equal);
  self->scope_indexes = g_hash_table_new_full (scope_hash, scope_equal, g_free, NULL);

  return self;
}

static void
spectrum_clear (gpointer data)
{
  FlSpectrum *self = data;

  g_string_chunk_free (self->strings);
  g_array_unref (self->files);
  g_array_unref (self->scopes);
  g_array_unref (self->probes);
  g_array_unref (self->tests);
  g_hash_table_unref (self->file_indexes);
  g_hash_table_unref (self->scope_indexes);
  g_clear_pointer (&self->loaded, g_hash_table_unref);
  g_clear_pointer (&self->matrix, fl_matrix_free);
  g_clear_pointer (&self->tallies, g_bytes_unref);
  if (self->filling.data != NULL)
    self->filling.free_data (self->filling.data);
}

FlSpectrum *
fl_spectrum_ref (FlSpectrum *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
fl_spectrum_unref (FlSpectrum *self)
{
  g_atomic_rc_box_release_full (self, spectrum_clear);
}

static char *
keep (FlSpectrum *self, const char *text)
{
  return g_string_chunk_insert (self->strings, text != NULL ? text : "");
}

guint
fl_spectrum_add_file (FlSpectrum *self, const char *name)
{
  FlFile file = { 0 };
  gpointer index;

  if (g_hash_table_lookup_extended (self->file_indexes, name, NULL, &index))
    return GPOINTER_TO_UINT (index);

  file.name = file.path = keep (self, name);
  g_hash_table_insert (self->file_indexes, (gpointer) file.name,
                       GUINT_TO_POINTER (self->files->len));
  g_array_append_val (self->files, file);

  return self->files->len - 1;
}

guint
fl_spectrum_add_scope (FlSpectrum *self, guint file, const char *class_name, const char *method)
{
  FlScope scope = { file, class_name, method };
  const FlScope *last = self->scopes->len > 0 ? fl_spectrum_get_scope (self, self->scopes->len - 1)
                                              : NULL;
  gpointer index;

  if (g_hash_table_lookup_extended (self->scope_indexes, &scope, NULL, &index))
    return GPOINTER_TO_UINT (index);

  /* The methods of a class mostly come together, and hashing its long name takes time. */
  scope.class_name = last != NULL && g_str_equal (last->class_name, class_name)
                         ? last->class_name
                         : g_string_chunk_insert_const (self->strings, class_name);
  scope.method = keep (self, method);
  g_hash_table_insert (self->scope_indexes, g_memdup2 (&scope, sizeof scope),
                       GUINT_TO_POINTER (self->scopes->len));
  g_array_append_val (self->scopes, scope);
  self->has_methods |= *method != '\0';

  return self->scopes->len - 1;
}

void
fl_spectrum_add_probe (FlSpectrum *self, guint scope, guint line)
{
  FlProbe probe = { scope, line };

  g_array_append_val (self->probes, probe);
  self->has_lines |= line > 0;
}

void
fl_spectrum_add_test (FlSpectrum *self, const FlTest *test)
{
  FlTest copy = *test;

  copy.name = keep (self, test->name);
  copy.trace = keep (self, test->trace);
  g_array_append_val (self->tests, copy);
}

void
fl_spectrum_take_matrix (FlSpectrum *self, FlMatrix *matrix)
{
  g_return_if_fail (self->matrix == NULL);
  g_return_if_fail (fl_matrix_get_n_rows (matrix) == self->tests->len);
  g_return_if_fail (fl_matrix_get_n_columns (matrix) == self->probes->len);

  self->matrix = matrix;
}

void
fl_spectrum_defer_matrix (FlSpectrum *self,
                          GBytes *tallies,
                          FlFillFunc fill,
                          gpointer data,
                          GDestroyNotify free_data)
{
  g_return_if_fail (g_bytes_get_size (tallies) == self->probes->len * sizeof (FlTally));

  self->tallies = g_bytes_ref (tallies);
  self->filling = (Filling){ fill, data, free_data };
}

const FlTally *
fl_spectrum_get_tallies (FlSpectrum *self)
{
  return self->tallies != NULL ? g_bytes_get_data (self->tallies, NULL) : NULL;
}

void
fl_spectrum_set_extent (FlSpectrum *self, guint scope, guint first_line, guint last_line)
{
  g_array_index (self->scopes, FlScope, scope).first_line = first_line;
  g_array_index (self->scopes, FlScope, scope).last_line = last_line;
}

void
fl_spectrum_set_loaded (FlSpectrum *self, guint column)
{
  if (self->loaded == NULL)
    self->loaded = g_hash_table_new (NULL, NULL);
  g_hash_table_add (self->loaded, GUINT_TO_POINTER (column));
}

gboolean
fl_spectrum_is_loaded (FlSpectrum *self, guint column)
{
  return self->loaded != NULL && g_hash_table_contains (self->loaded, GUINT_TO_POINTER (column));
}

void
fl_spectrum_set_foreign (FlSpectrum *self)
{
  self->is_foreign = TRUE;
}

gboolean
fl_spectrum_is_foreign (FlSpectrum *self)
{
  return self->is_foreign;
}

FlTest *
fl_spectrum_edit_test (FlSpectrum *self, guint index)
{
  return &g_array_index (self->tests, FlTest, index);
}

guint
fl_spectrum_count_left_out (FlSpectrum *self)
{
  guint count = 0;

  for (guint i = 0; i < self->tests->len; i++)
    count += g_array_index (self->tests, FlTest, i).is_left_out;

  return count;
}

void
fl_spectrum_dismiss_failure (FlSpectrum *self, guint test, gboolean by_probes)
{
  FlTest *row = &g_array_index (self->tests, FlTest, test);

  row->outcome = fl_test_name_is_set_up (row->name) ? FL_OUTCOME_SKIP : FL_OUTCOME_PASS;
  row->relation = FL_RELATION_UNKNOWN;
  row->failed_by_probes = by_probes;
  row->flaky = !by_probes;
}

void
fl_spectrum_set_source (FlSpectrum *self,
                        guint file,
                        const char *path,
                        const char *hash,
                        guint misfit)
{
  FlFile *entry = &g_array_index (self->files, FlFile, file);

  entry->path = path != NULL ? keep (self, path) : entry->name;
  entry->hash = hash != NULL ? keep (self, hash) : NULL;
  entry->misfit = misfit;
}

/* Tests of one name count as one, so names that differed must still differ. @names has each name
 * that is taken, and for an original one what it becomes, once that is known. */
static const char *
hide_paths_in_name (FlSpectrum *self, guint row, GHashTable *names)
{
  const char *name = g_array_index (self->tests, FlTest, row).name;
  g_autofree char *hidden = fl_hide_paths (name);
  g_autofree char *unique = g_strdup (hidden);

  if (g_str_equal (hidden, name))
    return name;

  if (g_hash_table_lookup (names, name) == NULL)
    {
      for (guint n = row + 1; g_hash_table_contains (names, unique); n++)
        {
          g_free (unique);
          unique = g_strdup_printf ("%s (%u)", hidden, n);
        }
      g_hash_table_insert (names, (gpointer) name, (gpointer) keep (self, unique));
      g_hash_table_insert (names, g_hash_table_lookup (names, name), NULL);
    }

  return g_hash_table_lookup (names, name);
}

void
fl_spectrum_hide_paths (FlSpectrum *self)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->files->len; i++)
    {
      FlFile *file = &g_array_index (self->files, FlFile, i);

      if (fl_path_is_outside (file->name))
        file->name = file->path;
    }

  for (guint i = 0; i < self->tests->len; i++)
    g_hash_table_insert (names, (gpointer) g_array_index (self->tests, FlTest, i).name, NULL);
  for (guint i = 0; i < self->tests->len; i++)
    {
      FlTest *test = &g_array_index (self->tests, FlTest, i);
      g_autofree char *trace = fl_hide_paths (test->trace);

      test->name = hide_paths_in_name (self, i, names);
      test->trace = keep (self, trace);
    }
}

guint
fl_spectrum_get_n_files (FlSpectrum *self)
{
  return self->files->len;
}

guint
fl_spectrum_get_n_scopes (FlSpectrum *self)
{
  return self->scopes->len;
}

guint
fl_spectrum_get_n_probes (FlSpectrum *self)
{
  return self->probes->len;
}

guint
fl_spectrum_get_n_tests (FlSpectrum *self)
{
  return self->tests->len;
}

const FlFile *
fl_spectrum_get_file (FlSpectrum *self, guint index)
{
  return &g_array_index (self->files, FlFile, index);
}

const FlScope *
fl_spectrum_get_scope (FlSpectrum *self, guint index)
{
  return &g_array_index (self->scopes, FlScope, index);
}

const FlProbe *
fl_spectrum_get_probe (FlSpectrum *self, guint index)
{
  return &g_array_index (self->probes, FlProbe, index);
}

const FlTest *
fl_spectrum_get_test (FlSpectrum *self, guint index)
{
  return &g_array_index (self->tests, FlTest, index);
}

FlMatrix *
fl_spectrum_get_matrix (FlSpectrum *self)
{
  if (self->filling.fill != NULL && g_once_init_enter (&self->filling.done))
    {
      self->filling.fill (FL_ALL_ROWS, self->filling.data);
      g_once_init_leave (&self->filling.done, TRUE);
    }

  return self->matrix;
}

const guint8 *
fl_spectrum_get_row (FlSpectrum *self, guint test)
{
  if (self->filling.fill != NULL)
    self->filling.fill (test, self->filling.data);

  return fl_matrix_get_row (self->matrix, test);
}

gboolean
fl_spectrum_has_lines (FlSpectrum *self)
{
  return self->has_lines;
}

gboolean
fl_spectrum_has_methods (FlSpectrum *self)
{
  return self->has_methods;
}

gboolean
fl_spectrum_is_entry (FlSpectrum *self, guint column)
{
  const FlProbe *probe = fl_spectrum_get_probe (self, column);

  return probe->line == 0 && fl_spectrum_get_scope (self, probe->scope)->first_line > 0;
}

const FlScope *
fl_spectrum_find_method (FlSpectrum *self, const char *path, guint line)
{
  const FlScope *found = NULL;

  for (guint i = 0; i < self->scopes->len; i++)
    {
      const FlScope *scope = fl_spectrum_get_scope (self, i);

      if (scope->first_line == 0 || line < scope->first_line
          || line > MAX (scope->first_line, scope->last_line)
          || !g_str_equal (fl_spectrum_get_path (self, scope->file), path))
        continue;

      if (found == NULL || scope->first_line > found->first_line
          || (scope->first_line == found->first_line && scope->last_line < found->last_line))
        found = scope;
    }

  return found;
}

const FlFile *
fl_spectrum_find_file (FlSpectrum *self, const char *path)
{
  for (guint i = 0; path != NULL && i < self->files->len; i++)
    if (g_str_equal (fl_spectrum_get_path (self, i), path))
      return fl_spectrum_get_file (self, i);

  return NULL;
}

gboolean
fl_spectrum_check_tests (FlSpectrum *self, const char *const *names, GError **error)
{
  for (; names != NULL && *names != NULL; names++)
    {
      guint i = 0;

      while (i < fl_spectrum_get_n_tests (self)
             && !fl_test_names_match (fl_spectrum_get_test (self, i)->name, *names))
        i++;
      if (i == fl_spectrum_get_n_tests (self))
        return fl_fail (
            error, FL_ERROR_NOT_FOUND,
            _ ("the spectrum has no test %s. The command “tests” lists those that it has."),
            *names);
    }

  return TRUE;
}

gboolean
fl_test_is_anonymous (const FlTest *test)
{
  return g_str_has_prefix (test->name, FL_TEST_ANONYMOUS);
}

gboolean
fl_test_has_failed (const FlTest *test)
{
  return test->outcome != FL_OUTCOME_PASS && test->outcome != FL_OUTCOME_SKIP;
}

gboolean
fl_test_is_flaky_failure (const FlTest *test)
{
  return fl_test_has_failed (test) && test->flaky && !test->is_expected;
}

gboolean
fl_spectrum_has_failures (FlSpectrum *self)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (self); i++)
    if (fl_test_has_failed (fl_spectrum_get_test (self, i)))
      return TRUE;

  return FALSE;
}
