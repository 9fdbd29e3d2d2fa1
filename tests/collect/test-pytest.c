/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "runs.h"

#define VERSIONS "--version fixed --version vd4j --version vbuggy --version vblind"
#define UNITTEST "--set framework=unittest --set python=/usr/bin/python3"

static const char calc[] = "\"\"\"Sums.\"\"\"\n"
                           "def one():\n"
                           "    return 1\n" /* 3 */
                           "def two():\n"
                           "    half = 1\n"        /* 5 */
                           "    return 2 * half\n" /* 6 */
                           "def spin():\n"
                           "    while True:\n" /* 8 */
                           "        pass\n";

static void
write_tests (const char *tests)
{
  write_file ("project/calc.py", calc);
  write_file (
      "project/test_a.py",
      text_printf ("import os, subprocess, sys, unittest\nimport pytest\nimport calc\n%s", tests));
}

static void
test_endless_loop (void)
{
  const char *before;

  write_file ("project/shop.py", "def boxes(count):\n    made = 0\n    while count != 0:\n"
                                 "        count -= 2\n        made += 1\n    return made\n");
  write_file ("project/test_shop.py", "from shop import boxes\n"
                                      "def test_odd(): assert boxes(3) == 2\n"
                                      "def test_none(): assert boxes(0) == 0\n");
  before = fingerprint ("project");

  g_assert_cmpstr (outcomes ("--timeout 2"), ==, "test_odd=timeout:4 test_none=pass:3");
  g_assert_cmpstr (columns (csv ("rank out.flspec --top 2"), "line name score"), ==,
                   "4 boxes 1\n5 boxes 1\n");
  g_assert_cmpstr (fingerprint ("project"), ==, before);
}

static void
test_outcomes (void)
{
  write_tests ("@pytest.mark.skip\ndef test_skipped(): calc.one()\n"
               "@pytest.mark.xfail\ndef test_expected(): assert calc.one() == 2\n"
               "@pytest.mark.xfail(strict=True)\ndef test_unexpected(): calc.one()\n"
               "@pytest.mark.parametrize('n', [1, 2])\ndef test_n(n): assert calc.one() == n\n"
               "def test_exits(): calc.two(); os._exit(0)\n"
               "def test_dies(): calc.one(); os.kill(os.getpid(), 9)\n"
               "def test_quits(): calc.one(); pytest.exit('enough')\n"
               "def test_goes_on(): calc.one()\n");
  write_file ("project/pytest.ini", "[pytest]\naddopts = -x --cov=calc --cov-fail-under=100\n");

  g_assert_cmpstr (outcomes (""), ==,
                   "test_skipped=skip:0 test_expected=skip:0 test_unexpected=fail:1 "
                   "test_n[1]=pass:1 test_n[2]=fail:1 test_exits=crash:2 test_dies=crash:1 "
                   "test_quits=crash:1 test_goes_on=pass:1");
  assert_contains (csv ("tests out.flspec"),
                   "\ntest_a.py::test_n[2],fail,1,,,AssertionError: assert 1 == 2");
  g_assert_cmpstr (outcomes ("--set 'include-tests=*test_n*' --set 'exclude-tests=*[2]'"), ==,
                   "test_n[1]=pass:1");
}

static void
test_fixtures (void)
{
  write_tests ("@pytest.fixture(scope='module')\ndef shared():\n"
               "    yield calc.one()\n    calc.two()\n"
               "@pytest.fixture\ndef own(): return calc.two()\n"
               "def test_first(shared, own): pass\n"
               "def test_without(): pass\n"
               "def test_asks(request): request.getfixturevalue('shared')\n"
               "def test_last(shared): pass\n");

  g_assert_cmpstr (outcomes (""), ==,
                   "test_first=pass:3 test_without=pass:0 test_asks=pass:1 test_last=pass:1");
  g_assert_cmpstr (outcomes ("--raw-coverage"), ==,
                   "test_first=pass:3 test_without=pass:0 test_asks=pass:0 test_last=pass:2");
}

static void
test_both_frameworks (void)
{
  const char *expected = "A::test_a=pass:1 A::test_b=fail:3 A::test_c=skip:0 B::test_a=fail:2 "
                         "B::test_b=fail:2 C::test_a=crash:1 C::test_b=pass:0";

  write_tests ("class A(unittest.TestCase):\n"
               "    @classmethod\n    def setUpClass(cls): calc.one()\n"
               "    def test_a(self): pass\n"
               "    def test_b(self):\n"
               "        with self.subTest(): self.assertEqual(calc.two(), 3)\n"
               "    def test_c(self): self.skipTest('no')\n"
               "class B(unittest.TestCase):\n"
               "    @classmethod\n    def setUpClass(cls): calc.two() / 0\n"
               "    def test_a(self): pass\n    def test_b(self): pass\n"
               "class C(unittest.TestCase):\n"
               "    def test_a(self): calc.one(); os._exit(1)\n    def test_b(self): pass\n");

  g_assert_cmpstr (outcomes (UNITTEST), ==, expected);
  g_assert_cmpstr (outcomes (""), ==, expected);

  write_file ("project/tools/run.py", "import unittest\nunittest.main('test_a')\n");
  g_assert_cmpstr (outcomes ("--set python=/usr/bin/python3 --set test-script=tools/run.py --set "
                             "exclude=tools --set python-options=C"),
                   ==, "C::test_a=crash:1 C::test_b=pass:0");
}

