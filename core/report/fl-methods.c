/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/fl-methods.h"

#include <glib/gi18n.h>

#include "analysis/fl-comparison-tables.h"
#include "analysis/fl-history-tables.h"
#include "analysis/fl-summary.h"
#include "base/fl-number.h"
#include "base/fl-paths.h"
#include "base/fl-text.h"
#include "config.h"
#include "report/fl-run-methods.h"
#include "results/fl-spectra.h"
#include "results/fl-staleness.h"
#include "stats/fl-statistics.h"
#include "study-tables/fl-study-tables.h"

/* @sentences may be NULL. */
static void
take_sentences (GString *text, char *sentences)
{
  if (sentences != NULL)
    fl_text_add_sentence (text, "%s", sentences);
  g_free (sentences);
}

static void
describe_open_reports (GString *text, const FlDataset *dataset)
{
  guint count = 0;

  for (guint i = 0; i < dataset->timelines->len; i++)
    {
      const FlTimeline *timeline = dataset->timelines->pdata[i];

      count += timeline->dates.reported != FL_TIME_NONE && timeline->dates.resolved == FL_TIME_NONE;
    }

  if (count > 0)
    fl_text_add_sentence (
        text,
        ngettext ("For %u bug the resolution is not known, and the time of the fix stands for it.",
                  "For %u bugs the resolution is not known, and the time of the fix stands for it.",
                  count),
        count);
}

static void
describe_clock (GString *text, const FlDataset *dataset)
{
  g_autoptr (GPtrArray) zones = g_ptr_array_new ();
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < dataset->bugs->len; i++)
    {
      const char *own = fl_bug_get_report_zone (dataset->bugs->pdata[i]);
      const char *zone = own != NULL ? own : "UTC";

      if (g_ptr_array_find_with_equal_func (zones, zone, g_str_equal, NULL))
        continue;

      g_string_append_printf (list, "%s%s", zones->len > 0 ? ", " : "", zone);
      g_ptr_array_add (zones, (gpointer) zone);
    }

  fl_text_add_sentence (
      text,
      _ ("A commit was written at its author’s time. It reached the main line when it was "
         "committed or merged there, or, where a history was rewritten, when it was written."));
  fl_text_add_sentence (
      text,
      ngettext ("A report’s time that had no zone was read in %s.",
                "A report’s time that had no zone was read in the zone of its project or bug: %s.",
                zones->len),
      list->str);
}

static void
describe_history (GString *text, const FlDataset *dataset)
{
  g_autoptr (GPtrArray) all = fl_study_list_bugs (dataset->study);
  g_autoptr (FlTable) summary = fl_tabulate_pattern_summary (dataset->timelines);
  g_autoptr (GString) projects = g_string_new (NULL);

  for (guint i = 0; i < dataset->bugs->len; i++)
    {
      const FlProject *project = ((FlBug *) dataset->bugs->pdata[i])->project;

      if (i == 0 || project != ((FlBug *) dataset->bugs->pdata[i - 1])->project)
        g_string_append_printf (projects, "%s%s", i > 0 ? ", " : "", project->name);
    }

  fl_text_add_sentence (text, _ ("These results were computed by Faultline %s for bugs of %s."),
                        PACKAGE_VERSION, projects->str);
  take_sentences (text, fl_summary_describe (dataset->timelines, all->len));
  take_sentences (text, fl_dataset_describe_proposals (dataset));
  if (dataset->group != FL_GROUP_ALL)
    take_sentences (text, fl_group_describe (dataset->group, dataset->rule));
  fl_text_add_sentence (
      text,
      _ ("Under the rule of “Back to the Future!” by Chen, Rafi, Chen and Wang, a change "
         "to a test counts if it was written between the report and its resolution. Under the "
         "strict rule it counts if it reached the "
         "project’s main line at or after the report, and so does any change in the fix commit."));
  describe_open_reports (text, dataset);
  describe_clock (text, dataset);
  fl_text_add_sentence (text, "%s", fl_table_get_note (summary));
}

/* Says where the faulty lines of the compared spectra came from. Those that an earlier release
 * found are left to fl_comparison_describe_old_faults(). */
