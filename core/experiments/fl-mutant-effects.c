/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-mutant-effects.h"

#include "base/fl-text.h"
#include "spectrum/fl-test-name.h"

/* What differs between two runs of the same code: an object's address, and a temporary file. */
#define INCIDENTAL "@[0-9a-f]{4,16}\\b|/tmp/[^\\s\"'>]*+"

struct _FlBaseline
{
  GPtrArray *names;
  GHashTable *results;  /* as read_results() gives them */
  GHashTable *unsteady; /* the set of the tests whose message changes from run to run */
};

/* A failure is known by its exception and message, and by the line of the test's own class at which
 * it happened, since an assertion need not have a message. */
static char *
describe_failure (const FlTest *test, gboolean with_message)
{
  static GRegex *cache;
  const char *frames = strstr (test->trace, "\n\tat ");
  g_autofree char *owner = fl_test_name_dup_owner (test->name);
  g_autofree char *own_frame = g_strconcat ("\tat ", owner, NULL);
  const char *place = strstr (test->trace, own_frame);
  gsize length = !with_message    ? strcspn (test->trace, ":\n")
                 : frames != NULL ? (gsize) (frames - test->trace)
                                  : strlen (test->trace);
  g_autofree char *message = NULL;

  if (test->outcome != FL_OUTCOME_FAIL)
    return g_strdup (fl_outcome_names[test->outcome]);

  message = g_regex_replace_literal (fl_regex_get (&cache, INCIDENTAL, G_REGEX_RAW), test->trace,
                                     (gssize) length, 0, "", 0, NULL);

  return g_strdup_printf ("%s\n%.*s", message, place != NULL ? (int) strcspn (place, "\n") : 0,
                          place != NULL ? place : "");
}

/* Returns a table from the name of each test that ran to "" if it passed, or else to its failure. A
 * test that ran more than once has its first failure. The messages of the tests in the set
 * @unsteady are left out. */
static GHashTable *
read_results (FlSpectrum *spectrum, GHashTable *unsteady)
{
  GHashTable *results = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      const char *earlier = g_hash_table_lookup (results, test->name);

      if (test->outcome != FL_OUTCOME_SKIP && (earlier == NULL || *earlier == '\0'))
        g_hash_table_insert (results, (gpointer) test->name,
                             fl_test_has_failed (test) ? describe_failure (
                                 test, !g_hash_table_contains (unsteady, test->name))
                                                       : g_strdup (""));
    }

  return results;
}

FlBaseline *
fl_baseline_new (const FlSuiteRun *original, GPtrArray *names)
{
  FlBaseline *self = g_new (FlBaseline, 1);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) first = read_results (original->first, seen);
  g_autoptr (GHashTable) second = read_results (original->spectrum, seen);

  *self = (FlBaseline){ names, .unsteady = g_hash_table_new (g_str_hash, g_str_equal) };
  for (guint i = 0; i < fl_spectrum_get_n_tests (original->spectrum); i++)
    {
      const char *name = fl_spectrum_get_test (original->spectrum, i)->name;

      if (!g_hash_table_contains (second, name) || !g_hash_table_add (seen, (gpointer) name))
        continue;

      g_ptr_array_add (names, g_strdup (name));
      if (g_strcmp0 (g_hash_table_lookup (first, name), g_hash_table_lookup (second, name)) != 0)
        g_hash_table_add (self->unsteady, (gpointer) name);
    }
  self->results = read_results (original->spectrum, self->unsteady);

  return self;
}

void
fl_baseline_free (FlBaseline *self)
{
  g_hash_table_unref (self->results);
  g_hash_table_unref (self->unsteady);
  g_free (self);
}

void
fl_baseline_compare (const FlBaseline *self, FlSpectrum *spectrum, FlTestedMutant *mutant)
{
  g_autoptr (GHashTable) results = read_results (spectrum, self->unsteady);

  /* A test that has no result on the mutant was kept from running, as by a set-up that fails. */
  for (guint i = 0; i < self->names->len; i++)
    {
      const char *before = g_hash_table_lookup (self->results, self->names->pdata[i]);
      const char *after = g_hash_table_lookup (results, self->names->pdata[i]);

      if (g_strcmp0 (before, after) == 0)
        continue;

      if (*before == '\0')
        g_array_append_val (mutant->tests[FL_EFFECT_BREAKS], i);
      else
        g_array_append_val (
            mutant->tests[g_strcmp0 (after, "") == 0 ? FL_EFFECT_MENDS : FL_EFFECT_ALTERS], i);
    }
}
