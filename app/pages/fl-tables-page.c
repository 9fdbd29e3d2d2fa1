/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>

#include "dialogs/fl-export-form.h"
#include "fl-style.h"
#include "fl-table-view.h"
#include "pages/fl-option-pickers.h"

struct _FlTablesPage
{
  FlPage parent_instance;

  GtkDropDown *chooser;
  FlComparisonBar *bar;
  GtkLabel *problem;
  FlNotice *notice;
  FlTableView *table;
};

G_DEFINE_FINAL_TYPE (FlTablesPage, fl_tables_page, FL_TYPE_PAGE)

static const FlExhibitKind *
get_kind (FlTablesPage *self)
{
  return fl_tables[gtk_drop_down_get_selected (self->chooser)];
}

/* A table that reads the repositories may come with an error about the bugs that it lacks. */
static void
show_table (FlPage *page, gpointer table, const GError *error)
{
  FlTablesPage *self = FL_TABLES_PAGE (page);

  fl_table_view_take (self->table, table);
  fl_label_show_text (self->problem, table != NULL && error != NULL ? error->message : NULL);
  if (table == NULL)
    fl_notice_show (self->notice, "", error->message, _ ("Show the _Checklist"),
                    "win.view::checklist");
}

static void
fl_tables_page_refresh (FlPage *page, const FlPageInputs *inputs)
{
  static const FlComputation computation = { fl_page_inputs_tabulate, show_table,
                                             (GDestroyNotify) fl_table_unref };
  FlTablesPage *self = FL_TABLES_PAGE (page);
  gboolean needs_comparison = fl_exhibit_source_is_comparison (get_kind (self)->source);

  gtk_widget_set_visible (GTK_WIDGET (self->bar), needs_comparison);
  gtk_widget_hide (GTK_WIDGET (self->problem));
  fl_notice_hide (self->notice);
  fl_table_view_take (self->table, NULL);
  if (inputs->comparison != NULL || !needs_comparison)
    fl_page_compute (page, &computation, get_kind (self));
}

static gboolean
fl_tables_page_export (FlPage *page)
{
  FlTablesPage *self = FL_TABLES_PAGE (page);

  return fl_export_form_open (GTK_WIDGET (self),
                              (FlExhibit){ { get_kind (self)->name, _ (get_kind (self)->title) },
                                           NULL,
                                           fl_table_view_get_table (self->table) },
                              fl_export_form_begin (self, get_kind (self)->name));
}

static void
fl_tables_page_class_init (FlTablesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FlPageClass *page_class = FL_PAGE_CLASS (klass);

  page_class->refresh = fl_tables_page_refresh;
  page_class->export = fl_tables_page_export;
  g_type_ensure (FL_TYPE_COMPARISON_BAR);

  fl_widget_class_set_template (widget_class, "fl-tables-page");
  gtk_widget_class_bind_template_child (widget_class, FlTablesPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, FlTablesPage, bar);
  gtk_widget_class_bind_template_child (widget_class, FlTablesPage, problem);
  gtk_widget_class_bind_template_child (widget_class, FlTablesPage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlTablesPage, table);
  gtk_widget_class_bind_template_callback (widget_class, fl_page_refresh);
}

static void
fl_tables_page_init (FlTablesPage *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; fl_tables[i] != NULL; i++)
    gtk_string_list_append (titles, _ (fl_tables[i]->title));
  gtk_drop_down_set_model (self->chooser, G_LIST_MODEL (titles));
}
