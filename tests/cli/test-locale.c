/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Under a German locale the words are German, and nothing that a program reads changes. */

#include <glib/gstdio.h>

#include "base/fl-folder.h"
#include "programs.h"

#define ENGLISH "LC_ALL=C.UTF-8"
#define VERSION "study --bug Pantry-7 --version vd4j"

/* Returns the variables that select it. */
static const char *
make_german_locale (void)
{
  const char *folder = keep (g_canonicalize_filename ("locales", NULL));
  const char *variables = text_printf ("LOCPATH=%s LC_ALL=de_DE.UTF-8",
                                       keep (g_shell_quote (folder)));

  g_assert_no_errno (g_mkdir (folder, 0777));
  g_assert_cmpint (run ("localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8").status, ==, 0);
  g_assert_cmpstr (run ("env %s locale decimal_point", variables).out, ==, ",\n");

  return variables;
}

static Outcome
cli_in (const char *locale, const char *arguments)
{
  return run ("env %s %s %s", locale, keep (g_shell_quote (g_getenv ("FAULTLINE_CLI"))), arguments);
}

static const char *
output_in (const char *locale, const char *arguments)
{
  Outcome outcome = cli_in (locale, arguments);

  if (outcome.status != 0)
    g_error ("%s: %s", arguments, outcome.err);

  return outcome.out;
}

static const char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return keep (g_regex_replace (regex, text, -1, 0, replacement, 0, NULL));
}

static void
test_words (void)
{
  const char *german = make_german_locale ();
  const char *table;

  assert_contains (cli_in (german, "bugs nowhere").err, "Diese Studie gibt es nicht.");
  assert_contains (cli_in (german, "bugs").err, "STUDIE fehlt.");
  assert_contains (output_in (german, "rank --help"), "nach Verdächtigkeit");

  cli_ok ("example study");
  assert_contains (output_in (german, "compare study"), "6 ohne zählenden Fehlschlag in vBuggy");
  output_in (german, "export study table-3 -o table.md");
  table = read_file ("table.md");
  assert_contains (table, "| Muster | Tests |");
  assert_contains (table, "| 1: Im Zeitfenster geschrieben | 2 | 28.6 |");
  assert_contains (table, "| Gesamt | 7 |");
}

static void
test_tables (void)
{
  static const char *const commands[] = {
    "rank study --bug Pantry-7 --version vd4j",
    "rank study --bug Pantry-7 --version vd4j --formula 'ef^1.5 / (ep + 0.25)' --level method",
    "evaluate study --bug Pantry-7 --version vbuggy --formula all",
    "tests study --bug Pantry-7 --version vd4j",
    "formulas",
    "bugs study",
    "timeline study --bug Pantry-5",
    "patterns study --summary",
    "knowledge study",
    "faults study",
    "ranks study",
    "compare study",
    "compare study --per-bug",
    "compare study --intervals --confidence 97.5",
    "categories study",
    "sample study --margin 12.5",
  };
  const char *german = make_german_locale ();

  cli_ok ("example study");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    for (guint json = 0; json <= 1; json++)
      {
        const char *line = text_printf ("%s --format %s", commands[i], json ? "json" : "csv");

        g_assert_cmpstr (output_in (german, line), ==, output_in (ENGLISH, line));
      }
}

static void
build_study (const char *locale)
{
  output_in (locale, "example study");
  output_in (locale, "label study --bug Pantry-1 --rater a --category new-test");
  output_in (locale, "settings study --project Pantry --set encoding=UTF-8");
  output_in (locale, "mine study");
}

static void
test_study (void)
{
  const char *german = make_german_locale ();
  const char *english;

  build_study (ENGLISH);
  english = fingerprint ("study");
  assert_contains (english, "study/timelines/Pantry-7.json ");
  build_study (german);
  g_assert_cmpstr (fingerprint ("study"), ==, english);

  fl_folder_remove ("study");
  build_study (german);
  g_assert_cmpstr (fingerprint ("study"), ==, english);
}

