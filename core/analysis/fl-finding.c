/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-finding.h"

#include <glib/gi18n.h>

#include "base/fl-number.h"
#include "base/fl-text.h"
#include "spectrum/fl-spectrum-tables.h"
#include "spectrum/fl-test-name.h"

char *
fl_describe_other_failures (guint count)
{
  return g_strdup_printf (
      ngettext ("%u test that fails on vD4J is not a triggering test, and is left out there.",
                "%u tests that fail on vD4J are not triggering tests, and are left out there.",
                count),
      count);
}

/* "setUp()", or "setUp() and 3 more". */
static char *
name_support (const FlEvent *event)
{
  const char *first = event->edits->len > 0 ? ((FlSupportEdit *) event->edits->pdata[0])->name : "";

  if (event->edits->len <= 1)
    return g_strdup (first);

  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", event->edits->len - 1),
                          first, event->edits->len - 1);
}

const char *
fl_finding_describe_presence (const FlTimeline *timeline)
{
  static const char *const sentences[] = {
    [FL_PRESENCE_UNKNOWN] = N_ ("The bug is clean only if its fault was there on the day of the "
                                "report, and that is not known yet."),
    [FL_PRESENCE_PRESENT] = N_ ("The bug is clean."),
    [FL_PRESENCE_TESTS_PASS] = N_ ("The bug is not clean, because its triggering tests pass on the "
                                   "source of the day of the report."),
    [FL_PRESENCE_FAULT_CAME_LATER] = N_ (
        "The bug is not clean, because its fault, or a part of it, was written after the report."),
    [FL_PRESENCE_CODE_CHANGED] = N_ (
        "The code around the fault changed after the report, so the bug is clean only if “collect” "
        "finds that its tests fail on vBuggy."),
  };
  static const char *const of_chosen_vbuggy[] = {
    [FL_PRESENCE_UNKNOWN] = N_ ("The bug is clean only if its fault is in the commit chosen as "
                                "vBuggy, and that is not known yet."),
    [FL_PRESENCE_PRESENT] = N_ ("The bug is clean."),
    [FL_PRESENCE_TESTS_PASS] = N_ (
        "The bug is not clean, because its triggering tests pass on the commit chosen as vBuggy."),
    [FL_PRESENCE_FAULT_CAME_LATER] = N_ ("The bug is not clean, because the commit chosen as "
                                         "vBuggy lacks its fault, or a part of it."),
    [FL_PRESENCE_CODE_CHANGED] = N_ (
        "The code around the fault is different in the commit chosen as vBuggy, so the bug is "
        "clean only if “collect” finds that its tests fail there."),
  };

  return _ ((timeline->has_chosen_vbuggy ? of_chosen_vbuggy : sentences)[timeline->presence]);
}

/* The span between the report and the arrival of @commit on the main line. */
static char *
describe_delay (const FlDates *dates, const FlCommit *commit)
{
  return fl_time_describe_span (fl_commit_get_arrival (commit) - dates->reported);
}

static char *
describe_late_verdict (const FlDates *dates, const FlVerdict *verdict)
{
  g_autofree char *delay = describe_delay (dates, verdict->event->commit);
  g_autofree char *name = name_support (verdict->event);

  if (verdict->ground == FL_GROUND_SUPPORT_CHANGED)
    /* Translators: %1$s is a name in the code, and %2$s a span of time. */
    return g_strdup_printf (
        _ ("A change to what it depends on reached the main line %2$s after the report: %1$s."),
        name, delay);

  return g_strdup_printf (
      verdict->ground == FL_GROUND_CREATED
          /* Translators: here and below, %s is a span of time. */
          ? _ ("The test was written before the report, but reached the main line %s after it.")
          : _ ("The test was changed before the report, but the change reached the main line %s "
               "after it."),
      delay);
}

