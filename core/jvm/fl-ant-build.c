/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-ant-build.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "jvm/fl-libraries.h"
#include "study/fl-store.h"

gboolean
fl_build_wants_ant (const FlBuild *self)
{
  const FlHarness *harness = self->harness;

  return harness->defects4j_bug != NULL
         && fl_settings_get (harness->defects4j_bug->benchmark, "ant-files") != NULL
         && fl_settings_get (harness->settings, "build") == NULL
         && fl_settings_get (harness->settings, "class-path") == NULL
         && self->layout->sources[0] != NULL && self->layout->tests[0] != NULL;
}

/* Returns the folder of the project's own build file, which is the one above its "src". */
static char *
dup_module_folder (const FlBuild *self)
{
  g_autofree char *sources = g_strconcat ("/", self->layout->sources[0], "/", NULL);
  const char *src = strstr (sources, "/src/");
  g_autofree char *module = g_strndup (sources, src != NULL ? src - sources : 0);

  return g_strconcat (self->folder, module, NULL);
}

/* A generated source file belongs beside the template that it is made from. */
static char *
dup_place_of_source (const FlBuild *self, const char *name)
{
  g_autofree char *template = g_strconcat (name, ".in", NULL);

  for (guint i = 0; i < self->paths->len; i++)
    if (fl_path_has_tail (self->paths->pdata[i], template))
      return g_strdup_printf ("%s/%.*s", self->folder,
                              (int) (strlen (self->paths->pdata[i]) - strlen (".in")),
                              (char *) self->paths->pdata[i]);

  return NULL;
}

/* Copies into the tree what Defects4J has generated for @lender's fix: Ant files that were made
 * from Maven's, and source that Maven would generate. */
static gboolean
copy_build_files (FlBuild *self, const FlBug *lender, gboolean keeps_own_ant_files, GError **error)
{
  FlHarness *harness = self->harness;
  const char *hash = fl_settings_get (lender->benchmark, "build-files");
  const char *folder = fl_workspace_get_path (harness->workspace, "build-files", hash);
  g_autofree char *module = dup_module_folder (self);
  g_autoptr (GPtrArray) files = hash != NULL ? fl_store_extract (
                                    harness->study_folder, FL_STORE_BENCHMARK, hash, folder, error)
                                             : g_ptr_array_new ();

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const char *name = fl_path_get_name (files->pdata[i]);
      gboolean is_source = g_str_has_suffix (name, ".java");
      g_autofree char *place = is_source ? dup_place_of_source (self, name)
                                         : g_build_filename (module, name, NULL);
      g_autoptr (GBytes) contents = NULL;

      if (place == NULL || (keeps_own_ant_files && !is_source))
        continue;

      fl_folder_remove (place);
      contents = fl_file_read (files->pdata[i], error);
      if (contents == NULL || !fl_file_write (place, contents, error))
        return FALSE;
    }

  return files != NULL;
}

static void
add_property (FlMessage *request, const char *name, const char *value)
{
  g_autofree char *assignment = g_strjoin ("=", name, value, NULL);

  fl_message_add (request, "property", assignment);
}

static void
add_folders (const FlBuild *self, FlMessage *request, const char *key, GStrv folders)
{
  for (; *folders != NULL; folders++)
    {
      g_autofree char *path = g_canonicalize_filename (*folders, self->folder);

      fl_message_add (request, key, path);
    }
}

static FlMessage *
request_build (FlBuild *self, GPtrArray *spare, GError **error)
{
  FlHarness *harness = self->harness;
  const FlDefects4jFiles *files = fl_harness_provide_defects4j (harness, error);
  g_autofree char *top = fl_build_dup_top (self);
  g_autofree char *marker = g_build_filename (top, "defects4j.build.properties", NULL);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  g_autofree char *script = NULL;
  FlMessage *request;

  fl_folder_remove (marker);
  if (files == NULL || !fl_file_write (marker, nothing, error))
    return NULL;

  script = g_build_filename (files->home, FL_DEFECTS4J_SCRIPT, NULL);
  request = fl_driver_new_request (harness, "ant", self->folder);
  fl_message_add (request, "script", script);
  add_property (request, "basedir", top);
  add_property (request, "d4j.home", files->home);
  add_property (request, "d4j.project.id", harness->defects4j_bug->project->name);
  add_property (request, "d4j.bug.id", harness->defects4j_bug->id);
  add_property (request, "build.sysclasspath", "last");
  add_property (request, "user.home", fl_workspace_get_path (harness->workspace, "ant-home", NULL));
  add_folders (self, request, "sources", self->layout->sources);
  add_folders (self, request, "tests", self->layout->tests);
  fl_message_add_array (request, "jar", files->jars);
  fl_message_add_array (request, "spare", spare);
  fl_jvm_add_compiler_settings (self, request);

  return request;
}

