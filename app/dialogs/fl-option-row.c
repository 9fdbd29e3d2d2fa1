/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-option-row.h"

#include <glib/gi18n.h>

#include "base/fl-names.h"
#include "base/fl-text.h"
#include "fl-template.h"

struct _FlOptionRow
{
  GtkListBoxRow parent_instance;

  const FlOption *option;
  GtkWidget *field; /* the one of the three below that is shown */

  GtkLabel *help;
  GtkEntry *entry;
  GtkDropDown *choices;
  GtkSwitch *flag;
};

G_DEFINE_FINAL_TYPE (FlOptionRow, fl_option_row, GTK_TYPE_LIST_BOX_ROW)

static guint changed_signal;

static gboolean
takes_several (const FlOption *option)
{
  return option->target.type >= FL_OPTION_LIST;
}

static void
on_changed (FlOptionRow *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
fl_option_row_class_init (FlOptionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", FL_TYPE_OPTION_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  fl_widget_class_set_template (widget_class, "fl-option-row");
  gtk_widget_class_bind_template_child (widget_class, FlOptionRow, help);
  gtk_widget_class_bind_template_child (widget_class, FlOptionRow, entry);
  gtk_widget_class_bind_template_child (widget_class, FlOptionRow, choices);
  gtk_widget_class_bind_template_child (widget_class, FlOptionRow, flag);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
fl_option_row_init (FlOptionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
prepare_flag (FlOptionRow *self, GStrv values)
{
  gtk_switch_set_active (self->flag, *values != NULL);

  return GTK_WIDGET (self->flag);
}

static GtkWidget *
prepare_choices (FlOptionRow *self, GStrv values)
{
  const char *const *names = self->option->target.choices;
  g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *[]){ _ ("Default"), NULL });

  gtk_string_list_splice (list, 1, 0, names);
  gtk_drop_down_set_model (self->choices, G_LIST_MODEL (list));
  if (*values != NULL)
    gtk_drop_down_set_selected (self->choices, 1 + fl_names_find (names, *values));

  return GTK_WIDGET (self->choices);
}

static GtkWidget *
prepare_entry (FlOptionRow *self, GStrv values)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *usage = g_strdup_printf ("%s%s", _ (self->option->placeholder),
                                            takes_several (self->option) ? " …" : "");

  for (; *values != NULL; values++)
    if (takes_several (self->option))
      fl_text_append_shell_word (g_string_append (text, text->len > 0 ? " " : ""), *values);
    else
      g_string_assign (text, *values);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text->str);
  gtk_entry_set_placeholder_text (self->entry, usage);

  return GTK_WIDGET (self->entry);
}

GtkWidget *
fl_option_row_new (const FlOption *option, FlCommandLine *initial)
{
  FlOptionRow *self = g_object_new (FL_TYPE_OPTION_ROW, NULL);
  g_auto (GStrv) values = fl_command_line_dup_values (initial, option->name);
  g_autofree char *name = g_strconcat ("--", option->name, NULL);
  g_autofree char *markup = g_markup_printf_escaped (
      "%s <span alpha='60%%' allow_breaks='false'><tt><small>%s</small></tt></span>",
      _ (option->help), name);

  self->option = option;
  if (option->target.type == FL_OPTION_FLAG)
    self->field = prepare_flag (self, values);
  else if (option->target.choices != NULL && !takes_several (option))
    self->field = prepare_choices (self, values);
  else
    self->field = prepare_entry (self, values);

  gtk_label_set_markup (self->help, markup);
  gtk_widget_show (self->field);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->field), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (option->help), -1);

  return GTK_WIDGET (self);
}

const FlOption *
fl_option_row_get_option (FlOptionRow *self)
{
  return self->option;
}

/* Returns what the row gives the option: no value, one, or several. */
static GStrv
dup_values (FlOptionRow *self, GError **error)
{
  g_autofree char *text = g_strstrip (
      g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  guint choice = gtk_drop_down_get_selected (self->choices);
  const char *value = *text != '\0' ? text : NULL;
  GStrv words = NULL;

  if (self->field == GTK_WIDGET (self->flag))
    value = gtk_switch_get_active (self->flag) ? "" : NULL;
  else if (self->field == GTK_WIDGET (self->choices))
    value = choice > 0 ? self->option->target.choices[choice - 1] : NULL;

  if (value == NULL || !takes_several (self->option))
    return g_strdupv ((char *[]){ (char *) value, NULL });
  if (!g_shell_parse_argv (text, NULL, &words, NULL))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "--%s: %s", self->option->name,
                 _ ("A quotation mark is not closed."));

  return words;
}

gboolean
fl_option_row_add_to (FlOptionRow *self, FlCommandLine *command, GError **error)
{
  g_auto (GStrv) values = dup_values (self, error);

  for (guint i = 0; values != NULL && values[i] != NULL; i++)
    {
      g_autofree char *word = g_strjoin ("=", self->option->name, values[i], NULL);

      if (!fl_command_line_add_word (command, word, error))
        return FALSE;
    }

  return values != NULL;
}
