/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "programs.h"

#define CASE(owner, name, body)                                                                    \
  "<testcase classname='" owner "' name='" name "' time='0'>" body "</testcase>"
#define FAILURE "<failure message='no'/>"

#define outcomes() columns (csv ("tests c --results r.xml"), "test outcome elements")
#define warnings() cli ("rank c --results r.xml").err

/* Writes the report for a test, which executes the lines that @lines has as digits. */
static void
cover (const char *test, const char *lines)
{
  g_autoptr (GString) text = g_string_new ("SF:price.c\n");

  for (int line = '1'; line <= '4'; line++)
    g_string_append_printf (text, "DA:%c,%d\n", line, strchr (lines, line) != NULL);
  write_file (text_printf ("c/%s.info", test), g_string_append (text, "end_of_record\n")->str);
}

static void
write_results (const char *cases)
{
  write_file ("r.xml",
              text_printf ("<testsuites><testsuite name='s'>%s</testsuite></testsuites>", cases));
}

static void
test_go_subtests (void)
{
  write_results (
      CASE ("m/shop", "TestTotal", FAILURE) CASE ("m/shop", "TestTotal/few", "")
          CASE ("m/shop", "TestTotal/many", FAILURE) CASE ("m/shop", "TestTotal/many/deep", FAILURE)
              CASE ("m/shop", "TestOwn", FAILURE) CASE ("m/shop", "TestOwn/a", "")
                  CASE ("m/tax", "TestWhole", FAILURE) CASE ("m/tax", "TestWhole/a", "")
                      CASE ("m/tax", "TestWhole/b", FAILURE)
                          CASE ("m/bad", "[build failed]", "<error message='Build error'/>"));
  cover ("TestTotal_few", "1");
  cover ("TestTotal_many_deep", "12");
  cover ("TestOwn_a", "123");
  cover ("tax.TestWhole", "4");

  for (int i = 0; i < 2; i++)
    {
      g_assert_cmpstr (
          outcomes (), ==,
          "m/shop::TestTotal/few pass 1\nm/shop::TestTotal/many/deep fail 2\nm/shop::TestOwn fail "
          "3\n"
          "m/shop::TestOwn/a pass 3\nm/tax::TestWhole fail 1\nm/bad::[build failed] skip 0\n");
      cover ("TestTotal", "12");
    }
  assert_contains (warnings (), "m/bad::[build failed] failed. It is for no one test");
}

static void
test_node (void)
{
  write_file (
      "r.xml",
      "<testsuites>" CASE ("test", "top", "") "<testsuite name='price'>" CASE ("test", "many",
                                                                               FAILURE)
          CASE ("test", "gift", "<skipped type='todo'/>" FAILURE) "<testsuite name='inner'>" CASE (
              "test", "many",
              "") "</testsuite></testsuite>"
                  "<testsuite name='tax'>" CASE (
                      "test", "is &amp;quot;1&amp;quot;",
                      "") "</testsuite>" CASE ("test", "/p/b.test.js",
                                               "<failure>[Error: test failed] { exitCode: 1 "
                                               "}</failure>") "</testsuites>");
  cover ("top", "4");
  cover ("price many", "12");
  cover ("price_inner_many", "1");
  cover ("tax is 1", "123");

  g_assert_cmpstr (outcomes (), ==,
                   "top pass 1\nprice many fail 2\nprice gift skip 0\nprice inner many pass 1\ntax "
                   "is \"1\" pass 3\n"
                   "/p/b.test.js skip 0\n");
}

static const char *
warn_of_node (guint n_failures)
{
  write_file (
      "r.xml",
      text_printf ("<testsuites><testsuite name='plain'>%s</testsuite><testsuite name='parent'>%s"
                   "</testsuite><!-- suites 1 --><!-- fail %u --></testsuites>",
                   CASE ("test", "a", FAILURE), CASE ("test", "child", ""), n_failures));
  cover ("plain a", "1");
  cover ("parent child", "2");

  return strstr (cli ("tests c --results r.xml").err, "“parent” or another");
}

