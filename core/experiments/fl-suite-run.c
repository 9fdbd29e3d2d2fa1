/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-suite-run.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-text.h"
#include "jvm/fl-module-view.h"

/* The tests of one module, or all the tests of a build without modules. */
typedef struct
{
  FlOriginalRun *original;
  gboolean *sees; /* for each of the mutator's files, whether it is on the class path */
  FlSpectrum
      *outcomes; /* the original's tests without columns, for a mutant that they cannot see */
} Part;

static void
free_part (gpointer data)
{
  Part *part = data;

  g_clear_pointer (&part->original, fl_original_run_free);
  g_clear_pointer (&part->outcomes, fl_spectrum_unref);
  g_free (part->sees);
  g_free (part);
}

static gboolean
has_several_modules (const FlSuiteRun *self)
{
  return self->views->len > 1;
}

/* The joined spectrum of several modules names a file by its path, if that ends in its name. */
static void
name_files (FlSuiteRun *self)
{
  for (guint i = 0; i < self->mutator->names->len; i++)
    {
      char *name = self->mutator->names->pdata[i];
      char *path = self->mutator->paths->pdata[i];

      g_ptr_array_add (self->names,
                       has_several_modules (self) && fl_path_has_tail (path, name) ? path : name);
    }
}

static FlSpectrum *
copy_outcomes (FlSpectrum *spectrum, GError **error)
{
  FlMatrix *matrix = fl_matrix_new (fl_spectrum_get_n_tests (spectrum), 0, error);
  FlSpectrum *outcomes;

  if (matrix == NULL)
    return NULL;

  outcomes = fl_spectrum_new ();
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    fl_spectrum_add_test (outcomes, fl_spectrum_get_test (spectrum, i));
  fl_spectrum_take_matrix (outcomes, matrix);

  return outcomes;
}

/* @view is NULL for a build without modules. The branches that the part's tests take are appended
 * to the request's earlier ones. */
static gboolean
add_part (FlSuiteRun *self, FlModuleView *view, FlOriginalRequest request, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  Part *part = g_new0 (Part, 1);

  g_ptr_array_add (self->parts, part);
  part->sees = g_new (gboolean, self->names->len);
  for (guint i = 0; i < self->names->len; i++)
    {
      char *name = self->mutator->names->pdata[i];
      g_autofree char *seen = has_several_modules (self)
                                  ? fl_module_view_dup_source_path (view, name)
                                  : g_strdup (name);

      part->sees[i] = g_str_equal (seen, self->names->pdata[i]);
      if (part->sees[i])
        g_ptr_array_add (files, name);
    }

  request.build = view != NULL ? &view->build : self->build;
  request.files = files;
  part->original = fl_original_run_new (&request, error);
  if (part->original == NULL)
    return FALSE;

  fl_strings_append (request.earlier_hits, fl_message_get_all (part->original->branches, "hits"));
  fl_strings_append (self->skipped, part->original->skip);
  part->outcomes = copy_outcomes (part->original->spectrum, error);

  return part->outcomes != NULL;
}

static FlSpectrum *
join (const FlSuiteRun *self, GPtrArray *spectra, GError **error)
{
  return has_several_modules (self) ? fl_module_views_join_spectra (self->views, spectra, error)
                                    : fl_spectrum_ref (spectra->pdata[0]);
}

static gboolean
join_originals (FlSuiteRun *self, GError **error)
{
  g_autoptr (GPtrArray) spectra = g_ptr_array_new ();
  g_autoptr (GPtrArray) firsts = g_ptr_array_new ();

  for (guint i = 0; i < self->parts->len; i++)
    {
      const Part *part = self->parts->pdata[i];

      g_ptr_array_add (spectra, part->original->spectrum);
      g_ptr_array_add (firsts, part->original->first);
    }

  self->first = join (self, firsts, error);
  self->spectrum = self->first != NULL ? join (self, spectra, error) : NULL;

  return self->spectrum != NULL;
}

