/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The probability that a standard normal value is above @z. */
double fl_normal_get_tail (double z);

/* The z above which lies the probability @tail, which is between 0 and 1. */
double fl_normal_find_quantile (double tail);

/* How many of @population to draw so that any share is estimated within @margin, with probability
 * @confidence. Both are fractions. It is Cochran's formula for a finite population, rounded up. */
guint fl_sampling_get_size (guint population, double confidence, double margin);

/* Divides @total among strata in proportion to their @sizes, by largest remainder, and stores the
 * result in @shares. Of equal remainders the earlier wins. */
void fl_sampling_allocate (const guint *sizes, guint n_strata, guint total, guint *shares);
