/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-list-row.h"

#include <math.h>

#include "canvas/fl-canvas.h"
#include "fl-style.h"

#define PADDING 4
#define GAP 8
#define SMALL 0.82
#define ICON_SIZE 14

struct _FlListRow
{
  GtkWidget parent_instance;

  FlRowContents contents;
  gboolean is_blank; /* The row was out of view when it was last drawn. */
};

G_DEFINE_FINAL_TYPE (FlListRow, fl_list_row, GTK_TYPE_WIDGET)

typedef struct
{
  double scale;
  gboolean bold;
  gboolean dim;
  PangoEllipsizeMode cut;
} Style;

static gboolean
has_text (const char *text)
{
  return text != NULL && *text != '\0';
}

static GdkRGBA
get_ink (GtkWidget *widget, gboolean dim)
{
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  if (dim && !adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    ink.alpha *= 0.7F;

  return ink;
}

/* Draws text in @box, and returns its width. @align is 0 for the left and 1 for the right. With a
 * NULL @snapshot, it only measures. */
static int
draw_text (GtkWidget *widget,
           GtkSnapshot *snapshot,
           const char *text,
           Style style,
           FlRect box,
           double align)
{
  g_autoptr (PangoLayout) layout = NULL;
  int width, height;

  if (!has_text (text))
    return 0;

  layout = fl_widget_lay_out (widget, text, style.scale, style.bold);
  pango_layout_set_ellipsize (layout, style.cut);
  pango_layout_set_width (layout, pango_units_from_double (MAX (box.width, 1)));
  pango_layout_get_pixel_size (layout, &width, &height);
  if (snapshot != NULL)
    fl_snapshot_draw_text (snapshot, layout, get_ink (widget, style.dim),
                           round (box.x + align * (box.width - width)),
                           round (box.y + (box.height - height) / 2));

  return width;
}

static void
draw_chip (GtkWidget *widget,
           GtkSnapshot *snapshot,
           const char *text,
           Style style,
           FlRect box,
           FlColor color)
{
  GskRoundedRect shape;

  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (
                    &shape, &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height), 6));
  fl_snapshot_fill (snapshot, color, box.x, box.y, box.width, box.height);
  gtk_snapshot_pop (snapshot);
  draw_text (widget, snapshot, text, style, box, 0.5);
}

static void
draw_warning (GtkWidget *widget, GtkSnapshot *snapshot, FlRect line)
{
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), "dialog-warning-symbolic",
      NULL, ICON_SIZE, gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_NONE, 0);
  GdkRGBA ink = get_ink (widget, TRUE);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (round (line.x + line.width - ICON_SIZE),
                                                round (line.y + (line.height - ICON_SIZE) / 2)));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, ICON_SIZE,
                                            ICON_SIZE, &ink, 1);
  gtk_snapshot_restore (snapshot);
}

static void
draw_first_line (FlListRow *self, GtkSnapshot *snapshot, FlRect line)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const FlRowContents *contents = &self->contents;

  if (has_text (contents->value) && contents->value_color.alpha > 0)
    {
      Style style = { SMALL, TRUE };
      double width = draw_text (widget, NULL, contents->value, style, line, 0) + 1.5 * GAP;

      draw_chip (widget, snapshot, contents->value, style,
                 (FlRect){ line.x + line.width - width, line.y + 1, width, line.height - 2 },
                 contents->value_color);
      line.width -= width + PADDING;
    }
  else if (has_text (contents->value))
    line.width -= draw_text (widget, snapshot, contents->value, (Style){ 1, .dim = TRUE }, line, 1)
                  + GAP;

  if (has_text (contents->warning))
    {
      draw_warning (widget, snapshot, line);
      line.width -= ICON_SIZE + PADDING;
    }

  draw_text (widget, snapshot, contents->title, (Style){ 1, .cut = PANGO_ELLIPSIZE_MIDDLE }, line,
             0);
}

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *list = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW);
  graphene_rect_t bounds;

  return list == NULL
         || (gtk_widget_compute_bounds (widget, list, &bounds)
             && bounds.origin.y > -4 * bounds.size.height
             && bounds.origin.y < (float) gtk_widget_get_height (list) + 3 * bounds.size.height);
}

