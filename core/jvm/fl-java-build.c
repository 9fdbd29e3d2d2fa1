/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-java-build.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "jvm/fl-ant-build.h"
#include "jvm/fl-build-tool.h"
#include "jvm/fl-java-modules.h"
#include "jvm/fl-kotlin.h"
#include "jvm/fl-libraries.h"

static const char *const usual_classes[] = { "target/classes", "build/classes/java/main",
                                             "build/classes/main", "build/classes", NULL };
static const char *const usual_test_classes[] = { "target/test-classes",
                                                  "build/classes/java/test",
                                                  "build/classes/test",
                                                  "build/test-classes",
                                                  "build/test",
                                                  "target/tests",
                                                  NULL };

/* Old projects mix encodings from file to file, and the compiler takes only one. */
static gboolean
convert_to_utf8 (const FlBuild *self, GError **error)
{
  for (guint i = 0; i < self->paths->len; i++)
    {
      g_autofree char *path = g_build_filename (self->folder, self->paths->pdata[i], NULL);
      g_autoptr (GBytes) bytes = g_str_has_suffix (path, ".java") ? fl_file_read (path, NULL)
                                                                  : NULL;
      g_autoptr (GBytes) converted = bytes != NULL ? fl_text_to_utf8 (bytes) : NULL;

      if (bytes == NULL || g_bytes_equal (bytes, converted))
        continue;

      fl_folder_remove (path);
      if (!fl_file_write (path, converted, error))
        return FALSE;
    }

  return TRUE;
}

/* Puts the likely cause before the compiler's messages. */
static char *
explain_failure (const FlBuild *self, const char *failure)
{
  g_autofree char *cause = NULL;

  if (strstr (failure, "org.junit.jupiter") != NULL
      && fl_driver_get_toolchain (self->harness->driver)->junit5->len == 0)
    cause = g_strdup (_ ("JUnit 5 is missing. Install the package junit5, or name its "
                         "folder with the setting “tools”."));
  else if (self->java->missing_tool != NULL)
    cause = g_strdup_printf (_ ("%s is not installed, and Faultline cannot compile the project "
                                "without it. Install it, or "
                                "give the settings “class-path”, “sources” and “tests”."),
                             self->java->missing_tool);

  return cause != NULL ? g_strjoin ("\n", cause, failure, NULL) : g_strdup (failure);
}

/* Defects4J's tests are compiled with its own libraries alone, so that the same ones are left out
 * on every machine. */
static gboolean
lacks_library (const FlBuild *self, FlMessage *reply, gboolean are_tests)
{
  const char *failure = fl_message_get (reply, "failure");
  const char *complaint = failure != NULL ? failure : fl_message_get (reply, "cause");

  return complaint != NULL && strstr (complaint, " does not exist") != NULL
         && !(are_tests && self->harness->defects4j_bug != NULL);
}

static FlMessage *
ask_javac (FlBuild *self, const FlJavaModule *module, FlMessage *request, GError **error)
{
  g_autoptr (FlMessage) whole = fl_message_new ();
  g_autoptr (GPtrArray) libraries = fl_jvm_list_libraries (self, module);

  fl_message_merge (whole, request);
  fl_message_add_array (whole, "library", fl_message_get_all (request, "kotlin-classes"));
  fl_message_add_array (whole, "library", libraries);

  return fl_driver_ask (self->harness, whole, error);
}

/* Appends the request's output to @outputs. @module may be NULL. */
static gboolean
compile (FlBuild *self,
         const FlJavaModule *module,
         FlMessage *request,
         GPtrArray *outputs,
         GError **error)
{
  g_autoptr (FlMessage) reply = NULL;
  GPtrArray *dropped;

  if (!fl_kotlin_compile (self, request, error))
    return FALSE;
  if (self->failure != NULL)
    return TRUE;

  reply = ask_javac (self, module, request, error);
  if (reply != NULL && lacks_library (self, reply, outputs != self->java->classes)
      && fl_libraries_add_installed (self))
    {
      g_hash_table_unref (reply);
      reply = ask_javac (self, module, request, error);
    }
  if (reply == NULL)
    return FALSE;

  if (fl_message_get (reply, "failure") != NULL)
    {
      self->failure = explain_failure (self, fl_message_get (reply, "failure"));
      fl_harness_log (self->harness, _ ("%s does not compile:\n%s"), self->name, self->failure);
    }

  if (fl_message_get (reply, "cause") != NULL)
    fl_harness_log (self->harness, "%s", fl_message_get (reply, "cause"));
  dropped = fl_message_get_all (reply, "dropped");
  for (guint i = 0; i < dropped->len; i++)
    {
      const char *path = (char *) dropped->pdata[i] + strlen (self->folder) + 1;

      fl_harness_log (self->harness, _ ("%s does not compile, and is left out"), path);
      g_ptr_array_add (self->left_out, g_strdup (path));
    }
  g_ptr_array_add (outputs, g_strdup (fl_message_get (request, "output")));
  fl_set_string (outputs == self->java->classes ? &self->java->source_release
                                                : &self->java->test_release,
                 fl_message_get (reply, "release"));

  return TRUE;
}