/* The test calls no function of the module, as with a view or a model of Django's. */
static void
test_class_body (void)
{
  write_file ("project/views.py",
              "class Authors:\n    per_page = 11\ndef index():\n    return 1\n");
  write_file ("project/test_views.py", "import views\n"
                                       "def test_page(): assert views.Authors.per_page == 10\n"
                                       "def test_index(): views.index()\n");

  cli_ok ("run project -o out.flspec");
  assert_contains (csv ("rank out.flspec --top 1 --formula wong1"), "1,views.py,2,");
}

static void
test_children (void)
{
  write_tests ("def child(*words, **options):\n"
               "    subprocess.run([sys.executable, *words], **options)\n"
               "def test_command(): child('-c', 'import calc; calc.two()', check=True)\n"
               "def test_bare(): child('-c', 'import calc; calc.one()', env={}, check=True)\n"
               "def test_killed(): child('-c', 'import calc, os; calc.one(); os.abort()')\n"
               "def test_script(): child('tool.py', check=True)\n"
               "def test_forked():\n"
               "    if os.fork() == 0: calc.two(); os._exit(0)\n"
               "    os.wait()\n");
  write_file ("project/tool.py", "def main():\n    return 0\nmain()\n");

  g_assert_cmpstr (outcomes (""), ==,
                   "test_command=pass:2 test_bare=pass:1 test_killed=pass:1 test_script=pass:2 "
                   "test_forked=pass:2");
}

/* Whichever test imports a module first, its statements count for every test. */
static void
test_modules (void)
{
  write_tests ("def test_first(): import shop.tax; shop.tax.add(1)\n"
               "def test_other(): calc.one()\n"
               "def test_again(): import shop.tax; assert shop.tax.add(10) == 12\n"
               "def test_lambda(): import shop.tax; shop.tax.ROUNDINGS['up'](1)\n");
  write_file ("project/src/shop/__init__.py", "");
  write_file ("project/src/shop/tax.py", "import math\n"
                                         "RATE = 0.3\n"
                                         "ROUNDINGS = {\n    'up': lambda x: math.ceil(x)}\n"
                                         "def add(price):\n    return price * (1 + RATE)\n");

  g_assert_cmpstr (outcomes (""), ==,
                   "test_first=pass:3 test_other=pass:3 test_again=fail:3 test_lambda=pass:2");

  /* Of the two functions that the import calls, a test executes one itself. */
  write_file ("project/src/shop/tax.py",
              "import calc\nRATE = calc.one() + calc.two()\ndef add(price):\n    return price\n");
  assert_contains (outcomes (""), "test_first=pass:4 test_other=pass:4 ");
}

static void
test_source_is_unchanged (void)
{
  write_tests (
      "import inspect, pickle, odd\n"
      "def test_source(): assert inspect.getsource(calc.one) == 'def one():\\n    return 1\\n'\n"
      "def test_names(): assert [n for n in dir(calc) if n[:2] != '__'] == ['one', 'spin', 'two']\n"
      "def test_documents(): assert calc.__doc__ == 'Sums.' and odd.Color.__doc__ == 'Ä'\n"
      "def test_handles(): assert odd.Color.RED.invert(0) is None\n");
  write_file ("project/odd.py",
              "# coding: latin-1\r\nfrom __future__ import annotations\r\n"
              "import enum\r\nclass Color(enum.Enum):\r\n    '\xc4'\r\n    RED = 1\r\n"
              "    def invert(self, n):\r\n        try:\r\n            return 1 / n\r\n"
              "        except KeyError:\r\n            return 1\r\n"
              "        except ArithmeticError:\r\n            return None\r\n");
  write_file ("project/old.py", "print 'Python 2'\n");

  assert_contains (cli ("run project").err, "old.py is not measured: ");
  g_assert_cmpstr (
      outcomes (""), ==,
      "test_source=pass:1 test_names=pass:1 test_documents=pass:1 test_handles=pass:6");
  assert_contains (csv ("rank out.flspec --level method"), ",odd.py,8,Color#invert,");
}

