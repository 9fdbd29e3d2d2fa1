/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/fl-fix-faults.h"

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "code/fl-code-words.h"
#include "faults/fl-code-match.h"
#include "faults/fl-source-tree.h"
#include "git/fl-tree-diff.h"

#define MODIFIERS "public protected private static abstract export pub"

enum
{
  BEFORE,
  AFTER,
};

/* One file that the fix changes. */
typedef struct
{
  FlSourceTree *tree;
  const FlCode *before;
  const FlCode *after;
  FlCodeMatch *match;
  guint8 *is_changed;   /* these two are flags for each statement before the fix */
  guint8 *is_displaced; /* it now runs somewhere that it did not, and so was missing there */
  GArray *faults;
} Change;

static void
clear_fault (gpointer fault)
{
  g_array_unref (((FlFault *) fault)->candidates);
}

GArray *
fl_fault_array_new (void)
{
  GArray *faults = g_array_new (FALSE, FALSE, sizeof (FlFault));

  g_array_set_clear_func (faults, clear_fault);

  return faults;
}

FlFault *
fl_fault_array_add (GArray *faults, FlFaultKind kind, const FlCode *code)
{
  FlFault fault = { .kind = kind,
                    .code = code,
                    .candidates = g_array_new (FALSE, FALSE, sizeof (FlStatementRef)) };

  g_array_append_val (faults, fault);

  return &g_array_index (faults, FlFault, faults->len - 1);
}

static void
add_candidate (GArray *candidates, const FlCode *code, guint statement)
{
  g_array_append_vals (candidates, &(FlStatementRef){ code, statement }, 1);
}

static void
add_candidates (GArray *candidates, const FlCode *code, GArray *statements)
{
  for (guint i = 0; i < statements->len; i++)
    add_candidate (candidates, code, g_array_index (statements, guint, i));
}

void
fl_fault_find_neighbours (const FlCode *code, FlCodePlace place, GArray *candidates)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  guint function = fl_code_find_enclosing (code, place.parent, FL_CODE_FUNCTION);

  fl_code_find_predecessors (code, place, found);
  fl_code_find_successors (code, place, found);
  add_candidates (candidates, code, found);

  if (found->len == 0 && function != 0)
    add_candidate (candidates, code, function);
}

void
fl_fault_find_missing_case (const FlCode *code, guint switch_statement, GArray *candidates)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (found, switch_statement);
  fl_code_find_default (code, switch_statement, found);
  add_candidates (candidates, code, found);
}

/* The partner of a statement, unless that has moved. */
static guint
get_counterpart (const Change *self, guint side, guint statement)
{
  guint partner = fl_code_match_get_partner (self->match, side, statement);
  guint old = side == BEFORE ? statement : partner;

  return fl_code_match_has_moved (self->match, old) || self->is_displaced[old] ? 0 : partner;
}

/* The nearest statement around @statement that both versions have in its place, or 0. An else is
 * such a statement if its if is. */
static guint
find_lasting_parent (const Change *self, guint side, guint statement)
{
  const FlCode *code = fl_code_match_get_code (self->match, side);
  guint parent = fl_code_get (code, statement)->parent;

  while (parent != 0
         && get_counterpart (self, side,
                             fl_code_get (code, parent)->kind == FL_CODE_ELSE
                                 ? fl_code_get (code, parent)->parent
                                 : parent)
                == 0)
    parent = fl_code_get (code, parent)->parent;

  return parent;
}

/* Whether the fix puts a statement under other conditions by moving a brace, adding an else or, in
 * Python, indenting it. A new statement around it does not count, since that is an omission. */
static gboolean
has_new_parent (const Change *self, guint statement, guint partner)
{
  guint old = find_lasting_parent (self, BEFORE, statement);
  guint new = find_lasting_parent (self, AFTER, partner);

  return fl_code_get (self->before, statement)->name_token == 0
         && (old != 0 ? get_counterpart (self, BEFORE, old) != new || new == 0 : new != 0);
}

