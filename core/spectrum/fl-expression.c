/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-expression.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-error.h"
#include "base/fl-limits.h"
#include "base/fl-names.h"
#include "base/fl-number.h"

/* A level of nesting keeps at most a comparison, a sum, a product and two arguments waiting. */
#define STACK_SIZE (5 * FL_LIMIT_NESTING + 6)

/* One step of a stack machine. With no function and no choice, it pushes a variable or a number. */
typedef struct
{
  double (*unary) (double);
  double (*binary) (double, double);
  gboolean chooses;
  double number;
  int variable;
  gsize start;
  gsize end;
} Step;

struct _FlExpression
{
  char *text;
  GArray *steps;
};

typedef struct
{
  FlExpression *expression;
  const char *const *variables;
  const char *at;
  guint depth;
  GError **error;
} Parser;

static double
add (double a, double b)
{
  return a + b;
}

static double
subtract (double a, double b)
{
  return a - b;
}

static double
multiply (double a, double b)
{
  return a * b;
}

static double
divide (double a, double b)
{
  if (b != 0)
    return a / b;

  return a == 0 ? 0 : a * INFINITY;
}

static double
negate (double a)
{
  return -a;
}

static double
is_less (double a, double b)
{
  return a < b;
}

static double
is_greater (double a, double b)
{
  return a > b;
}

static double
is_at_most (double a, double b)
{
  return a <= b;
}

static double
is_at_least (double a, double b)
{
  return a >= b;
}

static double
is_equal (double a, double b)
{
  return a == b;
}

static double
is_unequal (double a, double b)
{
  return a != b;
}

static const char *const function_names[] = {
  "sqrt", "log", "exp", "abs", "min", "max", "if", NULL
};
static const Step functions[] = { { sqrt },           { log },        { exp },
                                  { fabs },           { NULL, fmin }, { NULL, fmax },
                                  { .chooses = TRUE } };

static gboolean parse_comparison (Parser *parser);

static gboolean
fail_here (Parser *parser, const char *reason)
{
  const char *text = parser->expression->text;
  int column = (int) g_utf8_pointer_to_offset (text, parser->at);

  return fl_fail (parser->error, FL_ERROR_INVALID, _ ("Formula, at character %d: %s\n  %s\n  %*s"),
                  column + 1, reason, text, column + 1, "^");
}

static gboolean
emit (Parser *parser, Step step)
{
  g_array_append_val (parser->expression->steps, step);

  return TRUE;
}

static gboolean
accept (Parser *parser, const char *symbol)
{
  while (g_ascii_isspace (*parser->at))
    parser->at++;

  if (!g_str_has_prefix (parser->at, symbol))
    return FALSE;

  parser->at += strlen (symbol);
  return TRUE;
}

static gboolean
close_bracket (Parser *parser)
{
  return accept (parser, ")") || fail_here (parser, _ ("an operator or “)” should be here."));
}

static gboolean
parse_name (Parser *parser)
{
  const char *text = parser->expression->text;
  const char *start = parser->at;
  const char *end = start;
  g_autofree char *name = NULL;
  int index;

  while (g_ascii_isalnum (*end) || *end == '_')
    end++;
  name = g_strndup (start, end - start);

  index = fl_names_find (parser->variables, name);
  if (index >= 0)
    {
      parser->at = end;
      return emit (parser, (Step){ .variable = index, .start = start - text, .end = end - text });
    }

  index = fl_names_find (function_names, name);
  if (index < 0)
    {
      g_autofree char *known_variables = g_strjoinv (", ", (char **) parser->variables);
      g_autofree char *known_functions = g_strjoinv (", ", (char **) function_names);
      g_autofree char *reason = g_strdup_printf (
          _ ("“%s” is neither a count (%s) nor a function (%s)."), name, known_variables,
          known_functions);

      return fail_here (parser, reason);
    }

  parser->at = end;
  if (!accept (parser, "("))
    return fail_here (parser, _ ("a function’s argument goes in brackets."));
  if (!parse_comparison (parser))
    return FALSE;

  for (int more = functions[index].chooses ? 2 : functions[index].binary != NULL; more > 0; more--)
    {
      if (!accept (parser, ","))
        return fail_here (parser, _ ("a comma and another argument should be here."));
      if (!parse_comparison (parser))
        return FALSE;
    }

  return close_bracket (parser) && emit (parser, functions[index]);
}

