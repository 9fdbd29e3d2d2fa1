/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-mutant-results.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "base/fl-text.h"
#include "study/fl-study-json.h"

/* Raised whenever the mutants or their results would differ, so that older ones are made again. */
#define MUTANT_RESULTS_VERSION "2"

static const char *const effect_names[] = { "mends", "alters", "breaks" };

static void
clear_mutant (gpointer data)
{
  FlTestedMutant *self = data;

  g_free (self->file);
  g_free (self->before);
  g_free (self->after);
  for (FlEffect effect = 0; effect < FL_N_EFFECTS; effect++)
    g_array_unref (self->tests[effect]);
}

/* The mutants depend on the tree, and on which tests fail because of the bug. */
static char *
dup_fingerprint (const FlBugVersion *subject)
{
  FlSpectrum *spectrum = subject->measurement->spectrum;
  g_autoptr (FlElements) elements = fl_elements_new (spectrum,
                                                     &(FlCounting){ .level = FL_LEVEL_FILE });
  g_autoptr (GString) text = g_string_new (MUTANT_RESULTS_VERSION "\n");
  const char *tree = fl_measurement_get (subject->measurement, FL_PROVENANCE_TREE);

  g_string_append (text, tree != NULL ? tree : "");
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_elements_get_role (elements, i) == FL_ROLE_FAILING)
      g_string_append_printf (text, "\n%s", fl_spectrum_get_test (spectrum, i)->name);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

FlMutantResults *
fl_mutant_results_new (const FlBugVersion *subject)
{
  FlMutantResults *self = g_new (FlMutantResults, 1);

  *self = (FlMutantResults){ dup_fingerprint (subject), g_ptr_array_new_with_free_func (g_free),
                             g_array_new (FALSE, FALSE, sizeof (FlTestedMutant)) };
  g_array_set_clear_func (self->mutants, clear_mutant);

  return self;
}

void
fl_mutant_results_free (FlMutantResults *self)
{
  g_free (self->fingerprint);
  g_ptr_array_unref (self->tests);
  g_array_unref (self->mutants);
  g_free (self);
}

FlTestedMutant *
fl_mutant_results_add (FlMutantResults *self,
                       const char *file,
                       guint line,
                       const char *before,
                       const char *after)
{
  FlTestedMutant mutant = { g_strdup (file), line, g_strdup (before), g_strdup (after) };

  for (FlEffect effect = 0; effect < FL_N_EFFECTS; effect++)
    mutant.tests[effect] = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_append_val (self->mutants, mutant);

  return &g_array_index (self->mutants, FlTestedMutant, self->mutants->len - 1);
}

static char *
dup_path (const FlBugVersion *subject)
{
  return g_strdup_printf ("%s/spectra/%s/%s.mutants.json", fl_study_get_folder (subject->study),
                          subject->bug->name, fl_version_names[subject->version]);
}

static void
read_mutant (FlMutantResults *self, FlJsonReader *reader, JsonObject *object)
{
  const char *after = fl_json_get_string (reader, object, "after");
  FlTestedMutant *mutant = fl_mutant_results_add (
      self, fl_json_require_string (reader, object, "file"),
      fl_json_get_integer (reader, object, "line"),
      fl_json_require_string (reader, object, "before"), after != NULL ? after : "");

  for (FlEffect effect = 0; effect < FL_N_EFFECTS; effect++)
    {
      g_autoptr (GArray) numbers = fl_json_list_integers (reader, object, effect_names[effect]);

      for (guint i = 0; i < numbers->len; i++)
        {
          gint64 test = g_array_index (numbers, gint64, i);

          if (test < 0 || test >= self->tests->len)
            fl_json_reader_reject (reader, effect_names[effect],
                                   _ ("names a test that is not listed"));
          else
            g_array_append_vals (mutant->tests[effect], &(guint){ test }, 1);
        }
    }
}

gboolean
fl_mutant_results_exist (const FlBugVersion *subject)
{
  g_autofree char *path = dup_path (subject);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

gboolean
fl_mutant_results_load (const FlBugVersion *subject, FlMutantResults **results, GError **error)
{
  g_autofree char *path = subject->study != NULL ? dup_path (subject) : NULL;
  g_autoptr (FlJsonReader) reader = NULL;
  g_autoptr (FlMutantResults) self = NULL;
  g_autoptr (GPtrArray) mutants = NULL;
  g_auto (GStrv) tests = NULL;
  JsonObject *root;

  *results = NULL;
  if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  reader = fl_study_json_open (path, error);
  if (reader == NULL)
    return FALSE;

  root = fl_json_get_root (reader);
  self = fl_mutant_results_new (subject);
  tests = fl_json_dup_strings (reader, root, "tests");
  mutants = fl_json_list_objects (reader, root, "mutants");
  for (GStrv test = tests; test != NULL && *test != NULL; test++)
    g_ptr_array_add (self->tests, g_strdup (*test));
  for (guint i = 0; i < mutants->len; i++)
    read_mutant (self, reader, mutants->pdata[i]);

  if (!g_str_equal (fl_json_require_string (reader, root, "fingerprint"), self->fingerprint))
    g_clear_pointer (&self, fl_mutant_results_free);
  if (!fl_json_reader_finish (reader, error))
    return FALSE;

  *results = g_steal_pointer (&self);
  return TRUE;
}

static JsonObject *
write_mutant (const FlTestedMutant *mutant)
{
  JsonObject *object = json_object_new ();

  fl_json_set_string (object, "file", mutant->file);
  fl_json_set_integer (object, "line", mutant->line);
  fl_json_set_string (object, "before", mutant->before);
  fl_json_set_string (object, "after", mutant->after);
  for (FlEffect effect = 0; effect < FL_N_EFFECTS; effect++)
    {
      JsonArray *tests = json_array_new ();

      for (guint i = 0; i < mutant->tests[effect]->len; i++)
        json_array_add_int_element (tests, g_array_index (mutant->tests[effect], guint, i));
      fl_json_take_array (object, effect_names[effect], tests);
    }

  return object;
}

gboolean
fl_mutant_results_save (const FlMutantResults *self, const FlBugVersion *subject, GError **error)
{
  g_autofree char *path = dup_path (subject);
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *tests = json_array_new ();
  JsonArray *mutants = json_array_new ();
  g_autoptr (GBytes) contents = NULL;

  for (guint i = 0; i < self->tests->len; i++)
    json_array_add_string_element (tests, self->tests->pdata[i]);
  for (guint i = 0; i < self->mutants->len; i++)
    json_array_add_object_element (
        mutants, write_mutant (&g_array_index (self->mutants, FlTestedMutant, i)));

  fl_json_set_integer (root, "format", FL_STUDY_FORMAT);
  fl_json_set_string (root, "fingerprint", self->fingerprint);
  fl_json_take_array (root, "tests", tests);
  fl_json_take_array (root, "mutants", mutants);
  contents = fl_json_to_bytes (root);

  return fl_file_write_with_parents (path, contents, error);
}
