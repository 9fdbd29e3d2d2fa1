/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coverage/fl-set-ups.h"

#include <glib/gi18n.h>

#include "base/fl-bundle.h"
#include "base/fl-encoding.h"
#include "script/fl-python-syntax.h"
#include "spectrum/fl-test-name.h"

#define CLASS_HOOKS "setUpClass setUpTestData setup_class"
#define MODULE_HOOKS "setUpModule setup_module"
#define TEST_HOOKS "setup teardown setup_method teardown_method setup_function teardown_function"

/* These execute nothing of the project's. */
#define BUILT_IN                                                                                   \
  "self cls request cache capfd capfdbinary caplog capsys capsysbinary mocker monkeypatch "        \
  "pytestconfig record_property recwarn subtests tmp_path tmp_path_factory tmpdir tmpdir_factory"

#define MOST_CLASSES 100

typedef enum
{
  FIXTURE_OWN = 1, /* it is set up for each test */
  FIXTURE_SHARED,  /* it is set up once, by the first test that uses it */
  FIXTURE_UNKNOWN,
} FixtureKind;

/* The source of a pytest project, which tells which fixtures a test uses. A set-up such as
 * setUpClass() is a fixture too, as it is for pytest. */
typedef struct
{
  FlEntry *report;     /* the project is in its folder, or a few folders above */
  GHashTable *scripts; /* by path; NULL for a file that is not there */
  GPtrArray *texts;
} Project;

/* A class or a file, in which fixtures are looked up. */
typedef struct
{
  const FlScript *script;
  guint node;
} Place;

typedef struct
{
  const char *owner; /* the test's class, or else its module */
  const char *path;
  const char *arguments;
  GArray *places; /* from the innermost on */
  GHashTable *fixtures;
} Search;

static void
free_script (gpointer script)
{
  if (script != NULL)
    fl_script_free (script);
}

static char *
load_text (FlEntry *report, const char *path)
{
  static const char *const tops[] = { "", "../", "../../" };
  g_autofree char *folder = g_path_get_dirname (report->path);

  for (gsize i = 0; i < G_N_ELEMENTS (tops); i++)
    {
      g_autofree char *name = g_strconcat (tops[i], path, NULL);
      g_autofree char *file = g_build_filename (folder, name, NULL);
      FlEntry *entry = fl_entry_find_beside (report, name);

      if (entry != NULL)
        return fl_entry_load_text (entry, NULL);
      if (g_file_test (file, G_FILE_TEST_IS_REGULAR))
        return fl_text_load (file, NULL);
    }

  return NULL;
}

static const FlScript *
get_script (Project *self, const char *path)
{
  gpointer script = NULL;

  if (!g_hash_table_lookup_extended (self->scripts, path, NULL, &script))
    {
      char *text = load_text (self->report, path);

      script = text != NULL ? fl_script_scan (FL_SYNTAX_PYTHON, text) : NULL;
      g_ptr_array_add (self->texts, text);
      g_hash_table_insert (self->scripts, g_strdup (path), script);
    }

  return script;
}

/* The node in the first of the places from @first on that has one of this name, as a fixture or
 * else as a definition. Sets *@place to the index of that. */
static const FlScriptNode *
find_node (const Search *self, const char *name, gboolean is_fixture, guint first, guint *place)
{
  for (*place = first; *place < self->places->len; ++*place)
    {
      const Place *own = &g_array_index (self->places, Place, *place);

      for (guint i = own->script->nodes->len; i-- > 0;)
        {
          const FlScriptNode *node = fl_script_get_node (own->script, i);

          if (node->outer == own->node && node->kind != FL_SCRIPT_IMPORT
              && g_strcmp0 (is_fixture ? node->fixture : node->name, name) == 0)
            return node;
        }
    }

  return NULL;
}

static const FlScript *
get_place_script (const Search *self, guint place)
{
  return g_array_index (self->places, Place, place).script;
}

