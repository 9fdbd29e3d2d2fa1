/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "java/fl-java-file.h"

#define FL_JAVA_ANY_ARGUMENTS G_MAXUINT

/* A name as it is used, with the words that dots join to it: "Helpers.load", "this.table". */
typedef struct
{
  const char **words;
  guint n_words;
  gboolean on_value;    /* it starts at a local variable, or at what an expression gives */
  gboolean is_creation; /* it follows "new" */
  gboolean is_call;     /* its last word is a method */
  guint n_arguments;
} FlJavaUse;

/* The names and strings that a declaration uses. */
typedef struct
{
  GArray *names;      /* FlJavaUse */
  GPtrArray *strings; /* what its string literals hold, as it is written */

  /*< private >*/
  GStringChunk *text;
} FlJavaUses;

/* Returns the uses of a member. A method that an annotation names as the source of a test's
 * arguments counts as called. */
FlJavaUses *fl_java_uses_new (const FlJavaFile *file, const FlJavaMember *member);

/* Returns the uses in a type's annotations. */
FlJavaUses *fl_java_uses_new_for_type (const FlJavaFile *file, const FlJavaType *type);

void fl_java_uses_free (FlJavaUses *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJavaUses, fl_java_uses_free)
