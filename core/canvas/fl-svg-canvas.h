/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-canvas.h"

/* A canvas that appends SVG elements to @out, and keeps text as text. */
FlCanvas *fl_svg_canvas_new (GString *out, const FlTheme *theme);

/* These go before and after the drawing. @page is in the canvas's units, which are points. */
void fl_svg_begin (GString *out, FlRect page, const FlTheme *theme);
void fl_svg_end (GString *out);
