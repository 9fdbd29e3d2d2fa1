/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-layout.h"

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-paths.h"
#include "base/fl-text.h"

#define FOREIGN "(^|/)(node_modules|bower_components|site-packages|__pycache__)/"
#define NO_PRODUCT                                                                                 \
  "(^|/)(\\.|(vendor|third[-_]party|dist)/)|[.-]min\\.js$|\\.d\\.ts$"                              \
  "|^(examples?|samples?|demos?|bench(marks?)?|docs?|coverage|build)/"                             \
  "|^((?i:gruntfile|gulpfile|makefile)\\.\\w+|[^/]*\\.conf(ig)?\\.\\w+|setup\\.py)$"

/* Its source is any file in the folders that the settings name. */
static const FlLanguage unknown_language = { "", "", FL_SYNTAX_PLAIN };

/* For a project that has no source, but whose settings name a framework other than JUnit. */
static const FlLanguage no_language = { "", "", FL_SYNTAX_PLAIN };

static const char *const manifests[] = { "package.json",   "setup.py",
                                         "pyproject.toml", "CMakeLists.txt",
                                         "configure.ac",   "Cargo.toml",
                                         "go.mod",         NULL };

/* The first two of each list are Maven's standard folders, of which a project can have both. */
#define N_STANDARD_FOLDERS 2
static const char *const source_folders[] = {
  "src/main/java", "src/main/kotlin", "src/java", "src/main", "source", "src", "java", NULL
};
static const char *const test_folders[] = {
  "src/test/java", "src/test/kotlin", "src/test", "src/tests", "test/java", "test", "tests", NULL
};

static gboolean
is_java_or_kotlin (const char *path)
{
  return g_str_has_suffix (path, ".java") || g_str_has_suffix (path, ".kt");
}

static gboolean
has_jvm_code (GPtrArray *paths, const char *folder, GStrv except)
{
  for (guint i = 0; i < paths->len; i++)
    if (is_java_or_kotlin (paths->pdata[i]) && fl_path_is_within (paths->pdata[i], folder)
        && !fl_path_is_within_any (paths->pdata[i], except))
      return TRUE;

  return FALSE;
}

static void
add_modules (GPtrArray *folders, GPtrArray *paths, const char *standard)
{
  g_autofree char *part = g_strconcat ("/", standard, "/", NULL);

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      const char *found = is_java_or_kotlin (path) ? strstr (path, part) : NULL;
      g_autofree char *folder = found != NULL ? g_strndup (path, found - path + strlen (part) - 1)
                                              : NULL;

      /* A project within another's resources is data. */
      if (folder != NULL && strstr (path, "/src/") == found && !g_str_has_prefix (path, "src/")
          && !g_ptr_array_find_with_equal_func (folders, folder, g_str_equal, NULL))
        g_ptr_array_add (folders, g_steal_pointer (&folder));
    }
}

static GStrv
find_folders (GPtrArray *paths,
              const char *top,
              const char *const *given,
              const char *const *usual,
              GStrv except)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new ();
  gboolean is_given;
  gboolean is_at_top;

  for (; *given != NULL; given++)
    {
      g_autofree char *folder = top != NULL ? g_build_filename (top, *given, NULL)
                                            : g_strdup (*given);

      if (has_jvm_code (paths, folder, NULL))
        g_ptr_array_add (folders, g_steal_pointer (&folder));
    }

  is_given = folders->len > 0;
  for (guint i = 0; !is_given && usual[i] != NULL; i++)
    if ((i < N_STANDARD_FOLDERS || folders->len == 0) && has_jvm_code (paths, usual[i], except))
      g_ptr_array_add (folders, g_strdup (usual[i]));

  is_at_top = folders->len > 0;
  for (guint i = 0; !is_at_top && i < N_STANDARD_FOLDERS; i++)
    add_modules (folders, paths, usual[i]);
  g_ptr_array_add (folders, NULL);

  return (GStrv) g_ptr_array_free (g_steal_pointer (&folders), FALSE);
}

