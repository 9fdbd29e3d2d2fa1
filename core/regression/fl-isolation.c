#include "regression/fl-isolation.h"

#include <glib/gi18n.h>
#include <math.h>

#include "regression/fl-subset.h"
#include "spectrum/fl-test-name.h"

FlIsolation *
fl_isolation_new (void)
{
  return g_atomic_rc_box_new0 (FlIsolation);
}

FlIsolation *
fl_isolation_ref (FlIsolation *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FlIsolation *self = data;

  g_free (self->name);
  g_free (self->bug);
  g_free (self->good);
  g_free (self->bad);
  g_free (self->summary);
  g_strfreev (self->tests);
  g_clear_pointer (&self->changes, g_ptr_array_unref);
  fl_findings_clear (&self->findings);
}

void
fl_isolation_unref (FlIsolation *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

GPtrArray *
fl_isolations_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) fl_isolation_unref);
}

FlSetPlace
fl_set_pair_get_place (const FlSetPair *self, guint change)
{
  if (fl_subset_has (self->failing, change))
    return fl_subset_has (self->complement, change) ? FL_SET_PLACE_BOTH : FL_SET_PLACE_F;

  return fl_subset_has (self->complement, change) ? FL_SET_PLACE_Q : FL_SET_PLACE_NEITHER;
}

guint
fl_isolation_get_n_pairs (const FlIsolation *self)
{
  return self->findings.failing->len * self->findings.complements->len;
}

FlSetPair
fl_isolation_get_pair (const FlIsolation *self, guint index)
{
  GPtrArray *complements = self->findings.complements;
  FlSetPair pair = { self->findings.failing->pdata[index / complements->len],
                     complements->pdata[index % complements->len] };

  pair.number = fl_set_case_find (pair.failing, pair.complement);

  return pair;
}

void
fl_isolation_weigh (const FlIsolation *self, double weights[FL_N_SET_CASES])
{
  guint n_pairs = fl_isolation_get_n_pairs (self);
  guint counts[FL_N_SET_CASES] = { 0 };

  for (guint i = 0; i < n_pairs; i++)
    counts[fl_isolation_get_pair (self, i).number - 1]++;
  for (guint i = 0; i < FL_N_SET_CASES; i++)
    weights[i] += (double) counts[i] / n_pairs;
}

char *
fl_isolation_describe (const FlIsolation *self)
{
  guint n_tests = self->tests != NULL ? g_strv_length (self->tests) : 0;
  GString *text = g_string_new (NULL);

  if (self->summary != NULL)
    g_string_printf (text, _ ("The changes lead from %.10s to %.10s, “%s”."), self->good, self->bad,
                     self->summary);
  else if (fl_commit_id_is_valid (self->bad))
    g_string_printf (text, _ ("The changes lead from %.10s to %.10s."), self->good, self->bad);
  else
    g_string_append (text, _ ("The changes undo the fix."));

  if (n_tests == 1)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("They break %s."),
                            fl_test_name_skip_package (self->tests[0]));
  if (n_tests > 1)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("They break %s and %u other test.",
                                      "They break %s and %u other tests.", n_tests - 1),
                            fl_test_name_skip_package (self->tests[0]), n_tests - 1);

  return g_string_free (text, FALSE);
}

char *
fl_isolation_describe_search (const FlIsolation *self)
{
  const FlFindings *findings = &self->findings;
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   ngettext ("There is %u change, and %u subsets were tried.",
                             "There are %u changes, and %u subsets were tried.",
                             self->changes->len),
                   self->changes->len, findings->n_tried);
  if (fl_findings_are_exact (findings))
    g_string_append_printf (text, " %s", _ ("The sets are exact."));
  if (findings->is_over_budget)
    g_string_append_printf (text, " %s",
                            _ ("The budget ran out, and delta debugging took over: there may be "
                               "smaller sets, or more of this size."));
  if (findings->n_doubtful > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("The sets may be wrong, since %u subset had no sure outcome.",
                  "The sets may be wrong, since %u subsets had no sure outcome.",
                  findings->n_doubtful),
        findings->n_doubtful);

  return g_string_free (text, FALSE);
}