char *
fl_finding_describe_verdict (const FlTimeline *timeline, const FlLane *lane)
{
  static const char *const sentences[] = {
    [FL_GROUND_CREATED] = N_ ("The test was written after the report, or in the fix."),
    [FL_GROUND_MODIFIED] = N_ ("The test was changed after the report, or in the fix."),
    [FL_GROUND_UNCHANGED] = N_ (
        "Neither the test nor anything that it depends on changed what it does."),
    [FL_GROUND_NO_REPORT_TIME] = N_ ("The time of the report is not known."),
    [FL_GROUND_REPORT_AFTER_FIX] = N_ ("The report is dated after the fix."),
    [FL_GROUND_TEST_NOT_FOUND] = N_ ("The test is not in the fix commit."),
    [FL_GROUND_HISTORY_CUT] = N_ ("The clone is shallow, and ends after the report."),
    [FL_GROUND_NOT_MINED] = N_ ("The test has not been mined as far back as the report."),
  };
  const FlEvent *event = lane->verdict.event;
  g_autofree char *name = NULL;
  g_autofree char *span = NULL;

  if (event != NULL && fl_dates_arrived_late (&timeline->dates, event->commit))
    return describe_late_verdict (&timeline->dates, &lane->verdict);
  if (event == NULL || lane->verdict.ground != FL_GROUND_SUPPORT_CHANGED)
    return g_strdup (_ (sentences[lane->verdict.ground]));

  name = name_support (event);
  span = fl_time_describe_span (event->commit->time - timeline->dates.reported);

  return g_strdup_printf (
      fl_dates_is_fix (&timeline->dates, event->commit)
          /* Translators: %1$s is a name in the code, and %2$s a span of time. */
          ? _ ("What it depends on was changed in the fix, %2$s after the report: %1$s.")
          : _ ("What it depends on was changed %2$s after the report: %1$s."),
      name, span);
}

/* Adds what the patterns do not show: changes of layout, changes to support code, and cleanness. */
static void
describe_knowledge (GString *text, const FlTimeline *timeline)
{
  const FlLane *only = timeline->lanes->len == 1 ? fl_timeline_get_lane (timeline, 0) : NULL;
  guint indirect = 0;

  for (guint i = 0; i < timeline->lanes->len; i++)
    indirect += fl_timeline_get_lane (timeline, i)->verdict.knowledge == FL_KNOWLEDGE_INDIRECT;

  if (only != NULL && only->verdict.knowledge != FL_KNOWLEDGE_DIRECT
      && only->verdict.knowledge != FL_KNOWLEDGE_UNDETERMINED
      && fl_pattern_is_touched (only->patterns[FL_RULE_STRICT]))
    fl_text_add_sentence (text,
                          _ ("That changed only its layout or comments, or whether it runs."));

  if (only != NULL && indirect > 0)
    {
      g_autofree char *verdict = fl_finding_describe_verdict (timeline, only);

      fl_text_add_sentence (text, "%s", verdict);
    }
  else if (indirect > 0)
    fl_text_add_sentence (text,
                          ngettext ("For %u, only something that it depends on was changed.",
                                    "For %u, only something that they depend on was changed.",
                                    indirect),
                          indirect);
  else if (timeline->knowledge == FL_KNOWLEDGE_NONE)
    fl_text_add_sentence (text, "%s", fl_finding_describe_presence (timeline));
}

static void
describe_test (GString *text, const FlTimeline *timeline, const FlLane *lane)
{
  const char *name = fl_test_name_skip_class (lane->test);
  const FlEvent *event = fl_pattern_find_event (lane->history, &timeline->dates, FL_RULE_STRICT);
  g_autofree char *span = NULL;
  gboolean created;

  if (event == NULL)
    {
      fl_text_add_sentence (
          text,
          _ ("%s is older than the report, and was not changed between the report and the fix."),
          name);
      return;
    }

  created = event->kind == FL_EVENT_CREATED;
  span = fl_time_describe_span (event->commit->time - timeline->dates.reported);
  if (fl_dates_arrived_late (&timeline->dates, event->commit))
    {
      g_autofree char *delay = describe_delay (&timeline->dates, event->commit);

      fl_text_add_sentence (
          text,
          /* Translators: a test, and two spans of time such as “3 days”. */
          created
              ? _ ("%s was written %s before the report, but reached the main line %s after it.")
              : _ ("%s was changed %s before the report, but the change reached the main line %s "
                   "after it."),
          name, span, delay);
    }
  else if (event->commit->time < timeline->dates.reported)
    fl_text_add_sentence (
        text,
        /* Translators: here and below, a test and a span of time such as “3 days”. */
        created ? _ ("%s was written in the fix, which is dated %s before the report.")
                : _ ("%s was changed in the fix, which is dated %s before the report."),
        name, span);
  else if (fl_dates_is_fix (&timeline->dates, event->commit))
    fl_text_add_sentence (text,
                          created ? _ ("%s was written in the fix, %s after the report.")
                                  : _ ("%s was changed in the fix, %s after the report."),
                          name, span);
  else
    fl_text_add_sentence (text,
                          created ? _ ("%s was written %s after the report.")
                                  : _ ("%s was changed %s after the report."),
                          name, span);
}

