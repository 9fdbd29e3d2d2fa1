/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-mutate.h"

#include <glib/gi18n.h>

#include "analysis/fl-mutation-store.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-progress.h"
#include "collect/fl-collection.h"
#include "experiments/fl-suite-folders.h"
#include "frameworks/fl-frameworks.h"
#include "jvm/fl-java-build.h"
#include "jvm/fl-java-project.h"
#include "jvm/fl-treated-run.h"
#include "mutation/fl-mutation-file.h"
#include "results/fl-bug-faults.h"
#include "study/fl-bug-commits.h"
#include "study/fl-experiment.h"
#include "study/fl-study-file.h"

/* Raised whenever the mutants or their results would differ, so that older runs are redone. */
#define MUTATION_RUNNER_VERSION "4"

#define MOST_LEVELS 3

/* Where the user's folders are, and where they go in the copy. */
typedef struct
{
  char *source;
  GArray *suites;
  char *root;
  gboolean is_project; /* all of the root is copied, and not only the folders */
} Tree;

static void
clear_tree (Tree *self)
{
  g_free (self->source);
  g_clear_pointer (&self->suites, g_array_unref);
  g_free (self->root);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tree, clear_tree)

static const char *
get_suite_folder (const Tree *self, guint index)
{
  return g_array_index (self->suites, FlSuiteFolder, index).folder;
}

/* Returns the path from @root to @folder, or NULL if the folder is outside the root. */
static const char *
find_inner (const char *root, const char *folder)
{
  if (g_str_equal (folder, root))
    return ".";

  return fl_path_is_within (folder, root) ? folder + strlen (root) + 1 : NULL;
}

static gboolean
is_project (const char *folder)
{
  static const char *const signs[] = { "pom.xml", "build.xml", "build.gradle", "build.gradle.kts",
                                       "src/main/java" };

  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      g_autofree char *path = g_build_filename (folder, signs[i], NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return TRUE;
    }

  return FALSE;
}

/* Finds the top of the project above the source, since tests run there and name files from
 * there. */
static void
find_root (Tree *self)
{
  g_autofree char *parent = g_path_get_dirname (self->source);
  const char *tests = get_suite_folder (self, 0);
  gboolean tests_lie_beside;

  self->root = g_strdup (self->source);
  for (guint level = 0; !(self->is_project = is_project (self->root)) && level < MOST_LEVELS;
       level++)
    {
      g_autofree char *lower = self->root;

      self->root = g_path_get_dirname (lower);
    }

  if (self->is_project)
    return;

  tests_lie_beside = find_inner (parent, tests) != NULL && find_inner (self->source, tests) == NULL;
  g_free (self->root);
  self->root = g_strdup (tests_lie_beside ? parent : self->source);
}

static gboolean
copy_tree (const Tree *self, FlBuild *build, GError **error)
{
  FlSettings *settings = build->harness->settings;
  const char *source = find_inner (self->root, self->source);
  const char *inner = find_inner (self->root, get_suite_folder (self, 0));
  const char *tests = inner != NULL ? inner : "faultline-suites/suite-1/java";
  g_autofree char *copied_tests = g_build_filename (build->folder, tests, NULL);

  g_tree_remove (settings, "sources");
  g_tree_remove (settings, "tests");
  fl_settings_append (settings, "sources", source);
  fl_settings_append (settings, "tests", tests);

  /* The test classes that a build command makes need not be this suite's. */
  if (fl_settings_get (settings, "test-classes") == NULL)
    fl_settings_append (settings, "test-classes", "faultline-suites/none");

  if (!(self->is_project
            ? fl_file_copy_folder (self->root, build->folder, build->harness->cancellable, error)
            : fl_jvm_copy_folder (build, self->source, source, error)))
    return FALSE;

  for (guint i = 1; i < self->suites->len; i++)
    if (find_inner (self->source, get_suite_folder (self, i)) != NULL)
      {
        g_autofree char *copy = g_build_filename (
            build->folder, find_inner (self->root, get_suite_folder (self, i)), NULL);

        fl_folder_remove (copy);
      }

  return g_file_test (copied_tests, G_FILE_TEST_IS_DIR)
         || fl_jvm_copy_folder (build, get_suite_folder (self, 0), tests, error);
}

static gboolean
check_folders (const Tree *self, GError **error)
{
  for (guint i = 0; i < self->suites->len; i++)
    if (find_inner (get_suite_folder (self, i), self->source) != NULL)
      return fl_fail_at (
          error, get_suite_folder (self, i), 0,
          _ ("the source is within this folder of tests. Name a folder that has the tests alone."));

  return TRUE;
}

static char *
make_name (const Tree *self, const char *const *classes)
{
  g_autofree char *project = g_filename_display_basename (self->root);
  g_autofree char *chosen = classes != NULL ? g_strjoinv (",", (GStrv) classes) : NULL;
  g_autofree char *joined = g_strjoin ("-", project + strspn (project, "."), chosen, NULL);
  g_autofree char *valid = g_utf8_make_valid (g_strdelimit (joined, "/", '.'), -1);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, valid, -1);

  if (fl_mutation_run_check_name (valid, NULL))
    return g_steal_pointer (&valid);

  return g_strdup_printf ("%.10s", digest);
}