/* The part of @path below the innermost of @folders that it is within, or NULL. */
static const char *
skip_folder (const char *path, GStrv folders)
{
  const char *rest = NULL;

  for (; *folders != NULL; folders++)
    if (fl_path_is_within (path, *folders))
      {
        const char *inner = g_str_equal (*folders, ".") ? path : path + strlen (*folders) + 1;

        rest = rest == NULL || inner > rest ? inner : rest;
      }

  return rest;
}

/* A folder that the settings name is what they say, whatever it is called. */
static gboolean
is_other_test (const FlLayout *self, const char *path)
{
  const char *in_sources = skip_folder (path, self->sources);
  const char *in_tests = skip_folder (path, self->tests);
  const char *judged = in_sources != NULL ? in_sources : path;

  if (in_tests != NULL && (in_sources == NULL || in_tests > in_sources))
    return TRUE;
  if (self->tests[0] != NULL)
    judged = fl_path_get_name (path);

  /* With the slash, lib/test.js is not taken for a test.js at the top. */
  return fl_path_is_test (judged > path ? judged - 1 : path);
}

static gboolean
is_other_source (const FlLayout *self, const char *path)
{
  static GRegex *foreign;
  static GRegex *no_product;

  if (g_once_init_enter (&foreign))
    {
      no_product = g_regex_new (NO_PRODUCT, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
      g_once_init_leave (&foreign, g_regex_new (FOREIGN, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL));
    }

  return (fl_language_for_path (path) != NULL
          || (self->language == &unknown_language && self->sources[0] != NULL))
         && !g_regex_match (foreign, path, 0, NULL)
         && (self->sources[0] != NULL ? fl_path_is_within_any (path, self->sources)
                                      : !g_regex_match (no_product, path, 0, NULL))
         && !is_other_test (self, path);
}

static gboolean
lies_within (gconstpointer path, gconstpointer folder)
{
  return fl_path_is_within (path, folder);
}

static GStrv
keep_present (GPtrArray *paths, const char *const *folders)
{
  g_autoptr (GStrvBuilder) present = g_strv_builder_new ();

  for (; *folders != NULL; folders++)
    if (g_ptr_array_find_with_equal_func (paths, *folders, lies_within, NULL))
      g_strv_builder_add (present, *folders);

  return g_strv_builder_end (present);
}

/* A project may have begun in a subfolder of its repository. Returns the only folder at the top
 * that has Java in @sources (nullable), unless the top itself has. */
static char *
find_top (GPtrArray *paths, const char *sources)
{
  g_autofree char *top = NULL;

  if (sources == NULL || has_jvm_code (paths, sources, NULL))
    return NULL;

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      const char *slash = strchr (path, '/');

      if (slash == NULL || !is_java_or_kotlin (path) || !fl_path_is_within (slash + 1, sources))
        continue;
      if (top == NULL)
        top = g_strndup (path, slash - path);
      else if (!fl_path_is_within (path, top))
        return NULL;
    }

  return g_steal_pointer (&top);
}

static gboolean
is_named_as_test (const char *path)
{
  static GRegex *cache;

  return g_regex_match (
      fl_regex_get (&cache, "(^|/)(Test[A-Z]\\w*|\\w*(Tests?|TestCase|[a-z]IT))\\.(java|kt)$",
                    G_REGEX_RAW),
      path, 0, NULL);
}

static gboolean
has_named_tests (GPtrArray *paths, GStrv folders)
{
  for (guint i = 0; i < paths->len; i++)
    if (fl_path_is_within_any (paths->pdata[i], folders) && is_named_as_test (paths->pdata[i]))
      return TRUE;

  return FALSE;
}

static gboolean
has_same_folders (const FlLayout *self)
{
  return self->tests[0] != NULL
         && g_strv_equal ((const char *const *) self->tests, (const char *const *) self->sources);
}

void
fl_layout_set_folders (FlLayout *self, GStrv sources, GStrv tests)
{
  g_strfreev (self->sources);
  g_strfreev (self->tests);
  self->sources = sources;
  self->tests = tests;
  self->is_mixed = has_same_folders (self);
  self->language = NULL;
}

