/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-mutation-runner.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-parallel.h"
#include "experiments/fl-mutator.h"
#include "experiments/fl-suite-folders.h"
#include "experiments/fl-suite-run.h"
#include "formats/fl-packed.h"

/* A thread takes a whole batch, so there must be enough of them to keep all threads busy. */
#define MOST_IN_BATCH 16
#define LEAST_BATCHES_PER_WORKER 4

typedef struct
{
  const FlMutationOptions *options;
  FlBuild *build;
  FlMutationRun *mutation_run;
  FlMutator *mutator;
  GPtrArray *builds;    /* of each suite but the first */
  GPtrArray *originals; /* (element-type FlSuiteRun) */
  GArray *work;         /* the indexes of the edits to try */
  GPtrArray *batches;   /* each is a GArray of the items of the work that are compiled together */
  GPtrArray *harnesses; /* of each thread but the first */
  FlMutant **mutants;   /* for each item of the work; NULL if it does not compile */

  GMutex mutex; /* guards the count */
  guint n_done;
} Runner;

static void
free_harness (gpointer data)
{
  FlHarness *harness = data;

  fl_driver_free (harness->driver);
  fl_harness_close (harness);
  g_free (harness);
}

static void
clear_runner (Runner *self)
{
  g_clear_pointer (&self->mutation_run, fl_mutation_run_unref);
  g_clear_pointer (&self->mutator, fl_mutator_free);
  g_ptr_array_unref (self->harnesses);
  g_ptr_array_unref (self->originals);
  g_ptr_array_unref (self->builds);
  g_ptr_array_unref (self->batches);
  g_array_unref (self->work);
  g_free (self->mutants);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Runner, clear_runner)

static void
note_suite (Runner *self, const char *name, const FlSuiteRun *original)
{
  g_autoptr (FlElements) elements = fl_elements_new (original->spectrum, NULL);
  FlMutationSuite suite = { g_strdup (name), fl_elements_get_n_passing (elements),
                            g_strdupv ((GStrv) original->skipped->pdata) };
  guint n_failing = original->skipped->len;

  g_array_append_val (self->mutation_run->suites, suite);
  for (guint i = 0; i < original->build->left_out->len; i++)
    fl_progress_warn (self->options->progress, _ ("%s does not compile, and is left out"),
                      (char *) original->build->left_out->pdata[i]);
  if (n_failing > 0)
    fl_progress_warn (
        self->options->progress,
        ngettext ("%s, %s: %u test fails without any mutant, and is left out: %s.",
                  "%s, %s: %u tests fail without any mutant, and are left out. One is %s.",
                  n_failing),
        self->mutation_run->name, name, n_failing, suite.left_out[0]);
}

static gboolean
add_suites (Runner *self, GArray *suites, GError **error)
{
  for (guint i = 1; i < suites->len; i++)
    {
      const char *folder = g_array_index (suites, FlSuiteFolder, i).folder;
      g_autofree char *name = g_strdup_printf ("suite-%u", i + 1);
      FlBuild *build = fl_jvm_add_suite (self->build, name, folder, error);

      if (build == NULL)
        return FALSE;
      g_ptr_array_add (self->builds, build);
      if (!fl_suite_folder_check_build (folder, build, folder, error))
        return FALSE;
    }

  for (guint i = 0; i < suites->len; i++)
    {
      const char *name = g_array_index (suites, FlSuiteFolder, i).name;
      FlSuiteRun *original;

      fl_progress_step (self->options->progress, _ ("Testing the source as it is"), i, suites->len);
      original = fl_suite_run_new (i > 0 ? self->builds->pdata[i - 1] : self->build, self->mutator,
                                   NULL, self->options->plain, error);
      if (original == NULL)
        {
          g_prefix_error (error, "%s: ", name);
          return FALSE;
        }

      g_ptr_array_add (self->originals, original);
      note_suite (self, name, original);
    }

  return TRUE;
}

static gboolean
add_files (Runner *self, GError **error)
{
  for (guint i = 0; i < self->mutator->paths->len; i++)
    {
      const char *name = self->mutator->names->pdata[i];
      g_autofree char *class_name = g_strdelimit (
          g_strndup (name, strlen (name) - strlen (".java")), "/", '.');
      g_autofree char *path = g_build_filename (self->build->folder, self->mutator->paths->pdata[i],
                                                NULL);
      FlMutatedFile *file = fl_mutation_run_add_file (self->mutation_run,
                                                      self->mutator->paths->pdata[i], class_name);

      file->text = fl_file_read (path, error);
      if (file->text == NULL)
        return FALSE;
    }

  for (guint suite = 0; suite < self->originals->len; suite++)
    {
      const FlSuiteRun *original = self->originals->pdata[suite];
      g_autoptr (FlElements) elements = fl_elements_new (original->spectrum, NULL);

      for (guint i = 0; i < self->mutation_run->files->len; i++)
        fl_mutation_run_get_file (self->mutation_run, i)->coverage[suite] =
            fl_suite_run_get_coverage (original, elements, i);
    }

  return TRUE;
}

