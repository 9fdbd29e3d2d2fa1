#include "study/fl-layout.h"

#include "base/fl-file.h"
#include "base/fl-folder.h"

static const char *const source_folders[] = { "src/main/java", "src/java", "src/main", "source",
                                              "src",           "java",     NULL };
static const char *const test_folders[] = { "src/test/java", "src/test", "src/tests", "test/java",
                                            "test",          "tests",    NULL };

static gboolean
is_java (const char *path)
{
  return g_str_has_suffix (path, ".java");
}

static gboolean
is_within_any (const char *path, GStrv folders)
{
  for (; folders != NULL && *folders != NULL; folders++)
    if (fl_path_is_within (path, *folders))
      return TRUE;

  return FALSE;
}

static gboolean
has_java (GPtrArray *paths, const char *folder, GStrv except)
{
  for (guint i = 0; i < paths->len; i++)
    if (is_java (paths->pdata[i]) && fl_path_is_within (paths->pdata[i], folder)
        && !is_within_any (paths->pdata[i], except))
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
      const char *found = is_java (path) ? strstr (path, part) : NULL;
      g_autofree char *folder = found != NULL ? g_strndup (path, found - path + strlen (part) - 1)
                                              : NULL;

      /* A project within another's resources is data. */
      if (folder != NULL && strstr (path, "/src/") == found && !g_str_has_prefix (path, "src/")
          && !g_ptr_array_find_with_equal_func (folders, folder, g_str_equal, NULL))
        g_ptr_array_add (folders, g_steal_pointer (&folder));
    }
}

static GStrv
find_folders (GPtrArray *paths, const char *const *given, const char *const *usual, GStrv except)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new ();

  for (; *given != NULL; given++)
    if (has_java (paths, *given, NULL))
      g_ptr_array_add (folders, g_strdup (*given));

  for (const char *const *folder = usual; *folder != NULL && folders->len == 0; folder++)
    if (has_java (paths, *folder, except))
      g_ptr_array_add (folders, g_strdup (*folder));

  if (folders->len == 0)
    add_modules (folders, paths, usual[0]);
  g_ptr_array_add (folders, NULL);

  return (GStrv) g_ptr_array_free (g_steal_pointer (&folders), FALSE);
}

FlLayout *
fl_layout_new (GPtrArray *paths, FlSettings *settings)
{
  FlLayout *self = g_new0 (FlLayout, 1);

  self->tests = find_folders (paths, fl_settings_get_all (settings, "tests"), test_folders, NULL);
  self->sources = find_folders (paths, fl_settings_get_all (settings, "sources"), source_folders,
                                self->tests);

  return self;
}

void
fl_layout_free (FlLayout *self)
{
  g_strfreev (self->sources);
  g_strfreev (self->tests);
  g_free (self);
}

gboolean
fl_layout_is_test (const FlLayout *self, const char *path)
{
  for (GStrv folder = self->tests; *folder != NULL; folder++)
    {
      g_autofree char *root = fl_path_has_tail (*folder, "test/java") ? g_path_get_dirname (*folder)
                                                                      : g_strdup (*folder);

      if (fl_path_is_within (path, root))
        return TRUE;
    }

  return FALSE;
}

gboolean
fl_layout_is_source (const FlLayout *self, const char *path)
{
  return is_java (path) && is_within_any (path, self->sources) && !fl_layout_is_test (self, path);
}

gboolean
fl_layout_is_test_source (const FlLayout *self, const char *path)
{
  return is_java (path) && is_within_any (path, self->tests);
}
