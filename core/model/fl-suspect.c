/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-suspect.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "base/fl-number.h"
#include "model/fl-properties.h"

struct _FlSuspect
{
  GObject parent_instance;

  FlRanking *ranking;
  FlElements *elements;
  guint element;
  FlTieRule ties;
  gboolean faulty;
};

G_DEFINE_FINAL_TYPE (FlSuspect, fl_suspect, G_TYPE_OBJECT)

FlSuspect *
fl_suspect_new (FlRanking *ranking, guint element, FlTieRule ties, gboolean faulty)
{
  FlSuspect *self = g_object_new (FL_TYPE_SUSPECT, NULL);

  self->ranking = fl_ranking_ref (ranking);
  self->elements = fl_ranking_get_elements (ranking);
  self->element = element;
  self->ties = ties;
  self->faulty = faulty;

  return self;
}

const FlElement *
fl_suspect_get_element (FlSuspect *self)
{
  return fl_elements_get (self->elements, self->element);
}

gboolean
fl_suspect_is_faulty (FlSuspect *self)
{
  return self->faulty;
}

double
fl_suspect_get_score (FlSuspect *self)
{
  return fl_ranking_get_score (self->ranking, self->element);
}

static gboolean
holds_line (FlSuspect *self, const FlElement *line)
{
  g_autoptr (GArray) holders = fl_elements_find_line (self->elements, line->file, line->line);

  for (guint i = 0; i < holders->len; i++)
    if (g_array_index (holders, guint, i) == self->element)
      return TRUE;

  return FALSE;
}

guint
fl_suspect_find_top_line (FlSuspect *self, FlRanking *lines)
{
  const FlElement *own = fl_suspect_get_element (self);
  FlElements *elements = fl_ranking_get_elements (lines);

  for (guint position = 0;
       position < fl_elements_get_count (elements) && self->elements != elements; position++)
    {
      const FlElement *line = fl_elements_get (elements,
                                               fl_ranking_get_element_at (lines, position));

      if (g_str_equal (line->file, own->file) && holds_line (self, line))
        return line->line;
    }

  return own->line;
}

static const FlScope *
get_scope (FlSuspect *self)
{
  return fl_spectrum_get_scope (fl_elements_get_spectrum (self->elements),
                                fl_suspect_get_element (self)->scope);
}

static const char *
skip_package (const char *name)
{
  return strrchr (name, '.') != NULL ? strrchr (name, '.') + 1 : name;
}

/* "wrap(java.lang.String,int)" becomes "wrap(String, int)". */
static char *
shorten_method (const char *method)
{
  GString *text = g_string_new (NULL);
  gsize word = 0;

  for (const char *p = method; *p != '\0'; p++)
    {
      if (*p == '.' && word > 0)
        g_string_truncate (text, word);
      else
        g_string_append_c (text, *p);

      if (*p == ',')
        g_string_append_c (text, ' ');
      if (*p == ',' || *p == '(')
        word = text->len;
    }

  return g_string_free (text, FALSE);
}

char *
fl_suspect_dup_title (FlSuspect *self)
{
  const FlElement *element = fl_suspect_get_element (self);
  const FlScope *scope = get_scope (self);
  FlLevel level = fl_elements_get_level (self->elements);

  if (level == FL_LEVEL_LINE && element->line > 0)
    return g_strdup_printf ("%s:%u", fl_path_get_name (element->file), element->line);
  if (level <= FL_LEVEL_METHOD && *scope->method != '\0')
    return shorten_method (scope->method);

  return g_strdup (level <= FL_LEVEL_CLASS && *scope->class_name != '\0'
                       ? skip_package (scope->class_name)
                       : fl_path_get_name (element->file));
}

char *
fl_suspect_dup_subtitle (FlSuspect *self)
{
  const FlElement *element = fl_suspect_get_element (self);

  switch (fl_elements_get_level (self->elements))
    {
    case FL_LEVEL_LINE:
      return shorten_method (get_scope (self)->method);
    case FL_LEVEL_METHOD:
      return *get_scope (self)->class_name != '\0'
                 ? g_strdup (skip_package (get_scope (self)->class_name))
                 : g_strdup_printf ("%s:%u", element->file, element->line);
    default:
      return g_path_get_dirname (element->file);
    }
}