static void
test_collecting (void)
{
  const char *german = make_german_locale ();
  const char *script = "jobs " VERSION " --force --slurm";

  cli_ok ("example study");
  g_assert_cmpstr (output_in (german, script), ==, output_in (ENGLISH, script));

  assert_contains (output_in (german, "collect " VERSION " --force"), "collected");
  g_assert_cmpstr (output_in (ENGLISH, "jobs " VERSION), ==, "");
  assert_contains (output_in (ENGLISH, "jobs " VERSION " --timeout 7"), "Pantry-7");
}

/* A table that explains its rows has that sentence in its last column. */
static const char *
read_without_prose (const char *path)
{
  const char *text = read_file (path);

  if (g_str_has_suffix (path, ".json"))
    return replace (text, "\"(meaning|explanation)\": \".*\"", "");

  return g_regex_match_simple ("\\A.*,(meaning|explanation)\\r?\\n", text, 0, 0)
             ? replace (text, ",(\"[^\"]*\"|[^,\\n]*)\\r?$", "")
             : text;
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Each number in a figure's text, once. Longer words can leave a bar no room to repeat one. */
static const char *
list_numbers (const char *path)
{
  Outcome text = run ("xmllint --nonet --xpath \"//*[local-name()='text']//text()\" %s", path);
  g_autoptr (GRegex) regex = g_regex_new ("\\d+(?:[.,]\\d+)*", 0, 0, NULL);
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_cmpint (text.status, ==, 0);
  for (g_regex_match (regex, text.out, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      const char *number = keep (g_match_info_fetch (match, 0));

      if (!g_ptr_array_find_with_equal_func (numbers, number, g_str_equal, NULL))
        g_ptr_array_add (numbers, (gpointer) number);
    }
  g_assert_cmpuint (numbers->len, >, 0);
  g_ptr_array_sort (numbers, compare_strings);

  return keep (g_strjoinv (" ", (char **) numbers->pdata));
}

static void
compare_figures (const char *german, const char *english)
{
  Outcome attributes = run ("xmllint --nonet --xpath '//@*' %s", german);

  g_assert_cmpstr (read_file (german), !=, read_file (english));
  g_assert_cmpstr (list_numbers (german), ==, list_numbers (english));

  /* A point is the only place for a comma between digits, and has exactly one. */
  g_assert_true (g_regex_match_simple ("\\d\\.\\d", attributes.out, 0, 0));
  g_assert_false (g_regex_match_simple (
      "\\d,\\d", replace (attributes.out, "points=\"(-?[\\d.]+,-?[\\d.]+ ?)+\"", ""), 0, 0));
}

/* Returns how many files it has compared. */
static guint
compare_reports (const char *german, const char *english)
{
  g_auto (GStrv) names = fl_folder_list_names (english);
  guint count = 0;

  for (GStrv name = names; *name != NULL; name++)
    count += compare_reports (text_printf ("%s/%s", german, *name),
                              text_printf ("%s/%s", english, *name));

  if (g_str_has_suffix (english, ".csv") || g_str_has_suffix (english, ".json"))
    g_assert_cmpstr (read_without_prose (german), ==, read_without_prose (english));
  else if (g_str_has_suffix (english, ".svg"))
    compare_figures (german, english);
  else if (g_str_has_suffix (english, ".tex"))
    {
      g_assert_false (
          g_regex_match_simple ("\\d,\\d+(pt|bp|em|\\\\)|\\[U\\+", read_file (german), 0, 0));
      g_assert_null (strstr (read_file (english), "[U+"));
    }
  else
    return count;

  return 1;
}

static void
test_report (void)
{
  const char *german = make_german_locale ();

  /* In a narrower figure, a longer word would leave a bar no room for its share. */
  cli_ok ("example study");
  output_in (ENGLISH, "report study -o english --figures svg --width 26.5cm");
  output_in (german, "report study -o german --figures svg --width 26.5cm");

  assert_contains (read_file ("german/README.md"), "## Methodik");
  assert_contains (read_file ("german/figures/patterns.svg"), "Regel von Chen et al.");
  g_assert_cmpuint (compare_reports ("german", "english"), >, 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/locale/words-are-german", test_words);
  test_add ("/locale/csv-and-json-are-the-same", test_tables);
  test_add ("/locale/a-study-is-the-same", test_study);
  test_add ("/locale/what-is-collected-stays-current", test_collecting);
  test_add ("/locale/a-report-has-the-same-numbers", test_report);

  return g_test_run ();
}
