/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/fl-figure.h"

#include <math.h>

#include "base/fl-error.h"
#include "base/fl-text.h"

typedef struct
{
  char *title;
  char *tooltip;
  GPtrArray *bugs; /* their names */
} Choice;

struct _FlFigure
{
  GObject parent_instance;

  const FlFigureFuncs *funcs;
  gpointer data;
  char *title;
  char *obstacle;
  GString *notes;
  GArray *choices;
};

G_DEFINE_FINAL_TYPE (FlFigure, fl_figure, G_TYPE_OBJECT)

static void
fl_figure_finalize (GObject *object)
{
  FlFigure *self = FL_FIGURE (object);

  if (self->funcs->clear != NULL)
    self->funcs->clear (self->data);
  g_free (self->data);
  g_free (self->title);
  g_free (self->obstacle);
  g_string_free (self->notes, TRUE);
  g_array_unref (self->choices);

  G_OBJECT_CLASS (fl_figure_parent_class)->finalize (object);
}

static void
fl_figure_class_init (FlFigureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_figure_finalize;
}

static void
clear_choice (gpointer data)
{
  Choice *choice = data;

  g_free (choice->title);
  g_free (choice->tooltip);
  g_ptr_array_unref (choice->bugs);
}

static void
fl_figure_init (FlFigure *self)
{
  self->notes = g_string_new (NULL);
  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  g_array_set_clear_func (self->choices, clear_choice);
}

FlFigure *
fl_figure_new (const FlFigureFuncs *funcs, gsize data_size)
{
  FlFigure *self = g_object_new (FL_TYPE_FIGURE, NULL);

  self->funcs = funcs;
  self->data = g_malloc0 (data_size);

  return self;
}

gpointer
fl_figure_get_data (FlFigure *self)
{
  return self->data;
}

double
fl_canvas_title (FlCanvas *canvas, double width, const char *title)
{
  const FlRestyling *restyling = canvas->theme.restyling;
  FlFigureInventory *inventory = g_steal_pointer (&canvas->inventory);
  double y = fl_canvas_paragraph (
      canvas, 0, 0, width, restyling != NULL && restyling->title != NULL ? restyling->title : title,
      (FlTextStyle){ .bold = TRUE, .scale = 1.125 });

  /* An inventory has the title apart from the other texts. */
  if (inventory != NULL)
    fl_set_string (&inventory->title, title);
  canvas->inventory = inventory;

  return y;
}

/* Returns the y below the chart. */
static double
draw_chart (FlFigure *self, FlCanvas *canvas, const FlViewport *viewport)
{
  FlTextStyle style = { .color = canvas->theme.muted,
                        .scale = FL_CHART_SMALL,
                        .max_width = viewport->width,
                        .overflow = FL_OVERFLOW_WRAP };
  FlRect room = { .width = viewport->width };
  const char *notes = self->notes->str;
  gboolean has_notes = fl_canvas_shows (canvas, FL_PART_NOTES);
  double gap = 0.5 * canvas->em;
  double y;

  if (self->obstacle != NULL)
    return fl_canvas_paragraph (canvas, 0, 0, room.width, self->obstacle,
                                (FlTextStyle){ .color = canvas->theme.muted });

  if (viewport->titled)
    room.y = fl_canvas_title (canvas, room.width, self->title) + gap;
  if (viewport->height > 0)
    {
      double below = has_notes ? gap + fl_canvas_get_size (canvas, notes, style).height : 0;

      room.height = fmax (viewport->height - room.y - below, canvas->em);
    }

  y = self->funcs->draw_plot (self, canvas, room, viewport->selected);

  return has_notes ? fl_canvas_paragraph (canvas, 0, y + gap, room.width, notes, style) : y;
}

FlExtent
fl_figure_draw (FlFigure *self, FlCanvas *canvas, const FlViewport *viewport)
{
  fl_typesetter_start (self);

  return self->funcs->draw != NULL ? self->funcs->draw (self, canvas, viewport)
                                   : (FlExtent){ draw_chart (self, canvas, viewport) };
}

FlExtent
fl_figure_measure (FlFigure *self, const FlTheme *theme, const FlViewport *viewport)
{
  g_autoptr (FlCanvas) canvas = fl_canvas_new (theme, NULL, NULL);

  return fl_figure_draw (self, canvas, viewport);
}

gboolean
fl_figure_check (FlFigure *self, GError **error)
{
  return self->obstacle == NULL || fl_fail (error, FL_ERROR_NOT_FOUND, "%s", self->obstacle);
}

static Choice *
get_choice (FlFigure *self, guint id)
{
  return &g_array_index (self->choices, Choice, id);
}

guint
fl_figure_get_n_choices (FlFigure *self)
{
  return self->choices->len;
}

GStrv
fl_figure_dup_bugs (FlFigure *self, guint id)
{
  return id < self->choices->len ? g_strdupv ((GStrv) get_choice (self, id)->bugs->pdata) : NULL;
}

char *
fl_figure_dup_choice_title (FlFigure *self, guint id)
{
  return id < self->choices->len ? g_strdup (get_choice (self, id)->title) : NULL;
}

FlTable *
fl_figure_tabulate (FlFigure *self)
{
  return self->funcs->tabulate != NULL ? self->funcs->tabulate (self) : NULL;
}

void
fl_figure_set_title (FlFigure *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_free (self->title);
  self->title = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

void
fl_figure_add_note (FlFigure *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  fl_figure_take_note (self, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
fl_figure_take_note (FlFigure *self, char *note)
{
  if (note != NULL)
    fl_text_add_sentence (self->notes, "%s", note);
  g_free (note);
}

void
fl_figure_set_obstacle (FlFigure *self, const char *obstacle)
{
  fl_set_string (&self->obstacle, obstacle);
}

guint
fl_figure_take_choice (FlFigure *self, char *title, char *detail)
{
  Choice choice = { title, g_strjoin ("\n", title, detail, NULL),
                    g_ptr_array_new_null_terminated (1, g_free, TRUE) };

  g_array_append_val (self->choices, choice);
  g_free (detail);

  return self->choices->len - 1;
}

void
fl_figure_add_bug (FlFigure *self, guint id, const char *bug)
{
  g_ptr_array_add (get_choice (self, id)->bugs, g_strdup (bug));
}

void
fl_figure_add_region (FlFigure *self, FlCanvas *canvas, FlRect area, guint id)
{
  fl_canvas_add_region (canvas, area, id, g_strdup (get_choice (self, id)->tooltip));
}

/* Regions are upright rectangles, so a slanting line takes several. */
void
fl_figure_add_line_region (FlFigure *self,
                           FlCanvas *canvas,
                           FlPoint from,
                           FlPoint to,
                           guint n_parts,
                           guint id)
{
  double dx = (to.x - from.x) / n_parts, dy = (to.y - from.y) / n_parts;

  for (guint i = 0; i < n_parts; i++)
    fl_figure_add_region (
        self, canvas,
        fl_rect_grow ((FlRect){ from.x + i * dx + fmin (dx, 0), from.y + i * dy + fmin (dy, 0),
                                fabs (dx), fabs (dy) },
                      0.4 * canvas->em),
        id);
}

void
fl_canvas_outline (FlCanvas *canvas, FlRect area)
{
  fl_canvas_rect (canvas, area, (FlPaint){ .stroke = canvas->theme.ink, .width = 2.2 });
}

FlTable *
fl_figure_start_table (FlFigure *self, const FlColumn *columns)
{
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (table, g_strdup (self->obstacle != NULL ? self->obstacle : self->notes->str));

  return table;
}
