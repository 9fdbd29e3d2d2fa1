/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>

#include "analysis/fl-category-tables.h"
#include "dialogs/fl-export-form.h"
#include "dialogs/fl-preferences.h"
#include "fl-table-view.h"

struct _FlAgreementPage
{
  FlPage parent_instance;

  FlNotice *notice;
  FlTableView *agreement;
  FlTableView *disagreements;
};

G_DEFINE_FINAL_TYPE (FlAgreementPage, fl_agreement_page, FL_TYPE_PAGE)

static void
show_disagreements (FlPage *page, gpointer table, const GError *error)
{
  fl_table_view_take (FL_AGREEMENT_PAGE (page)->disagreements, table);
}

static void
show_agreement (FlPage *page, gpointer table, const GError *error)
{
  static const FlComputation next = { fl_page_inputs_tabulate, show_disagreements,
                                      (GDestroyNotify) fl_table_unref };
  FlAgreementPage *self = FL_AGREEMENT_PAGE (page);

  fl_table_view_take (self->agreement, table);
  if (error != NULL)
    fl_notice_show (self->notice, "", error->message, NULL, NULL);
  else
    fl_page_compute (page, &next, fl_exhibit_find ("disagreements", NULL));
}

static void
fl_agreement_page_refresh (FlPage *page, const FlPageInputs *inputs)
{
  static const FlComputation first = { fl_page_inputs_tabulate, show_agreement,
                                       (GDestroyNotify) fl_table_unref };
  FlAgreementPage *self = FL_AGREEMENT_PAGE (page);
  g_auto (GStrv) raters = fl_list_raters (inputs->loaded->timelines, FALSE);

  if (g_strv_length (raters) < 2)
    {
      fl_notice_show (self->notice, _ ("Agreement Takes Two Raters"),
                      _ ("Each labels the sample under a name of their own, here or in a sheet "
                         "that is then imported."),
                      _ ("_Label"), "win.view::label");
      return;
    }

  fl_notice_hide (self->notice);
  fl_table_view_take (self->agreement, NULL);
  fl_table_view_take (self->disagreements, NULL);
  fl_page_compute (page, &first, fl_exhibit_find ("agreement", NULL));
}

static void
on_settle (FlAgreementPage *self)
{
  g_settings_set_string (fl_preferences_get (), "rater", FL_RATER_CONSENSUS);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.view", "s", "label");
}

static gboolean
fl_agreement_page_export (FlPage *page)
{
  return fl_export_form_open (
      GTK_WIDGET (page),
      (FlExhibit){ { "agreement", _ ("Agreement of Raters") },
                   NULL,
                   fl_table_view_get_table (FL_AGREEMENT_PAGE (page)->agreement) },
      NULL);
}

static void
fl_agreement_page_class_init (FlAgreementPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_PAGE_CLASS (klass)->refresh = fl_agreement_page_refresh;
  FL_PAGE_CLASS (klass)->export = fl_agreement_page_export;

  fl_widget_class_set_template (widget_class, "fl-agreement-page");
  gtk_widget_class_bind_template_child (widget_class, FlAgreementPage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlAgreementPage, agreement);
  gtk_widget_class_bind_template_child (widget_class, FlAgreementPage, disagreements);
  gtk_widget_class_bind_template_callback (widget_class, on_settle);
}

static void
fl_agreement_page_init (FlAgreementPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
