#include "java/fl-java-statements.h"

#include "java/fl-java-file.h"

static gboolean
starts_with_any (const FlJavaFile *file, guint i, const char *const *prefixes)
{
  const FlJavaToken *token = fl_java_file_get_token (file, i);

  for (; *prefixes != NULL; prefixes++)
    if (token->kind == FL_JAVA_WORD && g_str_has_prefix (file->text + token->offset, *prefixes))
      return TRUE;

  return FALSE;
}

static gboolean
is_value (const FlJavaFile *file, guint i)
{
  return fl_java_file_get_token (file, i)->kind == FL_JAVA_LITERAL
         || fl_java_file_has_word (file, i, "true") || fl_java_file_has_word (file, i, "false")
         || fl_java_file_has_word (file, i, "null");
}

static char *
dup_shape (const FlJavaFile *file, guint first, guint end)
{
  GString *shape = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    {
      const FlJavaToken *token = fl_java_file_get_token (file, i);

      if (is_value (file, i) && !g_str_has_suffix (shape->str, "#"))
        g_string_append_c (shape, '#');
      else if (!is_value (file, i)
               && !((token->symbol == '+' || token->symbol == '-' || token->symbol == ',')
                    && is_value (file, i + 1)))
        g_string_append_c (g_string_append_len (shape, file->text + token->offset, token->length),
                           ' ');
    }

  return g_string_free (shape, FALSE);
}

static FlStatement
read_statement (const FlJavaFile *file, guint first, guint end)
{
  static const char *const assertions[] = { "assert", "fail", "verify", "expect", "check", NULL };
  const FlJavaToken *tokens = fl_java_file_get_token (file, 0);
  gboolean is_simple = tokens[end].symbol == ';';
  gboolean is_check;
  guint name = first;

  while (name + 2 < end && tokens[name + 1].symbol == '.')
    name += 2;

  is_check = is_simple && tokens[name + 1].symbol == '('
             && starts_with_any (file, name, assertions);
  if (is_check && g_ascii_isupper (file->text[tokens[MAX (name, first + 2) - 2].offset]))
    first = name;

  is_check |= fl_java_file_has_word (file, first, "assert")
              || (is_simple && tokens[first].kind == FL_JAVA_WORD && tokens[first + 1].symbol == '('
                  && tokens[first + 1].partner + 1 == end);

  return (FlStatement){ fl_java_distill_tokens (file, first, end), dup_shape (file, first, end),
                        is_check };
}

static gboolean
opens_array (const FlJavaToken *brace)
{
  return brace->symbol == '{' && (brace[-1].symbol == '=' || brace[-1].symbol == ']');
}

GArray *
fl_java_list_statements (const FlJavaFile *file, const FlJavaMember *method)
{
  const FlJavaToken *tokens = fl_java_file_get_token (file, 0);
  GArray *statements = fl_statements_new ();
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
            FlStatement statement = read_statement (file, first, i);

            g_array_append_val (statements, statement);
          }
        first = i + 1;
      }

  return statements;
}
