/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Kotlin beside Java. */

#include "columns.h"
#include "runs.h"

/* The file is not in the folder of its package. */
#define TAX(divisor)                                                                               \
  "package org.shop\n"                                                                             \
  "inline fun taxed(n: Int, round: (Int) -> Int): Int {\n"                                         \
  "  if (n >= 100)\n"                                                                              \
  "    return round(n + n / " divisor ")\n"                                                        \
  "  return round(n)\n"                                                                            \
  "}\n"
#define TAX_TEST(more)                                                                             \
  "package org.shop\nimport kotlin.test.*\nclass TaxTest {\n"                                      \
  "  @Test fun small() = assertEquals(10, bill(2))\n" more "}\n"
#define LARGE_TEST "  @Test fun `large sums`() = assertEquals(120, taxed(100) { it })\n"
#define BILL                                                                                       \
  "package org.shop\n"                                                                             \
  "internal fun bill(n: Int) = taxed(Price.total(n)) {\n"                                          \
  "  it\n"                                                                                         \
  "}\n"                                                                                            \
  "fun order(names: List<String>) = names.sortedBy {\n"                                            \
  "  it.length\n"                                                                                  \
  "}\n"
#define PRICE                                                                                      \
  "package org.shop;\npublic class Price {\n  static int total(int n) { return 5 * n; }\n}\n"

static void
write_project (void)
{
  write_file ("project/src/main/java/org/shop/Price.java", PRICE);
  write_file ("project/src/main/kotlin/Tax.kt", TAX ("4"));
  write_file ("project/src/main/kotlin/org/shop/Bill.kt", BILL);
  write_file ("project/src/test/kotlin/TaxTest.kt", TAX_TEST (LARGE_TEST));
  write_file ("project/src/test/java/org/shop/OrderTest.java",
              "package org.shop; public class OrderTest { @org.junit.Test public void two() {"
              "  BillKt.order(java.util.Arrays.asList(\"bb\", \"a\")); } }");
}

static void
put_kotlinc_on_path (void)
{
  g_setenv ("PATH",
            text_printf ("%s:%s",
                         g_test_get_filename (G_TEST_DIST, "..", "_build-npm", "node_modules",
                                              "kotlin-compiler", "bin", NULL),
                         g_getenv ("PATH")),
            TRUE);
}

static void
test_named_without_compiler (void)
{
  g_autofree char *compiler = g_find_program_in_path ("kotlinc");

  if (compiler != NULL)
    {
      g_test_skip ("kotlinc is installed");
      return;
    }

  write_project ();
  write_file ("project/src/test/java/org/shop/OrderTest.java",
              "package org.shop; public class OrderTest { @org.junit.Test public void two() {} }");
  assert_contains (cli ("run project").err,
                   "neither measured nor run: Tax.kt, Bill.kt, TaxTest.kt.");
}

/* No test enters the function's own code: one runs a copy in the test, and one a copy in bill(). */
static void
test_inlined_lines (void)
{
  const char *ranking;

  put_kotlinc_on_path ();
  write_project ();
  g_assert_null (strstr (cli ("run project -o out.flspec").err, "warning"));

  ranking = columns (csv ("rank out.flspec"), "file line ef ep");
  g_assert_true (g_str_has_prefix (ranking, "src/main/kotlin/Tax.kt 4 1 0\n"
                                            "src/main/kotlin/Tax.kt 3 1 1\n"));
  assert_contains (ranking, "src/main/kotlin/Tax.kt 5 0 1\n");
  assert_contains (ranking, "src/main/kotlin/org/shop/Bill.kt 3 0 1\n");
  assert_contains (ranking, "src/main/kotlin/org/shop/Bill.kt 6 0 1\n");
  assert_contains (ranking, "src/main/java/org/shop/Price.java 3 0 1\n");
  g_assert_false (g_regex_match_simple ("\\.kt ([89]|\\d\\d+) |Comparisons", ranking, 0, 0));
}

static void
test_versions (void)
{
  put_kotlinc_on_path ();
  commit ("2020-01-01", "a", "src/main/kotlin/Tax.kt", TAX ("4"), NULL);
  commit ("2020-03-01", "fix", "src/main/kotlin/Tax.kt", TAX ("5"), "src/test/kotlin/TaxTest.kt",
          "package org.shop\nimport kotlin.test.*\nclass TaxTest {\n"
          "  @Test fun small() = assertEquals(10, taxed(10) { it })\n"
          "  @Test fun large() = assertEquals(120, taxed(100) { it })\n}\n",
          NULL);
  import_bug ("Shop-1", "2020-02-01", "org.shop.TaxTest::large");

  g_assert_cmpstr (columns (csv ("collect study --version vd4j"), "status tests failing unrelated"),
                   ==, "collected 2 1 0\n");
  g_assert_cmpstr (
      columns (csv ("evaluate study --bug Shop-1 --version vd4j --formula ochiai"), "first_rank"),
      ==, "1\n");
}

/* Only the project's build has the compiler. It copies the faulty line into the test, which would
 * therefore fail on the fix too unless it were compiled again. */
static void
test_versions_with_own_build (void)
{
  const char *home = g_test_get_filename (G_TEST_DIST, "..", "_build-npm", "node_modules",
                                          "kotlin-compiler", NULL);

  commit (
      "2020-01-01", "a", "src/main/kotlin/Tax.kt", TAX ("4"), "build.sh",
      text_printf ("set -e; mkdir -p lib; cp '%s/lib/kotlin-stdlib.jar' lib; PATH='%s/bin':$PATH\n"
                   "kotlinc -d target/classes src/main/kotlin\n"
                   "kotlinc -d target/test-classes -cp target/classes:/usr/share/java/junit4.jar "
                   "src/test/kotlin\n",
                   home, home),
      NULL);
  commit (
      "2020-03-01", "fix", "src/main/kotlin/Tax.kt", TAX ("5"), "src/test/kotlin/TaxTest.kt",
      "package org.shop\nclass TaxTest {\n"
      "  @org.junit.Test fun large() = org.junit.Assert.assertEquals(120, taxed(100) { it })\n}\n",
      NULL);
  import_bug ("Shop-1", "2020-02-01", "org.shop.TaxTest::large");
  cli_ok ("settings study --project Shop --set 'build=sh build.sh'");

  g_assert_cmpstr (columns (csv ("collect study --version vd4j"), "status tests failing unrelated"),
                   ==, "collected 1 1 0\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/kotlin/is-named-where-it-cannot-be-compiled", test_named_without_compiler);
  test_add ("/kotlin/gives-inlined-code-to-its-own-lines", test_inlined_lines);
  test_add ("/kotlin/ranks-the-fault-of-a-bug", test_versions);
  test_add ("/kotlin/compiles-tests-for-the-fix-with-the-projects-build",
            test_versions_with_own_build);

  return g_test_run ();
}
