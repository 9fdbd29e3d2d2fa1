/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults.h"

#define assert_faults(path, before, after, expected)                                               \
  g_assert_cmpstr (faults_in (path, before, after), ==, expected)

#define SCRIPT(top, first, inner, between)                                                         \
  "var re = /[}'/]/, s = `${ '}' }`;\n" top "exports.a = function (x) {\n" first "  one();\n"      \
  "  each(x, function () {\n" inner "    two();\n  });\n" between "  return x.map(y => y);\n};\n"
#define PLAIN_SCRIPT SCRIPT ("", "", "", "")

static void
test_javascript_functions (void)
{
  assert_faults ("a.js", PLAIN_SCRIPT, SCRIPT ("", "n();\n", "", ""), "3o");
  assert_faults ("a.js", PLAIN_SCRIPT, SCRIPT ("", "", "n();\n", ""), "5o");
  assert_faults ("a.js", PLAIN_SCRIPT, SCRIPT ("", "", "", "n();\n"), "4|7o");
  assert_faults ("a.js", PLAIN_SCRIPT, SCRIPT ("n();\n", "", "", ""), "1|2o");
  assert_faults ("a.js", PLAIN_SCRIPT, SCRIPT ("exports.n = function () {};\n", "", "", ""), "0o");
  assert_faults ("a.js", SCRIPT ("", "// a\n", "f('//a');\n", ""),
                 SCRIPT ("", "/* b */\n", "f('//b');\n", ""), "6");
  assert_faults ("a.js", "exports.f = function (a) {\n  go(a)\n}\n",
                 "exports.f = function (a = 1) {\n  go(a)\n}\n", "2");
}

static void
test_javascript_layout (void)
{
  assert_faults (
      "a.js", "function f (a) {\n  if (a) go('x', [1, 2])\n  return a\n}\n",
      "const b = require('b');\nfunction f(a) {\n  if (a) {\n    go(\"x\", [\n1,\n2,\n]);\n"
      "  }\n  return a;\n}\n",
      "none");
  assert_faults (
      "a.js", "function f (a) {\n  go()\n  const b = a\n    .map(g)\n    .sort()\n  b()\n}\n",
      "function f (a) {\n  go()\n  const b = a\n    .map(g)\n    .reverse()\n  b()\n}\n", "3");
}

#define TYPED_CLASS(cases)                                                                         \
  "export class A<T> extends B {\n  size?: number\n  @bound\n  async f(a: T): Promise<T> {\n"      \
  "    switch (a) {\n" cases "      case 1:\n        return a\n      default:\n        throw e\n"  \
  "    }\n  }\n}\n"

static void
test_typescript (void)
{
  assert_faults ("a.ts", TYPED_CLASS (""), TYPED_CLASS ("      case 0:\n"), "5|9o");
}

/* The spectrum has only functions, which start on the lines that @starts lists. */
static const char *
faulty_functions (const char *path, const char *before, const char *after, const char *starts)
{
  g_autoptr (FlSpectrum) spectrum = fl_spectrum_new ();
  g_auto (GStrv) lines = g_strsplit (starts, " ", -1);
  guint file = fl_spectrum_add_file (spectrum, path);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      guint scope = fl_spectrum_add_scope (spectrum, file, "", text_printf ("f%u", i));

      fl_spectrum_set_extent (spectrum, scope, g_ascii_strtoull (lines[i], NULL, 10), 0);
      fl_spectrum_add_probe (spectrum, scope, 0);
    }

  return describe_faults (make_tree (path, before, NULL), make_tree (path, after, NULL),
                          make_tree (path, before, NULL), spectrum);
}

#define UNIT(body)                                                                                 \
  "#include <a.h>\nstruct s { int (*f) (void); };\nint\nm (char c)\n{\n  if (c == '}') {\n" body   \
  "    a ();\n  }\n}\n"

static void
test_functions (void)
{
  g_assert_cmpstr (faulty_functions ("a.js", PLAIN_SCRIPT, SCRIPT ("", "", "n();\n", ""), "2 4 7"),
                   ==, "f1o");
  g_assert_cmpstr (faulty_functions ("a.js", PLAIN_SCRIPT, SCRIPT ("", "", "", "n();\n"), "2 4 7"),
                   ==, "f0o");
  g_assert_cmpstr (faulty_functions ("a.js", SCRIPT ("t();\n", "", "i();\nj();\n", "b(z);\n"),
                                     PLAIN_SCRIPT, "3 5 11"),
                   ==, "2 f1 f0");
  g_assert_cmpstr (faulty_functions ("src/a.c", UNIT (""), UNIT ("n ();\n"), "4"), ==, "f0o");
}

#define MODULE(doc, end)                                                                           \
  "def a(x):\n    '''" doc "'''\n    if f(x):\n        g()\n" end "def b():\n    h()\n"

#define TRY(last)                                                                                  \
  "def f():\n  try:\n    g()\n  except E:\n    h()\n  else:\n    j()\n  finally:\n    " last "\n"