static void
test_node_omits_failure (void)
{
  g_assert_null (warn_of_node (1));
  g_assert_nonnull (warn_of_node (2));
}

#define GRADLE(name, body) CASE ("shop.PriceTest", name, body)
#define THROWN_IN(method)                                                                          \
  "<failure>E\n\tat app//shop.PriceTest.check(PriceTest.java:3)\n\tat app//shop.PriceTest." method \
  "(PriceTest.java:9)</failure>"

static void
test_gradle (void)
{
  write_results (GRADLE ("has a title", THROWN_IN ("titled")) GRADLE ("few()", "")
                     GRADLE ("[1] 10", "") GRADLE ("[2] 3", "")
                         GRADLE ("[1] 10", THROWN_IN ("many")) GRADLE ("[2] 9", "")
                             GRADLE ("n is 1", "") GRADLE ("n is 2", THROWN_IN ("named"))
                                 CASE ("shop.TaxTest", "many()", "")
                                     CASE ("shop.BrokenTest", "initializationError", FAILURE));
  cover ("PriceTest.titled", "4");
  cover ("PriceTest.few", "1");
  cover ("PriceTest.other", "12");
  cover ("PriceTest.many[1]", "123");
  cover ("PriceTest.many[2]", "1234");
  cover ("PriceTest_named", "34");
  cover ("TaxTest.many", "234");

  g_assert_cmpstr (
      outcomes (), ==,
      "shop.PriceTest::titled fail 1\nshop.PriceTest::few() pass 1\nshop.PriceTest::other pass 2\n"
      "shop.PriceTest::many[1] fail 3\nshop.PriceTest::many[2] pass 4\nshop.PriceTest::named fail "
      "2\n"
      "shop.TaxTest::many() pass 3\nshop.BrokenTest::initializationError skip 0\n");
}

static void
test_gradle_without_trace (void)
{
  write_results (GRADLE ("few()", "") GRADLE ("repetition 1 of 2", FAILURE)
                     GRADLE ("repetition 2 of 2", ""));
  cover ("shop.PriceTest#few", "1");
  cover ("shop.PriceTest#many", "12");
  g_assert_cmpstr (outcomes (), ==, "shop.PriceTest::few() pass 1\nshop.PriceTest::many fail 2\n");

  write_results (GRADLE ("few()", "") GRADLE ("[1] 10", FAILURE) GRADLE ("[1] 10", ""));
  cover ("shop.PriceTest#other", "13");
  assert_contains (cli_refused ("rank c --results r.xml"),
                   "Gradle leaves the method out of the name");
}

static void
test_nested_classes (void)
{
  write_results (GRADLE ("few()", "") CASE ("shop.PriceTest$In", "deep()", FAILURE)
                     CASE ("shop.TaxTest", "few()", ""));
  cover ("PriceTest", "12");
  cover ("TaxTest", "1");

  g_assert_cmpstr (outcomes (), ==, "shop.PriceTest fail 2\nshop.TaxTest pass 1\n");
}

#define CTEST(name, status, body)                                                                  \
  "<testcase name='" name "' classname='" name "' status='" status "'>" body "</testcase>"

static void
test_ctest (void)
{
  write_results (CTEST ("few", "run", "")
                     CTEST ("many", "fail", "<failure message=''/><system-out>wrong</system-out>")
                         CTEST ("off", "disabled", "<system-out>Disabled</system-out>")
                             CTEST ("skips", "notrun", "<skipped message='SKIP_RETURN_CODE=77'/>")
                                 CTEST ("unbuilt", "notrun",
                                        "<skipped message='Unable to find executable'/>"));
  cover ("few", "1");
  cover ("many", "12");

  g_assert_cmpstr (columns (csv ("tests c --results r.xml"), "outcome message"), ==,
                   "pass -\nfail wrong\nskip -\nskip -\nskip Unable to find executable\n");
  g_assert_cmpstr (warnings (), ==,
                   "warning: r.xml: 1 test could not be run, and is left out: “unbuilt” (Unable to "
                   "find executable).\n");
  assert_contains (cli_ok ("rank c --results r.xml"), "3 skipped tests are left out.");
}

