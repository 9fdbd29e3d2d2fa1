/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "programs.h"

/* Lines 2 and 4 are faulty. Line 1 is run by every test and line 3 by two that fail for line 2, so
 * both score more by Ochiai than line 4, which explains the last failure:
 *
 *   line 2   3 / sqrt (4 * 3) = 0.87
 *   line 1   4 / sqrt (4 * 7) = 0.76
 *   line 3   2 / sqrt (4 * 2) = 0.71
 *   line 4   1 / sqrt (4 * 1) = 0.5 */
static void
write_two_faults (void)
{
  write_spectrum ("spectrum", "p$A#f():1\np$A#f():2\np$A#f():3\np$A#f():4\np$A#f():5\n",
                  "T#a 11100 -\nT#b 11100 -\nT#c 11000 -\nT#d 10010 -\n"
                  "T#e 10001 +\nT#f 10001 +\nT#g 10000 +\n");
}

static const char *
rank (const char *technique)
{
  return columns (csv ("rank spectrum --formula '%s'", technique), "line");
}

static void
test_two_faults (void)
{
  write_two_faults ();
  g_assert_cmpstr (rank ("ochiai"), ==, "2\n1\n3\n4\n5\n");
  g_assert_cmpstr (rank ("flitsr"), ==, "4\n2\n1\n3\n5\n");
  g_assert_cmpstr (rank ("flitsr(dstar)"), ==, "4\n2\n1\n3\n5\n");
  assert_contains (csv ("rank spectrum --formula flitsr -n 1"), "it explains 1 of 4");
}

/* Line 1 is taken first, but lines 2 and 3, which are taken after it, explain its failures too. */
static void
test_sifting (void)
{
  write_spectrum ("spectrum", "p$A#f():1\np$A#f():2\np$A#f():3\n",
                  "T#a 110 -\nT#b 110 -\nT#c 101 -\nT#d 101 -\nT#e 010 -\nT#f 001 -\nT#g 001 +\n");
  g_assert_cmpstr (rank ("ochiai"), ==, "1\n2\n3\n");
  g_assert_cmpstr (rank ("flitsr"), ==, "3\n2\n1\n");
}

static void
test_later_bases (void)
{
  write_two_faults ();
  g_assert_true (g_regex_match_simple (
      "^4 It is in basis 1.*\n2 It is in basis 1.*\n1 It is in basis 2.*\n3 It is in basis 3.*\n"
      "5 It is in no basis",
      columns (csv ("rank spectrum --formula flitsr-star"), "line reason"), 0, 0));
  assert_contains (cli ("rank spectrum --formula 'flitsr(muse)'").err, "takes one formula");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/flitsr/two-faults", test_two_faults);
  test_add ("/flitsr/sifting", test_sifting);
  test_add ("/flitsr/later-bases", test_later_bases);

  return g_test_run ();
}
