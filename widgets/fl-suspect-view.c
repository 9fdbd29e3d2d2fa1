/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-suspect-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "fl-controls.h"
#include "fl-list-row.h"
#include "fl-style.h"
#include "fl-template.h"
#include "model/fl-properties.h"

struct _FlSuspectView
{
  AdwBin parent_instance;

  FlSuspectList *suspects; /* The selection owns it. */
  gboolean following;      /* The selection is being set by the program and not by the user. */

  GtkListView *list;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (FlSuspectView, fl_suspect_view, ADW_TYPE_BIN)

static guint chosen_signal;

static FlSuspect *
get_selected (FlSuspectView *self)
{
  return self->selection != NULL ? gtk_single_selection_get_selected_item (self->selection) : NULL;
}

static void
on_selected (FlSuspectView *self)
{
  g_object_notify (G_OBJECT (self), "selected");
  if (!self->following && get_selected (self) != NULL)
    g_signal_emit (self, chosen_signal, 0, get_selected (self));
}

static void
set_up_row (FlSuspectView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, fl_list_row_new ());
}

static void
bind_row (FlSuspectView *self, GtkListItem *item)
{
  FlSuspect *suspect = gtk_list_item_get_item (item);
  double score = fl_suspect_get_score (suspect);

  fl_list_row_take (
      FL_LIST_ROW (gtk_list_item_get_child (item)),
      (FlRowContents){
          .chip = fl_suspect_dup_rank (suspect),
          .chip_color = fl_heat_scale_get_color (fl_suspect_list_get_scale (self->suspects), score,
                                                 fl_style_is_dark ()),
          .title = fl_suspect_dup_title (suspect),
          .subtitle = fl_suspect_dup_subtitle (suspect),
          .value = isnan (score) ? NULL : fl_number_format_fixed (score, score < 100 ? 3 : 0),
          .detail = fl_suspect_is_faulty (suspect) ? g_strdup (_ ("▶ fault")) : NULL });
}

static void
fl_suspect_view_class_init (FlSuspectViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "selected", FL_TYPE_SUSPECT, .get = G_CALLBACK (get_selected) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  chosen_signal = fl_class_add_signal (klass, "chosen", 1, FL_TYPE_SUSPECT);

  fl_widget_class_set_template (widget_class, "fl-suspect-view");
  gtk_widget_class_bind_template_child (widget_class, FlSuspectView, list);
  gtk_widget_class_bind_template_child (widget_class, FlSuspectView, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
fl_suspect_view_init (FlSuspectView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_suspect_view_set_suspects (FlSuspectView *self, FlSuspectList *suspects)
{
  /* If the new model replaced the old, the list would search all new items for its old place. */
  self->following = TRUE;
  gtk_single_selection_set_model (self->selection, NULL);
  self->suspects = suspects;
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (suspects));
  self->following = FALSE;
}

void
fl_suspect_view_show_line (FlSuspectView *self, const char *file, guint line)
{
  guint position;
  gboolean found = self->suspects != NULL
                   && fl_suspect_list_find (self->suspects, file, line, &position);

  self->following = TRUE;
  gtk_single_selection_set_selected (self->selection, found ? position : GTK_INVALID_LIST_POSITION);
  self->following = FALSE;

  fl_list_view_reveal_selected (self->list);
}

void
fl_suspect_view_step (FlSuspectView *self, int step)
{
  fl_list_view_step (self->list, step);
}
