#pragma once

#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* GZoltar names a scope package$Class$Inner#method(types), where the method may be missing. What is
 * not in the Java file of its class goes by folder.folder$file.py$Class#method() instead, with
 * percent signs for the characters that would be misread. */

/* Adds the scope and its file to @spectrum. Returns FALSE if @text is not of either form. */
gboolean fl_gzoltar_name_add_scope (FlSpectrum *spectrum, const char *text, guint *scope);

char *fl_gzoltar_name_scope (FlSpectrum *spectrum, const FlScope *scope);

/* The file that a class such as a.b.Outer$Inner is expected in: a/b/Outer.java. */
char *fl_class_dup_java_file (const char *class_name);

/* Whether @scope is in that file, and no other file has that name. */
gboolean fl_scope_is_plain_java (FlSpectrum *spectrum, const FlScope *scope);

/* Appends @text with a percent sign and a number for each of @reserved, each percent sign and each
 * control character; and turns such a text back. */
void fl_append_escaped (GString *out, const char *text, const char *reserved);
char *fl_dup_unescaped (const char *text, gsize length);

G_END_DECLS
