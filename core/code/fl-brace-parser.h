#pragma once

#include "code/fl-code-builder.h"

G_BEGIN_DECLS

/* The parser for Java, JavaScript and the languages like C has three files: for statements, for
 * declarations and for expressions. Each function takes the index of its first token, stays before
 * the token @end, and returns the index of the first token that it leaves. */

/* Where a statement or a declaration stands. */
typedef enum
{
  FL_BRACE_FILE,
  FL_BRACE_MEMBERS,
  FL_BRACE_STATEMENTS,
} FlBraceLevel;

/* Parses the statements within the braces that open at @open. */
guint fl_brace_parse_block (FlCodeBuilder *self, guint open);

/* Parses the members of a type, within the braces that open at @open. */
guint fl_brace_parse_members (FlCodeBuilder *self, guint open, gboolean is_enum);

guint fl_brace_parse_statement (FlCodeBuilder *self, guint first, guint end);

/* Parses a statement that has no body, and gives it @kind. */
guint fl_brace_parse_simple (FlCodeBuilder *self, FlCodeKind kind, guint first, guint end);

/* Finds the token after a statement that has no body. */
guint fl_brace_find_end (const FlCodeBuilder *self, guint first, guint end);

/* Parses a type, a function or a field. Returns @first if none starts there. */
guint fl_brace_try_declaration (FlCodeBuilder *self, guint first, guint end, FlBraceLevel level);

guint fl_brace_parse_enum_constants (FlCodeBuilder *self, guint first, guint end);

/* Parses the functions, classes and blocks within an expression. */
void fl_brace_parse_expression (FlCodeBuilder *self, guint first, guint end);

guint fl_brace_parse_anonymous_class (FlCodeBuilder *self, guint open);

/* Whether a line break before the token at @index ends a statement. */
gboolean fl_brace_ends_at_line (const FlCodeBuilder *self, guint index);

static inline gboolean
fl_brace_has_trait (const FlCodeBuilder *self, FlTrait trait)
{
  return (self->code->traits & trait) != 0;
}

G_END_DECLS
