/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-canvas.h"

#include <math.h>

#include "base/fl-paths.h"

#define HATCH_SPACING 0.32

static double
project (FlPoint point, FlPoint normal)
{
  return point.x * normal.x + point.y * normal.y;
}

/* Each line is made of the points whose projection on @normal is a multiple of the spacing. */
static void
rule_lines (FlCanvas *canvas, const FlPoint *points, guint n_points, FlPoint normal, FlColor color)
{
  double spacing = HATCH_SPACING * canvas->em;
  double least = INFINITY, most = -INFINITY;

  for (guint i = 0; i < n_points; i++)
    {
      least = fmin (least, project (points[i], normal));
      most = fmax (most, project (points[i], normal));
    }

  for (int line = (int) ceil (least / spacing); line * spacing < most; line++)
    {
      FlPoint ends[2];
      guint n_ends = 0;

      for (guint i = 0; i < n_points && n_ends < 2; i++)
        {
          FlPoint a = points[i], b = points[(i + 1) % n_points];
          double from = project (a, normal) - line * spacing;
          double to = project (b, normal) - line * spacing;

          if ((from <= 0) != (to <= 0))
            ends[n_ends++] = (FlPoint){ a.x + (b.x - a.x) * from / (from - to),
                                        a.y + (b.y - a.y) * from / (from - to) };
        }

      if (n_ends == 2)
        fl_canvas_line (canvas, ends[0], ends[1], (FlPaint){ .stroke = color, .width = 0.6 });
    }
}

/* Rules lines across a convex polygon. The lines of neighbouring polygons line up. */
static void
draw_hatch (FlCanvas *canvas, const FlPoint *points, guint n_points, FlHatch hatch, FlColor color)
{
  if (hatch & FL_HATCH_RISING)
    rule_lines (canvas, points, n_points, (FlPoint){ G_SQRT2 / 2, G_SQRT2 / 2 }, color);
  if (hatch & FL_HATCH_FALLING)
    rule_lines (canvas, points, n_points, (FlPoint){ G_SQRT2 / 2, -G_SQRT2 / 2 }, color);
  if (hatch & FL_HATCH_LEVEL)
    rule_lines (canvas, points, n_points, (FlPoint){ 0, 1 }, color);
}

#define THIN_LINE (1 / 13.0)

/* No run of letters or digits is narrower than this, on average, in any usual font. */
#define NARROWEST_CHARACTER 0.45

const double fl_dash_lengths[][FL_DASH_PERIOD] = {
  [FL_DASH_EVEN] = { 3, 3, 3, 3 },
  [FL_DASH_DOTS] = { 1.5, 2.5, 1.5, 2.5 },
  [FL_DASH_LONG_AND_SHORT] = { 9, 2.5, 1.5, 2.5 },
  [FL_DASH_LONG] = { 7, 3, 7, 3 },
};

static void
clear_region (gpointer region)
{
  g_free (((FlRegion *) region)->tooltip);
}

FlCanvas *
fl_canvas_new (const FlTheme *theme, const FlCanvasBackend *backend, gpointer target)
{
  FlCanvas *self = g_new0 (FlCanvas, 1);

  self->theme = *theme;
  self->em = theme->size;
  self->backend = backend;
  self->target = target;
  self->regions = g_array_new (FALSE, FALSE, sizeof (FlRegion));
  self->text_boxes = g_array_new (FALSE, FALSE, sizeof (FlRect));
  self->shortened = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_array_set_clear_func (self->regions, clear_region);

  return self;
}

static void
free_canvas (FlCanvas *self)
{
  g_clear_pointer (&self->regions, g_array_unref);
  g_array_unref (self->text_boxes);
  g_hash_table_unref (self->shortened);
  g_free (self);
}

void
fl_canvas_free (FlCanvas *self)
{
  if (self->scratch != self)
    g_clear_pointer (&self->scratch, free_canvas);
  free_canvas (self);
}

