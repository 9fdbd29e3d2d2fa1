/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "base/fl-folder.h"
#include "programs.h"

#define PROJECTS "defects4j/framework/projects/"
#define CALC PROJECTS "Calc/"
#define SOURCE "src/main/java/p/Calc.java"
#define TESTS "src/test/java/p/"
#define CALC_WITH(value)                                                                           \
  "package p;\npublic class Calc {\n  public static int two() {\n    return " value ";\n  }\n}\n"
#define TEST_CLASS(name, body)                                                                     \
  "package p; import org.junit.*; import static org.junit.Assert.*;\npublic class " name           \
  " {\n" body "}\n"
#define TRIGGER "  @Test public void two() { assertEquals(2, Calc.two()); }\n"

/* A project's Ant file, with @steps between compiling its source and compiling its tests. */
static const char *
make_ant_file (const char *sources, const char *steps)
{
  return text_printf (
      "<project name='calc'>\n"
      "  <path id='libraries'><fileset dir='.' includes='out/lib/*.jar'/></path>\n"
      "  <target name='compile-tests'>\n"
      "    <mkdir dir='out/lib'/><mkdir dir='out/main'/><mkdir dir='out/test'/>\n"
      "    <get src='http://localhost:1/library-1.0.jar' dest='out/lib/library-1.0.jar'/>\n"
      "    <javac srcdir='%s' destdir='out/main' source='1.3' excludes='**/Draft*'\n"
      "           classpathref='libraries'/>\n"
      "    %s\n"
      "    <javac srcdir='src/test/java' destdir='out/test' source='1.5' excludes='**/Draft*'\n"
      "           classpathref='libraries'/>\n"
      "  </target>\n"
      "</project>\n",
      sources, steps);
}

static void
make_jar (const char *jar, const char *path, const char *text)
{
  fl_folder_remove ("jar");
  write_file (text_printf ("jar/%s", path), text);
  g_assert_cmpint (g_mkdir_with_parents (CALC "lib", 0777), ==, 0);
  g_assert_cmpint (run ("sh -c 'cd jar && javac -nowarn -source 8 -target 8 %s "
                        "&& jar cf ../" CALC "lib/%s .'",
                        path, jar)
                       .status,
                   ==, 0);
}

static void
make_defects4j (void)
{
  write_file (PROJECTS "defects4j.build.xml",
              "<project name='Defects4J'>\n"
              "  <import file='${d4j.home}/framework/projects/${d4j.project.id}/"
              "${d4j.project.id}.build.xml'/>\n"
              "  <target name='run' depends='compile.tests'/>\n"
              "</project>\n");
  write_file (CALC "Calc.build.xml",
              "<project name='D4J-Calc'>\n"
              "  <import file='${basedir}/build.xml'/>\n"
              "  <fileset id='all.manual.tests' dir='src/test/java'>\n"
              "    <include name='**/*Test.java'/><include name='**/Check*.java'/>\n"
              "    <include name='**/${test}.java'/><exclude name='**/Slow*.java'/>\n"
              "  </fileset>\n"
              "</project>\n");
  write_file (CALC "active-bugs.csv",
              "bug.id,revision.id.buggy,revision.id.fixed,report.id,report.url\n");
  write_file (CALC "dir-layout.csv", "");
}

static void
add_bug (guint id, const char *fix)
{
  write_file (CALC "active-bugs.csv",
              text_printf ("%s%u,x,%s,1,UNKNOWN\n", read_file (CALC "active-bugs.csv"), id, fix));
  write_file (CALC "dir-layout.csv", text_printf ("%s%s,src/main/java,src/test/java\n",
                                                  read_file (CALC "dir-layout.csv"), fix));
  write_file (text_printf (CALC "trigger_tests/%u", id), "--- p.CalcTest::two\n");
  write_file (text_printf (CALC "patches/%u.src.patch", id),
              "--- a/" SOURCE "\n+++ b/" SOURCE "\n@@ -4 +4 @@\n-    return 2;\n+    return 3;\n");
}

/* Nothing may be read from Defects4J's checkout afterwards. */
static void
import (void)
{
  cli_ok ("import defects4j study --from defects4j --project Calc --repo repo");
  fl_folder_remove ("defects4j");
}

/* Each test's name and outcome, a line each. */
static const char *
list_outcomes (const char *version)
{
  g_autoptr (GRegex) rest = g_regex_new ("^test,.*\n|(?<=pass|fail),.*", 0, 0, NULL);

  return keep (g_regex_replace_literal (
      rest, csv ("tests study --bug Calc-1 --version %s", version), -1, 0, "", 0, NULL));
}

