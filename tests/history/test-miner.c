/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-miner.h"
#include "traces.h"

#define PATH "test/p/ATest.java"
#define CLASS(name, body) "package p;\nclass " name " {\n" body "}\n"
#define BODY(value)                                                                                \
  "() {\n    Parser parser = new Parser(options, \"quite a long input\");\n    "                   \
  "assertEquals(" value ", parser.count());\n  }\n"
#define METHOD(name, value) "  void " name BODY (value)
#define OTHER "  void other() { unrelated(); }\n"
#define FILE_WITH(value) CLASS ("ATest", OTHER METHOD ("check", value))

static void
test_only_its_own_text (void)
{
  commit ("2020-01-01", "a", PATH, CLASS ("ATest", METHOD ("checkMore", "0")), NULL);
  commit ("2020-01-02", "b", PATH, CLASS ("ATest", METHOD ("checkMore", "0") METHOD ("check", "1")),
          NULL);
  commit ("2020-01-03", "c", PATH,
          CLASS ("ATest", "  /** Doc. */\n" METHOD ("check", "1") METHOD ("checkMore", "5")), NULL);
  commit ("2020-01-04", "d", PATH, CLASS ("ATest", METHOD ("check", "2")), NULL);
  commit ("2020-01-05", "e", PATH,
          CLASS ("ATest", "  @Test(expected = E.class)\n" METHOD ("check", "2")), NULL);

  g_assert_cmpstr (events ("p.ATest::check"), ==, "created:b modified:d modified:e");
}

static void
test_line_endings_and_encoding (void)
{
  commit ("2020-01-01", "a", PATH,
          "class ATest {\r\n void check() {\r\n f(\"\xe9\");\r\n }\r\n}\r\n", NULL);
  commit ("2020-01-02", "b", PATH, "class ATest {\n void check() {\n f(\"é\");\n }\n}\n", NULL);

  g_assert_cmpstr (events ("ATest#check"), ==, "created:a");
}

static void
test_moves (void)
{
  commit ("2020-01-01", "a", "old/p/TestA.java", CLASS ("TestA", OTHER METHOD ("first", "1")),
          NULL);
  commit ("2020-01-02", "folder", "old/p/TestA.java", NULL, "test/p/TestA.java",
          CLASS ("TestA", OTHER METHOD ("first", "1")), NULL);
  commit ("2020-01-03", "class", "test/p/TestA.java", NULL, PATH,
          CLASS ("ATest", OTHER METHOD ("first", "1")), NULL);
  commit ("2020-01-04", "method", PATH, FILE_WITH ("1"), NULL);
  commit ("2020-01-05", "away", PATH, CLASS ("ATest", OTHER), "test/p/BTest.java",
          CLASS ("BTest", "class Inner {\n  " METHOD ("check", "1") "}\n"), NULL);

  g_assert_cmpstr (events ("p.BTest$Inner::check"), ==,
                   "created:a moved:folder moved:class moved:method moved:away");
}

static void
test_rename_with_edit (void)
{
  commit ("2020-01-01", "a", PATH, CLASS ("ATest", METHOD ("inline8", "8")), NULL);
  commit ("2020-01-02", "b", PATH, CLASS ("ATest", METHOD ("inline8", "8") METHOD ("inline9", "9")),
          NULL);
  commit ("2020-01-03", "c", PATH,
          CLASS ("ATest", METHOD ("noInline8", "-8") METHOD ("noInline9", "-9")), NULL);

  g_assert_cmpstr (events ("ATest::noInline8"), ==, "created:a modified:c");
  g_assert_cmpstr (events ("ATest::noInline9"), ==, "created:b modified:c");
}

static void
test_copies_are_new (void)
{
  commit ("2020-01-01", "a", PATH, FILE_WITH ("1"), NULL);
  commit ("2020-01-02", "b", PATH,
          CLASS ("ATest", METHOD ("check", "1")
                              METHOD ("twin", "1") "  void fresh() { somethingElse(entirely); }\n"),
          "test/q/ATest.java", "package q;\nclass ATest {\n" METHOD ("check", "1") "}\n", NULL);

  g_assert_cmpstr (events ("p.ATest::twin"), ==, "created:b");
  g_assert_cmpstr (events ("p.ATest::fresh"), ==, "created:b");
  g_assert_cmpstr (events ("q.ATest::check"), ==, "created:b");
}

static void
test_move_in_two_commits (void)
{
  commit ("2020-01-01", "a", "old/ATest.java", FILE_WITH ("1"), NULL);
  commit ("2020-01-02", "copy", PATH, FILE_WITH ("1"), NULL);
  commit ("2020-01-03", "delete", "old/ATest.java", NULL, NULL);

  g_assert_cmpstr (events ("ATest::check"), ==, "created:a moved:copy");
}

