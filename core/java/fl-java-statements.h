#pragma once

#include "java/fl-java-code.h"

G_BEGIN_DECLS

/* A statement, or the heading of a block such as "for (…)". */
typedef struct
{
  char *code;  /* as fl_java_distill_tokens() gives it, but an assertion has lost its class */
  char *shape; /* the same, with any run of literals as one placeholder */
  gboolean
      is_check; /* an assertion, or a call for its own sake of a helper, which can only be one */
} FlJavaStatement;

/* The FlJavaStatement of each in a method's body, in order. */
GArray *fl_java_list_statements (const FlJavaFile *file, const FlJavaMember *method);

G_END_DECLS
