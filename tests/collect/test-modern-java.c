/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Today's Java: new class files, more kinds of tests, and builds of several modules. */

#include "columns.h"
#include "runs.h"

#define JUNIT4 "package p; import org.junit.*; import static org.junit.Assert.*;\n"
#define PRICE(bulk)                                                                                \
  "package p;\npublic class Price {\n  public static int total(int n) {\n"                         \
  "    if (n >= 10)\n      return " bulk " * n;\n    return 5 * n;\n  }\n}\n"
#define PRICE_TEST(name)                                                                           \
  JUNIT4 "public class " name " { @Test public void few() { assertEquals(10, Price.total(2)); }"   \
         "@Test public void many() { assertEquals(40, Price.total(10)); } }"

static const char *
get_top_line (void)
{
  return columns (csv ("rank out.flspec --top 1"), "rank file line score");
}

/* The test reads the class, to see that it is still sealed. */
static void
check_sealed_class (const char *options)
{
  write_file ("project/src/main/java/p/Parcel.java",
              "package p;\npublic sealed interface Parcel permits Parcel.Box {\n"
              "  record Box(int n) implements Parcel {}\n"
              "  static int total(Parcel parcel) {\n"
              "    if (parcel instanceof Box box && box.n() >= 10)\n      return 50;\n"
              "    return 10;\n  }\n}\n");
  write_file ("project/src/test/java/p/T.java", JUNIT4
              "public class T { @Test public void few() { assertTrue(Parcel.class.isSealed());"
              "  assertEquals(10, Parcel.total(new Parcel.Box(2))); }"
              "@Test public void many() { assertEquals(40, Parcel.total(new Parcel.Box(10))); } }");

  for (guint is_raw = 0; is_raw < 2; is_raw++)
    {
      cli_ok ("run project -o out.flspec %s %s", options, is_raw ? "--raw-coverage" : "");
      g_assert_cmpstr (get_top_line (), ==, "1 src/main/java/p/Parcel.java 6 1\n");
      g_assert_null (strstr (csv ("tests out.flspec"), "probes"));
    }
}

static void
test_sealed_class (void)
{
  check_sealed_class ("--set java=17");
}

/* Where there is no JDK 25, this takes the nearest. */
static void
test_newest_java (void)
{
  check_sealed_class ("--set java=25");
}

static void
test_inherited_nested (void)
{
  write_file ("project/src/main/java/p/Price.java", PRICE ("5"));
  write_file ("project/src/test/java/p/Contract.java",
              "package p; import org.junit.jupiter.api.*;\n"
              "abstract class Contract { @Nested class Bulk {"
              "  @Test void many() { Assertions.assertEquals(40, Price.total(10)); } } }\n"
              "class PriceTest extends Contract {} @Disabled class Off { @Test void t() {} }");

  g_assert_cmpstr (outcomes (""), ==, "p.Off#t=skip:0 p.Contract$Bulk#many=fail:2");
}

static void
test_testng (void)
{
  write_file ("project/src/main/java/p/Price.java", PRICE ("5"));
  write_file ("project/src/test/java/p/A.java",
              JUNIT4 "public class A { @Test public void few() { Price.total(2); } }");
  write_file (
      "project/src/test/java/p/B.java",
      "package p; import org.testng.*; import org.testng.annotations.*;\n"
      "public class B { @DataProvider Object[][] data() { return new Object[][] {{2, 10}, {10, "
      "40}}; }"
      "@Test public void aExits() { Price.total(2); System.exit(1); }"
      "@Test(dataProvider = \"data\") public void bTotal(int n, int total) {"
      "  Assert.assertEquals(Price.total(n), total); }"
      "@Test public void cSkips() { throw new SkipException(\"no\"); }"
      "@Test(expectedExceptions = Error.class) public void dThrows() { throw new Error(); } }");
  write_file (
      "project/src/test/java/p/C.java",
      "package p; import org.testng.annotations.*;\n"
      "@Test public class C { @BeforeClass void open() { Price.total(2); throw new Error(); }"
      "public void one() {} public void two() {} }");

  g_assert_cmpstr (outcomes (""), ==,
                   "p.A#few=pass:2 p.B#aExits=crash:2 p.B#bTotal[1]=pass:2 p.B#bTotal[2]=fail:2 "
                   "p.B#cSkips=skip:0 p.B#dThrows=pass:0 p.C#one=fail:2 p.C#two=fail:2");
}

