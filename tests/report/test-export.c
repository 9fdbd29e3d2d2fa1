/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>
#include <unistd.h>

#include "exhibits/fl-exhibit.h"
#include "scenario.h"
#include "study/fl-study-file.h"

static const char *
output_of (const char *command)
{
  Outcome outcome = run ("%s", command);

  g_assert_cmpint (outcome.status, ==, 0);

  return outcome.out;
}

static void
assert_refused (int status, const char *arguments, const char *part)
{
  Outcome outcome = cli ("export study %s", arguments);

  assert_contains (outcome.err, part);
  g_assert_cmpint (outcome.status, ==, status);
}

/* The width and the height that pdfinfo gives, in points. */
static FlPoint
get_page_size (const char *path)
{
  char *rest = strstr (output_of (text_printf ("pdfinfo %s", path)), "Page size:")
               + strlen ("Page size:");
  double width = g_ascii_strtod (rest, &rest);

  return (FlPoint){ width, g_ascii_strtod (rest + strlen (" x"), NULL) };
}

static void
test_every_figure (void)
{
  static const char *const labels[][2] = {
    { "timeline", "reported" },
    { "heatmap", "not executable" },
    { "compare", "vBuggy" },
    { "timelines", "Pantry-3" },
    { "patterns", "The strict rule" },
    { "knowledge", "indirect" },
    { "categories", "Adding New Test" },
    { "rank-change", "vD4J" },
    { "top-k", "Tarantula" },
    { "ranks", "Barinel" },
    { "hindsight", "The tests knew the fix" },
    { "treemap", "Ochiai" },
  };

  cli_ok ("example study");
  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      const char *figure = text_printf (
          "%s %s", labels[i][0],
          fl_exhibit_source_is_one_bug (fl_exhibit_find (labels[i][0], NULL)->source)
              ? "--bug Pantry-3"
              : "");
      g_auto (GStrv) fonts = NULL;

      cli_ok ("export study %s -o figure.pdf", figure);
      cli_ok ("export study %s -o figure.svg", figure);
      assert_contains (output_of ("pdftotext figure.pdf -"), labels[i][1]);
      assert_contains (
          output_of ("xmllint --nonet --xpath \"//*[local-name()='text']/text()\" figure.svg"),
          labels[i][1]);

      /* Two lines of headings come first. The columns "emb", "sub" and "uni" must all say yes. */
      fonts = g_strsplit (g_strchomp ((char *) output_of ("pdffonts figure.pdf")), "\n", -1);
      g_assert_cmpuint (g_strv_length (fonts), >, 2);
      for (GStrv font = fonts + 2; *font != NULL; font++)
        {
          assert_contains (*font, " yes yes yes ");
          g_assert_null (strstr (*font, "Type 3"));
        }
    }
}

static FlStudy *
open_study_without_spectra (void)
{
  make_scenario ();
  cli_ok ("import replication study --from replication");

  return fl_study_open ("study", NULL);
}

/* The window passes on the timelines and the comparison that it has loaded. */
static void
test_loaded_data_is_checked (void)
{
  g_autoptr (FlStudy) study = open_study_without_spectra ();
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (study);
  g_autoptr (GPtrArray) formulas = fl_technique_list_main ();
  g_autoptr (GPtrArray) timelines = fl_study_load_timelines (study, bugs, NULL, NULL);
  FlComparisonOptions options = { { formulas }, .versions = FL_USUAL_VERSIONS };
  g_autoptr (FlComparison) comparison = fl_comparison_new (study, bugs, &options, 1, NULL, NULL,
                                                           NULL);
  FlExhibitRequest request = { study, bugs, .timelines = timelines, .comparison = comparison };
  g_autoptr (GError) error = NULL;
  g_auto (FlExhibit) exhibit = fl_exhibit_make (fl_exhibit_find ("table-5", NULL), &request,
                                                &error);

  g_assert_null (exhibit.table);
  assert_contains (error->message, "No bug has a spectrum yet.");
  assert_contains (cli ("export study table-5 -o a.csv").err, error->message);
}

