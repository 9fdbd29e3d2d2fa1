/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collect/fl-tasks.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-json.h"
#include "base/fl-stage.h"
#include "faults/fl-fault-sites.h"
#include "git/fl-submodule.h"
#include "results/fl-bug-faults.h"
#include "results/fl-bug-report.h"
#include "study/fl-bug-commits.h"

typedef struct
{
  FlStudy *study;
  const char *folder;
  const FlProgress *progress;
  GString *tasks; /* these two are the indexes, with a line of JSON for each task */
  GString *answers;
  int count;
} Writer;

/* One version of one bug. */
typedef struct
{
  const FlBug *bug;
  FlVersion version;
  FlRepository *repository;
  const FlBugReport *report;
  FlSnapshot *tree;
  FlFaults *faults;
} Task;

static void
append_line (GString *index, JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *line = json_to_string (node, FALSE);

  g_string_append_printf (index, "%s\n", line);
}

static JsonObject *
start_entry (const Task *task)
{
  g_autofree char *id = g_strjoin ("/", task->bug->name, fl_version_names[task->version], NULL);
  JsonObject *entry = json_object_new ();

  fl_json_set_string (entry, "id", id);
  fl_json_set_string (entry, "bug", task->bug->name);
  fl_json_set_string (entry, "version", fl_version_names[task->version]);

  return entry;
}

static void
add_test_names (JsonObject *entry, const char *member, const FlBug *bug)
{
  g_auto (GStrv) tests = fl_bug_dup_test_names (bug);

  fl_json_set_strings (entry, member, (const char *const *) tests);
}

/* The report's address and the ids of commits are left out, since they lead to the fix. */
static gboolean
write_question (Writer *self, const Task *task, GError **error)
{
  g_autoptr (JsonObject) entry = start_entry (task);
  const char *id = json_object_get_string_member (entry, "id");
  g_autofree char *source = g_strconcat (id, "/source", NULL);
  g_autofree char *report = g_strconcat (id, "/report.txt", NULL);
  g_autofree char *source_path = g_build_filename (self->folder, "tasks", source, NULL);
  g_autofree char *report_path = g_build_filename (self->folder, "tasks", report, NULL);
  g_autofree char *text = g_strconcat (task->report->title, "\n\n", task->report->text, "\n", NULL);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));
  g_autofree char *entry_path = g_build_filename (self->folder, "tasks", id, "task.json", NULL);
  g_autoptr (GBytes) own_entry = NULL;

  fl_json_set_time (entry, "reported", fl_bug_get_facts (task->bug).reported);
  fl_json_set_string (entry, "source", source);
  fl_json_set_string (entry, "report", report);
  json_object_set_string_member (entry, "title", task->report->title);
  json_object_set_string_member (entry, "text", task->report->text);
  if (task->version == FL_VERSION_VD4J)
    add_test_names (entry, "failing_tests", task->bug);
  append_line (self->tasks, entry);
  own_entry = fl_json_to_bytes (entry);

  return fl_file_write_with_parents (entry_path, own_entry, error)
         && fl_file_make_folder (source_path, error)
         && fl_snapshot_write (task->tree, source_path, self->progress, error)
         && fl_file_write (report_path, contents, error);
}

static JsonObject *
describe_fault (FlSnapshot *tree, const FlFaultLine *fault)
{
  g_autoptr (GBytes) contents = fl_snapshot_read (tree, fault->file, NULL);
  g_autofree char *text = contents != NULL ? fl_text_decode_bytes (contents) : NULL;
  g_autofree char *file = g_utf8_make_valid (fault->file, -1);
  FlFaultSites *sites = fl_fault_sites_new (fault->file, text, NULL);
  FlFaultSite site = fl_fault_sites_find (sites, fault);
  JsonObject *object = json_object_new ();

  fl_json_set_integer (object, "fault", fault->fault);
  fl_json_set_string (object, "kind", fl_fault_kind_names[fault->kind]);
  fl_json_set_string (object, "file", file);
  fl_json_set_integer (object, "line", fault->line);
  fl_json_set_string (object, "class", site.class_name);
  fl_json_set_string (object, "method", site.method);
  g_free (site.class_name);
  g_free (site.method);
  fl_fault_sites_free (sites);

  return object;
}

static void
add_answer (Writer *self, const Task *task, const FlRecipe *recipe)
{
  g_autoptr (JsonObject) entry = start_entry (task);
  g_autoptr (FlSnapshot) whole = fl_snapshot_with_submodules (task->tree, NULL, NULL);
  JsonArray *faults = json_array_new ();

  for (guint i = 0; i < task->faults->len; i++)
    json_array_add_object_element (faults, describe_fault (whole, fl_faults_get (task->faults, i)));

  fl_json_set_string (entry, "commit", recipe->commit);
  fl_json_set_string (entry, "fix", fl_bug_get_facts (task->bug).fix);
  add_test_names (entry, "triggering_tests", task->bug);
  fl_json_take_array (entry, "faults", faults);
  append_line (self->answers, entry);
}

