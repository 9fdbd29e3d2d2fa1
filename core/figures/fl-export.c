#include "figures/fl-export.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "figures/fl-cairo-canvas.h"

#define POINTS_PER_INCH 72.0
#define PAGE_WIDTH (7 * POINTS_PER_INCH)
#define MARGIN 4.0
#define PIXELS_PER_POINT (300 / POINTS_PER_INCH)

const char *const fl_export_format_names[] = { "pdf", "png", NULL };

gboolean
fl_export_get_format (const char *path, FlExportFormat *format, GError **error)
{
  const char *dot = strrchr (fl_path_get_name (path), '.');
  int index = dot != NULL ? fl_names_find (fl_export_format_names, dot + 1) : -1;

  if (index < 0)
    return fl_fail_at (error, path, 0,
                       _ ("the name must end in .pdf or .png, which picks the format."));
  *format = index;

  return TRUE;
}

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

static void
draw_page (FlFigure *figure,
           cairo_surface_t *surface,
           double scale,
           const FlTheme *theme,
           const FlViewport *viewport)
{
  cairo_t *cr = cairo_create (surface);
  g_autoptr (FlCanvas) canvas = fl_cairo_canvas_new (cr, theme);

  cairo_set_source_rgb (cr, theme->paper.red, theme->paper.green, theme->paper.blue);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, MARGIN, MARGIN);
  fl_figure_draw (figure, canvas, viewport);
  cairo_destroy (cr);
}

static cairo_status_t
render (FlFigure *figure, FlExportFormat format, GByteArray *bytes)
{
  FlTheme theme = fl_theme_get (FALSE);
  FlViewport viewport = { PAGE_WIDTH - 2 * MARGIN, 1, 0, FL_NO_REGION, TRUE };
  double height = ceil (fl_figure_measure (figure, &theme, &viewport).height + 2 * MARGIN);
  cairo_surface_t *surface;
  cairo_status_t status;

  if (format == FL_EXPORT_PDF)
    {
      surface = cairo_pdf_surface_create_for_stream (append, bytes, PAGE_WIDTH, height);
      draw_page (figure, surface, 1, &theme, &viewport);
      cairo_surface_finish (surface);
      status = cairo_surface_status (surface);
    }
  else
    {
      surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24,
                                            (int) lround (PAGE_WIDTH * PIXELS_PER_POINT),
                                            (int) lround (height * PIXELS_PER_POINT));
      draw_page (figure, surface, PIXELS_PER_POINT, &theme, &viewport);
      status = cairo_surface_write_to_png_stream (surface, append, bytes);
    }
  cairo_surface_destroy (surface);

  return status;
}

gboolean
fl_export (FlFigure *figure, const char *path, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (GBytes) contents = NULL;
  FlExportFormat format;
  cairo_status_t status;

  if (!fl_export_get_format (path, &format, error))
    return FALSE;

  status = render (figure, format, bytes);
  if (status != CAIRO_STATUS_SUCCESS)
    return fl_fail (error, FL_ERROR_FAILED, _ ("%s: the figure cannot be drawn: %s"), path,
                    cairo_status_to_string (status));

  contents = g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  return fl_file_write (path, contents, error);
}
