#include "history/fl-presence.h"

#include "base/fl-text.h"
#include "history/fl-dialect.h"
#include "java/fl-java-code.h"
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

static gboolean
holds_fault (const FlJavaMember *member, const char *path, FlFaults *faults)
{
  for (guint i = 0; i < faults->len; i++)
    {
      const FlFaultLine *fault = fl_faults_get (faults, i);

      if (member->first_line <= fault->line && fault->line <= member->last_line
          && g_str_equal (fault->file, path))
        return TRUE;
    }

  return FALSE;
}

static void
add_words (GHashTable *words, const FlJavaFile *java, const FlJavaMember *member)
{
  for (guint i = member->name_token + 1; i <= member->last_token; i++)
    if (fl_java_file_get_token (java, i)->kind == FL_JAVA_WORD)
      g_hash_table_add (words, fl_java_file_dup_token (java, i));
}

/* Adds the code of the members that hold a fault, and of the methods and fields that they use. */
static void
add_java_code (GHashTable *code, const char *text, const char *path, FlFaults *faults)
{
  g_autoptr (FlJavaFile) java = fl_java_file_scan (text);
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) added = g_hash_table_new (NULL, NULL);
  guint n_before;

  do
    {
      n_before = g_hash_table_size (added);
      for (guint i = 0; i < java->members->len; i++)
        {
          const FlJavaMember *member = fl_java_file_get_member (java, i);

          if ((g_hash_table_contains (words, member->name) || holds_fault (member, path, faults))
              && g_hash_table_add (added, (gpointer) member))
            {
              add_words (words, java, member);
              g_hash_table_add (code, fl_java_distill_member (java, member));
            }
        }
    }
  while (g_hash_table_size (added) > n_before);
}

/* The set of the pieces of code around the faults, without comments. */
static GHashTable *
collect_code (const FlFaultySource *source)
{
  GHashTable *code = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) paths = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < source->faults->len; i++)
    {
      char *path = fl_faults_get (source->faults, i)->file;
      g_autoptr (GBytes) bytes = g_hash_table_add (paths, path)
                                         && fl_snapshot_has (source->tree, path)
                                     ? fl_snapshot_read (source->tree, path, NULL)
                                     : NULL;
      g_autofree char *text = bytes != NULL ? fl_text_decode_bytes (bytes) : NULL;

      if (text != NULL && fl_dialect_for_path (path) == FL_DIALECT_JAVA)
        add_java_code (code, text, path, source->faults);
      else if (text != NULL)
        g_hash_table_add (code, fl_dialect_strip_to_code (fl_dialect_for_path (path), text));
    }

  return code;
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
