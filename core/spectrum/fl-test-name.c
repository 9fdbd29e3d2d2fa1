/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-test-name.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"

#define SPACE " \t\n"

/* What Mocha puts after the title of a suite, to name its set-up. */
#define SET_UP_HOOK "\"before all\" hook"

typedef struct
{
  gsize n_file;    /* the length of the file that leads it, or 0 */
  gsize n_owner;   /* and of all that comes before the last separator */
  const char *own; /* the method, or the title */
  gsize n_own;     /* without arguments */
  gboolean is_title;
} Parts;

static gboolean
ends_in (const char *text, gsize length, const char *suffix)
{
  return length > strlen (suffix)
         && memcmp (text + length - strlen (suffix), suffix, strlen (suffix)) == 0;
}

static gboolean
is_script (const char *path, gsize length)
{
  static const char *const suffixes[] = { ".js",  ".jsx", ".mjs", ".cjs", ".ts",
                                          ".tsx", ".mts", ".cts", ".es6" };

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (ends_in (path, length, suffixes[i]))
      return TRUE;

  return FALSE;
}

gboolean
fl_test_name_can_lead_title (const char *path)
{
  return is_script (path, strlen (path));
}

/* Arguments may hold anything, even brackets that do not pair. What tells "indexOf() finds it" from
 * them is text outside brackets that do. */
static gboolean
is_arguments (const char *text)
{
  gboolean has_prose = FALSE;
  int depth = 0;

  if (*text != '\0' && *text != '[' && *text != '(')
    return FALSE;

  for (const char *p = text; *p != '\0'; p++)
    {
      has_prose |= depth == 0 && *p == ' ';
      depth += (*p == '[' || *p == '(') - (*p == ']' || *p == ')');
      if (*p == ']' && p[1] == '\0' && *text == '[' && depth != 0)
        return TRUE;
    }

  return !has_prose;
}

static Parts
take_apart (const char *name)
{
  const char *colons = strstr (name, "::");
  gsize lead = colons != NULL && colons < name + strcspn (name, SPACE) ? colons - name : 0;
  Parts parts = { 0, strcspn (name, "#:[(" SPACE) };

  if (lead > 0 && is_script (name, lead) && colons[2] != '\0')
    return (Parts){ lead, lead, colons + 2, strlen (colons + 2), TRUE };

  if (lead > 0 && ends_in (name, lead, ".py"))
    parts = (Parts){ lead,
                     g_strrstr_len (name, (gssize) (lead + strcspn (colons, "[(")), "::") - name };

  if (name[parts.n_owner] == '#' || g_str_has_prefix (name + parts.n_owner, "::"))
    {
      parts.own = name + parts.n_owner + (name[parts.n_owner] == '#' ? 1 : 2);
      parts.n_own = strcspn (parts.own, "[(" SPACE);
      if (parts.n_owner > 0 && parts.n_own > 0
          && (is_arguments (parts.own + parts.n_own)
              || (parts.n_file > 0 && parts.own[parts.n_own] == '[')))
        return parts;
    }

  return (Parts){ 0, 0, name, strlen (name), TRUE };
}

const char *
fl_test_name_skip_class (const char *name)
{
  return take_apart (name).own;
}

const char *
fl_test_name_skip_package (const char *name)
{
  Parts parts = take_apart (name);
  const char *marks = parts.n_file == 0 ? "." : parts.n_file < parts.n_owner ? ":" : "/\\";
  const char *start = name + parts.n_owner;

  while (start > name && strchr (marks, start[-1]) == NULL)
    start--;

  return start;
}

char *
fl_test_name_dup_owner (const char *name)
{
  return g_strndup (name, take_apart (name).n_owner);
}

static char *
dup_file (const char *name, const Parts *parts)
{
  gsize start = g_str_has_prefix (name, "./") ? strlen ("./") : 0;

  return parts->n_file > 0
             ? g_strdelimit (g_strndup (name + start, parts->n_file - start), "\\", '/')
             : NULL;
}

char *
fl_test_name_dup_file (const char *name)
{
  Parts parts = take_apart (name);

  return dup_file (name, &parts);
}

static char *
dup_class (const char *name, const Parts *parts)
{
  g_autofree char *file = dup_file (name, parts);
  GString *class_name;

  if (file == NULL)
    return g_strndup (name, parts->n_owner);

  class_name = g_string_new_len (g_strdelimit (file, "/", '.'),
                                 (gssize) (strlen (file) - strlen (".py")));
  g_string_append_len (class_name, name + parts->n_file, (gssize) (parts->n_owner - parts->n_file));
  g_string_replace (class_name, "::", ".", 0);

  return g_string_free (class_name, FALSE);
}