/* @module is NULL for the top of the tree. */
static void
find_outputs_in (FlBuild *self,
                 const char *module,
                 const char *const *names,
                 gboolean takes_all,
                 GPtrArray *outputs)
{
  guint n_before = outputs->len;

  for (; *names != NULL && (takes_all || outputs->len == n_before); names++)
    {
      g_autofree char *folder = g_build_filename (self->folder, module != NULL ? module : "",
                                                  *names, NULL);

      if (g_file_test (folder, G_FILE_TEST_IS_DIR))
        g_ptr_array_add (outputs, g_steal_pointer (&folder));
    }
}

static void
find_outputs (FlBuild *self, const char *setting, const char *const *usual, GPtrArray *outputs)
{
  const char *const *given = fl_settings_get_all (self->harness->settings, setting);
  GPtrArray *modules = self->java->modules;

  find_outputs_in (self, NULL, *given != NULL ? given : usual, *given != NULL, outputs);
  for (guint i = 0; *given == NULL && i < modules->len; i++)
    {
      const FlJavaModule *module = modules->pdata[i];

      if (!g_str_equal (module->folder, "."))
        find_outputs_in (self, module->folder, usual, FALSE, outputs);
    }
}

/* Classes go where Maven puts them, because some tests look for them there. @module may be NULL. */
static FlMessage *
request_in_place (const FlBuild *self, const char *module, GPtrArray *files, const char *name)
{
  g_autofree char *relative = g_build_filename (module != NULL ? module : ".", "target", NULL);
  g_autofree char *target = g_canonicalize_filename (relative, self->folder);
  g_autofree char *output = g_build_filename (target, name, NULL);

  fl_folder_remove (g_file_test (target, G_FILE_TEST_IS_SYMLINK) ? target : output);

  return fl_jvm_request_compiler (self, "compile", files, output);
}

/* A class file among resources is data. Of two resources with one path, the first counts. */
static gboolean
copy_resource (const char *folder, const char *path, const char *output, GError **error)
{
  g_autoptr (GFile) from = g_file_new_build_filename (folder, path, NULL);
  g_autoptr (GFile) to = g_file_new_build_filename (output, path, NULL);
  g_autofree char *parent = g_path_get_dirname (g_file_peek_path (to));

  return g_str_has_suffix (path, ".class") || g_file_query_exists (to, NULL)
         || !g_file_test (g_file_peek_path (from), G_FILE_TEST_IS_REGULAR)
         || (fl_file_make_folder (parent, error)
             && g_file_copy (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, error));
}

/* Maven and Ant copy resources to the classes, and a test may look for one beside the other. */
static gboolean
copy_resources (const FlBuild *self, GPtrArray *folders, const char *output, GError **error)
{
  for (guint i = 0; i < folders->len && self->failure == NULL; i++)
    {
      /* Source may lie at the top of the tree, which is no folder of resources. */
      g_autoptr (GPtrArray) paths = fl_path_is_within (output, folders->pdata[i])
                                        ? g_ptr_array_new ()
                                        : fl_folder_list (folders->pdata[i]);
      gboolean holds_source = !g_str_has_suffix (folders->pdata[i], "/resources");

      for (guint j = 0; j < paths->len; j++)
        if (!(holds_source && g_str_has_suffix (paths->pdata[j], ".java"))
            && !copy_resource (folders->pdata[i], paths->pdata[j], output, error))
          return FALSE;
    }

  return TRUE;
}