static void
test_own_ant_file (void)
{
  const char *steps = "<exec executable='false' failonerror='true'/>"
                      "<scriptdef name='probe' language='none'>throw</scriptdef><probe a='b'/>"
                      "<java classname='p.Generator' classpath='out/main' failonerror='true'/>";

  make_defects4j ();
  make_jar ("library-1.0.jar", "q/Library.java",
            "package q; public class Library { public static int version = 1; }");
  make_jar ("library-2.0.jar", "q/Library.java",
            "package q; public class Library { public static int version = 2; }");
  add_bug (
      1,
      commit ("2020-03-01", "fix", "build.xml", make_ant_file ("src/main/java", steps), SOURCE,
              CALC_WITH ("2"), "src/main/java/p/Draft.java", "not Java",
              "src/main/java/p/Generator.java",
              "package p; public class Generator { public static void main(String[] a) "
              "throws Exception { new java.io.File(\"out/main/p/data\").createNewFile(); "
              "System.exit(0); } }",
              TESTS "CalcTest.java", TEST_CLASS ("CalcTest", TRIGGER), TESTS "CheckBuild.java",
              TEST_CLASS ("CheckBuild",
                          "@Test public void data() { assertNotNull(Calc.class.getResource"
                          "(\"data\")); }\n"
                          "@Test public void library() { assertEquals(1, q.Library.version); }\n"),
              TESTS "SlowTest.java", TEST_CLASS ("SlowTest", "@Test public void t() { fail(); }"),
              TESTS "DraftTest.java", "not Java", NULL));
  import ();

  assert_contains (csv ("collect study --version vd4j"), ",3,1,0,0,,\n");
  assert_contains (list_outcomes ("vd4j"), "p.CalcTest#two,fail\n");
  assert_contains (list_outcomes ("vd4j"), "p.CheckBuild#data,pass\n");
  assert_contains (list_outcomes ("vd4j"), "p.CheckBuild#library,pass\n");
  assert_contains (cli_ok ("check study --reproduce"), "1 of 1 bug is reproduced.");
}

static void
write_build_files (const char *fix, const char *sources, const char *version)
{
  write_file (text_printf (CALC "build_files/%s/build.xml", fix), make_ant_file (sources, ""));
  write_file (text_printf (CALC "build_files/%s/maven-build.properties", fix),
              text_printf ("maven.build.finalName=calc-core-%s-SNAPSHOT\n", version));
  write_file (text_printf (CALC "generated_sources/%s/Version.java", version),
              text_printf ("package p; class Version { static String text = \"%s\"; }", version));
}

static void
test_borrowing (void)
{
  const char *version_test = TEST_CLASS ("VersionTest",
                                         "@Test public void is() { fail(Version.text); }\n");
  const char *fixes[3];

  make_defects4j ();
  fixes[0] = commit ("2019-01-01", "far", SOURCE, CALC_WITH ("2"), TESTS "CalcTest.java",
                     TEST_CLASS ("CalcTest", TRIGGER), "src/main/java/p/Version.java.in", "",
                     TESTS "VersionTest.java", version_test, NULL);
  fixes[1] = commit ("2020-01-01", "near", "notes", "", NULL);
  commit ("2020-01-10", "Bring the bug in", SOURCE, CALC_WITH ("3"), NULL);
  fixes[2] = commit ("2021-06-01", "fix", SOURCE, CALC_WITH ("2"), NULL);
  add_bug (3, fixes[0]);
  add_bug (2, fixes[1]);
  add_bug (1, fixes[2]);
  write_build_files (fixes[0], "src/main/java", "1.0");
  write_build_files (fixes[1], "src/elsewhere", "2.0");
  write_build_files (fixes[2], "src/main/java", "3.0.pr1");
  import ();
  cli_ok ("add study --bug Calc-1 --reported 2020-02-01");
  cli_ok ("collect study --bug Calc-1");

  assert_contains (csv ("tests study --bug Calc-1 --version vd4j"), "AssertionError: 3.0.pr1 ");
  assert_contains (csv ("tests study --bug Calc-1 --version vbuggy"), "AssertionError: 1.0 ");
  assert_contains (read_file ("study/spectra/Calc-1/vbuggy.log"),
                   "vbuggy: building with the build files of Calc-2\n");
  assert_contains (list_outcomes ("vbuggy"), "p.CalcTest#two,fail\n");
}

