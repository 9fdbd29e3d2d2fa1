/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-aliases.h"

#include "base/fl-containers.h"
#include "base/fl-text.h"
#include "script/fl-script.h"

/* In an INI file the value goes on in indented lines, and in TOML up to its closing bracket. */
#define PYTHON_PATH "^[ \\t]*python_?paths?[ \\t]*[=:][ \\t]*(\\[[^]]*|.*(?:\\n[ \\t]+\\S.*)*)"

typedef struct
{
  GRegex *pattern;
  char *path; /* in which $1 stands for the pattern's first group, and so on */
} Rule;

struct _FlAliases
{
  GArray *rules;
};

static void
clear_rule (gpointer rule)
{
  g_regex_unref (((Rule *) rule)->pattern);
  g_free (((Rule *) rule)->path);
}

FlAliases *
fl_aliases_new (void)
{
  FlAliases *self = g_new0 (FlAliases, 1);

  self->rules = g_array_new (FALSE, FALSE, sizeof (Rule));
  g_array_set_clear_func (self->rules, clear_rule);

  return self;
}

void
fl_aliases_free (FlAliases *self)
{
  g_array_unref (self->rules);
  g_free (self);
}

static void
add_rule (FlAliases *self, const char *pattern, const char *path)
{
  Rule rule = { g_regex_new (pattern, G_REGEX_RAW, 0, NULL) };
  g_autoptr (GString) from_top = g_string_new (path);

  if (rule.pattern == NULL)
    return;

  g_string_replace (from_top, "<rootDir>", "", 0);
  rule.path = g_strdup (from_top->str);
  g_array_append_val (self->rules, rule);
}

/* In @key a star stands for any text, and a final $ forbids the rest of a path after it. */
static void
add_alias (FlAliases *self, const char *key, const char *target)
{
  g_autofree char *escaped = g_regex_escape_string (key, -1);
  g_autoptr (GString) pattern = g_string_prepend_c (g_string_new (escaped), '^');
  g_autoptr (GString) path = g_string_new (target);

  g_string_replace (path, "*", "$1", 1);
  if (g_string_replace (pattern, "\\*", "(.*)", 1) > 0)
    g_string_append_c (pattern, '$');
  else if (g_string_replace (pattern, "\\$", "$", 1) == 0)
    {
      g_string_append (pattern, g_str_has_suffix (key, "/") ? "(.*)" : "(/.*|)$");
      g_string_append (path, "/$1");
    }

  add_rule (self, pattern->str, path->str);
}

static char *
dup_text (const FlScript *script, guint index)
{
  GString *text = g_string_new (NULL);

  if (fl_script_get_kind (script, index) == FL_TOKEN_STRING)
    fl_script_append_string (script, index, text);
  else
    fl_token_append (fl_script_get_token (script, index), text);

  return g_string_free (text, FALSE);
}

/* The paths in the value that starts at @first. Each string of an array or an object is a path,
 * and the strings of a call such as path.join() are the parts of one. */
static GStrv
list_paths (const FlScript *script, guint first)
{
  gboolean is_list = fl_script_is (script, first, "[ {");
  guint end = fl_script_find_symbol (script, first, script->tokens->len, ",;}");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) strings = NULL;
  g_autofree char *joined = NULL;

  for (guint i = first; i < end; i++)
    if (fl_script_get_kind (script, i) == FL_TOKEN_STRING
        && fl_script_get_symbol (script, i + 1) != ':')
      {
        g_autofree char *text = dup_text (script, i);

        g_strv_builder_add (builder, text);
      }
  strings = g_strv_builder_end (builder);
  if (is_list || *strings == NULL)
    return g_steal_pointer (&strings);

  joined = g_strjoinv ("/", strings);

  return g_strdupv ((GStrv) FL_STRV (joined));
}

