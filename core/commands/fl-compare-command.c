/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-comparison-tables.h"
#include "analysis/fl-hindsight.h"
#include "analysis/fl-significance.h"
#include "base/fl-error.h"
#include "base/fl-limits.h"
#include "dispatch/fl-command.h"

/* What --significance tests for differences. */
typedef enum
{
  TEST_VERSIONS,
  TEST_FORMULAS,
  TEST_GROUPS,
  TEST_NONE,
} Test;

static const char *const test_names[] = { "versions", "formulas", "groups", NULL };

typedef struct
{
  FlRequirement requirement;
  gboolean per_bug;
  gboolean left_out;
  gboolean by_project;
  Test test;
  FlGroup against;
  FlMetric metric;
  gboolean intervals;
  FlBootstrap bootstrap;
  gboolean hindsight;
  guint cutoff;
} Options;

static const FlOption options[] = {
  { "require", 0, FL_CHOICE (Options, requirement, fl_requirement_names),
    N_ ("failing (the default): a rank in each version; or evidence: detected in each"),
    N_ ("WHAT") },
  { "per-bug", 0, FL_FLAG (Options, per_bug), N_ ("A row for each bug, version and formula") },
  { "left-out", 0, FL_FLAG (Options, left_out),
    N_ ("List the bugs that are not compared, and why") },
  { "by-project", 0, FL_FLAG (Options, by_project),
    N_ ("Count the bugs on which tests fail, as Chen et al.’s Table 7 does") },
  { "hindsight", 0, FL_FLAG (Options, hindsight),
    N_ ("Set the bugs whose tests knew the fix against those whose tests did not") },
  { "at", 0, FL_COUNT (Options, cutoff),
    N_ ("The places that count for precision, recall and --hindsight; 5 by default"), "N" },
  { "significance", 0, FL_CHOICE (Options, test, test_names),
    N_ ("Test the differences between versions, formulas or groups"), N_ ("WHAT") },
  { "against", 0, FL_CHOICE (Options, against, fl_group_names),
    N_ ("The group to test --group against; pattern-4 against pattern-3 by default"),
    N_ ("GROUP") },
  { "metric", 0, FL_CHOICE (Options, metric, fl_metric_names),
    N_ ("What is tested: first (the default), mean or exam"), N_ ("METRIC") },
  { "intervals", 0, FL_FLAG (Options, intervals), N_ ("Give bootstrap intervals for MFR and MAR") },
  { "confidence", 0, FL_SHARE (Options, bootstrap.confidence),
    N_ ("The intervals’ level; 95% by default"), N_ ("PERCENT") },
  { "resamples", 0, FL_COUNT (Options, bootstrap.n_resamples),
    N_ ("How many to draw; 10000 by default"), "N" },
  { "seed", 0, FL_SEED (Options, bootstrap.seed), N_ ("Which to draw; 1 by default"), "N" },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "per-bug left-out by-project significance intervals hindsight",
    .with = "per-bug left-out by-project significance intervals hindsight" },
  { "metric", .without = "significance" },
  { "against", .without = "significance=groups" },
  { "confidence", .without = "intervals hindsight" },
  { "resamples seed", .without = "intervals" },
  { "at", .with = "left-out by-project significance intervals" },
  { "rule", .with = "hindsight", .without = "group" },
  { "formula", .with = "by-project" },
  { "ties aggregate", .with = "by-project left-out" },
  { "require", .with = "by-project per-bug" },
  { "rule", .with = "per-bug left-out", .without = "group" },
  { NULL },
};

/* The group that --against is tested against. */
static FlGroup
get_first_group (const FlInvocation *invocation)
{
  return fl_invocation_has (invocation, "group") ? invocation->group : FL_GROUP_PATTERN_3;
}

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;

  if (own->bootstrap.n_resamples > FL_LIMIT_RESAMPLES)
    return fl_fail_usage (error, _ ("--resamples: at most %d are drawn."), FL_LIMIT_RESAMPLES);
  if (own->test == TEST_GROUPS && get_first_group (invocation) == own->against)
    return fl_fail_usage (error, _ ("--group and --against must name two groups."));

  return own->test != TEST_FORMULAS || invocation->criteria.techniques->len > 1
         || fl_fail_usage (error, _ ("give --formula at least twice."));
}

