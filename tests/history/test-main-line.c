/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-commit-search.h"
#include "git/fl-merge-message.h"
#include "git/fl-range.h"
#include "traces.h"

/* In each of these histories, the bug is reported on 2020-03-01. */
#define REPORTED "2020-03-01"

#define SOURCE "src/main/java/Price.java"
#define TEST "src/test/java/PriceTest.java"
#define MANY "  @Test public void many() { assertEquals(40, Price.total(10)); }\n"

static const char *
price (const char *members)
{
  return text_printf ("class Price {\n%s}\n", members);
}

static const char *
total (int factor)
{
  return text_printf ("  static int total(int n) {\n    return n * %d;\n  }\n", factor);
}

static const char *
tests (const char *members)
{
  return text_printf ("public class PriceTest {\n%s}\n", members);
}

static void
start (const char *members)
{
  commit ("2020-01-01", "start", SOURCE, price (total (5)), TEST, tests (members), NULL);
}

static const char *
fix (const char *day)
{
  return commit (day, "fix", SOURCE, price (total (4)), NULL);
}

/* A commit that has nothing to do with the bug. */
static const char *
work (const char *day, const char *name)
{
  return commit (day, name, name, day, NULL);
}

/* Gives the last commit another committer's date, as rebasing or picking it would. */
static void
recommit (const char *day)
{
  set_git_time (day);
  git ("commit -q --amend --allow-empty --no-edit");
}

static void
merge (const char *day, const char *branch, const char *message)
{
  set_git_time (day);
  git ("merge -q --no-ff -m %s %s", keep (g_shell_quote (message)), branch);
}

static void
mine (const char *revision)
{
  cli_ok ("add study --bug Shop-1 --repo repo --fix %s --test PriceTest::many --reported " REPORTED
          " --resolved 2020-04-02",
          git ("rev-parse %s", revision));
  cli_ok ("mine study");
}

static FlRepository *
open_repository (void)
{
  g_autoptr (GError) error = NULL;
  FlRepository *repository = fl_repository_open ("repo", &error);

  g_assert_no_error (error);

  return repository;
}

/* The summary of the main line's commit on the day of the report, for the fix @revision. */
static const char *
vbuggy (const char *revision)
{
  g_autoptr (FlRepository) repository = open_repository ();
  g_autoptr (FlCommit) found = fl_repository_find_as_of (
      repository, git ("rev-parse %s", revision), fl_time_parse (REPORTED, NULL, NULL), NULL);

  return found != NULL ? keep (g_strdup (found->summary)) : NULL;
}

static gboolean
is_clean (void)
{
  return strstr (csv ("bugs study --group clean"), "Shop-1") != NULL;
}

/* @patterns are the paper's and the strict one, and then the knowledge. */
#define assert_patterns(patterns) assert_contains (csv ("patterns study"), "many," patterns ",")

static void
write_test_on_topic (void)
{
  start ("");
  git ("checkout -q -b topic");
  commit ("2020-02-20", "test", TEST, tests (MANY), NULL);
  git ("checkout -q main");
}

static void
test_merged_later (void)
{
  write_test_on_topic ();
  merge ("2020-03-20", "topic", "Merge the test");
  fix ("2020-04-01");
  mine ("HEAD");

  assert_patterns ("4,1,direct");
  g_assert_false (is_clean ());
  assert_contains (csv ("timeline study --bug Shop-1"), "2020-02-20T12:00:00Z,created,");
  assert_contains (csv ("timeline study --bug Shop-1"), "2020-03-20T12:00:00Z,reached-main-line,");
  assert_contains (csv ("bugs study --group clean --excluded"),
                   "reached the main line 19 days after it");
}

static void
test_merged_earlier (void)
{
  write_test_on_topic ();
  merge ("2020-02-25", "topic", "Merge the test");
  fix ("2020-04-01");
  mine ("HEAD");

  assert_patterns ("4,4,none");
  g_assert_true (is_clean ());
}

