/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "exhibits/fl-exhibit.h"
#include "scenario.h"

static const char *
draw (const char *arguments)
{
  cli_ok ("export study %s -o figure.svg", arguments);

  return read_file ("figure.svg");
}

static void
assert_refused (const char *arguments, const char *part)
{
  Outcome outcome = cli ("export study %s -o refused.svg", arguments);

  assert_contains (outcome.err, part);
  g_assert_cmpint (outcome.status, !=, 0);
  g_assert_false (g_file_test ("refused.svg", G_FILE_TEST_EXISTS));
}

static double
get_millimetres (const char *svg)
{
  return g_ascii_strtod (strstr (svg, "height=\"") + strlen ("height=\""), NULL) * 25.4 / 72;
}

static void
test_labels (void)
{
  FlRestyling restyling = { .labels = (const char *[]){ "vD4J=vD4J <b>", "n = 12=twelve",
                                                        "fix=", "the fix=a=b", NULL } };
  const char *svg;

  g_assert_cmpstr (
      keep (fl_restyling_relabel (&restyling, "vD4J, n = 12: the fix, a fix, a prefix")), ==,
      "vD4J <b>, twelve: a=b, a , a prefix");
  g_assert_null (fl_restyling_relabel (&restyling, "n = 123 fixes"));

  make_scenario_study ();
  svg = draw ("timeline --bug Calc-1 --preset acm-single --title-text '<i>&' --label "
              "'testMax=testMax 2' --label Project=Main");
  assert_contains (svg, ">&#60;i&#62;&#38;<");
  assert_contains (svg, ">testMax 2<");
  assert_contains (svg, ">Main<");
  assert_refused ("timeline --bug Calc-1 --label Projec=Main",
                  "has no text with the words “Projec”");
  assert_refused ("timeline --bug Calc-1 --label Project", "OLD=NEW");
}

static void
test_colours (void)
{
  const char *svg;

  make_scenario_study ();
  assert_contains (draw ("timeline --bug Calc-1"), "#0072b2");
  svg = draw ("timeline --bug Calc-1 --colour blue=#123456");
  assert_contains (svg, "#123456");
  g_assert_null (strstr (svg, "#0072b2"));
  assert_contains (draw ("heatmap --bug Calc-1 --color heat=#80c0ff"), "#80c0ff");

  assert_refused ("timeline --bug Calc-1 --colour pink=red", "It has: blue, orange, green.");
  assert_refused ("timeline --bug Calc-1 --colour blue=nice", "--colour: ");
  assert_refused ("timeline --bug Calc-1 --colour blue=red --grey", "--grey");
}

/* Each part that a figure offers makes a difference, and no figure speaks of "the paper". */
static void
test_parts (void)
{
  cli_ok ("example study");
  for (const FlExhibitKind *const *kind = fl_figures; *kind != NULL; kind++)
    {
      const char *figure = text_printf (
          "%s %s", (*kind)->name,
          (*kind)->options & FL_EXHIBIT_REGRESSION ? "--regression Pantry-4@2"
          : fl_exhibit_source_is_one_bug ((*kind)->source) || (*kind)->source == FL_SOURCE_STUDY
              ? "--bug Pantry-4"
              : "");
      const char *whole = draw (figure);
      const char *absent = g_str_equal ((*kind)->name, "timeline") ? "slopes" : "dates";
      const char *offer = cli ("export study %s --hide %s -o x.svg", figure, absent).err;
      g_auto (GStrv) parts = NULL;

      g_assert_null (strstr (keep (g_utf8_strdown (whole, -1)), "paper"));
      assert_contains (offer, "It has: ");
      offer = strstr (offer, "It has: ") + strlen ("It has: ");
      parts = g_strsplit (keep (g_strndup (offer, strcspn (offer, "."))), ", ", -1);
      g_assert_true (g_strv_contains ((const char *const *) parts, "notes"));
      for (guint i = 0; parts[i] != NULL; i++)
        if (g_str_equal (draw (text_printf ("%s --hide %s", figure, parts[i])), whole))
          g_error ("--hide %s does nothing to %s", parts[i], figure);
    }
}

