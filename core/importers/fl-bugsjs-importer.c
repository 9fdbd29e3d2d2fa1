/* SPDX-License-Identifier: GPL-3.0-or-later */

/* BugsJS's bug-dataset, its folder Projects, or the folder of one project. */

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-folder.h"
#include "base/fl-number.h"
#include "base/fl-parallel.h"
#include "base/fl-progress.h"
#include "config.h"
#include "formats/fl-bugsjs.h"
#include "importers/fl-importer.h"
#include "results/fl-bug-faults.h"
#include "results/fl-spectra.h"
#include "study/fl-bug-commits.h"
#include "study/fl-layout.h"
#include "tables/fl-csv-values.h"

#define BUG_LIST "_bugs.csv"
#define STATISTICS "Number of*"

typedef struct
{
  FlImport *import;
  const char *folder;
  const char *name;
  GArray *reports; /* these three may be NULL */
  FlCsv *commands;
  FlRepository *repository;
} Project;

/* The path of the project's file whose name has this @ending, or NULL if there is none. */
static char *
find_file (const Project *self, const char *ending)
{
  g_autofree char *path = g_strconcat (self->folder, "/", self->name, ending, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

/* Of several reports of one bug, the first is when it became known. */
static void
read_report (const Project *self, guint id, FlClaim *claim)
{
  const FlBugsjsReport *first = NULL;

  for (guint i = 0; self->reports != NULL && i < self->reports->len; i++)
    {
      const FlBugsjsReport *report = &g_array_index (self->reports, FlBugsjsReport, i);

      if (report->bug == id && (first == NULL || report->reported < first->reported))
        first = report;
    }

  if (first != NULL)
    *claim = (FlClaim){ g_strdup (first->fix), g_strdup (first->url), first->fix_time,
                        first->reported, first->resolved };
}

/* The tags Bug-N-fix and Bug-N-full are on commits that were made for the benchmark years later. */
static void
read_tags (const Project *self, FlBug *bug, FlClaim *claim)
{
  g_autofree char *faulty = g_strconcat ("Bug-", bug->id, NULL);
  g_autofree char *isolated = g_strconcat (faulty, "-fix", NULL);
  g_autofree char *original = g_strconcat (faulty, "-original", NULL);
  g_autoptr (FlCommit) fix = claim->fix == NULL && self->repository != NULL
                                 ? fl_repository_resolve (self->repository, original, NULL)
                                 : NULL;

  fl_settings_append (bug->benchmark, FL_BENCHMARK_FAULTY_TAG, faulty);
  fl_settings_append (bug->benchmark, FL_BENCHMARK_FIX_TAG, isolated);
  if (fix != NULL)
    {
      claim->fix = g_strdup (fix->id);
      claim->fix_time = fix->time;
    }
}

static void
read_kinds (FlCsv *csv, guint row, FlBug *bug)
{
  g_auto (GStrv) patterns = g_strsplit_set (fl_csv_get_value (csv, row, "Bugfix patterns"), ",; ",
                                            -1);
  const char *category = fl_csv_get_value (csv, row, "Bug category");

  if (*category != '\0')
    fl_settings_append (bug->benchmark, FL_BENCHMARK_CATEGORY, category);
  for (GStrv pattern = patterns; *pattern != NULL; pattern++)
    if (**pattern != '\0'
        && !g_strv_contains (fl_settings_get_all (bug->benchmark, FL_BENCHMARK_FIX_PATTERNS),
                             *pattern))
      fl_settings_append (bug->benchmark, FL_BENCHMARK_FIX_PATTERNS, *pattern);
}

/* Takes the variables before the call of Mocha, and its arguments. */
static void
read_command (const Project *self, FlBug *bug)
{
  g_auto (GStrv) words = NULL;
  gboolean is_argument = FALSE;

  for (guint row = 0;
       self->commands != NULL && words == NULL && row < fl_csv_get_n_rows (self->commands); row++)
    if (g_str_equal (fl_csv_get (self->commands, row, "ID"), bug->id))
      g_shell_parse_argv (fl_csv_get (self->commands, row, "Test command"), NULL, &words, NULL);

  for (GStrv word = words;
       word != NULL && *word != NULL && !(is_argument && strchr ("&|>", **word) != NULL); word++)
    if (is_argument)
      fl_settings_append (bug->benchmark, "mocha-options", *word);
    else if (g_regex_match_simple ("^[A-Za-z_]\\w*=", *word, 0, 0))
      fl_settings_append (bug->benchmark, "environment", *word);
    else
      is_argument = g_str_has_suffix (*word, "mocha");
}

static gboolean
read_tests (const Project *self, FlBug *bug, GError **error)
{
  g_autofree char *ending = g_strdup_printf ("-%s.zip", bug->id);
  g_autofree char *path = find_file (self, ending);
  g_autoptr (FlBugsjsArchive) archive =
      path != NULL ? fl_bugsjs_archive_open (path, self->import->cancellable, error) : NULL;
  g_auto (GStrv) titles = archive != NULL ? fl_bugsjs_archive_list_triggers (archive, error) : NULL;
  g_autoptr (FlCommit) fix = self->repository != NULL
                                 ? fl_bug_find_fix (bug, self->repository, NULL, NULL)
                                 : NULL;

  if (path != NULL && titles == NULL)
    return FALSE;
  if (path == NULL)
    bug->unmentioned |= FL_DETAIL_TESTS;

  if (archive != NULL && fl_bugsjs_archive_has_coverage (archive))
    g_hash_table_insert (self->import->archives, bug, g_steal_pointer (&path));
  for (GStrv title = titles; title != NULL && *title != NULL; title++)
    fl_bug_add_trigger (bug, FL_ORIGIN_BUGSJS, *title);

  return bug->triggers->len > 0 || fix == NULL
         || fl_bug_propose_tests (bug, self->repository, error);
}

static FlBug *
add_bug (const Project *self, const char *text, guint *id, GError **error)
{
  g_autofree char *name = fl_number_parse_line (text, id)
                              ? g_strdup_printf ("%s-%u", self->name, *id)
                              : NULL;

  if (name == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("“%s” is not a bug’s number."), text);
  else if (fl_study_find_bug (self->import->bugs, name) != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("%s is listed twice."), name);
  else
    return fl_study_ensure_bug (self->import->bugs, name, error);

  return NULL;
}

static gboolean
read_bugs (const Project *self, FlCsv *csv, GError **error)
{
  for (guint row = 0; row < fl_csv_get_n_rows (csv); row++)
    {
      guint id;
      FlBug *bug = add_bug (self, fl_csv_get (csv, row, "ID"), &id, error);
      FlClaim *claim;

      if (bug == NULL)
        {
          fl_csv_prefix_error (csv, row, error);
          return FALSE;
        }

      claim = fl_bug_ensure_claim (bug, FL_ORIGIN_BUGSJS);
      if (self->reports == NULL)
        bug->unmentioned = FL_DETAIL_REPORT_URL | FL_DETAIL_REPORTED | FL_DETAIL_RESOLVED;
      read_report (self, id, claim);
      read_tags (self, bug, claim);
      read_kinds (csv, row, bug);
      read_command (self, bug);
      if (!read_tests (self, bug, error))
        return FALSE;

      fl_progress_step (self->import->progress, _ ("Reading"), row + 1, fl_csv_get_n_rows (csv));
    }

  return TRUE;
}

static gboolean
read_project (Project *self, const char *list, GError **error)
{
  const FlProject *known = fl_study_find_project (self->import->study, self->name);
  g_autoptr (FlCsv) csv = fl_csv_load (list, FL_STRV ("ID"), error);
  g_autofree char *issues = find_file (self, "_issues.bin");
  g_autofree char *command_list = find_file (self, "_commands.csv");
  g_autoptr (FlCsv) commands = NULL;
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (GArray) reports = NULL;

  if (csv == NULL || (issues != NULL && (reports = fl_bugsjs_reports_read (issues, error)) == NULL))
    return FALSE;
  if (command_list != NULL
      && (commands = fl_csv_load (command_list, FL_STRV ("ID", "Test command"), error)) == NULL)
    return FALSE;
  if (issues == NULL)
    fl_progress_warn (
        self->import->progress,
        _ ("%s has no %s_issues.bin, so these bugs have no reports, and so no timelines."),
        self->folder, self->name);

  if (self->import->repository != NULL
      && (repository = fl_repository_open_named (self->import->repository, error)) == NULL)
    return FALSE;
  if (repository == NULL && known != NULL)
    repository = fl_project_open_repository (known, NULL);

  self->reports = reports;
  self->commands = commands;
  self->repository = repository;

  return read_bugs (self, csv, error)
         && fl_csv_finish (csv, STATISTICS, self->import->progress, error);
}

/* Adds the number of projects in @folder, and in as many levels of folders as @depth, to *@count.
 */
static gboolean
read_folder (FlImport *import, const char *folder, guint depth, guint *count, GError **error)
{
  g_auto (GStrv) names = fl_folder_list_names (folder);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autofree char *project = g_str_has_suffix (*name, BUG_LIST)
                                     ? g_strndup (*name, strlen (*name) - strlen (BUG_LIST))
                                     : NULL;

      if (**name == '.')
        continue;

      *count += project != NULL;
      if (project != NULL && fl_import_wants (import, project)
          && !read_project (&(Project){ import, folder, project }, path, error))
        return FALSE;
      if (project == NULL && depth > 0 && !read_folder (import, path, depth - 1, count, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_source (FlImport *import, GError **error)
{
  guint count = 0;

  return read_folder (import, import->source, 2, &count, error)
         && (count > 0
             || fl_fail_at (
                 error, import->source, 0,
                 _ ("this is not BugsJS’s bug-dataset, or a project’s folder in it: it has "
                    "no list of bugs such as Express_bugs.csv.")));
}

typedef struct
{
  FlImport *import;
  FlStudy *study;
  GPtrArray *bugs; /* of the import, that have coverage */
  FlBatch *batch;
  const FlProgress *progress;
} Job;

typedef struct
{
  const Job *job;
  const FlBug *bug;
  FlBugsjsArchive *archive;
  FlRepository *repository; /* NULL unless it has the fix */
} Item;

/* What the user has collected or attached stays. */
static gboolean
is_free (const Item *self, FlVersion version)
{
  g_autoptr (FlMeasurement) stored = fl_spectra_peek (self->job->study, self->bug, version, NULL);

  return stored == NULL
         || g_strcmp0 (fl_measurement_get (stored, FL_PROVENANCE_METHOD), FL_METHOD_BUGSJS) == 0;
}

static gboolean
store (const Item *self, FlVersion version, GError **error)
{
  g_autoptr (FlMeasurement) measurement = fl_measurement_new ();

  if (!is_free (self, version))
    return TRUE;

  measurement->spectrum = fl_bugsjs_archive_read (self->archive, version == FL_VERSION_VD4J,
                                                  self->job->progress, error);
  if (measurement->spectrum == NULL)
    return FALSE;

  fl_measurement_set (measurement, FL_PROVENANCE_METHOD, FL_METHOD_BUGSJS);
  fl_measurement_set (measurement, FL_PROVENANCE_TOOL, PACKAGE_VERSION);

  return fl_spectra_save (self->job->study, self->bug, version, measurement,
                          self->repository != NULL ? self->job->progress : NULL,
                          self->job->import->cancellable, error);
}

/* Whether @version has the source and the tests of @parent. */
static gboolean
equals_parent (const Item *self, FlVersion version, FlSnapshot *parent)
{
  g_autoptr (FlSnapshot) tree = fl_bug_load_tree (self->job->study, self->bug, version,
                                                  self->repository, NULL);
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (self->bug);
  FlSnapshot *trees[] = { parent, tree };

  for (gsize t = 0; tree != NULL && t < G_N_ELEMENTS (trees); t++)
    {
      g_autoptr (GPtrArray) paths = fl_snapshot_list (trees[t]);
      g_autoptr (FlLayout) layout = fl_layout_new (paths, settings);

      for (guint i = 0; i < paths->len; i++)
        if ((fl_layout_is_source (layout, paths->pdata[i])
             || fl_layout_is_test (layout, paths->pdata[i]))
            && !fl_snapshot_shares (parent, tree, paths->pdata[i]))
          return FALSE;
    }

  return tree != NULL;
}

/* The run under the old tests is of the fix's parent. That is vBlind if the tests did not change
 * between the report and the fix, and vBuggy too if the source did not either. */
static gboolean
store_old_tests (const Item *self, const FlCommit *fix, GError **error)
{
  static const FlVersion versions[] = { FL_VERSION_VBUGGY, FL_VERSION_VBLIND };
  g_autoptr (FlCommit) commit = fl_find_parent_commit (self->repository, fix->id, NULL);
  g_autoptr (FlSnapshot) parent = commit != NULL
                                      ? fl_snapshot_new (self->repository, commit->id, NULL)
                                      : NULL;

  for (gsize i = 0; parent != NULL && i < G_N_ELEMENTS (versions); i++)
    if (equals_parent (self, versions[i], parent) && !store (self, versions[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
store_bug (const Job *job, const FlBug *imported, GError **error)
{
  const FlBug *bug = fl_study_find_bug (job->study, imported->name);
  g_autoptr (FlBugsjsArchive) archive = fl_bugsjs_archive_open (
      g_hash_table_lookup (job->import->archives, imported), job->import->cancellable, error);
  g_autoptr (FlRepository) repository = fl_project_open_repository (bug->project, NULL);
  g_autoptr (GError) obstacle = NULL;
  g_autoptr (FlCommit) fix = repository != NULL ? fl_bug_find_fix (bug, repository, NULL, &obstacle)
                                                : NULL;
  Item item = { job, bug, archive, fix != NULL ? repository : NULL };

  if (obstacle != NULL)
    fl_progress_warn (job->progress, _ ("%s has its spectrum, but no faults: %s"), bug->name,
                      obstacle->message);

  return archive != NULL && store (&item, FL_VERSION_VD4J, error)
         && (fix == NULL || store_old_tests (&item, fix, error));
}

static void
store_one (guint index, guint worker, gpointer data)
{
  const Job *job = data;
  const FlBug *bug = job->bugs->pdata[index];
  g_autoptr (GError) error = NULL;

  if (!g_cancellable_set_error_if_cancelled (job->import->cancellable, &error))
    store_bug (job, bug, &error);
  fl_batch_item_done (job->batch, bug->name, error);
}

static void
warn_of_gaps (FlImport *import, FlStudy *study, guint n_without_coverage)
{
  g_autoptr (GPtrArray) projects = fl_study_list_projects (import->bugs);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < projects->len; i++)
    {
      const FlProject *project = fl_study_find_project (study,
                                                        ((FlProject *) projects->pdata[i])->name);

      if (project->repository == NULL)
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", project->name);
    }

  if (n_without_coverage > 0)
    fl_progress_warn (import->progress,
                      ngettext ("BugsJS has no coverage for %u bug. “collect” measures it.",
                                "BugsJS has no coverage for %u bugs. “collect” measures them.",
                                n_without_coverage),
                      n_without_coverage);
  if (names->len > 0)
    fl_progress_warn (import->progress,
                      _ ("faulty functions, source and timelines need a repository, which these "
                         "projects lack: %s. Import each again with --project and --repo."),
                      names->str);
}

/* Stores the spectra of the archives that were found. It goes on past one that fails, and then
 * fails itself. */
static gboolean
store_spectra (FlImport *import, FlStudy *study, GError **error)
{
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (import->bugs);
  guint n_covered = g_hash_table_size (import->archives);
  g_autoptr (FlBatch) batch = fl_batch_new (_ ("Storing spectra"), n_covered, import->progress);
  g_autoptr (FlWarningLimiter) digest = fl_warning_limiter_new (import->progress);

  warn_of_gaps (import, study, bugs->len - n_covered);
  for (guint i = bugs->len; i-- > 0;)
    if (!g_hash_table_contains (import->archives, bugs->pdata[i]))
      g_ptr_array_remove_index (bugs, i);

  fl_parallel_for (n_covered, fl_parallel_count_workers (n_covered, 0), store_one,
                   &(Job){ import, study, bugs, batch, fl_warning_limiter_get_progress (digest) });

  return !g_cancellable_set_error_if_cancelled (import->cancellable, error)
         && fl_batch_finish (batch, error);
}

const FlImporter fl_bugsjs_importer = {
  .name = "bugsjs",
  .title = N_ ("BugsJS"),
  .source_title = NC_ ("import from", "Checkout of Its bug-dataset"),
  .description = N_ (
      "It gives fixes, dates and, for some bugs, coverage. The faulty functions need the "
      "project’s repository."),
  .read = read_source,
  .store = store_spectra,
};
