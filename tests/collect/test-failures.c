/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Only the bug's failures count: not flaky ones, those that the probes cause, or unrelated ones. */

#include "columns.h"
#include "programs.h"

#define SOURCE "src/main/java/Calc.java"
#define TESTS "src/test/java/CalcTest.java"

#define MINUS_ONE "@Test public void minusOne() { assertEquals(1, Calc.abs(-1)); }"

/* The project's files are put back before each run, so tests count their runs beside it. */
#define COUNT_RUNS                                                                                 \
  "static int countRuns() throws Exception { int n = 1;"                                           \
  "  while (!new java.io.File(\"../run\" + n).createNewFile()) n++;"                               \
  "  return n; }"

/* Stands in for slowness, which would depend on the machine. */
#define HAS_PROBES "Calc.class.getResource(\"Calc.class\").getPath().contains(\"/instrumented/\")"

/* The fault is a @limit of -1, on line 3. */
static const char *
calc (int limit, const char *members)
{
  return text_printf ("public class Calc {\n"
                      "  public static int abs(int n) {\n"
                      "    return n < %d ? -n : n;\n"
                      "  }\n"
                      "  %s\n"
                      "}\n",
                      limit, members);
}

static const char *
test_class (const char *name, const char *members)
{
  return text_printf ("import org.junit.*; import static org.junit.Assert.*;\n"
                      "public class %s { %s }\n",
                      name, members);
}

/* vBuggy has the tests @before. The fix adds the tests @added, of which minusOne triggers it. */
static void
make_study (const char *before, const char *added)
{
  commit ("2020-01-01", "start", SOURCE, calc (-1, ""), TESTS, test_class ("CalcTest", before),
          NULL);
  commit ("2020-03-01", "fix", SOURCE, calc (0, ""), TESTS,
          test_class ("CalcTest", text_printf ("%s %s", before, added)), NULL);
  import_bug ("Calc-1", "2020-02-01", "CalcTest::minusOne");
}

static const char *
list_tests (const char *version)
{
  return columns (csv ("tests study --bug Calc-1 --version %s", version),
                  "test outcome relation flaky");
}

static const char *
evidence (const char *version)
{
  return columns (csv ("evaluate study --bug Calc-1 --version %s --formula ochiai", version),
                  "evidence");
}

static const char *
run_project (const char *options)
{
  cli_ok ("run project -o out.flspec %s", options);

  return columns (csv ("tests out.flspec"), "test outcome flaky");
}

static void
test_mended_by_another_commit (void)
{
  const char *tests = test_class (
      "CalcTest", "@Test public void one() { assertEquals(1, Calc.abs(-Calc.one())); }"
                  "@Test public void two() { assertEquals(2, Calc.abs(-Calc.two())); }");
  const char *right = "static int one() { return 1; } static int two() { return 2; }";

  commit ("2020-01-01", "start", SOURCE,
          calc (-1, "static int one() { return 1; } static int two() { return 3; }"), TESTS, tests,
          NULL);
  commit ("2020-02-15", "Mend another bug", SOURCE, calc (-1, right), NULL);
  commit ("2020-03-01", "fix", SOURCE, calc (0, right), NULL);
  import_bug ("Calc-1", "2020-02-01", "CalcTest::one");
  cli_ok ("collect study --version vbuggy");

  assert_contains (list_tests ("vbuggy"), "CalcTest#one fail related");
  assert_contains (list_tests ("vbuggy"), "CalcTest#two fail unrelated");
}

static void
test_mended_by_another_commit_in_mocha (void)
{
  const char *source = "exports.abs = n => n < %d ? -n : n;\nexports.two = () => %d;\n";

  commit ("2020-01-01", "start", "package.json", "{\"scripts\":{\"test\":\"mocha\"}}", "calc.js",
          text_printf (source, -1, 3), "test/calc.js",
          "const {equal} = require('assert'), calc = require('../calc');\n"
          "it('one', () => equal(calc.abs(-1), 1));\n"
          "it('two', () => equal(calc.abs(-calc.two()), 2));\n",
          NULL);
  commit ("2020-02-15", "Mend another bug", "calc.js", text_printf (source, -1, 2), NULL);
  commit ("2020-03-01", "fix", "calc.js", text_printf (source, 0, 2), NULL);
  import_bug ("Calc-1", "2020-02-01", "test/calc.js::one");
  cli_ok ("collect study --version vbuggy");

  assert_contains (list_tests ("vbuggy"), "test/calc.js::one fail related");
  assert_contains (list_tests ("vbuggy"), "test/calc.js::two fail unrelated");
}

