/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-heat-view.h"

#include <math.h>

#include "fl-style.h"
#include "model/fl-properties.h"

/* How far down the view a row is put when it is scrolled to. */
#define RESTING_PLACE 0.4

struct _FlHeatView
{
  GtkSourceView parent_instance;

  FlListing *listing;
  FlPair *pair; /* NULL for a whole file */
  guint side;
  gboolean with_layout;
  GtkTextTag *changed_word;
  FlHeatScale scale;
  gboolean shows_coverage; /* The lines that one test executed are tinted, and scores are not. */
  guint test;
  guint cursor_row;
  gboolean moving_cursor;
  guint scroll_tick;
};

G_DEFINE_FINAL_TYPE (FlHeatView, fl_heat_view, GTK_SOURCE_TYPE_VIEW)

static guint line_picked_signal;
static guint rows_changed_signal;

static GtkTextBuffer *
get_buffer (FlHeatView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

guint
fl_heat_view_get_n_rows (FlHeatView *self)
{
  if (self->listing == NULL)
    return 0;

  return self->pair != NULL ? self->pair->rows->len : self->listing->n_lines;
}

static guint
get_line_of_row (FlHeatView *self, guint row)
{
  if (row >= fl_heat_view_get_n_rows (self))
    return 0;

  return self->pair != NULL ? fl_pair_get_line (self->pair, row, self->side) : row + 1;
}

static double
get_score (FlHeatView *self, guint line)
{
  guint element = fl_listing_get_line (self->listing, line)->element;

  if (!self->shows_coverage || element == FL_NO_ELEMENT)
    return fl_listing_get_line (self->listing, line)->score;

  return fl_elements_is_executed (fl_ranking_get_elements (self->listing->assessment->ranking),
                                  element, self->test);
}

FlHeatRow
fl_heat_view_get_row (FlHeatView *self, guint row)
{
  guint line = get_line_of_row (self, row);

  if (line == 0)
    return (FlHeatRow){ .rank = NAN };

  return (FlHeatRow){
    .line = line,
    .tint = fl_heat_scale_get_color (&self->scale, get_score (self, line), fl_style_is_dark ()),
    .rank = fl_listing_get_line (self->listing, line)->rank,
    .faulty = fl_listing_get_line (self->listing, line)->faulty,
    .changed = self->pair != NULL && fl_pair_row_differs (self->pair, row, self->with_layout),
  };
}

guint
fl_heat_view_get_line (FlHeatView *self)
{
  return get_line_of_row (self, self->cursor_row);
}

gboolean
fl_heat_view_get_selected_lines (FlHeatView *self, guint *first, guint *last)
{
  GtkTextIter start, end;

  if (!gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self)),
                                             &start, &end))
    return FALSE;

  gtk_text_iter_backward_char (&end);
  *first = get_line_of_row (self, gtk_text_iter_get_line (&start));
  *last = get_line_of_row (self, gtk_text_iter_get_line (&end));

  return *first < *last;
}

guint
fl_heat_view_get_cursor_row (FlHeatView *self)
{
  return self->cursor_row;
}

static void
draw_row (FlHeatView *self, GtkSnapshot *snapshot, guint index, const GdkRectangle *area)
{
  FlHeatRow row = fl_heat_view_get_row (self, index);
  FlTheme theme = fl_theme_get (fl_style_is_dark ());

  fl_snapshot_fill (snapshot, row.tint, area->x, area->y, area->width, area->height);
  if (row.line == 0)
    fl_snapshot_fill (snapshot, theme.rule, area->x, area->y + area->height / 2.0, area->width, 1);

  if (index == self->cursor_row && row.line != 0)
    {
      fl_snapshot_fill (snapshot, theme.ink, area->x, area->y, area->width, 1);
      fl_snapshot_fill (snapshot, theme.ink, area->x, area->y + area->height - 1, area->width, 1);
    }
}

static void
fl_heat_view_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  FlHeatView *self = FL_HEAT_VIEW (view);
  GdkRectangle visible;
  GtkTextIter iter;

  GTK_TEXT_VIEW_CLASS (fl_heat_view_parent_class)->snapshot_layer (view, layer, snapshot);
  if (layer != GTK_TEXT_VIEW_LAYER_BELOW_TEXT)
    return;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_at_y (view, &iter, visible.y, NULL);
  for (guint row = gtk_text_iter_get_line (&iter); row < fl_heat_view_get_n_rows (self); row++)
    {
      GdkRectangle area = visible;

      gtk_text_iter_set_line (&iter, (int) row);
      gtk_text_view_get_line_yrange (view, &iter, &area.y, &area.height);
      if (area.y > visible.y + visible.height || area.height == 0)
        break;
      draw_row (self, snapshot, row, &area);
    }
}

