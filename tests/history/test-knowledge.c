/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-knowledge.h"
#include "history/fl-miner.h"
#include "traces.h"

#define ROOT "src/test/java/p/"
#define TEST ROOT "ATest.java"
#define CLASS(head, body) "package p;\n" head " {\n" body "\n}\n"
#define CHECK(body) "@Test public void check() { " body " }\n"

#define assert_verdict(expected, ...)                                                              \
  g_assert_cmpstr (judge_fix ("p.ATest::check", (const char *const[]){ __VA_ARGS__, NULL }), ==,   \
                   expected)
#define assert_in_class(expected, body) assert_verdict (expected, TEST, CLASS ("class ATest", body))

static void
test_direct (void)
{
  assert_in_class ("direct", CHECK ("f(«1|2»);"));
  assert_in_class ("direct", CHECK ("f(\"a« |»b\");"));
  assert_in_class ("direct", "«|" CHECK ("f();") "»");
  assert_in_class ("direct", "@Test«|(expected = E.class)» public void check() { f(); }");
}

static void
test_layout_and_switches (void)
{
  assert_in_class ("none", CHECK ("f(1,«| /* why */\n  » 2); «|// note\n»"));
  assert_in_class ("none", CHECK ("f(\"a«|\" +\n\"»b\");"));
  assert_in_class ("none", CHECK ("f(\"\"\"\n«|  »  a\n«|  »  \"\"\");"));
  assert_in_class ("none", "«@Ignore(\"see report\")|» " CHECK ("f();"));
  assert_in_class ("none", "«@org.junit.jupiter.api.Disabled|» " CHECK ("f();"));
  assert_in_class ("none", "@Test«(enabled = false)|» public void check() { f(); }");
  assert_in_class ("none", "«private|@Test public» void «off_|»check() { f(1, 2, 3); }");
  assert_in_class ("none", "«|@DisplayName(\"a\") @Tag(\"b\")» " CHECK ("f();"));
  assert_in_class ("none", "@Before«|Each» void prepare() { g(); }\n" CHECK ("f();"));
  assert_in_class ("none", "«|static final» void help() { g(); }\n" CHECK ("help();"));
  assert_in_class ("none", "void setUp() { «|/* why */» g( ); }\n" CHECK ("f();"));
}

static void
test_fixtures (void)
{
  assert_in_class ("fix: ATest.setUp()", "«|void setUp() { g(); }»\n" CHECK ("f();"));
  assert_in_class ("fix: ATest.tearDown()", "«void tearDown() { g(); }|»\n" CHECK ("f();"));
  assert_in_class ("fix: ATest.prepare()",
                   "@BeforeEach void prepare() { g(«1|2»); }\n" CHECK ("f();"));
  assert_in_class ("fix: new ATest()", "ATest() { super(«1|2»); }\n" CHECK ("f();"));
  assert_in_class ("fix: ATest.{}", "static { g(); } static { g(«1|2»); }\n" CHECK ("f();"));
  assert_in_class ("fix: ATest.limit",
                   "@Rule public Timeout limit = seconds(«1|2»);\n" CHECK ("f();"));
  assert_in_class ("fix: ATest.rows()",
                   "@Parameters static Object rows() { return of(«1|2»); }\n" CHECK ("f();"));
  assert_in_class ("fix: ATest.rows()",
                   "static Object rows() { return of(«1|2»); }\n@ParameterizedTest "
                   "@MethodSource(\"rows\") void check(int a) { f(a); }");
  assert_in_class ("fix: ATest.parametersForCheck()",
                   "Object parametersForCheck() { return of(«1|2»); }\n@Test @Parameters void "
                   "check(int a) { f(a); }");
  assert_verdict ("fix: class ATest", TEST,
                  CLASS ("«|@RunWith(Other.class)» class ATest", CHECK ("f();")));
  assert_in_class ("none",
                   "static Test suite() { add(\"check\"); «|add(\"other\");» }\n" CHECK ("f();"));
}

