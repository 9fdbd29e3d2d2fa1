/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "checks/fl-bug-problems.h"

#include <glib/gi18n.h>

#include "analysis/fl-softening.h"
#include "analysis/fl-timeline.h"
#include "base/fl-text.h"
#include "collect/fl-reproduce.h"
#include "collect/fl-target.h"
#include "edits/fl-trigger-search.h"
#include "jvm/fl-jdk.h"
#include "results/fl-mining.h"
#include "results/fl-reproduction.h"
#include "results/fl-spectra.h"
#include "results/fl-spectrum-slot.h"
#include "results/fl-staleness.h"
#include "results/fl-stored-rankings.h"
#include "spectrum/fl-metrics.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-bug.h"
#include "study/fl-recipe.h"

static FlProblemKind
classify_unsettled_tests (FlStudy *study, const FlBug *bug)
{
  gboolean has_proposals = fl_bug_has_proposed_tests (bug);
  FlTriggerSearchState state = fl_trigger_search_get_state (study, bug);

  if (state == FL_TRIGGER_SEARCH_OPEN)
    return has_proposals ? FL_PROBLEM_TESTS_TO_SETTLE : FL_PROBLEM_TESTS_TO_FIND;
  if (state == FL_TRIGGER_SEARCH_LEFT_OUT)
    return FL_PROBLEM_PROPOSAL_LEFT_OUT;

  return has_proposals ? FL_PROBLEM_PROPOSALS_UNSETTLED : FL_PROBLEM_TESTS_TO_NAME;
}

static gboolean
needs_mining (FlStudy *study, const FlBug *bug)
{
  g_autoptr (FlMining) mining = NULL;

  return fl_bug_is_in_git (bug)
         && (!fl_mining_load (study, bug, &mining, NULL) || mining == NULL
             || !fl_mining_is_current (mining, bug));
}

/* A bug that was reported after its fix, or before its history begins, has no vBuggy. */
static gboolean
may_have_vbuggy (const FlTimeline *timeline, gboolean is_unmined)
{
  return timeline == NULL || timeline->vbuggy != NULL || timeline->dates.reported == FL_TIME_NONE
         || (!(timeline->warnings & 1U << FL_WARNING_REPORT_AFTER_FIX)
             && (!timeline->mined || is_unmined));
}

/* Adds a problem of @kind that describes @warnings, if there are any. */
static void
add_warnings (GPtrArray *problems, FlProblemKind kind, const FlBug *bug, guint warnings)
{
  g_autoptr (GString) detail = g_string_new (NULL);

  for (FlWarning warning = 0; warning < FL_N_WARNINGS; warning++)
    if (warnings & 1U << warning)
      fl_text_add_sentence (detail, "%s", fl_warning_describe (warning));
  if (warnings != 0)
    fl_problems_add (problems, kind, bug, FL_N_VERSIONS, g_strdup (detail->str));
}

/* The timeline's other warnings have problems of their own. */
static void
check_warnings (const FlBug *bug, guint warnings, GPtrArray *problems)
{
  guint of_dates = 1U << FL_WARNING_REPORT_AFTER_FIX | 1U << FL_WARNING_EMPTY_WINDOW
                   | 1U << FL_WARNING_FIX_AFTER_RESOLUTION | 1U << FL_WARNING_SHARED_REPORT
                   | 1U << FL_WARNING_RESOLUTION_ESTIMATED;
  guint of_tests = 1U << FL_WARNING_TEST_NOT_FOUND | 1U << FL_WARNING_AMBIGUOUS_TEST;

  add_warnings (problems, FL_PROBLEM_DOUBTFUL_DATES, bug, warnings & of_dates);
  add_warnings (problems, FL_PROBLEM_DOUBTFUL_TEST, bug, warnings & of_tests);
  if (warnings & 1U << FL_WARNING_FIX_REMATCHED)
    fl_problems_add (problems, FL_PROBLEM_DOUBTFUL_FIX, bug, FL_N_VERSIONS, NULL);
}