static void
test_status (void)
{
  write_results (CTEST ("few", "Passed", "") CTEST ("many", "FAILED", "")
                     CTEST ("odd", "shaky", ""));
  cover ("few", "1");
  cover ("many", "12");
  cover ("odd", "3");

  g_assert_cmpstr (outcomes (), ==, "few pass 1\nmany fail 2\nodd pass 1\n");
  assert_contains (warnings (), "the status “shaky” is not known");
}

#define JEST(name, body) CASE (name, name, body)

/* The suite counts three of its four tests. */
static void
test_jest (void)
{
  write_file ("r.xml", "<testsuites name='jest tests'><testsuite tests='3'>" JEST ("price fast", "")
                           JEST ("price many", FAILURE) JEST ("price gift wrap", "")
                               JEST ("price idle", "") "</testsuite><testsuite tests='0'>" CASE (
                                   "Test suite failed to run", "q.test.js", "<error/>")
                                   CASE ("Test suite failed to run", "q.test.js",
                                         FAILURE) "</testsuite></testsuites>");
  cover ("price_fast", "1");
  cover ("price_many", "12");
  cover ("price_idle", "");

  g_assert_cmpstr (
      outcomes (), ==,
      "price fast pass 1\nprice many fail 2\nprice gift wrap skip 0\nprice idle pass 0\n"
      "Test suite failed to run q.test.js skip 0\n");
}

static void
test_decomposed_name (void)
{
  write_results (CASE ("T", "caf\u00e9", FAILURE) CASE ("T", "cafe", ""));
  cover ("T.cafe\u0301", "12");
  cover ("T.cafe", "1");

  g_assert_cmpstr (outcomes (), ==, "T::caf\u00e9 fail 2\nT::cafe pass 1\n");
}

static void
test_repeats (void)
{
  write_spectrum ("s", "a$C#m():1\na$C#m():2\na$C#m():3\n",
                  "T#a 100 -\nT#b 100 +\nT#p[0] 001 +\nT#p[1] 001 +\nT#c 000 +\nT#a 110 -\nT#b 100 "
                  "+\nT#c 010 -\n");
  cli_ok ("attach study --bug P-1 --version vd4j s");
  cli_ok ("convert s --to tcm -o s.tcm");

  for (int i = 0; i < 3; i++)
    g_assert_cmpstr (
        columns (
            csv ("rank %s", (const char *[]){ "s", "s.tcm", "study --bug P-1 --version vd4j" }[i]),
            "line ef ep nf np"),
        ==, "2 2 0 0 3\n1 1 1 1 2\n3 0 2 2 1\n");
  g_assert_cmpstr (columns (csv ("rank s --level method"), "ef ep"), ==, "2 3\n");
  g_assert_cmpstr (columns (csv ("tests s"), "test elements"), ==,
                   "T#a 2\nT#b 1\nT#p[0] 1\nT#p[1] 1\nT#c 1\n");
  assert_contains (cli ("rank s").err,
                   "3 tests ran more than once, and each counts once. 1 test failed in only some");

  g_assert_cmpstr (columns (csv ("rank study --bug P-1 --version vd4j --convention gzoltar"),
                            "line ef ep nf np"),
                   ==, "2 2 0 1 5\n1 2 2 1 3\n3 0 2 3 3\n");
}

