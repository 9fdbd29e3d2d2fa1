/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-page-setup.h"
#include "charts/fl-figure.h"

typedef enum
{
  FL_PICTURE_PDF,
  FL_PICTURE_SVG,
  FL_PICTURE_PNG,
  FL_N_PICTURE_FORMATS,
} FlPictureFormat;

/* Gives the height of the page that @figure needs. Fails if @setup fixes a height that is too
 * small. */
gboolean fl_figure_fit_page (FlFigure *figure,
                             const FlPageSetup *setup,
                             double *height,
                             GError **error);

/* Lists what the figure has at the size of @setup, before its author changes anything. */
FlFigureInventory *fl_figure_take_inventory (FlFigure *figure, const FlPageSetup *setup);

/* A sentence that says that a page of this height is more than @setup has room for, or NULL. */
char *fl_page_setup_describe_excess (const FlPageSetup *setup, double height);

/* The contents of a file. They depend on nothing but the arguments and the installed fonts. */
GBytes *fl_figure_render (FlFigure *figure,
                          FlPictureFormat format,
                          const FlPageSetup *setup,
                          GError **error);
