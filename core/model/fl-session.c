/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-session.h"

#include <math.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "model/fl-properties.h"
#include "model/fl-study-watch.h"
#include "study/fl-study-file.h"

/* The comparison waits, so that the selected bug is ranked first and quick changes count once. */
#define COMPARE_DELAY_MILLISECONDS 200

struct _FlSession
{
  GObject parent_instance;

  FlViewOptions *view_options;
  FlJobQueue *jobs;
  FlLoadedStudy *loaded;
  GListStore *bugs;
  FlBugItem *bug;
  GBytes *omitted[FL_N_VERSIONS];
  FlCase *bug_case;
  FlComparison *comparison;
  char *incomplete;

  FlStudyWatch *watch;
  FlJob *study_job;
  FlJob *case_job;
  FlJob *comparison_job;
  gboolean must_reload; /* The study has changed since study_job began. */
  guint compare_timeout;
};

G_DEFINE_FINAL_TYPE (FlSession, fl_session, G_TYPE_OBJECT)
G_DEFINE_BOXED_TYPE (FlComparison, fl_comparison, fl_comparison_ref, fl_comparison_unref)

static guint opened_signal;

typedef struct
{
  FlCaseRequest request;
  FlCase *result;
} CaseJob;

static gboolean
load_case (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  CaseJob *job = data;

  job->result = fl_case_new (&job->request, cancellable);

  return TRUE;
}

static void
set_case (FlSession *self, FlCase *bug_case)
{
  if (g_set_object (&self->bug_case, bug_case))
    g_object_notify (G_OBJECT (self), "case");
}

static void
on_case_loaded (gpointer owner, gpointer data, const GError *error)
{
  FlSession *self = owner;

  set_case (self, ((CaseJob *) data)->result);
  g_object_set (self->view_options, "version", fl_case_get_version (self->bug_case), NULL);
}

static void
clear_omitted (GBytes **omitted)
{
  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    g_clear_pointer (&omitted[version], g_bytes_unref);
}

static void
free_case_job (gpointer data)
{
  CaseJob *job = data;

  g_object_unref (job->request.item);
  fl_choices_free (job->request.choices);
  clear_omitted (job->request.omitted);
  g_clear_object (&job->request.earlier);
  g_clear_object (&job->result);
  g_free (job);
}

static void
update_case (FlSession *self)
{
  CaseJob *job;

  if (self->bug == NULL)
    {
      fl_job_discard (&self->case_job);
      set_case (self, NULL);
      return;
    }

  job = g_new0 (CaseJob, 1);
  job->request = (FlCaseRequest){
    .item = g_object_ref (self->bug),
    .choices = fl_choices_copy (fl_view_options_get_choices (self->view_options)),
    .version = fl_view_options_get_version (self->view_options),
    .is_standalone = self->loaded->is_standalone,
  };
  g_set_object (&job->request.earlier, self->bug_case);
  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    if (self->omitted[version] != NULL)
      job->request.omitted[version] = g_bytes_ref (self->omitted[version]);
  fl_job_replace (&self->case_job, fl_job_new (NULL, load_case, job, free_case_job), on_case_loaded,
                  self);
}

typedef struct
{
  FlLoadedStudy *loaded;
  FlComparisonOptions options;
  FlComparison *result;
  char *first_cause;
} ComparisonJob;

/* The warning about a bug that cannot be read starts with the bug's name and a colon. */
static void
on_warning (const char *message, gpointer data)
{
  ComparisonJob *job = data;
  g_autofree char *name = g_strndup (message, strcspn (message, ":"));

  if (job->first_cause == NULL && fl_loaded_study_find (job->loaded, name) != NULL)
    job->first_cause = g_strdup (message);
}

/* Those of the chosen versions that the chosen technique, which is the first, can rank for some
 * bug. */
static guint
find_rankable_versions (const ComparisonJob *job)
{
  FlTechnique *technique = job->options.criteria.techniques->pdata[0];
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  guint versions = job->options.versions;

  if (fl_technique_get_basis (technique) != FL_BASIS_SOURCE)
    versions &= fl_comparison_find_versions (job->loaded->study, job->loaded->bugs);
  g_ptr_array_add (chosen, technique);

  return fl_comparison_narrow_versions (job->loaded->study, job->loaded->bugs, chosen, versions);
}

/* The formulas that follow the chosen technique would have empty rows in a study without spectra.
 */