void
fl_history_problems_find (FlStudy *study, const FlBug *bug, GPtrArray *problems)
{
  g_autoptr (FlTimeline) timeline = fl_timeline_load (study, bug, NULL);
  FlFacts facts = fl_bug_get_facts (bug);
  gboolean is_unmined = needs_mining (study, bug);

  if (!fl_bug_has_confirmed_tests (bug))
    fl_problems_add (problems, classify_unsettled_tests (study, bug), bug, FL_N_VERSIONS, NULL);
  if (facts.reported == FL_TIME_NONE)
    fl_problems_add (problems,
                     facts.report_url != NULL ? FL_PROBLEM_DATE_TO_FETCH : FL_PROBLEM_NO_REPORT,
                     bug, FL_N_VERSIONS, NULL);
  if (is_unmined)
    fl_problems_add (problems, FL_PROBLEM_NOT_MINED, bug, FL_N_VERSIONS, NULL);
  if (timeline != NULL)
    check_warnings (bug, timeline->warnings, problems);

  if (!fl_recipe_check_patch (bug, FL_VERSION_VD4J, NULL))
    fl_problems_add (problems, FL_PROBLEM_NO_PATCH, bug, FL_N_VERSIONS, NULL);
  if (!fl_spectra_has (study, bug, FL_VERSION_VD4J)
      || (!fl_spectra_has (study, bug, FL_VERSION_VBUGGY)
          && may_have_vbuggy (timeline, is_unmined)))
    fl_problems_add (problems,
                     fl_bug_is_in_git (bug) ? FL_PROBLEM_NOT_COLLECTED : FL_PROBLEM_NOT_ATTACHED,
                     bug, FL_N_VERSIONS, NULL);
}

/* The check of one bug, which goes from version to version. */
typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlRepository *repository;
  GPtrArray *problems;
  const char *const *triggers;
  FlVersion version;
  gboolean is_reproduced; /* by its collected vD4J */
} Check;

static FlProblem *
add (const Check *self, FlProblemKind kind, char *detail)
{
  return fl_problems_add (self->problems, kind, self->bug, self->version, detail);
}

static char *
dup_sentence (const char *clause)
{
  g_autofree char *sentence = g_strconcat (clause, ".", NULL);

  return fl_text_capitalize (sentence);
}

/* Adds and returns the problem of a result that is out of date, or returns NULL. @other_tree is the
 * kind for one whose version now has other files. */
static FlProblem *
check_staleness (const Check *self, FlMeasurement *measurement, FlProblemKind other_tree)
{
  FlBugVersion stored = { self->study, self->bug, self->version, measurement };
  FlStaleness staleness = fl_staleness_judge (&stored);
  g_autoptr (GString) choice = g_string_new ("--vbuggy ");
  FlProblem *problem;

  if (staleness == FL_STALENESS_UNCHECKED)
    return add (self, FL_PROBLEM_UNCHECKED, NULL);
  if (staleness == FL_STALENESS_NO_VERSION)
    return add (self, FL_PROBLEM_NO_VERSION, NULL);
  if (fl_measurement_is_collected (measurement) || !fl_staleness_is_other_vbuggy (&stored))
    return staleness == FL_STALENESS_OTHER_TREE ? add (self, other_tree, NULL) : NULL;

  fl_text_append_shell_word (choice, fl_measurement_get (measurement, FL_PROVENANCE_COMMIT));
  problem = add (self, FL_PROBLEM_OTHER_VBUGGY, fl_measurement_dup_doubt (measurement));
  problem->options = g_strdup (choice->str);

  return problem;
}

static void
check_softenings (const Check *self)
{
  for (FlTreatment treatment = FL_TREATMENT_SOFTEN; treatment <= FL_TREATMENT_CUT; treatment++)
    {
      g_autoptr (FlMeasurement) measurement = fl_softening_peek (
          &(FlSofteningPlace){ self->study, self->bug, self->version, treatment });
      FlProblem *problem = measurement != NULL
                               ? check_staleness (self, measurement, FL_PROBLEM_OLD_SOFTENING)
                               : NULL;

      if (problem != NULL && problem->kind != FL_PROBLEM_OLD_SOFTENING)
        fl_set_string (&problem->detail, _ ("It is the experiment on assertions."));
      else if (problem != NULL && treatment == FL_TREATMENT_CUT)
        problem->options = g_strdup ("--reverse");
    }
}

