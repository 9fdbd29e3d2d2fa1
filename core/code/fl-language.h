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

typedef struct
{
  const char *name;
  const char *extensions; /* each between spaces */
  FlSyntax syntax;
  gboolean needs_jvm;
} FlLanguage;

/* The programming language that a file's name says it is in, or NULL. */
const FlLanguage *fl_language_for_path (const char *path);
FlSyntax fl_syntax_for_path (const char *path);

/* The language that most of @paths are in, or NULL if none is in any. */
const FlLanguage *fl_language_find_commonest (GPtrArray *paths);

G_END_DECLS
