/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-paths.h"

#include "base/fl-folder.h"
#include "base/fl-names.h"
#include "base/fl-text.h"

const char *
fl_file_patterns_intern (const char *const *patterns)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (; patterns != NULL && *patterns != NULL; patterns++)
    fl_text_append_shell_word (list->len > 0 ? g_string_append_c (list, ' ') : list, *patterns);

  return list->len > 0 ? g_intern_string (list->str) : NULL;
}

gboolean
fl_file_patterns_parse (const char *line, const char **list, GError **error)
{
  g_auto (GStrv) patterns = NULL;

  if (line[strspn (line, " \t")] != '\0' && !g_shell_parse_argv (line, NULL, &patterns, error))
    return FALSE;

  *list = fl_file_patterns_intern ((const char *const *) patterns);
  return TRUE;
}

/* Slashes around both make every folder and name a whole word. */
static GString *
enclose_pattern (const char *pattern)
{
  g_autofree char *composed = fl_name_normalize (pattern);
  GString *text = g_string_new (composed);

  g_strdelimit (text->str, "\\", '/');
  g_string_append (g_string_prepend (text, "*/"), "/*");
  g_string_replace (text, "/./", "/", 0);
  g_string_replace (text, "//", "/", 0);

  return text;
}

gboolean
fl_file_patterns_match (const char *list, const char *path)
{
  g_autofree char *composed = fl_name_normalize (path);
  g_autofree char *enclosed = g_strconcat ("/", composed, "/", NULL);
  g_auto (GStrv) patterns = NULL;

  g_shell_parse_argv (list, NULL, &patterns, NULL);
  for (GStrv pattern = patterns; pattern != NULL && *pattern != NULL; pattern++)
    {
      g_autoptr (GString) whole = enclose_pattern (*pattern);

      if (g_pattern_match_simple (whole->str, enclosed))
        return TRUE;

      /* Two stars between slashes may also stand for no folder at all. */
      if (g_string_replace (whole, "/**/", "/", 0) > 0
          && g_pattern_match_simple (whole->str, enclosed))
        return TRUE;
    }

  return FALSE;
}

#define TEST_FOLDER                                                                                \
  "(^|/)(?i:(unit[-_]?)?tests?|specs?|test[-_]?data|__(tests?|mocks|fixtures|snapshots)__)/"
#define TEST_SUFFIX "[^/][._-](tests?|test-d|tst|spec|unittest)\\.\\w+$"
#define TEST_PREFIX "(^|/)test[_-][^/]*\\.(py|c|cc|cpp|cxx|rb|lua|sh)$"
#define TEST_FILE "(^|/)(conftest|tests)\\.py$|^tests?\\.\\w+$"
#define TEST_CLASS                                                                                 \
  "([a-z0-9]Test(s|Case)?|(^|/)Test[A-Z]\\w*)\\.(java|kt|scala|groovy|cs|php|swift)$"

gboolean
fl_path_is_test (const char *path)
{
  static GRegex *cache;
  GRegex *pattern = fl_regex_get (
      &cache, TEST_FOLDER "|" TEST_SUFFIX "|" TEST_PREFIX "|" TEST_FILE "|" TEST_CLASS,
      G_REGEX_RAW | G_REGEX_OPTIMIZE);

  /* Maven's folder for source can hold a package of any name. */
  if (g_str_has_prefix (path, "src/main/") || strstr (path, "/src/main/") != NULL)
    return FALSE;

  return g_regex_match (pattern, path, 0, NULL);
}

/* The name of a folder may have one space, unless the word before it looks like a file's name. */
#define WORD "[^\\s/\\\\\"'`<>|*?,;:()\\[\\]{}“”„‘’]+"
#define FOLDER "(?:[\\w-]+ )?" WORD "[/\\\\]+"

/* Each user has a folder in these. In any other, a path has at least one more folder. */
#define HOMES "home|Users"
#define OWN_TOPS HOMES "|root|tmp"
#define USUAL_TOPS "Volumes|media|mnt|opt|private|scratch|srv|var"

/* The start of a path on a Windows server, whose backslashes may be doubled. */
#define SHARE "(?<!\\\\)\\\\{2,4}[\\w.-]{2,}\\\\+"

