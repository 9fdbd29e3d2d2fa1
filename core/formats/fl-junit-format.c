/* SPDX-License-Identifier: GPL-3.0-or-later */

/* JUnit's XML, in the dialects of the many runners that write it. */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-text.h"
#include "base/fl-xml.h"
#include "coverage/fl-outcomes.h"
#include "formats/fl-input-format.h"
#include "spectrum/fl-test-name.h"

#define NO_SUITE_SIZE G_MAXUINT
#define MOST_NESTED_SUITES 200

typedef struct
{
  char *title; /* with those of the suites around it */
  guint size;  /* how many tests it says that it has, or NO_SUITE_SIZE */
  guint n_cases;
  guint *n_todos;
  guint n_failures_before;
} Suite;

typedef struct
{
  FlEntry *entry;
  FlOutcomes *outcomes;
  const FlProgress *progress;
  gboolean is_jest;
  GArray *suites;
  char *unknown_status; /* the first */
  char *first_not_run;
  guint n_not_run;
  guint n_failures;
  guint n_failed_suites;
  char *passed_suite;   /* the first */
  guint n_plain_suites; /* that are no tests themselves, as Node.js counts them */

  /* These are of the current test. */
  char *owner;
  char *own;
  FlTestReport report;
  gboolean is_title;
  gboolean is_todo;
  gboolean is_not_run;
  GString *trace;
  GString *fixtures;
  gboolean in_trace;
} Reader;

#define IS_AMONG(text, ...) (fl_names_find ((const char *const[]){ __VA_ARGS__, NULL }, text) >= 0)

static Suite *
get_suite (Reader *self)
{
  return &g_array_index (self->suites, Suite, self->suites->len - 1);
}

static void
clear_suite (gpointer suite)
{
  g_free (((Suite *) suite)->title);
}

static gboolean
start_suite (Reader *self, const FlXmlElement *element, GError **error)
{
  const char *size = fl_xml_get (element, "tests");
  const char *outer = get_suite (self)->title;
  Suite suite = { g_strconcat (outer, *outer != '\0' ? " " : "", fl_xml_get (element, "name"),
                               NULL),
                  g_ascii_isdigit (*size) ? g_ascii_strtoull (size, NULL, 10) : NO_SUITE_SIZE };

  suite.n_failures_before = self->n_failures;
  g_ptr_array_add (self->outcomes->counters, suite.n_todos = g_new0 (guint, 1));
  g_array_append_val (self->suites, suite);

  return self->suites->len <= MOST_NESTED_SUITES + 1
         || fl_fail (error, FL_ERROR_INVALID, _ ("suites are nested deeper than the limit of %u."),
                     MOST_NESTED_SUITES);
}

/* jest-junit lists a todo like a test that passed, and only leaves it out of its suite's count. */
static void
end_suite (Reader *self)
{
  const Suite *suite = get_suite (self);

  if (suite->n_cases > suite->size)
    *suite->n_todos = suite->n_cases - suite->size;
  if (self->n_failures > suite->n_failures_before)
    self->n_failed_suites++;
  else if (self->passed_suite == NULL)
    self->passed_suite = g_strdup (suite->title);
  g_array_set_size (self->suites, self->suites->len - 1);
}

/* GoogleTest, CTest and others give the outcome in an attribute. */
static void
read_status (Reader *self, const char *status)
{
  if (IS_AMONG (status, "notrun", "disabled", "skip", "skipped", "suppressed", "ignored", "pending",
                "todo", "untested"))
    self->report.test.outcome = FL_OUTCOME_SKIP;
  else if (IS_AMONG (status, "fail", "failed", "failure", "error", "errored", "broken", "timeout",
                     "timedout", "crashed"))
    self->report.test.outcome = FL_OUTCOME_FAIL;
  else if (self->unknown_status == NULL
           && !IS_AMONG (status, "", "run", "completed", "pass", "passed", "ok", "success",
                         "successful"))
    self->unknown_status = g_strdup (status);
}

/* Node.js gives every test the class "test", nests its suites, and escapes quotation marks twice.
 */
static void
name_after_suites (Reader *self)
{
  char **names[] = { &self->owner, &self->own };

  fl_set_string (&self->owner, get_suite (self)->title);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GString) name = g_string_new (*names[i]);

      g_string_replace (name, "&quot;", "\"", 0);
      fl_set_string (names[i], name->str);
    }
  self->is_title = TRUE;
}

