/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-setting-list.h"
#include "study/fl-layout.h"
#include "support.h"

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

  test_add ("/layout/tells-tests-from-source-in-other-languages", test_other_layouts);
  test_add ("/layout/finds-maven-gradle-and-ant-folders", test_layouts);

  return g_test_run ();
}
