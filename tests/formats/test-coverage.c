/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"

#define JUNIT(cases)                                                                               \
  "<?xml version='1.0'?><testsuites><testsuite>" cases "</testsuite></testsuites>"
#define PASSES(owner, name) "<testcase classname='" owner "' name='" name "'/>"
#define FAILS(owner, name)                                                                         \
  "<testcase classname='" owner "' name='" name "'><failure message='no'/></testcase>"
#define TWO_TESTS JUNIT (FAILS ("pkg.T", "a") PASSES ("pkg.T", "b"))

/* Some columns of a table without its header, a row after each space. */
static const char *
columns (const char *table, const char *picks)
{
  g_auto (GStrv) rows = g_strsplit (table, "\n", -1);
  GString *text = g_string_new (NULL);

  for (GStrv row = rows + 1; **row != '\0'; row++)
    {
      g_auto (GStrv) cells = g_strsplit (*row, ",", -1);

      for (const char *pick = picks; *pick != '\0'; pick++)
        g_string_append_printf (text, "%s%s",
                                pick > picks    ? ":"
                                : text->len > 0 ? " "
                                                : "",
                                cells[*pick - '0']);
    }

  return keep (g_string_free (text, FALSE));
}

/* "file:line:ef:ep" for each line, "name:line:ef:ep" for each method, "test:outcome:elements". */
#define lines_of(spectrum) columns (csv ("rank %s", spectrum), "1256")
#define methods_of(spectrum) columns (csv ("rank %s --level method", spectrum), "3256")
#define tests_of(spectrum) columns (csv ("tests %s", spectrum), "012")

#define refusal(arguments) cli_refused ("rank %s", arguments)

static void
test_lcov (void)
{
  write_file (
      "all.dat",
      "# made by hand\nTN:\nSF:/home/u/p/src/a.c\nDA:9,0\nend_of_record\n"
      "TN:pkg_T_a_1_x_,diff\nSF:/home/u/p/src/a.c\nFN:1,f\nFN:8,9,g\nFNDA:1,f\nFNDA:0,g\n"
      "DA:2,1,checksum\nBRDA:2,0,0,-\nend_of_record\n"
      "KF:/home/u/p/src/a.c\nDA:3,5\nend_of_record\n"
      "TN:pkg_T_b\nSF:/home/u/p/src/a.c\nFNL:0,1\nFNA:0,2,f\nDA:2,2\nDA:3,0\nend_of_record\n");
  write_file ("r.xml", JUNIT (FAILS ("pkg.T", "a-1[x]") PASSES ("pkg.T", "b")));

  g_assert_cmpstr (lines_of ("all.dat --results r.xml"), ==,
                   "src/a.c:3:1:0 src/a.c:2:1:1 src/a.c:9:0:0");
  g_assert_cmpstr (methods_of ("all.dat --results r.xml"), ==, "f:1:1:1 g:8:0:0");
  g_assert_cmpstr (tests_of ("."), ==, "pkg.T::a-1[x]:fail:2 pkg.T::b:pass:1");

  write_file ("r.xml",
              JUNIT (FAILS ("pkg.T", "a-1[x]") PASSES ("pkg.T", "a+1(x)") PASSES ("pkg.T", "b")));
  assert_contains (refusal ("."), "“pkg.T::a-1[x]” and “pkg.T::a+1(x)” collide");
}

static void
test_lcov_without_reset (void)
{
  write_file ("c.info", "TN:a\nSF:a.c\nDA:1,1\nDA:2,0\nend_of_record\n"
                        "TN:b\nSF:a.c\nDA:1,2\nDA:2,1\nend_of_record\n"
                        "TN:c\nSF:a.c\nDA:1,3\nDA:2,1\nend_of_record\n");
  write_file ("r.xml", JUNIT (PASSES ("", "a") FAILS ("", "b") PASSES ("", "c") PASSES ("", "d")));

  assert_contains (cli ("rank .").err, "lcov --zerocounters");
  assert_contains (cli ("rank .").err,
                   "1 test has no coverage, and counts as executing nothing: “d”");
}

