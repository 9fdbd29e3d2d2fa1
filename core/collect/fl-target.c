/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collect/fl-target.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-number.h"
#include "base/fl-signals.h"
#include "base/fl-stage.h"
#include "base/fl-text.h"
#include "frameworks/fl-frameworks.h"
#include "results/fl-bug-faults.h"
#include "results/fl-spectra.h"
#include "results/fl-staleness.h"
#include "study/fl-bug-commits.h"
#include "study/fl-bug.h"

/* Raised whenever the collector would measure something else, so that older results are redone. */
#define COLLECTOR_VERSION 3

/* Measurements of this collector may have their options only within their fingerprint. */
#define COLLECTOR_WITHOUT_OPTIONS 2

/* The limits of the search for such options. */
#define LONGEST_SEARCHED_TIMEOUT 3600
#define MOST_SEARCHED_REPEATS 10

/* Returns all that a fingerprint covers, apart from the options. @trees has the recipes of the
 * version and of vD4J. Only older fingerprints have a @zone. The setting "tools" is left out, since
 * it differs between machines and does not change the measurement. */
static char *
dup_inputs (const FlTarget *self, const char *trees, const char *tests, const char *zone)
{
  g_autoptr (FlSettings) settings = fl_bug_dup_version_settings (self->bug, self->version);
  g_autofree char *benchmark = fl_settings_to_string (self->bug->benchmark);
  g_autofree char *own = NULL;

  g_tree_remove (settings, "tools");
  g_tree_remove (settings, "report-zone");
  if (zone != NULL)
    fl_settings_append (settings, "report-zone", zone);

  own = fl_settings_to_string (settings);

  return g_strdup_printf ("%s\n%s\n%s\n%s\n", trees, own, benchmark,
                          self->version == FL_VERSION_VBUGGY ? tests : "");
}

static char *
hash_inputs (int collector, const FlRunOptions *options, const char *inputs)
{
  g_autofree char *text = g_strdup_printf ("%d %u %u %d\n%s", collector, options->timeout,
                                           options->repeat, options->raw, inputs);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static char *
dup_hash (const FlTarget *self, const char *trees, const char *tests)
{
  g_autofree char *inputs = dup_inputs (self, trees, tests, NULL);

  return hash_inputs (COLLECTOR_VERSION, &self->options, inputs);
}

static char *
dup_trees (const FlTarget *self, FlRepository *repository, GError **error)
{
  g_autoptr (FlRecipe) recipe = fl_recipe_new (self->bug, self->version, NULL, repository, error);
  g_autoptr (FlRecipe) faulty =
      recipe != NULL ? fl_recipe_new (self->bug, FL_VERSION_VD4J, NULL, repository, error) : NULL;
  g_autofree char *first = faulty != NULL ? fl_recipe_to_string (recipe) : NULL;
  g_autofree char *second = faulty != NULL ? fl_recipe_to_string (faulty) : NULL;

  return faulty != NULL ? g_strjoin ("\n", first, second, NULL) : NULL;
}

/* Returns dup_trees(), followed by what a checkout adds to the commits of the version and of the
 * fix. For most projects that is nothing. */
static char *
dup_checkouts (const FlTarget *self, FlRepository *repository, GError **error)
{
  g_autofree char *trees = dup_trees (self, repository, error);
  g_auto (GStrv) recipes = trees != NULL ? g_strsplit (trees, "\n", -1) : NULL;
  g_autoptr (GString) text = g_string_new (trees);
  g_autofree char *former = NULL;

  if (trees == NULL)
    return NULL;

  for (GStrv recipe = recipes; *recipe != NULL; recipe++)
    {
      g_autofree char *commit = g_strndup (*recipe, strcspn (*recipe, " "));
      g_autoptr (FlSnapshot) tree = NULL;

      if (g_strcmp0 (commit, former) == 0)
        continue;
      if ((tree = fl_snapshot_new (repository, commit, error)) == NULL
          || !fl_snapshot_describe_checkout (tree, text, error))
        return NULL;
      fl_set_string (&former, commit);
    }

  return g_string_free (g_steal_pointer (&text), FALSE);
}

GStrv
fl_target_list_fingerprints (const FlTarget *self,
                             FlRepository *repository,
                             FlMeasurement *stored,
                             GError **error)
{
  g_autofree char *trees = dup_checkouts (self, repository, error);
  g_auto (GStrv) names = fl_bug_dup_test_names (self->bug);
  g_autofree char *tests = g_strjoinv (" ", names);
  const char *tried = stored != NULL ? fl_measurement_get (stored, FL_PROVENANCE_TRIED_TESTS)
                                     : NULL;
  GStrv fingerprints;

  if (trees == NULL)
    return NULL;

  fingerprints = g_new0 (char *, 3);
  fingerprints[0] = dup_hash (self, trees, tests);
  fingerprints[1] = dup_hash (self, trees, tried != NULL ? tried : tests);

  return fingerprints;
}

/* Returns NULL for the default options. */
static char *
format_options (const FlRunOptions *options)
{
  static const FlRunOptions usual = FL_RUN_OPTIONS_DEFAULT;

  if (options->timeout == usual.timeout && options->repeat == usual.repeat && !options->raw)
    return NULL;

  return g_strdup_printf ("--timeout %u --repeat %u%s", options->timeout, options->repeat,
                          options->raw ? " --raw-coverage" : "");
}

static gboolean
parse_options (const char *text, FlRunOptions *options)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  FlRunOptions parsed = { .raw = g_str_has_suffix (text, " --raw-coverage") };

  if (g_strv_length (words) < 4 || !fl_number_parse_line (words[1], &parsed.timeout)
      || !fl_number_parse_line (words[3], &parsed.repeat))
    return FALSE;

  *options = parsed;
  return TRUE;
}

