/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "code/fl-code.h"

/* The words of a statement are its own tokens, without those that say nothing about what it does:
 * braces around a body, "else", the semicolon at its end, a comma before a closing bracket,
 * "final", and annotations for the compiler. A qualifier such as "this." or "java.util." is kept
 * apart from the word that it qualifies. */
typedef struct
{
  guint token;
  guint hash;
  guint qualifier; /* a hash, or 0 if it has none */
} FlCodeWord;

/* Fills in the words and the keys of each statement. fl_code_new() calls this. */
void fl_code_find_words (FlCode *self);

static inline const FlCodeWord *
fl_code_get_word (const FlCode *self, guint statement, guint index)
{
  return &g_array_index (self->words, FlCodeWord,
                         fl_code_get (self, statement)->first_word + index);
}

static inline const FlToken *
fl_code_get_word_token (const FlCode *self, guint statement, guint index)
{
  return fl_code_get_token (self, fl_code_get_word (self, statement, index)->token);
}

/* Whether a token is a name, a keyword or a literal, as opposed to punctuation. */
static inline gboolean
fl_code_token_has_content (const FlToken *token)
{
  return token->kind == FL_TOKEN_WORD || fl_token_is_quoted (token);
}

/* Whether a statement has one of @words, which are separated by spaces, among its own words. */
gboolean fl_code_has_word (const FlCode *self, guint statement, const char *words);

/* A hash of the name that a statement declares, as its FlCodeWord has it; 0 if it declares none. */
guint fl_code_hash_name (const FlCode *self, guint statement);

/* A table from the hash of each word to a GArray of the statements that have it, as guint. */
GHashTable *fl_code_index_words (const FlCode *self);

/* Whether two statements have the same words. A qualifier that only one of them has makes no
 * difference, but "Integer.MAX_VALUE" is not "Long.MAX_VALUE". */
gboolean fl_code_is_same (const FlCode *one, guint a, const FlCode *other, guint b);
