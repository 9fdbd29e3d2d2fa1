/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "java/fl-java-uses.h"

#include "java/fl-java-member.h"

typedef struct
{
  FlJavaUses *uses;
  const FlJavaFile *file;
  const FlToken *tokens;
  GHashTable *locals; /* from a variable's name to the token after its scope */
  GArray *open;       /* the brackets around the current token */
} Reader;

/* A "<" after a class's name opens type arguments if only types lie before its ">". */
static guint
skip_type_arguments (const FlJavaFile *file, guint open, guint end)
{
  const FlToken *tokens = fl_java_file_get_token (file, 0);
  int depth = 0;

  if (tokens[open - 1].symbol != '.' && !g_ascii_isupper (*tokens[open - 1].start))
    return open;

  for (guint i = open;
       i < end
       && (tokens[i].kind == FL_TOKEN_WORD
           || (tokens[i].symbol != 0 && strchr ("<>,.?[]", tokens[i].symbol) != NULL));
       i++)
    {
      depth += (tokens[i].symbol == '<') - (tokens[i].symbol == '>');
      if (depth == 0)
        return i;
    }

  return open;
}

/* The number of arguments between the bracket @open and its partner. */
static guint
count_arguments (const FlJavaFile *file, guint open)
{
  const FlToken *tokens = fl_java_file_get_token (file, 0);
  guint end = tokens[open].partner;
  guint count = open + 1 < end;

  for (guint i = open + 1; i < end; i = tokens[i].partner + 1)
    if (tokens[i].symbol == '<')
      i = skip_type_arguments (file, i, end);
    else
      count += tokens[i].symbol == ',';

  return count;
}

static const char *
keep_token (Reader *self, guint i)
{
  return g_string_chunk_insert_len (self->uses->text, self->tokens[i].start,
                                    self->tokens[i].length);
}

static gboolean
ends_type (Reader *self, guint i)
{

  const FlToken *token = &self->tokens[i];

  if (token->symbol == ']')
    return token[-1].symbol == '[';
  if (token->symbol == '.')
    return token[-1].symbol == '.';
  if (token->symbol == '>')
    return fl_token_touches_previous (token) && token->start + 1 < token[1].start
           && token[-1].symbol != '-'
           && (token[-1].symbol != '>' || fl_token_touches_previous (token - 1));

  return token->kind == FL_TOKEN_WORD
         && !fl_token_is (
             token,
             "return throw else case new assert yield do instanceof throws extends implements");
}

/* What is declared in round brackets lasts through the block or the statement after them. */
static guint
find_scope_end (Reader *self, guint end)
{
  guint open, i;

  if (self->open->len == 0)
    return end;

  open = g_array_index (self->open, guint, self->open->len - 1);
  i = self->tokens[open].partner;
  if (self->tokens[open].symbol == '{')
    return i;

  while (i < end && self->tokens[i].symbol != '{' && self->tokens[i].symbol != ';')
    i = self->tokens[i].partner + 1;

  return i < end ? self->tokens[i].partner : end;
}

static gboolean
read_declaration (Reader *self, guint i, guint end)
{
  char next = self->tokens[i + 1].symbol;
  const char *name;

  if (next == 0 || strchr ("=;,):(", next) == NULL || !ends_type (self, i - 1))
    return FALSE;

  name = keep_token (self, i);
  if (next != '(' && GPOINTER_TO_UINT (g_hash_table_lookup (self->locals, name)) < i)
    g_hash_table_insert (self->locals, (gpointer) name,
                         GUINT_TO_POINTER (find_scope_end (self, end)));

  return TRUE;
}

