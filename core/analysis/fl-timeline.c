/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-timeline.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-progress.h"
#include "results/fl-mining.h"
#include "results/fl-spectra.h"
#include "results/fl-staleness.h"

static gboolean
is_before (FlTime earlier, FlTime later)
{
  return earlier != FL_TIME_NONE && later != FL_TIME_NONE && earlier < later;
}

static guint
warn_of_dates (const FlDates *dates)
{
  gboolean has_both = dates->reported != FL_TIME_NONE && dates->resolved != FL_TIME_NONE;

  return fl_dates_is_report_after_fix (dates) << FL_WARNING_REPORT_AFTER_FIX
         | (has_both && dates->resolved <= dates->reported) << FL_WARNING_EMPTY_WINDOW
         | is_before (dates->resolved, dates->fixed) << FL_WARNING_FIX_AFTER_RESOLUTION;
}

static FlLane
make_lane (const FlBug *bug,
           const FlTrigger *trigger,
           FlHistory *mined,
           const FlDates *dates,
           guint warnings)
{
  FlLane lane = { .test = g_strdup (trigger->name),
                  .published_pattern = trigger->published_pattern,
                  .warnings = warnings };

  if (mined != NULL && mined->events->len > 0)
    {
      lane.source = FL_EVENTS_MINED;
      lane.history = fl_history_ref (mined);
      lane.warnings |= mined->cut << FL_WARNING_HISTORY_CUT
                       | (mined->remark != NULL) << FL_WARNING_AMBIGUOUS_TEST;
    }
  else
    {
      lane.source = trigger->published != NULL ? FL_EVENTS_PUBLISHED : FL_EVENTS_NONE;
      lane.history = trigger->published != NULL ? fl_history_ref (trigger->published)
                                                : fl_history_new (trigger->name);
      lane.warnings |= (mined != NULL) << FL_WARNING_TEST_NOT_FOUND;
    }

  lane.remark = mined != NULL ? g_strdup (mined->remark) : NULL;
  for (FlRule rule = 0; rule < FL_N_RULES; rule++)
    lane.patterns[rule] = fl_pattern_classify (lane.history, dates, rule);

  lane.verdict = fl_knowledge_judge (lane.history, dates,
                                     mined == NULL || lane.source == FL_EVENTS_MINED);
  lane.suggestion = lane.source == FL_EVENTS_MINED ? fl_category_suggest (lane.history, dates)
                                                   : FL_CATEGORY_NONE;
  lane.labels = fl_labels_select (bug->labels, trigger->name);
  lane.category = lane.labels->len > 0 ? fl_labels_decide (lane.labels) : lane.suggestion;

  return lane;
}

/* Returns NULL unless the study has a measurement of the commit that is now vBuggy. */
static FlMeasurement *
load_vbuggy_run (FlStudy *study, const FlBug *bug, const FlCommit *vbuggy)
{
  g_autoptr (FlMeasurement) run = NULL;
  g_autofree char *commit = NULL;

  if (!fl_spectra_load (study, bug, FL_VERSION_VBUGGY, &run, NULL, NULL) || run == NULL)
    return NULL;

  commit = fl_staleness_dup_commit (&(FlBugVersion){ study, bug, FL_VERSION_VBUGGY, run });

  return fl_commit_ids_match (commit, vbuggy->id) ? g_steal_pointer (&run) : NULL;
}

/* What the tests did on vBuggy is better evidence than @by_source, which is what mining saw. */
static FlPresence
judge_presence (FlStudy *study, const FlBug *bug, const FlCommit *vbuggy, FlPresence by_source)
{
  g_autoptr (FlMeasurement) run = load_vbuggy_run (study, bug, vbuggy);
  g_auto (GStrv) tests = fl_bug_dup_test_names (bug);
  FlPresence by_run = run != NULL ? fl_presence_judge_run (run, (const char *const *) tests)
                                  : FL_PRESENCE_UNKNOWN;

  return by_run != FL_PRESENCE_UNKNOWN ? by_run : by_source;
}

FlTime
fl_timeline_get_late_arrival (const FlTimeline *self, const FlMoment *moment)
{
  return moment->commit != NULL && fl_dates_arrived_late (&self->dates, moment->commit)
             ? moment->commit->arrived
             : FL_TIME_NONE;
}

gboolean
fl_timeline_is_clean (const FlTimeline *self)
{
  return self->knowledge == FL_KNOWLEDGE_NONE && self->presence == FL_PRESENCE_PRESENT;
}

static void
clear_lane (gpointer data)
{
  FlLane *lane = data;

  g_free (lane->test);
  g_free (lane->remark);
  fl_history_unref (lane->history);
  g_ptr_array_unref (lane->labels);
}

static GStrv
list_fix_ids (const FlBug *bug, const FlMining *mining)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) claimed = fl_bug_dup_fix_ids (bug);

  g_strv_builder_addv (builder, (const char **) claimed);
  if (mining != NULL)
    g_strv_builder_add (builder, mining->fix->id);

  return g_strv_builder_end (builder);
}