static void
describe_tests (GString *text, const FlTimeline *timeline)
{
  guint total = timeline->lanes->len;
  guint unknown = fl_timeline_count_pattern (timeline, FL_RULE_STRICT, FL_PATTERN_UNKNOWN);
  guint touched = total - unknown
                  - fl_timeline_count_pattern (timeline, FL_RULE_STRICT, FL_PATTERN_UNTOUCHED);
  guint missed = 0, late = 0;

  for (guint i = 0; i < total; i++)
    {
      const FlLane *lane = fl_timeline_get_lane (timeline, i);
      const FlPattern *patterns = lane->patterns;
      const FlEvent *event = fl_pattern_find_event (lane->history, &timeline->dates,
                                                    FL_RULE_STRICT);

      late += event != NULL && fl_dates_arrived_late (&timeline->dates, event->commit);
      missed += patterns[FL_RULE_PAPER] == FL_PATTERN_UNTOUCHED
                && patterns[FL_RULE_STRICT] != FL_PATTERN_UNTOUCHED;
    }

  if (total == 0)
    fl_text_add_sentence (text, _ ("No triggering test is known."));
  else if (timeline->warnings & 1U << FL_WARNING_NOT_IN_GIT)
    fl_text_add_sentence (text, "%s", fl_warning_describe (FL_WARNING_NOT_IN_GIT));
  else if (timeline->dates.reported == FL_TIME_NONE)
    fl_text_add_sentence (text,
                          _ ("The time of the report is not known, so the tests have no pattern."));
  else if (unknown == total)
    fl_text_add_sentence (text, timeline->mined
                                    ? _ ("The history of the triggering tests could not be traced.")
                                    : _ ("The triggering tests have not been mined yet."));
  else if (total == 1)
    describe_test (text, timeline, fl_timeline_get_lane (timeline, 0));
  else if (late > 0)
    fl_text_add_sentence (
        text,
        ngettext ("%u of the %u triggering tests reached the main line, or was changed "
                  "there, after the report.",
                  "%u of the %u triggering tests reached the main line, or were changed "
                  "there, after the report.",
                  touched),
        touched, total);
  else if (touched == total && total == 2)
    fl_text_add_sentence (
        text, _ ("Both triggering tests were written or changed after the report or in the fix."));
  else if (touched == total)
    fl_text_add_sentence (
        text,
        ngettext ("The %u triggering test was written or changed after the report or in the fix.",
                  "All %u triggering tests were written or changed after the report or in the fix.",
                  total),
        total);
  else if (touched == 0 && unknown == 0)
    fl_text_add_sentence (
        text,
        ngettext (
            "The %u triggering test is older than the report, and was not changed before the fix.",
            "All %u triggering tests are older than the report, and none was changed between the "
            "report and the fix.",
            total),
        total);
  else
    fl_text_add_sentence (
        text,
        ngettext (
            "%u of the %u triggering tests was written or changed after the report or in the fix.",
            "%u of the %u triggering tests were written or changed after the report or in the fix.",
            touched),
        touched, total);

  if (unknown > 0 && unknown < total)
    fl_text_add_sentence (
        text,
        ngettext ("The history of %u is not known.", "The histories of %u are not known.", unknown),
        unknown);
  if (missed > 0 && total == 1 && late > 0)
    fl_text_add_sentence (
        text,
        _ ("Chen et al.’s rule goes by when it was written, so only the strict rule counts it."));
  else if (missed > 0 && total == 1)
    fl_text_add_sentence (
        text, _ ("That is outside Chen et al.’s window, so only the strict rule counts it."));
  else if (missed > 0)
    fl_text_add_sentence (text,
                          ngettext ("Chen et al.’s rule misses %u of them.",
                                    "Chen et al.’s rule misses %u of them.", missed),
                          missed);
}

