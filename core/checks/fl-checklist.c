/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "checks/fl-checklist.h"

#include <glib/gi18n.h>

#include "base/fl-parallel.h"
#include "base/fl-sandbox.h"
#include "base/fl-text.h"
#include "checks/fl-bug-problems.h"
#include "frameworks/fl-frameworks.h"
#include "study/fl-bug-commits.h"

/* The check of one project's bugs. */
typedef struct
{
  FlStudy *study;
  const FlBug *const *bugs;
  guint n_bugs;
  GCancellable *cancellable;
  GPtrArray **problems;        /* for each bug */
  FlRepository **repositories; /* for each worker; NULL if the project's does not open */
  char *obstacle;              /* why the repository does not open, if the study names one */
  int n_reproduced;
} Check;

static void
check_bug (guint item, guint worker, gpointer data)
{
  Check *self = data;
  const FlBug *bug = self->bugs[item];
  GPtrArray *problems = self->problems[item] = fl_problems_new ();
  FlRepository *repository = self->repositories[worker];
  g_autoptr (FlCommit) fix = NULL;

  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  fix = repository != NULL ? fl_bug_find_fix (bug, repository, NULL, NULL) : NULL;
  if (!fl_bug_is_in_git (bug))
    fl_problems_add (problems, FL_PROBLEM_NOT_IN_GIT, bug, FL_N_VERSIONS, NULL);
  else if (repository == NULL)
    fl_problems_add (problems, FL_PROBLEM_NO_REPOSITORY, bug, FL_N_VERSIONS, NULL)->summary =
        g_strdup (self->obstacle);
  else if (fix == NULL)
    fl_problems_add (problems, FL_PROBLEM_FIX_NOT_FOUND, bug, FL_N_VERSIONS, NULL);

  fl_history_problems_find (self->study, bug, problems);
  if (fl_spectrum_problems_find (self->study, bug, repository, problems))
    g_atomic_int_inc (&self->n_reproduced);
}

/* Adds a problem of @kind, which is about this machine, to each bug that has one of the kind
 * @cause. */
static void
add_where (const Check *self, FlProblemKind cause, FlProblemKind kind, const char *summary)
{
  for (guint i = 0; i < self->n_bugs; i++)
    if (fl_problems_have (self->problems[i], cause) && !fl_problems_have (self->problems[i], kind))
      fl_problems_add (self->problems[i], kind, self->bugs[i], FL_N_VERSIONS, NULL)->summary =
          g_strdup (summary);
}

static const FlBug *
find_bug_with (const Check *self, FlProblemKind kind)
{
  for (guint i = 0; i < self->n_bugs; i++)
    if (fl_problems_have (self->problems[i], kind))
      return self->bugs[i];

  return NULL;
}

static void
check_tools (const Check *self)
{
  const FlBug *bug = find_bug_with (self, FL_PROBLEM_NOT_COLLECTED);
  g_autoptr (FlSettings) settings = bug != NULL ? fl_bug_dup_settings (bug) : NULL;
  const FlFramework *framework = bug != NULL ? fl_framework_choose_for_bug (bug) : NULL;
  g_autoptr (GError) lack = NULL;
  g_autofree char *summary = NULL;

  if (framework == NULL || framework->check_tools (settings, &lack))
    return;

  summary = fl_text_capitalize (lack->message);
  add_where (self, FL_PROBLEM_NOT_COLLECTED,
             framework->uses_jvm ? FL_PROBLEM_NO_JDK : FL_PROBLEM_NO_TOOLS, summary);
}

/* Bubblewrap matters only to the bugs that are to be collected. */
static void
check_bubblewrap (const Check *self)
{
  static const FlProblemKind causes[] = { FL_PROBLEM_NOT_COLLECTED, FL_PROBLEM_OTHER_TREE,
                                          FL_PROBLEM_OTHER_SETTINGS, FL_PROBLEM_NO_SANDBOX };

  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    if (find_bug_with (self, causes[i]) != NULL && fl_sandbox_check_host (NULL))
      {
        g_autofree char *path = fl_host_find_program ("bwrap");

        if (path == NULL)
          add_where (self, causes[i], FL_PROBLEM_NO_BUBBLEWRAP, NULL);
      }
}