/* Lets the compiler read the other modules' @folders, so that the order of the modules does not
 * matter. */
static void
add_other_modules (const FlBuild *self,
                   const FlJavaModule *module,
                   GStrv folders,
                   FlMessage *request)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) ordered = NULL;

  for (; *folders != NULL; folders++)
    if (fl_jvm_find_owner (self, *folders) != module)
      g_ptr_array_add (paths, g_build_filename (self->folder, *folders, NULL));
  ordered = fl_jvm_order_folders (self, module, paths);

  fl_message_add (request, "other-modules", "");
  fl_message_add_array (request, "source-folder", ordered);
}

/* Compiles those of @files that are in @module, as source or as tests. */
static gboolean
compile_module (FlBuild *self,
                const FlJavaModule *module,
                GPtrArray *files,
                gboolean are_tests,
                GError **error)
{
  g_autoptr (GPtrArray) resources = fl_jvm_list_resources (self, are_tests ? module->tests
                                                                           : module->sources);
  g_autoptr (GPtrArray) classes = fl_jvm_order_folders (self, module, self->java->classes);
  g_autoptr (GPtrArray) own_files = g_ptr_array_new ();
  g_autoptr (FlMessage) request = NULL;

  for (guint i = 0; i < files->len; i++)
    if (fl_java_module_has_file (module, files->pdata[i]))
      g_ptr_array_add (own_files, files->pdata[i]);
  if (own_files->len == 0 || self->failure != NULL)
    return TRUE;

  request = request_in_place (self, module->folder, own_files,
                              are_tests ? "test-classes" : "classes");
  add_other_modules (self, module, are_tests ? self->layout->tests : self->layout->sources,
                     request);
  fl_message_add_array (request, "library", classes);
  fl_message_add (request, "lenient", are_tests && self->is_lenient ? "" : NULL);

  return compile (self, module, request, are_tests ? self->java->test_classes : self->java->classes,
                  error)
         && copy_resources (self, resources, fl_message_get (request, "output"), error);
}

static gboolean
compile_modules (FlBuild *self, GPtrArray *files, gboolean are_tests, GError **error)
{
  for (guint i = 0; i < self->java->modules->len; i++)
    if (!compile_module (self, self->java->modules->pdata[i], files, are_tests, error))
      return FALSE;

  return TRUE;
}

/* If a line of the @gradle file lists several folders of source, and its first is the only one in
 * *@folders, this replaces *@folders by that list. */
static void
add_gradle_folders (GStrv *folders, const char *gradle)
{
  g_autoptr (GRegex) regex = g_regex_new ("java\\.srcDirs\\W+(\\w.*\\w)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, gradle, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *list = g_match_info_fetch (match, 1);
      g_auto (GStrv) listed = g_regex_split_simple ("['\"]\\s*,\\s*['\"]", list, 0, 0);

      if (g_strv_length (*folders) == 1 && g_str_equal (listed[0], (*folders)[0]))
        {
          g_strfreev (*folders);
          *folders = g_steal_pointer (&listed);
        }
    }
}

/* Defects4J names one folder of source and one of tests, where a project's Gradle build may compile
 * several. */
static gboolean
lay_out (FlBuild *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, "build.gradle", NULL);
  g_autofree char *gradle = self->harness->defects4j_bug != NULL ? fl_text_load (path, NULL) : NULL;

  if (!fl_build_lay_out (self, error))
    return FALSE;

  if (gradle != NULL)
    {
      add_gradle_folders (&self->layout->sources, gradle);
      add_gradle_folders (&self->layout->tests, gradle);
    }

  return TRUE;
}

/* A study may have been imported with only Defects4J's libraries. */
static gboolean
lacks_ant_files (const FlHarness *harness)
{
  return harness->defects4j_bug != NULL
         && fl_settings_get (harness->defects4j_bug->benchmark, "libraries") != NULL
         && fl_settings_get (harness->defects4j_bug->benchmark, "ant-files") == NULL;
}

