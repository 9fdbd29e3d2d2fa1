/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "programs.h"

#define counts() columns (csv ("rank coverage.json --results r.xml --formula 0"), "line ef ep")
#define warnings() cli ("rank coverage.json --results r.xml").err

/* @contexts is JSON with apostrophes for its quotation marks. With any @meta, one function has all
 * the lines. */
static void
write_coverage (const char *meta, const char *contexts)
{
  g_autofree char *text = g_strdup_printf (
      "{'meta': {%s}, 'files': {'shop.py': {'executed_lines': [1, 2, 3], 'contexts': {%s},"
      "'functions': {'%s': {'executed_lines': [1, 2, 3]}}}}}",
      meta, contexts, *meta != '\0' ? "total" : "");

  write_file ("coverage.json", g_strdelimit (text, "'", '"'));
}

/* Each of @tests, which spaces part, is a class, a colon and a name. One that ends in "!" fails. */
static void
write_results (const char *tests)
{
  g_auto (GStrv) words = g_strsplit_set (tests, " :", -1);
  g_autoptr (GString) text = g_string_new ("<testsuite name='pytest'>");

  for (GStrv word = words; *word != NULL; word += 2)
    g_string_append_printf (text, "<testcase classname='%s' name='%.*s'>%s</testcase>", word[0],
                            (int) strcspn (word[1], "!"), word[1],
                            strchr (word[1], '!') != NULL ? "<failure/>" : "");
  write_file ("r.xml", g_string_append (text, "</testsuite>")->str);
}

static void
test_static_prefix (void)
{
  write_results ("t:test_a[x|y]! t:test_b");

  write_coverage (
      "", "'1': ['ci|t.py::test_a[x|y]|run', 'ci|t.py::test_b|run', 'old|t.py::test_b|run'],"
          "'2': ['ci|t.py::test_a[x|y]|run'], '3': ['ci', 'old']");
  g_assert_cmpstr (counts (), ==, "1 1 1\n2 1 0\n3 0 0\n");

  write_coverage ("", "'1': ['ci|t.test_a', 'ci|t.test_b'], '2': ['ci|t.test_a'], '3': ['ci']");
  g_assert_cmpstr (counts (), ==, "1 1 1\n2 1 0\n3 0 0\n");
}

static void
test_class (void)
{
  write_results ("t.Bulk:test_a t.Bulk:test_b! t.Small:test_c");
  write_coverage ("", "'1': ['t.py::Bulk::test_a|setup', 't.py::Small::test_c|run'],"
                      "'2': ['t.py::Bulk::test_a|setup'], '3': ['t.py::Bulk::test_b|teardown']");

  g_assert_cmpstr (counts (), ==, "1 1 2\n2 1 1\n3 1 0\n");
  assert_contains (warnings (),
                   "what was set up before “t.py::Bulk::test_a”, so that was estimated");

  write_file ("t.py",
              "import unittest\n"
              "class Base(unittest.TestCase):\n  @classmethod\n  def setUpClass(cls): pass\n"
              "  def test_a(self): pass\n"
              "class Bulk(Base):\n  def test_b(self): pass\n"
              "class Small(unittest.TestCase):\n  def test_c(self): pass\n");
  g_assert_cmpstr (counts (), ==, "1 1 2\n2 1 1\n3 0 0\n");
  g_assert_cmpstr (warnings (), ==, "");
}

static void
test_fixtures (void)
{
  static const char *const cases[][2] = {
    { "def setUpModule(): pass\ndef test_a(): pass\ndef test_b(): pass\ndef test_c(): pass\n",
      "1 1 2\n" },
    { "def test_a(own): pass\ndef test_b(): pass\ndef test_c(): pass\n", "1 0 1\n" },
    { "def test_a(wide, tmp_path): pass\ndef test_b(own): pass\ndef test_c(indirect): pass\n",
      "1 0 2\n" },
    { "def test_a(wide): pass\n@pytest.mark.usefixtures('wide')\ndef test_b(): pass\ndef test_c(): "
      "pass\n",
      "1 1 1\n" },
    { "@pytest.fixture\ndef wide(): pass\ndef test_a(wide): pass\ndef test_b(): pass\ndef "
      "test_c(indirect): pass\n",
      "1 0 1\n" },
  };

  write_results ("tests.t:test_a tests.t:test_b! tests.t:test_c");
  write_coverage ("", "'1': ['tests/t.py::test_a|setup'], '2': ['tests/t.py::test_b|run']");
  write_file ("conftest.py",
              "@pytest.fixture(scope='session')\ndef wide(): pass\n"
              "@pytest.fixture\ndef own(): pass\n@pytest.fixture()\ndef indirect(wide): pass\n");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_file ("tests/t.py", cases[i][0]);
      g_assert_cmpstr (counts (), ==, text_printf ("%s2 1 0\n3 0 0\n", cases[i][1]));
      g_assert_cmpstr (warnings (), ==, "");
    }

  write_file ("tests/t.py",
              "def test_a(wide, own): pass\ndef test_b(wide): pass\ndef test_c(): pass\n");
  assert_contains (warnings (), "so that was estimated");
}

/* The function is "if 1: return 2, else return 3". */
static void
test_first_test_only (void)
{
  write_results ("t:test_a t:test_b! t:test_c");

  write_coverage (
      "'version': '7.13.5'",
      "'1': ['t.py::test_a|run'], '2': ['t.py::test_a|run'], '3': ['t.py::test_b|run']");
  assert_contains (cli_refused ("rank coverage.json --results r.xml"), "COVERAGE_CORE=ctrace");

  for (int with_branches = FALSE; with_branches <= TRUE; with_branches++)
    {
      write_coverage (text_printf ("'version': '7.13.5', 'branch_coverage': %s",
                                   with_branches ? "true" : "false"),
                      "'1': ['t.py::test_a|run', 't.py::test_b|run'], '2': ['t.py::test_a|run'], "
                      "'3': ['t.py::test_b|run']");
      g_assert_cmpint (strstr (warnings (), "COVERAGE_CORE=ctrace") != NULL, ==, with_branches);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/contexts/a-static-context-is-no-part-of-a-name", test_static_prefix);
  test_add ("/contexts/set-up-of-a-class-counts-for-each-test", test_class);
  test_add ("/contexts/a-fixture-counts-for-the-tests-that-use-it", test_fixtures);
  test_add ("/contexts/lines-kept-only-for-their-first-test-are-refused", test_first_test_only);

  return g_test_run ();
}
