/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-module-description.h"

#include <stdlib.h>

#include "base/fl-containers.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"

/* The tools resolve symbolic links, and one may lead to the build's folder. */
static GPtrArray *
read_messages (const FlBuild *build, const char *description)
{
  GPtrArray *messages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  g_autofree char *real = realpath (build->folder, NULL);
  g_autoptr (GString) text = g_string_new (description);
  g_auto (GStrv) lines = NULL;
  FlMessage *message = NULL;

  if (real != NULL)
    g_string_replace (text, real, build->folder, 0);
  lines = fl_text_split_lines (text->str);

  for (GStrv line = lines; *line != NULL; line++)
    if (**line == '\0')
      message = NULL;
    else
      {
        if (message == NULL)
          g_ptr_array_add (messages, message = fl_message_new ());
        fl_message_add_line (message, *line);
      }

  return messages;
}

/* Returns NULL if @path is outside the tree. */
static const char *
make_relative (const FlBuild *build, const char *path)
{
  if (g_str_equal (path, build->folder))
    return ".";

  return fl_path_is_within (path, build->folder) ? path + strlen (build->folder) + 1 : NULL;
}

static gboolean
is_code_within (gconstpointer path, gconstpointer folder)
{
  const FlLanguage *language = fl_path_is_within (path, folder) ? fl_language_for_path (path)
                                                                : NULL;

  return language != NULL && language->needs_jvm;
}

/* Kotlin's plugin for Maven reads a folder that Maven does not know of. */
static GStrv
keep_folders_with_code (const FlBuild *build, GPtrArray *folders)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; i < folders->len * 2; i++)
    {
      gboolean is_beside = i % 2 == 1;
      g_autofree char *path = g_canonicalize_filename (is_beside ? "../kotlin" : ".",
                                                       folders->pdata[i / 2]);
      const char *folder = make_relative (build, path);

      if (folder != NULL && !fl_strings_contain (kept, folder)
          && g_ptr_array_find_with_equal_func (build->paths, folder, is_code_within, NULL))
        g_ptr_array_add (kept, g_strdup (folder));
    }

  return kept->len > 0 ? g_strdupv ((GStrv) kept->pdata) : g_new0 (char *, 1);
}

/* Turns Ant's patterns of files into patterns of classes. */
static void
add_class_patterns (GPtrArray *patterns, GPtrArray *file_patterns)
{
  g_autoptr (GRegex) extension = g_regex_new ("\\.(java|class|kt|\\*)$", G_REGEX_RAW, 0, NULL);

  for (guint i = 0; i < file_patterns->len; i++)
    {
      g_autofree char *bare = g_regex_replace_literal (extension, file_patterns->pdata[i], -1, 0,
                                                       "", 0, NULL);
      g_autoptr (GString) direct = g_string_new (g_strdelimit (bare, "/", '.'));
      GString *deep = g_string_new (bare);

      /* Surefire looks for a bare name in every package. */
      if (strchr (bare, '.') == NULL)
        g_string_prepend (deep, "*.");
      g_string_replace (direct, "**.", "", 0);
      g_ptr_array_add (patterns, g_strdup (direct->str));
      g_ptr_array_add (patterns, g_string_free (deep, FALSE));
    }
}

/* Faultline chooses the garbage collector and does the measuring. A word that still has a
 * placeholder was meant for a plugin that has not run. */
static void
add_jvm_option (FlJavaModule *module, const char *word)
{
  if (!g_regex_match_simple ("[$@]\\{|^-XX:\\+Use\\w+GC$|^-javaagent:.*(jacoco|kover)", word,
                             G_REGEX_RAW, 0))
    g_ptr_array_add (module->jvm_options, g_strdup (word));
}

static void
read_test_options (FlJavaModule *module, FlMessage *message)
{
  const char *command_line = fl_message_get (message, "jvm-command-line");
  GPtrArray *options = fl_message_get_all (message, "jvm-option");
  g_auto (GStrv) words = NULL;

  if (command_line != NULL && g_shell_parse_argv (command_line, NULL, &words, NULL))
    for (GStrv word = words; *word != NULL; word++)
      add_jvm_option (module, *word);
  for (guint i = 0; i < options->len; i++)
    add_jvm_option (module, options->pdata[i]);

  for (const char *const *key = FL_STRV ("tags", "excluded-tags"); *key != NULL; key++)
    g_ptr_array_add (module->jvm_options,
                     g_strconcat ("-Dfaultline.", *key, "=", fl_message_get (message, *key), NULL));

  add_class_patterns (module->included_tests, fl_message_get_all (message, "include"));
  add_class_patterns (module->excluded_tests, fl_message_get_all (message, "exclude"));
  fl_strings_append (module->variables, fl_message_get_all (message, "variable"));
  module->jdk = g_strdup (fl_message_get (message, "jdk"));
  module->forks = fl_message_get (message, "fork") != NULL;
}

