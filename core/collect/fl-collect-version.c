#include "collect/fl-collect-version.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-text.h"
#include "collect/fl-cross-runs.h"
#include "collect/fl-framework.h"
#include "collect/fl-graft-runs.h"
#include "config.h"
#include "study/fl-bug-commits.h"
#include "study/fl-bug-faults.h"
#include "study/fl-fault-lines.h"
#include "study/fl-spectra.h"
#include "study/fl-store.h"

/* Raised whenever the collector would measure something else, so that older results are redone. */
#define COLLECTOR_VERSION 1

typedef struct
{
  const FlTarget *target;
  FlRig *rig;
  FlRepository *repository;
  FlSnapshot *tree;
  FlSnapshot *fixed;
  FlSnapshot *faulty;
  FlMeasurement *measurement;
  const FlProgress *progress;
} Collection;

/* Where the tools are differs from machine to machine, and makes no other measurement. */
char *
fl_target_dup_fingerprint (const FlTarget *self, FlRepository *repository, GError **error)
{
  g_autoptr (FlRecipe) recipe = fl_recipe_new (self->bug, self->version, NULL, repository, error);
  g_autoptr (FlRecipe) faulty =
      recipe != NULL ? fl_recipe_new (self->bug, FL_VERSION_VD4J, NULL, repository, error) : NULL;
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (self->bug);
  g_auto (GStrv) tests = fl_bug_dup_test_names (self->bug);
  g_autoptr (GString) text = g_string_new (NULL);

  if (faulty == NULL)
    return NULL;

  g_tree_remove (settings, "tools");
  g_string_printf (text, "%d %u %u %d\n", COLLECTOR_VERSION, self->options.timeout,
                   self->options.repeat, self->options.raw);
  {
    char *parts[] = { fl_recipe_to_string (recipe), fl_recipe_to_string (faulty),
                      fl_settings_to_string (settings),
                      fl_settings_to_string (self->bug->benchmark),
                      self->version == FL_VERSION_VBUGGY ? g_strjoinv (" ", tests)
                                                         : g_strdup ("") };

    for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
      {
        g_string_append_printf (text, "%s\n", parts[i]);
        g_free (parts[i]);
      }
  }

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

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
  FlLines lines = { text };
  GPtrArray *names;
  const char *line;

  if (text == NULL)
    return NULL;

  names = g_ptr_array_new_with_free_func (g_free);
  while ((line = fl_lines_next (&lines)) != NULL)
    {
      GString *name = g_string_new (line);

      g_string_replace (name, "::", "#", 1);
      g_ptr_array_add (names, g_string_free (name, FALSE));
    }

  return names;
}

static gboolean
has_failures (FlSpectrum *spectrum)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_test_has_failed (fl_spectrum_get_test (spectrum, i)))
      return TRUE;

  return FALSE;
}

static gboolean
run_across (Collection *self, FlBuild *build, const char *const *triggering_tests, GError **error)
{
  g_autoptr (FlBuild) fixed = fl_build_new (self->rig, "fixed");
  const char *triggers;

  if (!fl_snapshot_write (self->fixed, fixed->folder, NULL, error)
      || !fl_build_compile_source (fixed, error)
      || !fl_relate_failures (self->measurement->spectrum, build, fixed, error))
    return FALSE;
  if (triggering_tests == NULL)
    return TRUE;

  triggers = fl_try_triggering_tests (triggering_tests, build, fixed, error);
  fl_measurement_set (self->measurement, FL_PROVENANCE_TRIGGERS, triggers);

  return triggers != NULL;
}

static gboolean
run_grafted (Collection *self, const char *const *triggering_tests, GError **error)
{
  FlGraftRuns runs = { self->rig, self->repository, self->tree, self->fixed, self->faulty };
  const char *triggers;

  if (has_failures (self->measurement->spectrum)
      && !fl_graft_runs_relate_failures (&runs, self->measurement->spectrum, error))
    return FALSE;
  if (triggering_tests == NULL)
    return TRUE;

  triggers = fl_graft_runs_try_triggering_tests (&runs, triggering_tests, error);
  fl_measurement_set (self->measurement, FL_PROVENANCE_TRIGGERS, triggers);

  return triggers != NULL;
}

static gboolean
run_against_fix (Collection *self, FlBuild *build, GError **error)
{
  FlSpectrum *spectrum = self->measurement->spectrum;
  g_auto (GStrv) tests = fl_bug_dup_test_names (self->target->bug);
  const char *const *to_try = self->target->version == FL_VERSION_VBUGGY && tests[0] != NULL
                                  ? (const char *const *) tests
                                  : NULL;

  if (self->target->version == FL_VERSION_FIXED)
    {
      for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
        if (fl_test_has_failed (fl_spectrum_get_test (spectrum, i)))
          fl_spectrum_set_relation (spectrum, i, FL_RELATION_UNRELATED);
      return TRUE;
    }

  if (to_try == NULL && !has_failures (spectrum))
    return TRUE;

  return self->rig->framework == &fl_junit_framework ? run_across (self, build, to_try, error)
                                                     : run_grafted (self, to_try, error);
}