static void
test_cannot_run_on_fix (void)
{
  const char *old = "src/main/java/Old.java";

  commit ("2020-01-01", "start", SOURCE, calc (-1, ""), old,
          "class Old { static int get() { return -1; } }", TESTS,
          test_class ("CalcTest",
                      "@Test public void far() { assertEquals(1, Old.get()); }"
                      "@Test public void near() { assertEquals(1, Calc.abs(Old.get())); }"),
          NULL);
  commit ("2020-02-15", "Remove Old", old, NULL, TESTS, test_class ("CalcTest", ""), NULL);
  commit ("2020-03-01", "fix", SOURCE, calc (0, ""), TESTS, test_class ("CalcTest", MINUS_ONE),
          NULL);
  import_bug ("Calc-1", "2020-02-01", "CalcTest::minusOne");
  cli_ok ("collect study --version vbuggy");

  assert_contains (list_tests ("vbuggy"), "CalcTest#far fail unrelated");
  assert_contains (csv ("check study"), "1 test: CalcTest#near.");
}

static void
test_flaky_detects_nothing (void)
{
  make_study (COUNT_RUNS "@Test public void flaky() throws Exception {"
                         "  assertEquals(5, Calc.abs(-5)); assertTrue(countRuns() > 1); }",
              MINUS_ONE);

  for (guint repeat = 1; repeat <= 3; repeat += 2)
    {
      assert_contains (cli ("collect study --version vbuggy --repeat %u", repeat).err,
                       "CalcTest#flaky is flaky");
      g_assert_cmpstr (list_tests ("vbuggy"), ==, "CalcTest#flaky pass - flaky\n");
      g_assert_cmpstr (evidence ("vbuggy"), ==, "no-failing-test\n");
    }
}

/* It fails in the measured run, passes on the fix, and then fails and passes. */
static void
test_failure_that_recurs (void)
{
  make_study (COUNT_RUNS "@Test public void flaky() throws Exception {"
                         "  assertEquals(5, Calc.abs(-5)); assertEquals(0, countRuns() % 2); }",
              MINUS_ONE);
  cli_ok ("collect study --version vbuggy");

  g_assert_cmpstr (list_tests ("vbuggy"), ==, "CalcTest#flaky fail related flaky\n");
  g_assert_cmpstr (evidence ("vbuggy"), ==, "no-failing-test\n");

  cli_ok ("report study --figures svg -o paper");
  assert_contains (read_file ("paper/methods.tex"), "detect 0 of the 1 bug");
  assert_contains (read_file ("paper/methods.tex"), "1 flaky test does not count as failing.");
}

static void
test_trigger_that_passes_once (void)
{
  make_study ("", COUNT_RUNS "@Test public void minusOne() throws Exception {"
                             "  assertEquals(1, Calc.abs(countRuns() == 3 ? 1 : -1)); }");
  cli_ok ("collect study --version vd4j");

  g_assert_cmpstr (list_tests ("vd4j"), ==, "CalcTest#minusOne fail related flaky\n");
  g_assert_cmpstr (evidence ("vd4j"), ==, "ranked\n");

  cli_ok ("convert study --bug Calc-1 --version vd4j --to packed -o copy.flspec");
  g_assert_cmpstr (columns (csv ("evaluate copy.flspec --formula ochiai"), "evidence"), ==,
                   "ranked\n");
}

static void
test_trigger_that_fails_once (void)
{
  make_study ("", COUNT_RUNS "@Test public void minusOne() throws Exception {"
                             "  Calc.abs(1); assertTrue(countRuns() > 1); }");

  assert_contains (cli ("collect study --version vd4j").err, "is not reproduced");
}

/* The test would pass if it found the file that it has left, and would fail on the fix if it did
 * not find the one that it has removed. */
static void
test_leftover_files (void)
{
  commit ("2019-01-01", "data", "data.txt", "", NULL);
  make_study ("", "@Test public void minusOne() throws Exception {"
                  "  if (!new java.io.File(\"left\").createNewFile()) return;"
                  "  assertTrue(new java.io.File(\"data.txt\").delete());"
                  "  assertEquals(1, Calc.abs(-1)); }");
  cli_ok ("collect study --version vd4j --repeat 2");

  g_assert_cmpstr (list_tests ("vd4j"), ==, "CalcTest#minusOne fail related -\n");
}

static void
test_order (void)
{
  make_study (
      "static int input = 1; static boolean isSpoiled; static int[] values;"
      "@Test public void comesFirst() { input = -1; isSpoiled = true; values = new int[] { -1 }; }"
      "@Test public void minusOne() { assertEquals(1, Calc.abs(input)); }"
      "@Test public void reliant() { assertEquals(1, Calc.abs(values[0])); }"
      "@Test public void victim() { Calc.abs(1); assertFalse(isSpoiled); }",
      "");
  cli_ok ("collect study --version vbuggy");

  g_assert_cmpstr (list_tests ("vbuggy"), ==,
                   "CalcTest#comesFirst pass - -\n"
                   "CalcTest#minusOne fail related -\n"
                   "CalcTest#victim fail unrelated -\n"
                   "CalcTest#reliant fail related -\n");
}

