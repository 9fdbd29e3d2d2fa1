/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "regression/fl-search.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-parallel.h"

char *
fl_subset_new (guint n_changes, gboolean is_full)
{
  return g_strnfill (n_changes, is_full ? '1' : '0');
}

char *
fl_subset_complement (const char *subset)
{
  char *complement = g_strdup (subset);

  for (char *member = complement; *member != '\0'; member++)
    *member = *member == '1' ? '0' : '1';

  return complement;
}

guint
fl_subset_get_size (const char *subset)
{
  guint size = 0;

  for (; *subset != '\0'; subset++)
    size += *subset == '1';

  return size;
}

/* Turns @subset into the next of its size: the last member that can move right does so, and the
 * members after it follow directly. Returns FALSE after the last subset. */
static gboolean
advance (char *subset)
{
  char *last = g_strrstr (subset, "10");
  guint n_after;

  if (last == NULL)
    return FALSE;

  n_after = fl_subset_get_size (last + 2);
  memset (last, '0', strlen (last));
  memset (last + 1, '1', n_after + 1);

  return TRUE;
}

GPtrArray *
fl_subsets_list (guint n_changes, guint size)
{
  GPtrArray *subsets = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *subset = fl_subset_new (n_changes, FALSE);

  memset (subset, '1', size);
  do
    g_ptr_array_add (subsets, g_strdup (subset));
  while (advance (subset));

  return subsets;
}

double
fl_subsets_count (guint n_changes, guint size)
{
  double count = 1;

  for (guint i = 1; i <= MIN (size, n_changes - size); i++)
    count = round (count * (n_changes - i + 1) / i);

  return count;
}

/* The search works from two ends. One looks for the smallest sets of changes that fail when they
 * are applied, and the other for the smallest that pass when they are taken away. Such a set is a
 * hit. The full set is a hit at both ends. */
typedef struct
{
  gboolean takes_away;
  guint size;       /* of the sets to try next */
  GPtrArray *found; /* the smallest hits, or NULL until there are some */
} End;

typedef struct
{
  const FlSearch *search;
  GHashTable *verdicts;
  guint n_doubtful;

  GMutex mutex; /* guards the two members above while workers run */
  GPtrArray *batch;
  guint n_planned;
  GError *error;
} State;

static char *
dup_applied (const End *end, const char *set)
{
  return end->takes_away ? fl_subset_complement (set) : g_strdup (set);
}

static gboolean
is_hit (State *self, const End *end, const char *set)
{
  g_autofree char *applied = dup_applied (end, set);
  gpointer verdict;

  return g_hash_table_lookup_extended (self->verdicts, applied, NULL, &verdict)
         && GPOINTER_TO_UINT (verdict) == (end->takes_away ? FL_SUBSET_PASS : FL_SUBSET_FAIL);
}

static gboolean
try_one (guint item, guint worker, gpointer data, GError **error)
{
  State *self = data;
  const char *subset = self->batch->pdata[item];
  FlSubsetVerdict verdict = FL_SUBSET_NEITHER;

  if (!self->search->judge (subset, worker, &verdict, self->search->data, error))
    return FALSE;

  g_mutex_lock (&self->mutex);
  g_hash_table_insert (self->verdicts, g_strdup (subset), GUINT_TO_POINTER (verdict));
  self->n_doubtful += verdict == FL_SUBSET_DOUBTFUL;
  fl_progress_step (self->search->progress, _ ("Trying subsets"),
                    g_hash_table_size (self->verdicts), self->n_planned);
  g_mutex_unlock (&self->mutex);

  return TRUE;
}

/* Tries those of the sets from @first up to @limit that have no verdict yet. */
static gboolean
try_sets (State *self, const End *end, GPtrArray *sets, guint first, guint limit)
{
  g_autoptr (GPtrArray) batch = g_ptr_array_new_with_free_func (g_free);

  for (guint i = first; i < MIN (limit, sets->len); i++)
    {
      g_autofree char *applied = dup_applied (end, sets->pdata[i]);

      if (!g_hash_table_contains (self->verdicts, applied))
        g_ptr_array_add (batch, g_steal_pointer (&applied));
    }

  self->batch = batch;
  self->n_planned = g_hash_table_size (self->verdicts) + batch->len;
  fl_parallel_try (batch->len, fl_parallel_count_workers (batch->len, self->search->n_workers),
                   try_one, self, &self->error);
  self->batch = NULL;

  return self->error == NULL;
}

static gboolean
try_next_size (State *self, End *end)
{
  g_autoptr (GPtrArray) sets = fl_subsets_list (self->search->n_changes, end->size++);

  if (!try_sets (self, end, sets, 0, sets->len))
    return FALSE;

  for (guint i = 0; i < sets->len; i++)
    if (is_hit (self, end, sets->pdata[i]))
      {
        if (end->found == NULL)
          end->found = g_ptr_array_new_with_free_func (g_free);
        g_ptr_array_add (end->found, g_strdup (sets->pdata[i]));
      }

  return TRUE;
}

/* Sets of a size that the other end has tried already cost none of the budget. */
static gboolean
can_go_on (State *self, const End *end, const End *other)
{
  guint n_changes = self->search->n_changes;

  return end->found == NULL
         && (n_changes - end->size < other->size
             || g_hash_table_size (self->verdicts) + fl_subsets_count (n_changes, end->size)
                    <= self->search->budget);
}

