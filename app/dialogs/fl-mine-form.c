/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "git/fl-repository.h"

struct _FlMineForm
{
  FlForm parent_instance;

  GtkWidget *repository;
};

G_DEFINE_FINAL_TYPE (FlMineForm, fl_mine_form, FL_TYPE_FORM)

static void
fl_mine_form_prepare (FlForm *form)
{
  GtkWidget *row = FL_MINE_FORM (form)->repository;
  const FlProject *project = fl_form_get_project (form);

  gtk_widget_set_visible (row, project != NULL);
  gtk_editable_set_text (GTK_EDITABLE (row),
                         project != NULL && project->repository != NULL ? project->repository : "");
}

static void
fl_mine_form_submit (FlForm *form)
{
  GtkWidget *row = FL_MINE_FORM (form)->repository;
  const FlProject *project = fl_form_get_project (form);
  const char *path = fl_form_get_text (form, row);
  g_autofree char *title = fl_form_dup_job_title (
      form, _ ("Mining %s"), _ ("Mining the listed bugs"), _ ("Mining all projects"));
  g_autoptr (GError) error = NULL;
  g_autoptr (FlRepository) repository = *path != '\0' ? fl_repository_open (path, &error) : NULL;

  if (!fl_form_require (form, row)
      || (error != NULL && !fl_form_complain (form, row, error->message)))
    return;

  fl_form_begin (form, "mine");
  if (repository != NULL
      && g_strcmp0 (fl_repository_get_path (repository), project->repository) != 0)
    fl_form_add_field (form, "repo", row);
  fl_form_start (form, title);
}

static void
fl_mine_form_class_init (FlMineFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->prepare = fl_mine_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_mine_form_submit;

  fl_widget_class_set_template (widget_class, "fl-mine-form");
  gtk_widget_class_bind_template_child (widget_class, FlMineForm, repository);
}

static void
fl_mine_form_init (FlMineForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (FL_FORM (self), "mine", "repo");
}