static void
test_coverage_py (void)
{
  write_file ("coverage.json", "{\"meta\": {}, \"files\": {\"pkg\\\\m.py\": {\"executed_lines\": "
                               "[1, 2, 3, 4], \"missing_lines\": [6],"
                               "\"contexts\": {\"1\": [\"\"], \"2\": "
                               "[\"tests/test_c.py::TestK::test_p[x::y/z.py|w]|setup\"],"
                               "\"3\": [\"tests/test_c.py::test_ok|run\", "
                               "\"tests/test_c.py::TestK::test_p[x::y/z.py|w]|run\"],"
                               "\"4\": [\"tests/test_c.py::test_x|run\"]}}}}");
  write_file (
      "r.xml",
      JUNIT (FAILS (
          "tests.test_c.TestK",
          "test_p[x::y/z.py|w]") "<testcase classname='tests.test_c.TestK' "
                                 "name='test_p[x::y/z.py|w]'><error/></testcase>" PASSES ("tests."
                                                                                          "test_c",
                                                                                          "test_ok")
                                     PASSES ("tests.test_c",
                                             "test_idle") "<testcase classname='tests.test_c' "
                                                          "name='test_x'><skipped "
                                                          "type='pytest.xfail'/></testcase>"));

  g_assert_cmpstr (lines_of ("."), ==,
                   "pkg/m.py:2:1:0 pkg/m.py:3:1:1 pkg/m.py:1:0:0 pkg/m.py:4:0:0 pkg/m.py:6:0:0");
  g_assert_cmpstr (columns (csv ("tests ."), "01"), ==,
                   "tests/test_c.py::TestK::test_p[x::y/z.py|w]:fail tests/test_c.py::test_ok:pass "
                   "tests.test_c::test_idle:pass tests/test_c.py::test_x:skip");
}

static const char *
make_jacoco (int first, int second)
{
  return text_printf (
      "<?xml version='1.0'?><!DOCTYPE report PUBLIC '-//JACOCO//DTD Report 1.1//EN' 'report.dtd'>"
      "<report name='r'><group name='g'><package name='a/b'><class name='a/b/C' "
      "sourcefilename='C.java'>"
      "<method name='&lt;init&gt;' desc='([I)V' line='3'><counter type='LINE' missed='1' "
      "covered='0'/></method>"
      "<method name='m' desc='()V' line='5'><counter type='LINE' missed='1' "
      "covered='1'/></method></class>"
      "<sourcefile name='C.java'><line nr='3' mi='2' ci='%d'/><line nr='5' ci='%d'/><line "
      "nr='6'/></sourcefile>"
      "</package></group></report>",
      first, second);
}

static void
test_jacoco (void)
{
  write_file ("c/jacoco-pkg.T#a.xml", make_jacoco (1, 1));
  write_file ("c/jacoco-pkg.T#b.xml", make_jacoco (4, 0));
  write_file ("surefire/TEST-pkg.T.xml",
              "<testsuite><testcase classname='pkg.T' name='a'><failure/><rerunFailure/></testcase>"
              "<testcase classname='pkg.T' name='b'><flakyFailure/></testcase></testsuite>");

  g_assert_cmpstr (lines_of ("c --results surefire"), ==,
                   "a/b/C.java:5:1:0 a/b/C.java:3:1:1 a/b/C.java:6:0:0");
  g_assert_cmpstr (methods_of ("c --results surefire"), ==, "a.b.C#m():5:1:0 a.b.C#C(int[]):3:1:1");
  g_assert_cmpstr (columns (csv ("tests c --results surefire"), "14"), ==, "fail: pass:flaky");
}

