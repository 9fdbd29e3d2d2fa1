/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-spectrum-tables.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"

/* The first in the alphabet, so that the example is always the same. */
static const char *
find_first_path (GHashTable *paths)
{
  const char *first = NULL;
  GHashTableIter iter;
  gpointer path;

  for (g_hash_table_iter_init (&iter, paths); g_hash_table_iter_next (&iter, &path, NULL);)
    if (first == NULL || strcmp (path, first) < 0)
      first = path;

  return first;
}

static void
describe_test_code (GString *text, GHashTable *paths)
{
  guint count = g_hash_table_size (paths);

  if (count > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%u file is test code, and is not ranked: %s. Include '*' to rank every file.",
                  "%u files are test code, and are not ranked, such as %s. Include '*' to rank "
                  "every file.",
                  count),
        count, find_first_path (paths));
}

static void
describe_repeats (GString *text, const FlRepeats *repeats)
{
  guint count = repeats != NULL ? fl_matrix_get_n_rows (repeats->united) : 0;

  if (count == 0)
    return;

  g_string_append_printf (g_string_append_c (text, ' '),
                          ngettext ("%u test ran more than once, and counts once.",
                                    "%u tests ran more than once, and each counts once.", count),
                          count);
  if (repeats->n_mixed > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%u test failed in only some of its runs, and counts as failing.",
                  "%u tests failed in only some of their runs, and count as failing.",
                  repeats->n_mixed),
        repeats->n_mixed);
}

static void
describe_idle_failures (GString *text, FlElements *elements)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  const char *example = NULL;
  guint count = 0;

  /* One element that every failing test executed saves unpacking the matrix. */
  for (guint i = 0; i < fl_elements_get_count (elements); i++)
    if (fl_elements_get (elements, i)->counts.nf == 0)
      return;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_elements_get_role (elements, i) == FL_ROLE_FAILING
        && fl_elements_count_executed (elements, i) == 0 && count++ == 0)
      example = fl_spectrum_get_test (spectrum, i)->name;

  if (count > 0 && fl_elements_get_count (elements) > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%u failing test executed nothing that is ranked: “%s”.",
                  "%u failing tests executed nothing that is ranked, such as “%s”.", count),
        count, example);
}

char *
fl_elements_describe_omissions (FlElements *elements)
{
  GString *text = g_string_new (NULL);

  describe_test_code (text, fl_elements_get_test_code (elements));
  describe_repeats (text, fl_elements_get_repeats (elements));
  describe_idle_failures (text, elements);

  return g_string_free (text, FALSE);
}

static gboolean
excludes_any (FlSpectrum *spectrum, const FlCounting *counting)
{
  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    if (!fl_counting_admits (&(FlCounting){ .exclude = counting->exclude },
                             fl_spectrum_get_path (spectrum, i)))
      return TRUE;

  return FALSE;
}

/* A sentence about an option that has no effect on this spectrum, or NULL. */
static char *
dup_misuse (FlElements *elements)
{
  const FlCounting *counting = fl_elements_get_counting (elements);

  if (fl_elements_get_count (elements) == 0)
    return counting->include != NULL || counting->exclude != NULL
               ? g_strdup (_ ("the patterns to include and exclude leave no file to rank."))
               : NULL;

  if (counting->level != FL_LEVEL_LINE && counting->aggregate == FL_AGGREGATE_BEST_LINE
      && !fl_spectrum_has_lines (fl_elements_get_spectrum (elements)))
    return g_strdup (_ (
        "this spectrum has no lines, so “best-line” goes by the smallest elements that it has."));

  if (counting->exclude != NULL && !excludes_any (fl_elements_get_spectrum (elements), counting))
    return g_strdup_printf (_ ("no file’s path matches %s, so that leaves nothing out."),
                            counting->exclude);

  return NULL;
}

char *
fl_ranking_dup_caveat (FlRanking *ranking)
{
  g_autofree char *misuse = dup_misuse (fl_ranking_get_elements (ranking));
  g_autofree char *omissions = fl_elements_describe_omissions (fl_ranking_get_elements (ranking));

  if (misuse != NULL)
    return g_strconcat (misuse, omissions, NULL);

  return *omissions != '\0' ? g_strdup (omissions + 1) : NULL;
}

/* A sentence after a space, or "". BugsJS's convention counts skipped tests. */
static char *
describe_skipped (FlElements *elements)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  GString *text = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    count += fl_spectrum_get_test (spectrum, i)->outcome == FL_OUTCOME_SKIP
             && fl_elements_get_role (elements, i) == FL_ROLE_NONE
             && !fl_elements_is_repeat (elements, i);
  if (count > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%u skipped test is left out.", "%u skipped tests are left out.", count), count);

  return g_string_free (text, FALSE);
}