/* @sharers names the tests that share it. Returns whether it is new. */
static gboolean
add_key (Search *self, const char *name, const char *sharers, FixtureKind kind)
{
  return g_hash_table_insert (self->fixtures, g_strconcat (name, " ", sharers, NULL),
                              GINT_TO_POINTER (kind));
}

/* The token of the value that a decorator gives for @keyword, or 0. */
static guint
find_keyword (const FlScript *script, const FlScriptNode *node, const char *keyword)
{
  for (guint i = node->first; i < node->name_first; i++)
    if (fl_script_is (script, i, keyword) && fl_script_get_symbol (script, i + 1) == '=')
      return i + 2;

  return 0;
}

static void add_requests (Search *self, const FlScriptNode *node, guint place);

static void
add_fixture (Search *self, const FlScriptNode *node, guint place)
{
  const FlScript *script = get_place_script (self, place);
  guint value = find_keyword (script, node, "scope");
  gboolean has_parameters = find_keyword (script, node, "params") > 0;
  g_autoptr (GString) scope = g_string_new (value > 0 ? "" : "function");
  g_autofree char *name = g_strdup_printf ("%p%s", node, has_parameters ? self->arguments : "");
  FixtureKind kind = FIXTURE_SHARED;
  const char *sharers = "";

  if (value > 0 && fl_script_get_kind (script, value) == FL_TOKEN_STRING)
    fl_script_append_string (script, value, scope);

  if (g_str_equal (scope->str, "function"))
    kind = FIXTURE_OWN;
  else if (scope->len == 0 || (has_parameters && strchr (self->arguments, '-') != NULL))
    kind = FIXTURE_UNKNOWN;
  else if (g_str_equal (scope->str, "module"))
    sharers = self->path;
  else if (g_str_equal (scope->str, "class"))
    sharers = self->owner;

  if (add_key (self, name, sharers, kind))
    add_requests (self, node, place);
}

/* A fixture that asks for its own name gets the one that it overrides. */
static void
add_request (Search *self, const char *name, const FlScriptNode *by, guint place)
{
  const FlScriptNode *node = find_node (self, name, TRUE,
                                        g_strcmp0 (by->fixture, name) == 0 ? place + 1 : 0, &place);

  if (node != NULL)
    add_fixture (self, node, place);
  else if (by->fixture != NULL || *self->arguments == '\0')
    add_key (self, name, "", FIXTURE_UNKNOWN);
}

/* Adds what a definition asks for, by a mark or by a parameter that has no default. */
static void
add_requests (Search *self, const FlScriptNode *node, guint place)
{
  const FlScript *script = get_place_script (self, place);
  gboolean is_function = fl_script_is (script, node->name_first - 1, "def");
  guint end = is_function || node->kind == FL_SCRIPT_SUITE ? fl_script_skip (script, node->name_end)
                                                           : node->end;

  for (guint i = node->first; i < end; i++)
    {
      const FlToken *token = fl_script_get_token (script, i);
      g_autoptr (GString) name = g_string_new (NULL);

      if (token->kind == FL_TOKEN_STRING && fl_script_is (script, token->outer - 1, "usefixtures"))
        fl_script_append_string (script, i, name);
      else if (is_function && token->kind == FL_TOKEN_WORD && token->outer == node->name_end
               && (i == node->name_end + 1 || fl_script_get_symbol (script, i - 1) == ',')
               && fl_script_get_symbol (script, i + 1) != '='
               && !fl_script_is (script, i, BUILT_IN))
        g_string_append_len (name, token->start, token->length);

      if (name->len > 0)
        add_request (self, name->str, node, place);
    }
}