static gboolean
parse_operand (Parser *parser)
{
  if (accept (parser, "("))
    return parse_comparison (parser) && close_bracket (parser);
  if (g_ascii_isalpha (*parser->at))
    return parse_name (parser);
  if (g_ascii_isdigit (parser->at[*parser->at == '.']))
    return emit (parser, (Step){ .variable = -1,
                                 .number = g_ascii_strtod (parser->at, (char **) &parser->at) });

  return fail_here (parser, _ ("a number, a count or “(” should be here."));
}

/* A power binds tighter than a sign, and from the right. */
static gboolean
parse_factor (Parser *parser)
{
  gboolean parsed;

  if (++parser->depth > FL_LIMIT_NESTING)
    {
      g_autofree char *reason = g_strdup_printf (
          _ ("brackets are nested deeper than the limit of %d."), FL_LIMIT_NESTING);

      return fail_here (parser, reason);
    }

  if (accept (parser, "-"))
    parsed = parse_factor (parser) && emit (parser, (Step){ .unary = negate });
  else if (!parse_operand (parser))
    parsed = FALSE;
  else if (accept (parser, "^") || accept (parser, "**"))
    parsed = parse_factor (parser) && emit (parser, (Step){ .binary = pow });
  else
    parsed = TRUE;

  parser->depth--;

  return parsed;
}

static gboolean
parse_product (Parser *parser)
{
  gboolean parsed = parse_factor (parser);

  while (parsed && (accept (parser, "*") || accept (parser, "/")))
    {
      Step step = { .binary = parser->at[-1] == '*' ? multiply : divide };

      parsed = parse_factor (parser) && emit (parser, step);
    }

  return parsed;
}

static gboolean
parse_sum (Parser *parser)
{
  gboolean parsed = parse_product (parser);

  while (parsed && (accept (parser, "+") || accept (parser, "-")))
    {
      Step step = { .binary = parser->at[-1] == '+' ? add : subtract };

      parsed = parse_product (parser) && emit (parser, step);
    }

  return parsed;
}

static gboolean
parse_comparison (Parser *parser)
{
  static const char *const symbols[] = { "<=", ">=", "==", "!=", "<", ">" };
  static double (*const tests[]) (double, double) = { is_at_most, is_at_least, is_equal,
                                                      is_unequal, is_less,     is_greater };

  if (!parse_sum (parser))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (accept (parser, symbols[i]))
      return parse_sum (parser) && emit (parser, (Step){ .binary = tests[i] });

  return TRUE;
}

FlExpression *
fl_expression_parse (const char *text, const char *const *variables, GError **error)
{
  g_autoptr (FlExpression) self = g_new0 (FlExpression, 1);
  Parser parser = { self, variables, .error = error };

  self->text = g_utf8_make_valid (text, -1);
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  parser.at = self->text;

  if (!parse_comparison (&parser))
    return NULL;
  if (*parser.at != '\0')
    {
      fail_here (&parser, _ ("an operator should be here."));
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
fl_expression_free (FlExpression *self)
{
  g_free (self->text);
  g_array_unref (self->steps);
  g_free (self);
}

double
fl_expression_evaluate (FlExpression *self, const double *values, gboolean finite)
{
  double stack[STACK_SIZE];
  double top = 0;
  guint depth = 0;

  for (guint i = 0; i < self->steps->len; i++)
    {
      const Step *step = &g_array_index (self->steps, Step, i);

      if (step->unary != NULL)
        top = step->unary (top);
      else if (step->binary != NULL)
        {
          g_assert (depth > 0);
          depth--;
          top = finite && step->binary == divide && top == 0 ? 0 : step->binary (stack[depth], top);
        }
      else if (step->chooses)
        {
          g_assert (depth > 1);
          depth -= 2;
          top = stack[depth] != 0 ? stack[depth + 1] : top;
        }
      else
        {
          stack[depth++] = top;
          top = step->variable >= 0 ? values[step->variable] : step->number;
        }
    }

  /* -0 would print with its sign. */
  return top == 0 ? 0 : top;
}

char *
fl_expression_substitute (FlExpression *self, const double *values)
{
  GString *out = g_string_new (NULL);
  gsize copied = 0;

  for (guint i = 0; i < self->steps->len; i++)
    {
      const Step *step = &g_array_index (self->steps, Step, i);
      g_autofree char *value = NULL;

      if (step->end == 0)
        continue;

      value = fl_number_format_exact (values[step->variable]);
      g_string_append_len (out, self->text + copied, (gssize) (step->start - copied));
      g_string_append (out, value);
      copied = step->end;
    }

  return g_string_free (g_string_append (out, self->text + copied), FALSE);
}