static gboolean
start_case (Reader *self, const FlXmlElement *element, GError **error)
{
  const char *time = fl_xml_get (element, "time");
  double seconds = g_ascii_strtod (time, NULL);

  g_free (self->owner);
  g_free (self->own);
  self->owner = g_strstrip (g_strdup (fl_xml_get (element, "classname")));
  self->own = g_strstrip (g_strdup (fl_xml_get (element, "name")));
  self->report = (FlTestReport){ .test.nanoseconds =
                                     seconds > 0 && seconds < 1e6 ? (gint64) (seconds * 1e9) : 0,
                                 .origin = self->entry };
  self->is_title = self->is_todo = FALSE;
  self->is_not_run = g_str_equal (fl_xml_get (element, "status"), "notrun")
                     && g_str_equal (self->owner, self->own);
  g_string_truncate (self->trace, 0);
  g_string_truncate (self->fixtures, 0);

  read_status (self, fl_xml_get (element, "status"));
  read_status (self, fl_xml_get (element, "result"));
  if (*fl_xml_get (element, "failure") != '\0')
    self->report.test.outcome = FL_OUTCOME_FAIL;
  if (seconds == 0 && *time != '\0' && (self->is_jest || g_str_equal (self->owner, self->own)))
    self->report.n_todos = get_suite (self)->n_todos;
  if (g_str_equal (self->owner, "test") && !IS_AMONG (get_suite (self)->title, "pytest", "test"))
    name_after_suites (self);

  return *self->own != '\0' || *self->owner != '\0'
         || fl_fail (error, FL_ERROR_INVALID, _ ("this <testcase> has no name."));
}

static void
start_failure (Reader *self, const FlXmlElement *element)
{
  const char *message = fl_xml_get (element, "message");

  self->report.test.outcome = FL_OUTCOME_FAIL;
  self->report.is_stand_in |= IS_AMONG (message, "Build error", "Runtime error",
                                        "collection failure");
  self->in_trace = TRUE;
  if (self->trace->len > 0)
    g_string_append_c (self->trace, '\n');
  if (*message != '\0')
    g_string_append_printf (self->trace, "%s\n", message);
}

/* CTest also lists as skipped what it could not start, and starts the reason for a real skip with
 * "SKIP_". */
static void
start_skip (Reader *self, const FlXmlElement *element)
{
  const char *message = fl_xml_get (element, "message");

  self->is_todo = g_str_equal (fl_xml_get (element, "type"), "todo");
  if (self->report.test.outcome == FL_OUTCOME_PASS)
    self->report.test.outcome = FL_OUTCOME_SKIP;
  if (!self->is_not_run || *message == '\0' || g_str_has_prefix (message, "SKIP_"))
    return;

  g_string_assign (self->trace, message);
  if (self->n_not_run++ == 0)
    self->first_not_run = g_strdup_printf ("“%s” (%s)", self->own, message);
}

static void
start_detail (Reader *self, const FlXmlElement *element)
{
  if (IS_AMONG (element->name, "failure", "error"))
    start_failure (self, element);
  else if (g_str_equal (element->name, "skipped"))
    start_skip (self, element);
  else if (g_str_has_prefix (element->name, "flaky"))
    self->report.test.flaky = TRUE;

  /* CTest's failure is empty, and what the test printed follows it. */
  else if (g_str_equal (element->name, "system-out"))
    self->in_trace = self->report.test.outcome == FL_OUTCOME_FAIL && self->trace->len == 0;
}

static gboolean
on_start (const FlXmlElement *element, gpointer data, GError **error)
{
  Reader *self = data;

  if (g_str_equal (element->name, "testcase"))
    return start_case (self, element, error);
  if (g_str_equal (element->name, "testsuite"))
    return start_suite (self, element, error);

  if (g_str_equal (element->name, "testsuites"))
    self->is_jest = g_str_equal (fl_xml_get (element, "name"), "jest tests");
  else if (g_str_equal (element->parent, "testcase"))
    start_detail (self, element);
  else if (fl_xml_is (element, "properties", "property")
           && g_str_equal (fl_xml_get (element, "name"), "fixture"))
    g_string_append_printf (self->fixtures, "%s\n", fl_xml_get (element, "value"));
  else if (g_str_equal (element->parent, "testsuite")
           && IS_AMONG (element->name, "failure", "error"))
    fl_progress_warn (self->progress, _ ("%s: %s failed. It is for no one test, and is left out."),
                      self->entry->path,
                      *get_suite (self)->title != '\0' ? get_suite (self)->title : "<testsuite>");

  return TRUE;
}

static void
on_text (const char *text, gsize length, gpointer data)
{
  Reader *self = data;

  if (self->in_trace)
    g_string_append_len (self->trace, text, (gssize) length);
}

/* Runners make up a test for a failure of a class, a file or a package. */
static gboolean
is_stand_in (Reader *self)
{
  return IS_AMONG (self->own, "initializationError", "executionError", "classMethod", "TestMain")
         || g_str_equal (self->owner, "Test suite failed to run")
         || g_str_has_prefix (self->own, "Test execution failure: ")
         || (self->is_title && *self->owner == '\0' && fl_test_name_can_lead_title (self->own)
             && strstr (self->trace->str, "exitCode") != NULL);
}

/* A runner whose tests have titles puts the suite's in "classname", or the whole in "name". */
static char *
dup_name (const char *owner, const char *own)
{
  gboolean is_title = strchr (owner, ' ') != NULL || own[strcspn (own, " [(")] == ' ';

  if (*own == '\0')
    return g_strdup (owner);
  if (*owner == '\0' || g_str_equal (owner, own)
      || (is_title && (g_str_has_suffix (own, owner) || g_str_has_prefix (own, owner))))
    return g_strdup (own);

  return g_strconcat (owner, is_title ? " " : "::", own, NULL);
}