gboolean
fl_canvas_shows (FlCanvas *self, FlPart part)
{
  if (self->inventory != NULL)
    self->inventory->parts |= 1U << part;

  return self->theme.restyling == NULL || !(self->theme.restyling->hidden & 1U << part);
}

FlCanvas *
fl_canvas_for_part (FlCanvas *self, FlPart part)
{
  if (fl_canvas_shows (self, part))
    return self;

  if (self->scratch == NULL)
    {
      self->scratch = fl_canvas_new (&self->theme, NULL, NULL);
      self->scratch->scratch = self->scratch;
    }

  return self->scratch;
}

static void
note_colors (FlCanvas *self, FlPaint paint)
{
  if (self->inventory == NULL)
    return;

  fl_figure_inventory_add_color (self->inventory, &self->theme, paint.fill);
  fl_figure_inventory_add_color (self->inventory, &self->theme, paint.stroke);
}

void
fl_canvas_line (FlCanvas *self, FlPoint from, FlPoint to, FlPaint paint)
{
  fl_canvas_polyline (self, (FlPoint[]){ from, to }, 2, paint);
}

void
fl_canvas_polyline (FlCanvas *self, const FlPoint *points, guint n_points, FlPaint paint)
{
  note_colors (self, paint);
  if (self->backend != NULL)
    self->backend->path (self->target, points, n_points, FALSE, &paint, self->em * THIN_LINE);
}

void
fl_canvas_polygon (FlCanvas *self, const FlPoint *points, guint n_points, FlPaint paint)
{
  note_colors (self, paint);
  if (self->backend == NULL)
    return;

  self->backend->path (self->target, points, n_points, TRUE, &paint, self->em * THIN_LINE);
  draw_hatch (self, points, n_points, paint.hatch, paint.stroke);
}

void
fl_canvas_rect (FlCanvas *self, FlRect rect, FlPaint paint)
{
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;

  fl_canvas_polygon (
      self,
      (FlPoint[]){ { rect.x, rect.y }, { right, rect.y }, { right, bottom }, { rect.x, bottom } },
      4, paint);
}

void
fl_canvas_circle (FlCanvas *self, FlPoint center, double radius, FlPaint paint)
{
  note_colors (self, paint);
  if (self->backend != NULL)
    self->backend->circle (self->target, center, radius, &paint, self->em * THIN_LINE);
}

static PangoLayout *
lay_out (FlCanvas *self, FlPoint anchor, const char *text, const FlTextStyle *style, FlRect *box)
{
  /* Source is shown as it is. */
  g_autofree char *public = style->monospace ? NULL : fl_hide_paths (text);
  const char *shown = public != NULL ? public : text;
  g_autofree char *relabelled = style->monospace || g_hash_table_contains (self->shortened, text)
                                    ? NULL
                                    : fl_restyling_relabel (self->theme.restyling, shown);
  PangoLayout *layout = fl_typeset (relabelled != NULL ? relabelled : shown, &self->theme, style);
  PangoRectangle whole, first;

  pango_layout_get_extents (layout, NULL, &whole);
  pango_layout_line_get_extents (pango_layout_get_line_readonly (layout, 0), NULL, &first);
  box->width = pango_units_to_double (whole.width);
  box->height = pango_units_to_double (whole.height);
  box->x = anchor.x - box->width * style->align / 2;
  box->y = anchor.y - pango_units_to_double (first.height) / 2;

  return layout;
}

FlRect
fl_canvas_measure (FlCanvas *self, FlPoint anchor, const char *text, FlTextStyle style)
{
  FlRect box;

  g_object_unref (lay_out (self, anchor, text, &style, &box));

  return box;
}

FlRect
fl_canvas_get_size (FlCanvas *self, const char *text, FlTextStyle style)
{
  return fl_canvas_measure (self, (FlPoint){ 0 }, text, style);
}