static FlMutationRun *
mutate_copy (const Tree *self,
             FlHarness *harness,
             const char *name,
             const FlMutationOptions *options,
             GError **error)
{
  g_autoptr (FlBuild) build = fl_build_new (harness, "project");
  g_autoptr (GPtrArray) files = NULL;

  fl_progress_step (options->progress, _ ("Compiling"), 0, 1);
  build->is_lenient = fl_settings_is_on (harness->settings, "skip-broken-tests");
  if (!copy_tree (self, build, error) || !harness->framework->build (build, error)
      || !fl_suite_folder_check_build (get_suite_folder (self, 0), build, self->root, error))
    return NULL;

  files = fl_jvm_list_source_files (build);

  return fl_mutate_build (name, build, files, self->suites, options, error);
}

FlMutationRun *
fl_mutate_tree (const FlMutationRequest *request,
                const char *source,
                const char *name,
                GError **error)
{
  const FlMutationOptions *options = &request->options;
  g_auto (Tree) tree = { fl_java_folder_resolve (source, "src/main/java", error) };
  g_autoptr (FlSettings) settings = fl_settings_new ();
  g_autoptr (GPtrArray) class_path = NULL;
  g_autofree char *own_name = NULL;
  g_autoptr (FlDriver) driver = fl_driver_new ();
  g_auto (FlHarness) harness = {
    fl_framework_find ("junit"),  driver, settings, { options->timeout, 1 }, options->cancellable,
    .progress = options->progress
  };

  tree.suites = tree.source != NULL ? fl_suite_folders_parse (request->suites, NULL, error) : NULL;
  class_path = tree.suites != NULL && check_folders (&tree, error)
                   ? fl_suite_folders_list_class_path (tree.suites, request->class_path, error)
                   : NULL;
  if (class_path == NULL)
    return NULL;

  find_root (&tree);
  own_name = name != NULL ? g_strdup (name) : make_name (&tree, options->classes);
  fl_settings_append (settings, "framework", "junit");
  fl_settings_overlay (settings, request->settings);
  harness.origin = tree.root;
  harness.class_path = class_path;
  harness.name = own_name;

  return fl_toolchain_check (settings, error) && fl_harness_open (&harness, error)
             ? mutate_copy (&tree, &harness, own_name, options, error)
             : NULL;
}

static void
add_text (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

static void
add_folder (GChecksum *checksum, const char *folder)
{
  g_autoptr (GPtrArray) paths = fl_folder_list (folder);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, paths->pdata[i], NULL);
      g_autoptr (GBytes) contents = fl_file_read (path, NULL);

      add_text (checksum, paths->pdata[i]);
      if (contents != NULL)
        g_checksum_update (checksum, g_bytes_get_data (contents, NULL),
                           (gssize) g_bytes_get_size (contents));
    }
}

/* @version is the fingerprint of the bug's fixed version. */
static char *
dup_fingerprint (const FlMutationRequest *request, const char *version, GArray *suites)
{
  g_autofree char *settings = fl_settings_to_string (request->settings);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  const char *const *lists[] = { request->options.classes, request->class_path };

  add_text (checksum,
            request->options.plain ? MUTATION_RUNNER_VERSION " plain" : MUTATION_RUNNER_VERSION);
  add_text (checksum, version);
  add_text (checksum, settings);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const char *const *text = lists[i]; text != NULL && *text != NULL; text++)
      add_text (checksum, *text);
  for (guint i = 1; i < suites->len; i++)
    {
      add_text (checksum, g_array_index (suites, FlSuiteFolder, i).name);
      add_folder (checksum, g_array_index (suites, FlSuiteFolder, i).folder);
    }

  return g_strdup (g_checksum_get_string (checksum));
}

/* @versions are the fingerprints that the bug's fixed version can have. */
static gboolean
is_current (const FlMutationRequest *request,
            const FlMutationRun *stored,
            GStrv versions,
            GArray *suites)
{
  for (guint i = 0; i < g_strv_length (versions); i++)
    {
      g_autofree char *fingerprint = dup_fingerprint (request, versions[i], suites);

      if (g_strcmp0 (stored->fingerprint, fingerprint) == 0)
        return TRUE;
    }

  return FALSE;
}