static gboolean
gives_fingerprint (const FlRunOptions *options, GPtrArray *inputs, const char *fingerprint)
{
  for (guint i = 0; i < inputs->len; i++)
    {
      g_autofree char *hash = hash_inputs (COLLECTOR_WITHOUT_OPTIONS, options, inputs->pdata[i]);

      if (g_str_equal (hash, fingerprint))
        return TRUE;
    }

  return FALSE;
}

/* Each second up to two minutes, then each fifth up to ten minutes, and then each twentieth. */
static guint
next_timeout (guint seconds)
{
  if (seconds < 120)
    return seconds + 1;

  return seconds < 600 ? seconds + 5 : seconds + 20;
}

/* Sets @options to those that give @fingerprint with one of @inputs, if it finds any. */
static void
search_options (GPtrArray *inputs, const char *fingerprint, FlRunOptions *options)
{
  if (gives_fingerprint (options, inputs, fingerprint))
    return;

  for (guint repeat = 1; repeat <= MOST_SEARCHED_REPEATS; repeat++)
    for (guint timeout = 1; timeout <= LONGEST_SEARCHED_TIMEOUT;
         timeout = repeat == 1 ? timeout + 1 : next_timeout (timeout))
      for (gboolean raw = FALSE; raw <= TRUE; raw++)
        if (gives_fingerprint (&(FlRunOptions){ timeout, repeat, raw }, inputs, fingerprint))
          {
            *options = (FlRunOptions){ timeout, repeat, raw };
            return;
          }
}

/* Returns the inputs that the fingerprint of @stored may have been made from: the version as it is
 * now or the tree that was measured, each with and without a zone. */
static GPtrArray *
list_former_inputs (const FlTarget *self, FlRepository *repository, FlMeasurement *stored)
{
  g_autofree char *now = dup_trees (self, repository, NULL);
  g_auto (GStrv) names = fl_bug_dup_test_names (self->bug);
  g_autofree char *tests = g_strjoinv (" ", names);
  const char *tried = fl_measurement_get (stored, FL_PROVENANCE_TRIED_TESTS);
  const char *tree = fl_measurement_get (stored, FL_PROVENANCE_TREE);
  const char *zones[] = { NULL, fl_bug_get_report_zone (self->bug),
                          fl_measurement_get (stored, FL_PROVENANCE_ZONE) };
  GPtrArray *list = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *then = NULL;

  if (now == NULL)
    return list;

  if (tree == NULL)
    tree = fl_measurement_get (stored, FL_PROVENANCE_SOURCE);
  if (tree != NULL)
    then = g_strjoin ("\n", tree, self->version == FL_VERSION_VD4J ? tree : strchr (now, '\n') + 1,
                      NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (zones); i++)
    for (gboolean is_former = FALSE; is_former <= (then != NULL); is_former++)
      {
        g_autofree char *inputs = dup_inputs (self, is_former ? then : now,
                                              tried != NULL ? tried : tests, zones[i]);

        if (!fl_strings_contain (list, inputs))
          g_ptr_array_add (list, g_steal_pointer (&inputs));
      }

  return list;
}