static GPtrArray *
copy_values (FlMessage *reply, const char *key)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func (g_free);

  fl_strings_append (copy, fl_message_get_all (reply, key));

  return copy;
}

/* If the Ant files leave the compiling to another tool, the reply has only the class path and the
 * choice of tests. */
static void
take_results (FlBuild *self, FlMessage *reply, GPtrArray *spare)
{
  GPtrArray *compiled = fl_message_get_all (reply, "compiled");
  const char *test_output = fl_message_get (reply, "test-classes");

  fl_strings_append (self->java->classes, fl_message_get_all (reply, "classes"));
  fl_set_string (&self->java->source_release, fl_message_get (reply, "release"));
  fl_set_string (&self->java->test_level, fl_message_get (reply, "level"));
  if (test_output != NULL && !fl_strings_contain (self->java->classes, test_output))
    self->java->test_output = g_strdup (test_output);

  self->java->libraries = copy_values (reply, "library");
  fl_libraries_add_missing (self->java->libraries, spare);
  fl_strings_append (self->java->libraries, self->harness->defects4j->junit);
  fl_strings_append (self->java->run_libraries, fl_message_get_all (reply, "run-library"));

  if (test_output != NULL)
    {
      self->java->compiled_files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      for (guint i = 0; i < compiled->len; i++)
        if (fl_path_is_within (compiled->pdata[i], self->folder))
          g_hash_table_add (self->java->compiled_files,
                            g_strdup ((char *) compiled->pdata[i] + strlen (self->folder) + 1));
    }
}

static void
remove_outputs (const FlBuild *self, GPtrArray *folders)
{
  for (guint i = 0; i < folders->len; i++)
    if (fl_path_is_within (folders->pdata[i], self->folder)
        && !fl_path_is_within (self->layout->sources[0],
                               (char *) folders->pdata[i] + strlen (self->folder) + 1))
      fl_folder_remove (folders->pdata[i]);
}

/* Sets the build's libraries if the build works. */
static gboolean
try_build (FlBuild *self, const FlBug *lender, gboolean keeps_own_ant_files, GError **error)
{
  FlHarness *harness = self->harness;
  g_autoptr (GPtrArray) spare = fl_libraries_find (self, error);
  g_autoptr (FlMessage) request = NULL;
  g_autoptr (FlMessage) reply = NULL;

  if (keeps_own_ant_files)
    fl_harness_log (harness, _ ("%s: building with its own build files"), self->name);
  else
    fl_harness_log (harness, _ ("%s: building with the build files of %s"), self->name,
                    lender->name);

  if (spare == NULL || !copy_build_files (self, lender, keeps_own_ant_files, error)
      || (request = request_build (self, spare, error)) == NULL
      || (reply = fl_driver_ask (harness, request, error)) == NULL)
    return FALSE;

  /* Defects4J's choice of tests holds even if the project is compiled in another way. */
  if (self->java->included_tests == NULL && fl_message_get (reply, "include") != NULL)
    {
      self->java->included_tests = copy_values (reply, "include");
      self->java->excluded_tests = copy_values (reply, "exclude");
    }

  if (fl_message_get (reply, "failure") != NULL)
    {
      fl_harness_log (harness, "%s", fl_message_get (reply, "failure"));
      remove_outputs (self, fl_message_get_all (reply, "classes"));
      return TRUE;
    }

  take_results (self, reply, spare);
  fl_harness_note_tool (harness, "build", "defects4j");
  if (self->lenders != NULL && !keeps_own_ant_files)
    fl_harness_note_tool (harness, "borrowed-build", lender->name);

  return TRUE;
}

gboolean
fl_build_run_ant (FlBuild *self, GError **error)
{
  const FlBug *bug = self->harness->defects4j_bug;
  g_autofree char *module = dup_module_folder (self);
  g_autofree char *own_file = g_build_filename (module, "build.xml", NULL);
  g_autoptr (GPtrArray) lenders = self->lenders != NULL ? g_ptr_array_ref (self->lenders)
                                                        : g_ptr_array_new ();

  if (self->lenders == NULL && fl_settings_get (bug->benchmark, "build-files") != NULL)
    g_ptr_array_add (lenders, (gpointer) bug);

  if ((lenders->len == 0 || g_file_test (own_file, G_FILE_TEST_IS_REGULAR))
      && !try_build (self, lenders->len > 0 ? lenders->pdata[0] : bug, TRUE, error))
    return FALSE;

  for (guint i = 0; i < lenders->len && self->java->libraries == NULL; i++)
    if (!try_build (self, lenders->pdata[i], FALSE, error))
      return FALSE;

  return TRUE;
}
