/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which tests count, and which elements each has executed. */

#include "spectrum/fl-elements-private.h"

/* If more tests than this count otherwise than in the tallies, counting anew is quicker. */
#define MOST_CORRECTIONS 100

/* Some of an element's columns: those that lie in one word of a row. */
typedef struct
{
  guint64 mask;
  guint word;
} Span;

/* Links the columns that count for each element into a list, in ascending order. Returns each
 * column's successor. */
static guint *
link_columns (FlElements *self, guint *first_column)
{
  guint n_columns = fl_spectrum_get_n_probes (self->spectrum);
  guint *next = g_new0 (guint, n_columns);

  for (guint i = 0; i < self->elements->len; i++)
    first_column[i] = n_columns;
  for (guint column = n_columns; column-- > 0;)
    if (self->owners[column] != FL_NO_ELEMENT)
      {
        next[column] = first_column[self->owners[column]];
        first_column[self->owners[column]] = column;
      }

  for (guint column = 0; self->counting.level == FL_LEVEL_METHOD && column < n_columns; column++)
    if (self->owners[column] != FL_NO_ELEMENT && fl_spectrum_is_entry (self->spectrum, column))
      {
        next[column] = n_columns;
        first_column[self->owners[column]] = column;
      }

  return next;
}

static void
gather_spans (FlElements *self, guint *first_column)
{
  guint n_columns = fl_spectrum_get_n_probes (self->spectrum);
  g_autofree guint *next = link_columns (self, first_column);

  self->sole = g_malloc0 ((n_columns / 64 + 1) * sizeof (guint64));
  self->spans = g_array_sized_new (FALSE, FALSE, sizeof (Span), self->elements->len);
  self->first_span = g_new (guint, self->elements->len + 1);
  self->merged = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint element = 0; element < self->elements->len; element++)
    {
      guint column = first_column[element];

      self->first_span[element] = self->spans->len;
      if (column < n_columns && next[column] < n_columns)
        g_array_append_val (self->merged, element);
      else
        fl_bits_set (self->sole, column);

      while (column < n_columns)
        {
          Span span = { 0, column / 64 };

          for (; column < n_columns && column / 64 == span.word; column = next[column])
            fl_bits_set ((guint8 *) &span.mask, column % 64);
          g_array_append_val (self->spans, span);
        }
    }
  self->first_span[self->elements->len] = self->spans->len;
}

static inline gboolean
row_has (FlElements *self, const guint8 *row, guint element)
{
  guint64 hits = 0;

  for (guint i = self->first_span[element]; i < self->first_span[element + 1]; i++)
    {
      const Span *span = &g_array_index (self->spans, Span, i);
      guint64 word;

      memcpy (&word, row + span->word * sizeof word, sizeof word);
      hits |= word & span->mask;
    }

  return hits != 0;
}

static guint
get_united_row (FlElements *self, guint test)
{
  return self->repeats != NULL ? self->repeats->united_rows[test] : FL_NO_ROW;
}

const guint8 *
fl_elements_get_row (FlElements *self, guint test)
{
  return get_united_row (self, test) != FL_NO_ROW
             ? fl_matrix_get_row (self->repeats->united, get_united_row (self, test))
             : fl_spectrum_get_row (self->spectrum, test);
}

/* Adds to each element's count the @rows that have its first column. */
static void
count_rows (FlElements *self,
            FlMatrix *matrix,
            GArray *rows,
            const guint *first_column,
            guint *counts)
{
  g_autofree guint *by_column = g_new (guint, fl_spectrum_get_n_probes (self->spectrum));

  fl_matrix_count_columns (matrix, (const guint *) rows->data, rows->len, by_column);
  for (guint i = 0; i < self->elements->len; i++)
    counts[i] += by_column[first_column[i]];
}