/* A text view measures its lines a few at a time, and scrolls to the wrong place until it has
 * measured them all. So this waits for that, and then scrolls by itself. */
static gboolean
scroll_to_cursor (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FlHeatView *self = FL_HEAT_VIEW (widget);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self));
  double page = gtk_adjustment_get_page_size (adjustment);
  double top = gtk_adjustment_get_value (adjustment);
  GtkTextIter iter;
  int y, height;

  if (page == 0)
    return G_SOURCE_CONTINUE;

  for (int row = 0; row < (int) fl_heat_view_get_n_rows (self); row += 16)
    {
      gtk_text_buffer_get_iter_at_line (get_buffer (self), &iter, row);
      gtk_text_view_get_line_yrange (GTK_TEXT_VIEW (self), &iter, NULL, &height);
      if (height == 0)
        return G_SOURCE_CONTINUE;
    }

  gtk_text_buffer_get_iter_at_line (get_buffer (self), &iter, (int) self->cursor_row);
  gtk_text_view_get_line_yrange (GTK_TEXT_VIEW (self), &iter, &y, &height);
  if (height == 0 || y + height > gtk_adjustment_get_upper (adjustment))
    return G_SOURCE_CONTINUE;

  if (y < top + height || y > top + page - 2 * height)
    gtk_adjustment_set_value (adjustment, round (y - RESTING_PLACE * page));
  self->scroll_tick = 0;

  return G_SOURCE_REMOVE;
}

static void
start_scrolling (FlHeatView *self)
{
  if (self->scroll_tick == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_cursor, NULL,
                                                      NULL);
}

void
fl_heat_view_show_row (FlHeatView *self, guint row)
{
  GtkTextIter iter;

  self->moving_cursor = TRUE;
  gtk_text_buffer_get_iter_at_line (get_buffer (self), &iter, (int) row);
  gtk_text_buffer_place_cursor (get_buffer (self), &iter);
  self->moving_cursor = FALSE;

  self->cursor_row = row;
  start_scrolling (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fl_heat_view_show_line (FlHeatView *self, guint line)
{
  if (self->listing != NULL)
    fl_heat_view_show_row (self, CLAMP (line, 1, MAX (self->listing->n_lines, 1)) - 1);
}

static void
stop_scrolling (FlHeatView *self)
{
  if (self->scroll_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->scroll_tick);
  self->scroll_tick = 0;
}

static void
on_cursor_moved (FlHeatView *self)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_mark (get_buffer (self), &iter,
                                    gtk_text_buffer_get_insert (get_buffer (self)));
  if (self->moving_cursor || self->cursor_row == (guint) gtk_text_iter_get_line (&iter))
    return;

  self->cursor_row = gtk_text_iter_get_line (&iter);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, line_picked_signal, 0);
}

/* GTK starts a new line at a paragraph separator, which a compiler does not. */
static char *
join_rows (FlHeatView *self)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < fl_heat_view_get_n_rows (self); row++)
    g_string_append_printf (text, "%s%s", row > 0 ? "\n" : "",
                            fl_listing_get_line (self->listing, get_line_of_row (self, row))->text);
  g_string_replace (text, "\u2029", "¶", 0);

  return g_string_free (text, FALSE);
}

static void
set_contents (FlHeatView *self, FlListing *listing, FlPair *pair, const FlHeatScale *scale)
{
  g_autofree char *shown = NULL;
  g_autofree char *text = NULL;

  g_clear_pointer (&self->listing, fl_listing_unref);
  g_clear_pointer (&self->pair, fl_pair_unref);
  self->listing = listing != NULL ? fl_listing_ref (listing) : NULL;
  self->pair = pair != NULL ? fl_pair_ref (pair) : NULL;
  self->scale = *scale;

  /* If only the scores have changed, the text stays, and so does the scroll position. */
  text = join_rows (self);
  g_object_get (get_buffer (self), "text", &shown, NULL);
  if (!g_str_equal (shown, text))
    {
      self->moving_cursor = TRUE;
      self->cursor_row = 0;
      fl_style_set_language (GTK_SOURCE_VIEW (self), listing != NULL ? listing->file : NULL);
      gtk_text_buffer_set_text (get_buffer (self), text, -1);
      self->moving_cursor = FALSE;
    }

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, rows_changed_signal, 0);
}

