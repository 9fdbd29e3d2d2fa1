/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "analysis/fl-timeline.h"
#include "base/fl-file.h"
#include "base/fl-time.h"
#include "dialogs/fl-commit-picker.h"
#include "dialogs/fl-test-picker.h"
#include "git/fl-repository.h"

struct _FlBugForm
{
  FlForm parent_instance;

  char *proposed_name;

  GtkEditable *repository;
  GtkEditable *name;
  FlCommitPicker *fix;
  FlTestPicker *tests;
  GtkEditable *report;
  GtkEditable *reported;
  GtkEditable *resolved;
  GtkWidget *fetch_row;
  GtkSwitch *fetch;
  GtkSwitch *chooses_vbuggy;
  FlCommitPicker *vbuggy;
};

G_DEFINE_FINAL_TYPE (FlBugForm, fl_bug_form, FL_TYPE_FORM)

static const FlProject *
find_project (FlBugForm *self, const char *repository)
{
  FlStudy *study = fl_form_get_study (FL_FORM (self));
  g_autoptr (GPtrArray) projects = study != NULL ? fl_study_list_projects (study) : NULL;

  for (guint i = 0; projects != NULL && i < projects->len; i++)
    if (repository == NULL
        || g_strcmp0 (((FlProject *) projects->pdata[i])->repository, repository) == 0)
      return projects->pdata[i];

  return NULL;
}

static void
propose_name (FlBugForm *self, const char *repository)
{
  FlStudy *study = fl_form_get_study (FL_FORM (self));
  const FlProject *project = find_project (self, repository);
  g_autofree char *stem = g_strdup (project != NULL ? project->name
                                                    : fl_path_get_name (repository));
  guint number = 0;

  if (g_strcmp0 (gtk_editable_get_text (self->name), self->proposed_name) != 0
      && *gtk_editable_get_text (self->name) != '\0')
    return;

  if (g_str_has_suffix (stem, ".git"))
    stem[strlen (stem) - strlen (".git")] = '\0';
  do
    {
      g_free (self->proposed_name);
      self->proposed_name = g_strdup_printf ("%s-%u", stem, ++number);
    }
  while (study != NULL && fl_study_find_bug (study, self->proposed_name) != NULL);
  gtk_editable_set_text (self->name, *stem != '\0' ? self->proposed_name : "");
}

static void
on_repository_changed (FlBugForm *self)
{
  const char *repository = fl_form_get_text (FL_FORM (self), self->repository);

  fl_commit_picker_set_repository (self->fix, repository);
  fl_commit_picker_set_repository (self->vbuggy, repository);
  if (fl_form_get_bug (FL_FORM (self)) == NULL)
    propose_name (self, repository);
}

static void
on_fix_chosen (FlBugForm *self)
{
  fl_test_picker_propose (self->tests, fl_form_get_text (FL_FORM (self), self->repository),
                          fl_commit_picker_get_id (self->fix));
  if (fl_commit_picker_get_id (self->fix) != NULL)
    fl_commit_picker_set_before (self->vbuggy, fl_commit_picker_get_id (self->fix));
}

static void
on_report_changed (FlBugForm *self)
{
  gtk_widget_set_visible (self->fetch_row, *gtk_editable_get_text (self->report) != '\0'
                                               && *gtk_editable_get_text (self->reported) == '\0');
}

static void
show_time (GtkEditable *row, FlTime time)
{
  g_autofree char *text = fl_time_to_iso (time);

  gtk_editable_set_text (row, text != NULL ? text : "");
}

static void
show_vbuggy (FlBugForm *self, const FlBug *bug)
{
  g_autoptr (FlTimeline) timeline = fl_timeline_load (fl_form_get_study (FL_FORM (self)), bug,
                                                      NULL);
  const char *found = timeline != NULL && timeline->vbuggy != NULL ? timeline->vbuggy->id : NULL;

  gtk_switch_set_active (self->chooses_vbuggy, bug->chosen_vbuggy != NULL);
  fl_commit_picker_set_first (self->vbuggy,
                              bug->chosen_vbuggy != NULL ? bug->chosen_vbuggy : found);
  if (timeline != NULL && timeline->fix != NULL)
    fl_commit_picker_set_before (self->vbuggy, timeline->fix->id);
}

static void
fl_bug_form_prepare (FlForm *form)
{
  FlBugForm *self = FL_BUG_FORM (form);
  const FlBug *bug = fl_form_get_bug (form);
  const FlProject *project = fl_form_get_project (form) != NULL ? fl_form_get_project (form)
                                                                : find_project (self, NULL);
  g_autofree char *title = NULL;
  FlFacts facts;

  if (project != NULL && project->repository != NULL)
    gtk_editable_set_text (self->repository, project->repository);
  if (bug == NULL)
    return;

  facts = fl_bug_get_facts (bug);
  title = g_strdup_printf (_ ("Edit %s"), bug->name);
  g_object_set (self, "title", title, "verb", _ ("_Save"), NULL);
  gtk_widget_hide (GTK_WIDGET (self->name));
  gtk_editable_set_text (self->report, facts.report_url != NULL ? facts.report_url : "");
  show_time (self->reported, facts.reported);
  show_time (self->resolved, facts.resolved);
  fl_test_picker_set_bug (self->tests, bug);
  fl_commit_picker_search (self->fix, facts.fix != NULL ? facts.fix : "");
  show_vbuggy (self, bug);
}

