/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-setting-list.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-text.h"
#include "base/fl-time.h"
#include "frameworks/fl-frameworks.h"

static const FlSetting common_settings[] = {
  { "framework", FL_SETTING_FRAMEWORK, N_ ("What runs the tests, if the source does not tell") },
  { "tools", FL_SETTING_HOST_PATHS, N_ ("Folders with JaCoCo, ASM and JUnit, or with Istanbul") },
  { "sources", FL_SETTING_TREE_FOLDERS, N_ ("Folders of source") },
  { "tests", FL_SETTING_TREE_FOLDERS, N_ ("Folders of test source") },
  { "test-files", FL_SETTING_TREE_PATHS,
    N_ ("The only test files or folders to run, in Python or JavaScript") },
  { "exclude-files", FL_SETTING_TEXTS,
    N_ ("Patterns of paths that are not compiled, or loaded as tests") },
  { "skip-broken-tests", FL_SETTING_SWITCH,
    N_ ("Leave out test files that do not compile or load") },
  { "build", FL_SETTING_TEXT, N_ ("A shell command that builds the project, or prepares it") },
  { "folder", FL_SETTING_TREE_FOLDERS, N_ ("The folder in which tests run") },
  { "environment", FL_SETTING_VARIABLES, N_ ("NAME=VALUE for the build and the tests") },
  { "network", FL_SETTING_SWITCH, N_ ("Let the tests use the network and this machine’s servers") },
  { "include", FL_SETTING_TEXTS, N_ ("Patterns of the classes or files to measure") },
  { "exclude", FL_SETTING_TEXTS, N_ ("Patterns of classes or files not to measure") },
  { "include-tests", FL_SETTING_TEXTS, N_ ("Patterns of the test classes or titles to run") },
  { "exclude-tests", FL_SETTING_TEXTS, N_ ("Patterns of test classes or titles not to run") },
  { "report-zone", FL_SETTING_ZONE,
    N_ ("The time zone of report times that were given without one") },
  { NULL },
};

static const struct
{
  gboolean is_list;
  const char *refusal; /* with %s for the setting's name, and for the value that it does not take */
} kinds[] = {
  [FL_SETTING_TEXTS] = { TRUE },
  [FL_SETTING_SWITCH] = { FALSE, N_ ("%s takes true or false, and not “%s”.") },
  [FL_SETTING_SECONDS] = { FALSE, N_ ("%s takes a number of seconds, and not “%s”.") },
  [FL_SETTING_VARIABLES] = { TRUE, N_ ("%s takes NAME=VALUE, and not “%s”.") },
  [FL_SETTING_ZONE] = { FALSE,
                        N_ ("%s takes a zone such as America/New_York or -05:00, and not “%s”.") },
  [FL_SETTING_JAVA_VERSION] = { FALSE,
                                N_ ("%s takes a version of Java such as 8 or 11, and not “%s”.") },
  [FL_SETTING_TREE_PATH] = { FALSE, N_ ("%s takes a path within the project, and not “%s”.") },
  [FL_SETTING_TREE_PATHS] = { TRUE, N_ ("%s takes a path within the project, and not “%s”.") },
  [FL_SETTING_TREE_FOLDERS] = { TRUE, N_ ("%s takes a folder within the project, and not “%s”.") },
  [FL_SETTING_HOST_PATHS] = { TRUE },
};

static const char *const *
list_choices (FlSettingKind kind)
{
  static const char *const switch_choices[] = { "true", "false", NULL };
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  if (kind != FL_SETTING_FRAMEWORK)
    return kind == FL_SETTING_SWITCH ? switch_choices : NULL;

  for (const FlFramework *const *each = fl_frameworks; *each != NULL; each++)
    if ((*each)->name != NULL)
      g_strv_builder_add (names, (*each)->name);

  return (const char *const *) g_strv_builder_end (names);
}

static gboolean
has_name (gconstpointer info, gconstpointer name)
{
  return g_str_equal (((const FlSettingInfo *) info)->name, name);
}

/* Frameworks of one language may declare the same setting, which is then listed once. */
static void
add_settings (GPtrArray *list, const FlSetting *settings, const FlFramework *framework)
{
  guint place = list->len;

  for (const FlSetting *each = settings; each != NULL && each->name != NULL; each++)
    {
      FlSettingInfo info = { each->name,
                             each->meaning,
                             each->kind,
                             framework,
                             list_choices (each->kind),
                             kinds[each->kind].is_list };

      if (each->after != NULL
          && g_ptr_array_find_with_equal_func (list, each->after, has_name, &place))
        place++;
      if (!g_ptr_array_find_with_equal_func (list, each->name, has_name, NULL))
        g_ptr_array_insert (list, (int) place++, g_memdup2 (&info, sizeof info));
    }
}

const FlSettingInfo *
fl_setting_get (guint index)
{
  static GPtrArray *all;

  if (g_once_init_enter (&all))
    {
      GPtrArray *list = g_ptr_array_new ();

      add_settings (list, common_settings, NULL);
      for (const FlFramework *const *each = fl_frameworks; *each != NULL; each++)
        add_settings (list, (*each)->settings, *each);
      g_once_init_leave (&all, list);
    }

  return index < all->len ? all->pdata[index] : NULL;
}

static const FlSettingInfo *
find_setting (const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const FlSettingInfo *info;

  while ((info = fl_setting_get (names->len)) != NULL)
    {
      if (has_name (info, name))
        return info;
      g_ptr_array_add (names, (gpointer) info->name);
    }

  if (fl_names_suggest (names, name) != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("there is no setting “%s”. Did you mean “%s”?"), name,
                 fl_names_suggest (names, name));
  else
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("there is no setting “%s”. The command “settings” lists them."), name);

  return NULL;
}

