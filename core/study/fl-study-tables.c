#include "study/fl-study-tables.h"

#include <glib/gi18n.h>

#include "base/fl-batch.h"
#include "study/fl-spectra.h"

GPtrArray *
fl_study_load_timelines (FlStudy *study,
                         GPtrArray *bugs,
                         FlRule rule,
                         FlGroup group,
                         const FlProgress *progress,
                         GError **error)
{
  GPtrArray *timelines = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_timeline_unref);
  g_autoptr (FlBatch) batch = fl_batch_new (_ ("Reading"), bugs->len, progress);

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (GError) failure = NULL;
      g_autoptr (FlTimeline) timeline = fl_timeline_load (study, bug, &failure);

      if (timeline != NULL && fl_timeline_is_in_group (timeline, rule, group))
        g_ptr_array_add (timelines, g_steal_pointer (&timeline));
      fl_batch_item_done (batch, bug->name, failure);
    }
  fl_batch_finish (batch, error);

  return timelines;
}

static FlTable *
new_table (const FlColumn *columns)
{
  FlTable *table = fl_table_new ();

  fl_table_add_columns (table, columns);

  return table;
}

FlTable *
fl_tabulate_bugs (GPtrArray *timelines)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "reported", FL_COLUMN_TIME },
    { "resolved", FL_COLUMN_TIME },
    { "fix", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER },
    { "patterns", FL_COLUMN_TEXT },
    { "strict_patterns", FL_COLUMN_TEXT },
    { "knowledge", FL_COLUMN_TEXT },
    { "warnings", FL_COLUMN_TEXT },
    { NULL },
  };
  FlTable *table = new_table (columns);

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      fl_table_add_text (table, timeline->bug);
      fl_table_add_time (table, timeline->dates.reported);
      fl_table_add_time (table, timeline->dates.resolved);
      fl_table_add_text (table, timeline->fix != NULL ? timeline->fix->id : NULL);
      fl_table_add_integer (table, timeline->lanes->len);
      fl_table_take_text (table, fl_timeline_list_patterns (timeline, FL_RULE_PAPER, ";"));
      fl_table_take_text (table, fl_timeline_list_patterns (timeline, FL_RULE_STRICT, ";"));
      fl_table_add_missing (table);
      fl_table_take_text (table, fl_warnings_to_string (timeline->warnings));
    }

  return table;
}

FlTable *
fl_tabulate_patterns (GPtrArray *timelines)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },        { "test", FL_COLUMN_TEXT },
    { "pattern", FL_COLUMN_INTEGER }, { "strict_pattern", FL_COLUMN_INTEGER },
    { "knowledge", FL_COLUMN_TEXT },  { "published_pattern", FL_COLUMN_INTEGER },
    { "category", FL_COLUMN_TEXT },   { "warnings", FL_COLUMN_TEXT },
    { "events", FL_COLUMN_TEXT },     { NULL },
  };
  static const char *const sources[] = { NULL, "published", "mined" };
  FlTable *table = new_table (columns);

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      for (guint j = 0; j < timeline->lanes->len; j++)
        {
          const FlLane *lane = fl_timeline_get_lane (timeline, j);

          fl_table_add_text (table, timeline->bug);
          fl_table_add_text (table, lane->test);
          fl_table_add_nonzero (table, lane->patterns[FL_RULE_PAPER]);
          fl_table_add_nonzero (table, lane->patterns[FL_RULE_STRICT]);
          fl_table_add_missing (table);
          fl_table_add_nonzero (table, lane->published_pattern);
          fl_table_add_missing (table);
          fl_table_take_text (table, fl_warnings_to_string (lane->warnings));
          fl_table_add_text (table, sources[lane->source]);
        }
    }

  return table;
}

static char *
describe_sources (GPtrArray *timelines)
{
  guint counts[FL_EVENTS_MINED + 1] = { 0 };

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      for (guint j = 0; j < timeline->lanes->len; j++)
        {
          const FlLane *lane = fl_timeline_get_lane (timeline, j);

          counts[lane->patterns[FL_RULE_PAPER] != FL_PATTERN_UNKNOWN ? lane->source
                                                                     : FL_EVENTS_NONE]++;
        }
    }

  return g_strdup_printf (
      _ ("A bug counts for each pattern that one of its tests has. Tests with mined events: %u; "
         "with published events: %u; left out for lack of events or dates: %u."),
      counts[FL_EVENTS_MINED], counts[FL_EVENTS_PUBLISHED], counts[FL_EVENTS_NONE]);
}

