#pragma once

#include "spectrum/fl-scores.h"

G_BEGIN_DECLS

/* Cuts up @name, which is a file or a class, then "#method", then ":line" or "#line". The parts of
 * @row that it has come to point into it, and the others stay as they are. */
void fl_element_name_split (char *name, FlScore *row);

G_END_DECLS
