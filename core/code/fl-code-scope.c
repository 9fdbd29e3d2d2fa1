#include "code/fl-code-scope.h"

#include "spectrum/fl-faults.h"

static const FlScope *
find_nth_at (FlSpectrum *spectrum, const char *file, guint line, guint n)
{
  for (guint i = 0; i < fl_spectrum_get_n_scopes (spectrum); i++)
    {
      const FlScope *scope = fl_spectrum_get_scope (spectrum, i);

      if (scope->first_line == line
          && g_str_equal (fl_spectrum_get_file (spectrum, scope->file)->path, file) && n-- == 0)
        return scope;
    }

  return NULL;
}

/* How many of the functions before @end start on @line. */
static guint
count_starts (const FlCode *code, const FlCodeFunction *end, guint line)
{
  guint count = 0;

  for (const FlCodeFunction *other = (const FlCodeFunction *) code->functions->data; other < end;
       other++)
    count += other->first_line == line;

  return count;
}

const FlScope *
fl_code_find_scope (const FlCode *code,
                    const FlCodeFunction *function,
                    const char *path,
                    FlSpectrum *spectrum)
{
  const char *file = fl_faults_match_file (spectrum, path);
  const FlScope *scope = NULL;

  if (file == NULL || function->first_line == 0)
    return NULL;

  /* Some tools have a function start at its body. */
  for (guint line = function->first_line; scope == NULL && line <= function->body_line; line++)
    scope = find_nth_at (spectrum, file, line, count_starts (code, function, line));

  return scope;
}