static const char *
make_cobertura (int first, int second)
{
  return text_printf (
      "<?xml version='1.0' ?>\n<!DOCTYPE coverage SYSTEM 'http://127.0.0.1:9/coverage-04.dtd'>"
      "<coverage><packages><package><classes><class name='m.js' filename='lib/m.js'><methods>"
      "<method name='f'><lines><line number='1' hits='0'/></lines></method></methods><lines>"
      "<line number='1' hits='%d'/><line number='2' hits='%d'/></lines></class></classes>"
      "</package></packages></coverage>",
      first, second);
}

static void
test_cobertura_in_an_archive (void)
{
  write_file ("c/a/cobertura-coverage.xml", make_cobertura (1, 3));
  write_file ("c/b/cobertura-coverage.xml", make_cobertura (1, 0));
  write_file ("c/junit.xml", TWO_TESTS);
  write_file ("c/faults.csv", "file,line\nm.js,1\n");
  g_assert_cmpint (run ("sh -c 'gzip c/a/*.xml; tar cJf c.txz c'").status, ==, 0);

  g_assert_cmpstr (lines_of ("c.txz"), ==, "lib/m.js:2:1:0 lib/m.js:1:1:1");
  assert_contains (csv ("evaluate c.txz --formula ochiai"), "ochiai,2,1,2,2,2,2,");
}

static const char *
make_istanbul (int called)
{
#define AT(first, last)                                                                            \
  "{\"start\": {\"line\": " #first ", \"column\": 0}, \"end\": {\"line\": " #last                  \
  ", \"column\": 1}}"
  return text_printf (
      "{\"C:\\\\work\\\\p\\\\lib\\\\m.js\": {\"statementMap\": {\"0\": " AT (1, 4) ", \"1\": " AT (
          2, 2) ", \"2\": " AT (2, 2) "},"
                                      "\"fnMap\": {\"0\": {\"name\": \"f\", \"decl\": " AT (
                                          1,
                                          1) ", \"loc\": " AT (1,
                                                               4) "}},"
                                                                  "\"branchMap\": {\"0\": "
                                                                  "{\"locations\": [{}]}}, \"s\": "
                                                                  "{\"0\": 1, \"1\": 0, \"2\": "
                                                                  "%d}, \"f\": {\"0\": %d}}}",
      called, called);
}

static void
test_istanbul_with_mocha (void)
{
  write_file ("c/m_adds_up/coverage-final.json", make_istanbul (2));
  write_file ("c/m loads/coverage-final.json", make_istanbul (0));
  write_file ("log.txt",
              "> test {\n{\"level\": \"info\"}\n{\n  \"files\": [{\"a\": 1}],\n  \"tests\": ["
              "{\"title\": \"adds up\", \"fullTitle\": \"m adds up\"}, {\"title\": \"loads\", "
              "\"fullTitle\": \"m loads\"},"
              "{\"title\": \"waits\", \"fullTitle\": \"m waits\"}],\n"
              "\"failures\": [{\"title\": \"adds up\", \"fullTitle\": \"m adds up\"}],"
              "\"passes\": [{\"title\": \"loads\", \"fullTitle\": \"m loads\"}]}\nnpm ERR! }\n");

  g_assert_cmpstr (lines_of ("c --results log.txt"), ==, "lib/m.js:2:1:0 lib/m.js:1:1:1");
  g_assert_cmpstr (methods_of ("c --results log.txt"), ==, "f:1:1:0");
  write_file ("faults.txt", "m.js:3\n");
  assert_contains (csv ("evaluate c --results log.txt --faults faults.txt"), "fault-not-measured");
  assert_contains (csv ("evaluate c --results log.txt --faults faults.txt --level method"),
                   "ochiai,2,1,1,1,1,1,1,1,ranked");
  g_assert_cmpstr (tests_of ("c --results log.txt"), ==,
                   "m adds up:fail:2 m loads:pass:1 m waits:skip:0");
}