static void
test_template_font (void)
{
  make_scenario_study ();
  cli_ok ("export study heatmap --bug Calc-1 --preset acm-single --font template -o acm.pdf");
  assert_contains (run ("pdffonts acm.pdf").out, "LinLibertine");
  assert_contains (run ("pdffonts acm.pdf").out, "Inconsolata");
  assert_refused ("heatmap --bug Calc-1 --font template", "only the sizes for ACM and IEEE");
}

/* Adds the bug Many-1, whose tests were each written in a commit of their own, or all in one. */
static void
import_many_tests (guint count, gboolean are_alike)
{
  g_autoptr (GString) tests = g_string_new (read_file ("replication/fault_triggering_tests.csv"));

  for (guint i = 0; i < count; i++)
    g_string_append_printf (
        tests,
        "Many,1,T,test%u,1,\"[Timestamp('2020-03-11 12:00:00+0000', tz='UTC')]\",\"['%040u']\","
        "2020-03-01 12:00:00,2020-03-20 12:00:00,https://example.org/1\n",
        i, are_alike ? 1 : i + 1);
  write_file ("replication/fault_triggering_tests.csv", tests->str);
  cli_ok ("import replication study --from replication");
}

static void
test_selected_tests (void)
{
  const char *svg;

  make_scenario ();
  import_many_tests (3, TRUE);
  svg = draw ("timeline --bug Many-1 --test test0 --test T::test2");
  assert_contains (svg, ">test0<");
  assert_contains (svg, ">test2<");
  g_assert_null (strstr (svg, ">test1<"));
  assert_refused ("timeline --bug Many-1 --test test9", "test9 is not one of its triggering tests");
}

static void
test_alike_tests_share_a_lane (void)
{
  make_scenario ();
  import_many_tests (300, TRUE);
  assert_contains (draw ("timeline --bug Many-1 --preset acm-single"), "+ 299 more");
}

static void
test_any_timeline_fits (void)
{
  make_scenario ();
  import_many_tests (300, FALSE);
  for (guint i = 0; fl_preset_names[i] != NULL; i++)
    {
      const char *svg = draw (
          text_printf ("timeline --bug Many-1 --preset %s", fl_preset_names[i]));

      assert_contains (svg, " of the 300 tests are not shown.");
      g_assert_cmpfloat (get_millimetres (svg), <=, fl_presets[i].room * 25.4 / 72);
      g_assert_cmpfloat (get_millimetres (svg), >, 0.85 * fl_presets[i].room * 25.4 / 72);
    }
}

static void
test_doubtful_date (void)
{
  make_scenario_study ();
  g_assert_null (strstr (draw ("timeline --bug Calc-1"), "doubtful"));

  cli_ok ("add study --bug Calc-1 --reported 2020-03-15T12:00");
  assert_contains (draw ("timeline --bug Calc-1"), ">2020-03-15?<");
  assert_contains (draw ("timeline --bug Calc-1"), ">doubtful date<");
  assert_contains (draw ("timelines"), ">doubtful date<");
}

static void
test_heatmap_keeps_names_whole (void)
{
  g_autoptr (GString) source = g_string_new (
      "package org.demo;\nclass Calc {\n  int max(int a) {\n");
  const char *svg, *id;

  for (guint i = 0; i < 40; i++)
    g_string_append (
        source,
        "            "
        "firstLongIdentifier.theSecondLongIdentifier(aThirdIdentifierThatIsLongerThanTheRoom);\n");
  make_scenario_study ();
  id = commit ("2020-04-01T12:00:00Z", "Grow", SCENARIO_SOURCE,
               text_printf ("%s  }\n}\n", source->str), NULL);
  cli_ok ("attach study --bug Calc-1 --version vbuggy --commit %s vd4j", id);
  svg = draw ("heatmap --bug Calc-1 --version vbuggy --line 5 --preset acm-single");

  assert_contains (svg, "aThirdIdentifierThatIsLongerThanTheRoom");
  g_assert_false (g_regex_match_simple (
      "(first|theSecond|aThird)(?!LongIdentifier|IdentifierThatIsLongerThanTheRoom)", svg, 0, 0));
  g_assert_cmpfloat (get_millimetres (svg), <, 90);
}

