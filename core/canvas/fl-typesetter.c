/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-typesetter.h"

#include <pango/pangocairo.h>

#define MOST_LAYOUTS 4000

typedef struct
{
  PangoContext *context;
  GHashTable *layouts;
  gconstpointer figure; /* the one that was drawn last */
} Typesetter;

static void
free_typesetter (gpointer data)
{
  Typesetter *self = data;

  g_hash_table_unref (self->layouts);
  g_object_unref (self->context);
  g_free (self);
}

static Typesetter *
get_typesetter (void)
{
  static GPrivate own = G_PRIVATE_INIT (free_typesetter);
  Typesetter *self = g_private_get (&own);
  cairo_font_options_t *options;

  if (self != NULL)
    return self;

  g_private_set (&own, self = g_new0 (Typesetter, 1));
  self->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  options = cairo_font_options_create ();
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (self->context, options);
  pango_context_set_round_glyph_positions (self->context, FALSE);
  cairo_font_options_destroy (options);

  return self;
}

/* A @width of -1 is no limit. */
static PangoLayout *
get_layout (const char *text, const FlTheme *theme, const FlTextStyle *style, int width)
{
  Typesetter *self = get_typesetter ();
  const char *family = style->monospace ? theme->monospace : theme->font;
  int size = pango_units_from_double (theme->size * (style->scale > 0 ? style->scale : 1));
  g_autofree char *key = g_strdup_printf ("%d %d %d %d %s\n%s", size, width, style->bold,
                                          style->overflow, family, text);
  PangoLayout *layout = g_hash_table_lookup (self->layouts, key);
  g_autoptr (PangoFontDescription) font = NULL;
  g_autoptr (PangoAttrList) attributes = NULL;

  if (layout != NULL)
    return layout;

  font = pango_font_description_new ();
  pango_font_description_set_family (font, family);
  pango_font_description_set_weight (font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, size);

  /* A hyphen would be read as part of a name or of code. */
  attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));

  layout = pango_layout_new (self->context);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_single_paragraph_mode (layout, style->overflow != FL_OVERFLOW_WRAP);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_width (layout, width);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  if (width >= 0 && style->overflow != FL_OVERFLOW_WRAP)
    pango_layout_set_ellipsize (layout, style->overflow == FL_OVERFLOW_CUT_END
                                            ? PANGO_ELLIPSIZE_END
                                            : PANGO_ELLIPSIZE_MIDDLE);

  g_hash_table_insert (self->layouts, g_steal_pointer (&key), layout);

  return layout;
}

void
fl_typesetter_start (gconstpointer figure)
{
  Typesetter *self = get_typesetter ();

  if (figure != self->figure && g_hash_table_size (self->layouts) >= MOST_LAYOUTS)
    g_hash_table_remove_all (self->layouts);
  self->figure = figure;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
fl_typesetter_list_fonts (void)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autofree PangoFontFamily **families = NULL;
  int count;

  pango_context_list_families (get_typesetter ()->context, &families, &count);
  for (int i = 0; i < count; i++)
    g_ptr_array_add (names, g_strdup (pango_font_family_get_name (families[i])));
  g_ptr_array_sort (names, compare_names);

  return names;
}

PangoLayout *
fl_typeset (const char *text, const FlTheme *theme, const FlTextStyle *style)
{
  PangoLayout *layout = get_layout (text, theme, style, -1);
  int room = pango_units_from_double (MAX (style->max_width, theme->size));
  int width;

  pango_layout_get_size (layout, &width, NULL);

  return g_object_ref (style->max_width != 0 && width > room ? get_layout (text, theme, style, room)
                                                             : layout);
}