/* Runs the user's build, the project's or Defects4J's, if there is one. */
static gboolean
run_own_build (FlBuild *self, GError **error)
{
  FlHarness *harness = self->harness;

  if (!fl_file_make_folder (self->folder, error) || !fl_build_run_command (self, error)
      || !lay_out (self, error) || (self->failure == NULL && !fl_build_tool_run (self, error))
      || (fl_settings_get (harness->settings, "encoding") == NULL
          && !convert_to_utf8 (self, error)))
    return FALSE;

  fl_jvm_find_modules (self);
  if (fl_settings_get (harness->settings, "build") != NULL)
    {
      find_outputs (self, "classes", usual_classes, self->java->classes);
      find_outputs (self, "test-classes", usual_test_classes, self->java->test_classes);
    }
  else if (fl_build_wants_ant (self) && fl_driver_get_toolchain (harness->driver)->ant->len == 0)
    {
      fl_harness_note_tool (harness, "build", "without-ant");
      fl_build_warn (self, _ ("Ant is missing, so Defects4J’s own build is not used. Install the "
                              "package ant, or name its folder with the setting “tools”."));
    }
  else if (fl_build_wants_ant (self))
    return fl_build_run_ant (self, error) && lay_out (self, error);
  else if (lacks_ant_files (harness))
    fl_build_warn (self, _ ("the study lacks Defects4J’s Ant files, so its own build is not used. "
                            "Bring them in with “import defects4j”."));

  return TRUE;
}

/* Defects4J runs every project on one JUnit, whichever the project compiles with. */
static gboolean
use_junit_of_defects4j (FlBuild *self, GError **error)
{
  const FlDefects4jFiles *files;

  if (self->harness->defects4j_bug == NULL
      || fl_settings_get (self->harness->settings, "class-path") != NULL)
    return TRUE;

  files = fl_harness_provide_defects4j (self->harness, error);
  if (files != NULL)
    fl_strings_append (self->java->run_libraries, files->junit);

  return files != NULL;
}

gboolean
fl_jvm_compile_source (FlBuild *self, GError **error)
{
  g_autoptr (FlMessage) request = NULL;
  g_autoptr (GPtrArray) files = NULL;

  fl_java_project_attach (self);
  if (!use_junit_of_defects4j (self, error) || !run_own_build (self, error))
    return FALSE;

  self->java->resources = fl_jvm_list_resources (self, self->layout->sources);
  if (self->java->libraries == NULL)
    self->java->libraries = fl_libraries_find (self, error);
  if (self->java->libraries == NULL || self->failure != NULL || self->java->classes->len > 0)
    return self->java->libraries != NULL;

  files = fl_jvm_list_source_files (self);
  if (files->len == 0)
    {
      self->failure = g_strdup (_ ("There is no Java source in the usual folders. Name its folder "
                                   "with the setting “sources”."));
      return TRUE;
    }

  if (self->java->modules->len > 0)
    return compile_modules (self, files, FALSE, error);

  if (self->harness->defects4j_bug != NULL)
    fl_harness_note_tool (self->harness, "build", "faultline");

  /* Defects4J compiles for the oldest Java that serves. */
  if (self->harness->defects4j_bug != NULL && self->java->test_level == NULL)
    self->java->test_level = g_strdup ("1");
  request = request_in_place (self, NULL, files, "classes");

  return compile (self, NULL, request, self->java->classes, error)
         && copy_resources (self, self->java->resources, fl_message_get (request, "output"), error);
}

gboolean
fl_jvm_compile_tests (FlBuild *self, const char *output, GError **error)
{
  g_autoptr (GPtrArray) files = fl_jvm_list_test_files (self);
  g_autoptr (GPtrArray) resources = fl_jvm_list_resources (self, self->layout->tests);
  g_autoptr (FlMessage) request = NULL;

  if (self->failure != NULL || self->java->test_classes->len > 0)
    return TRUE;
  if (files->len == 0)
    {
      self->failure = g_strdup (_ (
          "There are no tests in the usual folders. Name their folder with the setting “tests”."));
      return TRUE;
    }

  if (self->java->modules->len > 0 && output == NULL)
    return compile_modules (self, files, TRUE, error);

  request = output != NULL ? fl_jvm_request_compiler (self, "compile", files, output)
                           : request_in_place (self, NULL, files, "test-classes");
  fl_message_add_array (request, "library", self->java->classes);
  fl_message_add (request, "lenient", self->is_lenient ? "" : NULL);

  return compile (self, NULL, request, self->java->test_classes, error)
         && (self->java->test_output != NULL
             || copy_resources (self, resources, fl_message_get (request, "output"), error));
}

