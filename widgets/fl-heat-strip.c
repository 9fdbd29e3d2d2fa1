/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-heat-view.h"

#include <math.h>

#include "fl-style.h"

#define WIDTH 16

struct _FlHeatStrip
{
  GtkWidget parent_instance;

  FlHeatView *view;
};

G_DEFINE_FINAL_TYPE (FlHeatStrip, fl_heat_strip, GTK_TYPE_WIDGET)

static GtkAdjustment *
get_adjustment (FlHeatStrip *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
}

/* Where several rows share a band of pixels, the row with the best rank gives the colour. */
static void
draw_heat (FlHeatStrip *self, GtkSnapshot *snapshot, int height)
{
  guint n_rows = fl_heat_view_get_n_rows (self->view);
  guint n_bands = MIN (n_rows, (guint) height / 2);
  FlColor ink = fl_theme_get (fl_style_is_dark ()).ink;

  for (guint64 band = 0; band < n_bands; band++)
    {
      double top = round ((double) band * height / n_bands);
      double bottom = round ((double) (band + 1) * height / n_bands);
      FlHeatRow best = { .rank = INFINITY };
      gboolean faulty = FALSE;

      for (guint index = band * n_rows / n_bands; index < (band + 1) * n_rows / n_bands; index++)
        {
          FlHeatRow row = fl_heat_view_get_row (self->view, index);

          if (row.rank < best.rank)
            best = row;
          else if (best.tint.alpha == 0)
            best.tint = row.tint;
          faulty |= row.faulty;
        }

      fl_snapshot_fill (snapshot, best.tint, 0, top, WIDTH, bottom - top);
      if (faulty)
        fl_snapshot_fill (snapshot, ink, 0, (top + bottom) / 2 - 2, WIDTH / 2.0, 4);
    }
}

static void
fl_heat_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlHeatStrip *self = FL_HEAT_STRIP (widget);
  int height = gtk_widget_get_height (widget);
  GdkRGBA ink = fl_color_to_rgba (fl_theme_get (fl_style_is_dark ()).muted);
  GskRoundedRect frame;
  double scale;

  if (self->view == NULL)
    return;

  draw_heat (self, snapshot, height);

  scale = height / MAX (gtk_adjustment_get_upper (get_adjustment (self)), 1);
  gsk_rounded_rect_init_from_rect (
      &frame,
      &GRAPHENE_RECT_INIT (
          0, round (scale * gtk_adjustment_get_value (get_adjustment (self))), WIDTH,
          MAX (round (scale * gtk_adjustment_get_page_size (get_adjustment (self))), 4)),
      2);
  gtk_snapshot_append_border (snapshot, &frame, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ ink, ink, ink, ink });
}

static void
on_drag (GtkGestureDrag *gesture, double x, double y, FlHeatStrip *self)
{
  GtkAdjustment *adjustment = self->view != NULL ? get_adjustment (self) : NULL;

  if (adjustment != NULL && gtk_gesture_get_point (GTK_GESTURE (gesture), NULL, &x, &y))
    gtk_adjustment_set_value (adjustment, y / gtk_widget_get_height (GTK_WIDGET (self))
                                                  * gtk_adjustment_get_upper (adjustment)
                                              - gtk_adjustment_get_page_size (adjustment) / 2);
}

static void
fl_heat_strip_dispose (GObject *object)
{
  g_clear_weak_pointer (&FL_HEAT_STRIP (object)->view);

  G_OBJECT_CLASS (fl_heat_strip_parent_class)->dispose (object);
}

static void
fl_heat_strip_class_init (FlHeatStripClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fl_heat_strip_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = fl_heat_strip_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fl_heat_strip_init (FlHeatStrip *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_size_request (GTK_WIDGET (self), WIDTH, -1);
  fl_style_follow (GTK_WIDGET (self));
}

void
fl_heat_strip_set_view (FlHeatStrip *self, FlHeatView *view)
{
  GCallback redraw = G_CALLBACK (gtk_widget_queue_draw);

  g_set_weak_pointer (&self->view, view);
  g_signal_connect_object (view, "rows-changed", redraw, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_adjustment (self), "changed", redraw, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_adjustment (self), "value-changed", redraw, self, G_CONNECT_SWAPPED);
}
