/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures/fl-timeline-marks.h"

#include "analysis/fl-finding.h"
#include "figures/fl-timeline-legend.h"

/* Markers that are closer than this make a crowd, in which they are smaller. */
#define CROWD_WIDTH 0.7
#define CROWD_SCALE 0.72

void
fl_timeline_plot_draw_late_arrivals (const FlTimelinePlot *self)
{
  for (guint i = 0; i < self->timeline->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (self->timeline, i);
      FlTime arrival = fl_timeline_get_late_arrival (self->timeline, moment);
      guint row = fl_timeline_plot_get_row (self, moment);
      FlColor color;
      FlPoint tip;

      if (arrival == FL_TIME_NONE)
        continue;

      color = fl_moment_get_look (moment, self->timeline, &self->canvas->theme).paint.stroke;
      fl_timeline_plot_draw_span (self, row, moment->time, arrival,
                                  (FlPaint){ .stroke = color, .width = 2.4 });
      tip = (FlPoint){ fl_timeline_plot_get_x (self, arrival), fl_timeline_plot_get_y (self, row) };
      if (!fl_timeline_plot_is_visible (self, tip.x))
        continue;

      fl_marker_draw (self->canvas, FL_MARKER_POINTER, tip, (FlPaint){ color, color });
      fl_canvas_add_region (self->canvas,
                            fl_rect_grow ((FlRect){ tip.x, tip.y }, 0.7 * self->canvas->em), i,
                            fl_finding_place_moment (self->timeline, moment));
    }
}

/* Where a moment's marker goes. */
typedef struct
{
  guint first;      /* the index of the moment that starts its crowd */
  guint step;       /* its place among the different markers of the crowd */
  gboolean repeats; /* the crowd has such a marker already */
  guint n_steps;    /* for the first of a crowd: how many different markers that has */
  guint looks[FL_MOST_LOOKS_IN_LANE]; /* and which */
} Place;

/* Moments of a lane whose markers would hide one another make a crowd, which shows each different
 * marker once. */
static Place *
find_crowds (const FlTimelinePlot *self)
{
  Place *places = g_new0 (Place, self->timeline->moments->len);
  g_autofree guint *latest = g_new0 (guint, self->n_rows); /* 1 + the first of each lane's crowd */

  for (guint i = 0; i < self->timeline->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (self->timeline, i);
      guint *first = &latest[fl_timeline_plot_get_row (self, moment)];
      guint look = fl_moment_identify_look (moment, self->timeline);
      Place *crowd;

      if (*first == 0
          || fl_timeline_plot_get_x (self, moment->time)
                     - fl_timeline_plot_get_x (
                         self, fl_timeline_get_moment (self->timeline, *first - 1)->time)
                 > CROWD_WIDTH * self->canvas->em)
        *first = i + 1;

      places[i].first = *first - 1;
      crowd = &places[*first - 1];
      while (places[i].step < crowd->n_steps && crowd->looks[places[i].step] != look)
        places[i].step++;
      places[i].repeats = places[i].step < crowd->n_steps;
      if (!places[i].repeats)
        crowd->looks[crowd->n_steps++] = look;
    }

  return places;
}

static void
draw_moment (const FlTimelinePlot *self,
             guint index,
             FlPoint center,
             double scale,
             gboolean repeats)
{
  const FlTheme *theme = &self->canvas->theme;
  const FlMoment *moment = fl_timeline_get_moment (self->timeline, index);
  FlMomentLook look = fl_moment_get_look (moment, self->timeline, theme);
  g_autofree char *name = fl_finding_name_moment (moment);
  g_autofree char *place = fl_finding_place_moment (self->timeline, moment);
  double em = self->canvas->em;

  if (index == self->viewport->selected)
    fl_canvas_circle (self->canvas, center, 0.92 * em,
                      (FlPaint){ fl_color_fade (theme->ink, 0.1), theme->ink, 1.2 });
  if (!repeats)
    {
      /* An outline in the paper's colour keeps markers apart where they touch. */
      fl_marker_draw_scaled (self->canvas, look.marker, center, scale,
                             (FlPaint){ theme->paper, theme->paper, 2.6 });
      fl_marker_draw_scaled (self->canvas, look.marker, center, scale, look.paint);
    }
  if (fl_timeline_get_doubts (self->timeline, moment->kind, moment) != 0)
    fl_canvas_circle (self->canvas, center, 0.72 * scale * em, fl_timeline_get_doubt_paint (theme));
  fl_canvas_add_region (
      self->canvas, fl_rect_grow ((FlRect){ center.x, center.y }, 0.9 * em), index,
      g_strjoin ("\n", name, place, moment->commit != NULL ? moment->commit->summary : NULL, NULL));
}

