/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "code/fl-code.h"

#include "code/fl-code-builder.h"
#include "code/fl-code-words.h"

static void
parse_lines (FlCodeBuilder *builder)
{
  const FlToken *token = builder->token;

  for (guint first = 0, end = 0; first < builder->n_tokens; first = end)
    {
      while (end < builder->n_tokens && token[end].line == token[first].line)
        end++;

      fl_code_builder_open (builder, FL_CODE_SIMPLE, first);
      fl_code_builder_close (builder, end);
    }
}

static gboolean
counts_as_function (const FlCode *self, guint index)
{
  const FlCodeStatement *statement = fl_code_get (self, index);

  return statement->kind == FL_CODE_FUNCTION
         && (statement->name_token != 0 || self->syntax == FL_SYNTAX_JAVASCRIPT);
}

static void
index_lines (FlCode *self)
{
  guint size = fl_code_get (self, 0)->last_line + 1;

  self->statement_of_line = g_new0 (guint, size);
  self->function_of_line = g_new0 (guint, size);

  /* In "} else if (a)", the brace belongs to an earlier statement and the else to a wordless one.
   */
  for (guint i = self->tokens->len - 1; i-- > 0;)
    {
      const FlToken *token = fl_code_get_token (self, i);
      gboolean is_telling = fl_code_token_has_content (token)
                            && fl_code_get (self, self->owners[i])->n_words > 0;

      for (guint line = token->line, last = fl_token_get_last_line (token); line <= last; line++)
        if (is_telling || self->statement_of_line[line] == 0)
          self->statement_of_line[line] = self->owners[i];
    }

  /* A function comes after the one that holds it, and so takes its lines from that one. */
  for (guint i = 1; i < self->statements->len; i++)
    {
      const FlCodeStatement *function = fl_code_get (self, i);

      for (guint line = function->first_line;
           counts_as_function (self, i) && line <= function->last_line; line++)
        if (function->first_line < function->last_line || self->function_of_line[line] == 0)
          self->function_of_line[line] = i;
    }
}

FlCode *
fl_code_new (const char *path, const char *text)
{
  FlCode *self = g_new0 (FlCode, 1);
  const FlLanguage *language = fl_language_for_path (path);
  FlCodeBuilder builder;

  self->path = g_strdup (path);
  self->text = g_strdup (text);
  self->syntax = language != NULL ? language->syntax : FL_SYNTAX_PLAIN;
  self->traits = language != NULL ? language->traits : 0;
  self->tokens = fl_code_tokenize (self->text, self->syntax);

  fl_code_builder_init (&builder, self);
  if (self->syntax == FL_SYNTAX_PLAIN)
    parse_lines (&builder);
  else if (self->syntax == FL_SYNTAX_PYTHON)
    fl_parse_python (&builder);
  else
    fl_parse_braces (&builder);
  fl_code_builder_finish (&builder);

  fl_code_find_words (self);
  index_lines (self);

  return self;
}

void
fl_code_free (FlCode *self)
{
  g_free (self->path);
  g_free (self->text);
  g_array_unref (self->tokens);
  g_free (self->owners);
  g_array_unref (self->statements);
  g_array_unref (self->words);
  g_free (self->statement_of_line);
  g_free (self->function_of_line);
  g_free (self);
}

char *
fl_code_dup_name (const FlCode *self, guint index)
{
  guint name = fl_code_get (self, index)->name_token;
  const FlToken *token = fl_code_get_token (self, name);

  return name != 0 ? fl_token_dup (token) : NULL;
}

gboolean
fl_code_starts_with (const FlCode *self, guint index, const char *words)
{
  return fl_token_is (fl_code_get_token (self, fl_code_get (self, index)->first_token), words);
}

guint
fl_code_find_enclosing (const FlCode *self, guint index, FlCodeKind kind)
{
  while (index != 0 && fl_code_get (self, index)->kind != kind)
    index = fl_code_get (self, index)->parent;

  return index;
}

guint
fl_code_find_definition (const FlCode *self, guint index)
{
  while (index != 0 && fl_code_get (self, index)->name_token == 0)
    index = fl_code_get (self, index)->parent;

  return index;
}

guint
fl_code_find_statement (const FlCode *self, guint line)
{
  return line <= fl_code_get (self, 0)->last_line ? self->statement_of_line[line] : 0;
}

guint
fl_code_find_function (const FlCode *self, guint line)
{
  return line <= fl_code_get (self, 0)->last_line ? self->function_of_line[line] : 0;
}