static void
fl_list_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlListRow *self = FL_LIST_ROW (widget);
  double height = gtk_widget_get_height (widget) - 2 * PADDING;
  FlRect line = { 0, PADDING, gtk_widget_get_width (widget), round (height / (1 + SMALL)) };

  self->is_blank = !is_in_view (widget);
  if (self->is_blank)
    return;

  if (self->contents.chip != NULL)
    {
      FlRect chip = { 0, PADDING + 0.14 * height, 1.55 * height, 0.72 * height };

      draw_chip (widget, snapshot, self->contents.chip,
                 (Style){ strlen (self->contents.chip) > 5 ? SMALL : 1, TRUE }, chip,
                 self->contents.chip_color);
      line.x += chip.width + GAP;
      line.width -= line.x;
    }

  draw_first_line (self, snapshot, line);
  line.y += line.height;
  line.height = height - line.height;
  if (has_text (self->contents.detail))
    line.width -= draw_text (widget, snapshot, self->contents.detail, (Style){ SMALL }, line, 1)
                  + GAP;
  draw_text (widget, snapshot, self->contents.subtitle,
             (Style){ SMALL, .dim = TRUE, .cut = PANGO_ELLIPSIZE_END }, line, 0);
}

/* Scrolling moves a row without drawing it again, so a blank row must ask to be drawn. */
static void
on_scrolled (FlListRow *self)
{
  if (self->is_blank)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
fl_list_row_root (GtkWidget *widget)
{
  GtkWidget *list = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW);

  GTK_WIDGET_CLASS (fl_list_row_parent_class)->root (widget);
  if (list != NULL)
    g_object_connect (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list)),
                      "swapped-object-signal::value-changed", on_scrolled, widget,
                      "swapped-object-signal::changed", on_scrolled, widget, NULL);
}

static void
fl_list_row_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  double size = fl_style_get_theme (widget).size;

  *minimum = *natural = (int) ceil (
      orientation == GTK_ORIENTATION_VERTICAL ? 1.35 * size * (1 + SMALL) + 2 * PADDING : 8 * size);
}

static gboolean
fl_list_row_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  const FlRowContents *contents = &FL_LIST_ROW (widget)->contents;
  g_autofree char *text = g_strjoin ("\n", contents->title,
                                     has_text (contents->subtitle) ? contents->subtitle : NULL,
                                     has_text (contents->warning) ? contents->warning : NULL, NULL);

  gtk_tooltip_set_text (tooltip, text);

  return TRUE;
}

static void
clear_contents (FlRowContents *contents)
{
  char *texts[] = { contents->chip,  contents->title,  contents->subtitle,
                    contents->value, contents->detail, contents->warning };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

static void
fl_list_row_finalize (GObject *object)
{
  clear_contents (&FL_LIST_ROW (object)->contents);

  G_OBJECT_CLASS (fl_list_row_parent_class)->finalize (object);
}

static void
fl_list_row_class_init (FlListRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_list_row_finalize;
  widget_class->snapshot = fl_list_row_snapshot;
  widget_class->measure = fl_list_row_measure;
  widget_class->root = fl_list_row_root;
  widget_class->query_tooltip = fl_list_row_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
fl_list_row_init (FlListRow *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}

GtkWidget *
fl_list_row_new (void)
{
  return g_object_new (FL_TYPE_LIST_ROW, NULL);
}

void
fl_list_row_take (FlListRow *self, FlRowContents contents)
{
  const char *texts[] = { contents.chip,     contents.title,  contents.value,
                          contents.subtitle, contents.detail, contents.warning };
  g_autoptr (GString) label = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (has_text (texts[i]))
      g_string_append_printf (label, "%s%s", label->len > 0 ? ", " : "", texts[i]);

  clear_contents (&self->contents);
  self->contents = contents;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label->str,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
