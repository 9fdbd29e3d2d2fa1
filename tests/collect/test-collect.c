/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <signal.h>

#include "base/fl-folder.h"
#include "programs.h"

#define VERSIONS "--version vd4j --version vbuggy --version vblind"
#define SOURCE "src/main/java/p/Calc.java"
#define TEST "src/test/java/p/CalcTest.java"
#define CALC(value, more)                                                                          \
  "package p;\npublic class Calc {\n  public static int two() {\n    return " value                \
  ";\n  }\n" more "}\n"
#define TESTS(name, more)                                                                          \
  "package p; import org.junit.*;\npublic class " name                                             \
  " {\n  @Test public void broken() { Calc.two(); Assert.fail(); }\n" more "}\n"
#define TRIGGER "  @Test public void two() { Assert.assertEquals(2, Calc.two()); }\n"
#define D4J "defects4j/framework/projects/Calc/"

/* Between the report and the fix, a method that OldTest uses is removed. */
static void
make_bug (void)
{
  commit ("2020-01-01", "a", SOURCE, CALC ("3", "  static void old() {}\n"), TEST,
          TESTS ("CalcTest", ""), "src/test/java/p/OldTest.java",
          "package p; public class OldTest { @org.junit.Test public void t() { Calc.old(); } }",
          NULL);
  commit ("2020-02-01", "b", SOURCE, CALC ("3", ""), "src/test/java/p/OldTest.java", NULL, NULL);
  commit ("2020-03-01", "fix", SOURCE, CALC ("2", ""), TEST, TESTS ("CalcTest", TRIGGER), NULL);
  cli_ok (
      "add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-01-15 --test CalcTest::two");
}

static void
test_versions (void)
{
  const char *repository;
  const char *before;
  const char *rows;

  make_bug ();
  repository = fingerprint ("repo");
  rows = cli_ok ("collect study --version fixed " VERSIONS " --format csv");

  assert_contains (rows,
                   text_printf ("Calc-1,fixed,collected,%s,2,1,1,0,,\n", git ("rev-parse HEAD")));
  assert_contains (rows,
                   text_printf ("Calc-1,vd4j,collected,%s,2,2,1,0,,\n", git ("rev-parse HEAD")));
  assert_contains (
      rows, text_printf ("Calc-1,vbuggy,collected,%s,2,1,1,0,fail,\n", git ("rev-parse HEAD~2")));
  assert_contains (rows, ",1,1,1,0,,src/test/java/p/OldTest.java\n");
  assert_contains (cli_ok ("evaluate study --bug Calc-1 --version vd4j --format csv"),
                   "ochiai,1,1,2,1,1,1,1,0.5,ranked");
  assert_contains (cli_ok ("evaluate study --bug Calc-1 --version vbuggy --unrelated keep"),
                   "unrelated-failures");
  g_assert_cmpstr (fingerprint ("repo"), ==, repository);

  before = fingerprint ("study");
  g_assert_cmpstr (cli_ok ("jobs study " VERSIONS), ==, "");
  cli_ok ("collect study --version fixed " VERSIONS);
  g_assert_cmpstr (fingerprint ("study"), ==, before);

  cli_ok ("settings study --bug Calc-1 --set fork=true");
  assert_contains (cli_ok ("jobs study --version vd4j"), "--bug Calc-1 --version vd4j\n");
}

static void
test_checkout (void)
{
  const char *blob;

  make_bug ();
  write_file ("repo/tool", "#!/bin/sh\n");
  g_assert_no_errno (g_chmod ("repo/tool", 0755));
  g_assert_cmpint (run ("ln -s tool repo/link").status, ==, 0);
  git ("add -A");
  git ("commit -q --amend --no-edit");
  cli_ok ("add study --bug Calc-1 --fix HEAD");
  cli_ok ("checkout study --bug Calc-1 --version fixed -o fixed");
  cli_ok ("checkout study --bug Calc-1 --version vd4j -o vd4j");
  cli_ok ("checkout study --bug Calc-1 --version vblind -o vblind");

  g_assert_true (g_file_test ("fixed/link", G_FILE_TEST_IS_SYMLINK)
                 && g_file_test ("fixed/tool", G_FILE_TEST_IS_EXECUTABLE));
  g_assert_cmpstr (read_file ("vd4j/" SOURCE), ==, CALC ("3", ""));
  g_assert_cmpstr (read_file ("vd4j/" TEST), ==, TESTS ("CalcTest", TRIGGER));
  g_assert_cmpstr (read_file ("vblind/" SOURCE), ==, CALC ("3", ""));
  g_assert_cmpstr (read_file ("vblind/" TEST), ==, TESTS ("CalcTest", ""));
  assert_contains (cli ("checkout study --bug Calc-1 --version fixed -o vd4j").err, "not empty");

  blob = git ("rev-parse HEAD:tool");
  g_assert_cmpint (g_remove (text_printf ("repo/.git/objects/%.2s/%s", blob, blob + 2)), ==, 0);
  assert_contains (cli ("checkout study --bug Calc-1 --version fixed -o partial").err,
                   "has lost the contents of tool");
  g_assert_cmpstr (read_file ("partial/" SOURCE), ==, CALC ("2", ""));
}

