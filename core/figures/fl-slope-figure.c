#include "figures/fl-slope-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"

#define PLOT_HEIGHT 6.0
#define LABEL_HEIGHT 1.3

/* The formulas that give the same pair of ranks share a line. */
typedef struct
{
  double ranks[2];
  GString *names;
} Line;

/* A text beside one of the two axes, and the y that it would like. */
typedef struct
{
  char *text;
  double y;
} Label;

struct _FlSlopeFigure
{
  FlFigure parent_instance;

  FlPair *pair;
  GArray *lines;
  double worst; /* a power of ten */
};

G_DEFINE_FINAL_TYPE (FlSlopeFigure, fl_slope_figure, FL_TYPE_FIGURE)

static double
get_y (FlSlopeFigure *self, FlRect plot, double rank)
{
  return plot.y + plot.height * log (rank) / log (self->worst);
}

static gboolean
is_same_rank (double a, double b)
{
  return a == b || (isnan (a) && isnan (b));
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  return (((const Label *) a)->y > ((const Label *) b)->y)
         - (((const Label *) a)->y < ((const Label *) b)->y);
}

static void
clear_label (gpointer label)
{
  g_free (((Label *) label)->text);
}

/* The formulas are named on the first side that has ranks. The other has each number once. */
static GArray *
list_labels (FlSlopeFigure *self, FlRect plot, guint side)
{
  GArray *labels = g_array_new (FALSE, FALSE, sizeof (Label));

  g_array_set_clear_func (labels, clear_label);
  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);
      g_autofree char *rank = fl_number_format_short (line->ranks[side], 2);
      gboolean repeated = FALSE;
      Label label = { NULL, get_y (self, plot, line->ranks[side]) };

      for (guint j = 0; j < i; j++)
        repeated |= g_array_index (self->lines, Line, j).ranks[side] == line->ranks[side];

      if (side == 0)
        label.text = g_strconcat (line->names->str, "  ", rank, NULL);
      else if (isnan (line->ranks[0]))
        label.text = g_strconcat (rank, "  ", line->names->str, NULL);
      else if (!repeated)
        label.text = g_steal_pointer (&rank);

      if (label.text != NULL)
        g_array_append_val (labels, label);
    }
  g_array_sort (labels, compare_labels);

  return labels;
}

/* Pushes labels apart: down from the top, and then back up from the bottom. */
static void
spread_labels (GArray *labels, double spacing, double bottom)
{
  Label *all = (Label *) labels->data;

  for (guint i = 1; i < labels->len; i++)
    all[i].y = MAX (all[i].y, all[i - 1].y + spacing);
  for (guint i = labels->len; i-- > 0;)
    all[i].y = MIN (all[i].y, i + 1 < labels->len ? all[i + 1].y - spacing : bottom);
}

static void
draw_side (FlSlopeFigure *self, FlCanvas *canvas, FlRect plot, guint side, double room)
{
  const FlAssessment *assessment = self->pair->sides[side].assessment;
  double x = plot.x + side * plot.width;
  double label_x = x + (side == 0 ? -0.7 : 0.7) * canvas->em;
  FlTextStyle style = { .scale = 0.875,
                        .align = side == 0 ? FL_ALIGN_END : FL_ALIGN_START,
                        .max_width = room - 0.7 * canvas->em,
                        .overflow = FL_OVERFLOW_CUT_MIDDLE };
  g_autoptr (GArray) labels = NULL;

  fl_canvas_line (canvas, (FlPoint){ x, plot.y }, (FlPoint){ x, plot.y + plot.height },
                  (FlPaint){ .stroke = canvas->theme.muted });
  fl_canvas_text (canvas, (FlPoint){ x, plot.y + plot.height + 1.3 * canvas->em },
                  fl_version_get_title (assessment->version),
                  (FlTextStyle){ .scale = 0.875, .bold = TRUE, .align = FL_ALIGN_CENTER });

  if (isnan (fl_assessment_get_rank (assessment)))
    {
      style.color = canvas->theme.muted;
      fl_canvas_text (canvas, (FlPoint){ label_x, plot.y + plot.height / 2 }, _ ("no rank"), style);
      return;
    }

  labels = list_labels (self, plot, side);
  spread_labels (labels, LABEL_HEIGHT * canvas->em, plot.y + plot.height);
  for (guint i = 0; i < labels->len; i++)
    {
      const Label *label = &g_array_index (labels, Label, i);

      fl_canvas_add_region (
          canvas, fl_canvas_text (canvas, (FlPoint){ label_x, label->y }, label->text, style),
          FL_NO_REGION, g_strdup (label->text));
    }
}

