/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>

#include "dialogs/fl-export-form.h"
#include "dialogs/fl-preferences.h"
#include "fl-diff-view.h"
#include "fl-style.h"
#include "fl-window.h"
#include "model/fl-worksheet.h"
#include "spectrum/fl-test-name.h"

struct _FlLabelPage
{
  FlPage parent_instance;

  FlWorksheet *sheet;
  char *sheet_rater;
  guint index;
  GtkWidget *buttons[FL_N_CATEGORIES];

  GtkEditable *rater;
  GtkAdjustment *confidence;
  GtkAdjustment *margin;
  GtkAdjustment *seed;
  GtkLabel *progress;
  FlNotice *notice;
  GtkLabel *title;
  GtkLabel *dispute;
  FlNotice *diff_notice;
  FlDiffView *diff;
  GtkBox *categories;
};

G_DEFINE_FINAL_TYPE (FlLabelPage, fl_label_page, FL_TYPE_PAGE)

static FlSamplePlan
get_plan (FlLabelPage *self)
{
  return (FlSamplePlan){ fl_page_get_inputs (FL_PAGE (self))->choices->rule,
                         gtk_adjustment_get_value (self->confidence) / 100,
                         gtk_adjustment_get_value (self->margin) / 100, 0,
                         (guint64) gtk_adjustment_get_value (self->seed) };
}

static void
show_diff (FlLabelPage *self)
{
  g_autoptr (GPtrArray) events = fl_worksheet_list_events (self->sheet, self->index);

  fl_diff_view_clear (self->diff);
  for (guint i = 0; i < events->len; i++)
    {
      const FlEvent *event = events->pdata[i];
      g_autofree char *heading = g_strdup_printf ("%.8s %s", event->commit->id,
                                                  event->commit->summary);

      fl_diff_view_append (self->diff, heading, event->before, event->text, event->path);
    }

  if (events->len > 0)
    fl_notice_hide (self->diff_notice);
  else
    fl_notice_show (self->diff_notice, _ ("No Change to Show"),
                    _ ("Mining finds what each commit did to the test."), _ ("_Mine the History…"),
                    "win.mine::");
}

static void
show_change (FlLabelPage *self)
{
  const FlPick *pick = fl_worksheet_get_pick (self->sheet, self->index);
  g_autofree char *dispute = fl_worksheet_dup_dispute (self->sheet, self->index);

  fl_label_take_text (self->title, g_strdup_printf ("%s · %s", pick->timeline->bug,
                                                    fl_test_name_skip_package (pick->lane->test)));
  fl_label_take_text (self->progress,
                      g_strdup_printf (_ ("Change %u of %u · %u labelled"), self->index + 1,
                                       fl_worksheet_get_length (self->sheet),
                                       fl_worksheet_count_labelled (self->sheet)));
  fl_label_show_text (self->dispute, dispute);
  for (FlCategory category = 0; category < FL_N_CATEGORIES; category++)
    {
      gboolean is_given = category == fl_worksheet_get_label (self->sheet, self->index);

      (is_given ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->buttons[category],
                                                                           "suggested-action");
      gtk_accessible_update_state (GTK_ACCESSIBLE (self->buttons[category]),
                                   GTK_ACCESSIBLE_STATE_PRESSED, is_given, -1);
    }
  show_diff (self);
}

static gboolean
has_changes (FlLabelPage *self)
{
  return self->sheet != NULL && fl_worksheet_get_length (self->sheet) > 0;
}

static void
fl_label_page_refresh (FlPage *page, const FlPageInputs *inputs)
{
  FlLabelPage *self = FL_LABEL_PAGE (page);
  FlSession *session = fl_page_get_session (page);
  g_autofree char *rater = g_strstrip (g_strdup (gtk_editable_get_text (self->rater)));
  gboolean is_same = g_strcmp0 (rater, self->sheet_rater) == 0;
  FlSamplePlan plan = get_plan (self);
  g_autoptr (FlWorksheet) earlier = NULL;
  g_autoptr (GError) error = NULL;

  /* While a label is being stored, the worksheet is newer than the study. */
  if (is_same && fl_job_queue_get_current (fl_session_get_jobs (session), FL_LANE_SHORT) != NULL)
    return;

  earlier = g_steal_pointer (&self->sheet);
  g_clear_pointer (&self->sheet_rater, g_free);
  gtk_label_set_text (self->progress, "");
  if (*rater == '\0' || !fl_rater_check_name (rater, &error))
    {
      fl_notice_show (
          self->notice, _ ("Who Is Labelling?"),
          error != NULL
              ? error->message
              : _ ("Type your name above. You will see your own labels, and no one else’s."),
          NULL, NULL);
      return;
    }

  self->sheet = fl_worksheet_new (inputs->loaded, &plan, rater);
  self->sheet_rater = g_steal_pointer (&rater);
  if (!has_changes (self))
    {
      fl_notice_show (
          self->notice, _ ("Nothing to Label"),
          g_ascii_strcasecmp (self->sheet_rater, FL_RATER_CONSENSUS) == 0
              ? _ ("The raters do not disagree on any test.")
              : _ ("No triggering test is known to have changed while its report was open."),
          _ ("Show the _Checklist"), "win.view::checklist");
      return;
    }

  self->index = is_same ? fl_worksheet_find_change (self->sheet, earlier, self->index)
                        : fl_worksheet_find_unlabelled (self->sheet, 0);
  fl_notice_hide (self->notice);
  show_change (self);
}

