/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"
#include "script/fl-script-code.h"
#include "script/fl-script-uses.h"
#include "script/fl-titles.h"
#include "test-code/fl-test-text.h"

/* Each test as NAME:LINE. */
static const char *
list (FlSyntax language, const char *text)
{
  g_autoptr (FlScript) script = fl_script_scan (language, text);
  GString *tests = g_string_new (NULL);

  for (guint i = 0; i < script->nodes->len; i++)
    {
      const FlScriptNode *node = fl_script_get_node (script, i);
      g_autofree char *suites = fl_script_dup_suites (script, i, "/");

      if (node->kind == FL_SCRIPT_TEST)
        g_string_append_printf (tests, "%s%s/%s:%u", tests->len > 0 ? " " : "", suites,
                                node->title != NULL ? node->title : node->name,
                                fl_script_get_token (script, node->first)->line);
    }

  return keep (g_string_free (tests, FALSE));
}

static void
test_what_is_no_test (void)
{
  g_assert_cmpstr (list (FL_SYNTAX_JAVASCRIPT,
                         "// it('a', f)\ns = \"it('b', f)\"; /it('c', f)/.test('d', f)\n"
                         "x = { it(a, b) { } }; `it('e', f)`; it('g', f)"),
                   ==, "/g:3");
  g_assert_cmpstr (list (FL_SYNTAX_JAVASCRIPT, "function test(a) { it(a, f) }\ntest('b', 1)"), ==,
                   "/${…}:1");
  g_assert_cmpstr (list (FL_SYNTAX_PYTHON,
                         "'''\ndef test_a(): pass\n'''\n@fixture\ndef test_b(): pass\n"
                         "def test_c():\n  def test_d(): pass\n"),
                   ==, "/test_c:6");
}

static void
test_ways_to_declare (void)
{
  g_assert_cmpstr (
      list (FL_SYNTAX_JAVASCRIPT,
            "const maybe = old ? it.skip : it\nmaybe('a', f);\n(old ? xit : it)('b', f)\n"
            "describe.each`x`('c $x', () => { test.each<T>([])('d %s', f) })"),
      ==, "/a:2 /b:3 c ${…}/d ${…}:4");
}

static void
test_broken_source (void)
{
  g_assert_cmpstr (
      list (FL_SYNTAX_JAVASCRIPT, "it('a', () => { f(1, 'open\n})\nit('b', () => { if ("), ==,
      "/a:1 /b:3");
  g_assert_cmpstr (list (FL_SYNTAX_PYTHON, "class A:\n\tdef test_a(self):\n\t\tprint `a`, "
                                           "f(1\n\tdef test_b(self): 'open\ndef test_c("),
                   ==, "A/test_a:2 A/test_b:4 /test_c:5");
}

static void
read_all_of (FlSyntax language, const char *text)
{
  g_autoptr (FlScript) script = fl_script_scan (language, text);
  g_autoptr (GArray) statements = fl_script_list_statements (language, text);
  g_autofree char *stripped = fl_strip_to_code (language, text);

  g_assert_false (fl_test_texts_differ (language, text, text));
  g_assert_cmpuint (statements->len, <=, script->tokens->len);
  g_assert_true (g_str_has_suffix (stripped, "\n"));
  for (guint i = 0; i < script->nodes->len; i++)
    {
      const FlScriptNode *node = fl_script_get_node (script, i);
      g_autoptr (FlScriptUses) uses = fl_script_uses_new (script, node);
      g_autoptr (GPtrArray) routes = fl_script_list_routes (script, i);
      g_autofree char *code = fl_script_normalize_node (script, node);
      gsize length;
      const char *source = fl_script_get_source (script, node, &length);

      g_assert_true (node->first < node->end && node->end <= script->tokens->len
                     && node->name_end <= node->end);
      g_assert_true (source >= text && length <= strlen (source));
      g_assert_true (node->outer == FL_SCRIPT_TOP || node->outer < i);
      g_assert_cmpuint (uses->strings->len, <=, node->end - node->first);
      g_assert_true (routes->len == 0
                     || g_array_index (((FlRoute *) routes->pdata[0])->nodes, guint, 0) == i);
      g_assert_true (*code == '\0' || g_str_has_suffix (code, " "));
    }
}