static void
draw_grid (FlSlopeFigure *self, FlCanvas *canvas, FlRect plot)
{
  for (guint64 rank = 1; (double) rank <= self->worst; rank *= 10)
    {
      g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, rank);
      double y = get_y (self, plot, (double) rank);

      fl_canvas_line (canvas, (FlPoint){ plot.x, y }, (FlPoint){ plot.x + plot.width, y },
                      (FlPaint){ .stroke = canvas->theme.rule, .width = 0.7 });
      fl_canvas_try_text (
          canvas, (FlPoint){ plot.x + plot.width / 2, y - 0.5 * canvas->em },
          rank == 1 ? _ ("rank 1") : text,
          (FlTextStyle){ .color = canvas->theme.muted, .scale = 0.75, .align = FL_ALIGN_CENTER });
    }
}

static void
draw_line (FlSlopeFigure *self, FlCanvas *canvas, FlRect plot, const Line *line)
{
  FlPoint ends[2];

  for (guint side = 0; side < 2; side++)
    {
      ends[side] = (FlPoint){ plot.x + side * plot.width, get_y (self, plot, line->ranks[side]) };
      if (!isnan (ends[side].y))
        fl_canvas_circle (canvas, ends[side], 0.26 * canvas->em,
                          (FlPaint){ canvas->theme.informed });
    }

  if (!isnan (ends[0].y) && !isnan (ends[1].y))
    fl_canvas_line (canvas, ends[0], ends[1],
                    (FlPaint){ .stroke = canvas->theme.informed, .width = 1.6 });
}

double
fl_slope_figure_draw_at (FlSlopeFigure *self, FlCanvas *canvas, double x, double y, double width)
{
  double em = canvas->em;
  double narrow = 4.5 * em;
  double wide = MAX (MIN (0.7 * (width - narrow), (self->lines->len > 1 ? 19 : 11) * em), narrow);
  gboolean named_first = !isnan (g_array_index (self->lines, Line, 0).ranks[0]);
  FlRect plot = { x + (named_first ? wide : narrow), y + 1.1 * em, MAX (width - wide - narrow, em),
                  PLOT_HEIGHT * em };

  draw_side (self, canvas, plot, 0, plot.x - x);
  draw_side (self, canvas, plot, 1, x + width - plot.x - plot.width);
  draw_grid (self, canvas, plot);
  for (guint i = 0; i < self->lines->len; i++)
    draw_line (self, canvas, plot, &g_array_index (self->lines, Line, i));

  return plot.y + plot.height + 2 * em;
}

static FlExtent
fl_slope_figure_draw (FlFigure *figure, FlCanvas *canvas, const FlViewport *viewport)
{
  return (FlExtent){ fl_slope_figure_draw_at (FL_SLOPE_FIGURE (figure), canvas, 0, 0,
                                              viewport->width) };
}

static void
fl_slope_figure_finalize (GObject *object)
{
  FlSlopeFigure *self = FL_SLOPE_FIGURE (object);

  fl_pair_unref (self->pair);
  g_array_unref (self->lines);

  G_OBJECT_CLASS (fl_slope_figure_parent_class)->finalize (object);
}

static void
fl_slope_figure_class_init (FlSlopeFigureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_slope_figure_finalize;
  FL_FIGURE_CLASS (klass)->draw = fl_slope_figure_draw;
}

static void
clear_line (gpointer line)
{
  g_string_free (((Line *) line)->names, TRUE);
}

static void
fl_slope_figure_init (FlSlopeFigure *self)
{
  self->worst = 10;
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_array_set_clear_func (self->lines, clear_line);
}

static void
add_slope (FlSlopeFigure *self, const FlSlope *slope)
{
  Line added = { { slope->ranks[0], slope->ranks[1] } };

  for (guint i = 0; i < self->lines->len; i++)
    {
      Line *line = &g_array_index (self->lines, Line, i);

      if (is_same_rank (line->ranks[0], slope->ranks[0])
          && is_same_rank (line->ranks[1], slope->ranks[1]))
        {
          g_string_append_printf (line->names, ", %s", fl_formula_get_title (slope->formula));
          return;
        }
    }

  added.names = g_string_new (fl_formula_get_title (slope->formula));
  g_array_append_val (self->lines, added);
  while (slope->ranks[0] > self->worst || slope->ranks[1] > self->worst)
    self->worst *= 10;
}

FlFigure *
fl_slope_figure_new (FlPair *pair)
{
  FlSlopeFigure *self;

  if (isnan (fl_assessment_get_rank (pair->sides[0].assessment))
      && isnan (fl_assessment_get_rank (pair->sides[1].assessment)))
    return NULL;

  self = g_object_new (FL_TYPE_SLOPE_FIGURE, NULL);
  self->pair = fl_pair_ref (pair);
  for (guint i = 0; i < pair->slopes->len; i++)
    add_slope (self, &g_array_index (pair->slopes, FlSlope, i));
  if (self->lines->len == 1)
    g_string_printf (g_array_index (self->lines, Line, 0).names,
                     ngettext ("%u formula", "All %u formulas", pair->slopes->len),
                     pair->slopes->len);

  return FL_FIGURE (self);
}
