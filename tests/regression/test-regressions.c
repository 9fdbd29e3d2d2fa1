/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"
#include "support.h"

#define DAY "2020-01-01"
#define CIRCLE "src/main/java/Circle.java"
#define BY_HUNK "isolate --repo repo --good HEAD~ --bad HEAD --granularity hunk"

static const char circle_test[] =
    "public class CircleTest {\n"
    "  @org.junit.Test public void printsItsArea() {\n"
    "    org.junit.Assert.assertEquals(\"Circle: Area 12.56\", new Circle(2).toString());\n"
    "  }\n"
    "}\n";

static const char *
make_circle (const char *start, const char *pi, const char *area, const char *text)
{
  return keep (g_strdup_printf ("class Circle {\n  double r, area;\n"
                                "  Circle(double radius) {\n    r = radius;\n%s  }\n"
                                "  double getPi() {\n    return %s;\n  }\n"
                                "  double getArea() {\n    return %s;\n  }\n"
                                "  public String toString() {\n    return \"%s \" + getArea();\n"
                                "  }\n}\n",
                                start, pi, area, text));
}

static void
commit_good_circle (void)
{
  commit (DAY, "Good", CIRCLE, make_circle ("", "3.14", "3.14 * r * r", "Circle: Area"),
          "src/test/java/CircleTest.java", circle_test, NULL);
}

/* Figure 2 (a) to (d): a wrong value of pi, and a call that comes to use it. */
static void
test_first_circle (void)
{
  commit_good_circle ();
  commit (DAY, "Bad", CIRCLE, make_circle ("", "3.41", "getPi() * r * r", "Circle: Area"), NULL);
  assert_contains (csv (BY_HUNK), "\n3,0.5," CIRCLE ":7;" CIRCLE ":10," CIRCLE ":10,true,");
}

/* Figure 2 (e) to (h): an area that is worked out once, and wrongly; and other wording. */
static void
test_second_circle (void)
{
  const char *rows;

  commit_good_circle ();
  commit (DAY, "Bad", CIRCLE,
          make_circle ("    area = 3.14 * r;\n", "3.14", "area", "circle: area"), NULL);
  rows = csv (BY_HUNK);
  assert_contains (rows, "\n4,0.5," CIRCLE ":11," CIRCLE ":11;" CIRCLE ":14,true,");
  assert_contains (rows, "\n4,0.5," CIRCLE ":14," CIRCLE ":11;" CIRCLE ":14,true,");
}

/* The test x fails with a, and y with b. z fails with c alone, and w always. */
static const char suite[] =
    "t() { echo \"<testcase classname='T' name='$1'>\"; eval \"$2\" && echo '<failure/>';"
    " echo '</testcase>'; }\n"
    "[ -s broken ] && exit 1\n"
    "{ echo '<testsuite>'; t x '[ -s a ]'; t y '[ -s b ]'; t z '[ -s c -a ! -s a ]'; t w true;"
    " echo '</testsuite>'; } >out.xml; exit 1\n";

#define SCAN "--repo repo --range start..HEAD --test 'sh tests/run' --results out.xml"

static void
test_scan (void)
{
  Outcome outcome;

  commit (DAY, "Start", "tests/run", suite, "a", "", "b", "", "c", "", "broken", "", NULL);
  git ("tag start");
  commit (DAY, "Break two", "a", "1", "b", "1", NULL);
  commit (DAY, "Mend", "a", "", "b", "", NULL);
  commit (DAY, "Break one, and hide another", "a", "1", "c", "1", "d", "1", NULL);
  commit (DAY, "Break with the tests", "b", "1", "tests/notes", "1", NULL);
  commit (DAY, "Break the build", "broken", "1", NULL);

  outcome = cli ("regressions study " SCAN " -f csv");
  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (outcome.err, "parent: 5. Regressions isolated: 2. Left out for changing tests: "
                                "1. Pairs that could not be tested: 1.");
  assert_contains (outcome.out, "\n3,Q ⊂ F = Δ,1,50,0");
  assert_contains (outcome.out, "\n4,F ⊂ Q ⊂ Δ,1,50,0");
  g_assert_cmpstr (cli_ok ("regressions study -f csv"), ==, outcome.out);

  assert_contains (csv ("regressions " SCAN " --per-pair"), "\n3,0.5,a;b,b,true,");
  assert_contains (csv ("regressions study --per-pair"), "\n4,0.5,c,a;c,true,");
  assert_contains (cli ("regressions --repo repo --range start.. --test false").err,
                   "no test passes in any commit");
  assert_contains (cli ("regressions --repo repo --range HEAD..start --test true").err, "OLD..NEW");
}

