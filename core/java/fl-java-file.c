/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "java/fl-java-file.h"

#include "base/fl-limits.h"

/* Each function reads tokens from @i, stops before @end, and returns where it stopped. */
typedef struct
{
  FlJavaFile *file;
  const FlToken *tokens;
  GString *scratch;
  guint depth;
} Scanner;

static void scan_body (Scanner *self, guint open, guint type, gboolean is_enum);

static inline gboolean
is_word (Scanner *self, guint i, const char *word)
{
  return fl_token_equals (&self->tokens[i], word);
}

static inline gboolean
is_name (Scanner *self, guint i)
{
  return self->tokens[i].kind == FL_TOKEN_WORD;
}

static inline char
symbol (Scanner *self, guint i)
{
  return self->tokens[i].symbol;
}

/* The token after @i, or after the brackets that @i opens. */
static inline guint
step (Scanner *self, guint i)
{
  return self->tokens[i].partner + 1;
}

static const char *
keep_scratch (Scanner *self)
{
  const char *text = g_string_chunk_insert_len (self->file->names, self->scratch->str,
                                                (gssize) self->scratch->len);

  g_string_truncate (self->scratch, 0);

  return text;
}

static const char *
keep_tokens (Scanner *self, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    fl_token_append (&self->tokens[i], self->scratch);

  return keep_scratch (self);
}

static guint
skip_dotted_name (Scanner *self, guint i, guint end)
{
  if (i >= end || !is_name (self, i))
    return i;
  for (i++; i + 1 < end && symbol (self, i) == '.' && is_name (self, i + 1);)
    i += 2;

  return i;
}

static guint
skip_annotations (Scanner *self, guint i, guint end)
{
  while (i < end && symbol (self, i) == '@' && !is_word (self, i + 1, "interface"))
    {
      i = skip_dotted_name (self, i + 1, end);
      if (i < end && symbol (self, i) == '(')
        i = step (self, i);
    }

  return i;
}

static guint
skip_type_arguments (Scanner *self, guint i, guint end)
{
  int depth = 0;

  if (i >= end || symbol (self, i) != '<')
    return i;

  do
    {
      depth += (symbol (self, i) == '<') - (symbol (self, i) == '>');
      i = step (self, i);
    }
  while (depth > 0 && i < end && symbol (self, i) != '{' && symbol (self, i) != ';');

  return i;
}

static guint
skip_to (Scanner *self, guint i, guint end, char one, char other)
{
  while (i < end && symbol (self, i) != one && symbol (self, i) != other)
    i = step (self, i);

  return MIN (i, end);
}

/* Old code uses "enum" as a name, and new code "record", so what follows decides. */
static gboolean
starts_type (Scanner *self, guint i, guint end)
{
  if (i + 2 >= end || !is_name (self, i) || !is_name (self, i + 1)
      || (i > 0 && symbol (self, i - 1) == '.'))
    return FALSE;
  if (is_word (self, i, "enum"))
    return symbol (self, i + 2) == '{' || is_word (self, i + 2, "implements");
  if (is_word (self, i, "record"))
    return symbol (self, i + 2) == '(' || symbol (self, i + 2) == '<';

  return is_word (self, i, "class") || is_word (self, i, "interface");
}

static guint
add_type (Scanner *self, const char *name, guint outer, gboolean local, guint first, guint open)
{
  const FlJavaType *around = outer != FL_JAVA_NO_TYPE ? fl_java_file_get_type (self->file, outer)
                                                      : NULL;
  FlJavaType type = {
    .name = name,
    .full_name = name,
    .outer = outer,
    .local = local || (around != NULL && around->local),
    .first_token = first,
    .open_token = open,
    .first_line = self->tokens[first].line,
    .last_line = self->tokens[self->tokens[open].partner].line,
  };

  if (around != NULL)
    {
      g_string_append_printf (self->scratch, "%s.%s", around->full_name, name);
      type.full_name = keep_scratch (self);
    }
  g_array_append_val (self->file->types, type);

  return self->file->types->len - 1;
}

static void
read_supertypes (Scanner *self, guint i, guint end, guint type)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  while (i < end && !is_word (self, i, "permits"))
    {
      guint after = skip_dotted_name (self, i, end);

      if (symbol (self, i) == '@')
        after = skip_annotations (self, i, end);
      else if (symbol (self, i) == '<')
        after = skip_type_arguments (self, i, end);
      else if (after > i && !is_word (self, i, "extends") && !is_word (self, i, "implements"))
        g_strv_builder_add (names, keep_tokens (self, i, after));

      i = after > i ? after : step (self, i);
    }

  g_array_index (self->file->types, FlJavaType, type).supertypes = g_strv_builder_end (names);
}

