/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* In sRGB, each from 0 to 1. With an alpha of 0, which is the default, nothing is drawn. */
typedef struct
{
  double red;
  double green;
  double blue;
  double alpha;
} FlColor;

#define FL_RGB(hex)                                                                                \
  {                                                                                                \
    ((hex) >> 16) / 255.0, ((hex) >> 8 & 0xff) / 255.0, ((hex) &0xff) / 255.0, 1                   \
  }

FlColor fl_color_fade (FlColor color, double alpha);

/* From 0 for black to 1 for white. */
FlColor fl_color_from_grey (double level);

/* Returns black or white, whichever is easier to read on the opaque colour @ground. */
FlColor fl_color_get_contrasting (FlColor ground);

/* From Oklab's lightness, chroma and hue in degrees. Equal steps in those look equal. */
FlColor fl_color_from_oklch (double lightness, double chroma, double hue);

#define FL_N_SERIES_COLORS 6

/* See fl-restyling.h. */
typedef struct _FlRestyling FlRestyling;

/* The type and the colours of a figure. Lengths in a figure are multiples of the type's size. */
typedef struct
{
  const char *font;
  const char *monospace;
  double size;
  gboolean dark;

  FlColor paper;
  FlColor ink;
  FlColor muted;
  FlColor rule;
  FlColor series[FL_N_SERIES_COLORS]; /* see fl-series.h */

  /* In colour, these are the first three colours of the series. */
  FlColor report;   /* the report and its window */
  FlColor informed; /* changes to a test that were made with knowledge of the bug */
  FlColor fix;

  gboolean grey; /* series differ by hatching, dash and shape, and nothing has a hue */
  const FlRestyling *restyling; /* borrowed; may be NULL */
} FlTheme;

/* For print: 8 point type. The screen sets its own font and size. */
FlTheme fl_theme_get (gboolean dark);

/* The theme for print without colour. */
FlTheme fl_theme_get_grey (void);

/* Takes the colours of @restyling, and borrows it for the rest. */
void fl_theme_restyle (FlTheme *self, const FlRestyling *restyling);
