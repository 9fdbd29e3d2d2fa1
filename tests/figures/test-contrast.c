/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scenario.h"

/* Line 5 is the fault. With 2 failing tests, Ochiai is ef / sqrt (2 (ef + ep)).
 *
 *   line     4  5  9
 *   testMax  x  x  x   fails
 *   testAbs  .  x  .   fails
 *   c        .  x  .   passes
 *   d        .  x  .   passes
 *   e        .  x  x   passes
 *
 * Line 4 scores 1 / sqrt (2) = 0.707107, line 5 scores 2 / sqrt (10) = 0.632456, and line 9 scores
 * 1 / sqrt (4) = 0.5. */
static void
make_study (void)
{
  make_scenario_study ();
  write_file ("vd4j/spectra.csv", "name\norg.demo$Calc#max(int,int):4\n"
                                  "org.demo$Calc#max(int,int):5\norg.demo$Calc#abs(int):9\n");
  write_file ("vd4j/matrix.txt", "1 1 1 -\n0 1 0 -\n0 1 0 +\n0 1 0 +\n0 1 1 +\n");
  write_file (
      "vd4j/tests.csv",
      "name,outcome\norg.demo.CalcTest#testMax,FAIL\norg.demo.CalcTest#testAbs,FAIL\nT#c,PASS\n"
      "T#d,PASS\nT#e,PASS\n");
  cli_ok ("add study --bug Calc-1 --test CalcTest::testAbs --test CalcTest::testMax");
  cli_ok ("attach study --bug Calc-1 --version vd4j vd4j");
}

static const char *
contrast (const char *options, const char *extension)
{
  cli_ok ("export study contrast --bug Calc-1 %s -o contrast.%s", options, extension);

  return read_file (text_printf ("contrast.%s", extension));
}

static void
test_effects (void)
{
  const char *table;

  make_study ();
  table = contrast ("", "csv");

  /* Without testAbs, line 4 scores 1 and line 5 scores 1 / sqrt (4). */
  assert_contains (table,
                   "org.demo.CalcTest#testAbs,fail,false,true,-0.29289321881345254,0.132455");
  /* Without c, line 5 scores 2 / sqrt (8). */
  assert_contains (table, "T#c,pass,false,true,0,-0.074651");
  assert_contains (contrast ("", "md"), "Calc.java:4 ranks above Calc.java:5 (the fault).");
}

static void
test_chosen_lines (void)
{
  make_study ();

  /* Without e, line 9 scores as line 4 does. */
  assert_contains (contrast ("--line 9 --other-line 4", "csv"), "T#e,pass,false,true,0,-0.207106");
  assert_contains (cli ("export study contrast --bug Calc-1 --line 2 -o c.pdf").err,
                   "Calc.java:2: this line is not executable");
}

static void
test_without_tests (void)
{
  make_study ();

  /* Line 5 then scores 2 / sqrt (6). */
  cli_ok ("export study heatmap --bug Calc-1 --without-test T#c --without-test T::d -o h.csv");
  assert_contains (read_file ("h.csv"), "vd4j,5,0.816496");
  cli_ok ("export study heatmap --bug Calc-1 --without-test vd4j=T#c --without-test T#d -o v.csv");
  g_assert_cmpstr (read_file ("v.csv"), ==, read_file ("h.csv"));
  assert_contains (cli ("export study heatmap --bug Calc-1 --without-test T#z -o h.csv").err,
                   "Calc-1 has no test T#z");
}

static void
test_without_test_in_one_version (void)
{
  const char *table;

  make_study ();
  cli_ok ("attach study --bug Calc-1 --version vbuggy vd4j");
  cli_ok ("export study compare --bug Calc-1 --without-test vbuggy=T#c --without-test vbuggy=T#d "
          "-o both.csv");
  table = read_file ("both.csv");

  assert_contains (table, "vd4j,5,0.632455");
  assert_contains (table, "vbuggy,5,0.816496");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/contrast/gives-what-each-test-adds", test_effects);
  test_add ("/contrast/takes-any-two-lines", test_chosen_lines);
  test_add ("/contrast/tests-can-be-left-out", test_without_tests);
  test_add ("/contrast/a-test-can-be-left-out-of-one-version", test_without_test_in_one_version);

  return g_test_run ();
}
