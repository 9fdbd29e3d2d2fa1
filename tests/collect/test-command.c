/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"

#define OUTPUTS "--set coverage=out/all.info --set results=out/results.xml"
#define PYTEST                                                                                     \
  "--set coverage=coverage.json --set results=results.xml --set 'test-command=/usr/bin/python3 "   \
  "-m pytest --cov=. --cov-context=test --junitxml=results.xml; /usr/bin/python3 -m coverage "     \
  "json "                                                                                          \
  "--show-contexts'"

/* A tool that reports on the source, a test, a system header and a file that it has made. */
static void
make_project (const char *folder)
{
  write_file (text_printf ("%s/src/a.c", folder), "one\ntwo\n");
  write_file (text_printf ("%s/src/b.c", folder), "one\n");
  write_file (text_printf ("%s/tests/t.c", folder), "one\n");
  write_file (text_printf ("%s/tool", folder),
              "mkdir -p out; touch out/made.c\n"
              "record() { printf 'TN:%s\\nSF:%s\\nDA:%s,1\\nend_of_record\\n' \"$@\"; }\n"
              "{ record good $PWD/src/a.c 1; record good src/b.c 1; record bad $PWD/src/a.c 2\n"
              "  record bad tests/t.c 1; record bad /usr/include/x.h 1; record bad out/made.c 1\n"
              "} >out/all.info\n"
              "echo '<testsuite><testcase name=\"good\"/><testcase name=\"bad\"><failure/>"
              "</testcase></testsuite>' >out/results.xml\n"
              "exit 1\n");
}

#define refusal(arguments) cli_refused ("run project %s", arguments)

static void
test_own_source (void)
{
  make_project ("project");

  g_assert_cmpstr (strchr (csv ("run project --set 'test-command=sh tool' " OUTPUTS), '\n'), ==,
                   "\n1,src/a.c,2,src/a.c,1,1,0,0,1\n2.5,src/a.c,1,src/a.c,0,0,1,1,0\n2.5,src/"
                   "b.c,1,src/b.c,0,0,1,1,0\n");
  g_assert_null (
      strstr (csv ("run project --set 'test-command=sh tool' --set exclude=b.c " OUTPUTS), "b.c"));
  assert_contains (refusal ("--set 'test-command=sh tool' --set include=none " OUTPUTS),
                   "the coverage is of none of the project’s source");
}

static void
test_stale_outputs (void)
{
  const char *before;

  make_project ("project");
  run ("env -C project sh tool");
  before = fingerprint ("project");

  assert_contains (refusal ("--set 'test-command=echo no compiler; exit 4' " OUTPUTS),
                   "The test command ended with status 4, and left no out/all.info.\n");
  assert_contains (refusal ("--set test-command=true --set coverage=src"), "which holds source");

  g_assert_cmpint (run ("ln -s %s project/link",
                        keep (g_shell_quote (keep (g_canonicalize_filename ("project/out", NULL)))))
                       .status,
                   ==, 0);
  assert_contains (refusal ("--set test-command=true --set coverage=link/all.info"),
                   "leads out of");
  g_assert_cmpint (run ("rm project/link").status, ==, 0);
  g_assert_cmpstr (fingerprint ("project"), ==, before);
}

static void
test_refusals (void)
{
  make_project ("project");

  assert_contains (refusal (""), "give the settings “test-command”, “coverage” and “results”");
  assert_contains (refusal ("--set test-command=true"), "the setting “coverage” must name");
  assert_contains (refusal ("--set 'test-command=sh tool' --set coverage=out/all.info"),
                   "What the test command left cannot be used: out/all.info");
  assert_contains (refusal ("--set 'test-command=sleep 600' --set time-limit=1 " OUTPUTS),
                   "did not end within the “time-limit” of 1 s");
  assert_contains (refusal ("--set 'test-command=yes | head -c 9000000; echo the cause' " OUTPUTS),
                   "y\nthe cause");
  assert_contains (cli ("run project --set coverage=../out").err, "a path within the project");
  assert_contains (cli ("run project --set time-limit=soon").err, "a number of seconds");
  assert_contains (cli ("run project --set framework=ava").err, "junit, mocha");
}

#define CALC(value) "def two():\n    return " value "\n"
#define TESTS(more) "from calc import two\ndef test_broken(): assert two() == 0\n" more

