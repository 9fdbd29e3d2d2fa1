/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-chosen-faults.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-number.h"
#include "base/fl-paths.h"
#include "code/fl-code.h"
#include "coverage/fl-source-path.h"
#include "git/fl-submodule.h"
#include "lists/fl-fault-list.h"
#include "results/fl-bug-faults.h"
#include "results/fl-spectra.h"
#include "results/fl-staleness.h"
#include "study/fl-bug-commits.h"
#include "study/fl-layout.h"
#include "study/fl-study-file.h"

/* The version whose lines are being chosen. */
typedef struct
{
  char *name; /* of the bug and the version, for messages */
  const char *bug;
  FlRecipe *recipe;
  FlSnapshot *tree;
  GPtrArray *paths;
  FlLayout *layout;
  GHashTable *codes;          /* the FlCode of each path that has been read */
  FlMeasurement *measurement; /* NULL unless it has a spectrum of this tree */
} Source;

static void
clear_source (Source *self)
{
  g_free (self->name);
  g_clear_pointer (&self->codes, g_hash_table_unref);
  g_clear_pointer (&self->layout, fl_layout_free);
  g_clear_pointer (&self->paths, g_ptr_array_unref);
  g_clear_pointer (&self->tree, fl_snapshot_unref);
  g_clear_pointer (&self->recipe, fl_recipe_free);
  g_clear_pointer (&self->measurement, fl_measurement_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Source, clear_source)

/* Leaves *@measurement NULL unless the study has a spectrum of the version's own tree. */
static gboolean
load_measurement (FlStudy *study,
                  const FlBug *bug,
                  FlVersion version,
                  FlMeasurement **measurement,
                  GError **error)
{
  g_autoptr (FlMeasurement) stored = NULL;
  g_autoptr (GError) failure = NULL;

  if (!fl_spectra_load (study, bug, version, &stored, NULL, &failure)
      && !fl_error_is_staleness (failure))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  if (stored != NULL && stored->spectrum != NULL
      && fl_measurement_get (stored, FL_PROVENANCE_EXPECTED) == NULL)
    *measurement = g_steal_pointer (&stored);

  return TRUE;
}

static gboolean
open_source (Source *self,
             FlStudy *study,
             const FlBug *bug,
             FlVersion version,
             FlRepository *repository,
             GError **error)
{
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (bug);
  g_autoptr (FlSnapshot) tree = NULL;

  self->bug = bug->name;
  self->name = g_strjoin (" ", bug->name, fl_version_names[version], NULL);
  self->recipe = fl_recipe_new (bug, version, NULL, repository, error);
  tree = self->recipe != NULL ? fl_bug_load_tree (study, bug, version, repository, error) : NULL;
  if (tree == NULL || !load_measurement (study, bug, version, &self->measurement, error))
    {
      g_prefix_error (error, _ ("%s: "), self->name);
      return FALSE;
    }

  self->tree = fl_snapshot_with_submodules (tree, NULL, NULL);
  self->paths = fl_snapshot_list (self->tree);
  self->layout = fl_layout_new (self->paths, settings);
  self->codes = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                       (GDestroyNotify) fl_code_free);

  return TRUE;
}

static FlSpectrum *
get_spectrum (const Source *self)
{
  return self->measurement != NULL ? self->measurement->spectrum : NULL;
}

/* @file may lack leading folders that the tree has, or have more. */
static const char *
find_path (const Source *self, const char *file, GError **error)
{
  g_autofree char *tidy = fl_source_path_tidy (file);
  const char *longest_tail = NULL;
  const char *completions[2] = { NULL };

  for (guint i = 0; i < self->paths->len; i++)
    {
      const char *path = self->paths->pdata[i];

      if (g_str_equal (path, tidy))
        return path;
      if (fl_name_has_tail (path, tidy))
        completions[completions[0] != NULL] = path;
      else if (fl_name_has_tail (tidy, path)
               && (longest_tail == NULL || strlen (path) > strlen (longest_tail)))
        longest_tail = path;
    }

  if (completions[1] != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("“%s” is ambiguous: %s has %s and %s. Give more of its path."), file,
                 self->name, completions[0], completions[1]);
  else if (completions[0] == NULL && longest_tail == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("%s has no file “%s”. To see that version’s files, use “checkout”."),
                 self->name, file);
  else
    return completions[0] != NULL ? completions[0] : longest_tail;

  return NULL;
}

/* A file in a language that Faultline does not know is source if the spectrum has it. */
static gboolean
check_is_source (const Source *self, const char *path, GError **error)
{
  FlSpectrum *spectrum = get_spectrum (self);

  if (fl_layout_is_source (self->layout, path))
    return TRUE;
  if (fl_layout_is_test (self->layout, path) || fl_path_is_test (path))
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("%s belongs to the tests, so it cannot hold a fault. Choose a line of the "
                       "program’s source."),
                    path);

  return fl_language_for_path (path) != NULL
         || (spectrum != NULL && fl_faults_match_file (spectrum, path) != NULL)
         || fl_fail (error, FL_ERROR_INVALID,
                     _ ("%s is not source code, so it cannot hold a fault. Choose a line of the "
                        "program’s source."),
                     path);
}

