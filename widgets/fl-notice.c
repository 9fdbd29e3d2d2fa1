/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-notice.h"

#include "base/fl-text.h"
#include "fl-template.h"

struct _FlNotice
{
  AdwBin parent_instance;

  GtkWidget *content;

  GtkStack *stack;
  AdwBin *holder;
  AdwStatusPage *status;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (FlNotice, fl_notice, ADW_TYPE_BIN)

static void
fl_notice_class_init (FlNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "content", GTK_TYPE_WIDGET, G_STRUCT_OFFSET (FlNotice, content) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  fl_widget_class_set_template (widget_class, "fl-notice");
  gtk_widget_class_bind_template_child (widget_class, FlNotice, stack);
  gtk_widget_class_bind_template_child (widget_class, FlNotice, holder);
  gtk_widget_class_bind_template_child (widget_class, FlNotice, status);
  gtk_widget_class_bind_template_child (widget_class, FlNotice, button);
}

static void
fl_notice_init (FlNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_notice_show (FlNotice *self,
                const char *title,
                const char *reason,
                const char *label,
                const char *action)
{
  g_autofree char *sentence = fl_text_capitalize (reason);
  g_autofree char *markup = g_markup_escape_text (sentence, -1);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  adw_status_page_set_title (self->status, title);
  adw_status_page_set_description (self->status, markup);
  gtk_widget_set_visible (GTK_WIDGET (self->button), label != NULL);
  gtk_button_set_label (self->button, label != NULL ? label : "");
  /* The target is set before the name, or GTK would look up the action without a target. */
  if (action != NULL)
    g_action_parse_detailed_name (action, &name, &target, NULL);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self->button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), name);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->status));
}

void
fl_notice_hide (FlNotice *self)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->holder));
}
