/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/fl-candidates.h"

#include "base/fl-containers.h"
#include "code/fl-code-words.h"
#include "code/fl-measured-file.h"

/* How many fields a constant is followed through. */
#define MOST_VARIABLES 16

/* What is known of one file, each part from when it is first needed. */
typedef struct
{
  const FlCode *code;
  FlMeasuredFile *measured; /* NULL if the spectrum lacks the file */
  GHashTable *readers;      /* from fl_code_index_words() */
} File;

struct _FlCandidates
{
  FlSpectrum *spectrum;
  gboolean has_lines;
  GHashTable *files;     /* from an FlCode to its File */
  GHashTable *functions; /* each FlScope that has been given for a fault */
};

static void
file_free (File *self)
{
  g_clear_pointer (&self->measured, fl_measured_file_free);
  g_clear_pointer (&self->readers, g_hash_table_unref);
  g_free (self);
}

FlCandidates *
fl_candidates_new (FlSpectrum *spectrum)
{
  FlCandidates *self = g_new0 (FlCandidates, 1);

  self->spectrum = spectrum;
  self->has_lines = spectrum == NULL || fl_spectrum_has_lines (spectrum);
  self->files = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) file_free);
  self->functions = g_hash_table_new (NULL, NULL);

  return self;
}

void
fl_candidates_free (FlCandidates *self)
{
  g_hash_table_unref (self->files);
  g_hash_table_unref (self->functions);
  g_free (self);
}

static File *
get_file (FlCandidates *self, const FlCode *code)
{
  File *file = g_hash_table_lookup (self->files, code);

  if (file == NULL)
    {
      file = g_new0 (File, 1);
      file->code = code;
      file->measured = self->spectrum != NULL ? fl_measured_file_new (code, self->spectrum) : NULL;
      g_hash_table_insert (self->files, (gpointer) code, file);
    }

  return file;
}

/* A field or a constant that has no code of its own takes effect where it is used. If it goes into
 * the value of another field, it also takes effect where that one is used. */
static void
find_uses (File *file, guint variable, GArray *found)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) variables = g_array_new (FALSE, FALSE, sizeof (guint));

  if (file->readers == NULL)
    file->readers = fl_code_index_words (file->code);

  g_array_append_val (variables, variable);
  g_hash_table_add (seen, GUINT_TO_POINTER (variable));

  for (guint i = 0; i < MIN (variables->len, MOST_VARIABLES); i++)
    {
      guint name = fl_code_hash_name (file->code, g_array_index (variables, guint, i));
      GArray *readers = g_hash_table_lookup (file->readers, GUINT_TO_POINTER (name));

      for (guint j = 0; readers != NULL && j < readers->len; j++)
        {
          guint reader = g_array_index (readers, guint, j);

          if (!g_hash_table_add (seen, GUINT_TO_POINTER (reader)))
            continue;
          if (fl_code_get (file->code, reader)->kind == FL_CODE_VARIABLE)
            g_array_append_val (variables, reader);
          if (fl_code_is_executable (file->code, reader))
            g_array_append_val (found, reader);
        }
    }
}

/* Finds the executable statements that stand for one that is not: for a signature, a label or a
 * catch, the first that runs after it. */
static void
find_stand_ins (File *file, guint index, GArray *found)
{
  const FlCode *code = file->code;
  const FlCodeStatement *statement = fl_code_get (code, index);

  if (statement->kind == FL_CODE_VARIABLE)
    find_uses (file, index, found);
  else if (statement->kind == FL_CODE_TYPE)
    {
      for (guint i = fl_code_get_first_child (code, index); i != 0; i = fl_code_get (code, i)->next)
        if (fl_code_get (code, i)->kind == FL_CODE_FUNCTION && statement->name_token != 0
            && (fl_code_hash_name (code, i) == fl_code_hash_name (code, index)
                || fl_code_has_word (code, i, "constructor __init__ init")))
          fl_code_find_successors (code, (FlCodePlace){ i, 0 }, found);
    }
  else if (statement->kind == FL_CODE_SIMPLE || statement->kind == FL_CODE_JUMP
           || statement->kind == FL_CODE_LABEL)
    fl_code_find_successors (code, fl_code_get_place_after (code, index), found);
  else
    fl_code_find_successors (code, (FlCodePlace){ index, 0 }, found);
}

/* Without a spectrum, a statement's first line is taken to be executable. So is each line with a
 * call, except in JavaScript and Python, whose tools measure only the first. */
static gboolean
seems_executable (const FlCode *code, guint statement, const FlToken *token)
{
  gboolean measures_calls = code->syntax != FL_SYNTAX_JAVASCRIPT
                            && code->syntax != FL_SYNTAX_PYTHON;

  if (fl_code_starts_with (code, statement, "do"))
    return token->line > fl_code_get (code, statement)->first_line || fl_token_is (token, "while");

  return token->line == fl_code_get (code, statement)->first_line
         || (measures_calls && token->kind == FL_TOKEN_WORD && token[1].start[0] == '('
             && token->line > fl_code_get (code, statement)->first_line);
}

