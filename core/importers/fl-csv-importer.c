/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A user's list of bugs, with a row for each bug or for each of its tests. Where a project's
 * repository is known, a fix may be any name for a commit, and the tests that it touches are
 * proposed for a bug that has none. */

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-text.h"
#include "importers/fl-importer.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-bug-commits.h"
#include "study/fl-bug-row.h"
#include "tables/fl-csv-values.h"

#define FIX                                                                                        \
  "fix|fix_commit|fixed_commit|fix_id|revision_id_fixed|fixed_revision|fixing_commit|"             \
  "fix_commit_id|fixed_commit_id|fix_commit_hash|fix_hash|fix_sha|fix_revision|bug_fix_commit|"    \
  "bug_fixing_commit|commit|commit_id|commit_hash|commit_sha|sha"
#define REPORTED                                                                                   \
  "reported|report_creation|created|created_at|reported_at|reported_on|reported_date|"             \
  "reported_time|report_date|report_time|date_reported|created_on|created_date|creation_date|"     \
  "creation_time|date_created|opened|opened_at|opened_on|open_date|date_opened"
#define RESOLVED                                                                                   \
  "resolved|report_resolution|closed|closed_at|resolved_at|resolved_on|resolved_date|"             \
  "resolved_time|resolution_date|resolution_time|date_resolved|closed_on|closed_date|close_date|"  \
  "closing_date|date_closed"
#define REPORT_URL                                                                                 \
  "report_url|issue_url|bug_url|bug_report_url|report_link|issue_link|report|"                     \
  "bug_report|url|link"
#define REPOSITORY "repo|repository|repo_path|repository_path|repo_dir"

typedef struct
{
  FlImport *import;
  FlCsv *csv;
  GHashTable *rows; /* from a bug to its first */
  FlTimeColumn reported;
  FlTimeColumn resolved;
} Reader;

static gboolean
fail_conflict (Reader *self, const FlBug *bug, GError **error)
{
  return fl_fail (
      error, FL_ERROR_INVALID, _ ("this row says something else of %s than line %u does."),
      bug->name,
      fl_csv_get_line (self->csv, GPOINTER_TO_UINT (g_hash_table_lookup (self->rows, bug))));
}

static gboolean
merge_text (char **slot, const char *cell)
{
  if (*slot == NULL && *cell != '\0')
    *slot = g_strdup (cell);

  return *cell == '\0' || g_str_equal (*slot, cell);
}

static gboolean
merge_time (Reader *self,
            guint row,
            const FlBug *bug,
            const FlTimeColumn *column,
            FlTime *time,
            FlTimeForm *form,
            GError **error)
{
  FlTime cell_time;
  FlTimeForm cell_form;

  if (!fl_csv_get_time (self->csv, row, column, &cell_time, &cell_form, error))
    return FALSE;
  if (cell_time == FL_TIME_NONE)
    return TRUE;
  if (*time != FL_TIME_NONE && (*time != cell_time || *form != cell_form))
    return fail_conflict (self, bug, error);

  *time = cell_time;
  *form = cell_form;

  return TRUE;
}

/* The zone in which the study will read the bug's times, or NULL. */
static const char *
get_report_zone (Reader *self, const FlBug *bug)
{
  const FlBug *known = fl_study_find_bug (self->import->study, bug->name);
  const FlProject *project = fl_study_find_project (self->import->study, bug->project->name);

  if (known != NULL)
    return fl_bug_get_report_zone (known);

  return project != NULL ? fl_settings_get (project->settings, "report-zone") : NULL;
}

static gboolean
read_tests (FlBug *bug, const char *cell, GError **error)
{
  g_auto (GStrv) names = NULL;

  if (cell == NULL)
    bug->unmentioned |= FL_DETAIL_TESTS;
  if (cell == NULL || *cell == '\0')
    return TRUE;

  names = fl_test_names_parse (cell, error);
  for (GStrv name = names; name != NULL && *name != NULL; name++)
    fl_bug_add_trigger (bug, FL_ORIGIN_CSV, *name);

  return names != NULL;
}