static gboolean
check_line (Source *self, const char *path, guint line, GError **error)
{
  FlCode *code = g_hash_table_lookup (self->codes, path);

  if (code == NULL)
    {
      g_autoptr (GBytes) contents = fl_snapshot_read (self->tree, path, error);
      g_autofree char *text = contents != NULL ? fl_text_decode_bytes (contents) : NULL;

      if (text == NULL)
        return FALSE;
      code = fl_code_new (path, text);
      g_hash_table_insert (self->codes, (gpointer) path, code);
    }

  return fl_code_find_statement (code, line) != 0
         || fl_fail_at (
             error, path, line,
             _ ("in %s this line is empty, a comment or past the end of the file. Is the "
                "number that of another version?"),
             self->name);
}

static gboolean
add_line (Source *self, FlFaults *faults, const FlFaultLine *entry, GError **error)
{
  const char *path = find_path (self, entry->file, error);

  if (path == NULL || !check_is_source (self, path, error)
      || !check_line (self, path, entry->line, error))
    return FALSE;
  fl_faults_add (faults, path, entry->line, entry->kind, entry->fault);

  return TRUE;
}

static guint
find_free_number (FlFaults *faults)
{
  guint last = 0;

  for (guint i = 0; i < faults->len; i++)
    last = MAX (last, fl_faults_get (faults, i)->fault);

  return last + 1;
}

/* A copy in which each method is replaced by its measured lines, as candidates for one fault. */
static FlFaults *
expand_methods (FlFaults *faults, FlSpectrum *spectrum, GError **error)
{
  g_autoptr (FlFaults) lines = fl_faults_new ();
  guint free_number = find_free_number (faults);

  for (guint i = 0; i < faults->len; i++)
    {
      const FlFaultLine *entry = fl_faults_get (faults, i);
      guint number = entry->method == NULL || entry->fault != 0 ? entry->fault : free_number++;
      gboolean expanded = FALSE;

      for (guint j = 0;
           entry->method != NULL && spectrum != NULL && j < fl_spectrum_get_n_probes (spectrum);
           j++)
        {
          const FlProbe *probe = fl_spectrum_get_probe (spectrum, j);
          const FlScope *scope = fl_spectrum_get_scope (spectrum, probe->scope);

          if (probe->line > 0 && g_str_equal (scope->method, entry->method)
              && g_str_equal (scope->class_name, entry->class_name)
              && g_str_equal (fl_spectrum_get_path (spectrum, scope->file), entry->file))
            {
              fl_faults_add (lines, entry->file, probe->line, entry->kind, number);
              expanded = TRUE;
            }
        }

      if (!expanded && entry->line == 0)
        {
          g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                       _ ("no spectrum of this version has the lines of “%s”. Give the lines "
                          "themselves."),
                       entry->method != NULL ? entry->method : entry->file);
          return NULL;
        }
      if (!expanded)
        fl_faults_add (lines, entry->file, entry->line, entry->kind, number);
    }

  return g_steal_pointer (&lines);
}

static gboolean
add_list (Source *self,
          FlFaults *faults,
          const char *list,
          const FlProgress *progress,
          GError **error)
{
  g_autoptr (FlFaults) listed = fl_fault_list_load (list, self->bug, get_spectrum (self), progress,
                                                    error);
  g_autoptr (FlFaults) lines = NULL;
  gboolean sound;

  if (listed == NULL)
    return FALSE;

  lines = expand_methods (listed, get_spectrum (self), error);
  sound = lines != NULL;
  for (guint i = 0; sound && i < lines->len; i++)
    sound = add_line (self, faults, fl_faults_get (lines, i), error);
  if (!sound)
    g_prefix_error (error, _ ("%s: "), list);

  return sound;
}

static gboolean
add_fault (Source *self, FlFaults *faults, const char *text, GError **error)
{
  const char *colon = strrchr (text, ':');
  g_autofree char *file = g_strndup (text, colon != NULL ? colon - text : 0);
  g_auto (GStrv) numbers = g_strsplit (colon != NULL ? colon + 1 : "", ",", -1);
  FlFaultLine entry = { .file = file,
                        .fault = g_strv_length (numbers) > 1 ? find_free_number (faults) : 0 };
  gboolean well_formed = *file != '\0' && numbers[0] != NULL;

  for (GStrv number = numbers; well_formed && *number != NULL; number++)
    {
      well_formed = fl_number_parse_line (g_strstrip (*number), &entry.line);
      if (well_formed && !add_line (self, faults, &entry, error))
        return FALSE;
    }

  return well_formed
         || fl_fail (error, FL_ERROR_INVALID,
                     _ ("“%s” is not a fault. Write FILE:LINE, such as Parser.java:12, or "
                        "FILE:12,15 if finding either line counts."),
                     text);
}

