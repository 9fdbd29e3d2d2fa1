/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"

/* The blocks of shell commands in a section of the manual's recipes. */
static GStrv
read_blocks (const char *heading)
{
  const char *manual = read_file (g_test_get_filename (G_TEST_DIST, "../docs/languages.md", NULL));
  const char *start = strstr (manual, text_printf ("\n## %s\n", heading));
  g_autoptr (GStrvBuilder) blocks = g_strv_builder_new ();
  const char *end;

  if (start == NULL)
    g_error ("The recipes have no section “%s”", heading);
  end = strstr (start + 1, "\n## ");
  while ((start = strstr (start, "```sh\n")) != NULL && start < end)
    {
      start += strlen ("```sh\n");
      g_strv_builder_add (blocks, keep (g_strndup (start, strstr (start, "```") - start)));
    }

  return g_strv_builder_end (blocks);
}

/* The first row of the ranking that @block prints, with its cells between single spaces. Debian's
 * own Python is the one that has its pytest. */
static const char *
follow (const char *block)
{
  g_autoptr (GRegex) blanks = g_regex_new (" +", 0, 0, NULL);
  const char *path = text_printf ("PATH=%s:/usr/bin:%s",
                                  keep (g_path_get_dirname (g_getenv ("FAULTLINE_CLI"))),
                                  g_getenv ("PATH"));
  Outcome outcome;
  const char *row;

  write_file ("recipe.sh", block);
  outcome = run ("env -C project %s sh ../recipe.sh", keep (g_shell_quote (path)));
  if (outcome.status != 0)
    g_error ("%s failed: %s", block, outcome.err);

  assert_contains (outcome.out, "rank  file");
  row = strchr (strstr (outcome.out, "rank  file"), '\n') + 1;
  row += strspn (row, " ");

  return keep (g_regex_replace (blanks, row, (gssize) strcspn (row, "\n"), 0, " ", 0, NULL));
}

/* The program has a max that is wrong where b is the greater. The one failing test is alone in
 * reaching that line, which so scores 1, and two tests pass. */
static void
test_c (void)
{
  g_auto (GStrv) blocks = read_blocks ("C");

  write_file ("project/src/calc.h", "int max (int a, int b);\nint twice (int a);\n");
  write_file ("project/src/calc.c", "int max (int a, int b)\n{\n  if (a >= b)\n    return a;\n"
                                    "  return a + 0 * b;\n}\n"
                                    "int twice (int a)\n{\n  return 2 * a;\n}\n");
#define C_TEST(check)                                                                              \
  "#include <assert.h>\n#include \"calc.h\"\nint main () { assert (" check "); }\n"
  write_file ("project/tests/max-first.c", C_TEST ("max (2, 1) == 2"));
  write_file ("project/tests/max-second.c", C_TEST ("max (1, 2) == 2"));
  write_file ("project/tests/twice.c", C_TEST ("twice (2) == 4"));
  g_assert_cmpuint (g_strv_length (blocks), ==, 3);
  write_file ("project/measure.sh", blocks[0]);

  g_assert_true (g_pattern_match_simple ("1 *src/calc.c 5 max 1.0000 1 0 0 2", follow (blocks[1])));
  g_assert_cmpstr (follow (blocks[2]), ==, "1 src/calc.c 5 max 1.0000 1 0 0 2");
}

/* The fault is in what a module's fixture calls. Of its two users one fails, and a third test
 * passes without it. The first user also has a fixture of its own. */
static void
test_python_fixtures (void)
{
  write_file ("project/per_test.py",
              read_file (g_test_get_filename (G_TEST_DIST, "collect/per_test.py", NULL)));
  write_file ("project/calc/__init__.py", "def other():\n    return 1\n"
                                          "def close():\n    return 0\n"
                                          "def price():\n    return 50\n");
  write_file (
      "project/tests/test_calc.py",
      "import calc, pytest\n"
      "@pytest.fixture(scope='module')\ndef price():\n    yield calc.price()\n    calc.close()\n"
      "@pytest.fixture\ndef other(): return calc.other()\n"
      "def test_positive(price, other): assert price > 0\n"
      "def test_nothing(): pass\n"
      "def test_value(price): assert price == 40\n");

  g_assert_cmpstr (follow ("python3 -m pytest -p per_test --cov=calc --junitxml=results.xml\n"
                           "python3 -m coverage json --show-contexts -o coverage.json\n"
                           "faultline-cli rank coverage.json --results results.xml"),
                   ==, "1 calc/__init__.py 6 calc/__init__.py 0.7071 1 1 0 1");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/recipes/gcc-and-lcov-rank-the-fault-first", test_c);
  test_add ("/recipes/a-shared-fixture-counts-for-each-user", test_python_fixtures);

  return g_test_run ();
}