static void
test_sizes (void)
{
  static const struct
  {
    const char *options;
    double width;
  } cases[] = {
    { "", 504 },
    { "--width 8.5cm", 240.945 },
    { "--width '120 mm'", 340.157 },
    { "--width 3,5in", 252 },
    { "--preset acm-single", 240.1 },
    { "--preset ieee-double", 514.072 },
    { "--preset slide --width 10in", 720 },
  };

  cli_ok ("example study");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      cli_ok ("export study top-k %s -o figure.pdf", cases[i].options);
      g_assert_cmpfloat_with_epsilon (get_page_size ("figure.pdf").x, cases[i].width, 0.01);
    }

  for (const char **name =
           (const char *[]){ "top-k", "rank-change", "treemap --bug Pantry-3", NULL };
       *name != NULL; name++)
    {
      cli_ok ("export study %s --height 3in -o figure.pdf", *name);
      g_assert_cmpfloat (get_page_size ("figure.pdf").y, ==, 216);
    }
  assert_refused (1, "ranks --height 2cm -o figure.pdf", "needs a height of");
}

static void
test_keeps_within_the_page (void)
{
  double whole;

  cli_ok ("example study");
  cli_ok ("export study top-k --preset slide -o figure.pdf");
  g_assert_cmpfloat (get_page_size ("figure.pdf").y, <=, 500);
  assert_contains (cli ("export study ranks --formula all --preset acm-single -o figure.pdf").err,
                   "the page has room for about 198");

  for (const char **name = (const char *[]){ "heatmap", "compare", "timeline", NULL };
       *name != NULL; name++)
    {
      cli_ok ("export study %s --bug Pantry-3 -o figure.pdf", *name);
      whole = get_page_size ("figure.pdf").y;
      cli_ok ("export study %s --bug Pantry-3 --height %.0fbp -o figure.pdf", *name, whole - 20);
      assert_contains (output_of ("pdftotext figure.pdf -"),
                       g_str_equal (*name, "timeline") ? "formatsDurations" : "minutes > 60");
    }

  cli_ok ("export study heatmap --bug Pantry-3 --lines 20-25 -o figure.pdf");
  assert_contains (output_of ("pdftotext figure.pdf -"), "The best-ranked fault, Wording.java:10,");
}

static void
test_type_keeps_its_size (void)
{
  cli_ok ("example study");
  cli_ok ("export study patterns --width 4in --font-size 10 --font 'dejavu serif' -o narrow.svg");
  cli_ok ("export study patterns --width 9in --font-size 10 --font 'dejavu serif' -o wide.svg");
  cli_ok ("export study patterns --font 'DejaVu Serif' -o figure.pdf");

  assert_contains (read_file ("narrow.svg"), "width=\"288pt\"");
  assert_contains (read_file ("narrow.svg"), "'DejaVu Serif', sans-serif\" font-size=\"11.25\"");
  assert_contains (read_file ("wide.svg"), "'DejaVu Serif', sans-serif\" font-size=\"11.25\"");
  assert_contains (output_of ("pdffonts figure.pdf"), "DejaVuSerif");
}

static void
test_png (void)
{
  g_autofree char *png = NULL;
  guint32 words[2];
  gsize size;

  cli_ok ("example study");
  cli_ok ("export study patterns --width 4in --dpi 150 -o figure.png");
  g_assert_true (g_file_get_contents ("figure.png", &png, &size, NULL));

  memcpy (&words[0], png + 16, sizeof *words);
  memcpy (&words[1], png + 41, sizeof *words);
  g_assert_cmpuint (GUINT32_FROM_BE (words[0]), ==, 600);
  g_assert_cmpmem (png + 37, 4, "pHYs", 4);
  g_assert_cmpuint (GUINT32_FROM_BE (words[1]), ==, 5906);

  /* pdfLaTeX checks the chunk's sum, and sizes the picture by it. */
  write_file ("a.tex", "\\documentclass{article}\\usepackage{graphicx}\\begin{document}\\sbox0{"
                       "\\includegraphics{figure.png}}\\typeout{wide \\the\\wd0}\\end{document}");
  assert_contains (output_of ("pdflatex -halt-on-error a.tex"), "wide 289.");
  assert_refused (1, "patterns --width 90in --dpi 2400 -o figure.png", "too many pixels");
}

static void
test_source_stays_text_in_svg (void)
{
  make_scenario_study ();
  cli_ok ("export study heatmap --bug Calc-1 -o figure.svg");
  assert_contains (output_of ("xmllint --nonet --xpath 'string(/)' figure.svg"),
                   "return a; // <b>&amp;");
}

static void
test_paper_tables (void)
{
  const char *folder = corpus_path ("replication");

  if (folder == NULL)
    return;

  cli_ok ("import replication study --from '%s'", folder);
  cli_ok ("export study table-2 -o subjects.csv");
  cli_ok ("export study table-3 -o patterns.md");
  assert_contains (read_file ("subjects.csv"), "\nCli,39,66,0,,\nClosure,174,545,0,,\n");
  assert_contains (read_file ("subjects.csv"), "\nTotal,809,1655,0,,\n");
  assert_contains (read_file ("patterns.md"), "| 1: Written in the window | 872 | 52.7 | 558 |");
  assert_contains (read_file ("patterns.md"), "in the window | 378 | 22.8 | 150 |");
  assert_refused (1, "table-5 -o ranks.tex", "No bug has a spectrum");
}

