/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-original-run.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-folder-sync.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"

enum
{
  WORD_STATE,
  WORD_TIES,
  WORD_CLASS,
  WORD_ASIDE,
  WORD_INITIALIZED,
};

static void
clear_effects (gpointer data)
{
  FlTestEffects *effects = data;

  g_free (effects->whole_class);
  g_free (effects->aside);
  g_strfreev (effects->initialized);
}

GArray *
fl_test_effects_read (FlMessage *reply, FlSpectrum *spectrum)
{
  GPtrArray *lines = fl_message_get_all (reply, "effects");
  GArray *all_effects = g_array_new (FALSE, FALSE, sizeof (FlTestEffects));
  gsize n_bytes = fl_spectrum_get_n_probes (spectrum) / 8 + 1;

  g_array_set_clear_func (all_effects, clear_effects);
  for (guint i = 0; i < lines->len; i++)
    {
      g_auto (GStrv) words = g_strsplit (lines->pdata[i], " ", -1);
      const char *ties = words[WORD_TIES];
      FlTestEffects effects = {
        .state = g_ascii_strtoll (words[WORD_STATE], NULL, 10),
        .changes_state = strchr (ties, 'c') != NULL,
        .uses_hidden_state = strchr (ties, 'h') != NULL,
        .reads_files = strchr (ties, 'r') != NULL,
        .writes_files = strchr (ties, 'w') != NULL,
        .escapes = strchr (ties, 'e') != NULL,
        .whole_class = *words[WORD_CLASS] != '\0' ? g_strdup (words[WORD_CLASS]) : NULL,
        .aside = g_malloc0 (n_bytes),
        .initialized = g_strdupv (words + WORD_INITIALIZED),
      };
      gsize size = 0;

      if (*words[WORD_ASIDE] != '\0')
        g_base64_decode_inplace (words[WORD_ASIDE], &size);
      memcpy (effects.aside, words[WORD_ASIDE], MIN (size, n_bytes));
      g_array_append_val (all_effects, effects);
    }

  return all_effects;
}

/* A test on a mutant may take SPARE_SECONDS, plus TIME_FACTOR times as long as the whole suite. */
#define SPARE_SECONDS 5
#define TIME_FACTOR 5

/* In a run that is no longer than this, the JVM's optimising compiler costs more than it saves. */
#define SHORT_SECONDS 10

/* Returns where a @path (nullable) of @build's tree is in @harness's copy. Any other path is
 * returned as it is. */
static char *
move_path (const FlBuild *build, FlHarness *harness, char *path)
{
  return path != NULL
                 && (g_str_equal (path, build->folder) || fl_path_is_within (path, build->folder))
             ? (char *) fl_workspace_get_path (harness->workspace, "tree",
                                               path + strlen (build->folder))
             : path;
}

static GPtrArray *
move_paths (const FlBuild *build, FlHarness *harness, GPtrArray *paths)
{
  GPtrArray *moved = g_ptr_array_new ();

  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (moved, move_path (build, harness, paths->pdata[i]));

  return moved;
}

static FlSpectrum *
run_in_copy (const FlOriginalRun *self, FlHarness *harness, FlJUnitRun run, GError **error)
{
  g_autoptr (GPtrArray) classes = move_paths (self->build, harness, self->build->java->classes);
  g_autoptr (GPtrArray) resources = move_paths (self->build, harness, self->build->java->resources);
  g_autoptr (GPtrArray) test_classes = move_paths (self->build, harness,
                                                   self->build->java->test_classes);
  FlJavaProject java = *self->build->java;
  FlBuild copy = *self->build;

  copy.harness = harness;
  copy.java = &java;
  copy.folder = fl_workspace_get_path (harness->workspace, "tree", NULL);
  java.classes = classes;
  java.resources = resources;
  java.test_classes = test_classes;
  java.test_output = move_path (self->build, harness, self->build->java->test_output);

  run.tests = run.subject = &copy;
  run.skip = self->skip;
  run.measure = TRUE;
  if (harness->confinement != NULL)
    fl_confinement_empty_tmp (harness->confinement);

  return fl_folder_sync (self->build->folder, copy.folder, harness->cancellable, error)
             ? fl_junit_run (&run, error)
             : NULL;
}

/* The faster modes give up sooner, since a run that they give up is repeated in the plain mode. */
static guint
get_time_limit (const FlOriginalRun *self, FlRunMode mode)
{
  return MIN (self->build->harness->options.timeout,
              mode == FL_RUN_PLAIN ? SPARE_SECONDS + TIME_FACTOR * self->seconds
                                   : 2 * self->seconds);
}