/* A hash of a declaration's words without its modifiers and its throws clause. */
static guint64
hash_without_modifiers (const FlCode *code, guint statement)
{
  guint64 hash = 0;

  for (guint i = 0; i < fl_code_get (code, statement)->n_words; i++)
    {
      const FlToken *token = fl_code_get_word_token (code, statement, i);

      if (fl_token_is (token, "throws"))
        break;
      if (!fl_token_is (token, MODIFIERS))
        hash = hash * 31 + fl_code_get_word (code, statement, i)->hash;
    }

  return hash;
}

/* "x = x" becomes "this.x = x" in a real fix, so a qualifier counts there, and "final" does not. */
static gboolean
has_same_qualifiers (const Change *self, guint statement, guint partner)
{
  for (guint i = 0; i < fl_code_get (self->before, statement)->n_words; i++)
    if (fl_code_get_word (self->before, statement, i)->qualifier
        != fl_code_get_word (self->after, partner, i)->qualifier)
      return FALSE;

  return TRUE;
}

static gboolean
is_minor_change (const Change *self, guint statement, guint partner)
{
  const FlCodeStatement *old = fl_code_get (self->before, statement);
  gboolean is_edited = partner != 0
                       && old->exact_key != fl_code_get (self->after, partner)->exact_key;

  if (is_edited && fl_code_match_is_same (self->match, BEFORE, statement))
    return has_same_qualifiers (self, statement, partner);
  if (is_edited && old->name_token != 0
      && hash_without_modifiers (self->before, statement)
             == hash_without_modifiers (self->after, partner))
    return TRUE;

  switch (old->kind)
    {
    case FL_CODE_FUNCTION:
      return partner == 0 || old->last_child == 0;
    case FL_CODE_VARIABLE:
      return !fl_code_is_executable (self->before, statement)
             && (partner == 0 || !fl_code_has_word (self->before, statement, "= define"));
    case FL_CODE_LABEL:
    case FL_CODE_ARM:
    case FL_CODE_CATCH:
      return FALSE;
    default:
      return !fl_code_is_executable (self->before, statement);
    }
}

static gboolean
is_faulty (const Change *self, guint statement)
{
  const FlCodeStatement *old = fl_code_get (self->before, statement);
  guint partner = get_counterpart (self, BEFORE, statement);

  if (old->n_words == 0 || old->kind == FL_CODE_IMPORT)
    return FALSE;

  return partner == 0 || old->exact_key != fl_code_get (self->after, partner)->exact_key
         || has_new_parent (self, statement, partner);
}

/* Whether the fix takes a statement out of the one around it, as opposed to putting it deeper. */
static gboolean
leaves_parent (const Change *self, guint statement, guint partner)
{
  guint old = find_lasting_parent (self, BEFORE, statement);
  guint new = find_lasting_parent (self, AFTER, partner);

  if (fl_code_get (self->after, new)->kind == FL_CODE_ELSE)
    new = fl_code_get (self->after, new)->parent;
  new = get_counterpart (self, AFTER, new);

  return has_new_parent (self, statement, partner)
         && !(new > old &&new < fl_code_get (self->before, old)->end);
}

/* No ranking can tell two statements on one line apart, nor a label from the statement after it, so
 * they are one fault. */
static gboolean
joins_last_fault (const Change *self, guint statement)
{
  const FlFault *last = self->faults->len > 0
                            ? &g_array_index (self->faults, FlFault, self->faults->len - 1)
                            : NULL;
  const FlCodeStatement *earlier;

  if (last == NULL || last->is_minor)
    return FALSE;

  earlier = fl_code_get (
      self->before,
      g_array_index (last->candidates, FlStatementRef, last->candidates->len - 1).index);

  return earlier->kind == FL_CODE_LABEL
             ? earlier->next == statement
             : earlier->first_line == fl_code_get (self->before, statement)->first_line
                   && earlier->kind != FL_CODE_FUNCTION;
}

static void
add_change (Change *self, guint statement)
{
  guint partner = fl_code_match_get_partner (self->match, BEFORE, statement);
  gboolean is_minor = is_minor_change (self, statement, partner);
  FlFault *fault;

  if (!is_minor && joins_last_fault (self, statement))
    fault = &g_array_index (self->faults, FlFault, self->faults->len - 1);
  else
    {
      fault = fl_fault_array_add (self->faults, FL_FAULT_CHANGED, self->before);
      fault->place = fl_code_get_place_before (self->before, statement);
      fault->mended = (FlStatementRef){ partner != 0 ? self->after : NULL, partner };
      fault->is_minor = is_minor;
    }

  add_candidate (fault->candidates, self->before, statement);
  self->is_changed[statement] = !is_minor;
}