static void
test_rebased_later (void)
{
  start ("");
  work ("2020-02-25", "other");
  commit ("2020-02-20", "test", TEST, tests (MANY), NULL);
  recommit ("2020-03-20");
  fix ("2020-04-01");
  mine ("HEAD");

  assert_patterns ("4,1,direct");
  g_assert_cmpstr (vbuggy ("HEAD"), ==, "other");
}

static void
pick_then_merge (const char *picked)
{
  write_test_on_topic ();
  set_git_time (picked);
  git ("cherry-pick topic");
  merge ("2020-03-20", "topic", "Merge branch 'topic'");
  fix ("2020-04-01");
  mine ("HEAD");
}

static void
test_picked_before_report (void)
{
  pick_then_merge ("2020-02-25");
  assert_patterns ("4,4,none");
}

static void
test_picked_after_report (void)
{
  pick_then_merge ("2020-03-10");
  assert_patterns ("4,1,direct");
}

static void
change_support_on_topic (void)
{
  start (MANY "  @Before public void setUp() { rate(1); }\n");
  git ("checkout -q -b topic");
  commit ("2020-02-20", "set-up", TEST, tests (MANY "  @Before public void setUp() { rate(2); }\n"),
          NULL);
  git ("checkout -q main");
}

static void
test_support_merged_later (void)
{
  change_support_on_topic ();
  merge ("2020-03-20", "topic", "Merge branch 'topic'");
  fix ("2020-04-01");
  mine ("HEAD");

  assert_patterns ("4,4,indirect");
}

static void
test_discarded_change (void)
{
  change_support_on_topic ();
  set_git_time ("2020-03-20");
  git ("merge -q -s ours -m Discard topic");
  fix ("2020-04-01");
  mine ("HEAD");

  assert_patterns ("4,4,none");
}

static void
test_fix_on_topic (void)
{
  write_test_on_topic ();
  work ("2020-02-25", "other");
  git ("checkout -q topic");
  fix ("2020-03-05");
  git ("checkout -q main");
  merge ("2020-03-20", "topic", "Merge pull request #7 from ann/topic");
  mine ("topic");

  assert_patterns ("4,1,direct");
  g_assert_cmpstr (vbuggy ("topic"), ==, "other");
}

static void
test_pull_request_as_report (void)
{
  write_test_on_topic ();
  git ("checkout -q topic");
  fix ("2020-02-21");
  git ("checkout -q main");
  merge ("2020-03-20", "topic", "Take the fix");
  mine ("topic");

  assert_contains (csv ("bugs study"), ",4,1,direct,,");
  g_assert_cmpstr (vbuggy ("topic"), ==, "start");
}

static void
test_fix_on_release_branch (void)
{
  start ("");
  git ("checkout -q -b 2.7");
  commit ("2020-02-20", "test", TEST, tests (MANY), NULL);
  fix ("2020-03-05");
  git ("checkout -q main");
  work ("2020-02-25", "other");
  merge ("2020-03-20", "2.7", "Merge branch '2.7'");
  mine ("2.7");

  assert_patterns ("4,4,none");
  g_assert_cmpstr (vbuggy ("2.7"), ==, "test");
}

static void
merge_main_into_topic (const char *message)
{
  write_test_on_topic ();
  work ("2020-02-10", "other");
  git ("checkout -q topic");
  merge ("2020-03-20", "main", message);
  git ("checkout -q main");
  git ("merge -q --ff-only topic");
  fix ("2020-04-01");
}

static void
test_reversed_merge (void)
{
  merge_main_into_topic ("Merge branch 'main' into topic");
  mine ("HEAD");

  assert_patterns ("4,1,direct");
  g_assert_cmpstr (vbuggy ("HEAD"), ==, "other");
}

static void
test_pull (void)
{
  merge_main_into_topic ("Merge branch 'main' of example.org:shop/shop");
  g_assert_cmpstr (vbuggy ("HEAD"), ==, "other");
}

