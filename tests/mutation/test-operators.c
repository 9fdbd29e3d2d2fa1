/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "programs.h"
#include "warnings.h"

/* The mutants that one operator makes of a class with @members, which start on line 2. The one test
 * checks @claim. A change that does not compile would be warned of. */
static const char *
mutate (const char *operator, const char * members, const char *claim)
{
  g_auto (GStrv) rows = NULL;
  GString *kept = g_string_new (NULL);
  Outcome outcome;

  write_file (
      "src/A.java",
      text_printf ("import java.util.*; import java.util.function.*; class A {\n%s}\n", members));
  write_file ("test/T.java", text_printf ("public class T { @org.junit.Test public void t() throws "
                                          "Exception { org.junit.Assert.assertTrue(%s); } }",
                                          claim));
  outcome = cli ("score --source src --tests test --per-mutant --format csv -j 1");
  g_assert_cmpstr (without_sandbox_warning (outcome.err), ==, "");

  rows = g_strsplit (columns (outcome.out, "operator line after outcome"), "\n", -1);
  for (GStrv row = rows; *row != NULL; row++)
    if (**row != '\0' && g_str_has_prefix (*row, operator))
      g_string_append_printf (kept, "%s\n", strchr (*row, ' ') + 1);

  return keep (g_string_free (kept, FALSE));
}

static void
test_boundary (void)
{
  g_assert_cmpstr (
      mutate ("conditionals-boundary",
              "static boolean a(int n) { return n < 1; }\n"
              "static boolean b(long n) { return n<=1; }\n"
              "static boolean c(Double n) { return n /* < */ > 1; }\n"
              "static boolean d(char n) { return n >= 'b' && n == 'c'; }\n"
              "static List<List<String>> e() { return new ArrayList<>(); }\n",
              "!A.a(1) && A.b(1) && A.c(2.0)"),
      ==, "2 n <= 1 killed\n3 n<1 killed\n4 n /* < */ >= 1 survived\n5 n > 'b' survived\n");
}

static void
test_increments (void)
{
  g_assert_cmpstr (mutate ("increments",
                           "static int a(int n) { n++; return n; }\n"
                           "static int b(int n) { return 5-++n; }\n"
                           "static int c(int[] n) { return n[0]--; }\n"
                           "static Integer d(Integer n) { n += 1; return --n; }\n",
                           "A.a(1) == 2 && A.b(1) == 3 && A.c(new int[1]) == 0"),
                   ==, "2 n-- killed\n3 --n killed\n4 n[0]++ survived\n5 ++n survived\n");
}

/* A negative number is a constant. Without its minus, a char must still be widened to an int. */
static void
test_negatives (void)
{
  g_assert_cmpstr (
      mutate ("invert-negatives",
              "static int a(int n) { return 1+-n; }\n"
              "static double b(double n) { return -(n * -2.5) + -1; }\n"
              "static int c(char n) { return kind(-n); }\n"
              "static int kind(int n) { return 1; } static int kind(char n) { return 2; }\n",
              "A.a(3) == -2 && A.c('x') == 1"),
      ==, "2 n killed\n3 (n * -2.5) survived\n4 n survived\n");
}

/* 1 & 1 ^ 1 is 0, and so is (1 | 1) ^ 1. Without the brackets it would be 1. */
static void
test_math (void)
{
  g_assert_cmpstr (mutate ("math",
                           "static int a(int n) { return n+-1; }\n"
                           "static long b(long n) { return n - 2 * n / 3 % 4; }\n"
                           "static int c(int n) { return n & 1 ^ 1; }\n"
                           "static int d(int n) { return n << 1 | n >> 1 >>> 1; }\n"
                           "static byte e(byte n) { n *= 2; n >>>= 1; return n; }\n"
                           "static String f(String s, int n) { s += n; return n + 1 + s + n; }\n"
                           "static boolean g(boolean p) { return p & !p; }\n",
                           "A.a(3) == 2 && A.c(1) == 0"),
                   ==,
                   "2 n--1 killed\n"
                   "3 n + 2 * n / 3 % 4 survived\n3 2 / n survived\n3 2 * n * 3 survived\n3 2 * n "
                   "/ 3 * 4 survived\n"
                   "4 n | 1 survived\n4 n & 1 & 1 killed\n"
                   "5 n >> 1 survived\n5 n << 1 & n >> 1 >>> 1 survived\n5 n << 1 survived\n5 n >> "
                   "1 << 1 survived\n"
                   "6 n /= 2 survived\n6 n <<= 1 survived\n"
                   "7 n - 1 survived\n");
}

static void
test_negations (void)
{
  g_assert_cmpstr (mutate ("negate-conditionals",
                           "static boolean a(Object o) { return o == null; }\n"
                           "static boolean b(boolean p) { return p != true && !p; }\n"
                           "static boolean c(int n) { return n < 1 || n > 2; }\n"
                           "static boolean d(int n) { return n <= 1 || n >= 2; }\n",
                           "A.a(null) && A.c(3)"),
                   ==,
                   "2 o != null killed\n3 p == true survived\n4 n >= 1 survived\n4 n <= 2 "
                   "killed\n5 n > 1 survived\n5 n < 2 survived\n");
}

/* Taking out the call on line 4 must not give its else to another if, nor that on line 5 leave a
 * catch without anything that throws. */