static void
add_changes (Change *self)
{
  g_autoptr (GArray) displaced = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 1; i < self->before->statements->len; i++)
    if (is_faulty (self, i))
      {
        guint partner = get_counterpart (self, BEFORE, i);

        add_change (self, i);
        if (partner != 0 && leaves_parent (self, i, partner))
          g_array_append_val (displaced, i);
      }

  for (guint i = 0; i < displaced->len; i++)
    self->is_displaced[g_array_index (displaced, guint, i)] = TRUE;
}

/* Consecutive statements that the fix inserts, from @first to @last, all with one parent. */
typedef struct
{
  guint first;
  guint last;
} Insertion;

/* The first statement within an insertion that was there before the fix, by its old index; or 0. */
static guint
find_wrapped (const Change *self, Insertion insertion)
{
  for (guint i = insertion.first; i < fl_code_get (self->after, insertion.last)->end; i++)
    {
      if (get_counterpart (self, AFTER, i) != 0 && fl_code_get (self->after, i)->n_words > 0)
        return get_counterpart (self, AFTER, i);
      if (self->is_displaced[fl_code_match_get_partner (self->match, AFTER, i)])
        i = fl_code_get (self->after, i)->end - 1;
    }

  return 0;
}

/* Where an insertion goes in the code before the fix. Returns FALSE if what is around it is new or
 * has moved, so that the insertion is part of another fault. */
static gboolean
find_place (const Change *self, Insertion insertion, FlCodePlace *place)
{
  const FlCodeStatement *first = fl_code_get (self->after, insertion.first);
  guint wrapped = find_wrapped (self, insertion);
  guint parent = get_counterpart (self, AFTER, first->parent);
  guint previous = get_counterpart (self, AFTER, first->previous);
  guint next = get_counterpart (self, AFTER, fl_code_get (self->after, insertion.last)->next);

  if (parent == 0 && first->parent != 0)
    return FALSE;

  if (wrapped != 0)
    *place = fl_code_get_place_before (self->before, wrapped);
  else if (previous != 0)
    *place = fl_code_get_place_after (self->before, previous);
  else if (first->previous == 0)
    *place = (FlCodePlace){ parent, 0 };
  else if (next != 0 && !fl_code_is_clause (self->before, next))
    *place = fl_code_get_place_before (self->before, next);
  else
    *place = fl_code_get_place_at_end (self->before, parent);

  return TRUE;
}

/* What is inserted right beside a changed statement is part of that statement's repair. */
static gboolean
is_beside_change (const Change *self, FlCodePlace place)
{
  return self->is_changed[place.previous != 0 ? place.previous : place.parent]
         || self->is_changed[fl_code_get_statement_at (self->before, place)];
}

/* The first statement of @kind among those of an insertion, or 0. */
static guint
find_kind (const Change *self, Insertion insertion, FlCodeKind kind)
{
  for (guint i = insertion.first; i != 0 && i <= insertion.last;
       i = fl_code_get (self->after, i)->next)
    if (fl_code_get (self->after, i)->kind == kind)
      return i;

  return 0;
}

/* Any statement in a try can be the one that throws. */
static void
add_guarded_statements (const Change *self, guint try_statement, GArray *found)
{
  for (guint i = fl_code_get_first_child (self->after, try_statement);
       i != 0 && !fl_code_is_clause (self->after, i); i = fl_code_get (self->after, i)->next)
    if (fl_code_is_executable (self->before, get_counterpart (self, AFTER, i)))
      g_array_append_vals (found, &(guint){ get_counterpart (self, AFTER, i) }, 1);
}

/* Finds what decides, and what runs, in place of a missing branch. Finds nothing if the insertion
 * is no branch. */