FlSpectrum *
fl_original_run_repeat (const FlOriginalRun *self,
                        FlHarness *harness,
                        FlRunMode mode,
                        FlJUnitRun run,
                        GError **error)
{
  g_autofree char *timeout = g_strdup_printf ("%u", get_time_limit (self, mode));
  gboolean observes_effects = mode == FL_RUN_WARM || mode == FL_RUN_FRESH;
  gboolean is_brief = mode == FL_RUN_WARM || (mode != FL_RUN_PLAIN && self->is_short);

  fl_message_add (run.extra, "watch", observes_effects ? "state" : "loops");
  fl_message_add (run.extra, "brief", is_brief ? "" : NULL);
  fl_message_add (run.extra, "tentative", mode == FL_RUN_PLAIN ? NULL : "");
  fl_message_add (run.extra, "warm", mode == FL_RUN_WARM ? "" : NULL);
  fl_message_add (run.extra, "timeout", run.mutant != NULL ? timeout : NULL);
  run.overlay = observes_effects ? self->overlay : NULL;
  fl_message_add (run.extra, "overlay", run.overlay);

  return run_in_copy (self, harness, run, error);
}

/* The empty name keeps the runner from measuring every file when there are no @files. */
static void
add_files (FlMessage *request, GPtrArray *files)
{
  fl_message_add (request, "source", "");
  fl_message_add_array (request, "source", files);
}

/* This run comes first whatever the mode, so it sets the time limit. */
static FlSpectrum *
run_for_branches (FlOriginalRun *self, const FlOriginalRequest *request, GError **error)
{
  g_autoptr (FlMessage) extra = fl_message_new ();
  gint64 start = g_get_monotonic_time ();
  FlSpectrum *spectrum;

  add_files (extra, request->files);
  fl_message_add (extra, "jacoco", "");
  fl_message_add (extra, "sum-up", "");
  fl_message_add_array (extra, "earlier-hits", request->earlier_hits);
  g_clear_pointer (&self->branches, g_hash_table_unref);
  spectrum = run_in_copy (self, self->build->harness,
                          (FlJUnitRun){ .extra = extra, .reply = &self->branches }, error);
  self->seconds = (g_get_monotonic_time () - start) / G_USEC_PER_SEC + 1;

  return spectrum;
}

static FlSpectrum *
run_original (FlOriginalRun *self,
              FlRunMode mode,
              GPtrArray *files,
              FlMessage **reply,
              GError **error)
{
  g_autoptr (FlMessage) extra = fl_message_new ();

  add_files (extra, files);

  return fl_original_run_repeat (self, self->build->harness, mode,
                                 (FlJUnitRun){ .extra = extra, .reply = reply }, error);
}

gboolean
fl_original_run_is_surprised_by (const FlOriginalRun *self, const FlTest *test)
{
  g_autofree char *name = fl_test_has_failed (test) ? fl_junit_dup_selector (test) : NULL;

  return name != NULL && (self->expected == NULL || !fl_strings_contain (self->expected, name));
}

/* Adds the tests that failed unexpectedly to those that are skipped. Returns the first of them, or
 * NULL. */
static const FlTest *
skip_failures (FlOriginalRun *self, FlSpectrum *spectrum)
{
  const FlTest *first = NULL;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      g_autofree char *name = fl_original_run_is_surprised_by (self, test)
                                  ? fl_junit_dup_selector (test)
                                  : NULL;

      first = first == NULL && name != NULL ? test : first;
      if (name != NULL && !fl_strings_contain (self->skip, name))
        g_ptr_array_add (self->skip, g_steal_pointer (&name));
    }

  return first;
}

/* A test that fails without a mutant can kill none, so it is skipped. A test that relied on it may
 * then fail too, so the suite runs until none fails. */
static FlSpectrum *
run_until_all_pass (FlOriginalRun *self,
                    gboolean is_first,
                    const FlOriginalRequest *request,
                    GError **error)
{
  for (;;)
    {
      g_autoptr (FlSpectrum) spectrum = is_first ? run_for_branches (self, request, error)
                                                 : run_original (self, FL_RUN_PLAIN, request->files,
                                                                 NULL, error);
      guint n_skipped = self->skip->len;
      const FlTest *failure = spectrum != NULL ? skip_failures (self, spectrum) : NULL;

      if (spectrum == NULL)
        return NULL;
      if (failure == NULL)
        return g_steal_pointer (&spectrum);

      g_free (self->complaint);
      self->complaint = g_strdup_printf (
          _ ("the tests must pass on the source as it is, and %s does not: %.*s"), failure->name,
          (int) strcspn (failure->trace, "\n"), failure->trace);
      if (self->skip->len == n_skipped)
        {
          g_set_error_literal (error, FL_ERROR, FL_ERROR_FAILED, self->complaint);
          return NULL;
        }
    }
}

/* Leaves the overlay NULL if some method has no room for the probes. */
static gboolean
make_overlay (FlOriginalRun *self, GError **error)
{
  FlHarness *harness = self->build->harness;
  const FlJavaModule *module = self->build->java->module;
  g_autofree char *name = g_strdelimit (
      g_strconcat ("overlay ", module != NULL ? module->folder : "", NULL), "/", ' ');
  const char *overlay = fl_workspace_get_path (harness->workspace, self->build->name, name);
  g_autoptr (FlMessage) request = fl_driver_new_request (harness, "watch", self->build->folder);
  g_autoptr (FlMessage) reply = NULL;

  fl_message_add_array (request, "classes", self->build->java->test_classes);
  fl_message_add_array (request, "classes", self->build->java->classes);
  fl_message_add_array (request, "library", self->build->java->run_libraries);
  fl_message_add_array (request, "library", self->build->java->libraries);
  fl_message_add (request, "overlay", overlay);
  fl_message_add (request, "watch", "state");
  reply = fl_driver_ask (harness, request, error);
  if (reply != NULL && fl_message_get (reply, "unwatched") == NULL)
    self->overlay = overlay;

  return reply != NULL;
}