static void
test_calls (void)
{
  g_assert_cmpstr (
      mutate ("void-method-calls",
              "static int n; static void up() { n = 1; } A() { this(1); } A(int i) { super(); }\n"
              "static int a() { n = 0; up(); String.valueOf(1); return n; }\n"
              "static int b() { n = 0; if (n == 0) up(); else n = 1; return n; }\n"
              "static void c() { try { Thread.sleep(1); } catch (InterruptedException e) { } }\n"
              "static int d() { n = 0; Runnable r = () -> up(); return n; }\n"
              "static void e(List<A> l) { for (l.clear(); l.isEmpty(); l.add(null)) { } }\n",
              "A.a() == 1 && A.b() == 1"),
      ==, "3 ; killed\n4 ; killed\n5 ; survived\n6 {} survived\n7 ; survived\n");
}

static void
test_returns (void)
{
  g_assert_cmpstr (
      mutate ("primitive-returns",
              "static int a() { return 5; }\n"
              "static char b(int n) { if (n > 0) return '\\0'; return 'x'; }\n"
              "static double c(java.io.Reader r) { try { return r.read(); } catch "
              "(java.io.IOException e) { return 0.0; } }\n"
              "static final long NONE = 0; static long d() { return (NONE); }\n"
              "static boolean e() { return true; } static Integer f() { return 1; }\n"
              "static Object g() { Supplier<Long> s = () -> { return 1L; }; return s; }\n"
              "static Comparator<A> h() { return (p, q) -> { return 1; }; }\n",
              "A.a() == 5"),
      ==, "2 return 0; killed\n3 return 0; survived\n4 return 0; survived\n8 return 0; survived\n");
}

static void
test_values_are_no_code (void)
{
  g_assert_cmpstr (mutate ("",
                           "static final int K = 1 + 2; @interface N { int value(); }\n"
                           "@N(K * 2) static Object a(int n) { switch (n) { case K - 1: return \"a "
                           "< b\"; default: return null; } }\n"
                           "static int field = K + 1; // i++\n"
                           "static Object b(int n) { if (false) {\n n++;\n } return null; }\n",
                           "A.field == 4"),
                   ==, "4 K - 1 killed\n");
}

static void
test_new_syntax (void)
{
  g_assert_cmpstr (
      mutate ("",
              "record R(int n) { R { n--; } }\n"
              "static Object a(int n) { return switch (n) { case 1, 1 + 1 -> n * 2; default -> "
              "null; }; }\n"
              "static void b(int n) { switch (n) { case 1 -> System.gc(); default -> { } } }\n",
              "new A.R(1).n() == 0 && A.a(2).equals(4)"),
      ==, "2 n++ killed\n3 n / 2 killed\n4 ; survived\n");
}

static void
test_depths (void)
{
  write_file ("src/A.java",
              "class A { int f = 0; { f++; }\n"
              "void m(int n) { if (n == 1) n++;\n"
              "else if (n == 2) { { n++; } } else\n"
              "for (; n == 3; n++) while (n == 4) n++;\n"
              "switch (n) { case 1: n++; }\n"
              "try { n++; } catch (Error e) { n++; } finally { n++; }\n"
              "Runnable r = () -> f++; if (r == null) new Object() { void o() { f++; } }; } }\n");
  write_file ("test/T.java", "public class T { @org.junit.Test public void t() { } }");

  g_assert_cmpstr (
      columns (csv ("score --source src --tests test --per-mutant"), "line depth"), ==,
      "1 1\n2 1\n2 2\n3 1\n3 2\n4 2\n4 2\n4 3\n4 4\n5 2\n6 2\n6 2\n6 2\n7 2\n7 1\n7 1\n");
}

static void
test_saved_forms (void)
{
  static const char *const comments[] = { "\xe4\xf6\xfc", "\xf0\x9f\x90\x9b\xc3\xb6\xc3\xbc" };

  write_file ("test/T.java",
              "public class T { @org.junit.Test public void t() { assert A.b(2); } }");
  for (gsize i = 0; i < G_N_ELEMENTS (comments); i++)
    {
      write_file ("src/A.java", text_printf ("class A {\r\n\tstatic boolean b(int n) { // "
                                             "%s\r\n\t/*%s*/ return n ==\r\n 2; }\r\n}\r\n",
                                             comments[i], comments[i]));
      g_assert_cmpstr (columns (csv ("score --source src --tests test --per-mutant"),
                                "line column after outcome"),
                       ==, "3 19 n != 2 killed\n");
    }
}

static void
test_broken_change (void)
{
  Outcome outcome;

  write_file ("src/A.java",
              "class A { static Object m(int n) { byte b = 100 - 90; return n + b; } }");
  write_file ("test/T.java", "public class T { @org.junit.Test public void t() { } }");
  outcome = cli ("score --source src --tests test --per-mutant --format csv");

  assert_contains (outcome.err,
                   "1 change does not compile, and so is no mutant: src/A.java:1: 100 + 90");
  g_assert_cmpstr (columns (outcome.out, "mutant after"), ==, "2 n - b\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/operators/conditionals-boundary", test_boundary);
  test_add ("/operators/increments", test_increments);
  test_add ("/operators/invert-negatives", test_negatives);
  test_add ("/operators/math", test_math);
  test_add ("/operators/negate-conditionals", test_negations);
  test_add ("/operators/void-method-calls", test_calls);
  test_add ("/operators/primitive-returns", test_returns);
  test_add ("/operators/leave-what-no-test-can-execute", test_values_are_no_code);
  test_add ("/operators/read-java-17", test_new_syntax);
  test_add ("/operators/count-depth-from-a-methods-body", test_depths);
  test_add ("/operators/find-their-place-in-any-encoding", test_saved_forms);
  test_add ("/operators/a-change-that-does-not-compile-is-no-mutant", test_broken_change);

  return g_test_run ();
}
