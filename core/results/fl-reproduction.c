/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-reproduction.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "results/fl-spectra.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-study-json.h"

G_DEFINE_QUARK (fl_reproduction_error, fl_reproduction_error)

#define LONGEST_QUOTED_LINE 300

/* What a triggering test did on vD4J. Of several runs with other arguments, the highest counts. */
typedef enum
{
  RESULT_NOT_RUN,
  RESULT_PASSES,
  RESULT_FAILS_ON_FIX_TOO,
  RESULT_FAILS,
} Result;

static Result
get_result (const FlTest *test)
{
  if (!fl_test_has_failed (test))
    return test->outcome == FL_OUTCOME_PASS ? RESULT_PASSES : RESULT_NOT_RUN;

  return test->relation == FL_RELATION_UNRELATED ? RESULT_FAILS_ON_FIX_TOO : RESULT_FAILS;
}

/* The highest result among the runs of @trigger, or of all tests if that is NULL. Matching names is
 * slow and few tests fail, so those that pass are matched only if no failure is found. */
static Result
find_result (FlSpectrum *vd4j, const char *trigger)
{
  for (Result result = RESULT_FAILS; result > RESULT_NOT_RUN; result--)
    for (guint i = 0; i < fl_spectrum_get_n_tests (vd4j); i++)
      {
        const FlTest *test = fl_spectrum_get_test (vd4j, i);

        if (get_result (test) == result
            && (trigger == NULL || fl_test_name_stands_for (test->name, trigger)))
          return result;
      }

  return RESULT_NOT_RUN;
}

static char *
describe_result (Result result, const char *trigger)
{
  if (result == RESULT_NOT_RUN)
    return g_strdup_printf (_ ("its triggering test %s did not run on vD4J"), trigger);
  if (result == RESULT_PASSES)
    return g_strdup_printf (_ ("its triggering test %s passes on vD4J"), trigger);

  return g_strdup_printf (_ ("its triggering test %s fails on the fix too"), trigger);
}

char *
fl_reproduction_dup_first_line (const char *message)
{
  g_autofree char *line = g_utf8_make_valid (message, (gssize) strcspn (message, "\r\n"));
  g_autofree char *start = NULL;

  if (g_str_has_suffix (g_strstrip (line), "."))
    line[strlen (line) - 1] = '\0';
  if (g_utf8_strlen (line, -1) <= LONGEST_QUOTED_LINE)
    return g_steal_pointer (&line);

  start = g_utf8_substring (line, 0, LONGEST_QUOTED_LINE);

  return g_strconcat (start, "…", NULL);
}

const FlTest *
fl_reproduction_find_failure (FlSpectrum *spectrum, const char *trigger)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (fl_test_has_failed (test) && fl_test_name_stands_for (test->name, trigger))
        return test;
    }

  return NULL;
}

/* Whether @trigger, with some of its arguments, fails @before the fix and passes @after it. */
static gboolean
has_mended_run (const char *trigger, FlSpectrum *before, FlSpectrum *after)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (before); i++)
    {
      const FlTest *test = fl_spectrum_get_test (before, i);

      if (!fl_test_has_failed (test) || !fl_test_name_stands_for (test->name, trigger))
        continue;

      for (guint j = 0; j < fl_spectrum_get_n_tests (after); j++)
        if (fl_spectrum_get_test (after, j)->outcome == FL_OUTCOME_PASS
            && g_str_equal (fl_spectrum_get_test (after, j)->name, test->name))
          return TRUE;
    }

  return FALSE;
}

char *
fl_reproduction_judge_runs (const char *trigger, FlSpectrum *before, FlSpectrum *after)
{
  Result result = find_result (before, trigger);
  const FlTest *failure;
  g_autofree char *clause = NULL;
  g_autofree char *message = NULL;

  if (result != RESULT_FAILS)
    return describe_result (result, trigger);
  if (has_mended_run (trigger, before, after) || find_result (after, trigger) == RESULT_PASSES)
    return NULL;

  failure = fl_reproduction_find_failure (after, trigger);
  if (failure == NULL)
    return g_strdup_printf (_ ("its triggering test %s did not run on the fix"), trigger);

  clause = describe_result (RESULT_FAILS_ON_FIX_TOO, trigger);
  message = fl_reproduction_dup_first_line (failure->trace);

  return g_strjoin (": ", clause, *message != '\0' ? message : NULL, NULL);
}