#define REGION(name)                                                                               \
  "package p;\nclass Region {\n  static String name() { return \"" name "\"; }\n}\n"
#define REGION_TEST(name)                                                                          \
  JUNIT4 "public class RegionTest { @Test public void own() throws Exception {"                    \
         "  assertEquals(\"" name "\", Region.name());"                                            \
         "  assertTrue(new java.io.File(\"" name ".txt\").exists()); } }"

/* Each module has a class Region and a test of one name. North uses a class of the later module. */
static void
commit_modules (void)
{
  commit ("2020-01-01", "a", "north/north.txt", "", "north/src/main/java/p/Region.java",
          REGION ("north"), "north/src/main/java/p/Till.java",
          "package p;\nclass Till {\n  static int two() { return Price.total(2); }\n}\n",
          "north/src/test/java/p/RegionTest.java", REGION_TEST ("north"),
          "north/src/test/java/p/TillTest.java",
          JUNIT4 "public class TillTest { @Test public void two() { Till.two(); } }",
          "south/south.txt", "", "south/src/main/java/p/Region.java", REGION ("south"),
          "south/src/main/java/p/Price.java", PRICE ("5"), "south/src/test/java/p/RegionTest.java",
          REGION_TEST ("south"), NULL);
}

static void
test_modules (void)
{
  const char *ranking;

  commit_modules ();
  write_file ("repo/south/src/test/java/p/PriceTest.java", PRICE_TEST ("PriceTest"));
  run ("mv repo project");

  g_assert_cmpstr (outcomes (""), ==,
                   "p.RegionTest#own=pass:1 p.TillTest#two=pass:3 p.PriceTest#few=pass:2 "
                   "p.PriceTest#many=fail:2 p.RegionTest#own[south]=pass:1");
  g_assert_cmpstr (get_top_line (), ==, "1 south/src/main/java/p/Price.java 5 1\n");

  ranking = columns (csv ("rank out.flspec"), "file line ep");
  assert_contains (ranking, "north/src/main/java/p/Region.java 3 1\n");
  assert_contains (ranking, "south/src/main/java/p/Region.java 3 1\n");
  assert_contains (ranking, "south/src/main/java/p/Price.java 6 2\n");
}

static void
test_versions_of_modules (void)
{
  commit_modules ();
  commit (
      "2020-03-01", "fix", "south/src/main/java/p/Price.java", PRICE ("4"),
      "south/src/test/java/p/PriceTest.java",
      JUNIT4
      "public class PriceTest { @Test public void many() { assertEquals(\"south\", Region.name());"
      "  assertTrue(new java.io.File(\"south.txt\").exists()); assertEquals(40, Price.total(10)); "
      "} }",
      NULL);
  import_bug ("Shop-1", "2020-02-01", "p.PriceTest::many");

  assert_contains (csv ("check study --reproduce"), ",reproduced,");
  g_assert_cmpstr (
      columns (csv ("collect study"), "version status tests failing unrelated triggers"), ==,
      "vd4j collected 4 1 0 -\nvbuggy collected 3 0 0 fail\n");
  g_assert_cmpstr (
      columns (csv ("evaluate study --bug Shop-1 --version vd4j --formula ochiai"), "first_rank"),
      ==, "1\n");
}

/* Price has the mutants <= and >= for its condition. South's test takes one branch of it, and
 * north's the other. Each module's own test needs its folder and its own class Region. */
static void
test_mutants_of_modules (void)
{
  const char *price = "package p;\nclass Price {\n  static String total(int n) {\n    if (n < %d)\n"
                      "      return \"low\";\n    return \"high\";\n  }\n}\n";

  commit ("2020-01-01", "a", "north/north.txt", "", "north/src/main/java/p/Region.java",
          REGION ("north"), "north/src/test/java/p/RegionTest.java", REGION_TEST ("north"),
          "north/src/test/java/p/TillTest.java",
          JUNIT4 "public class TillTest { @Test public void two() { assertEquals(\"low\", "
                 "Price.total(2)); } }",
          "south/south.txt", "", "south/src/main/java/p/Region.java", REGION ("south"),
          "south/src/main/java/p/Price.java", text_printf (price, 11),
          "south/src/test/java/p/RegionTest.java", REGION_TEST ("south"), NULL);
  commit ("2020-03-01", "fix", "south/src/main/java/p/Price.java", text_printf (price, 10),
          "south/src/test/java/p/PriceTest.java",
          JUNIT4 "public class PriceTest { @Test public void ten() {"
                 "  assertTrue(new java.io.File(\"south.txt\").exists());"
                 "  assertEquals(\"high\", Price.total(10)); } }",
          NULL);
  import_bug ("Shop-1", "2020-02-01", "p.PriceTest::ten");

  for (int is_plain = 0; is_plain <= 1; is_plain++)
    {
      g_assert_cmpstr (
          columns (csv ("score study --force --class Price --class Region --per-mutant %s",
                        is_plain ? "--plain" : ""),
                   "operator ef ep nf np"),
          ==, "conditionals-boundary 1 1 0 2\nnegate-conditionals 2 0 0 2\n");
      g_assert_cmpstr (columns (csv ("scores study"), "statement_coverage branch_coverage"), ==,
                       "0.625 1\n");
    }

  /* On vD4J only the negation changes a result. */
  cli_ok ("collect study --version vd4j");
  g_assert_cmpstr (columns (csv ("mutate study"), "mutants mend alter break"), ==, "2 1 0 1\n");
}