FlTable *
fl_tabulate_pattern_summary (GPtrArray *timelines)
{
  static const FlColumn columns[] = {
    { "rule", FL_COLUMN_TEXT },
    { "pattern", FL_COLUMN_INTEGER },
    { "tests", FL_COLUMN_INTEGER },
    { "bugs", FL_COLUMN_INTEGER },
    { NULL },
  };
  FlTable *table = new_table (columns);

  fl_table_take_note (table, describe_sources (timelines));
  for (FlRule rule = 0; rule < FL_N_RULES; rule++)
    for (FlPattern pattern = FL_PATTERN_CREATED; pattern < FL_N_PATTERNS; pattern++)
      {
        guint n_tests = 0;
        guint n_bugs = 0;

        for (guint i = 0; i < timelines->len; i++)
          {
            guint count = fl_timeline_count_pattern (timelines->pdata[i], rule, pattern);

            n_tests += count;
            n_bugs += count > 0;
          }

        fl_table_add_text (table, fl_rule_names[rule]);
        fl_table_add_integer (table, pattern);
        fl_table_add_integer (table, n_tests);
        fl_table_add_integer (table, n_bugs);
      }

  return table;
}

FlTable *
fl_tabulate_timeline (const FlTimeline *timeline)
{
  static const FlColumn columns[] = {
    { "time", FL_COLUMN_TIME },   { "event", FL_COLUMN_TEXT },   { "test", FL_COLUMN_TEXT },
    { "commit", FL_COLUMN_TEXT }, { "summary", FL_COLUMN_TEXT }, { NULL },
  };
  FlTable *table = new_table (columns);

  for (guint i = 0; i < timeline->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (timeline, i);

      if (moment->kind == FL_MOMENT_VBUGGY)
        continue;

      fl_table_add_time (table, moment->time);
      fl_table_add_text (table, fl_moment_get_name (moment));
      fl_table_add_text (table, moment->lane != NULL ? moment->lane->test : NULL);
      fl_table_add_text (table, moment->commit != NULL ? moment->commit->id : NULL);
      fl_table_add_text (table,
                         moment->commit != NULL ? moment->commit->summary : timeline->report_url);
    }

  return table;
}

static guint
choose_versions (FlStudy *study, GPtrArray *bugs)
{
  guint versions = 1U << FL_VERSION_VD4J | 1U << FL_VERSION_VBUGGY;

  for (guint i = 0; i < bugs->len; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      if (!(versions & 1U << version) && fl_spectra_has (study, bugs->pdata[i], version))
        versions |= 1U << version;

  return versions;
}

FlTable *
fl_tabulate_versions (FlStudy *study,
                      GPtrArray *bugs,
                      guint versions,
                      const FlCriteria *criteria,
                      const FlProgress *progress,
                      GError **error)
{
  FlTable *table = fl_evaluation_table_new ((const char *const[]){ "bug", "version", NULL },
                                            criteria);
  g_autoptr (FlBatch) batch = fl_batch_new (_ ("Ranking"), bugs->len, progress);

  if (versions == 0)
    versions = choose_versions (study, bugs);

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_auto (GStrv) tests = fl_bug_dup_test_names (bug);
      g_autoptr (GError) failure = NULL;

      for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
        {
          g_autoptr (FlMeasurement) measurement = NULL;

          if ((versions & 1U << version)
              && fl_spectra_load (study, bug, version, &measurement, NULL,
                                  failure == NULL ? &failure : NULL))
            fl_evaluation_table_add (
                table, (const char *const[]){ bug->name, fl_version_names[version], NULL },
                measurement, (const char *const *) tests, criteria, progress);
        }
      fl_batch_item_done (batch, bug->name, failure);
    }
  fl_batch_finish (batch, error);

  return table;
}