/* Lists often give the address to clone from, which is no use here. */
static const char *
get_repository (Reader *self, guint row)
{
  const char *cell = fl_csv_peek (self->csv, row, REPOSITORY);

  return strstr (cell, "://") != NULL || g_str_has_prefix (cell, "git@")
                 || self->import->repository != NULL
             ? ""
             : fl_csv_get_value (self->csv, row, REPOSITORY);
}

static gboolean
read_repository (Reader *self, FlProject *project, const char *cell, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (fl_csv_get_path (self->csv));
  g_autofree char *base = g_canonicalize_filename (folder, NULL);
  g_autofree char *written = g_str_has_prefix (cell, "~/")
                                 ? g_build_filename (g_get_home_dir (), cell + 1, NULL)
                                 : g_strdup (cell);
  g_autofree char *path = g_canonicalize_filename (g_strdelimit (written, "\\", '/'), base);

  if (*cell == '\0')
    return TRUE;
  if (g_ascii_isalpha (*written) && g_str_has_prefix (written + 1, ":/"))
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("%s is on a Windows drive. Write the repository’s path on this computer, or "
                       "give it with --project and --repo."),
                    cell);

  return merge_text (&project->repository, path)
         || fl_fail (error, FL_ERROR_INVALID,
                     _ ("%s’s repository is %s in an earlier row. A project has one; give this bug "
                        "another project."),
                     project->name, project->repository);
}

/* NULL if the file has no such column, or the cell holds something else, such as a report's key. */
static const char *
get_report_url (Reader *self, guint row)
{
  const char *cell = fl_csv_peek (self->csv, row, REPORT_URL);

  if (strstr (cell, "://") != NULL)
    return fl_csv_get (self->csv, row, REPORT_URL);

  return *cell == '\0' && fl_csv_has_column (self->csv, REPORT_URL) ? "" : NULL;
}

/* What an earlier list said of the bug, or NULL. */
static const FlClaim *
get_earlier_claim (Reader *self, const FlBug *bug)
{
  const FlBug *known = fl_study_find_bug (self->import->study, bug->name);

  return known != NULL ? known->claims[FL_ORIGIN_CSV] : NULL;
}

static gboolean
check_order (Reader *self, const FlBug *bug, GError **error)
{
  const FlClaim *claim = bug->claims[FL_ORIGIN_CSV];
  const FlClaim *earlier = get_earlier_claim (self, bug);
  const FlClaim *start = earlier != NULL && bug->unmentioned & FL_DETAIL_REPORTED ? earlier : claim;
  const FlClaim *end = earlier != NULL && bug->unmentioned & FL_DETAIL_RESOLVED ? earlier : claim;
  const char *zone = get_report_zone (self, bug);

  return end->resolved == FL_TIME_NONE || (start != claim && end != claim)
         || fl_time_get_end (end->resolved, end->resolved_form, zone)
                >= fl_time_get_start (start->reported, start->reported_form, zone)
         || fl_fail (error, FL_ERROR_INVALID,
                     _ ("%s is resolved before it is reported. Are the two swapped?"), bug->name);
}

static gboolean
read_facts (Reader *self, guint row, FlBug *bug, GError **error)
{
  FlClaim *claim = fl_bug_ensure_claim (bug, FL_ORIGIN_CSV);
  const char *url = get_report_url (self, row);

  bug->unmentioned |= (url == NULL ? FL_DETAIL_REPORT_URL : 0)
                      | (fl_csv_has_column (self->csv, REPORTED) ? 0 : FL_DETAIL_REPORTED)
                      | (fl_csv_has_column (self->csv, RESOLVED) ? 0 : FL_DETAIL_RESOLVED);

  if (!merge_text (&claim->fix, fl_csv_get_value (self->csv, row, FIX))
      || !merge_text (&claim->report_url, url != NULL ? url : ""))
    return fail_conflict (self, bug, error);

  return merge_time (self, row, bug, &self->reported, &claim->reported, &claim->reported_form,
                     error)
         && merge_time (self, row, bug, &self->resolved, &claim->resolved, &claim->resolved_form,
                        error)
         && check_order (self, bug, error);
}

