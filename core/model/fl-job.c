#include "model/fl-job.h"

#include <glib/gi18n.h>

#define REFRESH_MILLISECONDS 80

struct _FlJob
{
  GObject parent_instance;

  FlJobFunc func;
  gpointer data;
  GDestroyNotify destroy;
  GCancellable *cancellable;
  GSource *refresh;

  GMutex mutex; /* for the rest */
  char *status;
  double fraction;
  GString *warnings;
};

G_DEFINE_FINAL_TYPE (FlJob, fl_job, G_TYPE_OBJECT)

enum
{
  PROP_STATUS = 1,
  PROP_FRACTION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
on_step (const char *activity, guint done, guint total, gpointer data)
{
  FlJob *self = data;

  g_mutex_lock (&self->mutex);
  g_free (self->status);
  self->status = g_strdup_printf (_ ("%s: %u of %u"), activity, done, total);
  self->fraction = (double) done / MAX (total, 1);
  g_mutex_unlock (&self->mutex);
}

static void
on_warning (const char *message, gpointer data)
{
  FlJob *self = data;
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  g_mutex_lock (&self->mutex);
  g_string_append_printf (self->warnings, "%s%s", self->warnings->len > 0 ? "\n" : "", valid);
  g_mutex_unlock (&self->mutex);
}

/* Work can take thousands of steps a second, so the properties are announced by the clock. */
static gboolean
refresh (gpointer self)
{
  g_object_notify_by_pspec (self, properties[PROP_STATUS]);
  g_object_notify_by_pspec (self, properties[PROP_FRACTION]);

  return G_SOURCE_CONTINUE;
}

static void
stop_refreshing (FlJob *self)
{
  if (self->refresh != NULL)
    g_source_destroy (self->refresh);
  g_clear_pointer (&self->refresh, g_source_unref);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  FlJob *self = source;
  GError *error = NULL;

  if (self->func (self->data, &(FlProgress){ on_step, on_warning, self }, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
fl_job_run_async (FlJob *self, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, self->cancellable, callback, data);

  self->refresh = g_timeout_source_new (REFRESH_MILLISECONDS);
  g_source_set_callback (self->refresh, refresh, self, NULL);
  g_source_attach (self->refresh, g_task_get_context (task));
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
fl_job_run_finish (FlJob *self, GAsyncResult *result, GError **error)
{
  stop_refreshing (self);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
fl_job_cancel (FlJob *self)
{
  g_cancellable_cancel (self->cancellable);
}

const char *
fl_job_get_warnings (FlJob *self)
{
  return self->warnings->str;
}

static void
fl_job_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FlJob *self = FL_JOB (object);

  g_mutex_lock (&self->mutex);
  if (id == PROP_STATUS)
    g_value_set_string (value, self->status);
  else if (id == PROP_FRACTION)
    g_value_set_double (value, self->fraction);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  g_mutex_unlock (&self->mutex);
}

static void
fl_job_finalize (GObject *object)
{
  FlJob *self = FL_JOB (object);

  stop_refreshing (self);
  self->destroy (self->data);
  g_object_unref (self->cancellable);
  g_mutex_clear (&self->mutex);
  g_free (self->status);
  g_string_free (self->warnings, TRUE);

  G_OBJECT_CLASS (fl_job_parent_class)->finalize (object);
}

static void
fl_job_class_init (FlJobClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fl_job_get_property;
  object_class->finalize = fl_job_finalize;

  properties[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL,
                                                 G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
fl_job_init (FlJob *self)
{
  g_mutex_init (&self->mutex);
  self->cancellable = g_cancellable_new ();
  self->status = g_strdup (_ ("Starting"));
  self->warnings = g_string_new (NULL);
}

FlJob *
fl_job_new (FlJobFunc func, gpointer data, GDestroyNotify destroy)
{
  FlJob *self = g_object_new (FL_TYPE_JOB, NULL);

  self->func = func;
  self->data = data;
  self->destroy = destroy;

  return self;
}
