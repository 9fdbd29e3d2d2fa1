/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-page-setup.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "canvas/fl-typesetter.h"

#define TEX_POINT (72 / 72.27)
#define LEAST_TYPE_SIZE 4
#define MOST_TYPE_SIZE 72
#define LEAST_DPI 36
#define MOST_DPI 2400
#define MOST_INCHES 100

/* In ems: what the figures' layouts are made and tested for. */
#define NARROWEST 24

#define ACM_FONTS                                                                                  \
  "Linux Libertine O,Linux Libertine,Libertinus Serif", "Inconsolata,Inconsolatazi4",              \
      "fonts-linuxlibertine"
#define IEEE_FONTS                                                                                 \
  "TeX Gyre Termes,Nimbus Roman,Times New Roman,Liberation Serif",                                 \
      "TeX Gyre Cursor,Nimbus Mono PS,Courier New,Liberation Mono", "fonts-liberation2"

const char *const fl_preset_names[] = { "acm-single",  "acm-double", "ieee-single",
                                        "ieee-double", "slide",      NULL };

/* \columnwidth and \textwidth of acmart's sigconf and of IEEEtran's conference, rounded down. The
 * room leaves three lines of \textheight for a caption, and some of a slide for its title. */
const FlPreset fl_presets[] = {
  { N_ ("ACM, one column"), "241pt", 8, FALSE, 560, ACM_FONTS },
  { N_ ("ACM, both columns"), "506pt", 8, FALSE, 560, ACM_FONTS },
  { N_ ("IEEE, one column"), "252pt", 8, FALSE, 610, IEEE_FONTS },
  { N_ ("IEEE, both columns"), "516pt", 8, FALSE, 610, IEEE_FONTS },
  { N_ ("Slide"), "12in", 16, TRUE, 500 },
};

gboolean
fl_length_parse (const char *text, double *points, GError **error)
{
  static const char *const units[] = { "in", "cm", "mm", "pt", "bp", "pc", NULL };
  static const double sizes[] = { 72, 72 / 2.54, 72 / 25.4, TEX_POINT, 1, 12 * TEX_POINT };
  g_autofree char *plain = g_strdelimit (g_strdup (text), ",", '.');
  char *rest;
  double number = g_ascii_strtod (plain, &rest);
  int unit = fl_names_find (units, g_strstrip (rest));

  if (unit < 0 || !isfinite (number) || number <= 0)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("“%s” is not a length. Give a number and one of in, cm, mm, pt, bp and pc, "
                       "as in 8.5cm."),
                    text);
  *points = number * sizes[unit];

  return TRUE;
}

static gboolean
check_font (const char *font, GError **error)
{
  g_autoptr (GPtrArray) families = fl_typesetter_list_fonts ();
  const char *likely = fl_names_suggest (families, font);

  for (guint i = 0; i < families->len; i++)
    if (g_ascii_strcasecmp (families->pdata[i], font) == 0)
      return TRUE;

  return likely != NULL
             ? fl_fail (error, FL_ERROR_NOT_FOUND,
                        _ ("the font “%s” is not installed. Did you mean “%s”?"), font, likely)
             : fl_fail (
                 error, FL_ERROR_NOT_FOUND,
                 _ ("the font “%s” is not installed. “fc-list : family” lists those that are."),
                 font);
}

/* Returns the first of the comma-separated @names that is installed, or NULL. */
static const char *
find_installed (const char *names)
{
  g_auto (GStrv) families = g_strsplit (names, ",", -1);

  for (guint i = 0; families[i] != NULL; i++)
    if (check_font (families[i], NULL))
      return g_intern_string (families[i]);

  return NULL;
}

gboolean
fl_page_setup_use_template_fonts (FlPageSetup *self, const FlPreset *preset, GError **error)
{
  if (preset == NULL || preset->fonts == NULL)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("only the sizes for ACM and IEEE have a template to take the font from."));

  self->font = find_installed (preset->fonts);
  if (self->code_font == NULL)
    self->code_font = find_installed (preset->code_fonts);

  return self->font != NULL
         || fl_fail (
             error, FL_ERROR_NOT_FOUND,
             _ ("the template’s font, %.*s, is not installed. On Debian and Ubuntu, install "
                "the package %s."),
             (int) strcspn (preset->fonts, ","), preset->fonts, preset->font_package);
}

gboolean
fl_page_setup_check (const FlPageSetup *self, GError **error)
{
  if (!(self->type_size >= LEAST_TYPE_SIZE && self->type_size <= MOST_TYPE_SIZE))
    return fl_fail (error, FL_ERROR_INVALID, _ ("the type’s size must be from %d to %d points."),
                    LEAST_TYPE_SIZE, MOST_TYPE_SIZE);
  if (!(self->dpi >= LEAST_DPI && self->dpi <= MOST_DPI))
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("the resolution must be from %d to %d dots to the inch."), LEAST_DPI,
                    MOST_DPI);
  if (fmax (self->width, self->height) > MOST_INCHES * FL_POINTS_PER_INCH)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("the width and the height can each be at most %d inches."), MOST_INCHES);
  if (self->width < NARROWEST * self->type_size)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("type of this size needs a width of at least %.0f mm. Widen the figure, or "
                       "choose smaller type."),
                    ceil (NARROWEST * self->type_size * 25.4 / FL_POINTS_PER_INCH));

  return (self->font == NULL || check_font (self->font, error))
         && (self->code_font == NULL || check_font (self->code_font, error));
}

FlTheme
fl_page_setup_get_theme (const FlPageSetup *self)
{
  FlTheme theme = self->grey ? fl_theme_get_grey () : fl_theme_get (FALSE);

  theme.size = self->type_size;
  if (self->font != NULL)
    theme.font = self->font;
  if (self->code_font != NULL)
    theme.monospace = self->code_font;
  fl_theme_restyle (&theme, &self->restyling);

  return theme;
}