static void
test_helpers_and_fields (void)
{
  assert_in_class (
      "fix: ATest.inner()",
      "void outer() { this.inner(); } void inner() { g(«1|2»); }\n" CHECK ("outer();"));
  assert_in_class ("fix: ATest.map()",
                   "int map(int a) { return «1|2»; }\n" CHECK ("f(this::map);"));
  assert_in_class ("fix: ATest.TABLE",
                   "static int[] TABLE = { 1«|, 2» };\n" CHECK ("for (int a : TABLE) f(a);"));
  assert_in_class ("fix: ATest.a", "int a[] = { 1 }, b[] = { «1|2» };\n" CHECK ("f(b);"));
  assert_in_class ("fix: ATest.a", "int a = 1, b = «1|2»;\n" CHECK ("f(b);"));
  assert_in_class ("fix: ATest.limit",
                   "int limit = «1|2»;\n" CHECK ("f(x > limit); { int limit = 0; }"));
  assert_in_class ("fix: ATest.Bean.size",
                   "static class Bean { public int size = «1|2»; }\n" CHECK ("read(Bean.class);"));
}

static void
test_what_it_does_not_use (void)
{
  assert_in_class ("none", "void other() { g(«1|2»); } int[] TABLE = { «1|2» };\n@Test void "
                           "testOther() { other(«|1»); }" CHECK ("f();"));
  assert_in_class ("none", "void help(int a) {} void help(int a, int b) { g(«1|2»); }\n" CHECK (
                               "help(new Pair<A, B>());"));
  assert_in_class (
      "none", "int value = «1|2»;\n" CHECK ("int value = 3; f(value, other.value, \"value\");"));
  assert_in_class ("none", "void parse() { g(«1|2»); }\n" CHECK ("parser.parse(); // parse()\n"));
  assert_verdict ("none", TEST, CLASS ("class ATest", CHECK ("new A().f(); A.g();")),
                  "src/main/java/p/A.java",
                  CLASS ("class A", "void f() { h(«1|2»); } static void g() { h(«1|2»); }"));
  assert_verdict ("none", "src/p/ATest.java", CLASS ("class ATest", CHECK ("A.g();")),
                  "src/p/A.java", CLASS ("class A", "static void g() { h(«1|2»); }"));
  assert_verdict ("none", "test-kit/test/p/ATest.java", CLASS ("class ATest", CHECK ("A.g();")),
                  "test-kit/src/p/A.java", CLASS ("class A", "static void g() { h(«1|2»); }"));
}

static void
test_other_classes (void)
{
#define HEIR(body) TEST, CLASS ("class ATest extends Base", body), ROOT "Base.java"
#define TOOLS                                                                                      \
  "lib/src/testFixtures/java/q/Tools.java", "package q; class Tools { static void used() { "       \
                                            "g(«1|2»); } static void idle() { g(«1|2»); } }"
  assert_verdict ("fix: Base.setUp()", HEIR (CHECK ("f();")),
                  CLASS ("class Base", "void setUp() { g(«1|2»); }"));
  assert_verdict ("fix: Base.setUp()", HEIR ("void setUp() { super.setUp(); }" CHECK ("f();")),
                  CLASS ("class Base", "void setUp() { g(«1|2»); }"));
  assert_verdict ("none", HEIR ("void setUp() {}" CHECK ("f();")),
                  CLASS ("class Base", "void setUp() { g(«1|2»); }"));
  assert_verdict ("fix: ATest.make()", HEIR ("«|Object make() { return 2; }»"),
                  CLASS ("class Base", "Object make() { return 1; }" CHECK ("f(make());")));
  assert_verdict ("none", HEIR ("«void help() { g(); }|»" CHECK ("help();")),
                  CLASS ("class Base", "«|void help() { g(); }»"));

  assert_verdict ("fix: Tools.used()", TEST,
                  CLASS ("import q.*; class ATest", CHECK ("Tools.used();")), TOOLS);
  assert_verdict ("fix: Tools.used()", TEST,
                  CLASS ("import static q.Tools.used; class ATest", CHECK ("used();")), TOOLS);
  assert_verdict ("fix: Tools.used()", TEST, CLASS ("class ATest", CHECK ("q.Tools.used();")),
                  TOOLS);
  assert_verdict ("fix: Kit.used()", TEST, CLASS ("class ATest", CHECK ("new Kit().used();")),
                  ROOT "Kit.java",
                  CLASS ("class Kit", "void used() { g(«1|2»); } void idle() { g(«1|2»); }"));
  assert_verdict ("fix: Kit.used()", TEST, CLASS ("class ATest", CHECK ("Kit.used();")),
                  ROOT "BTest.java",
                  CLASS ("class BTest", "") "class Kit { static void used() { g(«1|2»); } }");
  assert_verdict ("none", TEST, CLASS ("import q.Kit; class ATest", CHECK ("Kit.used();")),
                  ROOT "BTest.java",
                  CLASS ("class BTest", "") "class Kit { static void used() { g(«1|2»); } }");
  assert_verdict ("fix: Stub.call()", TEST, CLASS ("class ATest", CHECK ("f(new Stub());")),
                  ROOT "Stub.java",
                  CLASS ("class Stub implements Callable", "public int call() { return «1|2»; }"));
}