/* The test passes on the fix only with the submodule's file, and that with its CRLF. */
static void
test_submodule_of_partial_clone (void)
{
  const char *rows;

  g_setenv ("XDG_CACHE_HOME", keep (g_canonicalize_filename ("cache", NULL)), TRUE);
  commit ("2019-01-01", "data", "two", "\n", NULL);
  commit ("2019-01-02", "attributes", ".gitattributes", "two eol=crlf\n", NULL);
  g_assert_no_errno (rename ("repo", "data"));

  git ("-c protocol.file.allow=always submodule -q add ../data data");
  git ("config uploadpack.allowFilter true");
  commit ("2020-01-01", "a", SOURCE, CALC ("3", ""), NULL);
  commit ("2020-03-01", "fix", SOURCE, CALC ("2", ""), TEST,
          TESTS ("CalcTest", "  @Test public void two() { Assert.assertEquals(new "
                             "java.io.File(\"data/two\").length(), Calc.two()); }\n"),
          NULL);
  commit ("2020-04-01", "later", SOURCE, CALC ("1 + 1", ""), NULL);
  git ("clone -q --bare --filter=tree:0 %s ../partial",
       keep (g_shell_quote (text_printf ("file://%s/repo", keep (g_get_current_dir ())))));

  cli_ok ("add study --bug Calc-1 --repo partial --fix HEAD~1 --reported 2020-01-15 --test "
          "CalcTest::two");
  rows = csv ("collect study --version vd4j");
  assert_contains (rows,
                   text_printf ("Calc-1,vd4j,collected,%s,2,2,1,0,,\n", git ("rev-parse HEAD~1")));
  g_assert_cmpstr (cli_ok ("jobs study --version vd4j"), ==, "");
}

static void
test_lost_file (void)
{
  const char *blob;
  const char *object;

  make_bug ();
  write_file ("repo/src/test/resources/notes", "lost\n");
  git ("add -A");
  git ("commit -q --amend --no-edit");
  cli_ok ("add study --bug Calc-1 --fix HEAD");
  blob = git ("rev-parse HEAD:src/test/resources/notes");
  object = text_printf ("repo/.git/objects/%.2s/%s", blob, blob + 2);
  g_assert_no_errno (rename (object, "away"));

  cli_ok ("collect study --version vd4j");
  assert_contains (cli ("check study --format csv").out, "Calc-1,vd4j,warning,files-lost,");
  g_assert_cmpstr (cli_ok ("jobs study --version vd4j"), ==, "");

  g_assert_no_errno (rename ("away", object));
  assert_contains (cli_ok ("jobs study --version vd4j"), "--bug Calc-1 --version vd4j\n");
}

