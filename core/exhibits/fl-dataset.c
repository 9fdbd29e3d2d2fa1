/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "exhibits/fl-dataset.h"

#include <glib/gi18n.h>

#include "analysis/fl-mutation-store.h"
#include "base/fl-error.h"
#include "base/fl-names.h"
#include "results/fl-isolations.h"
#include "results/fl-reproduction.h"
#include "results/fl-spectra.h"
#include "spectrum/fl-test-name.h"

/* Loads the timelines, and narrows them and the bugs to the group. */
static void
load_timelines (FlDataset *self, GError **error)
{
  const FlExhibitRequest *request = self->request;
  g_autoptr (GPtrArray) all = NULL;

  /* If the caller's timelines lack a bug, loading them again gives the reason. */
  if (request->timelines != NULL && request->timelines->len == request->bugs->len)
    all = g_ptr_array_ref (request->timelines);
  else
    all = fl_study_load_timelines (self->study, request->bugs, request->progress, error);

  self->timelines = fl_timelines_filter (all, self->rule, self->group);
  g_ptr_array_set_size (self->bugs, 0);
  for (guint i = 0; i < all->len; i++)
    if (fl_timeline_is_in_group (all->pdata[i], self->rule, self->group))
      g_ptr_array_add (self->bugs, request->bugs->pdata[i]);
}

static gpointer
copy_technique (gconstpointer technique, gpointer data)
{
  return fl_technique_ref ((FlTechnique *) technique);
}

static FlComparison *
make_comparison (FlDataset *self, FlExhibitSource source)
{
  const FlExhibitRequest *request = self->request;
  FlComparisonOptions options = request->options;
  g_autoptr (GPtrArray) techniques = g_ptr_array_copy (options.criteria.techniques, copy_technique,
                                                       NULL);

  options.criteria.techniques = techniques;
  if (!request->has_named_techniques)
    fl_comparison_choose_techniques (self->study, request->bugs, source == FL_SOURCE_TECHNIQUES,
                                     techniques);
  if (options.versions == 0)
    options.versions = fl_comparison_choose_versions (self->study, request->bugs, techniques);
  if (request->options.versions == 0 && source != FL_SOURCE_TECHNIQUES)
    options.versions = fl_comparison_narrow_versions (self->study, request->bugs, techniques,
                                                      options.versions);

  return fl_comparison_new (self->study, self->bugs, &options, request->jobs, request->progress,
                            request->cancellable, NULL);
}

static void
load_comparison (FlDataset *self, FlExhibitSource source, GError **error)
{
  FlComparison *comparison = self->request->comparison != NULL
                                 ? fl_comparison_ref (self->request->comparison)
                                 : make_comparison (self, source);

  self->comparison = comparison;
  self->criteria = &comparison->options.criteria;
  self->versions[0] = comparison->versions[0];
  self->versions[1] = comparison->versions[comparison->n_versions > 1];
  if (comparison->error != NULL)
    g_propagate_error (error, g_error_copy (comparison->error));
}

FlDataset *
fl_dataset_new (const FlExhibitRequest *request, FlExhibitSource source, GError **error)
{
  g_autoptr (FlDataset) self = g_new (FlDataset, 1);
  guint versions = request->options.versions != 0 ? request->options.versions : FL_USUAL_VERSIONS;
  GError *failure = NULL;

  *self = (FlDataset){
    .request = request,
    .study = request->study,
    .bugs = g_ptr_array_new (),
    .group = request->group,
    .rule = request->options.rule,
    .criteria = &request->options.criteria,
    .treatment = request->reverse ? FL_TREATMENT_CUT : FL_TREATMENT_SOFTEN,
  };
  self->versions[request->is_reversed] = g_bit_nth_lsf (versions, -1);
  self->versions[!request->is_reversed] = g_bit_nth_msf (versions, -1);
  g_ptr_array_extend (self->bugs, request->bugs, NULL, NULL);

  if (fl_exhibit_source_is_one_bug (source))
    self->bug = request->bugs->pdata[0];
  else if (source == FL_SOURCE_REGRESSIONS)
    self->isolations = fl_isolations_load (self->study, request->selection, &failure);
  else if (source == FL_SOURCE_MUTATION_RUNS)
    self->mutation_runs = fl_mutation_runs_load (self->study, request->selection, &failure);
  else if (source == FL_SOURCE_SOFT_RESULTS)
    self->soft_results = fl_soft_results_new (
        &(FlSofteningPlace){ self->study, NULL, self->versions[0], self->treatment }, self->bugs,
        self->criteria, NULL, request->cancellable, &failure);
  else if (source != FL_SOURCE_STUDY)
    load_timelines (self, &failure);

  if (failure == NULL && fl_exhibit_source_is_comparison (source))
    load_comparison (self, source, &failure);
  if (failure == NULL)
    return g_steal_pointer (&self);

  g_propagate_error (error, failure);

  return NULL;
}