/* A change in code that the compiler leaves out, or that is not measured, cannot be ranked. */
static gboolean
list_work (Runner *self, GError **error)
{
  const FlSuiteRun *original = self->originals->pdata[0];
  g_autoptr (FlElements) elements = fl_elements_new (original->spectrum, NULL);
  guint wanted = self->options->mutant;

  for (guint i = 0; i < self->mutator->edits->len; i++)
    {
      const FlEdit *edit = &g_array_index (self->mutator->edits, FlEdit, i);

      if ((wanted == 0 || wanted == i + 1)
          && fl_site_find_element (&edit->site, elements, original->names->pdata[edit->file])
                 != FL_NO_ELEMENT)
        g_array_append_val (self->work, i);
    }

  return wanted == 0 || self->work->len > 0
         || fl_fail (error, FL_ERROR_NOT_FOUND,
                     _ ("there is no mutant %u. --per-mutant lists them."), wanted);
}

static const FlEdit *
get_edit (const Runner *self, guint item)
{
  return &g_array_index (self->mutator->edits, FlEdit, g_array_index (self->work, guint, item));
}

/* Puts each item into the first batch that can take it. */
static void
list_batches (Runner *self, guint most_items)
{
  guint first_open = 0;

  for (guint item = 0; item < self->work->len; item++)
    {
      GArray *batch = NULL;

      if (item > 0 && get_edit (self, item)->file != get_edit (self, item - 1)->file)
        first_open = self->batches->len;

      for (guint i = first_open; i < self->batches->len && batch == NULL; i++)
        {
          GArray *open = self->batches->pdata[i];
          const FlEdit *last = get_edit (self, g_array_index (open, guint, open->len - 1));

          if (open->len < most_items && fl_edit_can_follow (get_edit (self, item), last))
            batch = open;
        }

      if (batch == NULL)
        {
          batch = g_array_new (FALSE, FALSE, sizeof (guint));
          g_ptr_array_add (self->batches, batch);
        }
      g_array_append_val (batch, item);
    }
}

/* The first thread has the build's own harness, whose compiler and JVM are warm by now. */
static gboolean
add_harness (Runner *self, GError **error)
{
  const FlHarness *lead = self->build->harness;
  FlHarness *harness = g_new (FlHarness, 1);

  *harness =
      (FlHarness){ lead->framework, fl_driver_new (),  lead->settings,
                   lead->options,   lead->cancellable, .defects4j_bug = lead->defects4j_bug };
  g_ptr_array_add (self->harnesses, harness);

  return fl_harness_open (harness, error) && fl_driver_prepare (harness, error);
}

static gboolean
keep (const Runner *self,
      const FlMutant *mutant,
      const char *name,
      GBytes *contents,
      GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/%u/%s", self->options->keep, mutant->number, name);

  return contents != NULL && fl_file_write_with_parents (path, contents, error);
}

static gboolean
keep_source (const Runner *self, const FlMutant *mutant, const char *folder, GError **error)
{
  const char *name = fl_path_get_name (self->mutator->paths->pdata[mutant->file]);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) contents = fl_file_read (path, error);

  return keep (self, mutant, name, contents, error);
}

static gboolean
keep_spectrum (const Runner *self,
               const FlMutant *mutant,
               guint suite,
               FlRanking *ranking,
               const FlSite *site,
               GError **error)
{
  FlElements *elements = fl_ranking_get_elements (ranking);
  const char *file = ((FlSuiteRun *) self->originals->pdata[suite])->names->pdata[mutant->file];
  guint element = fl_site_find_element (site, elements, file);
  g_autoptr (FlMeasurement) measurement = fl_measurement_new ();
  g_autofree char *name = g_strdup_printf ("suite-%u.flspec", suite + 1);
  g_autoptr (GBytes) contents = NULL;

  measurement->spectrum = fl_spectrum_ref (fl_elements_get_spectrum (elements));
  measurement->faults = fl_faults_new ();
  fl_faults_add (measurement->faults, file,
                 element != FL_NO_ELEMENT ? fl_elements_get (elements, element)->line : site->line,
                 FL_FAULT_CHANGED, 0);
  fl_measurement_set (measurement, FL_PROVENANCE_METHOD, "score");
  contents = fl_packed_encode (measurement);

  return keep (self, mutant, name, contents, error);
}

