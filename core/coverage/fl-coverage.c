/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "coverage/fl-coverage-private.h"
#include "coverage/fl-source-path.h"

/* Fewer runs than this are too often in such an order by chance. */
#define FEWEST_CUMULATIVE_RUNS 3

static void
covered_file_free (gpointer data)
{
  FlCoveredFile *file = data;

  g_hash_table_unref (file->lines_by_number);
  g_hash_table_unref (file->functions_by_key);
  g_ptr_array_unref (file->lines);
  g_ptr_array_unref (file->functions);
  g_free (file->path);
  g_free (file);
}

static void
run_free (gpointer data)
{
  g_array_unref (((FlRun *) data)->bits);
  g_free (data);
}

static const char *
intern (FlCoverage *self, const char *text)
{
  return g_string_chunk_insert_const (self->strings, text != NULL ? text : "");
}

static FlRun *
append_run (FlCoverage *self, const char *name, const char *origin)
{
  FlRun run = { intern (self, name), intern (self, origin),
                g_array_new (FALSE, TRUE, sizeof (guint8)) };

  g_ptr_array_add (self->runs, g_memdup2 (&run, sizeof run));

  return self->runs->pdata[self->runs->len - 1];
}

FlCoverage *
fl_coverage_new (void)
{
  FlCoverage *self = g_new0 (FlCoverage, 1);

  self->strings = g_string_chunk_new (4096);
  self->items = g_ptr_array_new_with_free_func (g_free);
  self->files = g_ptr_array_new_with_free_func (covered_file_free);
  self->runs = g_ptr_array_new_with_free_func (run_free);
  self->file_indexes = g_hash_table_new (g_str_hash, g_str_equal);
  self->run_indexes = g_hash_table_new (g_str_hash, g_str_equal);
  self->stages = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                        (GDestroyNotify) g_array_unref);
  append_run (self, NULL, NULL);

  return self;
}

void
fl_coverage_free (FlCoverage *self)
{
  g_hash_table_unref (self->file_indexes);
  g_hash_table_unref (self->run_indexes);
  g_hash_table_unref (self->stages);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->runs);
  g_string_chunk_free (self->strings);
  g_free (self->root);
  g_free (self);
}

void
fl_coverage_set_root (FlCoverage *self, const char *root)
{
  g_free (self->root);
  self->root = root != NULL ? fl_source_path_tidy (root) : NULL;
}

guint
fl_coverage_add_file (FlCoverage *self, const char *path)
{
  g_autofree char *whole = fl_source_path_tidy (path);
  g_autofree char *tidy = g_strdup (fl_source_path_skip_root (whole, self->root));
  FlCoveredFile *file;
  gpointer known;

  if (g_hash_table_lookup_extended (self->file_indexes, tidy, NULL, &known))
    return GPOINTER_TO_UINT (known);

  file = g_new (FlCoveredFile, 1);
  *file = (FlCoveredFile){ g_steal_pointer (&tidy), g_hash_table_new (NULL, NULL),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                           g_ptr_array_new (), g_ptr_array_new () };
  g_hash_table_insert (self->file_indexes, file->path, GUINT_TO_POINTER (self->files->len));
  g_ptr_array_add (self->files, file);

  return self->files->len - 1;
}

static FlItem *
append_item (FlCoverage *self, GPtrArray *list, const FlFunction *function)
{
  FlItem *item = g_memdup2 (&(FlItem){ self->items->len, *function }, sizeof (FlItem));

  g_ptr_array_add (self->items, item);
  g_ptr_array_add (list, item);

  return item;
}

guint
fl_coverage_add_line (FlCoverage *self, guint file, guint line)
{
  FlCoveredFile *covered = self->files->pdata[file];
  FlItem *item = g_hash_table_lookup (covered->lines_by_number, GUINT_TO_POINTER (line));

  if (item == NULL)
    {
      item = append_item (self, covered->lines, &(FlFunction){ .first_line = line });
      g_hash_table_insert (covered->lines_by_number, GUINT_TO_POINTER (line), item);
    }

  return item->index;
}

guint
fl_coverage_add_function (FlCoverage *self, guint file, const FlFunction *function)
{
  FlCoveredFile *covered = self->files->pdata[file];
  FlFunction own = { intern (self, function->class_name), intern (self, function->name),
                     function->first_line, function->last_line, function->column };
  g_autofree char *key = g_strdup_printf ("%u:%u:%s#%s", own.first_line, own.column, own.class_name,
                                          own.name);
  FlItem *item = g_hash_table_lookup (covered->functions_by_key, key);

  if (item == NULL)
    {
      item = append_item (self, covered->functions, &own);
      g_hash_table_insert (covered->functions_by_key, g_steal_pointer (&key), item);
    }
  item->function.last_line = MAX (item->function.last_line, own.last_line);

  return item->index;
}