FlTable *
fl_tabulate_set_pairs (GPtrArray *isolations)
{
  static const FlColumn columns[] = {
    { "case", FL_COLUMN_INTEGER, N_ ("Case") },
    { "weight", FL_COLUMN_RANK, N_ ("Weight") },
    { "minimal_failing", FL_COLUMN_TEXT, N_ ("F: Fails by Itself") },
    { "passing_complement", FL_COLUMN_TEXT, N_ ("Q: Must Go") },
    { "exact", FL_COLUMN_BOOLEAN, N_ ("Exact") },
    { "regression", FL_COLUMN_TEXT, N_ ("Regression") },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < isolations->len; i++)
    {
      const FlIsolation *isolation = isolations->pdata[i];
      guint n_pairs = fl_isolation_get_n_pairs (isolation);

      for (guint j = 0; j < n_pairs; j++)
        {
          FlSetPair pair = fl_isolation_get_pair (isolation, j);

          fl_table_add_integer (table, pair.number);
          fl_table_add_real (table, 1.0 / n_pairs);
          fl_table_take_text (table, fl_changes_join (isolation->changes, pair.failing));
          fl_table_take_text (table, fl_changes_join (isolation->changes, pair.complement));
          fl_table_add_boolean (table, fl_findings_are_exact (&isolation->findings));
          fl_table_add_text (table, isolation->name);
        }
    }

  if (isolations->len == 1)
    {
      GString *note = g_string_new (NULL);
      double weights[FL_N_SET_CASES] = { 0 };

      fl_isolation_weigh (isolations->pdata[0], weights);
      for (guint number = 1; number <= FL_N_SET_CASES; number++)
        if (weights[number - 1] > 0)
          g_string_append_printf (note->len > 0 ? g_string_append_c (note, '\n') : note,
                                  _ ("Case %u, %s. %s"), number, fl_set_case_get_relation (number),
                                  fl_set_case_get_advice (number));
      fl_table_take_lead (table, fl_isolation_describe_search (isolations->pdata[0]));
      fl_table_take_note (table, g_string_free (note, FALSE));
    }

  return table;
}

FlTable *
fl_tabulate_set_cases (GPtrArray *isolations)
{
  static const FlColumn columns[] = {
    { "case", FL_COLUMN_INTEGER, N_ ("Case") },
    { "relation", FL_COLUMN_TEXT, N_ ("Relation") },
    { "weight", FL_COLUMN_MEAN, N_ ("Weight") },
    { "percent", FL_COLUMN_PERCENT, N_ ("Percent") },
    { "inexact_weight", FL_COLUMN_MEAN, N_ ("Not Exact") },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);
  double weights[FL_N_SET_CASES] = { 0 };
  double inexact[FL_N_SET_CASES] = { 0 };

  for (guint i = 0; i < isolations->len; i++)
    {
      const FlIsolation *isolation = isolations->pdata[i];

      fl_isolation_weigh (isolation, weights);
      if (!fl_findings_are_exact (&isolation->findings))
        fl_isolation_weigh (isolation, inexact);
    }

  for (guint i = 0; i < FL_N_SET_CASES; i++)
    {
      fl_table_add_integer (table, i + 1);
      fl_table_add_text (table, fl_set_case_get_relation (i + 1));
      fl_table_add_real (table, weights[i]);
      fl_table_add_real (table, isolations->len > 0 ? 100 * weights[i] / isolations->len : NAN);
      fl_table_add_real (table, inexact[i]);
    }
  fl_table_take_note (table,
                      g_strdup (_ ("A regression has a weight of 1, which its pairs of F and "
                                   "Q share equally.")));

  return table;
}