static void
drop_idle_formulas (ComparisonJob *job)
{
  GPtrArray *techniques = job->options.criteria.techniques;

  if (fl_technique_get_basis (techniques->pdata[0]) == FL_BASIS_SOURCE
      && fl_comparison_find_versions (job->loaded->study, job->loaded->bugs) == 0)
    g_ptr_array_set_size (techniques, 1);
}

static gboolean
compare (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  ComparisonJob *job = data;
  FlLoadedStudy *loaded = job->loaded;
  guint present = find_rankable_versions (job);
  guint n_threads = MAX (g_get_num_processors (), 2) - 1; /* One is left for the window. */

  /* With a version that no bug has, no bug could be compared. */
  if (present != 0)
    job->options.versions = present;
  drop_idle_formulas (job);
  job->result = fl_comparison_new (loaded->study, loaded->bugs, &job->options, n_threads,
                                   &(FlProgress){ .warn = on_warning, .data = job }, cancellable,
                                   error);

  /* The error only names the bugs that cannot be read. A warning gives the cause. */
  if (job->first_cause != NULL)
    g_prefix_error (&job->result->error, "%s\n", job->first_cause);

  return *error == NULL;
}

/* If a bug cannot be read, the others still have outcomes, and the comparison keeps the error. */
static void
on_compared (gpointer owner, gpointer data, const GError *error)
{
  FlSession *self = owner;
  const FlChoices *choices = fl_view_options_get_choices (self->view_options);

  self->comparison = g_steal_pointer (&((ComparisonJob *) data)->result);
  for (guint i = 0; i < self->comparison->n_bugs; i++)
    {
      FlBugOutcome outcome = { { FL_EVIDENCE_NOT_COLLECTED, FL_EVIDENCE_NOT_COLLECTED },
                               { NAN, NAN } };

      for (guint side = 0; side < 2; side++)
        {
          const FlEvaluation *evaluation =
              self->comparison->bugs[i].evaluations[choices->pair[side]];

          if (evaluation == NULL)
            continue;
          outcome.evidence[side] = evaluation->metrics[0].evidence;
          outcome.ranks[side] = evaluation->metrics[0].first_rank[choices->ties];
        }
      fl_bug_item_set_outcome (self->loaded->items->pdata[i], &outcome);
    }

  g_object_notify (owner, "comparison");
}

static void
free_comparison_job (gpointer data)
{
  ComparisonJob *job = data;

  g_clear_pointer (&job->result, fl_comparison_unref);
  g_ptr_array_unref (job->options.criteria.techniques);
  g_object_unref (job->loaded);
  g_free (job->first_cause);
  g_free (job);
}

static void
start_comparing (gpointer data)
{
  FlSession *self = data;
  ComparisonJob *job = g_new0 (ComparisonJob, 1);

  self->compare_timeout = 0;
  job->loaded = g_object_ref (self->loaded);
  job->options = fl_view_options_dup_options (self->view_options);
  fl_job_replace (&self->comparison_job, fl_job_new (NULL, compare, job, free_comparison_job),
                  on_compared, self);
}

static void
update_comparison (FlSession *self)
{
  fl_job_discard (&self->comparison_job);
  g_clear_handle_id (&self->compare_timeout, g_source_remove);
  if (self->loaded != NULL && !self->loaded->is_standalone)
    self->compare_timeout = g_timeout_add_once (COMPARE_DELAY_MILLISECONDS, start_comparing, self);

  if (self->comparison != NULL)
    {
      g_clear_pointer (&self->comparison, fl_comparison_unref);
      g_object_notify (G_OBJECT (self), "comparison");
    }
}

/* Replaces only the items that have changed, so that a list view keeps its scroll position. */
static void
replace_items (GListStore *store, GPtrArray *earlier, GPtrArray *items)
{
  guint n_earlier = earlier->len;
  guint head = 0, tail = 0;

  for (guint i = 0; n_earlier == items->len && i < n_earlier; i++)
    if (earlier->pdata[i] != items->pdata[i])
      g_list_store_splice (store, i, 1, &items->pdata[i], 1);
  if (n_earlier == items->len)
    return;

  while (head < MIN (n_earlier, items->len) && earlier->pdata[head] == items->pdata[head])
    head++;
  while (head + tail < MIN (n_earlier, items->len)
         && earlier->pdata[n_earlier - 1 - tail] == items->pdata[items->len - 1 - tail])
    tail++;
  g_list_store_splice (store, head, n_earlier - head - tail,
                       items->len > 0 ? items->pdata + head : NULL, items->len - head - tail);
}

