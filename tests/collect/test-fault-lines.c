#include "collect/fl-fault-lines.h"
#include "programs.h"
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
  test_add ("/layout/finds-maven-gradle-and-ant-folders", test_layouts);

  return g_test_run ();
}
