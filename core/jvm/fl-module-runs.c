/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-module-runs.h"

#include "base/fl-containers.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "jvm/fl-java-modules.h"

/* A build as one of its modules sees it. */
typedef struct
{
  FlBuild build;
  FlJavaProject java;
  FlLayout layout;
} View;

/* The other modules' test classes are only libraries. Another version of the project may lack the
 * module, and is then seen as a whole. */
static void
view_init (View *self, const FlBuild *build, const char *folder)
{
  const FlJavaModule *module = fl_jvm_get_module (build, folder);

  *self = (View){ *build, *build->java, *build->layout };
  self->build.java = &self->java;
  self->build.layout = &self->layout;
  self->java.module = module;
  self->java.classes = fl_jvm_order_folders (build, module, build->java->classes);
  self->java.resources = fl_jvm_order_folders (build, module, build->java->resources);
  self->java.libraries = fl_jvm_list_libraries (build, module);
  self->java.test_classes = g_ptr_array_new ();
  if (module == NULL)
    return;

  self->layout.top = g_str_equal (module->folder, ".") ? NULL : module->folder;
  self->layout.tests = module->tests;
  self->java.included_tests = module->included_tests;
  self->java.excluded_tests = module->excluded_tests;

  /* Tests that Faultline has compiled again still need the resources that the tool has prepared. */
  if (module->is_built)
    fl_strings_append (self->java.libraries, module->test_classes);

  for (guint i = 0; i < build->java->test_classes->len; i++)
    {
      char *classes = build->java->test_classes->pdata[i];
      const FlJavaModule *owner = fl_jvm_find_owner (build, classes);

      if (owner == NULL || owner == module)
        g_ptr_array_add (self->java.test_classes, classes);
      else if (!module->is_built)
        g_ptr_array_add (self->java.libraries, g_strdup (classes));
    }
}

