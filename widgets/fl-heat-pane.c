/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-heat-pane.h"

#include <glib/gi18n.h>

#include "fl-notice.h"
#include "fl-template.h"

struct _FlHeatPane
{
  AdwBin parent_instance;

  FlNotice *notice;
  FlHeatView *view;
  FlHeatStrip *strip;
};

G_DEFINE_FINAL_TYPE (FlHeatPane, fl_heat_pane, ADW_TYPE_BIN)

static void
fl_heat_pane_class_init (FlHeatPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FL_TYPE_HEAT_STRIP);
  g_type_ensure (FL_TYPE_HEAT_VIEW);
  g_type_ensure (FL_TYPE_NOTICE);

  fl_widget_class_set_template (widget_class, "fl-heat-pane");
  gtk_widget_class_bind_template_child (widget_class, FlHeatPane, notice);
  gtk_widget_class_bind_template_child (widget_class, FlHeatPane, view);
  gtk_widget_class_bind_template_child (widget_class, FlHeatPane, strip);
}

static void
fl_heat_pane_init (FlHeatPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_heat_strip_set_view (self->strip, self->view);
}

FlHeatView *
fl_heat_pane_get_view (FlHeatPane *self)
{
  return self->view;
}

void
fl_heat_pane_set_obstacle (FlHeatPane *self,
                           const char *reason,
                           const char *label,
                           const char *action)
{
  if (reason != NULL)
    fl_notice_show (self->notice, _ ("No Source to Show"), reason, label, action);
  else
    fl_notice_hide (self->notice);
}
