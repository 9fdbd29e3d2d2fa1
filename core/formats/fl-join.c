/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-join.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "coverage/fl-pairing.h"
#include "coverage/fl-source-path.h"

typedef struct
{
  const char *path;
  const FlInputFormat *format;
  const FlReadOptions *options;
  FlCoverage *coverage;
  FlOutcomes *outcomes;
  GPtrArray *names;   /* of the runs of reports that name none */
  GPtrArray *bundles; /* that the outcomes are from */
} Join;

static const char *
advise_on_coverage (const Join *self)
{
  return self->format->coverage_advice != NULL
             ? _ (self->format->coverage_advice)
             : _ ("Write a report for each test, named after it, and give their folder. Python "
                  "needs "
                  "only one run:\n"
                  "  COVERAGE_CORE=ctrace pytest --cov=PACKAGE --cov-context=test "
                  "--junitxml=results.xml\n"
                  "  coverage json --show-contexts -o coverage.json");
}

static const char *
advise_on_outcomes (const Join *self)
{
  return self->format->outcomes_advice != NULL
             ? _ (self->format->outcomes_advice)
             : _ ("Give --results the JUnit XML or Mocha JSON of the same tests, as from one of:\n"
                  "  ctest --output-junit results.xml\n"
                  "  pytest --junitxml=results.xml\n"
                  "  mocha --reporter json > results.json");
}

/* Whether all of @paths have the same part at @index from the start, or from the end if it is below
 * zero, and another part besides. */
static gboolean
all_share (GPtrArray *paths, int index, guint n_shared)
{
  const char *first = NULL;

  for (guint i = 0; i < paths->len; i++)
    {
      GStrv parts = paths->pdata[i];
      guint count = g_strv_length (parts);
      const char *part = count > n_shared + 1 ? parts[index < 0 ? (int) count + index : index]
                                              : NULL;

      if (part == NULL || (first != NULL && !g_str_equal (part, first)))
        return FALSE;
      first = part;
    }

  return TRUE;
}

