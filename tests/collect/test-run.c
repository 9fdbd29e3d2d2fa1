/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "programs.h"

#define SOURCE "project/src/main/java/p/Calc.java"

static const char calc[] = "package p;\n"
                           "public class Calc {\n"
                           "  public static int at(int[] values, int i) {\n"
                           "    int offset = i + 1;\n"         /* 4 */
                           "    int value = values[offset];\n" /* 5 */
                           "    return value;\n"               /* 6 */
                           "  }\n"
                           "  public static int one() { return 1; }\n"                      /* 8 */
                           "  public static int two() { return 2; }\n"                      /* 9 */
                           "  public static void spin() { for (;;) { Thread.yield(); } }\n" /* 10 */
                           "}\n";

static void
write_test (const char *name, const char *imports, const char *rest)
{
  write_file (SOURCE, calc);
  write_file (text_printf ("project/src/test/java/p/%s.java", name),
              text_printf ("package p;\n%s %s %s", imports, name, rest));
}

#define JUNIT4                                                                                     \
  "import org.junit.*; import static org.junit.Assert.*; import org.junit.runner.*; import "       \
  "org.junit.runners.*;"
#define JUNIT5                                                                                     \
  "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*; import "      \
  "org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;"

/* Each test as NAME=OUTCOME:LINES, without its package. */
static const char *
outcomes (const char *options)
{
  g_autoptr (GRegex) row = g_regex_new ("^\"?p\\.([^,]*),(\\w+),(\\d+),.*\n", G_REGEX_MULTILINE, 0,
                                        NULL);

  cli_ok ("run project -o out.flspec %s", options);

  return g_strchomp ((char *) keep (
      g_regex_replace (row, strchr (cli_ok ("tests out.flspec --format csv"), '\n') + 1, -1, 0,
                       "\\1=\\2:\\3 ", 0, NULL)));
}

static void
test_throwing_line (void)
{
  const char *before;

  write_test ("ATest", JUNIT4 "public class",
              "{ @Test public void past() { Calc.at(new int[1], 0); } @Test public void one() { "
              "Calc.one(); } }");
  before = fingerprint ("project");

  assert_contains (cli_ok ("run project --top 2 --format csv"),
                   "\n1.5,src/main/java/p/Calc.java,4,\"p.Calc#at(int[],int)\",1,1,0,0,1\n1.5,src/"
                   "main/java/p/Calc.java,5,");
  g_assert_cmpstr (outcomes ("--raw-coverage"), ==, "ATest#one=pass:1 ATest#past=fail:0");
  assert_contains (cli_ok ("tests out.flspec"), "ArrayIndexOutOfBounds");
  g_assert_cmpstr (fingerprint ("project"), ==, before);
}

static void
test_reporting_is_not_measured (void)
{
  write_test ("ATest", JUNIT4 "public class",
              "{ @Test public void t() { throw new Error() { public String getMessage() { return "
              "\"\" + Calc.one(); } }; } }");

  g_assert_cmpstr (outcomes (""), ==, "ATest#t=fail:0");
}

static void
test_junit3 (void)
{
  write_test ("Base", "public abstract class",
              "extends junit.framework.TestCase { public void testInherited() { assertEquals(1, "
              "Calc.two()); } }");
  write_test ("ATest", "public class",
              "extends Base { int made = Calc.one(); public void testOwn() {} }");
  write_test ("AllTests", "public class",
              "{ public static junit.framework.Test suite() { return new "
              "junit.framework.TestSuite(ATest.class); } }");
  write_test (
      "BTest", "import junit.framework.*; public class",
      "extends TestCase { static int ready; public void testReady() { assertEquals(2, ready); } "
      "public static Test suite() { return new junit.extensions.TestSetup(new "
      "TestSuite(BTest.class)) { protected void setUp() { ready = Calc.two(); } }; } }");

  g_assert_cmpstr (outcomes (""), ==,
                   "ATest#testOwn=pass:1 ATest#testInherited=fail:2 BTest#testReady=pass:1");
}

