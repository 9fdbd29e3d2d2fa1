/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-page.h"

#include "fl-diff-view.h"
#include "fl-figure-view.h"
#include "fl-heat-pane.h"
#include "fl-table-view.h"
#include "fl-terms-button.h"
#include "pages/fl-chart-card.h"

typedef struct
{
  FlSession *session;
  FlPageInputs *inputs;
  gboolean is_narrow;
  FlCase *shown;
  FlJob *job;
  gboolean has_begun;
  gboolean is_stale;
  guint refresh_idle;
  void (*deferred) (FlPage *self);
  guint deferred_idle;
} FlPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FlPage, fl_page, ADW_TYPE_BIN)
G_DEFINE_FINAL_TYPE (FlPageInputs, fl_page_inputs, G_TYPE_OBJECT)

static void
fl_page_inputs_class_init (FlPageInputsClass *klass)
{
  const FlProperty properties[] = {
    { "loaded-study", FL_TYPE_LOADED_STUDY, G_STRUCT_OFFSET (FlPageInputs, loaded) },
    { "case", FL_TYPE_CASE, G_STRUCT_OFFSET (FlPageInputs, bug_case) },
    { "comparison", FL_TYPE_COMPARISON, G_STRUCT_OFFSET (FlPageInputs, comparison) },
    { "choices", FL_TYPE_CHOICES, G_STRUCT_OFFSET (FlPageInputs, choices) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
}

static void
fl_page_inputs_init (FlPageInputs *self)
{
}

static FlPagePrivate *
get_private (gpointer self)
{
  return fl_page_get_instance_private (self);
}

static void
fl_page_real_refresh (FlPage *self, const FlPageInputs *inputs)
{
  FlPagePrivate *priv = get_private (self);
  g_autoptr (FlCase) earlier = NULL;

  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), inputs->bug_case != NULL);
  if (inputs->bug_case == NULL)
    return;

  earlier = priv->shown;
  priv->shown = g_object_ref (inputs->bug_case);
  FL_PAGE_GET_CLASS (self)->show_case (self, priv->shown,
                                       fl_case_has_same_bug (priv->shown, earlier));
}

static void
catch_up (FlPage *self)
{
  FlPagePrivate *priv = get_private (self);

  if (priv->is_stale && priv->has_begun && gtk_widget_get_mapped (GTK_WIDGET (self))
      && fl_session_get_loaded_study (priv->session) != NULL)
    {
      priv->is_stale = FALSE;
      priv->deferred = NULL;
      FL_PAGE_GET_CLASS (self)->refresh (self, priv->inputs);
    }
}

void
fl_page_refresh (FlPage *self)
{
  fl_job_discard (&get_private (self)->job);
  get_private (self)->is_stale = TRUE;
  catch_up (self);
}

static gboolean
on_idle (gpointer self)
{
  FlPagePrivate *priv = get_private (self);

  priv->refresh_idle = 0;
  if (!priv->has_begun)
    gtk_widget_show (adw_bin_get_child (self));
  priv->has_begun = TRUE;
  catch_up (self);

  return G_SOURCE_REMOVE;
}

/* Inputs that change together cause one refresh, before the next frame. The first refresh comes
 * after a frame, since making a page and filling it are each a frame's work. */
static void
on_input_changed (FlPage *self)
{
  FlPagePrivate *priv = get_private (self);

  fl_job_discard (&priv->job);
  priv->is_stale = TRUE;
  if (priv->refresh_idle == 0)
    priv->refresh_idle = g_idle_add_full (
        priv->has_begun ? G_PRIORITY_HIGH_IDLE : G_PRIORITY_DEFAULT_IDLE, on_idle, self, NULL);
}

static void
fl_page_dispose (GObject *object)
{
  FlPagePrivate *priv = get_private (object);

  G_OBJECT_CLASS (fl_page_parent_class)->dispose (object);

  fl_job_discard (&priv->job);
  g_clear_handle_id (&priv->refresh_idle, g_source_remove);
  g_clear_handle_id (&priv->deferred_idle, g_source_remove);
  g_clear_object (&priv->shown);
}