void
fl_dataset_free (FlDataset *self)
{
  g_ptr_array_unref (self->bugs);
  g_clear_pointer (&self->timelines, g_ptr_array_unref);
  g_clear_pointer (&self->comparison, fl_comparison_unref);
  g_clear_pointer (&self->isolations, g_ptr_array_unref);
  g_clear_pointer (&self->mutation_runs, g_ptr_array_unref);
  g_clear_pointer (&self->soft_results, fl_soft_results_free);
  g_free (self);
}

static gboolean
is_left_out (const FlDataset *self, const char *bug)
{
  return bug != NULL && !g_ptr_array_find (self->bugs, fl_study_find_bug (self->study, bug), NULL);
}

static void
warn_and_clear (const FlProgress *progress, GError **failure)
{
  if (*failure != NULL)
    fl_progress_warn (progress, "%s", (*failure)->message);
  g_clear_error (failure);
}

void
fl_dataset_load_experiments (FlDataset *self, const FlProgress *progress)
{
  GError *failure = NULL;

  self->isolations = fl_isolations_load (self->study, NULL, &failure);
  warn_and_clear (progress, &failure);
  for (guint i = self->isolations->len; i-- > 0;)
    if (is_left_out (self, ((FlIsolation *) self->isolations->pdata[i])->bug))
      g_ptr_array_remove_index (self->isolations, i);

  self->mutation_runs = fl_mutation_runs_load (self->study, NULL, &failure);
  warn_and_clear (progress, &failure);
  for (guint i = self->mutation_runs->len; i-- > 0;)
    if (is_left_out (self, ((FlMutationRun *) self->mutation_runs->pdata[i])->bug))
      g_ptr_array_remove_index (self->mutation_runs, i);

  self->soft_results = fl_soft_results_new (
      &(FlSofteningPlace){ self->study, NULL, FL_VERSION_VD4J, FL_TREATMENT_SOFTEN }, self->bugs,
      self->criteria, progress, NULL, &failure);
  warn_and_clear (progress, &failure);
}

/* Returns those of @names that are for @version. A name is TEST, or VERSION=TEST. */
static GPtrArray *
list_names_for (const char *const *names, FlVersion version)
{
  GPtrArray *own = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (; names != NULL && *names != NULL; names++)
    {
      g_autofree char *prefix = g_strndup (*names, strcspn (*names, "="));
      int named = strchr (*names, '=') != NULL ? fl_names_find (fl_version_names, prefix) : -1;

      if (named < 0 || named == (int) version)
        g_ptr_array_add (own, (char *) *names + (named < 0 ? 0 : strlen (prefix) + 1));
    }

  return own;
}

/* Returns the tests of @assessment that @names mean, as FlCounting lists them. */
static GBytes *
find_tests (const FlAssessment *assessment, const char *const *names)
{
  g_autoptr (GPtrArray) own = list_names_for (names, assessment->version);
  FlSpectrum *spectrum = assessment->ranking != NULL ? assessment->measurement->spectrum : NULL;
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; spectrum != NULL && i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_test_name_is_among (fl_spectrum_get_test (spectrum, i)->name,
                               (const char *const *) own->pdata))
      g_array_append_val (tests, i);

  return tests->len > 0 ? g_bytes_new (tests->data, tests->len * sizeof (guint)) : NULL;
}

FlAssessment *
fl_dataset_assess (const FlDataset *self, guint side, GError **error)
{
  FlTechnique *technique = self->criteria->techniques->pdata[0];
  g_autoptr (FlAssessment) loaded = fl_assessment_load (
      self->study, self->bug, self->versions[side], technique, self->criteria->ties, NULL, error);
  FlCounting counting = self->criteria->counting;
  g_autoptr (GBytes) omitted = NULL;

  if (loaded == NULL)
    return NULL;

  omitted = find_tests (loaded, self->request->omitted_tests);
  counting.omitted = omitted;

  return fl_assessment_recount (loaded, technique, self->criteria->ties, &counting);
}