/* The commit that the user has chosen as vBuggy may be later than the report. */
static gboolean
check_day (const Task *task, const FlRecipe *recipe, GError **error)
{
  FlTime reported = fl_bug_get_facts (task->bug).reported;
  FlTime arrival;

  if (task->version != FL_VERSION_VBUGGY || task->bug->chosen_vbuggy == NULL)
    return TRUE;

  arrival = fl_repository_find_arrival (task->repository, recipe->commit, error);

  return arrival != FL_TIME_NONE
         && ((reported != FL_TIME_NONE && arrival <= reported)
             || fl_fail (
                 error, FL_ERROR_ABSENT,
                 _ ("the commit chosen as vBuggy is not known to be older than the report.")));
}

/* Fails with FL_ERROR_ABSENT, before it writes anything, if there can be no such task. */
static gboolean
write_task (Writer *self, Task task, GError **error)
{
  g_autoptr (FlRecipe) recipe = fl_recipe_new (task.bug, task.version, NULL, task.repository,
                                               error);
  g_autoptr (FlSnapshot) tree = NULL;
  g_autoptr (FlFaults) faults = NULL;

  if (recipe == NULL || !check_day (&task, recipe, error)
      || (task.tree = tree = fl_recipe_make_tree (recipe, self->study, task.bug, task.repository,
                                                  error))
             == NULL
      || (task.faults = faults = fl_bug_find_faults (self->study, task.bug, task.version,
                                                     task.repository, tree, NULL, error))
             == NULL)
    return FALSE;
  if (task.version == FL_VERSION_VD4J && fl_bug_has_proposed_tests (task.bug))
    return fl_fail (error, FL_ERROR_ABSENT,
                    _ ("it is not known yet which tests fail there. “collect” finds them."));
  if (faults->len == 0)
    return fl_fail (error, FL_ERROR_ABSENT, _ ("the faulty code was not written yet."));

  add_answer (self, &task, recipe);
  self->count++;

  return write_question (self, &task, error);
}

static gboolean
write_bug (Writer *self, const FlBug *bug, guint versions, GError **error)
{
  g_autoptr (FlRepository) repository = fl_project_open_repository (bug->project, error);
  g_autoptr (FlBugReport) report = NULL;

  if (repository == NULL || !fl_bug_report_load (self->study, bug, &report, error))
    return FALSE;
  if (report == NULL)
    {
      fl_progress_warn (
          self->progress,
          _ ("%s is left out: the study lacks the text of its report. “dates --texts” "
             "fetches it, and “import reports” reads published ones."),
          bug->name);
      return TRUE;
    }

  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    {
      g_autoptr (GError) failure = NULL;

      if (!(versions & 1U << version)
          || write_task (self, (Task){ bug, version, repository, report }, &failure))
        continue;
      if (!g_error_matches (failure, FL_ERROR, FL_ERROR_ABSENT))
        {
          g_propagate_prefixed_error (error, g_steal_pointer (&failure), "%s: ", bug->name);
          return FALSE;
        }

      fl_progress_warn (self->progress, _ ("%s %s is left out: %s"), bug->name,
                        fl_version_names[version], failure->message);
    }

  return TRUE;
}

static gboolean
write_index (const Writer *self, const char *name, GString *index, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/%s/%s.jsonl", self->folder, name, name);
  g_autoptr (GBytes) contents = g_bytes_new_static (index->str, index->len);

  return fl_file_write_with_parents (path, contents, error);
}

static gboolean
write_all (Writer *self, GPtrArray *bugs, guint versions, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < bugs->len; i++)
    {
      fl_progress_step (self->progress, _ ("Writing tasks"), i, bugs->len);
      if (g_cancellable_set_error_if_cancelled (cancellable, error)
          || !write_bug (self, bugs->pdata[i], versions, error))
        return FALSE;
    }

  if (self->count == 0)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("no bug can have a task, so nothing is written."));

  return write_index (self, "tasks", self->tasks, error)
         && write_index (self, "answers", self->answers, error);
}

int
fl_tasks_write (FlStudy *study,
                GPtrArray *bugs,
                guint versions,
                const char *folder,
                const FlProgress *progress,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (GPtrArray) present = fl_bugs_keep_with_repository (bugs, progress, error);
  g_autoptr (FlStage) stage = present != NULL ? fl_stage_new_in_empty (folder, error) : NULL;
  g_autoptr (GString) tasks = g_string_new (NULL);
  g_autoptr (GString) answers = g_string_new (NULL);
  Writer self = { study, stage != NULL ? fl_stage_get_path (stage) : NULL, progress, tasks,
                  answers };

  if (stage == NULL)
    return -1;
  if (write_all (&self, present, versions, cancellable, error)
      && fl_stage_move (stage, "answers", error) && fl_stage_move (stage, "tasks", error))
    return self.count;

  fl_stage_reword_error (stage, error);
  return -1;
}
