/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The replication package of “Back to the Future! Studying Data Cleanness in Defects4J”. It has
 * each bug's dates and fix, and each triggering test's events and published pattern. */

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-number.h"
#include "importers/fl-importer.h"
#include "study/fl-bug-row.h"
#include "tables/fl-csv-values.h"

#define TESTS_FILE "fault_triggering_tests.csv"

/* What the package has besides the required columns. The first has no name. */
#define OTHER_COLUMNS "|created|created_in|modified_in|revision_id_buggy|report_id|report_url"

/* One of the package's files, with those columns of times that it has. */
typedef struct
{
  FlCsv *csv;
  FlTimeColumn reported;
  FlTimeColumn resolved;
  FlTimeColumn fixed;
} Reader;

typedef struct
{
  const char *path;
  const char *const *columns; /* the project's, the bug's, then the others that it must have */
  gboolean (*read_row) (const Reader *self, guint row, FlBug *bug, GError **error);
} Sheet;

/* These two leave alone what an earlier file has set. */
static void
read_string (FlCsv *csv, guint row, const char *column, char **slot)
{
  if (*slot == NULL && *fl_csv_get_value (csv, row, column) != '\0')
    *slot = g_strdup (fl_csv_get (csv, row, column));
}

static gboolean
read_time (FlCsv *csv,
           guint row,
           const FlTimeColumn *column,
           FlTime *time,
           FlTimeForm *form,
           GError **error)
{
  return *time != FL_TIME_NONE || fl_csv_get_time (csv, row, column, time, form, error);
}

static gboolean
read_report (const Reader *self, guint row, FlBug *bug, GError **error)
{
  FlClaim *claim = fl_bug_ensure_claim (bug, FL_ORIGIN_REPLICATION);

  read_string (self->csv, row, "revision_id_fixed", &claim->fix);
  read_string (self->csv, row, "report_url", &claim->report_url);
  bug->unmentioned = FL_DETAIL_REPORT_URL;

  return read_time (self->csv, row, &self->reported, &claim->reported, &claim->reported_form, error)
         && read_time (self->csv, row, &self->resolved, &claim->resolved, &claim->resolved_form,
                       error);
}

static gboolean
read_fix (const Reader *self, guint row, FlBug *bug, GError **error)
{
  FlClaim *claim = fl_bug_ensure_claim (bug, FL_ORIGIN_REPLICATION);

  read_string (self->csv, row, "commit", &claim->fix);

  return read_time (self->csv, row, &self->fixed, &claim->fix_time, NULL, error);
}

/* Reads the items of a printed Python list: ['a', 'b'] or [Timestamp('…', tz='UTC')]. */
static GPtrArray *
read_list (FlCsv *csv, guint row, const char *column, GError **error)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  const char *cell = fl_csv_get (csv, row, column);
  g_auto (GStrv) parts = g_strsplit (cell, "'", -1);

  if (cell[0] != '[' || !g_str_has_suffix (cell, "]") || g_strv_length (parts) % 2 == 0)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("%s is not a whole list in square brackets. Was the file cut off?"), column);
      return NULL;
    }

  for (GStrv part = parts; part[0] != NULL && part[1] != NULL; part += 2)
    if (!g_str_has_suffix (part[0], "="))
      g_ptr_array_add (items, g_strdup (part[1]));

  return g_steal_pointer (&items);
}

static gboolean
read_events (FlCsv *csv, guint row, FlHistory *history, GError **error)
{
  g_autoptr (GPtrArray) times = read_list (csv, row, "datetime_modified", error);
  g_autoptr (GPtrArray) commits = times != NULL ? read_list (csv, row, "commit_modified", error)
                                                : NULL;

  if (commits == NULL)
    return FALSE;
  if (times->len != commits->len)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("the lists of times and of commits differ in length: %u and %u."),
                    times->len, commits->len);

  for (guint i = 0; i < times->len; i++)
    {
      FlTime time = fl_time_parse (times->pdata[i], NULL, error);

      if (time == FL_TIME_NONE)
        return FALSE;
      fl_history_add (history, FL_EVENT_MODIFIED, fl_commit_new (commits->pdata[i], time));
    }
  fl_history_sort (history);

  return TRUE;
}

