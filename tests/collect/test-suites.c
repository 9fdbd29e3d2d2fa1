/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "java-project.h"

#define SCORE "score --source project --tests project --per-mutant"
#define RESULTS "line outcome ef ep nf np"

static void
write_calc (void)
{
  write_source ("A", "public class A {\n"
                     "static int one() { return 1; }\n"
                     "static int two() { return 2; } }\n");
}

/* Each suite of a subclass has two tests of the name Base$Part#testPart, and one of its own. */
static void
write_suites_of_parts (const char *first_step)
{
  write_calc ();
  write_test (
      "Base",
      text_printf (JUNIT3 "public abstract class Base extends TestCase { public void testOwn() { } "
                          "public class Part extends TestCase { int n; Part(int n) { "
                          "super(\"testPart\"); this.n = n; } public void testPart() { %s "
                          "assertEquals(n, n == 1 ? A.one() : A.two()); } } "
                          "Test all() { TestSuite s = new TestSuite(getClass()); "
                          "s.addTest(new Part(1)); s.addTest(new Part(2)); return s; } }",
                   first_step));
  write_test ("T", JUNIT3 "public class T extends Base { public static Test suite() { return new "
                          "T().all(); } }");
  write_test ("U", JUNIT3 "public class U extends Base { public static Test suite() { return new "
                          "U().all(); } }");
}

static void
test_built_once (void)
{
  write_calc ();
  write_test ("T", JUNIT3 "public class T extends TestCase { static int calls; public static Test "
                          "suite() { assertEquals(1, ++calls); return new TestSuite(T.class); } "
                          "public void testIt() { assertEquals(1, calls); } }");
  write_test ("U", JUNIT3 "public class U extends TestCase { static int made; public U() { made++; "
                          "A.one(); } public void testIt() { assertEquals(1, made); } }");
  write_test ("All", JUNIT3 "public class All extends TestCase { public void testOwn() { } public "
                            "static Test suite() { TestSuite s = new TestSuite(All.class); "
                            "s.addTest(T.suite()); return s; } }");
  write_test ("Bundle", "@org.junit.runner.RunWith(org.junit.runners.Suite.class) "
                        "@org.junit.runners.Suite.SuiteClasses(T.class) public class Bundle { }");

  g_assert_cmpstr (run_project (""), ==, "All#testOwn pass\nT#testIt pass\nU#testIt pass A:2\n");
}

/* JUnit orders methods by their names' hash codes, of which a shorter name's is the smaller here.
 */
static void
test_order (void)
{
  write_calc ();
  write_test ("T",
              JUNIT3 "public class T extends TestCase { static int n; T(String name) { "
                     "super(name); } public static Test suite() { TestSuite s = new "
                     "TestSuite(); s.addTest(new T(\"z\")); s.addTest(new T(\"a\")); return "
                     "s; } public void z() { n++; } public void a() { assertEquals(1, n); } }");
  write_test ("U", JUNIT4 "public class U { static int n; @Test public void z() { n++; } @Test "
                          "public void aa() { assertEquals(1, n); } }");

  g_assert_cmpstr (run_project (""), ==, "T#a pass\nT#z pass\nU#aa pass\nU#z pass\n");
}

static void
test_made_by_suite (void)
{
  write_suites_of_parts ("");
  write_test ("All", JUNIT3 "public class All { public static Test suite() { TestSuite s = new "
                            "TestSuite(); s.addTest(T.suite()); s.addTestSuite(U.class); return s; "
                            "} }");

  g_assert_cmpstr (run_project (""), ==,
                   "Base$Part#testPart[T] pass A:2\nBase$Part#testPart[T][2] pass A:3\n"
                   "Base$Part#testPart[U] pass A:2\nBase$Part#testPart[U][2] pass A:3\n"
                   "T#testOwn pass\nU#testOwn pass\n");
}

