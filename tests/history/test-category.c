/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-category.h"
#include "support.h"

static const char *
categorize (const char *before, const char *after)
{
  return fl_category_names[fl_category_of_change (FL_SYNTAX_JAVA,
                                                  text_printf ("void t() { %s }", before),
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
test_javascript (void)
{
  static const char *const cases[][3] = {
    { "expect(f(1)).toBe(1)", "expect(f(1)).toBe(-2)", "co-evolution" },
    { "f(a, () => { a.should.eql(1) })", "f(a, () => { a.should.eql(1); b.should.be.ok })",
      "new-assertion" },
    { "request(app).get('/').expect(200, done)",
      "request(app).get('/').expect('Vary', 'A').expect(200, done)", "new-assertion" },
    { "var a = f(); assert(a)", "var a = g(f()); assert(a)", "logic" },
    { "assert(f('a'))", "assert(f(\"a\")); // why\n", "other" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (fl_category_names[fl_category_of_change (
                         FL_SYNTAX_JAVASCRIPT, text_printf ("it('t', () => { %s })", cases[i][0]),
                         text_printf ("it('t', () => { %s })", cases[i][1]))],
                     ==, cases[i][2]);

  g_assert_cmpint (fl_category_of_change (FL_SYNTAX_JAVASCRIPT, "it.each([1])('t', f)",
                                          "it.each([1, 2])('t', f)"),
                   ==, FL_CATEGORY_NEW_ASSERTION);
  g_assert_cmpint (fl_category_of_change (FL_SYNTAX_JAVASCRIPT, "{ code: 'a', errors: 1 }",
                                          "{ code: 'a', errors: [b] }"),
                   ==, FL_CATEGORY_CO_EVOLUTION);
}

static void
test_python (void)
{
  static const char *const cases[][3] = {
    { "def t():\n assert f() == 1", "def t():\n assert f() == 2", "co-evolution" },
    { "def t(self):\n self.assertTrue(a)",
      "def t(self):\n self.assertTrue(a)\n self.assertIsNone(b)", "new-assertion" },
    { "def t():\n a.f()", "def t():\n with pytest.raises(E):\n  a.f()", "new-assertion" },
    { "@mark.parametrize('a', [1])\ndef t(a):\n assert a",
      "@mark.parametrize('a', [1, 2])\ndef t(a):\n assert a", "new-assertion" },
    { "def t():\n a = f()\n assert a", "def t():\n a = g(f())\n assert a", "logic" },
    { "@mark.xfail\ndef t():\n assert a", "def t():\n assert a", "other" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (
        fl_category_names[fl_category_of_change (FL_SYNTAX_PYTHON, cases[i][0], cases[i][1])], ==,
        cases[i][2]);
}

static void
test_annotations (void)
{
  g_assert_cmpint (fl_category_of_change (FL_SYNTAX_JAVA,
                                          "@Test(expected = A.class) void t() { f(); }",
                                          "@Test(expected = B.class) void t() { f(); }"),
                   ==, FL_CATEGORY_CO_EVOLUTION);
  g_assert_cmpint (fl_category_of_change (FL_SYNTAX_JAVA, "@Ignore @Test void t() { f(); }",
                                          "@Test void t() { f(); }"),
                   ==, FL_CATEGORY_OTHER);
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
  test_add ("/category/reads-the-checks-of-javascript", test_javascript);
  test_add ("/category/reads-the-checks-of-python", test_python);
  test_add ("/category/an-expected-exception-is-an-expected-value", test_annotations);
  test_add ("/category/goes-by-its-name-or-the-papers", test_names);

  return g_test_run ();
}