gboolean
fl_jvm_copy_folder (const FlBuild *self, const char *from, const char *path, GError **error)
{
  g_autofree char *to = g_canonicalize_filename (path, self->folder);
  g_autofree char *resources = g_canonicalize_filename ("../resources", from);
  g_autofree char *beside = g_canonicalize_filename ("../resources", to);

  return fl_file_copy_folder (from, to, self->harness->cancellable, error)
         && (!g_str_equal (fl_path_get_name (from), "java")
             || g_file_test (beside, G_FILE_TEST_EXISTS)
             || !g_file_test (resources, G_FILE_TEST_IS_DIR)
             || fl_file_copy_folder (resources, beside, self->harness->cancellable, error));
}

FlBuild *
fl_jvm_add_suite (const FlBuild *self, const char *name, const char *folder, GError **error)
{
  g_autoptr (FlBuild) suite = fl_build_new (self->harness, name);
  g_autofree char *path = g_build_filename ("faultline-suites", name, "java", NULL);
  g_autofree char *output = g_build_filename (self->folder, "faultline-suites", name, "classes",
                                              NULL);

  if (!fl_jvm_copy_folder (self, folder, path, error))
    return NULL;

  fl_java_project_attach (suite);
  suite->folder = self->folder;
  suite->is_lenient = self->is_lenient;
  suite->paths = fl_folder_list (self->folder);
  suite->java->resources = g_ptr_array_ref (self->java->resources);
  suite->java->libraries = g_ptr_array_ref (self->java->libraries);
  fl_strings_append (suite->java->run_libraries, self->java->run_libraries);
  fl_strings_append (suite->java->classes, self->java->classes);
  suite->java->module = self->java->modules->len == 1 ? self->java->modules->pdata[0] : NULL;
  suite->layout = g_new0 (FlLayout, 1);
  suite->layout->sources = g_strdupv (self->layout->sources);
  suite->layout->tests = g_strdupv ((char *[]){ path, NULL });

  return fl_jvm_compile_tests (suite, output, error) ? g_steal_pointer (&suite) : NULL;
}

/* Returns @files and all the tests in Kotlin, whose compiler does not look for what a file needs.
 */
static GPtrArray *
add_kotlin_tests (const FlBuild *self, GPtrArray *files)
{
  g_autoptr (GPtrArray) all = fl_jvm_list_test_files (self);
  GPtrArray *needed = g_ptr_array_new ();

  g_ptr_array_extend (needed, files, NULL, NULL);
  for (guint i = 0; i < all->len; i++)
    if (g_str_has_suffix (all->pdata[i], ".kt") && !fl_strings_contain (needed, all->pdata[i]))
      g_ptr_array_add (needed, all->pdata[i]);

  return needed;
}

/* Returns the folders of @subject's classes that the test @files can see. */
static GPtrArray *
order_classes_for (const FlBuild *subject, GPtrArray *files)
{
  GPtrArray *classes = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (GPtrArray) seen = fl_jvm_order_folders (
          subject, fl_jvm_find_owner (subject, files->pdata[i]), subject->java->classes);

      for (guint j = 0; j < seen->len; j++)
        if (!fl_strings_contain (classes, seen->pdata[j]))
          g_ptr_array_add (classes, g_strdup (seen->pdata[j]));
    }

  return classes;
}

gboolean
fl_jvm_compile_tests_for (FlBuild *self, const FlBuild *subject, GPtrArray *files, GError **error)
{
  const char *output = fl_workspace_get_path (self->harness->workspace, self->name,
                                              "tests-for-other");
  g_autoptr (GPtrArray) needed = add_kotlin_tests (self, files);
  g_autoptr (FlMessage) request = fl_jvm_request_compiler (self, "compile", needed, output);
  g_autoptr (GPtrArray) classes = order_classes_for (subject, files);

  for (GStrv folder = self->layout->tests; *folder != NULL; folder++)
    {
      g_autofree char *path = g_build_filename (self->folder, *folder, NULL);

      fl_message_add (request, "source-folder", path);
    }
  fl_message_add_array (request, "library", classes);
  fl_message_add_array (request, "library", subject->java->libraries);
  fl_message_add (request, "lenient", "");
  g_ptr_array_set_size (self->java->test_classes, 0);

  return compile (self, NULL, request, self->java->test_classes, error);
}
