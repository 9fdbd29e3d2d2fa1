/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-comparison-tables.h"

#include <glib/gi18n.h>

#include "base/fl-names.h"
#include "base/fl-text.h"
#include "stats/fl-statistics.h"

guint
fl_comparison_find_groups (const FlComparison *self)
{
  guint groups = 1U << FL_GROUP_ALL;

  for (guint i = 0; i < self->n_bugs; i++)
    groups |= self->bugs[i].groups;

  return groups;
}

static guint
count_evidence (GPtrArray *bugs, FlVersion version, guint technique, FlEvidence evidence)
{
  guint count = 0;

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlEvaluation *evaluation = ((FlComparedBug *) bugs->pdata[i])->evaluations[version];

      count += evaluation != NULL && evaluation->metrics[technique].evidence == evidence;
    }

  return count;
}

static guint
count_detected (GPtrArray *bugs, FlVersion version)
{
  guint count = 0;

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlEvaluation *evaluation = ((FlComparedBug *) bugs->pdata[i])->evaluations[version];

      count += evaluation != NULL && evaluation->detects;
    }

  return count;
}

char *
fl_comparison_describe_detection (const FlComparison *self, FlGroup group)
{
  g_autoptr (GPtrArray) members = fl_comparison_list_members (self, group);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_versions; i++)
    {
      guint n_measured = 0;

      for (guint j = 0; j < members->len; j++)
        {
          const FlEvaluation *evaluation =
              ((FlComparedBug *) members->pdata[j])->evaluations[self->versions[i]];

          n_measured += evaluation != NULL && evaluation->has_spectrum;
        }

      if (n_measured == 0 && fl_techniques_can_use_source (self->options.criteria.techniques))
        continue;

      fl_text_add_sentence (text,
                            ngettext ("The tests of %s detect %u of the %u bug measured in it.",
                                      "The tests of %s detect %u of the %u bugs measured in it.",
                                      n_measured),
                            fl_version_get_title (self->versions[i]),
                            count_detected (members, self->versions[i]), n_measured);
    }

  return g_string_free (text, FALSE);
}

/* Returns a printf format that takes @n and a version's title. */
static const char *
phrase_obstacle (int evidence, guint n)
{
  switch (evidence)
    {
    case FL_EVIDENCE_NOT_COLLECTED:
      /* Translators: a number of bugs and a version, in the list after “Left out:”. */
      return ngettext ("%u not collected in %s", "%u not collected in %s", n);
    case FL_EVIDENCE_NO_SOURCE:
      return ngettext ("%u without the source of %s", "%u without the source of %s", n);
    case FL_EVIDENCE_NO_TEST_NEEDED:
      return ngettext ("%u that no test of %s was seen to detect",
                       "%u that no test of %s was seen to detect", n);
    case FL_EVIDENCE_OUT_OF_DATE:
      return ngettext ("%u whose spectrum of %s is out of date",
                       "%u whose spectra of %s are out of date", n);
    case FL_EVIDENCE_NOT_REPRODUCED:
      return ngettext ("%u not reproduced", "%u not reproduced", n);
    case FL_EVIDENCE_BUILD_FAILED:
      return ngettext ("%u whose build failed in %s", "%u whose build failed in %s", n);
    case FL_EVIDENCE_FAULT_NOT_REACHED:
      return ngettext ("%u whose fault no failing test reaches in %s",
                       "%u whose fault no failing test reaches in %s", n);
    case FL_EVIDENCE_FAULT_NOT_MEASURED:
      return ngettext ("%u whose fault was not measured in %s",
                       "%u whose fault was not measured in %s", n);
    case FL_EVIDENCE_FAULT_ABSENT:
      return ngettext ("%u whose faulty code is absent from %s",
                       "%u whose faulty code is absent from %s", n);
    case FL_EVIDENCE_NO_FAILING_TEST:
      return ngettext ("%u with no failure that counts in %s",
                       "%u with no failure that counts in %s", n);
    case FL_EVIDENCE_NO_RANKING:
      return ngettext ("%u with no ranking for %s", "%u with no ranking for %s", n);
    case FL_EVIDENCE_UNRELATED_FAILURES:
      return ngettext ("%u with only unrelated failures in %s",
                       "%u with only unrelated failures in %s", n);
    default:
      return ngettext ("%u whose data cannot be read for %s", "%u whose data cannot be read for %s",
                       n);
    }
}