static void
test_any_text (void)
{
  static const char *const pieces[] = {
    "it(",
    "describe(",
    "it('a',",
    ".each",
    "function ",
    "=>",
    "var ",
    "import ",
    "export ",
    "from ",
    "require(",
    "module.exports=",
    "t.run('r',{valid:[",
    "class A",
    "def test",
    "def ",
    "if ",
    "as ",
    "@",
    "x ",
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "<a",
    "</a>",
    ">",
    ",",
    ";",
    ":",
    "=",
    ".",
    "*",
    "?",
    "'",
    "\"\"\"",
    "`",
    "${",
    "/",
    "/*",
    "#",
    "\\",
    "\\u{",
    "\n",
    "\n  ",
  };
  static const char *const nests[] = { "describe('a', () => {", "`${", "<a>", "f(" };
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint round = 0; round < 40000; round++)
    {
      g_string_truncate (text, 0);
      for (guint i = 0; i < round % 31; i++)
        g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
      for (guint i = 0; round / 2 < G_N_ELEMENTS (nests) && i < 2000; i++)
        g_string_append (text, nests[round / 2]);

      read_all_of (round % 2 == 0 ? FL_SYNTAX_JAVASCRIPT : FL_SYNTAX_PYTHON, text->str);
    }
}

static Outcome
compare_with_parser (const char *arguments)
{
  return run ("'%s' %s", g_test_get_filename (G_TEST_DIST, "script", "compare-with-parsers", NULL),
              arguments);
}

static void
test_agrees_with_typescript (void)
{
  Outcome outcome;

  write_file ("a.js", "describe('a\\u00e9', function () {\n  if (x) /[/}]'/.test(y)\n  it(\"b\" + "
                      "c, function () {\n    d = e / 2 / f\n  })\n"
                      "  .timeout(5)\n  context.skip(`g ${h({ i: `}` })}`, () => it('j'))\n})\n");
  write_file (
      "b.tsx",
      "test('k', async () => {\n  render(<p a=\"}\">it's {l} // m</p>)\n})\ntest('n', () => {})\n");
  write_file ("c.ts",
              "const o = <T>(p: Map<T, T>) => <T>p\nit('q', (): void => {\n  r<S>(t!)\n})\n");
  outcome = compare_with_parser ("js .");

  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_cmpstr (outcome.out, ==, "3 files, 5 tests\n");
}

static void
test_agrees_with_python (void)
{
  Outcome outcome;

  write_file ("a.py", "class A(B, c=D):\n    @e(\n  1)\n    async def f(self, g={1: 2}) -> 'H':\n  "
                      "      return r'''\ndef i(): \\'''' \\\n  + j\n"
                      "# k\n    class L:\n        def m(self): pass\ntry:\n    def n(): "
                      "...\nexcept O:\n    pass\n");
  outcome = compare_with_parser (
      text_printf ("py . '%s'", g_test_get_filename (G_TEST_DIST, "ui", NULL)));

  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_true (g_regex_match_simple ("^\\d+ files, \\d\\d+ tests$", outcome.out, 0, 0));
  g_assert_cmpint (outcome.status, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/script/strings-comments-and-namesakes-are-no-tests", test_what_is_no_test);
  test_add ("/script/reads-aliases-and-tables", test_ways_to_declare);
  test_add ("/script/goes-on-past-broken-code", test_broken_source);
  test_add ("/script/gives-sound-ranges-for-any-text", test_any_text);
  test_add ("/script/finds-the-tests-that-typescript-does", test_agrees_with_typescript);
  test_add ("/script/finds-the-functions-that-python-does", test_agrees_with_python);

  return g_test_run ();
}
