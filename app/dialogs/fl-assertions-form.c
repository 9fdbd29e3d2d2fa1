/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "base/fl-folder.h"
#include "experiments/fl-soft-usage.h"
#include "fl-table-view.h"
#include "model/fl-job.h"

struct _FlAssertionsForm
{
  FlForm parent_instance;

  FlJob *searching;

  GtkWidget *folder;
  GtkSwitch *many;
  GtkWidget *results;
  FlTableView *usage;
  FlTableView *places;
};

G_DEFINE_FINAL_TYPE (FlAssertionsForm, fl_assertions_form, FL_TYPE_FORM)

typedef struct
{
  char *folder;
  gboolean has_many;
  FlSoftUsage *usage;
} Search;

static gboolean
search (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  Search *self = data;
  g_auto (GStrv) folders = self->has_many ? fl_folder_list_folders (self->folder)
                                          : g_strdupv ((char *[]){ self->folder, NULL });

  if (folders[0] != NULL)
    self->usage = fl_soft_usage_new ((const char *const *) folders, 0, NULL, cancellable, error);

  return *error == NULL;
}

static void
on_found (gpointer owner, gpointer data, const GError *error)
{
  FlAssertionsForm *self = owner;
  const FlSoftUsage *usage = ((Search *) data)->usage;

  gtk_widget_set_cursor_from_name (owner, NULL);
  gtk_widget_set_visible (self->results, usage != NULL);
  if (usage == NULL)
    {
      fl_form_complain (owner, self->folder,
                        error != NULL ? error->message : _ ("There is no folder in it."));
      return;
    }

  fl_table_view_take (self->usage, fl_tabulate_soft_usage (usage));
  fl_table_view_take (self->places, fl_tabulate_soft_places (usage));
}

static void
free_search (gpointer data)
{
  g_free (((Search *) data)->folder);
  g_clear_pointer (&((Search *) data)->usage, fl_soft_usage_free);
  g_free (data);
}

static void
fl_assertions_form_submit (FlForm *form)
{
  FlAssertionsForm *self = FL_ASSERTIONS_FORM (form);

  if (!fl_form_require (form, self->folder) || !fl_form_require_existing (form, self->folder))
    return;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  fl_job_replace (
      &self->searching,
      fl_job_new (NULL, search,
                  g_memdup2 (&(Search){ g_strdup (fl_form_get_text (form, self->folder)),
                                        gtk_switch_get_active (self->many) },
                             sizeof (Search)),
                  free_search),
      on_found, self);
}

static void
fl_assertions_form_dispose (GObject *object)
{
  fl_job_discard (&FL_ASSERTIONS_FORM (object)->searching);

  G_OBJECT_CLASS (fl_assertions_form_parent_class)->dispose (object);
}

static void
fl_assertions_form_class_init (FlAssertionsFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_assertions_form_dispose;
  FL_FORM_CLASS (klass)->submit = fl_assertions_form_submit;
  g_type_ensure (FL_TYPE_TABLE_VIEW);

  fl_widget_class_set_template (widget_class, "fl-assertions-form");
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsForm, folder);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsForm, many);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsForm, results);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsForm, usage);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsForm, places);
}

static void
fl_assertions_form_init (FlAssertionsForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
