/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns an FlCoverage into a spectrum. */

#include "base/fl-containers.h"
#include "coverage/fl-coverage-private.h"
#include "coverage/fl-source-path.h"

/* An outer function comes before those within it. */
static int
compare_items (gconstpointer a, gconstpointer b)
{
  const FlFunction *one = &(*(FlItem *const *) a)->function;
  const FlFunction *other = &(*(FlItem *const *) b)->function;

  if (one->first_line != other->first_line)
    return FL_COMPARE (one->first_line, other->first_line);
  if (one->column != other->column)
    return FL_COMPARE (one->column, other->column);
  if (one->last_line != other->last_line)
    return FL_COMPARE (other->last_line, one->last_line);

  return g_strcmp0 (one->name, other->name);
}

static FlItem *
get_item (GPtrArray *items, guint index)
{
  return items->pdata[index];
}

/* Some reports list all of a function's lines, and some only its first. */
static gboolean
knows_owners (FlCoveredFile *self)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->lines->len; i++)
    if (get_item (self->lines, i)->owner != NULL
        && !g_hash_table_add (owners, get_item (self->lines, i)->owner))
      return TRUE;

  return FALSE;
}

/* The line that the function at @index cannot go past. */
static guint
get_bound (FlCoveredFile *self, guint index)
{
  const FlFunction *function = &get_item (self->functions, index)->function;

  for (guint i = index + 1; function->last_line == 0 && i < self->functions->len; i++)
    if (get_item (self->functions, i)->function.first_line > function->first_line)
      return get_item (self->functions, i)->function.first_line - 1;

  return function->last_line > 0 ? function->last_line : G_MAXINT;
}

static void
infer_owners (FlCoveredFile *self)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint));
  guint next = 0;

  for (guint i = 0; i < self->lines->len; i++)
    {
      FlItem *line = get_item (self->lines, i);
      guint number = line->function.first_line;
      guint depth;

      for (; next < self->functions->len
             && get_item (self->functions, next)->function.first_line <= number;
           next++)
        if (get_item (self->functions, next)->function.first_line > 0)
          g_array_append_val (open, next);

      while (open->len > 0 && get_bound (self, g_array_index (open, guint, open->len - 1)) < number)
        g_array_set_size (open, open->len - 1);

      /* Of several functions that start on it, the inner ones need not be called when it runs. */
      depth = open->len;
      while (
          depth > 1
          && get_item (self->functions, g_array_index (open, guint, depth - 2))->function.first_line
                 == number)
        depth--;
      if (line->owner == NULL && depth > 0)
        line->owner = get_item (self->functions, g_array_index (open, guint, depth - 1));
    }
}

static void
complete_extents (FlCoveredFile *self)
{
  for (guint i = 0; self->lines->len == 0 && i < self->functions->len; i++)
    get_item (self->functions, i)->function.last_line = get_bound (self, i);

  for (guint i = 0; i < self->lines->len; i++)
    {
      const FlItem *line = get_item (self->lines, i);
      FlFunction *owner = line->owner != NULL ? &line->owner->function : NULL;

      if (owner != NULL)
        owner->last_line = MAX (owner->last_line, line->function.first_line);
    }
}

static char *
dup_full_name (const FlFunction *function)
{
  return g_strconcat (function->class_name, "#", function->name, NULL);
}