void
fl_target_recall_options (FlTarget *self, FlRepository *repository)
{
  g_autoptr (FlMeasurement) stored = fl_spectra_peek (self->study, self->bug, self->version, NULL);
  FlRunOptions former = FL_RUN_OPTIONS_DEFAULT;
  const char *recorded;

  if (stored == NULL || fl_measurement_get (stored, FL_PROVENANCE_FINGERPRINT) == NULL)
    return;

  /* An older measurement names its kind of coverage, and has the rest only in its fingerprint. */
  recorded = fl_measurement_get (stored, FL_PROVENANCE_OPTIONS);
  if ((recorded == NULL || !parse_options (recorded, &former))
      && fl_measurement_get (stored, "collector") == NULL)
    {
      g_autoptr (GPtrArray) inputs = list_former_inputs (self, repository, stored);

      former.raw = g_strcmp0 (fl_measurement_get (stored, "coverage"), "raw") == 0;
      search_options (inputs, fl_measurement_get (stored, FL_PROVENANCE_FINGERPRINT), &former);
    }

  if (self->kept & FL_KEEP_TIMEOUT)
    self->options.timeout = former.timeout;
  if (self->kept & FL_KEEP_REPEAT)
    self->options.repeat = former.repeat;
  if (self->kept & FL_KEEP_RAW)
    self->options.raw = former.raw;
}

/* A path from the root or from the home folder. Within quotation marks it may have spaces. */
#define HOME "(?<home>~|\\$HOME\"?|\\$\\{HOME\\}\"?)?"
#define PATH                                                                                       \
  "(?J)(?<=[\"'])" HOME "(?<path>/[^\"']+)(?=[\"'])|(?<![\\w.}/])" HOME                            \
  "(?<path>/[^\\s\"';|&<>():]+)"

#define LARGEST_SCRIPT (1 << 20)

/* Returns NULL unless @path is a script of the user's. The system's programs differ from machine to
 * machine, and a log changes with every run. */
static GBytes *
read_script (const char *path)
{
  g_autoptr (GBytes) contents = NULL;
  GStatBuf status;

  if (g_str_has_prefix (path, "/usr/") || g_str_has_prefix (path, "/bin/")
      || g_stat (path, &status) != 0 || !S_ISREG (status.st_mode) || status.st_size == 0
      || status.st_size > LARGEST_SCRIPT || (contents = fl_file_read (path, NULL)) == NULL)
    return NULL;

  return g_str_has_prefix (g_bytes_get_data (contents, NULL), "#!")
                 || g_regex_match_simple ("(\\.(sh|bash|mk|py|[cm]?js|pl|rb)|/Makefile)$", path, 0,
                                          0)
             ? g_steal_pointer (&contents)
             : NULL;
}