gboolean
fl_test_name_split (const char *name, char **class_name, char **method)
{
  Parts parts = take_apart (name);

  if (parts.is_title)
    return FALSE;

  *class_name = dup_class (name, &parts);
  *method = g_strndup (parts.own, parts.n_own);

  return TRUE;
}

/* One word, such as "FooTest.testBar", is more likely a slip than a title, unless it is plain. */
static gboolean
is_credible_title (const char *name)
{
  return name[strspn (name, SPACE)] != '\0'
         && (strpbrk (name, SPACE) != NULL
             || name[strspn (name, G_CSET_a_2_z G_CSET_DIGITS "_-")] == '\0');
}

char *
fl_test_name_tidy (const char *name, GError **error)
{
  Parts parts = take_apart (name);
  const char *dot = strrchr (name, '.');

  if (!parts.is_title)
    return g_strdup_printf ("%.*s::%.*s", (int) parts.n_owner, name, (int) parts.n_own, parts.own);
  if (parts.n_file > 0 || is_credible_title (name))
    return g_strdup (name);

  /* As unittest writes it. */
  if (dot != NULL && dot > name && g_str_has_prefix (dot, ".test"))
    return g_strdup_printf ("%.*s::%s", (int) (dot - name), name, dot + 1);

  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("“%s” is not a test’s name. Write Class::method, FILE.py::function or "
                  "FILE.js::title."),
               name);
  return NULL;
}

static gboolean
is_qualifier_mark (int c)
{
  return c == '.' || c == '$';
}

/* Calls @test with the composed spelling of both names. */
static gboolean
test_composed (gboolean (*test) (const char *, const char *), const char *a, const char *b)
{
  g_autofree char *one = NULL;
  g_autofree char *other = NULL;

  if (g_str_is_ascii (a) && g_str_is_ascii (b))
    return test (a, b);

  one = fl_name_normalize (a);
  other = fl_name_normalize (b);

  return test (one, other);
}

const char *
fl_class_name_get_simple (const char *name)
{
  const char *start = name + strlen (name);

  while (start > name && start[-1] != '.' && start[-1] != '$')
    start--;

  return start;
}

static gboolean
classes_match (const char *a, const char *b)
{
  gsize i = strlen (a);
  gsize j = strlen (b);

  for (; i > 0 && j > 0; i--, j--)
    if (a[i - 1] != b[j - 1] && !(is_qualifier_mark (a[i - 1]) && is_qualifier_mark (b[j - 1])))
      return FALSE;

  return i == j || is_qualifier_mark (i > 0 ? a[i - 1] : b[j - 1]);
}

gboolean
fl_class_names_match (const char *a, const char *b)
{
  return test_composed (classes_match, a, b);
}

static gboolean
tests_match (const char *a, const char *b)
{
  Parts one = take_apart (a);
  Parts other = take_apart (b);
  g_autofree char *owner_a = NULL;
  g_autofree char *owner_b = NULL;

  /* A title can look like a method until its file leads it. */
  if (one.is_title != other.is_title)
    return one.is_title ? g_str_equal (one.own, b) : g_str_equal (a, other.own);
  if (one.n_own != other.n_own || memcmp (one.own, other.own, one.n_own) != 0)
    return FALSE;

  owner_a = (one.is_title ? dup_file : dup_class) (a, &one);
  owner_b = (one.is_title ? dup_file : dup_class) (b, &other);
  if (!one.is_title)
    return classes_match (owner_a, owner_b);

  return owner_a == NULL || owner_b == NULL || fl_path_has_tail (owner_a, owner_b)
         || fl_path_has_tail (owner_b, owner_a);
}

gboolean
fl_test_names_match (const char *a, const char *b)
{
  return test_composed (tests_match, a, b);
}

char *
fl_test_name_dup_key (const char *name)
{
  g_autofree char *composed = fl_name_normalize (name);
  const char *rest = composed;
  Parts parts = take_apart (rest);
  g_autofree char *class_name = NULL;

  /* Without its file, a title can look like a method. */
  while (parts.is_title && parts.n_file > 0)
    {
      rest = parts.own;
      parts = take_apart (rest);
    }
  if (parts.is_title)
    return g_strdup (rest);

  class_name = dup_class (rest, &parts);

  return g_strdup_printf ("%s::%.*s", fl_class_name_get_simple (class_name), (int) parts.n_own,
                          parts.own);
}

gboolean
fl_test_name_is_among (const char *name, const char *const *names)
{
  for (; names != NULL && *names != NULL; names++)
    if (fl_test_names_match (name, *names))
      return TRUE;

  return FALSE;
}

gboolean
fl_test_name_is_set_up (const char *name)
{
  return g_str_has_suffix (name, FL_SET_UP_TEST) || strstr (name, SET_UP_HOOK) != NULL;
}

