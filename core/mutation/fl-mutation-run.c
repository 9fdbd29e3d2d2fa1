/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mutation/fl-mutation-run.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

#define LONGEST_NAME 200

const char *const fl_operator_names[] = { "conditionals-boundary", "increments",
                                          "invert-negatives",      "math",
                                          "negate-conditionals",   "void-method-calls",
                                          "primitive-returns",     NULL };

const char *
fl_operator_get_title (FlOperator self)
{
  static const char *const titles[] = {
    N_ ("Conditionals boundary"), N_ ("Increments"),        N_ ("Invert negatives"),  N_ ("Math"),
    N_ ("Negate conditionals"),   N_ ("Void method calls"), N_ ("Primitive returns"),
  };

  return _ (titles[self]);
}

gboolean
fl_mutant_result_is_kill (const FlMutantResult *self)
{
  return self->counts.ef > 0 || self->counts.nf > 0;
}

double
fl_mutant_result_get_rscore (const FlMutantResult *self)
{
  if (!fl_mutant_result_is_kill (self))
    return 0;

  return self->n_lines > 1 ? (double) (self->n_lines - self->rank) / (self->n_lines - 1) : 1;
}

FlMutant *
fl_mutant_new (guint n_suites)
{
  FlMutant *self = g_new0 (FlMutant, 1);

  self->results = g_new0 (FlMutantResult, n_suites);

  return self;
}

void
fl_mutant_free (FlMutant *self)
{
  g_free (self->before);
  g_free (self->after);
  g_free (self->results);
  g_free (self);
}

static void
clear_suite (gpointer data)
{
  FlMutationSuite *suite = data;

  g_free (suite->name);
  g_strfreev (suite->left_out);
}

static void
clear_file (gpointer data)
{
  FlMutatedFile *file = data;

  g_free (file->path);
  g_free (file->class_name);
  g_free (file->hash);
  g_clear_pointer (&file->text, g_bytes_unref);
  g_free (file->coverage);
}

FlMutationRun *
fl_mutation_run_new (const char *name)
{
  FlMutationRun *self = g_atomic_rc_box_new0 (FlMutationRun);

  self->name = g_strdup (name);
  self->suites = g_array_new (FALSE, FALSE, sizeof (FlMutationSuite));
  self->files = g_array_new (FALSE, FALSE, sizeof (FlMutatedFile));
  self->mutants = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_mutant_free);
  g_array_set_clear_func (self->suites, clear_suite);
  g_array_set_clear_func (self->files, clear_file);

  return self;
}

FlMutationRun *
fl_mutation_run_ref (FlMutationRun *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_mutation_run (gpointer data)
{
  FlMutationRun *self = data;

  g_free (self->name);
  g_free (self->bug);
  g_free (self->fingerprint);
  g_array_unref (self->suites);
  g_array_unref (self->files);
  g_ptr_array_unref (self->mutants);
}

void
fl_mutation_run_unref (FlMutationRun *self)
{
  g_atomic_rc_box_release_full (self, clear_mutation_run);
}

GPtrArray *
fl_mutation_runs_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) fl_mutation_run_unref);
}

FlMutatedFile *
fl_mutation_run_add_file (FlMutationRun *self, const char *path, const char *class_name)
{
  FlMutatedFile file = { g_utf8_make_valid (path, -1), g_strdup (class_name),
                         .coverage = g_new0 (FlCoverageTotals, self->suites->len) };

  g_array_append_val (self->files, file);

  return fl_mutation_run_get_file (self, self->files->len - 1);
}

guint
fl_mutation_run_find_hardest_file (const FlMutationRun *self, guint suite)
{
  g_autofree double *shortfalls = g_new0 (double, self->files->len);
  guint hardest = 0;

  for (guint i = 0; i < self->mutants->len; i++)
    {
      const FlMutant *mutant = self->mutants->pdata[i];

      shortfalls[mutant->file] += 1 - fl_mutant_result_get_rscore (&mutant->results[suite]);
    }
  for (guint i = 0; i < self->files->len; i++)
    hardest = shortfalls[i] > shortfalls[hardest] ? i : hardest;

  return hardest;
}

gboolean
fl_mutation_run_check_name (const char *name, GError **error)
{
  return (*name != '\0' && *name != '.' && strchr (name, '/') == NULL
          && strlen (name) <= LONGEST_NAME && g_utf8_validate (name, -1, NULL))
         || fl_fail (error, FL_ERROR_INVALID,
                     _ ("a name must be short, have no slash, and not start with a dot."));
}

static gboolean
is_end_of_other (const char *end, const char *path, const char *const *others)
{
  for (; *others != NULL; others++)
    {
      g_autofree char *other = g_canonicalize_filename (*others, "/");
      gboolean is_named = (*others)[strcspn (*others, "=/")] == '=';

      if (!is_named && !g_str_equal (other, path) && g_str_has_suffix (other, end))
        return TRUE;
    }

  return FALSE;
}

char *
fl_mutation_run_name_suite (const char *folder, const char *const *others)
{
  g_autofree char *path = g_canonicalize_filename (folder, "/");
  const char *end = path + strlen (path);

  if ((!g_path_is_absolute (folder) && !g_str_has_prefix (folder, "../..")) || path[1] == '\0')
    return g_utf8_make_valid (folder, -1);

  if (g_str_has_suffix (path, "/src/test/java"))
    end -= strlen ("/test/java");
  do
    end = g_strrstr_len (path, end - path, "/");
  while (end > path && is_end_of_other (end, path, others));

  return g_utf8_make_valid (end + 1, -1);
}
