/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "fl-style.h"

enum
{
  KIND_TREE,
  KIND_BUGS,
};

struct _FlScoreForm
{
  FlForm parent_instance;

  gboolean is_prepared;

  AdwComboRow *kind;
  GtkWidget *source;
  GtkWidget *tests;
  GtkWidget *other;
  GtkWidget *commands_group;
  GtkLabel *commands;
  GtkWidget *classes;
  GtkWidget *class_path;
  GtkWidget *settings;
  GtkWidget *name;
  GtkSpinButton *timeout;
};

G_DEFINE_FINAL_TYPE (FlScoreForm, fl_score_form, FL_TYPE_FORM)

static gboolean
is_of_bugs (FlScoreForm *self)
{
  return adw_combo_row_get_selected (self->kind) == KIND_BUGS;
}

static void
on_kind_chosen (FlScoreForm *self)
{
  gboolean bugs = is_of_bugs (self);

  g_object_set (self, "scoped", bugs, NULL);
  gtk_widget_set_visible (self->commands_group, bugs);
  gtk_widget_set_visible (self->source, !bugs);
  gtk_widget_set_visible (self->tests, !bugs);
  gtk_widget_set_visible (self->name, !bugs);
}

static void
fl_score_form_prepare (FlForm *form)
{
  FlScoreForm *self = FL_SCORE_FORM (form);
  g_autoptr (GPtrArray) bugs = fl_form_list_bugs (form);

  fl_label_take_text (self->commands, fl_form_dup_commands (form));
  if (self->is_prepared)
    return;

  self->is_prepared = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self->kind), bugs->len > 0);
  adw_combo_row_set_selected (self->kind, fl_form_get_bug (form) != NULL ? KIND_BUGS : KIND_TREE);
  on_kind_chosen (self);
}

/* The suite gets a name, because its whole path would make a poor label. */
static void
add_suite (FlCommandLine *command, const char *name, const char *folder)
{
  g_autofree char *text = *folder != '\0' ? g_strjoin ("=", name, folder, NULL) : NULL;

  fl_command_line_add (command, "tests", text);
}

static void
fl_score_form_submit (FlForm *form)
{
  FlScoreForm *self = FL_SCORE_FORM (form);
  FlCommandLine *command = fl_form_begin (form, "score");
  const char *other = fl_form_get_text (form, self->other);
  FlWindow *window = fl_form_get_window (form);

  if (!fl_form_require (form, self->source) || !fl_form_require_existing (form, self->source)
      || !fl_form_require (form, self->tests) || !fl_form_require_existing (form, self->tests)
      || (strchr (other, '{') == NULL && !fl_form_require_existing (form, self->other))
      || !fl_form_add_words (form, "class", self->classes)
      || !fl_form_add_words (form, "class-path", self->class_path)
      || !fl_form_add_words (form, "set", self->settings))
    return;

  add_suite (command, "written", fl_form_get_text (form, self->tests));
  add_suite (command, "other", other);
  fl_form_add_field (form, "source", self->source);
  fl_form_add_field (form, "name", self->name);
  fl_form_add_field (form, "timeout", self->timeout);
  if (fl_form_start (form, _ ("Scoring")) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.view", "s", "scores");
}

static void
fl_score_form_class_init (FlScoreFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->prepare = fl_score_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_score_form_submit;

  fl_widget_class_set_template (widget_class, "fl-score-form");
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, kind);
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, source);
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, tests);
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, other);
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, commands_group);
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, commands);
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, classes);
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, class_path);
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, settings);
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, name);
  gtk_widget_class_bind_template_child (widget_class, FlScoreForm, timeout);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
}

static void
fl_score_form_init (FlScoreForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (
      FL_FORM (self), "score",
      "source tests class class-path set name timeout per-mutant significance by unit killed");
}