static void
test_tcm (void)
{
  write_file ("m.txt", "#metadata\nanything\n\n#tests\nt1 ERROR it broke\nt2 PASSED\nt3 PASSED\n\n"
                       "#uuts\np.C:m():3 | 0\np.C:m():4 | 0\np$C$D#n():9 | other\nsrc/a.c:7\n\n"
                       "#matrix\n1 1 2 0 3 5\n\n2 1\n");

  g_assert_cmpstr (lines_of ("m.txt"), ==,
                   "p/C.java:4:1:0 src/a.c:7:1:0 p/C.java:9:1:1 p/C.java:3:0:0");
  g_assert_cmpstr (tests_of ("m.txt"), ==, "t1:fail:3 t2:pass:0 t3:pass:1");
  assert_contains (csv ("evaluate m.txt --formula ochiai"), "ochiai,3,1,4,1,1.5,2,2.25,");
}

static void
test_tcm_groups (void)
{
  const char *start = "#tests\nt1 FAILED\nt2 PASSED\n\n#uuts\na.c:1\na.c:2\na.c:3\na.c:4\n\n";
  const char *matrix = "#matrix\n0 1\n1 1 2 1\n\n";

  write_file ("before.tcm", text_printf ("%s#groups\n0 2\n1\n\n%s", start, matrix));
  write_file ("after.tcm", text_printf ("%s%s#groups\n0 2\n", start, matrix));
  g_assert_cmpstr (lines_of ("before.tcm"), ==, "a.c:1:1:1 a.c:3:1:1 a.c:2:0:1 a.c:4:0:0");
  g_assert_cmpstr (lines_of ("after.tcm"), ==, lines_of ("before.tcm"));

  write_file ("m.tcm", text_printf ("%s#groups\n0 4\n\n%s", start, matrix));
  assert_contains (refusal ("m.tcm"), "m.tcm:12: there is no element 4");
  write_file ("m.tcm", text_printf ("%s#groups\n0 1\n1 2\n\n%s", start, matrix));
  assert_contains (refusal ("m.tcm"), "m.tcm:13: element 1 is in a group already");
}

static void
test_root_of_a_whole_spectrum (void)
{
  write_file ("m.tcm", "#tests\nt FAILED\n\n#uuts\n/jobs/1/a.c:1\n\n#matrix\n0 1\n");

  g_assert_cmpstr (lines_of ("m.tcm --root '/jobs/*'"), ==, "a.c:1:1:0");
  assert_contains (refusal ("m.tcm --root /home"), "no file of this spectrum is within /home");
}

/* Line 1 is only Istanbul's heading of f, and the class has no lines of g. */
static void
test_cobertura_lines_of_methods (void)
{
  for (int i = 0; i < 2; i++)
    write_file (
        text_printf ("c/%c.xml", "ab"[i]),
        text_printf (
            "<coverage><classes><class name='m' filename='m.js'><lines><line number='2' hits='1'/>"
            "</lines><methods><method name='f' hits='1'><lines><line number='1' "
            "hits='1'/></lines></method>"
            "<method name='g'><lines><line number='5' hits='%d'/><line number='6' "
            "hits='%d'/></lines></method>"
            "</methods></class><class name='n' filename='n.js'><methods><method name='h'><lines>"
            "<line number='3' hits='1'/></lines></method></methods></class></classes></coverage>",
            1 - i, i));
  write_file ("c/r.xml", TWO_TESTS);

  g_assert_cmpstr (lines_of ("c"), ==, "m.js:5:1:0 m.js:2:1:1 n.js:3:1:1 m.js:6:0:1");
  g_assert_cmpstr (methods_of ("c"), ==, "f:1:1:1 g:5:1:1 h:3:1:1");
}