static void
test_old_project (void)
{
  make_defects4j ();
  make_jar ("parser-1.0.jar", "org/w3c/dom/Forgotten.java",
            "package org.w3c.dom; public class Forgotten {}");
  write_file (CALC "compile-errors/fits-1-2.optional.diff",
              "--- a/" TESTS "OldTest.java\n+++ b/" TESTS "OldTest.java\n@@ -3 +2,0 @@\n-?\n");
  write_file (CALC "compile-errors/misses-1-2.optional.diff",
              "--- a/" TESTS "OldTest.java\n+++ b/" TESTS "OldTest.java\n@@ -3 +2,0 @@\n-!\n");
  add_bug (1, commit ("2005-03-01", "fix", "Calc/build.xml", make_ant_file ("src/main/java", ""),
                      "Calc/" SOURCE, CALC_WITH ("2"), "Calc/src/main/java/p/enum/Color.java",
                      "package p.enum;\npublic class Color {\n  public static String name() {\n"
                      "    String enum = \"an enum \xe9\";\n    return enum;\n  }\n}\n",
                      "Calc/" TESTS "CalcTest.java", TEST_CLASS ("CalcTest", TRIGGER),
                      "Calc/" TESTS "OldTest.java",
                      TEST_CLASS ("OldTest",
                                  "?\n@Test public void name() { assertEquals(\"an enum é\", "
                                  "p.enum.Color.name()); }\n"
                                  "@Test public void folder() { assertTrue(new java.io.File"
                                  "(\"build.xml\").exists()); }\n"
                                  "@Test public void hidden() throws Exception { Class.forName"
                                  "(\"org.w3c.dom.Forgotten\"); }\n"
                                  "@Test public void open() throws Exception { String.class"
                                  ".getDeclaredField(\"value\").setAccessible(true); }\n"),
                      "Contrib/extra/src/main/java/Extra.java", "not Java", NULL));
  import ();

  assert_contains (csv ("collect study --version vd4j"), ",5,1,0,0,,\n");
}

static void
collect_gradle_project (const char *library_version)
{
  make_defects4j ();
  write_file (CALC "Calc.build.xml",
              "<project name='D4J-Calc'>\n"
              "  <target name='compile.tests'><exec executable='gradlew'/></target>\n"
              "</project>\n");
  make_jar ("library-1.0.jar", "q/Library.java",
            "package q; public class Library { public static int version = 1; }");
  make_jar ("library-2.0.jar", "q/Library.java",
            "package q; public class Library { public static int version = 2; }");
  add_bug (
      1,
      commit ("2015-03-01", "fix", "build.gradle",
              text_printf ("compile 'q:library:%s'\njava.srcDirs 'src/main/java', 'plugin/java'\n",
                           library_version),
              SOURCE, CALC_WITH ("2"), "plugin/java/p/Plugin.java",
              "package p; class Plugin { static int version = q.Library.version; }",
              TESTS "CalcTest.java",
              TEST_CLASS ("CalcTest", TRIGGER
                          "@Test public void plugin() { assertEquals(1, Plugin.version); }"),
              NULL));
  import ();

  assert_contains (csv ("collect study --version vd4j"), ",2,1,0,0,,\n");
}

static void
test_gradle_project (void)
{
  collect_gradle_project ("1.0");
}

static void
test_snapshot_library (void)
{
  collect_gradle_project ("1.0-SNAPSHOT");
}

/* The machine's JDK, under another version. */
static void
install_jdk (const char *name, const char *version)
{
  write_file (text_printf ("jdks/%s/release", name),
              text_printf ("JAVA_VERSION=\"%s\"\n", version));
  for (const char *const *tool = (const char *const[]){ "java", "javac", NULL }; *tool != NULL;
       tool++)
    {
      const char *path = text_printf ("jdks/%s/bin/%s", name, *tool);

      write_file (
          path, text_printf ("#!/bin/sh\nexec %s \"$@\"\n", keep (g_find_program_in_path (*tool))));
      g_assert_cmpint (g_chmod (path, 0755), ==, 0);
    }
}