static void
test_junit_probes (void)
{
  write_file ("project/" SOURCE, calc (-1, ""));
  write_file ("project/" TESTS,
              test_class ("CalcTest",
                          MINUS_ONE "@Test public void clocked() { assertFalse(" HAS_PROBES "); }"
                                    "@Test(timeout = 2000) public void limited() throws Exception {"
                                    "  if (" HAS_PROBES ") Thread.sleep(1000000); }"
                                    "@Test public void slow() throws Exception {"
                                    "  if (" HAS_PROBES ") Thread.sleep(1000000); }"));

  g_assert_cmpstr (run_project ("--timeout 4"), ==,
                   "CalcTest#minusOne fail -\n"
                   "CalcTest#slow pass probes\n"
                   "CalcTest#limited pass probes\n"
                   "CalcTest#clocked pass probes\n");
}

/* "work" takes 600 ms with probes and none without, and then goes on to line 8. */
static void
write_mocha_project (const char *tests)
{
  write_file ("project/lib/calc.js",
              "exports.abs = function (n) {\n"
              "  return n < -1 ? -n : n;\n"
              "};\n"
              "exports.work = function (done) {\n"
              "  const end = Date.now() + (/cov[_]/.test(require('fs').readFileSync(__filename)) ? "
              "600 : 0);\n"
              "  const step = () => (Date.now() < end ? setImmediate(step) : finish());\n"
              "  function finish() {\n"
              "    done();\n"
              "  }\n"
              "  step();\n"
              "};\n");
  write_file (
      "project/test/a.js",
      text_printf ("const assert = require('assert'), calc = require('../lib/calc');\n%s", tests));
}

static void
test_mocha_probes (void)
{
  write_mocha_project ("it('works', (done) => calc.work(done)).timeout(300);"
                       "it('abs of -5', () => assert.equal(calc.abs(-5), 5));"
                       "it('abs of -1', () => assert.equal(calc.abs(-1), 1));");

  g_assert_cmpstr (run_project (""), ==,
                   "test/a.js::works pass probes\n"
                   "test/a.js::abs of -5 pass -\n"
                   "test/a.js::abs of -1 fail -\n");
  g_assert_cmpstr (columns (csv ("rank out.flspec --top 1"), "rank line"), ==, "1 2\n");
  g_assert_cmpstr (columns (csv ("tests out.flspec"), "elements"), ==, "4\n1\n1\n");
}

static void
test_mocha_slow_hook (void)
{
  write_mocha_project ("describe('a', function () { this.timeout(300);"
                       "  before((done) => calc.work(done));"
                       "  it('exits', () => process.exit(0)); it('runs', () => {}); });");

  run_project ("");
  g_assert_cmpstr (columns (csv ("tests out.flspec"), "outcome flaky"), ==,
                   "skip probes\ncrash -\npass -\n");
}

static void
test_mocha_real_failures (void)
{
  write_mocha_project (
      "let input = 1; it('prepares', () => { input = -1; });"
      "it('follows', () => assert.equal(calc.abs(input), 1));"
      "it('is late', () => { for (const end = Date.now() + 100; Date.now() < end;);"
      "}).timeout(20);");

  g_assert_cmpstr (run_project (""), ==,
                   "test/a.js::prepares pass -\n"
                   "test/a.js::follows fail -\n"
                   "test/a.js::is late timeout -\n");
}

static void
test_command (void)
{
  write_file ("project/src/a.c", "int a = 1;\nint b = 1;\n");
  write_file (
      "project/tests/run",
      "printf 'TN:%s\\nSF:src/a.c\\nDA:%s,1\\nend_of_record\\n' once 1 always 2 >all.info\n"
      "mkdir ../mark && failure='<failure/>'\n"
      "t() { echo \"<testcase classname='T' name='$1'>$2</testcase>\"; }\n"
      "echo \"<testsuite>$(t once $failure; t always '<failure/>')</testsuite>\" >results.xml\n");

  run_project ("--set 'test-command=sh tests/run' --set coverage=all.info "
               "--set results=results.xml");
  g_assert_cmpstr (columns (csv ("tests out.flspec"), "outcome flaky"), ==, "pass flaky\nfail -\n");
}

