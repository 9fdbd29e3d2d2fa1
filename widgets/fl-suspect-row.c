#include "fl-suspect-row.h"

#include "base/fl-number.h"
#include "fl-style.h"

struct _FlSuspectRow
{
  GtkBox parent_instance;

  GtkLabel *rank;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *score;
  GtkWidget *fault;
  FlHeatScale scale;
  double value;
};

G_DEFINE_FINAL_TYPE (FlSuspectRow, fl_suspect_row, GTK_TYPE_BOX)

static void
fl_suspect_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlSuspectRow *self = FL_SUSPECT_ROW (widget);
  GskRoundedRect chip;
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (GTK_WIDGET (self->rank), widget, &bounds))
    {
      gtk_snapshot_push_rounded_clip (snapshot,
                                      gsk_rounded_rect_init_from_rect (&chip, &bounds, 6));
      fl_snapshot_fill (snapshot,
                        fl_heat_scale_get_color (&self->scale, self->value, fl_style_is_dark ()),
                        bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height);
      gtk_snapshot_pop (snapshot);
    }

  GTK_WIDGET_CLASS (fl_suspect_row_parent_class)->snapshot (widget, snapshot);
}

static void
fl_suspect_row_class_init (FlSuspectRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = fl_suspect_row_snapshot;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/faultline/Faultline/ui/fl-suspect-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FlSuspectRow, rank);
  gtk_widget_class_bind_template_child (widget_class, FlSuspectRow, title);
  gtk_widget_class_bind_template_child (widget_class, FlSuspectRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, FlSuspectRow, score);
  gtk_widget_class_bind_template_child (widget_class, FlSuspectRow, fault);
}

static void
fl_suspect_row_init (FlSuspectRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_style_follow (GTK_WIDGET (self));
}

void
fl_suspect_row_set_suspect (FlSuspectRow *self, FlSuspect *suspect, const FlHeatScale *scale)
{
  self->scale = *scale;
  self->value = fl_suspect_get_score (suspect);

  fl_label_take_text (self->rank, fl_suspect_dup_rank (suspect));
  fl_label_take_text (self->title, fl_suspect_dup_title (suspect));
  fl_label_take_text (self->subtitle, fl_suspect_dup_subtitle (suspect));
  fl_label_take_text (self->score, fl_number_format_fixed (self->value, self->value < 100 ? 3 : 0));
  gtk_widget_set_visible (self->fault, fl_suspect_is_faulty (suspect));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
