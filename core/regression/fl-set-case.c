#include "regression/fl-set-case.h"

#include <glib/gi18n.h>

#include "regression/fl-subset.h"

static const struct
{
  const char *relation;
  const char *title;
  const char *advice;
} cases[FL_N_SET_CASES] = {
  { "F ⊂ Q = Δ", N_ ("All must go"),
    N_ ("A part of the changes is enough to fail, but nothing passes until all are undone. Do not "
        "expect the test to pass once F is mended: the rest fails too, or does not build without "
        "it.") },
  { "F = Q ⊂ Δ", N_ ("One culprit"),
    N_ ("The same changes fail by themselves and must go for the test to pass. Look for the cause "
        "there.") },
  { "Q ⊂ F = Δ", N_ ("It takes all to fail"),
    N_ ("The test fails only with all the changes together. Undoing Q makes it pass, but may only "
        "hide a cause that is in the rest. Look at how they act on each other.") },
  { "F ⊂ Q ⊂ Δ", N_ ("More must go than fails"),
    N_ ("F is enough to fail, but undoing it is not enough to pass. The rest of Q holds another "
        "cause, or needs F to build. Read all of Q.") },
  { "F = Q = Δ", N_ ("They cannot be parted"),
    N_ ("No part of the changes gives a result by itself, so neither set narrows the search. If "
        "the changes are whole files, try hunks.") },
  { "F ∩ Q = ∅, F ∪ Q ⊂ Δ", N_ ("The sets disagree"),
    N_ ("F fails by itself, but other changes make up for that. What breaks the whole is Q, so "
        "start there.") },
  { "F ∩ Q ≠ ∅, F ∪ Q ⊂ Δ", N_ ("The sets overlap"),
    N_ ("Each set has changes that the other lacks. Start with those that are in both.") },
  { "Q ⊂ F ⊂ Δ", N_ ("Some fail together"),
    N_ ("The changes of F fail only together, and undoing Q, a part of them, makes the test pass. "
        "Start with Q, but the cause may be anywhere in F.") },
  { "F ∩ Q ≠ ∅, F ∪ Q = Δ", N_ ("The sets overlap and cover all"),
    N_ ("Every change is in one of the sets. Start with those that are in both.") },
};

guint
fl_set_case_find (const char *failing, const char *complement)
{
  gboolean has[2][2] = { 0 }; /* a change, by whether it is in F and whether in Q */
  gboolean is_all;

  for (guint i = 0; failing[i] != '\0'; i++)
    has[fl_subset_has (failing, i)][fl_subset_has (complement, i)] = TRUE;
  is_all = !has[0][0];

  if (!has[1][1])
    return has[1][0] && has[0][1] && !is_all ? 6 : 0;
  if (has[1][0] && has[0][1])
    return is_all ? 9 : 7;
  if (has[1][0])
    return is_all ? 3 : 8;
  if (has[0][1])
    return is_all ? 1 : 4;

  return is_all ? 5 : 2;
}

const char *
fl_set_case_get_relation (guint number)
{
  return cases[number - 1].relation;
}

const char *
fl_set_case_get_title (guint number)
{
  return _ (cases[number - 1].title);
}

const char *
fl_set_case_get_advice (guint number)
{
  return _ (cases[number - 1].advice);
}
