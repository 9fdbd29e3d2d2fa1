/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-figure-view.h"

#include <math.h>

#include "canvas/fl-cairo-canvas.h"
#include "fl-style.h"
#include "model/fl-properties.h"

#define MOST_ZOOM 1e6
#define LEAST_WIDTH 200
#define MOST_WIDTH 100000 /* GTK asks about larger widths only as a probe. */
#define ZOOM_STEP 2.0
#define N_MEASURES 4

struct _FlFigureView
{
  GtkWidget parent_instance;

  FlFigure *figure;
  guint n_choices;
  FlViewport viewport;
  FlExtent extent; /* The extent and the regions are those of the last drawing. */
  GArray *regions;
  int height; /* the height that the last allocated width needs */
  gboolean fills;
  struct
  {
    int width;
    double size;
    int height;
  } measures[N_MEASURES]; /* a cache, since GTK asks often and each answer takes a drawing */
  guint n_measures;
  double pointer_x;
  double offset_at_grab;
};

G_DEFINE_FINAL_TYPE (FlFigureView, fl_figure_view, GTK_TYPE_WIDGET)

static guint activated_signal;

static const FlRegion *
pick (FlFigureView *self, double x, double y)
{
  return self->regions != NULL ? fl_regions_pick (self->regions, (FlPoint){ x, y }) : NULL;
}

static void
set_offset (FlFigureView *self, double offset)
{
  self->viewport.offset = CLAMP (offset, 0, 1 - 1 / self->viewport.zoom);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
zoom_about (FlFigureView *self, double factor, double x)
{
  double across, anchor;

  if (self->extent.axis_width == 0)
    return;

  across = CLAMP ((x - self->extent.axis_x) / self->extent.axis_width, 0, 1);
  anchor = self->viewport.offset + across / self->viewport.zoom;
  self->viewport.zoom = CLAMP (self->viewport.zoom * factor, 1, MOST_ZOOM);
  set_offset (self, anchor - across / self->viewport.zoom);
}

/* Returns NULL if the selected region is out of view. */
static const FlRegion *
find_selected (FlFigureView *self)
{
  for (guint i = 0; self->regions != NULL && i < self->regions->len; i++)
    {
      const FlRegion *region = &g_array_index (self->regions, FlRegion, i);

      if (region->id != FL_NO_REGION && region->id == self->viewport.selected)
        return region;
    }

  return NULL;
}

void
fl_figure_view_zoom (FlFigureView *self, double factor)
{
  const FlRegion *region = find_selected (self);

  zoom_about (self, factor,
              region != NULL ? region->area.x + region->area.width / 2
                             : self->extent.axis_x + self->extent.axis_width / 2);
}

static void
on_zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  double factor = g_str_has_suffix (name, "-in") ? ZOOM_STEP : 1 / ZOOM_STEP;

  fl_figure_view_zoom (FL_FIGURE_VIEW (widget), g_str_has_suffix (name, "-reset") ? 0 : factor);
}

static void
on_step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FlFigureView *self = FL_FIGURE_VIEW (widget);
  guint next = self->viewport.selected + g_variant_get_int32 (parameter);

  if (next >= self->n_choices)
    return;

  fl_figure_view_set_selected (self, next);
  if (find_selected (self) == NULL)
    fl_figure_view_zoom (self, 0);
}

static void
on_activate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (FL_FIGURE_VIEW (widget)->viewport.selected != FL_NO_REGION)
    g_signal_emit (widget, activated_signal, 0);
}

static void
on_pan_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FlFigureView *self = FL_FIGURE_VIEW (widget);

  set_offset (self,
              self->viewport.offset + g_variant_get_int32 (parameter) / self->viewport.zoom / 4);
}

static gboolean
on_scroll (GtkEventController *controller, double dx, double dy, FlFigureView *self)
{
  GdkModifierType state = gtk_event_controller_get_current_event_state (controller);

  if (self->extent.axis_width == 0)
    return FALSE;

  if (state & GDK_CONTROL_MASK)
    zoom_about (self, pow (ZOOM_STEP, -CLAMP (dy, -1, 1) / 2), self->pointer_x);
  else if (dx != 0 || (state & GDK_SHIFT_MASK))
    set_offset (self, self->viewport.offset + CLAMP (dx + dy, -1, 1) / self->viewport.zoom / 10);
  else
    return FALSE;

  return TRUE;
}

static void
on_motion (FlFigureView *self, double x, double y)
{
  const FlRegion *region = pick (self, x, y);

  self->pointer_x = x;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), region != NULL && region->id < self->n_choices
                                                          ? "pointer"
                                                      : self->viewport.zoom > 1 ? "grab"
                                                                                : NULL);
}

static void
on_grab (FlFigureView *self, double x, double y)
{
  const FlRegion *region = pick (self, x, y);

  self->offset_at_grab = self->viewport.offset;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (region != NULL && region->id < self->n_choices)
    {
      fl_figure_view_set_selected (self, region->id);
      g_signal_emit (self, activated_signal, 0);
    }
}

static void
on_drag (FlFigureView *self, double dx, double dy)
{
  if (self->extent.axis_width > 0)
    set_offset (self, self->offset_at_grab - dx / self->extent.axis_width / self->viewport.zoom);
}

static gboolean
fl_figure_view_query_tooltip (GtkWidget *widget,
                              int x,
                              int y,
                              gboolean keyboard,
                              GtkTooltip *tooltip)
{
  const FlRegion *region = keyboard ? NULL : pick (FL_FIGURE_VIEW (widget), x, y);

  if (region != NULL)
    gtk_tooltip_set_text (tooltip, region->tooltip);

  return region != NULL;
}