static void
test_vanishes_and_returns (void)
{
  g_autoptr (FlHistory) history = NULL;

  commit ("2020-01-01", "a", PATH, FILE_WITH ("1"), NULL);
  commit ("2020-01-02", "gone", PATH, NULL, NULL);
  commit ("2020-01-03", "back", PATH, FILE_WITH ("1"), NULL);
  commit ("2020-01-04", "hidden", PATH, CLASS ("ATest", "/*" METHOD ("check", "1") "*/"), NULL);
  commit ("2020-01-05", "changed", PATH, FILE_WITH ("2"), NULL);

  g_assert_cmpstr (events ("ATest::check"), ==, "created:a modified:back modified:changed");
  history = trace_in ("repo", "ATest::check");
  g_assert_true (fl_event_is_restoration (fl_history_get (history, 1)));
  g_assert_cmpstr (fl_history_get (history, 2)->before, ==, fl_history_get (history, 0)->text);
}

static void
test_inherited (void)
{
  commit ("2020-01-01", "a", "test/q/Base.java",
          "package q;\nclass Base {\n" METHOD ("check", "1") "}\n", "test/r/Base.java",
          "package r;\nclass Base {}\n", NULL);
  commit ("2020-01-02", "b", "test/p/Middle.java",
          "package p;\nimport q.*;\nclass Middle<T> extends Base {}\n", PATH,
          CLASS ("ATest extends Middle<String>", "  void check(int helper) {}\n"), NULL);

  g_assert_cmpstr (events ("p.ATest::check"), ==, "created:a");
}

static void
test_namesakes (void)
{
  commit ("2020-01-01", "a", "test/o/ATest.java", "package o;\nclass ATest {\n" OTHER "}\n", NULL);
  commit ("2020-01-02", "b", PATH, FILE_WITH ("1") "class Lodger { void t() {} }\n", NULL);

  g_assert_cmpstr (events ("ATest::check"), ==, "created:b");
  g_assert_null (remark ("ATest::check"));
  g_assert_cmpstr (events ("p.ATest::other"), ==, "created:b");
  g_assert_cmpstr (events ("p.Lodger::t"), ==, "created:b");
  assert_contains (remark ("ATest::other"), "test/p/ATest.java, test/o/ATest.java");

  commit ("2020-01-03", "c", "src/o/A.java", "package o; class A {}", NULL);
  g_assert_cmpstr (events ("ATest::other"), ==, "created:a");
}

/* The copy is more like the original than the original's grown self is. */
static void
test_heir_keeps_most (void)
{
#define CALLS(name)                                                                                \
  "    assertTrue(Strings." name                                                                   \
  "(FIRST_SAMPLE + SECOND_SAMPLE, FIRST_SAMPLE));\n    assertFalse(Strings." name                  \
  "(SECOND_SAMPLE, OTHER_SAMPLE + FIRST_SAMPLE));\n"
  commit ("2020-01-01", "a", PATH, CLASS ("ATest", "  void any() {\n" CALLS ("hasAny") "  }\n"),
          NULL);
  commit ("2020-01-02", "b", PATH,
          CLASS ("ATest",
                 "  void anyOf() {\n" CALLS (
                     "hasAny") "    assertEquals(12345, quite.another(thing, 67890));\n  }\n"
                               "  void none() {\n" CALLS ("hasNo") "  }\n"),
          NULL);

  g_assert_cmpstr (events ("ATest::anyOf"), ==, "created:a modified:b");
  g_assert_cmpstr (events ("ATest::none"), ==, "created:b");
}

static void
test_overloads (void)
{
  commit ("2020-01-01", "a", PATH,
          CLASS ("ATest", "  void check(int x) { a(); }\n" METHOD ("check", "1")), NULL);
  commit ("2020-01-02", "b", PATH,
          CLASS ("ATest", "  void check(int x) { b(); }\n" METHOD ("check", "1")), NULL);
  g_assert_cmpstr (events ("ATest::check"), ==, "created:a");

  commit (
      "2020-01-03", "c", PATH,
      CLASS ("ATest",
             "  void check(int x) { b(); }\n  @ParameterizedTest void check(String s) { c(s); }\n"),
      NULL);
  g_assert_cmpstr (events ("ATest::check"), ==, "created:a modified:c");
}

