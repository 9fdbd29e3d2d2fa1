#include "report/fl-results.h"

#include <glib/gi18n.h>

#include "collect/fl-collect.h"
#include "collect/fl-fault-table.h"

#include "study/fl-category-tables.h"
#include "study/fl-comparison-tables.h"
#include "study/fl-history-tables.h"
#include "study/fl-report-dates.h"
#include "study/fl-sample.h"
#include "study/fl-significance.h"
#include "study/fl-summary.h"

static FlTable *
tabulate_bugs (const FlSurvey *survey)
{
  return fl_tabulate_bugs (survey->timelines);
}

static FlTable *
tabulate_tests (const FlSurvey *survey)
{
  return fl_tabulate_patterns (survey->timelines);
}

static FlTable *
tabulate_patterns (const FlSurvey *survey)
{
  return fl_tabulate_pattern_summary (survey->timelines);
}

static FlTable *
tabulate_verdicts (const FlSurvey *survey)
{
  return fl_tabulate_knowledge (survey->timelines);
}

static FlTable *
tabulate_knowledge (const FlSurvey *survey)
{
  return fl_tabulate_knowledge_summary (survey->timelines);
}

static FlTable *
tabulate_tiers (const FlSurvey *survey)
{
  return fl_tabulate_tiers (survey->timelines);
}

static FlTable *
tabulate_exclusions (const FlSurvey *survey)
{
  return fl_tabulate_exclusions (survey->timelines, survey->rule, FL_GROUP_CLEAN);
}

static FlTable *
tabulate_warnings (const FlSurvey *survey)
{
  return fl_tabulate_warnings (survey->timelines);
}

static FlTable *
tabulate_dates (const FlSurvey *survey)
{
  return fl_tabulate_report_dates (survey->bugs);
}

static FlTable *
tabulate_categories (const FlSurvey *survey)
{
  return fl_tabulate_categories (survey->timelines, &(FlCategoryCount){ survey->rule });
}

static FlTable *
tabulate_sample (const FlSurvey *survey)
{
  FlSamplePlan plan = FL_SAMPLE_PLAN_DEFAULT;

  plan.rule = survey->rule;

  return fl_tabulate_sample (survey->timelines, &plan);
}

static FlTable *
tabulate_labels (const FlSurvey *survey)
{
  return fl_tabulate_labels (survey->timelines);
}

static FlTable *
tabulate_agreement (const FlSurvey *survey)
{
  g_auto (GStrv) raters = fl_list_raters (survey->timelines, FALSE);

  return fl_tabulate_agreement (survey->timelines, (const char *const *) raters);
}

static FlTable *
tabulate_disagreements (const FlSurvey *survey)
{
  g_auto (GStrv) raters = fl_list_raters (survey->timelines, FALSE);

  return fl_tabulate_disagreements (survey->timelines, (const char *const *) raters);
}

static FlTable *
tabulate_comparison (const FlSurvey *survey)
{
  return fl_tabulate_comparison (survey->comparison,
                                 fl_comparison_find_groups (survey->comparison));
}

static FlTable *
tabulate_failures (const FlSurvey *survey)
{
  return fl_tabulate_failures (survey->comparison, fl_comparison_find_groups (survey->comparison));
}

static FlTable *
tabulate_per_bug (const FlSurvey *survey)
{
  return fl_tabulate_per_bug (survey->comparison, FL_GROUP_ALL);
}

static FlTable *
tabulate_left_out (const FlSurvey *survey)
{
  return fl_tabulate_left_out (survey->comparison, FL_GROUP_ALL);
}

static FlTable *
tabulate_version_tests (const FlSurvey *survey)
{
  return fl_tabulate_version_tests (
      survey->comparison, fl_comparison_find_groups (survey->comparison), FL_METRIC_FIRST);
}

static FlTable *
tabulate_formula_tests (const FlSurvey *survey)
{
  return fl_tabulate_formula_tests (survey->comparison, 1U << FL_GROUP_ALL, FL_METRIC_FIRST);
}