static guint
count_elements (const FlAssessment *assessment)
{
  return fl_ranking_count_places (assessment->ranking);
}

static gboolean
is_chosen_vbuggy (const FlAssessment *assessment)
{
  return assessment->version == FL_VERSION_VBUGGY && assessment->bug->chosen_vbuggy != NULL;
}

/* Whether tests failed, but each failure was left out as unrelated or flaky. */
static gboolean
has_only_failures_left_out (const FlAssessment *assessment)
{
  return assessment->metrics.evidence == FL_EVIDENCE_NO_FAILING_TEST && assessment->ranking != NULL
         && fl_spectrum_has_failures (
             fl_elements_get_spectrum (fl_ranking_get_elements (assessment->ranking)));
}

/* Whether the version has no fault because the user has unmarked all its lines, or those of vD4J.
 */
static gboolean
has_no_marked_line (const FlAssessment *assessment)
{
  const FlChosenFaults *chosen;
  const FlFaults *faults;

  if (assessment->metrics.evidence != FL_EVIDENCE_FAULT_ABSENT || assessment->bug == NULL)
    return FALSE;

  chosen = assessment->bug->chosen_faults;
  faults = chosen[fl_chosen_faults_get_owner (assessment->version)].faults;
  if (faults == NULL)
    faults = chosen[FL_VERSION_VD4J].faults;

  return faults != NULL && faults->len == 0;
}

/* A chosen commit may lack the fault because it is later than the fix. */
static const char *
name_evidence (const FlAssessment *assessment)
{
  if (has_only_failures_left_out (assessment))
    return _ ("No test detects the bug");
  if (has_no_marked_line (assessment))
    return _ ("No line is marked as faulty");
  if (assessment->metrics.evidence != FL_EVIDENCE_FAULT_ABSENT
      || assessment->version != FL_VERSION_VBUGGY)
    return fl_evidence_describe (assessment->metrics.evidence);

  return is_chosen_vbuggy (assessment) ? _ ("The faulty code is not in this commit")
                                       : _ ("The faulty code was not written yet");
}

/* For each kind of evidence, a sentence about vD4J, one about a vBuggy that was found, and one
 * about a vBuggy that was chosen. Those with a rank take it and the number of lines. */
