/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"

/* By Ochiai: line 3 first, 4 second, 8 third, and 12 and 20 tied last. */
static void
write_sample (void)
{
  write_spectrum ("s",
                  "a$B#m(int):3\na$B#m(int):4\na$B#m(java.lang.String):8\na$B#n():12\na$C#n():20\n",
                  "T#a 11100 -\nT#b 01111 +\nT#c 00111 +\n");
}

/* The first and the mean rank. */
static const char *
ranks_for (const char *name, const char *contents)
{
  g_auto (GStrv) cells = NULL;

  if (contents != NULL)
    write_file (name, contents);
  cells = g_strsplit (strchr (csv ("evaluate s --formula ochiai --faults '%s'", name), '\n'), ",",
                      -1);

  return text_printf ("%s %s", cells[5], cells[7]);
}

static void
test_pearson (void)
{
  write_sample ();
  write_file ("B-1.buggy.lines",
              "a/B.java#8#  if (c == '#') // caf\xe9\na/B.java#3#FAULT_OF_OMISSION\n");
  g_assert_cmpstr (ranks_for ("B-1.buggy.lines", NULL), ==, "1 2");
  assert_contains (cli ("evaluate s --faults B-1.buggy.lines").err, "no .candidates file");

  write_file ("B-1.candidates", "a/B.java#3,a/C.java#20\r\na/B.java#3,a/B.java#4\r\n");
  g_assert_cmpstr (ranks_for ("B-1.buggy.lines", NULL), ==, "2 2.5");
  g_assert_cmpstr (ranks_for ("B-1.candidates", NULL), ==, "2 2.5");

  write_file ("B-1.candidates", "a/B.java#3,a/C.java#20\na/B.java#3,a/B.ja");
  assert_contains (cli ("evaluate s --faults B-1.buggy.lines").err, "B-1.candidates:2: ");
  write_file ("B-1.buggy.lines", "");
  assert_contains (cli ("evaluate s --faults B-1.buggy.lines").err, "this file is empty");
}

static void
test_methods (void)
{
  static const char *const lists[] = {
    "a.B#m(String)\n",
    "a$B#m(java.lang.String)\n",
    "# the fault\nB.m(String)\n",
    "a.B::m(String),\n",
    "a/B.java:m(String)",
    "class;method\nB;m(String)\n",
    "Faulty method\n\"a.B.m(String)\"\n",
    "file,line,method\nB.java,,m(String)\n",
  };

  write_sample ();
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    g_assert_cmpstr (ranks_for ("list.txt", lists[i]), ==, "3 3");

  /* Overloads are candidates for one fault. */
  g_assert_cmpstr (ranks_for ("list.txt", "a.B.m\n"), ==, "1 1");
  assert_contains (csv ("evaluate s --formula ochiai --level method --faults list.txt"),
                   "ochiai,3,1,4,1,");

  write_file ("list.txt", "a.B.m\nn\n");
  assert_contains (cli ("evaluate s --faults list.txt").err, "list.txt:2: “n” is ambiguous");
  write_file ("list.txt", "a.B#gone()\n");
  assert_contains (cli ("evaluate s --faults list.txt").err, "left out: a.B#gone()");
  write_file ("list.txt", "class,method\nB,\n");
  assert_contains (cli ("evaluate s --faults list.txt").err, "list.txt:2: “B” is a whole");
  write_file ("list.txt", "a/B.java\n");
  assert_contains (cli ("evaluate s --faults list.txt").err,
                   "list.txt:1: “a/B.java” is a whole file");
}

static void
test_marks (void)
{
  write_spectrum ("s", "a$B#m():3\na$B#m():4:0\na$B#m():8:0:1\n",
                  "T#a 111 -\nT#b 011 +\nT#c 001 +\n");
  assert_contains (csv ("evaluate s --formula ochiai"), "ochiai,3,1,3,2,2,2,2.5,");
}

static void
test_lines (void)
{
  static const char *const lists[] = {
    "B.java:4\na.B#8\n",
    "C:\\Program Files (x86)\\p\\src\\a\\B.java:4\nsrc//A/b.java:8\n",
    "file,line,kind,fault\na/B.java,4,NA,NA\na/B.java,8,NA,NA\n",
    "file,line,fault\na/B.java,4,1\na/C.java,20,1.0\na/B.java,8,2\n",
    "Class,Line\na.B,4\nB,8\n",
  };

  write_sample ();
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    g_assert_cmpstr (ranks_for ("list", lists[i]), ==, "2 2.5");

  write_file ("list", "bug,file,line\nP-1,B.java,4\nP-2,B.java,8\n");
  assert_contains (cli ("evaluate s --faults list").err, "but an earlier one is for");
}

static void
test_buggy_methods (void)
{
  static const char *const lists[] = {
    "a.B.m(I)V,0\na.B.m(Ljava/lang/String;)[La/B;,1\na.C.n()I,0\n",
    "Buggy methods (of B-1)\nmethod;value\na.B.m(I)V;0\n;\n\"a.B.m(Ljava/lang/String;)V\";1,0\n",
    "FALSE\ta.B.m(I)V\nTRUE\ta.B.m(Ljava/lang/String;)V\n",
    "a/B.m(Ljava/lang/String;)V\n",
  };

  write_sample ();
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    g_assert_cmpstr (ranks_for ("B-1.buggy.methods", lists[i]), ==, "3 3");

  write_file ("B-1.buggy.methods", "a.B.m(I)V,0\n");
  assert_contains (cli_refused ("evaluate s --faults B-1.buggy.methods"), "marks no method with 1");
  write_file ("B-1.buggy.methods", "a.B.m(I)V,1\na.B.n()V");
  assert_contains (cli_refused ("evaluate s --faults B-1.buggy.methods"),
                   "B-1.buggy.methods:2: this method is marked neither");

  /* The second constructor is run by both tests, and so ranks below the inner class's. */
  write_spectrum ("s", "a$B#B(int):4\na$B#B(int,java.lang.String):8\na$B$C#B$C(a.B):12\n",
                  "T#a 110 +\nT#b 011 -\n");
  g_assert_cmpstr (ranks_for ("f", "a.B.<init>(I)V,0\na.B.<init>(ILjava/lang/String;)V,1\n"), ==,
                   "2 2");
  g_assert_cmpstr (ranks_for ("f", "a.B$C.<init>(La/B;)V,1\n"), ==, "1 1");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/faults/candidates-take-the-place-of-pearsons-lines", test_pearson);
  test_add ("/faults/methods-in-any-spelling", test_methods);
  test_add ("/faults/buggy-methods-are-those-marked-1", test_buggy_methods);
  test_add ("/faults/marks-among-gzoltars-elements", test_marks);
  test_add ("/faults/lines-in-any-spelling", test_lines);

  return g_test_run ();
}
