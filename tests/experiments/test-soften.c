/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "programs.h"

#define USER "src/main/java/User.java"
#define JUNIT4 "import org.junit.*; import static org.junit.Assert.*; public class T "
#define JUNIT5                                                                                     \
  "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*; class T "

static const char *
make_user (const char *field)
{
  return text_printf ("class User {\n"
                      "  String name, pwd; boolean loggedIn;\n"
                      "  void setName(String name) {\n"
                      "    this.name = name; }\n"
                      "  void setPwd(String pwd) {\n"
                      "    this.%s = pwd; }\n"
                      "  void login(String name, String pwd) {\n"
                      "    boolean known = name.equals(this.name);\n"
                      "    loggedIn = known & pwd.equals(this.pwd); }\n"
                      "}\n",
                      field);
}

/* The paper's example: the setter on line 6 writes the wrong field, and the test goes on to log in.
 * Another test sets only the name. */
static void
add_user_bug (const char *rule, const char *check)
{
  commit ("2020-01-01", "Add", USER, make_user ("name"), "src/test/java/T.java",
          text_printf (
              JUNIT4
              "{ %s @Test public void name() { new User().setName(\"a\"); }\n"
              "@Test public void user() { User u = new User(); u.setName(\"a\"); u.setPwd(\"b\");\n"
              "%s(u.pwd, org.hamcrest.CoreMatchers.is(\"b\"));\n"
              "u.login(\"a\", \"b\"); %s(u.loggedIn, org.hamcrest.CoreMatchers.is(true)); } }",
              rule, check, check),
          NULL);
  commit ("2020-02-01", "Mend", USER, make_user ("pwd"), NULL);
  import_bug ("U-1", "2020-01-15", "T::user");
}

/* Alone, line 6 ranks 1. With the two lines of login() it shares the places 1 to 3. */
static void
test_user (void)
{
  const char *repository;

  add_user_bug ("", "assertThat");
  repository = fingerprint ("repo");

  g_assert_true (g_str_has_prefix (csv ("soften study"),
                                   "bug,formula,hard_rank,soft_rank,polluted_lines,change,"));
  g_assert_cmpstr (fingerprint ("repo"), ==, repository);

  g_setenv ("JAVA_HOME", "/nowhere", TRUE);
  assert_contains (csv ("soften study"), "\nU-1,ochiai,1,2,2,worse,ranked,0,0\n");
  g_assert_cmpstr (columns (csv ("soften study --lines"), "file line"), ==,
                   USER " 8\n" USER " 9\n");
  g_assert_cmpstr (
      columns (csv ("soften study --ties best --formula dstar"), "formula soft_rank change"), ==,
      "dstar 1 same\n");
  assert_contains (csv ("soften study --summary"), "\nochiai,1,1,0,0,100,0,0,0\n");
  g_assert_cmpint (cli ("soften study --force").status, ==, 1);
  g_unsetenv ("JAVA_HOME");

  g_assert_cmpint (run ("mv repo away").status, ==, 0);
  assert_contains (csv ("soften study"), ",worse,");
  cli_ok ("export study pollution -o figure.pdf");
  assert_contains (run ("pdftotext figure.pdf -").out, "Polluted lines: 2. Shown here: 2.");
  assert_contains (cli ("export study soft-ranks --reverse -o figure.pdf").err,
                   "“soften --reverse” runs it");

  cli_ok ("remove study --bug U-1");
  cli_ok ("remove study --bug U-1 --undo");
  assert_contains (csv ("soften study"), ",worse,");
}

static void
test_reverse (void)
{
  add_user_bug (
      "@Rule public org.junit.rules.ErrorCollector c = new org.junit.rules.ErrorCollector();",
      "c.checkThat");

  assert_contains (csv ("soften study --reverse"), "\nU-1,ochiai,1,2,2,worse,ranked,0,0\n");
  assert_contains (csv ("soften study"), "\nU-1,ochiai,2,2,0,same,ranked,0,0\n");
}

/* Each test's outcome, and how many of a(), b() and c() it calls. Only a run with an endless loop
 * gets a short time limit, which a busy machine could make any test reach. */
static const char *
run_tests (const char *treatment, const char *tests)
{
  write_file ("project/src/main/java/A.java",
              "interface A {\nstatic void a() { }\nstatic void b() { }\nstatic void c() { "
              "}\nstatic int bad() { throw new AssertionError(); } }\n");
  write_file ("project/src/test/java/T.java", tests);
  cli_ok ("run project --assertions %s %s -o out.flspec", treatment,
          strstr (tests, "loops") != NULL ? "--timeout 3" : "");

  return columns (csv ("tests out.flspec"), "test outcome elements");
}

static void
test_frameworks (void)
{
  write_file ("project/src/test/java/Three.java",
              "public class Three extends junit.framework.TestCase { public void testIt() { "
              "assertEquals(1, 2); A.a(); junit.framework.Assert.assertNull(this); A.b(); } }");
  write_file ("project/src/test/java/Five.java",
              "class Five { @org.junit.jupiter.api.Test void t() { "
              "org.junit.jupiter.api.Assertions.assertTrue(false); A.a(); } }");
  write_file ("project/src/test/java/Check.java",
              "class Check { static void that(int n) { org.hamcrest.MatcherAssert.assertThat(n, "
              "org.hamcrest.CoreMatchers.is(0)); A.a(); } }");

  g_assert_cmpstr (
      run_tests (
          "soft", JUNIT4
          "{ @Test public void helper() { Check.that(1); A.b(); assert false; A.c(); }"
          "@Test(timeout = 9000) public void lambda() { java.util.Arrays.asList(1).forEach(n -> "
          "assertNull(\"first\", n)); A.a(); assertNull(\"second\", this); }"
          "@Test public void other() { if (this == null) assertTrue(false); else A.a(); } }"),
      ==, "Five#t fail 1\nT#helper fail 3\nT#lambda fail 1\nT#other pass 1\nThree#testIt fail 2\n");
  assert_contains (csv ("tests out.flspec"), "first expected null");
}

