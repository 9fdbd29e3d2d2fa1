/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Projects that Maven or Gradle builds. Both take their libraries from Debian's repository. */

#include "columns.h"
#include "runs.h"

#define REPOSITORY "file:///usr/share/maven-repo"
#define PRICE(bulk)                                                                                \
  "package p;\npublic class Price {\n  public static int total(int n) {\n"                         \
  "    if (n >= 10)\n      return " bulk " * n;\n    return 5 * n;\n  }\n}\n"
#define JUPITER                                                                                    \
  "package p; import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;\n"
#define SOURCE(name) "package p;\nclass " name " {\n  static int one() { return 1; }\n}\n"

/* The module "shop" has folders of its own, and uses the module "prices" and Commons IO. Neither
 * may see "unused", and "prices" may not see Commons IO. */
static void
write_modules (void)
{
  write_file ("project/prices/src/main/java/p/Price.java", PRICE ("5"));
  write_file ("project/prices/src/test/java/p/PriceTest.java",
              "package p; public class PriceTest { @org.junit.Test(expected = "
              "ClassNotFoundException.class) public void alone() throws Exception {"
              "  Class.forName(\"org.apache.commons.io.IOUtils\"); } }");
  write_file ("project/unused/src/main/java/p/Unused.java", SOURCE ("Unused"));
  write_file ("project/shop/code/p/Till.java", SOURCE ("Till"));
  write_file ("project/shop/data/name.txt", "${name}");
  write_file ("project/shop/checks/p/SlowTest.java",
              JUPITER "class SlowTest { @Test void excluded() { fail(); } }");
  write_file ("project/shop/checks/p/TillTest.java", JUPITER
              "class TillTest { @Test void many() { assertEquals(40, Price.total(10)); }"
              "@Test @Tag(\"far\") void tagged() { fail(); }"
              "@Test void setUp() throws Exception { assertEquals(1, Till.one());"
              "  assertEquals(\"a b\", System.getProperty(\"greeting\"));"
              "  assertEquals(\"north\", System.getenv(\"REGION\"));"
              "  assertTrue(new java.io.File(\"checks\").isDirectory());"
              "  assertThrows(ClassNotFoundException.class, () -> Class.forName(\"p.Unused\"));"
              "  assertEquals(\"shop\", org.apache.commons.io.IOUtils.toString("
              "      getClass().getResource(\"/name.txt\"), \"UTF-8\")); } }");
}

static void
check_modules (void)
{
  const char *ranking;
  const char *messages = cli ("run project -o out.flspec").err;

  assert_contains (messages, "Tests that passed: 2.");
  g_assert_cmpstr (strstr (messages, "warning"), ==, NULL);
  g_assert_cmpstr (abridge (csv ("tests out.flspec")), ==,
                   "p.PriceTest#alone=pass:0 p.TillTest#many=fail:2 p.TillTest#setUp=pass:1");

  ranking = columns (csv ("rank out.flspec"), "file line ef ep");
  g_assert_true (g_str_has_prefix (ranking, "prices/src/main/java/p/Price.java 4 1 0\n"));
  assert_contains (ranking, "shop/code/p/Till.java 3 0 1\n");
  assert_contains (ranking, "unused/src/main/java/p/Unused.java 3 0 0\n");
}

#define DEPENDENCY(group, name, version)                                                           \
  "<dependency><groupId>" group "</groupId><artifactId>" name "</artifactId><version>" version     \
  "</version></dependency>"
#define JUNIT4 DEPENDENCY ("junit", "junit", "4.x")
#define COMMONS_IO DEPENDENCY ("commons-io", "commons-io", "debian")
#define PLUGIN(name, version)                                                                      \
  "<plugin><artifactId>maven-" name "-plugin</artifactId><version>" version "</version></plugin>"
