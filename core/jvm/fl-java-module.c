/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-java-module.h"

#include "base/fl-folder.h"

FlJavaModule *
fl_java_module_new (const char *folder)
{
  FlJavaModule *self = g_new0 (FlJavaModule, 1);

  self->folder = g_strdup (folder);
  self->classes = g_ptr_array_new_with_free_func (g_free);
  self->test_classes = g_ptr_array_new_with_free_func (g_free);
  self->needs = g_ptr_array_new_with_free_func (g_free);
  self->libraries = g_ptr_array_new_with_free_func (g_free);
  self->included_tests = g_ptr_array_new_with_free_func (g_free);
  self->excluded_tests = g_ptr_array_new_with_free_func (g_free);
  self->jvm_options = g_ptr_array_new_with_free_func (g_free);
  self->variables = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
fl_java_module_free (FlJavaModule *self)
{
  g_free (self->folder);
  g_strfreev (self->sources);
  g_strfreev (self->tests);
  g_ptr_array_unref (self->classes);
  g_ptr_array_unref (self->test_classes);
  g_ptr_array_unref (self->needs);
  g_ptr_array_unref (self->libraries);
  g_ptr_array_unref (self->included_tests);
  g_ptr_array_unref (self->excluded_tests);
  g_ptr_array_unref (self->jvm_options);
  g_ptr_array_unref (self->variables);
  g_free (self->jdk);
  g_free (self);
}

gboolean
fl_java_module_has_file (const FlJavaModule *self, const char *path)
{
  return fl_path_is_within_any (path, self->sources) || fl_path_is_within_any (path, self->tests);
}