/* Calc-1 has pattern 3. It ranks 1 in vD4J, and no test fails in vBuggy. */
static void
test_tables_of_ranks (void)
{
  make_scenario_study ();
  cli_ok ("export study table-2 -o subjects.csv");
  cli_ok ("export study table-5 --version vd4j --formula ochiai -o changed.csv");
  cli_ok ("export study table-6 --version vd4j --formula ochiai -o untouched.csv");
  cli_ok ("export study table-7 -o failures.csv");
  cli_ok ("export study table-5 -o both.tex");

  assert_contains (read_file ("subjects.csv"), "\nCalc,1,1,1,6,2\n");
  g_assert_cmpstr (read_file ("changed.csv"), ==,
                   "technique,version,bugs,top1,top3,top5,mfr,mar,mfr_ratio,mar_ratio\nOchiai,vD4J,"
                   "1,1,1,1,1,1,1,1\n");
  assert_contains (read_file ("untouched.csv"), "\nOchiai,vD4J,0,0,0,0,,,,\n");
  assert_contains (read_file ("failures.csv"),
                   "\nCalc,1,1,1,0,0,0,0,0,0,0\nTotal,1,1,1,0,0,0,0,0,0,0\n");
  assert_contains (read_file ("both.tex"), "1 with no failure that counts in vBuggy");
}

/* Root is not held by permissions unless it gives up that capability. */
static Outcome
export_hampered (const char *preparation, const char *path)
{
  return run ("%s sh -c \"%s; exec '%s' export study patterns -o %s\"",
              geteuid () == 0 ? "setpriv --bounding-set -dac_override" : "", preparation,
              g_getenv ("FAULTLINE_CLI"), path);
}

static void
test_failure_keeps_the_earlier_file (void)
{
  static const char *const cases[][2] = {
    { "trap '' XFSZ; ulimit -f 4", "out/figure.pdf: File too large" },
    { "chmod a-w out/figure.pdf", "out/figure.pdf: Permission denied" },
    { "chmod a-w out", "out/figure.pdf: Permission denied" },
  };
  const char *before;

  cli_ok ("example study");
  write_file ("out/figure.pdf", "earlier");
  write_file ("out/figure.eps", "earlier");
  before = fingerprint ("out");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome = export_hampered (cases[i][0], "out/figure.pdf");

      output_of ("chmod -R u+w out");
      assert_contains (outcome.err, cases[i][1]);
      g_assert_cmpint (outcome.status, ==, 1);
    }

  assert_refused (2, "patterns -o out/figure.eps", "must end in .pdf, .svg or .png");
  assert_refused (2, "table-3 -o out/figure.pdf", "must end in .tex");
  assert_refused (2, "patterns --width 8 -o out/figure.pdf", "--width: “8” is not a length");
  assert_refused (2, "patterns --width 2cm -o out/figure.pdf", "at least 68 mm");
  assert_refused (2, "patterns --font 'DejaVu Serf' -o out/figure.pdf",
                  "Did you mean “DejaVu Serif”?");
  assert_refused (2, "patterns --font-size nan -o out/figure.pdf", "from 4 to 72");
  assert_refused (2, "table-8 -o out/figure.pdf", "The tables are table-2");
  assert_refused (1, "patterns -o out/missing/figure.pdf", "No such file");
  g_assert_cmpstr (fingerprint ("out"), ==, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/export/loaded-data-is-checked-too", test_loaded_data_is_checked);
  test_add ("/export/every-figure-has-embedded-fonts-and-real-text", test_every_figure);
  test_add ("/export/has-the-size-asked-for", test_sizes);
  test_add ("/export/keeps-within-the-page-or-warns", test_keeps_within_the_page);
  test_add ("/export/keeps-the-type-at-any-width", test_type_keeps_its_size);
  test_add ("/export/png-has-and-states-its-resolution", test_png);
  test_add ("/export/source-stays-text-in-svg", test_source_stays_text_in_svg);
  test_add ("/export/gives-the-papers-tables-2-and-3", test_paper_tables);
  test_add ("/export/gives-tables-5-to-7", test_tables_of_ranks);
  test_add ("/export/that-fails-says-why-and-keeps-the-earlier-file",
            test_failure_keeps_the_earlier_file);

  return g_test_run ();
}