static void
find_branch_candidates (const Change *self, Insertion insertion, GArray *candidates)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  const FlCodeStatement *first = fl_code_get (self->after, insertion.first);
  guint owner = get_counterpart (self, AFTER, first->parent);
  gboolean has_case = find_kind (self, insertion, FL_CODE_LABEL) != 0
                      || find_kind (self, insertion, FL_CODE_ARM) != 0;

  if (has_case && fl_code_get (self->before, owner)->kind == FL_CODE_SWITCH)
    fl_fault_find_missing_case (self->before, owner, candidates);
  else if (first->kind == FL_CODE_ELSE)
    {
      g_array_append_val (found, owner);
      fl_code_find_successors (self->before, fl_code_get_place_after (self->before, owner), found);
    }
  else if (first->kind == FL_CODE_CATCH || first->kind == FL_CODE_FINALLY)
    add_guarded_statements (self, first->parent, found);
  else if (find_kind (self, insertion, FL_CODE_TRY) != 0)
    add_guarded_statements (self, find_kind (self, insertion, FL_CODE_TRY), found);

  add_candidates (candidates, self->before, found);
}

/* Whether an insertion has a statement that runs where it stands, as opposed to declarations. Among
 * a script's statements, one that only defines a function is a declaration too. */
static gboolean
inserts_code (const Change *self, Insertion insertion)
{
  for (guint i = insertion.first; i != 0 && i <= insertion.last;
       i = fl_code_get (self->after, i)->next)
    {
      const FlCodeStatement *statement = fl_code_get (self->after, i);
      gboolean defines_function = statement->kind == FL_CODE_SIMPLE
                                  && statement->last_child == i + 1
                                  && fl_code_get (self->after, i + 1)->name_token != 0
                                  && fl_code_get (self->after, i + 1)->last_line
                                         == statement->last_line
                                  && statement->parent == 0;

      if (statement->kind > FL_CODE_SIMPLE
          || (statement->kind == FL_CODE_SIMPLE && !defines_function
              && fl_code_is_executable (self->after, i)))
        return TRUE;
    }

  return FALSE;
}

/* Broken source can have a class that extends itself. */
#define MOST_SUPERCLASSES 16

static guint
count_parameters (const FlCode *code, guint function)
{
  guint open = fl_code_get (code, function)->name_token + 1;
  guint close = fl_code_get_token (code, open)->partner;
  guint count = close > open + 1;
  int angles = 0;

  for (guint i = open + 1; i < close; i = MAX (fl_code_get_token (code, i)->partner, i) + 1)
    {
      char symbol = *fl_code_get_token (code, i)->start;

      angles += (symbol == '<') - (symbol == '>');
      count += symbol == ',' && angles == 0;
    }

  return count;
}

/* The type called @name: in @code, or else in a file of that name. */
static FlStatementRef
find_type (FlSourceTree *tree, const FlCode *code, const FlToken *name)
{
  g_autofree char *wanted = fl_token_dup (name);
  g_autofree char *prefix = g_strconcat (wanted, ".", NULL);

  for (guint next = 0; code != NULL;)
    {
      for (guint i = 1; i < code->statements->len; i++)
        {
          g_autofree char *own = fl_code_get (code, i)->kind == FL_CODE_TYPE
                                     ? fl_code_dup_name (code, i)
                                     : NULL;

          if (g_strcmp0 (own, wanted) == 0)
            return (FlStatementRef){ code, i };
        }

      for (code = NULL; code == NULL && next < tree->paths->len; next++)
        if (g_ascii_strncasecmp (fl_path_get_name (tree->paths->pdata[next]), prefix,
                                 strlen (prefix))
            == 0)
          code = fl_source_tree_load (tree, tree->paths->pdata[next], NULL);
    }

  return (FlStatementRef){ NULL };
}

/* The superclass is the first name after the type's own, apart from its type parameters. */
static FlStatementRef
find_superclass (FlSourceTree *tree, FlStatementRef type)
{
  const FlCodeStatement *statement = fl_code_get (type.code, type.index);
  int angles = 0;

  for (guint i = 0; i < statement->n_words && statement->name_token != 0; i++)
    {
      const FlToken *token = fl_code_get_word_token (type.code, type.index, i);

      angles += (*token->start == '<') - (*token->start == '>');
      if (angles == 0 && token->kind == FL_TOKEN_WORD && token[1].start[0] != '.'
          && fl_code_get_word (type.code, type.index, i)->token > statement->name_token
          && !fl_token_is (token, "extends implements public protected private"))
        return find_type (tree, type.code, token);
    }

  return (FlStatementRef){ NULL };
}