/* Parts the class path of @message into the modules that it has and the libraries. */
static void
read_class_path (const FlBuild *build, FlJavaModule *module, FlMessage *message, GPtrArray *all)
{
  GPtrArray *entries = fl_message_get_all (message, "library");

  for (guint i = 0; i < entries->len; i++)
    {
      const char *owner = NULL;

      for (guint j = 0; j < all->len; j++)
        if (fl_strings_contain (fl_message_get_all (all->pdata[j], "classes"), entries->pdata[i]))
          owner = make_relative (build, fl_message_get (all->pdata[j], "folder"));

      g_ptr_array_add (owner != NULL ? module->needs : module->libraries,
                       g_strdup (owner != NULL ? owner : entries->pdata[i]));
    }
}

/* Returns NULL for a module that lies outside the tree. */
static FlJavaModule *
read_module (const FlBuild *build, FlMessage *message, GPtrArray *all)
{
  const char *folder = make_relative (build, fl_message_get (message, "folder"));
  g_autoptr (FlJavaModule) module = fl_java_module_new (folder);

  module->sources = keep_folders_with_code (build, fl_message_get_all (message, "sources"));
  module->tests = keep_folders_with_code (build, fl_message_get_all (message, "tests"));
  fl_strings_append (module->classes, fl_message_get_all (message, "classes"));
  fl_strings_append (module->test_classes, fl_message_get_all (message, "test-classes"));
  read_class_path (build, module, message, all);
  read_test_options (module, message);

  return folder != NULL ? g_steal_pointer (&module) : NULL;
}

static void
add_existing (GPtrArray *folders, GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    if (g_file_test (more->pdata[i], G_FILE_TEST_IS_DIR))
      g_ptr_array_add (folders, g_strdup (more->pdata[i]));
}

static gboolean
all_have (GPtrArray *messages, const char *key)
{
  for (guint i = 0; i < messages->len; i++)
    if (fl_message_get (messages->pdata[i], key) == NULL)
      return FALSE;

  return TRUE;
}

static void
take_layout (FlBuild *build, GPtrArray *modules, GPtrArray *messages)
{
  g_autoptr (GStrvBuilder) sources = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) tests = g_strv_builder_new ();
  gboolean has_classes = all_have (messages, "source-compiled");
  gboolean has_test_classes = has_classes && all_have (messages, "tests-compiled");

  for (guint i = 0; i < modules->len; i++)
    {
      FlJavaModule *module = modules->pdata[i];

      module->is_built = has_classes;
      g_strv_builder_addv (sources, (const char **) module->sources);
      g_strv_builder_addv (tests, (const char **) module->tests);
      if (has_classes)
        add_existing (build->java->classes, module->classes);
      if (has_test_classes)
        add_existing (build->java->test_classes, module->test_classes);
    }

  fl_layout_set_folders (build->layout, g_strv_builder_end (sources), g_strv_builder_end (tests));
  g_ptr_array_unref (build->java->modules);
  build->java->modules = g_ptr_array_ref (modules);
}

gboolean
fl_jvm_take_description (FlBuild *build, const char *text, gboolean keeps_layout)
{
  g_autoptr (GPtrArray) messages = read_messages (build, text);
  g_autoptr (GPtrArray) modules = g_ptr_array_new_with_free_func (
      (GDestroyNotify) fl_java_module_free);
  gboolean has_source = FALSE;

  for (guint i = 0; i < messages->len; i++)
    {
      FlJavaModule *module = read_module (build, messages->pdata[i], messages);

      if (module == NULL)
        continue;

      g_ptr_array_add (modules, module);
      has_source |= module->sources[0] != NULL;
      for (guint j = 0; j < module->libraries->len; j++)
        if (!fl_strings_contain (build->java->tool_libraries, module->libraries->pdata[j]))
          g_ptr_array_add (build->java->tool_libraries, g_strdup (module->libraries->pdata[j]));
    }

  if (has_source && !keeps_layout)
    take_layout (build, modules, messages);

  return has_source;
}
