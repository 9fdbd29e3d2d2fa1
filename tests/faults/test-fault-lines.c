/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults.h"

#define PATH "src/main/java/A.java"

/* The body of the method, or the members of the class, start on line 1. */
#define METHOD(body) "class A { void m() { " body "\n}\nvoid other() {\nother();\n}\n}\n"
#define CLASS(members) "class A { " members "\n}\n"

#define assert_faults(before, after, expected)                                                     \
  g_assert_cmpstr (faults_in (PATH, before, after), ==, expected)

static void
test_changed_statements (void)
{
  assert_faults (METHOD ("a();\nb();\n// old\nc();\nd();"),
                 METHOD ("  a(); // why\nB();\n// new\nc();"), "2 5");
  assert_faults (METHOD ("a();\nif (x) b();\nc();"), METHOD ("a();\nif (y) b(1);\nc();"), "2");
  assert_faults (METHOD ("a();\nx = x;"), METHOD ("a();\nthis.x = x;"), "2");
}

static void
test_layout_is_no_fault (void)
{
  assert_faults (METHOD ("if (x)\na();\nelse\nb(1, 2);"),
                 "import java.util.List;\n" METHOD ("if (x) {\na();\n} else {\nb(1,\n2);\n}"),
                 "none");
  assert_faults (METHOD ("if (x) a();\nelse { if (y) b(); }"),
                 METHOD ("if (x) a();\nelse if (y) b();"), "none");
  assert_faults ("import a.B;\n" METHOD ("if (x)\na();\nint y = b();\nc();"),
                 "import c.B;\n" METHOD ("if (x) {\na();\n}\nfinal int y = b();\nc(1);"), "5");
}

static void
test_moved_statements (void)
{
  assert_faults (METHOD ("for (X x : xs) {\na(x);\nreindex(xs);\n}"),
                 METHOD ("for (X x : xs) {\na(x);\n}\nreindex(xs);"), "3 1o");

  /* The statement was missing where neither branch is taken. */
  assert_faults (METHOD ("if (x) {\na();\nadd(t);\n} else if (y) {\nb();\nadd(t);\n}"),
                 METHOD ("if (x) {\na();\n} else if (y) {\nb();\n}\nadd(t);"), "3 6 3|4|6o");
  assert_faults (METHOD ("if (x) a();\nif (y) b();"), METHOD ("if (x) a();\nelse if (y) b();"),
                 "2");
  assert_faults (METHOD ("close(file);\nwrite(file, 1);\nwrite(file, 2);"),
                 METHOD ("write(file, 1);\nwrite(file, 2);\nclose(file);"), "1 3o");
  assert_faults (CLASS ("void a() { x(); }\nvoid b() { y(); }"),
                 CLASS ("void b() { y(); }\nvoid a() { x(); }"), "none");
}

static void
test_parts_of_statements (void)
{
  assert_faults (METHOD ("a();\nint x = one +\ntwo +\nthree;"),
                 METHOD ("a();\nint x = one +\ntwo -\nthree;"), "2");
  assert_faults (METHOD ("a();\nreturn one(1)\n&& two(2);"),
                 METHOD ("a();\nreturn one(1)\n&& two(3);"), "2|3");
  assert_faults (CLASS ("\nstatic final byte[] TABLE = {\n1, 2,\n3, 4, 5,\n};"),
                 CLASS ("\nstatic final byte[] TABLE = {\n1, 2,\n3, 4,\n};"), "2");
  assert_faults (METHOD ("do {\na();\n} while (x);"), METHOD ("do {\na();\n} while (y);"), "3");
}

static void
test_declarations (void)
{
  assert_faults (CLASS ("\nfloat f(\nint x) {\nint y;\nreturn x;\n}"),
                 CLASS ("\nint f(\nint x) {\nint y;\nreturn x;\n}"), "5");
  assert_faults (CLASS ("\nint f(int x) {\na();\nreturn x;\n}"),
                 CLASS ("\nint f(int x, int y) {\na();\nreturn y;\n}"), "4");
  assert_faults (CLASS ("\nstatic final int MOST = 5;\nint f() {\na();\nreturn MOST;\n}"),
                 CLASS ("\nstatic final int MOST = 6;\nint f() {\na();\nreturn MOST;\n}"), "5");
  assert_faults (METHOD ("switch (x) {\ncase 1:\na();\n}"),
                 METHOD ("switch (x) {\ncase 2:\na();\n}"), "3");
}

