#include "model/fl-errand.h"

#include <sys/resource.h>
#include <unistd.h>

#define NICENESS 10

typedef struct
{
  const FlErrand *errand;
  gpointer owner;
  gpointer data;
  GError *error;
} Run;

static void
free_run (gpointer data)
{
  Run *run = data;

  run->errand->clear (run->data);
  g_free (run->data);
  g_clear_error (&run->error);
  g_free (run);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;

  /* On Linux this holds for one thread and those that it starts, so that the window goes first. */
  setpriority (PRIO_PROCESS, gettid (), NICENESS);

  if (!g_cancellable_is_cancelled (cancellable))
    run->errand->work (run->data, cancellable, &run->error);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  Run *run = data;

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    run->errand->done (run->owner, run->data, run->error);
}

void
fl_errand_start (GCancellable **slot, const FlErrand *errand, gpointer owner, gconstpointer data)
{
  Run *run = g_memdup2 (&(Run){ errand, owner, g_memdup2 (data, errand->size) }, sizeof *run);
  g_autoptr (GTask) task = NULL;

  fl_errand_cancel (slot);
  *slot = g_cancellable_new ();
  task = g_task_new (NULL, *slot, on_done, run);
  g_task_set_task_data (task, run, free_run);
  g_task_run_in_thread (task, work);
}

void
fl_errand_cancel (GCancellable **slot)
{
  g_cancellable_cancel (*slot);
  g_clear_object (slot);
}