static guint
choose_versions (const FlInvocation *invocation, const Options *own)
{
  GPtrArray *techniques = invocation->criteria.techniques;
  guint versions;

  if (invocation->versions != 0)
    return invocation->versions;
  if (own->per_bug)
    return fl_comparison_find_versions (invocation->study, invocation->bugs) | FL_USUAL_VERSIONS;
  if (own->by_project)
    return 1U << FL_VERSION_VBUGGY;

  versions = fl_comparison_choose_versions (invocation->study, invocation->bugs, techniques);

  return own->hindsight ? versions
                        : fl_comparison_narrow_versions (invocation->study, invocation->bugs,
                                                         techniques, versions);
}

static FlTable *
tabulate (const FlInvocation *invocation, const Options *own, FlComparison *comparison)
{
  guint groups = fl_invocation_has (invocation, "group") ? 1U << invocation->group
                                                         : fl_comparison_find_groups (comparison);

  if (own->per_bug || own->left_out)
    return (own->per_bug ? fl_tabulate_per_bug : fl_tabulate_left_out) (comparison,
                                                                        invocation->group);
  if (own->by_project)
    return fl_tabulate_failures (comparison, groups);
  if (own->hindsight)
    {
      g_autoptr (FlHindsight) hindsight = fl_hindsight_new (comparison, invocation->group,
                                                            own->bootstrap.confidence);

      return fl_hindsight_tabulate (hindsight);
    }
  if (own->intervals)
    return fl_tabulate_intervals (comparison, groups, &own->bootstrap);
  if (own->test == TEST_NONE)
    return fl_tabulate_comparison (comparison, groups);
  if (own->test == TEST_GROUPS)
    return fl_tabulate_group_tests (comparison, get_first_group (invocation), own->against,
                                    own->metric);

  return (own->test == TEST_FORMULAS ? fl_tabulate_formula_tests
                                     : fl_tabulate_version_tests) (comparison, groups, own->metric);
}

/* The ranks are only of the compared bugs, so a reader must learn how many bugs were detected and
 * which were left out. What the table or its format has no room for becomes a remark. */
static void
explain (FlInvocation *invocation,
         const Options *own,
         const FlComparison *comparison,
         FlTable *table)
{
  FlFailureCounts failures = fl_comparison_sum_failures (comparison, 1U << FL_GROUP_ALL);
  g_autofree char *detected = fl_comparison_describe_detection (comparison, invocation->group);
  g_autofree char *left_out = fl_comparison_describe_left_out (comparison, invocation->group);
  g_autofree char *caveats = fl_comparison_describe_caveats (comparison);
  gboolean is_data = fl_invocation_writes_data (invocation);
  gboolean leaves_bugs_out = !own->per_bug && !own->left_out && !own->by_project && !own->hindsight
                             && own->test != TEST_FORMULAS;

  fl_warn_of_unrelated (failures.n_unrelated, failures.n_untried,
                        &comparison->options.criteria.counting, invocation->progress);

  if (is_data && *detected != '\0')
    fl_invocation_say (invocation, "%s", detected);
  else if (*detected != '\0' && fl_table_get_lead (table) == NULL)
    fl_table_take_lead (table, g_steal_pointer (&detected));

  if (leaves_bugs_out && (is_data || own->intervals || own->test != TEST_NONE))
    fl_invocation_say (invocation, "%s", left_out);
  if (is_data && caveats != NULL)
    fl_invocation_say (invocation, "%s", caveats);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlComparisonOptions request = { invocation->criteria, invocation->rule, own->requirement };
  g_autoptr (FlComparison) comparison = NULL;

  if (invocation->technique_names == NULL && !own->by_project)
    fl_comparison_choose_techniques (invocation->study, invocation->bugs, own->hindsight,
                                     request.criteria.techniques);
  request.criteria.cutoff = own->cutoff;
  request.versions = choose_versions (invocation, own);
  if (own->test == TEST_VERSIONS && (request.versions & (request.versions - 1)) == 0)
    return fl_fail (
        error, FL_ERROR_NOT_FOUND,
        _ ("there is only one version to compare. “collect” or “attach” adds another."));

  comparison = fl_comparison_new (invocation->study, invocation->bugs, &request, invocation->jobs,
                                  invocation->progress, invocation->cancellable, error);
  invocation->table = tabulate (invocation, own, comparison);
  explain (invocation, own, comparison, invocation->table);

  return *error == NULL;
}

const FlCommand fl_compare_command = {
  .name = "compare",
  .section = FL_SECTION_READ,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Compare how well faults are found in the bugs’ versions"),
  .options = options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ .requirement = FL_REQUIRE_FAILING,
                                .test = TEST_NONE,
                                .against = FL_GROUP_PATTERN_4,
                                .bootstrap = FL_BOOTSTRAP_DEFAULT },
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_CRITERIA | FL_TAKES_GROUP
           | FL_TAKES_JOBS | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .check = check,
  .run = run,
};