/* The method total has the lines 5 to 7, and rate 10 to 14, of which 12 branches. */
static void
write_price_report (const char *test, gboolean as_cobertura, const char *executed)
{
  static const int lines[] = { 5, 6, 7, 10, 11, 12, 13, 14 };
  GString *text[2] = { g_string_new (NULL), g_string_new (NULL) };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    g_string_append_printf (text[lines[i] >= 10],
                            as_cobertura ? "<line number='%d' hits='%c' branch='%s'/>"
                                         : "<line nr='%d' ci='%c' mb='%s'/>",
                            lines[i], executed[i],
                            (as_cobertura ? (const char *[]){ "false", "true" }
                                          : (const char *[]){ "0", "2" })[lines[i] == 12]);

  write_file (
      text_printf ("c/shop.PriceTest#%s.xml", test),
      as_cobertura
          ? text_printf (
              "<coverage><classes><class name='shop.Price' "
              "filename='src/main/java/shop/Price.java'><methods>"
              "<method name='total' signature='(I)I'><lines>%s</lines></method>"
              "<method name='rate' "
              "signature='()I'><lines>%s</lines></method></methods></class></classes></coverage>",
              text[0]->str, text[1]->str)
          : text_printf (
              "<report><package name='shop'><class name='shop/Price' sourcefilename='Price.java'>"
              "<method name='total' desc='(I)I' line='5'><counter type='METHOD' "
              "covered='%c'/></method>"
              "<method name='rate' desc='()I' line='10'><counter type='METHOD' "
              "covered='%c'/></method></class>"
              "<sourcefile name='Price.java'>%s%s</sourcefile></package></report>",
              executed[0], executed[3], text[0]->str, text[1]->str));
  g_string_free (text[0], TRUE);
  g_string_free (text[1], TRUE);
}

static void
write_price_results (const char *trace)
{
  write_file ("c/r.xml",
              text_printf (JUNIT (PASSES ("shop.PriceTest",
                                          "few") "<testcase classname='shop.PriceTest' name='many'>"
                                                 "<error>%s</error></testcase>"),
                           trace));
}

#define failing_lines() columns (csv ("rank c --formula ef --top 5"), "25")

static void
test_thrown_lines (void)
{
  for (int as_cobertura = FALSE; as_cobertura <= TRUE; as_cobertura++)
    {
      write_price_report ("few", as_cobertura, "10100000");
      write_price_report ("many", as_cobertura, "10000000");
      write_price_results (
          "E\n\tat shop.Price.total(Price.java:6)\n\tat other.Price.total(Price.java:7)");
      g_assert_cmpstr (failing_lines (), ==, "5:1 6:1 7:0 10:0 11:0");

      /* The passing test shows that 6 is not on the way to 7. The way from 12 to 14 is not known.
       */
      write_price_results ("E\n\tat app//shop.Price.total(Price.java:7)\nCaused by: F\n"
                           "\tat app/shop@1.0/shop.Price.rate(Price.java:14)\n\t... 2 more");
      g_assert_cmpstr (columns (csv ("rank c --formula ef"), "25"), ==,
                       "5:1 7:1 10:1 11:1 12:1 14:1 6:0 13:0");
      g_assert_cmpstr (methods_of ("c"), ==,
                       "shop.Price#rate():10:1:0 shop.Price#total(int):5:1:1");

      write_price_report ("few", as_cobertura, "11100000");
      write_price_results ("E\n\tat shop.Price.total(Price.java:7)");
      g_assert_cmpstr (failing_lines (), ==, "5:1 6:1 7:1 10:0 11:0");
    }
}

static void
test_ready_matrix (void)
{
  write_file ("m.tcm", "#tests\nt FAILED at shop.Price.total(Price.java:6)\n\n"
                       "#uuts\nshop.Price:total():5\nshop.Price:total():6\n\n#matrix\n0 1\n");

  g_assert_cmpstr (lines_of ("m.tcm"), ==, "shop/Price.java:5:1:0 shop/Price.java:6:0:0");
}

