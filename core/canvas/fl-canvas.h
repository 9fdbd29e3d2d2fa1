/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-restyling.h"
#include "canvas/fl-typesetter.h"

typedef struct
{
  double x;
  double y;
} FlPoint;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} FlRect;

typedef enum
{
  FL_DASH_EVEN,
  FL_DASH_DOTS,
  FL_DASH_LONG_AND_SHORT,
  FL_DASH_LONG,
} FlDash;

/* The lengths of a dash, a gap, a dash and a gap, in multiples of a thin line's width. */
#define FL_DASH_PERIOD 4
extern const double fl_dash_lengths[][FL_DASH_PERIOD];

/* Lines across the fill of a polygon. They can be combined. */
typedef enum
{
  FL_HATCH_NONE = 0,
  FL_HATCH_RISING = 1 << 0,
  FL_HATCH_FALLING = 1 << 1,
  FL_HATCH_LEVEL = 1 << 2,
} FlHatch;

typedef struct
{
  FlColor fill;
  FlColor stroke;
  double width; /* of the stroke, in multiples of a thin line's; 0 is 1 */
  gboolean dashed;
  FlDash dash;   /* how, if it is dashed */
  FlHatch hatch; /* in the colour of the stroke; only for a convex polygon */
} FlPaint;

/* A part of a figure that a pointer can rest on or click. */
typedef struct
{
  FlRect area;
  guint id;
  char *tooltip;
} FlRegion;

/* The three primitives of an output format. @thin is the width of a thin line. */
typedef struct
{
  void (*path) (gpointer target,
                const FlPoint *points,
                guint n_points,
                gboolean closed,
                const FlPaint *paint,
                double thin);
  void (
      *circle) (gpointer target, FlPoint center, double radius, const FlPaint *paint, double thin);
  void (*text) (gpointer target, FlPoint corner, PangoLayout *layout, const FlTextStyle *style);
} FlCanvasBackend;

typedef struct _FlCanvas FlCanvas;

struct _FlCanvas
{
  FlTheme theme;
  double em;          /* the font size */
  GArray *regions;    /* FlRegion; a caller may take the array over */
  GArray *text_boxes; /* an FlRect for each text that was drawn */

  const FlCanvasBackend *backend;
  gpointer target;

  FlFigureInventory *inventory; /* If a caller sets this, what is drawn is added to it. */
  GHashTable
      *shortened;    /* the set of texts from fl_labels_shorten(), which are relabelled already */
  FlCanvas *scratch; /* see fl_canvas_for_part() */
};

/* Returns what a figure draws on. Without a @backend, it only measures. */
FlCanvas *fl_canvas_new (const FlTheme *theme, const FlCanvasBackend *backend, gpointer target);
void fl_canvas_free (FlCanvas *self);

/* Whether to draw @part. A figure asks this only of the parts that it has. */
gboolean fl_canvas_shows (FlCanvas *self, FlPart part);

/* Returns @self, or if @part is hidden, a canvas that draws nothing. It belongs to @self. */
FlCanvas *fl_canvas_for_part (FlCanvas *self, FlPart part);

void fl_canvas_line (FlCanvas *self, FlPoint from, FlPoint to, FlPaint paint);
void fl_canvas_polyline (FlCanvas *self, const FlPoint *points, guint n_points, FlPaint paint);
void fl_canvas_polygon (FlCanvas *self, const FlPoint *points, guint n_points, FlPaint paint);
void fl_canvas_rect (FlCanvas *self, FlRect rect, FlPaint paint);
void fl_canvas_circle (FlCanvas *self, FlPoint center, double radius, FlPaint paint);

/* Draws plain text, never markup, and returns its box. @anchor is halfway up the first line, at the
 * start, centre or end as the style aligns it. */
FlRect fl_canvas_text (FlCanvas *self, FlPoint anchor, const char *text, FlTextStyle style);

/* Returns the box that fl_canvas_text() would, without drawing. */
FlRect fl_canvas_measure (FlCanvas *self, FlPoint anchor, const char *text, FlTextStyle style);

/* Draws text that wraps within @width from the corner (@x, @y), and returns the y below it. */
double fl_canvas_paragraph (FlCanvas *self,
                            double x,
                            double y,
                            double width,
                            const char *text,
                            FlTextStyle style);

/* Draws one line of text in @room, aligned as the style says, only if all of it fits there. */
gboolean fl_canvas_fit_text (FlCanvas *self, FlRect room, const char *text, FlTextStyle style);

/* The size of a text, at no place in particular. */
FlRect fl_canvas_get_size (FlCanvas *self, const char *text, FlTextStyle style);

/* Draws the text only if all that was drawn before is at least @gap ems to its left or right. */
gboolean fl_canvas_try_text (FlCanvas *self,
                             FlPoint anchor,
                             const char *text,
                             FlTextStyle style,
                             double gap);

/* Takes over @tooltip. */
void fl_canvas_add_region (FlCanvas *self, FlRect area, guint id, char *tooltip);

/* Of the regions that hold @point, the one whose centre is nearest; or NULL. */
const FlRegion *fl_regions_pick (GArray *regions, FlPoint point);

gboolean fl_rects_overlap (FlRect a, FlRect b);

/* @rect with @margin more on each side, or less if that is negative. */
FlRect fl_rect_grow (FlRect rect, double margin);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCanvas, fl_canvas_free)