/* @keyword is the "class" or the like of a declaration that starts at @first. */
static guint
scan_type (Scanner *self, guint first, guint keyword, guint end, guint outer, gboolean local)
{
  guint open = skip_to (self, keyword + 2, end, '{', ';');
  guint type;

  if (open == end || symbol (self, open) != '{')
    return open;

  type = add_type (self, keep_tokens (self, keyword + 1, keyword + 2), outer, local, first, open);
  read_supertypes (self, keyword + 2, open, type);
  scan_body (self, open, type, is_word (self, keyword, "enum"));

  return step (self, open);
}

static guint
scan_anonymous (Scanner *self, guint name, guint name_end, guint open, guint outer)
{
  guint type = add_type (self, "", outer, TRUE, open, open);

  read_supertypes (self, name, name_end, type);
  scan_body (self, open, type, FALSE);

  return step (self, open);
}

/* Finds the classes that are declared within statements and expressions. */
static void
scan_code (Scanner *self, guint i, guint end, guint type)
{
  if (++self->depth <= FL_LIMIT_NESTING)
    while (i < end)
      {
        if (is_word (self, i, "new"))
          {
            guint name = skip_annotations (self, skip_type_arguments (self, i + 1, end), end);
            guint name_end = skip_dotted_name (self, name, end);

            i = skip_type_arguments (self, name_end, end);
            if (i < end && symbol (self, i) == '(' && step (self, i) < end
                && symbol (self, step (self, i)) == '{')
              {
                scan_code (self, i, step (self, i), type);
                i = scan_anonymous (self, name, name_end, step (self, i), type);
              }
          }
        else if (starts_type (self, i, end))
          i = scan_type (self, i, i, end, type, TRUE);
        else
          i++;
      }
  self->depth--;
}

static const char *
read_parameters (Scanner *self, guint open)
{
  guint end = self->tokens[open].partner;
  gboolean has_type = FALSE;
  int depth = 0;

  for (guint i = skip_annotations (self, open + 1, end); i < end;
       i = skip_annotations (self, i + 1, end))
    {
      char next = symbol (self, i + 1);
      gboolean is_variable = has_type && depth == 0 && is_name (self, i)
                             && (i + 1 == end || next == ','
                                 || (next == '[' && symbol (self, i - 1) != '.'));

      if (is_variable || is_word (self, i, "final"))
        continue;

      fl_token_append (&self->tokens[i], self->scratch);
      depth += (symbol (self, i) == '<') - (symbol (self, i) == '>');
      has_type = depth > 0 || symbol (self, i) != ',';
    }

  return keep_scratch (self);
}

static void
add_member (Scanner *self, FlJavaMemberKind kind, guint type, guint first, guint name, guint last)
{
  gboolean callable = kind == FL_JAVA_METHOD || kind == FL_JAVA_CONSTRUCTOR;
  FlJavaMember member = {
    .kind = kind,
    .type = type,
    .name = kind != FL_JAVA_INITIALIZER ? keep_tokens (self, name, name + 1) : "",
    .first_token = first,
    .name_token = name,
    .last_token = last,
    .first_line = self->tokens[first].line,
    .last_line = self->tokens[last].line,
  };

  member.parameters = callable && symbol (self, name + 1) == '(' ? read_parameters (self, name + 1)
                                                                 : "";
  g_array_append_val (self->file->members, member);
}

static gboolean
names_constructor (Scanner *self, guint i, guint type)
{

  if (!is_word (self, i, fl_java_file_get_type (self->file, type)->name))
    return FALSE;
  if (fl_token_is (&self->tokens[i - 1], "public protected private"))
    return TRUE;

  /* A method may have its class's name, but then a return type comes before it. */
  return !is_name (self, i - 1) || symbol (self, i - 2) == '@' || symbol (self, i - 2) == '.';
}

static guint
scan_method (Scanner *self, guint first, guint name, guint end, guint type)
{
  guint body = skip_to (self, name + 1, end, '{', ';');
  guint last;

  /* The default value of an annotation's element may be in braces. */
  if (body < end && is_word (self, body - 1, "default"))
    body = skip_to (self, body, end, ';', ';');
  last = body < end ? self->tokens[body].partner : end - 1;

  add_member (self, names_constructor (self, name, type) ? FL_JAVA_CONSTRUCTOR : FL_JAVA_METHOD,
              type, first, name, last);
  scan_code (self, body, last, type);

  return last + 1;
}

static guint
scan_field (Scanner *self, guint first, guint name, guint end, guint type)
{
  guint last = MIN (skip_to (self, name, end, ';', ';'), end - 1);

  add_member (self, FL_JAVA_FIELD, type, first, name, last);
  scan_code (self, name, last + 1, type);

  return last + 1;
}

