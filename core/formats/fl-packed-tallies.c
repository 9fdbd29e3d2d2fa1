#include "formats/fl-packed-tallies.h"

#include "spectrum/fl-elements.h"

GVariant *
fl_packed_tallies_make (FlSpectrum *spectrum)
{
  guint n_columns = fl_spectrum_get_n_probes (spectrum);
  g_autoptr (FlElements) lines = fl_elements_new (spectrum,
                                                  &(FlCounting){ .unrelated = FL_UNRELATED_KEEP });
  g_autofree FlTally *tallies = g_new0 (FlTally, n_columns);
  g_autofree FlTally **first = g_new0 (FlTally *, fl_elements_get_count (lines));

  for (guint column = 0; column < n_columns; column++)
    {
      guint line = fl_elements_get_owner (lines, column);

      if (line == FL_NO_ELEMENT)
        tallies[column].leader = FL_TALLY_NONE;
      else if (first[line] != NULL)
        tallies[column] = *first[line];
      else
        *(first[line] = &tallies[column]) = (FlTally){ column,
                                                       fl_elements_get (lines, line)->counts.ef,
                                                       fl_elements_get (lines, line)->counts.ep };
    }

  return g_variant_new_fixed_array (G_VARIANT_TYPE ("(uuu)"), tallies, n_columns, sizeof (FlTally));
}

GBytes *
fl_packed_tallies_check (GVariant *tallies, FlSpectrum *spectrum)
{
  gsize count;
  const FlTally *tally = g_variant_get_fixed_array (tallies, &count, sizeof (FlTally));
  guint n_failing = 0;
  guint n_passing = 0;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      n_failing += fl_test_has_failed (fl_spectrum_get_test (spectrum, i));
      n_passing += fl_spectrum_get_test (spectrum, i)->outcome == FL_OUTCOME_PASS;
    }

  for (gsize i = 0; i < count; i++)
    if ((tally[i].leader > i && tally[i].leader != FL_TALLY_NONE) || tally[i].n_failing > n_failing
        || tally[i].n_passing > n_passing)
      return NULL;

  return count == fl_spectrum_get_n_probes (spectrum)
             ? g_bytes_new (tally, count * sizeof (FlTally))
             : NULL;
}