static gboolean
read_row (Reader *self, guint row, GError **error)
{
  GStrv projects = self->import->projects;
  g_autofree char *name = fl_bug_row_dup_name (
      self->csv, row, projects != NULL && projects[1] == NULL ? projects[0] : NULL, error);
  g_autofree char *tests = fl_bug_row_dup_tests (self->csv, row);
  g_autofree char *project = NULL;
  g_autofree char *id = NULL;
  FlBug *bug;

  if (name == NULL || !fl_bug_name_split (name, &project, &id, error))
    return FALSE;
  if (!fl_import_wants (self->import, project))
    return TRUE;

  bug = fl_study_ensure_bug (self->import->bugs, name, error);
  if (!g_hash_table_contains (self->rows, bug))
    g_hash_table_insert (self->rows, bug, GUINT_TO_POINTER (row));

  return read_facts (self, row, bug, error) && read_tests (bug, tests, error)
         && read_repository (self, bug->project, get_repository (self, row), error);
}

/* A spreadsheet takes 4410e004 and 0123456 for numbers, and saves 4.41E+07 and 123456. The latter
 * could be the start of another commit's id. */
static gboolean
check_not_number (const char *fix, FlRepository *repository, GError **error)
{
  g_autofree char *padded = g_strconcat ("0", fix, NULL);
  g_autoptr (FlCommit) meant = repository != NULL && fix[strspn (fix, G_CSET_DIGITS)] == '\0'
                                   ? fl_repository_resolve (repository, padded, NULL)
                                   : NULL;

  return (meant == NULL && !g_regex_match_simple ("^\\d+([.,]\\d+)?[Ee][-+]\\d+$", fix, 0, 0))
         || fl_fail (error, FL_ERROR_INVALID,
                     _ ("“%s” is not a commit’s id, but what a spreadsheet makes of one. Format "
                        "the column as text and enter the ids again, in full if you can."),
                     fix);
}

static gboolean
check_fix (Reader *self, FlBug *bug, FlRepository *repository, GError **error)
{
  FlClaim *claim = bug->claims[FL_ORIGIN_CSV];
  const FlBug *known = fl_study_find_bug (self->import->study, bug->name);
  g_autoptr (FlCommit) fix = NULL;

  if (claim->fix == NULL)
    return known != NULL
           || fl_fail (error, FL_ERROR_INVALID,
                       _ ("%s has no fix. Give its commit in a column “fix”."), bug->name);

  if (!check_not_number (claim->fix, repository, error))
    return FALSE;
  if (repository == NULL)
    return fl_commit_id_is_valid (claim->fix)
           || fl_fail (error, FL_ERROR_INVALID,
                       _ ("“%s” is not a commit’s id. For a branch or a tag, give the repository "
                          "in a column “repo”, or with --repo."),
                       claim->fix);

  fix = fl_repository_resolve (repository, claim->fix, error);
  if (fix == NULL)
    return FALSE;

  fl_set_string (&claim->fix, fix->id);
  claim->fix_time = fix->time;

  return bug->triggers->len > 0 || fl_bug_propose_tests (bug, repository, error);
}

static gboolean
open_repository (Reader *self, const FlProject *project, FlRepository **repository, GError **error)
{
  const FlProject *known = fl_study_find_project (self->import->study, project->name);
  const char *given = self->import->repository != NULL ? self->import->repository
                                                       : project->repository;

  g_clear_pointer (repository, fl_repository_free);
  if (given != NULL)
    return (*repository = fl_repository_open_named (given, error)) != NULL;

  *repository = known != NULL ? fl_project_open_repository (known, NULL) : NULL;
  return TRUE;
}

