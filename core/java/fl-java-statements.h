#pragma once

#include "base/fl-statement.h"
#include "java/fl-java-code.h"

G_BEGIN_DECLS

/* The FlStatement of each in a method's body, in order. An assertion loses its class. */
GArray *fl_java_list_statements (const FlJavaFile *file, const FlJavaMember *method);

G_END_DECLS