#define PATTERNS(letters)                                                                          \
  CLASS ("\nstatic final String LETTERS = \"" letters "\";\n"                                      \
         "static final String WORD = LETTERS + \"+\";\n"                                           \
         "static final Pattern PATTERN = Pattern.compile(WORD);\n"                                 \
         "boolean f(String s) {\na();\nreturn PATTERN.matcher(s).matches();\n}")

static void
test_constant_in_other_fields (void)
{
  assert_faults (PATTERNS ("[a-y]"), PATTERNS ("[a-z]"), "4|7");
}

static void
test_source_at_the_top (void)
{
  g_assert_cmpstr (faults_in ("A.java", METHOD ("a();\nb(1);"), METHOD ("a();\nb(2);")), ==, "2");
}

static void
test_omission_between_statements (void)
{
  assert_faults (METHOD ("a();\n\nint x;\nb();"), METHOD ("a();\n\nadded();\nint x;\nb();"),
                 "1|4o");
  assert_faults (METHOD ("\na();"), METHOD ("\nadded();\na();"), "2o");
  assert_faults (METHOD ("a();"), "import x;\n" METHOD ("a();\nlast();"), "1o");
  assert_faults (METHOD ("a();\nb();"), METHOD ("a();\nif (x) {\nb();\n}"), "1|2o");
  assert_faults (METHOD ("a();\nb(1);"), METHOD ("a();\nint x = f();\nb(x);"), "2");
}

static void
test_omission_follows_control (void)
{
  /* After the first branch comes what follows the if, and not the else. */
  assert_faults (METHOD ("if (x) {\na();\n} else {\nb();\n}\nc();"),
                 METHOD ("if (x) {\na();\nadded();\n} else {\nb();\n}\nc();"), "2|6o");
  /* After a loop's body comes its heading. */
  assert_faults (METHOD ("\nwhile (x) {\na();\nb();\n}\nc();"),
                 METHOD ("\nwhile (x) {\na();\nb();\nbreak;\n}\nc();"), "2|4o");
  /* An endless loop has no test to measure, and is left by its break. */
  assert_faults (METHOD ("\nfor (;;) {\nif (x)\nbreak;\na();\n}\nc();"),
                 METHOD ("\nfor (;;) {\nif (x)\nbreak;\na();\n}\nadded();\nc();"), "4|7o");
  /* Nothing comes after a return. */
  assert_faults (METHOD ("\nif (x) {\nreturn;\n}\nc();"),
                 METHOD ("\nif (x) {\nreturn;\n}\nadded();\nc();"), "2|5o");
  assert_faults (METHOD ("try {\na();\n} catch (E e) {\nb();\n} finally {\nc();\n}"),
                 METHOD ("try {\na();\nadded();\n} catch (E e) {\nb();\n} finally {\nc();\n}"),
                 "2|6o");
}

static void
test_missing_branches (void)
{
  assert_faults (METHOD ("\nswitch (x) {\ncase 1:\nreturn;\ndefault:\nfail();\n}"),
                 METHOD ("\nswitch (x) {\ncase 1:\ncase 2:\nreturn;\ndefault:\nfail();\n}"),
                 "2|6o");
  assert_faults (METHOD ("\nswitch (x) {\ncase 1 -> a();\n}\nc();"),
                 METHOD ("\nswitch (x) {\ncase 2 -> b();\ncase 1 -> a();\n}\nc();"), "2|5o");
  assert_faults (METHOD ("\nif (x) {\na();\n}\nc();"),
                 METHOD ("\nif (x) {\na();\n} else {\nb();\n}\nc();"), "2|5o");
  assert_faults (METHOD ("\nif (x) {\na();\n} else {\nc();\n}"),
                 METHOD ("\nif (x) {\na();\n} else if (y) {\nb();\n} else {\nc();\n}"), "2|5o");
  assert_faults (METHOD ("a();\nparse();\nc();"),
                 METHOD ("a();\ntry {\nparse();\n} catch (E e) {\nb();\n}\nc();"), "2o");
}

