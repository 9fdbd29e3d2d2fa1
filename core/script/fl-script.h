/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/fl-token.h"

#define FL_SCRIPT_TOP G_MAXUINT

/* Stands in a test's title for a part that is computed at run time. */
#define FL_TITLE_PLACEHOLDER "${…}"

typedef enum
{
  FL_SCRIPT_SUITE, /* a "describe", or a Python class */
  FL_SCRIPT_BLOCK, /* JavaScript around tests: a loop, a condition or a function */
  FL_SCRIPT_TEST,
  FL_SCRIPT_DOCTEST, /* its outer node is the Python function or class that it documents */
  FL_SCRIPT_HOOK,    /* runs for the tests of its suite without being named by them */
  FL_SCRIPT_FUNCTION,
  FL_SCRIPT_VARIABLE,
  FL_SCRIPT_IMPORT, /* of one name, or of none */
  FL_SCRIPT_STATEMENT,
} FlScriptKind;

/* A declaration or statement at the top of a file, or directly in a suite or a block. The bodies of
 * tests and functions have no nodes but doctests. A statement that binds several names has a node
 * for each name. */
typedef struct
{
  FlScriptKind kind;
  guint outer; /* the node around it, or FL_SCRIPT_TOP */
  guint first; /* its tokens, with its decorators and without its semicolon */
  guint end;
  guint name_first; /* the tokens of its name or title, if any */
  guint name_end;
  const char *name;     /* what it binds, or NULL */
  const char *title;    /* of a suite or a test in JavaScript; else NULL */
  const char *exported; /* its name for other JavaScript modules, or NULL */
  const char *fixture;  /* its name as a fixture of pytest's, or NULL */
  const char *module;   /* of an import, as it is written */
  const char *member;   /* the imported name; NULL for the whole module, "*" for all its names */
  gboolean is_off;      /* it is marked to be skipped */
  gboolean is_optional; /* a suite whose title some versions of its runner leave out */
} FlScriptNode;

/* What a JavaScript or Python file declares, in the order of the source. It is read without an
 * interpreter and never fails: what makes no sense is passed over. */
typedef struct
{
  FlSyntax syntax;
  const char *text;
  GArray *tokens; /* FlToken */
  GArray *nodes;  /* FlScriptNode */

  /*< private >*/
  GStringChunk *names;
  guint *inner_ends; /* for a token at which nested nodes start, the token after them */
} FlScript;

/* fl_script_new() only finds the tokens, and fl_script_scan() the nodes too. @text must outlive the
 * result, and its lines end in "\n". */
FlScript *fl_script_new (FlSyntax syntax, const char *text);
FlScript *fl_script_scan (FlSyntax syntax, const char *text);
void fl_script_free (FlScript *self);

gboolean fl_script_has_tests (const FlScript *self);

/* Returns the source of a node, with its indentation. For a suite or a block, that is only the
 * heading. */
const char *fl_script_get_source (const FlScript *self, const FlScriptNode *node, gsize *length);

/* The first token from @index on that belongs to @node and to no node within it; or its end. */
guint fl_script_find_own (const FlScript *self, const FlScriptNode *node, guint index);

/* Appends what the string at @index holds, without its escapes. */
void fl_script_append_string (const FlScript *self, guint index, GString *value);

/* Whether the token at @index is a word or a symbol among @words, which are separated by spaces. */
gboolean fl_script_is (const FlScript *self, guint index, const char *words);

/* Returns the first token from @index on that is one of @symbols and outside brackets, or @end. */
guint fl_script_find_symbol (const FlScript *self, guint index, guint end, const char *symbols);

static inline const FlScriptNode *
fl_script_get_node (const FlScript *self, guint index)
{
  return &g_array_index (self->nodes, FlScriptNode, index);
}

/* An index outside the array, even (guint) -1, gives a token of the kind FL_TOKEN_END. */
static inline const FlToken *
fl_script_get_token (const FlScript *self, guint index)
{
  static const FlToken end = { .start = "", .outer = FL_NO_TOKEN };

  return index < self->tokens->len ? &g_array_index (self->tokens, FlToken, index) : &end;
}

static inline FlTokenKind
fl_script_get_kind (const FlScript *self, guint index)
{
  return fl_script_get_token (self, index)->kind;
}

static inline char
fl_script_get_symbol (const FlScript *self, guint index)
{
  return fl_script_get_token (self, index)->symbol;
}

/* The token after the one at @index or, if that opens a bracket, after the one that closes it. */
static inline guint
fl_script_skip (const FlScript *self, guint index)
{
  return MAX (fl_script_get_token (self, index)->partner, index) + 1;
}

static inline char *
fl_script_dup_token (const FlScript *self, guint index)
{
  return fl_token_dup (fl_script_get_token (self, index));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScript, fl_script_free)