static gboolean
check_name (FlBugForm *self)
{
  FlForm *form = FL_FORM (self);
  const char *name = fl_form_get_text (form, self->name);
  g_autoptr (GError) error = NULL;
  g_autofree char *project = NULL;
  g_autofree char *id = NULL;

  if (!fl_bug_name_split (name, &project, &id, &error))
    return fl_form_complain (form, self->name, error->message);

  return fl_form_get_study (form) == NULL
         || fl_study_find_bug (fl_form_get_study (form), name) == NULL
         || fl_form_complain (form, self->name, _ ("The study has a bug of this name."));
}

static gboolean
check_repository (FlBugForm *self)
{
  const char *path = fl_form_get_text (FL_FORM (self), self->repository);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlRepository) repository = *path != '\0' ? fl_repository_open (path, &error) : NULL;

  return repository != NULL || error == NULL
         || fl_form_complain (FL_FORM (self), self->repository, error->message);
}

/* The zone in which the study will read a time that has none, or NULL. */
static const char *
get_report_zone (FlBugForm *self)
{
  FlForm *form = FL_FORM (self);
  g_autofree char *project_name = NULL;
  g_autofree char *id = NULL;
  const FlProject *project = NULL;

  if (fl_form_get_bug (form) != NULL)
    return fl_bug_get_report_zone (fl_form_get_bug (form));

  if (fl_form_get_study (form) != NULL
      && fl_bug_name_split (fl_form_get_text (form, self->name), &project_name, &id, NULL))
    project = fl_study_find_project (fl_form_get_study (form), project_name);

  return project != NULL ? fl_settings_get (project->settings, "report-zone") : NULL;
}

static gboolean
read_time (FlBugForm *self, GtkEditable *row, FlTime *time, FlTimeForm *form)
{
  const char *text = fl_form_get_text (FL_FORM (self), row);
  const char *other = fl_form_get_text (FL_FORM (self),
                                        row == self->reported ? self->resolved : self->reported);
  g_autoptr (GError) error = NULL;

  *time = *text != '\0' ? fl_time_parse_beside (text, other, form, &error) : FL_TIME_NONE;

  return error == NULL || fl_form_complain (FL_FORM (self), row, error->message);
}

static gboolean
check_times (FlBugForm *self)
{
  const char *zone = get_report_zone (self);
  FlTimeForm reported_form = FL_TIME_FORM_ZONED;
  FlTimeForm resolved_form = FL_TIME_FORM_ZONED;
  FlTime reported, resolved;

  if (!read_time (self, self->reported, &reported, &reported_form)
      || !read_time (self, self->resolved, &resolved, &resolved_form))
    return FALSE;

  return resolved == FL_TIME_NONE
         || fl_time_get_end (resolved, resolved_form, zone)
                >= fl_time_get_start (reported, reported_form, zone)
         || fl_form_complain (FL_FORM (self), self->resolved,
                              _ ("This is before the report. Are the two swapped?"));
}

/* Gives @option the text of @row, unless the row still shows @time. */
static void
add_edited_time (FlBugForm *self, const char *option, GtkEditable *row, FlTime time)
{
  g_autofree char *shown = fl_time_to_iso (time);

  if (g_strcmp0 (fl_form_get_text (FL_FORM (self), row), shown) != 0)
    fl_form_add_field (FL_FORM (self), option, row);
}

static gboolean
check_new (FlBugForm *self, GStrv tests)
{
  FlForm *form = FL_FORM (self);

  return fl_form_require (form, self->repository) && check_name (self)
         && (fl_commit_picker_get_id (self->fix) != NULL
             || fl_form_complain (form, fl_commit_picker_get_row (self->fix),
                                  _ ("Choose the commit that fixed the bug.")))
         && (*tests != NULL || !fl_test_picker_is_edited (self->tests)
             || fl_form_complain (form, fl_test_picker_get_row (self->tests),
                                  _ ("Tick or name the tests that fail without the fix.")))
         && (*fl_form_get_text (form, self->report) != '\0'
             || *fl_form_get_text (form, self->reported) != '\0'
             || fl_form_complain (form, self->reported,
                                  _ ("Give the report’s address, or the time when it was made.")));
}

static gboolean
check_vbuggy (FlBugForm *self)
{
  return !gtk_switch_get_active (self->chooses_vbuggy)
         || fl_commit_picker_get_id (self->vbuggy) != NULL
         || fl_form_complain (FL_FORM (self), fl_commit_picker_get_row (self->vbuggy),
                              _ ("Choose the commit to take as vBuggy."));
}

