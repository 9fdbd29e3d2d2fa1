/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"
#include "tables/fl-csv.h"

#define FAULTY                                                                                     \
  "exports.add = function (a, b) {\n  return a - b;\n};\nexports.one = function () {\n  return "   \
  "1;\n};\n"
#define FIXED                                                                                      \
  "exports.add = function (a, b) {\n  return a + b;\n};\nexports.one = function () {\n  return "   \
  "1;\n};\n"
#define TIDIED                                                                                     \
  "exports.add = function (a, b) {\n  return a + b;\n};\nexports.one = function () {\n  return "   \
  "+1;\n};\n"

#define HEAD(line)                                                                                 \
  "{\"start\": {\"line\": " #line ", \"column\": 14}, \"end\": {\"line\": " #line                  \
  ", \"column\": 30}}"
#define FN_MAP                                                                                     \
  "\"fnMap\": {\"1\": {\"name\": \"(anonymous_1)\", \"line\": 1, \"loc\": " HEAD (                 \
      1) "}, "                                                                                     \
         "\"2\": {\"name\": \"(anonymous_2)\", \"line\": 4, \"loc\": " HEAD (4) "}}"
#define TEST(title) "{\"title\": \"" title "\", \"fullTitle\": \"m " title "\"}"

static void
write_report (const char *folder, const char *name, const char *members)
{
  write_file (text_printf ("a/%s/%s.json", folder, name),
              text_printf ("{\"/data/P_1_%s/p/lib/m.js\": {%s}}", folder, members));
}

/* The test "is one" fails in both folders, and "adds" comes with the fix. */
static void
write_archive (void)
{
  static const char *const folders[] = { "buggy", "only_test_changes" };

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      const char *maps = text_printf ("a/%s/maps.json", folders[i]);

      write_report (folders[i], "init", FN_MAP ", \"f\": {\"1\": 0, \"2\": 1}");
      write_report (folders[i], "maps", FN_MAP);
      write_file (maps, text_printf ("\"%s\"", keep (g_strescape (read_file (maps), NULL))));
      write_report (folders[i], "test_cov/test_1", "\"f\": {\"1\": 0, \"2\": 1}");
      write_report (folders[i], "test_cov/test_2", "\"f\": {\"1\": 1, \"2\": 0}");
      write_file (
          text_printf ("a/%s/testMap.json", folders[i]),
          text_printf ("{\"test_1\": \"m is one\"%s}", i > 0 ? ", \"test_2\": \"m adds\"" : ""));
      write_file (text_printf ("a/%s/test_results.json", folders[i]),
                  text_printf ("log\n{\"tests\": [" TEST ("is one") "%s], \"failures\": [" TEST (
                                   "is one") "%s]}",
                               i > 0 ? "," TEST ("adds") : "", i > 0 ? "," TEST ("adds") : ""));
    }

  g_assert_cmpint (run ("sh -c 'cd a; for f in $(find . -type f); do gzip -S .zip $f; done; "
                        "jar -cMf ../data/Projects/P/P-1.zip .'")
                       .status,
                   ==, 0);
}

static const char *
field (int number, const char *text)
{
  g_assert_cmpuint (strlen (text), <, 128);

  return text_printf ("%c%c%s", number << 3 | 2, (int) strlen (text), text);
}

static const char *
make_report (int issue, const char *time, const char *fix)
{
  return field (3, text_printf ("\10\1\20%c%s%s%s", issue, field (3, time),
                                field (4, "2015-03-09T00:00:00Z"), field (6, field (1, fix))));
}

