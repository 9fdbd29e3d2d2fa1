/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "regression/fl-isolation.h"
#include "regression/fl-search.h"
#include "support.h"

#define MOST_CHANGES 7

/* Subsets are numbers here, with a bit for each change. */
typedef struct
{
  guint n_changes;
  FlSubsetVerdict verdicts[1 << MOST_CHANGES];
  int n_asked[1 << MOST_CHANGES];
} Table;

static guint
to_bits (const char *subset)
{
  guint bits = 0;

  for (guint i = 0; subset[i] != '\0'; i++)
    bits |= (guint) (subset[i] == '1') << i;

  return bits;
}

static gboolean
look_up (const char *subset, guint worker, FlSubsetVerdict *verdict, gpointer data, GError **error)
{
  Table *table = data;

  g_assert_cmpint (g_atomic_int_add (&table->n_asked[to_bits (subset)], 1), ==, 0);
  *verdict = table->verdicts[to_bits (subset)];

  return TRUE;
}

static Table
make_table (GRand *random)
{
  Table table = { g_rand_int_range (random, 1, MOST_CHANGES + 1) };
  guint all = (1U << table.n_changes) - 1;
  double builds = g_rand_double (random);
  double passes = g_rand_double (random);

  for (guint bits = 1; bits < all; bits++)
    table.verdicts[bits] = g_rand_double (random) > builds   ? FL_SUBSET_NEITHER
                           : g_rand_double (random) < passes ? FL_SUBSET_PASS
                                                             : FL_SUBSET_FAIL;
  table.verdicts[0] = FL_SUBSET_PASS;
  table.verdicts[all] = FL_SUBSET_FAIL;

  return table;
}

static void
search (Table table, guint budget, guint n_workers, FlFindings *findings)
{
  g_assert_true (fl_search_run (&(FlSearch){ table.n_changes, budget, n_workers, look_up, &table },
                                findings, NULL));
}

/* F has this with a @flip of 0, and Q with one of all the changes. */
static gboolean
holds (const Table *table, guint bits, guint flip)
{
  return table->verdicts[bits ^ flip] == (flip == 0 ? FL_SUBSET_FAIL : FL_SUBSET_PASS);
}

static void
assert_all_smallest (const Table *table, GPtrArray *found, guint flip)
{
  gboolean is_found[1 << MOST_CHANGES] = { 0 };
  int least = MOST_CHANGES;

  for (guint bits = 0; bits < 1U << table->n_changes; bits++)
    if (holds (table, bits, flip))
      least = MIN (least, __builtin_popcount (bits));

  for (guint i = 0; i < found->len; i++)
    {
      g_assert_false (is_found[to_bits (found->pdata[i])]);
      is_found[to_bits (found->pdata[i])] = TRUE;
    }
  for (guint bits = 0; bits < 1U << table->n_changes; bits++)
    g_assert_cmpint (is_found[bits], ==,
                     holds (table, bits, flip) && __builtin_popcount (bits) == least);
}

static void
test_agrees_with_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2013);
  guint cases_seen = 0;

  for (guint round = 0; round < 3000; round++)
    {
      Table table = make_table (random);
      g_auto (FlFindings) findings = { 0 };

      search (table, 1U << table.n_changes, 1 + (round % 10 == 0) * 2, &findings);
      g_assert_true (fl_findings_are_exact (&findings));
      assert_all_smallest (&table, findings.failing, 0);
      assert_all_smallest (&table, findings.complements, (1U << table.n_changes) - 1);
      cases_seen |= 1U << fl_set_case_find (findings.failing->pdata[0],
                                            findings.complements->pdata[0]);
    }

  g_assert_cmphex (cases_seen, ==, 0x3fe);
}

static void
assert_none_to_spare (const Table *table, const char *set, guint flip)
{
  guint bits = to_bits (set);

  g_assert_true (holds (table, bits, flip));
  for (guint i = 0; i < table->n_changes; i++)
    g_assert_true (!(bits >> i & 1) || !holds (table, bits ^ 1U << i, flip));
}

static void
test_delta_debugging (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2002);
  guint n_over = 0;

  for (guint round = 0; round < 500; round++)
    {
      Table table = make_table (random);
      guint all = (1U << table.n_changes) - 1;
      guint budget = g_rand_int_range (random, 1, 24);
      g_auto (FlFindings) alone = { 0 };
      g_auto (FlFindings) together = { 0 };

      search (table, budget, 1, &alone);
      search (table, budget, 3, &together);
      assert_none_to_spare (&table, alone.failing->pdata[0], 0);
      assert_none_to_spare (&table, alone.complements->pdata[0], all);
      g_assert_cmpstr (alone.failing->pdata[0], ==, together.failing->pdata[0]);
      g_assert_cmpstr (alone.complements->pdata[0], ==, together.complements->pdata[0]);

      n_over += alone.is_over_budget;
      if (!alone.is_over_budget)
        {
          g_assert_cmpuint (alone.n_tried, <=, MAX (budget, 2));
          assert_all_smallest (&table, alone.failing, 0);
          assert_all_smallest (&table, alone.complements, all);
        }
    }

  g_assert_cmpuint (n_over, >, 100);
}

static gboolean
fail_with_two (const char *subset,
               guint worker,
               FlSubsetVerdict *verdict,
               gpointer data,
               GError **error)
{
  *verdict = fl_subset_has (subset, 77) && fl_subset_has (subset, 1500) ? FL_SUBSET_FAIL
                                                                        : FL_SUBSET_PASS;

  return TRUE;
}

static void
test_many_changes (void)
{
  g_auto (FlFindings) findings = { 0 };

  g_assert_true (fl_search_run (&(FlSearch){ 2000, FL_SEARCH_DEFAULT_BUDGET, 1, fail_with_two },
                                &findings, NULL));
  g_assert_false (fl_findings_are_exact (&findings));
  g_assert_cmpuint (fl_subset_get_size (findings.failing->pdata[0]), ==, 2);
  g_assert_cmpuint (fl_subset_get_size (findings.complements->pdata[0]), ==, 1);
  g_assert_cmpuint (findings.n_tried, <, 200);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/search/agrees-with-brute-force", test_agrees_with_brute_force);
  test_add ("/search/delta-debugging", test_delta_debugging);
  test_add ("/search/many-changes", test_many_changes);

  return g_test_run ();
}
