/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pango.h>

#include "canvas/fl-theme.h"

typedef enum
{
  FL_ALIGN_START,
  FL_ALIGN_CENTER,
  FL_ALIGN_END,
} FlAlign;

/* What happens to text that is wider than it may be. */
typedef enum
{
  FL_OVERFLOW_CUT_END,
  FL_OVERFLOW_CUT_MIDDLE,
  FL_OVERFLOW_WRAP,
} FlOverflow;

/* All zeros is the theme's plain text. */
typedef struct
{
  FlColor color;
  double scale;
  gboolean bold;
  gboolean monospace;
  FlAlign align;
  double max_width;
  FlOverflow overflow;
  FlColor plate; /* painted behind it, to keep it clear of hatching */
} FlTextStyle;

/* Text laid out without hinting, so that it takes the same room on every backend and at every
 * scale. Shaping is most of the work of a figure, which is drawn again and again, so each thread
 * keeps its latest layouts. The result must not be changed. */
PangoLayout *fl_typeset (const char *text, const FlTheme *theme, const FlTextStyle *style);

/* Tells the typesetter which figure is about to be drawn. Layouts are dropped only between two
 * figures, so that a large figure is not shaped anew each time it is measured or drawn. */
void fl_typesetter_start (gconstpointer figure);

/* The names of the installed font families, in order. */
GPtrArray *fl_typesetter_list_fonts (void);