/* Returns a list such as "3 not collected in vBuggy, 17 with no failing test in vBuggy". */
static char *
count_obstacles (const FlComparison *self, GPtrArray *members, guint technique)
{
  /* Data that cannot be read has no evidence, which is -1. */
  static const int order[] = { FL_EVIDENCE_NOT_COLLECTED,     FL_EVIDENCE_NO_SOURCE,
                               FL_EVIDENCE_OUT_OF_DATE,       FL_EVIDENCE_NOT_REPRODUCED,
                               FL_EVIDENCE_BUILD_FAILED,      -1,
                               FL_EVIDENCE_FAULT_NOT_REACHED, FL_EVIDENCE_FAULT_NOT_MEASURED,
                               FL_EVIDENCE_FAULT_ABSENT,      FL_EVIDENCE_NO_FAILING_TEST,
                               FL_EVIDENCE_NO_RANKING,        FL_EVIDENCE_NO_TEST_NEEDED,
                               FL_EVIDENCE_UNRELATED_FAILURES };
  guint counts[G_N_ELEMENTS (order)][FL_N_VERSIONS] = { { 0 } };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < members->len; i++)
    {
      FlVersion version;
      const char *obstacle = fl_comparison_get_obstacle (self, members->pdata[i], technique,
                                                         &version);

      for (gsize k = 0; obstacle != NULL && k < G_N_ELEMENTS (order); k++)
        counts[k][version] += order[k] == fl_names_find (fl_evidence_names, obstacle);
    }

  for (gsize k = 0; k < G_N_ELEMENTS (order); k++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      if (counts[k][version] > 0)
        g_string_append_printf (g_string_append (text, text->len > 0 ? ", " : ""),
                                phrase_obstacle (order[k], counts[k][version]), counts[k][version],
                                fl_version_get_title (version));

  return g_string_free (text, FALSE);
}

char *
fl_comparison_describe_left_out (const FlComparison *self, FlGroup group)
{
  g_autoptr (GPtrArray) members = fl_comparison_list_members (self, group);
  g_autofree char *usual = count_obstacles (self, members, 0);
  GString *text = g_string_new (NULL);

  if (*usual != '\0')
    g_string_printf (text, _ ("Left out: %s."), usual);
  else
    g_string_assign (text, _ ("No bug is left out."));

  for (guint technique = 1; technique < self->options.criteria.techniques->len; technique++)
    {
      g_autofree char *own = count_obstacles (self, members, technique);
      const char *name = fl_comparison_get_technique_name (self, technique);
      const char *first = fl_comparison_get_technique_name (self, 0);

      if (g_str_equal (own, usual))
        continue;

      if (*own != '\0')
        fl_text_add_sentence (text, _ ("%s has other bugs than %s, and leaves out: %s."), name,
                              first, own);
      else
        fl_text_add_sentence (text, _ ("%s has other bugs than %s, and leaves none out."), name,
                              first);
    }

  return g_string_free (text, FALSE);
}

static guint
count_within (const double *ranks, guint n_ranks, guint top)
{
  guint count = 0;

  for (guint i = 0; i < n_ranks; i++)
    count += ranks[i] <= top;

  return count;
}

static void
add_retrieval (FlTable *table,
               const FlComparison *self,
               GPtrArray *compared,
               FlVersion version,
               guint technique)
{
  g_autofree double *ranks = fl_comparison_dup_values (self, compared, version, technique,
                                                       FL_METRIC_FOUND);

  fl_table_add_integer (table, count_within (ranks, compared->len, 10));
  for (FlMetric metric = FL_METRIC_RECIPROCAL_RANK; metric <= FL_METRIC_RECALL; metric++)
    {
      g_autofree double *values = fl_comparison_dup_values (self, compared, version, technique,
                                                            metric);

      fl_table_add_real (table, fl_values_get_mean (values, compared->len));
    }
}

static void
add_summary (FlTable *table,
             const FlComparison *self,
             GPtrArray *compared,
             FlVersion version,
             guint technique)
{
  static const guint tops[] = { 1, 3, 5 };
  double means[FL_METRIC_EXAM + 1], baseline[FL_METRIC_EXAM + 1];
  g_autofree double *ranks = fl_comparison_dup_values (self, compared, version, technique,
                                                       FL_METRIC_FOUND);

  for (FlMetric metric = 0; metric <= FL_METRIC_EXAM; metric++)
    {
      g_autofree double *own = fl_comparison_dup_values (self, compared, version, technique,
                                                         metric);
      g_autofree double *base = fl_comparison_dup_values (self, compared, self->versions[0],
                                                          technique, metric);

      means[metric] = fl_values_get_mean (own, compared->len);
      baseline[metric] = fl_values_get_mean (base, compared->len);
    }

  fl_table_add_integer (table, compared->len);
  for (gsize k = 0; k < G_N_ELEMENTS (tops); k++)
    fl_table_add_integer (table, count_within (ranks, compared->len, tops[k]));

  fl_table_add_real (table, means[FL_METRIC_FIRST]);
  fl_table_add_real (table, means[FL_METRIC_MEAN]);
  fl_table_add_real (table, means[FL_METRIC_FIRST] / baseline[FL_METRIC_FIRST]);
  fl_table_add_real (table, means[FL_METRIC_MEAN] / baseline[FL_METRIC_MEAN]);
  fl_table_add_real (table, means[FL_METRIC_EXAM]);
  fl_table_add_integer (
      table, count_evidence (compared, version, technique, FL_EVIDENCE_FAULT_NOT_REACHED));
}

