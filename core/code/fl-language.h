#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Languages that are written alike, as far as comments, strings and functions go. */
typedef enum
{
  FL_SYNTAX_PLAIN, /* nothing is known of it */
  FL_SYNTAX_JAVA,
  FL_SYNTAX_JAVASCRIPT,
  FL_SYNTAX_PYTHON,
  FL_SYNTAX_C,
} FlSyntax;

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
  const char *extensions; /* each between spaces */
  FlSyntax syntax;
  gboolean needs_jvm;
  guint traits; /* FlTrait */
} FlLanguage;

/* The programming language that a file's name says it is in, or NULL. */
const FlLanguage *fl_language_for_path (const char *path);
FlSyntax fl_syntax_for_path (const char *path);

/* The language that most of @paths are in, or NULL if none is in any. */
const FlLanguage *fl_language_find_commonest (GPtrArray *paths);

G_END_DECLS
