/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "code/fl-code.h"
#include "git/fl-diff.h"

/* Sets two versions of a file side by side, so that statements which match share a row. Returns an
 * array of FlDiffRow that has every line of both. A row is changed if it has code that the other
 * version lacks there or has edited. Layout and comments change no row.
 *
 * Code that has moved cannot all share rows. The statement at @focus, a line of @old, always does
 * if it has a match. @focus may be 0. */
GArray *fl_side_by_side_align (const FlCode *old, const FlCode *new, guint focus);