static void
test_junit4 (void)
{
  write_test (
      "ATest", JUNIT4 "public class",
      "{ @BeforeClass public static void all() { Calc.one(); } @Test public void a() {} @Test "
      "public void b() { Calc.two(); } "
      "@Ignore @Test public void c() {} @Test public void d() { Assume.assumeTrue(false); } }");
  write_test (
      "BTest", JUNIT4 "@RunWith(Parameterized.class) public class",
      "{ @Parameterized.Parameters public static Object[] data() { return new Object[] { 1, 2 }; } "
      "@Parameterized.Parameter public int n; @Test public void is() { assertEquals(n, "
      "Calc.one()); } }");
  write_test ("CTest", JUNIT4 "public class",
              "{ @BeforeClass public static void all() { Calc.two(); fail(); } @Test public void "
              "never() {} }");

  g_assert_cmpstr (outcomes (""), ==,
                   "ATest#a=pass:1 ATest#b=pass:2 ATest#c=skip:1 ATest#d=skip:1 BTest#is[0]=pass:1 "
                   "BTest#is[1]=fail:1 CTest#initializationError=fail:1");
}

static void
test_junit5 (void)
{
  write_test ("Contract", JUNIT5 "interface", "{ @Test default void inherited() { Calc.two(); } }");
  write_test ("ATest", JUNIT5 "class",
              "implements Contract { @Disabled @Test void off() {} "
              "@ParameterizedTest @ValueSource(ints = { 1, 0, 2 }) void is(int n) { if (n == 0) "
              "System.exit(3); assertEquals(n, Calc.one()); } "
              "@Nested class Inner { @Test void deep() { Calc.one(); } } }");

  g_assert_cmpstr (outcomes (""), ==,
                   "ATest#inherited=pass:1 ATest#is[1]=pass:1 ATest#is[2]=crash:0 "
                   "ATest#is[3]=fail:1 ATest#off=skip:0 ATest$Inner#deep=pass:1");
}

static void
test_many_runs (void)
{
  write_test (
      "ATest", JUNIT5 "class",
      "{ static int[] numbers() { Calc.one(); return java.util.stream.IntStream.rangeClosed(1, "
      "250).toArray(); } "
      "@ParameterizedTest @MethodSource(\"numbers\") void is(int n) { if (n == 2) System.exit(0); "
      "} @ParameterizedTest @MethodSource(\"none\") void lost(int n) {} @Test void z() {} "
      "static class Apart { @Test void t() {} } }");

  assert_contains (outcomes ("--set 'include-tests=*Test' --set 'include-tests=*$Apart'"),
                   "ATest#is[1]=pass:1 ATest#is[2]=crash:1 ATest#is[3]=pass:1 ");
  assert_contains (cli_ok ("tests out.flspec --format csv"), "ATest#is[250],pass,1,");
  assert_contains (cli_ok ("tests out.flspec --format csv"), "ATest#lost,fail,0,");
  assert_contains (cli_ok ("tests out.flspec --format csv"), "ATest#z,pass,0,");
  assert_contains (cli_ok ("tests out.flspec --format csv"), "ATest$Apart#t,pass,0,");
}

static void
test_unruly_tests (void)
{
  write_test ("ATest", JUNIT4 "public class",
              "{ @Test public void a() { Calc.spin(); } @Test public void b() { Calc.one(); "
              "System.exit(0); } "
              "@Test public void c() { Runtime.getRuntime().halt(1); } "
              "static java.util.List<long[]> hoard = new java.util.ArrayList<>(); @Test public "
              "void d() { Calc.one(); for (;;) hoard.add(new long[1 << 16]); } "
              "@Test(timeout = 100) public void e() { Calc.spin(); } @Test public void f() throws "
              "Exception { Thread.sleep(50); assertEquals(-1, System.in.read()); Calc.two(); } }");
  write_test ("BTest", JUNIT4 "public class",
              "{ static { Calc.spin(); } @BeforeClass public static void all() {} @Test public "
              "void never() {} }");

  g_assert_cmpstr (outcomes ("--timeout 5 --set jvm-options=-Xmx64m"), ==,
                   "ATest#a=timeout:1 ATest#b=crash:1 ATest#c=crash:0 ATest#d=fail:1 "
                   "ATest#e=fail:1 ATest#f=pass:1 BTest#initializationError=timeout:1");
}

static void
test_flaky (void)
{
  write_test ("ATest", JUNIT4 "public class",
              "{ @Test public void once() throws Exception { assertTrue(new "
              "java.io.File(\"../mark\").createNewFile()); } @Test public void steady() {} }");

  outcomes ("--repeat 2");
  assert_contains (cli_ok ("tests out.flspec --format csv"),
                   "steady,pass,0,,,\np.ATest#once,pass,0,,flaky,\n");
}