/* Matches the end of a report's name: a usual extension or a format's own, perhaps compressed. */
static GRegex *
match_extensions (void)
{
  g_autoptr (GString) pattern = g_string_new ("(\\.exec)?\\.(xml|json|info|lcov|dat|txt|out");

  for (const FlInputFormat *const *format = fl_formats; *format != NULL; format++)
    if ((*format)->content == FL_CONTENT_COVERAGE && (*format)->extension != NULL)
      g_string_append_printf (pattern, "|\\Q%s\\E", (*format)->extension);
  g_string_append (pattern, ")(\\.(gz|bz2|xz|zst))?$");

  return g_regex_new (pattern->str, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
}

/* A test's name is in the part of its report's path that differs from the others'. */
static GPtrArray *
name_reports (GPtrArray *reports)
{
  g_autoptr (GRegex) extension = match_extensions ();
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  int n_leading = 0, n_trailing = 0;

  for (guint i = 0; i < reports->len; i++)
    {
      g_autofree char *bare = g_regex_replace_literal (
          extension, ((FlEntry *) reports->pdata[i])->name, -1, 0, "", 0, NULL);

      g_ptr_array_add (paths, g_strsplit (bare, "/", -1));
    }

  while (all_share (paths, n_leading, n_leading))
    n_leading++;
  while (all_share (paths, -n_trailing - 1, n_leading + n_trailing))
    n_trailing++;

  for (guint i = 0; i < paths->len; i++)
    {
      GStrv parts = paths->pdata[i];
      GString *name = g_string_new (parts[n_leading]);

      for (guint j = n_leading + 1; j + n_trailing < g_strv_length (parts); j++)
        g_string_append_printf (name, "/%s", parts[j]);
      g_ptr_array_add (names, g_utf8_make_valid (name->str, -1));
      g_string_free (name, TRUE);
    }

  return names;
}

static gboolean
is_named_by_file (Join *self, guint run)
{
  return g_ptr_array_find_with_equal_func (
      self->names, fl_coverage_get_run_name (self->coverage, run), g_str_equal, NULL);
}

static FlCoverage *
read_reports (Join *self, GPtrArray *reports, const char *root, GError **error)
{
  g_autoptr (FlCoverage) coverage = fl_coverage_new ();

  fl_coverage_set_root (coverage, root);
  for (guint i = 0; i < reports->len; i++)
    if (!self->format->read_coverage (reports->pdata[i], self->names->pdata[i], coverage, error))
      return NULL;

  return g_steal_pointer (&coverage);
}

/* Tests may have run in several copies of the project. Relative paths are all of one. */
static FlCoverage *
read_as_one_copy (Join *self, GPtrArray *reports, GError **error)
{
  g_autoptr (FlCoverage) coverage = read_reports (self, reports, self->options->root, error);
  g_autofree char *root = coverage != NULL ? fl_coverage_find_copies (coverage) : NULL;
  g_autofree char *quoted = root != NULL ? g_shell_quote (root) : NULL;

  if (root == NULL)
    return g_steal_pointer (&coverage);

  if ((*root == '/' || strstr (root, ":/") != NULL)
      && (self->options->root == NULL || self->options->is_root_implied)
      && fl_coverage_confirm_copies (coverage, root))
    {
      fl_progress_warn (
          self->options->progress,
          _ ("%s: the tests ran in several copies of the project, which are taken as one: %s."),
          self->path, quoted);
      return read_reports (self, reports, root, error);
    }

  fl_progress_warn (
      self->options->progress,
      _ ("%s: some folders have files that look alike, and are ranked apart. If they are copies "
         "of one project, give “--root %s”."),
      self->path, quoted);

  return g_steal_pointer (&coverage);
}

static gboolean
check_detail (Join *self, GPtrArray *reports, GError **error)
{
  guint n_runs;

  if (fl_coverage_get_n_items (self->coverage) == 0)
    return fl_fail_at (error, self->path, 0,
                       _ ("this coverage has no lines and no functions. Was the program built with "
                          "debug information, and is its source among what was measured?"));

  n_runs = fl_coverage_get_n_runs (self->coverage) - 1;
  if (n_runs > 1 || (n_runs == 1 && !is_named_by_file (self, 1)))
    return TRUE;

  return fl_fail_at (error, ((FlEntry *) reports->pdata[0])->path, 0,
                     _ ("this coverage has no per-test detail: it does not say which test executed "
                        "what. %s"),
                     advise_on_coverage (self));
}

/* A file that is named like the reports, and is in no known format, may be a damaged one. */
static void
warn_of_unrecognised (FlInventory *inventory,
                      const FlInputFormat *format,
                      const FlProgress *progress)
{
  GPtrArray *reports = fl_inventory_get (inventory, format);
  const char *extension = strrchr (fl_path_get_name (((FlEntry *) reports->pdata[0])->name), '.');
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) suspects = g_ptr_array_new ();

  for (guint i = 0; i < reports->len; i++)
    {
      const char *name = ((FlEntry *) reports->pdata[i])->name;

      g_hash_table_add (places, g_strdup (fl_path_get_name (name)));
      g_hash_table_add (places, g_strndup (name, fl_path_get_name (name) - name));
    }

  for (guint i = 0; extension != NULL && i < fl_inventory_get (inventory, NULL)->len; i++)
    {
      FlEntry *entry = fl_inventory_get (inventory, NULL)->pdata[i];
      g_autofree char *folder = g_strndup (entry->name,
                                           fl_path_get_name (entry->name) - entry->name);

      if (g_str_has_suffix (entry->name, extension)
          && (g_hash_table_contains (places, folder)
              || g_hash_table_contains (places, fl_path_get_name (entry->name))))
        g_ptr_array_add (suspects, entry);
    }

  if (suspects->len == 1)
    fl_progress_warn (
        progress,
        _ ("%s was not read: it is empty, damaged or in another format than the other reports."),
        ((FlEntry *) suspects->pdata[0])->path);
  else if (suspects->len > 1)
    fl_progress_warn (progress,
                      ngettext ("%s was not read, nor was %u other file: they are empty, damaged "
                                "or in another format than the other reports.",
                                "%s was not read, nor were %u other files: they are empty, damaged "
                                "or in another format than the other reports.",
                                suspects->len - 1),
                      ((FlEntry *) suspects->pdata[0])->path, suspects->len - 1);
}