static void
test_same_name_after_crash (void)
{
  write_suites_of_parts ("if (n == 1) System.exit(1);");
  write_test ("V", JUNIT4 "import org.junit.runners.Parameterized; "
                          "@org.junit.runner.RunWith(Parameterized.class) public class V { "
                          "@Parameterized.Parameters(name = \"x\") public static Object[] all() { "
                          "return new Object[] { 1, 2 }; } @Parameterized.Parameter public int n; "
                          "@Test public void t() { if (n == 1) System.exit(1); A.two(); } }");

  g_assert_cmpstr (run_project ("--set exclude-tests=U"), ==,
                   "Base$Part#testPart[T] crash\nBase$Part#testPart[T][2] pass A:3\n"
                   "T#testOwn pass\nV#t[x] crash\nV#t[x][2] pass A:3\n");
}

/* The short cuts of "score" ask for tests by name. */
static void
test_asked_for_by_name (void)
{
  write_suites_of_parts ("");

  g_assert_cmpstr (columns (csv (SCORE), RESULTS), ==, "2 killed 2 0 0 4\n3 killed 2 0 0 4\n");
}

static void
test_gathered (void)
{
  write_calc ();
  write_test ("OwnTest",
              JUNIT3 "public class OwnTest extends TestCase { public void testIt() { } }");
  write_test ("Three", JUNIT3 "public class Three extends TestCase { public void testIt() { "
                              "A.one(); } }");
  write_test ("Four", JUNIT4 "public class Four { @Test public void t() { A.two(); fail(); } "
                             "@Ignore @Test public void off() { } }");
  write_test ("Five", JUNIT4 "public class Five { @Test public void t() { A.one(); } }");
  write_test ("Slow", JUNIT3 "public class Slow extends TestCase { public void testIt() { } }");
  write_test ("AbstractTest",
              JUNIT3 "abstract class AbstractTest { public static Test suite() { TestSuite s = new "
                     "TestSuite(OwnTest.class, Three.class, Slow.class); s.addTest(new "
                     "JUnit4TestAdapter(Four.class)); return new TestSetup(s); } }");
  write_test ("BundleTest", "@org.junit.runner.RunWith(org.junit.runners.Suite.class) "
                            "@org.junit.runners.Suite.SuiteClasses({ OwnTest.class, Three.class, "
                            "Four.class, Five.class }) public class BundleTest { }");

  g_assert_cmpstr (run_project ("--set 'include-tests=*Test' --set exclude-tests=Slow"), ==,
                   "Five#t pass A:2\nFour#off skip\nFour#t fail A:3\nOwnTest#testIt pass\n"
                   "Three#testIt pass A:2\n");
}

static void
test_decorators (void)
{
  write_calc ();
  write_test ("T", JUNIT3 "public class T extends TestCase { static int runs; public static Test "
                          "suite() { return new RepeatedTest(new TestSuite(T.class), 2); } public "
                          "void testIt() { assertEquals(1, ++runs); } }");
  write_test ("All", JUNIT3 "public class All { public static Test suite() { return new "
                            "TestSetup(new TestSuite(T.class)) { protected void setUp() { "
                            "T.runs++; } }; } }");
  write_test ("U", JUNIT3 "public class U extends TestCase { public void testIt() { } public void "
                          "run(TestResult result) { result.startTest(this); A.one(); "
                          "result.endTest(this); } }");

  g_assert_cmpstr (run_project (""), ==, "T#testIt pass\nT#testIt[2] fail\nU#testIt pass A:2\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/suites/are-built-once", test_built_once);
  test_add ("/suites/run-in-the-order-that-junit-gives-them", test_order);
  test_add ("/suites/run-the-tests-that-only-they-can-make", test_made_by_suite);
  test_add ("/suites/go-on-with-tests-of-one-name-after-a-crash", test_same_name_after_crash);
  test_add ("/suites/are-searched-for-a-test-that-is-asked-for", test_asked_for_by_name);
  test_add ("/suites/run-once-each-gathered-class-that-has-no-turn", test_gathered);
  test_add ("/suites/keep-their-decorators-for-the-tests-that-run", test_decorators);

  return g_test_run ();
}