void
fl_coverage_set_owner (FlCoverage *self, guint line, guint function)
{
  ((FlItem *) self->items->pdata[line])->owner = self->items->pdata[function];
}

void
fl_coverage_set_straight (FlCoverage *self, guint line)
{
  ((FlItem *) self->items->pdata[line])->is_straight = TRUE;
}

guint
fl_coverage_add_run (FlCoverage *self, const char *name, const char *origin)
{
  guint index = GPOINTER_TO_UINT (g_hash_table_lookup (self->run_indexes, name));

  if (index > 0)
    return index;

  index = self->runs->len;
  g_hash_table_insert (self->run_indexes, (gpointer) append_run (self, name, origin)->name,
                       GUINT_TO_POINTER (index));

  return index;
}

static FlRun *
get_run (FlCoverage *self, guint run)
{
  return self->runs->pdata[run];
}

void
fl_coverage_count (FlCoverage *self, guint run, guint item, guint64 count)
{
  FlRun *own = get_run (self, run);
  FlItem *counted = self->items->pdata[item];

  counted->is_counted = TRUE;
  if (counted->first_run == FL_RUN_LOADING)
    counted->first_run = run;
  if (count == 0)
    return;

  if (item / 8 >= own->bits->len)
    g_array_set_size (own->bits, item / 8 + 1);
  fl_bits_set ((guint8 *) own->bits->data, item);
  own->total += count;
}

static gboolean
has_hit (const FlRun *run, guint item)
{
  return item / 8 < run->bits->len && fl_bits_get ((guint8 *) run->bits->data, item);
}

gboolean
fl_coverage_has_executed (FlCoverage *self, guint run, guint item)
{
  return has_hit (get_run (self, run), item);
}

void
fl_coverage_merge_run (FlCoverage *self, guint run, guint other)
{
  for (guint item = 0; fl_run_find_executed (get_run (self, other), &item); item++)
    fl_coverage_count (self, run, item, 1);
}

void
fl_coverage_add_to_stage (FlCoverage *self, const char *stage, guint item)
{
  GArray *items = g_hash_table_lookup (self->stages, stage);

  if (items == NULL)
    g_hash_table_insert (self->stages, (gpointer) intern (self, stage),
                         items = g_array_new (FALSE, FALSE, sizeof (guint)));
  g_array_append_val (items, item);
}

GArray *
fl_coverage_get_stage (FlCoverage *self, const char *stage)
{
  return g_hash_table_lookup (self->stages, stage);
}

void
fl_coverage_set_doubt (FlCoverage *self, const char *doubt)
{
  self->doubt = intern (self, doubt);
}

const char *
fl_coverage_get_doubt (FlCoverage *self)
{
  return self->doubt;
}

void
fl_coverage_discard_run (FlCoverage *self, guint run)
{
  fl_coverage_merge_run (self, FL_RUN_LOADING, run);
  g_array_set_size (get_run (self, run)->bits, 0);
}

guint
fl_coverage_get_n_items (FlCoverage *self)
{
  return self->items->len;
}

guint
fl_coverage_get_n_runs (FlCoverage *self)
{
  return self->runs->len;
}

const char *
fl_coverage_get_run_name (FlCoverage *self, guint run)
{
  return get_run (self, run)->name;
}

const char *
fl_coverage_get_run_origin (FlCoverage *self, guint run)
{
  return get_run (self, run)->origin;
}

gboolean
fl_coverage_run_is_empty (FlCoverage *self, guint run)
{
  return get_run (self, run)->bits->len == 0;
}

static int
compare_totals (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE ((*(FlRun *const *) a)->total, (*(FlRun *const *) b)->total);
}

static gboolean
grew_into (const FlRun *earlier, const FlRun *later)
{
  if (earlier->total == later->total || earlier->bits->len > later->bits->len)
    return FALSE;

  for (guint i = 0; i < earlier->bits->len; i++)
    if (earlier->bits->data[i] & ~later->bits->data[i])
      return FALSE;

  return TRUE;
}