void
fl_heat_view_set_listing (FlHeatView *self, FlListing *listing, const FlHeatScale *scale)
{
  set_contents (self, listing, NULL, scale);
}

void
fl_heat_view_set_coverage (FlHeatView *self, FlListing *listing, guint test)
{
  self->shows_coverage = TRUE;
  self->test = test;
  set_contents (self, listing, NULL, &(FlHeatScale){ 0, 2 });
}

static void
mark_changed_words (FlHeatView *self, guint row)
{
  guint lines[] = { get_line_of_row (self, row), fl_pair_get_line (self->pair, row, !self->side) };
  const char *text = fl_listing_get_line (self->listing, lines[0])->text;
  g_autoptr (GArray) words = NULL;
  GtkTextIter start, end;

  if (lines[0] == 0 || lines[1] == 0 || !fl_pair_row_differs (self->pair, row, self->with_layout))
    return;

  words = fl_diff_find_changed_words (
      text, fl_listing_get_line (self->pair->sides[!self->side].listing, lines[1])->text,
      self->with_layout);
  for (guint i = 0; i < words->len; i++)
    {
      const FlSpan *word = &g_array_index (words, FlSpan, i);

      gtk_text_buffer_get_iter_at_line_offset (get_buffer (self), &start, (int) row,
                                               (int) g_utf8_strlen (text, word->start));
      gtk_text_buffer_get_iter_at_line_offset (get_buffer (self), &end, (int) row,
                                               (int) g_utf8_strlen (text, word->end));
      gtk_text_buffer_apply_tag (get_buffer (self), self->changed_word, &start, &end);
    }
}

void
fl_heat_view_set_side (FlHeatView *self,
                       FlPair *pair,
                       guint side,
                       const FlHeatScale *scale,
                       gboolean with_layout)
{
  GtkTextIter start, end;

  self->side = side;
  self->with_layout = with_layout;
  set_contents (self, pair->sides[side].listing, pair, scale);

  gtk_text_buffer_get_bounds (get_buffer (self), &start, &end);
  gtk_text_buffer_remove_tag (get_buffer (self), self->changed_word, &start, &end);
  for (guint row = 0; row < fl_heat_view_get_n_rows (self); row++)
    mark_changed_words (self, row);
}

static void
fl_heat_view_constructed (GObject *object)
{
  FlHeatView *self = FL_HEAT_VIEW (object);

  G_OBJECT_CLASS (fl_heat_view_parent_class)->constructed (object);

  fl_style_set_up_code_view (GTK_SOURCE_VIEW (self));
  self->changed_word = gtk_text_buffer_create_tag (get_buffer (self), NULL, "background",
                                                   "rgba(53, 132, 228, 0.35)", NULL);
  gtk_source_gutter_insert (
      gtk_source_view_get_gutter (GTK_SOURCE_VIEW (self), GTK_TEXT_WINDOW_LEFT),
      fl_heat_gutter_new (self), 0);
  g_signal_connect_object (get_buffer (self), "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
}

static void
fl_heat_view_finalize (GObject *object)
{
  FlHeatView *self = FL_HEAT_VIEW (object);

  g_clear_pointer (&self->listing, fl_listing_unref);
  g_clear_pointer (&self->pair, fl_pair_unref);

  G_OBJECT_CLASS (fl_heat_view_parent_class)->finalize (object);
}

static void
fl_heat_view_class_init (FlHeatViewClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = fl_heat_view_constructed;
  G_OBJECT_CLASS (klass)->finalize = fl_heat_view_finalize;
  GTK_TEXT_VIEW_CLASS (klass)->snapshot_layer = fl_heat_view_snapshot_layer;

  line_picked_signal = fl_class_add_signal (klass, "line-picked", 0);
  rows_changed_signal = fl_class_add_signal (klass, "rows-changed", 0);
}

static void
fl_heat_view_init (FlHeatView *self)
{
  g_signal_connect (self, "map", G_CALLBACK (start_scrolling), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_scrolling), NULL);
}
