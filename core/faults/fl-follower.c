/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/fl-follower.h"

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "base/fl-text.h"
#include "code/fl-code-flow.h"
#include "code/fl-code-words.h"
#include "faults/fl-code-match.h"
#include "faults/fl-similarity.h"

/* How many statements around the place of an omission are searched. */
#define SEARCH_RADIUS 32

/* Where the statements of one file are in the other version. */
typedef struct
{
  FlCodeMatch *main; /* with the file of the same name, or NULL if there is none */
  GPtrArray *moves;  /* an FlCodeMatch with each other file, the best first; NULL until needed */
  GHashTable *words; /* from fl_code_index_words(); NULL until needed */
} FileMatches;

struct _FlFollower
{
  FlSourceTree *from;
  FlSourceTree *to;
  GHashTable *files;   /* from an FlCode of the first tree to its Whereabouts */
  GHashTable *origins; /* from a path of the second tree to the same file's path in the first */
  GHashTable *targets; /* the reverse */
  GError *error;
};

static void
file_matches_free (FileMatches *self)
{
  g_clear_pointer (&self->main, fl_code_match_free);
  g_clear_pointer (&self->moves, g_ptr_array_unref);
  g_clear_pointer (&self->words, g_hash_table_unref);
  g_free (self);
}

/* A file is the one with the same path or else, among the paths that only the other version has,
 * the one with the same name whose folders end most alike. */
static void
pair_files (FlFollower *self)
{
  g_autoptr (GHashTable) by_name = fl_multimap_new ();

  for (guint i = 0; i < self->to->paths->len; i++)
    {
      char *path = self->to->paths->pdata[i];

      if (!fl_snapshot_has (self->from->snapshot, path))
        fl_multimap_add (by_name, fl_path_get_name (path), path);
    }

  for (guint i = 0; i < self->from->paths->len; i++)
    {
      char *path = self->from->paths->pdata[i];
      char *best = fl_snapshot_has (self->to->snapshot, path) ? path : NULL;
      GPtrArray *namesakes = best == NULL ? g_hash_table_lookup (by_name, fl_path_get_name (path))
                                          : NULL;

      for (guint j = 0; namesakes != NULL && j < namesakes->len; j++)
        if (best == NULL
            || fl_text_count_common_suffix (path, namesakes->pdata[j])
                   > fl_text_count_common_suffix (path, best))
          best = namesakes->pdata[j];

      if (best != NULL)
        {
          const char *rival = g_hash_table_lookup (self->origins, best);

          if (rival != NULL
              && fl_text_count_common_suffix (rival, best)
                     >= fl_text_count_common_suffix (path, best))
            continue;
          if (rival != NULL)
            g_hash_table_remove (self->targets, rival);
          g_hash_table_insert (self->targets, path, best);
          g_hash_table_insert (self->origins, best, path);
        }
    }
}

FlFollower *
fl_follower_new (FlSourceTree *from, FlSourceTree *to)
{
  FlFollower *self = g_new0 (FlFollower, 1);

  self->from = from;
  self->to = to;
  self->files = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) file_matches_free);
  self->origins = g_hash_table_new (g_str_hash, g_str_equal);
  self->targets = g_hash_table_new (g_str_hash, g_str_equal);
  pair_files (self);

  return self;
}

void
fl_follower_free (FlFollower *self)
{
  g_hash_table_unref (self->files);
  g_hash_table_unref (self->origins);
  g_hash_table_unref (self->targets);
  g_clear_error (&self->error);
  g_free (self);
}

gboolean
fl_follower_check (FlFollower *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_error_copy (self->error));

  return FALSE;
}

static const FlCode *
load (FlFollower *self, FlSourceTree *tree, const char *path)
{
  return fl_source_tree_load (tree, path, self->error == NULL ? &self->error : NULL);
}

static FileMatches *
get_matches (FlFollower *self, const FlCode *code)
{
  FileMatches *matches = g_hash_table_lookup (self->files, code);

  if (matches == NULL)
    {
      const char *path = g_hash_table_lookup (self->targets, code->path);
      const FlCode *other = path != NULL ? load (self, self->to, path) : NULL;

      matches = g_new0 (FileMatches, 1);
      matches->main = other != NULL ? fl_code_match_new (code, other) : NULL;
      g_hash_table_insert (self->files, (gpointer) code, matches);
    }

  return matches;
}

