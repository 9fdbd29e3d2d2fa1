/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-example.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-signals.h"
#include "base/fl-text.h"
#include "edits/fl-add.h"
#include "edits/fl-mine.h"
#include "git/fl-replay.h"
#include "git/fl-snapshot.h"
#include "results/fl-bug-report.h"
#include "study/fl-store.h"
#include "study/fl-study-file.h"
#include "tables/fl-csv.h"

#define RESOURCES "/io/github/faultline/Faultline/example/"
#define PROJECT "Pantry"

/* A study has it in English, so that it is the same in every locale. */
static const char description[] = N_ ("Pantry is a made-up project, with made-up dates. Its "
                                      "spectra are real measurements of its tests.");

const char *
fl_example_describe (void)
{
  return _ (description);
}

const char *
fl_example_translate (const char *text)
{
  return g_strcmp0 (text, description) == 0 ? fl_example_describe () : text;
}

static char *
load_text (const char *path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return fl_text_decode_bytes (bytes);
}

/* It is made beside its place, so that it is there whole or not at all. */
static gboolean
write_repository (const char *path, GError **error)
{
  g_autofree char *history = load_text (RESOURCES "history.patch");
  g_autofree char *draft = g_strconcat (path, ".new", NULL);
  gboolean written;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;

  fl_signals_hold ();
  fl_folder_remove (draft);
  written = fl_replay (history, "Faultline’s example", draft, error)
            && (g_rename (draft, path) == 0 || fl_fail_errno (error, path));
  fl_folder_remove (draft);
  fl_signals_release ();

  return written;
}

/* Copies a folder of results, whose @name ends in a slash, or one of them. What a user has since
 * put in its place stays. */
static gboolean
write_results (const char *folder, const char *name, GError **error)
{
  g_autofree char *resource = g_strconcat (RESOURCES, name, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) contents = g_resources_lookup_data (resource, 0, NULL);
  g_auto (GStrv) children = g_resources_enumerate_children (resource, 0, NULL);

  for (GStrv child = children; child != NULL && *child != NULL; child++)
    {
      g_autofree char *inner = g_strconcat (name, *child, NULL);

      if (!write_results (folder, inner, error))
        return FALSE;
    }

  return contents == NULL || g_file_test (path, G_FILE_TEST_EXISTS)
         || fl_file_write_with_parents (path, contents, error);
}

/* Its SBFL score is of the last commit whose tests all pass. */
static gboolean
store_scored_source (const char *folder, const char *path, GError **error)
{
  g_autoptr (FlRepository) repository = fl_repository_open (path, error);
  g_autoptr (FlCommit) head = repository != NULL
                                  ? fl_repository_resolve (repository, "HEAD~", error)
                                  : NULL;
  g_autoptr (FlSnapshot) tree = head != NULL ? fl_snapshot_new (repository, head->id, error) : NULL;
  g_autoptr (GPtrArray) paths = tree != NULL ? fl_snapshot_list (tree) : NULL;

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    if (fl_path_is_within (paths->pdata[i], "src/main"))
      {
        g_autoptr (GBytes) contents = fl_snapshot_read (tree, paths->pdata[i], error);
        g_autofree char *hash = contents != NULL
                                    ? fl_store_put (folder, FL_STORE_SOURCES, contents, error)
                                    : NULL;

        if (hash == NULL)
          return FALSE;
      }

  return paths != NULL;
}

static gboolean
label (FlStudy *study, gpointer data, GError **error)
{
  fl_set_string (&fl_study_ensure_project (study, PROJECT)->description, description);

  return TRUE;
}

gboolean
fl_example_write (const char *path,
                  const FlProgress *progress,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (FlStudy) before = fl_study_open_or_new (path, error);
  const char *folder = before != NULL ? fl_study_get_folder (before) : NULL;
  g_autofree char *repository = before != NULL ? g_build_filename (folder, "pantry.git", NULL)
                                               : NULL;
  g_autofree char *list = load_text (RESOURCES "bugs.csv");
  g_autoptr (FlCsv) csv = fl_csv_parse (list, "bugs.csv", FL_STRV ("bug"), NULL);
  g_autoptr (FlStudy) study = NULL;
  g_autoptr (GPtrArray) bugs = NULL;

  if (before == NULL)
    return FALSE;
  if (fl_study_find_project (before, PROJECT) != NULL
      && !g_file_test (repository, G_FILE_TEST_IS_DIR))
    return fl_fail_at (error, path, 0,
                       _ ("this study has a project of its own called %s. Name another folder."),
                       PROJECT);
  if (!fl_file_make_folder (folder, error) || !write_repository (repository, error)
      || !store_scored_source (folder, repository, error)
      || !write_results (folder, "spectra/", error)
      || !write_results (folder, "regressions/", error)
      || !write_results (folder, "scores/", error))
    return FALSE;

  for (guint row = 0; row < fl_csv_get_n_rows (csv); row++)
    {
      FlAddition addition = {
        .bug = fl_csv_get (csv, row, "bug"),
        .repository = repository,
        .fix = fl_csv_get (csv, row, "fix"),
        .reported = fl_time_parse (fl_csv_get (csv, row, "reported"), NULL, NULL),
        .resolved = fl_time_parse (fl_csv_get (csv, row, "resolved"), NULL, NULL),
        .tests = (GStrv) (const char *[]){ fl_csv_get (csv, row, "test"), NULL },
      };
      g_autoptr (FlStudy) grown = fl_add (path, &addition, progress, cancellable, error);
      g_autoptr (FlBugReport) report = fl_bug_report_new (fl_csv_get (csv, row, "title"),
                                                          fl_csv_get (csv, row, "text"), NULL);

      if (grown == NULL
          || !fl_bug_report_save (report, grown, fl_study_find_bug (grown, addition.bug), NULL,
                                  error))
        return FALSE;
    }

  study = fl_study_edit (path, label, NULL, cancellable, error);
  bugs = study != NULL ? fl_study_select (
             study, &(FlSelection){ .projects = (GStrv) (const char *[]){ PROJECT, NULL } }, error)
                       : NULL;

  return bugs != NULL && fl_mine (study, bugs, 1, progress, cancellable, error);
}
