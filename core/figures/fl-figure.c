#include "figures/fl-figure.h"

G_DEFINE_ABSTRACT_TYPE (FlFigure, fl_figure, G_TYPE_OBJECT)

static void
fl_figure_class_init (FlFigureClass *klass)
{
}

static void
fl_figure_init (FlFigure *self)
{
}

FlExtent
fl_figure_draw (FlFigure *self, FlCanvas *canvas, const FlViewport *viewport)
{
  return FL_FIGURE_GET_CLASS (self)->draw (self, canvas, viewport);
}

FlExtent
fl_figure_measure (FlFigure *self, const FlTheme *theme, const FlViewport *viewport)
{
  g_autoptr (FlCanvas) canvas = fl_canvas_new (theme, NULL, NULL);

  return fl_figure_draw (self, canvas, viewport);
}
