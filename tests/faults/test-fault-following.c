/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults.h"

#define FOLDER "src/main/java/"
#define PATH FOLDER "A.java"

/* The body of the method starts on line 1. */
#define METHOD(body) "class A { void m() { " body "\n}\n}\n"

#define FAULTY METHOD ("open(file);\nint total = sum(items, 0);\nclose(file);")
#define FIXED METHOD ("open(file);\nint total = sum(items, 1);\nclose(file);")

static const char *
follow_change (const char *before, const char *after, const char *version)
{
  return describe_faults (make_tree (PATH, before, NULL), make_tree (PATH, after, NULL),
                          make_tree (PATH, version, NULL), NULL);
}

#define assert_followed(version, expected)                                                         \
  g_assert_cmpstr (follow_change (FAULTY, FIXED, version), ==, expected)

static void
test_same (void)
{
  assert_followed (
      "//\nclass A\n{\n\tvoid m()\n{\nopen( file );\nint total =\nsum( items, 0 );\n}\n}", "7|8");
  assert_followed (METHOD ("\n\nfinal int total = this.sum(this.items, 0);"), "3");
  assert_followed (METHOD ("\n\nint total = org.example.Sums.sum(items, 0);"), "3");
}

static void
test_edited (void)
{
  assert_followed (METHOD ("open(f);\n\nint n = sum(list, 0);\nclose(f);"), "3~");
  assert_followed (METHOD ("\n\nlong total = sum(items, 0, true);"), "3~");
  g_assert_cmpstr (follow_change (METHOD ("a();\nx = Long.MAX_VALUE;"), METHOD ("a();\nx = 0;"),
                                  METHOD ("a();\nx = Integer.MAX_VALUE;")),
                   ==, "2~");
  g_assert_cmpstr (follow_change (METHOD ("if (pos < len - 2) {\nskip(input, pos);\npos++;\n}"),
                                  METHOD ("if (pos < len - 2) {\nskip(input, pos);\n}"),
                                  METHOD ("\nif (i < len - 2) {\nskip(input, i);\ni++;\n}")),
                   ==, "4~");
}

static void
test_moved_within_file (void)
{
  assert_followed ("class A { void twin() {\nsum(items, 0);\n}\nvoid old() { open(file);\n"
                   "int total = sum(items, 0);\nclose(file);\n}\n}",
                   "5");
  assert_followed (METHOD ("helper();\n}\nvoid helper() {\nlog(a, b, c, d);\nlog(e, f, g, h);\n"
                           "int total = sum(items, 0);"),
                   "6");
}

static void
test_inlined (void)
{
  g_assert_cmpstr (follow_change (METHOD ("a();\nint end = buffer.length - size;\nuse(end);"),
                                  METHOD ("a();\nint end = count - size + 1;\nuse(end);"),
                                  METHOD ("a();\n\nuse(buffer.length - size);")),
                   ==, "3~");
}

#define TWIN FOLDER "Twin.java", "class Twin { void m() {\nint total = sum(items, 0);\n}\n}\n"

static const char *
follow_to_files (FlSnapshot *version)
{
  return describe_faults (make_tree (PATH, FAULTY, TWIN, NULL), make_tree (PATH, FIXED, TWIN, NULL),
                          version, NULL);
}

static void
test_other_files (void)
{
  const char *renamed = "class Old {\nvoid m() { open(file);\nint total = sum(items, 0);\n"
                        "close(file);\n}\n}";

  g_assert_cmpstr (follow_to_files (make_tree ("module/src/java/p/A.java", FAULTY, TWIN, NULL)), ==,
                   "A.java:2");
  g_assert_cmpstr (follow_to_files (make_tree (FOLDER "Old.java", renamed, TWIN, NULL)), ==,
                   "Old.java:3");
  g_assert_cmpstr (
      follow_to_files (make_tree (PATH, "class A {}", FOLDER "Old.java", renamed, TWIN, NULL)), ==,
      "Old.java:3");

  /* Equal code that another file has in both versions is not the fault. */
  g_assert_cmpstr (follow_to_files (make_tree (PATH, "class A {}", FOLDER "Twin.java",
                                               "class Twin { void m() {\nint total = sum(items, "
                                               "0);\nmore();\n}\n}\n",
                                               NULL)),
                   ==, "");
}

#define DECODE(name, test)                                                                         \
  "if (" name ".charAt(1) == " test ") {\ncode = Integer.parseInt(" name ".substring(2), 16);\n"   \
  "} else {\ncode = Integer.parseInt(" name ".substring(1));\n}\n"
#define OLD_HOME(body)                                                                             \
  FOLDER "Old.java", "class Old { void unescape(String text) { scan(text, start, end);\n" body     \
                     "finish(text, start, end, result);\n}\n}\n"

static void
test_moved_and_renamed (void)
{
  g_assert_cmpstr (
      describe_faults (make_tree (PATH, METHOD (DECODE ("e", "'x'")), OLD_HOME ("m();\n"), NULL),
                       make_tree (PATH, METHOD (DECODE ("e", "hex")), OLD_HOME ("m();\n"), NULL),
                       make_tree (PATH, "class A {}", OLD_HOME (DECODE ("entity", "'x'")), NULL),
                       NULL),
      ==, "Old.java:2~");
}