GStrv
fl_reproduction_list_triggers (const FlBug *bug)
{
  const char *const *excluded = fl_settings_get_all (bug->benchmark, "excluded-triggers");
  g_auto (GStrv) all = fl_bug_dup_test_names (bug);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) rest = NULL;

  for (GStrv name = all; *name != NULL; name++)
    if (!fl_test_name_is_among (*name, excluded))
      g_strv_builder_add (builder, *name);
  rest = g_strv_builder_end (builder);

  return rest[0] != NULL ? g_steal_pointer (&rest) : g_steal_pointer (&all);
}

char *
fl_reproduction_judge_spectrum (const FlBug *bug, FlSpectrum *vd4j)
{
  g_auto (GStrv) triggers = fl_reproduction_list_triggers (bug);

  if (!fl_bug_has_confirmed_tests (bug))
    return find_result (vd4j, NULL) != RESULT_FAILS
               ? g_strdup (_ ("no test fails on vD4J and passes on the fix"))
               : NULL;

  for (GStrv trigger = triggers; *trigger != NULL; trigger++)
    {
      Result result = find_result (vd4j, *trigger);

      if (result != RESULT_FAILS)
        return describe_result (result, *trigger);
    }

  return NULL;
}

char *
fl_reproduction_dup_cause (FlStudy *study, const FlBug *bug)
{
  g_autoptr (FlMeasurement) vd4j = fl_spectra_load_outcomes (study, bug, FL_VERSION_VD4J);

  if (vd4j == NULL || !fl_measurement_is_collected (vd4j) || vd4j->spectrum == NULL)
    return NULL;

  return fl_reproduction_judge_spectrum (bug, vd4j->spectrum);
}

gboolean
fl_reproduction_check (FlStudy *study, const FlBug *bug, GError **error)
{
  g_autofree char *cause = fl_reproduction_dup_cause (study, bug);

  if (cause != NULL)
    g_set_error (error, FL_REPRODUCTION_ERROR, 0,
                 _ ("%s is not reproduced, and is left out: %s. See the study’s "
                    "spectra/%s/vd4j.log, and check the bug’s fix, triggering tests and settings."),
                 bug->name, cause, bug->name);

  return cause == NULL;
}

static char *
dup_path (FlStudy *study, const FlBug *bug, const char *name)
{
  return g_build_filename (fl_study_get_folder (study), "spectra", bug->name, name, NULL);
}

void
fl_reproduction_record_free (FlReproductionRecord *self)
{
  g_free (self->fingerprint);
  g_free (self->cause);
  g_free (self->jdk);
  g_free (self);
}

gboolean
fl_reproduction_record_load (FlStudy *study,
                             const FlBug *bug,
                             FlReproductionRecord **record,
                             GError **error)
{
  g_autofree char *path = dup_path (study, bug, "reproduction.json");
  g_autoptr (FlReproductionRecord) self = NULL;
  g_autoptr (FlJsonReader) reader = NULL;
  JsonObject *root;

  *record = NULL;
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  reader = fl_study_json_open (path, error);
  if (reader == NULL)
    return FALSE;

  root = fl_json_get_root (reader);
  self = g_new0 (FlReproductionRecord, 1);
  self->fingerprint = g_strdup (fl_json_require_string (reader, root, "fingerprint"));
  if (!fl_json_get_boolean (reader, root, "reproduced"))
    self->cause = g_strdup (fl_json_require_string (reader, root, "cause"));
  self->needs_class = fl_json_get_boolean (reader, root, "needs-class");
  self->jdk = g_strdup (fl_json_get_string (reader, root, "jdk"));
  if (!fl_json_reader_finish (reader, error))
    return FALSE;

  *record = g_steal_pointer (&self);
  return TRUE;
}

gboolean
fl_reproduction_record_save (const FlReproductionRecord *self,
                             FlStudy *study,
                             const FlBug *bug,
                             const char *log,
                             GError **error)
{
  g_autofree char *path = dup_path (study, bug, "reproduction.json");
  g_autofree char *log_path = dup_path (study, bug, "reproduction.log");
  g_autoptr (GBytes) log_contents = g_bytes_new_static (log, strlen (log));
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (GBytes) contents = NULL;

  fl_json_set_integer (root, "format", FL_STUDY_FORMAT);
  fl_json_set_string (root, "fingerprint", self->fingerprint);
  fl_json_set_boolean (root, "reproduced", self->cause == NULL);
  fl_json_set_string (root, "cause", self->cause);
  fl_json_set_boolean (root, "needs-class", self->needs_class);
  fl_json_set_string (root, "jdk", self->jdk);
  contents = fl_json_to_bytes (root);

  return fl_file_write_with_parents (log_path, log_contents, error)
         && fl_file_write (path, contents, error);
}
