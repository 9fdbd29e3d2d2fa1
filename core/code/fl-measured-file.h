/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "code/fl-code.h"
#include "spectrum/fl-spectrum.h"

/* What a spectrum has measured of one source file. */
typedef struct _FlMeasuredFile FlMeasuredFile;

/* @code and @spectrum must outlive it. Returns NULL if the spectrum does not have the file. */
FlMeasuredFile *fl_measured_file_new (const FlCode *code, FlSpectrum *spectrum);
void fl_measured_file_free (FlMeasuredFile *self);

/* Returns the method that the spectrum gives for @line, or NULL if it did not measure that line. */
const FlScope *fl_measured_file_find_line (FlMeasuredFile *self, guint line);

/* The method that the spectrum calls @name, or NULL. */
const FlScope *fl_measured_file_find_method (FlMeasuredFile *self, const char *name);

/* Returns the spectrum's method for the statement @function, or NULL. They are matched by their
 * first line, since coverage need not say where a method ends. */
const FlScope *fl_measured_file_find_function (FlMeasuredFile *self, guint function);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMeasuredFile, fl_measured_file_free)