static void
set_loaded_study (FlSession *self, FlLoadedStudy *loaded, const char *bug)
{
  g_autoptr (FlLoadedStudy) earlier = g_steal_pointer (&self->loaded);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();

  g_object_freeze_notify (G_OBJECT (self));
  g_set_object (&self->loaded, loaded);
  fl_view_options_set_study_folder (self->view_options,
                                    loaded != NULL ? fl_study_get_folder (loaded->study) : NULL);
  fl_session_set_bug (self, loaded != NULL ? fl_loaded_study_find (loaded, bug) : NULL);
  replace_items (self->bugs, earlier != NULL ? earlier->items : none,
                 loaded != NULL ? loaded->items : none);
  if (!fl_loaded_study_equal (earlier, loaded))
    {
      update_comparison (self);
      g_object_notify (G_OBJECT (self), "loaded-study");
    }
  g_object_thaw_notify (G_OBJECT (self));
}

typedef struct
{
  char *path;
  FlCompanions companions;
  char *bug;
  gboolean is_reload;
  FlLoadedStudy *earlier;
  FlLoadedStudy *result;
  char *stamp;
} StudyJob;

static gboolean
load_study (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  StudyJob *job = data;

  job->stamp = fl_study_dup_stamp (job->path);
  job->result = fl_loaded_study_new (job->path, &job->companions, job->earlier, cancellable, error);

  return job->result != NULL;
}

static void
on_study_changed (gpointer self)
{
  fl_session_reload (self);
}

static void
watch (FlSession *self, const FlLoadedStudy *loaded, const char *stamp)
{
  g_clear_pointer (&self->watch, fl_study_watch_free);
  if (!loaded->is_standalone)
    self->watch = fl_study_watch_new (loaded->path, stamp, on_study_changed, self);
}

static void
on_study_loaded (gpointer owner, gpointer data, const GError *error)
{
  FlSession *self = owner;
  const StudyJob *job = data;
  FlLoadedStudy *loaded = job->result;
  g_autoptr (GError) absence = NULL;

  fl_set_string (&self->incomplete,
                 g_error_matches (error, FL_ERROR, FL_ERROR_INCOMPLETE) ? job->path : NULL);
  if (loaded != NULL)
    watch (self, loaded, job->stamp);
  if (loaded != NULL && loaded->is_standalone)
    set_loaded_study (self, loaded, fl_bug_item_get_name (loaded->items->pdata[0]));
  else if (loaded != NULL)
    set_loaded_study (self, loaded,
                      job->is_reload && self->bug != NULL ? fl_bug_item_get_name (self->bug)
                                                          : job->bug);

  if (loaded != NULL && job->bug != NULL
      && fl_study_require_bug (loaded->study, job->bug, &absence) == NULL)
    error = absence;
  if (error != NULL || !job->is_reload)
    g_signal_emit (self, opened_signal, 0, error != NULL ? error->message : NULL);
  if (self->must_reload)
    fl_session_reload (self);
}

static void
free_study_job (gpointer data)
{
  StudyJob *job = data;

  g_free (job->path);
  g_free (job->companions.sources);
  g_free (job->companions.results);
  g_free (job->bug);
  g_free (job->stamp);
  g_clear_object (&job->earlier);
  g_clear_object (&job->result);
  g_free (job);
}

/* Takes over the strings of @request. */
static void
start_loading (FlSession *self, StudyJob request)
{
  StudyJob *job = g_memdup2 (&request, sizeof request);

  self->must_reload = FALSE;
  g_set_object (&job->earlier, self->loaded);
  fl_job_replace (&self->study_job, fl_job_new (NULL, load_study, job, free_study_job),
                  on_study_loaded, self);
}

void
fl_session_open (FlSession *self, const char *path, const char *results, const char *bug)
{
  start_loading (self,
                 (StudyJob){ g_strdup (path), { .results = g_strdup (results) }, g_strdup (bug) });
}

void
fl_session_open_run (FlSession *self, const char *spectrum, const char *project)
{
  start_loading (self, (StudyJob){ g_strdup (spectrum),
                                   { .sources = g_strdup (project), .is_own_run = TRUE },
                                   .is_reload = self->loaded != NULL
                                                && g_str_equal (self->loaded->path, spectrum) });
}

void
fl_session_reload (FlSession *self)
{
  self->must_reload = self->study_job != NULL;
  if (!self->must_reload && self->loaded != NULL && !self->loaded->is_standalone)
    start_loading (self, (StudyJob){ g_strdup (self->loaded->path), .is_reload = TRUE });
}

void
fl_session_set_sources (FlSession *self, const char *folder)
{
  FlCompanions companions = { .sources = g_strdup (folder),
                              .results = g_strdup (self->loaded->results) };

  start_loading (self, (StudyJob){ g_strdup (self->loaded->path), companions, .is_reload = TRUE });
}