static void
fl_page_class_init (FlPageClass *klass)
{
  const FlProperty properties[] = {
    { "session", FL_TYPE_SESSION, G_PRIVATE_OFFSET (FlPage, session) },
    { "inputs", FL_TYPE_PAGE_INPUTS, G_PRIVATE_OFFSET (FlPage, inputs) },
    { "narrow", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (FlPage, is_narrow) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  G_OBJECT_CLASS (klass)->dispose = fl_page_dispose;
  klass->refresh = fl_page_real_refresh;

  /* These are the widgets that the templates of several pages name. */
  g_type_ensure (FL_TYPE_CHART_CARD);
  g_type_ensure (FL_TYPE_DIFF_VIEW);
  g_type_ensure (FL_TYPE_FIGURE_VIEW);
  g_type_ensure (FL_TYPE_HEAT_PANE);
  g_type_ensure (FL_TYPE_NOTICE);
  g_type_ensure (FL_TYPE_PAGE_INPUTS);
  g_type_ensure (FL_TYPE_TABLE_VIEW);
  g_type_ensure (FL_TYPE_TERMS_BUTTON);
}

static void
fl_page_init (FlPage *self)
{
  g_signal_connect (self, "map", G_CALLBACK (catch_up), NULL);
}

FlPage *
fl_page_new (GType type, FlSession *session)
{
  FlPage *self = g_object_new (type, "session", session, NULL);

  gtk_widget_hide (adw_bin_get_child (ADW_BIN (self)));
  g_signal_connect_object (get_private (self)->inputs, "notify", G_CALLBACK (on_input_changed),
                           self, G_CONNECT_SWAPPED);
  on_input_changed (self);

  return self;
}

FlSession *
fl_page_get_session (FlPage *self)
{
  return get_private (self)->session;
}

const FlPageInputs *
fl_page_get_inputs (FlPage *self)
{
  return get_private (self)->inputs;
}

FlCase *
fl_page_get_case (FlPage *self)
{
  return get_private (self)->shown;
}

static void
run_deferred (gpointer self)
{
  FlPagePrivate *priv = get_private (self);

  priv->deferred_idle = 0;
  if (priv->deferred != NULL)
    priv->deferred (self);
  priv->deferred = NULL;
}

static gboolean
on_frame (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  if (get_private (self)->deferred_idle == 0)
    get_private (self)->deferred_idle = g_idle_add_once (run_deferred, self);

  return G_SOURCE_REMOVE;
}

void
fl_page_defer (FlPage *self, void (*func) (FlPage *self))
{
  get_private (self)->deferred = func;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

typedef struct
{
  const FlComputation *computation;
  gconstpointer argument;
  FlPageInputs *inputs; /* a copy, which does not change */
  gpointer result;
} PageJob;

static gboolean
compute (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  PageJob *job = data;

  job->result = job->computation->compute (job->inputs, job->argument, cancellable, error);

  return *error == NULL;
}

static void
on_computed (gpointer self, gpointer data, const GError *error)
{
  PageJob *job = data;

  job->computation->show (self, g_steal_pointer (&job->result), error);
}

static void
free_page_job (gpointer data)
{
  PageJob *job = data;

  g_clear_pointer (&job->result, job->computation->free_result);
  g_object_unref (job->inputs);
  g_free (job);
}

void
fl_page_compute (FlPage *self, const FlComputation *computation, gconstpointer argument)
{
  const FlPageInputs *inputs = get_private (self)->inputs;
  PageJob *job = g_memdup2 (&(PageJob){ computation, argument }, sizeof (PageJob));

  job->inputs = g_object_new (FL_TYPE_PAGE_INPUTS, "loaded-study", inputs->loaded, "case",
                              inputs->bug_case, "comparison", inputs->comparison, "choices",
                              inputs->choices, NULL);
  fl_job_replace (&get_private (self)->job, fl_job_new (NULL, compute, job, free_page_job),
                  on_computed, self);
}

FlExhibit
fl_page_inputs_make_exhibit (const FlPageInputs *self,
                             const FlExhibitKind *kind,
                             GCancellable *cancellable,
                             GError **error)
{
  FlExhibitRequest request = { .study = self->loaded->study,
                               .bugs = self->loaded->bugs,
                               .options.rule = self->choices->rule,
                               .timelines = self->loaded->timelines,
                               .comparison = self->comparison,
                               .cancellable = cancellable };

  return fl_exhibit_make (kind, &request, error);
}

gpointer
fl_page_inputs_tabulate (const FlPageInputs *self,
                         gconstpointer kind,
                         GCancellable *cancellable,
                         GError **error)
{
  g_auto (FlExhibit) exhibit = fl_page_inputs_make_exhibit (self, kind, cancellable, error);

  return g_steal_pointer (&exhibit.table);
}