/* Adds what runs for all tests of a place. */
static void
add_hooks (Search *self, guint place)
{
  const FlScript *script = get_place_script (self, place);
  guint outer = g_array_index (self->places, Place, place).node;

  if (outer != FL_SCRIPT_TOP)
    add_requests (self, fl_script_get_node (script, outer), place);

  for (guint i = 0; i < script->nodes->len; i++)
    {
      const FlScriptNode *node = fl_script_get_node (script, i);

      if (node->outer != outer || node->kind != FL_SCRIPT_HOOK)
        continue;

      if (node->fixture != NULL)
        add_fixture (self, node, place);
      else if (fl_script_is (script, node->name_first, CLASS_HOOKS))
        add_key (self, "class", self->owner, FIXTURE_SHARED);
      else if (fl_script_is (script, node->name_first, MODULE_HOOKS))
        add_key (self, "module", self->path, FIXTURE_SHARED);
      else if (fl_script_is (script, node->name_first, TEST_HOOKS))
        add_key (self, node->name, self->owner, FIXTURE_OWN);
      else if (fl_script_is (script, node->name_first, "pytestmark"))
        add_requests (self, node, place);
    }
}

/* Puts a class and its bases first among the places. A base from another file may have a set-up.
 * Bases stand before their classes, which keeps this from going round in a circle. */
static gboolean
enter_class (Search *self, const char *name, const FlScriptNode *subclass)
{
  guint place;
  const FlScriptNode *node = find_node (self, name, FALSE, 0, &place);
  const FlScript *script = get_place_script (self, 0);
  g_auto (GStrv) bases = NULL;
  Place own = { script };

  if (node == NULL || node->kind != FL_SCRIPT_SUITE || (subclass != NULL && node >= subclass)
      || self->places->len > MOST_CLASSES)
    return FALSE;

  bases = fl_python_list_bases (script, node);
  for (GStrv base = bases; *base != NULL; base++)
    if (!enter_class (self, *base, node) && !g_str_equal (*base, "object")
        && !g_str_equal (*base, "TestCase") && !g_str_equal (*base, "unittest.TestCase"))
      add_key (self, "class", self->owner, FIXTURE_SHARED);

  own.node = node - fl_script_get_node (script, 0);
  g_array_prepend_val (self->places, own);

  return TRUE;
}

/* Adds the file's place, and returns the names of the classes in it; or NULL. */
static GStrv
enter_file (Project *source, Search *self, GStrv parts, GString *path)
{
  for (; *parts != NULL && **parts != '\0' && strchr (*parts, '/') == NULL; parts++)
    {
      Place place = { get_script (source,
                                  g_string_append (g_string_append (path, *parts), ".py")->str),
                      FL_SCRIPT_TOP };

      if (place.script != NULL)
        {
          g_array_append_val (self->places, place);
          return parts + 1;
        }
      g_string_append_c (g_string_truncate (path, path->len - strlen (".py")), '/');
    }

  return NULL;
}

static void
enter_conftests (Project *source, Search *self)
{
  for (int end = (int) strlen (self->path); end >= 0; end--)
    if (end == 0 || self->path[end - 1] == '/')
      {
        g_autofree char *path = g_strdup_printf ("%.*sconftest.py", end, self->path);
        Place place = { get_script (source, path), FL_SCRIPT_TOP };

        if (place.script != NULL)
          g_array_append_val (self->places, place);
      }
}

/* A table from a key for each of the test's fixtures to its FixtureKind, or NULL if the test's
 * source is not there. Tests that share a fixture have the same key for it. */
static GHashTable *
list_fixtures (Project *self, const char *test)
{
  g_autoptr (GHashTable) fixtures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_autoptr (GString) path = g_string_new (NULL);
  g_autofree char *owner = NULL;
  g_autofree char *function = NULL;
  g_auto (GStrv) parts = NULL;
  Search search = { .places = places, .fixtures = fixtures };
  const FlScriptNode *node;
  GStrv classes;
  guint place;

  if (!fl_test_name_split (test, &owner, &function))
    return NULL;

  parts = g_strsplit (owner, ".", -1);
  classes = enter_file (self, &search, parts, path);
  if (classes == NULL)
    return NULL;

  search.owner = owner;
  search.path = path->str;
  search.arguments = fl_test_name_skip_class (test) + strlen (function);
  for (; *classes != NULL; classes++)
    if (!enter_class (&search, *classes, NULL))
      return NULL;
  enter_conftests (self, &search);

  node = find_node (&search, function, FALSE, 0, &place);
  if (node != NULL)
    add_requests (&search, node, place);
  else
    add_key (&search, function, "", FIXTURE_UNKNOWN);
  for (place = 0; place < places->len; place++)
    add_hooks (&search, place);

  return g_steal_pointer (&fixtures);
}

