/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-spectrum.h"

/* Whether @given can mean the method of @scope. Parameters may be left out, or their types given
 * without their packages. Type arguments make no difference. */
gboolean fl_scope_has_method (const FlScope *scope, const char *given);

/* The same, but one of the two may be named from the source and the other from a class file, which
 * has no type variables and adds parameters to some constructors. */
gboolean fl_scope_may_have_method (const FlScope *scope, const char *given);

/* Whether it is a lambda or is in a class within a method, which only the compiler gives names. */
gboolean fl_scope_is_anonymous (const FlScope *scope);

/* A method as GZoltar names it, from a class file's name and descriptor: "<init>" of a.B with
 * "(I[Ljava/lang/String;)V" is "B(int,java.lang.String[])". Without a descriptor it is @name. */
char *fl_descriptor_name_method (const char *class_name, const char *name, const char *descriptor);

/* The length of the package that leads @class_name, with its final dot. */
gsize fl_class_name_measure_package (const char *class_name);

/* The file that a class such as a.b.Outer$Inner is expected in: a/b/Outer.java. */
char *fl_class_dup_java_file (const char *class_name);

/* A frame of a stack trace, as in "at loader/module/a.B.method(B.java:12)". The groups of this
 * pattern for bytes are the class, the method, the file and the line. */
#define FL_JAVA_FRAME                                                                              \
  "\\bat (?:[^ \\n/(]*+/)*+([^ \\n(]+)\\.([^\\n.(]++)\\(([^\\n:()]++):(\\d{1,9})\\)"