/* Sets *@found if there are any. */
static gboolean
add_outcomes (Join *self, FlInventory *inventory, gboolean *found, GError **error)
{
  const FlInputFormat *format = fl_inventory_choose (inventory, FL_CONTENT_OUTCOMES);
  GPtrArray *reports = fl_inventory_get (inventory, format);
  g_autoptr (GPtrArray) unread = g_ptr_array_new ();

  *found = format != NULL;
  fl_inventory_list (inventory, FL_CONTENT_OUTCOMES, format, unread);
  fl_warn_of_unread (unread, self->options->progress);
  for (guint i = 0; *found && i < reports->len; i++)
    if (!format->read_outcomes (reports->pdata[i], self->outcomes, self->options->progress, error))
      return FALSE;

  return TRUE;
}

/* Takes @bundle over. */
static gboolean
read_results (Join *self, FlBundle *bundle, GError **error)
{
  g_autoptr (FlInventory) inventory = NULL;
  GPtrArray *archives;
  gboolean found;

  if (bundle == NULL)
    return FALSE;

  g_ptr_array_insert (self->bundles, 0, bundle);
  inventory = fl_inventory_new (bundle, error);
  if (inventory == NULL || !add_outcomes (self, inventory, &found, error))
    return FALSE;

  archives = fl_inventory_get (inventory, &fl_archive_format);
  if (found)
    warn_of_unrecognised (inventory, fl_inventory_choose (inventory, FL_CONTENT_OUTCOMES),
                          self->options->progress);
  else if (!fl_inventory_check_filled (inventory, error))
    return FALSE;
  if (!found && archives->len == 1 && !fl_bundle_is_archive (bundle))
    return read_results (self, fl_bundle_new_for_archive (archives->pdata[0], error), error);

  return found
         || fl_fail (error, FL_ERROR_INCOMPLETE, _ ("%s: there are no tests’ outcomes here. %s"),
                     fl_bundle_get_path (bundle), advise_on_outcomes (self));
}

/* A file of outcomes beside a single report may be from another run, so it is only suggested. */
static gboolean
ask_for_outcomes (Join *self, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autoptr (FlBundle) around = g_file_test (self->path, G_FILE_TEST_IS_REGULAR)
                                    ? fl_bundle_new (folder, 1, NULL, NULL)
                                    : NULL;
  g_autoptr (FlInventory) beside = around != NULL ? fl_inventory_new (around, NULL) : NULL;
  const FlInputFormat *format = beside != NULL ? fl_inventory_choose (beside, FL_CONTENT_OUTCOMES)
                                               : NULL;
  g_autofree char *hint = format != NULL ? g_strdup_printf (
                              _ ("Perhaps they are in %s."),
                              ((FlEntry *) fl_inventory_get (beside, format)->pdata[0])->path)
                                         : NULL;
  g_autofree char *advice = g_strjoin ("\n", advise_on_outcomes (self), hint, NULL);

  return fl_fail (error, FL_ERROR_INCOMPLETE,
                  _ ("%s: this coverage has no outcomes: it does not say which tests failed. %s"),
                  self->path, advice);
}

static gboolean
read_outcomes (Join *self, FlInventory *inventory, GCancellable *cancellable, GError **error)
{
  const char *const *results = self->options->results;
  gboolean found = results != NULL;

  if (results == NULL && !add_outcomes (self, inventory, &found, error))
    return FALSE;
  if (!found)
    return fl_inventory_check_filled (inventory, error) && ask_for_outcomes (self, error);

  for (const char *const *path = results; path != NULL && *path != NULL; path++)
    if (!read_results (self, fl_bundle_new (*path, 0, cancellable, error), error))
      return FALSE;

  if (self->outcomes->reports->len == 0)
    return fl_fail_at (error, results != NULL ? results[0] : self->path, 0,
                       _ ("these results list no tests. Did any run?"));

  return fl_gradle_name_methods (self->outcomes, self->coverage, error)
         && fl_outcomes_merge_namesakes (self->outcomes, self->options->progress, error);
}

