/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "programs.h"

#define FIZZ_BUZZ "score --source project/src/main/java --tests all=project/src/test/java"

static void
write_test (const char *folder, const char *methods)
{
  write_file (
      text_printf ("%s/p/T.java", folder),
      text_printf (
          "package p; import org.junit.*; import static org.junit.Assert.*; public class T { %s }",
          methods));
}

#define TEST(name, number, expected)                                                               \
  "@Test public void " name "() { assertEquals(\"" expected "\", FizzBuzz.of(" #number ")); } "

/* The slide's seven statements are on lines 4 to 9 and 11. */
static void
write_fizz_buzz (void)
{
  write_file ("project/src/main/java/p/FizzBuzz.java",
              "package p;\n"
              "final class FizzBuzz { private FizzBuzz() {}\n"
              "  static String of(int number) {\n"
              "    if (number % 15 == 0) {\n"
              "      return \"FizzBuzz\";\n"
              "    } else if (number % 3 == 0) {\n"
              "      return \"Fizz\";\n"
              "    } else if (number % 5 == 0) {\n"
              "      return \"Buzz\";\n"
              "    }\n"
              "    return String.valueOf(number);\n"
              "  }\n"
              "}\n");
  write_test ("project/src/test/java",
              TEST ("a", 15, "FizzBuzz") TEST ("b", 3, "Fizz") TEST ("c", 4, "4"));
}

/* With its fifth statement negated, 4 gives "Buzz", as it does on the slide. The slide prints 0.333
 * for the rank 3, where 1 − 2/6 is 0.667. */
static void
test_slide (void)
{
  write_fizz_buzz ();

  assert_contains (
      cli_ok (FIZZ_BUZZ " --mutant 6"),
      "  4  0.5774     4  0.5000  false     1   2   0   0\n"
      "all    src/main/java/p/FizzBuzz.java     5  0.0000     7  0.0000  false     0   1   1   1\n"
      "all    src/main/java/p/FizzBuzz.java     6  0.7071     3  0.6667  false     1   1   0   1\n"
      "all    src/main/java/p/FizzBuzz.java     7  0.0000     7  0.0000  false     0   1   1   1\n"
      "all    src/main/java/p/FizzBuzz.java     8  1.0000     2  0.8333  true      1   0   0   2\n"
      "all    src/main/java/p/FizzBuzz.java     9  1.0000     2  0.8333  false     1   0   0   2\n"
      "all    src/main/java/p/FizzBuzz.java    11  0.0000     7  0.0000  false     0   0   1   "
      "2\n");
}

/* The ranks of the six mutants are 3, 1, 3, 1, none and 2, so their rScores add up to 25/6. The
 * tests execute six lines of seven, and take five branches of six. */
static void
test_summary (void)
{
  const char *before;

  write_fizz_buzz ();
  before = fingerprint ("project");

  assert_contains (cli_ok (FIZZ_BUZZ " --keep kept --format markdown"),
                   "| all | 6 | 5 | 0.6944 | 0.8333 | 0.8571 | 0.8333 |");
  g_assert_cmpstr (fingerprint ("project"), ==, before);
  assert_contains (read_file ("kept/6/FizzBuzz.java"), "!=");
  g_assert_cmpstr (
      columns (csv ("evaluate kept/6/suite-1.flspec --formula ochiai"), "first_rank_worst"), ==,
      "2\n");
  assert_contains (cli (FIZZ_BUZZ " --keep kept").err, "kept: this folder is not empty");
}

/* The second suite has only the test of 15. It kills the first line's negation, which then ties
 * with the three lines that follow it, and its math, which ties with one. */
static void
test_two_suites (void)
{
  write_fizz_buzz ();
  write_test ("made", TEST ("a", 15, "FizzBuzz"));
  cli_ok (FIZZ_BUZZ " --tests made study --name Fizz");

  g_assert_true (g_str_has_prefix (
      csv ("scores study"),
      "suite,mutants,killed,sbfl_score,sbfl_score_killed,statement_coverage,branch_coverage,"));
  g_assert_cmpstr (
      columns (csv ("scores study --per-mutant"), "suite rank"), ==,
      "all 3\nmade 3\nall 1\nmade 3\nall 3\nmade -\nall 1\nmade -\nall -\nmade -\nall 2\nmade -\n");
  g_assert_cmpstr (
      columns (csv ("scores study --by operator"), "operator suite mutants killed not_reached"), ==,
      "math all 3 2 0\nmath made 3 1 2\nnegate-conditionals all 3 3 0\nnegate-conditionals made 3 "
      "1 2\n");

  /* Four pairs differ, all one way: V = 10, Z = 5 / √7.5 and p = 2/16. */
  assert_contains (
      cli_ok ("scores study --significance --format markdown"),
      "| all | made | 6 | 4 | 0.6944 | 0.2222 | 10 | 1.83 | 0.12 | 0.062 | 1.0 | 0.91 | 0.75 |");
  g_assert_cmpstr (columns (csv ("scores study --killed"), "mutants"), ==, "2\n2\n");
  g_assert_cmpstr (columns (csv ("scores study --significance --by depth"), "depth pairs p"), ==,
                   "1 6 0.125\n");
}

