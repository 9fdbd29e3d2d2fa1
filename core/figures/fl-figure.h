#pragma once

#include <glib-object.h>

#include "figures/fl-canvas.h"

G_BEGIN_DECLS

#define FL_NO_REGION G_MAXUINT

/* How a figure is being looked at. An export has no zoom and no selection. */
typedef struct
{
  double width;
  double zoom;   /* from 1 up, along the figure's horizontal axis */
  double offset; /* the part of the axis that is scrolled out to the left, from 0 to 1 - 1 / zoom */
  guint selected;  /* a region's id, or FL_NO_REGION */
  gboolean titled; /* whether it has to say what it is, as it must outside the window */
} FlViewport;

/* What a figure tells of its drawing. */
typedef struct
{
  double height;
  double axis_x; /* where the axis that can be zoomed lies; its width is 0 if there is none */
  double axis_width;
} FlExtent;

/* A drawing that is the same on the screen and on paper. It fills a given width, and is as tall as
 * it needs to be. */
#define FL_TYPE_FIGURE (fl_figure_get_type ())
G_DECLARE_DERIVABLE_TYPE (FlFigure, fl_figure, FL, FIGURE, GObject)

struct _FlFigureClass
{
  GObjectClass parent_class;

  FlExtent (*draw) (FlFigure *self, FlCanvas *canvas, const FlViewport *viewport);
};

FlExtent fl_figure_draw (FlFigure *self, FlCanvas *canvas, const FlViewport *viewport);

/* The same without drawing. */
FlExtent fl_figure_measure (FlFigure *self, const FlTheme *theme, const FlViewport *viewport);

G_END_DECLS
