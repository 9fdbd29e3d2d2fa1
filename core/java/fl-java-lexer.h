#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  FL_JAVA_END,     /* follows the last token */
  FL_JAVA_WORD,    /* a name or a keyword */
  FL_JAVA_LITERAL, /* a number, a character, a string or a text block */
  FL_JAVA_SYMBOL,  /* one character of punctuation, so ">>" is two tokens */
} FlJavaTokenKind;

typedef struct
{
  guint32 offset;
  guint32 length;
  guint32 line;    /* where it starts, from 1 */
  guint32 partner; /* for an opening bracket, the token that closes it; else the token itself */
  guint8 kind;
  char symbol;     /* 0 unless it is a symbol */
  guint8 unclosed; /* an opening bracket whose partner is just the last token within it */
} FlJavaToken;

/* Splits source, whose lines end in "\n", into an array of FlJavaToken without its comments. It
 * accepts any text: a string that is left open ends with its line, and a bracket that is left open
 * ends with the block around it. */
GArray *fl_java_tokenize (const char *text);

static inline gboolean
fl_java_token_is (const FlJavaToken *token, const char *text, const char *word)
{
  return token->length == strlen (word) && memcmp (text + token->offset, word, token->length) == 0;
}

G_END_DECLS
