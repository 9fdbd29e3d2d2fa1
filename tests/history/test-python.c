/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "traces.h"

#define PATH "tests/test_a.py"
#define CHECK(body) "def test_it():\n    " body "\n"
#define METHOD(body) "    def test_it(self):\n        " body "\n"
#define LONG(value) "assert Parser(options, 'quite a long input').count() == " value
#define OTHER "def test_other():\n    unrelated()\n"

#define assert_verdict(expected, test, ...)                                                        \
  g_assert_cmpstr (judge_fix (test, (const char *const[]){ __VA_ARGS__, NULL }), ==, expected)
#define assert_function(expected, text, ...)                                                       \
  assert_verdict (expected, PATH "::test_it", PATH, (text), ##__VA_ARGS__)
#define assert_method(expected, text, ...)                                                         \
  assert_verdict (expected, PATH "::TestA::test_it", PATH, (text), ##__VA_ARGS__)

static void
test_names (void)
{
  static const char *const names[] = {
    PATH "::TestA::test_it",
    PATH "::TestA::test_it[a b-1.5]",
    "./" PATH "::TestA::test_it",
    "test_a.py::TestA::test_it",
    "tests.test_a.TestA::test_it",
    "TestA#test_it",
    "tests.test_a.TestA.test_it",
    "test_it (tests.test_a.TestA)",
    "test_it (tests.test_a.TestA.test_it)",
  };

  commit ("2020-01-01", "a", PATH, CHECK ("f()"), "tests/test_b.py", CHECK ("g()"), NULL);
  commit ("2020-01-02", "b", PATH, CHECK ("f()") "class TestA:\n" METHOD ("f(1)"), NULL);
  commit ("2020-01-03", "c", PATH,
          CHECK ("f()") "class TestA:\n    @slow\n" METHOD ("f(1)") "\n    # Next.\n", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_cmpstr (events (names[i]), ==, "created:b modified:c");
      g_assert_null (remark (names[i]));
    }
  g_assert_cmpstr (events (PATH "::test_it"), ==, "created:a");
  g_assert_cmpstr (events ("tests.test_a::test_it"), ==, "created:a");
}

static void
test_absence (void)
{
  commit ("2020-01-01", "a", PATH, OTHER "class TestA:\n" METHOD ("f()"), "tests/b/test_a.py",
          OTHER, NULL);

  assert_contains (remark (PATH "::test_it"), "tests/test_a.py:4: in commit ");
  assert_contains (remark (PATH "::test_it"), "test_it is in the class TestA.");
  assert_contains (remark (PATH "::TestA::test_at"), "Did you mean “test_it”?");
  assert_contains (remark ("tests/test_c.py::test_it"), "has no file tests/test_c.py");
  assert_contains (remark ("TestB::test_it"), "has no module or class TestB");
  assert_contains (remark ("test_a.py::test_other"), "can mean several tests");
  assert_contains (remark ("it works"), "Write FILE.py::function");
}

static void
test_moves (void)
{
  commit ("2020-01-01", "a", "old.py",
          "class Old:\n    def first(self):\n        " LONG ("1") "\n" OTHER, NULL);
  commit ("2020-01-02", "file", "old.py", NULL, PATH,
          "class Old:\n    def first(self):\n        " LONG ("1") "\n" OTHER, NULL);
  commit ("2020-01-03", "class", PATH,
          "class TestA:\n    def first(self):\n        " LONG ("1") "\n" OTHER, NULL);
  commit ("2020-01-04", "name", PATH, "class TestA:\n" METHOD (LONG ("1")) OTHER, NULL);
  g_assert_cmpstr (events ("TestA::test_it"), ==, "created:a moved:file moved:class moved:name");

  commit ("2020-03-01", "function", PATH, CHECK (LONG ("1")) OTHER, NULL);
  assert_contains (events (PATH "::test_it"), "moved:name modified:function");
  g_assert_cmpstr (judge (PATH "::test_it"), ==, "none");
}

#define DOCUMENTED(prose, example, body)                                                           \
  "\"\"\"\n>>> 1\n1\n\"\"\"\nclass Box:\n    def size(self):\n        \"\"\"" prose "\n\n"         \
  "        >>> " example "\n        \"\"\"\n        return " body "\n"
#define SIZE_IS(value) "Box().size()\n        " value

static void
test_doctest_events (void)
{
  commit ("2020-01-01", "a", "src/shop/box.py", DOCUMENTED ("Size.", SIZE_IS ("1"), "1"), NULL);
  commit ("2020-01-02", "code", "src/shop/box.py", DOCUMENTED ("Size.", SIZE_IS ("1"), "2"), NULL);
  commit ("2020-01-03", "example", "src/shop/box.py", DOCUMENTED ("Size.", SIZE_IS ("2"), "2"),
          NULL);

  g_assert_cmpstr (events ("src/shop/box.py::shop.box.Box.size"), ==, "created:a modified:example");
  g_assert_cmpstr (events ("shop.box.Box.size"), ==, "created:a modified:example");
  g_assert_cmpstr (events ("src.shop.box::shop.box.Box.size"), ==, "created:a modified:example");
  g_assert_cmpstr (events ("src/shop/box.py::shop.box"), ==, "created:a");
  g_assert_nonnull (remark ("src/shop/box.py::shop.box.Box"));
}

static void
test_doctest_knowledge (void)
{
  const char *test = "shop/box.py::shop.box.Box.size";

  assert_verdict ("direct", test, "shop/box.py", DOCUMENTED ("Size.", SIZE_IS ("«1|2»"), "1"));
  assert_verdict ("none", test, "shop/box.py",
                  "LIMIT = «1|2»\n" DOCUMENTED ("«Size|Its size».", "Box(«| »).size()\n        1",
                                                "«1|LIMIT»"));
  assert_verdict ("fix: add()", test, "shop/box.py", DOCUMENTED ("Size.", SIZE_IS ("1"), "1"),
                  "conftest.py",
                  "@pytest.fixture(autouse=True)\ndef add(doctest_namespace):\n    "
                  "doctest_namespace['n'] = «1|2»\n");
}

static void
test_redefinition (void)
{
  assert_function ("none", CHECK ("f(«1|2»)") CHECK ("g()"));
}

static void
test_direct (void)
{
  assert_function ("direct", CHECK ("f(«1|2»)"));
  assert_function ("direct", CHECK ("f((1«|,»))"));
  assert_function ("direct", CHECK ("f(«|b»'a')"));
  assert_function ("direct", "@pytest.mark.parametrize('a', [1«|, 2»])\n" CHECK ("f()"));
  assert_function ("direct", "def test_«old|it»():\n    with a:\n        f()\n    «    |»g()\n");
}

static void
test_layout_and_switches (void)
{
  assert_function (
      "none",
      CHECK ("«|'''Why.'''\n    »f(«'ab', 2|\n        \"a\" \"b\",\n        2,  # note\n    »)"));
  assert_function ("none", CHECK ("assert «a == \\\n        b|(\n        a == b\n    )»"));
  assert_function ("none", "«@pytest.mark.xfail(reason='see report')\n|»" CHECK ("f()"));
  assert_function ("none", "OLD = «1|2»\n@unittest.skipIf(OLD, 'why')\n" CHECK ("f()"));
  assert_function ("none", "«pytestmark = pytest.mark.skip\n|»" CHECK ("f()"));
  assert_function ("none", "def «_|»test_it():\n    f()\n");
  assert_method ("none", "«@unittest.skip('why')\n|»class «Old(object)|TestA»:\n    def "
                         "setUp(self):\n        g()\n" METHOD ("f()"));
}

static void
test_helpers (void)
{
  assert_function ("fix: inner()",
                   "def inner():\n    return «1|2»\ndef outer():\n    inner()\n" CHECK ("outer()"));
  assert_function ("fix: ROWS",
                   "ROWS = [1«|, 2»]\n@pytest.mark.parametrize('a', ROWS)\n" CHECK ("f()"));
  assert_function ("fix: NAME", "NAME = «1|2»\n" CHECK ("f(f'{NAME}')"));
  assert_function ("fix: Fake.read()",
                   "class Fake:\n    def read(self):\n        return «1|2»\n" CHECK ("f(Fake())"));
  assert_function ("fix: setup_module()", "«|def setup_module():\n    g()\n»" CHECK ("f()"));
  assert_function ("fix: in.txt", CHECK ("open(HERE / 'data' / 'in.txt')"), "tests/data/in.txt",
                   "«1|2»");
  assert_function ("none", "size = «1|2»\ndef other():\n    return «1|2»\n" CHECK (
                               "size = 3; f(size, other=a.other)"));
}

static void
test_imports (void)
{
  static const char *const forms[] = {
    "from tests.utils import load\n" CHECK ("load()"),
    "from .utils import load as read\n" CHECK ("read()"),
    "from . import utils\n" CHECK ("utils.load()"),
    "import tests.utils\n" CHECK ("tests.utils.load()"),
    "from utils import *\n" CHECK ("load()"),
    CHECK ("from tests import load\n    load()"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_function (
        "fix: load()", forms[i], "tests/utils.py",
        "from tests import *\ndef load():\n    return «1|2»\ndef save():\n    return «1|2»\n",
        "tests/__init__.py", "from .utils import *\n");

  assert_function ("none", "from calc import add\n" CHECK ("add()"), "calc.py",
                   "def add():\n    return «1|2»\n");
  assert_function ("fix: import add", "from calc import «plus|minus» as add\n" CHECK ("add()"));
}

static void
test_python_path (void)
{
  static const char *const forms[][2] = {
    { "pytest.ini", "[pytest]\npythonpath = src tests/lib\n" },
    { "setup.cfg", "[tool:pytest]\npythonpath =\n  src\n  tests/lib\nother = 1\n" },
    { "pyproject.toml", "[tool.pytest.ini_options]\npythonpath = [\n\"src\",\n\"tests/lib\"]\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_function ("fix: load()", "from aids.files import load\n" CHECK ("load()"),
                     "tests/lib/aids/files.py", "def load():\n    return «1|2»\n", forms[i][0],
                     forms[i][1]);
}

#define FIXTURE(arguments, heading)                                                                \
  "@pytest.fixture" arguments "\ndef " heading ":\n    return «1|2»\n"
#define TAKER "def test_it(db):\n    f(db)\n"

static void
test_fixtures (void)
{
  assert_function ("fix: db()", FIXTURE ("", "db()") TAKER);
  assert_function ("fix: db()", TAKER, "conftest.py", FIXTURE ("", "db()") FIXTURE ("", "other()"));
  assert_function ("fix: make()", TAKER, "tests/conftest.py", FIXTURE ("(name='db')", "make()"));
  assert_function ("fix: db()", "@pytest.mark.usefixtures('db')\n" CHECK ("f()"), "conftest.py",
                   FIXTURE ("", "db()"));
  assert_function ("fix: clean()", CHECK ("f()"), "conftest.py",
                   FIXTURE ("(autouse=True)", "clean()"));
  assert_function ("fix: db()", TAKER, "conftest.py", "pytest_plugins = ['tests.stores']\n",
                   "tests/stores.py", FIXTURE ("", "db()"));
  assert_function ("fix: db()", "@pytest.fixture\ndef db(db):\n    return db\n" TAKER,
                   "conftest.py", FIXTURE ("", "db()"));

  assert_function ("none", "@pytest.fixture\ndef db():\n    return 0\n" TAKER, "conftest.py",
                   FIXTURE ("", "db()"));
  assert_function ("none", FIXTURE ("", "db()") "@pytest.mark.parametrize('db', [0])\n" TAKER);
  assert_function ("none", TAKER, "tests/other/conftest.py", FIXTURE ("(autouse=True)", "db()"));
}

static void
test_new_conftest (void)
{
  commit ("2020-01-01", "a", PATH, CHECK ("f()"), NULL);
  commit ("2020-03-01", "b", "tests/conftest.py",
          "@pytest.fixture(autouse=True)\ndef clean():\n    g()\n", NULL);
  commit ("2020-03-02", "c", "README", "x", NULL);

  g_assert_cmpstr (judge (PATH "::test_it"), ==, "b: clean()");
}

#define BASE "class Base(unittest.TestCase):\n    def setUp(self):\n        g(«1|2»)\n"

static void
test_classes (void)
{
  assert_method ("fix: Base.setUp()", "from .base import Base\nclass TestA(Base):\n" METHOD ("f()"),
                 "tests/base.py", BASE);
  assert_method (
      "fix: Base.setUp()",
      BASE "class TestA(Base):\n    def setUp(self):\n        super().setUp()\n" METHOD ("f()"));
  assert_method ("none",
                 BASE "class TestA(Base):\n    def setUp(self):\n        h()\n" METHOD ("f()"));
  assert_method ("fix: TestA.check()",
                 "class TestA:\n    def check(self):\n        g(«1|2»)\n" METHOD ("self.check()"));
  assert_method ("none",
                 "class TestA:\n    def check(self):\n        g(«1|2»)\n" METHOD ("check()"));
  assert_method ("fix: class TestA", "@mock.patch('«a|b»')\nclass TestA:\n" METHOD ("f()"));
  assert_method (
      "fix: TestA.get_app()",
      "class TestA(AsyncHTTPTestCase):\n    def get_app(self):\n        return «1|2»\n" METHOD (
          "f()"));
  assert_method ("none", "class TestA(TestA):\n" METHOD ("f()") "«|# Note.»");
}

#define MIXIN "class Mixin:\n    size = 0\n" METHOD ("f(self.size)")

static void
test_inherited (void)
{
  assert_method ("fix: TestA.size",
                 "from .base import Mixin\nclass TestA(Mixin):\n    size = «1|2»\nclass "
                 "TestB(Mixin):\n    size = 3\n",
                 "tests/base.py", (MIXIN));
  g_assert_cmpstr (judge ("TestB::test_it"), ==, "none");
  g_assert_cmpstr (events ("TestB::test_it"), ==, "created:old");

  assert_method (
      "none",
      MIXIN "class Other(Mixin):\n    size = 3\nclass «TestOld|TestA»(Mixin):\n    size = 1\n");
}

static void
test_proposals (void)
{
  assert_function (
      "none",
      CHECK ("f(«| »)") "«@pytest.mark.skip\n|»def test_wakes():\n    g()\nclass TestA:\n" METHOD (
          "f(«1|2»)") "def helper():\n    return «1|2»\nclass Fake:\n" METHOD ("f(«1|2»)"),
      "calc.py", "def test_connection():\n    return «1|2»\n");

  g_assert_cmpstr (proposals (), ==, PATH "::test_wakes\n" PATH "::TestA::test_it");
}

static void
test_commands (void)
{
  assert_function ("direct", CHECK ("assert f()«|\n    assert g()»"));
  cli_ok ("add study --bug P-1 --repo repo --fix HEAD --reported 2020-02-01 --test '" PATH
          "::test_it[1]'");
  cli_ok ("mine study");

  assert_contains (csv ("patterns study"), PATH "::test_it,3,3,direct,,new-assertion,");
  assert_contains (csv ("knowledge study"), PATH ":3");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/python/takes-node-ids-and-dotted-names", test_names);
  test_add ("/python/says-what-is-missing", test_absence);
  test_add ("/python/follows-files-classes-and-names", test_moves);
  test_add ("/python/the-last-definition-is-the-test", test_redefinition);
  test_add ("/python/a-change-of-code-is-direct", test_direct);
  test_add ("/python/layout-and-switches-change-nothing", test_layout_and_switches);
  test_add ("/python/helpers-tables-and-files-are-support", test_helpers);
  test_add ("/python/follows-imports", test_imports);
  test_add ("/python/follows-pytests-python-path", test_python_path);
  test_add ("/python/finds-fixtures-as-pytest-does", test_fixtures);
  test_add ("/python/notices-a-new-conftest", test_new_conftest);
  test_add ("/python/set-up-and-bases-are-support", test_classes);
  test_add ("/python/an-inherited-test-has-its-hosts-support", test_inherited);
  test_add ("/python/proposes-what-the-fix-touches", test_proposals);
  test_add ("/python/goes-through-the-commands", test_commands);
  test_add ("/python/traces-a-doctest", test_doctest_events);
  test_add ("/python/judges-a-doctest-by-its-examples", test_doctest_knowledge);

  return g_test_run ();
}
