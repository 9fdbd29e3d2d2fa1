/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A family of languages that write comments, strings and functions alike. */
typedef enum
{

  FL_SYNTAX_JAVA,
  FL_SYNTAX_JAVASCRIPT,
  FL_SYNTAX_PYTHON,
  FL_SYNTAX_C,
  FL_SYNTAX_PLAIN, /* nothing is known of it */
} FlSyntax;

/* The miner traces tests in the syntaxes that come before this number. */
#define FL_N_TRACED_SYNTAXES (FL_SYNTAX_PYTHON + 1)

/* The languages whose comments and strings fl_mask_code() can tell apart. */
typedef enum
{
  FL_LANGUAGE_JAVA,
  FL_LANGUAGE_JAVASCRIPT,
  FL_LANGUAGE_PYTHON,
  FL_LANGUAGE_C_SHARP,
  FL_LANGUAGE_GROOVY,
  FL_LANGUAGE_KOTLIN,
} FlLanguageId;

/* Where the languages with braces differ in how they write statements. */
typedef enum
{
  FL_TRAIT_LINE_ENDS_STATEMENT = 1 << 0, /* a statement needs no semicolon */
  FL_TRAIT_BARE_CONDITIONS = 1 << 1,     /* a condition needs no parentheses */
  FL_TRAIT_BRACES_HOLD_CODE = 1 << 2,    /* there are no literals in braces */
  FL_TRAIT_CASES_STAND_ALONE = 1 << 3,   /* a case does not fall through to the next */
  FL_TRAIT_HASH_DIRECTIVES = 1 << 4,     /* a line that starts with # is for the preprocessor */
} FlTrait;

typedef struct
{
  const char *name;
  const char *extensions; /* separated by spaces */
  FlSyntax syntax;
  gboolean needs_jvm;
  guint traits; /* FlTrait */
} FlLanguage;

/* Returns the language that a file's extension stands for, or NULL. */
const FlLanguage *fl_language_for_path (const char *path);

/* The syntax of that language, or FL_SYNTAX_PLAIN. */
FlSyntax fl_syntax_for_path (const char *path);

/* As fl_syntax_for_path(), but FL_SYNTAX_PLAIN for a file whose tests the miner does not trace: one
 * in another language, or in a package that the project has copied into its repository. */
FlSyntax fl_traced_syntax_for_path (const char *path);

static inline gboolean
fl_syntax_is_script (FlSyntax syntax)
{
  return syntax == FL_SYNTAX_JAVASCRIPT || syntax == FL_SYNTAX_PYTHON;
}

/* The language that most of @paths are in, or NULL if none is in any. */
const FlLanguage *fl_language_find_commonest (GPtrArray *paths);
