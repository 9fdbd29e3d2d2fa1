/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mocha's JSON report of outcomes. */

#include <glib/gi18n.h>

#include "base/fl-json.h"
#include "coverage/fl-outcomes.h"
#include "formats/fl-input-format.h"

typedef struct
{
  FlEntry *entry;
  FlJsonReader *json;
  FlOutcomes *outcomes;
  GHashTable *pending;  /* how many of each full title are still to be met */
  GHashTable *failures; /* the same */
} Reader;

static char *
find_end (char *object)
{
  gboolean in_string = FALSE;
  int depth = 0;

  for (char *p = object; *p != '\0'; p++)
    if (*p == '"')
      in_string = !in_string;
    else if (in_string)
      p += *p == '\\' && p[1] != '\0';
    else if ((depth += (*p == '{') - (*p == '}')) == 0)
      return p + 1;

  return NULL;
}

static int
find_member (const char *text)
{
  g_autoptr (GRegex) member = g_regex_new (
      "\"(stats\"\\s*:\\s*\\{\\s*\"suites\"|(tests|pending|failures|passes)\"\\s*:\\s*\\[)",
      G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int offset = -1;

  if (g_regex_match (member, text, 0, &match))
    g_match_info_fetch_pos (match, 0, &offset, NULL);

  return offset;
}

static gboolean
starts_object (const char *text)
{
  const char *key = text + 1 + strspn (text + 1, " \t\n");

  return *text == '{' && *key == '"' && g_ascii_isalnum (key[1]);
}

/* The report shares its stream with whatever the tests and npm print. That is blanked, so that the
 * lines keep their numbers. */
static void
blank_logs (char *text)
{
  int member = find_member (text);

  for (int start = member; start-- > 0;)
    {
      char *end = starts_object (text + start) ? find_end (text + start) : text;

      if (end != NULL && end <= text + member)
        continue;

      for (int i = 0; i < start; i++)
        text[i] = text[i] == '\n' ? '\n' : ' ';
      if (end != NULL)
        *end = '\0';
      return;
    }
}

static const char *
get_full_title (Reader *self, JsonObject *test)
{
  return fl_json_require_string (self->json, test, "fullTitle");
}

static GHashTable *
count_titles (Reader *self, const char *member)
{
  g_autoptr (GPtrArray) tests = fl_json_list_objects (self->json, fl_json_get_root (self->json),
                                                      member);
  GHashTable *counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < tests->len; i++)
    {
      gpointer title = (gpointer) get_full_title (self, tests->pdata[i]);

      g_hash_table_insert (
          counts, title,
          GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (counts, title)) + 1));
    }

  return counts;
}

static gboolean
take_title (GHashTable *counts, const char *title)
{
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, title));

  if (count > 0)
    g_hash_table_insert (counts, (gpointer) title, GUINT_TO_POINTER (count - 1));

  return count > 0;
}

/* The oldest reports do not list the pending tests, which are then those that are in no list. */
static GHashTable *
count_pending (Reader *self)
{
  static const char *const lists[] = { "passes", "failures" };
  JsonObject *root = fl_json_get_root (self->json);
  GHashTable *counts;

  if (json_object_has_member (root, "pending") || !json_object_has_member (root, "passes"))
    return count_titles (self, "pending");

  counts = count_titles (self, "tests");
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (GPtrArray) tests = fl_json_list_objects (self->json, root, lists[i]);

      for (guint j = 0; j < tests->len; j++)
        take_title (counts, get_full_title (self, tests->pdata[j]));
    }

  return counts;
}

/* A test can throw anything, so the members of its error can be of any type. */
static const char *
get_text (JsonObject *object, const char *name)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, name) : NULL;

  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : NULL;
}

static JsonObject *
get_error (JsonObject *test)
{
  JsonNode *node = json_object_get_member (test, "err");
  JsonObject *error = node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node)
                                                                    : NULL;

  return error != NULL && json_object_get_size (error) > 0 ? error : NULL;
}

static FlOutcome
judge_failure (JsonObject *test)
{
  const char *message = get_text (get_error (test), "message");

  return message != NULL
                 && g_regex_match_simple ("^timeout of \\d+ ?ms exceeded", message,
                                          G_REGEX_CASELESS, 0)
             ? FL_OUTCOME_TIMEOUT
             : FL_OUTCOME_FAIL;
}