static gboolean
measure (Collection *self, GError **error)
{
  const FlTarget *target = self->target;
  g_autoptr (FlBuild) build = fl_build_new (self->rig, fl_version_names[target->version]);
  g_autoptr (GPtrArray) excluded = list_excluded_tests (target, error);

  build->skip = excluded;
  build->is_lenient = target->version == FL_VERSION_VBLIND
                      || fl_settings_is_on (self->rig->settings, "skip-broken-tests");
  if (excluded == NULL || !fl_snapshot_write (self->tree, build->folder, self->progress, error)
      || !fl_framework_measure (build, &self->measurement->spectrum, error))
    return FALSE;

  for (guint i = 0; i < build->warnings->len; i++)
    fl_progress_warn (self->progress, _ ("%s: %s"), self->rig->name,
                      (char *) build->warnings->pdata[i]);

  fl_measurement_set (self->measurement, FL_PROVENANCE_FAILURE, build->failure);
  if (build->failure != NULL)
    return TRUE;

  if (build->left_out->len > 0)
    {
      g_autofree char *list = NULL;

      g_ptr_array_add (build->left_out, NULL);
      list = g_strjoinv (";", (GStrv) build->left_out->pdata);
      fl_measurement_set (self->measurement, FL_PROVENANCE_LEFT_OUT, list);
    }

  return run_against_fix (self, build, error);
}

/* In the fixed version, the marks are on what the fix wrote. */
static gboolean
find_faults (Collection *self, GError **error)
{
  gboolean fixed = self->target->version == FL_VERSION_FIXED;
  g_autoptr (FlSnapshot) isolated = fl_bug_load_isolated_fix (self->target->bug, self->repository);
  FlSnapshot *mended = isolated != NULL ? isolated : self->fixed;
  FlFix fix = { fixed ? mended : self->faulty, fixed ? self->faulty : mended, self->rig->settings };
  g_autoptr (FlFaults) own = fl_fault_lines_find (&fix, fix.before, NULL, error);

  /* A fix that changes no source says nothing of where the fault is, and not that it is absent. */
  if (own == NULL || own->len == 0)
    return own != NULL;
  self->measurement->faults = fl_fault_lines_find (&fix, self->tree, self->measurement->spectrum,
                                                   error);

  return self->measurement->faults != NULL;
}

static void
record_method (Collection *self, const FlRecipe *recipe, const char *fingerprint)
{
  fl_measurement_set (self->measurement, FL_PROVENANCE_METHOD, "collect");
  fl_measurement_set (self->measurement, FL_PROVENANCE_TOOL, PACKAGE_VERSION);
  fl_measurement_set (self->measurement, FL_PROVENANCE_COMMIT, recipe->commit);
  fl_measurement_set (self->measurement, FL_PROVENANCE_FINGERPRINT, fingerprint);
  for (GTreeNode *node = g_tree_node_first (self->rig->tools); node != NULL;
       node = g_tree_node_next (node))
    fl_measurement_set (self->measurement, g_tree_node_key (node),
                        fl_settings_get (self->rig->tools, g_tree_node_key (node)));
}

gboolean
fl_target_collect (const FlTarget *self,
                   FlRepository *repository,
                   FlDriver *driver,
                   const FlProgress *progress,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autofree char *fingerprint = fl_target_dup_fingerprint (self, repository, error);
  g_autoptr (FlRecipe) recipe = fingerprint != NULL ? fl_recipe_new (self->bug, self->version, NULL,
                                                                     repository, error)
                                                    : NULL;
  g_autoptr (FlSnapshot) tree = recipe != NULL ? fl_bug_load_version (
                                    self->bug, self->study, self->version, repository, error)
                                               : NULL;
  g_autoptr (FlSnapshot) fixed = tree != NULL ? fl_bug_load_version (
                                     self->bug, self->study, FL_VERSION_FIXED, repository, error)
                                              : NULL;
  g_autoptr (FlSnapshot) faulty = fixed != NULL ? fl_bug_load_version (
                                      self->bug, self->study, FL_VERSION_VD4J, repository, error)
                                                : NULL;
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (self->bug);
  g_autoptr (FlMeasurement) measurement = fl_measurement_new ();
  g_autofree char *name = g_strjoin (" ", self->bug->name, fl_version_names[self->version], NULL);
  g_auto (FlRig) rig = { .framework = fl_framework_choose_for_bug (self->bug),
                         .driver = driver,
                         .settings = settings,
                         .options = self->options,
                         .cancellable = cancellable,
                         .origin = self->bug->project->repository,
                         .study_folder = fl_study_get_folder (self->study),
                         .benchmark_libraries = fl_settings_get (self->bug->benchmark, "libraries"),
                         .progress = progress,
                         .name = name };
  Collection collection = { self, &rig, repository, tree, fixed, faulty, measurement, progress };
  g_autofree char *log = NULL;
  const char *failure;

  if (faulty == NULL || !fl_rig_open (&rig, error) || !measure (&collection, error)
      || !find_faults (&collection, error))
    return FALSE;

  record_method (&collection, recipe, fingerprint);
  log = fl_rig_dup_log (&rig);
  if (!fl_spectra_save_log (self->study, self->bug, self->version, log, error)
      || !fl_spectra_save (self->study, self->bug, self->version, measurement, progress,
                           cancellable, error))
    return FALSE;

  failure = fl_measurement_get (measurement, FL_PROVENANCE_FAILURE);

  return failure == NULL
         || fl_fail (error, FL_ERROR_FAILED,
                     _ ("the build failed: %.*s. The rest is in the study’s spectra/%s/%s.log."),
                     (int) strcspn (failure, "\n"), failure, self->bug->name,
                     fl_version_names[self->version]);
}

gboolean
fl_target_check_out (const FlTarget *self,
                     const char *folder,
                     const FlProgress *progress,
                     GError **error)
{
  g_auto (GStrv) present = fl_file_list (folder);
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (FlSnapshot) tree = NULL;

  if (present[0] != NULL)
    return fl_fail_at (error, folder, 0, _ ("this folder is not empty. Name a new one."));

  repository = fl_project_open_repository (self->bug->project, error);
  tree = repository != NULL
             ? fl_bug_load_version (self->bug, self->study, self->version, repository, error)
             : NULL;

  return tree != NULL && fl_snapshot_write (tree, folder, progress, error);
}
