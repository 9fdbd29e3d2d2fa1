/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scenario.h"

#define SOURCE(line)                                                                               \
  "package org.demo;\nclass Calc {\n  static int max(int a, int b) {\n    if (a < b)\n" line       \
  "\n    return a;\n  }\n"                                                                         \
  "  static int abs(int a) {\n    if (a < 0)\n      return -a;\n    return a;\n  }\n}\n"

#define TEST(more)                                                                                 \
  "package org.demo;\nclass CalcTest extends TestCase {\n  void testMax() {\n    assertEquals(2, " \
  "Calc.max(2, "                                                                                   \
  "1));\n" more "  }\n"                                                                            \
  "  void testAbs() {\n    assertEquals(1, Calc.abs(-1));\n  }\n}\n"

#define ELEMENTS                                                                                   \
  "org.demo$Calc#max(int,int):4\norg.demo$Calc#max(int,int):5\norg.demo$Calc#max(int,int):6\n"     \
  "org.demo$Calc#abs(int):9\norg.demo$Calc#abs(int):10\norg.demo$Calc#abs(int):11\n"

static void
write_replication (const Scenario *scenario)
{
  write_file (
      "replication/fault_triggering_tests.csv",
      text_printf ("project,bugid,test,test_method,pattern,datetime_modified,commit_modified,"
                   "report_creation,report_resolution,report_url\n"
                   "Calc,1,CalcTest,testMax,3,\"[Timestamp('2020-03-11 12:00:00+0000', tz='UTC'), "
                   "Timestamp('2020-01-01 12:00:00+0000', tz='UTC')]\",\"['%s', '%s']\","
                   "2020-03-01 12:00:00,2020-03-20 12:00:00,https://example.org/1\n",
                   scenario->fix, scenario->first));
  write_file (
      "replication/timeline/bug_report.csv",
      text_printf (",project,id,report_creation,report_resolution,revision_id_fixed,report_url\n0,"
                   "Calc,1,2020-03-01 12:00:00,2020-03-20 12:00:00,%s,https://example.org/1\n",
                   scenario->fix));
  write_file (
      "replication/timeline/bug_fix.csv",
      text_printf ("id,bug_fix,commit,proj\n1,2020-03-11 12:00:00 +0000,%s,Calc\n", scenario->fix));
}

static void
write_defects4j (const Scenario *scenario)
{
  write_file ("defects4j/framework/projects/Calc/active-bugs.csv",
              text_printf ("bug.id,revision.id.buggy,revision.id.fixed,report.id,report.url\n1,%s,%"
                           "s,1,https://example.org/1\n",
                           scenario->first, scenario->fix));
  write_file ("defects4j/framework/projects/Calc/trigger_tests/1",
              "--- org.demo.CalcTest::testMax\njava.lang.AssertionError\n\tat "
              "org.demo.CalcTest.testMax(CalcTest.java:5)\n");
  write_file ("defects4j/framework/projects/Calc/patches/1.src.patch",
              "--- a/" SCENARIO_SOURCE "\n+++ b/" SCENARIO_SOURCE
              "\n@@ -4,3 +4,3 @@\n     if (a < b)\n-      return b;\n+" SCENARIO_PATCHED_LINE
              "\n     return a;\n");
}

Scenario
make_scenario (void)
{
  Scenario scenario;

  scenario.first = commit ("2020-01-01", "Add Calc", SCENARIO_SOURCE, SOURCE (SCENARIO_PARENT_LINE),
                           SCENARIO_TEST, TEST (""), NULL);
  scenario.fix = commit ("2020-03-11", "Mend <max> & test it", SCENARIO_SOURCE,
                         SOURCE ("      return b;"), SCENARIO_TEST,
                         TEST ("    assertEquals(2, Calc.max(1, 2));\n"), NULL);
  write_replication (&scenario);
  write_defects4j (&scenario);

  write_spectrum ("vd4j", ELEMENTS,
                  "org.demo.CalcTest#testMax 110100 -\norg.demo.CalcTest#testAbs 101111 +\n");
  write_file ("vd4j/faults.csv", "file,line,kind\n" SCENARIO_SOURCE ",5,changed\n");
  write_file ("vd4j/commit.txt", scenario.fix);
  write_spectrum ("vbuggy", ELEMENTS,
                  "org.demo.CalcTest#testMax 101000 +\norg.demo.CalcTest#testAbs 000110 +\n");
  write_file ("vbuggy/faults.csv", "file,line\n" SCENARIO_SOURCE ",5\n");

  return scenario;
}

Scenario
make_scenario_study (void)
{
  Scenario scenario = make_scenario ();

  cli_ok ("import replication study --from replication");
  cli_ok ("import defects4j study --from defects4j --project Calc --repo repo");
  cli_ok ("attach study --bug Calc-1 --version vd4j vd4j");
  cli_ok ("attach study --bug Calc-1 --version vbuggy vbuggy");
  cli_ok ("mine study");

  return scenario;
}