static void
describe_version (GString *text, const FlAssessment *assessment)
{
  static const char *const sentences[][3] = {
    [FL_EVIDENCE_BUILD_FAILED] = { N_ ("The benchmark’s version does not build."),
                                   N_ ("The version on the day of the report does not build."),
                                   N_ ("The commit chosen as vBuggy does not build.") },
    [FL_EVIDENCE_FAULT_ABSENT] = { N_ ("The benchmark’s version has no fault line."),
                                   N_ ("On the day of the report the faulty code had not been "
                                       "written."),
                                   N_ ("The commit chosen as vBuggy does not have the faulty "
                                       "code.") },
    [FL_EVIDENCE_NO_FAILING_TEST] = { N_ ("In the benchmark’s version no test fails."),
                                      N_ ("On the day of the report no test failed."),
                                      N_ ("In the commit chosen as vBuggy no test fails.") },
    [FL_EVIDENCE_FAULT_NOT_MEASURED] = { N_ ("In the benchmark’s version no fault line was "
                                             "measured."),
                                         N_ ("On the day of the report tests failed, but no fault "
                                             "line was measured."),
                                         N_ ("In the commit chosen as vBuggy tests fail, but no "
                                             "fault line was measured.") },
    [FL_EVIDENCE_NO_RANKING] = { N_ ("The technique has not ranked the benchmark’s version."),
                                 N_ ("The technique has not ranked the version on the day of the "
                                     "report."),
                                 N_ ("The technique has not ranked the commit chosen as vBuggy.") },
    [FL_EVIDENCE_FAULT_NOT_REACHED] = { N_ ("In the benchmark’s version no failing test reaches "
                                            "the fault, which ranks %s of %u."),
                                        N_ ("On the day of the report no failing test reached the "
                                            "fault, which ranks %s of %u."),
                                        N_ ("In the commit chosen as vBuggy no failing test "
                                            "reaches the fault, which ranks %s of %u.") },
    [FL_EVIDENCE_NO_TEST_NEEDED] = { N_ ("In the benchmark’s version the fault ranks %s of %u."),
                                     N_ ("On the day of the report the fault ranks %s of %u."),
                                     N_ ("In the commit chosen as vBuggy the fault ranks %s of "
                                         "%u.") },
    [FL_EVIDENCE_UNRELATED_FAILURES] = { N_ ("In the benchmark’s version the fault ranks %s of %u, "
                                             "but only by unrelated failures."),
                                         N_ ("On the day of the report it ranks %s of %u, but only "
                                             "by unrelated failures."),
                                         N_ ("In the commit chosen as vBuggy it ranks %s of %u, "
                                             "but only by unrelated failures.") },
    [FL_EVIDENCE_RANKED] = { N_ ("In the benchmark’s version the fault ranks %s of %u."),
                             N_ ("On the day of the report the fault ranks %s of %u."),
                             N_ ("In the commit chosen as vBuggy the fault ranks %s of %u.") },
  };
  static const char *const for_other_reasons[] = {
    N_ ("In the benchmark’s version tests fail, but not because of the bug."),
    N_ ("On the day of the report tests failed, but not because of the bug."),
    N_ ("In the commit chosen as vBuggy tests fail, but not because of the bug."),
  };
  g_autofree char *doubt = NULL;
  const char *sentence;
  guint which;

  if (assessment == NULL)
    return;

  if (has_no_marked_line (assessment))
    {
      fl_text_add_sentence (text, _ ("No line of %s is marked as faulty."),
                            fl_version_get_title (assessment->version));
      return;
    }

  which = is_chosen_vbuggy (assessment) ? 2 : assessment->version == FL_VERSION_VBUGGY;
  sentence = has_only_failures_left_out (assessment)
                 ? for_other_reasons[which]
                 : sentences[assessment->metrics.evidence][which];

  if (sentence != NULL && assessment->metrics.evidence >= FL_EVIDENCE_FAULT_NOT_REACHED)
    {
      g_autofree char *rank = fl_number_format_short (fl_assessment_get_rank (assessment), 2);

      fl_text_add_sentence (text, _ (sentence), rank, count_elements (assessment));
    }
  else if (sentence != NULL)
    fl_text_add_sentence (text, "%s", _ (sentence));

  doubt = sentence != NULL ? fl_measurement_dup_doubt (assessment->measurement) : NULL;
  if (doubt != NULL)
    fl_text_add_sentence (text, "%s", doubt);
}

char *
fl_finding_describe_bug (const FlTimeline *timeline,
                         const FlAssessment *vd4j,
                         const FlAssessment *vbuggy)
{
  GString *text = g_string_new (NULL);

  describe_tests (text, timeline);
  describe_knowledge (text, timeline);
  describe_version (text, vd4j);
  describe_version (text, vbuggy);

  return g_string_free (text, FALSE);
}

char *
fl_finding_get_headline (const FlAssessment *assessment)
{
  g_autofree char *rank = NULL;

  if (assessment->ranking != NULL && assessment->measurement->faults == NULL
      && fl_assessment_has_scores (assessment))
    return g_strdup (_ ("The most suspicious first"));
  if (assessment->metrics.evidence < FL_EVIDENCE_FAULT_NOT_REACHED)
    return g_strdup (name_evidence (assessment));

  rank = fl_number_format_short (fl_assessment_get_rank (assessment), 2);

  return g_strdup_printf (_ ("Rank %s of %u"), rank, count_elements (assessment));
}

static void
describe_cross_runs (GString *text, const FlAssessment *assessment)
{
  FlMeasurement *measurement = assessment->measurement;
  const char *triggers = fl_measurement_get (measurement, FL_PROVENANCE_TRIGGERS);
  guint n_left_out = fl_spectrum_count_left_out (measurement->spectrum);
  g_autofree char *others = fl_describe_other_failures (n_left_out);
  guint unrelated = 0;

  for (guint i = 0; i < fl_spectrum_get_n_tests (measurement->spectrum); i++)
    unrelated += fl_spectrum_get_test (measurement->spectrum, i)->relation == FL_RELATION_UNRELATED
                 && !fl_elements_is_repeat (fl_ranking_get_elements (assessment->ranking), i);

  if (n_left_out > 0)
    fl_text_add_sentence (text, "%s", others);
  else if (unrelated > 0)
    fl_text_add_sentence (text,
                          ngettext ("%u failure is unrelated to the bug.",
                                    "%u failures are unrelated to the bug.", unrelated),
                          unrelated);
  if (g_strcmp0 (triggers, "fail") == 0)
    fl_text_add_sentence (text, _ ("The bug was there: a triggering test fails on this source."));
  else if (g_strcmp0 (triggers, "pass") == 0)
    fl_text_add_sentence (
        text, is_chosen_vbuggy (assessment)
                  ? _ ("The bug is not in this commit: the triggering tests pass on its source.")
                  : _ ("The bug was not there yet: the triggering tests pass on this source."));
}

