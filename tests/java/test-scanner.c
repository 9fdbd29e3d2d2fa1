/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "java/fl-java-fit.h"
#include "programs.h"

/* Each member as Type.name(parameters):first-last. */
static const char *
outline (const char *text)
{
  g_autoptr (FlJavaFile) file = fl_java_file_scan (text);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < file->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (file, i);

      g_string_append_printf (list, "%s%s.%s", i > 0 ? " " : "",
                              fl_java_file_get_type (file, member->type)->full_name,
                              member->kind == FL_JAVA_CONSTRUCTOR ? "new" : member->name);
      if (member->kind == FL_JAVA_METHOD || member->kind == FL_JAVA_CONSTRUCTOR)
        g_string_append_printf (list, "(%s)", member->parameters);
      g_string_append_printf (list, ":%u-%u", member->first_line, member->last_line);
    }

  return keep (g_string_free (list, FALSE));
}

static void
test_annotations (void)
{
  g_assert_cmpstr (
      outline ("class A {\n/** doc */\n@Test(expected = X.class, tags = {\"a\"})\n@Slow\npublic "
               "<T> void m(final @N Map<A, B> x, int y[], String... z)\nthrows E {\n}\n}"),
      ==, "A.m(Map<A,B>,int[],String...):3-7");
}

static void
test_braces_in_literals (void)
{
  g_assert_cmpstr (outline ("class A {\nvoid m() {\ns = \"}\\\"}\"; c = '}'; d = '\\''; // }\n/* } "
                            "*/ t = \"\"\"\n}\\\"\"\"}\n\"\"\";\n}\nvoid n() {}\n}"),
                   ==, "A.m():2-7 A.n():8-8");
}

static void
test_nesting (void)
{
  g_assert_cmpstr (
      outline ("class A {\nA() {}\nstatic { x(); }\nRunnable r = new Runnable() {\npublic void "
               "run() {}\n};\nvoid m() { class L { int k() { return 1; } } }\ninterface I { void "
               "i(); }\n}\nclass B { void b() {} }"),
      ==, "A.new():2-2 A.:3-3 A.r:4-6 A..run():5-5 A.m():7-7 A.L.k():7-7 A.I.i():8-8 B.b():10-10");
}

static void
test_enums_records_annotations (void)
{
  g_assert_cmpstr (
      outline ("enum E { X(1) { int f() { return 1; } },\nY;\nint f() { return 0; } }\nrecord "
               "R<T>(int a) {\nR { }\n}\n@interface N { int[] v() default {1}; }"),
      ==, "E.X:1-1 E..f():1-1 E.Y:2-2 E.f():3-3 R.new():5-5 N.v():7-7");
}

static void
test_old_names (void)
{
  g_assert_cmpstr (outline ("class A { Enumeration enum = e();\nvoid m() { Class c = A.class; "
                            "Object record = enum; }\nvoid A() {} }"),
                   ==, "A.enum:1-1 A.m():2-2 A.A():3-3");
}

static void
test_header (void)
{
  g_autoptr (FlJavaFile) file = fl_java_file_scan (
      "package a.b;\nimport static c.D.*;\nimport e.F;\nclass A<T extends Z> extends g.B<T> "
      "implements I, J<K, L> {}");

  g_assert_cmpstr (file->package, ==, "a.b");
  g_assert_cmpstr (file->imports->pdata[0], ==, "c.D.*");
  g_assert_cmpstr (file->imports->pdata[1], ==, "e.F");
  g_assert_cmpstrv (fl_java_file_get_type (file, 0)->supertypes,
                    ((const char *[]){ "g.B", "I", "J", NULL }));
}

static void
test_broken_source (void)
{
  g_assert_cmpstr (
      outline ("class A {\nvoid m() { f(1, \"open;\n}\nvoid n() {}\nvoid cut() { if ("), ==,
      "A.m():2-3 A.n():4-4 A.cut():5-5");
}

