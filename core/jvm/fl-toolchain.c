/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-toolchain.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-cache.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"

#include "base/fl-text.h"
#include "base/fl-workspace.h"
#include "harness/fl-host.h"
#include "jvm/fl-jdk.h"

#define RUNNER_SOURCES "/io/github/faultline/Faultline/runner/"

/* Each is a pattern for a jar's name without its version. */
static const char *const jacoco_jars[] = { "org\\.jacoco\\.core", "asm",          "asm-tree",
                                           "asm-commons",         "asm-analysis", NULL };
static const char *const junit4_jars[] = { "junit4|junit(?=-4)", "hamcrest|hamcrest-core", NULL };
static const char *const junit5_jars[] = { "junit-platform-launcher",
                                           "junit-platform-engine",
                                           "junit-platform-commons",
                                           "junit-jupiter-api",
                                           "junit-jupiter-engine",
                                           "junit-jupiter-params",
                                           "opentest4j",
                                           "apiguardian-api",
                                           NULL };
static const char *const testng_jars[] = { "testng", "jcommander", NULL };
static const char *const ant_jars[] = { "ant", "ant-launcher", NULL };

/* The classes that instrumented code calls. */
static const char *const boot_classes[] = { "Loops", "Probes", "Soft", "Trace", "Watch", NULL };

static GPtrArray *
list_jars (FlSettings *settings)
{
  GPtrArray *jars = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) folders = fl_host_list_tool_folders (fl_settings_get_all (settings, "tools"),
                                                      "FAULTLINE_JAVA_TOOLS", "/usr/share/java");

  for (GStrv folder = folders; *folder != NULL; folder++)
    {
      g_auto (GStrv) paths = fl_host_list_files (*folder);

      for (GStrv path = paths; *path != NULL; path++)
        g_ptr_array_add (jars, g_build_filename (*folder, *path, NULL));
      if (*paths == NULL && fl_host_has (*folder))
        g_ptr_array_add (jars, g_strdup (*folder));
    }

  return jars;
}

/* Returns a jar for each of @names, or no jar at all if one is missing. */
static GPtrArray *
pick_jars (GPtrArray *jars, const char *const *names)
{
  GPtrArray *picked = g_ptr_array_new_with_free_func (g_free);

  for (guint n = 0; names[n] != NULL && picked->len == n; n++)
    {
      g_autofree char *pattern = g_strdup_printf ("/(%s)(-\\d[^/]*)?(?<!-sources|-javadoc)\\.jar$",
                                                  names[n]);
      g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);

      for (guint i = 0; i < jars->len && picked->len == n; i++)
        if (g_regex_match (regex, jars->pdata[i], 0, NULL))
          g_ptr_array_add (picked, g_strdup (jars->pdata[i]));
    }

  if (picked->len < g_strv_length ((GStrv) names))
    g_ptr_array_set_size (picked, 0);

  return picked;
}

static gboolean
find_jars (FlToolchain *self, FlSettings *settings, GError **error)
{
  g_autoptr (GPtrArray) jars = list_jars (settings);
  g_autofree char *compiler = g_build_filename (self->home, "lib", "tools.jar", NULL);

  self->installed = g_ptr_array_ref (jars);
  self->jacoco = pick_jars (jars, jacoco_jars);
  self->junit4 = pick_jars (jars, junit4_jars);
  self->junit5 = pick_jars (jars, junit5_jars);
  self->testng = pick_jars (jars, testng_jars);
  self->ant = pick_jars (jars, ant_jars);

  if (self->jacoco->len == 0)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("JaCoCo or ASM is missing. Install the packages libjacoco-java and "
                       "libasm-java, or name their folder with the setting “tools”."));
  if (self->junit4->len == 0)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("JUnit 4 or Hamcrest is missing. Install the packages junit4 and "
                       "libhamcrest-java, or name their folder with the setting “tools”."));

  if (fl_host_has (compiler))
    g_ptr_array_add (self->jacoco, g_steal_pointer (&compiler));

  return TRUE;
}

static char *
join_jars (const FlToolchain *self)
{
  GPtrArray *const lists[] = { self->jacoco, self->junit4, self->junit5, self->ant };
  GString *path = g_string_new (NULL);

  for (gsize l = 0; l < G_N_ELEMENTS (lists); l++)
    for (guint i = 0; i < lists[l]->len; i++)
      g_string_append_printf (path, "%s%s", path->len > 0 ? ":" : "", (char *) lists[l]->pdata[i]);

  return g_string_free (path, FALSE);
}

static GBytes *
get_source (const char *name)
{
  g_autofree char *path = g_strconcat (RUNNER_SOURCES, name, NULL);

  return g_resources_lookup_data (path, 0, NULL);
}

static gboolean
move_boot_classes (FlWorkspace *workspace)
{
  for (const char *const *name = boot_classes; *name != NULL; name++)
    {
      g_autofree char *from = g_strdup_printf ("classes/faultline/%s.class", *name);
      g_autofree char *to = g_strdup_printf ("boot/faultline/%s.class", *name);

      if (g_rename (fl_workspace_get_path (workspace, "out", from),
                    fl_workspace_get_path (workspace, "out", to))
          != 0)
        return FALSE;
    }

  return TRUE;
}

/* The runner is compiled in a workspace and then moved to @place, so that another process finds all
 * of it or none. */
