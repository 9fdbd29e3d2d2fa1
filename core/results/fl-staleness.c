/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-staleness.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "results/fl-bug-faults.h"
#include "results/fl-mining.h"

/* Keys of the provenance, which docs/internals/study-format.md describes. */
#define CURRENT_FOR "current-for"
#define OUTDATED_FOR "outdated-for"
#define OUTDATED_BY "outdated-by"
#define FAULTS_FIX "faults-fix"
#define FAULTS_CHOICE "faults-choice"
#define TRIED_FIX "tried-fix"

/* In place of a tree or a commit: the bug has no such version. */
#define NO_VERSION "none"

G_DEFINE_QUARK (fl_staleness_error, fl_staleness_error)

static const char *
get (const FlBugVersion *self, const char *key)
{
  return fl_measurement_get (self->measurement, key);
}

static void
set (const FlBugVersion *self, const char *key, const char *value)
{
  fl_measurement_set (self->measurement, key, value);
}

static char *
dup_first_word (const char *text)
{
  return text != NULL ? g_strndup (text, strcspn (text, " ")) : NULL;
}

/* The commit that the recipe @tree takes its tests from, or NULL. */
static const char *
find_tests_commit (const char *tree)
{
  const char *mark = strstr (tree, " tests ");

  return mark != NULL ? mark + strlen (" tests ") : NULL;
}

static gboolean
depends_on_report (FlVersion version)
{
  return version == FL_VERSION_VBUGGY || version == FL_VERSION_VBLIND;
}

/* The facts in the study that determine the version's tree, as text: the fix, and as they apply,
 * the patches and vBuggy's commit or the report's time. */
static char *
dup_facts (const FlBugVersion *self)
{
  const FlBug *bug = self->bug;
  FlFacts facts = fl_bug_get_facts (bug);
  GString *text = g_string_new (facts.fix);

  for (const char *const *hash = fl_settings_get_all (bug->benchmark, "patches");
       self->version != FL_VERSION_VBUGGY && *hash != NULL; hash++)
    g_string_append_printf (text, " patch %s", *hash);
  if (bug->patch != NULL
      && (self->version == FL_VERSION_VD4J || self->version == FL_VERSION_VBLIND))
    g_string_append_printf (text, " patch %s", bug->patch);
  for (const char *const *hash = fl_settings_get_all (bug->benchmark, "optional-patches");
       self->version != FL_VERSION_VBUGGY && *hash != NULL; hash++)
    g_string_append_printf (text, " optional %s", *hash);

  if (depends_on_report (self->version) && bug->chosen_vbuggy != NULL)
    g_string_append_printf (text, " vbuggy %s", bug->chosen_vbuggy);
  else if (depends_on_report (self->version) && facts.reported != FL_TIME_NONE)
    g_string_append_printf (text, " reported %" G_GINT64_FORMAT, (gint64) facts.reported);

  return g_string_free (text, FALSE);
}

/* Whether the facts under @key are still the study's. A benchmark may have added another id for the
 * same fix. */
static gboolean
facts_hold (const FlBugVersion *self, const char *key)
{
  const char *then = get (self, key);
  g_autofree char *now = then != NULL ? dup_facts (self) : NULL;
  g_autofree char *fix = dup_first_word (then);

  return then != NULL
         && (g_str_equal (then, now)
             || (fl_bug_has_fix_id (self->bug, fix)
                 && g_str_equal (then + strlen (fix), now + strcspn (now, " "))));
}