/* How much of side 0 a match accounts for. An equal statement counts twice. */
static guint
count_paired_words (const FlCodeMatch *match)
{
  const FlCode *code = fl_code_match_get_code (match, 0);
  guint count = 0;

  for (guint i = 1; i < code->statements->len; i++)
    if (fl_code_match_get_partner (match, 0, i) != 0)
      count += fl_code_get (code, i)->n_words * (fl_code_match_is_same (match, 0, i) ? 2 : 1);

  return count;
}

static int
compare_matches (gconstpointer a, gconstpointer b, gpointer counts)
{
  return FL_COMPARE (GPOINTER_TO_UINT (g_hash_table_lookup (counts, *(gpointer *) b)),
                     GPOINTER_TO_UINT (g_hash_table_lookup (counts, *(gpointer *) a)));
}

/* Matches what @code has beyond its own counterpart with what the file at @path has beyond its own.
 * Code that is in that file in both versions is a twin of the fault, and not the fault. */
static FlCodeMatch *
match_other_file (FlFollower *self, const FlCode *code, const char *path)
{
  const char *origin = g_hash_table_lookup (self->origins, path);
  const FlCode *other, *own;

  if (fl_syntax_for_path (path) != code->syntax || g_strcmp0 (origin, code->path) == 0
      || fl_snapshot_shares (self->from->snapshot, self->to->snapshot, path))
    return NULL;

  /* A partial clone may lack the file. */
  other = fl_source_tree_load (self->to, path, NULL);
  own = other != NULL && origin != NULL ? fl_source_tree_load (self->from, origin, NULL) : NULL;

  return other != NULL
             ? fl_code_match_new_for_moves (code, get_matches (self, code)->main, other,
                                            own != NULL ? get_matches (self, own)->main : NULL)
             : NULL;
}

static GPtrArray *
find_moves (FlFollower *self, const FlCode *code)
{
  GPtrArray *moves = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_code_match_free);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->to->paths->len; i++)
    {
      g_autoptr (FlCodeMatch) match = match_other_file (self, code, self->to->paths->pdata[i]);
      guint count = match != NULL ? count_paired_words (match) : 0;

      if (count > 0)
        {
          g_hash_table_insert (counts, match, GUINT_TO_POINTER (count));
          g_ptr_array_add (moves, g_steal_pointer (&match));
        }
    }
  g_ptr_array_sort_with_data (moves, compare_matches, counts);

  return moves;
}

/* Whether a statement is one such as "break" or "return null", which any function can have. */
static gboolean
is_trivial (const FlCode *code, guint index)
{
  guint n_words = fl_code_get (code, index)->n_words;

  for (guint i = 1; i < n_words && n_words <= 3; i++)
    {
      const FlToken *token = fl_code_get_word_token (code, index, i);

      if (token->kind == FL_TOKEN_WORD && !g_ascii_isdigit (*token->start)
          && !fl_token_is (token, "null true false None True False nil NULL this self"))
        return FALSE;
    }

  return n_words <= 3 && fl_code_get (code, index)->kind != FL_CODE_SIMPLE
         && fl_code_get (code, index)->name_token == 0;
}

/* The statement before another. That of the first statement of an else is the if. */
static guint
get_previous (const FlCode *code, guint index)
{
  const FlCodeStatement *statement = fl_code_get (code, index);
  const FlCodeStatement *parent = fl_code_get (code, statement->parent);

  return statement->previous == 0 && parent->kind == FL_CODE_ELSE ? parent->parent
                                                                  : statement->previous;
}

/* The partner of a commonplace statement counts only if a neighbour of each is a pair as well. */
static guint
get_sure_partner (const FlCodeMatch *match, guint index)
{
  const FlCode *here = fl_code_match_get_code (match, 0);
  const FlCode *there = fl_code_match_get_code (match, 1);
  guint partner = fl_code_match_get_partner (match, 0, index);
  const FlCodeStatement *one = fl_code_get (here, index);
  const FlCodeStatement *other = fl_code_get (there, partner);
  const guint neighbours[][2] = { { one->parent, other->parent },
                                  { get_previous (here, index), get_previous (there, partner) },
                                  { one->next, other->next } };

  if (partner == 0 || one->parent == 0 || !is_trivial (here, index))
    return partner;

  for (gsize i = 0; i < G_N_ELEMENTS (neighbours); i++)
    if (neighbours[i][1] != 0
        && fl_code_match_get_partner (match, 0, neighbours[i][0]) == neighbours[i][1])
      return partner;

  return 0;
}