/* @title takes the place of the object's own, unless it is NULL. */
static void
add_test (Reader *self, JsonObject *object, const char *title, FlOutcome outcome)
{
  const char *full = get_full_title (self, object);
  const char *own = fl_json_get_string (self->json, object, "title");
  gsize n_own = own != NULL && g_str_has_suffix (full, own) ? strlen (own) : strlen (full);
  g_autofree char *owner = g_strndup (full, strlen (full) - n_own);
  g_autofree char *name = title != NULL ? g_strconcat (owner, title, NULL) : g_strdup (full);
  const char *stack = get_text (get_error (object), "stack");
  FlTestReport report = { { name, stack != NULL ? stack : get_text (get_error (object), "message"),
                            .outcome = outcome },
                          .own = name + strlen (owner),
                          .origin = self->entry };

  report.owner = g_strchomp (owner);
  report.test.nanoseconds =
      CLAMP (fl_json_get_integer (self->json, object, "duration"), 0, G_MAXINT) * 1000000;
  report.test.flaky = outcome == FL_OUTCOME_PASS
                      && fl_json_get_integer (self->json, object, "currentRetry") > 0;
  fl_outcomes_add (self->outcomes, &report);
}

/* Of tests that share a title, the one with an error has failed, and one that took no time is
 * pending. The oldest reports have no errors, but only lists. */
static void
read_tests (Reader *self, GPtrArray *tests)
{
  g_autoptr (GHashTable) left = count_titles (self, "tests");
  g_autofree gboolean *failed = g_new0 (gboolean, tests->len + 1);

  for (guint i = 0; i < tests->len; i++)
    failed[i] = get_error (tests->pdata[i]) != NULL
                && take_title (self->failures, get_full_title (self, tests->pdata[i]));

  for (guint i = 0; i < tests->len; i++)
    {
      JsonObject *test = tests->pdata[i];
      const char *title = get_full_title (self, test);
      gboolean is_last = take_title (left, title) && g_hash_table_lookup (left, title) == NULL;
      FlOutcome outcome = FL_OUTCOME_PASS;

      if (!failed[i] && (is_last || !json_object_has_member (test, "duration"))
          && take_title (self->pending, title))
        outcome = FL_OUTCOME_SKIP;
      else if (failed[i]
               || (!json_object_has_member (test, "err") && take_title (self->failures, title)))
        outcome = judge_failure (test);

      add_test (self, test, NULL, outcome);
    }
}

static FlTestReport *
find_report (Reader *self, const char *name, guint end)
{
  for (guint i = end; i-- > 0 && fl_outcomes_get (self->outcomes, i)->origin == self->entry;)
    if (g_str_equal (fl_outcomes_get (self->outcomes, i)->test.name, name))
      return fl_outcomes_get (self->outcomes, i);

  return NULL;
}

/* A failure that is not among the tests is a hook's, or came after its test had ended. It goes to
 * the test that it was for. */
static void
read_other_failure (Reader *self, JsonObject *failure, const FlProgress *progress)
{
  const char *own = fl_json_get_string (self->json, failure, "title");
  g_autofree char *title = fl_hook_dup_subject (own != NULL ? own : "");
  guint last = self->outcomes->reports->len;
  FlTestReport *known;

  if (title != NULL && *title == '\0')
    {
      fl_progress_warn (progress, _ ("%s: %s failed. It is for no one test, and is left out."),
                        self->entry->path, get_full_title (self, failure));
      return;
    }

  add_test (self, failure, title, judge_failure (failure));
  known = find_report (self, fl_outcomes_get (self->outcomes, last)->test.name, last);
  if (known != NULL)
    {
      fl_test_absorb (&known->test, &fl_outcomes_get (self->outcomes, last)->test);
      g_array_set_size (self->outcomes->reports, last);
    }
}

static gboolean
read_report (FlEntry *entry, FlOutcomes *self, const FlProgress *progress, GError **error)
{
  g_autofree char *text = fl_entry_load_text (entry, error);
  g_autoptr (FlJsonReader) json = NULL;
  g_autoptr (GHashTable) pending = NULL;
  g_autoptr (GHashTable) failed = NULL;
  g_autoptr (GPtrArray) tests = NULL;
  g_autoptr (GPtrArray) failures = NULL;
  Reader reader = { entry, NULL, self };

  if (text == NULL)
    return FALSE;

  blank_logs (text);
  reader.json = json = fl_json_reader_new_from_text (text, entry->path, error);
  if (json == NULL)
    return FALSE;

  pending = count_pending (&reader);
  failed = count_titles (&reader, "failures");
  reader.pending = pending;
  reader.failures = failed;
  tests = fl_json_list_objects (json, fl_json_get_root (json), "tests");
  read_tests (&reader, tests);

  failures = fl_json_list_objects (json, fl_json_get_root (json), "failures");
  for (guint i = 0; i < failures->len; i++)
    if (take_title (failed, get_full_title (&reader, failures->pdata[i])))
      read_other_failure (&reader, failures->pdata[i], progress);

  return fl_json_reader_finish (json, error);
}

const FlInputFormat fl_mocha_format = {
  .content = FL_CONTENT_OUTCOMES,
  .pattern = "\"stats\"\\s*:\\s*\\{\\s*\"suites\"|\"fullTitle\"\\s*:",
  .read_outcomes = read_report,
};