static void
test_other_meanings (void)
{
#define BASES(one, two)                                                                            \
  ROOT "One.java", CLASS ("class One", one), ROOT "Two.java", CLASS ("class Two", two)
#define TWINS(root)                                                                                \
  root "q/Kit.java", "package q; class Kit { static int get() { return 1; } }", root "r/Kit.java", \
      "package r; class Kit { static int get() { return 2; } }"
  assert_verdict ("fix: Two.setUp()", TEST, CLASS ("class ATest extends «One|Two»", CHECK ("f();")),
                  BASES ("void setUp() { g(1); }", "void setUp() { g(2); }"));
  assert_verdict ("fix: One.setUp()", TEST, CLASS ("class ATest extends «One|Two»", CHECK ("f();")),
                  BASES ("void setUp() { g(1); }", ""));
  assert_verdict ("none", TEST, CLASS ("class ATest extends «One|Two»", CHECK ("f();")),
                  BASES ("void setUp() { g(1); }", "void setUp() { g(1); }"));
  assert_verdict ("fix: class ATest", TEST, CLASS ("class ATest extends «One|Two»", ""),
                  BASES ("", CHECK ("f();")));
  assert_verdict ("fix: ATest.check()", HEIR ("«public void check() {}|»"),
                  CLASS ("class Base", CHECK ("f();")));
  assert_verdict ("fix: Kit.get()", TEST,
                  CLASS ("import «q|r».Kit; class ATest", CHECK ("f(Kit.get());")),
                  TWINS ("src/test/java/"));
  assert_verdict ("fix: import r.Kit", TEST,
                  CLASS ("import «q|r».Kit; class ATest", CHECK ("f(Kit.get());")),
                  TWINS ("src/main/java/"));
  assert_verdict ("none", TEST, CLASS ("import «q|r».Kit; class ATest", CHECK ("f();")),
                  TWINS ("src/main/java/"));
  assert_verdict (
      "none", TEST,
      CLASS ("import «junit.framework|org.junit».Assert; class ATest", CHECK ("Assert.fail();")));
}

static void
test_what_reflection_sees (void)
{
#define BEAN(body) "static class Bean { " body " }\n" CHECK ("write(new Bean());")
  assert_in_class ("fix: class ATest.Bean", BEAN ("«private|public» int a;"));
  assert_in_class ("fix: class ATest.Bean", BEAN ("int «a|b»;"));
  assert_in_class ("fix: class ATest.Bean", BEAN ("int «getA|getB»() { return 1; }"));
  assert_in_class ("fix: class ATest.Bean", BEAN ("«int a; long b;|long b; int a;»"));
  assert_in_class ("fix: class ATest.Size", "enum Size { «S, L|L, S» }\n" CHECK ("write(Size.S);"));
  assert_in_class ("none", BEAN ("int a; «|/* why */ static void idle() {}»"));
}