void
fl_timeline_plot_draw_moments (const FlTimelinePlot *self)
{
  g_autofree Place *places = find_crowds (self);
  double reach = CLAMP ((self->row_height - self->label_height - 0.7 * self->canvas->em) / 2,
                        0.3 * self->canvas->em, 0.7 * self->canvas->em);

  for (guint i = self->timeline->moments->len; i-- > 0;)
    {
      const FlMoment *moment = fl_timeline_get_moment (self->timeline, i);
      FlPoint center = { fl_timeline_plot_get_x (self, moment->time),
                         fl_timeline_plot_get_y (self, fl_timeline_plot_get_row (self, moment)) };
      guint n_steps = places[places[i].first].n_steps;

      if (n_steps > 1)
        center.y += (n_steps == 2 ? 0.7 : 1) * reach * (2.0 * places[i].step / (n_steps - 1) - 1);
      if (fl_timeline_plot_is_visible (self, center.x))
        draw_moment (self, i, center, n_steps > 1 ? CROWD_SCALE : 1, places[i].repeats);
    }
}

/* Returns the label of the moment at @index, joined with that of a later one in its lane whose
 * marker touches its own. Sets the bit 1 << kind in *@kinds for each of them. */
static char *
dup_moment_label (const FlTimelinePlot *self, guint index, guint *kinds)
{
  const FlMoment *moment = fl_timeline_get_moment (self->timeline, index);

  *kinds = 1U << moment->kind;
  for (guint i = index + 1; i < self->timeline->moments->len; i++)
    {
      const FlMoment *other = fl_timeline_get_moment (self->timeline, i);

      if (fl_timeline_plot_get_row (self, other) == fl_timeline_plot_get_row (self, moment)
          && fl_timeline_plot_get_x (self, other->time)
                     - fl_timeline_plot_get_x (self, moment->time)
                 < self->canvas->em)
        {
          *kinds |= 1U << other->kind;
          return g_strjoin (", ", fl_moment_get_label (moment), fl_moment_get_label (other), NULL);
        }
    }

  return g_strdup (fl_moment_get_label (moment));
}

/* Tries to set @label centred on @place, and then to either side of it. */
static gboolean
place_label (const FlTimelinePlot *self, FlPoint place, const char *label)
{
  static const FlAlign aligns[] = { FL_ALIGN_CENTER, FL_ALIGN_END, FL_ALIGN_START };

  for (guint i = 0; i < G_N_ELEMENTS (aligns); i++)
    {
      FlTextStyle style = { .scale = FL_CHART_SMALL, .align = aligns[i] };
      FlPoint anchor = { place.x + 0.3 * self->canvas->em * ((int) aligns[i] - FL_ALIGN_CENTER),
                         place.y };
      FlRect box = fl_canvas_measure (self->canvas, anchor, label, style);

      if (box.x >= 0 && box.x + box.width <= self->viewport->width
          && fl_canvas_try_text (self->canvas, anchor, label, style, FL_TIMELINE_LABEL_GAP))
        return TRUE;
    }

  return FALSE;
}

guint
fl_timeline_plot_draw_moment_labels (const FlTimelinePlot *self)
{
  guint labelled = 1U << FL_MOMENT_TEST;

  for (guint i = 0; i < self->timeline->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (self->timeline, i);
      guint row = fl_timeline_plot_get_row (self, moment);
      FlPoint place = { fl_timeline_plot_get_x (self, moment->time),
                        fl_timeline_plot_get_y (self, row)
                            + (row == 0 ? -1.45 : 1.35) * self->canvas->em };
      g_autofree char *label = NULL;
      guint kinds;

      if (labelled & 1U << moment->kind)
        continue;

      label = dup_moment_label (self, i, &kinds);
      if (!fl_timeline_plot_is_visible (self, place.x) || place_label (self, place, label))
        labelled |= kinds;
    }

  return labelled;
}
