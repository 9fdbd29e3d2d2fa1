/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures.h"
#include "figures/fl-figures.h"
#include "scenario.h"
#include "study/fl-study-file.h"

static FlFigure *
make_figure (const char *kind, const char *bug)
{
  g_autoptr (FlStudy) study = fl_study_open ("study", NULL);
  FlFigure *figure = make_named_figure (study, kind, bug);

  g_assert_nonnull (figure);

  return figure;
}

/* Each row is between line breaks, and its numbers are rounded. */
static const char *
tabulate (FlFigure *figure)
{
  g_autoptr (FlTable) table = fl_figure_tabulate (figure);
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < fl_table_get_n_rows (table); row++)
    for (guint column = 0; column < fl_table_get_n_columns (table); column++)
      {
        g_autofree char *cell = fl_table_format_cell (table, row, column, FALSE);

        g_string_append_printf (text, "%c%s", column > 0 ? ',' : '\n', cell != NULL ? cell : "");
      }

  return keep (g_string_free (g_string_append_c (text, '\n'), FALSE));
}

static guint
find_choice (FlFigure *figure, const char *title)
{
  guint id = 0;

  while (id < fl_figure_get_n_choices (figure)
         && !g_str_equal (keep (fl_figure_dup_choice_title (figure, id)), title))
    id++;
  g_assert_cmpuint (id, <, fl_figure_get_n_choices (figure));

  return id;
}

static const char *
list_bugs (FlFigure *figure, const char *title)
{
  g_auto (GStrv) bugs = fl_figure_dup_bugs (figure, find_choice (figure, title));

  return keep (g_strjoinv (" ", bugs));
}

static FlRect
find_area (FlFigure *figure, const char *title)
{
  FlTheme theme = fl_theme_get (FALSE);
  g_autoptr (FlCanvas) canvas = fl_canvas_new (&theme, NULL, NULL);
  guint id = find_choice (figure, title);

  fl_figure_draw (figure, canvas, &(FlViewport){ 496, 1, 0, FL_NO_REGION });
  for (guint i = 0; i < canvas->regions->len; i++)
    if (g_array_index (canvas->regions, FlRegion, i).id == id)
      return g_array_index (canvas->regions, FlRegion, i).area;

  g_assert_not_reached ();
}

/* The example's seven bugs have a test each, with the patterns 1, 2, 3, 4, 4, 4 and 1. The fix of
 * the fifth changes its test after the resolution, and that of the sixth only a helper. */
static void
test_patterns (void)
{
  g_autoptr (FlFigure) patterns = NULL;
  g_autoptr (FlFigure) knowledge = NULL;

  cli_ok ("example study");
  patterns = make_figure ("patterns", NULL);
  knowledge = make_figure ("knowledge", NULL);

  assert_contains (tabulate (patterns), "\npaper,Pantry,3,1,14.29\npaper,Pantry,4,3,42.86\n");
  assert_contains (tabulate (patterns), "\nstrict,Pantry,3,2,28.57\nstrict,Pantry,4,2,28.57\n");
  g_assert_cmpstr (list_bugs (patterns, "Pantry: pattern 3, strict rule"), ==, "Pantry-3 Pantry-5");
  g_assert_cmpfloat_with_epsilon (
      find_area (patterns, "Pantry: pattern 4, Chen et al.’s rule").width
          / find_area (patterns, "Pantry: pattern 1, Chen et al.’s rule").width,
      1.5, 1e-9);

  assert_contains (tabulate (knowledge),
                   "\nPantry,direct,5,71.43\nPantry,indirect,1,14.29\nPantry,none,1,14.29\n");
  g_assert_cmpstr (list_bugs (knowledge, "Pantry: no knowledge"), ==, "Pantry-4");
}

static void
test_published_patterns (void)
{
  const char *folder = corpus_path ("replication");
  g_autoptr (FlFigure) figure = NULL;

  if (folder == NULL)
    return;

  cli_ok ("import replication study --from '%s'", folder);
  figure = make_figure ("patterns", NULL);
  assert_contains (tabulate (figure), "\npaper,total,4,378,22.84\n");
}