const char *
fl_moment_get_name (const FlMoment *moment)
{
  static const char *const names[] = { "vbuggy", "reported", NULL, "fixed", "resolved" };

  return moment->kind == FL_MOMENT_TEST ? fl_event_kind_names[moment->event->kind]
                                        : names[moment->kind];
}

static void
add_moment (FlTimeline *self, FlMoment moment)
{
  if (moment.time != FL_TIME_NONE)
    g_array_append_val (self->moments, moment);
}

static int
compare_moments (gconstpointer a, gconstpointer b)
{
  const FlMoment *one = a;
  const FlMoment *other = b;

  return one->time != other->time ? FL_COMPARE (one->time, other->time)
                                  : (int) one->kind - (int) other->kind;
}

static void
list_moments (FlTimeline *self)
{
  self->moments = g_array_new (FALSE, FALSE, sizeof (FlMoment));
  add_moment (self, (FlMoment){ FL_MOMENT_REPORTED, self->dates.reported });
  add_moment (self, (FlMoment){ FL_MOMENT_RESOLVED, self->dates.resolved });
  add_moment (self, (FlMoment){ FL_MOMENT_FIXED, self->dates.fixed, self->fix });
  if (self->vbuggy != NULL)
    add_moment (self, (FlMoment){ FL_MOMENT_VBUGGY, fl_commit_get_arrival (self->vbuggy),
                                  self->vbuggy, .is_chosen = self->has_chosen_vbuggy });

  for (guint i = 0; i < self->lanes->len; i++)
    {
      const FlLane *lane = fl_timeline_get_lane (self, i);

      for (guint j = 0; j < lane->history->events->len; j++)
        {
          const FlEvent *event = fl_history_get (lane->history, j);

          add_moment (
              self, (FlMoment){ FL_MOMENT_TEST, event->commit->time, event->commit, lane, event });
        }

      for (guint j = 0; j < lane->history->support->len; j++)
        {
          const FlEvent *event = lane->history->support->pdata[j];

          if (fl_dates_in_window (&self->dates, FL_RULE_STRICT, event->commit))
            add_moment (self, (FlMoment){ FL_MOMENT_TEST, event->commit->time, event->commit, lane,
                                          event });
        }
    }

  g_array_sort (self->moments, compare_moments);
}

guint
fl_timeline_find_key_moment (const FlTimeline *self)
{
  guint best = 0;
  guint best_weight = 0;

  for (guint i = 0; i < self->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (self, i);
      guint weight = moment->event == NULL || moment->event->kind == FL_EVENT_MOVED
                         ? 0
                         : 1 + (moment->event == moment->lane->verdict.event)
                               + (moment->event == moment->lane->verdict.event
                                  && moment->lane->verdict.knowledge == self->knowledge);

      if (weight >= best_weight)
        {
          best = i;
          best_weight = weight;
        }
    }

  return best;
}

FlTimeline *
fl_timeline_load (FlStudy *study, const FlBug *bug, GError **error)
{
  FlFacts facts = fl_bug_get_facts (bug);
  g_autoptr (FlMining) mining = NULL;
  g_autoptr (GPtrArray) mined = NULL;
  FlTimeline *self;
  guint warnings;

  if (!fl_mining_load (study, bug, &mining, error))
    return NULL;

  self = g_atomic_rc_box_new0 (FlTimeline);
  self->bug = g_strdup (bug->name);
  self->project = g_strdup (bug->project->name);
  self->report_url = g_strdup (facts.report_url);
  self->note = g_strdup (bug->note);
  self->mined = mining != NULL;
  if (mining != NULL)
    self->fix = fl_commit_copy (mining->fix);
  else if (facts.fix != NULL)
    self->fix = fl_commit_new (facts.fix, facts.fix_time);
  if (mining != NULL && fl_mining_has_current_vbuggy (mining, bug))
    self->vbuggy = g_steal_pointer (&mining->vbuggy);
  self->has_chosen_vbuggy = bug->chosen_vbuggy != NULL;

  self->dates = (FlDates){ .reported = facts.reported,
                           .resolved = facts.resolved,
                           .fixed = self->fix != NULL ? self->fix->time : FL_TIME_NONE,
                           .fix_ids = list_fix_ids (bug, mining),
                           .fix = self->fix,
                           .resolved_is_day = facts.resolved_is_day };
  self->warnings = warnings =
      warn_of_dates (&self->dates) | fl_study_shares_report (study, bug) << FL_WARNING_SHARED_REPORT
      | (mining != NULL && mining->rematched && !fl_commit_ids_match (facts.fix, mining->fix->id))
            << FL_WARNING_FIX_REMATCHED
      | facts.estimated << FL_WARNING_RESOLUTION_ESTIMATED
      | fl_bug_has_proposed_tests (bug) << FL_WARNING_TESTS_PROPOSED
      | !fl_bug_is_in_git (bug) << FL_WARNING_NOT_IN_GIT;
  self->knowledge = bug->triggers->len > 0 ? FL_KNOWLEDGE_NONE : FL_KNOWLEDGE_UNDETERMINED;

  mined = mining != NULL ? fl_mining_match_tests (mining, bug) : NULL;
  self->lanes = g_array_new (FALSE, FALSE, sizeof (FlLane));
  g_array_set_clear_func (self->lanes, clear_lane);
  for (guint i = 0; i < bug->triggers->len; i++)
    {
      const FlTrigger *trigger = bug->triggers->pdata[i];
      FlLane lane = make_lane (bug, trigger, mined != NULL ? mined->pdata[i] : NULL, &self->dates,
                               warnings);

      g_array_append_val (self->lanes, lane);
      self->warnings |= lane.warnings;
      self->knowledge = MIN (self->knowledge, lane.verdict.knowledge);
    }
  if (mining != NULL && self->vbuggy != NULL && self->knowledge == FL_KNOWLEDGE_NONE)
    self->presence = judge_presence (study, bug, self->vbuggy, mining->presence);
  list_moments (self);

  return self;
}

