/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-table-view.h"

#include <glib/gi18n.h>

#include "charts/fl-figure.h"
#include "fl-style.h"
#include "fl-template.h"
#include "fl-terms-button.h"
#include "tables/fl-heading.h"

/* A column view makes 200 rows at once, which takes many frames, so it is given a few in each. */
#define CELLS_A_FRAME 50
#define READY_ROWS 220
#define MOST_CHARS 48
#define MEASURED_ROWS 300

struct _FlTableView
{
  GtkBox parent_instance;

  FlTable *table;
  FlFigure *figure;
  gboolean has_new_figure;
  guint tick;
  gboolean is_whole;

  GtkLabel *lead;
  GtkLabel *note;
  FlTermsButton *terms;
  GtkScrolledWindow *scroller;
  GtkColumnView *view;
  GtkSortListModel *sorted;
  GtkSliceListModel *slice;
};

G_DEFINE_FINAL_TYPE (FlTableView, fl_table_view, GTK_TYPE_BOX)

typedef struct
{
  FlTableView *owner;
  guint index;
  guint n_chars;
} Column;

/* Each item of the model is the number of a row, as a string. */
static guint
get_row (gconstpointer item)
{
  return g_ascii_strtoull (gtk_string_object_get_string ((gpointer) item), NULL, 10);
}

static gboolean
on_query_tooltip (GtkInscription *cell, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  const char *text = gtk_inscription_get_text (cell);

  gtk_tooltip_set_text (tooltip, text);

  return text != NULL && g_utf8_strlen (text, -1) > gtk_inscription_get_min_chars (cell);
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item, Column *column)
{
  gboolean is_text = fl_table_get_column (column->owner->table, column->index)->type
                     == FL_COLUMN_TEXT;

  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", column->n_chars, "nat-chars",
                          column->n_chars, "xalign", is_text ? 0.0 : 1.0, "text-overflow",
                          GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, "has-tooltip", is_text, NULL));
  g_signal_connect (gtk_list_item_get_child (item), "query-tooltip", G_CALLBACK (on_query_tooltip),
                    NULL);
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, Column *column)
{
  g_autofree char *text = fl_table_format_cell (
      column->owner->table, get_row (gtk_list_item_get_item (item)), column->index, FALSE);

  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_list_item_get_child (item)), text);
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer data)
{
  const Column *column = data;

  return gtk_ordering_from_cmpfunc (
      fl_table_compare_rows (column->owner->table, column->index, get_row (a), get_row (b)));
}

static void
add_column (FlTableView *self, guint index)
{
  g_autofree char *title = fl_column_dup_title (fl_table_get_column (self->table, index));
  Column *column = g_memdup2 (&(Column){ self, index, 1 }, sizeof (Column));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter = GTK_SORTER (gtk_custom_sorter_new (compare_rows, column, g_free));
  g_autoptr (GtkColumnViewColumn) shown = NULL;

  for (guint row = 0; row < MIN (fl_table_get_n_rows (self->table), MEASURED_ROWS); row++)
    {
      g_autofree char *text = fl_table_format_cell (self->table, row, index, FALSE);

      column->n_chars = CLAMP (text != NULL ? g_utf8_strlen (text, -1) + 1 : 0, column->n_chars,
                               MOST_CHARS);
    }

  g_object_set_data_full (G_OBJECT (factory), "sorter", g_object_ref (sorter), g_object_unref);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), column);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), column);
  shown = gtk_column_view_column_new (title, factory);
  gtk_column_view_column_set_sorter (shown, self->is_whole ? NULL : sorter);
  gtk_column_view_column_set_resizable (shown, TRUE);
  gtk_column_view_append_column (self->view, shown);
}

/* Gives the column view a few more rows in each frame. */
static gboolean
grow (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FlTableView *self = FL_TABLE_VIEW (widget);
  guint size = gtk_slice_list_model_get_size (self->slice)
               + CELLS_A_FRAME / fl_table_get_n_columns (self->table) + 1;
  gboolean is_done = size >= MIN (READY_ROWS, fl_table_get_n_rows (self->table));

  gtk_slice_list_model_set_size (self->slice, is_done ? fl_table_get_n_rows (self->table) : size);
  if (is_done)
    self->tick = 0;

  return !is_done;
}

static void
start_growing (FlTableView *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  gtk_slice_list_model_set_size (self->slice, 0);
  self->tick = self->table != NULL
                   ? gtk_widget_add_tick_callback (GTK_WIDGET (self), grow, NULL, NULL)
                   : 0;
}