/* Appends the executable lines of a statement, by @measured or, if that is NULL, by the source. */
static void
add_own_lines (const FlCode *code, guint statement, FlMeasuredFile *measured, FlFaults *lines)
{
  guint last_added = 0;

  for (guint i = 0; i < fl_code_get (code, statement)->n_words; i++)
    {
      const FlToken *token = fl_code_get_word_token (code, statement, i);
      gboolean starts_statement = i == 0
                                  && token->line == fl_code_get (code, statement)->first_line;

      if (token->line == last_added || !(fl_code_token_has_content (token) || starts_statement))
        continue;
      if (measured != NULL ? fl_measured_file_find_line (measured, token->line) != NULL
                           : seems_executable (code, statement, token))
        fl_faults_add (lines, code->path, last_added = token->line, 0, 0);
    }
}

void
fl_candidates_list_executable (const FlCode *code, FlFaults *lines)
{
  for (guint i = 1; i < code->statements->len; i++)
    if (fl_code_is_executable (code, i))
      add_own_lines (code, i, NULL, lines);
}

/* An empty function may have nothing to measure but its closing brace. */
static void
add_any_line (File *file, guint index, FlFaults *lines)
{
  const FlCodeStatement *statement = fl_code_get (file->code, index);
  guint line = statement->first_line;

  while (file->measured != NULL && statement->kind == FL_CODE_FUNCTION
         && line <= statement->last_line
         && fl_measured_file_find_line (file->measured, line) == NULL)
    line++;

  fl_faults_add (lines, file->code->path,
                 line <= statement->last_line ? line : statement->first_line, 0, 0);
}

/* The function of a spectrum without lines that a fault is in, or NULL. */
static const FlScope *
find_function (FlCandidates *self, FlStatementRef statement)
{
  File *file = get_file (self, statement.code);
  guint function = fl_code_find_enclosing (statement.code, statement.index, FL_CODE_FUNCTION);

  /* Not every tool measures a lambda as a function of its own. */
  while (file->measured != NULL && function != 0)
    {
      const FlScope *scope = fl_measured_file_find_function (file->measured, function);

      if (scope != NULL)
        return scope;
      function = fl_code_find_enclosing (
          statement.code, fl_code_get (statement.code, function)->parent, FL_CODE_FUNCTION);
    }

  return NULL;
}

/* Appends the measured lines of a statement, or else the lines that the source suggests. Those tell
 * the user where the fault is, even if it has no rank. */
static void
add_statement (FlCandidates *self, FlStatementRef statement, FlFaults *measured, FlFaults *others)
{
  File *file = get_file (self, statement.code);
  FlCodeKind kind = fl_code_get (statement.code, statement.index)->kind;
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));

  if (fl_code_is_executable (statement.code, statement.index))
    g_array_append_val (found, statement.index);
  else
    find_stand_ins (file, statement.index, found);

  for (guint i = 0; i < found->len; i++)
    {
      if (file->measured != NULL && self->has_lines)
        add_own_lines (statement.code, g_array_index (found, guint, i), file->measured, measured);
      add_own_lines (statement.code, g_array_index (found, guint, i), NULL, others);
    }

  if (found->len == 0)
    add_any_line (file, statement.index, kind == FL_CODE_FUNCTION ? measured : others);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const FlFaultLine *one = a;
  const FlFaultLine *other = b;
  int order = strcmp (one->file, other->file);

  return order != 0 ? order : FL_COMPARE (one->line, other->line);
}

void
fl_candidates_add (FlCandidates *self,
                   const FlFollowedFault *fault,
                   FlFaultKind kind,
                   guint number,
                   FlFaults *lines)
{
  g_autoptr (FlFaults) measured = fl_faults_new ();
  g_autoptr (FlFaults) others = fl_faults_new ();
  const FlStatementRef *statements = (const FlStatementRef *) fault->candidates->data;
  const FlScope *function = !self->has_lines && fault->candidates->len > 0
                                ? find_function (self, statements[0])
                                : NULL;
  FlFaults *chosen;

  /* All the faults in one function are one. */
  if (function != NULL && !g_hash_table_add (self->functions, (gpointer) function))
    return;

  if (function != NULL)
    fl_faults_add_entry (measured, &(FlFaultLine){ .file = statements[0].code->path,
                                                   .line = function->first_line,
                                                   .class_name = (char *) function->class_name,
                                                   .method = (char *) function->method });
  for (guint i = 0; function == NULL && i < fault->candidates->len; i++)
    add_statement (self, statements[i], measured, others);

  chosen = measured->len > 0 ? measured : others;
  if (chosen->len == 0)
    fl_faults_add (chosen, fault->code->path, 0, 0, 0);
  fl_faults_remove_repeats (chosen);
  g_array_sort (chosen, compare_lines);

  for (guint i = 0; i < chosen->len; i++)
    {
      FlFaultLine line = *fl_faults_get (chosen, i);

      line.kind = kind;
      line.fault = number;
      line.match = fault->match;
      fl_faults_add_entry (lines, &line);
    }
}