/* Reads the dotted name that starts at @first, and returns its last token. */
static guint
read_name (Reader *self, guint first)
{
  const FlToken *tokens = self->tokens;
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  FlJavaUse use = { .is_creation = fl_java_file_has_word (self->file, first - 1, "new"),
                    .n_arguments = FL_JAVA_ANY_ARGUMENTS };
  guint i = first;

  g_ptr_array_add (words, (gpointer) keep_token (self, i));
  while (tokens[i + 1].symbol == '.' && tokens[i + 2].kind == FL_TOKEN_WORD)
    g_ptr_array_add (words, (gpointer) keep_token (self, i += 2));

  if (tokens[i + 1].symbol == ':' && tokens[i + 2].symbol == ':'
      && tokens[i + 3].kind == FL_TOKEN_WORD)
    {
      i += 3;
      use.is_creation = fl_java_file_has_word (self->file, i, "new");
      use.is_call = !use.is_creation;
      if (use.is_call)
        g_ptr_array_add (words, (gpointer) keep_token (self, i));
    }
  else if (tokens[i + 1].symbol == '(' && !use.is_creation && tokens[first - 1].symbol != '@')
    {
      use.is_call = TRUE;
      use.n_arguments = count_arguments (self->file, i + 1);
    }

  use.n_words = words->len;
  use.on_value = tokens[first - 1].symbol == '.'
                 || ((!use.is_call || use.n_words > 1)
                     && GPOINTER_TO_UINT (g_hash_table_lookup (self->locals, words->pdata[0]))
                            > first);
  use.words = (const char **) g_ptr_array_free (g_steal_pointer (&words), FALSE);
  g_array_append_val (self->uses->names, use);

  return i;
}

static void
read_tokens (Reader *self, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      const FlToken *token = &self->tokens[i];

      while (self->open->len > 0
             && self->tokens[g_array_index (self->open, guint, self->open->len - 1)].partner < i)
        g_array_set_size (self->open, self->open->len - 1);

      if (token->symbol == '{' || token->symbol == '(')
        g_array_append_val (self->open, i);
      else if (fl_java_file_has_string (self->file, i))
        g_ptr_array_add (
            self->uses->strings,
            g_string_chunk_insert_len (self->uses->text, token->start + 1, token->length - 2));
      else if (token->kind == FL_TOKEN_WORD && i > 0 && !read_declaration (self, i, end))
        i = read_name (self, i);
    }
}

/* @text is a method, with or without its class and a "#" before it. */
static void
add_call (FlJavaUses *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, ".#$", -1);
  FlJavaUse use = { .n_words = g_strv_length (words),
                    .is_call = TRUE,
                    .n_arguments = FL_JAVA_ANY_ARGUMENTS };

  if (use.n_words == 0)
    return;

  use.words = g_new (const char *, use.n_words);
  for (guint i = 0; i < use.n_words; i++)
    use.words[i] = g_string_chunk_insert (self->text, words[i]);
  g_array_append_val (self->names, use);
}

static void
clear_use (gpointer use)
{
  g_free (((FlJavaUse *) use)->words);
}

static FlJavaUses *
new_uses (void)
{
  FlJavaUses *self = g_new0 (FlJavaUses, 1);

  self->names = g_array_new (FALSE, FALSE, sizeof (FlJavaUse));
  self->strings = g_ptr_array_new ();
  self->text = g_string_chunk_new (1024);
  g_array_set_clear_func (self->names, clear_use);

  return self;
}

static void
read_range (FlJavaUses *self, const FlJavaFile *file, guint first, guint end)
{
  g_autoptr (GHashTable) locals = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint));

  read_tokens (&(Reader){ self, file, fl_java_file_get_token (file, 0), locals, open }, first, end);
}

FlJavaUses *
fl_java_uses_new (const FlJavaFile *file, const FlJavaMember *member)
{
  FlJavaUses *self = new_uses ();

  read_range (self, file, member->first_token, member->name_token);
  for (guint i = 0; i < self->strings->len; i++)
    add_call (self, self->strings->pdata[i]);
  if (self->strings->len == 0 && fl_java_member_has_annotation (file, member, "MethodSource"))
    add_call (self, member->name);
  if (self->strings->len == 0 && member->kind == FL_JAVA_METHOD
      && fl_java_member_has_annotation (file, member, "Parameters"))
    {
      g_autofree char *provider = g_strdup_printf (
          "parametersFor%c%s", g_ascii_toupper (*member->name), member->name + 1);

      add_call (self, provider);
    }

  read_range (self, file, member->name_token + (member->kind != FL_JAVA_INITIALIZER),
              member->last_token + 1);

  return self;
}

FlJavaUses *
fl_java_uses_new_for_type (const FlJavaFile *file, const FlJavaType *type)
{
  FlJavaUses *self = new_uses ();
  FlJavaAnnotation annotation;

  for (guint i = type->first_token; i < type->open_token; i++)
    if (fl_java_read_annotation (file, i, &annotation))
      read_range (self, file, i, annotation.end);

  return self;
}

void
fl_java_uses_free (FlJavaUses *self)
{
  g_array_unref (self->names);
  g_ptr_array_unref (self->strings);
  g_string_chunk_free (self->text);
  g_free (self);
}
