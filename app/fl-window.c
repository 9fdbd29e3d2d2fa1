#include "fl-window-private.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "fl-compare-page.h"
#include "fl-timeline-page.h"
#include "study/fl-techniques.h"

G_DEFINE_FINAL_TYPE (FlWindow, fl_window, ADW_TYPE_APPLICATION_WINDOW)

const char *const fl_view_names[] = { "timeline", "source", "compare", NULL };

AdwMessageDialog *
fl_window_new_dialog (FlWindow *self, const char *heading, const char *details)
{
  g_autofree char *text = fl_text_capitalize (details);
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (self), heading, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "selectable", TRUE, "can-focus", FALSE,
                                   "xalign", 0.0, "max-width-chars", 60, NULL);

  adw_message_dialog_set_extra_child (
      ADW_MESSAGE_DIALOG (dialog),
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", 300, "width-request",
                    400, NULL));
  return ADW_MESSAGE_DIALOG (dialog);
}

void
fl_window_tell (FlWindow *self, const char *heading, const char *details)
{
  AdwMessageDialog *dialog = fl_window_new_dialog (self, heading, details);

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
show_screen (FlWindow *self)
{
  gtk_stack_set_visible_child_name (
      self->screens, fl_session_get_study (self->session) != NULL ? "study" : "welcome");
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (FlWindow) self = data;
  g_autoptr (GError) error = NULL;

  fl_session_open_finish (FL_SESSION (source), result, &error);
  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  show_screen (self);
  if (error != NULL)
    fl_window_tell (self, _ ("Cannot Open That"), error->message);
}

void
fl_window_open (FlWindow *self, const char *path, const char *bug)
{
  if (fl_session_get_study (self->session) == NULL)
    gtk_stack_set_visible_child_name (self->screens, "opening");

  fl_session_open_async (self->session, path, bug, self->cancellable, on_opened,
                         g_object_ref (self));
}

static void
on_session_changed (FlWindow *self)
{
  FlCase *shown = fl_session_get_case (self->session);
  const char *description =
      shown != NULL ? fl_bug_item_get_bug (fl_case_get_item (shown))->project->description : NULL;
  g_autofree char *study = NULL;
  g_autofree char *title = NULL;

  g_object_get (self->session, "title", &study, NULL);
  title = study != NULL ? g_strdup_printf (_ ("%s – Faultline"), study) : NULL;
  gtk_window_set_title (GTK_WINDOW (self), title != NULL ? title : "Faultline");

  gtk_label_set_text (self->bug_name,
                      shown != NULL ? fl_bug_item_get_bug (fl_case_get_item (shown))->name : "");
  gtk_label_set_text (self->finding, shown != NULL ? fl_case_get_finding (shown) : "");
  gtk_label_set_text (self->description, description != NULL ? description : "");
  gtk_widget_set_visible (GTK_WIDGET (self->description), description != NULL);
  gtk_menu_button_set_label (self->formula_button,
                             fl_formula_get_title (fl_session_get_formula (self->session)));
  fl_window_update_actions (self);
}

static void
fill_formula_menu (FlWindow *self)
{
  FlStudy *study = fl_session_get_study (self->session);
  g_autoptr (GPtrArray) formulas = fl_techniques_list_formulas (
      study != NULL ? fl_study_get_folder (study) : NULL);
  g_autoptr (GPtrArray) main_formulas = fl_formula_list_main ();
  g_autoptr (GMenu) others = g_menu_new ();

  g_menu_remove_all (self->formula_menu);

  for (guint i = 0; i < formulas->len; i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (fl_formula_get_title (formulas->pdata[i]),
                                                    NULL);

      g_menu_item_set_action_and_target (item, "win.formula", "s",
                                         fl_formula_get_name (formulas->pdata[i]));
      g_menu_append_item (i < main_formulas->len || fl_formula_is_technique (formulas->pdata[i])
                              ? self->formula_menu
                              : others,
                          item);
    }

  g_menu_append_submenu (self->formula_menu, _ ("Other Formulas"), G_MENU_MODEL (others));
}

static gboolean
fl_window_close_request (GtkWindow *window)
{
  FlWindow *self = FL_WINDOW (window);

  g_cancellable_cancel (self->cancellable);
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_func (self->views, fl_window_update_actions, self);
  fl_session_set_bug (self->session, NULL);
  if (self->job != NULL)
    fl_job_cancel (self->job);

  return GTK_WINDOW_CLASS (fl_window_parent_class)->close_request (window);
}

static void
fl_window_finalize (GObject *object)
{
  FlWindow *self = FL_WINDOW (object);

  g_object_unref (self->cancellable);
  g_clear_object (&self->chooser);

  G_OBJECT_CLASS (fl_window_parent_class)->finalize (object);
}

static void
fl_window_class_init (FlWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = fl_window_close_request;

  g_type_ensure (FL_TYPE_BUG_LIST);
  g_type_ensure (FL_TYPE_COMPARE_PAGE);
  g_type_ensure (FL_TYPE_SESSION);
  g_type_ensure (FL_TYPE_SOURCE_PAGE);
  g_type_ensure (FL_TYPE_TIMELINE_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/faultline/Faultline/ui/fl-window.ui");
  gtk_widget_class_bind_template_child (widget_class, FlWindow, session);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, screens);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, views);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, bug_list);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, source_page);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, bug_name);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, finding);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, description);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, formula_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, formula_menu);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, job_bar);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, job_progress);
}

static void
fl_window_init (FlWindow *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (self->session, "notify::title", G_CALLBACK (fill_formula_menu), self,
                           G_CONNECT_SWAPPED);
  fl_window_add_actions (self);
  fl_bug_list_set_session (self->bug_list, self->session);
  g_signal_connect_object (self->session, "notify", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self);
}

FlWindow *
fl_window_new (GtkApplication *application)
{
  return g_object_new (FL_TYPE_WINDOW, "application", application, NULL);
}

FlSession *
fl_window_get_session (FlWindow *self)
{
  return self->session;
}
