/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-module-runs.h"

#include "base/fl-containers.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "jvm/fl-module-view.h"

/* Returns those of the @selectors whose class is in the module whose view has the build @tests. */
static GPtrArray *
keep_own_selectors (const FlBuild *tests, GPtrArray *selectors)
{
  GPtrArray *own = g_ptr_array_new ();

  for (guint i = 0; i < selectors->len; i++)
    {
      g_autofree char *class_name = g_strndup (selectors->pdata[i],
                                               strcspn (selectors->pdata[i], "#$"));
      g_autofree char *any_test = g_strconcat (class_name, "#test", NULL);
      g_autoptr (GPtrArray) files = fl_jvm_find_test_files (tests, FL_STRV (any_test));
      gboolean is_own = files->len > 0;

      g_strdelimit (class_name, ".", '/');

      /* A class need not be named after its file. */
      for (guint j = 0; j < tests->java->test_classes->len; j++)
        {
          g_autofree char *compiled = g_strdup_printf (
              "%s/%s.class", (char *) tests->java->test_classes->pdata[j], class_name);

          is_own |= fl_path_is_within (compiled, tests->folder)
                    && g_file_test (compiled, G_FILE_TEST_EXISTS);
        }
      if (is_own)
        g_ptr_array_add (own, selectors->pdata[i]);
    }

  return own;
}

FlSpectrum *
fl_jvm_run_modules (const FlJUnitRun *run,
                    FlSpectrum *(*run_module) (const FlJUnitRun *run, GError **error),
                    GError **error)
{
  g_autoptr (GPtrArray) views = g_ptr_array_new_with_free_func (
      (GDestroyNotify) fl_module_view_free);
  g_autoptr (GPtrArray) spectra = g_ptr_array_new_with_free_func (
      (GDestroyNotify) fl_spectrum_unref);
  GPtrArray *modules = run->tests->java->modules;

  for (guint i = 0; i < modules->len; i++)
    {
      const FlJavaModule *module = modules->pdata[i];
      g_autoptr (FlModuleView) tests = fl_module_view_new (run->tests, module->folder);
      g_autoptr (FlModuleView) subject = fl_module_view_new (run->subject, module->folder);
      g_autoptr (GPtrArray) only = NULL;
      FlJUnitRun own = *run;
      FlSpectrum *spectrum;

      own.tests = &tests->build;
      own.subject = run->subject == run->tests ? &tests->build : &subject->build;
      if (modules->len == 1)
        return run_module (&own, error);

      own.only = only = run->only != NULL ? keep_own_selectors (own.tests, run->only) : NULL;

      /* A module without tests still has lines to rank. */
      if (only != NULL && only->len == 0 && !run->measure)
        continue;
      if (only != NULL && only->len == 0)
        g_ptr_array_set_size (own.tests->java->test_classes, 0);

      spectrum = run_module (&own, error);
      if (spectrum == NULL)
        return NULL;
      g_ptr_array_add (spectra, spectrum);
      g_ptr_array_add (views, g_steal_pointer (&subject));
    }

  return fl_module_views_join_spectra (views, spectra, error);
}
