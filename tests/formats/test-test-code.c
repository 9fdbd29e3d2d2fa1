/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "programs.h"

/* The files of @files that are ranked in a spectrum with @tests, in order. Spaces part both lists.
 */
static const char *
ranked (const char *files, const char *tests, const char *options)
{
  g_auto (GStrv) paths = g_strsplit (files, " ", -1);
  g_auto (GStrv) names = g_strsplit (tests, " ", -1);
  g_autoptr (GString) text = g_string_new ("#tests\n");

  for (GStrv name = names; *name != NULL; name++)
    g_string_append_printf (text, "%s PASSED\n", *name);
  g_string_append (text, "\n#uuts\n");
  for (GStrv path = paths; *path != NULL; path++)
    g_string_append_printf (text, "%s:1\n", *path);
  g_string_append (text, "\n#matrix\n");
  for (GStrv name = names; *name != NULL; name++)
    g_string_append (text, "0 1\n");
  write_file ("m.tcm", text->str);

  return g_strchomp (g_strdelimit (
      (char *) keep (g_strdup (columns (csv ("rank m.tcm --level file %s", options), "file"))),
      "\n", ' '));
}

static void
test_languages (void)
{
  g_assert_cmpstr (
      ranked (
          "src/a.c tests/run.c src/test_a.c src/b_test.cc src/CartTest.cpp a_test.go lib/a.test.js "
          "lib/__tests__/b.js spec/a_spec.rb pkg/test_m.py conftest.py pkg/tests/util.py "
          "src/test/java/a/Helper.java src/androidTest/a/B.kt a/FooTest.java Shop.Tests/Cart.cs",
          "t1", ""),
      ==, "src/a.c");
  g_assert_cmpstr (
      ranked ("/home/test/p/a.c /home/test/p/tests/b.c /usr/include/gtest/gtest.h", "t1", ""), ==,
      "/home/test/p/a.c");
}

static void
test_product (void)
{
  static const char *const cases[][2] = {
    { "a.c contest.c latest/b.c src/main/java/a/TestCase.java src/spec/parser.c tensor_spec.py",
      "t1" },
    { "a/ChiSquare.java a/ChiSquareTest.java a/TestUtils.java a/test/B.java", "a.MeanTest#sums" },
    { "django/a.py django/test/client.py stats/t_test.py", "tests/test_a.py::test_it" },
    { "a.js ab_test.js", "ab_test.test.js::adds" },
    { "calc.py other.py", "calc.py::calc.add" },
    { "test/a.c test/b.c", "t1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (ranked (cases[i][0], cases[i][1], ""), ==, cases[i][0]);
}

static void
test_names_of_tests (void)
{
  const char *files =
      "a/Bug7.java a/ChiSquareTest.java a/ChiSquareTestTest.java a/Mean.java a/TestHelper.java";

  g_assert_cmpstr (ranked (files, "a.ChiSquareTestTest#sums a.Bug7$Inner#holds", ""), ==,
                   "a/ChiSquareTest.java a/Mean.java");
  g_assert_cmpstr (ranked (files, "a.ChiSquareTestTest.sums holds(a.Bug7)", ""), ==,
                   "a/ChiSquareTest.java a/Mean.java");
  g_assert_cmpstr (ranked ("check_m.py m.py", "check_m.py::test_it", ""), ==, "m.py");
}

static void
test_anonymous_tests (void)
{
  write_file ("s/matrix", "1 1 -\n");
  write_file ("s/spectra", "a.ChiSquareTest#1\na.Mean#1\n");
  g_assert_cmpstr (columns (csv ("rank s"), "file"), ==, "a/ChiSquareTest.java\na/Mean.java\n");

  write_file ("s/spectra", "a.MeanTest#1\na.Mean#1\n");
  g_assert_cmpstr (columns (csv ("rank s"), "file"), ==, "a/Mean.java\n");
}

static void
test_requests (void)
{
  const char *files = "src/a.c src/self_test.c tests/run.c";

  g_assert_cmpstr (ranked (files, "t1", "--include src"), ==, "src/a.c");
  g_assert_cmpstr (ranked (files, "t1", "--include '*'"), ==, files);
  g_assert_cmpstr (ranked (files, "t1", "--convention gzoltar"), ==, files);
  g_assert_cmpstr (ranked (files, "t1", "--include src --include self_test.c"), ==,
                   "src/a.c src/self_test.c");
  assert_contains (cli ("rank m.tcm").err,
                   "2 files are test code, and are not ranked, such as src/self_test.c.");
}

/* The failing test alone executes three lines of its own, which would come before the fault. */
static void
test_study (void)
{
  write_file ("c/a.info", "TN:adds\nSF:src/calc.c\nDA:1,1\nDA:5,0\nend_of_record\n"
                          "TN:subs\nSF:src/calc.c\nDA:1,1\nend_of_record\n"
                          "SF:tests/test_calc.c\nDA:7,1\nDA:8,1\nDA:9,1\nend_of_record\n");
  write_file (
      "c/r.xml",
      "<testsuite><testcase name='adds'/><testcase name='subs'><failure/></testcase></testsuite>");
  write_file ("c/faults.csv", "file,line\nsrc/calc.c,1\n");
  assert_contains (cli ("attach s --bug P-1 --version vd4j c").err, "1 file is test code");

  for (int i = 0; i < 2; i++)
    {
      const char *spectrum = i == 0 ? "c" : "s --bug P-1 --version vd4j";

      g_assert_cmpstr (
          columns (csv ("evaluate %s --formula ochiai", spectrum), "elements first_rank"), ==,
          "2 1\n");
      g_assert_cmpstr (columns (csv ("evaluate %s --formula ochiai --include '*'", spectrum),
                                "elements first_rank"),
                       ==, "5 4\n");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/test-code/is-not-ranked-in-any-language", test_languages);
  test_add ("/test-code/product-with-a-similar-name-is-ranked", test_product);
  test_add ("/test-code/is-known-by-the-names-of-the-tests", test_names_of_tests);
  test_add ("/test-code/is-known-by-its-subject-where-tests-have-no-names", test_anonymous_tests);
  test_add ("/test-code/is-ranked-on-request", test_requests);
  test_add ("/test-code/is-kept-but-not-ranked-in-a-study", test_study);

  return g_test_run ();
}