static void
check_rankings (const Check *self)
{
  g_auto (GStrv) techniques = fl_stored_rankings_list_out_of_date (self->study, self->bug,
                                                                   self->version);

  for (GStrv name = techniques; *name != NULL; name++)
    add (self, FL_PROBLEM_OLD_RANKING, g_strdup_printf (_ ("It is the ranking by %s."), *name))
        ->options = g_strdup_printf ("--technique %s --from FILE", *name);
}

/* Whether "collect" would measure it again. Only a spectrum of an earlier collector can have other
 * options than it names, so the slow search for those is left out. */
static gboolean
has_other_settings (const Check *self, FlMeasurement *measurement)
{
  const char *fingerprint = fl_measurement_get (measurement, FL_PROVENANCE_FINGERPRINT);
  FlTarget target = { self->study, self->bug, self->version, FL_RUN_OPTIONS_DEFAULT,
                      .kept = FL_KEEP_ALL };
  g_auto (GStrv) current = NULL;

  if (fingerprint == NULL || self->repository == NULL)
    return FALSE;

  if (fl_measurement_get (measurement, FL_PROVENANCE_OPTIONS) != NULL)
    fl_target_recall_options (&target, self->repository);
  current = fl_target_list_fingerprints (&target, self->repository, measurement, NULL);

  return current != NULL && !g_strv_contains ((const char *const *) current, fingerprint);
}

/* @list (nullable) has ; between the files. */
static void
add_for_files (const Check *self, FlProblemKind kind, const char *list)
{
  g_auto (GStrv) files = g_strsplit (list != NULL ? list : "", ";", -1);
  guint n_files = g_strv_length (files);

  if (n_files > 0)
    add (self, kind,
         g_strdup_printf (ngettext ("%u file: %s.", "%u files, such as %s.", n_files), n_files,
                          files[0]));
}

/* Looks at the conditions under which a collected spectrum was measured. */
static void
check_conditions (const Check *self, FlMeasurement *measurement)
{
  const char *wanted_jdk = fl_bug_get_java (self->bug, self->version);
  const char *jdk = fl_measurement_get (measurement, "jdk");
  const char *build = fl_measurement_get (measurement, "build");
  const char *substitutes = fl_measurement_get (measurement, FL_PROVENANCE_SUBSTITUTES);
  const char *sandbox = fl_measurement_get (measurement, FL_CONFINEMENT_KEY);

  if (wanted_jdk != NULL && jdk != NULL
      && fl_jdk_parse_major (jdk) != fl_jdk_parse_major (wanted_jdk))
    add (self, FL_PROBLEM_OTHER_JDK,
         g_strdup_printf (_ ("They ran on JDK %s, and not on JDK %s."), jdk, wanted_jdk));
  if (build != NULL && !g_str_equal (build, "defects4j"))
    add (self, FL_PROBLEM_OTHER_BUILD, NULL);
  if (substitutes != NULL)
    add (self, FL_PROBLEM_OTHER_LIBRARIES, g_strconcat (substitutes, ".", NULL));
  if (sandbox == NULL || g_str_equal (sandbox, "none"))
    add (self, FL_PROBLEM_NO_SANDBOX, NULL);
  add_for_files (self, FL_PROBLEM_FILES_LEFT_OUT,
                 fl_measurement_get (measurement, FL_PROVENANCE_LEFT_OUT));
  add_for_files (self, FL_PROBLEM_FILES_LOST,
                 fl_measurement_get (measurement, FL_PROVENANCE_LOST_FILES));
}

static gboolean
is_trigger (const Check *self, const FlTest *test)
{
  return fl_test_name_is_among (test->name, self->triggers);
}

/* Without known triggering tests, any failure of an attached spectrum is taken for the bug's. */
static gboolean
is_unknown_failure (const Check *self, FlElements *elements, guint index)
{
  const FlTest *test = fl_spectrum_get_test (fl_elements_get_spectrum (elements), index);

  return fl_elements_get_role (elements, index) == FL_ROLE_FAILING
         && test->relation == FL_RELATION_UNKNOWN && self->version != FL_VERSION_FIXED
         && self->triggers[0] != NULL && !is_trigger (self, test);
}

static gboolean
is_flaky (const Check *self, FlElements *elements, guint index)
{
  return fl_spectrum_get_test (fl_elements_get_spectrum (elements), index)->flaky;
}

