/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collect/fl-collection.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-text.h"
#include "collect/fl-fix-runs.h"
#include "config.h"
#include "frameworks/fl-frameworks.h"
#include "results/fl-bug-faults.h"
#include "results/fl-reproduction.h"
#include "results/fl-spectra.h"
#include "study/fl-bug.h"
#include "study/fl-defects4j-files.h"
#include "study/fl-store.h"
#include "study/fl-study-file.h"

/* Returns the tests that the benchmark excludes from vD4J. A triggering test is never among
 * them. */
static GPtrArray *
list_excluded_tests (const FlTarget *self, GError **error)
{
  const char *hash = self->version == FL_VERSION_VD4J
                         ? fl_settings_get (self->bug->benchmark, "excluded")
                         : NULL;
  g_autoptr (GBytes) list = hash != NULL ? fl_store_get (fl_study_get_folder (self->study),
                                                         FL_STORE_BENCHMARK, hash, error)
                                         : g_bytes_new (NULL, 0);
  g_autofree char *text = list != NULL ? fl_text_decode_bytes (list) : NULL;
  g_auto (GStrv) triggers = fl_reproduction_list_triggers (self->bug);
  FlLines lines = { text };
  GPtrArray *names;
  const char *line;

  if (text == NULL)
    return NULL;

  names = g_ptr_array_new_with_free_func (g_free);
  while ((line = fl_lines_next (&lines)) != NULL)
    if (!g_strv_contains ((const char *const *) triggers, line))
      {
        GString *name = g_string_new (line);

        g_string_replace (name, "::", "#", 1);
        g_ptr_array_add (names, g_string_free (name, FALSE));
      }

  return names;
}

/* Records the @paths (nullable) under @key, unless there are none. */
static void
record_paths (FlMeasurement *measurement, const char *key, GPtrArray *paths)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ";" : "", (char *) paths->pdata[i]);
  if (list->len > 0)
    fl_measurement_set (measurement, key, list->str);
}

static void
record_method (FlCollection *self)
{
  FlMeasurement *measurement = self->version.measurement;
  g_autoptr (GPtrArray) lost = fl_snapshot_list_lost (self->version.tree, NULL);

  record_paths (measurement, FL_PROVENANCE_LOST_FILES, lost);
  fl_measurement_set (measurement, FL_PROVENANCE_METHOD, FL_METHOD_COLLECT);
  fl_measurement_set (measurement, FL_PROVENANCE_TOOL, PACKAGE_VERSION);
  fl_measurement_set (measurement, FL_PROVENANCE_COMMIT, self->recipe->commit);
  for (GTreeNode *node = g_tree_node_first (self->harness.tools); node != NULL;
       node = g_tree_node_next (node))
    fl_measurement_set (measurement, g_tree_node_key (node),
                        fl_settings_get (self->harness.tools, g_tree_node_key (node)));
}

gboolean
fl_collection_measure (FlCollection *self, GError **error)
{
  const FlFramework *framework = self->harness.framework;
  FlBuild *build = self->version.build;
  FlMeasurement *measurement = self->version.measurement;
  g_auto (GStrv) triggers = fl_bug_dup_test_names (self->target.bug);
  gboolean must_fail = self->target.version == FL_VERSION_VD4J
                       && fl_bug_has_named_tests (self->target.bug);

  if (!fl_framework_measure (build, &measurement->spectrum, error))
    return FALSE;
  if (framework->separate_tests != NULL && build->failure == NULL
      && !framework->separate_tests (build, must_fail ? (const char *const *) triggers : NULL,
                                     &measurement->spectrum, error))
    return FALSE;

  for (guint i = 0; i < build->warnings->len; i++)
    fl_progress_warn (self->harness.progress, _ ("%s: %s"), self->name,
                      (char *) build->warnings->pdata[i]);

  fl_measurement_set (measurement, FL_PROVENANCE_FAILURE, build->failure);
  if (build->failure == NULL)
    {
      record_paths (measurement, FL_PROVENANCE_LEFT_OUT, build->left_out);
      if (!fl_compare_with_fix (&self->version, &self->target, error))
        return FALSE;
    }
  record_method (self);

  return TRUE;
}

static gboolean
load_trees (FlCollection *self, GError **error)
{
  const FlVersion versions[] = { self->target.version, FL_VERSION_FIXED, FL_VERSION_VD4J };
  FlSnapshot **trees[] = { &self->version.tree, &self->version.fixed, &self->version.faulty };

  self->recipe = fl_recipe_new (self->target.bug, self->target.version, NULL,
                                self->version.repository, error);
  for (gsize i = 0; self->recipe != NULL && i < G_N_ELEMENTS (versions); i++)
    {
      *trees[i] = fl_bug_load_tree (self->target.study, self->target.bug, versions[i],
                                    self->version.repository, error);
      if (*trees[i] == NULL)
        return FALSE;
    }

  return self->recipe != NULL;
}