static FlCommandLine *
new_label_command (FlLabelPage *self, FlCategory category)
{
  const FlPick *pick = fl_worksheet_get_pick (self->sheet, self->index);
  FlCommandLine *command = fl_command_line_new ("label",
                                                fl_window_get_folder (fl_window_find (self)));

  fl_command_line_add (command, "bug", pick->timeline->bug);
  fl_command_line_add (command, "test", pick->lane->test);
  fl_command_line_add (command, "rater", self->sheet_rater);
  fl_command_line_add (command, "category", fl_category_names[category]);
  fl_command_line_add_flag (command, "unset", category == FL_CATEGORY_NONE);

  return command;
}

static void
on_give (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FlLabelPage *self = FL_LABEL_PAGE (widget);
  FlCategory category = g_variant_get_int32 (parameter);
  FlCategory earlier = has_changes (self) ? fl_worksheet_get_label (self->sheet, self->index)
                                          : FL_CATEGORY_NONE;

  if (!has_changes (self))
    return;

  if (category != earlier)
    {
      fl_window_run_command (fl_window_find (self), FL_LANE_SHORT,
                             new_label_command (self, category), _ ("Saving a label"));
      fl_window_offer_undo (fl_window_find (self),
                            earlier == FL_CATEGORY_NONE    ? NULL
                            : category == FL_CATEGORY_NONE ? _ ("The label was taken away")
                                                           : _ ("The label was changed"),
                            new_label_command (self, earlier));
      fl_worksheet_set_label (self->sheet, self->index, category);
    }

  if (category != FL_CATEGORY_NONE)
    self->index = fl_worksheet_find_unlabelled (self->sheet, self->index);
  show_change (self);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *step)
{
  FlLabelPage *self = FL_LABEL_PAGE (widget);

  if (has_changes (self)
      && self->index + g_variant_get_int32 (step) < fl_worksheet_get_length (self->sheet))
    {
      self->index += g_variant_get_int32 (step);
      show_change (self);
    }
}

static void
on_rater_entered (FlLabelPage *self)
{
  gtk_widget_grab_focus (self->buttons[0]);
}

static gboolean
fl_label_page_export (FlPage *page)
{
  FlSamplePlan plan = get_plan (FL_LABEL_PAGE (page));
  g_autoptr (FlTable) table = fl_tabulate_sample (fl_page_get_inputs (page)->loaded->timelines,
                                                  &plan);

  return fl_export_form_open (
      GTK_WIDGET (page), (FlExhibit){ { "sample", _ ("Sample to Label") }, NULL, table }, NULL);
}

static void
ask_for_rater (FlLabelPage *self)
{
  if (*gtk_editable_get_text (self->rater) == '\0')
    gtk_widget_grab_focus (GTK_WIDGET (self->rater));
}

static void
fl_label_page_finalize (GObject *object)
{
  FlLabelPage *self = FL_LABEL_PAGE (object);

  g_clear_pointer (&self->sheet, fl_worksheet_free);
  g_free (self->sheet_rater);

  G_OBJECT_CLASS (fl_label_page_parent_class)->finalize (object);
}

static void
fl_label_page_class_init (FlLabelPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FlPageClass *page_class = FL_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_label_page_finalize;
  page_class->refresh = fl_label_page_refresh;
  page_class->export = fl_label_page_export;
  gtk_widget_class_install_action (widget_class, "label.give", "i", on_give);
  gtk_widget_class_install_action (widget_class, "label.step", "i", on_step);

  fl_widget_class_set_template (widget_class, "fl-label-page");
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, rater);
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, confidence);
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, margin);
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, seed);
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, progress);
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, title);
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, dispute);
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, diff_notice);
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, diff);
  gtk_widget_class_bind_template_child (widget_class, FlLabelPage, categories);
  gtk_widget_class_bind_template_callback (widget_class, fl_page_refresh);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_rater);
  gtk_widget_class_bind_template_callback (widget_class, on_rater_entered);
}

static void
fl_label_page_init (FlLabelPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (fl_preferences_get (), "rater", self->rater, "text", G_SETTINGS_BIND_DEFAULT);

  for (FlCategory category = 0; category < FL_N_CATEGORIES; category++)
    {
      g_autofree char *text = g_strdup_printf ("%u  %s", category + 1,
                                               fl_category_get_title (category));
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                       GTK_JUSTIFY_CENTER, NULL);

      self->buttons[category] = g_object_new (GTK_TYPE_BUTTON, "child", label, "action-target",
                                              g_variant_new_int32 (category), "action-name",
                                              "label.give", NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[category]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      fl_category_get_title (category), -1);
      gtk_box_append (self->categories, self->buttons[category]);
    }
}
