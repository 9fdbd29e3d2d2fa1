/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "code/fl-code-flow.h"

#include "code/fl-code-words.h"

#define PRIMITIVE_TYPES "boolean byte char short int long float double String"

static FlCodeKind
get_kind (const FlCode *code, guint statement)
{
  return fl_code_get (code, statement)->kind;
}

gboolean
fl_code_is_clause (const FlCode *code, guint statement)
{
  FlCodeKind kind = get_kind (code, statement);

  return kind == FL_CODE_ELSE || kind == FL_CODE_CATCH || kind == FL_CODE_FINALLY;
}

FlCodePlace
fl_code_get_place_before (const FlCode *code, guint statement)
{
  return (FlCodePlace){ fl_code_get (code, statement)->parent,
                        fl_code_get (code, statement)->previous };
}

FlCodePlace
fl_code_get_place_after (const FlCode *code, guint statement)
{
  return (FlCodePlace){ fl_code_get (code, statement)->parent, statement };
}

FlCodePlace
fl_code_get_place_at_end (const FlCode *code, guint statement)
{
  guint last = fl_code_get (code, statement)->last_child;

  while (last != 0 && fl_code_is_clause (code, last))
    last = fl_code_get (code, last)->previous;

  return (FlCodePlace){ statement, last };
}

guint
fl_code_get_statement_at (const FlCode *code, FlCodePlace place)
{
  guint next = place.previous != 0 ? fl_code_get (code, place.previous)->next
                                   : fl_code_get_first_child (code, place.parent);

  return next != 0 && !fl_code_is_clause (code, next) ? next : 0;
}

guint
fl_code_find_clause (const FlCode *code, guint statement, FlCodeKind kind)
{
  guint clause = fl_code_get (code, statement)->last_child;

  while (clause != 0 && fl_code_is_clause (code, clause) && get_kind (code, clause) != kind)
    clause = fl_code_get (code, clause)->previous;

  return clause != 0 && get_kind (code, clause) == kind ? clause : 0;
}

/* javac writes a constant's value into the code that uses it. */
static gboolean
is_java_constant (const FlCode *code, guint statement)
{
  const FlCodeStatement *field = fl_code_get (code, statement);
  gboolean is_final = fl_code_has_word (code, field->parent, "interface");
  gboolean is_static = is_final;

  for (guint i = field->first_token; i < field->name_token; i++)
    {
      is_final |= fl_token_is (fl_code_get_token (code, i), "final");
      is_static |= fl_token_is (fl_code_get_token (code, i), "static");
    }

  return is_static && is_final && field->name_token > 0
         && fl_token_is (fl_code_get_token (code, field->name_token - 1), PRIMITIVE_TYPES)
         && !fl_code_has_word (code, statement, "( [ null");
}

static gboolean
is_executable_variable (const FlCode *code, guint statement)
{
  if (code->syntax == FL_SYNTAX_JAVA)
    return fl_code_has_word (code, statement, "=")
               ? !is_java_constant (code, statement)
               : fl_code_get (code, statement)->name_token
                     == fl_code_get_word (code, statement, 0)->token;

  /* Compilers of the other languages work out a global variable's value themselves. */
  return fl_code_has_word (code, statement, "=")
         && (code->syntax == FL_SYNTAX_JAVASCRIPT || (code->traits & FL_TRAIT_BRACES_HOLD_CODE));
}

/* Whether a statement declares variables and gives them no value, as "int a, b" does. */
static gboolean
only_declares (const FlCode *code, guint statement)
{
  guint n_words = fl_code_get (code, statement)->n_words;

  if (code->syntax == FL_SYNTAX_PYTHON)
    return fl_code_starts_with (code, statement, "global nonlocal");
  if (code->syntax == FL_SYNTAX_JAVASCRIPT)
    return fl_code_starts_with (code, statement, "var let")
           && !fl_code_has_word (code, statement, "=");

  return code->syntax != FL_SYNTAX_PLAIN && n_words >= 2
         && fl_code_get_word_token (code, statement, 0)->kind == FL_TOKEN_WORD
         && (fl_code_get_word_token (code, statement, 1)->kind == FL_TOKEN_WORD
             || fl_code_get_word_token (code, statement, n_words - 1)->kind == FL_TOKEN_WORD)
         && !fl_code_has_word (code, statement, "= ( + - assert delete yield")
         && (code->traits & FL_TRAIT_BARE_CONDITIONS
                 ? fl_code_starts_with (code, statement, "var let")
                 : TRUE);
}