static void
on_activated (FlTableView *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->slice), position);
  g_autofree char *bug = fl_table_format_cell (self->table, get_row (item), 0, TRUE);

  if (bug != NULL && g_str_equal (fl_table_get_column (self->table, 0)->name, "bug"))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.show-bug", "s", bug);
      g_signal_emit_by_name (self, "bug-shown");
    }
}

static void
show_whole (FlTableView *self)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (self->scroller));

  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_AUTOMATIC, GTK_POLICY_NEVER);
  gtk_scrolled_window_set_overlay_scrolling (self->scroller, TRUE);

  /* The wheel scrolls the page around the table. */
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static void
tabulate_figure (FlTableView *self)
{
  if (!self->has_new_figure || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->has_new_figure = FALSE;
  fl_table_view_take (self, self->figure != NULL ? fl_figure_tabulate (self->figure) : NULL);
}

static void
on_figure_changed (FlTableView *self)
{
  self->has_new_figure = TRUE;
  tabulate_figure (self);
}

static void
fl_table_view_finalize (GObject *object)
{
  g_clear_pointer (&FL_TABLE_VIEW (object)->table, fl_table_unref);

  G_OBJECT_CLASS (fl_table_view_parent_class)->finalize (object);
}

static void
fl_table_view_class_init (FlTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "figure", FL_TYPE_FIGURE, G_STRUCT_OFFSET (FlTableView, figure),
      G_CALLBACK (on_figure_changed) },
    { "whole", G_TYPE_BOOLEAN, G_STRUCT_OFFSET (FlTableView, is_whole), G_CALLBACK (show_whole) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  G_OBJECT_CLASS (klass)->finalize = fl_table_view_finalize;

  fl_class_add_signal (klass, "bug-shown", 0);

  g_type_ensure (FL_TYPE_TERMS_BUTTON);
  fl_widget_class_set_template (widget_class, "fl-table-view");
  gtk_widget_class_bind_template_child (widget_class, FlTableView, lead);
  gtk_widget_class_bind_template_child (widget_class, FlTableView, note);
  gtk_widget_class_bind_template_child (widget_class, FlTableView, terms);
  gtk_widget_class_bind_template_child (widget_class, FlTableView, scroller);
  gtk_widget_class_bind_template_child (widget_class, FlTableView, view);
  gtk_widget_class_bind_template_child (widget_class, FlTableView, sorted);
  gtk_widget_class_bind_template_child (widget_class, FlTableView, slice);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
fl_table_view_init (FlTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (tabulate_figure), NULL);
  g_signal_connect_object (gtk_column_view_get_sorter (self->view), "changed",
                           G_CALLBACK (start_growing), self, G_CONNECT_SWAPPED);
  gtk_sort_list_model_set_sorter (self->sorted, gtk_column_view_get_sorter (self->view));
}

void
fl_table_view_take (FlTableView *self, FlTable *table)
{
  GListModel *columns = gtk_column_view_get_columns (self->view);
  g_autoptr (GtkStringList) rows = gtk_string_list_new (NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  gtk_sort_list_model_set_model (self->sorted, NULL);
  while (g_list_model_get_n_items (columns) > 0)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, 0);

      gtk_column_view_remove_column (self->view, column);
    }

  g_clear_pointer (&self->table, fl_table_unref);
  self->table = table;
  start_growing (self);
  fl_label_show_text (self->lead, table == NULL ? NULL
                                  : fl_table_get_n_rows (table) == 0
                                      ? _ ("There is nothing to list.")
                                      : fl_table_get_lead (table));
  fl_label_show_text (self->note, table != NULL ? fl_table_get_note (table) : NULL);

  for (guint i = 0; table != NULL && i < fl_table_get_n_columns (table); i++)
    {
      add_column (self, i);
      g_string_append_printf (names, "%s ", fl_table_get_column (table, i)->name);
    }
  g_object_set (self->terms, "text", names->str, NULL);
  for (guint i = 0; table != NULL && i < fl_table_get_n_rows (table); i++)
    gtk_string_list_take (rows, g_strdup_printf ("%u", i));
  gtk_sort_list_model_set_model (self->sorted, G_LIST_MODEL (rows));
}

FlTable *
fl_table_view_get_table (FlTableView *self)
{
  return self->table;
}