/* A path within a web address, whose slashes are escaped. */
#define ESCAPED_FOLDER "(?:[\\w.~+-]|%(?!2[Ff])[[:xdigit:]]{2})+"
#define ESCAPED_SLASH "(?:%2[Ff])+"
#define ESCAPED_PATH                                                                               \
  "(?<![\\w.-])(?:file%3[Aa])?" ESCAPED_SLASH "(?:" OWN_TOPS "|" USUAL_TOPS                        \
  ")(?:" ESCAPED_SLASH ESCAPED_FOLDER "){2,}+"

/* A path starts a word, or follows an option such as -I, an escaped line break or a terminal's
 * colour code. In a web address it does none of these. */
#define BEFORE_PATH                                                                                \
  "(?:(?<![\\w/.~…%})\\]-])|(?<=(?<![\\w/])-[A-Za-z]|\\\\[nrt]|[\\[;]\\dm|[\\[;]\\d\\dm))"

static gpointer
compile (gpointer data)
{
  static const char *const alike_everywhere[] = { "bin", "dev", "etc", "lib", "proc", "sys", NULL };
  g_auto (GStrv) names = fl_folder_list_names ("/");
  g_autoptr (GString) tops = g_string_new (USUAL_TOPS);
  g_autofree char *pattern = NULL;

  for (GStrv name = names; *name != NULL; name++)
    if (g_utf8_validate (*name, -1, NULL) && !g_strv_contains (alike_everywhere, *name))
      {
        g_autofree char *escaped = g_regex_escape_string (*name, -1);

        g_string_append_printf (tops, "|%s", escaped);
      }

  pattern = g_strconcat (BEFORE_PATH "(?:file:/*|(?<=:)///*(?=/))?(?:"
                                     "(?:\\.\\./)*(?:\\.\\.)?/(?:(?:" OWN_TOPS ")/+|(?:",
                         tops->str,
                         ")/+" FOLDER ")"
                         "|(?:[A-Za-z]:(?:\\\\+|/)|" SHARE ")" FOLDER ")(?:" FOLDER ")*+(" WORD
                         ")?",
                         NULL);

  return g_regex_new (pattern, G_REGEX_OPTIMIZE, 0, NULL);
}

/* The last name of a home folder is that of its user. */
static gboolean
append_end (const GMatchInfo *match, GString *result, gpointer data)
{
  g_autofree char *path = g_match_info_fetch (match, 0);
  g_autofree char *name = g_match_info_fetch (match, 1);

  if (g_str_equal (path, g_get_home_dir ())
      || g_regex_match_simple ("[/\\\\](" HOMES ")[/\\\\]+[^/\\\\]+$", path, 0, 0))
    g_string_append (result, "~");
  else
    g_string_append_printf (result, "…/%s", name != NULL ? name : "");

  return FALSE;
}

static gboolean
append_with_slashes (const GMatchInfo *match, GString *result, gpointer data)
{
  g_autofree char *text = g_match_info_fetch (match, 0);
  g_autoptr (GString) path = g_string_new (text);

  g_string_replace (path, "%2F", "/", 0);
  g_string_replace (path, "%2f", "/", 0);
  while (g_string_replace (path, "//", "/", 0) > 0)
    continue;
  g_string_append (result, strchr (path->str, '/'));

  return FALSE;
}

char *
fl_hide_paths (const char *text)
{
  static GOnce once = G_ONCE_INIT;
  static GRegex *escaped;
  g_autofree char *valid = NULL;
  g_autofree char *plain = NULL;

  if (text == NULL || strpbrk (text, "/\\%") == NULL)
    return g_strdup (text);

  valid = g_utf8_make_valid (text, -1);
  plain = g_regex_replace_eval (fl_regex_get (&escaped, ESCAPED_PATH, G_REGEX_OPTIMIZE), valid, -1,
                                0, 0, append_with_slashes, NULL, NULL);

  return g_regex_replace_eval (g_once (&once, compile, NULL), plain, -1, 0, 0, append_end, NULL,
                               NULL);
}

gboolean
fl_path_is_outside (const char *path)
{
  return *path == '/' || g_str_has_prefix (path, "../../")
         || (g_ascii_isalpha (path[0]) && path[1] == ':' && path[2] == '/');
}
