#pragma once

#include "code/fl-language.h"

G_BEGIN_DECLS

/* In Java, any member. Where the syntax is not known, the whole file is one, from line 0. */
typedef struct
{
  char *name; /* or NULL */
  guint first_line;
  guint body_line; /* of the brace or the arrow's value; else the first */
  guint last_line;
  guint first_word; /* its words are those from this up to, but not including, the next */
  guint end_word;
} FlCodeFunction;

/* A source file in any language, apart from how it is laid out. */
typedef struct
{
  FlSyntax syntax;
  GStrv lines;          /* without comments, and without indentation where that means nothing */
  GByteArray *has_code; /* a flag for each line, by its number */
  GArray *words;        /* the line of each name and keyword */
  GArray *functions;    /* FlCodeFunction, with one that holds another before it */
} FlCode;

/* @path says which language @text is in. */
FlCode *fl_code_new (const char *path, const char *text);
void fl_code_free (FlCode *self);

gboolean fl_code_has_line (const FlCode *self, guint line);

/* The indentation of a line that has code. */
guint fl_code_get_indent (const FlCode *self, guint line);

/* The innermost function that has all the lines from @first to @last, or NULL. */
const FlCodeFunction *fl_code_find_function (const FlCode *self, guint first, guint last);

/* The next function further out than @function that has @line, or NULL. */
const FlCodeFunction *fl_code_find_outer (const FlCode *self,
                                          const FlCodeFunction *function,
                                          guint line);

/* The function that a line is part of, or NULL. One that is written within the line counts only if
 * there is no other. */
const FlCodeFunction *fl_code_find_owner (const FlCode *self, guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCode, fl_code_free)

G_END_DECLS