FlCollection *
fl_collection_new (const FlTarget *target,
                   FlRepository *repository,
                   FlDriver *driver,
                   const FlProgress *progress,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (FlCollection) self = g_new0 (FlCollection, 1);
  const FlBug *bug = target->bug;
  FlBuild *build;

  self->target = *target;
  self->version.repository = repository;
  self->version.is_vbuggy = target->version == FL_VERSION_VBUGGY;
  self->version.measurement = fl_measurement_new ();
  self->name = g_strjoin (" ", bug->name, fl_version_names[target->version], NULL);
  self->harness = (FlHarness){ .framework = fl_framework_choose_for_bug (bug),
                               .driver = driver,
                               .settings = fl_bug_dup_version_settings (bug, target->version),
                               .options = target->options,
                               .cancellable = cancellable,
                               .origin = bug->project->repository,
                               .study_folder = fl_study_get_folder (target->study),
                               .defects4j_bug = fl_bug_is_from_defects4j (bug) ? bug : NULL,
                               .progress = progress,
                               .name = self->name };
  if (!fl_study_check_writable (self->harness.study_folder, "spectra", error)
      || !load_trees (self, error) || !fl_harness_open (&self->harness, error))
    return NULL;

  build = self->version.build = fl_build_new (&self->harness, fl_version_names[target->version]);
  build->is_lenient = target->version == FL_VERSION_VBLIND || self->harness.defects4j_bug != NULL
                      || fl_settings_is_on (self->harness.settings, "skip-broken-tests");
  if (target->version == FL_VERSION_VBUGGY && self->harness.defects4j_bug != NULL)
    build->lenders = fl_bug_list_nearest_builds (bug, target->study, repository,
                                                 self->recipe->commit);
  build->skip = list_excluded_tests (target, error);

  return build->skip != NULL
                 && fl_snapshot_write (self->version.tree, build->folder, progress, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
fl_collection_free (FlCollection *self)
{

  g_clear_pointer (&self->version.build, fl_build_free);
  fl_harness_close (&self->harness);
  g_tree_unref (self->harness.settings);
  g_clear_pointer (&self->recipe, fl_recipe_free);
  g_clear_pointer (&self->version.tree, fl_snapshot_unref);
  g_clear_pointer (&self->version.fixed, fl_snapshot_unref);
  g_clear_pointer (&self->version.faulty, fl_snapshot_unref);
  fl_measurement_unref (self->version.measurement);
  g_free (self->name);
  g_free (self);
}

static gboolean
renew_triggers (FlCollection *self, const char *fingerprint, GError **error)
{
  FlMeasurement *measurement = self->version.measurement;

  /* An empty spectrum has no failure to try on the fix. */
  measurement->spectrum = fl_spectrum_new ();

  return fl_compare_with_fix (&self->version, &self->target, error)
         && fl_spectra_save_triggers (self->target.study, self->target.bug,
                                      fl_measurement_get (measurement, FL_PROVENANCE_TRIGGERS),
                                      fingerprint, self->harness.cancellable, error);
}

/* The length of the first line of @text, without any full stop at its end. */
static int
measure_first_line (const char *text)
{
  int length = (int) strcspn (text, "\n");

  return length > 0 && text[length - 1] == '.' ? length - 1 : length;
}

static gboolean
measure_and_save (FlCollection *self, const char *fingerprint, GError **error)
{
  const FlTarget *target = &self->target;
  FlMeasurement *measurement = self->version.measurement;
  g_autofree char *log = NULL;
  gboolean is_refused = FALSE;
  const char *failure;

  fl_target_record_inputs (target, fingerprint, measurement);
  if (!fl_collection_measure (self, error))
    return FALSE;

  log = fl_harness_dup_log (&self->harness);
  if (!fl_spectra_save_run (target->study, target->bug, target->version, measurement, log,
                            &is_refused, self->harness.progress, self->harness.cancellable, error))
    return FALSE;

  failure = fl_measurement_get (measurement, FL_PROVENANCE_FAILURE);

  return failure == NULL
         || fl_fail (
             error, FL_ERROR_FAILED,
             is_refused
                 ? _ ("the build failed: %.*s. The version keeps its earlier spectrum. The rest is "
                      "in the study’s spectra/%s/%s.failed.log.")
                 : _ ("the build failed: %.*s. The rest is in the study’s spectra/%s/%s.log."),
             measure_first_line (failure), failure, target->bug->name,
             fl_version_names[target->version]);
}

gboolean
fl_collect_target (const FlTarget *target,
                   FlRepository *repository,
                   FlDriver *driver,
                   const FlProgress *progress,
                   GCancellable *cancellable,
                   GError **error)
{
  g_auto (GStrv) fingerprints = fl_target_list_fingerprints (target, repository, NULL, error);
  g_autoptr (FlCollection) self = NULL;
  FlWork work;

  if (fingerprints == NULL || !fl_target_find_work (target, repository, &work, error))
    return FALSE;

  self = fl_collection_new (target, repository, driver, progress, cancellable, error);

  return self != NULL
         && (work == FL_WORK_TRIGGERS ? renew_triggers (self, fingerprints[0], error)
                                      : measure_and_save (self, fingerprints[0], error));
}
