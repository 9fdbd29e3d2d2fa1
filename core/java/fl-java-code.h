#pragma once

#include "java/fl-java-file.h"

G_BEGIN_DECLS

/* What source says, apart from how it is laid out. */

/* Source without comments, on the lines that it had. Any gap within a line becomes one space. */
char *fl_java_strip_to_code (const char *text);

/* The same string for two states of a declaration, unless they differ in what it does. Left out are
 * layout, comments, where a string is broken, the declaration's own name, and what switches a test
 * on or off: its visibility, @Ignore, @Disabled, and @Test without its arguments. */
char *fl_java_distill_member (const FlJavaFile *file, const FlJavaMember *member);

/* The same for the annotations of a type. */
char *fl_java_distill_type (const FlJavaFile *file, const FlJavaType *type);

/* The same for the tokens from @first up to @end, of which none is left out. */
char *fl_java_distill_tokens (const FlJavaFile *file, guint first, guint end);

/* A method on its own, as a history keeps it. */
typedef struct
{
  char *text;
  FlJavaFile *file;
  const FlJavaMember *member; /* NULL if the text has none */
} FlJavaSnippet;

FlJavaSnippet *fl_java_snippet_new (const char *text);
void fl_java_snippet_free (FlJavaSnippet *self);

/* Whether two texts of a method differ in what it does. */
gboolean fl_java_methods_differ (const char *one, const char *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJavaSnippet, fl_java_snippet_free)

G_END_DECLS