static void
test_unread_files (void)
{
  write_file ("c/a.xml", make_cobertura (1, 1));
  write_file ("c/b.xml", make_cobertura (1, 0));
  write_file ("r.xml", TWO_TESTS);
  g_assert_cmpstr (cli ("rank c --results r.xml").err, ==, "");

  write_file ("c/other.info", "TN:b\nSF:a.c\nDA:1,1\nend_of_record\n");
  assert_contains (cli ("rank c --results r.xml").err,
                   "another kind take precedence: c/other.info");
  write_file ("c/b.xml", "");
  write_file ("c/other.info", "");
  assert_contains (cli ("rank c --results r.xml").err, "c/b.xml was not read: it is empty");
  assert_contains (refusal ("c/b.xml"), "c/b.xml: this file is empty");

  write_file ("c/b.xml", make_cobertura (1, 0));
  write_file ("r.xml", "");
  assert_contains (refusal ("c --results r.xml"), "r.xml: this file is empty");
  write_file ("c/other.info", "no report");
  write_file ("c/r.xml", "");
  assert_contains (refusal ("c"), "c/r.xml: this file is empty");

  write_file (
      "i/a.json",
      "{\"a.js\": {\"statementMap\": {\"0\": {\"start\": {\"line\": null}}}, \"s\": {\"0\": 1}}}");
  assert_contains (refusal ("i"), "this statement has no first line");
}

static void
test_gzoltar_under_other_names (void)
{
  write_file ("Lang-1.matrix", "1 0 -\n1 1 +\n");
  write_file ("Lang-1.spectra", "a.B#7\na.B#9\n");
  write_file ("Lang-2.matrix", "1 -\n");
  write_file ("Lang-2.spectra", "a.C#2\n");

  g_assert_cmpstr (lines_of ("Lang-1.matrix"), ==, "a/B.java:7:1:1 a/B.java:9:0:1");
  g_assert_cmpstr (lines_of ("Lang-2.spectra"), ==, "a/C.java:2:1:0");
  assert_contains (refusal ("."), "several spectra, such as Lang-1.matrix and Lang-2.matrix");
}

static void
test_spectrum_beside_gzoltars (void)
{
  write_file ("run/txt/matrix", "1 0 -\n1 1 +\n");
  write_file ("run/txt/spectra", "a.B#7\na.B#9\n");
  g_assert_cmpstr (cli ("rank run").err, ==, "");

  cli_ok ("convert run --to tcm -o run/txt/beside.tcm");
  cli_ok ("convert run --to packed -o run/above.flspec");
  assert_contains (cli ("rank run").err, "beside.tcm");
  assert_contains (cli ("rank run").err, "above.flspec");
}

