/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-terms.h"

#include <glib/gi18n.h>

static const FlTerm glossary[] = {
  { "trigger", N_ ("Triggering Test"),
    N_ ("A test that fails because of the bug, and passes once the bug is fixed.") },
  { "vd4j", "vD4J",
    N_ ("The version that a benchmark such as Defects4J uses: the fix’s commit with the fix taken "
        "out. It has the tests of the fix, which may have been written to show this very bug.") },
  { "vbuggy", "vBuggy",
    N_ ("The project as it was when the bug was reported, with the tests of that day.") },
  { "vblind", "vBlind",
    N_ ("The source of vD4J with the tests of vBuggy. Only the tests differ from vD4J, so it shows "
        "what the later tests contribute.") },
  { "pattern", N_ ("Pattern"),
    N_ ("What happened to a triggering test between the report and its resolution. P1: it was "
        "written. P2: it was written and then changed. P3: it was there before, and was changed. "
        "P4: it was left alone.") },
  { "strict", N_ ("Strict Rule"),
    N_ ("It counts every change to a test that reached the main line after the report, up to and "
        "including the fix. A bug’s badge is orange if this rule finds such a change.") },
  { "knowledge", N_ ("Knowledge"),
    N_ ("Whether a test may have been written with the bug in mind. Direct: the test was written "
        "or changed after the report. Indirect: only something that it uses was changed. None: "
        "neither was.") },
  { "clean", N_ ("Clean"),
    N_ ("A bug is clean if none of its tests had knowledge of it, and its fault was already there "
        "when it was reported.") },
  { "evidence", N_ ("Evidence"),
    N_ ("What a version’s tests show about the fault. They detect the bug only if a test fails "
        "because of it and executes a faulty line. Without that, a rank means nothing.") },
  { "rank", N_ ("Rank"),
    N_ ("The place of the fault when all lines are sorted from the most suspicious to the least. "
        "Lines with equal scores tie, and by default share the average of their places.") },
  { "top", "Top-n", N_ ("The number of bugs whose first fault has a rank of n or better.") },
  { "mfr", "MFR",
    N_ ("The mean first rank: the rank of each bug’s best-placed fault, averaged over the bugs.") },
  { "mar", "MAR",
    N_ ("The mean average rank: the mean rank of each bug’s faults, averaged over the bugs.") },
  { "exam", "EXAM", N_ ("The share of the lines that one must read to reach the first fault.") },
};

GPtrArray *
fl_terms_find (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, " _", -1);
  GPtrArray *terms = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (glossary); i++)
    for (GStrv word = words; *word != NULL; word++)
      if (g_str_has_prefix (*word, glossary[i].name))
        {
          g_ptr_array_add (terms, (gpointer) &glossary[i]);
          break;
        }

  return terms;
}
