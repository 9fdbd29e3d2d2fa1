#include "spectrum/fl-formula.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "spectrum/fl-expression.h"

#define N_MAIN_FORMULAS 4

typedef struct
{
  const char *name;
  const char *title;
  const char *expression;
} Definition;

static const Definition built_in[] = {
  { "ochiai", "Ochiai", "ef / sqrt((ef + nf) * (ef + ep))" },
  { "tarantula", "Tarantula", "(ef / (ef + nf)) / (ef / (ef + nf) + ep / (ep + np))" },
  { "dstar", "DStar", "ef^2 / (ep + nf)" },
  { "barinel", "Barinel", "ef / (ef + ep)" },
};

static const char *const variables[] = { "ef", "ep", "nf", "np", NULL };

struct _FlFormula
{
  Definition definition;
  char *text;
  FlExpression *expression;
};

static gboolean
looks_like_name (const char *text)
{
  return g_ascii_isalpha (*text) && text[strcspn (text, "+-*/^() ")] == '\0'
         && fl_names_find (variables, text) < 0;
}

static void
set_unknown_name_error (const char *text, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const char *suggestion;

  for (gsize i = 0; i < G_N_ELEMENTS (built_in); i++)
    g_ptr_array_add (names, (gpointer) built_in[i].name);
  suggestion = fl_names_suggest (names, text);

  if (suggestion != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("There is no formula “%s”. Did you mean “%s”?"), text, suggestion);
  else
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("There is no formula “%s”. “faultline-cli formulas” lists them."), text);
}

FlFormula *
fl_formula_new (const char *text, GError **error)
{
  g_autoptr (FlFormula) self = g_atomic_rc_box_new0 (FlFormula);

  for (gsize i = 0; i < G_N_ELEMENTS (built_in); i++)
    if (g_ascii_strcasecmp (built_in[i].name, text) == 0)
      self->definition = built_in[i];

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

  self->expression = fl_expression_parse (self->definition.expression, variables, error);

  return self->expression != NULL ? g_steal_pointer (&self) : NULL;
}

static void
formula_clear (gpointer data)
{
  FlFormula *self = data;

  g_free (self->text);
  g_clear_pointer (&self->expression, fl_expression_free);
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

  for (gsize i = 0; i < count; i++)
    g_ptr_array_add (formulas, fl_formula_new (built_in[i].name, NULL));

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
  return list_first (G_N_ELEMENTS (built_in));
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

double
fl_formula_evaluate (FlFormula *self, const FlCounts *counts)
{
  const double values[] = { counts->ef, counts->ep, counts->nf, counts->np };

  return fl_expression_evaluate (self->expression, values);
}

char *
fl_formula_substitute (FlFormula *self, const FlCounts *counts)
{
  const double values[] = { counts->ef, counts->ep, counts->nf, counts->np };

  return fl_expression_substitute (self->expression, values);
}