static void
test_pull_from_fork (void)
{
  start (MANY);
  git ("checkout -q -b fork");
  set_git_time ("2020-02-20");
  git ("-c user.email=stranger@example.org commit -q --allow-empty -m contribution");
  git ("checkout -q main");
  work ("2020-02-10", "other");
  merge ("2020-03-20", "fork", "Merge branch 'main' of example.org:stranger/shop");
  fix ("2020-04-01");

  g_assert_cmpstr (vbuggy ("HEAD"), ==, "other");
}

static void
test_merge_messages (void)
{
  static const struct
  {
    const char *message;
    FlMergeKind kind;
  } cases[] = {
    { "Merge branch 'fix-12'", FL_MERGE_OF_TOPIC },
    { "Merge pull request #3 from ann/master\n\nMend it", FL_MERGE_OF_TOPIC },
    { "Merge pull request #3 from shop/2.x", FL_MERGE_OF_LINE },
    { "Merge branch '2.7' into 2.8\n\nConflicts:", FL_MERGE_OF_LINE },
    { "Merge branch 'release/1.2'", FL_MERGE_OF_LINE },
    { "Merge branch 'master' into develop", FL_MERGE_OF_LINE },
    { "Merge branch 'master' into pr/982", FL_MERGE_REVERSED },
    { "Merge remote-tracking branch 'origin/master'", FL_MERGE_REVERSED },
    { "Merge remote-tracking branch 'ann/master'", FL_MERGE_OTHER_REMOTE },
    { "Merge branch '2.7' of example.org:shop/shop into 2.7", FL_MERGE_OTHER_REMOTE },
    { "Sync with trunk", FL_MERGE_REVERSED },
    { "merged main into topic\n", FL_MERGE_REVERSED },
    { "Merge master into 2.x", FL_MERGE_OF_LINE },
    { "Merge main menu", FL_MERGE_UNKNOWN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (fl_merge_message_classify (cases[i].message), ==, cases[i].kind);
}

/* Commits one piece of work for each of @days, and dates them all as a rewrite in 2021 would. */
static void
work_and_rewrite (const char *days)
{
  g_auto (GStrv) list = g_strsplit (days, " ", -1);

  for (GStrv day = list; *day != NULL; day++)
    {
      work (*day, *day);
      recommit ("2021-07-02");
    }
}

static void
test_rewritten_whole (void)
{
  work_and_rewrite ("2020-01-01 2020-02-10 2020-04-01");
  g_assert_cmpstr (vbuggy ("HEAD"), ==, "2020-02-10");
}

/* As in Jsoup, the first commit keeps its date, and one near the start is dated far too late. */
static void
test_rewritten_after_root (void)
{
  work ("2020-01-01", "readme");
  work_and_rewrite ("2021-06-23 2020-01-10 2020-02-10 2020-03-10 2020-04-01");
  g_assert_cmpstr (vbuggy ("HEAD"), ==, "2020-02-10");
}

static void
test_old_commit_on_newer (void)
{
  work_and_rewrite ("2020-01-01 2020-02-10 2020-03-10 2020-02-20 2020-04-01");
  g_assert_cmpstr (vbuggy ("HEAD"), ==, "2020-02-10");
}

static void
test_rebased_branch (void)
{
  work ("2020-01-01", "start");
  work ("2020-03-15", "other");
  work_and_rewrite ("2020-02-01 2020-02-05 2020-02-10 2020-02-15");
  work ("2021-08-01", "fix");
  g_assert_cmpstr (vbuggy ("HEAD"), ==, "start");
}

static void
test_chosen_vbuggy (void)
{
  start (MANY);
  work ("2020-02-10", "other");
  fix ("2020-04-01");
  mine ("HEAD");
  assert_contains (read_file ("study/timelines/Shop-1.json"), git ("rev-parse HEAD~"));

  cli_ok ("add study --bug Shop-1 --vbuggy %s", git ("rev-parse HEAD~2"));
  cli_ok ("mine study");
  g_assert_null (strstr (read_file ("study/timelines/Shop-1.json"), git ("rev-parse HEAD~")));
  g_assert_true (is_clean ());
}

static void
test_fault_came_later (void)
{
  commit ("2020-01-01", "start", SOURCE, price ("  int other() {\n    return 1;\n  }\n"), TEST,
          tests (MANY), NULL);
  commit ("2020-03-10", "break", "src/main/java/Rate.java",
          "class Rate {\n  static String name(Shop shop) {\n    return shop.owner;\n  }\n}\n",
          NULL);
  commit ("2020-04-01", "fix", "src/main/java/Rate.java",
          "class Rate {\n  static String name(Shop shop) {\n    return shop.title;\n  }\n}\n",
          NULL);
  mine ("HEAD");

  assert_patterns ("4,4,none");
  g_assert_false (is_clean ());
  assert_contains (csv ("bugs study --group clean --excluded"), "Shop-1,,fault-came-later,");
  assert_contains (csv ("bugs study --tiers"), "\nclean,strict,0,1,0,");
}

static void
attach_vbuggy (const char *sign)
{
  write_spectrum ("run", "$Price#total(int):3\n", text_printf ("PriceTest#many 1 %s\n", sign));
  cli_ok ("attach study --bug Shop-1 --version vbuggy run");
}

static void
test_tests_pass (void)
{
  start (MANY);
  work ("2020-02-10", "other");
  fix ("2020-04-01");
  mine ("HEAD");
  attach_vbuggy ("+");

  g_assert_false (is_clean ());
  assert_contains (csv ("bugs study --group clean --excluded"), "Shop-1,,tests-pass,");

  /* With an earlier report, that spectrum is of another commit, and so is no evidence. */
  cli_ok ("add study --bug Shop-1 --reported 2020-02-01");
  cli_ok ("mine study");
  g_assert_true (is_clean ());
}

static void
test_code_around_fault_changed (void)
{
#define CALLER(factor) "  static int total(int n) {\n    return check(n) * " factor ";\n  }\n"
#define CALLEE(value) "  static int check(int n) {\n    return " value ";\n  }\n"
  commit ("2020-01-01", "start", SOURCE, price (CALLER ("5") CALLEE ("8")), TEST, tests (MANY),
          NULL);
  commit ("2020-03-10", "expose", SOURCE, price (CALLER ("5") CALLEE ("n")), NULL);
  commit ("2020-04-01", "fix", SOURCE, price (CALLER ("4") CALLEE ("n")), NULL);
  mine ("HEAD");

  assert_contains (csv ("bugs study --group clean --excluded"), "Shop-1,,faulty-code-changed,");
  assert_contains (csv ("bugs study --tiers"), "\nclean,strict,0,0,1,");

  attach_vbuggy ("-");
  g_assert_true (is_clean ());
}

static void
test_other_code_changed (void)
{
  start (MANY);
  commit ("2020-03-10", "grow", SOURCE, price (text_printf ("  int other() {}\n%s", total (5))),
          NULL);
  commit ("2020-04-01", "fix", SOURCE, price (text_printf ("  int other() {}\n%s", total (4))),
          NULL);
  mine ("HEAD");

  g_assert_true (is_clean ());
}

static void
test_older_timeline (void)
{
  const char *path = "study/timelines/Shop-1.json";
  g_autoptr (GRegex) miner = g_regex_new ("\"miner\" : \\d+", 0, 0, NULL);

  start (MANY);
  fix ("2020-04-01");
  mine ("HEAD");
  write_file (path,
              keep (g_regex_replace (miner, read_file (path), -1, 0, "\"miner\" : 4", 0, NULL)));

  assert_patterns ("4,4,undetermined");
  cli_ok ("mine study");
  assert_patterns ("4,4,none");
}

static void
assert_untouched_by (const char *before, const char *after)
{
  start (before);
  commit ("2020-03-10", "recode", TEST, tests (after), NULL);
  fix ("2020-04-01");
  mine ("HEAD");

  g_assert_cmpstr (events ("PriceTest::many"), ==, "created:start");
  assert_patterns ("4,4,none");
}

#define USING(word)                                                                                \
  "  @Test public void many() { check(\"" word "\"); }\n"                                          \
  "  @Before public void setUp() { name(\"" word "\"); }\n"

static void
test_stray_byte (void)
{
  assert_untouched_by (USING ("café"), USING ("café") "  // d\351cor\n");
}

static void
test_latin1_to_utf8 (void)
{
  assert_untouched_by (USING ("caf\351"), USING ("café") "  void added() {}\n");
}

static void
test_koi8_to_utf8 (void)
{
  assert_untouched_by (USING ("\304\301"), USING ("да"));
}

static void
test_other_letter (void)
{
  start (USING ("caf\351"));
  commit ("2020-03-10", "edit", TEST, tests (USING ("caf\350")), NULL);
  g_assert_cmpstr (events ("PriceTest::many"), ==, "created:start modified:edit");
}

/* The branch "old" has the test's creation, and "main" starts again with an import. */
static void
import_without_history (void)
{
  start (MANY);
  git ("branch -m old");
  git ("checkout -q --orphan main");
  commit ("2020-03-10", "import", NULL);
  fix ("2020-04-01");
}

static const char *
resolve (const char *revision)
{
  g_autoptr (FlRepository) repository = open_repository ();
  g_autoptr (FlCommit) found = fl_repository_resolve (repository, revision, NULL);

  return found != NULL ? keep (g_strdup (found->summary)) : NULL;
}

static void
assert_history_is_joined (void)
{
  g_autoptr (FlRepository) repository = open_repository ();
  g_autoptr (GArray) steps = fl_range_list_steps (repository, "main", NULL);

  g_assert_cmpstr (events ("PriceTest::many"), ==, "created:start");
  g_assert_cmpstr (vbuggy ("HEAD"), ==, "start");
  g_assert_cmpstr (resolve ("HEAD^^"), ==, "start");
  g_assert_cmpstr (resolve ("main~2^{commit}"), ==, "start");
  g_assert_null (resolve ("HEAD~3"));
  g_assert_cmpuint (steps->len, ==, 2);
  g_assert_cmpstr (g_array_index (steps, FlStep, 0).parent, ==, git ("rev-parse HEAD~2"));
}

static void
test_replace_ref (void)
{
  import_without_history ();
  mine ("HEAD");
  assert_patterns ("1,1,direct");

  git ("replace --graft main~ old");
  assert_history_is_joined ();
  cli_ok ("mine study");
  assert_patterns ("4,4,none");

  git ("config core.useReplaceRefs false");
  g_assert_cmpstr (events ("PriceTest::many"), ==, "created:import");
}

static void
test_no_replace_objects (void)
{
  import_without_history ();
  git ("replace --graft main~ old");
  g_setenv ("GIT_NO_REPLACE_OBJECTS", "1", TRUE);
  g_assert_null (resolve ("HEAD^^"));
  g_unsetenv ("GIT_NO_REPLACE_OBJECTS");
}

static void
test_replaced_commit (void)
{
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (GPtrArray) found = NULL;

  import_without_history ();
  git ("replace main~ old");
  git ("branch -D old");
  g_assert_cmpstr (resolve ("HEAD^"), ==, "start");
  g_assert_cmpstr (vbuggy ("HEAD"), ==, "start");

  repository = open_repository ();
  found = fl_repository_search (repository, &(FlCommitQuery){ "start" }, 10, NULL, NULL);
  g_assert_cmpuint (found->len, ==, 1);
}

static void
test_grafts_file (void)
{
  import_without_history ();
  write_file (
      "repo/.git/info/grafts",
      text_printf ("# Joins them\n%s %s\n", git ("rev-parse main~"), git ("rev-parse old")));
  assert_history_is_joined ();
}

static void
test_bad_grafts (void)
{
  const char *head;

  import_without_history ();
  mine ("HEAD");
  head = git ("rev-parse HEAD");
  cli_ok ("add study --bug Shop-1 --reported 2020-03-02");

  write_file ("repo/.git/info/grafts", text_printf ("%s %s\n", git ("rev-parse HEAD~"), head));
  assert_contains (cli ("mine study").err, "its own ancestor");
  write_file ("repo/.git/info/grafts", "\nmain old\n");
  assert_contains (cli ("mine study").err, "grafts:2: this is not a graft");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/arrival/a-test-merged-after-the-report-is-not-clean", test_merged_later);
  test_add ("/arrival/a-test-merged-before-the-report-is-clean", test_merged_earlier);
  test_add ("/arrival/a-rebased-test-arrives-when-it-is-committed", test_rebased_later);
  test_add ("/arrival/a-test-picked-before-the-report-is-old", test_picked_before_report);
  test_add ("/arrival/a-test-picked-after-the-report-is-new", test_picked_after_report);
  test_add ("/arrival/support-counts-from-its-merge", test_support_merged_later);
  test_add ("/arrival/a-change-that-a-merge-discards-never-arrives", test_discarded_change);
  test_add ("/main-line/a-fix-on-a-topic-arrives-with-its-merge", test_fix_on_topic);
  test_add ("/main-line/a-pull-request-is-not-reported-after-its-fix", test_pull_request_as_report);
  test_add ("/main-line/a-release-branch-is-a-line-of-its-own", test_fix_on_release_branch);
  test_add ("/main-line/follows-a-merge-made-the-wrong-way-round", test_reversed_merge);
  test_add ("/main-line/follows-the-remote-side-of-a-pull", test_pull);
  test_add ("/main-line/does-not-follow-a-contributors-fork", test_pull_from_fork);
  test_add ("/main-line/reads-the-messages-of-merges", test_merge_messages);
  test_add ("/times/a-history-rewritten-whole-has-its-authors-times", test_rewritten_whole);
  test_add ("/times/so-has-one-rewritten-after-its-first-commit", test_rewritten_after_root);
  test_add ("/times/no-commit-arrives-before-its-parent", test_old_commit_on_newer);
  test_add ("/times/a-rebased-branch-is-no-rewritten-history", test_rebased_branch);
  test_add ("/main-line/a-chosen-vbuggy-is-mined-again", test_chosen_vbuggy);
  test_add ("/clean/not-if-the-fault-came-later", test_fault_came_later);
  test_add ("/clean/not-if-the-tests-pass-on-vbuggy", test_tests_pass);
  test_add ("/clean/needs-a-run-if-the-code-around-the-fault-changed",
            test_code_around_fault_changed);
  test_add ("/clean/needs-no-run-if-only-other-code-changed", test_other_code_changed);
  test_add ("/clean/not-by-a-timeline-of-an-older-miner", test_older_timeline);
  test_add ("/encoding/a-stray-byte-modifies-no-test", test_stray_byte);
  test_add ("/encoding/nor-does-a-change-from-latin-1", test_latin1_to_utf8);
  test_add ("/encoding/nor-does-a-change-from-koi8", test_koi8_to_utf8);
  test_add ("/encoding/another-letter-does", test_other_letter);
  test_add ("/replacements/follows-a-replace-ref-unless-git-is-told-not-to", test_replace_ref);
  test_add ("/replacements/heeds-git-no-replace-objects", test_no_replace_objects);
  test_add ("/replacements/reads-a-replaced-commit-as-its-replacement", test_replaced_commit);
  test_add ("/replacements/follows-the-grafts-file", test_grafts_file);
  test_add ("/replacements/names-a-bad-graft", test_bad_grafts);

  return g_test_run ();
}