static void
show (FlCanvas *self, PangoLayout *layout, FlRect box, const FlTextStyle *style)
{
  double margin = 0.15 * self->em;
  FlTextStyle inked = *style;

  if (inked.color.alpha == 0)
    inked.color = self->theme.ink;

  note_colors (self, (FlPaint){ inked.color });
  if (self->inventory != NULL && !style->monospace
      && !g_hash_table_contains (self->shortened, pango_layout_get_text (layout)))
    fl_figure_inventory_add_text (self->inventory, pango_layout_get_text (layout));

  g_array_append_val (self->text_boxes, box);
  if (style->plate.alpha > 0)
    fl_canvas_rect (self, (FlRect){ box.x - margin, box.y, box.width + 2 * margin, box.height },
                    (FlPaint){ style->plate });
  if (self->backend != NULL)
    self->backend->text (self->target, (FlPoint){ box.x, box.y }, layout, &inked);
}

FlRect
fl_canvas_text (FlCanvas *self, FlPoint anchor, const char *text, FlTextStyle style)
{
  FlRect box;
  g_autoptr (PangoLayout) layout = lay_out (self, anchor, text, &style, &box);

  show (self, layout, box, &style);

  return box;
}

gboolean
fl_canvas_fit_text (FlCanvas *self, FlRect room, const char *text, FlTextStyle style)
{
  FlPoint anchor = { room.x + room.width * style.align / 2, room.y + room.height / 2 };
  double size = self->em * (style.scale > 0 ? style.scale : 1);
  g_autoptr (PangoLayout) layout = NULL;
  FlRect box;

  /* Laying text out is slow, so what is hopeless is not tried. */
  if (size > room.height
      || (style.max_width == 0
          && NARROWEST_CHARACTER * size * (double) g_utf8_strlen (text, -1) > room.width))
    return FALSE;

  layout = lay_out (self, anchor, text, &style, &box);
  if (box.width > room.width || box.height > room.height)
    return FALSE;

  show (self, layout, box, &style);

  return TRUE;
}

double
fl_canvas_paragraph (FlCanvas *self,
                     double x,
                     double y,
                     double width,
                     const char *text,
                     FlTextStyle style)
{
  g_autoptr (PangoLayout) layout = NULL;
  FlRect box;

  style.max_width = width;
  style.overflow = FL_OVERFLOW_WRAP;
  layout = lay_out (self, (FlPoint){ x, y }, text, &style, &box);
  box.y = y;
  show (self, layout, box, &style);

  return y + box.height;
}

FlRect
fl_rect_grow (FlRect rect, double margin)
{
  return (FlRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                   rect.height + 2 * margin };
}

gboolean
fl_rects_overlap (FlRect a, FlRect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

gboolean
fl_canvas_try_text (FlCanvas *self, FlPoint anchor, const char *text, FlTextStyle style, double gap)
{
  FlRect room = fl_canvas_measure (self, anchor, text, style);

  room.x -= gap * self->em;
  room.width += 2 * gap * self->em;

  /* What is in the way was most likely drawn just before. */
  for (guint i = self->text_boxes->len; i-- > 0;)
    if (fl_rects_overlap (room, g_array_index (self->text_boxes, FlRect, i)))
      return FALSE;

  fl_canvas_text (self, anchor, text, style);

  return TRUE;
}

void
fl_canvas_add_region (FlCanvas *self, FlRect area, guint id, char *tooltip)
{
  FlRegion region = { area, id };

  region.tooltip = tooltip;
  g_array_append_val (self->regions, region);
}

const FlRegion *
fl_regions_pick (GArray *regions, FlPoint point)
{
  const FlRegion *nearest = NULL;
  double least = INFINITY;

  for (guint i = 0; i < regions->len; i++)
    {
      const FlRegion *region = &g_array_index (regions, FlRegion, i);
      double dx = fabs (point.x - region->area.x - region->area.width / 2);
      double dy = fabs (point.y - region->area.y - region->area.height / 2);

      if (dx <= region->area.width / 2 && dy <= region->area.height / 2 && hypot (dx, dy) < least)
        {
          nearest = region;
          least = hypot (dx, dy);
        }
    }

  return nearest;
}