#define MODULE(name, rest)                                                                         \
  "<project><modelVersion>4.0.0</modelVersion><parent><groupId>q</groupId>"                        \
  "<artifactId>all</artifactId><version>1</version></parent><artifactId>" name                     \
  "</artifactId>" rest "</project>"

/* Gives the project in @folder a pom.xml and a repository. @build goes into the element "build". */
static void
write_pom (const char *folder, const char *rest, const char *build)
{
  const char *here = keep (g_get_current_dir ());

  write_file ("settings.xml",
              text_printf ("<settings><localRepository>%s/m2</localRepository><mirrors><mirror>"
                           "<id>debian</id><mirrorOf>*</mirrorOf><url>" REPOSITORY "</url>"
                           "</mirror></mirrors></settings>",
                           here));
  write_file (text_printf ("%s/.mvn/maven.config", folder),
              text_printf ("--settings=%s/settings.xml", here));
  write_file (text_printf ("%s/pom.xml", folder),
              text_printf ("<project><modelVersion>4.0.0</modelVersion><groupId>q</groupId>"
                           "<artifactId>all</artifactId><version>1</version><properties>"
                           "<maven.compiler.source>8</maven.compiler.source>"
                           "<maven.compiler.target>8</maven.compiler.target></properties>%s"
                           "<build>%s<plugins>%s</plugins></build></project>",
                           rest, build, PLUGIN ("compiler", "3.2") PLUGIN ("resources", "2.6")));
}

static void
test_maven_modules (void)
{
  write_modules ();
  write_pom ("project",
             "<packaging>pom</packaging><modules><module>prices</module><module>shop</module>"
             "<module>unused</module></modules>",
             "");
  write_file ("project/prices/pom.xml",
              MODULE ("prices", "<dependencies>" JUNIT4 "</dependencies>"));
  write_file ("project/unused/pom.xml", MODULE ("unused", ""));
  write_file (
      "project/shop/pom.xml",
      MODULE (
          "shop",
          "<name>shop</name><dependencies>" DEPENDENCY ("q", "prices", "1") COMMONS_IO DEPENDENCY (
              "org.junit.jupiter", "junit-jupiter-api",
              "debian") "</dependencies><build><sourceDirectory>code</sourceDirectory>"
                        "<testSourceDirectory>checks</testSourceDirectory><resources><resource>"
                        "<directory>data</directory><filtering>true</filtering></resource></"
                        "resources>"
                        "<plugins><plugin><artifactId>maven-surefire-plugin</"
                        "artifactId><configuration>"
                        "<excludes><exclude>**/Slow*.java</exclude></excludes>"
                        "<excludedGroups>far</excludedGroups>"
                        "<argLine>@{agent} -XX:+UseG1GC \"-Dgreeting=a b\"</argLine>"
                        "<environmentVariables><REGION>north</REGION></environmentVariables>"
                        "</configuration></plugin></plugins></build>"));

  check_modules ();
}

static void
test_gradle_modules (void)
{
  g_setenv ("GRADLE_USER_HOME", keep (g_canonicalize_filename ("gradle-home", NULL)), TRUE);
  write_modules ();
  write_file ("project/settings.gradle", "include 'prices', 'shop', 'unused'\n");
  write_file (
      "project/build.gradle",
      "subprojects { apply plugin: 'java'\n"
      "  repositories { maven { url = '" REPOSITORY "' } } }\n"
      "project(':prices') { dependencies { testImplementation 'junit:junit:4.x' } }\n"
      "project(':shop') {\n"
      "  sourceSets { main { java.srcDirs = ['code']; resources.srcDirs = ['data'] }\n"
      "    test.java.srcDirs = ['checks'] }\n"
      "  dependencies { implementation project(':prices'), 'commons-io:commons-io:debian'\n"
      "    testImplementation 'org.junit.jupiter:junit-jupiter-engine:debian' }\n"
      "  processResources { expand(name: 'shop') }\n"
      "  test { exclude '**/Slow*'; systemProperty 'greeting', 'a b'\n"
      "    environment 'REGION', 'north'\n"
      "    if (delegate.respondsTo('useJUnitPlatform')) useJUnitPlatform { excludeTags 'far' } }\n"
      "}\n");

  /* Debian's Gradle is older than JUnit's tags. */
  if (strstr (run ("gradle --version").out, "Gradle 4.") != NULL)
    run ("sed -i 's/@Test @Tag/@Tag/' project/shop/checks/p/TillTest.java");

  check_modules ();
}