static void
test_resources (void)
{
#define READS(name) TEST, CLASS ("class ATest", CHECK ("read(" name ");"))
  assert_verdict ("fix: in.txt", READS ("\"/data/in.txt\""), "src/test/resources/data/in.txt",
                  "a\n«b|c»\n");
  assert_verdict ("fix: in.json", READS ("\"in\", \".json\""), "src/test/resources/in.json",
                  "«1|2»");
  assert_verdict ("fix: a.xml", READS ("new File(\"src/test/cases\").listFiles()"),
                  "src/test/cases/a.xml", "«1|2»");
  assert_verdict ("none", READS ("\"in.txt\""), "src/test/resources/in.txt", "a\n",
                  "src/test/resources/main.txt", "«1|2»");
  assert_verdict ("none", READS ("\"in.txt\""), "src/test/resources/p/in.txt", "1",
                  "src/test/resources/q/in.txt", "«1|2»");
  assert_verdict ("fix: in.txt", READS ("\"in.txt\""), "src/test/resources/in.txt", "a«|\r»\n");
  assert_verdict ("fix: In.java", READS ("\"In.java\""), "src/test/resources/In.java",
                  "class In { «|int a;» }");
  assert_verdict ("fix: In.java", READS ("new File(\"cases\").listFiles()"),
                  "src/test/resources/cases/In.java", "class In { «|int a;» }");
  assert_verdict ("fix: Words.properties", READS ("ResourceBundle.getBundle(\"q.Words\")"),
                  "src/test/resources/q/Words.properties", "a=«1|2»");
  assert_verdict ("none", READS ("\"in.txt\""), "src/test/resources/in.txt", "1",
                  "lib/src/test/resources/in.txt", "«1|2»");
  assert_verdict ("none", READS ("\"messages.txt\""), "src/main/resources/messages.txt", "«1|2»");
}

static const char *
judge_deletion (const char *arguments, const char *deleted)
{
  static guint n_cases;

  git ("checkout -q --orphan deletion-%u", n_cases++);
  commit ("2020-01-01", "old", TEST,
          text_printf (CLASS ("class ATest", CHECK ("read(%s);")), arguments),
          "src/test/resources/p/in.txt", "1", "src/test/resources/q/in.txt", "2",
          "src/test/resources/q/out.txt", "3", NULL);
  git ("rm -q src/test/resources/%s", deleted);
  commit ("2020-03-01", "fix", NULL);

  return judge ("p.ATest::check");
}

static void
test_deleted_resources (void)
{
  g_assert_cmpstr (judge_deletion ("\"out.txt\"", "q/out.txt"), ==, "fix: out.txt");
  g_assert_cmpstr (judge_deletion ("new File(\"q\").listFiles()", "q/out.txt"), ==, "fix: out.txt");
  g_assert_cmpstr (judge_deletion ("\"in.txt\"", "q/out.txt"), ==, "none");
  g_assert_cmpstr (judge_deletion ("\"in.txt\"", "q/in.txt"), ==, "none");
}

static void
test_moves_are_no_change (void)
{
#define USER(name)                                                                                 \
  CLASS ("class " name " extends Base",                                                            \
         "void other() { unrelated(); }\n" CHECK ("help(\"in.txt\");"))
#define BASE(value) CLASS ("class Base", "void help(String s) { g(" value "); }")
  commit ("2020-01-01", "old", "test/p/OldTest.java", USER ("OldTest"), "test/p/Base.java",
          BASE ("1"), "test/in.txt", "1", NULL);
  commit ("2020-02-02", "move", "test/p/OldTest.java", NULL, "test/p/Base.java", NULL,
          "test/in.txt", NULL, TEST, USER ("ATest"), ROOT "Base.java", BASE ("1"),
          "src/test/resources/in.txt", "1", NULL);
  g_assert_cmpstr (judge ("ATest::check"), ==, "none");

  git ("checkout -q -b other HEAD~");
  commit ("2020-02-01", "edit", "test/p/Base.java", BASE ("2"), "test/in.txt", "2", NULL);
  commit ("2020-02-02", "move", "test/p/OldTest.java", NULL, "test/p/Base.java", NULL,
          "test/in.txt", NULL, TEST, USER ("ATest"), ROOT "Base.java", BASE ("2"),
          "src/test/resources/in.txt", "2", NULL);
  g_assert_cmpstr (judge ("ATest::check"), ==, "edit: in.txt; Base.help()");
}

