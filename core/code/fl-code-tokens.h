#pragma once

#include "code/fl-language.h"

G_BEGIN_DECLS

typedef struct
{
  const char *start;
  guint length;
  guint line;
  guint last_line; /* a string can span several */
  guint partner;   /* for a bracket, the index of the other one; else the token's own */
  guint depth;     /* how many brackets are open around it */
  gboolean is_word;
} FlCodeToken;

/* Splits source into an array of FlCodeToken, which point into @text, without its comments. The
 * last token is empty and marks the end. It accepts any text: a quotation mark that nothing closes
 * is punctuation. */
GArray *fl_code_tokenize (const char *text, FlSyntax syntax);

/* Whether the token is one of @choices, each of which stands between spaces. */
gboolean fl_code_token_is (const FlCodeToken *token, const char *choices);

/* Whether the token is a string or a character in quotation marks. */
static inline gboolean
fl_code_token_is_quoted (const FlCodeToken *token)
{
  return token->length >= 2 && strchr ("\"'`", *token->start) != NULL;
}

G_END_DECLS