/* pytest-cov records all that is set up before a test as that test's, whether it is for this test
 * alone or for those that follow too. */
typedef struct
{
  FlCoverageRow *row;
  GHashTable *fixtures; /* as from list_fixtures() */
  GArray *set_up;       /* the items that were executed before it, or NULL */
} Test;

typedef struct
{
  FlCoverage *coverage;
  GHashTable *starters;  /* from the key of a shared fixture to the Test that set it up */
  GHashTable *own_items; /* those that a set-up executed although it started nothing shared */
  const char *doubtful;  /* a test whose set-up cannot be divided exactly */
} Sharing;

static GArray *
get_phase (FlCoverage *coverage, const FlCoverageRow *row, const char *phase)
{
  g_autofree char *context = row->run != FL_RUN_NONE ? g_strconcat (
                                 fl_coverage_get_run_name (coverage, row->run), phase, NULL)
                                                     : NULL;

  return context != NULL ? fl_coverage_get_stage (coverage, context) : NULL;
}

static void
credit (FlCoverage *coverage, FlCoverageRow *row, GArray *items, GHashTable *except)
{
  for (guint i = 0; items != NULL && i < items->len; i++)
    {
      guint item = g_array_index (items, guint, i);

      if (except != NULL && g_hash_table_contains (except, GUINT_TO_POINTER (item)))
        continue;
      if (row->run == FL_RUN_NONE)
        row->run = fl_coverage_add_run (coverage, row->test.name, "");
      fl_coverage_count (coverage, row->run, item, 1);
    }
}

/* Without the source, only a class can be taken to share a set-up. Its name has a capital. */
static GHashTable *
guess_fixtures (const char *test)
{
  GHashTable *fixtures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *owner = NULL;
  g_autofree char *function = NULL;

  g_hash_table_insert (fixtures, g_strdup (""), GINT_TO_POINTER (FIXTURE_UNKNOWN));
  if (fl_test_name_split (test, &owner, &function) && strrchr (owner, '.') != NULL
      && g_ascii_isupper (strrchr (owner, '.')[1]))
    g_hash_table_insert (fixtures, g_steal_pointer (&owner), GINT_TO_POINTER (FIXTURE_SHARED));

  return fixtures;
}

static gboolean
is_kind (gpointer key, gpointer kind, gpointer wanted)
{
  return kind == wanted;
}

static gboolean
uses_any (const Test *test, FixtureKind kind)
{
  return g_hash_table_find (test->fixtures, is_kind, GINT_TO_POINTER (kind)) != NULL;
}

static void
note_starts (Sharing *self, Test *test)
{
  gboolean starts_any = FALSE;
  GHashTableIter iter;
  gpointer key, kind;

  if (test->set_up == NULL && test->row->test.outcome == FL_OUTCOME_SKIP)
    return;

  for (g_hash_table_iter_init (&iter, test->fixtures); g_hash_table_iter_next (&iter, &key, &kind);)
    if (GPOINTER_TO_INT (kind) == FIXTURE_SHARED && !g_hash_table_contains (self->starters, key))
      starts_any = g_hash_table_insert (self->starters, key, test);

  for (guint i = 0; !starts_any && test->set_up != NULL && i < test->set_up->len; i++)
    g_hash_table_add (self->own_items, GUINT_TO_POINTER (g_array_index (test->set_up, guint, i)));
  if (self->doubtful == NULL && test->set_up != NULL && uses_any (test, FIXTURE_UNKNOWN))
    self->doubtful = test->row->test.name;
}