static void
test_any_text (void)
{
  static const char *const pieces[] = { "class A ",    "enum E ", "record R", "new B",   "@",
                                        "@interface ", "import ", "package ", "static ", "default ",
                                        "x ",          "{",       "}",        "(",       ")",
                                        "[",           "<",       ">",        ",",       ";",
                                        "=",           ".",       "\"",       "/*",      "\n" };
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint round = 0; round <= 20000; round++)
    {
      g_autoptr (FlJavaFile) file = NULL;

      g_string_assign (text, round % 2 == 0 ? "class A {" : "");
      for (guint i = 0; i < round % 40; i++)
        g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
      for (guint i = 0; round == 0 && i < 50000; i++)
        g_string_append (text, "class A { void m() { new B(new B() {");

      file = fl_java_file_scan (text->str);
      for (guint i = 0; i < file->members->len; i++)
        {
          const FlJavaMember *member = fl_java_file_get_member (file, i);

          g_assert_true (member->first_token <= member->name_token
                         && member->name_token <= member->last_token
                         && member->last_token < file->tokens->len - 1);
        }
    }
}

static guint
find_misfit (const char *element)
{
  g_autoptr (FlJavaFile) file = fl_java_file_scan (
      "package p;\nclass A {\nvoid m() {\nf();\n// note\n}\nvoid n() {\ng(() -> 1);\n}\n}\n");
  g_autoptr (FlMeasurement) measurement = make_measurement (element, "T#a 1 -\n");
  g_autoptr (GArray) probes = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), 1);

  return fl_java_find_impossible_line (file, measurement->spectrum, probes);
}

static void
test_fit (void)
{
  g_assert_cmpuint (find_misfit ("p$A#m():4"), ==, 0);
  g_assert_cmpuint (find_misfit ("p$A#A():2"), ==, 0);
  g_assert_cmpuint (find_misfit ("p$A#lambda$n$0():8"), ==, 0);
  g_assert_cmpuint (find_misfit ("p$A#m():5"), ==, 5);
  g_assert_cmpuint (find_misfit ("p$A#m():8"), ==, 8);
  g_assert_cmpuint (find_misfit ("p$A#m():80"), ==, 80);
}

static void
test_agrees_with_jdk (void)
{
  Outcome outcome;

  write_file (
      "A.java",
      "@B(c = {1, 2}) class A<T extends C<T>> {\n  A() {}\n  @Deprecated\n  <U> int[] f(U u)[]\n  "
      "{\n    return g(new D() { void h() { s = \"}\"; } }, () -> { class E { E() {} } });\n  }\n"
      "  enum F { G { void i() {} }; abstract void i(); }\n  record H(int j) { H {\n  } }\n  "
      "@interface K { int[] l() default {1}; }\n  String m = \"\"\"\n    { \"\"\";\n  native void "
      "n();\n}\n");
  outcome = run ("'%s' A.java '%s'",
                 g_test_get_filename (G_TEST_DIST, "java", "compare-with-jdk", NULL),
                 g_test_get_filename (G_TEST_DIST, "..", "resources", "runner", NULL));

  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_true (g_regex_match_simple ("^\\d+ files, \\d\\d+ methods$", outcome.out, 0, 0));
  g_assert_cmpint (outcome.status, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/java/a-method-starts-at-its-annotations", test_annotations);
  test_add ("/java/braces-in-literals-and-comments-do-not-count", test_braces_in_literals);
  test_add ("/java/finds-nested-local-and-anonymous-classes", test_nesting);
  test_add ("/java/reads-enums-records-and-annotation-types", test_enums_records_annotations);
  test_add ("/java/enum-and-record-can-be-names", test_old_names);
  test_add ("/java/reads-package-imports-and-supertypes", test_header);
  test_add ("/java/goes-on-past-broken-code", test_broken_source);
  test_add ("/java/gives-sound-ranges-for-any-text", test_any_text);
  test_add ("/java/notices-source-that-was-not-measured", test_fit);

  test_add ("/java/finds-the-methods-that-the-jdk-does", test_agrees_with_jdk);

  return g_test_run ();
}