static GArray *
pair (Join *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GArray *rows = fl_pair_runs (self->coverage, self->outcomes, self->options->progress, &cause);

  if (g_error_matches (cause, FL_ERROR, FL_ERROR_NOT_FOUND) && is_named_by_file (self, 1))
    g_set_error (error, cause->domain, cause->code,
                 _ ("%s\nA report of many tests together has no per-test detail. %s"),
                 cause->message, advise_on_coverage (self));
  else if (cause != NULL && self->format->has_contexts)
    g_set_error (error, cause->domain, cause->code, "%s\n%s", cause->message,
                 advise_on_coverage (self));
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));

  return rows;
}

/* A report with contexts omits a test that executed nothing, so that is no sign of a loss. */
static void
warn_of_gaps (Join *self, GArray *rows)
{
  const char *examples[2] = { NULL };
  guint counts[2] = { 0 };

  for (guint i = 0; i < rows->len; i++)
    {
      const FlCoverageRow *row = &g_array_index (rows, FlCoverageRow, i);
      gboolean failed = fl_test_has_failed (&row->test);

      if (row->run == FL_RUN_NONE && row->test.outcome != FL_OUTCOME_SKIP
          && (failed || !self->format->has_contexts) && counts[failed]++ == 0)
        examples[failed] = row->test.name;
    }

  if (counts[TRUE] > 0)
    fl_progress_warn (
        self->options->progress,
        ngettext ("%s: %u failing test has no coverage, so it points to nothing: “%s”.",
                  "%s: %u failing tests have no coverage, so they point to nothing. One is “%s”.",
                  counts[TRUE]),
        self->path, counts[TRUE], examples[TRUE]);
  if (counts[FALSE] > 0)
    fl_progress_warn (
        self->options->progress,
        ngettext ("%s: %u test has no coverage, and counts as executing nothing: “%s”.",
                  "%s: %u tests have no coverage, and count as executing nothing. One "
                  "is “%s”.",
                  counts[FALSE]),
        self->path, counts[FALSE], examples[FALSE]);
}

static void
warn_of_growing_counts (Join *self)
{
  if (!self->format->has_contexts && fl_coverage_is_cumulative (self->coverage))
    fl_progress_warn (
        self->options->progress,
        _ ("%s: each test’s coverage holds all of another’s. If the counters were not "
           "reset between tests, as by “lcov --zerocounters”, the ranking is wrong."),
        self->path);
}

FlSpectrum *
fl_join_reports (FlBundle *bundle,
                 FlInventory *inventory,
                 const FlInputFormat *format,
                 const FlReadOptions *options,
                 GError **error)
{
  GPtrArray *reports = fl_inventory_get (inventory, format);
  g_autoptr (GPtrArray) bundles = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_bundle_free);
  g_autoptr (GPtrArray) names = name_reports (reports);
  g_autoptr (FlOutcomes) outcomes = fl_outcomes_new ();
  Join self = { fl_bundle_get_path (bundle), format, options, NULL, outcomes, names, bundles };
  g_autoptr (FlCoverage) coverage = NULL;
  g_autoptr (GArray) rows = NULL;
  FlSpectrum *spectrum;

  warn_of_unrecognised (inventory, format, options->progress);
  self.coverage = coverage = read_as_one_copy (&self, reports, error);
  if (coverage == NULL || !check_detail (&self, reports, error)
      || !read_outcomes (&self, inventory, fl_entry_get_cancellable (reports->pdata[0]), error)
      || (rows = pair (&self, error)) == NULL)
    return NULL;

  if (format->complete_coverage != NULL)
    format->complete_coverage (coverage, rows, reports->pdata[0], options->progress);
  if (fl_coverage_get_doubt (coverage) != NULL && reports->len == 1 && rows->len > 1)
    fl_progress_warn (options->progress, "%s: %s", self.path, fl_coverage_get_doubt (coverage));
  warn_of_gaps (&self, rows);
  warn_of_growing_counts (&self);
  spectrum = fl_coverage_finish (coverage, rows, NULL, error);
  if (spectrum != NULL)
    fl_source_paths_shorten (spectrum, self.path);

  return spectrum;
}