static void
view_clear (View *self)
{
  g_ptr_array_unref (self->java.classes);
  g_ptr_array_unref (self->java.resources);
  g_ptr_array_unref (self->java.test_classes);
  g_ptr_array_unref (self->java.libraries);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (View, view_clear)

/* Returns those of the @selectors whose class is in the module that @tests is the view of. */
static GPtrArray *
keep_own_selectors (const View *tests, GPtrArray *selectors)
{
  GPtrArray *own = g_ptr_array_new ();

  for (guint i = 0; i < selectors->len; i++)
    {
      g_autofree char *class_name = g_strndup (selectors->pdata[i],
                                               strcspn (selectors->pdata[i], "#$"));
      g_autofree char *any_test = g_strconcat (class_name, "#test", NULL);
      g_autoptr (GPtrArray) files = fl_jvm_find_test_files (&tests->build, FL_STRV (any_test));
      gboolean is_own = files->len > 0;

      g_strdelimit (class_name, ".", '/');

      /* A class need not be named after its file. */
      for (guint j = 0; j < tests->java.test_classes->len; j++)
        {
          g_autofree char *compiled = g_strdup_printf (
              "%s/%s.class", (char *) tests->java.test_classes->pdata[j], class_name);

          is_own |= fl_path_is_within (compiled, tests->build.folder)
                    && g_file_test (compiled, G_FILE_TEST_EXISTS);
        }
      if (is_own)
        g_ptr_array_add (own, selectors->pdata[i]);
    }

  return own;
}

/* The spectra of the modules so far, with each line once. */
typedef struct
{
  FlSpectrum *spectrum;
  GHashTable *columns; /* from "SCOPE LINE" to the column, plus 1 */
  GHashTable *names;   /* of the tests */
  GPtrArray *parts;    /* (element-type FlSpectrum) */
  GPtrArray *maps;     /* (element-type guint *): each part's columns in the whole */
} Union;

/* Two modules can have a file of one name, so each is named by its path. */
static char *
dup_source_path (const FlBuild *build, GPtrArray *source_folders, const char *name)
{
  for (guint i = 0; i < source_folders->len; i++)
    {
      g_autofree char *path = g_build_filename (source_folders->pdata[i], name, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_strdup (path + strlen (build->folder) + 1);
    }

  return g_strdup (name);
}

static guint *
add_columns (Union *self, FlSpectrum *part, const View *subject)
{
  g_autofree guint *files = g_new (guint, fl_spectrum_get_n_files (part) + 1);
  guint *map = g_new (guint, fl_spectrum_get_n_probes (part) + 1);

  for (guint i = 0; i < fl_spectrum_get_n_files (part); i++)
    {
      g_autofree char *path = dup_source_path (&subject->build, subject->java.resources,
                                               fl_spectrum_get_file (part, i)->name);

      files[i] = fl_spectrum_add_file (self->spectrum, path);
    }

  for (guint i = 0; i < fl_spectrum_get_n_probes (part); i++)
    {
      const FlScope *own = fl_spectrum_get_column_scope (part, i);
      guint scope = fl_spectrum_add_scope (self->spectrum, files[own->file], own->class_name,
                                           own->method);
      guint line = fl_spectrum_get_probe (part, i)->line;
      g_autofree char *key = g_strdup_printf ("%u %u", scope, line);

      if (!g_hash_table_contains (self->columns, key))
        {
          fl_spectrum_add_probe (self->spectrum, scope, line);
          g_hash_table_insert (self->columns, g_strdup (key),
                               GUINT_TO_POINTER (fl_spectrum_get_n_probes (self->spectrum)));
        }
      map[i] = GPOINTER_TO_UINT (g_hash_table_lookup (self->columns, key)) - 1;
    }

  return map;
}

/* Takes over @part. A test whose name an earlier module has too gets its module in brackets. */
static void
add_part (Union *self, FlSpectrum *part, const View *subject, const char *module)
{
  g_ptr_array_add (self->parts, part);
  g_ptr_array_add (self->maps, add_columns (self, part, subject));

  for (guint i = 0; i < fl_spectrum_get_n_tests (part); i++)
    {
      FlTest test = *fl_spectrum_get_test (part, i);
      g_autofree char *longer = g_strdup_printf ("%s[%s]", test.name, module);

      if (!g_hash_table_add (self->names, (gpointer) test.name))
        test.name = longer;
      fl_spectrum_add_test (self->spectrum, &test);
    }
}

static gboolean
fill_matrix (Union *self, GError **error)
{
  FlMatrix *matrix = fl_matrix_new (fl_spectrum_get_n_tests (self->spectrum),
                                    fl_spectrum_get_n_probes (self->spectrum), error);
  guint row = 0;

  if (matrix == NULL)
    return FALSE;

  for (guint i = 0; i < self->parts->len; i++)
    for (guint test = 0; test < fl_spectrum_get_n_tests (self->parts->pdata[i]); test++, row++)
      {
        const guint8 *bits = fl_matrix_get_row (fl_spectrum_get_matrix (self->parts->pdata[i]),
                                                test);

        for (guint column = 0; column < fl_spectrum_get_n_probes (self->parts->pdata[i]); column++)
          if (fl_bits_get (bits, column))
            fl_bits_set (fl_matrix_get_row (matrix, row), ((guint *) self->maps->pdata[i])[column]);
      }
  fl_spectrum_take_matrix (self->spectrum, matrix);

  return TRUE;
}

static FlSpectrum *
run_only_module (const FlJUnitRun *run,
                 const FlJavaModule *module,
                 FlSpectrum *(*run_module) (const FlJUnitRun *run, GError **error),
                 GError **error)
{
  g_auto (View) tests = { 0 };
  g_auto (View) subject = { 0 };
  FlJUnitRun own = *run;

  view_init (&tests, run->tests, module->folder);
  view_init (&subject, run->subject, module->folder);
  own.tests = &tests.build;
  own.subject = run->subject == run->tests ? &tests.build : &subject.build;

  return run_module (&own, error);
}

FlSpectrum *
fl_jvm_run_modules (const FlJUnitRun *run,
                    FlSpectrum *(*run_module) (const FlJUnitRun *run, GError **error),
                    GError **error)
{
  g_autoptr (FlSpectrum) spectrum = fl_spectrum_new ();
  g_autoptr (GHashTable) columns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_spectrum_unref);
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func (g_free);
  Union whole = { spectrum, columns, names, parts, maps };
  GPtrArray *modules = run->tests->java->modules;

  if (modules->len == 1)
    return run_only_module (run, modules->pdata[0], run_module, error);

  for (guint i = 0; i < modules->len; i++)
    {
      const FlJavaModule *module = modules->pdata[i];
      g_auto (View) tests = { 0 };
      g_auto (View) subject = { 0 };
      g_autoptr (GPtrArray) only = NULL;
      FlJUnitRun own = *run;
      FlSpectrum *part;

      view_init (&tests, run->tests, module->folder);
      view_init (&subject, run->subject, module->folder);
      own.tests = &tests.build;
      own.subject = run->subject == run->tests ? &tests.build : &subject.build;
      own.only = only = run->only != NULL ? keep_own_selectors (&tests, run->only) : NULL;

      /* A module without tests still has lines to rank. */
      if (only != NULL && only->len == 0 && !run->measure)
        continue;
      if (module->tests[0] == NULL || (only != NULL && only->len == 0))
        g_ptr_array_set_size (tests.java.test_classes, 0);

      part = run_module (&own, error);
      if (part == NULL)
        return NULL;
      add_part (&whole, part, &subject, module->folder);
    }

  return fill_matrix (&whole, error) ? g_steal_pointer (&spectrum) : NULL;
}