gboolean
fl_coverage_is_cumulative (FlCoverage *self)
{
  g_autoptr (GPtrArray) runs = g_ptr_array_new ();

  for (guint i = FL_RUN_LOADING + 1; i < self->runs->len; i++)
    if (!fl_coverage_run_is_empty (self, i))
      g_ptr_array_add (runs, get_run (self, i));
  g_ptr_array_sort (runs, compare_totals);

  for (guint i = 1; i < runs->len; i++)
    if (!grew_into (runs->pdata[i - 1], runs->pdata[i]))
      return FALSE;

  return runs->len >= FEWEST_CUMULATIVE_RUNS;
}

static gboolean
executes (const FlRun *run, const FlCoveredFile *file)
{
  for (guint i = 0; i < file->lines->len; i++)
    if (has_hit (run, ((FlItem *) file->lines->pdata[i])->index))
      return TRUE;

  return FALSE;
}

static gboolean
have_same_lines (const FlCoveredFile *a, const FlCoveredFile *b)
{
  if (a->lines->len != b->lines->len)
    return FALSE;
  for (guint i = 0; i < a->lines->len; i++)
    if (!g_hash_table_contains (
            b->lines_by_number,
            GUINT_TO_POINTER (((FlItem *) a->lines->pdata[i])->function.first_line)))
      return FALSE;

  return TRUE;
}

/* Copies have the same lines, and each is executed by tests of its own. */
static gboolean
are_copies (FlCoverage *self, const FlCoveredFile *a, const FlCoveredFile *b)
{
  gboolean seen[2] = { FALSE };

  if (!have_same_lines (a, b))
    return FALSE;

  for (guint i = FL_RUN_LOADING + 1; i < self->runs->len; i++)
    {
      gboolean in_a = executes (get_run (self, i), a), in_b = executes (get_run (self, i), b);

      if (in_a && in_b)
        return FALSE;
      seen[0] |= in_a;
      seen[1] |= in_b;
    }

  return seen[0] && seen[1];
}

char *
fl_coverage_find_copies (FlCoverage *self)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->files->len; i++)
    {
      FlCoveredFile *file = self->files->pdata[i];
      const FlCoveredFile *first = g_hash_table_lookup (by_name, fl_path_get_name (file->path));
      char *root = first != NULL && are_copies (self, first, file)
                       ? fl_source_path_generalize (first->path, file->path)
                       : NULL;

      if (root != NULL)
        return root;
      if (first == NULL)
        g_hash_table_insert (by_name, (gpointer) fl_path_get_name (file->path), file);
    }

  return NULL;
}

static gboolean
are_listed_together (const FlCoveredFile *a, const FlCoveredFile *b)
{
  return a->lines->len > 0
         && ((FlItem *) a->lines->pdata[0])->first_run
                == ((FlItem *) b->lines->pdata[0])->first_run;
}

/* @copies has the folder of each item, or NULL. */
static gboolean
stays_in_one_copy (const FlRun *run, const char **copies)
{
  const char *own = NULL;

  for (guint item = 0; fl_run_find_executed (run, &item); item++)
    {
      if (own != NULL && copies[item] != NULL && copies[item] != own)
        return FALSE;
      own = own != NULL ? own : copies[item];
    }

  return TRUE;
}

gboolean
fl_coverage_confirm_copies (FlCoverage *self, const char *root)
{
  g_autoptr (GHashTable) originals = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) copied = g_hash_table_new (NULL, NULL);
  g_autofree const char **copies = g_new0 (const char *, self->items->len);

  for (guint i = 0; i < self->files->len; i++)
    {
      FlCoveredFile *file = self->files->pdata[i];
      const char *rest = fl_source_path_skip_root (file->path, root);
      FlCoveredFile *original = g_hash_table_lookup (originals, rest);
      g_autofree char *folder = g_strndup (file->path, rest - file->path);
      const char *copy = intern (self, folder);

      if (rest == file->path)
        continue;
      if (original == NULL)
        g_hash_table_insert (originals, (gpointer) rest, file);
      else if (have_same_lines (original, file) && !are_listed_together (original, file))
        g_hash_table_add (copied, original);
      else
        return FALSE;

      for (guint j = 0; j < file->lines->len; j++)
        copies[((FlItem *) file->lines->pdata[j])->index] = copy;
    }

  for (guint i = FL_RUN_LOADING + 1; i < self->runs->len; i++)
    if (!stays_in_one_copy (get_run (self, i), copies))
      return FALSE;

  return 2 * g_hash_table_size (copied) > g_hash_table_size (originals);
}