static void
test_versions (void)
{
  const char *rows;

  commit ("2020-01-01", "a", "calc.py", CALC ("3"), "tests/test_calc.py", TESTS (""), NULL);
  commit ("2020-03-01", "fix", "calc.py", CALC ("2"), "tests/test_calc.py",
          TESTS ("def test_two(): assert two() == 2\n"), NULL);
  import_bug ("Calc-1", "2020-01-15", "tests/test_calc.py::test_two");
  cli_ok ("settings study " PYTEST);
  rows = csv ("collect study --version vd4j --version vbuggy --version vblind");

  assert_contains (rows, text_printf ("vd4j,collected,%s,2,2,1,0,,\n", git ("rev-parse HEAD")));
  assert_contains (rows,
                   text_printf ("vbuggy,collected,%s,1,1,1,0,fail,\n", git ("rev-parse HEAD~")));
  assert_contains (rows, text_printf ("vblind,collected,%s,1,1,1,0,,\n", git ("rev-parse HEAD")));
  assert_contains (csv ("evaluate study --bug Calc-1 --version vd4j"),
                   "ochiai,1,1,2,1,1,1,1,0.5,ranked");
}

static void
test_changed_script (void)
{
  const char *folder = keep (g_get_current_dir ());
  const char *commands[] = { text_printf ("sh \"%s/my tools/measure.sh\"", folder),
                             text_printf ("cd .;sh %s/measure.sh>>log", folder) };
  const char *scripts[] = { "my tools/measure.sh", "measure.sh" };
  const char *script = "mkdir -p out\n"
                       "printf 'TN:bad\\nSF:src/a.c\\nDA:1,1\\nend_of_record\\n' >out/all.info\n"
                       "echo '<testsuite><testcase name=\"bad\"><failure/></testcase></testsuite>' "
                       ">out/results.xml\n";

  commit ("2020-01-01", "a", "src/a.c", "int a = 1;\n", NULL);
  commit ("2020-03-01", "fix", "src/a.c", "int a = 2;\n", NULL);
  import_bug ("Calc-1", "2020-01-15", "bad");

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      write_file (scripts[i], script);
      cli_ok ("settings study " OUTPUTS " --set test-command=%s",
              keep (g_shell_quote (commands[i])));
      cli_ok ("collect study --version vbuggy");
      g_assert_cmpstr (cli ("jobs study --version vbuggy").out, ==, "");

      write_file (scripts[i], text_printf ("%s# changed\n", script));
      assert_contains (cli ("jobs study --version vbuggy").out, "Calc-1");

      g_assert_cmpint (run ("rm '%s'", scripts[i]).status, ==, 0);
      g_assert_cmpstr (cli ("jobs study --version vbuggy").out, ==, "");
    }
}

/* The source of a language that Faultline does not know is what the settings say. */
static void
test_unknown_language (void)
{
  commit ("2020-01-01", "a", "src/a.erl", "one\nwrong\n", "test/t.erl", "old\n", NULL);
  commit ("2020-03-01", "fix", "src/a.erl", "one\nright\n", "test/t.erl", "new\n", NULL);
  import_bug ("Calc-1", "2020-01-15", "t::new");
  cli_ok ("settings study --set test-command=true --set sources=src");
  cli_ok ("checkout study --bug Calc-1 --version vd4j -o vd4j");

  g_assert_cmpstr (read_file ("vd4j/src/a.erl"), ==, "one\nwrong\n");
  g_assert_cmpstr (read_file ("vd4j/test/t.erl"), ==, "new\n");
  assert_contains (csv ("faults study"), "src/a.erl,2,");
}

/* Both files' paths are tails of the name, and the shorter has the fault. */
static void
test_absolute_names (void)
{
  commit ("2020-01-01", "a", "src/A.java", "class A { int a = 1; }\n", "tool/src/A.java",
          "class A { int b = 1; }\n", NULL);
  commit ("2020-03-01", "fix", "src/A.java", "class A { int a = 2; }\n", NULL);
  import_bug ("Calc-1", "2020-01-15", "T::bad");
  write_file ("out/all.info", "TN:bad\nSF:/ci/tool/src/A.java\nDA:1,1\nend_of_record\n"
                              "TN:good\nSF:/ci/tool/src/A.java\nDA:1,0\nend_of_record\n");
  write_file ("out/results.xml",
              "<testsuite><testcase classname='T' name='good'/>"
              "<testcase classname='T' name='bad'><failure/></testcase></testsuite>");
  cli_ok ("attach study --bug Calc-1 --version vd4j out");

  assert_contains (csv ("rank study --bug Calc-1 --version vd4j"), "\n1,tool/src/A.java,1,");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/command/ranks-only-the-projects-source", test_own_source);
  test_add ("/command/takes-nothing-from-an-earlier-run", test_stale_outputs);
  test_add ("/command/says-what-went-wrong", test_refusals);
  test_add ("/command/measures-each-version", test_versions);
  test_add ("/command/undoes-a-fix-in-any-language", test_unknown_language);
  test_add ("/command/takes-an-absolute-name-for-its-longest-tail", test_absolute_names);
  test_add ("/command/is-run-again-when-its-script-changes", test_changed_script);

  return g_test_run ();
}
