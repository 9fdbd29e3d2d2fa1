/* SPDX-License-Identifier: GPL-3.0-or-later */

/* coverage.py's JSON report, in which each line lists the contexts (tests) that executed it. */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-json.h"
#include "base/fl-number.h"
#include "coverage/fl-set-ups.h"
#include "formats/fl-input-format.h"

/* The first few tests that executed a line. */
typedef struct
{
  guint runs[3];
  guint count;
} Visitors;

typedef struct
{
  FlEntry *entry;
  FlCoverage *coverage;
  FlJsonReader *json;
  guint file;
  gboolean has_tests;
  GHashTable *statics; /* the static contexts */

  /* coverage.py's core "sysmon" records a line only the first time that it is executed, and with
   * branches also the first time that each way from it is taken. */
  guint most_visitors;     /* the most tests that a line usually has with that core */
  GHashTable *visitors;    /* of each line of the file */
  gboolean has_busy_line;  /* one that has more */
  guint n_busy_entries;    /* functions whose first line has more */
  guint n_skipped_entries; /* functions that a test executed without their first line */
} Reader;

/* The items of the lines that are listed under @member. */
static GArray *
list_lines (Reader *self, JsonObject *object, const char *member)
{
  g_autoptr (GArray) numbers = fl_json_list_integers (self->json, object, member);
  GArray *items = g_array_new (FALSE, FALSE, sizeof (guint));

  /* An empty module executes line 0. */
  for (guint i = 0; i < numbers->len; i++)
    if (g_array_index (numbers, gint64, i) > 0 && g_array_index (numbers, gint64, i) <= G_MAXINT)
      {
        guint item = fl_coverage_add_line (self->coverage, self->file,
                                           g_array_index (numbers, gint64, i));

        g_array_append_val (items, item);
      }

  return items;
}

/* A context is "static|test|phase", where any part may be missing. */
typedef struct
{
  const char *test;
  const char *phase;
} Context;

/* A test's arguments may hold bars too. */
static Context
split_context (const char *text)
{
  static const char *const phases[] = { FL_PHASE_SET_UP, "|run", FL_PHASE_TEAR_DOWN, NULL };
  const char *bar = strrchr (text, '|');
  Context context = { text,
                      bar != NULL && g_strv_contains (phases, bar) ? bar : strchr (text, '\0') };

  for (const char *p = text; p < context.phase && *p != '['; p++)
    if (*p == '|')
      context.test = p + 1;

  return context;
}

static void
find_statics (Reader *self, JsonObject *contexts)
{
  g_autoptr (GList) numbers = contexts != NULL ? json_object_get_members (contexts) : NULL;

  for (GList *l = numbers; l != NULL; l = l->next)
    {
      g_auto (GStrv) names = fl_json_dup_strings (self->json, contexts, l->data);

      for (GStrv name = names; *name != NULL; name++)
        {
          gsize length = split_context (*name).test - *name;

          if (length > 0)
            g_hash_table_add (self->statics, g_strndup (*name, length - 1));
        }
    }
}

static gboolean
has_visitor (const Visitors *visitors, guint run)
{
  for (guint i = 0; i < visitors->count; i++)
    if (visitors->runs[i] == run)
      return TRUE;

  return FALSE;
}

static void
add_visitor (Reader *self, guint run, guint line)
{
  Visitors *visitors = g_hash_table_lookup (self->visitors, GUINT_TO_POINTER (line));

  if (visitors == NULL)
    g_hash_table_insert (self->visitors, GUINT_TO_POINTER (line), visitors = g_new0 (Visitors, 1));
  if (visitors->count < G_N_ELEMENTS (visitors->runs) && !has_visitor (visitors, run))
    visitors->runs[visitors->count++] = run;
  self->has_busy_line |= visitors->count > self->most_visitors;
}