static gboolean
check_fixes (Reader *self, GError **error)
{
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (self->import->bugs);
  g_autoptr (FlRepository) repository = NULL;

  for (guint i = 0; i < bugs->len; i++)
    {
      FlBug *bug = bugs->pdata[i];
      gboolean same_project = i > 0 && ((FlBug *) bugs->pdata[i - 1])->project == bug->project;

      if (!(same_project || open_repository (self, bug->project, &repository, error))
          || !check_fix (self, bug, repository, error))
        {
          fl_csv_prefix_error (self->csv, GPOINTER_TO_UINT (g_hash_table_lookup (self->rows, bug)),
                               error);
          return FALSE;
        }
    }

  return TRUE;
}

static gboolean
lists_tests (const FlBug *bug)
{
  for (guint i = 0; i < bug->triggers->len; i++)
    if (((FlTrigger *) bug->triggers->pdata[i])->origins & 1U << FL_ORIGIN_CSV)
      return TRUE;

  return FALSE;
}

static FlDetails
find_details (const FlBug *bug)
{
  const FlClaim *claim = bug != NULL ? bug->claims[FL_ORIGIN_CSV] : NULL;

  if (claim == NULL)
    return 0;

  return (claim->report_url != NULL ? FL_DETAIL_REPORT_URL : 0)
         | (claim->reported != FL_TIME_NONE ? FL_DETAIL_REPORTED : 0)
         | (claim->resolved != FL_TIME_NONE ? FL_DETAIL_RESOLVED : 0)
         | (lists_tests (bug) ? FL_DETAIL_TESTS : 0);
}

/* An empty cell removes the value that an earlier list gave. */
static void
warn_of_erasures (Reader *self)
{
  static const char *const columns[] = { "report", "reported", "resolved", "tests" };
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (self->import->bugs);

  for (guint detail = 0; detail < G_N_ELEMENTS (columns); detail++)
    {
      g_autoptr (GString) names = g_string_new (NULL);

      for (guint i = 0; i < bugs->len; i++)
        {
          const FlBug *bug = bugs->pdata[i];
          FlDetails earlier = find_details (fl_study_find_bug (self->import->study, bug->name));

          if (earlier & ~find_details (bug) & ~bug->unmentioned & 1U << detail)
            g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", bug->name);
        }

      if (names->len > 0)
        fl_progress_warn (
            self->import->progress,
            _ ("%s: empty cells under “%s” take away what an earlier list said of %s."),
            fl_csv_get_path (self->csv), columns[detail], names->str);
    }
}

static gboolean
read_source (FlImport *import, GError **error)
{
  g_autoptr (FlCsv) csv = fl_csv_load (import->source, FL_STRV (FL_BUG_ROW_NAME), error);
  g_autoptr (GHashTable) rows = g_hash_table_new (NULL, NULL);
  Reader self = { import, csv, rows };

  if (csv == NULL || !fl_csv_scan_times (csv, REPORTED, &self.reported, error)
      || !fl_csv_scan_times (csv, RESOLVED, &self.resolved, error))
    return FALSE;
  if (fl_csv_get_n_rows (csv) == 0)
    return fl_fail_at (error, import->source, 0, _ ("this file lists no bug."));

  fl_csv_share_date_order (csv, &self.reported, &self.resolved);
  for (guint row = 0; row < fl_csv_get_n_rows (csv); row++)
    if (!read_row (&self, row, error))
      {
        fl_csv_prefix_error (csv, row, error);
        return FALSE;
      }

  if (!fl_csv_finish (csv, NULL, import->progress, error) || !check_fixes (&self, error))
    return FALSE;

  warn_of_erasures (&self);

  return TRUE;
}

const FlImporter fl_csv_importer = {
  .name = "csv",
  .title = N_ ("List of Bugs"),
  .source_title = NC_ ("import from", "CSV File"),
  .description = N_ ("Its columns are bug, repo, fix, reported, resolved, report and tests."),
  .read = read_source,
  .reads_file = TRUE,
};