static void
warn_of_unmeasured (const Source *self, FlFaults *faults, const FlProgress *progress)
{
  FlSpectrum *spectrum = get_spectrum (self);

  for (guint i = 0; spectrum != NULL && fl_spectrum_has_lines (spectrum) && i < faults->len; i++)
    {
      const FlFaultLine *entry = fl_faults_get (faults, i);
      const char *file = fl_faults_match_file (spectrum, entry->file);
      gboolean measured = FALSE;

      for (guint j = 0; file != NULL && !measured && j < fl_spectrum_get_n_probes (spectrum); j++)
        {
          const FlProbe *probe = fl_spectrum_get_probe (spectrum, j);
          const FlScope *scope = fl_spectrum_get_scope (spectrum, probe->scope);

          measured = probe->line == entry->line
                     && g_str_equal (fl_spectrum_get_path (spectrum, scope->file), file);
        }

      if (!measured)
        fl_progress_warn (
            progress, _ ("%s: %s:%u is not an executable line of the spectrum, so it has no rank."),
            self->name, entry->file, entry->line);
    }
}

gboolean
fl_fault_choice_resolve (const FlFaultChoice *self,
                         FlStudy *study,
                         const FlBug *bug,
                         FlRepository *repository,
                         FlChosenFaults *chosen,
                         const FlProgress *progress,
                         GError **error)
{
  g_auto (Source) source = { NULL };
  g_autoptr (FlFaults) faults = fl_faults_new ();

  if (!open_source (&source, study, bug, self->version, repository, error)
      || (self->list != NULL && !add_list (&source, faults, self->list, progress, error)))
    return FALSE;
  for (GStrv fault = self->faults; fault != NULL && *fault != NULL; fault++)
    if (!add_fault (&source, faults, *fault, error))
      return FALSE;

  warn_of_unmeasured (&source, faults, progress);
  fl_chosen_faults_set (chosen, source.recipe->commit, faults);

  return TRUE;
}

/* Marking a line takes it out of any fault that it was a candidate for, and makes it one itself. */
static FlFaults *
apply_mark (const FlLineMark *mark, Source *source, const FlProgress *progress, GError **error)
{
  FlFaults *before = source->measurement->faults;
  const char *marked = find_path (source, mark->file, error);
  g_autoptr (FlFaults) lines = NULL;
  g_autoptr (FlFaults) added = fl_faults_new ();
  FlFaults *faults;

  if (marked == NULL
      || (mark->faulty
          && !add_line (source, added, &(FlFaultLine){ (char *) marked, mark->line }, error)))
    return NULL;

  lines = before != NULL ? expand_methods (before, get_spectrum (source), error) : fl_faults_new ();
  if (lines == NULL)
    return NULL;

  faults = fl_faults_new ();
  for (guint i = 0; i < lines->len; i++)
    {
      const FlFaultLine *entry = fl_faults_get (lines, i);
      const char *path = find_path (source, entry->file, NULL);

      if (path != marked || entry->line != mark->line)
        fl_faults_add (faults, path != NULL ? path : entry->file, entry->line, entry->kind,
                       entry->fault);
    }

  if (mark->faulty)
    fl_faults_add_entry (faults, fl_faults_get (added, 0));
  warn_of_unmeasured (source, added, progress);

  return faults;
}

typedef struct
{
  const FlLineMark *mark;
  const char *commit;
  FlFaults *faults;
} Edit;

static gboolean
store (FlStudy *study, gpointer data, GError **error)
{
  const Edit *edit = data;
  FlBug *bug = fl_study_require_bug (study, edit->mark->bug, error);

  if (bug != NULL)
    fl_chosen_faults_set (&bug->chosen_faults[fl_chosen_faults_get_owner (edit->mark->version)],
                          edit->commit, edit->faults);

  return bug != NULL;
}

gboolean
fl_line_mark_store (const FlLineMark *self,
                    const char *path,
                    const FlProgress *progress,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (FlStudy) study = fl_study_open (path, error);
  const FlBug *bug = study != NULL ? fl_study_require_bug (study, self->bug, error) : NULL;
  g_autoptr (FlRepository) repository = bug != NULL
                                            ? fl_project_open_repository (bug->project, error)
                                            : NULL;
  g_auto (Source) source = { NULL };
  g_autoptr (FlFaults) faults = NULL;
  g_autoptr (FlStudy) edited = NULL;

  if (repository == NULL || !open_source (&source, study, bug, self->version, repository, error))
    return FALSE;
  if (source.measurement == NULL)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("the spectrum of %s is of another commit than that version, so its lines "
                       "cannot be marked. Collect or attach it again."),
                    source.name);

  faults = apply_mark (self, &source, progress, error);
  edited = faults != NULL ? fl_study_edit (
               path, store, &(Edit){ self, source.recipe->commit, faults }, cancellable, error)
                          : NULL;

  return edited != NULL
         && fl_spectra_refresh (edited, fl_study_find_bug (edited, self->bug), progress,
                                cancellable, error);
}