static void
check_project (FlChecklist *list, Check *self, guint jobs)
{
  const char *path = self->bugs[0]->project->repository;
  guint n_workers = fl_parallel_count_workers (self->n_bugs, jobs);
  g_autofree GPtrArray **problems = g_new0 (GPtrArray *, self->n_bugs);
  g_autofree FlRepository **repositories = g_new0 (FlRepository *, n_workers);
  g_autoptr (GError) failure = NULL;
  g_autofree char *obstacle = NULL;

  for (guint i = 0; path != NULL && failure == NULL && i < n_workers; i++)
    repositories[i] = fl_repository_open (path, &failure);
  if (failure != NULL)
    obstacle = fl_text_capitalize (failure->message);

  self->problems = problems;
  self->repositories = repositories;
  self->obstacle = obstacle;
  fl_parallel_for (self->n_bugs, n_workers, check_bug, self);
  check_tools (self);
  check_bubblewrap (self);

  list->n_reproduced += self->n_reproduced;
  for (guint i = 0; i < self->n_bugs; i++)
    g_ptr_array_extend_and_steal (list->problems, problems[i]);
  for (guint i = 0; i < n_workers; i++)
    g_clear_pointer (&repositories[i], fl_repository_free);
}

FlChecklist *
fl_checklist_new (FlStudy *study, GPtrArray *bugs, guint jobs, GCancellable *cancellable)
{
  FlChecklist *self = g_new0 (FlChecklist, 1);
  const FlBug *const *all = (const FlBug *const *) bugs->pdata;
  guint start = 0;

  self->study = fl_study_ref (study);
  self->bugs = g_ptr_array_ref (bugs);
  self->problems = fl_problems_new ();
  for (guint end = 1; end <= bugs->len && !g_cancellable_is_cancelled (cancellable); end++)
    if (end == bugs->len || all[end]->project != all[start]->project)
      {
        check_project (self, &(Check){ study, all + start, end - start, cancellable }, jobs);
        start = end;
      }

  return self;
}

void
fl_checklist_free (FlChecklist *self)
{
  g_ptr_array_unref (self->problems);
  g_ptr_array_unref (self->bugs);
  fl_study_unref (self->study);
  g_free (self);
}

static gboolean
is_group_of (gconstpointer group, gconstpointer problem)
{
  const FlProblem *member = ((GPtrArray *) group)->pdata[0];
  const FlProblem *other = problem;

  return member->kind == other->kind && g_strcmp0 (member->summary, other->summary) == 0;
}

GPtrArray *
fl_checklist_list_groups (const FlChecklist *self, const FlProject *project)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (FlProblemKind kind = 0; kind < FL_N_PROBLEM_KINDS; kind++)
    for (guint i = 0; i < self->problems->len; i++)
      {
        FlProblem *problem = self->problems->pdata[i];
        guint index;

        if (problem->kind != kind || (project != NULL && problem->bug->project != project))
          continue;

        if (!g_ptr_array_find_with_equal_func (groups, problem, is_group_of, &index))
          {
            index = groups->len;
            g_ptr_array_add (groups, g_ptr_array_new ());
          }
        g_ptr_array_add (groups->pdata[index], problem);
      }

  return groups;
}

guint
fl_checklist_count_bugs (const FlChecklist *self, FlSeverity severity)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new ();

  for (guint i = 0; i < self->problems->len; i++)
    if (fl_problem_get_info (self->problems->pdata[i])->severity == severity)
      g_ptr_array_add (problems, self->problems->pdata[i]);

  return fl_problems_count_bugs (problems);
}

char *
fl_checklist_sum_up (const FlChecklist *self)
{
  guint n_errors = fl_checklist_count_bugs (self, FL_SEVERITY_ERROR);
  guint n_missing = fl_checklist_count_bugs (self, FL_SEVERITY_MISSING);
  guint n_warnings = fl_checklist_count_bugs (self, FL_SEVERITY_WARNING);
  GString *text = g_string_new (NULL);

  if (self->problems->len == 0)
    g_string_append (text, _ ("Nothing is lacking or doubtful. "));
  if (n_errors > 0)
    g_string_append_printf (
        text, ngettext ("%u bug has an error. ", "%u bugs have errors. ", n_errors), n_errors);
  if (n_missing > 0)
    g_string_append_printf (
        text, ngettext ("%u bug lacks something. ", "%u bugs lack something. ", n_missing),
        n_missing);
  if (n_warnings > 0)
    g_string_append_printf (
        text, ngettext ("%u bug has a warning. ", "%u bugs have warnings. ", n_warnings),
        n_warnings);
  g_string_append_printf (text,
                          ngettext ("%u of %u bug is known to be reproduced.",
                                    "%u of %u bugs are known to be reproduced.", self->bugs->len),
                          self->n_reproduced, self->bugs->len);

  return g_string_free (text, FALSE);
}