GPtrArray *
fl_study_load_timelines (FlStudy *study,
                         GPtrArray *bugs,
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

      if (timeline != NULL)
        g_ptr_array_add (timelines, g_steal_pointer (&timeline));
      fl_batch_item_done (batch, bug->name, failure);
    }
  fl_batch_finish (batch, error);

  return timelines;
}

FlTimeline *
fl_timeline_with_lanes (FlTimeline *self, GArray *lanes)
{
  FlTimeline *part = g_atomic_rc_box_dup (sizeof *self, self);

  part->whole = fl_timeline_ref (self);
  part->lanes = lanes;
  list_moments (part);

  return part;
}

guint
fl_timeline_get_doubts (const FlTimeline *self, FlMomentKind kind, const FlMoment *moment)
{
  static const guint doubts[] = {
    [FL_MOMENT_REPORTED] = 1U << FL_WARNING_REPORT_AFTER_FIX | 1U << FL_WARNING_SHARED_REPORT,
    [FL_MOMENT_RESOLVED] = 1U << FL_WARNING_EMPTY_WINDOW | 1U << FL_WARNING_FIX_AFTER_RESOLUTION
                           | 1U << FL_WARNING_SHARED_REPORT | 1U << FL_WARNING_RESOLUTION_ESTIMATED,
  };

  if (kind == FL_MOMENT_TEST)
    return moment->event->kind == FL_EVENT_CREATED
               ? moment->lane->warnings & 1U << FL_WARNING_HISTORY_CUT
               : 0;

  return self->warnings & doubts[kind];
}

FlTimeline *
fl_timeline_ref (FlTimeline *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_timeline (gpointer data)
{
  FlTimeline *self = data;

  g_array_unref (self->lanes);
  g_array_unref (self->moments);
  if (self->whole != NULL)
    {
      fl_timeline_unref (self->whole);
      return;
    }

  g_free (self->bug);
  g_free (self->project);
  g_free (self->report_url);
  g_free (self->note);
  g_strfreev (self->dates.fix_ids);
  g_clear_pointer (&self->fix, fl_commit_free);
  g_clear_pointer (&self->vbuggy, fl_commit_free);
}

void
fl_timeline_unref (FlTimeline *self)
{
  g_atomic_rc_box_release_full (self, clear_timeline);
}

guint
fl_timeline_count_pattern (const FlTimeline *self, FlRule rule, FlPattern pattern)
{
  guint count = 0;

  for (guint i = 0; i < self->lanes->len; i++)
    count += fl_timeline_get_lane (self, i)->patterns[rule] == pattern;

  return count;
}

char *
fl_timeline_list_patterns (const FlTimeline *self, FlRule rule, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (FlPattern pattern = FL_PATTERN_CREATED; pattern < FL_N_PATTERNS; pattern++)
    if (fl_timeline_count_pattern (self, rule, pattern) > 0)
      g_string_append_printf (text, "%s%u", text->len > 0 ? separator : "", pattern);

  return g_string_free (text, text->len == 0);
}

GArray *
fl_timelines_list_tests (GPtrArray *timelines)
{
  GArray *picks = g_array_new (FALSE, FALSE, sizeof (FlPick));

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      for (guint j = 0; j < timeline->lanes->len; j++)
        g_array_append_vals (picks, &(FlPick){ timeline, fl_timeline_get_lane (timeline, j) }, 1);
    }

  return picks;
}

guint
fl_timelines_count_pattern (GPtrArray *timelines, FlRule rule, FlPattern pattern, guint *n_bugs)
{
  guint n_tests = 0, n_with_pattern = 0;

  for (guint i = 0; i < timelines->len; i++)
    {
      guint count = fl_timeline_count_pattern (timelines->pdata[i], rule, pattern);

      n_tests += count;
      n_with_pattern += count > 0;
    }
  if (n_bugs != NULL)
    *n_bugs = n_with_pattern;

  return n_tests;
}