static GPtrArray *
list_files (FlCollection *collection, const FlMutationOptions *options, GError **error)
{
  g_autoptr (GPtrArray) files = fl_jvm_list_source_files (collection->version.build);
  g_autoptr (GError) failure = NULL;
  g_autoptr (FlFaults) faults = NULL;
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();

  if (options->classes != NULL)
    return g_steal_pointer (&files);

  faults = fl_bug_find_faults (collection->target.study, collection->target.bug,
                               collection->target.version, collection->version.repository,
                               collection->version.tree, NULL, &failure);
  for (guint i = 0; i < files->len; i++)
    for (guint j = 0; faults != NULL && j < faults->len; j++)
      if (g_str_equal (fl_faults_get (faults, j)->file, files->pdata[i]))
        {
          g_ptr_array_add (changed, files->pdata[i]);
          break;
        }

  if (changed->len > 0)
    return g_steal_pointer (&changed);

  g_set_error_literal (
      error, FL_ERROR, FL_ERROR_FAILED,
      failure != NULL && !g_error_matches (failure, FL_ERROR, FL_ERROR_ABSENT)
          ? failure->message
          : _ ("its fix changes no Java source. Name the classes to mutate with --class."));
  return NULL;
}

static FlMutationRun *
measure (const FlMutationRequest *request,
         const FlTarget *target,
         FlRepository *repository,
         GArray *suites,
         GError **error)
{
  const FlMutationOptions *options = &request->options;
  g_autoptr (GPtrArray) class_path = fl_suite_folders_list_class_path (suites, request->class_path,
                                                                       error);
  g_autoptr (FlDriver) driver = fl_driver_new ();
  g_autoptr (FlCollection) collection = class_path != NULL
                                            ? fl_collection_new (target, repository, driver,
                                                                 options->progress,
                                                                 options->cancellable, error)
                                            : NULL;
  g_autoptr (GPtrArray) files = NULL;

  if (collection == NULL || !fl_harness_require_jvm (&collection->harness, error))
    return NULL;

  fl_settings_overlay (collection->harness.settings, request->settings);
  collection->version.build->is_lenient = fl_settings_is_on (collection->harness.settings,
                                                             "skip-broken-tests");
  collection->harness.class_path = class_path;
  if (collection->harness.framework->build (collection->version.build, error)
      && fl_build_check (collection->version.build, collection->name, error))
    files = list_files (collection, options, error);

  return files != NULL ? fl_mutate_build (target->bug->name, collection->version.build, files,
                                          suites, options, error)
                       : NULL;
}

static FlMutationRun *
mutate_bug (const FlMutationRequest *request, FlStudy *study, const FlBug *bug, GError **error)
{
  const FlMutationOptions *options = &request->options;
  FlTarget target = { study, bug, FL_VERSION_FIXED, { options->timeout, 1 } };
  g_autoptr (GArray) suites = fl_suite_folders_parse (request->suites, bug, error);
  g_autoptr (FlRepository) repository = suites != NULL
                                            ? fl_project_open_repository (bug->project, error)
                                            : NULL;
  g_auto (GStrv) versions = repository != NULL
                                ? fl_target_list_fingerprints (&target, repository, NULL, error)
                                : NULL;
  g_autofree char *path = fl_experiment_dup_path (study, FL_EXPERIMENT_SCORES, bug->name);
  g_autoptr (FlMutationRun) stored = fl_mutation_run_load (path, NULL);
  g_autoptr (FlMutationRun) mutation_run = NULL;

  if (versions == NULL)
    return NULL;

  if (stored != NULL && !request->force && options->keep == NULL && options->mutant == 0
      && is_current (request, stored, versions, suites))
    return g_steal_pointer (&stored);

  if (options->mutant == 0
      && !fl_study_check_writable (fl_study_get_folder (study), "scores", error))
    return NULL;

  mutation_run = measure (request, &target, repository, suites, error);
  if (mutation_run == NULL)
    return NULL;

  mutation_run->bug = g_strdup (bug->name);
  mutation_run->fingerprint = dup_fingerprint (request, versions[0], suites);

  return options->mutant != 0
                 || fl_mutation_runs_save (fl_study_get_folder (study), mutation_run,
                                           options->cancellable, error)
             ? g_steal_pointer (&mutation_run)
             : NULL;
}

gboolean
fl_mutate_bugs (const FlMutationRequest *request,
                FlStudy *study,
                GPtrArray *bugs,
                GPtrArray *mutation_runs,
                GError **error)
{
  const FlMutationOptions *options = &request->options;
  g_autoptr (GPtrArray) present = fl_bugs_keep_with_repository (bugs, options->progress, error);
  g_autoptr (FlBatch) batch = present != NULL
                                  ? fl_batch_new (_ ("Scoring"), present->len, options->progress)
                                  : NULL;

  for (guint i = 0; present != NULL && i < present->len; i++)
    {
      const FlBug *bug = present->pdata[i];
      g_autofree char *keep = options->keep != NULL
                                  ? g_build_filename (options->keep, bug->name, NULL)
                                  : NULL;
      FlMutationRequest own = *request;
      g_autoptr (GError) failure = NULL;
      FlMutationRun *mutation_run;

      own.options.keep = keep;
      mutation_run = mutate_bug (&own, study, bug, &failure);
      if (mutation_run != NULL)
        g_ptr_array_add (mutation_runs, mutation_run);
      if (g_cancellable_set_error_if_cancelled (options->cancellable, error))
        return FALSE;
      fl_batch_item_done (batch, bug->name, failure);
    }

  return batch != NULL && fl_batch_finish (batch, error);
}