/* The match in which a statement has a partner, or NULL. The file itself, at index 0, has one in
 * the match that pairs the most of it. */
static const FlCodeMatch *
find_match (FlFollower *self, const FlCode *code, guint index)
{
  FileMatches *matches = get_matches (self, code);

  if (matches->main != NULL && (index == 0 || get_sure_partner (matches->main, index) != 0))
    return matches->main;

  if (matches->moves == NULL)
    matches->moves = find_moves (self, code);
  for (guint i = 0; i < matches->moves->len; i++)
    if (index == 0 || get_sure_partner (matches->moves->pdata[i], index) != 0)
      return matches->moves->pdata[i];

  return NULL;
}

static FlStatementRef
get_partner (const FlCodeMatch *match, guint index)
{
  return (FlStatementRef){ fl_code_match_get_code (match, 1),
                           fl_code_match_get_partner (match, 0, index) };
}

/* How much of one statement's value the other must have. */
#define LEAST_SHARE 0.7

/* A statement that has only a part of the sought one must fit better, since any small one fits. */
#define EXTRA_FOR_PART 0.1

/* How many statements around the expected place are searched, and how many callers. */
#define MERGE_RADIUS 24
#define MOST_CALLERS 16

typedef struct
{
  const FlCodeMatch *match;
  FlTerms *value;
  FlTerms *whole;
  guint best;
  double best_share;
} Search;

/* A statement that has an equal partner is a twin of the one that is sought, and not that one. */
static void
try_statement (Search *self, guint index)
{
  const FlCode *code = fl_code_match_get_code (self->match, 1);
  g_autoptr (FlTerms) value = NULL;
  g_autoptr (FlTerms) whole = NULL;
  double share;

  if (!fl_code_is_executable (code, index) || fl_code_match_is_same (self->match, 1, index))
    return;

  whole = fl_terms_new (code, index, index + 1);
  share = MAX (fl_terms_get_share (self->value, whole), fl_terms_get_share (self->whole, whole));
  if (fl_code_match_get_partner (self->match, 1, index) == 0)
    {
      value = fl_terms_new_for_value (code, index);
      share = MAX (share, fl_terms_get_share (value, self->whole) - EXTRA_FOR_PART);
    }

  if (share >= LEAST_SHARE && share > self->best_share)
    {
      self->best = index;
      self->best_share = share;
    }
}

/* Searches side 1 around the partner of the last statement up to @index that has one, within the
 * function. */
static void
search_near (Search *self, guint index)
{
  const FlCode *there = fl_code_match_get_code (self->match, 1);
  guint function = fl_code_find_definition (fl_code_match_get_code (self->match, 0), index);
  guint first = MAX (index, function + MERGE_RADIUS) - MERGE_RADIUS;
  guint center, scope;

  while (index > first && fl_code_match_get_partner (self->match, 0, index) == 0)
    index--;

  center = fl_code_match_get_partner (self->match, 0, index);
  if (center == 0)
    return;

  scope = fl_code_find_definition (there, center);
  for (guint i = center; i < MIN (center + MERGE_RADIUS, fl_code_get (there, scope)->end); i++)
    try_statement (self, i);
  for (guint i = center; i-- > MAX (center, scope + MERGE_RADIUS) - MERGE_RADIUS;)
    try_statement (self, i);
}

/* Finds a statement of side 0 that has no partner because side 1 divides the code differently: a
 * variable or a function is inlined there, or a long statement is split. Returns the statement of
 * side 1 that has most of its code, or 0. @words is fl_code_index_words() of side 0. */