static gboolean
has_edited_fault (FlFaults *faults)
{
  for (guint i = 0; faults != NULL && i < faults->len; i++)
    if (fl_faults_get (faults, i)->match == FL_MATCH_EDITED)
      return TRUE;

  return FALSE;
}

char *
fl_finding_describe_evidence (const FlAssessment *assessment)
{
  FlElements *elements = assessment->ranking != NULL ? fl_ranking_get_elements (assessment->ranking)
                                                     : NULL;
  GString *text = g_string_new (NULL);
  g_autofree char *omissions = NULL;
  g_autofree char *counting = NULL;
  g_autofree char *doubt = NULL;
  guint failing, total;

  if (elements == NULL && assessment->measurement != NULL
      && fl_measurement_get (assessment->measurement, FL_PROVENANCE_FAILURE) != NULL)
    {
      const char *failure = fl_measurement_get (assessment->measurement, FL_PROVENANCE_FAILURE);

      return g_string_free (g_string_append_len (text, failure, (gssize) strcspn (failure, "\n")),
                            FALSE);
    }
  if (elements == NULL)
    return g_string_free (g_string_append (text, _ ("There is no spectrum.")), FALSE);

  failing = fl_elements_get_n_failing (elements);
  total = failing + fl_elements_get_n_passing (elements);
  if (fl_measurement_is_index (assessment->measurement))
    fl_text_add_sentence (
        text,
        _ ("This version has no spectrum, so its lines and methods are read from its source."));
  else if (failing == 0 && !fl_ranking_needs_failure (assessment->ranking))
    fl_text_add_sentence (text,
                          _ ("No test fails because of the bug, but this technique needs none."));
  else if (failing == 0 && fl_spectrum_has_failures (assessment->measurement->spectrum))
    fl_text_add_sentence (text, _ ("No test fails because of the bug, so no line is suspect."));
  else if (failing == 0)
    fl_text_add_sentence (text,
                          ngettext ("The %u test passes, so no line is suspect.",
                                    "All %u tests pass, so no line is suspect.", total),
                          total);
  else
    fl_text_add_sentence (text, ngettext ("%u of %u tests fails.", "%u of %u tests fail.", failing),
                          failing, total);

  if (assessment->metrics.evidence == FL_EVIDENCE_FAULT_NOT_REACHED)
    fl_text_add_sentence (text, _ ("No failing test reaches the fault, so its rank says little."));
  else if (assessment->metrics.evidence == FL_EVIDENCE_UNRELATED_FAILURES)
    fl_text_add_sentence (text, _ ("Only unrelated failures reach the fault."));
  else if (assessment->measurement->faults == NULL && fl_assessment_has_scores (assessment))
    fl_text_add_sentence (text, _ ("Where the fault lies is not known."));
  if (fl_ranking_get_warning (assessment->ranking) != NULL)
    fl_text_add_sentence (text, "%s", fl_ranking_get_warning (assessment->ranking));
  if (has_edited_fault (assessment->measurement->faults))
    fl_text_add_sentence (text, _ ("The faulty code differs from vD4J’s."));

  omissions = fl_elements_describe_omissions (elements);
  g_string_append (text, omissions);
  if (fl_measurement_get (assessment->measurement, FL_PROVENANCE_WARNINGS) != NULL)
    fl_text_add_sentence (text, "%s",
                          fl_measurement_get (assessment->measurement, FL_PROVENANCE_WARNINGS));

  describe_cross_runs (text, assessment);
  counting = fl_counting_describe (fl_elements_get_counting (elements),
                                   fl_ranking_get_formula (assessment->ranking) != NULL);
  g_string_append (text, counting);
  doubt = fl_measurement_dup_doubt (assessment->measurement);
  if (doubt != NULL)
    fl_text_add_sentence (text, "%s", doubt);

  return g_string_free (text, FALSE);
}