static void
test_merges (void)
{
  commit ("2020-01-01", "a", PATH, FILE_WITH ("1"), NULL);
  git ("checkout -q -b side");
  commit ("2020-01-02", "side", PATH, FILE_WITH ("2"), NULL);
  git ("checkout -q main");
  commit ("2020-01-03", "elsewhere", "README", "x", NULL);
  set_git_time ("2020-01-04");
  git ("merge -q -m clean side");
  g_assert_cmpstr (events ("ATest::check"), ==, "created:a modified:side");

  git ("checkout -q side");
  commit ("2020-01-05", "more", "NOTES", "x", NULL);
  git ("checkout -q main");
  git ("merge -q --no-commit side");
  commit ("2020-01-06", "edited", PATH, FILE_WITH ("3"), NULL);
  g_assert_cmpstr (events ("ATest::check"), ==, "created:a modified:side modified:edited");

  git ("checkout -q side");
  g_assert_cmpstr (events ("ATest::check"), ==, "created:a modified:side");
}

static void
test_picked_change_counts_once (void)
{
  commit ("2020-01-01", "a", PATH, CLASS ("ATest", OTHER), NULL);
  git ("branch side");
  commit ("2020-01-02", "first", PATH, FILE_WITH ("1"), NULL);
  git ("checkout -q side");
  commit ("2020-01-03", "again", PATH, FILE_WITH ("1"), NULL);
  git ("merge -q -m merge main");

  g_assert_cmpstr (events ("ATest::check"), ==, "created:first");
}

static void
test_author_time (void)
{
  g_autoptr (FlHistory) history = NULL;

  commit ("2020-06-01", "a", PATH, FILE_WITH ("1"), NULL);
  git ("commit -q --amend --no-edit --date 2020-01-01T02:00:00+02:00");
  history = trace_in ("repo", "ATest::check");

  g_assert_cmpstr (keep (fl_time_to_iso (fl_history_get (history, 0)->commit->time)), ==,
                   "2020-01-01T00:00:00Z");
}

static void
test_shallow_and_bare (void)
{
  g_autoptr (FlHistory) shallow = NULL;
  g_autoptr (FlHistory) bare = NULL;

  commit ("2020-01-01", "a", PATH, FILE_WITH ("1"), NULL);
  commit ("2020-01-02", "b", "README", "x", NULL);
  commit ("2020-01-03", "c", PATH, FILE_WITH ("2"), NULL);
  git ("clone -q --depth 2 --no-local . ../shallow");
  git ("clone -q --bare . ../bare.git");
  shallow = trace_in ("shallow", "ATest::check");
  bare = trace_in ("bare.git", "ATest::check");

  g_assert_true (shallow->cut);
  g_assert_cmpstr (fl_history_get (shallow, 0)->commit->summary, ==, "b");
  g_assert_false (bare->cut);
  g_assert_cmpstr (fl_history_get (bare, 0)->commit->summary, ==, "a");
}

static void
test_missing_test (void)
{
  commit ("2020-01-01", "a", PATH, CLASS ("ATest extends ATest", METHOD ("check", "1")), NULL);

  g_assert_cmpstr (events ("ATest::chek"), ==, "");
  assert_contains (remark ("ATest::chek"), PATH ":2: ");
  assert_contains (remark ("ATest::chek"), "Did you mean check?");
  assert_contains (remark ("p.ATset::check"), "Did you mean ATest?");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/miner/counts-changes-to-the-method-and-its-annotations-only", test_only_its_own_text);
  test_add ("/miner/line-endings-and-encoding-are-no-change", test_line_endings_and_encoding);
  test_add ("/miner/follows-moves-and-renames", test_moves);
  test_add ("/miner/follows-a-renamed-method-by-its-body", test_rename_with_edit);
  test_add ("/miner/the-heir-is-the-method-that-keeps-most", test_heir_keeps_most);
  test_add ("/miner/a-copy-is-a-new-test", test_copies_are_new);
  test_add ("/miner/follows-a-move-in-two-commits", test_move_in_two_commits);
  test_add ("/miner/a-test-that-returns-has-one-history", test_vanishes_and_returns);
  test_add ("/miner/follows-an-inherited-test", test_inherited);
  test_add ("/miner/tells-classes-of-one-name-apart", test_namesakes);
  test_add ("/miner/tells-overloads-apart", test_overloads);
  test_add ("/miner/a-merge-is-an-event-only-if-it-edits", test_merges);
  test_add ("/miner/a-change-on-two-branches-counts-once", test_picked_change_counts_once);
  test_add ("/miner/uses-author-times-in-utc", test_author_time);
  test_add ("/miner/reads-shallow-and-bare-clones", test_shallow_and_bare);
  test_add ("/miner/explains-a-missing-test", test_missing_test);

  return g_test_run ();
}