static gboolean
read_test (const Reader *self, guint row, FlBug *bug, GError **error)
{
  FlCsv *csv = self->csv;
  const char *class_name = fl_csv_get (csv, row, "test");
  const char *method = fl_csv_get (csv, row, "test_method");
  const char *label = fl_csv_get_value (csv, row, "pattern");
  g_autofree char *name = g_strconcat (class_name, "::", method, NULL);
  guint pattern = FL_PATTERN_UNKNOWN;
  FlTrigger *trigger;

  if (*class_name == '\0' || *method == '\0')
    return fl_fail (error, FL_ERROR_INVALID, _ ("the test’s class or method is missing."));
  if (*label != '\0' && (!fl_number_parse_line (label, &pattern) || pattern >= FL_N_PATTERNS))
    return fl_fail (error, FL_ERROR_INVALID, _ ("a pattern is 1, 2, 3 or 4."));

  trigger = fl_bug_add_trigger (bug, FL_ORIGIN_REPLICATION, name);
  trigger->published = fl_history_new (name);
  trigger->published_pattern = pattern;

  return read_events (csv, row, trigger->published, error) && read_report (self, row, bug, error);
}

static gboolean
read_sheet (FlImport *import, const char *folder, const Sheet *sheet, GError **error)
{
  g_autofree char *path = g_build_filename (folder, sheet->path, NULL);
  g_autoptr (FlCsv) csv = fl_csv_load (path, sheet->columns, error);
  Reader self = { .csv = csv };

  if (csv == NULL || !fl_csv_scan_times (csv, "report_creation", &self.reported, error)
      || !fl_csv_scan_times (csv, "report_resolution", &self.resolved, error)
      || !fl_csv_scan_times (csv, "bug_fix", &self.fixed, error))
    return FALSE;

  fl_csv_share_date_order (csv, &self.reported, &self.resolved);
  for (guint row = 0; row < fl_csv_get_n_rows (csv); row++)
    {
      const char *project = fl_csv_get (csv, row, sheet->columns[0]);
      const char *id = fl_csv_get (csv, row, sheet->columns[1]);
      g_autofree char *name = fl_bug_row_join_name (project, id);
      FlBug *bug;

      if (!fl_import_wants (import, project))
        continue;

      bug = fl_study_ensure_bug (import->bugs, name, error);
      if (bug == NULL || !sheet->read_row (&self, row, bug, error))
        {
          fl_csv_prefix_error (csv, row, error);
          return FALSE;
        }
    }

  return fl_csv_finish (csv, OTHER_COLUMNS, import->progress, error);
}

/* The package's own repository keeps these files one folder down. */
static char *
find_package (const char *folder)
{
  g_autofree char *file = g_build_filename (folder, TESTS_FILE, NULL);
  g_auto (GStrv) names = g_file_test (file, G_FILE_TEST_EXISTS) ? NULL
                                                                : fl_folder_list_names (folder);

  if (g_str_equal (fl_path_get_name (folder), TESTS_FILE))
    return g_path_get_dirname (folder);

  for (GStrv name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *inner = g_build_filename (folder, *name, TESTS_FILE, NULL);

      if (g_file_test (inner, G_FILE_TEST_EXISTS))
        return g_path_get_dirname (inner);
    }

  return g_strdup (folder);
}

static gboolean
read_source (FlImport *import, GError **error)
{
  const Sheet sheets[] = {
    { TESTS_FILE,
      FL_STRV ("project", "bugid", "test", "test_method", "pattern", "datetime_modified",
               "commit_modified", "report_creation", "report_resolution"),
      read_test },
    { "timeline/bug_report.csv",
      FL_STRV ("project", "id", "report_creation", "report_resolution", "revision_id_fixed"),
      read_report },
    { "timeline/bug_fix.csv", FL_STRV ("proj", "id", "bug_fix", "commit"), read_fix },
  };
  g_autofree char *folder = find_package (import->source);

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    if (!read_sheet (import, folder, &sheets[i], error))
      return FALSE;

  return TRUE;
}

const FlImporter fl_replication_importer = {
  .name = "replication",
  .title = N_ ("Replication Package"),
  .source_title = NC_ ("import from", "Folder of the Package"),
  .description = N_ (
      "That of “Back to the Future!” gives Defects4J’s bugs their dates and their published "
      "patterns."),
  .read = read_source,
};
