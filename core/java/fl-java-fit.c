#include "java/fl-java-fit.h"

GByteArray *
fl_java_mark_code_lines (const FlJavaFile *source)
{
  guint n_tokens = source->tokens->len - 1;
  guint size = fl_java_file_get_token (source, n_tokens)->line + 1;
  GByteArray *has_code = g_byte_array_new_take (g_malloc0 (size), size);

  for (guint i = 0; i < n_tokens; i++)
    {
      const FlJavaToken *token = fl_java_file_get_token (source, i);
      guint line = token->line;

      has_code->data[line] = TRUE;
      for (guint c = 0; token->kind == FL_JAVA_LITERAL && c < token->length; c++)
        if (source->text[token->offset + c] == '\n')
          has_code->data[++line] = TRUE;
    }

  return has_code;
}

/* A compiler adds methods of its own, such as lambdas and bridges, and puts them on a line of
 * their class or of the method that they serve. Only a declared method can be in the wrong place,
 * and only by being inside another. */
static gboolean
is_in_other_method (const FlJavaFile *source, const char *method, guint line)
{
  gsize length = strcspn (method, "(");
  gboolean declared = FALSE;
  gboolean inside = FALSE;

  for (guint i = 0; i < source->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (source, i);
      gboolean holds = member->first_line <= line && line <= member->last_line;

      if (member->kind != FL_JAVA_METHOD)
        continue;
      if (strncmp (member->name, method, length) == 0 && member->name[length] == '\0')
        {
          if (holds)
            return FALSE;
          declared = TRUE;
        }
      inside |= holds;
    }

  for (guint i = 0; declared && inside && i < source->types->len; i++)
    if (fl_java_file_get_type (source, i)->first_line == line)
      return FALSE;

  return declared && inside;
}

guint
fl_java_find_misfit (const FlJavaFile *source, FlSpectrum *spectrum, GArray *probes)
{
  g_autoptr (GByteArray) has_code = fl_java_mark_code_lines (source);

  for (guint i = 0; i < probes->len; i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (spectrum, g_array_index (probes, guint, i));

      /* Eclipse's compiler puts the code that it makes up on line 1. */
      if (probe->line > 1
          && (probe->line >= has_code->len || !has_code->data[probe->line]
              || is_in_other_method (source, fl_spectrum_get_scope (spectrum, probe->scope)->method,
                                     probe->line)))
        return probe->line;
    }

  return 0;
}
