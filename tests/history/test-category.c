#include "history/fl-category.h"
#include "support.h"

static const char *
categorize (const char *before, const char *after)
{
  return fl_category_names[fl_category_of_change (text_printf ("void t() { %s }", before),
                                                  text_printf ("void t() { %s }", after))];
}

static void
test_categories (void)
{
  static const char *const cases[][3] = {
    { "assertEquals(8524, count());", "assertEquals(8534, count());", "co-evolution" },
    { "assertTrue(a.ok());", "assertFalse(a.ok());", "co-evolution" },
    { "String want = \"a\"; same(want);", "String want = \"b\" + \"c\"; same(want);",
      "co-evolution" },
    { "assertEquals(1, f(1));", "assertEquals(1, f(1)); assertEquals(2, f(2));", "new-assertion" },
    { "assertTrue(a);", "Assert.assertTrue(a); B b = make(); Assert.assertNull(b);",
      "new-assertion" },
    { "fold(\"a\", \"b\");", "fold(\"a\", \"b\"); fold(\"c\", \"d\");", "new-assertion" },
    { "a.f();", "try { a.f(); fail(); } catch (E e) {}", "new-assertion" },
    { "String s = \"{}\"; D d = g.read(s); assertNull(d);", "D d = g.read(\"{}\"); assertNull(d);",
      "logic" },
    { "a.f(); assertTrue(a.ok());", "a.f(); // why\n  assertTrue( a.ok() );", "other" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (categorize (cases[i][0], cases[i][1]), ==, cases[i][2]);
}

static void
test_annotations (void)
{
  g_assert_cmpint (fl_category_of_change ("@Test(expected = A.class) void t() { f(); }",
                                          "@Test(expected = B.class) void t() { f(); }"),
                   ==, FL_CATEGORY_CO_EVOLUTION);
  g_assert_cmpint (
      fl_category_of_change ("@Ignore @Test void t() { f(); }", "@Test void t() { f(); }"), ==,
      FL_CATEGORY_OTHER);
}

static void
test_names (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (fl_category_parse ("test co-evolution", NULL), ==, FL_CATEGORY_CO_EVOLUTION);
  g_assert_cmpint (fl_category_parse ("New assertion", NULL), ==, FL_CATEGORY_NEW_ASSERTION);
  g_assert_cmpint (fl_category_parse ("fixing", &error), ==, FL_CATEGORY_NONE);
  assert_fails (error, "new-test");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/category/follows-from-the-statements-that-differ", test_categories);
  test_add ("/category/an-expected-exception-is-an-expected-value", test_annotations);
  test_add ("/category/goes-by-its-name-or-the-papers", test_names);

  return g_test_run ();
}
