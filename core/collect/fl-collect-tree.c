/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collect/fl-collect-tree.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-sandbox.h"
#include "config.h"
#include "frameworks/fl-frameworks.h"
#include "harness/fl-failures.h"
#include "jvm/fl-driver.h"
#include "jvm/fl-treated-run.h"

/* A Java spectrum names a file after its class, so its path has to be found. Other spectra name
 * files by their paths already. */
static void
set_paths (FlSpectrum *spectrum, const FlBuild *build)
{
  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    for (guint j = 0; j < build->paths->len && build->layout->language == NULL; j++)
      {
        const char *path = build->paths->pdata[j];

        if (fl_path_has_tail (path, fl_spectrum_get_file (spectrum, i)->name)
            && fl_layout_is_source (build->layout, path) && g_utf8_validate (path, -1, NULL))
          {
            fl_spectrum_set_source (spectrum, i, path, NULL, 0);
            break;
          }
      }
}

static void
warn_of_layout (const FlBuild *build, const FlProgress *progress)
{
  const char *const names[] = { "sources", "tests" };
  const GStrv used[] = { build->layout->sources, build->layout->tests };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    for (const char *const *folder = fl_settings_get_all (build->harness->settings, names[i]);
         *folder != NULL; folder++)
      if (!g_strv_contains ((const char *const *) used[i], *folder))
        fl_progress_warn (progress, _ ("the setting “%s” names %s, which has no source."), names[i],
                          *folder);

  if (build->harness->framework->warn_of_layout != NULL)
    build->harness->framework->warn_of_layout (build);
}

FlMeasurement *
fl_collect_tree (const char *folder,
                 FlSettings *settings,
                 const FlRunOptions *options,
                 FlTreatment treatment,
                 const FlProgress *progress,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (FlDriver) driver = fl_driver_new ();
  g_auto (FlHarness) harness = { .driver = driver,
                                 .settings = settings,
                                 .options = *options,
                                 .cancellable = cancellable,
                                 .origin = folder,
                                 .progress = progress };
  g_autoptr (FlMeasurement) measurement = fl_measurement_new ();
  g_autoptr (FlBuild) build = NULL;
  gboolean measured;

  if (!fl_sandbox_check_path (folder, error))
    return NULL;
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      fl_set_error_at (error, folder, 0, _ ("there is no such folder."));
      return NULL;
    }

  harness.framework = fl_framework_choose (folder, NULL, settings);
  if ((treatment != FL_TREATMENT_NONE && !fl_harness_require_jvm (&harness, error))
      || !harness.framework->check_tools (settings, error) || !fl_harness_open (&harness, error))
    return NULL;

  build = fl_build_new (&harness, "project");
  build->is_lenient = fl_settings_is_on (settings, "skip-broken-tests");
  if (!fl_build_copy_origin (build, error))
    return NULL;

  measured = fl_framework_measure (build, &measurement->spectrum, error);
  for (guint i = 0; i < build->warnings->len; i++)
    fl_progress_warn (progress, "%s", (char *) build->warnings->pdata[i]);
  if (!measured)
    return NULL;

  warn_of_layout (build, progress);
  if (!fl_build_check (build, folder, error))
    return NULL;
  for (guint i = 0; i < build->left_out->len; i++)
    fl_progress_warn (progress,
                      harness.framework->left_out_warning != NULL
                          ? _ (harness.framework->left_out_warning)
                          : _ ("%s does not load, and is left out"),
                      (char *) build->left_out->pdata[i]);

  if (!fl_rerun_failures (measurement->spectrum, build, NULL, NULL, error))
    return NULL;

  if (treatment != FL_TREATMENT_NONE)
    {
      g_autoptr (FlSpectrum) written = measurement->spectrum;

      measurement->spectrum = fl_build_run_treated (build, written, treatment, error);
      if (measurement->spectrum == NULL)
        return NULL;
    }

  set_paths (measurement->spectrum, build);
  fl_measurement_set (measurement, FL_PROVENANCE_METHOD, "run");
  fl_measurement_set (measurement, FL_PROVENANCE_TOOL, PACKAGE_VERSION);
  fl_measurement_set (measurement, FL_CONFINEMENT_KEY,
                      fl_settings_get (harness.tools, FL_CONFINEMENT_KEY));

  return g_steal_pointer (&measurement);
}
