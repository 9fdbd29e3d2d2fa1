/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/fl-token.h"

/* The kinds after FL_CODE_SIMPLE direct the flow of control, and those from FL_CODE_IF on have a
 * body or are part of one that does. */
typedef enum
{
  FL_CODE_FILE,
  FL_CODE_IMPORT, /* or a package's declaration */
  FL_CODE_TYPE,
  FL_CODE_FUNCTION, /* or a method, a constructor, an initializer or a lambda */
  FL_CODE_VARIABLE, /* a field, an enum constant or a global variable */
  FL_CODE_SIMPLE,
  FL_CODE_JUMP, /* return, throw, break and the like */
  FL_CODE_IF,
  FL_CODE_ELSE,
  FL_CODE_LOOP,
  FL_CODE_SWITCH,
  FL_CODE_LABEL, /* "case 1:", whose statements follow it */
  FL_CODE_ARM,   /* "case 1 ->", which holds its statements */
  FL_CODE_TRY,
  FL_CODE_CATCH,
  FL_CODE_FINALLY,
  FL_CODE_BLOCK, /* synchronized, with, and others that run their body once */
} FlCodeKind;

/* A statement or a declaration. Statements refer to each other by index. Index 0 is the file, and
 * also stands for "none".
 *
 * An else, a catch and a finally are the last children of their if or try. Braces make no statement
 * of their own. A function or a class within an expression is a child of that statement. */
typedef struct
{
  FlCodeKind kind;
  guint parent;
  guint previous; /* these two are its siblings */
  guint next;
  guint last_child;
  guint end; /* the statements within it are those after it and before this index */

  guint first_token;
  guint name_token; /* 0 if it declares no name */
  guint first_line; /* after any annotations or decorators */
  guint body_line;  /* where a function's body starts */
  guint last_line;

  /* Its own words, without those of the statements within it; see fl-code-words.h. */
  guint first_word;
  guint n_words;
  guint64 exact_key; /* equal for statements that differ only in layout */
  guint64 key;       /* equal also where "final", "this." or a qualifier was added */
  guint64 shape;     /* equal also where names or literals differ */
} FlCodeStatement;

/* A source file as a tree of statements. It is read without a compiler and never fails. In a
 * language that Faultline does not scan, each line is a statement. */
typedef struct
{
  char *path;
  char *text;
  FlSyntax syntax;
  guint traits;       /* FlTrait */
  GArray *tokens;     /* FlToken */
  guint *owners;      /* for each token, the statement that it belongs to */
  GArray *statements; /* FlCodeStatement, each before those within it */
  GArray *words;      /* FlCodeWord */

  /*< private >*/
  guint *statement_of_line;
  guint *function_of_line;
} FlCode;

/* @path says which language @text is in. */
FlCode *fl_code_new (const char *path, const char *text);
void fl_code_free (FlCode *self);

static inline const FlCodeStatement *
fl_code_get (const FlCode *self, guint index)
{
  return &g_array_index (self->statements, FlCodeStatement, index);
}

static inline const FlToken *
fl_code_get_token (const FlCode *self, guint index)
{
  return &g_array_index (self->tokens, FlToken, index);
}

/* The first statement within a statement, or 0. */
static inline guint
fl_code_get_first_child (const FlCode *self, guint index)
{
  return fl_code_get (self, index)->last_child != 0 ? index + 1 : 0;
}

/* The name that a statement declares, or NULL. */
char *fl_code_dup_name (const FlCode *self, guint index);

/* Whether a statement starts with one of @words, which are separated by spaces. */
gboolean fl_code_starts_with (const FlCode *self, guint index, const char *words);

/* The statement itself if it is of @kind, else the nearest of that kind around it, or 0. */
guint fl_code_find_enclosing (const FlCode *self, guint index, FlCodeKind kind);

/* The statement itself if it declares a name, else the nearest around it that does, or 0. */
guint fl_code_find_definition (const FlCode *self, guint index);

/* The first statement that has code on @line, or 0 if the line has only space and comments. */
guint fl_code_find_statement (const FlCode *self, guint line);

/* The function that @line is part of, or 0. A function that is written within the line counts only
 * if there is no other. Except in JavaScript and Python, a lambda is part of the function around
 * it. */
guint fl_code_find_function (const FlCode *self, guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCode, fl_code_free)
