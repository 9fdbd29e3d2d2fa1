/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tables/fl-table.h"

/* A bare tabular for booktabs, headed by the columns' names. */
void fl_latex_write_tabular (GString *out, FlTable *table);

/* A float with a caption and the label tab:@name, that takes one column of a paper if it can and
 * else two. Long text wraps, a long table goes on in further floats, and what is still too wide is
 * scaled down, which takes graphicx. */
void fl_latex_write_floats (GString *out, FlTable *table, const char *title, const char *name);