static void
add_hit (Reader *self, const char *text, guint line)
{
  Context context = split_context (text);
  g_autofree char *test = g_strndup (context.test, context.phase - context.test);
  gboolean is_tear_down = g_str_equal (context.phase, FL_PHASE_TEAR_DOWN);
  guint run;

  if (*test == '\0' || g_hash_table_contains (self->statics, text))
    {
      fl_coverage_count (self->coverage, FL_RUN_LOADING, line, 1);
      return;
    }

  self->has_tests = TRUE;
  if (g_str_has_prefix (test, FL_FIXTURE_CONTEXT))
    {
      fl_coverage_add_to_stage (self->coverage, test, line);
      return;
    }

  run = fl_coverage_add_run (self->coverage, test, self->entry->path);
  if (is_tear_down || g_str_equal (context.phase, FL_PHASE_SET_UP))
    fl_coverage_add_to_stage (self->coverage, context.test, line);
  if (is_tear_down)
    return;

  fl_coverage_count (self->coverage, run, line, 1);
  add_visitor (self, run, line);
}

static void
read_contexts (Reader *self, JsonObject *contexts)
{
  g_autoptr (GList) numbers = contexts != NULL ? json_object_get_members (contexts) : NULL;

  for (GList *l = numbers; l != NULL; l = l->next)
    {
      g_auto (GStrv) names = fl_json_dup_strings (self->json, contexts, l->data);
      guint line;

      if (!fl_number_parse_line (l->data, &line))
        {
          if (!g_str_equal (l->data, "0"))
            fl_json_reader_reject (self->json, l->data, _ ("it is not a line number."));
          continue;
        }

      for (GStrv name = names; *name != NULL; name++)
        add_hit (self, *name, fl_coverage_add_line (self->coverage, self->file, line));
    }
}

static const Visitors *
get_visitors (Reader *self, GArray *lines, guint index)
{
  return g_hash_table_lookup (self->visitors,
                              GUINT_TO_POINTER (g_array_index (lines, guint, index)));
}

/* Whatever executes a function executes its first line, unless it resumes a generator. */
static void
check_entry (Reader *self, GArray *executed)
{
  const Visitors *first = executed->len > 0 ? get_visitors (self, executed, 0) : NULL;
  gboolean is_busy = first != NULL && first->count > self->most_visitors;
  gboolean is_skipped = FALSE;

  for (guint i = 1; first != NULL && !is_busy && i < executed->len; i++)
    {
      const Visitors *later = get_visitors (self, executed, i);

      is_skipped |= later != NULL && later->count == 1 && !has_visitor (first, later->runs[0]);
    }

  self->n_busy_entries += is_busy;
  self->n_skipped_entries += is_skipped;
}

/* From version 7.6 on. A method's name is "Class.method", and "" has the lines of the module. */
static void
read_functions (Reader *self, JsonObject *functions, JsonObject *classes)
{
  static const char *const members[] = { "executed_lines", "missing_lines" };
  g_autoptr (GList) names = functions != NULL ? json_object_get_members (functions) : NULL;

  for (GList *l = names; l != NULL; l = l->next)
    {
      JsonObject *region = fl_json_get_object (self->json, functions, l->data);
      g_autofree char *class_name = g_strdup (l->data);
      gint64 start = *class_name != '\0' ? fl_json_get_integer (self->json, region, "start_line")
                                         : 0;
      FlFunction function = { NULL, l->data, CLAMP (start, 0, G_MAXINT) };
      guint owner;

      for (char *dot; function.class_name == NULL && (dot = strrchr (class_name, '.')) != NULL;)
        {
          *dot = '\0';
          if (fl_json_get_object (self->json, classes, class_name) != NULL)
            {
              function.class_name = class_name;
              function.name += dot + 1 - class_name;
            }
        }

      owner = fl_coverage_add_function (self->coverage, self->file, &function);
      for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
        {
          g_autoptr (GArray) lines = list_lines (self, region, members[i]);

          if (i == 0 && *function.name != '\0')
            check_entry (self, lines);
          for (guint j = 0; j < lines->len; j++)
            fl_coverage_set_owner (self->coverage, g_array_index (lines, guint, j), owner);
        }
    }
}

