/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-text.h"
#include "fl-style.h"
#include "fl-template.h"
#include "model/fl-job.h"

#define USUAL_DPI 96.0
#define MM_PER_INCH 25.4
#define MOST_CHARACTERS 20000

struct _FlPreview
{
  GtkBox parent_instance;

  FlJob *job;

  GtkStack *stack;
  GtkPicture *picture;
  GtkTextView *text;
  GtkLabel *problem;
  GtkLabel *size;
  GtkLabel *remark;
};

G_DEFINE_FINAL_TYPE (FlPreview, fl_preview, GTK_TYPE_BOX)

static guint drafted_signal;

typedef struct
{
  FlCommandLine *command;
  FlDraft draft;
  int scale;
  GdkTexture *texture;
} Rendering;

static gboolean
render (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  Rendering *self = data;

  if (fl_command_line_run (self->command,
                           &(FlCaller){ .cancellable = cancellable, .draft = &self->draft }, NULL,
                           error)
      && self->draft.inventory != NULL)
    self->texture = gdk_texture_new_from_bytes (self->draft.contents, error);

  return *error == NULL;
}

static void
show_picture (FlPreview *self, const Rendering *rendering)
{
  int width = gdk_texture_get_width (rendering->texture),
      height = gdk_texture_get_height (rendering->texture);
  graphene_rect_t area = GRAPHENE_RECT_INIT (0, 0, (float) width / (float) rendering->scale,
                                             (float) height / (float) rendering->scale);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GdkPaintable) paintable = NULL;
  const FlDraft *draft = &rendering->draft;

  gtk_snapshot_append_texture (snapshot, rendering->texture, &area);
  paintable = gtk_snapshot_free_to_paintable (snapshot, &area.size);
  gtk_picture_set_paintable (self->picture, paintable);
  gtk_stack_set_visible_child_name (self->stack, "picture");
  fl_label_take_text (self->size,
                      draft->excess != NULL
                          ? g_strdup (draft->excess)
                          : g_strdup_printf (_ ("%.0f × %.0f mm, at its true size"),
                                             draft->width / FL_POINTS_PER_INCH * MM_PER_INCH,
                                             height / draft->dpi * MM_PER_INCH));
}

static void
show_text (FlPreview *self, GBytes *contents)
{
  gsize size;
  const char *text = g_bytes_get_data (contents, &size);
  g_autofree char *start = g_utf8_make_valid (text, (gssize) MIN (size, MOST_CHARACTERS));

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), start, -1);
  gtk_stack_set_visible_child_name (self->stack, "text");
  gtk_label_set_text (self->size,
                      size > MOST_CHARACTERS ? _ ("The start of the file") : _ ("The whole file"));
}

static void
on_rendered (gpointer self, gpointer data, const GError *error)
{
  const Rendering *rendering = data;

  g_signal_emit (self, drafted_signal, 0, &rendering->draft);
  if (error != NULL)
    fl_preview_show_problem (self, error->message);
  else if (rendering->texture != NULL)
    show_picture (self, rendering);
  else
    show_text (self, rendering->draft.contents);
}

static void
free_rendering (gpointer data)
{
  Rendering *self = data;

  fl_command_line_free (self->command);
  fl_draft_clear (&self->draft);
  g_clear_object (&self->texture);
  g_free (data);
}

/* Returns the monitor's application pixels per inch. Projectors and virtual screens report no
 * size, or an absurd one. */
static double
find_dpi (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  GdkMonitor *monitor = surface != NULL ? gdk_display_get_monitor_at_surface (
                            gtk_widget_get_display (widget), surface)
                                        : NULL;
  GdkRectangle geometry;
  double dpi;

  if (monitor == NULL)
    return USUAL_DPI;

  gdk_monitor_get_geometry (monitor, &geometry);
  dpi = MM_PER_INCH * MAX (geometry.width, geometry.height)
        / fmax (gdk_monitor_get_width_mm (monitor), gdk_monitor_get_height_mm (monitor));

  return dpi > USUAL_DPI / 2 && dpi < USUAL_DPI * 4 ? dpi : USUAL_DPI;
}

static void
fl_preview_dispose (GObject *object)
{
  fl_job_discard (&FL_PREVIEW (object)->job);

  G_OBJECT_CLASS (fl_preview_parent_class)->dispose (object);
}

static void
fl_preview_class_init (FlPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_preview_dispose;
  drafted_signal = g_signal_new ("drafted", FL_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);

  fl_widget_class_set_template (widget_class, "fl-preview");
  gtk_widget_class_bind_template_child (widget_class, FlPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, FlPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, FlPreview, text);
  gtk_widget_class_bind_template_child (widget_class, FlPreview, problem);
  gtk_widget_class_bind_template_child (widget_class, FlPreview, size);
  gtk_widget_class_bind_template_child (widget_class, FlPreview, remark);
}

static void
fl_preview_init (FlPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_preview_show (FlPreview *self, FlCommandLine *command, const FlExhibit *exhibit)
{
  Rendering rendering = { command,
                          { fl_exhibit_copy (exhibit) },
                          gtk_widget_get_scale_factor (GTK_WIDGET (self)) };

  fl_label_show_text (self->remark, NULL);
  rendering.draft.dpi = rendering.scale * find_dpi (GTK_WIDGET (self));
  fl_job_replace (
      &self->job,
      fl_job_new (NULL, render, g_memdup2 (&rendering, sizeof (Rendering)), free_rendering),
      on_rendered, self);
}

void
fl_preview_show_problem (FlPreview *self, const char *problem)
{
  fl_job_discard (&self->job);
  fl_label_take_text (self->problem, fl_text_capitalize (problem));
  gtk_label_set_text (self->size, "");
  fl_label_show_text (self->remark, NULL);
  gtk_stack_set_visible_child_name (self->stack, "problem");
}

void
fl_preview_show_remark (FlPreview *self, const char *remark)
{
  fl_label_show_text (self->remark, remark);
}
