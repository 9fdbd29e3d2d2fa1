#include "programs.h"
#include "study/fl-fault-lines.h"
#include "study/fl-layout.h"

#define PATH "src/main/java/A.java"
#define CLASS(body) "class A {\nvoid m() {\n" body "}\nvoid n() {\nother();\n}\n}\n"

/* Each fault line as LINE, with o for an omission. In the version, each line that holds a call is
 * executable. */
static const char *
faults (const char *before, const char *after, const char *path, const char *version)
{
  const char *ids[] = { commit ("2020-01-01", "a", PATH, before, NULL),
                        commit ("2020-01-02", "b", PATH, after, NULL),
                        commit ("2020-01-03", "c", PATH, NULL, path, version, NULL) };
  g_autoptr (FlRepository) repository = fl_repository_open ("repo", NULL);
  g_autoptr (FlSnapshot) first = fl_snapshot_new (repository, ids[0], NULL);
  g_autoptr (FlSnapshot) second = fl_snapshot_new (repository, ids[1], NULL);
  g_autoptr (FlSnapshot) third = fl_snapshot_new (repository, ids[2], NULL);
  g_autoptr (FlSettings) settings = fl_settings_new ();
  g_autoptr (FlSpectrum) spectrum = fl_spectrum_new ();
  g_auto (GStrv) lines = g_strsplit (version, "\n", -1);
  g_autoptr (FlFaults) found = NULL;
  GString *text = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    if (strstr (lines[i], ");") != NULL)
      fl_spectrum_add_probe (
          spectrum, fl_spectrum_add_scope (spectrum, fl_spectrum_add_file (spectrum, path), "", ""),
          i + 1);

  found = fl_fault_lines_find (&(FlFix){ first, second, settings }, third, spectrum, NULL);
  for (guint i = 0; i < found->len; i++)
    {
      g_assert_cmpstr (fl_faults_get (found, i)->file, ==, path);
      g_string_append_printf (text, "%s%u%s", i > 0 ? " " : "", fl_faults_get (found, i)->line,
                              fl_faults_get (found, i)->kind == FL_FAULT_OMISSION ? "o" : "");
    }

  return keep (g_string_free (text, FALSE));
}

static const char *
own_faults (const char *before, const char *after)
{
  return faults (before, after, PATH, before);
}

static void
test_changed_lines (void)
{
  g_assert_cmpstr (own_faults (CLASS ("a();\nb();\n// old\nc();\nd();\n"),
                               CLASS ("  a(); // why\nB();\n// new\nc();\n")),
                   ==, "4 7");
}

static void
test_omissions (void)
{
  g_assert_cmpstr (
      own_faults (CLASS ("a();\n\nint x;\nb();\n"), CLASS ("a();\n\nnew();\nint x;\nb();\n")), ==,
      "3o 6o");
  g_assert_cmpstr (own_faults (CLASS ("a();\n"), "import x;\n" CLASS ("a();\nlast();\n")), ==,
                   "3o");
  g_assert_cmpstr (own_faults (CLASS ("a();\n"), CLASS ("a();\n}\nint added() {\nreturn 1;\n")), ==,
                   "0o");
}

static void
test_carried (void)
{
  g_assert_cmpstr (faults (CLASS ("a();\nb();\n"), CLASS ("a();\nB();\n"), "src/java/A.java",
                           "//\n//\n" CLASS ("\tb();\n")),
                   ==, "5");
  git ("rm -rq src/java");
  g_assert_cmpstr (faults (CLASS ("a();\nb();\n"), CLASS ("a();\nnew();\nb();\n"),
                           "src/main/java/Old.java", CLASS ("z();\na();\ny();\n")),
                   ==, "4o 5o");
}

static void
test_absent (void)
{
  g_assert_cmpstr (faults (CLASS ("a();\nb();\n"), CLASS ("a();\nB();\n"), PATH, CLASS ("a();\n")),
                   ==, "");
  g_assert_cmpstr (faults (CLASS ("a();\n"), CLASS ("a();\nnew();\n"), PATH, CLASS ("older();\n")),
                   ==, "");
}

/* The same in any file, where each line with a call or a return is executable. With @functions, the
 * first lines of some, the spectrum has only those. */
