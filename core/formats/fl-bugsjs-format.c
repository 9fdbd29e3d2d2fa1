/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-bugsjs.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "coverage/fl-outcomes.h"
#include "coverage/fl-source-path.h"
#include "formats/fl-input-format.h"
#include "formats/fl-istanbul.h"

#define NEW_TESTS "only_test_changes"
#define OLD_TESTS "buggy"
#define RESULTS "test_results.json"

struct _FlBugsjsArchive
{
  FlBundle *file;
  FlBundle *contents;
};

typedef struct
{
  FlEntry *test_map;
  FlCoverage *coverage;
  FlIstanbul *istanbul;
  FlOutcomes *outcomes;
  GHashTable *runs; /* from a title to a queue of the runs that have it */
  char *root;
  const FlProgress *progress;
} Reader;

gboolean
fl_bugsjs_detect (FlBundle *bundle)
{
  return fl_bundle_find (bundle, OLD_TESTS "/metrics") != NULL;
}

static gboolean
is_in (FlEntry *entry, const char *folder)
{
  g_autofree char *whole = g_canonicalize_filename (entry->path, NULL);
  g_autofree char *parent = g_path_get_dirname (whole);

  return fl_path_has_tail (parent, folder);
}

gboolean
fl_bugsjs_is_secondary (FlEntry *test_map)
{
  return is_in (test_map, OLD_TESTS)
         && fl_entry_find_beside (test_map, "../" NEW_TESTS "/testMap.json") != NULL;
}

static FlEntry *
require (Reader *self, const char *name, GError **error)
{
  FlEntry *entry = fl_entry_find_beside (self->test_map, name);

  if (entry == NULL)
    fl_set_error_at (error, self->test_map->path, 0,
                     _ ("%s.zip should be beside this, but is missing."), name);

  return entry;
}

/* maps.json is JSON within a JSON string. */
static FlJsonReader *
load_json (FlEntry *entry, GError **error)
{
  g_autofree char *text = entry != NULL ? fl_entry_load_text (entry, error) : NULL;
  g_autofree char *wrapped = NULL;
  g_autoptr (FlJsonReader) outer = NULL;

  if (text == NULL)
    return NULL;
  if (text[strspn (text, " \t\n")] != '"')
    return fl_json_reader_new_from_text (text, entry->path, error);

  wrapped = g_strconcat ("{\"text\":", text, "}", NULL);
  outer = fl_json_reader_new_from_text (wrapped, entry->path, error);

  return outer != NULL ? fl_json_reader_new_from_text (
             fl_json_require_string (outer, fl_json_get_root (outer), "text"), entry->path, error)
                       : NULL;
}

/* Paths start with where the project was checked out, as /data/Express_2_buggy/express. */
static void
find_root (Reader *self, JsonObject *report)
{
  g_autoptr (GRegex) root = g_regex_new ("^/.*?_(" NEW_TESTS "|" OLD_TESTS ")/[^/]+(?=/)",
                                         G_REGEX_RAW, 0, NULL);
  g_autoptr (GList) paths = json_object_get_members (report);

  for (GList *l = paths; l != NULL && self->root == NULL; l = l->next)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (g_regex_match (root, l->data, 0, &match))
        self->root = g_match_info_fetch (match, 0);
    }
}

static gboolean
add_report (Reader *self, FlEntry *entry, guint run, GError **error)
{
  g_autoptr (FlJsonReader) json = load_json (entry, error);

  if (json == NULL)
    return FALSE;

  if (run == FL_RUN_LOADING)
    find_root (self, fl_json_get_root (json));
  fl_istanbul_add (self->istanbul, json, fl_json_get_root (json), run);

  return fl_json_reader_finish (json, error);
}

/* Sets @by_entry to the run of each file of coverage. */
static gboolean
read_test_map (Reader *self, GHashTable *by_entry, GError **error)
{
  g_autoptr (FlJsonReader) json = load_json (self->test_map, error);
  g_autoptr (GList) ids = json != NULL ? json_object_get_members (fl_json_get_root (json)) : NULL;

  for (GList *l = ids; l != NULL; l = l->next)
    {
      const char *title = fl_json_require_string (json, fl_json_get_root (json), l->data);
      g_autofree char *name = g_strdup_printf ("test_cov/%s.json", (char *) l->data);
      FlEntry *entry = require (self, name, error);
      GQueue *namesakes = g_hash_table_lookup (self->runs, title);
      gpointer run;

      if (entry == NULL)
        return FALSE;

      run = GUINT_TO_POINTER (fl_coverage_add_run (self->coverage, l->data, entry->path));
      if (namesakes == NULL)
        g_hash_table_insert (self->runs, g_strdup (title), namesakes = g_queue_new ());
      g_queue_push_tail (namesakes, run);
      g_hash_table_insert (by_entry, entry, run);
    }

  return json != NULL && fl_json_reader_finish (json, error);
}

