/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-canvas.h"

/* Moves @places, which are in rising order, as little as it takes for them to be @spacing apart and
 * between @least and @most. There must be room for all. */
void fl_labels_spread (double *places, guint count, double spacing, double least, double most);

/* A copy of @names, with the author's labels, in which each is at most @width wide and no two that
 * differed look alike. */
GStrv fl_labels_shorten (FlCanvas *canvas,
                         const char *const *names,
                         FlTextStyle style,
                         double width);
