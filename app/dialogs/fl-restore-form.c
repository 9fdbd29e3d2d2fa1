/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "analysis/fl-replaced-table.h"

struct _FlRestoreForm
{
  FlForm parent_instance;

  GArray *versions; /* the FlReplacedVersion of each title */
  GArray *replaced; /* the FlReplacedSpectrum of each row */

  AdwPreferencesGroup *group;
  AdwComboRow *version;
  GtkStringList *titles;
  GtkListBox *spectra;
};

G_DEFINE_FINAL_TYPE (FlRestoreForm, fl_restore_form, FL_TYPE_FORM)

static const FlReplacedVersion *
get_version (FlRestoreForm *self)
{
  guint index = adw_combo_row_get_selected (self->version);

  return self->versions != NULL && index < self->versions->len
             ? &g_array_index (self->versions, FlReplacedVersion, index)
             : NULL;
}

static char *
describe (const FlReplacedSpectrum *spectrum)
{
  GString *text;

  if (!spectrum->is_readable)
    return g_strdup (_ ("It cannot be read"));

  text = g_string_new (spectrum->is_collected ? _ ("Collected") : _ ("Attached"));
  g_string_append (text, " · ");
  g_string_append_printf (
      text, ngettext ("%u test, %u failing", "%u tests, %u failing", spectrum->n_tests),
      spectrum->n_tests, spectrum->n_failing);
  if (spectrum->commit != NULL)
    g_string_append_printf (text, " · %.8s", spectrum->commit);
  if (spectrum->options != NULL)
    g_string_append_printf (text, " · %s", spectrum->options);

  return g_string_free (text, FALSE);
}

/* The spectrum that was replaced last is listed first, and is ticked. */
static void
on_version_chosen (FlRestoreForm *self)
{
  const FlReplacedVersion *chosen = get_version (self);
  GtkCheckButton *first = NULL;

  if (chosen == NULL)
    return;

  while (gtk_list_box_get_row_at_index (self->spectra, 0) != NULL)
    gtk_list_box_remove (self->spectra,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->spectra, 0)));
  g_clear_pointer (&self->replaced, g_array_unref);
  self->replaced = fl_replaced_read_all (fl_form_get_study (FL_FORM (self)), chosen->bug,
                                         chosen->version);

  for (guint i = 0; i < self->replaced->len; i++)
    {
      const FlReplacedSpectrum *spectrum = &g_array_index (self->replaced, FlReplacedSpectrum, i);
      gboolean is_latest = i + 1 == self->replaced->len;
      g_autofree char *title = g_strdup_printf (
          is_latest ? _ ("Spectrum %u, Replaced Last") : _ ("Spectrum %u"), spectrum->number);
      g_autofree char *subtitle = describe (spectrum);
      GtkCheckButton *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER,
                                             "group", first, "active", is_latest, NULL);
      AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

      g_object_set (row, "title", title, "subtitle", subtitle, "activatable-widget", button, NULL);
      adw_action_row_add_prefix (row, GTK_WIDGET (button));
      gtk_list_box_prepend (self->spectra, GTK_WIDGET (row));
      first = first != NULL ? first : button;
    }
}

static void
fl_restore_form_prepare (FlForm *form)
{
  FlRestoreForm *self = FL_RESTORE_FORM (form);
  const FlBug *bug = fl_form_get_bug (form);

  self->versions = fl_replaced_list_versions (fl_form_get_study (form), bug);
  for (guint i = 0; i < self->versions->len; i++)
    {
      const FlReplacedVersion *version = &g_array_index (self->versions, FlReplacedVersion, i);

      gtk_string_list_take (
          self->titles,
          g_strjoin (" ", version->bug->name, fl_version_get_title (version->version), NULL));
    }

  gtk_widget_set_visible (GTK_WIDGET (self->version), self->versions->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->spectra), self->versions->len > 0);
  if (self->versions->len == 0)
    adw_preferences_group_set_description (
        self->group, bug != NULL ? _ ("No spectrum of this bug has been replaced.")
                                 : _ ("No spectrum of this study has been replaced."));
}

/* NULL if no row is ticked. */
static const FlReplacedSpectrum *
get_ticked (FlRestoreForm *self)
{
  for (guint i = 0; self->replaced != NULL && i < self->replaced->len; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->spectra, (int) i);

      if (gtk_check_button_get_active (
              GTK_CHECK_BUTTON (adw_action_row_get_activatable_widget (ADW_ACTION_ROW (row)))))
        return &g_array_index (self->replaced, FlReplacedSpectrum, self->replaced->len - 1 - i);
    }

  return NULL;
}

static void
fl_restore_form_submit (FlForm *form)
{
  FlRestoreForm *self = FL_RESTORE_FORM (form);
  const FlReplacedSpectrum *spectrum = get_ticked (self);
  FlCommandLine *command = fl_form_begin (form, "restore");

  if (spectrum == NULL)
    {
      fl_form_complain (form, NULL, _ ("No spectrum is chosen."));
      return;
    }

  fl_command_line_add (command, "bug", get_version (self)->bug->name);
  fl_command_line_add_choice (command, "version", get_version (self)->version);
  fl_command_line_add_count (command, "number", spectrum->number);
  fl_form_run (form, _ ("Restoring a spectrum"), NULL);
}

static void
fl_restore_form_done (FlForm *form)
{
  fl_window_toast (fl_form_get_window (form), _ ("The spectrum is restored"));
}

static void
fl_restore_form_finalize (GObject *object)
{
  g_clear_pointer (&FL_RESTORE_FORM (object)->versions, g_array_unref);
  g_clear_pointer (&FL_RESTORE_FORM (object)->replaced, g_array_unref);

  G_OBJECT_CLASS (fl_restore_form_parent_class)->finalize (object);
}

static void
fl_restore_form_class_init (FlRestoreFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_restore_form_finalize;
  FL_FORM_CLASS (klass)->prepare = fl_restore_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_restore_form_submit;
  FL_FORM_CLASS (klass)->done = fl_restore_form_done;

  fl_widget_class_set_template (widget_class, "fl-restore-form");
  gtk_widget_class_bind_template_child (widget_class, FlRestoreForm, group);
  gtk_widget_class_bind_template_child (widget_class, FlRestoreForm, version);
  gtk_widget_class_bind_template_child (widget_class, FlRestoreForm, titles);
  gtk_widget_class_bind_template_child (widget_class, FlRestoreForm, spectra);
  gtk_widget_class_bind_template_callback (widget_class, on_version_chosen);
}

static void
fl_restore_form_init (FlRestoreForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