/* Returns, for each element, how many of @tests executed it. */
static guint *
count_tests (FlElements *self, GArray *tests, const guint *first_column)
{
  g_autoptr (GArray) single = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) united = g_array_new (FALSE, FALSE, sizeof (guint));
  guint *by_element = g_new0 (guint, self->elements->len);
  const guint *merged = (const guint *) self->merged->data;

  for (guint t = 0; t < tests->len; t++)
    {
      guint test = g_array_index (tests, guint, t);
      guint row = get_united_row (self, test);

      if (row != FL_NO_ROW)
        g_array_append_val (united, row);
      else
        g_array_append_val (single, test);
    }
  count_rows (self, fl_spectrum_get_matrix (self->spectrum), single, first_column, by_element);
  if (united->len > 0)
    count_rows (self, self->repeats->united, united, first_column, by_element);

  for (guint i = 0; i < self->merged->len; i++)
    by_element[merged[i]] = 0;
  for (guint t = 0; t < tests->len; t++)
    {
      const guint8 *row = fl_elements_get_row (self, g_array_index (tests, guint, t));

      for (guint i = 0; i < self->merged->len; i++)
        by_element[merged[i]] += row_has (self, row, merged[i]);
    }

  return by_element;
}

static FlRole
get_usual_role (const FlTest *test)
{
  if (test->outcome == FL_OUTCOME_SKIP)
    return FL_ROLE_NONE;

  return fl_test_has_failed (test) ? FL_ROLE_FAILING : FL_ROLE_PASSING;
}

static gboolean
has_run (FlElements *self, guint test)
{
  return fl_spectrum_get_test (self->spectrum, test)->outcome != FL_OUTCOME_SKIP;
}

static void
credit_loading (FlElements *self, const guint *first_column)
{
  guint n_idle = 0;

  for (guint t = 0; t < fl_spectrum_get_n_tests (self->spectrum); t++)
    n_idle += !has_run (self, t) && fl_elements_get_role (self, t) == FL_ROLE_PASSING;

  self->loaded = g_malloc0 (self->elements->len / 8 + 1);
  for (guint i = 0; i < self->places->len; i++)
    {
      const FlColumnPlace *place = &g_array_index (self->places, FlColumnPlace, i);
      guint first = first_column[place->element];

      /* Loading executes the line that defines a function, which is no call of it. */
      if (!fl_spectrum_is_loaded (self->spectrum, place->column)
          || (self->counting.level == FL_LEVEL_METHOD && place->column != first
              && fl_spectrum_is_entry (self->spectrum, first)))
        continue;

      fl_bits_set (self->loaded, place->element);
      g_array_index (self->elements, FlElement, place->element).counts =
          (FlCounts){ self->n_failing, self->n_passing - n_idle, 0, n_idle };
    }
}

static gboolean
has_other_role (FlElements *self, guint test)
{
  return fl_elements_get_role (self, test)
         != get_usual_role (fl_spectrum_get_test (self->spectrum, test));
}

/* Whether the spectrum's tallies are of nearly the same tests, and of the same sets of columns. */
static gboolean
fit_tallies (FlElements *self, const FlTally *tallies, const guint *first_column)
{
  guint n_corrections = 0;

  for (guint t = 0; t < fl_spectrum_get_n_tests (self->spectrum); t++)
    {
      const FlTest *test = fl_spectrum_get_test (self->spectrum, t);

      n_corrections += has_other_role (self, t);

      /* Whether the tallies count a flaky failure depends on the release that wrote them. */
      if (n_corrections > MOST_CORRECTIONS || (fl_test_has_failed (test) && test->flaky))
        return FALSE;
    }

  for (guint column = 0; column < fl_spectrum_get_n_probes (self->spectrum); column++)
    {
      guint owner = self->owners[column];
      guint leader = tallies[column].leader;

      if (owner != FL_NO_ELEMENT ? leader != first_column[owner]
                                 : leader != FL_TALLY_NONE && self->owners[leader] != FL_NO_ELEMENT)
        return FALSE;
    }

  return TRUE;
}

/* Moves @test in the counts @ef and @ep from the role that the tallies gave it to its own. */
static void
correct_tallies (FlElements *self, guint test, guint *ef, guint *ep)
{
  FlRole usual = get_usual_role (fl_spectrum_get_test (self->spectrum, test));
  FlRole own = fl_elements_get_role (self, test);
  const guint8 *row = fl_elements_get_row (self, test);

  for (guint i = 0; i < self->elements->len; i++)
    if (row_has (self, row, i))
      {
        ef[i] += (own == FL_ROLE_FAILING) - (usual == FL_ROLE_FAILING);
        ep[i] += (own == FL_ROLE_PASSING) - (usual == FL_ROLE_PASSING);
      }
}