/* A technique can rank a version that has no spectrum, and then there is nothing to count. */
static void
add_counts (FlTable *table, const FlCounts *counts)
{
  const guint values[] = { counts->ef, counts->ep, counts->nf, counts->np };
  gboolean has_tests = counts->ef + counts->ep + counts->nf + counts->np > 0;

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    if (has_tests)
      fl_table_add_integer (table, values[i]);
    else
      fl_table_add_missing (table);
}

FlTable *
fl_tabulate_ranking (FlRanking *ranking, FlTieRule ties, guint top)
{
  static const FlColumn columns[] = {
    { "rank", FL_COLUMN_RANK },    { "file", FL_COLUMN_TEXT },
    { "line", FL_COLUMN_INTEGER }, { "name", FL_COLUMN_TEXT },
    { "score", FL_COLUMN_SCORE },  { "ef", FL_COLUMN_INTEGER },
    { "ep", FL_COLUMN_INTEGER },   { "nf", FL_COLUMN_INTEGER },
    { "np", FL_COLUMN_INTEGER },   { NULL },
  };
  FlElements *elements = fl_ranking_get_elements (ranking);
  guint count = fl_elements_get_count (elements);
  g_autofree char *rules = fl_counting_describe (fl_elements_get_counting (elements),
                                                 fl_ranking_get_formula (ranking) != NULL);
  g_autofree char *skipped = describe_skipped (elements);
  FlLevel level = fl_elements_get_level (elements);
  FlTable *table = fl_table_new (columns);

  /* A method's row looks like that of its first line. */
  if (level != FL_LEVEL_LINE)
    fl_table_add_columns (table, (FlColumn[]){ { "level", FL_COLUMN_TEXT }, { NULL } });

  if (fl_ranking_get_formula (ranking) == NULL)
    fl_table_add_columns (table, (FlColumn[]){ { "reason", FL_COLUMN_TEXT }, { NULL } });

  fl_table_take_note (table, g_strdup_printf ("%s. %s%s%s", fl_ranking_get_title (ranking),
                                              fl_tie_rule_describe (ties), rules, skipped));

  for (guint position = 0; position < count && (top == 0 || position < top); position++)
    {
      guint index = fl_ranking_get_element_at (ranking, position);
      const FlElement *element = fl_elements_get (elements, index);

      fl_table_add_real (table, fl_ranking_get_rank (ranking, index, ties));
      fl_table_add_text (table, element->file);
      fl_table_add_nonzero (table, element->line);
      fl_table_take_text (table, fl_elements_dup_name (elements, index));
      fl_table_add_real (table, fl_ranking_get_score (ranking, index));
      add_counts (table, &element->counts);
      if (level != FL_LEVEL_LINE)
        fl_table_add_text (table, fl_level_names[level]);
      if (fl_ranking_get_formula (ranking) == NULL)
        fl_table_add_text (table, fl_ranking_get_reason (ranking, index));
    }

  return table;
}

FlTable *
fl_tabulate_tests (FlElements *elements, gboolean with_whole_traces)
{
  static const FlColumn columns[] = {
    { "test", FL_COLUMN_TEXT },
    { "outcome", FL_COLUMN_TEXT },
    { "elements", FL_COLUMN_INTEGER },
    { "relation", FL_COLUMN_TEXT },
    { "flaky", FL_COLUMN_TEXT },
    { "message", FL_COLUMN_TEXT },
    { NULL },
  };
  static const char *const relations[] = { NULL, "related", "unrelated" };
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  g_autofree char *omissions = fl_elements_describe_omissions (elements);
  FlTable *table = fl_table_new (columns);

  if (*omissions != '\0')
    fl_table_take_note (table, g_strdup (omissions + 1));

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (fl_elements_is_repeat (elements, i))
        continue;

      fl_table_add_text (table, test->name);
      fl_table_add_text (table, fl_outcome_names[test->outcome]);
      fl_table_add_integer (table, fl_elements_count_executed (elements, i));
      fl_table_add_text (table, relations[test->relation]);
      fl_table_add_text (table, test->failed_by_probes ? "probes" : test->flaky ? "flaky" : NULL);
      if (*test->trace == '\0')
        fl_table_add_missing (table);
      else
        fl_table_take_text (table, with_whole_traces ? g_strdup (test->trace)
                                                     : fl_text_excerpt (test->trace));
    }

  return table;
}