static char *
write_note (const FlComparison *self, FlGroup group)
{
  g_autoptr (GPtrArray) compared = fl_comparison_list_compared (self, group, 0);
  g_autofree char *rules = fl_comparison_describe (self, 1U << group);
  g_autofree char *left_out = fl_comparison_describe_left_out (self, group);
  g_autoptr (GString) names = g_string_new (NULL);
  GString *note = g_string_new (NULL);
  GPtrArray *techniques = self->options.criteria.techniques;
  gboolean may_differ = FALSE;

  g_string_printf (note, "%s %s", rules, left_out);
  fl_text_add_sentence (note, _ ("Precision and recall are at %u."),
                        fl_criteria_get_cutoff (&self->options.criteria));
  for (guint i = 0; compared->len < FL_FEWEST_BUGS_FOR_STATISTICS && i < compared->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            ((FlComparedBug *) compared->pdata[i])->bug->name);
  for (guint i = 0; i < techniques->len; i++)
    may_differ |= techniques->len > 1 && fl_technique_get_formula (techniques->pdata[i]) == NULL;

  if (names->len > 0 && may_differ)
    fl_text_add_sentence (note, _ ("For %s, the comparison has only %s."),
                          fl_comparison_get_technique_name (self, 0), names->str);
  else if (names->len > 0)
    fl_text_add_sentence (
        note,
        ngettext ("The only bug compared is %s.", "The only bugs compared are %s.", compared->len),
        names->str);

  return g_string_free (note, FALSE);
}

FlTable *
fl_tabulate_comparison (const FlComparison *self, guint groups)
{
  static const FlColumn columns[] = {
    { "group", FL_COLUMN_TEXT },
    { "formula", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "bugs", FL_COLUMN_INTEGER },
    { "top1", FL_COLUMN_INTEGER },
    { "top3", FL_COLUMN_INTEGER },
    { "top5", FL_COLUMN_INTEGER },
    { "mfr", FL_COLUMN_MEAN },
    { "mar", FL_COLUMN_MEAN },
    { "mfr_ratio", FL_COLUMN_MEAN },
    { "mar_ratio", FL_COLUMN_MEAN },
    { "exam", FL_COLUMN_SCORE },
    { "not_reached", FL_COLUMN_INTEGER },
    { "left_out", FL_COLUMN_INTEGER },
    { "detected", FL_COLUMN_INTEGER },
    { "ties", FL_COLUMN_TEXT },
    { "top10", FL_COLUMN_INTEGER },
    { "mrr", FL_COLUMN_SCORE },
    { "map", FL_COLUMN_SCORE },
    { "wasted_effort", FL_COLUMN_MEAN },
    { "precision", FL_COLUMN_SCORE },
    { "recall", FL_COLUMN_SCORE },
    { NULL },
  };
  g_autofree char *detected = fl_comparison_describe_detection (self, g_bit_nth_lsf (groups, -1));
  FlTable *table = fl_table_new (columns);

  if (*detected != '\0')
    fl_table_take_lead (table, g_steal_pointer (&detected));
  fl_table_take_note (table, write_note (self, g_bit_nth_lsf (groups, -1)));

  for (FlGroup group = 0; group < FL_N_GROUPS; group++)
    for (guint technique = 0;
         groups & 1U << group && technique < self->options.criteria.techniques->len; technique++)
      {
        g_autoptr (GPtrArray) members = fl_comparison_list_members (self, group);
        g_autoptr (GPtrArray) compared = fl_comparison_list_compared (self, group, technique);

        for (guint i = 0; i < self->n_versions; i++)
          {
            fl_table_add_text (table, fl_group_names[group]);
            fl_table_add_text (table, fl_comparison_get_technique_name (self, technique));
            fl_table_add_text (table, fl_version_names[self->versions[i]]);
            add_summary (table, self, compared, self->versions[i], technique);
            fl_table_add_integer (table, members->len - compared->len);
            fl_table_add_integer (table, count_detected (members, self->versions[i]));
            fl_table_add_text (table, fl_tie_rule_names[self->options.criteria.ties]);
            add_retrieval (table, self, compared, self->versions[i], technique);
          }
      }

  return table;
}

/* Adds the comparison's caveats to the note of a table that does not state its rules. */
static FlTable *
add_caveats (FlTable *table, const FlComparison *self)
{
  g_autofree char *caveats = fl_comparison_describe_caveats (self);

  fl_table_add_note (table, caveats);

  return table;
}

