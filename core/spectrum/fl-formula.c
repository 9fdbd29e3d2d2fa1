/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-formula.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "spectrum/fl-expression.h"

typedef struct
{
  const char *name;
  const char *title;
  const char *expression;
  const char *source;
  const char *gzoltar; /* GZoltar's expression, if it has another */
} Definition;

#define N_MAIN_FORMULAS 4

#define NAISH "Naish, Lee and Ramamohanarao 2011"
#define YOO "Yoo 2012"
#define WONG "Wong, Qi, Zhao and Cai 2007"
#define DSTAR "Wong, Debroy, Gao and Li 2014"
#define ABREU "Abreu, Zoeteweij and van Gemund 2006"

#define CROSS "(ef * np - nf * ep)"
#define MARGINS "((ef + ep) * (np + nf) * (ef + nf) * (ep + np))"
#define SCOTT "(4 * ef * np - 4 * nf * ep - (nf - ep)^2)"
#define OP2 "ef - ep / (ep + np + 1)"

/* The built-in formulas: the main study's four, and then the others by name. */
static const Definition definitions[] = {
  { "ochiai", "Ochiai", "ef / sqrt((ef + nf) * (ef + ep))", ABREU },
  { "tarantula", "Tarantula", "(ef / (ef + nf)) / (ef / (ef + nf) + ep / (ep + np))",
    "Jones and Harrold 2005" },
  { "dstar", "DStar", "ef^2 / (ep + nf)", DSTAR },
  { "barinel", "Barinel", "ef / (ef + ep)", "Abreu, Zoeteweij and van Gemund 2009",
    "if(ef + ep > 0, (ep / (ef + ep))^ep * (1 - ep / (ef + ep))^11, 0)" },
  { "ample", "AMPLE", "abs(ef / (ef + nf) - ep / (ep + np))", "Dallmeier, Lindig and Zeller 2005" },
  { "ample2", "AMPLE2", "ef / (ef + nf) - ep / (ep + np)", NAISH },
  { "anderberg", "Anderberg", "ef / (ef + 2 * (nf + ep))", NAISH },
  { "arithmeticmean", "Arithmetic mean",
    "2 * " CROSS " / ((ef + ep) * (np + nf) + (ef + nf) * (ep + np))", NAISH },
  { "binary", "Binary", "if(nf > 0, 0, 1)", NAISH },
  { "cbiinc", "CBI increase", "ef / (ef + ep) - (ef + nf) / (ef + nf + ep + np)", NAISH },
  { "cohen", "Cohen", "2 * " CROSS " / ((ef + ep) * (np + ep) + (ef + nf) * (nf + np))", NAISH },
  { "crosstab", "Crosstab", CROSS " * abs" CROSS " / " MARGINS, "Wong, Wei, Qi and Zhao 2008" },
  { "dice", "Dice", "2 * ef / (ef + nf + ep)", NAISH },
  { "dstar3", "DStar³", "ef^3 / (ep + nf)", DSTAR },
  { "euclid", "Euclid", "sqrt(ef + np)", NAISH },
  { "fleiss", "Fleiss", SCOTT " / ((2 * ef + nf + ep) + (2 * np + nf + ep))", NAISH },
  { "geometricmean", "Geometric mean", CROSS " / sqrt" MARGINS, NAISH },
  { "goodman", "Goodman", "(2 * ef - nf - ep) / (2 * ef + nf + ep)", NAISH },
  { "gp02", "GP02", "2 * (ef + sqrt(np)) + sqrt(ep)", YOO },
  { "gp03", "GP03", "sqrt(abs(ef^2 - sqrt(ep)))", YOO },
  { "gp13", "GP13", "ef + ef / (2 * ep + ef)", YOO },
  { "gp19", "GP19", "ef * sqrt(abs(ep - ef + nf - np))", YOO },
  { "hamann", "Hamann", "(ef + np - nf - ep) / (ef + nf + ep + np)", NAISH },
  { "hamming", "Hamming", "ef + np", NAISH },
  { "harmonicmean", "Harmonic mean",
    CROSS " * ((ef + ep) * (np + nf) + (ef + nf) * (ep + np)) / " MARGINS, NAISH },
  { "ideal", "Ideal", "if(nf > 0, 0, ef / (ef + ep))", "GZoltar" },
  { "jaccard", "Jaccard", "ef / (ef + nf + ep)", ABREU },
  { "kulczynski1", "Kulczynski1", "ef / (nf + ep)", NAISH },
  { "kulczynski2", "Kulczynski2", "(ef / (ef + nf) + ef / (ef + ep)) / 2", NAISH },
  { "m1", "M1", "(ef + np) / (nf + ep)", NAISH },
  { "m2", "M2", "ef / (ef + np + 2 * (nf + ep))", NAISH },
  { "naish1", "Naish1", "if(nf > 0, -1, np)", NAISH },
  { "naish2", "Naish2", OP2, NAISH },
  { "ochiai2", "Ochiai2", "ef * np / sqrt" MARGINS, NAISH },
  { "opt", "Opt", OP2, "GZoltar" },
  { "overlap", "Overlap", "ef / min(ef, min(nf, ep))", NAISH },
  { "rogerstanimoto", "Rogers–Tanimoto", "(ef + np) / (ef + np + 2 * (nf + ep))", NAISH },
  { "rogot1", "Rogot1", "(ef / (2 * ef + nf + ep) + np / (2 * np + nf + ep)) / 2", NAISH },
  { "rogot2", "Rogot2", "(ef / (ef + ep) + ef / (ef + nf) + np / (np + ep) + np / (np + nf)) / 4",
    NAISH },
  { "russelrao", "Russell–Rao", "ef / (ef + nf + ep + np)", NAISH },
  { "sbi", "SBI", "ef / (ef + ep)", "Liblit, Naik, Zheng, Aiken and Jordan 2005",
    "ef / (ef + nf)" },
  { "scott", "Scott", SCOTT " / ((2 * ef + nf + ep) * (2 * np + nf + ep))", NAISH },
  { "simplematching", "Simple matching", "(ef + np) / (ef + nf + ep + np)", NAISH },
  { "sokal", "Sokal", "2 * (ef + np) / (2 * (ef + np) + nf + ep)", NAISH },
  { "sorensendice", "Sørensen–Dice", "2 * ef / (2 * ef + nf + ep)", NAISH },
  { "wong1", "Wong1", "ef", WONG },
  { "wong2", "Wong2", "ef - ep", WONG },
  { "wong3", "Wong3",
    "ef - if(ep <= 2, ep, if(ep <= 10, 2 + 0.1 * (ep - 2), 2.8 + 0.001 * (ep - 10)))", WONG },
  { "zoltar", "Zoltar", "ef / (ef + nf + ep + 10000 * nf * ep / ef)", NAISH },
  { NULL },
};

