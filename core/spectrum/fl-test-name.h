#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A test is named Class::method or Class#method, with or without the class's package. One run of
 * a parameterised test adds its arguments in brackets. */

/* Splits a name, dropping any arguments. Returns FALSE if it does not have that form. */
gboolean fl_test_name_split (const char *name, char **class_name, char **method);

/* A name that a user wrote, as Class::method. */
char *fl_test_name_tidy (const char *name, GError **error);

/* Whether two class names can mean one class: one may lack qualifiers that the other has, and a
 * nested class may be joined to its outer one by a dot or a dollar sign. */
gboolean fl_class_names_match (const char *a, const char *b);

/* Whether two names can mean one test method. */
gboolean fl_test_names_match (const char *a, const char *b);

/* The same for any of @names, which may be NULL. */
gboolean fl_test_name_is_among (const char *name, const char *const *names);

/* The part of @name after its package, and the part after its class. */
const char *fl_test_name_skip_package (const char *name);
const char *fl_test_name_skip_class (const char *name);

G_END_DECLS