char *
fl_finding_describe_version (const FlAssessment *assessment)
{
  g_autofree char *evidence = fl_finding_describe_evidence (assessment);
  GString *text = g_string_new (NULL);

  if (assessment->metrics.evidence >= FL_EVIDENCE_FAULT_NOT_REACHED)
    {
      g_autofree char *rank = fl_number_format_short (fl_assessment_get_rank (assessment), 2);

      fl_text_add_sentence (text, _ ("The fault ranks %s of %u."), rank,
                            count_elements (assessment));
    }
  else if (assessment->metrics.evidence != FL_EVIDENCE_NO_FAILING_TEST)
    fl_text_add_sentence (text, "%s.", name_evidence (assessment));
  fl_text_add_sentence (text, "%s", evidence);

  return g_string_free (text, FALSE);
}

char *
fl_finding_name_moment (const FlMoment *moment)
{
  const char *test;

  switch (moment->kind)
    {
    case FL_MOMENT_REPORTED:
      return g_strdup (_ ("Reported"));
    case FL_MOMENT_RESOLVED:
      return g_strdup (_ ("Resolved"));
    case FL_MOMENT_FIXED:
      return g_strdup (_ ("Fixed"));
    case FL_MOMENT_VBUGGY:
      return g_strdup (moment->is_chosen ? _ ("vBuggy, a chosen commit")
                                         : _ ("vBuggy, the project on the day of the report"));
    default:
      break;
    }

  test = fl_test_name_skip_class (moment->lane->test);
  if (moment->event->kind == FL_EVENT_CREATED)
    return g_strdup_printf (moment->lane->history->cut ? _ ("%s is there when the clone begins")
                                                       : _ ("%s written"),
                            test);
  if (moment->event->kind == FL_EVENT_SUPPORT_CHANGED)
    {
      g_autofree char *name = name_support (moment->event);

      return g_strdup_printf (_ ("%s changed"), name);
    }
  if (moment->event->kind == FL_EVENT_MOVED)
    return g_strdup_printf (_ ("%s moved or renamed"), test);

  return g_strdup_printf (fl_event_is_restoration (moment->event) ? _ ("%s put back unchanged")
                                                                  : _ ("%s changed"),
                          test);
}

char *
fl_finding_place_moment (const FlTimeline *timeline, const FlMoment *moment)
{
  const FlDates *dates = &timeline->dates;
  g_autofree char *when = fl_time_format (moment->time, "%Y-%m-%d %H:%M UTC");
  g_autofree char *span = NULL;
  GString *text = g_string_new (NULL);

  if (dates->reported == FL_TIME_NONE || moment->kind == FL_MOMENT_REPORTED)
    return g_string_free (g_string_append (text, when), FALSE);

  span = fl_time_describe_span (moment->time - dates->reported);
  fl_text_add_sentence (text,
                        /* Translators: a date, and a span of time such as “3 days”. */
                        moment->time < dates->reported ? _ ("%s, %s before the report.")
                                                       : _ ("%s, %s after the report."),
                        when, span);

  if (fl_timeline_get_late_arrival (timeline, moment) != FL_TIME_NONE)
    {
      g_autofree char *arrival = fl_time_format (moment->commit->arrived, "%Y-%m-%d %H:%M UTC");
      g_autofree char *delay = describe_delay (dates, moment->commit);

      /* Translators: a date, and a span of time. */
      fl_text_add_sentence (text, _ ("It reached the main line on %s, %s after the report."),
                            arrival, delay);
    }

  if (moment->event != NULL && moment->event->kind == FL_EVENT_SUPPORT_CHANGED)
    fl_text_add_sentence (text, _ ("The test depends on it."));
  else if (moment->event != NULL && moment->event->kind != FL_EVENT_MOVED
           && fl_dates_in_window (dates, FL_RULE_STRICT, moment->commit))
    fl_text_add_sentence (text, fl_dates_in_window (dates, FL_RULE_PAPER, moment->commit)
                                    ? _ ("Both rules count it.")
                                    : _ ("Only the strict rule counts it."));

  return g_string_free (text, FALSE);
}