#define BASE "src/main/java/Base.java", "class Base {\nint size(int n) {\nreturn n;\n}\n}\n"

static void
test_missing_members (void)
{
  const char *before = "class A extends Base {\n}\n";
  const char *after = "class A extends Base {\nint size(int n) { return 0; }\n}\n";

  assert_faults (CLASS ("void a() { x(); }"),
                 CLASS ("void a() { x(); }\nint added() { return 1; }"), "0o");
  assert_faults (CLASS ("\nvoid a() { x(); }"),
                 CLASS ("int n;\nvoid a() { y(); }\nint added() { return 1; }"), "2");
  g_assert_cmpstr (describe_faults (make_tree (PATH, before, BASE, NULL),
                                    make_tree (PATH, after, BASE, NULL),
                                    make_tree (PATH, before, BASE, NULL), NULL),
                   ==, "Base.java:3o");
}

static void
test_spectrum_says_what_is_executable (void)
{
  const char *before = METHOD ("\nif (one\n&& two\n&& three) {\nb();\n}");
  const char *after = METHOD ("\nif (one\n&& two\n|| three) {\nb();\n}");
  g_autoptr (FlMeasurement) measured = make_measurement ("$A#m():2\n$A#m():3\n$A#m():5\n",
                                                         "T#a 111 -\n");

  g_assert_cmpstr (describe_faults (make_tree (PATH, before, NULL), make_tree (PATH, after, NULL),
                                    make_tree (PATH, before, NULL), measured->spectrum),
                   ==, "2|3");
}

#define NESTED(first, second)                                                                      \
  "package p;\nenum A {\nONE {\nint f(int x) {\nreturn " first ";\n}\n},\nTWO;\n"                  \
  "static final Runnable R = new Runnable() {\npublic void run() {\na();\n" second "\n}\n};\n}\n"

static void
test_anonymous_classes (void)
{
  commit ("2020-01-01", "Start", PATH, NESTED ("x", ""), NULL);
  commit ("2020-03-01", "Fix", PATH, NESTED ("-x", "b();"), NULL);
  import_bug ("P-1", "2020-02-01", "ATest::f");

  g_assert_cmpstr (csv ("faults study"), ==,
                   "bug,version,file,line,kind,fault,place,class,method,method_first,method_last,"
                   "measured,match\n"
                   "P-1,vd4j," PATH ",5,changed,1,method,p.A$1,f(int),4,6,,same\n"
                   "P-1,vd4j," PATH ",11,omission,2,method,p.A$2,run(),10,13,,same\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/faults/are-the-statements-that-the-fix-changes-or-deletes", test_changed_statements);
  test_add ("/faults/are-not-braces-imports-or-layout", test_layout_is_no_fault);
  test_add ("/faults/include-statements-that-the-fix-moves", test_moved_statements);
  test_add ("/faults/a-part-counts-for-its-statement", test_parts_of_statements);
  test_add ("/faults/a-declaration-counts-for-the-code-that-it-governs", test_declarations);
  test_add ("/faults/a-constant-counts-through-the-fields-made-from-it",
            test_constant_in_other_fields);
  test_add ("/faults/are-found-in-source-at-the-top-of-the-repository", test_source_at_the_top);
  test_add ("/faults/an-omission-has-the-statements-beside-it", test_omission_between_statements);
  test_add ("/faults/an-omission-follows-the-flow-of-control", test_omission_follows_control);
  test_add ("/faults/a-missing-branch-has-what-runs-in-its-place", test_missing_branches);
  test_add ("/faults/a-missing-method-has-the-inherited-one", test_missing_members);
  test_add ("/faults/have-the-lines-that-were-measured", test_spectrum_says_what_is_executable);
  test_add ("/faults/in-anonymous-classes-and-enum-constants-are-in-methods",
            test_anonymous_classes);

  return g_test_run ();
}
