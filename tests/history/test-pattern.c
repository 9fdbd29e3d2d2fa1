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
  g_assert_cmpuint (classify ("100", usual), ==, 41);
  g_assert_cmpuint (classify ("50 200", usual), ==, 43);
  g_assert_cmpuint (classify ("101 199", usual), ==, 22);
  g_assert_cmpuint (classify ("50 90f", usual), ==, 43);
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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/pattern/follows-creation-and-modification-in-the-window", test_four_patterns);
  test_add ("/pattern/the-rules-differ-at-the-edges-and-in-the-fix", test_edges);
  test_add ("/pattern/the-window-ends-after-the-fix-without-a-resolution", test_missing_dates);
  test_add ("/pattern/a-restoration-touches-but-does-not-revise", test_restoration);
  test_add ("/pattern/is-unknown-if-a-clone-is-cut-in-the-window", test_cut_history);

  return g_test_run ();
}
