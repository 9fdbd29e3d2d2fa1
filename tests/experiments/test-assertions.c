/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "programs.h"

/* The places in a project of one file. */
static const char *
find (const char *name, const char *text)
{
  static guint count;
  const char *project = text_printf ("p%u", ++count);

  write_file (text_printf ("%s/%s", project, name), text);

  return columns (csv ("assertions %s", project), "line library");
}

static void
test_table_1 (void)
{
  static const char *const cases[][3] = {
    { "T.java",
      "import org.junit.rules.ErrorCollector;\nclass T { ErrorCollector c = new ErrorCollector(); "
      "}",
      "2 JUnit\n" },
    { "T.java",
      "import org.junit.jupiter.api.*;\nclass T { void t() {\nAssertions\n.assertAll(() -> {}); } "
      "}",
      "3 JUnit\n" },
    { "T.java",
      "class T { void t() { var s = new org.testng.asserts.SoftAssert();\ns.assertAll(); } }",
      "1 TestNG\n" },
    { "T.groovy",
      "class T extends spock.lang.Specification { def t() {\nverifyAll(a) { b == 1 }\nverifyAll { "
      "c } } }",
      "2 Spock\n3 Spock\n" },
    { "T.java",
      "import org.assertj.core.api.*;\nclass T { JUnitSoftAssertions s;\nvoid t() { "
      "SoftAssertions.assertSoftly(s -> {}); } }",
      "2 AssertJ\n3 AssertJ\n" },
    { "T.kt", "import io.kotest.assertions.assertSoftly\nfun t() = assertSoftly(a) { }",
      "2 Kotest\n" },
    { "T.kt", "import org.assertj.core.api.SoftAssertions.assertSoftly\nfun t() = assertSoftly { }",
      "2 AssertJ\n" },
    { "T.kt", "import strikt.api.expect\nexpect fun a()\nfun t() { expect { that(a) } }",
      "3 Strikt\n" },
    { "T.kt", "import assertk.assertAll\nfun t() { assertAll { } }", "2 assertk\n" },
    { "T.kt", "import org.junit.jupiter.api.assertAll\nfun t() { assertAll({ }) }", "2 JUnit\n" },
    { "a.spec.js", "it('a', () => {\n  expect(1).toBe(1); });", "2 Jasmine\n" },
    { "a.js", "const jsonAssertion = require('soft-assert');\njsonAssertion.softAssert(1, 1);",
      "2 soft-assert\n" },
    { "t.py",
      "import softest\nclass T(softest.TestCase):\n  def t(self):\n    "
      "self.soft_assert(self.assertTrue, 1)",
      "4 softest\n" },
    { "t.py",
      "from assertpy import (assert_that,\n  soft_assertions)\nwith soft_assertions():\n  pass",
      "3 assertpy\n" },
    { "T.cs",
      "using FluentAssertions.Execution;\nclass T { void M() { using var s = new AssertionScope(); "
      "} }",
      "2 Fluent Assertions\n" },
    { "T.cs", "using NUnit.Framework;\r\nclass T { void M() { Assert.Multiple(() => { }); } }",
      "2 NUnit\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (find (cases[i][0], cases[i][1]), ==, cases[i][2]);
}

/* Each ends with one real use, which a string that was thought to be open would hide. */
static void
test_comments_and_strings (void)
{
  static const char *const cases[][3] = {
    { "T.java",
      "// SoftAssert\n/* SoftAssert */ String s = \"\\\" SoftAssert\" + '\"' + \"\"\"\n SoftAssert "
      "\"\"\";\nSoftAssert a;",
      "4 TestNG\n" },
    { "T.kt",
      "/* /* */ assertSoftly { */ val s = \"${f(\"assertSoftly {\")}\" + \"\"\"assertSoftly { "
      "\\\"\"\"\n fun `it's assertSoftly (a)`() =\nassertSoftly { }",
      "3 Kotest\n" },
    { "T.groovy",
      "def s = '''\nverifyAll {''' + 'verifyAll {'; def r = ~/verifyAll { \"/; def d = "
      "$/\nverifyAll {/$\nverifyAll { a / b }",
      "4 Spock\n" },
    { "T.cs",
      "#region it's\nvar s = @\"\\\"\" new AssertionScope()\n\\\" + $\"{{{f(\"AssertionScope\")}\" "
      "+ \"\"\"\n\" AssertionScope \"\"\";\nnew AssertionScope();",
      "5 Fluent Assertions\n" },
    { "a.js",
      "// expect(1)\nlet s = `\nexpect(${1})` + /expect(')/ + 'expect(';\nexpect(1).toBe(1);",
      "4 Jasmine\n" },
    { "t.py",
      "# soft_assertions()\n'''\nsoft_assertions()'''; s = r'\\' soft_assertions()'\nwith "
      "soft_assertions(): pass",
      "4 assertpy\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (find (cases[i][0], cases[i][1]), ==, cases[i][2]);
}

static void
test_namesakes (void)
{
  static const char *const cases[][2] = {
    { "T.java",
      "import org.codehaus.groovy.control.ErrorCollector; class T { ErrorCollector c; }" },
    { "T.java", "class T { org.codehaus.groovy.control.ErrorCollector c; MySoftAssert a; }" },
    { "T.java", "class T { void assertAll(int n) { } void t() { assertAll(1); verifyAll(); } }" },
    { "T.java", "import org.junit.rules.ErrorCollector; class T { }" },
    { "a.js", "const { expect } = require('chai'); expect(1).equal(1);" },
    { "a.js", "import { expect } from '@playwright/test'; expect(1).toBe(1);" },
    { "a.js", "jest.mock('a'); expect(1).toBe(1); request.expect(200); softAssert(1);" },
    { "T.cs", "using Xunit; class T { void M() { Assert.Multiple(() => { }); } }" },
    { "node_modules/a/a.spec.js", "expect(1).toBe(1);" },
    { "notes.txt", "new SoftAssert()" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (find (cases[i][0], cases[i][1]), ==, "");

  write_file ("own/ErrorCollector.java", "class ErrorCollector { }");
  write_file ("own/A.java", "class A { ErrorCollector c; }");
  write_file ("own/T.java", "import org.junit.rules.*; class T { ErrorCollector c; }");
  write_file ("own/a/package.json", "{ \"devDependencies\": { \"jest\": \"1\" } }");
  write_file ("own/a/test/a.js", "expect(1).toBe(1);");
  write_file ("own/b/package.json", "{ \"devDependencies\": { \"karma-jasmine\": \"1\" } }");
  write_file ("own/b/test/a.ts", "expect(1).toBe(1);");
  g_assert_cmpstr (columns (csv ("assertions own"), "file basis"), ==,
                   "T.java import\nb/test/a.ts manifest\n");
}

static void
test_rates (void)
{
  const char *rates;

  write_file ("a/T.java", "class T { SoftAssert a;\nSoftAssert b;\nErrorCollector c; }");
  write_file ("b/T.java", "class T { SoftAssert a; }");
  write_file ("c/T.java", "class T { }");
  write_file ("d/README", "");
  rates = columns (csv ("assertions a b c d ./a --summary"),
                   "library hits projects percent places");

  assert_contains (rates, "JUnit 1 4 25 1\nTestNG 2 4 50 3\nSpock 0 4 0 0\n");
  assert_contains (rates, "\nAny 2 4 50 4\n");
  write_file ("README", "");
  g_assert_cmpstr (cli ("assertions a README").out, ==, cli_ok ("assertions a"));
  assert_contains (cli ("assertions README").err, "README is a file");
  assert_contains (cli ("assertions a nowhere").err, "nowhere: there is no such folder.");
  g_assert_cmpint (cli ("assertions").status, ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/assertions/are-those-of-the-papers-table-1", test_table_1);
  test_add ("/assertions/are-not-in-comments-or-strings", test_comments_and_strings);
  test_add ("/assertions/are-not-their-namesakes", test_namesakes);
  test_add ("/assertions/count-each-project-once", test_rates);

  return g_test_run ();
}