/* A test that the bug keeps from ending has lost nothing, provided that it has any coverage. */
static gboolean
has_lost_coverage (const Check *self, FlElements *elements, guint index)
{
  const FlTest *test = fl_spectrum_get_test (fl_elements_get_spectrum (elements), index);

  if (test->outcome != FL_OUTCOME_TIMEOUT && test->outcome != FL_OUTCOME_CRASH)
    return FALSE;

  return (test->relation != FL_RELATION_RELATED && !is_trigger (self, test))
         || fl_elements_count_executed (elements, index) == 0;
}

/* Adds a problem of @kind if @applies holds for any test. */
static void
check_tests (const Check *self,
             FlElements *elements,
             FlProblemKind kind,
             gboolean (*applies) (const Check *self, FlElements *elements, guint index))
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  const char *first = NULL;
  guint count = 0;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (applies (self, elements, i) && count++ == 0)
      first = fl_test_name_skip_package (fl_spectrum_get_test (spectrum, i)->name);

  if (count > 0)
    add (self, kind,
         g_strdup_printf (ngettext ("%u test: %s.", "%u tests, such as %s.", count), count, first));
}

/* On vBuggy and vBlind it is a result, and no problem, if no test detects the bug. */
static void
check_evidence (const Check *self, FlMeasurement *measurement, FlElements *elements)
{
  FlEvidence evidence = fl_evidence_weigh (measurement, elements, self->triggers);
  gboolean is_vd4j = self->version == FL_VERSION_VD4J;
  gboolean lacks_lines = evidence == FL_EVIDENCE_FAULT_ABSENT
                         || evidence == FL_EVIDENCE_FAULT_NOT_MEASURED;

  if (evidence == FL_EVIDENCE_FAULT_ABSENT && self->version == FL_VERSION_VBUGGY)
    add (self, FL_PROBLEM_FAULT_ABSENT, NULL);
  else if (g_strcmp0 (fl_measurement_get (measurement, FL_PROVENANCE_TRIGGERS), "pass") == 0)
    add (self, FL_PROBLEM_TRIGGERS_PASS, NULL);
  else if (lacks_lines && self->version != FL_VERSION_VBLIND) /* which has the lines of vD4J */
    add (self, FL_PROBLEM_NO_FAULT_LINES, NULL);
  else if (evidence == FL_EVIDENCE_FAULT_NOT_REACHED)
    add (self, is_vd4j ? FL_PROBLEM_VD4J_FAULT_NOT_REACHED : FL_PROBLEM_FAULT_NOT_REACHED, NULL);
  else if (evidence == FL_EVIDENCE_NO_FAILING_TEST && is_vd4j)
    add (self, FL_PROBLEM_NO_FAILING_TEST, NULL);
}

static void
check_outcomes (const Check *self, FlMeasurement *measurement)
{
  g_autoptr (FlElements) elements = fl_elements_new (
      measurement->spectrum, &(FlCounting){ .unrelated = FL_UNRELATED_DROP });

  check_tests (self, elements, FL_PROBLEM_FLAKY_TESTS, is_flaky);
  check_tests (self, elements, FL_PROBLEM_UNFINISHED_TESTS, has_lost_coverage);

  /* A bug that is not reproduced has no rank to doubt, and nor has the fix. */
  if (fl_problems_have (self->problems, FL_PROBLEM_NOT_REPRODUCED)
      || self->version == FL_VERSION_FIXED)
    return;

  check_tests (self, elements, FL_PROBLEM_UNKNOWN_FAILURES, is_unknown_failure);
  check_evidence (self, measurement, elements);
}

static void
check_collected_vd4j (Check *self, FlSpectrum *spectrum)
{
  g_autofree char *cause = fl_reproduction_judge_spectrum (self->bug, spectrum);

  self->is_reproduced = cause == NULL;
  if (cause != NULL)
    fl_problems_add (self->problems, FL_PROBLEM_NOT_REPRODUCED, self->bug, FL_N_VERSIONS,
                     dup_sentence (cause));
}

/* Checks a spectrum that is not out of date. One that must be collected again anyway is not
 * searched for lesser problems. */