static void
test_broken_files (void)
{
  write_tests ("def test_one(): calc.one()\n");
  write_file ("project/test_b.py", "import calc\ncalc.two() / 0\ndef test_b(): pass\n");
  write_file ("project/test_c.py", "import nothing_of_the_kind\ndef test_c(): pass\n");
  write_file ("project/test_d.py", "import calc, os\ncalc.one()\nos._exit(3)\n");

  assert_contains (cli ("run project").err, "test_c.py needs the module “nothing_of_the_kind”");
  g_assert_cmpstr (outcomes (""), ==,
                   "test_b.py#initializationError=fail:2 test_d.py#initializationError=crash:1 "
                   "test_one=pass:1");
  g_assert_cmpstr (outcomes ("--set skip-broken-tests=true"), ==, "test_one=pass:1");
  g_assert_cmpstr (outcomes ("--set test-files=test_a.py"), ==, "test_one=pass:1");
  assert_contains (refusal ("--set test-files=test_c.py"), "needs the module");
}

static void
test_environment (void)
{
  const char *packages;

  write_file ("project/code/calc.py", calc);
  write_file ("project/test_a.py",
              "import calc, unittest\n"
              "class A(unittest.TestCase):\n    def test_a(self): calc.two()\n");
  run ("/usr/bin/python3 -m venv --without-pip project/.venv");
  packages = g_strchomp ((char *) run ("sh -c 'echo project/.venv/lib/*/site-packages'").out);
  write_file (text_printf ("%s/calc.pth", packages),
              text_printf ("%s/project/code\n", (char *) keep (g_get_current_dir ())));

  /* The editable install leads to the copy, and without pytest unittest runs the tests. */
  g_assert_cmpstr (outcomes (""), ==, "A::test_a=pass:2");

  write_file ("project/test_b.py", "def test_plain(): pass\n");
  assert_contains (refusal (""), ".venv/bin/python has no pytest");
  assert_contains (refusal ("--set python=nowhere"), "this is not Python");
}

#define CALC(value, more) "def two():\n    return " value "\n" more
#define TESTS(more) "from calc import two\ndef test_broken(): assert two() == 0\n" more
#define THREE "def three():\n    return 3\n"

static void
test_versions (void)
{
  const char *rows;

  commit ("2020-01-01", "a", "calc.py", CALC ("3", ""), "tests/test_calc.py", TESTS (""), NULL);
  commit ("2020-03-01", "fix", "calc.py", CALC ("2", ""), "tests/test_calc.py",
          TESTS ("def test_two(): assert two() == 2\n"), NULL);
  import_bug ("Calc-1", "2020-01-15", "tests/test_calc.py::test_two");
  rows = csv ("collect study " VERSIONS);

  assert_contains (rows, text_printf ("fixed,collected,%s,2,1,1,0,,\n", git ("rev-parse HEAD")));
  assert_contains (rows, text_printf ("vd4j,collected,%s,2,2,1,0,,\n", git ("rev-parse HEAD")));
  assert_contains (rows,
                   text_printf ("vbuggy,collected,%s,1,1,1,0,fail,\n", git ("rev-parse HEAD~")));
  assert_contains (rows, text_printf ("vblind,collected,%s,1,1,1,0,,\n", git ("rev-parse HEAD")));
  assert_contains (csv ("evaluate study --bug Calc-1 --version vd4j"),
                   "ochiai,1,1,2,1,1,1,1,0.5,ranked");
  assert_contains (csv ("check study --reproduce"), "Calc-1,Calc,reproduced");
}

/* The triggering test imports what only the fix has, so its file does not load on vD4J. */
static void
test_trigger_that_does_not_load (void)
{
  commit ("2020-01-01", "a", "calc.py", CALC ("2", ""), "test_a.py",
          "import calc\ndef test_a(): calc.two()\n", NULL);
  commit ("2020-03-01", "fix", "calc.py", CALC ("2", THREE), "test_b.py",
          "from calc import three\nclass TestB:\n    def test_three(self): three()\n", NULL);
  import_bug ("Calc-1", "2020-01-15", "test_b.py::TestB::test_three");

  g_assert_cmpstr (columns (csv ("collect study --version vd4j"), "status tests failing"), ==,
                   "collected 2 1\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/python/stops-an-endless-loop", test_endless_loop);
  test_add ("/python/gives-each-outcome", test_outcomes);
  test_add ("/python/credits-fixtures-to-their-tests", test_fixtures);
  test_add ("/python/runs-unittest-as-pytest-does", test_both_frameworks);
  test_add ("/python/measures-children", test_children);
  test_add ("/python/credits-a-module-to-its-users", test_modules);
  test_add ("/python/leaves-the-source-unchanged", test_source_is_unchanged);
  test_add ("/python/names-files-that-do-not-load", test_broken_files);
  test_add ("/python/takes-the-project-s-environment", test_environment);
  test_add ("/python/measures-each-version", test_versions);
  test_add ("/python/reproduces-a-trigger-that-does-not-load", test_trigger_that_does_not_load);
  test_add ("/pytest/counts-a-class-body-for-every-test", test_class_body);

  return g_test_run ();
}