static void
test_scan_follows_both_parents (void)
{
  commit (DAY, "Start", "a", "", "b", "", NULL);
  git ("tag start");
  commit (DAY, "One", "a", "1", NULL);
  git ("branch one");
  git ("checkout -qb other start");
  commit (DAY, "Other", "b", "1", NULL);
  git ("merge -q --no-edit one");
  assert_contains (csv ("regressions --repo repo --range start..HEAD --test '! [ -s a -a -s b ]'"),
                   "\n5,F = Q = Δ,2,100,0\n");
}

/* What the example holds is what the commands find. */
static void
test_example (void)
{
  const char *before;

  cli_ok ("example study");
  before = fingerprint ("study/regressions");
  assert_contains (before, "Pantry-4@");
  g_assert_cmpint (run ("rm -r study/regressions").status, ==, 0);
  cli_ok ("isolate study --bug Pantry-4 --good HEAD~8 --bad HEAD~7");
  cli_ok ("isolate study --bug Pantry-4 --good HEAD~ --bad HEAD");
  g_assert_cmpstr (fingerprint ("study/regressions"), ==, before);
}

static void
test_bug_needs_no_commands (void)
{
  cli_ok ("example study");
  assert_contains (csv ("isolate study --bug Pantry-2 --granularity hunk"),
                   "\n5,1,src/main/java/org/example/pantry/Parser.java:15,");

  cli_ok ("export study regression --regression Pantry-2 -o sets.csv");
  assert_contains (read_file ("sets.csv"), "Parser.java:15,edited,true,true,false,1,1.5");

  cli_ok ("remove study --bug Pantry-2");
  assert_contains (cli ("export study regression --regression Pantry-2 -o x.svg").err, "Pantry-4@");
}

static void
test_figures (void)
{
  commit (DAY, "Good", "<b>&", "", "c", "", NULL);
  commit (DAY, "Bad", "<b>&", "1", "c", "1", NULL);
  cli_ok ("isolate study --repo repo --good HEAD~ --bad HEAD --test '! [ -s c ]'");
  cli_ok ("export study regression -o sets.svg");
  assert_contains (read_file ("sets.svg"), ">&#60;b&#62;&#38;<");
  cli_ok ("export study regression-cases -o cases.pdf");
  assert_contains (run ("pdftotext cases.pdf -").out, "100.0%");
  assert_contains (cli ("export study regression --pair 2 -o x.svg").err, "last pair is number 1");
}

static void
test_damaged_file (void)
{
  cli_ok ("example study");
  write_file ("study/regressions/x.json",
              "{\"good\": \"a\", \"bad\": \"b\", \"granularity\": \"file\", \"failing\": [\"11\"],"
              " \"complements\": [\"1\"], \"changes\": [{\"kind\": \"added\", \"path\": \"p\"}]}");
  assert_contains (cli ("regressions study").err, "x.json");
  assert_contains (cli ("regressions study").err, "a 0 or a 1 for each change");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/regressions/first-circle", test_first_circle);
  test_add ("/regressions/second-circle", test_second_circle);
  test_add ("/regressions/scan", test_scan);
  test_add ("/regressions/scan-follows-both-parents", test_scan_follows_both_parents);
  test_add ("/regressions/example", test_example);
  test_add ("/regressions/bug-needs-no-commands", test_bug_needs_no_commands);
  test_add ("/regressions/figures", test_figures);
  test_add ("/regressions/damaged-file", test_damaged_file);

  return g_test_run ();
}