/* A name goes into every export, where no path of the user's machine may be. */
static void
test_names_of_absolute_folders (void)
{
  write_fizz_buzz ();
  write_test ("one/made", TEST ("a", 15, "FizzBuzz"));
  write_test ("two/made", TEST ("a", 15, "FizzBuzz"));
  cli_ok ("score study --source %1$s/project/src/main/java --tests %1$s/project/src/test/java "
          "--tests %1$s/one/made/ --tests %1$s/two/made",
          keep (g_get_current_dir ()));

  g_assert_cmpstr (columns (csv ("scores study --by subject"), "subject suite"), ==,
                   "project src/test/java\nproject one/made\nproject two/made\n");
}

/* One's only mutant has an rScore of 1, and FizzBuzz's six have a mean of 25/36. */
static void
test_many_subjects (void)
{
  write_fizz_buzz ();
  write_file ("project/src/main/java/p/One.java",
              "package p; interface One { static int get() { return 1; } }");
  write_file (
      "project/src/test/java/p/U.java",
      "package p; public class U { @org.junit.Test public void t() { assert One.get() == 1; } }");
  cli_ok (FIZZ_BUZZ " study --class FizzBuzz");
  cli_ok (FIZZ_BUZZ " study --class 'p.O*'");

  g_assert_cmpstr (columns (csv ("scores study --by subject"), "subject mutants"), ==,
                   "project-FizzBuzz 6\nproject-p.O* 1\n");
  assert_contains (cli_ok ("scores study --format markdown"),
                   "| 7 | 6 | 0.7381 | 0.8611 | 0.8750 |");
  assert_contains (cli_ok ("scores study --unit class --format markdown"),
                   "| 7 | 6 | 0.8472 | 0.9167 | 0.9286 |");
  g_assert_cmpstr (
      columns (csv ("scores study --subject 'project-p.O*' --by class"), "class sbfl_score"), ==,
      "p.One 1\n");
  assert_contains (cli ("scores study --subject x").err,
                   "The subjects are project-FizzBuzz, project-p.O*.");
  assert_contains (cli ("export study score-map -o map.svg").err, "with --subject");
  cli_ok ("export study score-map --subject project-FizzBuzz -o map.csv");
  assert_contains (columns (read_file ("map.csv"), "line mutants survived"),
                   "\n7 0 false\n8 2 true\n");
}

static void
test_bugs (void)
{
  const char *stored;

  write_fizz_buzz ();
  commit ("2020-01-01", "Add", "src/main/java/p/FizzBuzz.java", "package p; class FizzBuzz { }",
          "src/main/java/p/One.java", "package p; class One { int get() { return 1; } }", NULL);
  commit ("2020-02-01", "Mend", "src/main/java/p/FizzBuzz.java",
          read_file ("project/src/main/java/p/FizzBuzz.java"), "src/test/java/p/T.java",
          read_file ("project/src/test/java/p/T.java"), NULL);
  import_bug ("F-1", "2020-01-15", "T::c");
  write_test ("made/F-1", TEST ("a", 15, "FizzBuzz"));

  g_assert_cmpstr (columns (csv ("score study --tests 'made=made/{bug}' --by bug"),
                            "subject suite mutants killed"),
                   ==, "F-1 written 6 5\nF-1 made 6 2\n");
  stored = fingerprint ("study");
  g_setenv ("JAVA_HOME", "/nowhere", TRUE);
  cli_ok ("score study --tests 'made=made/{bug}'");
  g_assert_cmpstr (fingerprint ("study"), ==, stored);

  write_file ("made/F-1/H.java", "class H { }");
  assert_contains (cli ("score study --tests 'made=made/{bug}'").err, "/nowhere");
  g_unsetenv ("JAVA_HOME");
  g_assert_cmpstr (fingerprint ("study"), ==, stored);
}

