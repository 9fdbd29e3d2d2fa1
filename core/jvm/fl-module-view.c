/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-module-view.h"

#include "base/fl-text.h"
#include "jvm/fl-java-modules.h"

/* The other modules' test classes are only libraries. */
FlModuleView *
fl_module_view_new (const FlBuild *build, const char *folder)
{
  const FlJavaModule *module = fl_jvm_get_module (build, folder);
  FlModuleView *self = g_new (FlModuleView, 1);

  *self = (FlModuleView){ *build, *build->java, *build->layout, g_strdup (folder) };
  self->build.java = &self->java;
  self->build.layout = &self->layout;
  self->java.module = module;
  self->java.classes = fl_jvm_order_folders (build, module, build->java->classes);
  self->java.resources = fl_jvm_order_folders (build, module, build->java->resources);
  self->java.libraries = fl_jvm_list_libraries (build, module);
  self->java.test_classes = g_ptr_array_new ();
  if (module == NULL)
    return self;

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

  if (module->tests[0] == NULL && build->java->modules->len > 1)
    g_ptr_array_set_size (self->java.test_classes, 0);

  return self;
}

void
fl_module_view_free (FlModuleView *self)
{
  g_ptr_array_unref (self->java.classes);
  g_ptr_array_unref (self->java.resources);
  g_ptr_array_unref (self->java.test_classes);
  g_ptr_array_unref (self->java.libraries);
  g_free (self->folder);
  g_free (self);
}

char *
fl_module_view_dup_source_path (const FlModuleView *self, const char *name)
{
  for (guint i = 0; i < self->java.resources->len; i++)
    {
      g_autofree char *path = g_build_filename (self->java.resources->pdata[i], name, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_strdup (path + strlen (self->build.folder) + 1);
    }

  return g_strdup (name);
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

static guint *
add_columns (Union *self, FlSpectrum *part, const FlModuleView *view)
{
  g_autofree guint *files = g_new (guint, fl_spectrum_get_n_files (part) + 1);
  guint *map = g_new (guint, fl_spectrum_get_n_probes (part) + 1);

  for (guint i = 0; i < fl_spectrum_get_n_files (part); i++)
    {
      g_autofree char *path = fl_module_view_dup_source_path (view,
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

static void
add_tests (Union *self, FlSpectrum *part, const char *module)
{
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

FlSpectrum *
fl_module_views_join_spectra (GPtrArray *views, GPtrArray *spectra, GError **error)
{
  g_autoptr (FlSpectrum) spectrum = fl_spectrum_new ();
  g_autoptr (GHashTable) columns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func (g_free);
  Union whole = { spectrum, columns, names, spectra, maps };

  for (guint i = 0; i < spectra->len; i++)
    {
      const FlModuleView *view = views->pdata[i];

      g_ptr_array_add (maps, add_columns (&whole, spectra->pdata[i], view));
      add_tests (&whole, spectra->pdata[i], view->folder);
    }

  return fill_matrix (&whole, error) ? g_steal_pointer (&spectrum) : NULL;
}