/* Namesakes are told apart by their lines, as "done@12", and on one line by their columns. */
static void
add_scopes (FlCoveredFile *self, FlSpectrum *spectrum, guint file)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) repeated = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->functions->len; i++)
    if (!g_hash_table_add (seen, dup_full_name (&get_item (self->functions, i)->function)))
      g_hash_table_add (repeated, dup_full_name (&get_item (self->functions, i)->function));

  for (guint i = 0; i < self->functions->len; i++)
    {
      FlItem *item = get_item (self->functions, i);
      const FlFunction *function = &item->function;
      g_autofree char *full_name = dup_full_name (function);
      g_autoptr (GString) name = g_string_new (function->name);
      guint n_scopes = fl_spectrum_get_n_scopes (spectrum);

      if (g_hash_table_contains (repeated, full_name))
        g_string_append_printf (name, "@%u", function->first_line);
      item->scope = fl_spectrum_add_scope (spectrum, file, function->class_name, name->str);
      if (item->scope < n_scopes)
        {
          g_string_append_printf (name, ".%u", function->column);
          item->scope = fl_spectrum_add_scope (spectrum, file, function->class_name, name->str);
        }

      if (function->first_line > 0)
        fl_spectrum_set_extent (spectrum, item->scope, function->first_line,
                                MAX (function->first_line, function->last_line));
    }
}

/* Adds the file's scopes and probes to @spectrum, as its file @index, and sets its items' columns.
 */
static void
lay_out_file (FlCoveredFile *self, FlSpectrum *spectrum, guint index)
{
  g_ptr_array_sort (self->lines, compare_items);
  g_ptr_array_sort (self->functions, compare_items);
  if (!knows_owners (self))
    infer_owners (self);
  complete_extents (self);
  add_scopes (self, spectrum, index);

  for (guint i = 0; i < self->functions->len; i++)
    {
      FlItem *item = get_item (self->functions, i);

      item->column = G_MAXUINT;
      if (!item->is_counted || item->function.first_line == 0)
        continue;

      item->column = fl_spectrum_get_n_probes (spectrum);
      fl_spectrum_add_probe (spectrum, item->scope, 0);
    }

  for (guint i = 0; i < self->lines->len; i++)
    {
      FlItem *line = get_item (self->lines, i);

      line->column = fl_spectrum_get_n_probes (spectrum);
      fl_spectrum_add_probe (spectrum,
                             line->owner != NULL ? line->owner->scope
                                                 : fl_spectrum_add_scope (spectrum, index, "", ""),
                             line->function.first_line);
    }
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(FlCoveredFile *const *) a)->path, (*(FlCoveredFile *const *) b)->path);
}

static void
lay_out (FlCoverage *self, FlSpectrum *spectrum, const char *root)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  g_ptr_array_extend (files, self->files, NULL, NULL);
  g_ptr_array_sort (files, compare_paths);
  for (guint i = 0; i < files->len; i++)
    {
      FlCoveredFile *file = files->pdata[i];

      if (file->lines->len + file->functions->len > 0)
        lay_out_file (file, spectrum,
                      fl_spectrum_add_file (spectrum, fl_source_path_skip_root (file->path, root)));
    }
}

static guint
get_column (FlCoverage *self, guint item)
{
  return ((FlItem *) self->items->pdata[item])->column;
}

FlSpectrum *
fl_coverage_finish (FlCoverage *self, GArray *rows, const char *root, GError **error)
{
  g_autoptr (FlSpectrum) spectrum = fl_spectrum_new ();
  FlMatrix *matrix;

  lay_out (self, spectrum, root);
  fl_coverage_add_thrown_lines (self, rows);
  matrix = fl_matrix_new (rows->len, fl_spectrum_get_n_probes (spectrum), error);
  if (matrix == NULL)
    return NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const FlCoverageRow *row = &g_array_index (rows, FlCoverageRow, i);

      fl_spectrum_add_test (spectrum, &row->test);
      for (guint item = 0;
           row->run != FL_RUN_NONE && fl_run_find_executed (self->runs->pdata[row->run], &item);
           item++)
        if (get_column (self, item) != G_MAXUINT)
          fl_bits_set (fl_matrix_get_row (matrix, i), get_column (self, item));
    }
  fl_spectrum_take_matrix (spectrum, matrix);

  for (guint item = 0; fl_run_find_executed (self->runs->pdata[FL_RUN_LOADING], &item); item++)
    if (get_column (self, item) != G_MAXUINT)
      fl_spectrum_set_loaded (spectrum, get_column (self, item));

  return g_steal_pointer (&spectrum);
}