FlTable *
fl_tabulate_per_bug (const FlComparison *self, FlGroup group)
{
  g_autoptr (GPtrArray) members = fl_comparison_list_members (self, group);
  FlTable *table = fl_evaluation_table_new ((const char *const[]){ "bug", "version", NULL },
                                            &self->options.criteria);

  for (guint i = 0; i < members->len; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      {
        const FlComparedBug *entry = members->pdata[i];

        if (entry->evaluations[version] != NULL)
          fl_evaluation_table_add (
              table, (const char *const[]){ entry->bug->name, fl_version_names[version], NULL },
              entry->evaluations[version], &self->options.criteria);
      }

  return add_caveats (table, self);
}

FlTable *
fl_tabulate_left_out (const FlComparison *self, FlGroup group)
{
  static const FlColumn columns[] = { { "bug", FL_COLUMN_TEXT },
                                      { "formula", FL_COLUMN_TEXT },
                                      { "version", FL_COLUMN_TEXT },
                                      { "reason", FL_COLUMN_TEXT },
                                      { NULL } };
  g_autoptr (GPtrArray) members = fl_comparison_list_members (self, group);
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (table, fl_comparison_describe_left_out (self, group));
  for (guint i = 0; i < members->len; i++)
    for (guint technique = 0; technique < self->options.criteria.techniques->len; technique++)
      {
        FlVersion version;
        const char *obstacle = fl_comparison_get_obstacle (self, members->pdata[i], technique,
                                                           &version);

        if (obstacle == NULL)
          continue;

        fl_table_add_text (table, ((FlComparedBug *) members->pdata[i])->bug->name);
        fl_table_add_text (table, fl_comparison_get_technique_name (self, technique));
        fl_table_add_text (table, fl_version_names[version]);
        fl_table_add_text (table, obstacle);
      }

  return add_caveats (table, self);
}

/* A NULL @project stands for all. */
static void
add_failures (FlTable *table,
              GPtrArray *members,
              const FlProject *project,
              FlGroup group,
              FlVersion version)
{
  guint n_bugs = 0, n_measured = 0, n_failing = 0, n_triggering = 0, n_detected = 0;
  gboolean triggers_known = TRUE;

  for (guint i = 0; i < members->len; i++)
    {
      const FlComparedBug *entry = members->pdata[i];
      const FlEvaluation *evaluation = entry->evaluations[version];

      if (project != NULL && entry->bug->project != project)
        continue;

      n_bugs++;
      if (evaluation == NULL || !evaluation->has_spectrum)
        continue;

      n_measured++;
      n_failing += evaluation->n_failing > 0;
      n_triggering += evaluation->n_triggering > 0;
      n_detected += evaluation->detects;
      triggers_known &= evaluation->n_failing == 0
                        || (entry->bug->triggers->len > 0 && !evaluation->anonymous);
    }

  fl_table_add_text (table, project != NULL ? project->name : "(all)");
  fl_table_add_text (table, fl_group_names[group]);
  fl_table_add_text (table, fl_version_names[version]);
  fl_table_add_integer (table, n_bugs);
  fl_table_add_integer (table, n_measured);
  fl_table_add_integer (table, n_measured - n_failing);
  fl_table_add_integer (table, n_failing);
  if (triggers_known)
    fl_table_add_integer (table, n_triggering);
  else
    fl_table_add_missing (table);
  fl_table_add_integer (table, n_detected);
}

FlTable *
fl_tabulate_failures (const FlComparison *self, guint groups)
{
  static const FlColumn columns[] = {
    { "project", FL_COLUMN_TEXT },        { "group", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },        { "bugs", FL_COLUMN_INTEGER },
    { "measured", FL_COLUMN_INTEGER },    { "none_failing", FL_COLUMN_INTEGER },
    { "any_failing", FL_COLUMN_INTEGER }, { "trigger_failing", FL_COLUMN_INTEGER },
    { "detected", FL_COLUMN_INTEGER },    { NULL },
  };
  g_autofree char *failures = fl_comparison_describe_failures (self, groups);
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (
      table,
      g_strjoin (" ", _ ("Bugs on which no test fails, any test does, and a triggering test does."),
                 failures, NULL));
  for (guint v = 0; v < self->n_versions; v++)
    for (FlGroup group = 0; group < FL_N_GROUPS; group++)
      {
        g_autoptr (GPtrArray) members = fl_comparison_list_members (self, group);
        const FlProject *last = NULL;

        if (!(groups & 1U << group))
          continue;

        for (guint i = 0; i < members->len; i++)
          if (((FlComparedBug *) members->pdata[i])->bug->project != last)
            add_failures (table, members,
                          last = ((FlComparedBug *) members->pdata[i])->bug->project, group,
                          self->versions[v]);
        add_failures (table, members, NULL, group, self->versions[v]);
      }

  return add_caveats (table, self);
}
