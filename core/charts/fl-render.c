/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/fl-render.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <libdeflate.h>
#include <math.h>

#include "base/fl-error.h"
#include "canvas/fl-cairo-canvas.h"
#include "canvas/fl-svg-canvas.h"

/* In ems: enough for what overhangs a figure's edge, such as half of a line. */
#define MARGIN 0.25

#define MOST_PIXELS_A_SIDE 32767
#define MOST_PIXELS 250e6
#define PNG_HEADER_SIZE 33

typedef struct
{
  FlFigure *figure;
  FlTheme theme;
  FlViewport viewport;
  FlRect area; /* of the page, from the figure's corner */
} Page;

static Page
plan_page (FlFigure *figure, const FlPageSetup *setup)
{
  double margin = MARGIN * setup->type_size;

  Page page = { figure,
                fl_page_setup_get_theme (setup),
                { setup->width - 2 * margin, 1, 0, FL_NO_REGION, setup->titled,
                  fmax (setup->height - 2 * margin, 0) },
                { -margin, -margin, setup->width } };

  page.area.height = fl_figure_measure (figure, &page.theme, &page.viewport).height + 2 * margin;
  if (setup->height == 0 && setup->room > 0 && page.area.height > setup->room)
    {
      page.viewport.height = setup->room - 2 * margin - 1;
      page.area.height = fl_figure_measure (figure, &page.theme, &page.viewport).height
                         + 2 * margin;
    }

  return page;
}

static gboolean
fix_height (double needed, const FlPageSetup *setup, double *height, GError **error)
{
  *height = setup->height > 0 ? setup->height : ceil (needed);

  return needed < *height + 0.01
         || fl_fail (error, FL_ERROR_INVALID,
                     _ ("the figure needs a height of %.0f mm. Make it higher or wider, or choose "
                        "smaller type."),
                     ceil (needed * 25.4 / FL_POINTS_PER_INCH));
}

gboolean
fl_figure_fit_page (FlFigure *figure, const FlPageSetup *setup, double *height, GError **error)
{
  return fix_height (plan_page (figure, setup).area.height, setup, height, error);
}

FlFigureInventory *
fl_figure_take_inventory (FlFigure *figure, const FlPageSetup *setup)
{
  FlPageSetup plain = *setup;
  FlFigureInventory *inventory = fl_figure_inventory_new ();
  g_autoptr (FlCanvas) canvas = NULL;
  Page page;

  plain.restyling = (FlRestyling){ 0 };
  page = plan_page (figure, &plain);
  page.viewport.titled = TRUE;
  canvas = fl_canvas_new (&page.theme, NULL, NULL);
  canvas->inventory = inventory;
  fl_figure_draw (figure, canvas, &page.viewport);

  return inventory;
}

char *
fl_page_setup_describe_excess (const FlPageSetup *setup, double height)
{
  return setup->height == 0 && setup->room > 0 && height > setup->room + 1
             ? g_strdup_printf (_ ("It is %.0f mm high, and the page has room for about %.0f. A "
                                   "wider preset or smaller type may fit."),
                                height * 25.4 / FL_POINTS_PER_INCH,
                                setup->room * 25.4 / FL_POINTS_PER_INCH)
             : NULL;
}

static cairo_status_t
append (void *out, const unsigned char *data, unsigned int length)
{
  g_string_append_len (out, (const char *) data, length);

  return CAIRO_STATUS_SUCCESS;
}

static void
paint (const Page *page, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);
  g_autoptr (FlCanvas) canvas = fl_cairo_canvas_new (cr, &page->theme);

  cairo_set_source_rgb (cr, page->theme.paper.red, page->theme.paper.green, page->theme.paper.blue);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -page->area.x, -page->area.y);
  fl_figure_draw (page->figure, canvas, &page->viewport);
  cairo_destroy (cr);
}

static cairo_status_t
write_pdf (const Page *page, GString *out)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append, out, page->area.width,
                                                                  page->area.height);
  cairo_status_t status;

  /* pdfLaTeX warns of a later version. An empty date is left out. */
  cairo_pdf_surface_restrict_to_version (surface, CAIRO_PDF_VERSION_1_5);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Faultline");
  paint (page, surface, 1);
  cairo_surface_finish (surface);
  status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  return status;
}

static void
write_svg (const Page *page, GString *out)
{
  g_autoptr (FlCanvas) canvas = fl_svg_canvas_new (out, &page->theme);

  fl_svg_begin (out, page->area, &page->theme);
  fl_figure_draw (page->figure, canvas, &page->viewport);
  fl_svg_end (out);
}

static void
append_word (GString *out, guint32 word)
{
  word = GUINT32_TO_BE (word);
  g_string_append_len (out, (const char *) &word, sizeof word);
}

/* cairo writes no pHYs chunk, and without one a document cannot tell the picture's size. */
static void
state_resolution (GString *png, double dpi)
{
  g_autoptr (GString) chunk = g_string_new (NULL);
  guint32 per_metre = lround (dpi / 0.0254);

  append_word (chunk, 9);
  append_word (g_string_append (chunk, "pHYs"), per_metre);
  append_word (chunk, per_metre);
  g_string_append_c (chunk, 1);
  append_word (chunk, libdeflate_crc32 (0, chunk->str + 4, chunk->len - 4));
  g_string_insert_len (png, PNG_HEADER_SIZE, chunk->str, (gssize) chunk->len);
}

static cairo_status_t
write_png (const Page *page, double dpi, GString *out)
{
  double scale = dpi / FL_POINTS_PER_INCH;
  double width = round (page->area.width * scale), height = round (page->area.height * scale);
  cairo_surface_t *surface;
  cairo_status_t status;

  if (fmax (width, height) > MOST_PIXELS_A_SIDE || width * height > MOST_PIXELS)
    return CAIRO_STATUS_INVALID_SIZE;

  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width, (int) height);
  paint (page, surface, scale);
  status = cairo_surface_write_to_png_stream (surface, append, out);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    state_resolution (out, dpi);

  return status;
}

GBytes *
fl_figure_render (FlFigure *figure,
                  FlPictureFormat format,
                  const FlPageSetup *setup,
                  GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  Page page = plan_page (figure, setup);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  if (!fix_height (page.area.height, setup, &page.area.height, error))
    return NULL;

  if (format == FL_PICTURE_SVG)
    write_svg (&page, out);
  else
    status = format == FL_PICTURE_PDF ? write_pdf (&page, out) : write_png (&page, setup->dpi, out);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_string_free_to_bytes (g_steal_pointer (&out));

  if (status == CAIRO_STATUS_INVALID_SIZE)
    g_set_error (
        error, FL_ERROR, FL_ERROR_UNSUPPORTED,
        _ ("the picture would have too many pixels. Lower the resolution, or choose PDF or SVG."));
  else
    g_set_error (error, FL_ERROR, FL_ERROR_FAILED, _ ("the figure cannot be drawn: %s"),
                 cairo_status_to_string (status));

  return NULL;
}
