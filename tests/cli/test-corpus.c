/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"
#include "tables/fl-csv.h"

static FlCsv *
parse (const char *text, const char *column)
{
  g_autoptr (GError) error = NULL;
  FlCsv *csv;

  write_file ("out.csv", text);
  csv = fl_csv_load ("out.csv", (const char *const[]){ column, NULL }, &error);
  g_assert_no_error (error);

  return csv;
}

static void
compare_row (FlCsv *key, guint key_row, FlCsv *ours)
{
  static const char *const columns[] = { "tests",
                                         "failing",
                                         "elements",
                                         "first_rank_best",
                                         "first_rank_average",
                                         "first_rank_worst",
                                         "mean_rank_average" };
  guint row = 0;

  while (row < fl_csv_get_n_rows (ours)
         && !g_str_equal (fl_csv_get (ours, row, "formula"), fl_csv_get (key, key_row, "formula")))
    row++;
  g_assert_cmpuint (row, <, fl_csv_get_n_rows (ours));

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      const char *expected = fl_csv_get (key, key_row, columns[i]);
      const char *actual = fl_csv_get (ours, row, columns[i]);

      /* The key has six decimals. */
      if ((*expected == '\0') != (*actual == '\0')
          || ABS (g_ascii_strtod (expected, NULL) - g_ascii_strtod (actual, NULL)) > 1e-6)
        g_test_fail_printf ("line %u of the key: %s is %s, not %s", fl_csv_get_line (key, key_row),
                            columns[i], actual, expected);
    }
}

static void
test_cli_ranks (void)
{
  const char *spectra = corpus_path ("cli-spectra");
  g_autoptr (FlCsv) key = spectra != NULL
                              ? parse (read_file (corpus_path ("keys/cli-ranks.csv")), "bug")
                              : NULL;
  g_autoptr (FlCsv) ours = NULL;
  const char *last = "";

  if (key == NULL)
    return;

  g_assert_cmpuint (fl_csv_get_n_rows (key), ==, (guint64) 31 * 2 * 4);
  for (guint row = 0; row < fl_csv_get_n_rows (key); row++)
    {
      const char *folder = text_printf ("%s/%s/%s", spectra, fl_csv_get (key, row, "bug"),
                                        fl_csv_get (key, row, "version"));

      if (!g_str_equal (folder, last))
        {
          g_clear_pointer (&ours, fl_csv_free);
          ours = parse (cli_ok ("evaluate '%s' --format csv", folder), "formula");
          last = folder;
        }
      compare_row (key, row, ours);
    }
}

static void
check_table_3 (const char *folder)
{
  static const char *const table[][2] = {
    { "872", "558" }, { "43", "30" }, { "362", "155" }, { "378", "150" }
  };
  g_autoptr (FlCsv) summary = NULL;

  cli_ok ("import replication study --from '%s'", folder);
  summary = parse (cli_ok ("patterns study --summary --format csv"), "rule");

  for (guint row = 0; row < G_N_ELEMENTS (table); row++)
    {
      g_assert_cmpstr (fl_csv_get (summary, row, "rule"), ==, "paper");
      g_assert_cmpstr (fl_csv_get (summary, row, "tests"), ==, table[row][0]);
      g_assert_cmpstr (fl_csv_get (summary, row, "bugs"), ==, table[row][1]);
    }
}

static void
test_table_3 (void)
{
  const char *folder = corpus_path ("replication");
  g_autoptr (FlCsv) only_4 = NULL;

  if (folder == NULL)
    return;

  check_table_3 (folder);
  only_4 = parse (cli_ok ("bugs study --group only-4 --format csv"), "bug");
  g_assert_cmpuint (fl_csv_get_n_rows (only_4), ==, 150 - 24);
}

static void
test_table_3_ignores_labels (void)
{
  const char *folder = corpus_path ("replication");
  g_autoptr (GString) text = NULL;

  if (folder == NULL)
    return;

  text = g_string_new (read_file (text_printf ("%s/fault_triggering_tests.csv", folder)));
  g_assert_cmpuint (g_string_replace (text, ",1,\"[Timestamp", ",4,\"[Timestamp", 0), ==, 872);
  write_file ("relabelled/fault_triggering_tests.csv", text->str);
  write_file ("relabelled/timeline/bug_report.csv",
              read_file (text_printf ("%s/timeline/bug_report.csv", folder)));
  write_file ("relabelled/timeline/bug_fix.csv",
              read_file (text_printf ("%s/timeline/bug_fix.csv", folder)));

  check_table_3 ("relabelled");
}

static void
test_stored_ranks (void)
{
  const char *spectra = corpus_path ("cli-spectra");
  const char *rows;

  if (spectra == NULL)
    return;

  cli_ok ("import replication study --from '%s' --project Cli", corpus_path ("replication"));
  for (guint i = 0; i < 4; i++)
    {
      const char *version = i % 2 == 0 ? "vd4j" : "vbuggy";

      cli_ok ("attach study --bug Cli-%u --version %s '%s/Cli-%u/%s'", 7 + i / 2, version, spectra,
              7 + i / 2, version);
    }

  rows = cli_ok ("compare study --per-bug --bug Cli-7 --bug Cli-8 --formula ochiai --format csv");
  assert_contains (rows, "ranked,average,30.5,");
  assert_contains (rows, "ranked,average,32,");
  assert_contains (rows, "Cli-8,vd4j,ochiai,109,1,871,2,7.5,13,");
  assert_contains (rows, "Cli-8,vbuggy,ochiai,109,0,");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/corpus/evaluate-gives-every-row-of-cli-ranks", test_cli_ranks);
  test_add ("/corpus/the-published-events-give-table-3", test_table_3);
  test_add ("/corpus/table-3-does-not-come-from-the-labels", test_table_3_ignores_labels);
  test_add ("/corpus/attached-spectra-keep-their-ranks", test_stored_ranks);

  return g_test_run ();
}