static void
test_choice_of_jdk (void)
{
  Outcome outcome;

  make_defects4j ();
  write_file ("defects4j/README.md", "Older releases needed Java 1.7.\n\n - Java 40\n - Git\n");
  add_bug (1,
           commit ("2020-03-01", "fix", "build.xml", make_ant_file ("src/main/java", ""), SOURCE,
                   CALC_WITH ("2"), TESTS "CalcTest.java", TEST_CLASS ("CalcTest", TRIGGER), NULL));
  import ();
  install_jdk ("a", "36.0.1");
  install_jdk ("b", "42.0.1");
  install_jdk ("c", "38.0.1");
  g_setenv ("FAULTLINE_JDKS", "jdks/*", TRUE);

  outcome = cli ("collect study --version vd4j");
  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (outcome.err, "meant for JDK 40, which is not installed, so they run on JDK "
                                "42.0.1");
  assert_contains (outcome.err, "openjdk=40");
  g_assert_cmpstr (cli_ok ("jobs study --version vd4j"), ==, "");

  install_jdk ("d", "40.0.1");
  assert_contains (cli_ok ("jobs study --version vd4j"), "Calc-1");
  g_assert_null (strstr (cli ("collect study --version vd4j").err, "not installed"));
  assert_contains (csv ("check study --reproduce"), "reproduced,40.0.1,");

  cli_ok ("settings study --project Calc --set jdk=jdks/a");
  assert_contains (csv ("check study --reproduce"), "reproduced,36.0.1,");
  assert_contains (cli ("settings study --project Calc --set java=new").err,
                   "java takes a version of Java such as 8 or 11, and not “new”");
  g_unsetenv ("FAULTLINE_JDKS");
}

static void
test_jdk_of_old_tests (void)
{
  make_defects4j ();
  write_file ("defects4j/README.md", " - Java 11\n");
  commit ("2018-01-01", "start", "build.xml", make_ant_file ("src/main/java", ""), SOURCE,
          CALC_WITH ("3"), TESTS "CalcTest.java", TEST_CLASS ("CalcTest", TRIGGER), NULL);
  add_bug (1, commit ("2020-03-01", "fix", SOURCE, CALC_WITH ("2"), NULL));
  import ();
  install_jdk ("a", "11.0.1");
  g_setenv ("FAULTLINE_JDKS", "jdks/*", TRUE);

  cli_ok ("add study --bug Calc-1 --reported 2018-09-01");
  assert_contains (cli ("collect study --version vbuggy").err,
                   "meant for JDK 8, which is not installed, so they run on JDK 11.0.1");
  assert_contains (csv ("check study"), "They ran on JDK 11.0.1, and not on JDK 8.");

  cli_ok ("add study --bug Calc-1 --reported 2018-10-01");
  g_assert_null (strstr (cli ("collect study").err, "not installed"));
  g_assert_null (strstr (csv ("check study"), "other-jdk"));
  g_unsetenv ("FAULTLINE_JDKS");
}

static void
test_without_ant (void)
{
  make_defects4j ();
  add_bug (1, commit ("2020-03-01", "fix", "build.xml", make_ant_file ("src/main/java", ""), SOURCE,
                      CALC_WITH ("2"), TESTS "CalcTest.java", TEST_CLASS ("CalcTest", TRIGGER),
                      TESTS "SlowTest.java", TEST_CLASS ("SlowTest", "@Test public void t() {}"),
                      NULL));
  import ();
  g_assert_cmpint (run ("sh -c 'mkdir jars && cd /usr/share/java && cp -L org.jacoco.core.jar "
                        "asm.jar asm-tree.jar asm-commons.jar asm-analysis.jar junit4.jar "
                        "hamcrest.jar \"$OLDPWD/jars\"'")
                       .status,
                   ==, 0);

  g_setenv ("FAULTLINE_JAVA_TOOLS", "jars", TRUE);
  assert_contains (cli ("collect study --version vd4j").err, "Ant is missing");
  assert_contains (list_outcomes ("vd4j"), "SlowTest");
  assert_contains (csv ("check study"), "Calc-1,vd4j,warning,other-build,");
  g_assert_cmpstr (cli_ok ("jobs study --version vd4j"), ==, "");

  g_unsetenv ("FAULTLINE_JAVA_TOOLS");
  cli_ok ("collect study --version vd4j");
  g_assert_cmpstr (list_outcomes ("vd4j"), ==, "p.CalcTest#two,fail\n");
}

static void
test_hidden_trigger (void)
{
  const char *tests = TEST_CLASS (
      "CalcTest", "static boolean isWarm;\n"
                  "@Test public void two() { if (!isWarm) assertEquals(2, Calc.two()); }\n");

  make_defects4j ();
  write_file (CALC "dependent_tests", "--- p.CalcTest::two\n");
  add_bug (1, commit ("2020-03-01", "fix", "build.xml", make_ant_file ("src/main/java", ""), SOURCE,
                      CALC_WITH ("2"), TESTS "CalcTest.java", tests, TESTS "ATest.java",
                      TEST_CLASS ("ATest", "@Test public void t() { CalcTest.isWarm = true; }"),
                      NULL));
  import ();
  cli_ok ("collect study --version vd4j");
  g_assert_cmpstr (list_outcomes ("vd4j"), ==, "p.ATest#t,pass\np.CalcTest#two,fail\n");

  cli_ok ("settings study --project Calc --set fork=false");
  assert_contains (cli ("collect study --version vd4j").out, "not-reproduced");
  assert_contains (cli ("report study -o report").err, "the numbers of 1 bug are wrong or lost");
}

