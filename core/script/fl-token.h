#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define FL_NO_TOKEN G_MAXUINT32

typedef enum
{
  FL_TOKEN_END, /* what lies before the first token and after the last */
  FL_TOKEN_WORD,
  FL_TOKEN_VALUE,  /* a number, a regular expression, or a word of JSX's text */
  FL_TOKEN_STRING, /* or a piece of a template, between its pairs of "${" and "}" */
  FL_TOKEN_SYMBOL,
  /* Punctuation that has no text: braces for Python's indentation, semicolons for the ends of its
   * lines, and parentheses around JSX. So both languages are nested by brackets alone. */
  FL_TOKEN_MARK,
} FlTokenKind;

typedef struct
{
  guint32 offset;
  guint32 length;
  guint32 line;      /* where it starts, from 1 */
  guint32 partner;   /* for an opening bracket, the token that closes it; else the token itself */
  guint32 outer;     /* the bracket that it is in, or that it closes; or FL_NO_TOKEN */
  guint32 inner_end; /* if other nodes than the one around it start here, the token after them */
  guint8 kind;
  char symbol; /* 0 for all but punctuation, and for an operator of several characters */
  guint8 starts_line;
  guint8 n_lead; /* the bytes of a string's prefix and quotes */
  guint8 n_trail;
} FlToken;

/* Each splits source, whose lines end in "\n", into an array of FlToken without its comments. They
 * accept any text: a string that is left open ends with its line, and a bracket that is left open
 * ends with the block around it. */
GArray *fl_js_tokenize (const char *text);
GArray *fl_python_tokenize (const char *text);

G_END_DECLS