static void
test_beside_source (void)
{
  write_file ("project/src/p/Price.java", PRICE ("5"));
  write_file ("project/src/p/PriceTest.java", PRICE_TEST ("PriceTest"));

  g_assert_cmpstr (outcomes (""), ==, "p.PriceTest#few=pass:2 p.PriceTest#many=fail:2");
  g_assert_cmpstr (outcomes ("--set sources=src --set tests=src"), ==,
                   "p.PriceTest#few=pass:2 p.PriceTest#many=fail:2");
  g_assert_cmpstr (get_top_line (), ==, "1 src/p/Price.java 5 1\n");
  g_assert_null (strstr (csv ("rank out.flspec --include '*'"), "PriceTest"));
}

/* The engine takes each method whose name starts with "it" for a test, and makes the test "adds
 * up [1]" only as it runs, as Kotest does. */
static void
test_other_engine (void)
{
  write_file ("project/src/main/java/p/Price.java", PRICE ("5"));
  write_file ("project/src/test/resources/META-INF/services/org.junit.platform.engine.TestEngine",
              "# Ours\np.Engine\n");
  write_file ("project/src/test/java/p/Spec.java",
              "package p; public class Spec {\n"
              "  public void itExits() { System.exit(1); }\n"
              "  public void itFew() { Price.total(2); }\n"
              "  public void itMany() { assert Price.total(10) == 40; }\n"
              "  @org.junit.jupiter.api.Test void jupiter() {} }");
  write_file (
      "project/src/test/java/p/Engine.java",
      "package p; import java.lang.reflect.*; import java.util.*; import "
      "org.junit.platform.engine.*;\n"
      "import org.junit.platform.engine.discovery.*; import "
      "org.junit.platform.engine.support.descriptor.*;\n"
      "public class Engine implements TestEngine {\n"
      "  static class Node extends AbstractTestDescriptor { Type type; Method method;\n"
      "    Node(TestDescriptor outer, String name, Type type, Method method) {\n"
      "      super(outer.getUniqueId().append(\"node\", name), name, method != null ? "
      "MethodSource.from(method) : null);\n"
      "      this.type = type; this.method = method; outer.addChild(this); }\n"
      "    public Type getType() { return type; }\n"
      "    public boolean mayRegisterTests() { return type == Type.CONTAINER; } }\n"
      "  public String getId() { return \"ours\"; }\n"
      "  public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {\n"
      "    TestDescriptor root = new EngineDescriptor(id, \"ours\");\n"
      "    if (request.getSelectorsByType(ClassSelector.class).stream().noneMatch(s -> "
      "s.getJavaClass() == Spec.class)) return root;\n"
      "    Node spec = new Node(root, \"Spec\", TestDescriptor.Type.CONTAINER, null);\n"
      "    Arrays.stream(Spec.class.getMethods()).filter(m -> m.getName().startsWith(\"it\"))\n"
      "        .sorted(Comparator.comparing(Method::getName)).forEach(m -> new Node(spec, "
      "m.getName(), TestDescriptor.Type.TEST, m));\n"
      "    new Node(spec, \"adds\", TestDescriptor.Type.CONTAINER, null);\n"
      "    return root; }\n"
      "  public void execute(ExecutionRequest r) { run(r.getRootTestDescriptor(), "
      "r.getEngineExecutionListener()); }\n"
      "  void run(TestDescriptor node, EngineExecutionListener out) {\n"
      "    out.executionStarted(node);\n"
      "    if (node.getDisplayName().equals(\"adds\"))\n"
      "      out.dynamicTestRegistered(new Node(node, \"up [1]\", TestDescriptor.Type.TEST, "
      "null));\n"
      "    node.getChildren().forEach(child -> run(child, out));\n"
      "    try { if (node.isTest() && ((Node) node).method == null) Price.total(3);\n"
      "      else if (node.isTest()) ((Node) node).method.invoke(new Spec());\n"
      "      out.executionFinished(node, TestExecutionResult.successful()); }\n"
      "    catch (ReflectiveOperationException e) { out.executionFinished(node, "
      "TestExecutionResult.failed(e.getCause())); } } }");

  g_assert_cmpstr (
      outcomes (""), ==,
      "p.Spec#jupiter=pass:0 p.Spec#itExits=crash:0 p.Spec#itFew=pass:2 p.Spec#itMany=fail:2 "
      "p.Spec#adds up (1)=pass:2");
}

