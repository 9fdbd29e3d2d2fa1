#include "study/fl-settings.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-text.h"

typedef enum
{
  ONE,
  MANY,
  SWITCH,
  TREE_FOLDERS, /* within the project */
  VARIABLES,
  OUTSIDE_PATHS, /* made absolute */
  ZONE,
  FRAMEWORK,
  SECONDS,
  JAVA_VERSION,
  TREE_PATH,
  TREE_PATHS,
  OUTSIDE_PATH,
} Kind;

static const char *const switch_choices[] = { "true", "false", NULL };
static const char *const framework_choices[] = { "junit", "mocha", NULL };

#define ANY FL_SETTING_GROUP_ANY
#define JUNIT FL_SETTING_GROUP_JUNIT
#define MOCHA FL_SETTING_GROUP_MOCHA
#define COMMAND FL_SETTING_GROUP_COMMAND

static const struct
{
  const char *name;
  FlSettingGroup group;
  Kind kind;
  const char *meaning;
} known[] = {
  { "framework", ANY, FRAMEWORK, N_ ("What runs the tests, if the source does not tell") },
  { "java", JUNIT, JAVA_VERSION, N_ ("The version of Java whose JDK is to be found") },
  { "jdk", JUNIT, OUTSIDE_PATHS, N_ ("The JDK’s folder") },
  { "tools", ANY, OUTSIDE_PATHS, N_ ("Folders with JaCoCo, ASM and JUnit, or with Istanbul") },
  { "sources", ANY, TREE_FOLDERS, N_ ("Folders of source") },
  { "tests", ANY, TREE_FOLDERS, N_ ("Folders of test source") },
  { "exclude-files", ANY, MANY,
    N_ ("Patterns of paths that are not compiled, or loaded as tests") },
  { "class-path", JUNIT, MANY,
    N_ ("Jars and folders: absolute, or within the project; * matches in a name") },
  { "encoding", JUNIT, ONE, N_ ("The encoding of the source") },
  { "release", JUNIT, ONE, N_ ("The Java release to compile for") },
  { "javac-options", JUNIT, MANY, N_ ("Options for the compiler, a word each") },
  { "skip-broken-tests", ANY, SWITCH, N_ ("Leave out test files that do not compile or load") },
  { "build", ANY, ONE, N_ ("A shell command that builds the project, or prepares it") },
  { "classes", JUNIT, TREE_FOLDERS, N_ ("Where the build command leaves the classes") },
  { "test-classes", JUNIT, TREE_FOLDERS, N_ ("Where it leaves the test classes") },
  { "folder", ANY, TREE_FOLDERS, N_ ("The folder in which tests run") },
  { "environment", ANY, VARIABLES, N_ ("NAME=VALUE for the build and the tests") },
  { "network", ANY, SWITCH, N_ ("Let the tests use the network and this machine’s servers") },
  { "jvm-options", JUNIT, MANY, N_ ("Options for the tests’ JVM, a word each") },
  { "fork", JUNIT, SWITCH, N_ ("Give each test class a JVM of its own") },
  { "include", ANY, MANY, N_ ("Patterns of the classes or files to measure") },
  { "exclude", ANY, MANY, N_ ("Patterns of classes or files not to measure") },
  { "include-tests", ANY, MANY, N_ ("Patterns of the test classes or titles to run") },
  { "exclude-tests", ANY, MANY, N_ ("Patterns of test classes or titles not to run") },
  { "report-zone", ANY, ZONE, N_ ("The time zone of report times that were given without one") },
  { "mocha-options", MOCHA, MANY,
    N_ ("Mocha’s arguments, a word each, in place of the test script’s") },
  { "modules", MOCHA, OUTSIDE_PATH, N_ ("A node_modules folder with the project’s packages") },
  { "node", MOCHA, OUTSIDE_PATH, N_ ("The Node.js program") },
  { "test-command", COMMAND, ONE, N_ ("A shell command that measures each test’s coverage") },
  { "coverage", COMMAND, TREE_PATH, N_ ("The file or folder in which it leaves that") },
  { "results", COMMAND, TREE_PATHS,
    N_ ("Where it leaves the outcomes, as JUnit XML or Mocha JSON") },
  { "time-limit", COMMAND, SECONDS, N_ ("Seconds for the whole command; 3600 by default") },
};