static void
test_red_tests (void)
{
  Outcome outcome;

  write_fizz_buzz ();
  write_test ("project/src/test/java", TEST ("a", 15, "FizzBuzz") TEST ("b", 3, "Fizz")
                                           TEST ("c", 4, "4") TEST ("d", 5, "wrong"));
  outcome = cli (FIZZ_BUZZ " --format markdown");
  assert_contains (outcome.err, "1 test fails without any mutant, and is left out: p.T#d.");
  assert_contains (outcome.out, "| all | 6 | 5 | 0.6944 | 0.8333 | 0.8571 | 0.8333 |");

  write_test ("project/src/test/java", TEST ("d", 5, "wrong"));
  assert_contains (cli (FIZZ_BUZZ).err,
                   "all: the tests must pass on the source as it is, and p.T#d does not");
}

static void
test_class_path (void)
{
  write_fizz_buzz ();
  write_file ("Runtime.java",
              "package r; public class Runtime { public static int four() { return 4; } }");
  g_assert_cmpint (
      run ("sh -c 'javac -d r Runtime.java && mkdir jars && jar cf jars/r.jar -C r .'").status, ==,
      0);
  write_test ("made", TEST ("c", r.Runtime.four (), "4"));

  assert_contains (cli ("score --source project --tests made").err, "package r does not exist");
  g_assert_cmpstr (
      columns (csv ("score --source project --tests made --class-path 'jars/*'"), "suite killed"),
      ==, "made 3\n");
  assert_contains (cli ("score --source project --tests made --class-path jars/x.jar").err,
                   "jars/x.jar: this is on the class path");
}

static void
test_bad_input (void)
{
  static const struct
  {
    const char *arguments;
    int status;
    const char *message;
  } cases[] = {
    { "score", 2, "--source is missing" },
    { "score --source project", 2, "--tests is missing" },
    { "score --source nowhere --tests project", 1, "nowhere: there is no such folder" },
    { "score --source project --tests empty", 1, "empty: this folder has no Java source" },
    { "score --source project --tests project --tests project", 1,
      "two suites are called “project”" },
    { "score --source project --tests project/src", 1,
      "the source is within this folder of tests" },
    { FIZZ_BUZZ " --class Buzz", 1, "the source has no class “Buzz”" },
    { FIZZ_BUZZ " --mutant 7", 1, "there is no mutant 7" },
    { FIZZ_BUZZ " --by colour", 2, "--by" },
    { FIZZ_BUZZ " study --name ../x", 2, "--name" },
    { FIZZ_BUZZ " --tests broken", 1, "/broken/p/T.java:1: " },
    { "score --source project --tests broken", 1, "/broken does not build" },
    { "score --source empty/README --tests project", 1, "empty/README: this is a file" },
  };

  write_fizz_buzz ();
  write_file ("empty/README", "");
  write_test ("broken", "nonsense");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome = cli ("%s", cases[i].arguments);

      assert_contains (outcome.err, cases[i].message);
      g_assert_cmpint (outcome.status, ==, cases[i].status);
    }
}

static void
test_damaged_file (void)
{
  g_autoptr (GString) text = NULL;

  cli_ok ("example study");
  text = g_string_new (read_file ("study/scores/Pantry.json"));
  g_assert_cmpuint (g_string_replace (text, "\"file\" : 1,", "\"file\" : 99,", 1), ==, 1);
  write_file ("study/scores/Pantry.json", text->str);

  assert_contains (cli ("scores study").err, "scores/Pantry.json");
  g_assert_cmpint (cli ("export study scores -o figure.pdf").status, ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/score/gives-the-fizz-buzz-slide", test_slide);
  test_add ("/score/is-the-mean-rscore", test_summary);
  test_add ("/score/compares-suites-on-the-same-mutants", test_two_suites);
  test_add ("/score/names-nothing-by-an-absolute-path", test_names_of_absolute_folders);
  test_add ("/score/aggregates-subjects", test_many_subjects);
  test_add ("/score/of-a-bug-is-kept-until-it-is-stale", test_bugs);
  test_add ("/score/leaves-out-tests-that-fail-anyway", test_red_tests);
  test_add ("/score/takes-a-class-path", test_class_path);
  test_add ("/score/names-what-is-wrong", test_bad_input);
  test_add ("/score/refuses-a-damaged-file", test_damaged_file);

  return g_test_run ();
}