static gboolean
executes_any (FlSpectrum *spectrum, guint test)
{
  const guint8 *row = fl_matrix_get_row (fl_spectrum_get_matrix (spectrum), test);

  for (guint i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    if (fl_bits_get (row, i))
      return TRUE;

  return FALSE;
}

static gboolean
is_same_run (FlSpectrum *first, FlSpectrum *second)
{
  if (fl_spectrum_get_n_tests (first) != fl_spectrum_get_n_tests (second))
    return FALSE;

  for (guint i = 0; i < fl_spectrum_get_n_tests (first); i++)
    {
      const FlTest *test = fl_spectrum_get_test (first, i);
      const FlTest *same = fl_spectrum_get_test (second, i);

      if (!g_str_equal (test->name, same->name) || test->outcome != same->outcome
          || (executes_any (first, i) && !executes_any (second, i)))
        return FALSE;
    }

  return TRUE;
}

static void
take_effects (FlOriginalRun *self, FlMessage *reply)
{
  self->effects = fl_test_effects_read (reply, self->spectrum);
  self->initialized = g_hash_table_new (g_str_hash, g_str_equal);
  self->waste = g_new0 (int, 1);
  self->is_divisible = fl_message_get (reply, "indivisible") == NULL;

  for (guint i = 0; i < self->effects->len; i++)
    {
      const FlTestEffects *effects = &g_array_index (self->effects, FlTestEffects, i);

      self->escapes |= effects->escapes;
      self->writes_files |= effects->writes_files;
      for (GStrv made = effects->initialized; *made != NULL; made++)
        g_hash_table_add (self->initialized, *made);
    }
}

/* Takes the spectrum and the effects from a run in @mode, if the tests behave as they did in the
 * first. */
static gboolean
try_mode (FlOriginalRun *self, FlRunMode mode, GPtrArray *files, GError **error)
{
  g_autoptr (FlMessage) reply = NULL;
  g_autoptr (FlSpectrum) spectrum = run_original (self, mode, files, &reply, error);

  if (spectrum == NULL)
    return FALSE;
  if (fl_message_get (reply, "doubtful") != NULL || !is_same_run (self->first, spectrum))
    return TRUE;

  self->spectrum = g_steal_pointer (&spectrum);
  take_effects (self, reply);

  /* A test that escapes has ended the warm run, but a warm JVM can still run the other tests. */
  self->fastest = self->escapes ? FL_RUN_WARM : mode;

  return TRUE;
}

static gboolean
find_fastest_mode (FlOriginalRun *self, GPtrArray *files, GError **error)
{
  if (!make_overlay (self, error))
    return FALSE;

  self->is_short = self->seconds <= SHORT_SECONDS;
  for (FlRunMode mode = FL_RUN_WARM; mode <= FL_RUN_FRESH; mode++)
    if (self->overlay != NULL && self->spectrum == NULL && !try_mode (self, mode, files, error))
      return FALSE;

  /* Only a run in one of those modes shows that the tests do not mind a JVM that does not
   * optimise. */
  self->is_short &= self->spectrum != NULL;

  return TRUE;
}

FlOriginalRun *
fl_original_run_new (const FlOriginalRequest *request, GError **error)
{
  FlOriginalRun *self = g_new0 (FlOriginalRun, 1);

  self->build = request->build;
  self->expected = request->expected;
  self->fastest = FL_RUN_PLAIN;
  self->skip = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->first = run_until_all_pass (self, TRUE, request, error);
  if (self->first != NULL && (request->plain || find_fastest_mode (self, request->files, error))
      && self->spectrum == NULL)
    self->spectrum = run_until_all_pass (self, FALSE, request, error);
  if (self->spectrum != NULL)
    return self;

  fl_original_run_free (self);
  return NULL;
}

void
fl_original_run_free (FlOriginalRun *self)
{
  g_ptr_array_unref (self->skip);
  g_clear_pointer (&self->spectrum, fl_spectrum_unref);
  g_clear_pointer (&self->first, fl_spectrum_unref);
  g_clear_pointer (&self->branches, g_hash_table_unref);
  g_clear_pointer (&self->initialized, g_hash_table_unref);
  g_clear_pointer (&self->effects, g_array_unref);
  g_free (self->waste);
  g_free (self->complaint);
  g_free (self);
}

void
fl_original_run_count_branches (const FlOriginalRun *self,
                                const char *file,
                                FlCoverageTotals *coverage)
{
  GPtrArray *files = fl_message_get_all (self->branches, "file");

  for (guint i = 0; i < files->len; i++)
    if (g_str_equal (files->pdata[i], file))
      {
        coverage->n_branches += fl_message_get_count (self->branches, "branches", i);
        coverage->n_taken += fl_message_get_count (self->branches, "taken", i);
      }
}