static void
add_vbuggy (FlBugForm *self, FlCommandLine *command)
{
  const FlBug *bug = fl_form_get_bug (FL_FORM (self));
  const char *stored = bug != NULL ? bug->chosen_vbuggy : NULL;
  const char *chosen = gtk_switch_get_active (self->chooses_vbuggy)
                           ? fl_commit_picker_get_id (self->vbuggy)
                           : NULL;

  fl_command_line_add (command, "vbuggy", g_strcmp0 (chosen, stored) != 0 ? chosen : NULL);
  fl_command_line_add (command, "unset", chosen == NULL && stored != NULL ? "vbuggy" : NULL);
}

static const char *
get_name (FlBugForm *self)
{
  return fl_form_get_bug (FL_FORM (self)) != NULL ? fl_form_get_bug (FL_FORM (self))->name
                                                  : fl_form_get_text (FL_FORM (self), self->name);
}

/* A bug that has no tests gets its proposals by being given its fix again. */
static gboolean
needs_fix (const FlBug *bug, const char *fix, GStrv tests)
{
  return bug == NULL || (fix != NULL && !fl_bug_has_fix_id (bug, fix))
         || (bug->triggers->len == 0 && *tests != NULL);
}

/* Only the edited fields are stored as the user's own, so a later import can still mend the others.
 */
static void
fl_bug_form_submit (FlForm *form)
{
  FlBugForm *self = FL_BUG_FORM (form);
  const FlBug *bug = fl_form_get_bug (form);
  FlFacts facts = bug != NULL ? fl_bug_get_facts (bug)
                              : (FlFacts){ .reported = FL_TIME_NONE, .resolved = FL_TIME_NONE };
  g_auto (GStrv) tests = fl_test_picker_dup_tests (self->tests);
  const char *fix = fl_commit_picker_get_id (self->fix);
  g_autofree char *title = bug != NULL ? g_strdup_printf (_ ("Saving %s"), bug->name)
                                       : g_strdup (_ ("Adding a bug"));
  FlCommandLine *command;

  if (!check_repository (self) || (bug == NULL && !check_new (self, tests)) || !check_times (self)
      || !check_vbuggy (self))
    return;

  command = fl_form_begin (form, "add");
  fl_command_line_add (command, "bug", get_name (self));
  fl_form_add_field (form, "repo", self->repository);
  fl_command_line_add (command, "fix", needs_fix (bug, fix, tests) ? fix : NULL);
  if (g_strcmp0 (fl_form_get_text (form, self->report), facts.report_url) != 0)
    fl_form_add_field (form, "report", self->report);
  add_edited_time (self, "reported", self->reported, facts.reported);
  add_edited_time (self, "resolved", self->resolved, facts.resolved);
  fl_command_line_add_all (command, "test", fl_test_picker_is_edited (self->tests) ? tests : NULL);
  add_vbuggy (self, command);
  fl_form_run (form, title, *tests != NULL ? fl_test_picker_get_row (self->tests) : NULL);
}

static void
follow_up (FlBugForm *self, const char *name, const char *format)
{
  FlCommandLine *command = fl_command_line_new (name, fl_form_get_folder (FL_FORM (self)));
  g_autofree char *title = g_strdup_printf (format, get_name (self));

  fl_command_line_add (command, "bug", get_name (self));
  fl_window_run_command (fl_form_get_window (FL_FORM (self)), FL_LANE_LONG, command, title);
}

static void
fl_bug_form_done (FlForm *form)
{
  FlBugForm *self = FL_BUG_FORM (form);

  if (gtk_widget_get_visible (self->fetch_row) && gtk_switch_get_active (self->fetch))
    follow_up (self, "dates", _ ("Dates of %s"));
  if (*fl_form_get_text (form, self->repository) != '\0')
    follow_up (self, "mine", _ ("Mining %s"));
  if (fl_form_get_bug (form) == NULL)
    fl_window_open (fl_form_get_window (form), fl_form_get_folder (form), get_name (self), NULL);
}

static void
fl_bug_form_finalize (GObject *object)
{
  g_free (FL_BUG_FORM (object)->proposed_name);

  G_OBJECT_CLASS (fl_bug_form_parent_class)->finalize (object);
}

static void
fl_bug_form_class_init (FlBugFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_bug_form_finalize;
  FL_FORM_CLASS (klass)->prepare = fl_bug_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_bug_form_submit;
  FL_FORM_CLASS (klass)->done = fl_bug_form_done;
  g_type_ensure (FL_TYPE_COMMIT_PICKER);
  g_type_ensure (FL_TYPE_TEST_PICKER);

  fl_widget_class_set_template (widget_class, "fl-bug-form");
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, repository);
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, name);
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, fix);
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, tests);
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, report);
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, reported);
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, resolved);
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, fetch_row);
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, fetch);
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, chooses_vbuggy);
  gtk_widget_class_bind_template_child (widget_class, FlBugForm, vbuggy);
  gtk_widget_class_bind_template_callback (widget_class, on_repository_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_fix_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_report_changed);
}

static void
fl_bug_form_init (FlBugForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (FL_FORM (self), "add",
                         "repo fix reported resolved report test vbuggy unset");
}
