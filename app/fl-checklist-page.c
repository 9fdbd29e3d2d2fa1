#include "fl-checklist-page.h"

#include <glib/gi18n.h>

#include "collect/fl-status.h"
#include "fl-notice.h"
#include "fl-window.h"
#include "model/fl-errand.h"

struct _FlChecklistPage
{
  FlPage parent_instance;

  FlReading *reading;  /* which the next two are of */
  GPtrArray *projects; /* those that are still to be shown */
  GArray *lacks;
  GQueue hidden_rows; /* of the last group */

  FlNotice *notice;
  GtkBox *groups;
};

G_DEFINE_FINAL_TYPE (FlChecklistPage, fl_checklist_page, FL_TYPE_PAGE)

static const char *const need_titles[FL_N_NEEDS] = { N_ ("Repository"),   N_ ("Triggering tests"),
                                                     N_ ("Report dates"), N_ ("History"),
                                                     N_ ("Java tools"),   N_ ("Test tools"),
                                                     N_ ("Spectra") };

/* What the window has in place of each command. */
static const struct
{
  const char *verb;
  const char *label;
  const char *action;
  gboolean is_for_bug;
} remedies[] = {
  { "add", N_ ("Edit the First…"), "win.add", TRUE },
  { "attach", N_ ("Attach…"), "win.import", TRUE },
  { "mine", N_ ("Mine…"), "win.mine" },
  { "dates", N_ ("Fetch…"), "win.dates" },
  { "import defects4j", N_ ("Import…"), "win.import" },
  { "collect", N_ ("Collect…"), "win.collect" },
  { "import rankings", N_ ("Import…"), "win.import" },
  { "soften", N_ ("Copy the Command"), "checklist.copy" },
  { "flatpak", N_ ("Copy the Command"), "checklist.copy" },
  { NULL, N_ ("Settings…"), "win.settings" },
};

static GtkWidget *
make_row (const FlLack *lack)
{
  g_autofree char *title = g_strdup_printf (
      ngettext ("%s: lacking for %u of %u bug", "%s: lacking for %u of %u bugs", lack->n_bugs),
      _ (need_titles[lack->need]), lack->n_lacking, lack->n_bugs);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "icon-name",
                                    "dialog-warning-symbolic", "title-lines", 1, NULL);
  const char *target = lack->project->name;
  guint index = 0;

  while (remedies[index].verb != NULL && g_strcmp0 (remedies[index].verb, lack->verb) != 0)
    index++;

  if (g_str_equal (remedies[index].action, "checklist.copy"))
    target = lack->command;
  else if (remedies[index].is_for_bug && lack->first != NULL)
    target = lack->first->name;

  g_object_set (row, "title", title, "subtitle", lack->problem, NULL);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_BUTTON, "label", _ (remedies[index].label),
                                                "valign", GTK_ALIGN_CENTER, "action-target",
                                                g_variant_new_string (target), "action-name",
                                                remedies[index].action, NULL));

  return GTK_WIDGET (row);
}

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
  GArray *lacks = self->lacks;
  g_autofree char *markup = g_markup_escape_text (project->name, -1);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
  g_autoptr (GString) met = g_string_new (NULL);
  guint lacking = 0;

  for (const FlLack *lack = (FlLack *) lacks->data; lack < (FlLack *) lacks->data + lacks->len;
       lack++)
    if (lack->project == project)
      {
        add_hidden (self, group, make_row (lack));
        lacking |= 1U << lack->need;
      }

  /* A project that cannot be mined is not asked for a history, but has none either. */
  if (lacking & 1U << FL_NEED_REPOSITORY)
    lacking |= 1U << FL_NEED_HISTORY;

  for (FlNeed need = 0; need < FL_N_NEEDS; need++)
    if (!(lacking & 1U << need) && need != FL_NEED_JDK && need != FL_NEED_TOOLS)
      g_string_append_printf (met, "%s%s", met->len > 0 ? " · " : "", _ (need_titles[need]));
  if (met->len > 0)
    add_hidden (self, group,
                g_object_new (ADW_TYPE_ACTION_ROW, "title",
                              lacking == 0 ? _ ("Nothing is lacking") : _ ("In place"), "subtitle",
                              met->str, "icon-name", "object-select-symbolic", NULL));

  return GTK_WIDGET (group);
}

/* One in each frame, since many would hold up the window. */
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

typedef struct
{
  FlReading *reading;
  GArray *lacks;
} Check;

static void
check (gpointer data, GCancellable *cancellable, GError **error)
{
  Check *self = data;

  self->lacks = fl_status_list_lacks (self->reading->study, self->reading->bugs);
}

static void
forget (FlChecklistPage *self)
{
  g_queue_clear (&self->hidden_rows);
  g_clear_pointer (&self->lacks, g_array_unref);
  g_clear_pointer (&self->projects, g_ptr_array_unref);
  g_clear_pointer (&self->reading, fl_reading_unref);
}

static void
on_checked (gpointer owner, gpointer data, const GError *error)
{
  FlChecklistPage *self = owner;

  forget (self);
  self->reading = fl_reading_ref (((Check *) data)->reading);
  self->lacks = g_array_ref (((Check *) data)->lacks);
  self->projects = fl_study_list_projects (self->reading->study);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->groups)) != NULL)
    gtk_box_remove (self->groups, gtk_widget_get_first_child (GTK_WIDGET (self->groups)));
  gtk_widget_add_tick_callback (owner, show_next_row, NULL, NULL);

  if (self->reading->bugs->len > 0)
    fl_notice_hide (self->notice);
  else
    fl_notice_show (self->notice, _ ("An Empty Study"),
                    _ ("Add a bug from a repository, or import a benchmark."), _ ("_Import…"),
                    "win.import::");
}

static void
clear_check (gpointer data)
{
  g_clear_pointer (&((Check *) data)->lacks, g_array_unref);
  fl_reading_unref (((Check *) data)->reading);
}

static void
fl_checklist_page_refresh (FlPage *page)
{
  static const FlErrand errand = { check, on_checked, clear_check, sizeof (Check) };

  fl_errand_start (
      fl_page_get_errand (page), &errand, page,
      &(Check){ fl_reading_ref (fl_session_get_reading (fl_page_get_session (page))) });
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
  static const char *const follows[] = { "reading", NULL };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_checklist_page_finalize;
  FL_PAGE_CLASS (klass)->follows = follows;
  FL_PAGE_CLASS (klass)->refresh = fl_checklist_page_refresh;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/faultline/Faultline/ui/fl-checklist-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FlChecklistPage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlChecklistPage, groups);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "checklist.copy", "s", on_copy);
}

static void
fl_checklist_page_init (FlChecklistPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_notice_show (self->notice, _ ("Checking…"), "", NULL, NULL);
}