char *
fl_suspect_dup_rank (FlSuspect *self)
{
  return fl_number_format_short (fl_ranking_get_rank (self->ranking, self->element, self->ties), 2);
}

static char *
dup_standing (FlSuspect *self)
{
  const FlCounts *counts = &fl_suspect_get_element (self)->counts;
  FlTie tie = fl_ranking_get_tie (self->ranking, self->element);
  guint total = fl_ranking_count_places (self->ranking);
  g_autofree char *rank = fl_suspect_dup_rank (self);
  GString *text = g_string_new (NULL);

  if (counts->ef + counts->nf == 0 && fl_ranking_needs_failure (self->ranking))
    g_string_append (text, _ ("No test fails because of the bug, so it has no rank."));
  else if (tie.first < tie.last)
    g_string_printf (text, _ ("Rank %s of %u, in a tie over places %u to %u."), rank, total,
                     tie.first, tie.last);
  else
    g_string_printf (text, _ ("Rank %s of %u."), rank, total);

  if (self->faulty)
    g_string_append_printf (text, " %s", _ ("It is a fault."));

  return g_string_free (text, FALSE);
}

static char *
dup_working (FlSuspect *self)
{
  const FlCounts *counts = &fl_suspect_get_element (self)->counts;
  FlFormula *formula = fl_ranking_get_formula (self->ranking);
  g_autofree char *score = fl_number_format_short (fl_suspect_get_score (self), 4);
  g_autofree char *numbers = NULL;

  if (formula == NULL)
    return g_strdup_printf ("%s: %s", fl_ranking_get_title (self->ranking),
                            fl_ranking_lists (self->ranking, self->element) ? score
                                                                            : _ ("not listed"));

  numbers = fl_formula_substitute (formula, counts);

  return g_strdup_printf ("ef %u  ep %u  nf %u  np %u\n%s\n= %s = %s", counts->ef, counts->ep,
                          counts->nf, counts->np, fl_formula_get_expression (formula), numbers,
                          score);
}

static const char *
get_reason (FlSuspect *self)
{
  return fl_ranking_get_reason (self->ranking, self->element);
}

GPtrArray *
fl_suspect_list_tests (FlSuspect *self)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (self->elements);
  GPtrArray *tests = g_ptr_array_new ();
  gint n_failed = 0;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (fl_elements_get_role (self->elements, i) != FL_ROLE_NONE
          && fl_elements_is_executed (self->elements, self->element, i))
        g_ptr_array_insert (tests, fl_test_has_failed (test) ? n_failed++ : -1, (gpointer) test);
    }

  return tests;
}

static char *
dup_tests_summary (FlSuspect *self)
{
  const FlCounts *counts = &fl_suspect_get_element (self)->counts;

  if (fl_spectrum_get_n_tests (fl_elements_get_spectrum (self->elements)) == 0)
    return NULL;

  return g_strdup_printf (_ ("Tests that ran it: %u failing, %u passing"), counts->ef, counts->ep);
}

static void
fl_suspect_finalize (GObject *object)
{
  fl_ranking_unref (FL_SUSPECT (object)->ranking);

  G_OBJECT_CLASS (fl_suspect_parent_class)->finalize (object);
}

static void
fl_suspect_class_init (FlSuspectClass *klass)
{
  const FlProperty properties[] = {
    { "title", G_TYPE_STRING, .dup = G_CALLBACK (fl_suspect_dup_title) },
    { "standing", G_TYPE_STRING, .dup = G_CALLBACK (dup_standing) },
    { "working", G_TYPE_STRING, .dup = G_CALLBACK (dup_working) },
    { "reason", G_TYPE_STRING, .get = G_CALLBACK (get_reason) },
    { "tests-summary", G_TYPE_STRING, .dup = G_CALLBACK (dup_tests_summary) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  G_OBJECT_CLASS (klass)->finalize = fl_suspect_finalize;
}

static void
fl_suspect_init (FlSuspect *self)
{
}