static void
add_folders (FlAliases *self, GStrv folders)
{
  for (; *folders != NULL; folders++)
    if (**folders != '\0')
      {
        g_autofree char *path = g_strconcat (*folders, "/*", NULL);

        add_alias (self, "*", path);
      }
}

/* Reads the object that opens at @open. Its paths start in the folder @base. */
static void
read_map (FlAliases *self, const FlScript *script, guint open, const char *base)
{
  guint end = fl_script_get_token (script, open)->partner;

  for (guint i = open + 1; i < end; i = fl_script_find_symbol (script, i, end, ",") + 1)
    {
      g_autofree char *key = dup_text (script, i);
      g_auto (GStrv) targets = fl_script_get_symbol (script, i + 1) == ':'
                                   ? list_paths (script, i + 2)
                                   : NULL;
      g_autofree char *setting = dup_text (script, open - 2);
      gboolean is_pattern = *key == '^' || g_str_equal (setting, "moduleNameMapper");

      for (GStrv target = targets; target != NULL && *target != NULL; target++)
        {
          g_autofree char *path = g_strjoin ("/", base, *target, NULL);

          (is_pattern ? add_rule : add_alias) (self, key, path);
        }
    }
}

/* Returns the token that starts the next value of the setting @name after @index, or 0. */
static guint
find_setting (const FlScript *script, guint index, const char *const *names)
{
  for (guint i = index + 1; i < script->tokens->len; i++)
    if (fl_script_get_symbol (script, i) == ':')
      {
        g_autofree char *key = dup_text (script, i - 1);

        if (g_strv_contains (names, key))
          return i + 1;
      }

  return 0;
}

void
fl_aliases_read_js (FlAliases *self, const char *text)
{
  const char *const *maps = FL_STRV ("paths", "imports", "alias", "moduleNameMapper");
  const char *const *folders = FL_STRV ("baseUrl", "modulePaths", "moduleDirectories", "modules");
  g_autoptr (FlScript) script = fl_script_new (FL_SYNTAX_JAVASCRIPT, text);
  guint base_url = find_setting (script, 0, FL_STRV ("baseUrl"));
  g_autofree char *base = base_url > 0 ? dup_text (script, base_url) : g_strdup ("");

  for (guint i = 0; (i = find_setting (script, i, maps)) > 0;)
    if (fl_script_get_symbol (script, i) == '{')
      read_map (self, script, i, base);

  for (guint i = 0; (i = find_setting (script, i, folders)) > 0;)
    {
      g_auto (GStrv) paths = list_paths (script, i);

      add_folders (self, paths);
    }
}

void
fl_aliases_read_python (FlAliases *self, const char *text)
{
  static GRegex *pattern;
  g_autoptr (GMatchInfo) match = NULL;

  if (g_regex_match (fl_regex_get (&pattern, PYTHON_PATH, G_REGEX_RAW | G_REGEX_MULTILINE), text, 0,
                     &match))
    {
      g_autofree char *value = g_match_info_fetch (match, 1);
      g_auto (GStrv) folders = g_strsplit_set (value, " \t\n[,\"'", -1);

      add_folders (self, folders);
    }
}

GStrv
fl_aliases_resolve (FlAliases *self, const char *name)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < self->rules->len; i++)
    {
      const Rule *rule = &g_array_index (self->rules, Rule, i);
      g_autoptr (GMatchInfo) match = NULL;
      g_autoptr (GString) path = NULL;

      if (!g_regex_match (rule->pattern, name, 0, &match))
        continue;

      path = g_string_new (rule->path);
      for (int group = 1; group <= MIN (g_regex_get_capture_count (rule->pattern), 9); group++)
        {
          g_autofree char *part = g_match_info_fetch (match, group);

          g_string_replace (path, (char[]){ '$', (char) ('0' + group), '\0' },
                            part != NULL ? part : "", 0);
        }
      g_strv_builder_add (paths, path->str);
    }

  return g_strv_builder_end (paths);
}
