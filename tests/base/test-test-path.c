/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-paths.h"

static void
assert_all (const char *paths, gboolean expected)
{
  g_auto (GStrv) words = g_strsplit (paths, " ", -1);

  for (GStrv path = words; *path != NULL; path++)
    if (fl_path_is_test (*path) != expected)
      g_test_fail_printf ("%s is taken for %s", *path, expected ? "source" : "a test");
}

static void
test_tests (void)
{
  assert_all ("src/test/java/a/Helper.java a/ParserTest.java a/TestParser.java test/support/x.js "
              "lib/__tests__/a.js lib/a.test.js lib/a.spec.ts test.js pkg/test_a.py pkg/a_test.py "
              "conftest.py app/tests.py Tests/main.c test-list.c a_test.go a_unittest.cc",
              TRUE);
}

static void
test_source (void)
{
  assert_all ("src/main/java/junit/TestCase.java src/main/java/a/test/B.java a/Testament.java "
              "a/Latest.java lib/contest.js lib/test.js lib/inspect.js latest/a.c attest.py "
              "numpy/testing/utils.py",
              FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/test-path/tests-are-known-by-folder-or-name", test_tests);
  g_test_add_func ("/test-path/source-with-a-similar-name-is-not", test_source);

  return g_test_run ();
}