static gboolean
search_by_size (State *self, End ends[2])
{
  for (;;)
    {
      gboolean first = can_go_on (self, &ends[0], &ends[1]);
      gboolean second = can_go_on (self, &ends[1], &ends[0]);

      if (!first && !second)
        return TRUE;
      if (!try_next_size (self, &ends[!first || (second && ends[1].size < ends[0].size)]))
        return FALSE;
    }
}

static char *
dup_smallest_hit (State *self, const End *end)
{
  char *best = fl_subset_new (self->search->n_changes, TRUE);
  GHashTableIter iter;
  gpointer subset;

  g_hash_table_iter_init (&iter, self->verdicts);
  while (g_hash_table_iter_next (&iter, &subset, NULL))
    {
      g_autofree char *set = dup_applied (end, subset);
      guint size = fl_subset_get_size (set);

      if (is_hit (self, end, set)
          && (size < fl_subset_get_size (best)
              || (size == fl_subset_get_size (best) && strcmp (set, best) > 0)))
        memcpy (best, set, strlen (set));
    }

  return best;
}

/* Returns each of the @n_parts parts of @set, and then the complement of each in @set. With two
 * parts the complements are the parts themselves, and are left out. */
static GPtrArray *
split (const char *set, guint n_parts)
{
  GPtrArray *sets = g_ptr_array_new_with_free_func (g_free);
  guint64 size = fl_subset_get_size (set);

  for (guint i = 0; i < (n_parts == 2 ? 2 : 2 * n_parts); i++)
    {
      char *smaller = g_strdup (set);
      guint64 index = 0;

      for (char *member = smaller; (member = strchr (member, '1')) != NULL; member++)
        if ((index++ * n_parts / size == i % n_parts) != (i < n_parts))
          *member = '0';
      g_ptr_array_add (sets, smaller);
    }

  return sets;
}

/* Zeller and Hildebrandt's ddmin. Workers look ahead, but the first hit in order is the one that is
 * taken, so that their number makes no difference. */
static gboolean
shrink (State *self, const End *end, char *set)
{
  guint n_parts = 2;

  for (guint size = fl_subset_get_size (set); size > 1; size = fl_subset_get_size (set))
    {
      g_autoptr (GPtrArray) sets = split (set, n_parts = MIN (n_parts, size));
      guint n_workers = self->search->n_workers;
      guint i;

      for (i = 0; i < sets->len; i++)
        {
          if (i % n_workers == 0 && !try_sets (self, end, sets, i, i + n_workers))
            return FALSE;
          if (is_hit (self, end, sets->pdata[i]))
            break;
        }

      if (i < sets->len)
        {
          memcpy (set, sets->pdata[i], strlen (set));
          n_parts = i < n_parts ? 2 : n_parts - 1;
        }
      else if (n_parts < size)
        n_parts *= 2;
      else
        break;
    }

  return TRUE;
}

static gboolean
approximate (State *self, End ends[2])
{
  g_autofree char *first = dup_smallest_hit (self, &ends[0]);
  g_autofree char *second = dup_smallest_hit (self, &ends[1]);

  for (guint i = 0; i < 2; i++)
    if (ends[i].found == NULL)
      {
        ends[i].found = g_ptr_array_new_with_free_func (g_free);
        g_ptr_array_add (ends[i].found, g_strdup (i == 0 ? first : second));
        if (!shrink (self, &ends[i], ends[i].found->pdata[0]))
          return FALSE;
      }

  return TRUE;
}

gboolean
fl_search_run (const FlSearch *search, FlFindings *findings, GError **error)
{
  g_autoptr (GHashTable) verdicts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  State self = { search, verdicts };
  End ends[2] = { { FALSE, 1 }, { TRUE, 1 } };

  g_return_val_if_fail (search->n_changes > 0 && search->n_workers > 0, FALSE);

  g_hash_table_insert (verdicts, fl_subset_new (search->n_changes, FALSE),
                       GUINT_TO_POINTER (FL_SUBSET_PASS));
  g_hash_table_insert (verdicts, fl_subset_new (search->n_changes, TRUE),
                       GUINT_TO_POINTER (FL_SUBSET_FAIL));

  g_mutex_init (&self.mutex);
  findings->is_over_budget = search_by_size (&self, ends)
                             && (ends[0].found == NULL || ends[1].found == NULL)
                             && approximate (&self, ends);
  g_mutex_clear (&self.mutex);

  findings->failing = ends[0].found;
  findings->complements = ends[1].found;
  findings->n_tried = g_hash_table_size (verdicts);
  findings->n_doubtful = self.n_doubtful;
  if (self.error == NULL)
    return TRUE;

  g_propagate_error (error, self.error);

  return FALSE;
}

gboolean
fl_findings_are_exact (const FlFindings *self)
{
  return !self->is_over_budget && self->n_doubtful == 0;
}

void
fl_findings_clear (FlFindings *self)
{
  g_clear_pointer (&self->failing, g_ptr_array_unref);
  g_clear_pointer (&self->complements, g_ptr_array_unref);
}
