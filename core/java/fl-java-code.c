/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "java/fl-java-code.h"

#include "base/fl-text.h"
#include "java/fl-java-file.h"
#include "java/fl-java-member.h"

static gboolean
is_text_block (const FlJavaFile *file, guint i)
{
  return g_str_has_prefix (fl_java_file_get_token (file, i)->start, "\"\"\"");
}

static gboolean
is_plain_string (const FlJavaFile *file, guint i)
{
  return fl_java_file_has_string (file, i) && !is_text_block (file, i);
}

/* The indentation that all the lines of a text block share is no part of its value. */
static void
append_text_block (GString *code, const char *start, gsize length)
{
  g_autofree char *text = g_strndup (start, length);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  gsize margin = G_MAXSIZE;

  for (GStrv line = lines + 1; *line != NULL; line++)
    if (*g_strchomp (*line) != '\0')
      margin = MIN (margin, strspn (*line, " \t"));

  for (GStrv line = lines + 1; *line != NULL; line++)
    g_string_append_printf (code, "\n%s", *line + MIN (margin, strlen (*line)));
}

static void
append_tokens (GString *code, const FlJavaFile *file, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      const FlToken *token = fl_java_file_get_token (file, i);

      if (is_text_block (file, i))
        append_text_block (code, token->start, token->length);
      else
        fl_token_append (token, code);

      for (; i + 2 < end && is_plain_string (file, i) && token[1].symbol == '+'
             && is_plain_string (file, i + 2) && token[3].symbol != '.';
           i += 2, token += 2)
        g_string_append_len (g_string_truncate (code, code->len - 1), token[2].start + 1,
                             token[2].length - 1);

      g_string_append_c (code, ' ');
    }
}

static gboolean
is_irrelevant (const char *annotation)
{
  static const char *const names[] = {
    "Ignore", "SuppressWarnings", "Override", "Deprecated", "DisplayName", "Tag", "Category", NULL
  };

  return g_strv_contains (names, annotation) || g_str_has_prefix (annotation, "Disabled")
         || g_str_has_prefix (annotation, "Enabled");
}

/* TestNG disables a test with the argument "enabled", which is left out. */
static void
append_test_arguments (GString *code, const FlJavaFile *file, const FlJavaAnnotation *annotation)
{
  for (guint i = annotation->name_token + 2; i + 1 < annotation->end; i++)
    if (fl_java_file_has_word (file, i, "enabled"))
      i += 2;
    else if (fl_java_file_get_token (file, i)->symbol != ',')
      append_tokens (code, file, i, i + 1);
}

/* JUnit 5 has other names for what JUnit 4 had. */
static const char *
get_older_name (const char *annotation)
{
  static const char *const pairs[][2] = { { "BeforeEach", "Before" },
                                          { "AfterEach", "After" },
                                          { "BeforeAll", "BeforeClass" },
                                          { "AfterAll", "AfterClass" } };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (g_str_equal (annotation, pairs[i][0]))
      return pairs[i][1];

  return annotation;
}

static gboolean
is_irrelevant_modifier (const FlJavaFile *file, guint i, const FlJavaMember *member)
{
  return fl_token_is (fl_java_file_get_token (file, i),
                      member->kind == FL_JAVA_METHOD ? "public protected private final static"
                                                     : "public protected private");
}

/* Appends annotations and modifiers. For a type, @member is NULL and only annotations count. */
static void
append_heading (GString *code,
                const FlJavaFile *file,
                guint first,
                guint end,
                const FlJavaMember *member)
{
  for (guint i = first; i < end;)
    {
      FlJavaAnnotation annotation;

      if (fl_java_read_annotation (file, i, &annotation))
        {
          g_autofree char *name = fl_java_file_dup_token (file, annotation.name_token);

          if (g_str_equal (name, "Test"))
            append_test_arguments (code, file, &annotation);
          else if (!is_irrelevant (name))
            {
              g_string_append_printf (code, "%s ", get_older_name (name));
              append_tokens (code, file, annotation.name_token + 1, annotation.end);
            }
          i = annotation.end;
          continue;
        }

      if (member != NULL && !is_irrelevant_modifier (file, i, member))
        append_tokens (code, file, i, i + 1);
      i++;
    }
}

char *
fl_java_normalize_member (const FlJavaFile *file, const FlJavaMember *member)
{
  GString *code = g_string_new (NULL);

  append_heading (code, file, member->first_token, member->name_token, member);
  append_tokens (code, file, member->name_token + 1, member->last_token + 1);

  return g_string_free (code, FALSE);
}