/* Returns how many scripts it added. */
static guint
add_scripts (GChecksum *checksum, const char *command)
{
  g_autoptr (GRegex) regex = g_regex_new (PATH, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match (regex, command, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *home = g_match_info_fetch_named (match, "home");
      g_autofree char *rest = g_match_info_fetch_named (match, "path");
      g_autofree char *path = g_strconcat (home != NULL && *home != '\0' ? g_get_home_dir () : "",
                                           rest, NULL);
      g_autoptr (GBytes) contents = read_script (path);

      if (contents == NULL)
        continue;

      g_checksum_update (checksum, g_bytes_get_data (contents, NULL),
                         (gssize) g_bytes_get_size (contents));
      count++;
    }

  return count;
}

/* Returns a checksum of the scripts outside the project that the build and the test command name by
 * their paths, or NULL if this machine has none of them. */
static char *
dup_scripts_checksum (FlSettings *settings)
{
  static const char *const commands[] = { "build", "test-command" };
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (fl_settings_get (settings, commands[i]) != NULL)
      count += add_scripts (checksum, fl_settings_get (settings, commands[i]));

  return count > 0 ? g_strdup (g_checksum_get_string (checksum)) : NULL;
}

void
fl_target_record_inputs (const FlTarget *self, const char *fingerprint, FlMeasurement *measurement)
{
  g_autoptr (FlSettings) settings = fl_bug_dup_version_settings (self->bug, self->version);
  g_autofree char *scripts = dup_scripts_checksum (settings);
  g_autofree char *options = format_options (&self->options);

  fl_measurement_set (measurement, FL_PROVENANCE_FINGERPRINT, fingerprint);
  fl_measurement_set (measurement, FL_PROVENANCE_OPTIONS, options);
  fl_measurement_set (measurement, "scripts", scripts);
  fl_measurement_set (measurement, "collector", G_STRINGIFY (COLLECTOR_VERSION));
}

/* Whether this machine has better tools, or other scripts, than @stored was measured with. Neither
 * are in the fingerprint, so that a study stays current on a machine that lacks them. */
static gboolean
has_other_tools (const FlTarget *self, FlMeasurement *stored)
{
  g_autoptr (FlSettings) settings = fl_bug_dup_version_settings (self->bug, self->version);
  const char *then = fl_measurement_get (stored, "scripts");
  g_autofree char *now = then != NULL ? dup_scripts_checksum (settings) : NULL;

  for (const FlFramework *const *each = fl_frameworks; *each != NULL; each++)
    if ((*each)->has_better_tools != NULL && (*each)->has_better_tools (settings, stored))
      return TRUE;

  return now != NULL && !g_str_equal (now, then);
}

/* Whether the clone had lost files when @stored was measured, and now has them all. */
static gboolean
has_regained_files (const FlTarget *self, FlRepository *repository, FlMeasurement *stored)
{
  g_autoptr (FlSnapshot) tree = fl_measurement_get (stored, FL_PROVENANCE_LOST_FILES) != NULL
                                    ? fl_bug_load_tree (self->study, self->bug, self->version,
                                                        repository, NULL)
                                    : NULL;
  g_autoptr (GPtrArray) lost = tree != NULL ? fl_snapshot_list_lost (tree, NULL) : NULL;

  return lost != NULL && lost->len == 0;
}

/* An attached spectrum has no fingerprint, and is kept. A build that failed is always tried again,
 * since the cause may lie outside the study. */
static FlWork
choose_work (const FlTarget *self, FlMeasurement *stored, const char *const *fingerprints)
{
  const char *fingerprint = stored != NULL ? fl_measurement_get (stored, FL_PROVENANCE_FINGERPRINT)
                                           : NULL;
  FlBugVersion version = { self->study, self->bug, self->version, stored };

  if (stored == NULL || self->force || fl_measurement_get (stored, FL_PROVENANCE_FAILURE) != NULL)
    return FL_WORK_ALL;
  if (fingerprint == NULL)
    return FL_WORK_NONE;
  if (!g_strv_contains (fingerprints, fingerprint)
      || fl_staleness_judge (&version) == FL_STALENESS_OTHER_TREE || has_other_tools (self, stored))
    return FL_WORK_ALL;

  return fl_staleness_has_other_triggers (&version) ? FL_WORK_TRIGGERS : FL_WORK_NONE;
}

gboolean
fl_target_find_work (const FlTarget *self, FlRepository *repository, FlWork *work, GError **error)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (FlMeasurement) stored = fl_spectra_peek (self->study, self->bug, self->version,
                                                      &damage);
  g_auto (GStrv) fingerprints = fl_target_list_fingerprints (self, repository, stored, error);

  if (fingerprints == NULL)
    return FALSE;

  /* A damaged result is measured again, but one from a newer Faultline must not be replaced. */
  if (g_error_matches (damage, FL_ERROR, FL_ERROR_UNSUPPORTED))
    {
      g_propagate_error (error, g_steal_pointer (&damage));
      return FALSE;
    }

  *work = choose_work (self, stored, (const char *const *) fingerprints);
  if (*work != FL_WORK_ALL && has_regained_files (self, repository, stored))
    *work = FL_WORK_ALL;

  return TRUE;
}

static gboolean
write_through_stage (FlSnapshot *tree,
                     const char *folder,
                     const FlProgress *progress,
                     GError **error)
{
  g_autoptr (FlStage) stage = fl_stage_new_in_empty (folder, error);
  g_auto (GStrv) names = NULL;

  if (stage == NULL)
    return FALSE;
  if (!fl_snapshot_write (tree, fl_stage_get_path (stage), progress, error))
    return fl_stage_reword_error (stage, error);

  names = fl_folder_list_names (fl_stage_get_path (stage));
  for (GStrv name = names; *name != NULL; name++)
    if (!fl_stage_move (stage, *name, error))
      return FALSE;

  return TRUE;
}

gboolean
fl_target_check_out (const FlTarget *self,
                     const char *folder,
                     const FlProgress *progress,
                     GError **error)
{
  g_autoptr (FlRepository) repository = fl_project_open_repository (self->bug->project, error);
  g_autoptr (FlSnapshot) tree = repository != NULL ? fl_bug_load_tree (
                                    self->study, self->bug, self->version, repository, error)
                                                   : NULL;
  gboolean written;

  if (tree == NULL)
    return FALSE;

  fl_signals_hold ();
  written = write_through_stage (tree, folder, progress, error);
  fl_signals_release ();

  return written;
}
