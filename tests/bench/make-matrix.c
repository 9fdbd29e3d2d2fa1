/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a GZoltar report of a given size: make-matrix FOLDER TESTS LINES.
 *
 * Like a real one it has files of methods that run as a whole or in part, and few failing tests.
 * The first line of each hundredth method has a second column, as a line with a lambda has. */

#include <glib.h>
#include <stdio.h>

#define LINES_PER_METHOD 12
#define METHODS_PER_FILE 15
#define TESTS_PER_FAILURE 1000

static FILE *
create (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  FILE *file = fopen (path, "w");

  if (file == NULL)
    g_error ("%s: %s", path, g_strerror (errno));

  return file;
}

static void
finish (FILE *file)
{
  if (ferror (file) || fclose (file) != 0)
    g_error ("writing failed: %s", g_strerror (errno));
}

static void
write_elements (FILE *file, guint n_lines)
{
  (void) fputs ("name\n", file);
  for (guint i = 0; i < n_lines; i++)
    {
      guint method = i / LINES_PER_METHOD;
      guint line = i % (LINES_PER_METHOD * METHODS_PER_FILE) + 10
                   - (method % 100 == 0 && i % LINES_PER_METHOD == 1);

      (void) fprintf (file, "org.example.compiler$Pass%u#visit%u(org.example.Node,int):%u\n",
                      method / METHODS_PER_FILE, method, line);
    }
}

static void
fill_row (char *row, guint n_lines, GRand *random)
{
  guint reach = 0;

  for (gsize i = 0; i < n_lines; i++)
    {
      if (i % LINES_PER_METHOD == 0)
        reach = g_rand_int_range (random, 0, 5) == 0
                    ? g_rand_int_range (random, 1, LINES_PER_METHOD + 1)
                    : 0;
      row[2 * i] = i % LINES_PER_METHOD < reach ? '1' : '0';
      row[2 * i + 1] = ' ';
    }
}

int
main (int argc, char **argv)
{
  guint n_tests = argc == 4 ? g_ascii_strtoull (argv[2], NULL, 10) : 0;
  guint n_lines = argc == 4 ? g_ascii_strtoull (argv[3], NULL, 10) : 0;
  g_autoptr (GRand) random = g_rand_new_with_seed (2024);
  g_autofree char *row = g_malloc0 (2 * (gsize) n_lines + 1);
  FILE *elements, *matrix, *tests;

  if (n_tests == 0 || n_lines == 0)
    {
      g_printerr ("Usage: make-matrix FOLDER TESTS LINES\n");
      return 2;
    }

  elements = create (argv[1], "spectra.csv");
  matrix = create (argv[1], "matrix.txt");
  tests = create (argv[1], "tests.csv");

  write_elements (elements, n_lines);
  (void) fputs ("name,outcome,runtime,stacktrace\n", tests);
  for (guint i = 0; i < n_tests; i++)
    {
      gboolean failed = i % TESTS_PER_FAILURE == 0;

      fill_row (row, n_lines, random);
      (void) fprintf (matrix, "%s%c\n", row, failed ? '-' : '+');
      (void) fprintf (tests, "org.example.compiler.Pass%uTest#test%u,%s,1000,\n", i / 40, i,
                      failed ? "FAIL" : "PASS");
    }

  finish (elements);
  finish (matrix);
  finish (tests);

  return 0;
}