static void
read_file (Reader *self, const char *path, JsonObject *file, GArray *executed)
{
  g_autoptr (GArray) hit = NULL;

  self->file = fl_coverage_add_file (self->coverage, path);
  g_hash_table_remove_all (self->visitors);
  hit = list_lines (self, file, "executed_lines");
  g_array_append_vals (executed, hit->data, hit->len);
  g_array_unref (list_lines (self, file, "missing_lines"));

  read_contexts (self, fl_json_get_object (self->json, file, "contexts"));
  read_functions (self, fl_json_get_object (self->json, file, "functions"),
                  fl_json_get_object (self->json, file, "classes"));
}

static gboolean
is_at_least (const char *version, guint64 major, guint64 minor)
{
  char *rest;
  guint64 own = g_ascii_strtoull (version != NULL ? version : "", &rest, 10);

  return own > major
         || (own == major && *rest == '.' && g_ascii_strtoull (rest + 1, NULL, 10) >= minor);
}

/* Detects the core "sysmon", which is the default on Python 3.14 from coverage.py 7.9 on. */
static gboolean
check_core (Reader *self, JsonObject *meta, GError **error)
{
  if (self->n_skipped_entries > self->n_busy_entries)
    return fl_fail_at (
        error, self->entry->path, 0,
        _ ("each line here is recorded only for the first test that executed it, as "
           "coverage.py does by default on Python 3.14 and later. Measure again with "
           "COVERAGE_CORE=ctrace in the environment."));

  if (self->has_tests && !self->has_busy_line
      && is_at_least (fl_json_get_string (self->json, meta, "version"), 7, 9))
    fl_coverage_set_doubt (
        self->coverage,
        _ ("hardly any line is recorded for several tests. If this was measured on Python "
           "3.14 or later without COVERAGE_CORE=ctrace in the environment, lines "
           "count only for their first test, and the ranking is wrong."));

  return TRUE;
}

static gboolean
read_report (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error)
{
  g_autofree char *text = fl_entry_load_text (entry, error);
  g_autoptr (FlJsonReader) json = text != NULL
                                      ? fl_json_reader_new_from_text (text, entry->path, error)
                                      : NULL;
  g_autoptr (GArray) executed = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) statics = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) visitors = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Reader self = { entry, coverage, json, .statics = statics, .visitors = visitors };
  g_autoptr (GList) paths = NULL;
  JsonObject *meta, *files;

  if (json == NULL)
    return FALSE;

  meta = fl_json_get_object (json, fl_json_get_root (json), "meta");
  self.most_visitors = fl_json_get_boolean (json, meta, "branch_coverage") ? 2 : 1;
  files = fl_json_get_object (json, fl_json_get_root (json), "files");
  paths = files != NULL ? json_object_get_members (files) : NULL;
  for (GList *l = paths; l != NULL; l = l->next)
    find_statics (&self,
                  fl_json_get_object (json, fl_json_get_object (json, files, l->data), "contexts"));
  for (GList *l = paths; l != NULL; l = l->next)
    read_file (&self, l->data, fl_json_get_object (json, files, l->data), executed);

  for (guint i = 0; !self.has_tests && i < executed->len; i++)
    fl_coverage_count (coverage, fl_coverage_add_run (coverage, name, entry->path),
                       g_array_index (executed, guint, i), 1);

  return check_core (&self, meta, error) && fl_json_reader_finish (json, error);
}

const FlInputFormat fl_coverage_py_format = {
  .content = FL_CONTENT_COVERAGE,
  .pattern = FL_JSON_START "[\\s\\S]*\"executed_lines\"\\s*:",
  .priority = 1,
  .read_coverage = read_report,
  .has_contexts = TRUE,
  .complete_coverage = fl_share_set_ups,
  .coverage_advice = N_ (
      "For Python, record each test’s context, and keep those in the report:\n"
      "  COVERAGE_CORE=ctrace pytest --cov=PACKAGE --cov-context=test --junitxml=results.xml\n"
      "  coverage json --show-contexts -o coverage.json"),
  .outcomes_advice = N_ (
      "Give --results the JUnit XML of the same run:\n"
      "  COVERAGE_CORE=ctrace pytest --cov=PACKAGE --cov-context=test --junitxml=results.xml"),
};
