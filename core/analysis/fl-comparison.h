/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-group.h"
#include "study/fl-version.h"
#include "techniques/fl-evaluation.h"

/* Fewer bugs than this are listed, and get no p-value and no interval. */
#define FL_FEWEST_BUGS_FOR_STATISTICS 10

#define FL_USUAL_VERSIONS (1U << FL_VERSION_VD4J | 1U << FL_VERSION_VBUGGY)

/* What a bug must have in every version to be compared. */
typedef enum
{
  FL_REQUIRE_FAILING,  /* a rank */
  FL_REQUIRE_EVIDENCE, /* tests that detect it */
} FlRequirement;

extern const char *const fl_requirement_names[];

typedef struct
{
  FlCriteria criteria;
  FlRule rule;
  FlRequirement requirement;
  guint versions; /* the bit 1 << version for each */
} FlComparisonOptions;

typedef struct
{
  const FlBug *bug;
  guint groups; /* the bit 1 << group for each group that the bug is in */
  FlEvaluation *evaluations[FL_N_VERSIONS]; /* NULL if not compared, or unreadable */
  FlKnowledge knowledge;                    /* of its tests together */
  gboolean has_old_faults; /* an earlier release found the faulty lines of a version */

  /*< private >*/
  FlEvaluation *recounted[FL_N_VERSIONS]; /* set atomically by fl_comparison_recount() */
} FlComparedBug;

/* The metrics of many bugs, in several versions and under several techniques. It never changes, so
 * any thread may use it. A technique, or "formula", is named by its index in the criteria. A set of
 * @groups has the bit 1 << group for each FlGroup in it. */
typedef struct
{
  FlStudy *study;
  FlComparisonOptions options;
  FlVersion versions[FL_N_VERSIONS]; /* the first is the baseline: vD4J, if that is among them */
  guint n_versions;
  FlComparedBug *bugs;
  guint n_bugs;
  guint jobs;
  GError *error; /* why some bugs could not be read, or NULL */
} FlComparison;

/* The members of FlEvaluation that have these names, summed over bugs and versions. */
typedef struct
{
  guint n_unrelated;
  guint n_untried;
  guint n_left_out;
  guint n_flaky;
  guint n_failed_by_probes;
} FlFailureCounts;

/* Returns the bit 1 << version for each version in which one of @bugs has a spectrum. */
guint fl_comparison_find_versions (FlStudy *study, GPtrArray *bugs);

/* Whether any of @techniques can rank a version that has no spectrum. */
gboolean fl_techniques_can_use_source (GPtrArray *techniques);

/* Returns the versions to compare @techniques in by default. If any needs a spectrum, they are
 * those that have spectra, other than the fixed version. Otherwise, or without spectra, they are
 * those that the imported techniques have rankings of, or else vD4J and vBuggy. */
guint fl_comparison_choose_versions (FlStudy *study, GPtrArray *bugs, GPtrArray *techniques);

/* Takes out of @versions those for which one of @techniques has no imported ranking or no mutants
 * at all. It would have no bug with a rank in every version. */
guint fl_comparison_narrow_versions (FlStudy *study,
                                     GPtrArray *bugs,
                                     GPtrArray *techniques,
                                     guint versions);

/* Changes @techniques, which are the main formulas, to those to compare by default. The study's
 * imported techniques take their place if no bug has a spectrum, and otherwise join them if
 * @with_imported. */
void fl_comparison_choose_techniques (FlStudy *study,
                                      GPtrArray *bugs,
                                      gboolean with_imported,
                                      GPtrArray *techniques);

/* Reads and ranks the spectra on @jobs threads, each of which holds one spectrum at a time. It goes
 * on past a bug that cannot be read, and so returns a result even when it sets @error. */
FlComparison *fl_comparison_new (FlStudy *study,
                                 GPtrArray *bugs,
                                 const FlComparisonOptions *options,
                                 guint jobs,
                                 const FlProgress *progress,
                                 GCancellable *cancellable,
                                 GError **error);

/* Returns the comparison of only the bugs in @groups, with unrelated failures dropped or kept. Only
 * the spectra that have such failures are read again, and only the first time. */
FlComparison *fl_comparison_recount (const FlComparison *self, guint groups, FlUnrelated unrelated);
FlComparison *fl_comparison_ref (FlComparison *self);
void fl_comparison_unref (FlComparison *self);

/* Sums over the bugs that are in any of @groups. */
FlFailureCounts fl_comparison_sum_failures (const FlComparison *self, guint groups);

/* Returns sentences with the counts of fl_comparison_sum_failures(), or NULL if all are 0. */
char *fl_comparison_describe_failures (const FlComparison *self, guint groups);

const char *fl_comparison_get_technique_name (const FlComparison *self, guint technique);

/* Returns NULL if the bug is compared under this formula. Otherwise returns the name of the
 * FlEvidence that keeps it out, or "unreadable", and sets *@version to the first version concerned.
 * */
const char *fl_comparison_get_obstacle (const FlComparison *self,
                                        const FlComparedBug *bug,
                                        guint technique,
                                        FlVersion *version);

/* The same for one of the compared versions alone. */
const char *fl_comparison_get_obstacle_in (const FlComparison *self,
                                           const FlComparedBug *bug,
                                           guint technique,
                                           FlVersion version);

/* Returns (element-type FlComparedBug) the bugs of @group. */
GPtrArray *fl_comparison_list_members (const FlComparison *self, FlGroup group);

/* Returns (element-type FlComparedBug) the bugs of @group that are compared under @formula. */
GPtrArray *fl_comparison_list_compared (const FlComparison *self, FlGroup group, guint technique);

typedef enum
{
  FL_METRIC_FIRST,
  FL_METRIC_MEAN,
  FL_METRIC_EXAM,

  /* These have no names. */
  FL_METRIC_FOUND, /* from fl_metrics_get_found_rank() */
  FL_METRIC_RECIPROCAL_RANK,
  FL_METRIC_AVERAGE_PRECISION,
  FL_METRIC_WASTED_EFFORT,
  FL_METRIC_PRECISION,
  FL_METRIC_RECALL,
} FlMetric;

extern const char *const fl_metric_names[];

/* Returns a new array with the metric of each bug of @compared. It is never NULL. */
double *fl_comparison_dup_values (const FlComparison *self,
                                  GPtrArray *compared,
                                  FlVersion version,
                                  guint technique,
                                  FlMetric metric);

/* The sentence that says that the triggering tests of @count bugs are only proposed; NULL for 0. */
char *fl_describe_proposed_tests (guint count);

/* The sentence that says how many bugs have faulty lines that an earlier version found, or NULL. */
char *fl_comparison_describe_old_faults (const FlComparison *self);

/* Returns the sentences on proposed tests, on old faulty lines, and on techniques that name what
 * does not exist or rank larger parts than the level; or NULL if none applies. */
char *fl_comparison_describe_caveats (const FlComparison *self);

/* Returns sentences on which bugs are compared, and how they are ranked and grouped. */
char *fl_comparison_describe_rules (const FlComparison *self);

/* Returns the sentences on the rules, on the failures of @groups, and on the caveats. */
char *fl_comparison_describe (const FlComparison *self, guint groups);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlComparison, fl_comparison_unref)