/* Copies JUnit 5.14 into the project's own libraries. */
static gboolean
bundle_new_junit (void)
{
  const char *jars = g_test_get_filename (G_TEST_DIST, "..", "_build-conda/libexec/groovy/lib",
                                          NULL);

  if (!g_file_test (jars, G_FILE_TEST_IS_DIR))
    {
      g_test_skip ("JUnit 5.14 comes from conda-forge, and micromamba is missing");
      return FALSE;
    }

  write_file ("project/lib/README", "");
  run ("sh -c 'cp \"$0\"/junit-[jp]* \"$0\"/opentest4j* project/lib' '%s'", jars);
  write_file ("project/src/main/java/p/Price.java", PRICE ("5"));
  write_file (
      "project/src/test/java/p/T.java",
      "package p; import org.junit.jupiter.api.*; import org.junit.jupiter.api.extension.*;\n"
      "import java.util.stream.*;\n"
      "@ClassTemplate @ExtendWith(T.Thrice.class) class T { static int n;\n"
      "  static class Thrice implements ClassTemplateInvocationContextProvider {\n"
      "    public boolean supportsClassTemplate(ExtensionContext c) { return true; }\n"
      "    public Stream<ClassTemplateInvocationContext>\n"
      "        provideClassTemplateInvocationContexts(ExtensionContext c) {\n"
      "      return Stream.of(2, 7, 10).map(each -> new ClassTemplateInvocationContext() {\n"
      "        public void prepareInvocation(ExtensionContext c) { n = each; } }); } }\n"
      "  @Test void a() { if (n == 7) System.exit(1); Assertions.assertTrue(Price.total(n) < 50); "
      "}\n"
      "  @RepeatedTest(2) void b() {} }");

  return TRUE;
}

/* The second run of the class ends its JVM. */
static void
test_class_template (void)
{
  if (bundle_new_junit ())
    g_assert_cmpstr (outcomes (""), ==,
                     "p.T#a[1]=pass:2 p.T#b[1][1]=pass:0 p.T#b[1][2]=pass:0 p.T#a[2]=crash:0 "
                     "p.T#b[2][1]=pass:0 p.T#b[2][2]=pass:0 p.T#a[3]=fail:2 p.T#b[3][1]=pass:0 "
                     "p.T#b[3][2]=pass:0");
}

static void
test_missing_launcher (void)
{
  if (!bundle_new_junit ())
    return;

  run ("rm project/lib/junit-platform-launcher-1.14.1.jar");
  assert_contains (refusal (""), "needs junit-platform-launcher-1.14.1.jar");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/modern-java/runs-each-modules-tests-apart-on-mutants", test_mutants_of_modules);
  test_add ("/modern-java/runs-another-engine-of-the-junit-platform", test_other_engine);
  test_add ("/modern-java/measures-a-sealed-class", test_sealed_class);
  test_add ("/modern-java/measures-the-newest-class-files", test_newest_java);
  test_add ("/modern-java/runs-inherited-nested-classes", test_inherited_nested);
  test_add ("/modern-java/runs-testng-beside-junit", test_testng);
  test_add ("/modern-java/keeps-modules-apart", test_modules);
  test_add ("/modern-java/measures-each-version-of-modules", test_versions_of_modules);
  test_add ("/modern-java/finds-tests-beside-the-source", test_beside_source);
  test_add ("/modern-java/runs-a-class-template-on-junit-5.14", test_class_template);
  test_add ("/modern-java/names-the-launcher-that-junit-needs", test_missing_launcher);

  return g_test_run ();
}
