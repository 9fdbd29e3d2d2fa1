/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/fl-token.h"

#define FL_JAVA_NO_TYPE G_MAXUINT

/* A class, an interface, an enum, a record or an annotation type. */
typedef struct
{
  const char *name;      /* "" for an anonymous class */
  const char *full_name; /* with the types around it, but no package: "Outer.Inner" */
  GStrv supertypes;      /* as written, without type arguments; the superclass comes first */
  guint outer;           /* the type around it, or FL_JAVA_NO_TYPE */
  gboolean local;        /* declared within code, or within a type that is */
  gboolean is_enum;
  guint first_token;
  guint open_token; /* the brace that opens its body */
  guint first_line;
  guint last_line;
} FlJavaType;

typedef enum
{
  FL_JAVA_METHOD,
  FL_JAVA_CONSTRUCTOR,
  FL_JAVA_FIELD, /* a whole declaration, named for its first variable, or an enum constant */
  FL_JAVA_INITIALIZER,
} FlJavaMemberKind;

/* A member runs from its first annotation or modifier to its closing brace or semicolon. The
 * comment above it is not part of it. */
typedef struct
{
  FlJavaMemberKind kind;
  guint type;
  const char *name;       /* "" for an initializer */
  const char *parameters; /* their types as written, without space: "int,List<String>" */
  guint first_token;
  guint name_token;
  guint last_token;
  guint first_line;
  guint last_line;
} FlJavaMember;

/* What a Java source file declares, in the order of the source. It is read without a compiler and
 * never fails: what makes no sense is passed over. */
typedef struct
{
  const char *text;
  const char *package; /* "" for the default one */
  GPtrArray *imports;  /* "java.util.List", "java.util.*" */
  GArray *tokens;      /* FlToken */
  GArray *types;       /* FlJavaType */
  GArray *members;     /* FlJavaMember */
  GStringChunk *names;
} FlJavaFile;

/* @text must outlive the result, and its lines end in "\n". */
FlJavaFile *fl_java_file_scan (const char *text);
void fl_java_file_free (FlJavaFile *self);

/* Returns the source from the token @first through @last, with the indentation before @first. */
const char *fl_java_file_get_lines (const FlJavaFile *self, guint first, guint last, gsize *length);

static inline const FlToken *
fl_java_file_get_token (const FlJavaFile *self, guint index)
{
  return &g_array_index (self->tokens, FlToken, index);
}

static inline const FlJavaType *
fl_java_file_get_type (const FlJavaFile *self, guint index)
{
  return &g_array_index (self->types, FlJavaType, index);
}

static inline const FlJavaMember *
fl_java_file_get_member (const FlJavaFile *self, guint index)
{
  return &g_array_index (self->members, FlJavaMember, index);
}

static inline gboolean
fl_java_file_has_word (const FlJavaFile *self, guint index, const char *word)
{
  return fl_token_equals (fl_java_file_get_token (self, index), word);
}

static inline gboolean
fl_java_file_has_string (const FlJavaFile *self, guint index)
{
  const FlToken *token = fl_java_file_get_token (self, index);

  return token->length >= 2 && *token->start == '"';
}

static inline char *
fl_java_file_dup_token (const FlJavaFile *self, guint index)
{
  return fl_token_dup (fl_java_file_get_token (self, index));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJavaFile, fl_java_file_free)