/* Fails unless each test to leave out is in one of the @count versions that are shown. */
static gboolean
check_omitted_tests (const FlDataset *self, guint count, GError **error)
{
  const char *const *names = self->request->omitted_tests;
  g_autoptr (GPtrArray) versions = g_ptr_array_new_with_free_func (
      (GDestroyNotify) fl_assessment_unref);

  for (guint side = 0; names != NULL && side < count; side++)
    {
      FlAssessment *assessment = fl_dataset_assess (self, side, error);

      if (assessment == NULL)
        return FALSE;
      g_ptr_array_add (versions, assessment);
    }

  for (; names != NULL && *names != NULL; names++)
    {
      g_autoptr (GBytes) found = NULL;

      for (guint side = 0; found == NULL && side < count; side++)
        found = find_tests (versions->pdata[side], (const char *[]){ *names, NULL });
      if (found == NULL)
        return fl_fail (error, FL_ERROR_NOT_FOUND,
                        _ ("--without-test: %s has no test %s. “tests” lists them."),
                        self->bug->name, *names);
    }

  return TRUE;
}

static gboolean
has_bug_of_bugsjs (GPtrArray *bugs)
{
  for (guint i = 0; i < bugs->len; i++)
    if (((FlBug *) bugs->pdata[i])->claims[FL_ORIGIN_BUGSJS] != NULL)
      return TRUE;

  return FALSE;
}

gboolean
fl_dataset_check (const FlDataset *self, FlExhibitSource source, GError **error)
{
  if (fl_exhibit_source_is_one_bug (source))
    return check_omitted_tests (self, source == FL_SOURCE_BUG_VERSION_PAIR ? 2 : 1, error);
  if (source == FL_SOURCE_BUGSJS && !has_bug_of_bugsjs (self->bugs))
    return fl_fail (error, FL_ERROR_ABSENT, _ ("No bug is from BugsJS, which gives these kinds."));
  if ((source == FL_SOURCE_SPECTRA || source == FL_SOURCE_BUGSJS)
      && fl_comparison_find_versions (self->study, self->bugs) == 0
      && !fl_techniques_can_use_source (self->criteria->techniques))
    return fl_fail (error, FL_ERROR_ABSENT,
                    _ ("No bug has a spectrum yet. Collect or attach some first."));
  if (source == FL_SOURCE_REGRESSIONS && self->isolations->len == 0)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("there is no regression to draw. “isolate” adds one."));
  if (source == FL_SOURCE_MUTATION_RUNS)
    return fl_mutation_runs_narrow (self->mutation_runs, self->request->subjects, error);
  if (source != FL_SOURCE_SOFT_RESULTS || self->soft_results->results->len > 0)
    return TRUE;

  fl_softening_report_absence (
      &(FlSofteningPlace){ self->study, NULL, self->versions[0], self->treatment }, error);

  return FALSE;
}

gboolean
fl_dataset_check_lines (const FlDataset *self, const FlListing *listing, GError **error)
{
  guint last = MAX (self->request->line, self->request->last_line);

  return last <= listing->n_lines
         || fl_fail_at (error, listing->file, last, _ ("the file ends at line %u."),
                        listing->n_lines);
}

guint
fl_dataset_find_project_end (const FlDataset *self, guint first)
{
  FlBug *const *bugs = (FlBug *const *) self->bugs->pdata;
  guint end = first;

  while (end < self->bugs->len && bugs[end]->project == bugs[first]->project)
    end++;

  return end;
}

char *
fl_dataset_describe_proposals (const FlDataset *self)
{
  guint count = 0;

  for (guint i = 0; i < self->bugs->len; i++)
    count += fl_bug_has_proposed_tests (self->bugs->pdata[i]);

  return fl_describe_proposed_tests (count);
}

char *
fl_dataset_list_out_of_date (const FlDataset *self, guint *n_bugs)
{
  GString *list = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < self->bugs->len; i++)
    {
      const FlBug *bug = self->bugs->pdata[i];
      gsize length_before = list->len;

      for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
        if (fl_spectra_is_out_of_date (self->study, bug, version))
          g_string_append_printf (list, "%s%s %s", list->len > 0 ? ", " : "", bug->name,
                                  fl_version_get_title (version));
      count += list->len > length_before;
    }

  if (n_bugs != NULL)
    *n_bugs = count;

  return g_string_free (list, count == 0);
}

char *
fl_dataset_describe_not_reproduced (const FlDataset *self, guint *n_bugs)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < self->bugs->len; i++)
    {
      const FlBug *bug = self->bugs->pdata[i];
      g_autofree char *cause = fl_reproduction_dup_cause (self->study, bug);

      if (cause != NULL)
        g_string_append_printf (list, "%s%s (%s)", count++ > 0 ? ", " : "", bug->name, cause);
    }

  if (n_bugs != NULL)
    *n_bugs = count;
  if (count == 0)
    return NULL;

  return g_strdup_printf (
      ngettext ("%u bug was not reproduced, and is left out of all rankings: %s.",
                "%u bugs were not reproduced, and are left out of all rankings: %s.", count),
      count, list->str);
}