static void
test_settings (void)
{
  write_file ("project/code/p/Calc.java", calc);
  write_file ("project/code/p/Latin.java",
              "package p; class Latin { static String s() { return \"\xe9\"; } }");
  write_file ("project/code/p/Broken.java", "?");
  write_file ("project/checks/p/data.txt", "x");
  write_file ("project/checks/p/Other.java",
              "package p; public class Other { @org.junit.Test public void t() {} }");
  write_file ("project/checks/p/A.java",
              "package p; " JUNIT4
              " public class A { @Test public void t() { assertEquals(\"\\u00e9\", Latin.s()); "
              "assertNotNull(A.class.getResource(\"data.txt\")); "
              "assertEquals(\"a b\", System.getenv(\"E\")); assertEquals(\"1\", "
              "System.getProperty(\"p\")); assertEquals(3, new Made().n + Calc.one()); } }");

  g_assert_cmpstr (outcomes ("--set sources=code --set tests=./checks/ --set "
                             "'exclude-files=*/Broken.java' --set 'environment=E=a b' --set "
                             "jvm-options=-Dp=1 --set 'exclude=*.Latin' --set exclude=p.Made "
                             "--set 'exclude-tests=*Other' --set 'build=echo \"package p; class "
                             "Made { int n = 2; }\" >code/p/Made.java'"),
                   ==, "A#t=pass:1");
}

static void
test_build_command (void)
{
  write_test ("ATest", JUNIT4 "public class", "{ @Test public void t() { Calc.one(); } }");

  g_assert_cmpstr (outcomes ("--set classes=out --set 'build=mkdir out && javac -g -d out "
                             "src/main/java/p/*.java && rm -r src/main'"),
                   ==, "ATest#t=pass:1");
}

static void
test_fork (void)
{
  write_test ("ATest", JUNIT4 "public class",
              "{ @Test public void t() { assertNull(System.setProperty(\"seen\", \"\")); } }");
  write_test ("BTest", "public class", "extends ATest {}");

  g_assert_cmpstr (outcomes (""), ==, "ATest#t=pass:0 BTest#t=fail:0");
  g_assert_cmpstr (outcomes ("--set fork=true"), ==, "ATest#t=pass:0 BTest#t=pass:0");
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "\"$FAULTLINE_CLI\" run project --set jdk=/nowhere", "/nowhere: this is not a JDK" },
    { "env -u JAVA_HOME PATH=/nowhere \"$FAULTLINE_CLI\" run project", "default-jdk-headless" },
    { "FAULTLINE_JAVA_TOOLS=/nowhere \"$FAULTLINE_CLI\" run project", "libjacoco-java" },
    { "\"$FAULTLINE_CLI\" run project --set class-path=/nowhere.jar", "/nowhere.jar" },
    { "\"$FAULTLINE_CLI\" run project --set jvm-options=-Xnonsense", "-Xnonsense" },
    { "\"$FAULTLINE_CLI\" run project --set include-tests=ATest",
      "no JUnit or TestNG test was found" },
    { "\"$FAULTLINE_CLI\" run project --set \"build=echo out of luck; exit 3\"",
      "status 3.\n== project: echo out of luck; exit 3\nout of luck" },
    { "echo oops >>" SOURCE "; \"$FAULTLINE_CLI\" run project", "src/main/java/p/Calc.java:12: " },
    { "\"$FAULTLINE_CLI\" run project/src/main/java/p", "the setting “sources”" },
  };

  write_test ("ATest", JUNIT4 "public class", "{ @Test public void t() {} }");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome = run ("sh -c '%s'", cases[i][0]);

      assert_contains (outcome.err, cases[i][1]);
      g_assert_cmpint (outcome.status, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/run/a-line-that-throws-counts-unless-coverage-is-raw", test_throwing_line);
  test_add ("/run/describing-a-failure-is-not-coverage", test_reporting_is_not_measured);
  test_add ("/run/junit-3-with-inheritance-suites-and-decorators", test_junit3);
  test_add ("/run/junit-4-with-parameters-skips-and-class-set-up", test_junit4);
  test_add ("/run/junit-5-with-parameters-nesting-and-inheritance", test_junit5);
  test_add ("/run/goes-on-with-the-runs-of-a-parameterised-test", test_many_runs);
  test_add ("/run/a-test-that-hangs-exits-or-crashes-costs-only-itself", test_unruly_tests);
  test_add ("/run/repeating-marks-a-flaky-test", test_flaky);
  test_add ("/run/follows-the-settings", test_settings);
  test_add ("/run/takes-the-classes-of-a-build-command", test_build_command);
  test_add ("/run/can-give-each-class-a-jvm", test_fork);
  test_add ("/run/says-what-is-missing-or-wrong", test_errors);

  return g_test_run ();
}