static void
describe_faults (GString *text, const FlComparison *comparison)
{
  guint n_found = 0, n_given = 0;

  for (guint i = 0; i < comparison->n_bugs; i++)
    for (guint v = 0; v < comparison->n_versions; v++)
      {
        const FlComparedBug *entry = &comparison->bugs[i];
        FlVersion version = comparison->versions[v];
        g_autoptr (FlMeasurement) measurement = entry->evaluations[version]->has_spectrum
                                                    ? fl_spectra_peek (comparison->study,
                                                                       entry->bug, version, NULL)
                                                    : NULL;

        if (measurement != NULL && !fl_measurement_has_own_faults (measurement))
          n_given++;
        else if (measurement != NULL && !fl_staleness_has_old_faults (measurement))
          n_found++;
      }

  if (n_found > 0)
    fl_text_add_sentence (
        text, _ ("A fault is a statement that the fix changes, and has the rank of its best-placed "
                 "executable line. Where the fix only adds code, the candidates are the statements "
                 "next to that place in the flow of control. Each fault was followed into the "
                 "other versions through changes of layout, renames, moves and light edits, and is "
                 "absent from a version only if its code was not found there."));
  if (n_given > 0)
    fl_text_add_sentence (
        text,
        ngettext ("For %u attached spectrum, any faulty lines were supplied with it.",
                  "For %u attached spectra, any faulty lines were supplied with them.", n_given),
        n_given);
}

static gboolean
has_bug_of_defects4j (const FlComparison *comparison)
{
  for (guint i = 0; i < comparison->n_bugs; i++)
    if (fl_bug_is_from_defects4j (comparison->bugs[i].bug))
      return TRUE;

  return FALSE;
}

static void
describe_ranking (GString *text, const FlComparison *comparison)
{
  static const char *const versions[FL_N_VERSIONS] = {
    [FL_VERSION_VD4J] = N_ (
        "vD4J is the fix commit with the fix undone, and keeps that commit’s tests."),
    [FL_VERSION_VBUGGY] = N_ ("vBuggy is the project’s main line as it stood at the time of the "
                              "report, with the tests that it had then."),
    [FL_VERSION_VBLIND] = N_ ("vBlind is the code of vD4J with the tests of vBuggy."),
    [FL_VERSION_FIXED] = N_ ("The fixed version is the fix commit."),
  };
  GPtrArray *techniques = comparison->options.criteria.techniques;
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < techniques->len; i++)
    g_string_append_printf (titles, "%s%s", i > 0 ? ", " : "",
                            fl_technique_get_title (techniques->pdata[i]));

  fl_text_add_sentence (text,
                        comparison->options.criteria.counting.level == FL_LEVEL_LINE
                            ? _ ("Executable lines were ranked by %s.")
                            : _ ("The code was ranked by %s."),
                        titles->str);
  for (guint i = 0; i < comparison->n_versions; i++)
    fl_text_add_sentence (text, "%s", _ (versions[comparison->versions[i]]));
  if (has_bug_of_defects4j (comparison))
    fl_text_add_sentence (
        text, _ ("For a bug of Defects4J, the fix is the benchmark’s minimized patch, and vD4J "
                 "lacks the tests that the benchmark excludes as broken or unreliable."));
  describe_faults (text, comparison);
  take_sentences (text, fl_comparison_describe_rules (comparison));
  take_sentences (text, fl_comparison_describe_old_faults (comparison));
  take_sentences (text, fl_comparison_describe_detection (comparison, FL_GROUP_ALL));
}

/* The MFR of vBuggy under the first formula, and over how many bugs; NULL if none is compared. */
static char *
format_vbuggy_mfr (const FlComparison *comparison)
{
  g_autoptr (GPtrArray) compared = fl_comparison_list_compared (comparison, FL_GROUP_ALL, 0);
  g_autofree double *ranks = NULL;
  g_autofree char *mean = NULL;

  if (compared->len == 0 || !(comparison->options.versions & 1U << FL_VERSION_VBUGGY))
    return NULL;

  ranks = fl_comparison_dup_values (comparison, compared, FL_VERSION_VBUGGY, 0, FL_METRIC_FIRST);
  mean = fl_number_format_fixed (fl_values_get_mean (ranks, compared->len), 2);

  /* Translators: %s is a mean rank. */
  return g_strdup_printf (ngettext ("%s over %u bug", "%s over %u bugs", compared->len), mean,
                          compared->len);
}