static void
test_window (void)
{
  commit ("2020-01-01", "old", TEST, USER ("ATest"), ROOT "Base.java", BASE ("1"), NULL);
  git ("branch side");
  commit ("2020-01-31", "early", ROOT "Base.java", BASE ("2"), NULL);
  commit ("2020-02-10", "idle", NULL);
  g_assert_cmpstr (judge ("ATest::check"), ==, "none");

  git ("checkout -q side");
  commit ("2020-02-11", "aside", "README", "x", NULL);
  git ("merge -q -m merge main");
  g_assert_cmpstr (judge ("ATest::check"), ==, "none");

  commit ("2020-02-12", "off", TEST, CLASS ("class ATest", ""), NULL);
  commit ("2020-02-13", "meanwhile", ROOT "Base.java", BASE ("3"), NULL);
  commit ("2020-02-14", "on", TEST, USER ("ATest"), NULL);
  commit ("2020-02-15", "fix", NULL);
  g_assert_cmpstr (judge ("ATest::check"), ==, "on: Base.help()");
  g_assert_cmpstr (judge ("ATest::absent"), ==, "undetermined");
}

static void
test_new_heir (void)
{
  commit ("2020-01-01", "old", ROOT "Base.java", CLASS ("class Base", CHECK ("f();")), NULL);
  commit ("2020-03-01", "fix", TEST, CLASS ("class ATest extends Base", ""), NULL);

  g_assert_cmpstr (judge ("ATest::check"), ==, "fix: class ATest");
  g_assert_cmpstr (judge ("Base::check"), ==, "none");
}

static void
test_changed_lines (void)
{
  static const char *const cases[][3] = {
    { "a;\nb;\nc;\nd;\ne;", "a;\nB;\nC;\nd;\nE;", "11-12,14" },
    { "a;\nb;", "  a; // why\nx;\n\ny;\nb;", "11-13" },
    { "a;\nb;\nc;", "a;\nc;", "11" },
    { "a;\nb;", "", "10-11" },
    { "a;", "a; // why", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (keep (fl_list_changed_lines (FL_SYNTAX_JAVA, 10, cases[i][0], cases[i][1])),
                     ==, cases[i][2]);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/knowledge/a-new-or-changed-test-is-direct", test_direct);
  test_add ("/knowledge/layout-comments-and-switches-are-none", test_layout_and_switches);
  test_add ("/knowledge/what-runs-around-a-test-is-indirect", test_fixtures);
  test_add ("/knowledge/follows-helpers-and-fields", test_helpers_and_fields);
  test_add ("/knowledge/ignores-what-the-test-does-not-use", test_what_it_does_not_use);
  test_add ("/knowledge/follows-superclasses-and-other-classes", test_other_classes);
  test_add ("/knowledge/notices-a-name-that-comes-to-mean-other-code", test_other_meanings);
  test_add ("/knowledge/notices-what-reflection-sees", test_what_reflection_sees);
  test_add ("/knowledge/follows-the-files-that-a-test-names", test_resources);
  test_add ("/knowledge/notices-that-a-named-file-is-deleted", test_deleted_resources);
  test_add ("/knowledge/a-move-is-no-change-and-hides-none", test_moves_are_no_change);
  test_add ("/knowledge/counts-only-commits-in-the-window", test_window);
  test_add ("/knowledge/a-new-subclass-is-indirect", test_new_heir);
  test_add ("/knowledge/names-the-changed-lines", test_changed_lines);

  return g_test_run ();
}
