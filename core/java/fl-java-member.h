/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "java/fl-java-file.h"

/* Questions about the annotations, modifiers and signature of a declaration. */

typedef struct
{
  guint name_token; /* the last part of its name */
  guint end;        /* the token after it, and after any arguments */
} FlJavaAnnotation;

/* Returns FALSE unless an annotation starts at the token @index. */
gboolean fl_java_read_annotation (const FlJavaFile *file,
                                  guint index,
                                  FlJavaAnnotation *annotation);

/* Whether an annotation between two tokens matches one of @patterns, in which * is any text. */
gboolean fl_java_has_annotation (const FlJavaFile *file,
                                 guint first,
                                 guint end,
                                 const char *const *patterns);

gboolean fl_java_member_has_annotation (const FlJavaFile *file,
                                        const FlJavaMember *member,
                                        const char *pattern);
gboolean fl_java_member_has_modifier (const FlJavaFile *file,
                                      const FlJavaMember *member,
                                      const char *modifier);

/* "public", "protected", "private" or "". */
const char *fl_java_member_get_visibility (const FlJavaFile *file, const FlJavaMember *member);

/* Whether the member is named like a getter or a setter. */
gboolean fl_java_member_is_accessor (const FlJavaMember *member);

/* Whether a method can be called with this many arguments. */
gboolean fl_java_member_takes (const FlJavaMember *member, guint n_arguments);

/* Whether JUnit 3, 4 or 5, or TestNG, would run the member as a test. */
gboolean fl_java_member_is_test (const FlJavaFile *file, const FlJavaMember *member);

/* Whether the member serves each test of its class without being called: set-up, tear-down, a rule,
 * a source of parameters, a constructor or an initializer. */
gboolean fl_java_member_is_fixture (const FlJavaFile *file, const FlJavaMember *member);