static void
test_categories (void)
{
  g_autoptr (FlFigure) suggested = NULL;
  g_autoptr (FlFigure) labelled = NULL;

  make_scenario_study ();
  suggested = make_figure ("categories", NULL);
  cli_ok ("label study --bug Calc-1 --rater ann --category logic");
  labelled = make_figure ("categories", NULL);

  assert_contains (tabulate (suggested),
                   "\nnew-assertion,labelled,0,0\nnew-assertion,suggested,1,100\n");
  assert_contains (tabulate (labelled), "\nnew-assertion,suggested,0,0\nlogic,labelled,1,100\n");
}

/* The test is written 60 days before the report, and changed by the fix 10 days after it. */
static void
test_timelines (void)
{
  g_autoptr (FlFigure) figure = NULL;

  make_scenario_study ();
  figure = make_figure ("timelines", NULL);
  g_assert_cmpstr (tabulate (figure), ==,
                   "\nCalc-1,created,2020-01-01T12:00:00Z,-5184000,no\n"
                   "Calc-1,modified,2020-03-11T12:00:00Z,864000,yes\n"
                   "Calc-1,fixed,2020-03-11T12:00:00Z,864000,\n");
}

/* The fault ties with @n_tied - 1 other lines of 40, and so ranks (1 + @n_tied) / 2. */
static void
write_version (guint bug, const char *version, guint n_tied, gboolean reached)
{
  const char *folder = text_printf ("in/P-%u/%s", bug, version);
  g_autoptr (GString) elements = g_string_new (NULL);
  g_autofree char *failing = g_strnfill (40, '0');

  for (guint line = 1; line <= 40; line++)
    {
      g_string_append_printf (elements, "p$A#m():%u\n", line);
      failing[line - 1] = (line <= n_tied) == reached ? '1' : '0';
    }
  write_spectrum (folder, elements->str, text_printf ("T#a %s -\n", failing));
  write_file (text_printf ("%s/faults.csv", folder), "file,line\np/A.java,1\n");
}

/* In vBuggy the ranks are 1.5, 2, 2.5, 3 and, for a fault that is not reached, 40. */
static void
test_ranks (void)
{
  g_autoptr (FlFigure) change = NULL;
  g_autoptr (FlFigure) top = NULL;
  g_autoptr (FlFigure) boxes = NULL;

  for (guint bug = 1; bug <= 6; bug++)
    {
      write_version (bug, "vd4j", 1, TRUE);
      if (bug < 6)
        write_version (bug, "vbuggy", bug < 5 ? bug + 1 : 1, bug < 5);
    }
  cli_ok ("attach study --from 'in/{bug}/{version}'");
  change = make_figure ("rank-change", NULL);
  top = make_figure ("top-k", NULL);
  boxes = make_figure ("ranks", NULL);

  g_assert_cmpuint (fl_figure_get_n_choices (change), ==, 5);
  assert_contains (tabulate (change),
                   "\nP-5,ochiai,vd4j,1,ranked\nP-5,ochiai,vbuggy,40,fault-not-reached\n");

  assert_contains (tabulate (top),
                   "\nochiai,vbuggy,1,0,5,0\nochiai,vbuggy,2,2,5,40\nochiai,vbuggy,3,4,5,80\n");
  assert_contains (tabulate (top), "\nochiai,vbuggy,30,4,5,80\nochiai,vbuggy,40,5,5,100\n");
  g_assert_cmpstr (list_bugs (top, "Top-3 in vBuggy, Ochiai"), ==, "P-1 P-2 P-3 P-4");

  assert_contains (tabulate (boxes), "\nochiai,vbuggy,5,1.5,2,2.5,3,3,9.80,1\n");
  g_assert_cmpstr (list_bugs (boxes, "Ranks 2 to 3 in vBuggy, Ochiai"), ==, "P-2 P-3 P-4");
  g_assert_cmpstr (list_bugs (boxes, "Rank 40 in vBuggy, Ochiai"), ==, "P-5");

  cli_ok ("export study ranks --require evidence --ties worst -o figure.pdf");
  assert_contains (run ("pdftotext figure.pdf -").out, "Bugs compared: 4 of 6.");
  assert_contains (run ("pdftotext figure.pdf -").out, "worst");
}