/* ATest leaves a field set that makes BTest fail before it reaches the source. */
static void
test_disturbed_class (void)
{
  make_defects4j ();
  add_bug (1,
           commit ("2020-03-01", "fix", "build.xml", make_ant_file ("src/main/java", ""), SOURCE,
                   CALC_WITH ("2"), TESTS "CalcTest.java", TEST_CLASS ("CalcTest", TRIGGER),
                   TESTS "ATest.java",
                   TEST_CLASS ("ATest", "@Test public void t() { BTest.isDirty = true; }"),
                   TESTS "BTest.java",
                   TEST_CLASS ("BTest",
                               "static boolean isDirty;\n"
                               "@Test public void clean() { assertFalse(isDirty); Calc.two(); }\n"
                               "@Test public void never() { fail(); }\n"),
                   NULL));
  import ();
  cli_ok ("collect study --version vd4j --version fixed");

  assert_contains (list_outcomes ("vd4j"), "p.BTest#clean,pass\n");
  assert_contains (list_outcomes ("vd4j"), "p.BTest#never,fail\n");
  assert_contains (list_outcomes ("vd4j"), "p.CalcTest#two,fail\n");
  assert_contains (list_outcomes ("fixed"), "p.BTest#clean,pass\n");

  /* The trigger and BTest#clean execute the faulty line, and ATest#t does not. */
  assert_contains (csv ("rank study --bug Calc-1 --version vd4j -n 1"), ",1,1,0,1\n");
}

static void
test_excluded_trigger (void)
{
  make_defects4j ();
  write_file (CALC "dependent_tests", "--- p.CalcTest::broken\n");
  add_bug (1, commit ("2020-03-01", "fix", "build.xml", make_ant_file ("src/main/java", ""), SOURCE,
                      CALC_WITH ("2"), TESTS "CalcTest.java",
                      TEST_CLASS ("CalcTest", TRIGGER "@Test public void broken() { fail(); }"),
                      NULL));
  write_file (CALC "trigger_tests/1", "--- p.CalcTest::broken\n--- p.CalcTest::two\n");
  import ();

  assert_contains (cli_ok ("check study --reproduce"), "1 of 1 bug is reproduced.");
  cli_ok ("collect study --version vd4j");
  g_assert_cmpstr (list_outcomes ("vd4j"), ==, "p.CalcTest#two,fail\n");
}

static void
test_resource_beside_class (void)
{
  write_file ("project/" SOURCE, CALC_WITH ("3"));
  write_file ("project/src/test/resources/data.txt", "");
  write_file ("project/" TESTS "CalcTest.java",
              TEST_CLASS ("CalcTest", TRIGGER
                          "@Test public void beside() throws Exception { assertTrue(new "
                          "java.io.File(CalcTest.class.getResource(\"CalcTest.class\").toURI()"
                          ".resolve(\"../data.txt\")).exists()); }\n"));
  cli_ok ("run project -o out.flspec");

  assert_contains (csv ("tests out.flspec"), "p.CalcTest#beside,pass,");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/defects4j/follows-the-projects-ant-file-without-a-network", test_own_ant_file);
  test_add ("/defects4j/vbuggy-borrows-the-nearest-build-that-works", test_borrowing);
  test_add ("/defects4j/builds-a-project-from-before-java-5", test_old_project);
  test_add ("/defects4j/compiles-a-gradle-project-itself", test_gradle_project);
  test_add ("/defects4j/a-snapshot-of-a-library-gets-its-release", test_snapshot_library);
  test_add ("/defects4j/chooses-the-jdk", test_choice_of_jdk);
  test_add ("/defects4j/old-tests-are-meant-for-jdk-8", test_jdk_of_old_tests);
  test_add ("/defects4j/builds-again-once-ant-is-there", test_without_ant);
  test_add ("/defects4j/other-classes-do-not-hide-the-bug", test_hidden_trigger);
  test_add ("/defects4j/other-classes-make-no-test-fail", test_disturbed_class);
  test_add ("/defects4j/a-trigger-that-is-also-excluded-need-not-fail", test_excluded_trigger);
  test_add ("/build/puts-resources-beside-the-classes", test_resource_beside_class);

  return g_test_run ();
}