static void
test_advice (void)
{
  const char *const cases[][3] = {
    { "TN:\nSF:a.c\nDA:1,1\nend_of_record\n", "no per-test detail", "--test-name" },
    { make_jacoco (1, 1), "no per-test detail", "-Dtest=" },
    { make_cobertura (1, 1), "no per-test detail", "--cov-context=test" },
    { make_istanbul (1), "no per-test detail", "nyc --reporter=json" },
    { "{\"files\": {\"a.py\": {\"executed_lines\": [1]}}}", "no per-test detail",
      "--show-contexts" },
    { "{\"files\": {\"a.py\": {\"executed_lines\": [1], \"contexts\": {\"1\": [\"\"]}}}}",
      "no per-test detail", "--cov-context=test" },
    { "{\"files\": {\"a.py\": {\"executed_lines\": [1], \"contexts\": {\"1\": [\"t|run\"]}}}}",
      "no outcomes", "--junitxml" },
    { "TN:a\nSF:a.c\nDA:1,1\nend_of_record\n", "no outcomes", "--output-junit" },
    { "SQLite format 3", "each test’s lines", "coverage json" },
    { "\1\300\300\20\7", "each test’s lines", "jacoco:report" },
    { TWO_TESTS, "no coverage", "--results" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_file ("coverage", cases[i][0]);
      assert_contains (refusal ("coverage"), cases[i][1]);
      assert_contains (refusal ("coverage"), cases[i][2]);
    }

  write_spectrum ("s", "$A#m():3\n", "T#a 1 -\n");
  assert_contains (refusal ("s --results coverage"), "Leave out --results");
}

static void
test_damage (void)
{
  static const char *const cases[][3] = {
    { "c.info", "TN:a\nSF:a.c\nDA:1,1\nDA:2", "c.info:4: " },
    { "c.info", "TN:a\nSF:a.c\nDA:1,1\n", "c.info:3: the file ends before" },
    { "c.info", "TN:z\nSF:a.c\nDA:1,1\nend_of_record\n", "c.info:1: this is the coverage of “z”" },
    { "c.xml", "<report>\n<package name='a'><sourcefile name='A.java'>\n<line nr='x'/>",
      "c.xml:3: " },
    { "c.xml", "<!DOCTYPE report [<!ENTITY e SYSTEM 'r.xml'>]>\n<report name='&e;'/>",
      "c.xml:2: " },
    { "c.json", "{\"a.js\": {\"statementMap\": {},\n\"s\": {\"0\": 1", "c.json:2" },
  };
  static const char *const matrices[][2] = {
    { "0 1\n", "c.tcm:9: the matrix has rows for 1 of the 2" },
    { "0 1\n1 1\n", "c.tcm:10: there is no element 1" },
    { "0 1\n0\n", "c.tcm:10: " },
    { "0 1\n\n0 1\n", "c.tcm:11: the matrix has more rows" },
  };

  write_file ("r.xml", TWO_TESTS);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_file (cases[i][0], cases[i][1]);
      assert_contains (refusal (text_printf ("%s --results r.xml", cases[i][0])), cases[i][2]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (matrices); i++)
    {
      write_file ("c.tcm", text_printf ("#tests\na FAILED\nb PASSED\n\n#uuts\nl1\n\n#matrix\n%s",
                                        matrices[i][0]));
      assert_contains (refusal ("c.tcm"), matrices[i][1]);
    }
}

static void
test_patterns (void)
{
  write_file ("c.info",
              "TN:a\nSF:src/a.c\nDA:1,1\nend_of_record\nSF:tests/run.c\nDA:5,1\nend_of_record\n"
              "TN:b\nSF:src/a.c\nDA:1,1\nend_of_record\nSF:src/util/b.h\nDA:2,1\nend_of_record\n");
  write_file ("r.xml", TWO_TESTS);

  g_assert_cmpstr (cli ("rank . --exclude tests").err, ==, "");
  g_assert_cmpstr (lines_of (". --exclude tests"), ==, "src/a.c:1:1:1 src/util/b.h:2:0:1");
  g_assert_cmpstr (lines_of (". --include src --exclude '*.h'"), ==, "src/a.c:1:1:1");
  assert_contains (cli ("rank . --exclude p.A").err, "no file’s path matches p.A");
  assert_contains (cli ("rank . --include lib").err, "leave no file to rank");
}

static void
test_working_copies (void)
{
  write_file ("c/a.info", "TN:GCOVR_report\nSF:/jobs/1/p/src/a.c\nDA:1,1\nDA:2,1\nend_of_record\n");
  write_file ("c/b.info", "TN:GCOVR report\nSF:/jobs/2/p/src/a.c\nDA:1,1\nDA:2,0\nend_of_record\n");
  write_file ("c/r.xml", TWO_TESTS);

  assert_contains (cli ("rank c").err, "taken as one: '/jobs/*'");
  g_assert_cmpstr (lines_of ("c"), ==, "p/src/a.c:2:1:0 p/src/a.c:1:1:1");
  g_assert_cmpstr (lines_of ("c --root '/jobs/*/p'"), ==, "src/a.c:2:1:0 src/a.c:1:1:1");

  /* Two modules of one project may have files alike. */
  write_file ("m/a.info",
              "SF:/p/x/i.c\nDA:1,1\nend_of_record\nSF:/p/y/i.c\nDA:1,0\nend_of_record\n");
  write_file ("m/b.info",
              "SF:/p/x/i.c\nDA:1,0\nend_of_record\nSF:/p/y/i.c\nDA:1,1\nend_of_record\n");
  g_assert_cmpstr (lines_of ("m --results c/r.xml"), ==, "/p/x/i.c:1:1:0 /p/y/i.c:1:0:1");
  write_file ("c/b.info", "TN:b\nSF:/jobs/2/p/src/a.c\nDA:1,1\nDA:2,0\nend_of_record\nSF:/jobs/2/p/"
                          "src/b.c\nDA:1,1\nend_of_record\n");
  assert_contains (cli ("rank c").err,
                   "ranked apart. If they are copies of one project, give “--root '/jobs/*'”");

  write_file ("c/a.info", "");
  write_file ("c/also.info", "TN:\nSF:/home/tests/p/src/a.c\nDA:1,0\nend_of_record\n");
  write_file ("c/b.info", "TN:b\nSF:/home/tests/p/src/a.c\nDA:1,1\nend_of_record\n");
  assert_contains (cli ("rank c").err, "1 failing test has no coverage");
  assert_contains (cli ("rank c").err, "c/a.info was not read");
  cli_ok ("attach s --bug P-1 --version vd4j c");
  g_assert_cmpstr (lines_of ("s --bug P-1 --version vd4j"), ==, "src/a.c:1:0:1");
}

static void
test_names_of_reports (void)
{
  write_file ("c/fail/jacoco-T.test_report.xml", make_jacoco (1, 1));
  write_file ("c/pass/T.test.exec.xml", make_jacoco (1, 0));
  write_file ("c/pass/coverage(p.T).xml", make_jacoco (0, 0));
  write_file ("c/pass/s two.xml", make_jacoco (0, 1));
  write_file ("r.xml", JUNIT (FAILS ("p.T", "test_report") PASSES ("p.T", "test") PASSES (
                           "p.T", "coverage") FAILS ("s", "\"before each\" hook for \"two\"")));

  g_assert_cmpstr (tests_of ("c --results r.xml"), ==,
                   "p.T::test_report:fail:2 p.T::test:pass:1 p.T::coverage:pass:0 s::two:fail:1");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/coverage/lcov-of-every-version", test_lcov);
  test_add ("/coverage/warns-of-counters-that-were-not-reset", test_lcov_without_reset);
  test_add ("/coverage/coverage-py-with-contexts", test_coverage_py);
  test_add ("/coverage/jacoco-with-surefire", test_jacoco);
  test_add ("/coverage/cobertura-in-an-archive", test_cobertura_in_an_archive);
  test_add ("/coverage/istanbul-with-mocha-among-logs", test_istanbul_with_mocha);
  test_add ("/coverage/joins-working-copies-and-names-strays", test_working_copies);
  test_add ("/coverage/reports-named-in-many-ways", test_names_of_reports);
  test_add ("/coverage/tcm", test_tcm);
  test_add ("/coverage/tcm-groups-are-executed-together", test_tcm_groups);
  test_add ("/coverage/root-applies-to-a-whole-spectrum", test_root_of_a_whole_spectrum);
  test_add ("/coverage/cobertura-lines-only-under-a-method", test_cobertura_lines_of_methods);
  test_add ("/coverage/lines-of-a-stack-trace-are-executed", test_thrown_lines);
  test_add ("/coverage/a-ready-matrix-is-taken-as-it-is", test_ready_matrix);
  test_add ("/coverage/names-the-files-that-it-does-not-read", test_unread_files);
  test_add ("/coverage/gzoltar-under-other-names", test_gzoltar_under_other_names);
  test_add ("/coverage/says-how-to-get-what-is-missing", test_advice);
  test_add ("/coverage/names-the-place-of-damage", test_damage);
  test_add ("/coverage/patterns-choose-the-files", test_patterns);
  test_add ("/coverage/names-a-spectrum-beside-gzoltars", test_spectrum_beside_gzoltars);

  return g_test_run ();
}
