/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-faults.h"
#include "spectrum/fl-imported-ranking.h"

/* Splits a name such as package$Class#method(types):line, package.Class@line, path:line or
 * path::function::first::last in place. For each part that the name has, the member of @row points
 * into @name. */
void fl_element_name_split (char *name, FlImportedScore *row);

/* The same for a name in a ranking, where p.A.parse is a method and p.A a whole class. */
void fl_element_name_split_ranked (char *name, FlImportedScore *row);

/* Whether the first part of such a name is a file, and not a class. */
gboolean fl_element_name_is_file (const char *name);

/* Whether a class and a method look like Java's. */
gboolean fl_element_name_is_java (const char *class_name, const char *method);

/* The names of the columns that give a place, in a file of faults or in a ranking. */
#define FL_PLACE_FILE "file|path|file_name|file_path|source_file|buggy_file|faulty_file"
#define FL_PLACE_CLASS "class|class_name|buggy_class|faulty_class"
#define FL_PLACE_METHOD                                                                            \
  "method|method_name|function|function_name|signature|method_signature|"                          \
  "faulty_method|buggy_method|methods|buggy_methods|faulty_methods|functions"
#define FL_PLACE_LINE                                                                              \
  "line|line_number|line_no|line_num|line_nr|lines|line_numbers|buggy_line|"                       \
  "buggy_lines|faulty_line|faulty_lines|fault_line"
#define FL_PLACE_ELEMENT "name|element|statement|component|location|entity"

/* The faults that a user means by @place. That is its line, if it has one and @spectrum (nullable)
 * has lines. Otherwise it is each method that matches, such as all overloads. A place that the
 * spectrum lacks is kept as it was given. Fails if @place is a whole file or class, or matches
 * methods of several classes or files. */
FlFaults *fl_fault_look_up (const FlImportedScore *place, FlSpectrum *spectrum, GError **error);