static gboolean
check_some_test_runs (const FlSuiteRun *self, GError **error)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (self->spectrum); i++)
    if (fl_spectrum_get_test (self->spectrum, i)->outcome != FL_OUTCOME_SKIP)
      return TRUE;

  for (guint i = 0; i < self->parts->len; i++)
    {
      const Part *part = self->parts->pdata[i];

      if (part->original->complaint != NULL)
        return fl_fail (error, FL_ERROR_FAILED, "%s", part->original->complaint);
    }

  return fl_fail (error, FL_ERROR_FAILED, _ ("it has no JUnit test that runs."));
}

FlSuiteRun *
fl_suite_run_new (FlBuild *build,
                  const FlMutator *mutator,
                  GPtrArray *expected,
                  gboolean plain,
                  GError **error)
{
  g_autoptr (FlSuiteRun) self = g_new0 (FlSuiteRun, 1);
  g_autoptr (GPtrArray) hits = g_ptr_array_new_with_free_func (g_free);
  const FlOriginalRequest request = { .expected = expected, .earlier_hits = hits, .plain = plain };
  GPtrArray *modules = build->java->modules;

  self->build = build;
  self->mutator = mutator;
  self->skipped = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->names = g_ptr_array_new ();
  self->views = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_module_view_free);
  self->parts = g_ptr_array_new_with_free_func (free_part);
  for (guint i = 0; i < modules->len; i++)
    g_ptr_array_add (self->views,
                     fl_module_view_new (build, ((FlJavaModule *) modules->pdata[i])->folder));
  name_files (self);

  for (guint i = 0; i < MAX (modules->len, 1); i++)
    if (!add_part (self, modules->len > 0 ? self->views->pdata[i] : NULL, request, error))
      return NULL;

  return join_originals (self, error) && fl_junit_check_lines (self->spectrum, error)
                 && check_some_test_runs (self, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
fl_suite_run_free (FlSuiteRun *self)
{
  g_clear_pointer (&self->spectrum, fl_spectrum_unref);
  g_clear_pointer (&self->first, fl_spectrum_unref);
  g_ptr_array_unref (self->parts);
  g_ptr_array_unref (self->views);
  g_ptr_array_unref (self->skipped);
  g_ptr_array_unref (self->names);
  g_free (self);
}

FlCoverageTotals
fl_suite_run_get_coverage (const FlSuiteRun *self, FlElements *elements, guint file)
{
  FlCoverageTotals coverage = { 0 };
  const Part *last = NULL;
  guint first, end;

  fl_elements_find_file (elements, self->names->pdata[file], &first, &end);
  coverage.n_lines = end - first;
  for (guint i = first; i < end; i++)
    coverage.n_executed += fl_elements_get (elements, i)->counts.ep > 0;

  /* Each part counts the branches that the earlier parts took too. */
  for (guint i = 0; i < self->parts->len; i++)
    if (((const Part *) self->parts->pdata[i])->sees[file])
      last = self->parts->pdata[i];
  if (last != NULL)
    fl_original_run_count_branches (last->original, self->mutator->names->pdata[file], &coverage);

  return coverage;
}

FlSpectrum *
fl_suite_run_test_mutant (const FlSuiteRun *self,
                          const FlEdit *edit,
                          const char *classes,
                          FlHarness *harness,
                          gboolean *hangs,
                          GError **error)
{
  g_autoptr (GPtrArray) spectra = g_ptr_array_new_with_free_func (
      (GDestroyNotify) fl_spectrum_unref);

  for (guint i = 0; i < self->parts->len && (hangs == NULL || !*hangs); i++)
    {
      const Part *part = self->parts->pdata[i];
      const FlMutantRun run = { .original = part->original,
                                .harness = harness,
                                .file = self->mutator->names->pdata[edit->file],
                                .classes = classes,
                                .site = edit->site,
                                .hangs = hangs };
      FlSpectrum *spectrum = part->sees[edit->file] ? fl_mutant_run (&run, error)
                                                    : fl_spectrum_ref (part->outcomes);

      if (spectrum == NULL)
        return NULL;
      g_ptr_array_add (spectra, spectrum);
    }

  return join (self, spectra, error);
}
