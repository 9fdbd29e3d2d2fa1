/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "java/fl-java-fit.h"

GByteArray *
fl_java_mark_code_lines (const FlJavaFile *source)
{
  guint n_tokens = source->tokens->len - 1;
  guint size = fl_java_file_get_token (source, n_tokens)->line + 1;
  GByteArray *has_code = g_byte_array_new_take (g_malloc0 (size), size);

  for (guint i = 0; i < n_tokens; i++)
    {
      const FlToken *token = fl_java_file_get_token (source, i);

      memset (has_code->data + token->line, TRUE, fl_token_get_last_line (token) - token->line + 1);
    }

  return has_code;
}

/* What a file declares, arranged so that a line is checked without a look at every method. */
typedef struct
{
  GHashTable *lines_by_name; /* for a method's name, the set of lines in any method of that name */
  GHashTable *method_lines;  /* the lines in any method, but for those on which a type starts */
} Methods;

static Methods
index_methods (const FlJavaFile *source)
{
  Methods methods = { g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                             (GDestroyNotify) g_hash_table_unref),
                      g_hash_table_new (NULL, NULL) };

  for (guint i = 0; i < source->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (source, i);
      GHashTable *lines;

      if (member->kind != FL_JAVA_METHOD)
        continue;

      lines = g_hash_table_lookup (methods.lines_by_name, member->name);
      if (lines == NULL)
        {
          lines = g_hash_table_new (NULL, NULL);
          g_hash_table_insert (methods.lines_by_name, (gpointer) member->name, lines);
        }
      for (guint line = member->first_line; line <= member->last_line; line++)
        {
          g_hash_table_add (lines, GUINT_TO_POINTER (line));
          g_hash_table_add (methods.method_lines, GUINT_TO_POINTER (line));
        }
    }

  for (guint i = 0; i < source->types->len; i++)
    g_hash_table_remove (methods.method_lines,
                         GUINT_TO_POINTER (fl_java_file_get_type (source, i)->first_line));

  return methods;
}

static void
clear_methods (Methods *self)
{
  g_hash_table_unref (self->lines_by_name);
  g_hash_table_unref (self->method_lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Methods, clear_methods)

/* A compiler adds methods of its own, such as lambdas and bridges, and puts them on a line of
 * their class or of the method that they serve. Only a declared method can be in the wrong place,
 * and only by being inside another. */
static gboolean
is_in_other_method (const Methods *methods, const char *method, guint line)
{
  g_autofree char *name = g_strndup (method, strcspn (method, "("));
  GHashTable *own_lines = g_hash_table_lookup (methods->lines_by_name, name);

  return own_lines != NULL && !g_hash_table_contains (own_lines, GUINT_TO_POINTER (line))
         && g_hash_table_contains (methods->method_lines, GUINT_TO_POINTER (line));
}

guint
fl_java_find_impossible_line (const FlJavaFile *source, FlSpectrum *spectrum, GArray *probes)
{
  g_autoptr (GByteArray) has_code = fl_java_mark_code_lines (source);
  g_auto (Methods) methods = index_methods (source);

  for (guint i = 0; i < probes->len; i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (spectrum, g_array_index (probes, guint, i));

      /* Eclipse's compiler puts the code that it makes up on line 1. */
      if (probe->line > 1
          && (probe->line >= has_code->len || !has_code->data[probe->line]
              || is_in_other_method (
                  &methods, fl_spectrum_get_scope (spectrum, probe->scope)->method, probe->line)))
        return probe->line;
    }

  return 0;
}