static gboolean
compile_runner (const FlToolchain *self,
                GStrv names,
                const char *place,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (FlWorkspace) workspace = fl_workspace_new (error);
  g_autoptr (GPtrArray) command = g_ptr_array_new_null_terminated (32, NULL, TRUE);
  g_autofree char *javac = g_build_filename (self->home, "bin", "javac", NULL);
  g_autofree char *class_path = join_jars (self);
  g_autofree char *parent = g_path_get_dirname (place);
  g_autofree char *complaint = NULL;
  const char *classes = workspace != NULL ? fl_workspace_get_path (workspace, "out", "classes")
                                          : NULL;
  const char *words[] = { javac,       "-J-XX:TieredStopAtLevel=1",
                          "-nowarn",   "-proc:none",
                          "-encoding", "UTF-8",
                          "-cp",       class_path,
                          "-d",        classes };

  if (workspace == NULL || !fl_file_make_folder (classes, error)
      || !fl_file_make_folder (parent, error)
      || !fl_file_make_folder (fl_workspace_get_path (workspace, "out", "boot/faultline"), error))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    g_ptr_array_add (command, (gpointer) words[i]);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (GBytes) source = get_source (*name);
      const char *path = fl_workspace_get_path (workspace, *name, NULL);

      if (!fl_file_write (path, source, error))
        return FALSE;
      if ((self->junit5->len > 0 || !g_str_has_prefix (*name, "JUnit5"))
          && (self->ant->len > 0 || !g_str_has_prefix (*name, "Ant")))
        g_ptr_array_add (command, (gpointer) path);
    }

  if (!fl_host_run ((const char *const *) command->pdata, &complaint, cancellable, error))
    return FALSE;
  if (complaint != NULL)
    return fl_fail (
        error, FL_ERROR_FAILED,
        _ ("%s cannot compile Faultline’s test runner, which needs Java 8 or later: %s"), javac,
        complaint);

  return (move_boot_classes (workspace)
          && (g_rename (fl_workspace_get_path (workspace, "out", NULL), place) == 0
              || g_file_test (place, G_FILE_TEST_IS_DIR)))
         || fl_fail_errno (error, place);
}

static gboolean
provide_runner (FlToolchain *self, GCancellable *cancellable, GError **error)
{
  static GMutex mutex;
  g_auto (GStrv) names = g_resources_enumerate_children (RUNNER_SOURCES, 0, NULL);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *jars = join_jars (self);
  g_autofree char *tools = g_strjoin ("\n", self->home, self->version, jars, NULL);
  g_autofree char *place = NULL;
  gboolean ready;

  qsort (names, g_strv_length (names), sizeof *names, fl_strings_compare);
  g_checksum_update (checksum, (const guchar *) tools, -1);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (GBytes) source = get_source (*name);

      g_checksum_update (checksum, g_bytes_get_data (source, NULL),
                         (gssize) g_bytes_get_size (source));
    }

  place = fl_cache_get_path ("runner", g_checksum_get_string (checksum));
  self->runner = g_build_filename (place, "classes", NULL);
  self->probes = g_build_filename (place, "boot", NULL);

  g_mutex_lock (&mutex);
  self->hold = fl_cache_hold (place);
  ready = self->hold >= 0 || compile_runner (self, names, place, cancellable, error);
  if (self->hold < 0)
    self->hold = fl_cache_hold (place);
  g_mutex_unlock (&mutex);

  return ready;
}

static FlToolchain *
find_tools (FlSettings *settings, GError **error)
{
  g_autoptr (FlJdk) jdk = fl_jdk_find (settings, error);
  g_autoptr (FlToolchain) self = g_new0 (FlToolchain, 1);

  self->hold = -1;
  if (jdk == NULL)
    return NULL;

  self->home = g_steal_pointer (&jdk->home);
  self->version = g_steal_pointer (&jdk->version);
  self->java = g_build_filename (self->home, "bin", "java", NULL);

  return find_jars (self, settings, error) ? g_steal_pointer (&self) : NULL;
}

FlToolchain *
fl_toolchain_new (FlSettings *settings, GCancellable *cancellable, GError **error)
{
  g_autoptr (FlToolchain) self = find_tools (settings, error);

  return self != NULL && provide_runner (self, cancellable, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
fl_toolchain_check (FlSettings *settings, GError **error)
{
  g_autoptr (FlToolchain) self = find_tools (settings, error);

  return self != NULL;
}

gboolean
fl_toolchain_has_ant (FlSettings *settings)
{
  g_autoptr (GPtrArray) jars = list_jars (settings);
  g_autoptr (GPtrArray) ant = pick_jars (jars, ant_jars);

  return ant->len > 0;
}

void
fl_toolchain_free (FlToolchain *self)
{
  if (self->hold >= 0)
    g_close (self->hold, NULL);
  g_free (self->home);
  g_free (self->java);
  g_free (self->version);
  g_clear_pointer (&self->jacoco, g_ptr_array_unref);
  g_clear_pointer (&self->junit4, g_ptr_array_unref);
  g_clear_pointer (&self->junit5, g_ptr_array_unref);
  g_clear_pointer (&self->testng, g_ptr_array_unref);
  g_clear_pointer (&self->ant, g_ptr_array_unref);
  g_clear_pointer (&self->installed, g_ptr_array_unref);
  g_free (self->runner);
  g_free (self->probes);
  g_free (self);
}
