/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-restyling.h"

#define FL_POINTS_PER_INCH 72.0

/* How a figure is set on paper. Lengths are in PostScript points. */
typedef struct
{
  double width;
  double height; /* 0 for as much as the figure needs */
  double type_size;
  const char *font; /* a family, or NULL for the system's sans serif */
  gboolean grey;
  gboolean titled;
  double dpi;            /* of a PNG */
  double room;           /* a height to keep within if the figure can, or 0 */
  const char *code_font; /* a family, or NULL for the system's monospace */
  FlRestyling restyling;
} FlPageSetup;

#define FL_PAGE_SETUP_DEFAULT                                                                      \
  {                                                                                                \
    7 * FL_POINTS_PER_INCH, 0, 8, NULL, FALSE, TRUE, 300                                           \
  }

typedef struct
{
  const char *title; /* not yet translated */
  const char *width; /* as fl_length_parse() reads it */
  double type_size;
  gboolean titled; /* in a paper, the caption is the title */
  double room;

  /* The template's typefaces for text and for code, each under its usual names with commas between.
   * They are NULL if there is no template. */
  const char *fonts;
  const char *code_fonts;
  const char *font_package; /* Debian's */
} FlPreset;

/* The two arrays have the same order. */
extern const char *const fl_preset_names[];
extern const FlPreset fl_presets[];

/* Reads a number with one of the units in, cm, mm, pt (TeX's, 72.27 to the inch), bp and pc. */
gboolean fl_length_parse (const char *text, double *points, GError **error);

/* Sets the fonts of @self to those of the preset's template. Fails if the one for text is not
 * installed. A font for code that is set already stays. */
gboolean fl_page_setup_use_template_fonts (FlPageSetup *self,
                                           const FlPreset *preset,
                                           GError **error);

/* Fails if a font is not installed or a size is out of range. */
gboolean fl_page_setup_check (const FlPageSetup *self, GError **error);

/* Returns the light or the grey theme, never the dark one. The result borrows from @self. */
FlTheme fl_page_setup_get_theme (const FlPageSetup *self);
