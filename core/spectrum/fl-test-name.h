/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A test's name has one of three forms.
 *
 * - A method is Class::method or Class#method, with or without the class's package. A Python module
 *   can stand for the class.
 * - A pytest node id is PATH.py::function or PATH.py::Class::method.
 * - Anything else is a title, such as Mocha's full one, and may be led by PATH.js and "::".
 *
 * In the first two, one run of a parameterised test adds its arguments in brackets. */

/* Splits a name, dropping any arguments. The class of a node id is as JUnit's reports have it:
 * "tests.test_c.TestK". Returns FALSE for a title. */
gboolean fl_test_name_split (const char *name, char **class_name, char **method);

/* The file that leads a node id or a title, or NULL. */
char *fl_test_name_dup_file (const char *name);

/* Whether a title can be led by the file at @path, which is to say JavaScript or TypeScript. */
gboolean fl_test_name_can_lead_title (const char *path);

/* A name that a user wrote, without arguments, and with "::" for "#". A title stays as it is. */
char *fl_test_name_tidy (const char *name, GError **error);

/* A class's name without its package and its outer classes. */
const char *fl_class_name_get_simple (const char *name);

/* Whether two class names can mean one class: one may lack qualifiers that the other has, and a
 * nested class may be joined to its outer one by a dot or a dollar sign. */
gboolean fl_class_names_match (const char *a, const char *b);

/* Whether two names can mean one test, whatever its arguments. Titles must be equal, and if both
 * have a file, one's path must be the end of the other's. */
gboolean fl_test_names_match (const char *a, const char *b);

/* A key for a hash table: names that match have equal keys, and most others do not. */
char *fl_test_name_dup_key (const char *name);

/* Whether @name matches any of @names, which may be NULL. */
gboolean fl_test_name_is_among (const char *name, const char *const *names);

/* What follows the name of a class whose set-up fails. */
#define FL_SET_UP_TEST "#initializationError"

/* A set-up that fails is recorded in place of the tests that it kept from running. The first
 * function says whether @name is a set-up's, and the second whether that set-up is for @test. */
gboolean fl_test_name_is_set_up (const char *name);
gboolean fl_test_name_sets_up (const char *name, const char *test);

/* Whether a result under @name is one of @test: it is that test, or the set-up that it needs. */
gboolean fl_test_name_stands_for (const char *name, const char *test);

/* The part of @name after its package or folder, and the part after its class or file. */
const char *fl_test_name_skip_package (const char *name);
const char *fl_test_name_skip_class (const char *name);

/* What fl_test_name_skip_class() skips, without the separator. It can be empty. */
char *fl_test_name_dup_owner (const char *name);

/* Splits a list of tests that a user wrote. Methods can be separated by spaces, commas, semicolons
 * or bars. Titles can contain all of those, so they are one to a line, or quoted in square
 * brackets. */
GStrv fl_test_names_split (const char *text);

/* The same names, each passed through fl_test_name_tidy(). */
GStrv fl_test_names_parse (const char *text, GError **error);
