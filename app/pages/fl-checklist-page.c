/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>

#include "checks/fl-checklist.h"
#include "fl-style.h"
#include "fl-window.h"
#include "pages/fl-problem-row.h"

struct _FlChecklistPage
{
  FlPage parent_instance;

  FlChecklist *checklist;
  GPtrArray *projects; /* the projects that have no group yet */
  GQueue hidden_rows;  /* the rows of the last group that are still to be shown */

  FlNotice *notice;
  GtkLabel *summary;
  GtkBox *groups;
};

G_DEFINE_FINAL_TYPE (FlChecklistPage, fl_checklist_page, FL_TYPE_PAGE)

/* The tools have no title here, since they are needed only while there is something to collect. */
static const char *const need_titles[FL_N_NEEDS] = {
  [FL_NEED_REPOSITORY] = N_ ("Repository"), [FL_NEED_TESTS] = N_ ("Triggering tests"),
  [FL_NEED_DATES] = N_ ("Report dates"),    [FL_NEED_HISTORY] = N_ ("History"),
  [FL_NEED_SPECTRA] = N_ ("Spectra"),
};

static void
add_hidden (FlChecklistPage *self, AdwPreferencesGroup *group, GtkWidget *row)
{
  gtk_widget_hide (row);
  adw_preferences_group_add (group, row);
  g_queue_push_tail (&self->hidden_rows, row);
}

static GtkWidget *
make_group (FlChecklistPage *self, const FlProject *project)
{
  g_autoptr (GPtrArray) kinds = fl_checklist_list_groups (self->checklist, project);
  g_autofree char *markup = g_markup_escape_text (project->name, -1);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
  g_autoptr (GString) met = g_string_new (NULL);
  guint lacking = 0;

  for (guint i = 0; i < kinds->len; i++)
    {
      GPtrArray *problems = kinds->pdata[i];
      const FlProblemInfo *info = fl_problem_get_info (problems->pdata[0]);

      add_hidden (self, group, fl_problem_row_new (self->checklist->study, problems));
      if (info->severity != FL_SEVERITY_WARNING)
        lacking |= 1U << info->need;
    }

  /* Without a repository the history is not reported as missing, but it is not in place either. */
  if (lacking & 1U << FL_NEED_REPOSITORY)
    lacking |= 1U << FL_NEED_HISTORY;

  for (FlNeed need = 0; need < FL_N_NEEDS; need++)
    if (!(lacking & 1U << need) && need_titles[need] != NULL)
      g_string_append_printf (met, "%s%s", met->len > 0 ? " · " : "", _ (need_titles[need]));
  if (met->len > 0)
    add_hidden (self, group,
                g_object_new (ADW_TYPE_ACTION_ROW, "title",
                              lacking == 0 ? _ ("Nothing is lacking") : _ ("In place"), "subtitle",
                              met->str, "icon-name", "object-select-symbolic", NULL));

  return GTK_WIDGET (group);
}

/* Shows one row in each frame, since many at once would hold up the window. */
static gboolean
show_next_row (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FlChecklistPage *self = FL_CHECKLIST_PAGE (widget);

  if (self->hidden_rows.length == 0 && self->projects->len > 0)
    gtk_box_append (self->groups, make_group (self, g_ptr_array_steal_index (self->projects, 0)));
  if (self->hidden_rows.length > 0)
    gtk_widget_show (g_queue_pop_head (&self->hidden_rows));

  return self->hidden_rows.length > 0 || self->projects->len > 0;
}

static gpointer
check (const FlPageInputs *inputs,
       gconstpointer argument,
       GCancellable *cancellable,
       GError **error)
{
  return fl_checklist_new (inputs->loaded->study, inputs->loaded->bugs, 0, cancellable);
}

static void
forget (FlChecklistPage *self)
{
  g_queue_clear (&self->hidden_rows);
  g_clear_pointer (&self->checklist, fl_checklist_free);
  g_clear_pointer (&self->projects, g_ptr_array_unref);
}

static void
show_checklist (FlPage *page, gpointer checklist, const GError *error)
{
  FlChecklistPage *self = FL_CHECKLIST_PAGE (page);

  fl_box_clear (self->groups);
  forget (self);

  self->checklist = checklist;
  self->projects = fl_study_list_projects (self->checklist->study);
  fl_label_take_text (self->summary, fl_checklist_sum_up (self->checklist));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_next_row, NULL, NULL);

  if (self->checklist->bugs->len > 0)
    fl_notice_hide (self->notice);
  else
    fl_notice_show (self->notice, _ ("An Empty Study"),
                    _ ("Add a bug from a repository, or import a benchmark."), _ ("_Import…"),
                    "win.import::");
}

static void
fl_checklist_page_refresh (FlPage *page, const FlPageInputs *inputs)
{
  static const FlComputation computation = { check, show_checklist,
                                             (GDestroyNotify) fl_checklist_free };

  fl_page_compute (page, &computation, NULL);
}

static void
fl_checklist_page_finalize (GObject *object)
{
  forget (FL_CHECKLIST_PAGE (object));

  G_OBJECT_CLASS (fl_checklist_page_parent_class)->finalize (object);
}

static void
on_copy (GtkWidget *widget, const char *action, GVariant *command)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), g_variant_get_string (command, NULL));
  fl_window_toast (fl_window_find (widget), _ ("Copied"));
}

static void
fl_checklist_page_class_init (FlChecklistPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_checklist_page_finalize;
  FL_PAGE_CLASS (klass)->refresh = fl_checklist_page_refresh;

  fl_widget_class_set_template (widget_class, "fl-checklist-page");
  gtk_widget_class_bind_template_child (widget_class, FlChecklistPage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlChecklistPage, summary);
  gtk_widget_class_bind_template_child (widget_class, FlChecklistPage, groups);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "checklist.copy", "s", on_copy);
}

static void
fl_checklist_page_init (FlChecklistPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_notice_show (self->notice, _ ("Checking…"), "", NULL, NULL);
}