static FlLayout *
lay_out_java (GPtrArray *paths, FlSettings *settings)
{
  FlLayout *self = g_new0 (FlLayout, 1);

  self->top = find_top (paths, fl_settings_get (settings, "sources"));
  self->tests = find_folders (paths, self->top, fl_settings_get_all (settings, "tests"),
                              test_folders, NULL);
  self->sources = find_folders (paths, self->top, fl_settings_get_all (settings, "sources"),
                                source_folders, self->tests);

  if (self->tests[0] == NULL && fl_settings_get (settings, "tests") == NULL
      && has_named_tests (paths, self->sources))
    {
      g_strfreev (self->tests);
      self->tests = g_strdupv (self->sources);
    }
  self->is_mixed = has_same_folders (self);

  return self;
}

static FlLayout *
lay_out_other (GPtrArray *paths, FlSettings *settings)
{
  g_autoptr (GPtrArray) source = g_ptr_array_new ();
  FlLayout *self = g_new0 (FlLayout, 1);

  self->tests = keep_present (paths, fl_settings_get_all (settings, "tests"));
  self->sources = keep_present (paths, fl_settings_get_all (settings, "sources"));
  for (guint i = 0; i < paths->len; i++)
    if (is_other_source (self, paths->pdata[i]))
      g_ptr_array_add (source, paths->pdata[i]);
  self->language = fl_language_find_commonest (source);
  if (fl_settings_get (settings, "test-command") != NULL)
    self->language = self->language != NULL ? self->language : &unknown_language;
  else if (fl_settings_get (settings, "framework") != NULL && self->language == NULL)
    self->language = &no_language;

  return self;
}

/* A Java project can hold more scripts than classes, and any other can hold a Java binding. */
static gboolean
is_java_project (GPtrArray *paths,
                 FlSettings *settings,
                 const FlLayout *java,
                 const FlLayout *other)
{
  gboolean has_manifest = FALSE;

  if (fl_settings_get (settings, "framework") != NULL
      && fl_settings_get (settings, "test-command") == NULL)
    return g_str_equal (fl_settings_get (settings, "framework"), "junit");
  if (other->language == NULL || other->language->syntax == FL_SYNTAX_JAVA)
    return TRUE;
  if (other->language->needs_jvm)
    return fl_settings_get (settings, "test-command") == NULL;

  for (GStrv folder = other->sources; *folder != NULL; folder++)
    if (has_jvm_code (paths, *folder, NULL))
      return TRUE;
  for (guint i = 0; i < paths->len; i++)
    has_manifest |= g_strv_contains (manifests, paths->pdata[i]);

  return other->sources[0] == NULL && java->sources[0] != NULL
         && (java->tests[0] != NULL || !has_manifest);
}

FlLayout *
fl_layout_new (GPtrArray *paths, FlSettings *settings)
{
  g_autoptr (FlLayout) java = lay_out_java (paths, settings);
  g_autoptr (FlLayout) other = lay_out_other (paths, settings);

  return is_java_project (paths, settings, java, other) ? g_steal_pointer (&java)
                                                        : g_steal_pointer (&other);
}

void
fl_layout_free (FlLayout *self)
{
  g_strfreev (self->sources);
  g_strfreev (self->tests);
  g_free (self->top);
  g_free (self);
}

gboolean
fl_layout_is_test (const FlLayout *self, const char *path)
{
  if (self->language != NULL)
    return is_other_test (self, path);
  if (self->is_mixed)
    return fl_layout_is_test_source (self, path);

  for (GStrv folder = self->tests; *folder != NULL; folder++)
    {
      gboolean is_standard = fl_path_has_tail (*folder, "test/java")
                             || fl_path_has_tail (*folder, "test/kotlin");
      g_autofree char *root = is_standard ? g_path_get_dirname (*folder) : g_strdup (*folder);

      if (fl_path_is_within (path, root))
        return TRUE;
    }

  return FALSE;
}

gboolean
fl_layout_is_source (const FlLayout *self, const char *path)
{
  if (self->language != NULL)
    return is_other_source (self, path);

  return is_java_or_kotlin (path) && fl_path_is_within_any (path, self->sources)
         && !fl_layout_is_test (self, path);
}

gboolean
fl_layout_is_test_source (const FlLayout *self, const char *path)
{
  return is_java_or_kotlin (path) && fl_path_is_within_any (path, self->tests)
         && (!self->is_mixed || is_named_as_test (path));
}
