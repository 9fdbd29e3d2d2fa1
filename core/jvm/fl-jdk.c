/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-jdk.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-sandbox.h"
#include "base/fl-text.h"
#include "harness/fl-host.h"

/* Where distributions, vendors, SDKMAN!, IntelliJ and Gradle install JDKs. */
#define USUAL_PLACES                                                                               \
  "/usr/lib/jvm/*:/usr/lib64/jvm/*:/usr/java/*:/opt/*:/opt/java/*:~/.sdkman/candidates/java/*"     \
  ":~/.jdks/*:~/.gradle/jdks/*"

void
fl_jdk_free (FlJdk *self)
{
  g_free (self->home);
  g_free (self->version);
  g_free (self);
}

guint
fl_jdk_parse_major (const char *version)
{
  if (version == NULL)
    return 0;

  return g_ascii_strtoull (g_str_has_prefix (version, "1.") ? version + 2 : version, NULL, 10);
}

/* Some builds of Java 8 have no file "release". */
static char *
read_version (const char *home)
{
  g_autofree char *release = g_build_filename (home, "release", NULL);
  g_autofree char *java = g_build_filename (home, "bin", "java", NULL);
  g_autofree char *text = fl_host_has (release) ? fl_host_load_text (release)
                                                : fl_host_ask_version (java);
  g_auto (GStrv) parts = g_regex_split_simple ("(?:JAVA_VERSION=|version )\"([^\"\n+-]*)",
                                               text != NULL ? text : "", 0, 0);

  return g_strdup (g_strv_length (parts) > 1 ? parts[1] : "");
}

/* Returns NULL if @javac is NULL or does not exist. */
static FlJdk *
load_by_compiler (const char *javac)
{
  g_autofree char *real = javac != NULL ? fl_host_resolve (javac) : NULL;
  FlJdk *self;

  if (real == NULL)
    return NULL;

  self = g_new0 (FlJdk, 1);
  self->home = g_canonicalize_filename ("../..", real);
  self->version = read_version (self->home);

  return self;
}

static FlJdk *
load (const char *folder)
{
  g_autofree char *javac = g_build_filename (folder, "bin", "javac", NULL);

  return load_by_compiler (javac);
}

static FlJdk *
load_named (const char *folder, GError **error)
{
  FlJdk *self = load (folder);

  if (self == NULL)
    g_set_error (
        error, FL_ERROR, FL_ERROR_NOT_FOUND,
        _ ("%s: this is not a JDK: it has no bin/javac. Mend the setting “jdk”, or JAVA_HOME."),
        folder);

  return self;
}

static FlJdk *
find_default (GError **error)
{
  const char *home = g_getenv ("JAVA_HOME");
  g_autofree char *javac = NULL;
  FlJdk *self;

  if (home != NULL && *home != '\0')
    return load_named (home, error);

  javac = fl_host_find_program ("javac");
  self = load_by_compiler (javac);
  if (self == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("there is no JDK. Install the package default-jdk-headless, or name one "
                    "with the setting “jdk”."));

  return self;
}

/* Conda and Mamba list their environments in this file, and any of those may be a JDK. */
static void
add_conda_environments (GPtrArray *folders)
{
  g_autofree char *list = g_build_filename (g_get_home_dir (), ".conda", "environments.txt", NULL);
  g_autofree char *text = fl_host_load_text (list);
  FlLines lines = { text };
  const char *line;

  while (text != NULL && (line = fl_lines_next (&lines)) != NULL)
    g_ptr_array_add (folders, g_strdup (line));
}

static GPtrArray *
list_places (void)
{
  const char *given = g_getenv ("FAULTLINE_JDKS");
  g_auto (GStrv) patterns = g_strsplit (given != NULL ? given : USUAL_PLACES, ":", -1);
  GPtrArray *folders = g_ptr_array_new_with_free_func (g_free);

  for (GStrv pattern = patterns; *pattern != NULL; pattern++)
    {
      g_autofree char *path = **pattern == '~' ? g_strconcat (g_get_home_dir (), *pattern + 1, NULL)
                                               : g_canonicalize_filename (*pattern, NULL);

      fl_host_add_matches (folders, path);
    }
  if (given == NULL)
    add_conda_environments (folders);

  return folders;
}

/* Of two JDKs that are equally far from @wanted, the newer counts as nearer. The runner needs at
 * least Java 8. */
static guint
measure_distance (const FlJdk *jdk, guint wanted)
{
  guint major = jdk != NULL ? fl_jdk_parse_major (jdk->version) : 0;

  if (major < 8)
    return G_MAXUINT;

  return major >= wanted ? 2 * (major - wanted) : 2 * (wanted - major) + 1;
}

static FlJdk *
find_nearest (guint wanted, GError **error)
{
  g_autoptr (GError) no_default = NULL;
  FlJdk *best = find_default (&no_default);
  g_autoptr (GPtrArray) folders = measure_distance (best, wanted) > 0 ? list_places ()
                                                                      : g_ptr_array_new ();

  for (guint i = 0; i < folders->len && measure_distance (best, wanted) > 0; i++)
    {
      g_autoptr (FlJdk) jdk = load (folders->pdata[i]);

      if (measure_distance (jdk, wanted) < measure_distance (best, wanted))
        {
          g_clear_pointer (&best, fl_jdk_free);
          best = g_steal_pointer (&jdk);
        }
    }

  if (best == NULL)
    g_propagate_error (error, g_steal_pointer (&no_default));

  return best;
}

FlJdk *
fl_jdk_find (FlSettings *settings, GError **error)
{
  guint wanted = fl_jdk_parse_major (fl_settings_get (settings, "java"));

  if (!fl_sandbox_check_host (error))
    return NULL;
  if (fl_settings_get (settings, "jdk") != NULL)
    return load_named (fl_settings_get (settings, "jdk"), error);

  return wanted > 0 ? find_nearest (wanted, error) : find_default (error);
}

guint
fl_jdk_find_unmet_version (FlSettings *settings, const char *version)
{
  guint wanted = fl_jdk_parse_major (fl_settings_get (settings, "java"));

  return fl_settings_get (settings, "jdk") == NULL && wanted != fl_jdk_parse_major (version)
             ? wanted
             : 0;
}