static char *
dup_choice_hash (const FlBugVersion *self, const char *faulty)
{
  g_autofree char *fix = dup_first_word (faulty);
  FlFaults *chosen = self->version == FL_VERSION_VBUGGY && fix != NULL
                         ? fl_bug_get_chosen_faults (self->bug, FL_VERSION_VD4J, fix)
                         : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (chosen == NULL)
    return NULL;

  for (guint i = 0; i < chosen->len; i++)
    {
      const FlFaultLine *line = fl_faults_get (chosen, i);

      g_string_append_printf (text, "%s:%u %u %u\n", line->file, line->line, line->kind,
                              line->fault);
    }

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

/* vBuggy's lines are carried from those that the user has chosen for vD4J. */
static gboolean
has_faults_of_other_choice (const FlBugVersion *self)
{
  g_autofree char *hash = dup_choice_hash (self, get (self, FAULTS_FIX));

  return g_strcmp0 (hash, get (self, FAULTS_CHOICE)) != 0;
}

static FlStaleness
judge_successor (const char *tree)
{
  return g_str_equal (tree, NO_VERSION) ? FL_STALENESS_NO_VERSION : FL_STALENESS_OTHER_TREE;
}

/* Without a record of its own, the bug's timeline shows whether the bug was edited. A spectrum that
 * was attached while there was no repository is whatever the user says it is. */
static FlStaleness
judge_unrecorded (const FlBugVersion *self)
{
  gboolean is_collected = fl_measurement_is_collected (self->measurement);
  g_autoptr (FlMining) mining = NULL;

  if (is_collected && get (self, FL_PROVENANCE_EXPECTED) != NULL)
    return FL_STALENESS_UNCHECKED;
  if ((!is_collected && get (self, FL_PROVENANCE_SOURCE) == NULL)
      || !fl_mining_exists (self->study, self->bug)
      || !fl_mining_load (self->study, self->bug, &mining, NULL))
    return FL_STALENESS_NONE;

  return mining == NULL
                 || (depends_on_report (self->version)
                     && !fl_mining_has_current_vbuggy (mining, self->bug))
             ? FL_STALENESS_UNCHECKED
             : FL_STALENESS_NONE;
}

FlStaleness
fl_staleness_judge (const FlBugVersion *stored)
{
  if (facts_hold (stored, CURRENT_FOR))
    return has_faults_of_other_choice (stored) ? FL_STALENESS_UNCHECKED : FL_STALENESS_NONE;
  if (facts_hold (stored, OUTDATED_FOR) && get (stored, OUTDATED_BY) != NULL)
    return judge_successor (get (stored, OUTDATED_BY));

  return get (stored, CURRENT_FOR) != NULL || get (stored, OUTDATED_FOR) != NULL
             ? FL_STALENESS_UNCHECKED
             : judge_unrecorded (stored);
}

static char *
describe_change (const char *then, const char *now)
{
  g_autofree char *commit = dup_first_word (then);

  if (!g_str_has_prefix (now, commit))
    return g_strdup_printf (_ ("it was measured at %.8s, but this version’s commit is %.8s now."),
                            then, now);
  if (find_tests_commit (then) != NULL && find_tests_commit (now) != NULL
      && !g_str_equal (find_tests_commit (then), find_tests_commit (now)))
    return g_strdup_printf (
        _ ("it was measured with the tests of %.8s, but vBuggy’s commit is %.8s now."),
        find_tests_commit (then), find_tests_commit (now));

  return g_strdup (_ ("the benchmark’s patch has changed since it was measured."));
}

static char *
describe_cause (const FlBugVersion *self, FlStaleness staleness)
{
  const char *tree = get (self, FL_PROVENANCE_TREE);

  if (staleness == FL_STALENESS_OTHER_TREE)
    return describe_change (tree != NULL ? tree : "", get (self, OUTDATED_BY));
  if (staleness == FL_STALENESS_NO_VERSION)
    return g_strdup (_ ("by its dates the bug now has no such version."));

  return g_strdup (facts_hold (self, CURRENT_FOR)
                       ? _ ("the faulty lines that were chosen for vD4J have changed.")
                       : _ ("the bug’s fix, patch, report time or vBuggy has changed."));
}

static char *
describe_remedy (const FlBugVersion *self, FlStaleness staleness, const char *command)
{
  g_autofree char *bug = fl_text_quote_for_shell (self->bug->name);
  const char *version = fl_version_names[self->version];

  if (staleness == FL_STALENESS_UNCHECKED)
    return g_strdup_printf (_ ("Run “mine STUDY --bug %s” to see whether it still counts."), bug);
  if (staleness == FL_STALENESS_NO_VERSION)
    return g_strdup_printf (_ ("Correct the report’s time with “add STUDY --bug %s --reported "
                               "TIME”, or choose a commit with --vbuggy."),
                            bug);
  if (command != NULL || fl_measurement_is_collected (self->measurement))
    return g_strdup_printf (_ ("Renew it with “%s STUDY --bug %s --version %s”."),
                            command != NULL ? command : "collect", bug, version);

  return g_strdup_printf (
      _ ("Attach a new one, or measure it with “collect STUDY --bug %s --version %s --force”."),
      bug, version);
}

gboolean
fl_staleness_check (const FlBugVersion *stored, const char *command, GError **error)
{
  FlStaleness staleness = fl_staleness_judge (stored);
  g_autofree char *cause = NULL;
  g_autofree char *remedy = NULL;

  if (staleness == FL_STALENESS_NONE)
    return TRUE;

  cause = describe_cause (stored, staleness);
  remedy = describe_remedy (stored, staleness, command);
  /* Translators: a bug, a version, a sentence with the cause, and one with what to do. */
  g_set_error (error, FL_STALENESS_ERROR, staleness,
               _ ("the spectrum of %s %s is out of date: %s %s"), stored->bug->name,
               fl_version_names[stored->version], cause, remedy);

  return FALSE;
}

/* The tree of a measurement that has no record of it yet, as far as its provenance shows it. @now
 * (nullable) is the version's recipe. */
static char *
infer_tree (const FlBugVersion *self, const char *now)
{
  const char *source = get (self, FL_PROVENANCE_SOURCE);
  const char *commit = get (self, FL_PROVENANCE_COMMIT);

  /* The source of a commit that the user named need not be made as the version's is. */
  if (source != NULL && get (self, FL_PROVENANCE_EXPECTED) == NULL
      && (self->version != FL_VERSION_VD4J || strchr (source, ' ') != NULL))
    return g_strdup (source);
  if (commit != NULL && fl_measurement_is_collected (self->measurement))
    return g_strconcat (commit, now != NULL ? strchr (now, ' ') : NULL, NULL);

  return g_strdup (now);
}

/* An attached spectrum can be right before the study knows it. This says whether the study has
 * since learnt that its commit is the version's, or has got the benchmark's patch. */
static gboolean
has_caught_up (const FlBugVersion *self, const char *tree, const char *now, gboolean fits_commit)
{
  g_autofree char *commit = dup_first_word (tree);

  if (fl_measurement_is_collected (self->measurement))
    return FALSE;

  return (get (self, FL_PROVENANCE_EXPECTED) != NULL && fits_commit)
         || (strstr (tree, " patch ") == NULL && g_str_has_prefix (now, commit)
             && g_strcmp0 (find_tests_commit (tree), find_tests_commit (now)) == 0);
}

static char *
dup_expected_commit (const FlBugVersion *self, FlRepository *repository)
{
  const char *commit = get (self, FL_PROVENANCE_COMMIT);
  g_autoptr (FlRecipe) given =
      commit != NULL ? fl_recipe_new (self->bug, self->version, commit, repository, NULL) : NULL;

  return given != NULL ? fl_recipe_dup_expected (given, self->bug, self->version, repository)
                       : NULL;
}

/* A measurement without a record was made with the triggering tests that the bug had before the
 * latest edit, and its timeline still lists those. */
static void
infer_tried_tests (const FlBugVersion *self)
{
  g_autoptr (FlMining) mining = NULL;
  g_autoptr (GString) tests = g_string_new (NULL);

  if (!fl_mining_load (self->study, self->bug, &mining, NULL) || mining == NULL)
    {
      fl_staleness_record_triggers (self);
      return;
    }

  for (guint i = 0; i < mining->histories->len; i++)
    g_string_append_printf (tests, "%s%s", i > 0 ? " " : "",
                            ((FlHistory *) mining->histories->pdata[i])->test);
  set (self, FL_PROVENANCE_TRIED_TESTS, tests->str);
}

/* The fingerprint of an older measurement depends on the tried tests and on the report's zone, so
 * both are recorded beside it. */
static void
record_fingerprint_parts (const FlBugVersion *self)
{
  if (self->version == FL_VERSION_VBUGGY && get (self, FL_PROVENANCE_TRIED_TESTS) == NULL)
    infer_tried_tests (self);
  if (get (self, FL_PROVENANCE_TREE) == NULL)
    set (self, FL_PROVENANCE_ZONE, fl_bug_get_report_zone (self->bug));
}

void
fl_staleness_record (const FlBugVersion *stored, FlRepository *repository)
{
  const FlBug *bug = stored->bug;
  g_autoptr (GError) obstacle = NULL;
  g_autoptr (FlRecipe) recipe = fl_recipe_new (bug, stored->version, NULL, repository, &obstacle);
  g_autofree char *now = recipe != NULL ? fl_recipe_to_string (recipe) : NULL;
  gboolean is_undated = recipe == NULL && fl_bug_get_facts (bug).reported == FL_TIME_NONE;
  g_autofree char *facts = dup_facts (stored);
  g_autofree char *expected = NULL;
  g_autofree char *tree = NULL;

  if (recipe == NULL && !g_error_matches (obstacle, FL_ERROR, FL_ERROR_ABSENT))
    return;

  if (fl_measurement_is_collected (stored->measurement))
    record_fingerprint_parts (stored);

  expected = dup_expected_commit (stored, repository);
  tree = get (stored, FL_PROVENANCE_TREE) != NULL ? g_strdup (get (stored, FL_PROVENANCE_TREE))
                                                  : infer_tree (stored, now);
  if (now != NULL && has_caught_up (stored, tree, now, expected == NULL))
    fl_set_string (&tree, now);
  set (stored, FL_PROVENANCE_TREE, tree);
  set (stored, FL_PROVENANCE_EXPECTED, expected);

  if (tree == NULL || is_undated || g_strcmp0 (tree, now) == 0)
    {
      gboolean is_known = tree != NULL || get (stored, FL_PROVENANCE_COMMIT) != NULL;

      set (stored, CURRENT_FOR, is_known ? facts : NULL);
      set (stored, OUTDATED_FOR, NULL);
      set (stored, OUTDATED_BY, NULL);
      return;
    }

  /* Earlier facts under which it was current are kept, so that it counts again if they return. */
  if (facts_hold (stored, CURRENT_FOR))
    set (stored, CURRENT_FOR, NULL);
  set (stored, OUTDATED_FOR, facts);
  set (stored, OUTDATED_BY, now != NULL ? now : NO_VERSION);
}

void
fl_staleness_infer_vblind (const FlBugVersion *vblind,
                           FlMeasurement *vbuggy,
                           FlRepository *repository)
{
  const char *tests = fl_measurement_get (vbuggy, FL_PROVENANCE_COMMIT);
  g_autoptr (FlRecipe) recipe = NULL;
  g_autofree char *tree = NULL;

  if (tests == NULL || get (vblind, FL_PROVENANCE_TREE) != NULL
      || !fl_measurement_is_collected (vblind->measurement) || !fl_measurement_is_collected (vbuggy)
      || fl_measurement_get (vbuggy, OUTDATED_BY) == NULL)
    return;

  recipe = fl_recipe_new (vblind->bug, FL_VERSION_VD4J, get (vblind, FL_PROVENANCE_COMMIT),
                          repository, NULL);
  if (recipe == NULL)
    return;

  recipe->tests = g_strdup (tests);
  tree = fl_recipe_to_string (recipe);
  record_fingerprint_parts (vblind);
  set (vblind, FL_PROVENANCE_TREE, tree);
}

gboolean
fl_staleness_is_other_vbuggy (const FlBugVersion *stored)
{
  const char *commit = get (stored, FL_PROVENANCE_COMMIT);

  if (stored->version != FL_VERSION_VBUGGY || commit == NULL)
    return FALSE;

  return stored->bug->chosen_vbuggy != NULL
             ? !fl_commit_ids_match (commit, stored->bug->chosen_vbuggy)
             : get (stored, FL_PROVENANCE_EXPECTED) != NULL;
}

char *
fl_staleness_dup_doubt (const FlBugVersion *stored)
{
  g_autofree char *doubt = fl_measurement_dup_doubt (stored->measurement);
  g_autofree char *bug = fl_text_quote_for_shell (stored->bug->name);
  g_autofree char *advice = NULL;

  if (!fl_staleness_is_other_vbuggy (stored))
    return g_steal_pointer (&doubt);

  advice = g_strdup_printf (_ ("It is in no comparison until you choose its commit as vBuggy, with "
                               "“add STUDY --bug %s --vbuggy %.12s”."),
                            bug, get (stored, FL_PROVENANCE_COMMIT));

  return doubt != NULL ? g_strjoin (" ", doubt, advice, NULL) : g_steal_pointer (&advice);
}

char *
fl_staleness_dup_commit (const FlBugVersion *stored)
{
  const char *commit = get (stored, FL_PROVENANCE_COMMIT);
  const char *tree = get (stored, FL_PROVENANCE_TREE);

  if (commit != NULL && (tree == NULL || get (stored, FL_PROVENANCE_EXPECTED) != NULL))
    return g_strdup (commit);

  return dup_first_word (tree != NULL ? tree : get (stored, FL_PROVENANCE_SOURCE));
}

gboolean
fl_staleness_has_old_faults (FlMeasurement *measurement)
{
  const char *finder = fl_measurement_get (measurement, FL_PROVENANCE_FAULT_FINDER);

  if (finder != NULL)
    return !g_str_equal (finder, G_STRINGIFY (FL_FAULT_FINDER_VERSION));

  /* Nothing was found without the source. */
  return fl_measurement_is_collected (measurement)
         || (fl_measurement_has_own_faults (measurement)
             && fl_measurement_get (measurement, FL_PROVENANCE_SOURCE) != NULL);
}

gboolean
fl_staleness_needs_faults (const FlBugVersion *stored, const char *faulty)
{
  return g_strcmp0 (get (stored, FL_PROVENANCE_FAULT_FINDER), G_STRINGIFY (FL_FAULT_FINDER_VERSION))
             != 0
         || g_strcmp0 (get (stored, FAULTS_FIX), faulty) != 0
         || has_faults_of_other_choice (stored);
}

void
fl_staleness_record_faults (const FlBugVersion *stored, const char *faulty)
{
  g_autofree char *choice = dup_choice_hash (stored, faulty);
  g_autofree char *fix = dup_first_word (faulty);

  set (stored, FL_PROVENANCE_FAULT_FINDER, G_STRINGIFY (FL_FAULT_FINDER_VERSION));
  set (stored, FAULTS_FIX, faulty);
  set (stored, FAULTS_CHOICE, choice);
  if (stored->version == FL_VERSION_VBUGGY && fl_measurement_is_collected (stored->measurement)
      && get (stored, TRIED_FIX) == NULL)
    set (stored, TRIED_FIX, fix);
}

gboolean
fl_staleness_has_other_fix (FlMeasurement *measurement)
{
  const char *tried = fl_measurement_get (measurement, TRIED_FIX);
  const char *faulty = fl_measurement_get (measurement, FAULTS_FIX);

  return tried != NULL && faulty != NULL && !g_str_has_prefix (faulty, tried);
}

static char *
join_tests (const FlBug *bug)
{
  g_auto (GStrv) tests = fl_bug_dup_test_names (bug);

  return g_strjoinv (" ", tests);
}

gboolean
fl_staleness_has_other_triggers (const FlBugVersion *stored)
{
  const char *tried = get (stored, FL_PROVENANCE_TRIED_TESTS);
  g_autofree char *tests = tried != NULL ? join_tests (stored->bug) : NULL;

  return g_strcmp0 (tried, tests) != 0;
}

void
fl_staleness_record_triggers (const FlBugVersion *stored)
{
  g_autofree char *tests = join_tests (stored->bug);

  set (stored, FL_PROVENANCE_TRIED_TESTS, tests);
}

void
fl_staleness_forget (FlMeasurement *measurement)
{
  static const char *const keys[] = {
    FL_PROVENANCE_TREE,
    FL_PROVENANCE_EXPECTED,
    FL_PROVENANCE_FAULT_FINDER,
    FL_PROVENANCE_ZONE,
    FL_PROVENANCE_TRIED_TESTS,
    CURRENT_FOR,
    OUTDATED_FOR,
    OUTDATED_BY,
    FAULTS_FIX,
    FAULTS_CHOICE,
    TRIED_FIX,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    fl_measurement_set (measurement, keys[i], NULL);
}
