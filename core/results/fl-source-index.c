/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-source-index.h"

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "faults/fl-candidates.h"
#include "faults/fl-fault-sites.h"
#include "git/fl-submodule.h"
#include "results/fl-bug-faults.h"
#include "results/fl-fault-lines.h"
#include "study/fl-bug-commits.h"
#include "study/fl-store.h"

static FlMeasurement *
new_index (void)
{
  FlMeasurement *self = fl_measurement_new_take (fl_spectrum_new ());

  self->texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  return self;
}

/* Returns a byte for each line, from 0 on, that says whether it gets a column. A function with an
 * empty body gets its first line, since a fix may fill it. */
static GByteArray *
mark_lines (const FlCode *code)
{
  g_autoptr (FlFaults) lines = fl_faults_new ();
  GByteArray *marks = g_byte_array_new_take (g_malloc0 (fl_code_get (code, 0)->last_line + 1),
                                             fl_code_get (code, 0)->last_line + 1);

  fl_candidates_list_executable (code, lines);
  for (guint i = 1; i < code->statements->len; i++)
    {
      const FlCodeStatement *statement = fl_code_get (code, i);

      if (statement->kind == FL_CODE_FUNCTION && statement->last_child == 0
          && statement->body_line > 0)
        fl_faults_add (lines, code->path, statement->first_line, 0, 0);
    }

  for (guint i = 0; i < lines->len; i++)
    if (fl_faults_get (lines, i)->line < marks->len)
      marks->data[fl_faults_get (lines, i)->line] = TRUE;

  return marks;
}

/* Outside Java, a class is named after its module and itself, as in "shop.price.Cart", and what is
 * in no class belongs to the module. */
static char *
dup_script_class (const FlCode *code, guint line)
{
  guint type = fl_code_find_enclosing (code, fl_code_find_statement (code, line), FL_CODE_TYPE);
  const char *dot = strrchr (code->path, '.');
  g_autofree char *module = g_strndup (code->path, dot != NULL ? dot - code->path : 0);
  g_autofree char *name = type != 0 ? fl_code_dup_name (code, type) : NULL;

  return g_strjoin (".", g_strdelimit (module, "/", '.'), name, NULL);
}

static void
add_line (FlSpectrum *spectrum, guint file, FlFaultSites *sites, guint line)
{
  FlFaultSite site = fl_fault_sites_find (sites, &(FlFaultLine){ .line = line });
  g_autofree char *method = site.method;
  g_autofree char *class_name = site.class_name != NULL
                                    ? site.class_name
                                    : dup_script_class (fl_fault_sites_get_code (sites), line);
  guint n_scopes = fl_spectrum_get_n_scopes (spectrum);
  guint scope = fl_spectrum_add_scope (spectrum, file, class_name, method != NULL ? method : "");

  if (scope == n_scopes && method != NULL)
    fl_spectrum_set_extent (spectrum, scope, site.first_line, site.last_line);
  fl_spectrum_add_probe (spectrum, scope, line);
}

static void
add_file (FlMeasurement *self, const char *path, GBytes *contents)
{
  char *text = fl_text_decode_bytes (contents);
  FlFaultSites *sites = fl_fault_sites_new (path, text, NULL);
  g_autoptr (GByteArray) marks = mark_lines (fl_fault_sites_get_code (sites));
  guint file = fl_spectrum_add_file (self->spectrum, path);

  for (guint line = 1; line < marks->len; line++)
    if (marks->data[line])
      add_line (self->spectrum, file, sites, line);

  fl_fault_sites_free (sites);
  g_hash_table_insert (self->texts, g_strdup (path), text);
}

static gboolean
finish (FlMeasurement *self, GError **error)
{
  FlMatrix *matrix = fl_matrix_new (0, fl_spectrum_get_n_probes (self->spectrum), error);

  if (matrix != NULL)
    fl_spectrum_take_matrix (self->spectrum, matrix);

  return matrix != NULL;
}

static gboolean
add_tree (FlMeasurement *self, FlSnapshot *tree, const FlBug *bug, GError **error)
{
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (bug);
  g_autoptr (FlSnapshot) whole = fl_snapshot_with_submodules (tree, NULL, NULL);
  g_autoptr (GPtrArray) paths = fl_fault_lines_list_source (whole, settings);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *path = g_utf8_make_valid (paths->pdata[i], -1);
      g_autoptr (GBytes) contents = NULL;

      if (fl_language_for_path (path) == NULL || !fl_snapshot_is_regular (whole, paths->pdata[i]))
        continue;

      contents = fl_snapshot_read (whole, paths->pdata[i], error);
      if (contents == NULL)
        return FALSE;
      add_file (self, path, contents);
    }

  return finish (self, error);
}

FlMeasurement *
fl_source_index_load (FlStudy *study, const FlBug *bug, FlVersion version, GError **error)
{
  g_autoptr (FlRepository) repository = fl_project_open_repository (bug->project, error);
  g_autoptr (FlRecipe) recipe = repository != NULL
                                    ? fl_recipe_new (bug, version, NULL, repository, error)
                                    : NULL;
  g_autoptr (FlSnapshot) tree = recipe != NULL
                                    ? fl_recipe_make_tree (recipe, study, bug, repository, error)
                                    : NULL;
  g_autoptr (FlMeasurement) self = new_index ();
  g_autoptr (GError) failure = NULL;
  g_autofree char *description = NULL;

  if (tree == NULL || !add_tree (self, tree, bug, error))
    return NULL;

  description = fl_recipe_to_string (recipe);
  fl_measurement_set (self, FL_PROVENANCE_TREE, description);
  fl_measurement_set (self, FL_PROVENANCE_COMMIT, recipe->commit);

  /* A fix that changes no statement leaves the faults unknown. */
  self->faults = fl_bug_find_faults (study, bug, version, repository, tree, NULL, &failure);
  if (self->faults != NULL || g_error_matches (failure, FL_ERROR, FL_ERROR_ABSENT))
    return g_steal_pointer (&self);

  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

FlMeasurement *
fl_source_index_from_measurement (const FlBugVersion *subject, GError **error)
{
  FlSpectrum *spectrum = subject->measurement->spectrum;
  g_autoptr (FlMeasurement) self = NULL;

  if (fl_measurement_is_index (subject->measurement))
    return fl_measurement_ref (subject->measurement);

  self = new_index ();
  for (guint i = 0; subject->study != NULL && i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const FlFile *file = fl_spectrum_get_file (spectrum, i);
      g_autoptr (GBytes) contents = NULL;

      if (file->hash == NULL || g_hash_table_contains (self->texts, file->path))
        continue;

      contents = fl_store_get (fl_study_get_folder (subject->study), FL_STORE_SOURCES, file->hash,
                               error);
      if (contents == NULL)
        return NULL;
      add_file (self, file->path, contents);
    }

  return finish (self, error) ? g_steal_pointer (&self) : NULL;
}