static void
test_defects4j (void)
{
  const char *fix = commit ("2020-03-01", "fix", "code/p/Calc.java", CALC ("q.Library.TWO", ""),
                            "checks/p/CalcTest.java", TESTS ("CalcTest", TRIGGER "?\n"), NULL);

  write_file ("q/Library.java", "package q; public class Library { public static int TWO = 2; }");
  write_file (D4J "lib/library-1.9.jar", "an older version, which is not to be taken");
  g_assert_cmpint (
      run ("sh -c 'javac --release 8 q/Library.java && jar cf " D4J "lib/library-1.10.jar q'")
          .status,
      ==, 0);
  write_file (
      D4J "active-bugs.csv",
      text_printf (
          "bug.id,revision.id.buggy,revision.id.fixed,report.id,report.url\n7,x,%s,1,UNKNOWN\n",
          fix));
  write_file (D4J "dir-layout.csv", text_printf ("%s,code,checks\n", fix));
  write_file (D4J "trigger_tests/7", "--- p.CalcTest::two\n");
  write_file (text_printf (D4J "failing_tests/%s", fix),
              "## header ##\n--- p.CalcTest::broken\ntrace\n");
  write_file (D4J "patches/7.src.patch",
              "--- a/code/p/Calc.java\n+++ b/code/p/Calc.java\n@@ -4 +4 @@\n-    return "
              "q.Library.TWO;\n+    return -q.Library.TWO;\n");
  write_file (D4J "compile-errors/test-5-9.diff",
              "--- a/checks/p/CalcTest.java\n+++ b/checks/p/CalcTest.java\n@@ -5 +4,0 @@\n-?\n");
  write_file (D4J "compile-errors/test-8-9.diff", "--- a/none\n+++ b/none\n@@ -1 +0,0 @@\n-x\n");
  cli_ok ("import defects4j study --from defects4j --project Calc --repo repo");
  fl_folder_remove ("defects4j");

  assert_contains (cli ("collect study").err,
                   "Calc-7 vbuggy is left out: the time of the report is not known");
  assert_contains (cli_ok ("tests study --bug Calc-7 --version vd4j --format csv"),
                   "message\np.CalcTest#two,fail,1,related,,java.lang.AssertionError: expected:<2> "
                   "but was:<-2>");
  assert_contains (cli_ok ("settings study --bug Calc-7 --format csv"), "TZ=America/Los_Angeles");
}

static void
test_source_among_tests (void)
{
  make_bug ();
  cli_ok ("settings study --set 'build=javac -g -d build/classes " SOURCE
          " && javac -g -d build/test -cp /usr/share/java/junit4.jar " SOURCE " " TEST "'");
  cli_ok ("collect study --version vd4j");

  assert_contains (cli_ok ("tests study --bug Calc-1 --version vd4j --format csv"),
                   "p.CalcTest#two,fail,1,related,");
}

static void
test_failed_build (void)
{
  Outcome outcome;

  make_bug ();
  commit ("2020-04-01", "Break it", TEST, TESTS ("CalcTest", TRIGGER "  int x = missing;\n"), NULL);
  cli_ok ("add study --bug Calc-0 --fix HEAD --reported 2020-05-01 --test CalcTest::two");
  outcome = cli ("collect study --version vd4j --format csv");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, TEST ":5: cannot find symbol");
  assert_contains (outcome.out, "Calc-0,vd4j,build-failed,");
  assert_contains (outcome.out, "Calc-1,vd4j,collected,");
  assert_contains (read_file ("study/spectra/Calc-0/vd4j.log"), "missing");
  assert_contains (cli_ok ("compare study --per-bug --bug Calc-0"), "build-failed");
}

static void
interrupt (int signal_number)
{
  const char *mark = keep (g_canonicalize_filename ("pid", NULL));
  g_autoptr (GSubprocess) collector = NULL;
  const char *grandchild;

  cli_ok (
      "settings study --set 'build=sleep 600 & printf $! >\"%s.new\"; mv \"%s.new\" \"%s\"; wait'",
      mark, mark, mark);
  collector = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, g_getenv ("FAULTLINE_CLI"),
                                "collect", "study", "--version", "vd4j", NULL);
  for (guint i = 0; i < 6000 && !g_file_test (mark, G_FILE_TEST_EXISTS); i++)
    g_usleep (10000);
  grandchild = read_file (mark);
  g_assert_true (is_running (grandchild));

  g_subprocess_send_signal (collector, signal_number);
  g_assert_false (g_subprocess_wait_check (collector, NULL, NULL));
  for (guint i = 0; i < 3000 && is_running (grandchild); i++)
    g_usleep (10000);
  g_assert_false (is_running (grandchild));
  g_assert_no_errno (g_remove (mark));
}

static guint
count_workspaces (void)
{
  g_auto (GStrv) names = fl_folder_list_names (
      text_printf ("cache/faultline/work/%s", g_get_host_name ()));

  return g_strv_length (names);
}

static void
test_interruptions (void)
{
  const char *usual_cache = keep (g_strdup (g_getenv ("XDG_CACHE_HOME")));
  const char *repository;

  g_setenv ("XDG_CACHE_HOME", keep (g_canonicalize_filename ("cache", NULL)), TRUE);
  make_bug ();
  repository = fingerprint ("repo");

  interrupt (SIGINT);
  g_assert_cmpuint (count_workspaces (), ==, 0);
  interrupt (SIGKILL);
  g_assert_cmpuint (count_workspaces (), ==, 1);
  g_assert_cmpstr (fingerprint ("repo"), ==, repository);

  cli_ok ("settings study --unset build");
  assert_contains (cli_ok ("collect study --version vd4j"), "collected");
  g_assert_cmpuint (count_workspaces (), ==, 0);
  g_setenv ("XDG_CACHE_HOME", usual_cache, TRUE);
}