/* The fix changes a constant and a signature, and removes a method that a helper calls. */
static void
test_compiled_against_fix (void)
{
  commit ("2020-01-01", "start", SOURCE,
          calc (-1, "static final int TWO = 3; static int one() { return 0; }"
                    "static int gone() { return 0; }"),
          TESTS,
          test_class ("CalcTest", "@Test public void constant() { assertEquals(2, Calc.TWO); }"
                                  "@Test public void signature() { assertEquals(1, Calc.one()); }"),
          "src/test/java/Helper.java", "class Helper { static int get() { return Calc.gone(); } }",
          "src/test/java/OldTest.java",
          test_class ("OldTest",
                      MINUS_ONE "@Test public void gone() { assertEquals(1, Helper.get()); }"),
          NULL);
  commit ("2020-03-01", "fix", SOURCE,
          calc (0, "static final int TWO = 2; static long one() { return 1; }"),
          "src/test/java/Helper.java", NULL, "src/test/java/OldTest.java", NULL, NULL);
  import_bug ("Calc-1", "2020-02-01", "CalcTest::constant");
  cli_ok ("collect study");

  g_assert_cmpstr (list_tests ("vd4j"), ==,
                   "CalcTest#constant fail related -\n"
                   "CalcTest#signature fail related -\n");
  g_assert_cmpstr (list_tests ("vbuggy"), ==,
                   "CalcTest#constant fail related -\n"
                   "CalcTest#signature fail related -\n"
                   "OldTest#minusOne fail related -\n"
                   "OldTest#gone fail - -\n");
}

/* Two tests fail on line 1 alone. Where they count, Ochiai gives that line 2 / sqrt (3 * 2), and
 * the fault 1 / sqrt (3). */
static void
make_study_with_broken_tests (void)
{
  make_study (MINUS_ONE "@Test public void a() { new Calc(); fail(); }"
                        "@Test public void b() { new Calc(); fail(); }",
              "");
}

static const char *
export_mfr (const char *arguments)
{
  cli_ok ("export study %s --formula ochiai -o table.csv", arguments);

  return columns (read_file ("table.csv"), "version mfr");
}

static void
test_paper_tables (void)
{
  make_study_with_broken_tests ();
  cli_ok ("mine study");
  cli_ok ("collect study");

  g_assert_cmpstr (export_mfr ("overall"), ==, "vD4J 1\nvBuggy 1\n");
  g_assert_cmpstr (export_mfr ("table-6"), ==, "vD4J 1\nvBuggy 2\n");
  g_assert_cmpstr (export_mfr ("table-6 --unrelated drop"), ==, "vD4J 1\nvBuggy 1\n");
}

static void
test_bugsjs_convention (void)
{
  const char *evaluate = "evaluate study --bug Calc-1 --version vd4j --formula ochiai";

  make_study ("@Test public void broken() { Calc.abs(2); fail(); }", MINUS_ONE);
  cli_ok ("collect study --version vd4j");

  g_assert_cmpstr (columns (csv ("%s", evaluate), "tests failing"), ==, "1 1\n");
  g_assert_cmpstr (columns (csv ("%s --convention bugsjs", evaluate), "tests failing"), ==,
                   "2 1\n");
}

static void
test_soften (void)
{
  make_study_with_broken_tests ();

  g_assert_cmpstr (
      columns (csv ("soften study --formula ochiai --unrelated keep"), "hard_rank soft_rank"), ==,
      "1 1\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/failures/what-never-reaches-the-fixed-files-is-unrelated", test_cannot_run_on_fix);
  test_add ("/failures/what-another-commit-mends-is-unrelated", test_mended_by_another_commit);
  test_add ("/failures/what-another-commit-mends-is-unrelated-in-mocha",
            test_mended_by_another_commit_in_mocha);
  test_add ("/failures/a-flaky-test-detects-nothing", test_flaky_detects_nothing);
  test_add ("/failures/a-flaky-failure-that-recurs-is-left-out", test_failure_that_recurs);
  test_add ("/failures/a-trigger-that-passes-once-counts", test_trigger_that_passes_once);
  test_add ("/failures/a-trigger-that-fails-once-does-not", test_trigger_that_fails_once);
  test_add ("/failures/no-run-finds-the-files-of-an-earlier-one", test_leftover_files);
  test_add ("/failures/tests-are-judged-in-their-order", test_order);
  test_add ("/failures/probes-fail-no-junit-test", test_junit_probes);
  test_add ("/failures/probes-fail-no-mocha-test", test_mocha_probes);
  test_add ("/failures/a-slow-hook-loses-no-test", test_mocha_slow_hook);
  test_add ("/failures/real-mocha-failures-stay", test_mocha_real_failures);
  test_add ("/failures/a-test-command-is-run-again", test_command);
  test_add ("/failures/tests-are-compiled-against-the-fix", test_compiled_against_fix);
  test_add ("/failures/the-papers-tables-keep-unrelated-ones", test_paper_tables);
  test_add ("/failures/bugsjs-counts-a-collected-unrelated-failure-as-passing",
            test_bugsjs_convention);
  test_add ("/failures/soften-leaves-out-other-failures", test_soften);

  return g_test_run ();
}