/* "while (true)" and "for (;;)" test nothing. */
static gboolean
is_endless_loop (const FlCode *code, guint statement)
{
  guint n_others = 0;

  for (guint i = 0; i < fl_code_get (code, statement)->n_words; i++)
    n_others += !fl_token_is (fl_code_get_word_token (code, statement, i),
                              "for while do loop true ( ; )");

  return n_others == 0 && code->syntax != FL_SYNTAX_JAVASCRIPT;
}

gboolean
fl_code_is_executable (const FlCode *code, guint statement)
{
  if (fl_code_get (code, statement)->n_words == 0)
    return FALSE;

  switch (get_kind (code, statement))
    {
    case FL_CODE_SIMPLE:
      return !only_declares (code, statement);
    case FL_CODE_VARIABLE:
      return is_executable_variable (code, statement);
    case FL_CODE_LOOP:
      return !is_endless_loop (code, statement);
    case FL_CODE_TRY:
      return fl_code_has_word (code, statement, "(");
    case FL_CODE_CATCH:
      return code->syntax == FL_SYNTAX_JAVA || code->syntax == FL_SYNTAX_PYTHON;
    case FL_CODE_JUMP:
    case FL_CODE_IF:
    case FL_CODE_SWITCH:
    case FL_CODE_BLOCK:
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
tests_after_body (const FlCode *code, guint statement)
{
  return get_kind (code, statement) == FL_CODE_LOOP
         && fl_code_starts_with (code, statement, "do repeat");
}

/* Whether control goes straight into a statement's body, without running its heading first. */
static gboolean
starts_with_body (const FlCode *code, guint statement)
{
  FlCodeKind kind = get_kind (code, statement);

  return tests_after_body (code, statement)
         || ((kind == FL_CODE_TRY || kind == FL_CODE_LOOP)
             && !fl_code_is_executable (code, statement));
}

/* Where control goes when the body of @statement ends. Returns FALSE if it leaves the function. */
static gboolean
leave_body (const FlCode *code, guint statement, FlCodePlace *place)
{
  FlCodeKind kind = get_kind (code, statement);
  gboolean is_part = fl_code_is_clause (code, statement) || kind == FL_CODE_ARM;
  guint whole = is_part ? fl_code_get (code, statement)->parent : statement;
  guint clause = kind == FL_CODE_TRY ? fl_code_find_clause (code, whole, FL_CODE_ELSE) : 0;

  if (clause == 0 && kind != FL_CODE_FINALLY)
    clause = fl_code_find_clause (code, whole, FL_CODE_FINALLY);

  if (clause != 0 || kind == FL_CODE_LOOP)
    *place = (FlCodePlace){ clause != 0 ? clause : statement, 0 };
  else
    *place = fl_code_get_place_after (code, whole);

  return kind == FL_CODE_IF || kind == FL_CODE_LOOP || kind == FL_CODE_SWITCH || kind == FL_CODE_TRY
         || kind == FL_CODE_BLOCK || is_part;
}

void
fl_code_find_successors (const FlCode *code, FlCodePlace place, GArray *found)
{
  /* An empty endless loop would go round for ever. */
  for (guint n_left = 2 * code->statements->len; n_left > 0; n_left--)
    {
      guint next = fl_code_get_statement_at (code, place);

      if (next != 0 && get_kind (code, next) == FL_CODE_ARM)
        next = 0;

      if (next == 0 && get_kind (code, place.parent) == FL_CODE_LOOP
          && fl_code_is_executable (code, place.parent))
        next = place.parent;
      else if (next == 0)
        {
          if (!leave_body (code, place.parent, &place))
            return;
          continue;
        }
      else if (starts_with_body (code, next))
        {
          place = (FlCodePlace){ next, 0 };
          continue;
        }

      if (fl_code_is_executable (code, next))
        {
          g_array_append_val (found, next);
          return;
        }
      place.previous = next;
    }
}

static void find_predecessors (const FlCode *code, FlCodePlace place, guint top, GArray *found);

/* An endless loop is left only by a break that no inner loop or switch takes. */
static void
find_breaks (const FlCode *code, guint loop, GArray *found)
{
  for (guint i = loop + 1; i < fl_code_get (code, loop)->end; i++)
    {
      FlCodeKind kind = get_kind (code, i);

      if (kind == FL_CODE_LOOP || kind == FL_CODE_SWITCH || kind == FL_CODE_FUNCTION)
        i = fl_code_get (code, i)->end - 1;
      else if (kind == FL_CODE_JUMP && fl_code_starts_with (code, i, "break"))
        g_array_append_val (found, i);
    }
}

/* Finds the statements that can run last in a statement with a body. */
static void
find_exits (const FlCode *code, guint statement, GArray *found)
{
  FlCodeKind kind = get_kind (code, statement);
  guint last_clause = fl_code_find_clause (code, statement,
                                           kind == FL_CODE_IF ? FL_CODE_ELSE : FL_CODE_FINALLY);

  if (kind == FL_CODE_IF || (kind == FL_CODE_TRY && last_clause == 0) || kind == FL_CODE_BLOCK)
    find_predecessors (code, fl_code_get_place_at_end (code, statement), statement, found);

  if (last_clause != 0)
    find_predecessors (code, fl_code_get_place_at_end (code, last_clause), statement, found);
  else if (kind != FL_CODE_TRY && kind != FL_CODE_BLOCK && fl_code_is_executable (code, statement))
    g_array_append_val (found, statement);
  else if (kind == FL_CODE_LOOP)
    find_breaks (code, statement, found);
}

/* The search does not leave the statement @top. */
static void
find_predecessors (const FlCode *code, FlCodePlace place, guint top, GArray *found)
{
  for (;;)
    {
      guint previous = place.previous;
      FlCodeKind kind = get_kind (code, previous != 0 ? previous : place.parent);

      if (previous != 0 && kind != FL_CODE_LABEL)
        {
          if (kind == FL_CODE_JUMP)
            return;
          if (kind >= FL_CODE_IF)
            {
              find_exits (code, previous, found);
              return;
            }
          if (fl_code_is_executable (code, previous))
            {
              g_array_append_val (found, previous);
              return;
            }
          place = fl_code_get_place_before (code, previous);
        }
      else if (kind == FL_CODE_LABEL)
        place.previous = 0;
      else if (kind >= FL_CODE_IF && fl_code_is_executable (code, place.parent)
               && !tests_after_body (code, place.parent))
        {
          g_array_append_val (found, place.parent);
          return;
        }
      else if (kind < FL_CODE_IF || place.parent == top || kind == FL_CODE_CATCH
               || kind == FL_CODE_FINALLY)
        return;
      else if (kind == FL_CODE_ELSE || kind == FL_CODE_ARM)
        place = (FlCodePlace){ fl_code_get (code, place.parent)->parent, 0 };
      else
        place = fl_code_get_place_before (code, place.parent);
    }
}

void
fl_code_find_predecessors (const FlCode *code, FlCodePlace place, GArray *found)
{
  find_predecessors (code, place, 0, found);
}

static gboolean
is_default (const FlCode *code, guint statement)
{
  guint n_words = fl_code_get (code, statement)->n_words;

  return (get_kind (code, statement) == FL_CODE_LABEL || get_kind (code, statement) == FL_CODE_ARM)
         && (fl_code_starts_with (code, statement, "default else")
             || (n_words <= 3 && fl_code_has_word (code, statement, "_")));
}

void
fl_code_find_default (const FlCode *code, guint switch_statement, GArray *found)
{
  guint label = fl_code_get (code, switch_statement)->last_child;

  while (label != 0 && !is_default (code, label))
    label = fl_code_get (code, label)->previous;

  if (label != 0 && get_kind (code, label) == FL_CODE_ARM)
    fl_code_find_successors (code, (FlCodePlace){ label, 0 }, found);
  else
    fl_code_find_successors (
        code, fl_code_get_place_after (code, label != 0 ? label : switch_statement), found);
}