static void
test_else_is_layout (void)
{
  g_assert_cmpstr (follow_change (METHOD ("if (x) {\nreturn a(x);\n}\nreturn null;"),
                                  METHOD ("if (x) {\nreturn a(x);\n}\nreturn b;"),
                                  METHOD ("if (x) {\nreturn a(x);\n} else {\n\nreturn null;\n}")),
                   ==, "5");
}

static void
test_absent (void)
{
  assert_followed (METHOD ("open(file);\nclose(file);"), "");
  assert_followed ("class A { void older() {\nunrelated();\n}\n}", "");

  /* The fault came later, into code that was right. */
  assert_followed (FIXED, "");
  g_assert_cmpstr (follow_change (METHOD ("a();\nb();"), METHOD ("a();\ncheck(x);\nb();"),
                                  METHOD ("a();\ncheck(x);\nb();")),
                   ==, "");
  g_assert_cmpstr (follow_change (METHOD ("a();\nif (name.isEmpty()) {\nreturn null;\n}\nb();"),
                                  METHOD ("a();\nif (name.isEmpty()) {\nreturn EMPTY;\n}\nb();"),
                                  METHOD ("a();\nwhile (x < 3) {\nc();\nreturn null;\n}\nb();")),
                   ==, "");
}

static void
test_omissions (void)
{
  const char *before = METHOD ("open(file);\nif (file.isEmpty()) {\nwarn(file);\n}\nclose(file);");
  const char *after = METHOD ("open(file);\nif (file.isEmpty()) {\nwarn(file);\nretry();\n}\n"
                              "close(file);");

  g_assert_cmpstr (follow_change (before, after,
                                  METHOD ("\nif (file.isEmpty())\nwarn(file);\n\n\nclose(file);")),
                   ==, "3|6o");
  g_assert_cmpstr (follow_change (before, after, METHOD ("if (file.isEmpty()) {\nwarn(file);\n}")),
                   ==, "2o~");
  g_assert_cmpstr (follow_change (before, after, METHOD ("open(file);\nclose(file);")), ==, "");

  /* Neither the heading nor the default was there, so the switch of that day stands for them. */
  g_assert_cmpstr (
      follow_change (
          METHOD ("switch (c) {\ncase '>':\nemit(tag);\nbreak;\ndefault:\nappend(c);\n}"),
          METHOD ("switch (c) {\ncase '>':\nemit(tag);\nbreak;\ncase "
                  "'<':\nback();\ndefault:\nappend(c);\n}"),
          METHOD ("\nswitch (reader.input.consume(true, 1)) {\ncase '>':\nemit(tag);\nbreak;\n}")),
      ==, "2o~");

  /* The switch was an if, so only the statement after it is left of the candidates. */
  g_assert_cmpstr (
      follow_change (
          METHOD ("switch (mode) {\ncase HALF:\nscale(0.5);\n}\nnext(x);"),
          METHOD ("switch (mode) {\ncase NONE:\nfail();\ncase HALF:\nscale(0.5);\n}\nnext(x);"),
          METHOD ("if (halves)\nscale(0.5);\nnext(x);")),
      ==, "3o~");
}

#define BASE(member) FOLDER "Base.java", "class Base {\n" member "\n}\n"
#define SIZE "int size(int n) {\nreturn n;\n}"
#define HEIR(member) PATH, "class A extends Base {\nint n = 1;\n" member "\n}\n"

static void
test_missing_override (void)
{
  g_assert_cmpstr (describe_faults (make_tree (HEIR (""), BASE (SIZE), NULL),
                                    make_tree (HEIR (SIZE), BASE (SIZE), NULL),
                                    make_tree (HEIR (""), BASE (""), NULL), NULL),
                   ==, "");
}

static void
test_numbers_stay (void)
{
  commit ("2020-01-01", "Start", PATH, METHOD ("\nclose(this.file, 1);"), NULL);
  commit ("2020-02-15", "Add", PATH, METHOD ("open(path, 1);\n\nlog();\nclose(stream, 1);"), NULL);
  commit ("2020-03-01", "Fix", PATH, METHOD ("open(path, 2);\n\nlog();\nclose(stream, 2);"), NULL);
  import_bug ("P-1", "2020-02-01", "ATest::f");

  assert_contains (csv ("faults study --version vbuggy"),
                   "match\nP-1,vbuggy," PATH ",2,changed,2,method,A,m(),1,3,,edited\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/following/layout-final-and-qualifiers-leave-a-fault-the-same", test_same);
  test_add ("/following/renames-and-light-edits-make-it-edited", test_edited);
  test_add ("/following/finds-renamed-and-extracted-methods", test_moved_within_file);
  test_add ("/following/finds-an-inlined-variable", test_inlined);
  test_add ("/following/finds-moved-renamed-and-split-files", test_other_files);
  test_add ("/following/finds-code-that-moved-to-another-file-under-other-names",
            test_moved_and_renamed);
  test_add ("/following/finds-a-short-statement-inside-an-else", test_else_is_layout);
  test_add ("/following/a-fault-is-absent-where-its-code-is-not-written-yet", test_absent);
  test_add ("/following/an-omission-needs-the-code-around-it", test_omissions);
  test_add ("/following/a-missing-override-needs-the-inherited-method", test_missing_override);
  test_add ("/following/a-fault-has-one-number-in-all-versions", test_numbers_stay);

  return g_test_run ();
}