static guint
find_merged_code (const FlCodeMatch *match, GHashTable *words, guint statement)
{
  const FlCode *code = fl_code_match_get_code (match, 0);
  guint function = fl_code_find_definition (code, statement);
  g_autoptr (FlTerms) value = fl_terms_new_for_value (code, statement);
  g_autoptr (FlTerms) whole = fl_terms_new (code, statement, statement + 1);
  Search search = { .match = match, .value = value, .whole = whole };
  GArray *callers = fl_code_match_get_partner (match, 0, function) == 0 ? g_hash_table_lookup (
                        words, GUINT_TO_POINTER (fl_code_hash_name (code, function)))
                                                                        : NULL;

  if (!fl_code_is_executable (code, statement))
    return 0;

  search_near (&search, statement);
  for (guint i = 0; callers != NULL && i < MIN (callers->len, MOST_CALLERS); i++)
    search_near (&search, g_array_index (callers, guint, i));

  return search.best;
}

/* The statement of the other version that has the code of one without a partner, or 0. It is in the
 * main match. */
static guint
find_merged (FlFollower *self, const FlCode *code, guint index)
{
  FileMatches *matches = get_matches (self, code);

  if (matches->main == NULL || index == 0)
    return 0;
  if (matches->words == NULL)
    matches->words = fl_code_index_words (code);

  return find_merged_code (matches->main, matches->words, index);
}

/* What a statement is in the other version. Its code is NULL if it is absent. */
static FlStatementRef
follow_statement (FlFollower *self, FlStatementRef statement)
{
  const FlCodeMatch *main = get_matches (self, statement.code)->main;
  const FlCodeMatch *match;
  guint merged = main != NULL && get_sure_partner (main, statement.index) == 0
                     ? find_merged (self, statement.code, statement.index)
                     : 0;

  if (merged != 0)
    return (FlStatementRef){ fl_code_match_get_code (main, 1), merged };

  match = find_match (self, statement.code, statement.index);

  return match != NULL ? get_partner (match, statement.index) : (FlStatementRef){ NULL };
}

static gboolean
are_same (FlStatementRef one, FlStatementRef other)
{
  return one.code != NULL && other.code != NULL
         && fl_code_is_same (one.code, one.index, other.code, other.index);
}

/* Finds the place of an omission by the statements beside it, or else by the one around it. Returns
 * the match that it was found in, or NULL. */
static const FlCodeMatch *
follow_place (FlFollower *self, const FlCode *code, FlCodePlace place, FlCodePlace *there)
{
  guint next = fl_code_get_statement_at (code, place);
  const FlCodeMatch *match = find_match (self, code, place.parent);
  const FlCodeMatch *own = match != NULL ? match : get_matches (self, code)->main;
  gboolean has_neighbour = own != NULL
                           && (get_sure_partner (own, place.previous) != 0
                               || get_sure_partner (own, next) != 0);
  guint previous = place.previous;
  const FlCode *other;

  /* The statements may have been taken out into a function of another file. */
  if (match == NULL && !has_neighbour && previous != 0)
    match = find_match (self, code, previous);
  if (match == NULL && !has_neighbour && next != 0)
    match = find_match (self, code, next);
  if (match == NULL && has_neighbour)
    match = own;
  if (match == NULL)
    return NULL;

  other = fl_code_match_get_code (match, 1);
  while (previous != 0 && get_sure_partner (match, previous) == 0
         && get_sure_partner (match, next) == 0)
    previous = fl_code_get (code, previous)->previous;

  if (get_sure_partner (match, previous) != 0)
    *there = fl_code_get_place_after (other, get_sure_partner (match, previous));
  else if (get_sure_partner (match, next) != 0)
    *there = fl_code_get_place_before (other, get_sure_partner (match, next));
  else if (next == 0 && place.previous != 0)
    *there = fl_code_get_place_at_end (other, get_partner (match, place.parent).index);
  else
    *there = (FlCodePlace){ get_partner (match, place.parent).index, 0 };

  return match;
}

/* Whether the other version has the missing statement at the place of an omission. */
static gboolean
has_missing_statement (const FlFault *fault, const FlCodeMatch *match, FlCodePlace place)
{
  const FlCode *code = fl_code_match_get_code (match, 1);
  guint first = place.previous != 0 ? fl_code_get (code, place.previous)->end : place.parent + 1;
  guint end = MIN (fl_code_get (code, place.parent)->end, first + SEARCH_RADIUS);

  for (guint i = MAX (first, SEARCH_RADIUS + place.parent) - SEARCH_RADIUS; i < end; i++)
    if (fl_code_match_get_partner (match, 1, i) == 0 && fl_code_get (code, i)->n_words > 2
        && are_same (fault->mended, (FlStatementRef){ code, i }))
      return TRUE;

  return FALSE;
}

