/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-canvas.h"

/* Divides @room among @weights, which are positive and best given from the largest down, into
 * @cells that are as nearly square as Bruls, Huizing and van Wijk's method makes them. */
void fl_squarify (FlRect room, const double *weights, guint count, FlRect *cells);