static const char *
faults_in (const char *path, const char *before, const char *after, const char *functions)
{
  const char *ids[] = { commit ("2020-01-01", "a", path, before, "test/t.js", "old();\n", NULL),
                        commit ("2020-01-02", "b", path, after, "test/t.js", "new();\n", NULL) };
  g_autoptr (FlRepository) repository = fl_repository_open ("repo", NULL);
  g_autoptr (FlSpectrum) spectrum = fl_spectrum_new ();
  g_auto (GStrv) lines = g_strsplit (before, "\n", -1);
  g_auto (GStrv) starts = g_strsplit (functions, " ", -1);
  guint file = fl_spectrum_add_file (spectrum, path);
  g_autoptr (FlFaults) found = NULL;
  GString *text = g_string_new (NULL);

  for (guint i = 0; starts[0] == NULL && lines[i] != NULL; i++)
    if (strchr (lines[i], '(') != NULL || strstr (lines[i], "return") != NULL)
      fl_spectrum_add_probe (spectrum, fl_spectrum_add_scope (spectrum, file, "", ""), i + 1);
  for (guint i = 0; starts[i] != NULL; i++)
    {
      guint scope = fl_spectrum_add_scope (spectrum, file, "", text_printf ("f%u", i));

      fl_spectrum_set_extent (spectrum, scope, g_ascii_strtoull (starts[i], NULL, 10), 0);
      fl_spectrum_add_probe (spectrum, scope, 0);
    }

  found = fl_fault_lines_find_between (repository, ids[0], ids[1], spectrum, NULL);
  for (guint i = 0; i < found->len; i++)
    {
      const FlFaultLine *fault = fl_faults_get (found, i);

      g_assert_cmpstr (fault->file, ==, path);
      g_string_append_printf (text, "%s%s%s", i > 0 ? " " : "",
                              fault->method != NULL ? fault->method
                                                    : text_printf ("%u", fault->line),
                              fault->kind == FL_FAULT_OMISSION ? "o" : "");
    }

  return keep (g_string_free (text, FALSE));
}

#define SCRIPT(top, first, inner, between)                                                         \
  "var re = /[}'/]/, s = `${ '}' }`;\n" top "exports.a = function (x) {\n" first "  one();\n"      \
  "  each(x, function () {\n" inner "    two();\n  });\n" between "  return x.map(y => y);\n};\n"
#define PLAIN_SCRIPT SCRIPT ("", "", "", "")

static void
test_javascript (void)
{
  g_assert_cmpstr (faults_in ("a.js", PLAIN_SCRIPT, SCRIPT ("", "n();\n", "", ""), ""), ==, "3o");
  g_assert_cmpstr (faults_in ("a.js", PLAIN_SCRIPT, SCRIPT ("", "", "n();\n", ""), ""), ==, "5o");
  g_assert_cmpstr (faults_in ("a.js", PLAIN_SCRIPT, SCRIPT ("", "", "", "n();\n"), ""), ==,
                   "4o 7o");
  g_assert_cmpstr (faults_in ("a.js", PLAIN_SCRIPT, SCRIPT ("n();\n", "", "", ""), ""), ==, "0o");
  g_assert_cmpstr (faults_in ("a.js", SCRIPT ("", "// a\n", "f('//a');\n", ""),
                              SCRIPT ("", "/* b */\n", "f('//b');\n", ""), ""),
                   ==, "6");
}

static void
test_functions (void)
{
  g_assert_cmpstr (faults_in ("a.js", PLAIN_SCRIPT, SCRIPT ("", "", "n();\n", ""), "2 4 7"), ==,
                   "f1o");
  g_assert_cmpstr (faults_in ("a.js", PLAIN_SCRIPT, SCRIPT ("", "", "", "n();\n"), "2 4 7"), ==,
                   "f0o");
  g_assert_cmpstr (faults_in ("a.js", SCRIPT ("t();\n", "", "i();\nj();\n", "b(z => z);\n"),
                              PLAIN_SCRIPT, "3 5 10 11"),
                   ==, "2 f1 f0");
}

#define MODULE(doc, end)                                                                           \
  "def a(x):\n     doc \n    if f(x):\n        g()\n" end "def b():\n    h()\n"

static void
test_python (void)
{
  g_assert_cmpstr (faults_in ("a.py", MODULE ("A", ""), MODULE ("B", "    return 1\n"), ""), ==,
                   "4o");
  g_assert_cmpstr (faults_in ("a.py", MODULE ("A", ""), MODULE ("A", "def n():\n    pass\n"), ""),
                   ==, "0o");
  g_assert_cmpstr (
      faults_in ("a.py", MODULE ("A", "    k()\n"), MODULE ("A", "        k() # in\n"), ""), ==,
      "5");
}

#define UNIT(body)                                                                                 \
  "struct s { int (*f) (void); };\nint\nm (char c)\n{\n  if (c == '}') {\n" body                   \
  "    a ();\n  }\n}\n"

static void
test_c (void)
{
  g_assert_cmpstr (faults_in ("src/a.c", UNIT (""), UNIT ("n ();\n"), ""), ==, "5o 6o");
  g_assert_cmpstr (faults_in ("src/a.c", UNIT (""), UNIT ("n ();\n"), "3"), ==, "f0o");
}