/* Gives the failure of a Mocha hook to its test. Returns FALSE if it has none. */
static gboolean
follow_hook (Reader *self)
{
  g_autofree char *own = fl_hook_dup_subject (self->own);
  g_autofree char *owner = fl_hook_dup_subject (self->owner);

  if (own != NULL && *own == '\0')
    {
      fl_progress_warn (self->progress,
                        _ ("%s: %s failed. It is for no one test, and is left out."),
                        self->entry->path, self->own);
      return FALSE;
    }

  if (own != NULL)
    fl_set_string (&self->own, own);
  if (owner != NULL)
    fl_set_string (&self->owner, owner);

  return TRUE;
}

static void
end_case (Reader *self)
{
  FlTestReport *report = &self->report;
  g_autofree char *name = self->is_title && *self->owner != '\0'
                              ? g_strjoin (" ", self->owner, self->own, NULL)
                              : dup_name (self->owner, self->own);

  /* A todo of Node.js's runs, and its failure is expected. */
  if (self->is_todo)
    report->test.outcome = FL_OUTCOME_SKIP;
  if (report->test.outcome != FL_OUTCOME_PASS)
    report->n_todos = NULL;
  self->n_failures += report->test.outcome == FL_OUTCOME_FAIL;
  report->is_stand_in |= is_stand_in (self);
  get_suite (self)->n_cases += !report->is_stand_in;

  report->test.name = name;
  report->test.trace = g_strstrip (self->trace->str);
  report->owner = self->owner;
  report->own = self->own;
  report->fixtures = self->fixtures->str;
  fl_outcomes_add (self->outcomes, report);
}

static void
on_end (const char *name, gpointer data)
{
  Reader *self = data;

  self->in_trace = FALSE;
  if (g_str_equal (name, "testsuite"))
    end_suite (self);
  else if (g_str_equal (name, "testcase") && follow_hook (self))
    end_case (self);
}

/* Node.js writes a test with subtests as a suite, and drops a failure of that test's own. Only its
 * totals, in comments at the end, can show that one is missing. */
static void
on_comment (const char *text, gpointer data)
{
  Reader *self = data;
  guint n_failed_parents = self->n_failed_suites
                           - MIN (self->n_failed_suites, self->n_plain_suites);

  if (g_str_has_prefix (text, "<!-- suites "))
    self->n_plain_suites = g_ascii_strtoull (text + strlen ("<!-- suites "), NULL, 10);
  else if (g_str_has_prefix (text, "<!-- fail ") && self->passed_suite != NULL
           && g_ascii_strtoull (text + strlen ("<!-- fail "), NULL, 10)
                  > self->n_failures + n_failed_parents)
    fl_progress_warn (
        self->progress,
        _ ("%s: Node.js counts more failures than this file shows. It omits the failure of a "
           "test whose subtests all pass, so “%s” or another such test may wrongly count as "
           "passing."),
        self->entry->path, self->passed_suite);
}

static void
warn_of_doubts (Reader *self)
{
  if (self->n_not_run > 0)
    fl_progress_warn (self->progress,
                      ngettext ("%s: %u test could not be run, and is left out: %s.",
                                "%s: %u tests could not be run, and are left out, such as %s.",
                                self->n_not_run),
                      self->entry->path, self->n_not_run, self->first_not_run);
  if (self->unknown_status != NULL)
    fl_progress_warn (
        self->progress,
        _ ("%s: the status “%s” is not known. Such a test has passed, unless it has a "
           "<failure>, an <error> or <skipped>."),
        self->entry->path, self->unknown_status);
}

static gboolean
read_report (FlEntry *entry, FlOutcomes *self, const FlProgress *progress, GError **error)
{
  g_autoptr (GString) trace = g_string_new (NULL);
  g_autoptr (GString) fixtures = g_string_new (NULL);
  g_autoptr (GArray) suites = g_array_new (FALSE, FALSE, sizeof (Suite));
  Reader reader = { entry, self, progress, .suites = suites, .trace = trace, .fixtures = fixtures };
  gboolean read;

  /* This one is for the tests that are in none. */
  g_array_set_clear_func (suites, clear_suite);
  g_array_append_vals (suites, &(Suite){ g_strdup ("") }, 1);

  read = fl_xml_read (entry, &(FlXmlHandler){ on_start, on_end, on_text, on_comment }, &reader,
                      error);
  if (read)
    warn_of_doubts (&reader);

  g_free (reader.owner);
  g_free (reader.own);
  g_free (reader.unknown_status);
  g_free (reader.first_not_run);
  g_free (reader.passed_suite);

  return read;
}

static gboolean
detect_xml (const char *root_element, const char *head)
{
  return g_str_equal (root_element, "testsuites") || g_str_equal (root_element, "testsuite");
}

const FlInputFormat fl_junit_format = {
  .content = FL_CONTENT_OUTCOMES,
  .detect_xml = detect_xml,
  .read_outcomes = read_report,
};
