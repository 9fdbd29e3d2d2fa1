/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-parallel.h"

typedef struct
{
  FlParallelFunc func;
  gpointer data;
  guint n_items;
  int next_item;
  int next_worker;
} Loop;

static gpointer
work (gpointer data)
{
  Loop *loop = data;
  guint worker = g_atomic_int_add (&loop->next_worker, 1);
  guint item;

  while ((item = g_atomic_int_add (&loop->next_item, 1)) < loop->n_items)
    loop->func (item, worker, loop->data);

  return NULL;
}

guint
fl_parallel_count_workers (guint n_items, guint jobs)
{
  guint wanted = jobs > 0 ? jobs : g_get_num_processors ();

  return CLAMP (n_items, 1, wanted);
}

void
fl_parallel_for (guint n_items, guint n_workers, FlParallelFunc func, gpointer data)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Loop loop = { func, data, n_items };

  /* If the system has no thread to spare, the calling one does that share too. */
  for (guint i = 1; i < n_workers; i++)
    {
      GThread *thread = g_thread_try_new ("fl-worker", work, &loop, NULL);

      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }

  work (&loop);

  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}

typedef struct
{
  FlParallelTryFunc func;
  gpointer data;
  GError *failure;
} Attempt;

static void
try_item (guint item, guint worker, gpointer data)
{
  Attempt *attempt = data;
  GError *failure = NULL;

  if (g_atomic_pointer_get (&attempt->failure) == NULL
      && !attempt->func (item, worker, attempt->data, &failure)
      && !g_atomic_pointer_compare_and_exchange (&attempt->failure, NULL, failure))
    g_clear_error (&failure);
}

gboolean
fl_parallel_try (guint n_items,
                 guint n_workers,
                 FlParallelTryFunc func,
                 gpointer data,
                 GError **error)
{
  Attempt attempt = { func, data };

  fl_parallel_for (n_items, n_workers, try_item, &attempt);
  if (attempt.failure != NULL)
    g_propagate_error (error, attempt.failure);

  return attempt.failure == NULL;
}