static GtkSizeRequestMode
fl_figure_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int
measure_height (FlFigureView *self, int width)
{
  FlTheme theme = fl_style_get_theme (GTK_WIDGET (self));
  FlViewport viewport = self->viewport;
  guint slot = self->n_measures % N_MEASURES;

  if (self->figure == NULL || self->fills)
    return 0;

  for (guint i = 0; i < MIN (self->n_measures, N_MEASURES); i++)
    if (self->measures[i].width == width && self->measures[i].size == theme.size)
      return self->measures[i].height;

  viewport.width = MAX (width, LEAST_WIDTH);
  self->n_measures++;
  self->measures[slot].width = width;
  self->measures[slot].size = theme.size;
  self->measures[slot].height = (int) ceil (
      fl_figure_measure (self->figure, &theme, &viewport).height);

  return self->measures[slot].height;
}

static void
fl_figure_view_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  FlFigureView *self = FL_FIGURE_VIEW (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = LEAST_WIDTH;
  else
    *minimum = *natural = for_size >= 0 && for_size < MOST_WIDTH ? measure_height (self, for_size)
                                                                 : 0;

  /* A scrolled window asks for the height without a width, so it gets that for the last width. */
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size < 0)
    *natural = MAX (*minimum, self->height);
}

static gboolean
resize (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_resize (widget);

  return G_SOURCE_REMOVE;
}

static void
fl_figure_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FlFigureView *self = FL_FIGURE_VIEW (widget);
  int needed = measure_height (self, width);

  if (needed != self->height)
    gtk_widget_add_tick_callback (widget, resize, NULL, NULL);
  self->height = needed;
}

static void
fl_figure_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlFigureView *self = FL_FIGURE_VIEW (widget);
  FlTheme theme = fl_style_get_theme (widget);
  FlCanvas *canvas;
  cairo_t *cr;

  if (self->figure == NULL)
    return;

  self->viewport.width = gtk_widget_get_width (widget);
  self->viewport.height = self->fills ? gtk_widget_get_height (widget) : 0;
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (-2, -2, gtk_widget_get_width (widget) + 4,
                                                       gtk_widget_get_height (widget) + 4));
  canvas = fl_cairo_canvas_new (cr, &theme);
  self->extent = fl_figure_draw (self->figure, canvas, &self->viewport);

  g_clear_pointer (&self->regions, g_array_unref);
  self->regions = g_steal_pointer (&canvas->regions);
  fl_canvas_free (canvas);
  cairo_destroy (cr);
}

static void
fl_figure_view_finalize (GObject *object)
{
  FlFigureView *self = FL_FIGURE_VIEW (object);

  g_clear_object (&self->figure);
  g_clear_pointer (&self->regions, g_array_unref);

  G_OBJECT_CLASS (fl_figure_view_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "figure.zoom-in", NULL, on_zoom_action);
  gtk_widget_class_install_action (widget_class, "figure.zoom-out", NULL, on_zoom_action);
  gtk_widget_class_install_action (widget_class, "figure.zoom-reset", NULL, on_zoom_action);
  gtk_widget_class_install_action (widget_class, "figure.activate", NULL, on_activate_action);
  gtk_widget_class_install_action (widget_class, "figure.step", "i", on_step_action);
  gtk_widget_class_install_action (widget_class, "figure.pan", "i", on_pan_action);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "figure.activate", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_plus, 0, "figure.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_equal, 0, "figure.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_minus, 0, "figure.zoom-out", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_0, 0, "figure.zoom-reset", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "figure.step", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "figure.step", "i", 1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_SHIFT_MASK, "figure.pan",
                                       "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_SHIFT_MASK, "figure.pan",
                                       "i", 1);
}

static void
fl_figure_view_class_init (FlFigureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "figure", FL_TYPE_FIGURE, .get = G_CALLBACK (fl_figure_view_get_figure) },
    { "selected", G_TYPE_UINT, .get = G_CALLBACK (fl_figure_view_get_selected) },
    { "fills", G_TYPE_BOOLEAN, G_STRUCT_OFFSET (FlFigureView, fills) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  G_OBJECT_CLASS (klass)->finalize = fl_figure_view_finalize;
  widget_class->get_request_mode = fl_figure_view_get_request_mode;
  widget_class->measure = fl_figure_view_measure;
  widget_class->size_allocate = fl_figure_view_size_allocate;
  widget_class->snapshot = fl_figure_view_snapshot;
  widget_class->query_tooltip = fl_figure_view_query_tooltip;

  activated_signal = fl_class_add_signal (klass, "activated", 0);

  gtk_widget_class_set_css_name (widget_class, "figure");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  install_actions (widget_class);
}

static void
fl_figure_view_init (FlFigureView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *scroll = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  self->viewport = (FlViewport){ .zoom = 1, .selected = FL_NO_REGION };
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_grab), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, drag);
  gtk_widget_set_has_tooltip (widget, TRUE);
  fl_style_follow (widget);
}

void
fl_figure_view_set_figure (FlFigureView *self, FlFigure *figure, guint n_choices)
{
  g_set_object (&self->figure, figure);
  g_clear_pointer (&self->regions, g_array_unref);
  self->n_choices = n_choices;
  self->n_measures = 0;
  self->viewport = (FlViewport){ .zoom = 1, .selected = FL_NO_REGION };
  gtk_widget_set_focusable (GTK_WIDGET (self), n_choices > 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "figure");
}

FlFigure *
fl_figure_view_get_figure (FlFigureView *self)
{
  return self->figure;
}

guint
fl_figure_view_get_selected (FlFigureView *self)
{
  return self->viewport.selected;
}

void
fl_figure_view_set_selected (FlFigureView *self, guint id)
{
  if (self->viewport.selected == id)
    return;

  self->viewport.selected = id;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "selected");
}
