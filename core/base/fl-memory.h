/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Asks for huge pages for a large block that is about to be filled, since faulting in small pages
 * takes as long as filling them. Do not grow the block afterwards: it would be copied. */
void fl_memory_expect_use (gpointer start, gsize size);