static gboolean
read_coverage (Reader *self, GError **error)
{
  g_autoptr (GHashTable) by_entry = g_hash_table_new (NULL, NULL);
  GPtrArray *entries = fl_bundle_get_entries (self->test_map->bundle);

  /* Only init.json has statements, which say where functions end; only maps.json has the files that
   * were loaded later. */
  if (!add_report (self, require (self, "init.json", error), FL_RUN_LOADING, error)
      || !add_report (self, require (self, "maps.json", error), FL_RUN_LOADING, error)
      || !read_test_map (self, by_entry, error))
    return FALSE;

  for (guint i = 0; i < entries->len; i++)
    if (g_hash_table_contains (by_entry, entries->pdata[i])
        && !add_report (self, entries->pdata[i],
                        GPOINTER_TO_UINT (g_hash_table_lookup (by_entry, entries->pdata[i])),
                        error))
      return FALSE;

  return TRUE;
}

static void
relate (FlOutcomes *outcomes, FlOutcomes *others, FlRelation otherwise)
{
  g_autoptr (GHashTable) failed = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < others->reports->len; i++)
    if (fl_test_has_failed (&fl_outcomes_get (others, i)->test))
      g_hash_table_add (failed, (gpointer) fl_outcomes_get (others, i)->test.name);

  for (guint i = 0; i < outcomes->reports->len; i++)
    {
      FlTest *test = &fl_outcomes_get (outcomes, i)->test;

      if (fl_test_has_failed (test))
        test->relation = g_hash_table_contains (failed, test->name) ? FL_RELATION_UNRELATED
                                                                    : otherwise;
    }
}

/* The other folder is outside the bundle if this one was named on its own. */
static gboolean
read_outcomes (FlEntry *results, FlOutcomes *outcomes, const FlProgress *progress, GError **error)
{
  gboolean is_new = is_in (results, NEW_TESTS);
  g_autofree char *own_folder = g_path_get_dirname (results->path);
  g_autofree char *folder = g_build_filename (own_folder, "..", is_new ? OLD_TESTS : NEW_TESTS,
                                              NULL);
  FlEntry *entry = fl_entry_find_beside (results, is_new ? "../" OLD_TESTS "/" RESULTS
                                                         : "../" NEW_TESTS "/" RESULTS);
  g_autoptr (FlBundle) outside = entry == NULL ? fl_bundle_new (folder, 1, NULL, NULL) : NULL;
  g_autoptr (FlOutcomes) others = fl_outcomes_new ();

  if (outside != NULL)
    entry = fl_bundle_find (outside, RESULTS);
  if (!fl_mocha_format.read_outcomes (results, outcomes, progress, error)
      || (entry != NULL && !fl_mocha_format.read_outcomes (entry, others, NULL, error)))
    return FALSE;

  if (entry != NULL)
    relate (outcomes, others, is_new ? FL_RELATION_RELATED : FL_RELATION_UNKNOWN);

  return TRUE;
}

static guint
count_left_over (Reader *self)
{
  g_autoptr (GList) queues = g_hash_table_get_values (self->runs);
  guint count = 0;

  for (GList *l = queues; l != NULL; l = l->next)
    count += g_queue_get_length (l->data);

  return count;
}

/* Tests that share a title ran in the order in which they are reported. */
static GArray *
list_rows (Reader *self)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (FlCoverageRow));
  guint n_uncovered = 0;

  for (guint i = 0; i < self->outcomes->reports->len; i++)
    {
      FlCoverageRow row = { fl_outcomes_get (self->outcomes, i)->test, FL_RUN_NONE };
      GQueue *namesakes = g_hash_table_lookup (self->runs, row.test.name);

      if (row.test.outcome != FL_OUTCOME_SKIP && namesakes != NULL && namesakes->length > 0)
        row.run = GPOINTER_TO_UINT (g_queue_pop_head (namesakes));
      n_uncovered += row.test.outcome != FL_OUTCOME_SKIP && row.run == FL_RUN_NONE;
      g_array_append_val (rows, row);
    }

  if (n_uncovered > 0)
    fl_progress_warn (
        self->progress,
        ngettext ("%s: %u test has no coverage here, and counts as executing nothing.",
                  "%s: %u tests have no coverage here, and count as executing nothing.",
                  n_uncovered),
        self->test_map->path, n_uncovered);
  if (count_left_over (self) > 0)
    fl_progress_warn (self->progress,
                      ngettext ("%s: %u test has coverage but no outcome, and is left out.",
                                "%s: %u tests have coverage but no outcome, and are left out.",
                                count_left_over (self)),
                      self->test_map->path, count_left_over (self));

  return rows;
}