/* Whether @test uses every fixture that was set up before @starter. */
static gboolean
uses_whole_set_up (const Sharing *self, const Test *test, const Test *starter)
{
  GHashTableIter iter;
  gpointer key, kind;

  for (g_hash_table_iter_init (&iter, starter->fixtures);
       g_hash_table_iter_next (&iter, &key, &kind);)
    if (GPOINTER_TO_INT (kind) == FIXTURE_UNKNOWN
        || (!g_hash_table_contains (test->fixtures, key)
            && (GPOINTER_TO_INT (kind) == FIXTURE_OWN
                || g_hash_table_lookup (self->starters, key) == starter)))
      return FALSE;

  return TRUE;
}

static void
credit_test (Sharing *self, const Test *test)
{
  GArray *tear_down = get_phase (self->coverage, test->row, FL_PHASE_TEAR_DOWN);
  GHashTableIter iter;
  gpointer key;

  if (uses_any (test, FIXTURE_OWN) || uses_any (test, FIXTURE_UNKNOWN)
      || g_str_has_prefix (test->row->test.trace, "failed on teardown"))
    credit (self->coverage, test->row, tear_down, NULL);
  else
    credit (self->coverage, &(FlCoverageRow){ .run = FL_RUN_LOADING }, tear_down, NULL);

  for (g_hash_table_iter_init (&iter, test->fixtures); g_hash_table_iter_next (&iter, &key, NULL);)
    {
      const Test *starter = g_hash_table_lookup (self->starters, key);
      gboolean is_exact;

      if (starter == NULL || starter == test || starter->set_up == NULL
          || test->row->test.outcome == FL_OUTCOME_SKIP)
        continue;

      is_exact = uses_whole_set_up (self, test, starter);
      credit (self->coverage, test->row, starter->set_up, is_exact ? NULL : self->own_items);
      if (!is_exact && self->doubtful == NULL)
        self->doubtful = starter->row->test.name;
    }
}

static void
clear_test (gpointer test)
{
  g_hash_table_unref (((Test *) test)->fixtures);
}

static void
share_phases (FlCoverage *coverage, GArray *rows, FlEntry *report, const FlProgress *progress)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) scripts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                          free_script);
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (Test));
  g_autoptr (GHashTable) starters = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) own_items = g_hash_table_new (NULL, NULL);
  Sharing self = { coverage, starters, own_items };

  g_array_set_clear_func (tests, clear_test);
  for (guint i = 0; i < rows->len; i++)
    {
      FlCoverageRow *row = &g_array_index (rows, FlCoverageRow, i);
      Test test = { row, list_fixtures (&(Project){ report, scripts, texts }, row->test.name),
                    get_phase (coverage, row, FL_PHASE_SET_UP) };

      if (test.fixtures == NULL)
        test.fixtures = guess_fixtures (row->test.name);
      g_array_append_val (tests, test);
    }

  for (guint i = 0; i < tests->len; i++)
    note_starts (&self, &g_array_index (tests, Test, i));
  for (guint i = 0; i < tests->len; i++)
    credit_test (&self, &g_array_index (tests, Test, i));

  if (self.doubtful != NULL)
    fl_progress_warn (progress,
                      _ ("%s: pytest-cov does not record which tests share what was set up before "
                         "“%s”, so that was estimated. The command “run” measures it."),
                      report->path, self.doubtful);
}

void
fl_share_set_ups (FlCoverage *coverage, GArray *rows, FlEntry *report, const FlProgress *progress)
{
  gboolean has_phases = FALSE;

  for (guint i = 0; i < rows->len; i++)
    {
      FlCoverageRow *row = &g_array_index (rows, FlCoverageRow, i);
      g_auto (GStrv) contexts = g_strsplit (row->fixtures != NULL ? row->fixtures : "", "\n", -1);

      has_phases |= get_phase (coverage, row, FL_PHASE_SET_UP) != NULL
                    || get_phase (coverage, row, FL_PHASE_TEAR_DOWN) != NULL;
      for (GStrv context = contexts; *context != NULL; context++)
        credit (coverage, row, fl_coverage_get_stage (coverage, *context), NULL);
    }

  if (has_phases)
    share_phases (coverage, rows, report, progress);
}