static gboolean
is_list (Kind kind)
{
  return kind == MANY || kind == TREE_FOLDERS || kind == TREE_PATHS || kind == VARIABLES
         || kind == OUTSIDE_PATHS;
}

static const char *const *
get_choices (Kind kind)
{
  return kind == SWITCH ? switch_choices : kind == FRAMEWORK ? framework_choices : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

FlSettings *
fl_settings_new (void)
{
  return g_tree_new_full (compare_names, NULL, g_free, (GDestroyNotify) g_strfreev);
}

const char *const *
fl_settings_get_all (FlSettings *self, const char *name)
{
  static const char *const none[] = { NULL };
  const char *const *values = g_tree_lookup (self, name);

  return values != NULL ? values : none;
}

const char *
fl_settings_get (FlSettings *self, const char *name)
{
  return fl_settings_get_all (self, name)[0];
}

gboolean
fl_settings_is_on (FlSettings *self, const char *name)
{
  return g_strcmp0 (fl_settings_get (self, name), "true") == 0;
}

void
fl_settings_append (FlSettings *self, const char *name, const char *value)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  g_strv_builder_addv (values, (const char **) fl_settings_get_all (self, name));
  g_strv_builder_add (values, value);
  g_tree_insert (self, g_strdup (name), g_strv_builder_end (values));
}

void
fl_settings_overlay (FlSettings *self, FlSettings *other)
{
  for (GTreeNode *node = g_tree_node_first (other); node != NULL; node = g_tree_node_next (node))
    g_tree_insert (self, g_strdup (g_tree_node_key (node)), g_strdupv (g_tree_node_value (node)));
}

static int
find_known (const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (int i = 0; i < (int) G_N_ELEMENTS (known); i++)
    {
      if (g_str_equal (known[i].name, name))
        return i;
      g_ptr_array_add (names, (gpointer) known[i].name);
    }

  if (fl_names_suggest (names, name) != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("there is no setting “%s”. Did you mean “%s”?"), name,
                 fl_names_suggest (names, name));
  else
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("there is no setting “%s”. The command “settings” lists them."), name);

  return -1;
}

gboolean
fl_settings_check_name (const char *name, GError **error)
{
  return find_known (name, error) >= 0;
}

static char *
tidy_value (Kind kind, const char *value)
{
  g_autofree char *rooted = NULL;
  g_autoptr (GTimeZone) zone = NULL;

  switch (kind)
    {
    case SWITCH:
    case FRAMEWORK:
      return g_strv_contains (get_choices (kind), value) ? g_strdup (value) : NULL;
    case SECONDS:
      return g_ascii_string_to_unsigned (value, 10, 1, G_MAXINT / 1000, NULL, NULL)
                 ? g_strdup (value)
                 : NULL;
    case JAVA_VERSION:
      return g_regex_match_simple ("^(1\\.[1-8]|[1-9][0-9]?)$", value, 0, 0) ? g_strdup (value)
                                                                             : NULL;
    case VARIABLES:
      return strchr (value, '=') != NULL && value[0] != '=' ? g_strdup (value) : NULL;
    case ZONE:
      zone = fl_time_zone_new (value);
      return zone != NULL ? g_strdup (value) : NULL;
    case OUTSIDE_PATH:
    case OUTSIDE_PATHS:
      return g_canonicalize_filename (value, NULL);
    case TREE_PATH:
    case TREE_PATHS:
    case TREE_FOLDERS:
      rooted = g_canonicalize_filename (value, "/\001");
      return g_str_has_prefix (rooted, "/\001") ? g_strdup (rooted[2] != '\0' ? rooted + 3 : ".")
                                                : NULL;
    default:
      return g_strdup (value);
    }
}