/* The real fix also tidies a function that the benchmark's own leaves alone. */
static const char *
write_dataset (const char *tests_written)
{
  const char *fix;

  commit (tests_written, "Start", "lib/m.js", FAULTY, "package.json", "{}", "test/m.js",
          "describe('m', function () {\n  it('is one', function () {});\n});\n", NULL);
  git ("tag Bug-1");
  commit ("2018-10-01", "Isolate", "lib/m.js", FIXED, NULL);
  git ("tag Bug-1-fix");
  git ("reset -q --hard Bug-1");
  fix = commit ("2015-03-08", "Fix", "lib/m.js", TIDIED, "test/m.js",
                "describe('m', function () {\n  it('is one', function () {});\n  it('adds', "
                "function () {});\n});\n",
                NULL);

  write_file ("data/Projects/P/P_bugs.csv",
              "ID;Bug category;Bugfix patterns\n1;generic --> typo;AS-CE,IF-CC,AS-CE\n2;;\n");
  write_file ("data/Projects/P/P_issues.bin",
              text_printf ("%s%s%s%s", field (1, "u"), field (2, "p"),
                           make_report (9, "2015-03-05T00:00:00Z", fix),
                           make_report (7, "2015-03-01T00:00:00Z", fix)));
  write_file ("data/Projects/P/P_commands.csv",
              "ID;Test command\n1;set A=1 && bin/_mocha -R json test/*.js > log\n");
  write_archive ();

  return fix;
}

static void
test_import (void)
{
  const char *fix = write_dataset ("2015-01-01");
  const char *before;

  assert_contains (cli ("import bugsjs s --from data").err, "which these projects lack: P.");
  assert_contains (csv ("bugs s"),
                   text_printf ("P-1,2015-02-28T23:00:00Z,2015-03-08T23:00:00Z,%s,1,", fix));
  assert_contains (read_file ("s/study.faultline"), "https://github.com/u/p/issues/7");
  assert_contains (csv ("tests s --bug P-1 --version vd4j"),
                   "m is one,fail,1,unrelated,,\nm adds,fail,1,related,,\n");

  cli_ok ("import bugsjs s --from data/Projects/P --project P --repo repo");
  g_assert_cmpstr (strchr (csv ("ranks s --bug P-1 --convention bugsjs"), '\n'), ==,
                   "\nP-1,vd4j,ochiai,1,lib/"
                   "m.js,1,(anonymous_1),1,1,0,0,1,ranked,AS-CE;IF-CC,generic --> typo\n");
  g_assert_cmpstr (
      strchr (csv ("ranks s --by fix-pattern --unrelated keep"), '\n'), ==,
      "\nAS-CE,ochiai,vd4j,1,1,0,1,1,1.5,1.5,1.5\nIF-CC,ochiai,vd4j,1,1,0,1,1,1.5,1.5,1.5\n");
  assert_contains (csv ("ranks s --by category"),
                   "\ngeneric --> typo,ochiai,vd4j,1,1,1,1,1,1,1,1\n");
  assert_contains (cli ("ranks s").err, "P-2 is left out: not-collected");
  assert_contains (csv ("tests s --bug P-1 --version vbuggy"), "\nm is one,fail,1,unrelated,,\n");
  assert_contains (csv ("settings s --bug P-1"), "\nmocha-options,test/*.js,");
  assert_contains (csv ("settings s --bug P-1"), "\nenvironment,A=1,");

  before = fingerprint ("s");
  cli_ok ("import bugsjs s --from data");
  g_assert_cmpstr (fingerprint ("s"), ==, before);

  write_spectrum ("own", "lib$m.js#f():2\n", "mine 1 -\n");
  cli_ok ("attach s --bug P-1 --version vbuggy own");
  assert_contains (cli ("compare s").err, "not comparable");
  g_assert_null (strstr (cli ("compare s --level method").err, "not comparable"));
}

static void
test_other_versions (void)
{
  commit ("2014-01-01", "Begin", "lib/m.js", FAULTY, "package.json", "{}", NULL);
  write_dataset ("2015-03-03");
  write_spectrum ("own", "lib$m.js#():2\n", "mine 1 -\n");
  cli_ok ("attach s --bug P-1 --version vd4j own");
  cli_ok ("import bugsjs s --from data --project P --repo repo");

  /* The tests changed after the report, so the run under the old ones is no version's. */
  assert_contains (csv ("tests s --bug P-1 --version vd4j"), "\nmine,fail");
  assert_contains (cli ("tests s --bug P-1 --version vbuggy").err, "has no spectrum");
  assert_contains (cli ("tests s --bug P-1 --version vblind").err, "has no spectrum");
}