/* Line 5 scores 1, and lines 4 and 9 score 1 / √2 and share the places 2 and 3. */
static void
test_treemap (void)
{
  g_autoptr (FlFigure) figure = NULL;
  FlTheme theme = fl_theme_get (FALSE);
  const char *file;
  guint line;

  make_scenario_study ();
  figure = make_figure ("treemap", "Calc-1");

  g_assert_cmpstr (tabulate (figure), ==,
                   "\norg.demo.Calc#max(int,int),3," SCENARIO_SOURCE ",5,1.0000,1,yes\n"
                   "org.demo.Calc#abs(int),3," SCENARIO_SOURCE ",9,0.7071,2.5,no\n");
  g_assert_true (fl_treemap_figure_get_place (figure, 1, &file, &line));
  g_assert_cmpstr (file, ==, SCENARIO_SOURCE);
  g_assert_cmpuint (line, ==, 9);
  g_assert_false (fl_treemap_figure_get_place (figure, 2, &file, &line));
  g_assert_cmpfloat_with_epsilon (
      fl_figure_measure (figure, &theme, &(FlViewport){ 400, 1, 0, FL_NO_REGION, FALSE, 333 })
          .height,
      333, 1e-6);
}

static void
test_listings (void)
{
  g_autoptr (FlFigure) heatmap = NULL;
  g_autoptr (FlFigure) compare = NULL;
  const char *text;

  make_scenario_study ();
  heatmap = make_figure ("heatmap", "Calc-1");
  compare = make_figure ("compare", "Calc-1");
  assert_contains (tabulate (heatmap),
                   "\nvd4j,4,0.7071,2.5,no,    if (a < b)\nvd4j,5,1.0000,1,yes,");
  assert_contains (tabulate (compare), "\nvbuggy,5,0.0000,,yes,");

  cli_ok ("export study heatmap --bug Calc-1 --lines 9-10 -o figure.pdf");
  text = run ("pdftotext figure.pdf -").out;
  assert_contains (text, "return -a;");
  g_assert_null (strstr (text, "abs"));
  assert_contains (cli ("export study heatmap --bug Calc-1 --lines 9-99 -o a.pdf").err,
                   "ends at line 13");
  assert_contains (cli ("export study heatmap --bug Calc-1 --lines 9-8 -o a.pdf").err, "--lines");
  assert_contains (cli ("export study heatmap --bug Calc-1 --level method -o a.pdf").err,
                   "--level does not apply to “heatmap”");
  assert_contains (cli ("export study heatmap --bug Calc-1 --exclude Calc.java -o a.pdf").err,
                   "Calc-1");
  cli_ok ("export study heatmap --bug Calc-1 --exclude docs -o a.svg");
  assert_contains (read_file ("a.svg"), "Files that match docs are left out.");
}

static void
test_nothing_to_draw (void)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (FlFigure) figure = fl_scores_figure_new (none, &(FlSbflScoreView){ 0 });
  FlTheme theme = fl_theme_get (FALSE);
  g_autoptr (FlCanvas) canvas = fl_canvas_new (&theme, NULL, NULL);

  fl_figure_draw (figure, canvas, &(FlViewport){ 496, 1, 0, FL_NO_REGION });
  g_assert_cmpuint (canvas->text_boxes->len, ==, 1);
  g_assert_null (fl_figure_dup_bugs (figure, 0));
  g_assert_null (fl_exhibit_render (&(FlExhibit){ .figure = figure }, FL_EXPORT_CSV, NULL, NULL));

  make_scenario_study ();
  assert_contains (cli ("export study top-k -o a.pdf").err, "No bug has a rank in every version");
  assert_contains (cli ("export study timelines --group clean -o a.pdf").err,
                   "No bug is in this group");
  assert_contains (cli ("export study treemap --bug Calc-1 --version vbuggy -o a.pdf").err,
                   "No test fails because of the bug");
  g_assert_false (g_file_test ("a.pdf", G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/charts/bars-are-shares-and-stand-for-their-bugs", test_patterns);
  test_add ("/charts/pattern-4-has-the-papers-378-of-1655-tests", test_published_patterns);
  test_add ("/charts/a-label-replaces-a-suggestion", test_categories);
  test_add ("/charts/timelines-are-measured-from-the-report", test_timelines);
  test_add ("/charts/ranks-are-of-the-compared-bugs", test_ranks);
  test_add ("/charts/treemap-leaves-are-in-order-of-their-best-lines", test_treemap);
  test_add ("/charts/heatmaps-have-the-lines-asked-for", test_listings);
  test_add ("/charts/say-why-there-is-nothing-to-draw", test_nothing_to_draw);

  return g_test_run ();
}
