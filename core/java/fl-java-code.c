#include "java/fl-java-code.h"

#include "java/fl-java-member.h"

char *
fl_java_strip_to_code (const char *text)
{
  g_autoptr (GArray) tokens = fl_java_tokenize (text);
  GString *code = g_string_new (NULL);
  guint line = 1;

  for (const FlJavaToken *token = (const FlJavaToken *) tokens->data; token->kind != FL_JAVA_END;
       token++)
    {
      if (code->len > 0 && line == token->line
          && token[-1].offset + token[-1].length < token->offset)
        g_string_append_c (code, ' ');
      for (; line < token->line; line++)
        g_string_append_c (code, '\n');

      g_string_append_len (code, text + token->offset, token->length);
      for (guint i = 0; i < token->length; i++)
        line += text[token->offset + i] == '\n';
    }

  return g_string_free (g_string_append_c (code, '\n'), FALSE);
}

static gboolean
is_text_block (const FlJavaFile *file, guint i)
{
  return g_str_has_prefix (file->text + fl_java_file_get_token (file, i)->offset, "\"\"\"");
}

static gboolean
is_plain_string (const FlJavaFile *file, guint i)
{
  return fl_java_file_has_string (file, i) && !is_text_block (file, i);
}

/* The indentation that all its lines share is no part of its value. */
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
      const FlJavaToken *token = fl_java_file_get_token (file, i);

      if (is_text_block (file, i))
        append_text_block (code, file->text + token->offset, token->length);
      else
        g_string_append_len (code, file->text + token->offset, token->length);

      for (; i + 2 < end && is_plain_string (file, i) && token[1].symbol == '+'
             && is_plain_string (file, i + 2) && token[3].symbol != '.';
           i += 2, token += 2)
        g_string_append_len (g_string_truncate (code, code->len - 1),
                             file->text + token[2].offset + 1, token[2].length - 1);

      g_string_append_c (code, ' ');
    }
}

static gboolean
is_idle (const char *annotation)
{
  static const char *const names[] = {
    "Ignore", "SuppressWarnings", "Override", "Deprecated", "DisplayName", "Tag", "Category", NULL
  };

  return g_strv_contains (names, annotation) || g_str_has_prefix (annotation, "Disabled")
         || g_str_has_prefix (annotation, "Enabled");
}

/* TestNG's switch is an argument. */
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
is_idle_modifier (const FlJavaFile *file, guint i, const FlJavaMember *member)
{
  return fl_java_file_has_word (file, i, "public") || fl_java_file_has_word (file, i, "protected")
         || fl_java_file_has_word (file, i, "private")
         || (member->kind == FL_JAVA_METHOD
             && (fl_java_file_has_word (file, i, "final")
                 || fl_java_file_has_word (file, i, "static")));
}

/* Of a type, which has a NULL @member, only the annotations count. */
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
          else if (!is_idle (name))
            {
              g_string_append_printf (code, "%s ", get_older_name (name));
              append_tokens (code, file, annotation.name_token + 1, annotation.end);
            }
          i = annotation.end;
          continue;
        }

      if (member != NULL && !is_idle_modifier (file, i, member))
        append_tokens (code, file, i, i + 1);
      i++;
    }
}

char *
fl_java_distill_member (const FlJavaFile *file, const FlJavaMember *member)
{
  GString *code = g_string_new (NULL);

  append_heading (code, file, member->first_token, member->name_token, member);
  append_tokens (code, file, member->name_token + 1, member->last_token + 1);

  return g_string_free (code, FALSE);
}

char *
fl_java_distill_type (const FlJavaFile *file, const FlJavaType *type)
{
  GString *code = g_string_new (NULL);

  append_heading (code, file, type->first_token, type->open_token, NULL);

  return g_string_free (code, FALSE);
}

char *
fl_java_distill_tokens (const FlJavaFile *file, guint first, guint end)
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

static char *
distill_method (const char *text)
{
  g_autoptr (FlJavaSnippet) snippet = fl_java_snippet_new (text);

  return snippet->member != NULL ? fl_java_distill_member (snippet->file, snippet->member)
                                 : g_strdup (text);
}

gboolean
fl_java_methods_differ (const char *one, const char *other)
{
  g_autofree char *first = distill_method (one);
  g_autofree char *second = distill_method (other);

  return !g_str_equal (first, second);
}