static void
count (FlElements *self, const guint *first_column)
{
  g_autoptr (GArray) failing = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) passing = g_array_new (FALSE, FALSE, sizeof (guint));
  const FlTally *tallies = fl_spectrum_get_tallies (self->spectrum);
  g_autofree guint *ef = NULL;
  g_autofree guint *ep = NULL;

  for (guint t = 0; t < fl_spectrum_get_n_tests (self->spectrum); t++)
    if (fl_elements_get_role (self, t) != FL_ROLE_NONE)
      g_array_append_val (fl_elements_get_role (self, t) == FL_ROLE_FAILING ? failing : passing, t);

  self->n_failing = failing->len;
  self->n_passing = passing->len;
  if (tallies == NULL || !fit_tallies (self, tallies, first_column))
    {
      ef = count_tests (self, failing, first_column);
      ep = count_tests (self, passing, first_column);
    }
  else
    {
      ef = g_new0 (guint, self->elements->len);
      ep = g_new0 (guint, self->elements->len);
      for (guint i = 0; i < self->elements->len; i++)
        {
          ef[i] = tallies[first_column[i]].n_failing;
          ep[i] = tallies[first_column[i]].n_passing;
        }
      for (guint t = 0; t < fl_spectrum_get_n_tests (self->spectrum); t++)
        if (has_other_role (self, t))
          correct_tallies (self, t, ef, ep);
    }

  for (guint i = 0; i < self->elements->len; i++)
    g_array_index (self->elements, FlElement, i).counts =
        (FlCounts){ ef[i], ep[i], failing->len - ef[i], passing->len - ep[i] };
}

void
fl_elements_count_tests (FlElements *self)
{
  g_autofree guint *first_column = g_new0 (guint, self->elements->len);

  gather_spans (self, first_column);
  count (self, first_column);
  if (self->counting.convention == FL_CONVENTION_BUGSJS)
    credit_loading (self, first_column);
}

FlRole
fl_elements_get_role (FlElements *self, guint test)
{
  const FlTest *row = fl_spectrum_get_test (self->spectrum, test);
  gboolean is_unrelated = fl_test_has_failed (row) && row->relation == FL_RELATION_UNRELATED;
  gboolean passes_for_bugsjs = self->counting.convention == FL_CONVENTION_BUGSJS
                               && (is_unrelated || row->outcome == FL_OUTCOME_TIMEOUT
                                   || row->outcome == FL_OUTCOME_SKIP);

  if ((row->is_left_out && !passes_for_bugsjs) || fl_test_is_flaky_failure (row)
      || fl_elements_is_repeat (self, test) || fl_counting_omits (&self->counting, test)
      || (is_unrelated && fl_counting_drops_unrelated (&self->counting)))
    return FL_ROLE_NONE;

  return passes_for_bugsjs ? FL_ROLE_PASSING : get_usual_role (row);
}

gboolean
fl_elements_is_executed (FlElements *self, guint index, guint test)
{
  return (self->loaded != NULL && fl_bits_get (self->loaded, index) && has_run (self, test))
         || row_has (self, fl_elements_get_row (self, test), index);
}

guint
fl_elements_count_executed (FlElements *self, guint test)
{
  const guint8 *row = fl_elements_get_row (self, test);
  guint total = 0;

  if (self->loaded != NULL)
    {
      for (guint i = 0; i < self->elements->len; i++)
        total += fl_elements_is_executed (self, i, test);
      return total;
    }

  for (gsize at = 0; at * 8 < fl_spectrum_get_n_probes (self->spectrum); at += sizeof (guint64))
    {
      guint64 word, mask;

      memcpy (&word, row + at, sizeof word);
      memcpy (&mask, self->sole + at, sizeof mask);
      total += __builtin_popcountll (word & mask);
    }
  for (guint i = 0; i < self->merged->len; i++)
    total += row_has (self, row, g_array_index (self->merged, guint, i));

  return total;
}
