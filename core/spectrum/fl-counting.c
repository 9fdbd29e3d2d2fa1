/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-counting.h"

#include <glib/gi18n.h>

#include "base/fl-paths.h"

const char *const fl_level_names[] = { "line", "method", "class", "file", NULL };
const char *const fl_convention_names[] = { "standard", "gzoltar", "bugsjs", NULL };
const char *const fl_unrelated_names[] = { "drop", "keep", NULL };
const char *const fl_aggregate_names[] = { "coverage", "best-line", NULL };

gboolean
fl_counting_equal (const FlCounting *a, const FlCounting *b)
{
  return a->level == b->level && a->convention == b->convention && a->unrelated == b->unrelated
         && a->aggregate == b->aggregate && a->omitted == b->omitted && a->include == b->include
         && a->exclude == b->exclude && a->is_unrelated_given == b->is_unrelated_given;
}

gboolean
fl_counting_drops_unrelated (const FlCounting *self)
{
  return self->unrelated == FL_UNRELATED_DROP
         && (self->convention != FL_CONVENTION_BUGSJS || self->is_unrelated_given);
}

gboolean
fl_counting_admits (const FlCounting *self, const char *path)
{
  return (self->include == NULL || fl_file_patterns_match (self->include, path))
         && (self->exclude == NULL || !fl_file_patterns_match (self->exclude, path));
}

guint
fl_counting_get_n_omitted (const FlCounting *self)
{
  return self->omitted != NULL ? g_bytes_get_size (self->omitted) / sizeof (guint) : 0;
}

int
fl_compare_indexes (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

gboolean
fl_counting_omits (const FlCounting *self, guint test)
{
  return self->omitted != NULL
         && bsearch (&test, g_bytes_get_data (self->omitted, NULL),
                     fl_counting_get_n_omitted (self), sizeof test, fl_compare_indexes)
                != NULL;
}

GBytes *
fl_omitted_toggle (GBytes *omitted, guint test)
{
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (guint));
  guint index;

  if (omitted != NULL)
    g_array_append_vals (tests, g_bytes_get_data (omitted, NULL),
                         g_bytes_get_size (omitted) / sizeof test);

  if (g_array_binary_search (tests, &test, fl_compare_indexes, &index))
    g_array_remove_index (tests, index);
  else
    g_array_sort (g_array_append_val (tests, test), fl_compare_indexes);

  return tests->len > 0 ? g_bytes_new (tests->data, tests->len * sizeof test) : NULL;
}

char *
fl_counting_describe (const FlCounting *self, gboolean has_formula)
{
  static const char *const levels[][3] = {
    [FL_LEVEL_METHOD] = { N_ ("Methods are ranked by their coverage."),
                          N_ ("Methods are ranked by their best lines."),
                          N_ ("Methods are ranked.") },
    [FL_LEVEL_CLASS] = { N_ ("Classes are ranked by their coverage."),
                         N_ ("Classes are ranked by their best lines."),
                         N_ ("Classes are ranked.") },
    [FL_LEVEL_FILE] = { N_ ("Files are ranked by their coverage."),
                        N_ ("Files are ranked by their best lines."), N_ ("Files are ranked.") },
  };
  GString *text = g_string_new (NULL);

  if (self->level != FL_LEVEL_LINE)
    g_string_append_printf (text, " %s",
                            _ (levels[self->level][has_formula ? self->aggregate : 2]));
  if (self->convention == FL_CONVENTION_GZOLTAR)
    g_string_append_printf (text, " %s", _ ("Scores are as GZoltar computes them."));
  if (self->convention == FL_CONVENTION_BUGSJS)
    g_string_append_printf (text, " %s", _ ("Tests are counted as BugsJS’s authors count them."));
  if (self->include != NULL)
    g_string_append_printf (g_string_append_c (text, ' '),
                            _ ("Only files that match %s are ranked."), self->include);
  if (self->exclude != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Files that match %s are left out."),
                            self->exclude);
  if (self->convention != FL_CONVENTION_BUGSJS && self->unrelated == FL_UNRELATED_KEEP)
    g_string_append_printf (text, " %s", _ ("Unrelated failures are kept."));
  if (self->convention == FL_CONVENTION_BUGSJS && fl_counting_drops_unrelated (self))
    g_string_append_printf (text, " %s", _ ("Unrelated failures are dropped."));
  if (self->omitted != NULL)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%u test is left out.", "%u tests are left out.",
                                      fl_counting_get_n_omitted (self)),
                            fl_counting_get_n_omitted (self));

  return g_string_free (text, FALSE);
}
