/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-comparison.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-finding.h"
#include "base/fl-parallel.h"
#include "base/fl-progress.h"
#include "base/fl-text.h"
#include "results/fl-spectra.h"
#include "results/fl-staleness.h"
#include "techniques/fl-technique.h"

const char *const fl_requirement_names[] = { "failing", "evidence", NULL };
const char *const fl_metric_names[] = { "first", "mean", "exam", NULL };

typedef struct
{
  FlComparison *comparison;
  FlBatch *batch;
  const FlProgress *progress;
  GCancellable *cancellable;
} Job;

guint
fl_comparison_find_versions (FlStudy *study, GPtrArray *bugs)
{
  guint versions = 0;

  for (guint i = 0; i < bugs->len; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      if (!(versions & 1U << version) && fl_spectra_has (study, bugs->pdata[i], version))
        versions |= 1U << version;

  return versions;
}

static FlEvaluation *
evaluate_version (Job *job, FlComparedBug *entry, FlVersion version, GError **error)
{
  FlBugVersion subject = { job->comparison->study, entry->bug, version };
  g_autofree char *name = g_strjoin (" ", entry->bug->name, fl_version_names[version], NULL);
  FlEvaluation *evaluation = fl_evaluate_stored (&subject, name, &job->comparison->options.criteria,
                                                 job->progress, job->cancellable, error);

  if (subject.measurement != NULL)
    entry->has_old_faults |= fl_staleness_has_old_faults (subject.measurement);
  g_clear_pointer (&subject.measurement, fl_measurement_unref);

  return evaluation;
}

static void
evaluate_bug (guint item, guint worker, gpointer data)
{
  Job *job = data;
  FlComparison *self = job->comparison;
  FlComparedBug *entry = &self->bugs[item];
  g_autoptr (GError) error = NULL;
  g_autoptr (FlTimeline) timeline = NULL;

  if (g_cancellable_is_cancelled (job->cancellable))
    return;

  timeline = fl_timeline_load (self->study, entry->bug, &error);
  entry->knowledge = timeline != NULL ? timeline->knowledge : FL_KNOWLEDGE_UNDETERMINED;
  for (FlGroup group = 0; timeline != NULL && group < FL_N_GROUPS; group++)
    entry->groups |= fl_timeline_is_in_group (timeline, self->options.rule, group) << group;

  for (guint i = 0; i < self->n_versions; i++)
    entry->evaluations[self->versions[i]] = evaluate_version (job, entry, self->versions[i],
                                                              error == NULL ? &error : NULL);

  fl_batch_item_done (job->batch, entry->bug->name, error);
}

FlFailureCounts
fl_comparison_sum_failures (const FlComparison *self, guint groups)
{
  FlFailureCounts sum = { 0 };

  for (guint i = 0; i < self->n_bugs; i++)
    for (FlVersion version = 0; self->bugs[i].groups & groups && version < FL_N_VERSIONS; version++)
      {
        const FlEvaluation *evaluation = self->bugs[i].evaluations[version];

        if (evaluation == NULL)
          continue;

        sum.n_unrelated += evaluation->n_unrelated;
        sum.n_untried += evaluation->n_untried;
        sum.n_left_out += evaluation->n_left_out;
        sum.n_flaky += evaluation->n_flaky;
        sum.n_failed_by_probes += evaluation->n_failed_by_probes;
      }

  return sum;
}

/* A sentence if some ranks are among lines and others among functions, or else NULL. */
static const char *
describe_mixture (const FlComparison *self)
{
  gboolean seen[2] = { FALSE };

  for (guint i = 0; i < self->n_bugs; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      if (self->bugs[i].evaluations[version] != NULL
          && self->bugs[i].evaluations[version]->has_spectrum)
        seen[self->bugs[i].evaluations[version]->is_coarse] = TRUE;

  return seen[TRUE] && seen[FALSE]
             ? _ ("Some spectra have only functions and others have lines, so these ranks are not "
                  "comparable: rank methods instead.")
             : NULL;
}

FlComparison *
fl_comparison_new (FlStudy *study,
                   GPtrArray *bugs,
                   const FlComparisonOptions *options,
                   guint jobs,
                   const FlProgress *progress,
                   GCancellable *cancellable,
                   GError **error)
{
  static const FlVersion order[] = { FL_VERSION_VD4J, FL_VERSION_VBUGGY, FL_VERSION_VBLIND,
                                     FL_VERSION_FIXED };
  FlComparison *self = g_atomic_rc_box_new0 (FlComparison);
  g_autoptr (FlBatch) batch = fl_batch_new (C_ ("activity", "Ranking"), bugs->len, progress);
  g_autoptr (FlWarningLimiter) digest = fl_warning_limiter_new (progress);

  self->study = fl_study_ref (study);
  self->options = *options;
  self->jobs = jobs;
  g_ptr_array_ref (self->options.criteria.techniques);
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    if (options->versions & 1U << order[i])
      self->versions[self->n_versions++] = order[i];

  self->n_bugs = bugs->len;
  self->bugs = g_new0 (FlComparedBug, bugs->len);
  for (guint i = 0; i < bugs->len; i++)
    self->bugs[i] = (FlComparedBug){ bugs->pdata[i], 1U << FL_GROUP_ALL,
                                     .knowledge = FL_KNOWLEDGE_UNDETERMINED };

  fl_parallel_for (bugs->len, fl_parallel_count_workers (bugs->len, jobs), evaluate_bug,
                   &(Job){ self, batch,
                           bugs->len > 1 ? fl_warning_limiter_get_progress (digest) : progress,
                           cancellable });

  g_clear_pointer (&digest, fl_warning_limiter_free);
  if (describe_mixture (self) != NULL)
    fl_progress_warn (progress, "%s", describe_mixture (self));
  if (!g_cancellable_set_error_if_cancelled (cancellable, &self->error))
    fl_batch_finish (batch, &self->error);
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self;
}

typedef struct
{
  FlComparison *other;
  GPtrArray *known; /* (element-type FlComparedBug): the same bugs in the first comparison */
  gboolean differs;
} Recount;

static void
recount_bug (guint item, guint worker, gpointer data)
{
  Recount *recount = data;
  FlComparedBug *known = recount->known->pdata[item];
  FlComparedBug *entry = &recount->other->bugs[item];
  guint n_techniques = recount->other->options.criteria.techniques->len;

  *entry = (FlComparedBug){ known->bug, known->groups, .knowledge = known->knowledge,
                            .has_old_faults = known->has_old_faults };
  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    {
      const FlEvaluation *evaluation = known->evaluations[version];

      if (recount->differs && evaluation != NULL && evaluation->n_unrelated > 0)
        {
          FlEvaluation **kept = &known->recounted[version];
          FlEvaluation *made = g_atomic_pointer_get (kept) == NULL ? evaluate_version (
                                   &(Job){ recount->other }, entry, version, NULL)
                                                                   : NULL;

          if (!g_atomic_pointer_compare_and_exchange (kept, NULL, made))
            g_free (made);
          evaluation = g_atomic_pointer_get (kept);
        }
      entry->evaluations[version] = g_memdup2 (evaluation, sizeof (FlEvaluation)
                                                               + n_techniques * sizeof (FlMetrics));
    }
}

FlComparison *
fl_comparison_recount (const FlComparison *self, guint groups, FlUnrelated unrelated)
{
  FlComparison *other = g_atomic_rc_box_new (FlComparison);
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  Recount recount = { other, known, unrelated != self->options.criteria.counting.unrelated };

  for (guint i = 0; i < self->n_bugs; i++)
    if (self->bugs[i].groups & groups)
      g_ptr_array_add (known, &self->bugs[i]);

  *other = *self;
  other->error = self->error != NULL ? g_error_copy (self->error) : NULL;
  fl_study_ref (other->study);
  g_ptr_array_ref (other->options.criteria.techniques);
  other->options.criteria.counting.unrelated = unrelated;
  other->bugs = g_new0 (FlComparedBug, known->len);
  other->n_bugs = known->len;
  fl_parallel_for (known->len, fl_parallel_count_workers (known->len, self->jobs), recount_bug,
                   &recount);

  return other;
}

FlComparison *
fl_comparison_ref (FlComparison *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_comparison (gpointer data)
{
  FlComparison *self = data;

  for (guint i = 0; i < self->n_bugs; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      {
        g_free (self->bugs[i].evaluations[version]);
        g_free (self->bugs[i].recounted[version]);
      }

  g_free (self->bugs);
  g_clear_error (&self->error);
  g_ptr_array_unref (self->options.criteria.techniques);
  fl_study_unref (self->study);
}

void
fl_comparison_unref (FlComparison *self)
{
  g_atomic_rc_box_release_full (self, clear_comparison);
}

gboolean
fl_techniques_can_use_source (GPtrArray *techniques)
{
  for (guint i = 0; i < techniques->len; i++)
    if (fl_technique_get_basis (techniques->pdata[i]) == FL_BASIS_SOURCE)
      return TRUE;

  return FALSE;
}

static guint
find_input_versions (FlStudy *study, GPtrArray *bugs, FlTechnique *technique)
{
  guint versions = 0;

  for (guint i = 0; i < bugs->len; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      if (!(versions & 1U << version)
          && fl_technique_has_input (technique, &(FlBugVersion){ study, bugs->pdata[i], version }))
        versions |= 1U << version;

  return versions;
}

static guint
find_imported_versions (FlStudy *study, GPtrArray *bugs, FlTechnique *technique)
{
  return fl_technique_is_imported (technique) ? find_input_versions (study, bugs, technique) : 0;
}

guint
fl_comparison_narrow_versions (FlStudy *study,
                               GPtrArray *bugs,
                               GPtrArray *techniques,
                               guint versions)
{
  for (guint i = 0; i < techniques->len; i++)
    {
      guint shared = versions & find_input_versions (study, bugs, techniques->pdata[i]);

      versions = shared != 0 ? shared : versions;
    }

  return versions;
}

/* No test fails on the fixed version, so if it were compared, no bug would have a rank in every
 * version. */
guint
fl_comparison_choose_versions (FlStudy *study, GPtrArray *bugs, GPtrArray *techniques)
{
  guint collected = fl_comparison_find_versions (study, bugs) & ~(1U << FL_VERSION_FIXED);
  guint imported = 0;

  for (guint i = 0; i < techniques->len; i++)
    if (collected != 0 && fl_technique_get_basis (techniques->pdata[i]) != FL_BASIS_SOURCE)
      return collected;

  for (guint i = 0; i < techniques->len; i++)
    imported |= find_imported_versions (study, bugs, techniques->pdata[i]);

  return imported != 0 ? imported : FL_USUAL_VERSIONS;
}

void
fl_comparison_choose_techniques (FlStudy *study,
                                 GPtrArray *bugs,
                                 gboolean with_imported,
                                 GPtrArray *techniques)
{
  g_autoptr (GPtrArray) known = fl_technique_list (fl_study_get_folder (study));
  gboolean has_spectra = fl_comparison_find_versions (study, bugs) != 0;
  guint n_formulas = techniques->len;

  for (guint i = 0; i < known->len && (with_imported || !has_spectra); i++)
    if (find_imported_versions (study, bugs, known->pdata[i]) != 0)
      g_ptr_array_add (techniques, fl_technique_ref (known->pdata[i]));

  if (!has_spectra && techniques->len > n_formulas)
    g_ptr_array_remove_range (techniques, 0, n_formulas);
}

const char *
fl_comparison_get_technique_name (const FlComparison *self, guint technique)
{
  return fl_technique_get_name (self->options.criteria.techniques->pdata[technique]);
}

const char *
fl_comparison_get_obstacle_in (const FlComparison *self,
                               const FlComparedBug *bug,
                               guint technique,
                               FlVersion version)
{
  const FlEvaluation *evaluation = bug->evaluations[version];
  FlEvidence least = self->options.requirement == FL_REQUIRE_EVIDENCE
                         ? FL_EVIDENCE_RANKED
                         : FL_EVIDENCE_FAULT_NOT_REACHED;

  if (evaluation == NULL)
    return "unreadable";

  return evaluation->metrics[technique].evidence < least
             ? fl_evidence_names[evaluation->metrics[technique].evidence]
             : NULL;
}

const char *
fl_comparison_get_obstacle (const FlComparison *self,
                            const FlComparedBug *bug,
                            guint technique,
                            FlVersion *version)
{
  const char *obstacle = NULL;

  for (guint i = 0; i < self->n_versions && obstacle == NULL; i++)
    obstacle = fl_comparison_get_obstacle_in (self, bug, technique, *version = self->versions[i]);

  return obstacle;
}

GPtrArray *
fl_comparison_list_members (const FlComparison *self, FlGroup group)
{
  GPtrArray *members = g_ptr_array_new ();

  for (guint i = 0; i < self->n_bugs; i++)
    if (self->bugs[i].groups & 1U << group)
      g_ptr_array_add (members, &self->bugs[i]);

  return members;
}

GPtrArray *
fl_comparison_list_compared (const FlComparison *self, FlGroup group, guint technique)
{
  GPtrArray *compared = g_ptr_array_new ();
  FlVersion version;

  for (guint i = 0; i < self->n_bugs; i++)
    if (self->bugs[i].groups & 1U << group
        && fl_comparison_get_obstacle (self, &self->bugs[i], technique, &version) == NULL)
      g_ptr_array_add (compared, &self->bugs[i]);

  return compared;
}

double *
fl_comparison_dup_values (const FlComparison *self,
                          GPtrArray *compared,
                          FlVersion version,
                          guint technique,
                          FlMetric metric)
{
  double *values = g_new0 (double, compared->len + 1);

  for (guint i = 0; i < compared->len; i++)
    {
      const FlMetrics *metrics =
          &((FlComparedBug *) compared->pdata[i])->evaluations[version]->metrics[technique];
      FlTieRule ties = self->options.criteria.ties;
      const double by_metric[] = {
        metrics->first_rank[ties],
        metrics->mean_rank[ties],
        metrics->exam[ties],
        fl_metrics_get_found_rank (metrics, ties),
        1 / fl_metrics_get_found_rank (metrics, ties),
        metrics->retrieval.average_precision,
        metrics->retrieval.wasted_effort,
        metrics->retrieval.precision,
        metrics->retrieval.recall,
      };

      values[i] = by_metric[metric];
    }

  return values;
}

char *
fl_describe_proposed_tests (guint count)
{
  if (count == 0)
    return NULL;

  return g_strdup_printf (
      ngettext ("The triggering tests of %u bug are only proposals: they are those that its fix "
                "touches, and no run has shown that they trigger it.",
                "The triggering tests of %u bugs are only proposals: they are those that their "
                "fixes touch, and no run has shown that they trigger them.",
                count),
      count);
}

char *
fl_comparison_describe_old_faults (const FlComparison *self)
{
  guint count = 0;

  for (guint i = 0; i < self->n_bugs; i++)
    count += self->bugs[i].has_old_faults;
  if (count == 0)
    return NULL;

  return g_strdup_printf (ngettext ("The faulty lines of %u bug were found by an earlier version "
                                    "of Faultline; “mine” finds them again.",
                                    "The faulty lines of %u bugs were found by an earlier version "
                                    "of Faultline; “mine” finds them again.",
                                    count),
                          count);
}

static void
take_sentence (GString *text, char *sentence)
{
  if (sentence != NULL)
    fl_text_add_sentence (text, "%s", sentence);
  g_free (sentence);
}

static void
describe_technique (GString *text, const FlComparison *self, guint technique)
{
  const char *name = fl_comparison_get_technique_name (self, technique);
  gboolean is_coarse = FALSE;
  guint n_unmatched = 0;

  for (guint i = 0; i < self->n_bugs; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      if (self->bugs[i].evaluations[version] != NULL)
        {
          n_unmatched += self->bugs[i].evaluations[version]->metrics[technique].n_unmatched;
          is_coarse |= self->bugs[i].evaluations[version]->metrics[technique].is_coarse;
        }

  if (n_unmatched > 0)
    fl_text_add_sentence (text,
                          ngettext ("%s has %u name that matches nothing, and keeps its place.",
                                    "%s has %u names that match nothing, and keep their places.",
                                    n_unmatched),
                          name, n_unmatched);
  if (is_coarse)
    fl_text_add_sentence (text,
                          _ ("%s ranks larger parts of the code than this level, and all that is "
                             "within one of them ties."),
                          name);
}

char *
fl_comparison_describe_caveats (const FlComparison *self)
{
  GString *text = g_string_new (NULL);
  guint n_proposed = 0;

  for (guint i = 0; i < self->n_bugs; i++)
    n_proposed += fl_bug_has_proposed_tests (self->bugs[i].bug);
  take_sentence (text, fl_describe_proposed_tests (n_proposed));
  take_sentence (text, fl_comparison_describe_old_faults (self));
  for (guint i = 0; i < self->options.criteria.techniques->len; i++)
    describe_technique (text, self, i);

  return g_string_free (text, text->len == 0);
}

char *
fl_comparison_describe_failures (const FlComparison *self, guint groups)
{
  FlFailureCounts sum = fl_comparison_sum_failures (self, groups);
  GString *text = g_string_new (NULL);

  take_sentence (text, fl_describe_unrelated (sum.n_unrelated, sum.n_untried,
                                              &self->options.criteria.counting));
  if (sum.n_left_out > 0)
    take_sentence (text, fl_describe_other_failures (sum.n_left_out));
  if (sum.n_flaky > 0)
    fl_text_add_sentence (text,
                          ngettext ("%u flaky test does not count as failing.",
                                    "%u flaky tests do not count as failing.", sum.n_flaky),
                          sum.n_flaky);
  if (sum.n_failed_by_probes > 0)
    fl_text_add_sentence (text,
                          ngettext ("%u test fails only with the probes, and counts as passing.",
                                    "%u tests fail only with the probes, and count as passing.",
                                    sum.n_failed_by_probes),
                          sum.n_failed_by_probes);

  return g_string_free (text, text->len == 0);
}

char *
fl_comparison_describe_rules (const FlComparison *self)
{
  g_autofree char *criteria = fl_criteria_describe (&self->options.criteria);

  return g_strjoin (" ",
                    self->options.requirement == FL_REQUIRE_EVIDENCE
                        ? _ ("Bugs are compared if every version’s tests detect them.")
                        : _ ("Bugs are compared if they have a rank in every version."),
                    criteria,
                    self->options.rule == FL_RULE_STRICT ? _ ("Groups follow the strict rule.")
                                                         : _ ("Groups follow Chen et al.’s rule."),
                    describe_mixture (self), NULL);
}

char *
fl_comparison_describe (const FlComparison *self, guint groups)
{
  GString *text = g_string_new (NULL);

  take_sentence (text, fl_comparison_describe_rules (self));
  take_sentence (text, fl_comparison_describe_failures (self, groups));
  take_sentence (text, fl_comparison_describe_caveats (self));

  return g_string_free (text, FALSE);
}