/* Finds the method that @method would override if it were added to @type, a type of @tree: the
 * nearest in a superclass that has its name and its number of parameters. The result's code is NULL
 * if the tree has none. */
static FlStatementRef
find_overridden_method (FlSourceTree *tree, FlStatementRef type, FlStatementRef method)
{
  guint name = fl_code_hash_name (method.code, method.index);

  if (name == 0 || fl_code_get (method.code, method.index)->kind != FL_CODE_FUNCTION
      || fl_code_get (type.code, type.index)->kind != FL_CODE_TYPE)
    return (FlStatementRef){ NULL };

  for (guint n = 0; n < MOST_SUPERCLASSES; n++)
    {
      type = find_superclass (tree, type);
      if (type.code == NULL)
        break;

      for (guint i = fl_code_get_first_child (type.code, type.index); i != 0;
           i = fl_code_get (type.code, i)->next)
        if (fl_code_get (type.code, i)->kind == FL_CODE_FUNCTION
            && fl_code_hash_name (type.code, i) == name
            && count_parameters (type.code, i) == count_parameters (method.code, method.index))
          return (FlStatementRef){ type.code, i };
    }

  return (FlStatementRef){ NULL };
}

static void
add_missing_members (Change *self, Insertion insertion, FlCodePlace place)
{
  FlFault *fault = NULL;

  for (guint i = insertion.first; i != 0 && i <= insertion.last;
       i = fl_code_get (self->after, i)->next)
    {
      FlStatementRef inherited;

      if (fl_code_get (self->after, i)->kind == FL_CODE_IMPORT
          || fl_code_get (self->after, i)->n_words == 0)
        continue;

      if (fault == NULL)
        fault = fl_fault_array_add (self->faults, FL_FAULT_OMISSION, self->before);
      fault->place = place;
      fault->is_minor = TRUE;
      fault->mended = (FlStatementRef){ self->after, i };

      /* The method that a new one overrides runs in its place. */
      inherited = find_overridden_method (
          self->tree, (FlStatementRef){ self->before, place.parent }, fault->mended);
      if (inherited.code != NULL)
        g_array_append_val (fault->candidates, inherited);
    }
}

static void
add_omission (Change *self, Insertion insertion)
{
  guint mended = insertion.first;
  FlCodePlace place;
  FlFault *fault;

  if (!find_place (self, insertion, &place))
    return;
  if (!inserts_code (self, insertion))
    {
      add_missing_members (self, insertion, place);
      return;
    }
  if (is_beside_change (self, place))
    return;

  while (mended + 1 < fl_code_get (self->after, insertion.last)->end
         && fl_code_get (self->after, mended)->n_words == 0)
    mended++;
  if (fl_code_get (self->after, mended)->n_words == 0 || get_counterpart (self, AFTER, mended) != 0)
    return;

  fault = fl_fault_array_add (self->faults, FL_FAULT_OMISSION, self->before);
  fault->place = place;
  fault->mended = (FlStatementRef){ self->after, mended };
  fault->is_minor = self->before->syntax != FL_SYNTAX_PLAIN
                    && fl_code_find_enclosing (self->before, place.parent, FL_CODE_FUNCTION) == 0;

  find_branch_candidates (self, insertion, fault->candidates);
  if (fault->candidates->len == 0)
    fl_fault_find_neighbours (self->before, place, fault->candidates);
}

static gboolean
is_inserted (const Change *self, guint statement)
{
  return statement != 0 && get_counterpart (self, AFTER, statement) == 0;
}

/* A clause starts an insertion of its own, since it does not run after what precedes it. */
static gboolean
continues_insertion (const Change *self, guint statement)
{
  return is_inserted (self, statement) && !fl_code_is_clause (self->after, statement)
         && is_inserted (self, fl_code_get (self->after, statement)->previous);
}