#define PRICE_TEST(more)                                                                           \
  "package p; import static org.junit.Assert.*; public class PriceTest {"                          \
  "@org.junit.Test public void few() { assertEquals(10, Price.total(2));"                          \
  "  org.apache.commons.io.FilenameUtils.getName(\"a\"); }" more "}"
#define MANY "@org.junit.Test public void many() { assertEquals(40, Price.total(10)); }"

static void
test_maven_versions (void)
{
  git ("status");
  write_pom (
      "repo", "<dependencies>" JUNIT4 COMMONS_IO "</dependencies>",
      "<testResources><testResource><directory>data</directory></testResource></testResources>");
  write_file ("repo/data/sum.txt", "40");
  commit ("2020-01-01", "a", "src/main/java/p/Price.java", PRICE ("5"),
          "src/test/java/p/PriceTest.java", PRICE_TEST (""), "src/test/java/p/PriceIT.java",
          "package p; public class PriceIT { @org.junit.Test public void far() {} }", NULL);
  commit ("2020-03-01", "fix", "src/main/java/p/Price.java", PRICE ("4"),
          "src/test/java/p/PriceTest.java",
          PRICE_TEST ("@org.junit.Test public void many() {"
                      "  assertEquals(new "
                      "java.util.Scanner(getClass().getResourceAsStream(\"/sum.txt\")).nextInt(), "
                      "Price.total(10)); }"),
          NULL);
  import_bug ("Shop-1", "2020-02-01", "p.PriceTest::many");

  assert_contains (csv ("check study --reproduce"), ",reproduced,");
  g_assert_cmpstr (
      columns (csv ("collect study"), "version status tests failing unrelated triggers"), ==,
      "vd4j collected 2 1 0 -\nvbuggy collected 1 0 0 fail\n");
  g_assert_cmpstr (
      columns (csv ("evaluate study --bug Shop-1 --version vd4j --formula ochiai"), "first_rank"),
      ==, "1\n");
}

/* The copy of the old class is newer than the copy of its source. */
static void
test_maven_stale_classes (void)
{
  write_pom ("project", "<dependencies>" JUNIT4 COMMONS_IO "</dependencies>", "");
  write_file ("project/src/main/java/p/Price.java", PRICE ("5"));
  write_file ("project/src/test/java/p/PriceTest.java", PRICE_TEST (MANY));
  g_assert_cmpint (run ("sh -c 'cd project && mvn -q compile'").status, ==, 0);
  write_file ("project/src/main/java/p/Price.java", PRICE ("4"));

  g_assert_cmpstr (outcomes (""), ==, "p.PriceTest#few=pass:2 p.PriceTest#many=pass:2");
}

/* Maven still tells the layout, and the library is among the installed ones. */
static void
test_maven_fails (void)
{
  const char *warnings;

  write_pom ("project",
             "<dependencies>" DEPENDENCY ("commons-io", "commons-io", "0.1") "</dependencies>",
             "<sourceDirectory>code</sourceDirectory>");
  write_file ("project/code/p/Price.java", PRICE ("5"));
  write_file ("project/src/test/java/p/PriceTest.java", PRICE_TEST (MANY));

  warnings = cli ("run project -o out.flspec").err;
  assert_contains (warnings, "Maven fails, so Faultline compiles the project by itself");
  assert_contains (warnings, "commons-io:jar:0.1");
  assert_contains (warnings, "take their place: commons-io");
  g_assert_cmpstr (abridge (csv ("tests out.flspec")), ==,
                   "p.PriceTest#few=pass:2 p.PriceTest#many=fail:2");
}

