/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-template.h"

static gboolean
is_set (GtkWidget *widget, GObject *object)
{
  return object != NULL;
}

static gboolean
has_text (GtkWidget *widget, const char *text)
{
  return text != NULL && *text != '\0';
}

static gboolean
is_false (GtkWidget *widget, gboolean value)
{
  return !value;
}

static GtkOrientation
stack_if (GObject *self, gboolean value)
{
  return value ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;
}

void
fl_widget_class_set_template (GtkWidgetClass *widget_class, const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/faultline/Faultline/ui/", name, ".ui", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, path);
  gtk_widget_class_bind_template_callback (widget_class, is_set);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, is_false);
  gtk_widget_class_bind_template_callback (widget_class, stack_if);
}
