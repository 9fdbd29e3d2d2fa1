/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "canvas/fl-canvas.h"

/* A canvas for the screen, PDF and PNG. @cr must outlive it. */
FlCanvas *fl_cairo_canvas_new (cairo_t *cr, const FlTheme *theme);
