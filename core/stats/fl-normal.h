#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The standard normal distribution. */

/* The probability of a value above @z. */
double fl_normal_get_tail (double z);

/* The z above which lies the probability @tail, which is between 0 and 1. */
double fl_normal_find_quantile (double tail);

G_END_DECLS