/* Reads the folder of @test_map, which is its testMap.json. A failure is unrelated if that test
 * fails in the other folder too. */
static FlSpectrum *
read_folder (FlEntry *test_map, const FlProgress *progress, GError **error)
{
  g_autoptr (FlCoverage) coverage = fl_coverage_new ();
  g_autoptr (FlIstanbul) istanbul = fl_istanbul_new (coverage, FALSE);
  g_autoptr (FlOutcomes) outcomes = fl_outcomes_new ();
  g_autoptr (GHashTable) runs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                       (GDestroyNotify) g_queue_free);
  Reader self = { test_map, coverage, istanbul, outcomes, runs, NULL, progress };
  FlEntry *results = require (&self, RESULTS, error);
  g_autoptr (GArray) rows = NULL;
  FlSpectrum *spectrum = NULL;

  if (results != NULL && read_outcomes (results, outcomes, progress, error)
      && read_coverage (&self, error))
    rows = list_rows (&self);
  if (rows != NULL)
    spectrum = fl_coverage_finish (coverage, rows, self.root, error);
  if (spectrum != NULL && self.root == NULL)
    fl_source_paths_shorten (spectrum, test_map->path);

  g_free (self.root);
  return spectrum;
}

FlBugsjsArchive *
fl_bugsjs_archive_open (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (FlBugsjsArchive) self = g_new0 (FlBugsjsArchive, 1);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    self->contents = fl_bundle_new (path, 0, cancellable, error);
  else if ((self->file = fl_bundle_new (path, 0, cancellable, error)) != NULL)
    self->contents = fl_bundle_new_for_archive (fl_bundle_get_entries (self->file)->pdata[0],
                                                error);

  return self->contents != NULL ? g_steal_pointer (&self) : NULL;
}

void
fl_bugsjs_archive_free (FlBugsjsArchive *self)
{
  g_clear_pointer (&self->contents, fl_bundle_free);
  g_clear_pointer (&self->file, fl_bundle_free);
  g_free (self);
}

gboolean
fl_bugsjs_archive_has_coverage (FlBugsjsArchive *self)
{
  return fl_bundle_find (self->contents, NEW_TESTS "/testMap.json") != NULL;
}

FlSpectrum *
fl_bugsjs_archive_read (FlBugsjsArchive *self,
                        gboolean new_tests,
                        const FlProgress *progress,
                        GError **error)
{
  const char *name = new_tests ? NEW_TESTS "/testMap.json" : OLD_TESTS "/testMap.json";
  FlEntry *test_map = fl_bundle_find (self->contents, name);

  if (test_map == NULL)
    fl_set_error_at (error, fl_bundle_get_path (self->contents), 0,
                     _ ("%s.zip is missing from this archive."), name);

  return test_map != NULL ? read_folder (test_map, progress, error) : NULL;
}

GStrv
fl_bugsjs_archive_list_triggers (FlBugsjsArchive *self, GError **error)
{
  FlEntry *results = fl_bundle_find (self->contents, NEW_TESTS "/" RESULTS);
  g_autoptr (FlOutcomes) outcomes = fl_outcomes_new ();
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();
  gboolean found = FALSE;

  if (results != NULL && !read_outcomes (results, outcomes, NULL, error))
    return NULL;

  for (FlOutcome outcome = FL_OUTCOME_FAIL; outcome <= FL_OUTCOME_TIMEOUT && !found; outcome++)
    for (guint i = 0; i < outcomes->reports->len; i++)
      {
        const FlTest *test = &fl_outcomes_get (outcomes, i)->test;

        if (test->outcome == outcome && test->relation == FL_RELATION_RELATED)
          {
            g_strv_builder_add (titles, test->name);
            found = TRUE;
          }
      }

  return g_strv_builder_end (titles);
}

static FlMeasurement *
read_spectrum (FlEntry *test_map, const FlProgress *progress, GError **error)
{
  return fl_measurement_new_take (read_folder (test_map, progress, error));
}

const FlInputFormat fl_bugsjs_format = {
  .content = FL_CONTENT_SPECTRUM,
  .names = { "testmap.json" },
  .read_spectrum = read_spectrum,
  .folder_depth = 2,
};