static void
test_what_stays_hard (void)
{
  g_assert_cmpstr (
      run_tests (
          "soft", JUNIT4
          "{ void no() { assertTrue(false); A.a(); } int dead() { fail(); return 1; }"
          "@Test public void argument() { assertEquals(1, A.bad()); A.a(); }"
          "@Test public void assigned() { Object o; assertNotNull(o = null); A.a(); o.hashCode(); }"
          "@Test public void caught() { try { no(); } catch (RuntimeException | AssertionError e) "
          "{ A.b(); } assertTrue(false); A.c(); }"
          "@Test(expected = AssertionError.class) public void expected() { no(); }"
          "@Test public void failed() { assertEquals(1, dead()); A.a(); }"
          "@Test public void thrown() { assertThrows(AssertionError.class, () -> no()); A.b(); "
          "fail(); A.c(); } }"),
      ==,
      "T#expected pass 0\nT#argument fail 1\nT#caught fail 2\nT#failed fail 0\n"
      "T#thrown fail 1\nT#assigned fail 0\n");
}

/* What a test meets after its first failure cannot make it pass, or be skipped. */
static void
test_outcomes (void)
{
  g_assert_cmpstr (
      run_tests ("soft", JUNIT4
                 "{ @Test public void assumes() { assertTrue(false); Assume.assumeTrue(false); }"
                 "@Test(expected = IllegalStateException.class) public void expects() { "
                 "assertTrue(false); throw new IllegalStateException(); }"
                 "@Test public void loops() { for (;;) { A.a(); assertTrue(false); } } @Test "
                 "public void resumes() { A.b(); } }"),
      ==, "T#expects fail 0\nT#assumes fail 0\nT#loops timeout 1\nT#resumes pass 1\n");
}

static void
test_cut (void)
{
  g_assert_cmpstr (
      run_tests (
          "cut", JUNIT5
          "{ @Test void all() { assertAll(() -> A.a(), () -> assertTrue(false), () -> A.b()); }"
          "@Test void caught() { assertThrows(AssertionError.class, () -> assertAll(() -> fail(), "
          "() -> A.a())); A.b(); }"
          "@Test void hard() { A.a(); A.b(); fail(); } }"),
      ==, "T#all fail 1\nT#caught pass 2\nT#hard fail 2\n");
}

static void
test_altered (void)
{
  Outcome outcome;

  commit ("2020-01-01", "Add", USER, make_user ("name"), "src/test/java/T.java",
          JUNIT4 "{ static boolean dirty; @Test public void a() { User u = new User(); "
                 "u.setPwd(\"b\"); assertNotNull(u.pwd); dirty = u.pwd == null; }"
                 "@Test public void b() { assertFalse(dirty); } }",
          NULL);
  commit ("2020-02-01", "Mend", USER, make_user ("pwd"), NULL);
  import_bug ("U-1", "2020-01-15", "T::a");
  outcome = cli ("soften study --format csv");

  assert_contains (outcome.err, "U-1: T#b has another outcome in the second run");
  g_assert_cmpstr (columns (outcome.out, "altered"), ==, "1\n");
}

static void
test_other_languages (void)
{
  commit ("2020-01-01", "Add", "index.js", "exports.a = 1;\n", NULL);
  commit ("2020-02-01", "Mend", "index.js", "exports.a = 2;\n", NULL);
  import_bug ("J-1", "2020-01-15", "test.js::a");

  assert_contains (cli ("soften study").err, "J-1: this experiment needs Java with JUnit.");
  assert_contains (cli ("run repo --assertions soft").err,
                   "this experiment needs Java with JUnit.");
}

static void
test_example (void)
{
  static const char *const figures[] = { "scores",     "coverage",     "score-map",
                                         "soft-ranks", "soft-changes", "pollution --bug Pantry-3" };
  const char *shipped;

  cli_ok ("example study");
  shipped = fingerprint ("study");
  assert_contains (csv ("soften study"), "\nPantry-3,ochiai,4,5,2,worse,");
  g_assert_cmpstr (fingerprint ("study"), ==, shipped);
  g_assert_cmpstr (columns (csv ("scores study"), "suite"), ==, "today\nin 2022\n");

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      cli_ok ("export study %s -o figure.pdf", figures[i]);
      assert_contains (run ("pdftotext figure.pdf -").out, i < 3 ? "today" : "Ochiai");
    }

  cli_ok ("report study -o paper");
  assert_contains (read_file ("paper/README.md"), "figures/scores-by-depth");
  assert_contains (read_file ("paper/tables/soft-changes.csv"), "ochiai,7,1,6,0,");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/soften/shows-the-papers-pollution", test_user);
  test_add ("/soften/in-reverse-takes-it-away", test_reverse);
  test_add ("/soften/rewrites-junit-3-4-5-and-hamcrest", test_frameworks);
  test_add ("/soften/leaves-fail-and-what-a-test-awaits", test_what_stays_hard);
  test_add ("/soften/changes-no-outcome-but-by-a-time-out", test_outcomes);
  test_add ("/soften/cuts-assert-all-at-its-first-failure", test_cut);
  test_add ("/soften/warns-of-a-test-that-depends-on-another", test_altered);
  test_add ("/soften/needs-junit", test_other_languages);
  test_add ("/soften/the-example-has-both-experiments", test_example);

  return g_test_run ();
}
