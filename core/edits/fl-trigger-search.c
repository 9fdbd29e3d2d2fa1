/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-trigger-search.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "edits/fl-mine.h"
#include "results/fl-spectra.h"
#include "results/fl-staleness.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-study-file.h"

#define MOST_NAMES_SAID 5

/* The tests that a bug should have. */
typedef struct
{
  const FlBug *bug;
  FlOrigin origin; /* FL_ORIGIN_PROPOSAL if the run did not confirm them */
  GStrv tests;
  GStrv left_out; /* those proposals among them that never ran, as their files do not compile */
} Finding;

static void
clear_finding (gpointer data)
{
  g_strfreev (((Finding *) data)->tests);
  g_strfreev (((Finding *) data)->left_out);
}

/* NULL unless vD4J was collected as the bug now has it, and could be built. */
static FlMeasurement *
load_vd4j (FlStudy *study, const FlBug *bug, GCancellable *cancellable, GError **error)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (GError) failure = NULL;

  /* Only the repository can tell whether the spectrum still counts after an edit. This also lets an
   * older vBuggy record which tests were tried on it, before they change. */
  if (fl_spectra_refresh (study, bug, NULL, cancellable, &failure))
    fl_spectra_load (study, bug, FL_VERSION_VD4J, &measurement, cancellable, &failure);

  if (failure != NULL && !fl_error_is_staleness (failure))
    g_propagate_error (error, g_steal_pointer (&failure));

  return measurement != NULL && measurement->spectrum != NULL
                 && fl_measurement_is_collected (measurement)
             ? g_steal_pointer (&measurement)
             : NULL;
}

static void
add_once (GPtrArray *names, GHashTable *seen, const char *name)
{
  if (g_hash_table_add (seen, g_strdup (name)))
    g_ptr_array_add (names, g_strdup (name));
}

/* A set-up that fails is recorded in place of the tests that it kept from running. It stands for
 * those of them that the bug has, and else for itself. */
static GStrv
list_triggering_tests (FlSpectrum *spectrum, GStrv known)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      g_autofree char *tidy = NULL;
      gboolean replaced = FALSE;

      if (!fl_test_has_failed (test) || test->relation != FL_RELATION_RELATED || test->flaky)
        continue;

      for (GStrv name = known; fl_test_name_is_set_up (test->name) && *name != NULL; name++)
        if (fl_test_name_sets_up (test->name, *name))
          {
            add_once (names, seen, *name);
            replaced = TRUE;
          }

      tidy = fl_test_name_tidy (test->name, NULL);
      if (!replaced)
        add_once (names, seen, tidy != NULL ? tidy : test->name);
    }

  g_ptr_array_add (names, NULL);

  return (GStrv) g_ptr_array_free (names, FALSE);
}

/* Whether a failure of one of @tests could not be tried on the fix. */
static gboolean
has_untried_failure (FlSpectrum *spectrum, GStrv tests)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (fl_test_has_failed (test) && test->relation == FL_RELATION_UNKNOWN
          && fl_test_name_is_among (test->name, (const char *const *) tests))
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_passed (FlSpectrum *spectrum, const char *name)
{
  gboolean passed = FALSE;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (!fl_test_names_match (test->name, name))
        continue;
      if (fl_test_has_failed (test) || test->flaky)
        return FALSE;
      passed |= test->outcome == FL_OUTCOME_PASS;
    }

  return passed;
}

/* Whether the name of @test says that it is in the file at @path. */
static gboolean
is_in_file (const char *test, const char *path)
{
  g_autofree char *file = fl_test_name_dup_file (test);

  if (file == NULL)
    {
      g_autofree char *class_name = fl_test_name_dup_owner (test);

      class_name[strcspn (class_name, "$")] = '\0';
      file = g_strconcat (g_strdelimit (class_name, ".", '/'), ".java", NULL);
    }

  return fl_path_has_tail (path, file);
}

static GStrv
list_left_out (FlMeasurement *vd4j, GStrv tests)
{
  const char *list = fl_measurement_get (vd4j, FL_PROVENANCE_LEFT_OUT);
  g_auto (GStrv) paths = g_strsplit (list != NULL ? list : "", ";", -1);
  g_autoptr (GStrvBuilder) left_out = g_strv_builder_new ();

  for (GStrv test = tests; *test != NULL; test++)
    for (GStrv path = paths; *path != NULL; path++)
      if (is_in_file (*test, *path))
        {
          g_strv_builder_add (left_out, *test);
          break;
        }

  return g_strv_builder_end (left_out);
}

/* Even a run that confirms no test rules out the tests that pass without the fix. */
static Finding
judge (const FlBug *bug, FlMeasurement *vd4j)
{
  FlSpectrum *spectrum = vd4j->spectrum;
  g_auto (GStrv) known = fl_bug_dup_test_names (bug);
  g_auto (GStrv) triggering = list_triggering_tests (spectrum, known);
  g_autoptr (GStrvBuilder) possible = g_strv_builder_new ();

  if (*triggering != NULL && !has_untried_failure (spectrum, known))
    return (Finding){ bug, FL_ORIGIN_COLLECT, g_steal_pointer (&triggering) };

  for (GStrv name = known; *name != NULL; name++)
    if (!has_passed (spectrum, *name)
        && !fl_test_name_is_among (*name, (const char *const *) triggering))
      g_strv_builder_add (possible, *name);
  g_strv_builder_addv (possible, (const char **) triggering);

  return (Finding){ bug, FL_ORIGIN_PROPOSAL, g_strv_builder_end (possible),
                    list_left_out (vd4j, known) };
}

