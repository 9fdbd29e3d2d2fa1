/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-support-tracer.h"

#include "base/fl-file.h"
#include "test-code/fl-support.h"

struct _FlSupportTracer
{
  FlSourceFinder *finder;
  FlFileCache *cache;
  gboolean is_of_script;
  GHashTable *supports; /* by FlCommitNode */
  GPtrArray *former;    /* where data files were before they moved */
};

FlSupportTracer *
fl_support_tracer_new (FlSourceFinder *finder)
{
  FlSupportTracer *self = g_new0 (FlSupportTracer, 1);

  self->finder = finder;
  self->cache = fl_source_finder_get_cache (finder);
  self->is_of_script = fl_syntax_is_script (fl_file_cache_get_syntax (self->cache));
  self->supports = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) fl_support_free);
  self->former = g_ptr_array_new ();

  return self;
}

void
fl_support_tracer_free (FlSupportTracer *self)
{
  g_hash_table_unref (self->supports);
  g_ptr_array_unref (self->former);
  g_free (self);
}

static FlSupport *
make_support (FlSupportTracer *self, const FlTestVersion *version, GPtrArray *former)
{
  return (self->is_of_script ? fl_script_support_new : fl_java_support_new) (self->finder, version,
                                                                             former);
}

static FlSupport *
get_support (FlSupportTracer *self, const FlTestVersion *version)
{
  FlSupport *support = g_hash_table_lookup (self->supports, version->commit);

  if (support == NULL)
    {
      support = make_support (self, version, self->former);
      g_hash_table_insert (self->supports, version->commit, support);
    }

  return support;
}

static gboolean
is_any_touched (FlSupportTracer *self, GPtrArray *paths, FlCommitNode *one, FlCommitNode *other)
{
  for (guint i = 0; i < paths->len; i++)
    if (fl_file_cache_is_edited (self->cache, one, other, paths->pdata[i]))
      return TRUE;

  return FALSE;
}

static FlRepoPath *
find_former_path (FlSupportTracer *self, FlRepoPath *path, FlCommitNode *now, FlCommitNode *before)
{
  GPtrArray *changed;

  if (fl_file_cache_has (self->cache, before, path))
    return path;

  changed = (fl_traced_syntax_for_path (path->text) == fl_file_cache_get_syntax (self->cache)
                 ? fl_file_cache_list
                 : fl_file_cache_list_data) (self->cache, before, now);
  for (guint i = 0; i < changed->len; i++)
    if (!fl_file_cache_has (self->cache, now, changed->pdata[i])
        && g_str_equal (fl_repo_paths_get (changed, i)->name, path->name))
      {
        g_ptr_array_add (self->former, changed->pdata[i]);
        return changed->pdata[i];
      }

  return NULL;
}

static void
compare_data (FlSupportTracer *self,
              FlRepoPath *path,
              FlCommitNode *now,
              FlCommitNode *before,
              GPtrArray *edits)
{
  g_autoptr (GBytes) new = NULL;
  g_autoptr (GBytes) old = NULL;
  FlRepoPath *former;

  g_return_if_fail (path != NULL);
  if (!fl_file_cache_has (self->cache, now, path))
    return;

  former = find_former_path (self, path, now, before);
  if (former != NULL
      && fl_file_cache_identify (self->cache, before, former)
             == fl_file_cache_identify (self->cache, now, path))
    return;

  new = fl_file_cache_try_read (self->cache, now, path);
  old = former != NULL ? fl_file_cache_try_read (self->cache, before, former)
                       : g_bytes_new (NULL, 0);
  g_ptr_array_add (edits, fl_support_edit_new_for_file (path->text, old, new));
}

/* Whether the commit of @version has a data file of this name for it, wherever that lies. */
static gboolean
has_namesake (FlSupportTracer *self, const FlTestVersion *version, FlRepoPath *path)
{
  GPtrArray *data = get_support (self, version)->data;

  for (guint i = 0; i < data->len; i++)
    if (g_str_equal (fl_repo_paths_get (data, i)->name, path->name)
        && fl_file_cache_has (self->cache, version->commit, data->pdata[i]))
      return TRUE;

  return FALSE;
}

/* Finds the data files that the commit of @now deleted, although its test still names them. */
static void
compare_deleted_data (FlSupportTracer *self,
                      const FlTestVersion *now,
                      FlCommitNode *before,
                      GPtrArray *edits)
{
  GPtrArray *changed = fl_file_cache_list_data (self->cache, before, now->commit);
  g_autoptr (GHashTable) is_deleted = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) deleted = g_ptr_array_new ();
  g_autoptr (GBytes) empty = g_bytes_new (NULL, 0);
  g_autoptr (FlSupport) support = NULL;

  for (guint i = 0; i < changed->len; i++)
    if (!fl_file_cache_has (self->cache, now->commit, changed->pdata[i]))
      {
        g_ptr_array_add (deleted, changed->pdata[i]);
        g_hash_table_add (is_deleted, changed->pdata[i]);
      }

  support = deleted->len > 0 ? make_support (self, now, deleted) : NULL;
  for (guint i = 0; support != NULL && i < support->data->len; i++)
    {
      FlRepoPath *path = support->data->pdata[i];

      if (g_hash_table_contains (is_deleted, path) && !has_namesake (self, now, path))
        {
          g_autoptr (GBytes) old = fl_file_cache_try_read (self->cache, before, path);

          g_ptr_array_add (edits, fl_support_edit_new_for_file (path->text, old, empty));
        }
    }
}

static GPtrArray *
compare (FlSupportTracer *self, const FlTestVersion *now, const FlTestVersion *before)
{
  GPtrArray *edits = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_support_edit_free);
  FlSupport *support = get_support (self, now);
  guint n_moves = self->former->len;

  for (guint i = 0; i < support->data->len; i++)
    compare_data (self, support->data->pdata[i], now->commit, before->commit, edits);
  compare_deleted_data (self, now, before->commit, edits);

  if (is_any_touched (self, support->sources, now->commit, before->commit)
      || now->location.place.path != before->location.place.path)
    {
      /* A walk can meet one commit with the test in two places, and the first support is kept. */
      FlSupport later = *support, earlier = *get_support (self, before);

      later.test = *now;
      earlier.test = *before;
      (self->is_of_script ? fl_script_support_compare
                          : fl_java_support_compare) (self->finder, &earlier, &later, edits);
    }
  else if (n_moves == self->former->len && !g_hash_table_contains (self->supports, before->commit))
    g_hash_table_insert (self->supports, before->commit, fl_support_copy (support, before));

  return edits;
}

static gboolean
is_same_edit (gconstpointer a, gconstpointer b)
{
  const FlSupportEdit *one = a;
  const FlSupportEdit *other = b;

  return g_str_equal (one->name, other->name) && g_str_equal (one->path, other->path)
         && one->line == other->line;
}

GPtrArray *
fl_support_tracer_compare (FlSupportTracer *self, const FlTestVersion *now, GArray *earlier)
{
  GPtrArray *edits;

  g_return_val_if_fail (earlier->len > 0, NULL);

  fl_source_finder_trim (self->finder);
  edits = compare (self, now, &g_array_index (earlier, FlTestVersion, 0));

  for (guint i = 1; i < earlier->len && edits->len > 0; i++)
    {
      g_autoptr (GPtrArray) others = compare (self, now,
                                              &g_array_index (earlier, FlTestVersion, i));

      for (guint j = edits->len; j-- > 0;)
        if (!g_ptr_array_find_with_equal_func (others, edits->pdata[j], is_same_edit, NULL))
          g_ptr_array_remove_index (edits, j);
    }

  return edits;
}
