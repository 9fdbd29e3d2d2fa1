/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-svg-canvas.h"

#include <math.h>

#include "base/fl-number.h"

static void
append_number (GString *out, double value)
{
  g_autofree char *text = fl_number_format_short (value, 3);

  g_string_append (out, text);
}

static void
append_attribute (GString *out, const char *name, double value)
{
  g_string_append_printf (out, " %s=\"", name);
  append_number (out, value);
  g_string_append_c (out, '"');
}

/* XML has no way to write most control characters. */
static void
append_text (GString *out, const char *text, int length)
{
  for (const char *p = text; p < text + length; p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);

      if (strchr ("<>&\"", *p) != NULL)
        g_string_append_printf (out, "&#%u;", character);
      else
        g_string_append_unichar (
            out, g_unichar_iscntrl (character) || (character | 1) == 0xffff ? ' ' : character);
    }
}

static void
append_color (GString *out, const char *name, FlColor color)
{
  g_autofree char *opacity = g_strconcat (name, "-opacity", NULL);

  g_string_append_printf (out, " %s=\"#%02lx%02lx%02lx\"", name, lround (255 * color.red),
                          lround (255 * color.green), lround (255 * color.blue));
  if (color.alpha < 1)
    append_attribute (out, opacity, color.alpha);
}

static void
finish_shape (GString *out, const FlPaint *paint, double thin)
{
  if (paint->fill.alpha > 0)
    append_color (out, "fill", paint->fill);
  else
    g_string_append (out, " fill=\"none\"");

  if (paint->stroke.alpha > 0)
    {
      append_color (out, "stroke", paint->stroke);
      append_attribute (out, "stroke-width", thin * (paint->width > 0 ? paint->width : 1));
    }

  for (guint i = 0; paint->dashed && i < FL_DASH_PERIOD; i++)
    append_number (g_string_append (out, i > 0 ? " " : " stroke-dasharray=\""),
                   thin * fl_dash_lengths[paint->dash][i]);
  g_string_append (out, paint->dashed ? "\"/>\n" : "/>\n");
}

static void
draw_path (gpointer out,
           const FlPoint *points,
           guint n_points,
           gboolean closed,
           const FlPaint *paint,
           double thin)
{
  g_string_append (out, closed ? "<polygon points=\"" : "<polyline points=\"");
  for (guint i = 0; i < n_points; i++)
    {
      append_number (g_string_append (out, i > 0 ? " " : ""), points[i].x);
      append_number (g_string_append (out, ","), points[i].y);
    }
  finish_shape (g_string_append (out, "\""), paint, thin);
}

static void
draw_circle (gpointer out, FlPoint center, double radius, const FlPaint *paint, double thin)
{
  append_attribute (g_string_append (out, "<circle"), "cx", center.x);
  append_attribute (out, "cy", center.y);
  append_attribute (out, "r", radius);
  finish_shape (out, paint, thin);
}

/* The family that "Sans" stands for here comes first, since the layout was made for it. */
static void
append_font (GString *out, PangoLayout *layout, const FlTextStyle *style)
{
  const PangoFontDescription *wanted = pango_layout_get_font_description (layout);
  g_autoptr (PangoFont) font = pango_context_load_font (pango_layout_get_context (layout), wanted);
  g_autoptr (PangoFontDescription) found = font != NULL ? pango_font_describe (font)
                                                        : pango_font_description_copy (wanted);
  g_autofree char *family = g_strdelimit (g_strdup (pango_font_description_get_family (found)),
                                          "'\\", ' ');

  append_text (g_string_append (out, " font-family=\"'"), family, (int) strlen (family));
  g_string_append_printf (out, "', %s\"", style->monospace ? "monospace" : "sans-serif");
  append_attribute (out, "font-size",
                    pango_units_to_double (pango_font_description_get_size (wanted)));
  g_string_append (out, style->bold ? " font-weight=\"bold\"" : "");
}

/* What a line shows, which is not all of its text if it was cut. */
static void
append_line (GString *out, const PangoLayoutLine *line)
{
  const char *text = pango_layout_get_text (line->layout);
  int start = line->start_index, end = start + line->length;

  for (const GSList *run = line->runs; run != NULL; run = run->next)
    {
      const PangoItem *item = ((PangoLayoutRun *) run->data)->item;

      if (item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS)
        {
          append_text (out, text + start, item->offset - start);
          g_string_append (out, "…");
          start = item->offset + item->length;
        }
    }

  append_text (out, text + start, end - start);
}

/* A single line is anchored as it is aligned, so that it stays in place in another font. */
static void
draw_text (gpointer out, FlPoint corner, PangoLayout *layout, const FlTextStyle *style)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  FlAlign align = pango_layout_get_line_count (layout) == 1 ? style->align : FL_ALIGN_START;

  do
    {
      const PangoLayoutLine *line = pango_layout_iter_get_line_readonly (iter);
      PangoRectangle box;

      if (line->length == 0)
        continue;

      pango_layout_iter_get_line_extents (iter, NULL, &box);
      append_attribute (g_string_append (out, "<text xml:space=\"preserve\""), "x",
                        corner.x + pango_units_to_double (box.x)
                            + pango_units_to_double (box.width) * align / 2);
      append_attribute (out, "y",
                        corner.y + pango_units_to_double (pango_layout_iter_get_baseline (iter)));
      if (align != FL_ALIGN_START)
        g_string_append_printf (out, " text-anchor=\"%s\"",
                                align == FL_ALIGN_END ? "end" : "middle");
      append_font (out, layout, style);
      append_color (out, "fill", style->color);
      append_line (g_string_append (out, ">"), line);
      g_string_append (out, "</text>\n");
    }
  while (pango_layout_iter_next_line (iter));
}

FlCanvas *
fl_svg_canvas_new (GString *out, const FlTheme *theme)
{
  static const FlCanvasBackend backend = { draw_path, draw_circle, draw_text };

  return fl_canvas_new (theme, &backend, out);
}

void
fl_svg_begin (GString *out, FlRect page, const FlTheme *theme)
{
  const double view[] = { page.x, page.y, page.width, page.height };

  g_string_append (out,
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" stroke-linejoin=\"round\" width=\"");
  append_number (out, page.width);
  append_number (g_string_append (out, "pt\" height=\""), page.height);
  for (gsize i = 0; i < G_N_ELEMENTS (view); i++)
    append_number (g_string_append (out, i > 0 ? " " : "pt\" viewBox=\""), view[i]);

  append_attribute (g_string_append (out, "\">\n<rect"), "x", page.x);
  append_attribute (out, "y", page.y);
  append_attribute (out, "width", page.width);
  append_attribute (out, "height", page.height);
  finish_shape (out, &(FlPaint){ theme->paper }, 0);
}

void
fl_svg_end (GString *out)
{
  g_string_append (out, "</svg>\n");
}
