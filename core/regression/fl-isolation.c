/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "regression/fl-isolation.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-json.h"
#include "regression/fl-search.h"
#include "spectrum/fl-test-name.h"

static const struct
{
  const char *relation;
  const char *title;
  const char *advice;
} cases[FL_N_SET_CASES] = {
  { "F ⊂ Q = Δ", N_ ("All must go"),
    N_ ("A part of the changes is enough to fail, but nothing passes until all are undone. Do not "
        "expect the test to pass once F is mended: the rest fails too, or does not build without "
        "it.") },
  { "F = Q ⊂ Δ", N_ ("One culprit"),
    N_ ("The same changes fail by themselves and must go for the test to pass. Look for the cause "
        "there.") },
  { "Q ⊂ F = Δ", N_ ("It takes all to fail"),
    N_ ("The test fails only with all the changes together. Undoing Q makes it pass, but may only "
        "hide a cause that is in the rest. Look at how they act on each other.") },
  { "F ⊂ Q ⊂ Δ", N_ ("More must go than fails"),
    N_ ("F is enough to fail, but undoing it is not enough to pass. The rest of Q holds another "
        "cause, or needs F to build. Read all of Q.") },
  { "F = Q = Δ", N_ ("They cannot be parted"),
    N_ ("No part of the changes gives a result by itself, so neither set narrows the search. If "
        "the changes are whole files, try hunks.") },
  { "F ∩ Q = ∅, F ∪ Q ⊂ Δ", N_ ("The sets disagree"),
    N_ ("F fails by itself, but other changes make up for that. What breaks the whole is Q, so "
        "start there.") },
  { "F ∩ Q ≠ ∅, F ∪ Q ⊂ Δ", N_ ("The sets overlap"),
    N_ ("Each set has changes that the other lacks. Start with those that are in both.") },
  { "Q ⊂ F ⊂ Δ", N_ ("Some fail together"),
    N_ ("The changes of F fail only together, and undoing Q, a part of them, makes the test pass. "
        "Start with Q, but the cause may be anywhere in F.") },
  { "F ∩ Q ≠ ∅, F ∪ Q = Δ", N_ ("The sets overlap and cover all"),
    N_ ("Every change is in one of the sets. Start with those that are in both.") },
};

guint
fl_set_case_find (const char *failing, const char *complement)
{
  gboolean has[2][2] = { 0 }; /* a change, by whether it is in F and whether in Q */
  gboolean is_all;

  for (guint i = 0; failing[i] != '\0'; i++)
    has[fl_subset_has (failing, i)][fl_subset_has (complement, i)] = TRUE;
  is_all = !has[0][0];

  if (!has[1][1])
    return has[1][0] && has[0][1] && !is_all ? 6 : 0;
  if (has[1][0] && has[0][1])
    return is_all ? 9 : 7;
  if (has[1][0])
    return is_all ? 3 : 8;
  if (has[0][1])
    return is_all ? 1 : 4;

  return is_all ? 5 : 2;
}

const char *
fl_set_case_get_relation (guint number)
{
  return cases[number - 1].relation;
}

const char *
fl_set_case_get_title (guint number)
{
  return _ (cases[number - 1].title);
}

const char *
fl_set_case_get_advice (guint number)
{
  return _ (cases[number - 1].advice);
}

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

/* Far more than any search within its budget gives. */
#define MOST_PAIRS 10000000

static JsonObject *
encode_change (const FlChange *change)
{
  JsonObject *object = json_object_new ();
  JsonArray *lines = json_array_new ();

  for (guint i = 0; i < change->lines->len; i++)
    json_array_add_int_element (lines, g_array_index (change->lines, guint, i));

  fl_json_set_string (object, "kind", fl_change_kind_names[change->kind]);
  fl_json_set_string (object, "path", change->path);
  fl_json_set_string (object, "old-path", change->old_path);
  fl_json_set_integer (object, "line", change->line);
  fl_json_set_boolean (object, "test", change->is_test);
  fl_json_set_string (object, "diff", change->diff);
  fl_json_set_string (object, "hash", change->hash);
  fl_json_take_array (object, "lines", lines);

  return object;
}

static void
encode_subsets (JsonObject *object, const char *name, GPtrArray *subsets)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < subsets->len; i++)
    json_array_add_string_element (array, subsets->pdata[i]);
  fl_json_take_array (object, name, array);
}