static void
test_jobs (void)
{
  make_bug ();
  g_assert_cmpint (run ("sh -c 'cp -r study \"it’s \\$(here)\"; cp -r study array'").status, ==, 0);
  cli_ok ("collect study --timeout 20");

  write_file ("list.sh", cli_ok ("jobs 'it’s $(here)' --timeout 20"));
  g_assert_cmpint (run ("sh -e list.sh").status, ==, 0);
  g_assert_cmpstr (run ("diff -r study 'it’s $(here)'").out, ==, "");

  write_file ("array.sh", cli_ok ("jobs array --slurm --timeout 20"));
  assert_contains (read_file ("array.sh"), "#SBATCH --array=0-1\n");
  g_assert_cmpint (
      run ("sh -c 'SLURM_ARRAY_TASK_ID=1 sh array.sh && SLURM_ARRAY_TASK_ID=0 sh array.sh'").status,
      ==, 0);
  g_assert_cmpstr (run ("diff -r study array").out, ==, "");
}

static void
test_example_opens_without_java (void)
{
  const char *before;

  g_assert_cmpint (run ("env -u JAVA_HOME PATH=/nowhere %s example study",
                        keep (g_shell_quote (g_getenv ("FAULTLINE_CLI"))))
                       .status,
                   ==, 0);
  assert_contains (cli_ok ("patterns study --summary --format csv"),
                   "paper,1,2,2\npaper,2,1,1\npaper,3,1,1\npaper,4,3,3\nstrict,1,2,2\nstrict,2,1,"
                   "1\nstrict,3,2,2\nstrict,4,2,2\n");
  assert_contains (cli_ok ("evaluate study --bug Pantry-7 --version vbuggy --unrelated keep"),
                   "unrelated-failures");
  assert_contains (read_file ("study/study.faultline"), "made-up");
  cli_ok ("export study heatmap --bug Pantry-1 -o a.pdf");

  before = fingerprint ("study");
  cli_ok ("example study");
  g_assert_cmpstr (fingerprint ("study"), ==, before);
}

static void
test_example_is_measured (void)
{
  static const char *const versions[] = { "vd4j", "vbuggy", "vblind" };

  cli_ok ("example shipped");
  cli_ok ("example fresh");
  g_assert_cmpstr (cli_ok ("jobs shipped " VERSIONS), ==, "");
  fl_folder_remove ("fresh/spectra");

  g_assert_cmpstr (cli_ok ("collect fresh " VERSIONS), ==, cli_ok ("collect shipped " VERSIONS));
  g_assert_cmpstr (cli_ok ("compare fresh --per-bug --format csv"), ==,
                   cli_ok ("compare shipped --per-bug --format csv"));
  for (guint i = 0; i < 7 * G_N_ELEMENTS (versions); i++)
    {
      const char *which = text_printf ("--bug Pantry-%u --version %s --format csv", 1 + i / 3,
                                       versions[i % 3]);

      g_assert_cmpstr (cli_ok ("rank fresh %s", which), ==, cli_ok ("rank shipped %s", which));
      g_assert_cmpstr (cli_ok ("tests fresh %s", which), ==, cli_ok ("tests shipped %s", which));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/collect/measures-each-version-once", test_versions);
  test_add ("/collect/checkout-writes-each-versions-tree", test_checkout);
  test_add ("/collect/builds-a-partial-clone-with-its-submodule", test_submodule_of_partial_clone);
  test_add ("/collect/check-lists-files-that-the-clone-had-lost", test_lost_file);
  test_add ("/collect/builds-a-defects4j-bug-from-the-study-alone", test_defects4j);
  test_add ("/collect/measures-source-that-is-also-compiled-among-the-tests",
            test_source_among_tests);
  test_add ("/collect/records-a-failed-build-and-goes-on", test_failed_build);
  test_add ("/collect/leaves-nothing-running-and-resumes-after-a-kill", test_interruptions);
  test_add ("/collect/job-lists-give-the-same-study", test_jobs);
  test_add ("/example/opens-without-java", test_example_opens_without_java);
  test_add ("/example/is-what-collecting-gives", test_example_is_measured);

  return g_test_run ();
}
