/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-presence.h"

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "code/fl-code-words.h"
#include "spectrum/fl-test-name.h"

const char *const fl_presence_names[] = { "fault-unknown",       "present",
                                          "tests-pass",          "fault-came-later",
                                          "faulty-code-changed", NULL };

static guint
count_faults (FlFaults *faults)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  guint count = 0;

  for (guint i = 0; i < faults->len; i++)
    {
      guint number = fl_faults_get (faults, i)->fault;

      count += number == 0 || g_hash_table_add (numbers, GUINT_TO_POINTER (number));
    }

  return count;
}

/* The statements of one file that bear on its faults. */
typedef struct
{
  const FlCode *code;
  GHashTable
      *definitions; /* from the hash of a name to a GArray of those that are not chosen yet */
  GArray *chosen;
} Selection;

static gboolean
is_function_or_variable (const FlCode *code, guint index)
{
  return fl_code_get (code, index)->kind == FL_CODE_FUNCTION
         || fl_code_get (code, index)->kind == FL_CODE_VARIABLE;
}

static void
index_definitions (Selection *self)
{
  for (guint i = 1; i < self->code->statements->len; i++)
    {
      guint name = fl_code_hash_name (self->code, i);

      if (name != 0 && is_function_or_variable (self->code, i))
        fl_index_add (self->definitions, name, i);
    }
}

/* Chooses the function or the variable that holds a line, or else its statement. */
static void
choose_line (Selection *self, guint line)
{
  guint statement = fl_code_find_statement (self->code, line);
  guint definition = fl_code_find_definition (self->code, statement);

  if (is_function_or_variable (self->code, definition))
    statement = definition;
  if (statement != 0)
    g_array_append_val (self->chosen, statement);
}

/* Chooses the definitions that a statement names. */
static void
choose_uses (Selection *self, guint statement)
{
  for (guint i = 0; i < fl_code_get (self->code, statement)->n_words; i++)
    {
      const FlCodeWord *word = fl_code_get_word (self->code, statement, i);
      GArray *named = g_hash_table_lookup (self->definitions, GUINT_TO_POINTER (word->hash));

      if (named != NULL && word->token != fl_code_get (self->code, statement)->name_token)
        {
          g_array_append_vals (self->chosen, named->data, named->len);
          g_array_set_size (named, 0);
        }
    }
}

/* Adds a digest of each function that holds a fault, and of all that those use in the same file. */
static void
add_digests (GHashTable *digests, const FlCode *code, FlFaults *faults)
{
  g_autoptr (GHashTable) definitions = fl_index_new ();
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  Selection selection = { code, definitions, chosen };

  index_definitions (&selection);
  for (guint i = 0; i < faults->len; i++)
    if (g_str_equal (fl_faults_get (faults, i)->file, code->path))
      choose_line (&selection, fl_faults_get (faults, i)->line);

  for (guint i = 0; i < chosen->len; i++)
    {
      guint first = g_array_index (chosen, guint, i);
      GString *digest;

      if (!g_hash_table_add (done, GUINT_TO_POINTER (first)))
        continue;

      digest = g_string_new (NULL);
      for (guint j = first; j < fl_code_get (code, first)->end; j++)
        {
          g_string_append_printf (digest, "%" G_GUINT64_FORMAT "+%u ", fl_code_get (code, j)->key,
                                  fl_code_get (code, j)->end - j);
          choose_uses (&selection, j);
        }
      g_hash_table_add (digests, g_string_free (digest, FALSE));
    }
}

/* The set of the digests of the code around the faults. */
static GHashTable *
collect_code (const FlFaultySource *source)
{
  GHashTable *digests = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) paths = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < source->faults->len; i++)
    {
      char *path = fl_faults_get (source->faults, i)->file;
      gboolean is_new = g_hash_table_add (paths, path);
      g_autoptr (GBytes) bytes = is_new && fl_snapshot_has (source->tree, path)
                                     ? fl_snapshot_read (source->tree, path, NULL)
                                     : NULL;
      g_autofree char *text = bytes != NULL ? fl_text_decode_bytes (bytes) : NULL;
      g_autoptr (FlCode) code = text != NULL ? fl_code_new (path, text) : NULL;

      if (code != NULL)
        add_digests (digests, code, source->faults);
    }

  return digests;
}

static gboolean
is_missing_from (gpointer code, gpointer value, gpointer others)
{
  return !g_hash_table_contains (others, code);
}

FlPresence
fl_presence_judge_source (const FlFaultySource *vbuggy, const FlFaultySource *vd4j)
{
  g_autoptr (GHashTable) earlier = NULL;
  g_autoptr (GHashTable) later = NULL;

  if (count_faults (vbuggy->faults) < count_faults (vd4j->faults))
    return FL_PRESENCE_FAULT_CAME_LATER;

  earlier = collect_code (vbuggy);
  later = collect_code (vd4j);

  return g_hash_table_size (earlier) != g_hash_table_size (later)
                 || g_hash_table_find (later, is_missing_from, earlier) != NULL
             ? FL_PRESENCE_CODE_CHANGED
             : FL_PRESENCE_PRESENT;
}

static FlPresence
judge_outcomes (FlSpectrum *spectrum, const char *const *tests)
{
  gboolean all_ran = TRUE;

  for (; *tests != NULL; tests++)
    {
      gboolean ran = FALSE;

      for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
        {
          const FlTest *test = fl_spectrum_get_test (spectrum, i);

          if (test->outcome == FL_OUTCOME_SKIP || !fl_test_names_match (test->name, *tests))
            continue;
          if (fl_test_has_failed (test))
            return FL_PRESENCE_PRESENT;
          ran = TRUE;
        }
      all_ran &= ran;
    }

  return all_ran ? FL_PRESENCE_TESTS_PASS : FL_PRESENCE_UNKNOWN;
}

FlPresence
fl_presence_judge_run (FlMeasurement *vbuggy, const char *const *tests)
{
  const char *triggers = fl_measurement_get (vbuggy, FL_PROVENANCE_TRIGGERS);

  if (g_strcmp0 (triggers, "pass") == 0)
    return FL_PRESENCE_TESTS_PASS;
  if (g_strcmp0 (triggers, "fail") == 0)
    return FL_PRESENCE_PRESENT;

  return vbuggy->spectrum != NULL ? judge_outcomes (vbuggy->spectrum, tests) : FL_PRESENCE_UNKNOWN;
}
