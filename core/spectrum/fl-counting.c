#include "spectrum/fl-counting.h"

#include <glib/gi18n.h>

const char *const fl_level_names[] = { "line", "method", "class", "file", NULL };
const char *const fl_convention_names[] = { "standard", "gzoltar", NULL };
const char *const fl_unrelated_names[] = { "keep", "drop", NULL };
const char *const fl_aggregate_names[] = { "coverage", "best-line", NULL };

char *
fl_counting_describe (const FlCounting *self)
{
  static const char *const levels[][2] = {
    [FL_LEVEL_METHOD] = { N_ ("Methods are ranked by their coverage."),
                          N_ ("Methods are ranked by their best lines.") },
    [FL_LEVEL_CLASS] = { N_ ("Classes are ranked by their coverage."),
                         N_ ("Classes are ranked by their best lines.") },
    [FL_LEVEL_FILE] = { N_ ("Files are ranked by their coverage."),
                        N_ ("Files are ranked by their best lines.") },
  };
  GString *text = g_string_new (NULL);

  if (self->level != FL_LEVEL_LINE)
    g_string_append_printf (text, " %s", _ (levels[self->level][self->aggregate]));
  if (self->convention == FL_CONVENTION_GZOLTAR)
    g_string_append_printf (text, " %s", _ ("Scores are as GZoltar computes them."));
  if (self->unrelated == FL_UNRELATED_DROP)
    g_string_append_printf (text, " %s", _ ("Unrelated failures are dropped."));

  return g_string_free (text, FALSE);
}