/* Whether @test is a function of the Python @file, or a method of one of its classes. */
static gboolean
is_in_module (const char *test, const char *file)
{
  g_autofree char *module = g_strdelimit (g_strndup (file, strlen (file) - strlen (".py")), "/",
                                          '.');
  g_autofree char *owner = NULL;
  g_autofree char *method = NULL;

  if (!fl_test_name_split (test, &owner, &method))
    return FALSE;

  while (!classes_match (module, owner))
    {
      if (strrchr (owner, '.') == NULL)
        return FALSE;
      *strrchr (owner, '.') = '\0';
    }

  return TRUE;
}

static gboolean
sets_up (const char *name, const char *test)
{
  const char *hook = strstr (name, SET_UP_HOOK);
  g_autofree char *set_up_class = fl_test_name_dup_owner (name);
  g_autofree char *test_class = fl_test_name_dup_owner (test);

  /* A title may be given without its file, or with only the end of that file's path. */
  if (hook != NULL)
    {
      const char *suite = fl_test_name_skip_class (name);
      g_autofree char *hook_file = fl_test_name_dup_file (name);
      g_autofree char *test_file = fl_test_name_dup_file (test);

      if (hook_file != NULL && test_file != NULL && !fl_path_has_tail (hook_file, test_file)
          && !fl_path_has_tail (test_file, hook_file))
        return FALSE;

      return suite <= hook && strncmp (suite, fl_test_name_skip_class (test), hook - suite) == 0;
    }

  if (!g_str_has_suffix (name, FL_SET_UP_TEST))
    return FALSE;

  return g_str_has_suffix (set_up_class, ".py") ? is_in_module (test, set_up_class)
                                                : fl_class_names_match (set_up_class, test_class);
}

gboolean
fl_test_name_sets_up (const char *name, const char *test)
{
  return test_composed (sets_up, name, test);
}

gboolean
fl_test_name_stands_for (const char *name, const char *test)
{
  return fl_test_names_match (name, test)
         || (fl_test_name_is_set_up (name) && fl_test_name_sets_up (name, test));
}

#define QUOTED "(?:\"(?:\\\\.|[^\"\\\\])*\"|'(?:\\\\.|[^'\\\\])*')"

/* A list as JSON or Python writes it. */
static gboolean
add_quoted (GStrvBuilder *names, const char *text)
{
  g_autoptr (GRegex) item = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_simple ("^\\s*\\[(\\s*" QUOTED "\\s*,?)+\\s*\\]\\s*$", text, 0, 0))
    return FALSE;

  item = g_regex_new (QUOTED, 0, 0, NULL);
  for (g_regex_match (item, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *quoted = g_match_info_fetch (match, 0);
      g_autofree char *inner = g_strndup (quoted + 1, strlen (quoted) - 2);
      g_autofree char *name = g_strcompress (inner);

      if (*name != '\0')
        g_strv_builder_add (names, name);
    }

  return TRUE;
}

static gboolean
is_method (const char *word)
{
  g_autofree char *class_name = NULL;
  g_autofree char *method = NULL;

  return fl_test_name_split (word, &class_name, &method);
}

/* Words are a list if all are methods, or if all look like code and have more than space between
 * them. What a parameterised test has in brackets may hold any separator, and is dropped first. */
static gboolean
add_words (GStrvBuilder *names, const char *text)
{
  g_autoptr (GRegex) arguments = g_regex_new ("(?<=\\w)(\\[[^]]*\\]|\\([^)]*\\))+", 0, 0, NULL);
  g_autofree char *list = g_regex_replace_literal (arguments, text, -1, 0, "", 0, NULL);
  g_auto (GStrv) words = g_strsplit_set (list, *list == '[' ? ";,| \t\n[]'\"" : ";,| \t\n'\"", -1);
  gboolean is_parted = strpbrk (list, ";,|") != NULL;

  for (GStrv word = words; *word != NULL; word++)
    if (**word != '\0' && !is_method (*word) && !(is_parted && strpbrk (*word, "._") != NULL))
      return FALSE;

  for (GStrv word = words; *word != NULL; word++)
    if (**word != '\0')
      g_strv_builder_add (names, *word);

  return TRUE;
}

GStrv
fl_test_names_split (const char *text)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  if (!add_quoted (names, text) && !add_words (names, text))
    for (GStrv line = lines; *line != NULL; line++)
      if (!add_words (names, g_strstrip (*line)))
        g_strv_builder_add (names, *line);

  return g_strv_builder_end (names);
}

GStrv
fl_test_names_parse (const char *text, GError **error)
{
  g_auto (GStrv) names = fl_test_names_split (text);

  for (GStrv name = names; *name != NULL; name++)
    {
      char *tidy = fl_test_name_tidy (*name, error);

      if (tidy == NULL)
        return NULL;
      g_free (*name);
      *name = tidy;
    }

  return g_steal_pointer (&names);
}
