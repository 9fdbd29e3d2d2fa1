#include "code/fl-code.h"

#include "base/fl-text.h"
#include "code/fl-code-functions.h"
#include "java/fl-java-code.h"
#include "java/fl-java-fit.h"

static void
clear_function (gpointer function)
{
  g_free (((FlCodeFunction *) function)->name);
}

static void
scan_java (FlCode *self, const char *text)
{
  g_autofree char *stripped = fl_java_strip_to_code (text);
  g_autoptr (FlJavaFile) java = fl_java_file_scan (stripped);
  g_autofree guint *words_before = g_new0 (guint, java->tokens->len + 1);

  self->lines = fl_text_split_lines (stripped);
  self->has_code = fl_java_mark_code_lines (java);
  for (guint i = 0; i < java->tokens->len; i++)
    {
      if (fl_java_file_get_token (java, i)->kind == FL_JAVA_WORD)
        g_array_append_vals (self->words, &fl_java_file_get_token (java, i)->line, 1);
      words_before[i + 1] = self->words->len;
    }

  for (guint i = 0; i < java->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (java, i);
      FlCodeFunction function = { g_strdup (member->name),
                                  member->first_line,
                                  member->first_line,
                                  member->last_line,
                                  words_before[member->first_token],
                                  words_before[member->last_token + 1] };

      g_array_append_val (self->functions, function);
    }
}

/* A string that is a statement of its own documents, as a comment does. */
static gboolean
is_docstring (GArray *tokens, guint index)
{
  const FlCodeToken *token = &g_array_index (tokens, FlCodeToken, index);

  return (*token->start == '"' || *token->start == '\'') && fl_code_starts_statement (tokens, index)
         && (index + 1 == tokens->len || fl_code_starts_statement (tokens, index + 1));
}

static void
append_indentation (GString *code, const char *text, const FlCodeToken *token)
{
  const char *start = token->start;

  while (start > text && start[-1] != '\n')
    start--;
  g_string_append_len (code, start, token->start - start);
}

static void
strip (FlCode *self, const char *text, GArray *tokens)
{
  const FlCodeToken *token = (const FlCodeToken *) tokens->data;
  guint size = (tokens->len > 0 ? token[tokens->len - 1].last_line : 0) + 2;
  gboolean python = self->syntax == FL_SYNTAX_PYTHON;
  g_autoptr (GString) code = g_string_new (NULL);
  guint line = 1;

  self->has_code = g_byte_array_new_take (g_malloc0 (size), size);
  for (guint i = 0; i < tokens->len; i++)
    {
      if (python && is_docstring (tokens, i))
        continue;

      for (; line < token[i].line; line++)
        g_string_append_c (code, '\n');
      if (self->has_code->data[line] && token[i - 1].start + token[i - 1].length < token[i].start)
        g_string_append_c (code, ' ');
      else if (python ? fl_code_starts_statement (tokens, i)
                      : self->syntax == FL_SYNTAX_PLAIN && !self->has_code->data[line])
        append_indentation (code, text, &token[i]);

      g_string_append_len (code, token[i].start, token[i].length);
      memset (self->has_code->data + line, TRUE, token[i].last_line - line + 1);
      line = token[i].last_line;
    }

  self->lines = fl_text_split_lines (g_string_append_c (code, '\n')->str);
}

static void
scan_other (FlCode *self, const char *text)
{
  g_autoptr (GArray) tokens = fl_code_tokenize (text, self->syntax);
  g_autoptr (GArray) spans = fl_code_find_functions (tokens, self->syntax);
  g_autofree guint *words_before = g_new0 (guint, tokens->len + 1);
  const FlCodeToken *token = (const FlCodeToken *) tokens->data;

  strip (self, text, tokens);
  for (guint i = 0; i < tokens->len; i++)
    {
      if (token[i].is_word)
        g_array_append_vals (self->words, &token[i].line, 1);
      words_before[i + 1] = self->words->len;
    }

  if (self->syntax == FL_SYNTAX_PLAIN)
    g_array_append_vals (self->functions,
                         &(FlCodeFunction){ NULL, 0, 0, self->has_code->len, 0, self->words->len },
                         1);

  for (guint i = 0; i < spans->len; i++)
    {
      const FlCodeSpan *span = &g_array_index (spans, FlCodeSpan, i);
      FlCodeFunction function = {
        span->name != NULL ? g_strndup (span->name->start, span->name->length) : NULL,
        token[span->first].line,
        token[span->body].line,
        token[span->last].last_line,
        words_before[span->first],
        words_before[span->last + 1],
      };

      g_array_append_val (self->functions, function);
    }
}

FlCode *
fl_code_new (const char *path, const char *text)
{
  FlCode *self = g_new0 (FlCode, 1);

  self->syntax = fl_syntax_for_path (path);
  self->words = g_array_new (FALSE, FALSE, sizeof (guint));
  self->functions = g_array_new (FALSE, FALSE, sizeof (FlCodeFunction));
  g_array_set_clear_func (self->functions, clear_function);
  if (self->syntax == FL_SYNTAX_JAVA)
    scan_java (self, text);
  else
    scan_other (self, text);

  return self;
}

void
fl_code_free (FlCode *self)
{
  g_strfreev (self->lines);
  g_byte_array_unref (self->has_code);
  g_array_unref (self->words);
  g_array_unref (self->functions);
  g_free (self);
}

gboolean
fl_code_has_line (const FlCode *self, guint line)
{
  return line < self->has_code->len && self->has_code->data[line];
}

guint
fl_code_get_indent (const FlCode *self, guint line)
{
  return strspn (self->lines[line - 1], " \t");
}

static const FlCodeFunction *
find_before (const FlCode *self, guint end, guint first, guint last)
{
  for (guint i = end; i-- > 0;)
    {
      const FlCodeFunction *function = &g_array_index (self->functions, FlCodeFunction, i);

      if (function->first_line <= first && last <= function->last_line)
        return function;
    }

  return NULL;
}

const FlCodeFunction *
fl_code_find_function (const FlCode *self, guint first, guint last)
{
  return find_before (self, self->functions->len, first, last);
}

const FlCodeFunction *
fl_code_find_outer (const FlCode *self, const FlCodeFunction *function, guint line)
{
  return find_before (self, function - (const FlCodeFunction *) self->functions->data, line, line);
}

const FlCodeFunction *
fl_code_find_owner (const FlCode *self, guint line)
{
  const FlCodeFunction *innermost = fl_code_find_function (self, line, line);
  const FlCodeFunction *function = innermost;

  while (function != NULL && function->first_line == function->last_line)
    function = fl_code_find_outer (self, function, line);

  return function != NULL ? function : innermost;
}