static const char *const variables[] = { "ef", "ep", "nf", "np", NULL };

struct _FlFormula
{
  Definition definition;
  char *text;
  FlExpression *expression;
  FlExpression *gzoltar; /* NULL if it is the same */
};

/* "my-technique" is a name, and "ef-ep" is not. */
static gboolean
looks_like_name (const char *text)
{
  g_autofree char *start = g_strndup (text, strcspn (text, "-"));

  return g_ascii_isalpha (*text) && text[strcspn (text, "+*/^()<>= ")] == '\0'
         && fl_names_find (variables, start) < 0;
}

static void
set_unknown_name_error (const char *text, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const char *suggestion;

  for (const Definition *known = definitions; known->name != NULL; known++)
    g_ptr_array_add (names, (gpointer) known->name);
  suggestion = fl_names_suggest (names, text);

  if (suggestion != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("There is no formula “%s”. Did you mean “%s”?"), text, suggestion);
  else
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("There is no formula “%s”. “faultline-cli formulas [STUDY]” lists them."),
                 text);
}

FlFormula *
fl_formula_new (const char *text, GError **error)
{
  g_autoptr (FlFormula) self = g_atomic_rc_box_new0 (FlFormula);

  for (const Definition *known = definitions; known->name != NULL; known++)
    if (g_ascii_strcasecmp (known->name, text) == 0)
      self->definition = *known;

  if (self->definition.name == NULL)
    {
      if (looks_like_name (text))
        {
          set_unknown_name_error (text, error);
          return NULL;
        }
      self->text = g_strdup (text);
      self->definition = (Definition){ self->text, self->text, self->text };
    }

  if (self->definition.gzoltar != NULL)
    self->gzoltar = fl_expression_parse (self->definition.gzoltar, variables, NULL);

  self->expression = fl_expression_parse (self->definition.expression, variables, error);

  return self->expression != NULL ? g_steal_pointer (&self) : NULL;
}

static void
formula_clear (gpointer data)
{
  FlFormula *self = data;

  g_free (self->text);
  g_clear_pointer (&self->expression, fl_expression_free);
  g_clear_pointer (&self->gzoltar, fl_expression_free);
}

FlFormula *
fl_formula_ref (FlFormula *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
fl_formula_unref (FlFormula *self)
{
  g_atomic_rc_box_release_full (self, formula_clear);
}

static GPtrArray *
list_first (gsize count)
{
  GPtrArray *formulas = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_formula_unref);

  for (gsize i = 0; i < count && definitions[i].name != NULL; i++)
    g_ptr_array_add (formulas, fl_formula_new (definitions[i].name, NULL));

  return formulas;
}

GPtrArray *
fl_formula_list_main (void)
{
  return list_first (N_MAIN_FORMULAS);
}

GPtrArray *
fl_formula_list_built_in (void)
{
  return list_first (G_MAXSIZE);
}

const char *
fl_formula_get_name (FlFormula *self)
{
  return self->definition.name;
}

const char *
fl_formula_get_title (FlFormula *self)
{
  return self->definition.title;
}

const char *
fl_formula_get_expression (FlFormula *self)
{
  return self->definition.expression;
}

const char *
fl_formula_get_source (FlFormula *self)
{
  return self->definition.source;
}

double
fl_formula_evaluate (FlFormula *self, const FlCounts *counts, FlConvention convention)
{
  const double values[] = { counts->ef, counts->ep, counts->nf, counts->np };
  gboolean gzoltar = convention == FL_CONVENTION_GZOLTAR;

  return fl_expression_evaluate (
      gzoltar && self->gzoltar != NULL ? self->gzoltar : self->expression, values, gzoltar);
}

char *
fl_formula_substitute (FlFormula *self, const FlCounts *counts)
{
  const double values[] = { counts->ef, counts->ep, counts->nf, counts->np };

  return fl_expression_substitute (self->expression, values);
}