static void
test_python (void)
{
  assert_faults ("a.py", MODULE ("A", ""), MODULE ("B", "    return 1\n"), "3|4o");
  assert_faults ("a.py", MODULE ("A", ""), MODULE ("A", "def n():\n    pass\n"), "0o");
  assert_faults ("a.py", MODULE ("A", "    k()\n"), MODULE ("A", "        k() # in\n"), "5");
  assert_faults ("a.py", MODULE ("A", "    else:\n        k()\n"),
                 MODULE ("A", "    elif x:\n        j()\n    else:\n        k()\n"), "3|6o");
  assert_faults ("a.py", MODULE ("A", "    return [\n        1,\n        2]\n"),
                 MODULE ("A", "    return [\n        1,\n        3]\n"), "5");
  assert_faults ("a.py", "def f(a):\n  for x in a:\n    g(x)\n  h()\n",
                 "def f(a):\n  for x in a:\n    g(x)\n    break\n  h()\n", "2|3o");
  assert_faults ("a.py", TRY ("k(1)"), TRY ("k(2)"), "9");
  assert_faults ("a.py", "@cached\ndef f(a):\n  g(a)\n  h()\n", "def f(a):\n  g(a)\n  h()\n", "3");
}

static void
test_python_layout (void)
{
  assert_faults ("a.py", "def f(a):\n  if a and \\\n      b: return g('x', a)\n",
                 "import os\n\ndef f(a):\n    if (\n        a and b\n    ):\n        return g(\n"
                 "            \"x\",\n            a,\n        )\n",
                 "none");
  assert_faults ("a.py", "def f(a):\n  return g((a))\n", "def f(a):\n  return g((a,))\n", "2");
}

static void
test_c (void)
{
  assert_faults ("src/a.c", UNIT (""), "#include <b.h>\n" UNIT ("n ();\n"), "6|7o");
  assert_faults ("src/a.c", "#define MOST 5\nint f (void) {\n  g ();\n  return MOST;\n}\n",
                 "#define MOST 6\nint f (void) {\n  g ();\n  return MOST;\n}\n", "4");
  assert_faults ("src/a.cpp",
                 "namespace n {\nclass A : public B {\npublic:\n  int f (int x) const {\n"
                 "    std::sort (a, b);\n    return x;\n  }\n};\n}\n",
                 "namespace n {\nclass A : public B {\npublic:\n  int f (int x) const {\n"
                 "    std::sort (a, b);\n    g ();\n    return x;\n  }\n};\n}\n",
                 "5|6o");
}

#define C_SHARP(added)                                                                             \
  "using System;\nnamespace N {\nclass A {\n[Obsolete]\nint F(int[] a) {\nforeach (var x in a) "   \
  "{\n"                                                                                            \
  "G(x);\n" added "}\nreturn 1;\n}\n}\n}\n"
#define GO(added)                                                                                  \
  "package p\nfunc (a *A) F(x int) (int, error) {\n\tswitch y := g(x); y {\n\tcase "               \
  "1:\n\t\th()\n" added "\tcase 2:\n\t\tk()\n\t}\n\treturn 0, nil\n}\n"
#define RUST(added)                                                                                \
  "use std::io;\nimpl<'a> A<'a> {\n  pub fn f(&self, x: u8) -> u8 {\n    match x {\n"              \
  "      1 => g(),\n" added "      _ => {\n        h();\n      }\n    }\n  }\n}\n"
#define KOTLIN(added)                                                                              \
  "class A(val n: Int) {\n  fun f(x: Int): Int {\n    return when (x) {\n      1 -> g()\n" added   \
  "      else -> h()\n    }\n  }\n}\n"
#define SWIFT(added)                                                                               \
  "struct A {\n  func f(x: Int) -> Int {\n    if x > 0 {\n      g()\n" added                       \
  "    } else {\n      h()\n    }\n    return x\n  }\n}\n"

static void
test_other_languages (void)
{
  assert_faults ("src/A.cs", C_SHARP (""), C_SHARP ("H();\n"), "6|7o");
  assert_faults ("a.go", GO (""), GO ("\t\tadded()\n"), "5|9o");
  assert_faults ("src/a.rs", RUST (""), RUST ("      2 => k(),\n"), "4|7o");
  assert_faults ("src/main/kotlin/A.kt", KOTLIN (""), KOTLIN ("      2 -> k()\n"), "3|5o");
  assert_faults ("src/a.swift", SWIFT (""), SWIFT ("      added()\n"), "4|8o");
  assert_faults ("lib/a.rb", "def f\n  g 1\n  h 2\nend\n", "def f\n    g 1\n    h 3\nend\n", "3");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/languages/in-javascript-candidates-are-in-the-same-function",
            test_javascript_functions);
  test_add ("/languages/in-javascript-semicolons-and-quotes-are-layout", test_javascript_layout);
  test_add ("/languages/typescript-has-classes-and-cases", test_typescript);
  test_add ("/languages/a-fault-is-a-function-where-a-spectrum-has-no-lines", test_functions);
  test_add ("/languages/in-python-blocks-follow-indentation", test_python);
  test_add ("/languages/in-python-wrapping-and-quotes-are-layout", test_python_layout);
  test_add ("/languages/c-has-statements-and-macros", test_c);
  test_add ("/languages/control-is-followed-in-the-other-languages", test_other_languages);

  return g_test_run ();
}