void
fl_session_close (FlSession *self)
{
  fl_job_discard (&self->study_job);
  g_clear_pointer (&self->watch, fl_study_watch_free);
  set_loaded_study (self, NULL, NULL);
}

static void
fl_session_finalize (GObject *object)
{
  FlSession *self = FL_SESSION (object);

  fl_job_discard (&self->study_job);
  g_clear_pointer (&self->watch, fl_study_watch_free);
  fl_job_discard (&self->case_job);
  fl_job_discard (&self->comparison_job);
  g_clear_handle_id (&self->compare_timeout, g_source_remove);
  clear_omitted (self->omitted);
  g_clear_pointer (&self->comparison, fl_comparison_unref);
  g_clear_object (&self->bug_case);
  g_clear_object (&self->bug);
  g_clear_object (&self->loaded);
  g_object_unref (self->bugs);
  g_object_unref (self->jobs);
  g_object_unref (self->view_options);
  g_free (self->incomplete);

  G_OBJECT_CLASS (fl_session_parent_class)->finalize (object);
}

static void
fl_session_class_init (FlSessionClass *klass)
{
  const FlProperty properties[] = {
    { "view-options", FL_TYPE_VIEW_OPTIONS, .get = G_CALLBACK (fl_session_get_view_options) },
    { "jobs", FL_TYPE_JOB_QUEUE, .get = G_CALLBACK (fl_session_get_jobs) },
    { "loaded-study", FL_TYPE_LOADED_STUDY, .get = G_CALLBACK (fl_session_get_loaded_study) },
    { "bugs", G_TYPE_LIST_MODEL, .get = G_CALLBACK (fl_session_get_bugs) },
    { "bug", FL_TYPE_BUG_ITEM, .get = G_CALLBACK (fl_session_get_bug) },
    { "case", FL_TYPE_CASE, G_STRUCT_OFFSET (FlSession, bug_case), .is_read_only = TRUE },
    { "comparison", FL_TYPE_COMPARISON, G_STRUCT_OFFSET (FlSession, comparison),
      .is_read_only = TRUE },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->finalize = fl_session_finalize;
  fl_class_install_properties (klass, properties);
  opened_signal = fl_class_add_signal (klass, "opened", 1, G_TYPE_STRING);
}

static void
fl_session_init (FlSession *self)
{
  self->bugs = g_list_store_new (FL_TYPE_BUG_ITEM);
  self->view_options = g_object_new (FL_TYPE_VIEW_OPTIONS, NULL);
  self->jobs = g_object_new (FL_TYPE_JOB_QUEUE, NULL);
  g_signal_connect_object (self->view_options, "case-outdated", G_CALLBACK (update_case), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view_options, "notify::choices", G_CALLBACK (update_comparison),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->jobs, "advanced", G_CALLBACK (fl_session_reload), self,
                           G_CONNECT_SWAPPED);
}

const char *
fl_session_get_incomplete (FlSession *self)
{
  return self->incomplete;
}

FlViewOptions *
fl_session_get_view_options (FlSession *self)
{
  return self->view_options;
}

FlJobQueue *
fl_session_get_jobs (FlSession *self)
{
  return self->jobs;
}

FlLoadedStudy *
fl_session_get_loaded_study (FlSession *self)
{
  return self->loaded;
}

GListModel *
fl_session_get_bugs (FlSession *self)
{
  return G_LIST_MODEL (self->bugs);
}

FlBugItem *
fl_session_get_bug (FlSession *self)
{
  return self->bug;
}

void
fl_session_set_bug (FlSession *self, FlBugItem *item)
{
  if (!g_set_object (&self->bug, item))
    return;

  fl_view_options_set_bug (self->view_options, item != NULL ? fl_bug_item_get_name (item) : NULL);
  fl_session_restore_tests (self);
  g_object_notify (G_OBJECT (self), "bug");
}

void
fl_session_toggle_test (FlSession *self, FlVersion version, guint test)
{
  g_autoptr (GBytes) earlier = self->omitted[version];

  self->omitted[version] = fl_omitted_toggle (earlier, test);
  update_case (self);
}

gboolean
fl_session_omits_test (FlSession *self, FlVersion version, guint test)
{
  return fl_counting_omits (&(FlCounting){ .omitted = self->omitted[version] }, test);
}

void
fl_session_restore_tests (FlSession *self)
{
  clear_omitted (self->omitted);
  update_case (self);
}