static void
add_omissions (Change *self)
{
  for (guint i = 1; i < self->after->statements->len; i++)
    if (is_inserted (self, i) && !continues_insertion (self, i))
      {
        Insertion insertion = { i, i };

        while (continues_insertion (self, fl_code_get (self->after, insertion.last)->next))
          insertion.last = fl_code_get (self->after, insertion.last)->next;
        add_omission (self, insertion);
      }
}

/* A changed signature counts only if the fix leaves the function's body alone. */
static void
demote_signatures (Change *self)
{
  g_autofree guint8 *has_fault = g_new0 (guint8, self->before->statements->len);

  for (guint i = 0; i < self->faults->len; i++)
    {
      const FlFault *fault = &g_array_index (self->faults, FlFault, i);

      has_fault[fl_code_find_enclosing (self->before, fault->place.parent, FL_CODE_FUNCTION)] |=
          !fault->is_minor;
    }

  for (guint i = 0; i < self->faults->len; i++)
    {
      FlFault *fault = &g_array_index (self->faults, FlFault, i);

      if (fault->kind == FL_FAULT_CHANGED)
        fault->is_minor |= has_fault[g_array_index (fault->candidates, FlStatementRef, 0).index];
    }
}

/* The index of the first statement that follows the place of a fault. */
static guint
get_position (const FlFault *fault)
{
  return fault->place.previous != 0 ? fl_code_get (fault->code, fault->place.previous)->end
                                    : fault->place.parent + 1;
}

static int
compare_faults (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (get_position (a), get_position (b));
}

static void
add_file (FlSourceTree *tree, const FlCode *before, const FlCode *after, GArray *faults)
{
  g_autoptr (FlCodeMatch) match = fl_code_match_new (before, after);
  g_autofree guint8 *is_changed = g_new0 (guint8, before->statements->len);
  g_autofree guint8 *is_displaced = g_new0 (guint8, before->statements->len);
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (FlFault));
  Change change = { tree, before, after, match, is_changed, is_displaced, own };

  add_changes (&change);
  add_omissions (&change);
  demote_signatures (&change);

  g_array_sort (own, compare_faults);
  g_array_append_vals (faults, own->data, own->len);
}

/* Faults with a higher priority show better where the bug is. */
static guint
get_priority (const FlFault *fault)
{
  return !fault->is_minor ? 2 : fault->candidates->len > 0;
}

static GArray *
keep_best_faults (GArray *faults)
{
  GArray *kept = fl_fault_array_new ();
  guint best = 0;

  for (guint i = 0; i < faults->len; i++)
    best = MAX (best, get_priority (&g_array_index (faults, FlFault, i)));

  /* Faults without candidates cannot be told apart, so one stands for them all. */
  for (guint i = 0; i < faults->len && (best > 0 || kept->len == 0); i++)
    {
      FlFault fault = g_array_index (faults, FlFault, i);

      if (get_priority (&fault) == best)
        {
          g_array_ref (fault.candidates);
          g_array_append_val (kept, fault);
        }
    }

  return kept;
}

GArray *
fl_fix_find_faults (FlSourceTree *before, FlSourceTree *after, GError **error)
{
  g_autoptr (GArray) files = fl_tree_diff (before->snapshot, after->snapshot);
  g_autoptr (GHashTable) sources = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) faults = fl_fault_array_new ();

  for (guint i = 0; i < before->paths->len; i++)
    g_hash_table_add (sources, before->paths->pdata[i]);

  for (guint i = 0; i < files->len; i++)
    {
      const FlFileDiff *file = &g_array_index (files, FlFileDiff, i);
      g_autoptr (FlCode) deleted = NULL;
      const FlCode *old, *new;

      if (file->old_path == NULL || !g_hash_table_contains (sources, file->old_path))
        continue;

      old = fl_source_tree_load (before, file->old_path, error);
      if (old == NULL)
        return NULL;

      if (file->new_path == NULL)
        deleted = fl_code_new (file->old_path, "");
      new = deleted != NULL ? deleted : fl_source_tree_load (after, file->new_path, error);
      if (new == NULL)
        return NULL;

      add_file (before, old, new, faults);
    }

  return keep_best_faults (faults);
}