static gboolean
judge (const Runner *self,
       FlMutant *mutant,
       guint suite,
       FlSpectrum *spectrum,
       const FlSite *site,
       GError **error)
{
  g_autoptr (FlRanking) ranking = fl_mutant_rank (spectrum);

  mutant->results[suite] = fl_mutant_judge (ranking, site);
  if (self->options->lines != NULL)
    fl_mutant_tabulate (ranking, site, fl_mutation_run_get_suite (self->mutation_run, suite)->name,
                        fl_mutation_run_get_file (self->mutation_run, mutant->file)->path,
                        self->options->lines);

  return self->options->keep == NULL || keep_spectrum (self, mutant, suite, ranking, site, error);
}

static gboolean
try_edit (Runner *self, guint item, GPtrArray *batch, FlHarness *harness, GError **error)
{
  guint index = g_array_index (self->work, guint, item);
  const FlEdit *edit = get_edit (self, item);
  const char *folder = fl_workspace_get_path (harness->workspace, "mutant", NULL);
  gboolean compiles;
  FlMutant *mutant;

  if (!fl_mutator_compile (self->mutator, edit, batch, harness, folder, &compiles, error))
    return FALSE;
  if (!compiles)
    return TRUE;

  mutant = self->mutants[item] = fl_mutant_new (self->originals->len);
  *mutant = (FlMutant){ index + 1,      edit->file, edit->site.line,         edit->column,
                        edit->depth,    edit->kind, g_strdup (edit->before), g_strdup (edit->after),
                        mutant->results };

  for (guint suite = 0; suite < self->originals->len; suite++)
    {
      g_autoptr (FlSpectrum) spectrum = fl_suite_run_test_mutant (
          self->originals->pdata[suite], edit, folder, harness, NULL, error);

      if (spectrum == NULL || !judge (self, mutant, suite, spectrum, &edit->site, error))
        return FALSE;
    }

  return self->options->keep == NULL || keep_source (self, mutant, folder, error);
}

static gboolean
work_on (guint index, guint worker, gpointer data, GError **error)
{
  Runner *self = data;
  FlHarness *harness = worker > 0 ? self->harnesses->pdata[worker - 1] : self->build->harness;
  GArray *items = self->batches->pdata[index];
  g_autoptr (GPtrArray) edits = g_ptr_array_new ();

  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (edits, (gpointer) get_edit (self, g_array_index (items, guint, i)));

  for (guint i = 0; i < items->len; i++)
    {
      if (!try_edit (self, g_array_index (items, guint, i), edits, harness, error))
        return FALSE;

      g_mutex_lock (&self->mutex);
      fl_progress_step (self->options->progress, _ ("Testing mutants"), ++self->n_done,
                        self->work->len);
      g_mutex_unlock (&self->mutex);
    }

  return TRUE;
}

static void
gather_mutants (Runner *self, gboolean is_complete)
{
  const FlEdit *broken = NULL;
  guint n_broken = 0;

  for (guint i = 0; i < self->work->len; i++)
    if (self->mutants[i] != NULL)
      g_ptr_array_add (self->mutation_run->mutants, self->mutants[i]);
    else if (n_broken++ == 0)
      broken = get_edit (self, i);

  if (broken != NULL && is_complete)
    fl_progress_warn (
        self->options->progress,
        ngettext ("%u change does not compile, and so is no mutant: %s:%u: %s",
                  "%u changes do not compile, and so are no mutants. One is %s:%u: %s", n_broken),
        n_broken, (char *) self->mutator->paths->pdata[broken->file], broken->site.line,
        broken->after);
}

static gboolean
try_edits (Runner *self, GError **error)
{
  guint n_workers = fl_parallel_count_workers (self->work->len, self->options->jobs);
  guint share = self->work->len / (LEAST_BATCHES_PER_WORKER * MAX (n_workers, 1));
  gboolean succeeded;

  list_batches (self, self->options->plain ? 1 : MIN (share, MOST_IN_BATCH));
  for (guint i = 1; i < n_workers; i++)
    if (!add_harness (self, error))
      return FALSE;

  self->mutants = g_new0 (FlMutant *, self->work->len + 1);
  g_mutex_init (&self->mutex);
  succeeded = fl_parallel_try (self->batches->len, n_workers, work_on, self, error);
  g_mutex_clear (&self->mutex);
  gather_mutants (self, succeeded);

  return succeeded;
}

FlMutationRun *
fl_mutate_build (const char *name,
                 FlBuild *build,
                 GPtrArray *files,
                 GArray *suites,
                 const FlMutationOptions *options,
                 GError **error)
{
  g_auto (Runner) self = {
    options,
    build,
    fl_mutation_run_new (name),
    fl_mutator_new (build, files, options->classes, error),
    .builds = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_build_free),
    .originals = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_suite_run_free),
    .work = g_array_new (FALSE, FALSE, sizeof (guint)),
    .batches = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .harnesses = g_ptr_array_new_with_free_func (free_harness),
  };

  return self.mutator != NULL && add_suites (&self, suites, error) && add_files (&self, error)
                 && list_work (&self, error) && try_edits (&self, error)
             ? g_steal_pointer (&self.mutation_run)
             : NULL;
}
