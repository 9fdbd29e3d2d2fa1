/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-retrieval.h"

#include "spectrum/fl-metrics.h"

/* Returns (element-type guint) the position of each fault's best candidate, once and in order. */
static GArray *
list_positions (FlRanking *ranking, FlFaults *faults)
{
  g_autoptr (GPtrArray) located = fl_faults_locate (faults, fl_ranking_get_elements (ranking),
                                                    NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < located->len; i++)
    {
      guint best = fl_metrics_find_first (ranking, located->pdata[i]);
      guint position = fl_ranking_get_position (ranking, fl_ranking_get_host (ranking, best));

      if (g_hash_table_add (seen, GUINT_TO_POINTER (position)))
        g_array_append_val (positions, position);
    }
  g_array_sort (positions, fl_compare_indexes);

  return positions;
}

/* The place of the fault with this @index, from 0, among the @count faults of a tie. */
static double
place_in_tie (FlTie tie, FlTieRule rule, guint index, guint count)
{
  if (rule == FL_TIES_EXPECTED)
    return tie.first - 1 + (index + 1) * (tie.last - tie.first + 2.0) / (count + 1);

  return fl_tie_get_rank ((FlTie){ tie.first + index, tie.last - (count - 1 - index) }, rule, 1);
}

static guint
get_element (FlRanking *ranking, GArray *positions, guint index)
{
  return fl_ranking_get_element_at (ranking, g_array_index (positions, guint, index));
}

/* Any candidate of any fault ends the search, so none of them is wasted. */
static double
measure_waste (FlRanking *ranking, FlFaults *faults, FlTie first, FlTieRule ties)
{
  g_autoptr (GHashTable) faulty = fl_faults_locate_all (faults, fl_ranking_get_elements (ranking));
  GHashTableIter iter;
  gpointer element;
  guint count = 0;

  g_hash_table_iter_init (&iter, faulty);
  while (g_hash_table_iter_next (&iter, &element, NULL))
    count += fl_ranking_get_tie (ranking, GPOINTER_TO_UINT (element)).first == first.first;

  return place_in_tie (first, ties, 0, MIN (count, first.last - first.first + 1)) - 1;
}

FlRetrieval
fl_retrieval_measure (FlRanking *ranking, FlFaults *faults, FlTieRule ties, guint cutoff)
{
  g_autoptr (GArray) positions = list_positions (ranking, faults);
  FlRetrieval self = { 0 };
  guint n_within = 0;

  for (guint start = 0, end; start < positions->len; start = end)
    {
      guint element = get_element (ranking, positions, start);
      FlTie tie = fl_ranking_get_tie (ranking, element);

      for (end = start + 1;
           end < positions->len
           && fl_ranking_get_tie (ranking, get_element (ranking, positions, end)).first
                  == tie.first;)
        end++;

      if (start == 0)
        self.wasted_effort = measure_waste (ranking, faults, tie, ties);
      for (guint i = start; i < end && fl_ranking_lists (ranking, element); i++)
        {
          double place = place_in_tie (tie, ties, i - start, end - start);

          self.average_precision += (i + 1) / place / positions->len;
          n_within += place <= cutoff;
        }
    }

  self.precision = (double) n_within / cutoff;
  self.recall = (double) n_within / positions->len;

  return self;
}