static gboolean
is_stored (const Finding *self)
{
  g_auto (GStrv) known = fl_bug_dup_test_names (self->bug);

  return g_strv_equal ((const char *const *) known, (const char *const *) self->tests)
         && (*known == NULL
             || fl_bug_has_proposed_tests (self->bug) == (self->origin == FL_ORIGIN_PROPOSAL));
}

FlTriggerSearchState
fl_trigger_search_get_state (FlStudy *study, const FlBug *bug)
{
  g_autoptr (FlMeasurement) provenance = fl_spectra_peek (study, bug, FL_VERSION_VD4J, NULL);
  g_autoptr (FlMeasurement) vd4j = NULL;
  FlTriggerSearchState state = FL_TRIGGER_SEARCH_OPEN;
  Finding finding;

  if (!fl_bug_is_in_git (bug) || (provenance != NULL && !fl_measurement_is_collected (provenance)))
    return FL_TRIGGER_SEARCH_NO_RUN;
  if (!fl_spectra_load (study, bug, FL_VERSION_VD4J, &vd4j, NULL, NULL) || vd4j == NULL
      || vd4j->spectrum == NULL)
    return FL_TRIGGER_SEARCH_OPEN;

  finding = judge (bug, vd4j);
  if (finding.origin == FL_ORIGIN_PROPOSAL)
    state = *finding.left_out != NULL ? FL_TRIGGER_SEARCH_LEFT_OUT : FL_TRIGGER_SEARCH_INCONCLUSIVE;
  clear_finding (&finding);

  return state;
}

static char *
join_names (GStrv names)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; names[i] != NULL && i <= MOST_NAMES_SAID; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", i < MOST_NAMES_SAID ? names[i] : "…");

  return g_string_free (text, FALSE);
}

static void
announce (const Finding *self, const FlProgress *progress)
{
  g_autofree char *names = join_names (self->tests);
  guint count = g_strv_length (self->tests);

  if (self->origin == FL_ORIGIN_COLLECT)
    fl_progress_warn (progress,
                      ngettext ("%s: %u test fails on vD4J and passes on the fix, and is now its "
                                "triggering test: %s",
                                "%s: %u tests fail on vD4J and pass on the fix, and are now its "
                                "triggering tests: %s",
                                count),
                      self->bug->name, count, names);
  else if (count == 0)
    fl_progress_warn (progress,
                      _ ("%s: no test fails on vD4J and passes on the fix, so the bug has no "
                         "triggering test. Is the fix the right commit?"),
                      self->bug->name);
  else if (*self->left_out != NULL)
    {
      g_autofree char *left_out = join_names (self->left_out);

      fl_progress_warn (
          progress,
          _ ("%s: these proposed tests never ran, because their files do not compile on vD4J: %s. "
             "So "
             "collecting cannot settle which tests trigger the bug. Name them with “add --test”."),
          self->bug->name, left_out);
    }
  else
    fl_progress_warn (progress,
                      _ ("%s: the run of vD4J did not settle which tests trigger the bug, so these "
                         "stay proposals: %s. Its log may show why. Name the right ones with "
                         "“add --test”."),
                      self->bug->name, names);
}

/* Another process may have changed a bug since its spectrum was read. */
static gboolean
store (FlStudy *study, gpointer data, GError **error)
{
  GArray *findings = data;

  for (guint i = 0; i < findings->len; i++)
    {
      const Finding *finding = &g_array_index (findings, Finding, i);
      FlBug *bug = fl_study_find_bug (study, finding->bug->name);

      if (bug != NULL && !fl_bug_has_named_tests (bug)
          && fl_bug_has_fix_id (bug, fl_bug_get_facts (finding->bug).fix))
        fl_bug_set_found_tests (bug, finding->origin, (const char *const *) finding->tests);
    }

  return TRUE;
}

FlStudy *
fl_trigger_search_run (FlStudy *study,
                       GPtrArray *bugs,
                       const FlProgress *progress,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Finding));
  FlStudy *edited;

  g_array_set_clear_func (changes, clear_finding);
  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (GError) damage = NULL;
      g_autoptr (FlMeasurement) vd4j = !fl_bug_has_named_tests (bug)
                                           ? load_vd4j (study, bug, cancellable, &damage)
                                           : NULL;
      Finding finding;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (damage != NULL)
        fl_progress_warn (progress, _ ("%s: there is no telling which tests trigger the bug: %s"),
                          bug->name, damage->message);
      if (vd4j == NULL)
        continue;

      finding = judge (bug, vd4j);
      if (!is_stored (&finding))
        g_array_append_val (changes, finding);
      else
        {
          if (finding.origin == FL_ORIGIN_PROPOSAL)
            announce (&finding, progress);
          clear_finding (&finding);
        }
    }

  if (changes->len == 0)
    return fl_study_ref (study);

  edited = fl_study_edit (fl_study_get_folder (study), store, changes, cancellable, error);
  for (guint i = 0; edited != NULL && i < changes->len; i++)
    announce (&g_array_index (changes, Finding, i), progress);

  return edited;
}

gboolean
fl_trigger_search_and_mine (FlStudy *study,
                            GPtrArray *bugs,
                            guint jobs,
                            const FlProgress *progress,
                            GCancellable *cancellable,
                            GError **error)
{
  g_autoptr (FlStudy) updated = fl_trigger_search_run (study, bugs, progress, cancellable, error);
  g_autoptr (GPtrArray) updated_bugs = updated != NULL ? fl_study_find_bugs (updated, bugs) : NULL;

  return updated != NULL && fl_mine (updated, updated_bugs, jobs, progress, cancellable, error);
}
