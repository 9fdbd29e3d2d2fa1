/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-terms-button.h"

#include <glib/gi18n.h>

#include "analysis/fl-terms.h"
#include "fl-template.h"
#include "model/fl-properties.h"

struct _FlTermsButton
{
  AdwBin parent_instance;

  char *text;

  GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE (FlTermsButton, fl_terms_button, ADW_TYPE_BIN)

static void
add_label (GtkWidget *box, const char *text, gboolean is_title)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "width-chars", 44, "max-width-chars", 44, "margin-bottom",
                                   is_title ? 0 : 9, NULL);

  if (is_title)
    gtk_widget_add_css_class (label, "heading");
  gtk_box_append (GTK_BOX (box), label);
}

static void
make_popover (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GPtrArray) terms = fl_terms_find (FL_TERMS_BUTTON (self)->text);
  GtkWidget *box, *scrolled;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  gtk_widget_add_css_class (box, "strip");
  for (guint i = 0; i < terms->len; i++)
    {
      add_label (box, _ (((const FlTerm *) terms->pdata[i])->title), TRUE);
      add_label (box, _ (((const FlTerm *) terms->pdata[i])->meaning), FALSE);
    }

  scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                           GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                           520, NULL);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scrolled, NULL));
}

static void
on_text_set (FlTermsButton *self)
{
  g_autoptr (GPtrArray) terms = fl_terms_find (self->text != NULL ? self->text : "");

  gtk_menu_button_set_popover (self->button, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), terms->len > 0);
}

static void
fl_terms_button_class_init (FlTermsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "text", G_TYPE_STRING, G_STRUCT_OFFSET (FlTermsButton, text), G_CALLBACK (on_text_set) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  fl_widget_class_set_template (widget_class, "fl-terms-button");
  gtk_widget_class_bind_template_child (widget_class, FlTermsButton, button);
}

static void
fl_terms_button_init (FlTermsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, make_popover, self, NULL);
}