static void
check_spectrum (Check *self, FlMeasurement *measurement)
{
  FlBugVersion stored = { self->study, self->bug, self->version, measurement };
  gboolean is_collected = fl_measurement_is_collected (measurement);
  g_autofree char *doubt = fl_measurement_dup_doubt (measurement);

  if (is_collected && self->version == FL_VERSION_VD4J)
    check_collected_vd4j (self, measurement->spectrum);
  if (fl_staleness_has_old_faults (measurement))
    add (self, FL_PROBLEM_OLD_FAULTS, NULL);

  if (fl_staleness_has_other_fix (measurement) || fl_staleness_has_other_triggers (&stored))
    add (self, FL_PROBLEM_UNTRIED, NULL);
  else if (has_other_settings (self, measurement))
    add (self, FL_PROBLEM_OTHER_SETTINGS, NULL);
  else
    {
      if (is_collected)
        check_conditions (self, measurement);
      if (doubt != NULL)
        add (self, FL_PROBLEM_OTHER_COMMIT, g_steal_pointer (&doubt));
      check_outcomes (self, measurement);
    }
}

static void
check_version (Check *self)
{
  g_autofree char *path = fl_spectra_dup_path (self->study, self->bug, self->version);
  g_autofree char *failed_log = fl_spectrum_dup_failed_log_path (path);
  g_autoptr (GError) damage = NULL;
  g_autoptr (FlMeasurement) provenance = fl_spectra_peek (self->study, self->bug, self->version,
                                                          &damage);
  g_autoptr (FlMeasurement) measurement = NULL;

  if (provenance != NULL && g_file_test (failed_log, G_FILE_TEST_EXISTS))
    add (self, FL_PROBLEM_REBUILD_FAILED, NULL);
  if (provenance != NULL
      && check_staleness (self, provenance,
                          fl_measurement_is_collected (provenance) ? FL_PROBLEM_OTHER_TREE
                                                                   : FL_PROBLEM_OTHER_TREE_ATTACHED)
             == NULL)
    fl_spectra_load (self->study, self->bug, self->version, &measurement, NULL, &damage);

  if (damage != NULL)
    add (self, FL_PROBLEM_UNREADABLE, g_strdup (damage->message));
  else if (measurement != NULL && measurement->spectrum != NULL)
    check_spectrum (self, measurement);
  else if (measurement != NULL)
    {
      const char *failure = fl_measurement_get (measurement, FL_PROVENANCE_FAILURE);
      g_autofree char *line = fl_reproduction_dup_first_line (failure != NULL ? failure : "");

      add (self,
           self->version == FL_VERSION_VD4J ? FL_PROBLEM_VD4J_BUILD_FAILED
                                            : FL_PROBLEM_BUILD_FAILED,
           g_strconcat (line, ".", NULL));
    }
}

/* A collected vD4J is what the numbers rest on, so it overrules the run of the triggering tests. */
static gboolean
check_record (const Check *self)
{
  g_autoptr (FlReproductionRecord) record = NULL;

  if (fl_problems_have (self->problems, FL_PROBLEM_NOT_REPRODUCED)
      || fl_problems_have (self->problems, FL_PROBLEM_VD4J_BUILD_FAILED))
    return FALSE;

  if (self->repository != NULL)
    record = fl_reproduce_load_current (self->study, self->bug, self->repository);
  if (record != NULL && record->cause != NULL)
    fl_problems_add (self->problems,
                     self->is_reproduced ? FL_PROBLEM_ONLY_IN_SUITE : FL_PROBLEM_TRIGGERS_MISSED,
                     self->bug, FL_N_VERSIONS, dup_sentence (record->cause));

  return self->is_reproduced || (record != NULL && record->cause == NULL);
}

gboolean
fl_spectrum_problems_find (FlStudy *study,
                           const FlBug *bug,
                           FlRepository *repository,
                           GPtrArray *problems)
{
  g_auto (GStrv) triggers = fl_bug_dup_test_names (bug);
  Check self = { study, bug, repository, problems, (const char *const *) triggers };

  for (self.version = 0; self.version < FL_N_VERSIONS; self.version++)
    {
      check_version (&self);
      check_softenings (&self);
      check_rankings (&self);
    }

  return check_record (&self);
}
