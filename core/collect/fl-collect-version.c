#include "collect/fl-collect-version.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "collect/fl-collection.h"
#include "study/fl-bug-commits.h"
#include "study/fl-spectra.h"

/* Raised whenever the collector would measure something else, so that older results are redone. */
#define COLLECTOR_VERSION 2

/* Where the tools are differs from machine to machine, and makes no other measurement. */
char *
fl_target_dup_fingerprint (const FlTarget *self, FlRepository *repository, GError **error)
{
  g_autoptr (FlRecipe) recipe = fl_recipe_new (self->bug, self->version, NULL, repository, error);
  g_autoptr (FlRecipe) faulty =
      recipe != NULL ? fl_recipe_new (self->bug, FL_VERSION_VD4J, NULL, repository, error) : NULL;
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (self->bug);
  g_auto (GStrv) tests = fl_bug_dup_test_names (self->bug);
  g_autoptr (GString) text = g_string_new (NULL);

  if (faulty == NULL)
    return NULL;

  g_tree_remove (settings, "tools");
  g_string_printf (text, "%d %u %u %d\n", COLLECTOR_VERSION, self->options.timeout,
                   self->options.repeat, self->options.raw);
  {
    char *parts[] = { fl_recipe_to_string (recipe), fl_recipe_to_string (faulty),
                      fl_settings_to_string (settings),
                      fl_settings_to_string (self->bug->benchmark),
                      self->version == FL_VERSION_VBUGGY ? g_strjoinv (" ", tests)
                                                         : g_strdup ("") };

    for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
      {
        g_string_append_printf (text, "%s\n", parts[i]);
        g_free (parts[i]);
      }
  }

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

gboolean
fl_target_collect (const FlTarget *self,
                   FlRepository *repository,
                   FlDriver *driver,
                   const FlProgress *progress,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autofree char *fingerprint = fl_target_dup_fingerprint (self, repository, error);
  g_autoptr (FlCollection) collection = fingerprint != NULL ? fl_collection_new (
                                            self, repository, driver, progress, cancellable, error)
                                                            : NULL;
  g_autoptr (FlMeasurement) measurement = collection != NULL
                                              ? fl_collection_measure (collection, error)
                                              : NULL;
  g_autofree char *log = NULL;
  const char *failure;

  if (measurement == NULL)
    return FALSE;

  fl_measurement_set (measurement, FL_PROVENANCE_FINGERPRINT, fingerprint);
  log = fl_rig_dup_log (&collection->rig);
  if (!fl_spectra_save_log (self->study, self->bug, self->version, log, error)
      || !fl_spectra_save (self->study, self->bug, self->version, measurement, progress,
                           cancellable, error))
    return FALSE;

  failure = fl_measurement_get (measurement, FL_PROVENANCE_FAILURE);

  return failure == NULL
         || fl_fail (error, FL_ERROR_FAILED,
                     _ ("the build failed: %.*s. The rest is in the study’s spectra/%s/%s.log."),
                     (int) strcspn (failure, "\n"), failure, self->bug->name,
                     fl_version_names[self->version]);
}

gboolean
fl_target_check_out (const FlTarget *self,
                     const char *folder,
                     const FlProgress *progress,
                     GError **error)
{
  g_auto (GStrv) present = fl_file_list (folder);
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (FlSnapshot) tree = NULL;

  if (present[0] != NULL)
    return fl_fail_at (error, folder, 0, _ ("this folder is not empty. Name a new one."));

  repository = fl_project_open_repository (self->bug->project, error);
  tree = repository != NULL
             ? fl_bug_load_version (self->bug, self->study, self->version, repository, error)
             : NULL;

  return tree != NULL && fl_snapshot_write (tree, folder, progress, error);
}
