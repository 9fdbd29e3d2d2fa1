#pragma once

#include "spectrum/fl-faults.h"

G_BEGIN_DECLS

/* Reads a CSV with the columns file and line, and optionally kind and fault. Rows that share a
 * value of fault are candidates for one fault. */
FlFaults *fl_fault_list_read (const char *path, GError **error);

G_END_DECLS