GBytes *
fl_isolation_encode (const FlIsolation *self)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *changes = json_array_new ();

  for (guint i = 0; i < self->changes->len; i++)
    json_array_add_object_element (changes, encode_change (self->changes->pdata[i]));

  fl_json_set_string (object, "bug", self->bug);
  fl_json_set_string (object, "good", self->good);
  fl_json_set_string (object, "bad", self->bad);
  fl_json_set_string (object, "summary", self->summary);
  fl_json_set_strings (object, "tests", (const char *const *) self->tests);
  fl_json_set_string (object, "granularity", fl_granularity_names[self->granularity]);
  fl_json_set_integer (object, "tried", self->findings.n_tried);
  fl_json_set_integer (object, "doubtful", self->findings.n_doubtful);
  fl_json_set_boolean (object, "over-budget", self->findings.is_over_budget);
  encode_subsets (object, "failing", self->findings.failing);
  encode_subsets (object, "complements", self->findings.complements);
  fl_json_take_array (object, "changes", changes);

  return fl_json_to_bytes (object);
}

static guint
to_count (gint64 number)
{
  return CLAMP (number, 0, G_MAXINT);
}

static FlChange *
read_change (FlJsonReader *reader, JsonObject *object)
{
  FlChange *change = fl_change_new (
      fl_json_require_name (reader, object, "kind", fl_change_kind_names),
      fl_json_require_string (reader, object, "path"));
  g_autoptr (GArray) lines = fl_json_list_integers (reader, object, "lines");

  if (change->kind == FL_CHANGE_RENAMED)
    change->old_path = g_strdup (fl_json_require_string (reader, object, "old-path"));
  change->line = to_count (fl_json_get_integer (reader, object, "line"));
  change->is_test = fl_json_get_boolean (reader, object, "test");
  change->diff = g_strdup (fl_json_get_string (reader, object, "diff"));
  change->hash = g_strdup (fl_json_get_string (reader, object, "hash"));
  for (guint i = 0; i < lines->len; i++)
    g_array_append_vals (change->lines, &(guint){ to_count (g_array_index (lines, gint64, i)) }, 1);

  return change;
}

/* A malformed subset is reported to @reader, and left out of the result. */
static GPtrArray *
read_subsets (FlJsonReader *reader, const char *name, guint n_changes)
{
  g_auto (GStrv) texts = fl_json_dup_strings (reader, fl_json_get_root (reader), name);
  GPtrArray *subsets = g_ptr_array_new_with_free_func (g_free);

  for (GStrv text = texts; text != NULL && *text != NULL; text++)
    if (strlen (*text) == n_changes && strspn (*text, "01") == n_changes)
      g_ptr_array_add (subsets, g_strdup (*text));
  if (subsets->len == 0 || subsets->len < g_strv_length (texts))
    fl_json_reader_reject (reader, name, _ ("it must list sets with a 0 or a 1 for each change"));

  return subsets;
}

static gboolean
are_pairs_possible (const FlIsolation *self)
{
  if ((guint64) self->findings.failing->len * self->findings.complements->len > MOST_PAIRS)
    return FALSE;

  for (guint i = 0; i < fl_isolation_get_n_pairs (self); i++)
    if (fl_isolation_get_pair (self, i).number == 0)
      return FALSE;

  return TRUE;
}

FlIsolation *
fl_isolation_load (const char *path, GError **error)
{
  g_autoptr (FlJsonReader) reader = fl_json_reader_new (path, error);
  g_autoptr (FlIsolation) self = fl_isolation_new ();
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GPtrArray) changes = NULL;
  JsonObject *root;

  if (reader == NULL)
    return NULL;

  root = fl_json_get_root (reader);
  self->name = g_strndup (name, strlen (name) - strlen (".json"));
  self->bug = g_strdup (fl_json_get_string (reader, root, "bug"));
  self->good = g_strdup (fl_json_require_string (reader, root, "good"));
  self->bad = g_strdup (fl_json_require_string (reader, root, "bad"));
  self->summary = g_strdup (fl_json_get_string (reader, root, "summary"));
  self->tests = fl_json_dup_strings (reader, root, "tests");
  self->granularity = fl_json_require_name (reader, root, "granularity", fl_granularity_names);

  changes = fl_json_list_objects (reader, root, "changes");
  self->changes = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_change_free);
  for (guint i = 0; i < changes->len; i++)
    g_ptr_array_add (self->changes, read_change (reader, changes->pdata[i]));

  self->findings.n_tried = to_count (fl_json_get_integer (reader, root, "tried"));
  self->findings.n_doubtful = to_count (fl_json_get_integer (reader, root, "doubtful"));
  self->findings.is_over_budget = fl_json_get_boolean (reader, root, "over-budget");
  self->findings.failing = read_subsets (reader, "failing", changes->len);
  self->findings.complements = read_subsets (reader, "complements", changes->len);
  if (!are_pairs_possible (self))
    fl_json_reader_reject (reader, "complements", _ ("no search can have found these sets"));

  return fl_json_reader_finish (reader, error) ? g_steal_pointer (&self) : NULL;
}
