/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "java/fl-java-file.h"
#include "syntax/fl-test-statement.h"

/* Normalized Java: text that is equal for two declarations unless they behave differently. */

/* Returns the normalized text of a member. It leaves out layout, comments, the points at which a
 * string is split, the member's name, and whatever enables or disables a test: its visibility,
 * @Ignore, @Disabled, and a @Test without arguments. */
char *fl_java_normalize_member (const FlJavaFile *file, const FlJavaMember *member);

/* Returns the normalized text of a type's annotations. */
char *fl_java_normalize_type (const FlJavaFile *file, const FlJavaType *type);

/* Returns the normalized text of all the tokens from @first up to @end. */
char *fl_java_normalize_tokens (const FlJavaFile *file, guint first, guint end);

/* A method that is parsed from its own text, without its file, as a history stores it. */
typedef struct
{
  char *text;
  FlJavaFile *file;
  const FlJavaMember *member; /* NULL if the text has none */
} FlJavaSnippet;

FlJavaSnippet *fl_java_snippet_new (const char *text);
void fl_java_snippet_free (FlJavaSnippet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJavaSnippet, fl_java_snippet_free)

/* As fl_java_normalize_member(), for the text of a single method. */
char *fl_java_normalize_method (const char *text);

/* Returns the statements of a method's body, in order (element-type FlTestStatement). The class
 * before an assertion is left out, so that Assert.fail() equals fail(). */
GArray *fl_java_list_statements (const FlJavaFile *file, const FlJavaMember *method);
