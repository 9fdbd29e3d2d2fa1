/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"

static const char *const formats[] = { "gzoltar", "tcm", "packed" };

/* @command prints the same of each conversion as it does of the original under @options. */
static void
assert_same (const char *command, const char *spectrum, const char *options)
{
  const char *expected = csv ("%s '%s' %s", command, spectrum, options);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      cli_ok ("convert '%s' %s --to %s -o out/%s", spectrum, options, formats[i], formats[i]);
      g_assert_cmpstr (csv ("%s out/%s", command, formats[i]), ==, expected);
    }
}

static void
test_java (void)
{
  write_spectrum (
      "s",
      "a.b$Outer$1#run(int,java.util.Map$Entry[]):7\n$Top#m():3\n$Top#n():3\nc$$Gson$Types#m():2\n",
      "T#a 1011 -\nT#b 1100 +\nT#c 0000 +\n");
  write_file ("s/faults.csv",
              "file,line,kind,fault\nTop.java,3,omission,1\nOuter.java,7,omission,1\n");

  assert_same ("rank", "s", "");
  assert_same ("tests", "s", "");
  assert_same ("evaluate", "s", "");
  g_assert_cmpstr (read_file ("out/gzoltar/matrix.txt"), ==, read_file ("s/matrix.txt"));
  g_assert_cmpstr (read_file ("out/gzoltar/spectra.csv"), ==, read_file ("s/spectra.csv"));
  assert_contains (read_file ("out/tcm"),
                   "#tests\nT#a FAILED\nT#b PASSED\nT#c PASSED\n\n#uuts\n"
                   "a.b.Outer$1:run(int,java.util.Map$Entry[]):7 | 0\nTop:m():3 | 0\n");
  assert_contains (read_file ("out/tcm"), "\n\n#matrix\n0 1 2 1 3 1\n0 1 1 1\n\n");
}

static void
test_awkward_names (void)
{
  write_file (
      "c/all.info",
      "TN:a\nSF:v1.2/my dir/$x#y,z;100%.c\nFN:1,ns::f(int, char) | g\nFNDA:1,ns::f(int, char) | g\n"
      "DA:1,1\nDA:2,1\nend_of_record\nSF:Makefile\nDA:4,1\nend_of_record\n"
      "TN:b__c\nSF:Makefile\nDA:4,1\nend_of_record\nSF:prog.R\nDA:9,1\nend_of_record\n");
  write_file ("c/r.xml",
              "<testsuite><testcase name='a'><failure/></testcase><testcase name='b, c'/>"
              "<testcase name='d'><skipped/></testcase></testsuite>");
  write_file ("c/faults.csv", "file,line\nMakefile,4\n");

  assert_same ("rank", "c", "");
  assert_same ("evaluate", "c", "--exclude '*.R'");
  assert_same ("evaluate", "c", "--level file");
  assert_contains (csv ("tests out/tcm"), "\"b, c\",pass");

  write_file ("c/all.info", "TN:a\nSF:a.js\nFN:1,f\nFNDA:0,f\nDA:1,1\nend_of_record\n");
  assert_contains (cli ("convert c --to tcm -o out/tcm").err, "convert with “--level method”");
}

static void
test_keeps_its_input (void)
{
  const char *before;

  write_spectrum ("s/sfl/txt", "$A#m():3\n", "T#a 1 -\n");
  before = fingerprint ("s");
  g_assert_cmpint (cli ("convert s --to gzoltar -o s/sfl/txt").status, ==, 2);
  g_assert_cmpint (cli ("convert s/sfl/txt/matrix.txt --to tcm -o s/sfl/txt/matrix.txt").status, ==,
                   2);
  assert_contains (cli ("convert s --to tcm -o s/sfl").err, "s/sfl: this is not an ordinary file");
  g_assert_cmpstr (fingerprint ("s"), ==, before);
}

static void
test_corpus (void)
{
  const char *cli_8 = corpus_path ("cli-spectra/Cli-8/vd4j");

  if (cli_8 == NULL)
    return;

  assert_same ("rank", cli_8, "");
  assert_same ("evaluate", cli_8, "--level method");
  assert_same ("evaluate", corpus_path ("cli-spectra/Cli-15/vbuggy"), "");
}

static void
test_functions (void)
{
  const char *archive = corpus_path ("bugsjs/Hessian.js-2.zip");

  if (archive == NULL)
    return;

  write_file ("faults.txt", "lib/v2/decoder.js:(anonymous_15)\nlib/v1/decoder.js:395\n");
  assert_same ("evaluate", archive, "--convention bugsjs --faults faults.txt");
  assert_contains (csv ("evaluate out/tcm --formula tarantula"), "tarantula,175,2,95,2,2,2,5.5,");
}

static void
test_best_line (void)
{
  const char *options = "--level method --aggregate best-line";

  write_spectrum ("in", "a$C#m():3\na$C#m():4\n", "T#a 11 -\nT#b 10 +\n");
  g_assert_cmpstr (cli ("rank in %s", options).err, ==, "");
  cli_ok ("convert in --to packed -o out --level method");
  assert_contains (cli ("rank out %s", options).err, "this spectrum has no lines");
}

static void
test_old_faults (void)
{
  write_spectrum ("in", "a$C#m():3\n", "T#a 1 -\n");
  write_file ("out/faults.csv", "file,line\nD.java,1\n");

  assert_contains (cli_refused ("convert in --to gzoltar -o out"),
                   "out/faults.csv: this file would be read with the new spectrum");
  g_assert_false (g_file_test ("out/matrix.txt", G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/convert/writes-java-as-gzoltar-and-flitsr-do", test_java);
  test_add ("/convert/keeps-any-name", test_awkward_names);
  test_add ("/convert/does-not-overwrite-its-input", test_keeps_its_input);
  test_add ("/convert/keeps-the-corpus-ranks", test_corpus);
  test_add ("/convert/keeps-functions-and-a-convention", test_functions);
  test_add ("/convert/warns-that-best-line-needs-lines", test_best_line);
  test_add ("/convert/is-not-written-beside-other-faults", test_old_faults);

  return g_test_run ();
}
