/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-bundle.h"
#include "base/fl-progress.h"
#include "spectrum/fl-measurement.h"

/* What the files of the formats GZoltar and TCM share. TCM can name its elements as GZoltar does.
 */

/* Reads GZoltar's spectra.csv, or 1.6's spectra, and adds a probe to @spectrum for each element
 * that it lists. The file of an element is derived from its outer class. Those that are marked as
 * faulty are added to @faults. */
gboolean fl_gzoltar_read_elements (FlEntry *entry,
                                   FlSpectrum *spectrum,
                                   FlFaults *faults,
                                   const FlProgress *progress,
                                   GError **error);

/* Reads GZoltar's tests.csv, and adds its tests to @spectrum. They must agree, in number and in
 * outcome, with the rows of the matrix at @matrix_path, whose signs are in @failed. */
gboolean fl_gzoltar_read_tests (FlEntry *entry,
                                const char *matrix_path,
                                GByteArray *failed,
                                FlSpectrum *spectrum,
                                const FlProgress *progress,
                                GError **error);

/* GZoltar quotes nothing, though names and traces hold commas, so a CSV reader cannot split its
 * files' rows. Their headers are read here. */

#define FL_GZOLTAR_DELIMITERS ",;\t"

/* Each of @spellings has the names of one column, with spaces between them. Returns an int for each
 * cell of @row, which is the index of its column or -1. Returns NULL if @row lacks the first
 * column, and so is no header. Sets *@delimiter, to 0 if there is only one cell. */
GArray *fl_gzoltar_read_header (const char *row, const char *const *spellings, char *delimiter);

/* Names the cells of @row that are none of the @columns. */
void fl_gzoltar_warn_of_unread (const char *row,
                                GArray *columns,
                                const char *path,
                                const FlProgress *progress);

/* GZoltar names a scope package$Class$Inner#method(types), where the method may be missing. What is
 * not in the Java file of its class goes by folder.folder$file.py$Class#method() instead, with
 * percent signs for the characters that would be misread. */

/* Adds the scope and its file to @spectrum. Returns FALSE if @text is not of either form. */
gboolean fl_gzoltar_name_add_scope (FlSpectrum *spectrum, const char *text, guint *scope);

char *fl_gzoltar_name_scope (FlSpectrum *spectrum, const FlScope *scope);

/* Whether @scope is in the Java file that its class is expected in, and no other file has that
 * name. */
gboolean fl_scope_is_plain_java (FlSpectrum *spectrum, const FlScope *scope);

/* The first appends @text with each character of @reserved, each percent sign and each control
 * character written as %XX. The second undoes that. */
void fl_append_escaped (GString *out, const char *text, const char *reserved);
char *fl_dup_unescaped (const char *text, gsize length);

/* These two write a measurement that fl_convert() has flattened. GZoltar's folder also gets
 * faults.csv and commit.txt, as far as they are known. */
gboolean fl_gzoltar_write (FlMeasurement *measurement,
                           const char *folder,
                           const FlProgress *progress,
                           GError **error);
gboolean fl_tcm_write (FlMeasurement *measurement,
                       const char *path,
                       const FlProgress *progress,
                       GError **error);