char *
fl_java_normalize_type (const FlJavaFile *file, const FlJavaType *type)
{
  GString *code = g_string_new (NULL);

  append_heading (code, file, type->first_token, type->open_token, NULL);

  return g_string_free (code, FALSE);
}

char *
fl_java_normalize_tokens (const FlJavaFile *file, guint first, guint end)
{
  GString *code = g_string_new (NULL);

  append_tokens (code, file, first, end);

  return g_string_free (code, FALSE);
}

FlJavaSnippet *
fl_java_snippet_new (const char *text)
{
  FlJavaSnippet *self = g_new0 (FlJavaSnippet, 1);

  self->text = g_strconcat ("class $ { ", text, "\n}", NULL);
  self->file = fl_java_file_scan (self->text);
  if (self->file->members->len > 0)
    self->member = fl_java_file_get_member (self->file, 0);

  return self;
}

void
fl_java_snippet_free (FlJavaSnippet *self)
{
  fl_java_file_free (self->file);
  g_free (self->text);
  g_free (self);
}

char *
fl_java_normalize_method (const char *text)
{
  g_autoptr (FlJavaSnippet) snippet = fl_java_snippet_new (text);

  return snippet->member != NULL ? fl_java_normalize_member (snippet->file, snippet->member)
                                 : g_strdup (text);
}

static gboolean
is_constant (const FlJavaFile *file, guint i)
{
  return fl_token_is_literal (fl_java_file_get_token (file, i))
         || fl_token_is (fl_java_file_get_token (file, i), "true false null");
}

static char *
dup_shape (const FlJavaFile *file, guint first, guint end)
{
  GString *shape = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    {
      const FlToken *token = fl_java_file_get_token (file, i);

      if (is_constant (file, i) && !g_str_has_suffix (shape->str, "#"))
        g_string_append_c (shape, '#');
      else if (!is_constant (file, i)
               && !((token->symbol == '+' || token->symbol == '-' || token->symbol == ',')
                    && is_constant (file, i + 1)))
        g_string_append_c (fl_token_append (token, shape), ' ');
    }

  return g_string_free (shape, FALSE);
}

static FlTestStatement
read_statement (const FlJavaFile *file, guint first, guint end)
{
  static GRegex *assertion;
  const FlToken *tokens = fl_java_file_get_token (file, 0);
  gboolean is_simple = tokens[end].symbol == ';';
  gboolean is_check;
  guint name = first;

  while (name + 2 < end && tokens[name + 1].symbol == '.')
    name += 2;

  is_check = is_simple && tokens[name + 1].symbol == '('
             && g_regex_match_full (
                 fl_regex_get (&assertion, "^(assert|fail|verify|expect|check)", G_REGEX_RAW),
                 tokens[name].start, tokens[name].length, 0, 0, NULL, NULL);
  if (is_check && g_ascii_isupper (*tokens[MAX (name, first + 2) - 2].start))
    first = name;

  is_check |= fl_java_file_has_word (file, first, "assert")
              || (is_simple && tokens[first].kind == FL_TOKEN_WORD
                  && tokens[first + 1].symbol == '(' && tokens[first + 1].partner + 1 == end);

  return (FlTestStatement){ fl_java_normalize_tokens (file, first, end),
                            dup_shape (file, first, end), is_check };
}

static gboolean
opens_array (const FlToken *brace)
{
  return brace->symbol == '{' && (brace[-1].symbol == '=' || brace[-1].symbol == ']');
}

GArray *
fl_java_list_statements (const FlJavaFile *file, const FlJavaMember *method)
{
  const FlToken *tokens = fl_java_file_get_token (file, 0);
  GArray *statements = fl_test_statements_new ();
  guint i = method->name_token;

  while (i < method->last_token && tokens[i].symbol != '{')
    i = tokens[i].partner + 1;

  for (guint first = ++i; i < method->last_token; i++)
    if (tokens[i].symbol == '(' || opens_array (&tokens[i]))
      i = tokens[i].partner;
    else if (tokens[i].symbol == ';' || tokens[i].symbol == '{' || tokens[i].symbol == '}')
      {
        if (i > first)
          {
            FlTestStatement statement = read_statement (file, first, i);

            g_array_append_val (statements, statement);
          }
        first = i + 1;
      }

  return statements;
}
