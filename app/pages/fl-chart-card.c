/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-chart-card.h"

#include "dialogs/fl-export-form.h"
#include "fl-figure-view.h"
#include "fl-template.h"
#include "fl-window.h"

struct _FlChartCard
{
  GtkBox parent_instance;

  const char *title;
  GPtrArray *options; /* as fl_command_line_add_word() reads them */

  FlFigureView *figure;
};

G_DEFINE_FINAL_TYPE (FlChartCard, fl_chart_card, GTK_TYPE_BOX)

static void
on_activated (FlChartCard *self)
{
  FlFigure *figure = fl_figure_view_get_figure (self->figure);
  g_auto (GStrv) bugs = fl_figure_dup_bugs (figure, fl_figure_view_get_selected (self->figure));
  g_autofree char *title = fl_figure_dup_choice_title (figure,
                                                       fl_figure_view_get_selected (self->figure));

  if (bugs != NULL && bugs[0] != NULL)
    fl_window_list_bugs (fl_window_find (self), title, bugs);
}

gboolean
fl_chart_card_export (FlChartCard *self)
{
  FlCommandLine *command = fl_export_form_begin (self, gtk_widget_get_name (GTK_WIDGET (self)));

  for (guint i = 0; i < self->options->len; i++)
    fl_command_line_add_word (command, self->options->pdata[i], NULL);

  return fl_export_form_open (GTK_WIDGET (self),
                              (FlExhibit){ { gtk_widget_get_name (GTK_WIDGET (self)), self->title },
                                           fl_figure_view_get_figure (self->figure) },
                              command);
}

static void
on_title_changed (FlChartCard *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->figure), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->title, -1);
}

static void
fl_chart_card_finalize (GObject *object)
{
  g_ptr_array_unref (FL_CHART_CARD (object)->options);

  G_OBJECT_CLASS (fl_chart_card_parent_class)->finalize (object);
}

static void
fl_chart_card_class_init (FlChartCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "title", G_TYPE_STRING, G_STRUCT_OFFSET (FlChartCard, title), G_CALLBACK (on_title_changed) },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->finalize = fl_chart_card_finalize;
  fl_class_install_properties (klass, properties);
  fl_widget_class_set_template (widget_class, "fl-chart-card");
  gtk_widget_class_bind_template_child (widget_class, FlChartCard, figure);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, fl_chart_card_export);
}

static void
fl_chart_card_init (FlChartCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->options = g_ptr_array_new_with_free_func (g_free);
}

void
fl_chart_card_set_figure (FlChartCard *self, FlFigure *figure)
{
  g_ptr_array_set_size (self->options, 0);
  fl_figure_view_set_figure (self->figure, figure,
                             figure != NULL ? fl_figure_get_n_choices (figure) : 0);
  gtk_widget_set_visible (GTK_WIDGET (self), figure != NULL);
}

void
fl_chart_card_add_option (FlChartCard *self, const char *name, const char *value)
{
  g_ptr_array_add (self->options, g_strjoin ("=", name, value, NULL));
}