/* The language, and then s, t or - for each path that is source, a test or neither. */
static const char *
roles_of (const char *paths, const char *setting)
{
  g_auto (GStrv) words = g_strsplit (paths, " ", -1);
  g_autoptr (GPtrArray) list = g_ptr_array_new ();
  g_autoptr (FlSettings) settings = fl_settings_parse ((const char *[]){ setting, NULL }, NULL);
  g_autoptr (FlLayout) layout = NULL;
  GString *text;

  for (GStrv word = words; *word != NULL; word++)
    g_ptr_array_add (list, *word);
  layout = fl_layout_new (list, settings);

  text = g_string_append_c (
      g_string_new (layout->language != NULL ? layout->language->name : "JVM"), ' ');
  for (GStrv word = words; *word != NULL; word++)
    g_string_append_c (text, fl_layout_is_source (layout, *word) ? 's'
                             : fl_layout_is_test (layout, *word) ? 't'
                                                                 : '-');

  return keep (g_string_free (text, FALSE));
}

static void
test_other_layouts (void)
{
  g_assert_cmpstr (
      roles_of ("index.js lib/test.js lib/a.test.js test/data.json test/A.java examples/e.js "
                "node_modules/m/i.js Gruntfile.js package.json",
                NULL),
      ==, "JavaScript ssttt----");
  g_assert_cmpstr (roles_of ("p/a.py p/b.py p/fast.c p/test_a.py setup.py", NULL), ==,
                   "Python ssst-");
  g_assert_cmpstr (roles_of ("spec/a.js spec/a.test.js tool.js", "sources=spec"), ==,
                   "JavaScript st-");
  g_assert_cmpstr (roles_of ("spec/a.c check/a.c", "tests=check"), ==, "C or C++ st");
  g_assert_cmpstr (roles_of ("src/A.java test/T.java a.js b.js package.json", NULL), ==,
                   "JVM st---");
  g_assert_cmpstr (roles_of ("src/A.java a.js b.js package.json", NULL), ==, "JavaScript sss-");
  g_assert_cmpstr (roles_of ("src/A.java test/T.java lib/a.js", "sources=lib"), ==,
                   "JavaScript -ts");
}

static const char *
layout_of (const char *paths)
{
  g_auto (GStrv) words = g_strsplit (paths, " ", -1);
  g_autoptr (GPtrArray) list = g_ptr_array_new ();
  g_autoptr (FlSettings) settings = fl_settings_new ();
  g_autoptr (FlLayout) layout = NULL;

  for (GStrv word = words; *word != NULL; word++)
    g_ptr_array_add (list, *word);
  layout = fl_layout_new (list, settings);

  return text_printf ("%s | %s", keep (g_strjoinv (" ", layout->sources)),
                      keep (g_strjoinv (" ", layout->tests)));
}

static void
test_layouts (void)
{
  g_assert_cmpstr (
      layout_of (
          "src/main/java/A.java src/test/java/T.java src/test/resources/x/src/main/java/B.java"),
      ==, "src/main/java | src/test/java");
  g_assert_cmpstr (layout_of ("src/java/A.java src/test/T.java"), ==, "src/java | src/test");
  g_assert_cmpstr (layout_of ("src/p/A.java test/p/T.java"), ==, "src | test");
  g_assert_cmpstr (layout_of ("source/A.java tests/T.java src/notes.txt"), ==, "source | tests");
  g_assert_cmpstr (
      layout_of ("a/src/main/java/A.java a/src/test/java/T.java b/c/src/main/java/B.java"), ==,
      "a/src/main/java b/c/src/main/java | a/src/test/java");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/fault-lines/are-the-code-that-the-fix-changes-or-deletes", test_changed_lines);
  test_add ("/fault-lines/an-omission-has-candidates-in-its-method", test_omissions);
  test_add ("/fault-lines/are-carried-across-moves-and-renames", test_carried);
  test_add ("/fault-lines/are-absent-where-the-code-is-not-written-yet", test_absent);
  test_add ("/fault-lines/in-javascript-candidates-are-in-the-same-function", test_javascript);
  test_add ("/fault-lines/stand-for-functions-where-a-spectrum-has-no-lines", test_functions);
  test_add ("/fault-lines/in-python-follow-indentation", test_python);
  test_add ("/fault-lines/are-found-in-c", test_c);
  test_add ("/layout/tells-tests-from-source-in-other-languages", test_other_layouts);
  test_add ("/layout/finds-maven-gradle-and-ant-folders", test_layouts);

  return g_test_run ();
}