/* Of the installed library's dependencies, only the first is needed to run it. */
static void
test_needs_of_installed_library (void)
{
  write_file ("lib/outer/q/Outer.java",
              "package q; public class Outer { public static int one() { return Inner.one(); } }");
  write_file ("lib/inner/q/Inner.java",
              "package q; class Inner { static int one() { return 1; } }");
  write_file (
      "share/maven-repo/q/outer/debian/outer-debian.pom",
      "<project><dependencies>" DEPENDENCY (
          "q", "inner",
          "debian") "<dependency><artifactId>tester</artifactId><scope>test</scope></dependency>"
                    "</dependencies></project>");
  run ("sh -c 'mkdir share/java && javac -d lib lib/*/q/*.java && cd lib && jar cf "
       "../share/java/outer.jar q/Outer.class"
       " && jar cf ../share/java/inner.jar q/Inner.class && cp ../share/java/inner.jar "
       "../share/java/tester.jar'");
  commit ("2020-01-01", "a", "pom.xml",
          "<project><dependencies>" DEPENDENCY ("q", "outer", "1") "</dependencies></project>",
          "src/main/java/p/Price.java", PRICE ("5"), NULL);
  commit ("2020-03-01", "fix", "src/main/java/p/Price.java", PRICE ("4"), "src/test/java/p/T.java",
          "package p; public class T { @org.junit.Test public void t() {"
          "  org.junit.Assert.assertEquals(40 * q.Outer.one(), Price.total(10)); } }",
          NULL);
  import_bug ("Shop-1", "2020-02-01", "p.T::t");
  cli_ok ("settings study --project Shop --set tools=share/java --set class-path=none");

  assert_contains (cli_ok ("collect study --version vd4j"), "collected");
  assert_contains (columns (csv ("check study"), "kind detail"),
                   "other-libraries outer.jar, inner.jar.\n");
  assert_contains (csv ("tests study --bug Shop-1 --version vd4j --traces"), "at p.T.t(T.java:1)");
  cli_ok ("report study -o report");
  assert_contains (read_file ("report/methods.tex"), "For 1 bug the resolution is not known");
  assert_contains (read_file ("report/methods.tex"), "outer.jar, inner.jar");
}

/* This wrapper moves each line of the source down, as a formatter may. */
static void
test_source_is_changed (void)
{
  write_pom ("project", "<dependencies>" JUNIT4 COMMONS_IO "</dependencies>", "");
  write_file ("project/src/main/java/p/Price.java", PRICE ("5"));
  write_file ("project/src/test/java/p/PriceTest.java", PRICE_TEST (MANY));
  write_file (
      "bin/mvn",
      text_printf ("#!/bin/sh\nsed -i '1i //' src/main/java/p/Price.java\nexec '%s' \"$@\"\n",
                   keep (g_find_program_in_path ("mvn"))));
  run ("chmod +x bin/mvn");

  run ("sh -c 'PATH=$PWD/bin:$PATH \"$FAULTLINE_CLI\" run project -o out.flspec'");
  g_assert_cmpstr (columns (csv ("rank out.flspec --top 1"), "rank line"), ==, "1 5\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/build-tools/asks-maven-about-each-module", test_maven_modules);
  test_add ("/build-tools/asks-gradle-about-each-module", test_gradle_modules);
  test_add ("/build-tools/builds-each-version-with-maven", test_maven_versions);
  test_add ("/build-tools/never-measures-stale-classes", test_maven_stale_classes);
  test_add ("/build-tools/compiles-by-itself-when-maven-fails", test_maven_fails);
  test_add ("/build-tools/measures-the-lines-as-they-were-written", test_source_is_changed);
  test_add ("/build-tools/an-installed-library-comes-with-what-it-needs",
            test_needs_of_installed_library);

  return g_test_run ();
}
