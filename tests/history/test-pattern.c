/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-pattern.h"
#include "support.h"

#define FIX_ID "1234567890"

/* Reported at 100, fixed at 150, resolved at 200. */
static const FlDates usual = { 100, 200, 150, (GStrv) (const char *[]){ FIX_ID, NULL } };

/* @events is a list of times. After one, f makes it the fix commit, m a move and r a restoration;
 * ! cuts the history there. Returns the paper's pattern and the strict one as two digits. */
static guint
classify (const char *events, FlDates dates)
{
  g_autoptr (FlHistory) history = fl_history_new ("T::t");
  g_auto (GStrv) words = g_strsplit (events, " ", -1);

  for (GStrv word = words; *word != NULL; word++)
    {
      FlEvent *event = fl_history_add (
          history, strchr (*word, 'm') != NULL ? FL_EVENT_MOVED : FL_EVENT_MODIFIED,
          fl_commit_new (strchr (*word, 'f') != NULL ? FIX_ID : "abcdefabcd",
                         g_ascii_strtoll (*word, NULL, 10)));

      event->text = g_strdup (*word);
      event->before = g_strdup (strchr (*word, 'r') != NULL ? *word : "");
      history->cut |= strchr (*word, '!') != NULL;
    }
  fl_history_sort (history);

  return 10 * fl_pattern_classify (history, &dates, FL_RULE_PAPER)
         + fl_pattern_classify (history, &dates, FL_RULE_STRICT);
}

static void
test_four_patterns (void)
{
  g_assert_cmpuint (classify ("120", usual), ==, 11);
  g_assert_cmpuint (classify ("130 120", usual), ==, 22);
  g_assert_cmpuint (classify ("120 50", usual), ==, 33);
  g_assert_cmpuint (classify ("50 60 120m", usual), ==, 44);
}

static void
test_edges (void)
{
  FlDates on_a_day = usual;

  on_a_day.resolved_is_day = TRUE;
  g_assert_cmpuint (classify ("100", usual), ==, 41);
  g_assert_cmpuint (classify ("50 200", usual), ==, 43);
  g_assert_cmpuint (classify ("101 199", usual), ==, 22);
  g_assert_cmpuint (classify ("50 90f", usual), ==, 43);

  /* A resolution that was given as a day includes that day's last second. */
  g_assert_cmpuint (classify ("50 200", on_a_day), ==, 33);
  g_assert_cmpuint (classify ("50 201", on_a_day), ==, 43);
}

static void
test_missing_dates (void)
{
  FlDates dates = usual;

  dates.resolved = FL_TIME_NONE;
  g_assert_cmpuint (classify ("150f", dates), ==, 11);
  g_assert_cmpuint (classify ("151", dates), ==, 41);

  dates.reported = FL_TIME_NONE;
  g_assert_cmpuint (classify ("150f", dates), ==, 0);
}

static void
test_restoration (void)
{
  g_assert_cmpuint (classify ("50 120r", usual), ==, 33);
  g_assert_cmpuint (classify ("110 120r", usual), ==, 11);
}

static void
test_cut_history (void)
{
  g_assert_cmpuint (classify ("50! 120", usual), ==, 33);
  g_assert_cmpuint (classify ("120!", usual), ==, 0);
}

/* The pattern as docs/method.md defines it, from the times of a creation and of later changes. */
static guint
define (const int *times, guint n_times, int from, int until)
{
  gboolean modified = FALSE;

  for (guint i = 1; i < n_times; i++)
    modified |= times[i] >= from && times[i] < until;

  return times[0] >= from && times[0] < until ? 1 + modified : 4 - modified;
}

/* The events come out of order and among moves, and the whole may be at any time in history. */
static void
test_random_histories (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint seen[FL_N_PATTERNS] = { 0 };

  for (guint round = 0; round < 5000; round++)
    {
      g_autoptr (GString) events = g_string_new (NULL);
      int epoch = g_rand_int_range (random, 0, 2000000000);
      int reported = epoch + g_rand_int_range (random, 0, 12);
      int resolved = reported + g_rand_int_range (random, 0, 12);
      guint n_times = g_rand_int_range (random, 1, 6);
      int times[5] = { 0 };
      guint paper, strict;

      for (guint i = 0; i < n_times; i++)
        {
          times[i] = (i > 0 ? times[i - 1] : epoch) + g_rand_int_range (random, 0, 9);
          if (g_rand_boolean (random))
            g_string_append_printf (events, " %dm", epoch + g_rand_int_range (random, 0, 30));
          g_string_insert (events, g_rand_boolean (random) ? 0 : -1, text_printf (" %d", times[i]));
        }

      paper = define (times, n_times, reported + 1, resolved);
      strict = define (times, n_times, reported, G_MAXINT);
      g_assert_cmpuint (classify (events->str + 1, (FlDates){ reported, resolved, resolved }), ==,
                        10 * paper + strict);
      seen[paper]++;
    }

  for (FlPattern pattern = FL_PATTERN_CREATED; pattern < FL_N_PATTERNS; pattern++)
    g_assert_cmpuint (seen[pattern], >, 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/pattern/follows-creation-and-modification-in-the-window", test_four_patterns);
  test_add ("/pattern/the-rules-differ-at-the-edges-and-in-the-fix", test_edges);
  test_add ("/pattern/the-window-ends-after-the-fix-without-a-resolution", test_missing_dates);
  test_add ("/pattern/a-restoration-touches-but-does-not-revise", test_restoration);
  test_add ("/pattern/is-unknown-if-a-clone-is-cut-in-the-window", test_cut_history);
  test_add ("/pattern/follows-the-definition-on-random-histories", test_random_histories);

  return g_test_run ();
}