static guint
scan_member (Scanner *self, guint first, guint end, guint type)
{
  guint name = G_MAXUINT;

  for (guint i = skip_annotations (self, first, end); i < end; i = skip_annotations (self, i, end))
    {
      char c = symbol (self, i);

      if (starts_type (self, i, end))
        return scan_type (self, first, i, end, type, FALSE);

      if (c == '{' && (name == G_MAXUINT || is_word (self, name, "static")))
        {
          add_member (self, FL_JAVA_INITIALIZER, type, first, i, self->tokens[i].partner);
          scan_code (self, i, step (self, i), type);
          return step (self, i);
        }
      if (c == '(' || c == '{')
        return name == i - 1 && (c == '(' || names_constructor (self, name, type))
                   ? scan_method (self, first, name, end, type)
                   : step (self, i);
      if (c == '=' || c == ';' || c == ',')
        return name != G_MAXUINT ? scan_field (self, first, name, end, type) : i + 1;

      if (is_name (self, i))
        name = i;
      i = c == '<' ? skip_type_arguments (self, i, end) : step (self, i);
    }

  return end;
}

static guint
scan_enum_constants (Scanner *self, guint i, guint end, guint type)
{
  while (i < end && symbol (self, i) != ';')
    {
      guint name = skip_annotations (self, i, end);
      guint after = skip_to (self, name, end, ',', ';');

      if (name < after && is_name (self, name))
        {
          guint body = skip_to (self, name, after, '{', '{');

          add_member (self, FL_JAVA_FIELD, type, i, name, after - 1);
          scan_code (self, name, body, type);
          if (body < after)
            scan_anonymous (self, name, name, body, type);
        }

      i = after + (after < end && symbol (self, after) == ',');
    }

  return i;
}

static void
scan_body (Scanner *self, guint open, guint type, gboolean is_enum)
{
  guint end = self->tokens[open].partner + self->tokens[open].unclosed;

  g_array_index (self->file->types, FlJavaType, type).is_enum = is_enum;

  if (++self->depth <= FL_LIMIT_NESTING)
    for (guint i = is_enum ? scan_enum_constants (self, open + 1, end, type) : open + 1; i < end;)
      i = scan_member (self, i, end, type);
  self->depth--;
}

static void
scan_unit (Scanner *self, guint end)
{
  guint first = 0;

  for (guint i = skip_annotations (self, 0, end); i < end; i = skip_annotations (self, i, end))
    {
      if (is_word (self, i, "package") || is_word (self, i, "import"))
        {
          guint name = i + 1 + is_word (self, i + 1, "static");
          guint after = skip_dotted_name (self, name, end);

          if (after + 1 < end && symbol (self, after) == '.' && symbol (self, after + 1) == '*')
            after += 2;
          if (is_word (self, i, "package"))
            self->file->package = keep_tokens (self, name, after);
          else
            g_ptr_array_add (self->file->imports, (gpointer) keep_tokens (self, name, after));
          first = i = after;
        }
      else if (starts_type (self, i, end))
        first = i = scan_type (self, first, i, end, FL_JAVA_NO_TYPE, FALSE);
      else if (symbol (self, i) == ';')
        first = ++i;
      else
        i = step (self, i);
    }
}

static void
clear_type (gpointer type)
{
  g_strfreev (((FlJavaType *) type)->supertypes);
}

FlJavaFile *
fl_java_file_scan (const char *text)
{
  FlJavaFile *self = g_new0 (FlJavaFile, 1);
  g_autoptr (GString) scratch = g_string_new (NULL);

  self->text = text;
  self->package = "";
  self->imports = g_ptr_array_new ();
  self->tokens = fl_java_tokenize (text);
  self->types = g_array_new (FALSE, FALSE, sizeof (FlJavaType));
  self->members = g_array_new (FALSE, FALSE, sizeof (FlJavaMember));
  self->names = g_string_chunk_new (4096);
  g_array_set_clear_func (self->types, clear_type);

  scan_unit (&(Scanner){ self, fl_java_file_get_token (self, 0), scratch }, self->tokens->len - 1);

  return self;
}

const char *
fl_java_file_get_lines (const FlJavaFile *self, guint first, guint last, gsize *length)
{
  return fl_tokens_get_source (self->text, fl_java_file_get_token (self, first),
                               fl_java_file_get_token (self, last), length);
}

void
fl_java_file_free (FlJavaFile *self)
{
  g_ptr_array_unref (self->imports);
  g_array_unref (self->tokens);
  g_array_unref (self->types);
  g_array_unref (self->members);
  g_string_chunk_free (self->names);
  g_free (self);
}