static void
test_damage (void)
{
  write_dataset ("2015-01-01");
  g_assert_cmpint (run ("truncate -s -3 data/Projects/P/P_issues.bin").status, ==, 0);
  assert_contains (cli ("import bugsjs s --from data").err, "P_issues.bin: this is not a list");
  g_assert_cmpint (run ("rm data/Projects/P/P_issues.bin").status, ==, 0);
  g_assert_cmpint (run ("truncate -s 900 data/Projects/P/P-1.zip").status, ==, 0);
  assert_contains (cli ("import bugsjs s --from data").err, "P-1.zip: ");
  assert_contains (cli ("import bugsjs s --from repo").err, "this is not BugsJS’s");
  g_assert_false (g_file_test ("s", G_FILE_TEST_EXISTS));
}

static void
test_table_3 (void)
{
  static const char *const same[] = { "line", "ef", "ep", "nf", "np" };
  const char *folder = corpus_path ("bugsjs");
  g_autoptr (FlCsv) key = folder != NULL ? fl_csv_load (corpus_path ("keys/hessian-table3.csv"),
                                                        (const char *const[]){ "bug", NULL }, NULL)
                                         : NULL;

  if (folder == NULL)
    return;

  cli_ok ("import bugsjs s --from %s", folder);
  g_assert_cmpuint (fl_csv_get_n_rows (key), ==, 14);
  for (guint i = 0; i < fl_csv_get_n_rows (key); i++)
    {
      const char *options = "--convention bugsjs --formula tarantula";
      const char *text = csv ("rank %s/Hessian.js-%s.zip %s", folder, fl_csv_get (key, i, "bug"),
                              options);
      g_autoptr (FlCsv) ranking = fl_csv_parse (text, "ranking",
                                                (const char *const[]){ "rank", NULL }, NULL);
      guint row = 0;

      while (!g_str_equal (fl_csv_get (ranking, row, "file"), fl_csv_get (key, i, "file"))
             || !g_str_equal (fl_csv_get (ranking, row, "name"), fl_csv_get (key, i, "function")))
        g_assert_cmpuint (++row, <, fl_csv_get_n_rows (ranking));

      for (gsize j = 0; j < G_N_ELEMENTS (same); j++)
        g_assert_cmpstr (fl_csv_get (ranking, row, same[j]), ==, fl_csv_get (key, i, same[j]));
      g_assert_cmpstr (fl_csv_get (ranking, row, "rank"), ==, fl_csv_get (key, i, "rank_average"));
      g_assert_cmpstr (
          text_printf ("%.6f", g_ascii_strtod (fl_csv_get (ranking, row, "score"), NULL)), ==,
          fl_csv_get (key, i, "tarantula"));
      g_assert_cmpstr (
          csv ("rank s --bug Hessian.js-%s --version vd4j %s", fl_csv_get (key, i, "bug"), options),
          ==, text);
    }
}

static void
test_list_alone (void)
{
  const char *before;

  write_dataset ("2015-01-01");
  cli_ok ("import bugsjs s --from data");
  before = read_file ("s/study.faultline");

  write_file ("list/P_bugs.csv", "ID;Number of tests;Remark\n1;2;odd\n");
  assert_contains (cli ("import bugsjs s --from list").err, "this column is not read: “Remark”.");
  g_assert_cmpstr (read_file ("s/study.faultline"), ==, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/bugsjs/imports-reports-spectra-and-isolated-faults", test_import);
  test_add ("/bugsjs/its-list-alone-erases-nothing", test_list_alone);
  test_add ("/bugsjs/stores-only-what-is-truly-a-version", test_other_versions);
  test_add ("/bugsjs/refuses-damage-and-writes-nothing", test_damage);
  test_add ("/bugsjs/gives-the-papers-table-3", test_table_3);

  return g_test_run ();
}
