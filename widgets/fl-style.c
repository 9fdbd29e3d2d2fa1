/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-style.h"

#include <glib/gstdio.h>

#define SCHEMES "/io/github/faultline/Faultline/schemes/"

gboolean
fl_style_is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

FlTheme
fl_style_get_theme (GtkWidget *widget)
{
  const PangoFontDescription *font = pango_context_get_font_description (
      gtk_widget_get_pango_context (widget));
  FlTheme theme = fl_theme_get (fl_style_is_dark ());
  double size = pango_units_to_double (pango_font_description_get_size (font));

  theme.font = g_intern_string (pango_font_description_get_family (font));
  theme.size = pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;
  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    {
      theme.rule = theme.muted;
      theme.muted = theme.ink;
    }

  return theme;
}

void
fl_style_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

/* GtkSourceView 5.6 reads schemes only from files, so the resource is copied to a temporary file.
 */
static GtkSourceStyleScheme *
load_scheme (const char *id)
{
  g_autoptr (GtkSourceStyleSchemeManager) manager = gtk_source_style_scheme_manager_new ();
  g_autofree char *resource = g_strconcat (SCHEMES, id, ".xml", NULL);
  g_autoptr (GBytes) xml = g_resources_lookup_data (resource, 0, NULL);
  g_autofree char *path = NULL;
  GtkSourceStyleScheme *scheme = NULL;
  int fd = g_file_open_tmp ("faultline-XXXXXX.xml", &path, NULL);

  if (fd < 0)
    return NULL;

  if (write (fd, g_bytes_get_data (xml, NULL), g_bytes_get_size (xml)) > 0)
    {
      gtk_source_style_scheme_manager_set_search_path (manager,
                                                       (const char *const[]){ path, NULL });
      g_set_object (&scheme, gtk_source_style_scheme_manager_get_scheme (manager, id));
    }
  close (fd);
  g_unlink (path);

  return scheme;
}

static void
update_scheme (GtkSourceBuffer *buffer)
{
  static GtkSourceStyleScheme *schemes[2];
  gboolean dark = fl_style_is_dark ();

  if (schemes[dark] == NULL)
    schemes[dark] = load_scheme (dark ? "faultline-dark" : "faultline-light");
  gtk_source_buffer_set_style_scheme (buffer, schemes[dark]);
}

static GtkSourceBuffer *
get_buffer (GtkSourceView *view)
{
  return GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)));
}

void
fl_style_set_up_code_view (GtkSourceView *view)
{
  GtkSourceBuffer *buffer = get_buffer (view);

  g_object_set (view, "editable", FALSE, "monospace", TRUE, "accepts-tab", FALSE, "tab-width", 4,
                "left-margin", 8, "right-margin", 8, "pixels-above-lines", 2, "pixels-below-lines",
                2, NULL);
  g_object_set (buffer, "enable-undo", FALSE, "highlight-matching-brackets", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (view), "code");

  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (update_scheme), buffer, G_CONNECT_SWAPPED);
  update_scheme (buffer);
}

void
fl_style_set_language (GtkSourceView *view, const char *path)
{
  g_autofree char *name = path != NULL ? g_path_get_basename (path) : NULL;

  gtk_source_buffer_set_language (get_buffer (view),
                                  name != NULL ? gtk_source_language_manager_guess_language (
                                      gtk_source_language_manager_get_default (), name, NULL)
                                               : NULL);
}

void
fl_label_take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  g_free (text);
}

void
fl_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

PangoLayout *
fl_widget_lay_out (GtkWidget *widget, const char *text, double scale, gboolean bold)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_attr_list_insert (attributes,
                          pango_attr_weight_new (bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);

  return layout;
}

void
fl_snapshot_draw_text (GtkSnapshot *snapshot,
                       PangoLayout *layout,
                       GdkRGBA color,
                       double x,
                       double y)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

void
fl_snapshot_fill (GtkSnapshot *snapshot,
                  FlColor color,
                  double x,
                  double y,
                  double width,
                  double height)
{
  GdkRGBA rgba = fl_color_to_rgba (color);

  if (color.alpha > 0)
    gtk_snapshot_append_color (
        snapshot, &rgba, &GRAPHENE_RECT_INIT ((float) x, (float) y, (float) width, (float) height));
}