static void
test_kept_figures (void)
{
  const char *first;

  make_scenario_study ();
  assert_contains (cli ("figures study -o paper").err, "keeps no figure yet");
  cli_ok (
      "export study timeline --bug Calc-1 --label 'Project=Main line' --grey --keep -o mine.svg");
  cli_ok ("export study table-3 --keep -o patterns.tex");
  g_assert_cmpstr (csv ("figures study"), ==,
                   "name,shows,options\nmine.svg,timeline,'--bug=Calc-1' '--label=Project=Main "
                   "line' --grey\npatterns.tex,table-3,\n");

  cli_ok ("figures study -o paper");
  g_assert_cmpstr (first = read_file ("paper/mine.svg"), ==, read_file ("mine.svg"));
  g_assert_cmpstr (read_file ("paper/patterns.tex"), ==, read_file ("patterns.tex"));

  cli_ok ("add study --bug Calc-1 --reported 2020-02-02T12:00");
  cli_ok ("figures study -o paper");
  g_assert_null (strstr (first, "2020-02-02"));
  assert_contains (read_file ("paper/mine.svg"), "2020-02-02");
  assert_contains (read_file ("paper/mine.svg"), "Main line");

  cli_ok ("figures study --remove mine.svg");
  g_assert_null (strstr (csv ("figures study"), "mine.svg"));
  cli_ok ("figures study --remove mine.svg --undo");
  assert_contains (csv ("figures study"), "mine.svg");
}

static void
test_kept_figures_of_a_stranger (void)
{
  Outcome outcome;

  make_scenario_study ();
  write_file ("study/kept-figures/a.svg.json",
              "{\"format\": 1, \"exhibit\": \"patterns\", \"options\": [\"output=outside.svg\"]}");
  write_file ("study/kept-figures/b.svg.json",
              "{\"format\": 1, \"exhibit\": \"patterns\", \"options\": [\"shiny\"]}");
  write_file ("study/kept-figures/c.svg.json", "{\"format\": 1, \"exhibit\": \"knowledge\"}");
  outcome = cli ("figures study -o paper");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "b.svg: “export” has no option --shiny.");
  assert_contains (read_file ("paper/a.svg"), "<svg");
  assert_contains (read_file ("paper/c.svg"), "<svg");
  g_assert_false (g_file_test ("outside.svg", G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/restyling/replaces-whole-words", test_labels);
  test_add ("/restyling/replaces-colours", test_colours);
  test_add ("/restyling/hides-each-part", test_parts);
  test_add ("/restyling/uses-the-templates-font", test_template_font);
  test_add ("/restyling/shows-the-selected-tests", test_selected_tests);
  test_add ("/restyling/tests-with-one-history-share-a-lane", test_alike_tests_share_a_lane);
  test_add ("/restyling/any-timeline-fits-its-page", test_any_timeline_fits);
  test_add ("/restyling/a-doubtful-date-is-marked", test_doubtful_date);
  test_add ("/restyling/a-heatmap-is-low-and-keeps-names-whole", test_heatmap_keeps_names_whole);
  test_add ("/restyling/kept-figures-follow-the-data", test_kept_figures);
  test_add ("/restyling/a-study-cannot-choose-where-figures-go", test_kept_figures_of_a_stranger);

  return g_test_run ();
}
