/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "programs.h"
#include "support.h"

#define DAY "2020-01-01"
#define ISOLATE "isolate --repo repo --good HEAD~ --bad HEAD "
#define HEADER "case,weight,minimal_failing,passing_complement,exact\n"

/* The rows without their last column, which has the commits' ids. */
static const char *
sets (const char *options)
{
  g_autoptr (GRegex) last = g_regex_new (",[^,]*$", G_REGEX_MULTILINE, 0, NULL);
  const char *rows = keep (g_strchomp (g_strdup (csv (ISOLATE "%s", options))));

  return keep (g_regex_replace_literal (last, rows, -1, strlen (HEADER) + strlen (",regression"),
                                        "", 0, NULL))
         + strlen (HEADER) + strlen (",regression");
}

/* Each file is named by a letter, and holds that letter once it is changed. */
static void
change_files (const char *letters)
{
  for (guint changed = 0; changed < 2; changed++)
    {
      git ("status");
      for (const char *letter = letters; *letter != '\0'; letter++)
        write_file (keep (g_strdup_printf ("repo/%c", *letter)),
                    keep (g_strndup (letter, changed)));
      commit (DAY, "Change", NULL);
    }
}

static const char *
here (const char *name)
{
  return keep (g_canonicalize_filename (name, NULL));
}

static guint
count_runs (void)
{
  guint count = strlen (read_file ("runs"));

  write_file ("runs", "");

  return count;
}