static gboolean
parse_assignment (FlSettings *self, const char *assignment, GError **error)
{
  static const char *const refusals[] = {
    [SWITCH] = N_ ("%s takes true or false, and not “%s”."),
    [TREE_FOLDERS] = N_ ("%s takes a folder within the project, and not “%s”."),
    [VARIABLES] = N_ ("%s takes NAME=VALUE, and not “%s”."),
    [ZONE] = N_ ("%s takes a zone such as America/New_York or -05:00, and not “%s”."),
    [FRAMEWORK] = N_ ("%s takes junit or mocha, and not “%s”."),
    [SECONDS] = N_ ("%s takes a number of seconds, and not “%s”."),
    [JAVA_VERSION] = N_ ("%s takes a version of Java such as 8 or 11, and not “%s”."),
    [TREE_PATH] = N_ ("%s takes a path within the project, and not “%s”."),
    [TREE_PATHS] = N_ ("%s takes a path within the project, and not “%s”."),
  };
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);
  g_autofree char *value = NULL;
  int index;

  if (g_strv_length (parts) != 2 || *parts[1] == '\0')
    return fl_fail (error, FL_ERROR_INVALID, _ ("“%s” is not of the form NAME=VALUE."), assignment);

  index = find_known (parts[0], error);
  if (index < 0)
    return FALSE;

  value = tidy_value (known[index].kind, parts[1]);
  if (value == NULL)
    return fl_fail (error, FL_ERROR_INVALID, _ (refusals[known[index].kind]), parts[0], parts[1]);
  if (!is_list (known[index].kind) && known[index].kind != SWITCH
      && fl_settings_get (self, parts[0]) != NULL)
    return fl_fail (error, FL_ERROR_INVALID, _ ("%s takes one value."), parts[0]);

  fl_settings_append (self, parts[0], value);

  return TRUE;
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

gboolean
fl_settings_describe (guint index, FlSettingInfo *info)
{
  Kind kind;

  if (index >= G_N_ELEMENTS (known))
    return FALSE;

  kind = known[index].kind;
  *info = (FlSettingInfo){ known[index].name, _ (known[index].meaning), known[index].group,
                           get_choices (kind), is_list (kind) };

  return TRUE;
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
  g_auto (GStrv) values = info->is_list ? NULL : g_strdupv ((GStrv) (const char *[]){ line, NULL });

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

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    {
      const char *const *value = fl_settings_get_all (self, known[i].name);

      do
        {
          fl_table_add_text (table, known[i].name);
          fl_table_add_text (table, *value);
          fl_table_add_text (table, _ (known[i].meaning));
        }
      while (*value != NULL && *++value != NULL);
    }

  return table;
}

char *
fl_settings_to_string (FlSettings *self)
{
  GString *text = g_string_new (NULL);

  for (GTreeNode *node = g_tree_node_first (self); node != NULL; node = g_tree_node_next (node))
    for (GStrv value = g_tree_node_value (node); *value != NULL; value++)
      if (!g_str_equal (g_tree_node_key (node), "report-zone"))
        g_string_append_printf (text, "%s=%s\n", (char *) g_tree_node_key (node), *value);

  return g_string_free (text, FALSE);
}

void
fl_settings_read (FlSettings *self, FlJsonReader *reader, JsonObject *object)
{
  g_autoptr (GList) names = object != NULL ? json_object_get_members (object) : NULL;

  for (GList *l = names; l != NULL; l = l->next)
    g_tree_insert (self, g_strdup (l->data), fl_json_dup_strings (reader, object, l->data));
}

JsonObject *
fl_settings_write (FlSettings *self)
{
  JsonObject *object = json_object_new ();

  for (GTreeNode *node = g_tree_node_first (self); node != NULL; node = g_tree_node_next (node))
    fl_json_set_strings (object, g_tree_node_key (node), g_tree_node_value (node));

  return object;
}
