/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "code/fl-measured-file.h"

#include "base/fl-file.h"
#include "spectrum/fl-faults.h"

struct _FlMeasuredFile
{
  const FlCode *code;
  GHashTable *lines;   /* from a line to its FlScope */
  GHashTable *methods; /* from a name to its FlScope */
  GHashTable *starts;  /* from a line to a GPtrArray of each FlScope that starts on it */
};

/* Which of the spectrum's files are @code. Java's coverage has a file for each class, and names it
 * by its package. Returns NULL if none is. */
static gboolean *
mark_files (const FlCode *code, FlSpectrum *spectrum)
{
  const char *match = fl_faults_match_file (spectrum, code->path);
  g_autofree gboolean *marks = g_new0 (gboolean, fl_spectrum_get_n_files (spectrum) + 1);
  gboolean has_any = FALSE;

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const FlFile *file = fl_spectrum_get_file (spectrum, i);

      marks[i] = g_strcmp0 (match, file->path) == 0
                 || (code->syntax == FL_SYNTAX_JAVA && fl_path_has_tail (code->path, file->name));
      has_any |= marks[i];
    }

  return has_any ? g_steal_pointer (&marks) : NULL;
}

FlMeasuredFile *
fl_measured_file_new (const FlCode *code, FlSpectrum *spectrum)
{
  g_autofree gboolean *is_file = mark_files (code, spectrum);
  FlMeasuredFile *self;

  if (is_file == NULL)
    return NULL;

  self = g_new0 (FlMeasuredFile, 1);
  self->code = code;
  self->lines = g_hash_table_new (NULL, NULL);
  self->methods = g_hash_table_new (g_str_hash, g_str_equal);
  self->starts = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  /* Of two methods that share a line, the first has it. */
  for (guint i = fl_spectrum_get_n_probes (spectrum); i-- > 0;)
    {
      const FlProbe *probe = fl_spectrum_get_probe (spectrum, i);
      const FlScope *scope = fl_spectrum_get_scope (spectrum, probe->scope);

      if (is_file[scope->file])
        g_hash_table_insert (self->methods, (gpointer) scope->method, (gpointer) scope);
      if (is_file[scope->file] && probe->line > 0)
        g_hash_table_insert (self->lines, GUINT_TO_POINTER (probe->line), (gpointer) scope);
    }

  for (guint i = 0; i < fl_spectrum_get_n_scopes (spectrum); i++)
    {
      const FlScope *scope = fl_spectrum_get_scope (spectrum, i);
      gpointer line = GUINT_TO_POINTER (scope->first_line);

      if (!is_file[scope->file])
        continue;
      if (!g_hash_table_contains (self->starts, line))
        g_hash_table_insert (self->starts, line, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (self->starts, line), (gpointer) scope);
    }

  return self;
}

void
fl_measured_file_free (FlMeasuredFile *self)
{
  g_hash_table_unref (self->lines);
  g_hash_table_unref (self->methods);
  g_hash_table_unref (self->starts);
  g_free (self);
}

const FlScope *
fl_measured_file_find_line (FlMeasuredFile *self, guint line)
{
  return g_hash_table_lookup (self->lines, GUINT_TO_POINTER (line));
}

const FlScope *
fl_measured_file_find_method (FlMeasuredFile *self, const char *name)
{
  return g_hash_table_lookup (self->methods, name);
}

/* How many functions start on @line before the one at the index @function. */
static guint
count_earlier_starts (const FlCode *code, guint function, guint line)
{
  guint count = 0;

  for (guint i = function - 1; i > 0 && fl_code_get (code, i)->first_line >= line; i--)
    count += fl_code_get (code, i)->kind == FL_CODE_FUNCTION;

  return count;
}

const FlScope *
fl_measured_file_find_function (FlMeasuredFile *self, guint function)
{
  const FlCodeStatement *statement = fl_code_get (self->code, function);

  /* Some tools have a function start at its body. */
  for (guint line = statement->first_line; function != 0 && line <= statement->body_line; line++)
    {
      GPtrArray *scopes = g_hash_table_lookup (self->starts, GUINT_TO_POINTER (line));
      guint position = scopes != NULL ? count_earlier_starts (self->code, function, line) : 0;

      if (scopes != NULL && position < scopes->len)
        return scopes->pdata[position];
    }

  return NULL;
}