void
fl_followed_fault_free (FlFollowedFault *self)
{
  g_array_unref (self->candidates);
  g_free (self);
}

/* Whether a statement that was beside or around the place of an omission is part of another now. */
static gboolean
has_merged_neighbour (FlFollower *self, const FlFault *fault)
{
  FlCodePlace place = fault->place;
  guint parent = fl_code_get (fault->code, place.parent)->kind == FL_CODE_ELSE
                     ? fl_code_get (fault->code, place.parent)->parent
                     : place.parent;

  return find_merged (self, fault->code, parent) != 0
         || find_merged (self, fault->code, place.previous) != 0
         || find_merged (self, fault->code, fl_code_get_statement_at (fault->code, place)) != 0;
}

/* Whether the statement around an omission was rewritten, as a switch is from a chain of ifs, and
 * what it holds is still there. */
static gboolean
has_rewritten_parent (FlFollower *self, const FlFault *fault)
{
  const FlCodeMatch *match = get_matches (self, fault->code)->main;
  guint first = fault->place.parent;
  guint end = MIN (fl_code_get (fault->code, first)->end, first + SEARCH_RADIUS);

  for (guint i = first + 1; match != NULL && i < end; i++)
    if (get_sure_partner (match, i) != 0 && fl_code_match_is_same (match, 0, i))
      return TRUE;

  return FALSE;
}

/* A candidate is left out where the other version has the fix's statement in its place. */
static void
follow_candidates (FlFollower *self, const FlFault *fault, FlFollowedFault *followed)
{
  for (guint i = 0; i < fault->candidates->len; i++)
    {
      FlStatementRef here = g_array_index (fault->candidates, FlStatementRef, i);
      FlStatementRef there = follow_statement (self, here);
      gboolean is_same = are_same (here, there);
      gboolean is_mended = fault->kind == FL_FAULT_CHANGED && !is_same
                           && are_same (fault->mended, there);

      if (!is_same)
        followed->match = FL_MATCH_EDITED;
      if (there.code != NULL && !is_mended)
        g_array_append_val (followed->candidates, there);
    }
}

/* Finds the candidates of an omission afresh at its place, since it has none of its old ones. */
static void
find_new_candidates (const FlFault *fault, FlCodePlace place, FlFollowedFault *followed)
{
  guint first = g_array_index (fault->candidates, FlStatementRef, 0).index;
  gboolean lacks_case = first == fault->place.parent
                        && fl_code_get (fault->code, first)->kind == FL_CODE_SWITCH;

  if (lacks_case && fl_code_get (followed->code, place.parent)->kind == FL_CODE_SWITCH)
    fl_fault_find_missing_case (followed->code, place.parent, followed->candidates);
  else
    fl_fault_find_neighbours (followed->code, place, followed->candidates);
}

FlFollowedFault *
fl_follower_follow (FlFollower *self, const FlFault *fault)
{
  g_autoptr (FlFollowedFault) followed = g_new0 (FlFollowedFault, 1);
  const FlCodeMatch *home = NULL;
  FlCodePlace place = { 0 };

  followed->candidates = g_array_new (FALSE, FALSE, sizeof (FlStatementRef));
  followed->match = FL_MATCH_SAME;

  if (fault->kind == FL_FAULT_OMISSION)
    {
      home = follow_place (self, fault->code, fault->place, &place);
      if (home != NULL ? has_missing_statement (fault, home, place)
                       : !has_merged_neighbour (self, fault) && !has_rewritten_parent (self, fault))
        return NULL;
    }

  follow_candidates (self, fault, followed);
  if (home != NULL)
    followed->code = fl_code_match_get_code (home, 1);
  else if (followed->candidates->len > 0)
    followed->code = g_array_index (followed->candidates, FlStatementRef, 0).code;
  else
    return NULL;

  if (followed->candidates->len == 0 && fault->candidates->len > 0)
    {
      /* A missing override is no fault where there is no method to override. */
      if (fl_code_get (fault->code, fault->place.parent)->kind == FL_CODE_TYPE)
        return NULL;
      find_new_candidates (fault, place, followed);
    }

  return g_steal_pointer (&followed);
}