static void
describe_effect_of_unrelated (GString *text, const FlComparison *comparison)
{
  guint all = 1U << FL_GROUP_ALL;
  g_autoptr (FlComparison) dropped = fl_comparison_recount (comparison, all, FL_UNRELATED_DROP);
  g_autoptr (FlComparison) kept = fl_comparison_recount (comparison, all, FL_UNRELATED_KEEP);
  g_autofree char *without = format_vbuggy_mfr (dropped);
  g_autofree char *with = format_vbuggy_mfr (kept);

  if (without != NULL && with != NULL)
    fl_text_add_sentence (
        text, _ ("Under %s, vBuggy’s MFR is %s without unrelated failures, and %s with them."),
        fl_technique_get_title (comparison->options.criteria.techniques->pdata[0]), without, with);
}

static void
describe_failures (GString *text, const FlComparison *comparison)
{
  const FlCounting *counting = &comparison->options.criteria.counting;
  guint n_rerun = fl_comparison_count_rerun (comparison);

  if (n_rerun > 0)
    fl_text_add_sentence (
        text,
        ngettext ("For %u spectrum, each failing test was run on the fix. If it did not fail "
                  "there, it was run again on its own version, where possible without probes.",
                  "For %u spectra, each failing test was run on the fix. If it did not fail "
                  "there, it was run again on its own version, where possible without probes.",
                  n_rerun),
        n_rerun);
  take_sentences (text, fl_comparison_describe_failures (comparison, 1U << FL_GROUP_ALL));
  if (counting->convention == FL_CONVENTION_BUGSJS
      || fl_comparison_sum_failures (comparison, 1U << FL_GROUP_ALL).n_unrelated == 0)
    return;

  if (counting->unrelated == FL_UNRELATED_DROP && !counting->is_unrelated_given)
    fl_text_add_sentence (
        text, _ ("Only the tables that repeat Chen et al.’s Tables 5 to 7 keep unrelated failures, "
                 "as Chen et al. do."));
  describe_effect_of_unrelated (text, comparison);
}

/* Ends the paragraph in @text, unless it is empty. */
static void
end_paragraph (GStrvBuilder *paragraphs, GString *text)
{
  g_autofree char *public = fl_hide_paths (text->str);

  if (text->len > 0)
    g_strv_builder_add (paragraphs, public);
  g_string_truncate (text, 0);
}

GStrv
fl_dataset_describe_methods (const FlDataset *dataset)
{
  g_autofree char *out_of_date = fl_dataset_list_out_of_date (dataset, NULL);
  g_autoptr (GStrvBuilder) paragraphs = g_strv_builder_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  describe_history (text, dataset);
  end_paragraph (paragraphs, text);

  if (fl_comparison_find_versions (dataset->study, dataset->bugs) != 0)
    {
      take_sentences (text, fl_comparison_describe_runs (dataset->comparison));
      end_paragraph (paragraphs, text);
      describe_ranking (text, dataset->comparison);
      end_paragraph (paragraphs, text);
      describe_failures (text, dataset->comparison);
      take_sentences (text, fl_comparison_describe_broken_builds (dataset->comparison));
      take_sentences (text, fl_comparison_describe_left_out (dataset->comparison, FL_GROUP_ALL));
    }
  else
    fl_text_add_sentence (text, _ ("No coverage was collected, so nothing was ranked."));

  if (out_of_date != NULL)
    fl_text_add_sentence (text, _ ("These spectra are out of date, and are left out: %s."),
                          out_of_date);
  take_sentences (text, fl_dataset_describe_not_reproduced (dataset, NULL));
  take_sentences (text, fl_dataset_describe_choices (dataset));
  end_paragraph (paragraphs, text);

  return g_strv_builder_end (paragraphs);
}