gboolean
fl_settings_check_name (const char *name, GError **error)
{
  return find_setting (name, error) != NULL;
}

/* Returns @value as it is stored, or NULL if the setting does not take it. */
static char *
tidy_value (const FlSettingInfo *info, const char *value)
{
  g_autofree char *rooted = NULL;
  g_autoptr (GTimeZone) zone = NULL;

  switch (info->kind)
    {
    case FL_SETTING_SWITCH:
    case FL_SETTING_FRAMEWORK:
      return g_strv_contains (info->choices, value) ? g_strdup (value) : NULL;
    case FL_SETTING_SECONDS:
      return g_ascii_string_to_unsigned (value, 10, 1, G_MAXINT / 1000, NULL, NULL)
                 ? g_strdup (value)
                 : NULL;
    case FL_SETTING_JAVA_VERSION:
      return g_regex_match_simple ("^(1\\.[1-8]|[1-9][0-9]?)$", value, 0, 0) ? g_strdup (value)
                                                                             : NULL;
    case FL_SETTING_VARIABLES:
      return strchr (value, '=') != NULL && value[0] != '=' ? g_strdup (value) : NULL;
    case FL_SETTING_ZONE:
      zone = fl_time_zone_new (value);
      return zone != NULL ? g_strdup (value) : NULL;
    case FL_SETTING_HOST_PATH:
    case FL_SETTING_HOST_PATHS:
      return g_canonicalize_filename (value, NULL);
    case FL_SETTING_TREE_PATH:
    case FL_SETTING_TREE_PATHS:
    case FL_SETTING_TREE_FOLDERS:
      rooted = g_canonicalize_filename (value, "/\001");
      return g_str_has_prefix (rooted, "/\001") ? g_strdup (rooted[2] != '\0' ? rooted + 3 : ".")
                                                : NULL;
    default:
      return g_strdup (value);
    }
}

static gboolean
refuse (const FlSettingInfo *info, const char *value, GError **error)
{
  g_autoptr (GString) others = g_string_new (NULL);
  const char *const *last = info->choices;

  if (kinds[info->kind].refusal != NULL)
    return fl_fail (error, FL_ERROR_INVALID, _ (kinds[info->kind].refusal), info->name, value);

  for (; last[1] != NULL; last++)
    g_string_append_printf (others, "%s%s", others->len > 0 ? ", " : "", *last);

  /* Translators: as in: framework takes junit or mocha, and not “ava”. */
  return fl_fail (error, FL_ERROR_INVALID, _ ("%s takes %s or %s, and not “%s”."), info->name,
                  others->str, *last, value);
}

static gboolean
add_value (FlSettings *self, const FlSettingInfo *info, const char *given, GError **error)
{
  g_autofree char *value = tidy_value (info, given);

  if (value == NULL)
    return refuse (info, given, error);
  if (!info->is_list && info->kind != FL_SETTING_SWITCH
      && fl_settings_get (self, info->name) != NULL)
    return fl_fail (error, FL_ERROR_INVALID, _ ("%s takes one value."), info->name);

  fl_settings_append (self, info->name, value);

  return TRUE;
}

static gboolean
parse_assignment (FlSettings *self, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);
  const FlSettingInfo *info;

  if (g_strv_length (parts) != 2 || *parts[1] == '\0')
    return fl_fail (error, FL_ERROR_INVALID, _ ("“%s” is not of the form NAME=VALUE."), assignment);

  info = find_setting (parts[0], error);

  return info != NULL && add_value (self, info, parts[1], error);
}

FlSettings *
fl_settings_parse (const char *const *assignments, GError **error)
{
  g_autoptr (FlSettings) self = fl_settings_new ();

  for (; assignments != NULL && *assignments != NULL; assignments++)
    if (!parse_assignment (self, *assignments, error))
      return NULL;

  return g_steal_pointer (&self);
}

char *
fl_settings_dup_line (FlSettings *self, const FlSettingInfo *info)
{
  GString *line = g_string_new (info->is_list ? NULL : fl_settings_get (self, info->name));

  for (const char *const *value = fl_settings_get_all (self, info->name);
       info->is_list && *value != NULL; value++)
    fl_text_append_shell_word (g_string_append (line, line->len > 0 ? " " : ""), *value);

  return g_string_free (line, FALSE);
}

gboolean
fl_settings_parse_line (FlSettings *self,
                        const FlSettingInfo *info,
                        const char *line,
                        GError **error)
{
  g_auto (GStrv) values = info->is_list ? NULL : g_strdupv ((GStrv) FL_STRV (line));

  if (*line == '\0')
    return TRUE;
  if (info->is_list && !g_shell_parse_argv (line, NULL, &values, NULL))
    return fl_fail (error, FL_ERROR_INVALID, _ ("a quotation mark is not closed."));

  for (GStrv value = values; *value != NULL; value++)
    {
      g_autofree char *assignment = g_strjoin ("=", info->name, *value, NULL);

      if (!parse_assignment (self, assignment, error))
        return FALSE;
    }

  return TRUE;
}

FlTable *
fl_tabulate_settings (FlSettings *self)
{
  FlTable *table = fl_table_new ((const FlColumn[]){ { "name", FL_COLUMN_TEXT },
                                                     { "value", FL_COLUMN_TEXT },
                                                     { "meaning", FL_COLUMN_TEXT },
                                                     { NULL } });
  const FlSettingInfo *info;

  for (guint i = 0; (info = fl_setting_get (i)) != NULL; i++)
    {
      const char *const *value = fl_settings_get_all (self, info->name);

      do
        {
          fl_table_add_text (table, info->name);
          fl_table_add_text (table, *value);
          fl_table_add_text (table, _ (info->meaning));
        }
      while (*value != NULL && *++value != NULL);
    }

  return table;
}