static void
test_nine_cases (void)
{
  /* Of the subsets of a to d, only those that are named build. */
  static const char *const cases[][3] = {
    { "", "a", "1,1,a,a;b;c;d,true" },      { "bcd", "a", "2,1,a,a,true" },
    { "abc", "", "3,1,a;b;c;d,d,true" },    { "cd", "a", "4,1,a,a;b,true" },
    { "", "", "5,1,a;b;c;d,a;b;c;d,true" }, { "abc", "a", "6,1,a,d,true" },
    { "ad", "ab", "7,1,a;b,b;c,true" },     { "bcd", "ab", "8,1,a;b,a,true" },
    { "ab", "abc", "9,1,a;b;c,c;d,true" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      change_files ("abcd");
      g_assert_cmpstr (sets (keep (g_strdup_printf (
                           "--build 'case _$(cat a b c d) in _|_abcd|_%s|_%s) ;; *) false; esac' "
                           "--test 'case _$(cat a b c d) in _|_%s) ;; *) false; esac'",
                           cases[i][0], cases[i][1], cases[i][0]))),
                       ==, cases[i][2]);
      g_assert_cmpint (run ("mv repo repo-%zu", i).status, ==, 0);
    }
}

static void
test_pairs_share_the_weight (void)
{
  change_files ("abc");
  g_assert_cmpstr (sets ("--test '! [ -s a -o -s b ]'"), ==, "4,0.5,a,a;b,true\n4,0.5,b,a;b,true");
  assert_contains (cli_ok (ISOLATE "--test '! [ -s a ]' -f json"), "\"exact\": true,");
}

static void
test_one_of_twelve (void)
{
  const char *options = keep (
      g_strdup_printf ("--build 'echo >>%s' --test '! [ -s g ]'", here ("runs")));

  change_files ("abcdefghijkl");
  g_assert_cmpstr (sets (options), ==, "2,1,g,g,true");
  g_assert_cmpuint (count_runs (), ==, 26);

  g_assert_cmpstr (sets (keep (g_strconcat (options, " --budget 10", NULL))), ==, "2,1,g,g,false");
}

/* The command names the script only through a variable and another script. */
static void
test_edited_script_is_run_again (void)
{
  const char *options = keep (
      g_strdup_printf ("--set environment=TOOLS=%s --test 'sh $TOOLS/outer'", here (".")));

  change_files ("abc");
  write_file ("outer", ". $TOOLS/check");
  write_file ("check", "! [ -s a ]");
  g_assert_cmpstr (sets (options), ==, "2,1,a,a,true");
  write_file ("check", "! [ -s b ]");
  g_assert_cmpstr (sets (options), ==, "2,1,b,b,true");
  g_assert_cmpstr (sets (keep (g_strconcat (options, " --force", NULL))), ==, "2,1,b,b,true");
}

static void
test_script_in_home_is_run_again (void)
{
  const char *usual_home = keep (g_strdup (g_get_home_dir ()));

  change_files ("abc");
  g_setenv ("HOME", here ("home"), TRUE);
  write_file ("home/bin/check", "! [ -s a ]");
  g_assert_cmpstr (sets ("--test 'sh ~/bin/check'"), ==, "2,1,a,a,true");
  write_file ("home/bin/check", "! [ -s b ]");
  g_assert_cmpstr (sets ("--test 'sh ~/bin/check'"), ==, "2,1,b,b,true");
  g_assert_cmpstr (sets ("--test 'sh \"$HOME\"/bin/check'"), ==, "2,1,b,b,true");
  g_setenv ("HOME", usual_home, TRUE);
}

static void
test_kinds_of_change (void)
{
  static const char *const checks[][2] = {
    { "! [ -e new ]", "new" },
    { "[ -e gone ]", "gone" },
    { "[ -e before -a ! -e after ] || { [ -e before ] && exit 125; }", "after" },
    { "! grep -q z binary", "binary" },
    { "! [ -x script ]", "script" },
    { "! [ -L link ]", "link" },
    { "! grep -q q ./?\\ a*", "$ a\\;b" },
  };

  git ("status");
  write_bytes ("repo/binary", "\0a", 2);
  commit (DAY, "Good", "gone", "1\n", "before", "x\ny\nw\n", "script", "s\n", "link", "l\n",
          "$ a;b", "", NULL);
  write_bytes ("repo/binary", "\0z", 2);
  run ("sh -c 'cd repo; chmod +x script; ln -sf script link'");
  commit (DAY, "Bad", "gone", NULL, "new", "2\n", "before", NULL, "after", "x\ny\nw\nv\n", "$ a;b",
          "q", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
    g_assert_cmpstr (sets (keep (g_strdup_printf ("--test '%s'", checks[i][0]))), ==,
                     keep (g_strdup_printf ("2,1,%s,%s,true", checks[i][1], checks[i][1])));
}

static void
test_file_becomes_folder (void)
{
  commit (DAY, "Good", "x", "a file\n", NULL);
  g_assert_cmpint (g_remove ("repo/x"), ==, 0);
  commit (DAY, "Bad", "x/y", "other\n", NULL);
  g_assert_cmpstr (sets ("--test '! [ -d x ]'"), ==, "3,1,x;x/y,x/y,true");
}

static void
test_hunks (void)
{
  commit (DAY, "Good", "f", "1\r\n2\r\n3\r\n4\r\n5\r\n6\r\n7\r\n8\r\n9", NULL);
  commit (DAY, "Bad", "f", NULL, "g", "0\r\n1\r\n2\r\n4\r\n5\r\n6\r\n7\r\n8\r\n9\r\nend", NULL);
  g_assert_cmpstr (sets ("--granularity hunk --test 'cat * | grep -q 3'"), ==, "2,1,g:4,g:4,true");
  g_assert_cmpstr (sets ("--granularity hunk --test '[ -e f ]'"), ==, "2,1,g,g,true");

  /* Just the last hunk, and so byte for byte, or else all of them. */
  g_assert_cmpstr (
      sets ("--granularity hunk --test 'printf \"1\\r\\n2\\r\\n3\\r\\n4\\r\\n5\\r\\n6\\r\\n7\\r\\n"
            "8\\r\\n9\\r\\nend\" | cmp -s - f && exit 1; ! grep -q end *'"),
      ==, "2,1,g:9,g:9,true");
}

static void
test_holding (void)
{
  commit (DAY, "Good", "a", "", "b", "", NULL);
  commit (DAY, "Bad", "a", "a", "b", "b", "tests/new.sh", "! [ -s a ]", NULL);
  assert_contains (cli (ISOLATE "--test 'sh tests/new.sh'").err, "the good version does not pass");
  g_assert_cmpstr (sets ("--test 'sh tests/new.sh' --hold tests"), ==, "2,1,a,a,true");
  assert_contains (cli (ISOLATE "--test '! [ -s a ]'").err, "search: tests/new.sh");
  g_assert_cmpstr (sets ("--test '! [ -s a -o -s b ]' --hold-good a"), ==, "2,1,b,b,true");
  assert_contains (cli (ISOLATE "--test true --hold test").err, "a file to hold for test");
}

static void
test_ends_are_checked (void)
{
  static const char *const refusals[][2] = {
    { "--test true", "the bad version does not fail" },
    { "--test 'echo why; false'", "the good version does not pass. The log ends:\n== echo why" },
    { "--test 'exit 125'", "cannot tell whether the good version" },
    { "--build '! [ -s a ]' --test true", "the bad version does not build" },
    { "--test true --bad nothing", "nothing" },
    { "--test true --bad HEAD~", "no file differs" },
    { "--repeat 2 --test 'mkdir once'", "the good version is flaky" },
    { "--test true --results ../x", "within the checkout" },
  };

  change_files ("ab");
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      Outcome outcome = cli (ISOLATE "%s", refusals[i][0]);

      g_assert_cmpint (outcome.status, ==, 1);
      assert_contains (outcome.err, refusals[i][1]);
    }
  g_assert_cmpint (cli ("isolate --repo repo --good HEAD~ --test true").status, ==, 2);
}

static void
test_unsure_outcomes (void)
{
  const char *flaky = "--repeat 3 --test 'case $(cat a b) in a) mkdir once;; ab) false; esac'";
  const char *hanging = "--timeout 2 --test '! [ -s a ] || sleep 600'";

  change_files ("ab");
  g_assert_cmpstr (sets ("--test 'case $(cat a b) in a) exit 125;; ab) false; esac'"), ==,
                   "3,1,a;b,a,true");
  g_assert_cmpstr (sets (flaky), ==, "3,1,a;b,a,false");
  assert_contains (cli (ISOLATE "%s", flaky).err, "is flaky, and counts as neither, with these "
                                                  "changes: a\n");
  assert_contains (cli (ISOLATE "%s", hanging).err, "which is to fail, with these changes: a\n");
}

static void
test_time_out_is_a_failure (void)
{
  const char *options = "--timeout 2 --build 'echo $NAP >nap' "
                        "--test '[ \"$(cat a b)\" != b ] || sleep $(cat nap); ! [ -s a ]'";

  change_files ("ab");
  g_setenv ("NAP", "600", TRUE);
  assert_contains (sets (options), "1,0.5,b,a;b,true");
  g_setenv ("NAP", "0", TRUE);
  g_assert_cmpstr (sets (options), ==, "2,1,a,a,true");
}

/* The test x fails with a. With b alone, the results are spoilt in one way after another. */
static void
test_odd_results (void)
{
  static const char *const spoilers[][2] = {
    { "sed -i /y/d r.xml", "2,1,a,a,true" },
    { "sed -i \"/y/s,.y./>,\\\"load\\\"><error/></testcase>,\" r.xml", "1,1,a,a;b,true" },
    { "rm r.xml", "1,1,a,a;b,true" },
    { "truncate -s 20 r.xml", "1,1,a,a;b,false" },
  };

  write_file ("check", "echo '<testsuite><testcase classname=\"T\" name=\"x\">'\n"
                       "[ -s a ] && echo '<failure/>'\necho '</testcase>'\n"
                       "echo '<testcase classname=\"T\" name=\"y\"/>'\necho '</testsuite>'\n");
  change_files ("ab");
  for (gsize i = 0; i < G_N_ELEMENTS (spoilers); i++)
    g_assert_cmpstr (sets (keep (g_strdup_printf (
                         "--results r.xml --test 'sh %s >r.xml; [ \"$(cat a b)\" != b ] || %s'",
                         here ("check"), spoilers[i][0]))),
                     ==, spoilers[i][1]);
}

static void
test_cancel (void)
{
  const char *options = keep (g_strdup_printf (
      "-j 1 --build 'echo >>%s; git tag x; if [ $(cat a b c d) = d ] && mkdir %s; then "
      "kill -INT $PPID; sleep 600; fi' --test '! [ -s b ]'",
      here ("runs"), here ("once")));
  const char *before;

  change_files ("abcd");
  write_file ("repo/a", "staged");
  git ("add a");
  write_file ("repo/b", "unsaved");
  before = fingerprint ("repo");

  g_setenv ("GIT_DIR", here ("repo/.git"), TRUE);
  g_assert_cmpint (cli (ISOLATE "%s", options).status, ==, 1);
  g_unsetenv ("GIT_DIR");
  g_assert_cmpuint (count_runs (), ==, 6);
  g_assert_cmpstr (fingerprint ("repo"), ==, before);

  g_assert_cmpstr (sets (options), ==, "2,1,b,b,true");
  g_assert_cmpuint (count_runs (), ==, 10);
  g_assert_cmpstr (fingerprint ("repo"), ==, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/isolate/nine-cases", test_nine_cases);
  test_add ("/isolate/pairs-share-the-weight", test_pairs_share_the_weight);
  test_add ("/isolate/one-of-twelve", test_one_of_twelve);
  test_add ("/isolate/edited-script-is-run-again", test_edited_script_is_run_again);
  test_add ("/isolate/script-in-home-is-run-again", test_script_in_home_is_run_again);
  test_add ("/isolate/kinds-of-change", test_kinds_of_change);
  test_add ("/isolate/file-becomes-folder", test_file_becomes_folder);
  test_add ("/isolate/hunks", test_hunks);
  test_add ("/isolate/holding", test_holding);
  test_add ("/isolate/ends-are-checked", test_ends_are_checked);
  test_add ("/isolate/unsure-outcomes", test_unsure_outcomes);
  test_add ("/isolate/time-out-is-a-failure", test_time_out_is_a_failure);
  test_add ("/isolate/odd-results", test_odd_results);
  test_add ("/isolate/cancel-leaves-the-repository-alone", test_cancel);

  return g_test_run ();
}
