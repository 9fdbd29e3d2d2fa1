#include "figures/fl-score-map-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-file.h"
#include "figures/fl-code-block.h"
#include "figures/fl-heat-legend.h"

#define MOST_LINES 36

struct _FlScoreMapFigure
{
  FlFigure parent_instance;

  FlListing *listing;
  char *title;
  guint *lines;
  guint n_lines;
};

G_DEFINE_FINAL_TYPE (FlScoreMapFigure, fl_score_map_figure, FL_TYPE_FIGURE)

static FlExtent
fl_score_map_figure_draw (FlFigure *figure, FlCanvas *canvas, const FlViewport *viewport)
{
  FlScoreMapFigure *self = FL_SCORE_MAP_FIGURE (figure);
  FlHeatScale scale = FL_HEAT_SCALE_RSCORES;
  FlCodeBlock block = { self->listing, &scale, self->lines, NULL, self->n_lines, TRUE };
  g_autoptr (FlFigure) legend = fl_heat_legend_new_for_rscores ();
  g_autofree double *heights = g_new0 (double, self->n_lines + 1);
  double y = 0;

  if (viewport->titled)
    y = fl_canvas_paragraph (canvas, 0, 0, viewport->width, self->title,
                             (FlTextStyle){ .bold = TRUE, .scale = 1.125 });
  fl_code_block_fit_rows (&block, canvas, viewport->width, heights);
  y = fl_code_block_draw (&block, canvas, heights, 0, y, viewport->width);

  return (FlExtent){ fl_heat_legend_draw_at (FL_HEAT_LEGEND (legend), canvas, y + 0.5 * canvas->em,
                                             viewport->width) };
}

static FlTable *
fl_score_map_figure_tabulate (FlFigure *figure)
{
  static const FlColumn columns[] = {
    { "line", FL_COLUMN_INTEGER },    { "rscore", FL_COLUMN_SCORE },
    { "mutants", FL_COLUMN_INTEGER }, { "survived", FL_COLUMN_BOOLEAN },
    { "code", FL_COLUMN_TEXT },       { NULL }
  };
  FlScoreMapFigure *self = FL_SCORE_MAP_FIGURE (figure);
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < self->n_lines; i++)
    {
      const FlListingLine *line = fl_listing_get_line (self->listing, self->lines[i]);

      fl_table_add_integer (table, self->lines[i]);
      fl_table_add_real (table, line->score);
      fl_table_add_integer (table, (gint64) fmax (line->rank, 0));
      fl_table_add_boolean (table, line->faulty);
      fl_table_add_text (table, line->text);
    }

  return table;
}

static void
fl_score_map_figure_finalize (GObject *object)
{
  FlScoreMapFigure *self = FL_SCORE_MAP_FIGURE (object);

  fl_listing_unref (self->listing);
  g_free (self->title);
  g_free (self->lines);

  G_OBJECT_CLASS (fl_score_map_figure_parent_class)->finalize (object);
}

static void
fl_score_map_figure_class_init (FlScoreMapFigureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_score_map_figure_finalize;
  FL_FIGURE_CLASS (klass)->draw = fl_score_map_figure_draw;
  FL_FIGURE_CLASS (klass)->tabulate = fl_score_map_figure_tabulate;
}

static void
fl_score_map_figure_init (FlScoreMapFigure *self)
{
}

FlFigure *
fl_score_map_figure_new (FlListing *listing, const char *suite, guint line, guint last)
{
  FlScoreMapFigure *self = g_object_new (FL_TYPE_SCORE_MAP_FIGURE, NULL);

  if (last == 0)
    {
      last = MAX (MIN (MAX (line + MOST_LINES / 2, MOST_LINES), listing->n_lines), 1);
      line = MAX (last, MOST_LINES) - MOST_LINES + 1;
    }

  self->listing = fl_listing_ref (listing);
  self->title = g_strdup_printf (_ ("%s, under the suite “%s”"), fl_path_get_name (listing->file),
                                 suite);
  self->n_lines = last - line + 1;
  self->lines = g_new (guint, self->n_lines);
  for (guint i = 0; i < self->n_lines; i++)
    self->lines[i] = line + i;

  return FL_FIGURE (self);
}
