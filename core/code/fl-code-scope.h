#pragma once

#include "code/fl-code.h"
#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* What @spectrum calls a @function of @code, the file at @path; NULL if it has no such method. They
 * are matched by where they start, since coverage need not say where a method ends. */
const FlScope *fl_code_find_scope (const FlCode *code,
                                   const FlCodeFunction *function,
                                   const char *path,
                                   FlSpectrum *spectrum);

G_END_DECLS
