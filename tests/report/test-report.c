#include <glib/gstdio.h>

#include "figures/fl-catalog.h"
#include "latex.h"
#include "scenario.h"

static gboolean
exists (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
test_has_everything (void)
{
  cli_ok ("example study");
  cli_ok ("report study -o out --ties worst --rule strict");

  for (FlFigureKind kind = 0; fl_figure_kind_names[kind] != NULL; kind++)
    for (const char **extension = (const char *[]){ "pdf", "svg", "csv", NULL }; *extension != NULL;
         extension++)
      g_assert_true (exists (text_printf (
          "out/%s/%s.%s", fl_figure_kind_is_of_bug (kind) ? "bugs/Pantry-3" : "figures",
          fl_figure_kind_names[kind], *extension)));
  for (guint number = 2; number <= 7; number++)
    for (const char **extension = (const char *[]){ "tex", "md", "csv", "json", NULL };
         *extension != NULL; extension++)
      g_assert_true (exists (text_printf ("out/tables/table-%u.%s", number, *extension)));

  g_assert_cmpstr (read_file ("out/tables/comparison.csv"), ==,
                   csv ("compare study --ties worst --rule strict"));
  assert_contains (read_file ("out/README.md"), "Ties take their worst rank.");
  assert_contains (read_file ("out/README.md"), "Groups follow the strict rule.");
  assert_contains (read_file ("out/README.md"), "with no failing test in vBuggy");
  assert_contains (read_file ("out/README.md"), "- Labels: It has no rows.");
  g_assert_cmpint (run ("env -C out sha256sum -c SHA256SUMS").status, ==, 0);
  assert_contains (typeset_file ("out", "report"), "Ranks for Bugs of Pattern 3");
}

static void
test_publishers (void)
{
  static const char *const classes[][2] = { { "acm-single", "[sigconf]{acmart}" },
                                            { "acm-double", "[sigconf]{acmart}" },
                                            { "ieee-single", "[conference]{IEEEtran}" },
                                            { "ieee-double", "[conference]{IEEEtran}" } };

  if (run ("kpsewhich acmart.cls IEEEtran.cls").status != 0)
    {
      g_test_skip ("TeX has no acmart or no IEEEtran");
      return;
    }

  cli_ok ("example study");
  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++)
    {
      cli_ok ("report study -o %s --preset %s", classes[i][0], classes[i][0]);
      assert_contains (typeset (classes[i][0], classes[i][1],
                                "\\title{T}\\maketitle\\input{methods}\\input{floats}"),
                       "Tarantula");
    }
}

static void
test_same_bytes (void)
{
  const char *first;

  cli_ok ("example study");
  cli_ok ("report study -o out --figures pdf --figures svg --figures png --dpi 40 --jobs 1");
  first = fingerprint ("out");
  g_assert_null (strstr (run ("pdfinfo out/figures/patterns.pdf").out, "Date"));

  g_assert_cmpint (g_rename ("study", "moved"), ==, 0);
  g_assert_cmpint (g_rename ("out", "earlier"), ==, 0);
  g_assert_cmpint (run ("env TZ=Asia/Tokyo '%s' report moved -o out --figures pdf --figures svg "
                        "--figures png --dpi 40 --jobs 4",
                        g_getenv ("FAULTLINE_CLI"))
                       .status,
                   ==, 0);
  g_assert_cmpstr (fingerprint ("out"), ==, first);

  cli_ok ("export moved top-k -o top-k.pdf");
  g_assert_cmpint (run ("cmp top-k.pdf out/figures/top-k.pdf").status, ==, 0);
}

static void
test_loses_nothing (void)
{
  const char *before;
  Outcome outcome;

  cli_ok ("example study");
  write_file ("package/README.md", "Ours");
  outcome = cli ("report study -o package");
  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "package/README.md: this is not as an earlier report left it");
  g_assert_cmpstr (run ("ls -A package").out, ==, "README.md\n");

  cli_ok ("report study -o out");
  write_file ("out/notes.txt", "Mine");
  write_file ("out/bugs/Pantry-2/timeline.svg", "Edited");
  before = fingerprint ("out");
  g_assert_cmpint (cli ("report study -o out --grey").status, ==, 1);
  outcome = run ("sh -c \"trap '' XFSZ; ulimit -f 8; exec '%s' report study -o out\"",
                 g_getenv ("FAULTLINE_CLI"));
  assert_contains (outcome.err, "out/figures/timelines.pdf: File too large");
  g_assert_cmpstr (fingerprint ("out"), ==, before);

  cli_ok ("report study -o out --bug Pantry-3");
  assert_contains (read_file ("out/methods.tex"), "1 of the study’s 7 bugs is included.");
  g_assert_false (exists ("out/bugs/Pantry-1"));
  g_assert_cmpstr (read_file ("out/bugs/Pantry-2/timeline.svg"), ==, "Edited");
  g_assert_cmpstr (read_file ("out/notes.txt"), ==, "Mine");
}

static void
test_without_spectra (void)
{
  make_scenario ();
  cli_ok ("import replication study --from replication");
  cli_ok ("report study -o out");

  g_assert_false (exists ("out/tables/table-5.tex"));
  assert_contains (read_file ("out/README.md"),
                   "- Ranks for Bugs of Pattern 3: No bug has a spectrum");
  assert_contains (typeset_file ("out", "report"), "Timelines of the Triggering Tests");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/report/has-every-figure-and-table-and-the-methods", test_has_everything);
  test_add ("/report/fits-the-pages-of-acm-and-ieee", test_publishers);
  test_add ("/report/has-the-same-bytes-wherever-it-is-made", test_same_bytes);
  test_add ("/report/replaces-only-its-own-files", test_loses_nothing);
  test_add ("/report/says-what-the-study-has-no-data-for", test_without_spectra);

  return g_test_run ();
}