/* Its tests.csv has 5,598 rows, of which 9 fail, and lists each test three times. */
static void
test_real_repeats (void)
{
  const char *archive = corpus_path ("report-day/Lang-19.tar.xz");

  if (archive == NULL)
    return;

  write_file ("faults.txt", "StringUtils.java:1\n");
  for (int i = 0; i < 2; i++)
    g_assert_cmpstr (
        columns (csv ("evaluate %s --faults faults.txt --formula ochiai --convention %s", archive,
                      i == 0 ? "standard" : "gzoltar"),
                 "tests failing"),
        ==, i == 0 ? "1866 3\n" : "5598 9\n");
}

static void
test_idle_failure (void)
{
  write_spectrum ("s", "a$C#m():1\n", "T#a 1 -\nT#b 0 -\nT#c 0 +\n");

  assert_contains (cli ("rank s").err, "1 failing test executed nothing that is ranked: “T#b”.");
  assert_contains (cli ("attach study --bug P-1 --version vd4j s").err, "executed nothing");
}

static void
test_gzoltar_columns (void)
{
  static const char *const files[] = {
    "name,outcome,runtime,stacktrace\nT#a[1,2],FAIL,NA,was 1, not 2\nT#b,PASS,7,\n",
    "outcome,runtime,name,stacktrace\nFAIL,5,T#a[1,2],was 1, not 2\nPASS,7,T#b,\n",
    "stacktrace,name,outcome,runtime\nwas 1, not 2,T#a[1,2],FAIL,5\n,T#b,PASS,7\n",
    "Runtime;Stack trace;Outcome;Name\n5;was 1, not 2;FAIL;T#a[1,2]\n7;;PASS;T#b\n",
    "runtime,stacktrace,name\n5,\"was 1, not 2\n\",\"T#a[1,2]\"\n7,,T#b\n",
    "name,remark,stacktrace,outcome\nT#a[1,2],new,was 1, not 2,FAIL\nT#b,,,PASS\n",
  };

  write_spectrum ("s", "a$C#m(int,int):1\n", "T#a 1 -\nT#b 0 +\n");
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      write_file ("s/tests.csv", files[i]);
      g_assert_cmpstr (columns (csv ("tests s"), "test outcome"), ==, "T#a[1,2] fail\nT#b pass\n");
      assert_contains (csv ("tests s"), "was 1, not 2");
    }
  assert_contains (cli ("tests s").err, "tests.csv: this column is not read: “remark”.");

  write_file ("s/spectra.csv", "id,name,note\n0,a$C#m(int,int):1,x\n");
  g_assert_cmpstr (columns (csv ("rank s"), "name line"), ==, "a.C#m(int,int) 1\n");
  assert_contains (cli ("rank s").err, "spectra.csv: these columns are not read: “id”, “note”.");

  write_file ("s/tests.csv", "outcome,runtime\nFAIL,5\nPASS,7\n");
  assert_contains (cli_refused ("rank s"), "this file has no column “name”");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/results/go-counts-a-parent-only-for-itself", test_go_subtests);
  test_add ("/results/node-names-tests-after-their-suites", test_node);
  test_add ("/results/a-failure-that-node-omits-is-noticed", test_node_omits_failure);
  test_add ("/results/gradle-display-names-find-their-methods", test_gradle);
  test_add ("/results/gradle-failure-is-never-guessed", test_gradle_without_trace);
  test_add ("/results/a-class-includes-its-nested-classes", test_nested_classes);
  test_add ("/results/ctest-names-what-it-could-not-run", test_ctest);
  test_add ("/results/a-status-gives-the-outcome", test_status);
  test_add ("/results/jest-todo-is-skipped", test_jest);
  test_add ("/results/a-report-has-either-unicode-spelling", test_decomposed_name);
  test_add ("/results/a-test-that-ran-twice-counts-once", test_repeats);
  test_add ("/results/a-real-suite-that-ran-three-times", test_real_repeats);
  test_add ("/results/names-a-failure-that-executed-nothing", test_idle_failure);
  test_add ("/results/gzoltar-columns-in-any-order", test_gzoltar_columns);

  return g_test_run ();
}