static FlTable *
tabulate_group_tests (const FlSurvey *survey)
{
  return fl_tabulate_group_tests (survey->comparison, FL_GROUP_PATTERN_3, FL_GROUP_PATTERN_4,
                                  FL_METRIC_FIRST);
}

static FlTable *
tabulate_intervals (const FlSurvey *survey)
{
  return fl_tabulate_intervals (survey->comparison, 1U << FL_GROUP_ALL,
                                &(FlBootstrap) FL_BOOTSTRAP_DEFAULT);
}

/* Bugs that fail have no rows, and the note names them. */
static FlTable *
tabulate_faults (const FlSurvey *survey)
{
  g_autoptr (GError) error = NULL;
  FlTable *table = fl_tabulate_faults (survey->study, survey->bugs, FL_VERSION_VD4J, NULL, &error);

  if (error != NULL)
    fl_table_take_note (table, g_strdup (error->message));

  return table;
}

static FlTable *
tabulate_collection (const FlSurvey *survey)
{
  return fl_tabulate_collection (&(FlCollectRequest){
      survey->study, survey->bugs, fl_comparison_find_versions (survey->study, survey->bugs) });
}

const FlResult *
fl_result_list (void)
{
  static const FlResult results[] = {
    { "comparison", N_ ("Ranks by Version and Formula"), TRUE, tabulate_comparison },
    { "failures", N_ ("Bugs on Which Tests Fail"), TRUE, tabulate_failures },
    { "per-bug", N_ ("Each Bug’s Ranks"), TRUE, tabulate_per_bug },
    { "left-out", N_ ("Bugs That Are Not Compared"), TRUE, tabulate_left_out },
    { "version-tests", N_ ("Significance: Versions"), TRUE, tabulate_version_tests },
    { "formula-tests", N_ ("Significance: Formulas"), TRUE, tabulate_formula_tests },
    { "group-tests", N_ ("Significance: Pattern 3 Against 4"), TRUE, tabulate_group_tests },
    { "intervals", N_ ("Intervals for MFR and MAR"), TRUE, tabulate_intervals },
    { "bugs", N_ ("Bugs"), FALSE, tabulate_bugs },
    { "tests", N_ ("Triggering Tests"), FALSE, tabulate_tests },
    { "pattern-counts", N_ ("Patterns"), FALSE, tabulate_patterns },
    { "knowledge-counts", N_ ("Knowledge"), FALSE, tabulate_knowledge },
    { "verdicts", N_ ("Each Test’s Knowledge"), FALSE, tabulate_verdicts },
    { "tiers", N_ ("Tiers of Cleanness"), FALSE, tabulate_tiers },
    { "exclusions", N_ ("Why Bugs Are Not Clean"), FALSE, tabulate_exclusions },
    { "dates", N_ ("Report Dates"), FALSE, tabulate_dates },
    { "warnings", N_ ("Warnings"), FALSE, tabulate_warnings },
    { "category-counts", N_ ("Categories of Change"), FALSE, tabulate_categories },
    { "sample", N_ ("Sample to Label"), FALSE, tabulate_sample },
    { "labels", N_ ("Labels"), FALSE, tabulate_labels },
    { "agreement", N_ ("Agreement of Raters"), FALSE, tabulate_agreement },
    { "disagreements", N_ ("Disagreements of Raters"), FALSE, tabulate_disagreements },
    { "faults", N_ ("Faulty Lines and Methods"), FALSE, tabulate_faults },
    { "collection", N_ ("Collected Versions"), FALSE, tabulate_collection },
    { NULL },
  };

  return results;
}

const FlResult *
fl_result_find (const char *name)
{
  for (const FlResult *result = fl_result_list (); result->name != NULL; result++)
    if (g_ascii_strcasecmp (result->name, name) == 0)
      return result;

  return NULL;
}
