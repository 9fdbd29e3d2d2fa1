/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "canvas/fl-canvas.h"
#include "tables/fl-table.h"

#define FL_NO_REGION G_MAXUINT

/* The size of a chart's labels and notes, as the scale of an FlTextStyle. */
#define FL_CHART_SMALL 0.875

/* The room and the state in which a figure is drawn. An export has no zoom and no selection. */
typedef struct
{
  double width;
  double zoom;   /* from 1 up, along the figure's horizontal axis */
  double offset; /* the part of the axis that is scrolled out to the left, from 0 to 1 - 1 / zoom */
  guint selected;  /* the id of a choice, or FL_NO_REGION */
  gboolean titled; /* draw the title, which the window shows by itself */
  double height;   /* to fill or keep within, if the figure can; 0 leaves it to the figure */
} FlViewport;

/* The size of a figure as it was drawn. */
typedef struct
{
  double height;
  double axis_x; /* where the axis that can be zoomed lies; its width is 0 if there is none */
  double axis_width;
} FlExtent;

/* A drawing that is the same on the screen and on paper. It fills a given width, and is as tall as
 * it needs to be. A choice is a part of it that can be selected, such as a bar. */
#define FL_TYPE_FIGURE (fl_figure_get_type ())
G_DECLARE_FINAL_TYPE (FlFigure, fl_figure, FL, FIGURE, GObject)

FlExtent fl_figure_draw (FlFigure *self, FlCanvas *canvas, const FlViewport *viewport);
FlExtent fl_figure_measure (FlFigure *self, const FlTheme *theme, const FlViewport *viewport);

/* Fails, with the reason, if the figure has nothing to plot. */
gboolean fl_figure_check (FlFigure *self, GError **error);

/* The regions whose ids are below this number are the choices. */
guint fl_figure_get_n_choices (FlFigure *self);

/* Returns the names of the bugs that a choice stands for, or NULL if @id is no choice. */
GStrv fl_figure_dup_bugs (FlFigure *self, guint id);

/* Returns a few words for a choice, or NULL if @id is no choice. */
char *fl_figure_dup_choice_title (FlFigure *self, guint id);

/* Returns a new table of the numbers behind the drawing. Only a legend has none. */
FlTable *fl_figure_tabulate (FlFigure *self);

/* The rest is for making a figure. */

typedef struct
{
  /* A chart has draw_plot(), and its title and notes are drawn around that. It returns the y below
   * the plot. The height of @room is 0 unless the viewport has one. Other figures have draw(). */
  double (*draw_plot) (FlFigure *figure, FlCanvas *canvas, FlRect room, guint selected);
  FlExtent (*draw) (FlFigure *figure, FlCanvas *canvas, const FlViewport *viewport);

  FlTable *(*tabulate) (FlFigure *figure);
  GDestroyNotify clear; /* frees what the figure's data holds; may be NULL */
} FlFigureFuncs;

/* @funcs must be static. The figure has @data_size bytes of data, which start as zeros. */
FlFigure *fl_figure_new (const FlFigureFuncs *funcs, gsize data_size);
gpointer fl_figure_get_data (FlFigure *self);

void fl_figure_set_title (FlFigure *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* These add sentences below a chart's plot. The second takes over @note, which may be NULL. */
void fl_figure_add_note (FlFigure *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void fl_figure_take_note (FlFigure *self, char *note);

/* Says in a sentence why there is nothing to plot. The sentence is drawn in the plot's place. */
void fl_figure_set_obstacle (FlFigure *self, const char *obstacle);

/* Adds a choice and returns its id. Takes over both strings, which together are its tooltip. */
guint fl_figure_take_choice (FlFigure *self, char *title, char *detail);

/* Adds a bug to those that a choice stands for. */
void fl_figure_add_bug (FlFigure *self, guint id, const char *bug);

/* These make an area, or the surroundings of a line, stand for a choice. */
void fl_figure_add_region (FlFigure *self, FlCanvas *canvas, FlRect area, guint id);
void fl_figure_add_line_region (FlFigure *self,
                                FlCanvas *canvas,
                                FlPoint from,
                                FlPoint to,
                                guint n_parts,
                                guint id);

/* Marks @area as selected. */
void fl_canvas_outline (FlCanvas *canvas, FlRect area);

/* Draws a figure's title, or its author's, at the top, and returns the y below it. */
double fl_canvas_title (FlCanvas *canvas, double width, const char *title);

/* Returns a new table that has the figure's notes. */
FlTable *fl_figure_start_table (FlFigure *self, const FlColumn *columns);