FlTable *
fl_tabulate_checklist (const FlChecklist *self)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },    { "version", FL_COLUMN_TEXT }, { "severity", FL_COLUMN_TEXT },
    { "kind", FL_COLUMN_TEXT },   { "problem", FL_COLUMN_TEXT }, { "detail", FL_COLUMN_TEXT },
    { "advice", FL_COLUMN_TEXT }, { "command", FL_COLUMN_TEXT }, { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < self->problems->len; i++)
    {
      const FlProblem *problem = self->problems->pdata[i];
      const FlProblemInfo *info = fl_problem_get_info (problem);

      fl_table_add_text (table, problem->bug->name);
      fl_table_add_text (
          table, problem->version != FL_N_VERSIONS ? fl_version_names[problem->version] : NULL);
      fl_table_add_text (table, fl_severity_names[info->severity]);
      fl_table_add_text (table, info->name);
      fl_table_add_text (table, fl_problem_get_summary (problem));
      fl_table_add_text (table, problem->detail);
      fl_table_add_text (table, fl_problem_get_advice (problem));
      fl_table_take_text (table, fl_problems_dup_command (&problem, 1, self->study, FALSE));
    }
  fl_table_take_note (table, fl_checklist_sum_up (self));

  return table;
}

static guint
count_project_bugs (const FlChecklist *checklist, const FlProject *project)
{
  guint count = 0;

  for (guint i = 0; i < checklist->bugs->len; i++)
    count += ((FlBug *) checklist->bugs->pdata[i])->project == project;

  return count;
}

static gboolean
has_own_row (const FlProblem *problem)
{
  FlCureScope scope = fl_problem_get_info (problem)->scope;

  return (scope == FL_CURE_FOR_ONE_BUG || scope == FL_CURE_FOR_ONE_VERSION)
         && (problem->version != FL_N_VERSIONS || problem->detail != NULL);
}

static char *
describe_for_status (const FlProblem *problem)
{
  GString *text = g_string_new (fl_problem_get_summary (problem));

  if (has_own_row (problem))
    {
      g_autofree char *subject = fl_problem_dup_subject (problem);

      g_string_printf (text, _ ("%s: %s"), subject, fl_problem_get_summary (problem));
      if (problem->detail != NULL)
        g_string_append_printf (text, " %s", problem->detail);
    }
  if (fl_problem_get_advice (problem) != NULL)
    g_string_append_printf (text, " %s", fl_problem_get_advice (problem));

  return g_string_free (text, FALSE);
}

static void
add_status_rows (FlTable *table, const FlChecklist *checklist, GPtrArray *group)
{
  const FlProblem *const *problems = (const FlProblem *const *) group->pdata;
  const FlProject *project = problems[0]->bug->project;
  gboolean is_split = has_own_row (problems[0]);
  guint n_in_row = is_split ? 1 : group->len;

  if (fl_problem_get_info (problems[0])->severity == FL_SEVERITY_WARNING)
    return;

  for (guint i = 0; i < group->len; i += n_in_row)
    {
      fl_table_add_text (table, project->name);
      fl_table_add_text (table, fl_need_names[fl_problem_get_info (problems[i])->need]);
      fl_table_add_integer (table, is_split ? 1 : fl_problems_count_bugs (group));
      fl_table_add_integer (table, count_project_bugs (checklist, project));
      fl_table_take_text (table, describe_for_status (problems[i]));
      fl_table_take_text (table,
                          fl_problems_dup_command (problems + i, n_in_row, checklist->study, TRUE));
    }
}

FlTable *
fl_tabulate_status (const FlChecklist *checklist)
{
  static const FlColumn columns[] = {
    { "project", FL_COLUMN_TEXT },
    { "lacks", FL_COLUMN_TEXT },
    { "bugs", FL_COLUMN_INTEGER },
    { "of", FL_COLUMN_INTEGER },
    { "problem", FL_COLUMN_TEXT },
    { "command", FL_COLUMN_TEXT },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);
  g_autoptr (GPtrArray) projects = fl_study_list_projects (checklist->study);
  guint n_warned = fl_checklist_count_bugs (checklist, FL_SEVERITY_WARNING);
  GString *note = g_string_new (NULL);

  for (guint i = 0; i < projects->len; i++)
    {
      g_autoptr (GPtrArray) groups = fl_checklist_list_groups (checklist, projects->pdata[i]);

      for (guint j = 0; j < groups->len; j++)
        add_status_rows (table, checklist, groups->pdata[j]);
    }

  if (fl_table_get_n_rows (table) == 0)
    g_string_append_printf (note, "%s%s", _ ("Nothing is lacking."), n_warned > 0 ? " " : "");
  if (n_warned > 0)
    g_string_append_printf (note,
                            ngettext ("“check” lists the warnings about %u bug.",
                                      "“check” lists the warnings about %u bugs.", n_warned),
                            n_warned);
  fl_table_take_note (table, g_string_free (note, note->len == 0));

  return table;
}
