/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures/fl-timeline-legend.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "charts/fl-figure.h"

static FlMomentLook
get_event_look (const FlTheme *theme, FlEventKind kind, gboolean informed)
{
  static const FlMarker markers[] = { FL_MARKER_DIAMOND, FL_MARKER_TRIANGLE, FL_MARKER_CHEVRON,
                                      FL_MARKER_PLUS };

  return (FlMomentLook){ markers[kind], informed ? (FlPaint){ theme->informed, theme->informed }
                                                 : (FlPaint){ theme->paper, theme->muted, 1.3 } };
}

static gboolean
is_informed (const FlTimeline *timeline, const FlMoment *moment)
{
  return moment->event->kind != FL_EVENT_MOVED
         && fl_dates_in_window (&timeline->dates, FL_RULE_STRICT, moment->commit);
}

FlMomentLook
fl_moment_get_look (const FlMoment *moment, const FlTimeline *timeline, const FlTheme *theme)
{
  switch (moment->kind)
    {
    case FL_MOMENT_REPORTED:
      return (FlMomentLook){ FL_MARKER_CIRCLE, { theme->report, theme->report } };
    case FL_MOMENT_RESOLVED:
      return (FlMomentLook){ FL_MARKER_CIRCLE, { theme->paper, theme->report, 1.8 } };
    case FL_MOMENT_FIXED:
      return (FlMomentLook){ FL_MARKER_STAR, { theme->fix, theme->fix } };
    case FL_MOMENT_VBUGGY:
      return (FlMomentLook){ FL_MARKER_SQUARE, { theme->paper, theme->fix, 1.8 } };
    default:
      return get_event_look (theme, moment->event->kind, is_informed (timeline, moment));
    }
}

guint
fl_moment_identify_look (const FlMoment *moment, const FlTimeline *timeline)
{
  return moment->event != NULL ? 2 * moment->event->kind + is_informed (timeline, moment)
                               : moment->kind;
}

const char *
fl_moment_get_label (const FlMoment *moment)
{
  const char *labels[] = { "vBuggy", _ ("reported"), NULL, _ ("fix"), _ ("resolved") };

  return labels[moment->kind];
}

FlPaint
fl_timeline_get_doubt_paint (const FlTheme *theme)
{
  return (FlPaint){ .stroke = theme->ink, .dashed = TRUE, .dash = FL_DASH_DOTS };
}

static void
add_events (FlLegend *legend, const FlTimeline *timeline)
{
  const char *labels[] = { _ ("written"), _ ("changed"), _ ("moved"), _ ("its support changed") };
  const FlTheme *theme = &legend->canvas->theme;
  guint kinds = 0, informed_kinds = 0;

  for (guint i = 0; i < timeline->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (timeline, i);

      if (moment->event == NULL)
        continue;

      kinds |= 1U << moment->event->kind;
      informed_kinds |= (guint) is_informed (timeline, moment) << moment->event->kind;
    }

  for (FlEventKind kind = 0; kind < G_N_ELEMENTS (labels); kind++)
    {
      FlMomentLook look = get_event_look (theme, kind, FALSE);

      if (kinds & 1U << kind)
        fl_legend_add (legend, look.marker, look.paint, labels[kind]);
    }
  if (informed_kinds != 0)
    fl_legend_add (legend, get_event_look (theme, g_bit_nth_lsf (informed_kinds, -1), TRUE).marker,
                   (FlPaint){ theme->informed }, _ ("filled: with hindsight"));
}

static void
add_entries (FlLegend *legend, const FlTimeline *timeline, guint labelled)
{
  const FlTheme *theme = &legend->canvas->theme;
  gboolean has_late = FALSE, has_doubt = FALSE;

  for (guint i = 0; i < timeline->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (timeline, i);
      FlMomentLook look = fl_moment_get_look (moment, timeline, theme);

      has_late |= fl_timeline_get_late_arrival (timeline, moment) != FL_TIME_NONE;
      has_doubt |= fl_timeline_get_doubts (timeline, moment->kind, moment) != 0;
      if (moment->event == NULL && !(labelled & 1U << moment->kind))
        fl_legend_add (legend, look.marker, look.paint, fl_moment_get_label (moment));
    }

  add_events (legend, timeline);
  if (has_late)
    fl_legend_add (legend, FL_MARKER_POINTER, (FlPaint){ theme->informed },
                   _ ("reached the main line"));
  if (has_doubt)
    fl_legend_add (legend, FL_MARKER_CIRCLE, fl_timeline_get_doubt_paint (theme),
                   _ ("doubtful date"));
}

/* Explains the patterns that the timeline has. */
static char *
write_notes (const FlTimeline *timeline, gboolean has_patterns)
{
  const char *meanings[FL_N_PATTERNS] = { NULL, _ ("P1: written since the report."),
                                          _ ("P2: written and changed since the report."),
                                          _ ("P3: changed since the report."),
                                          _ ("P4: untouched while the report was open.") };
  GString *text = g_string_new (NULL);

  for (FlPattern pattern = FL_PATTERN_CREATED; has_patterns && pattern < FL_N_PATTERNS; pattern++)
    if (fl_timeline_count_pattern (timeline, FL_RULE_PAPER, pattern) > 0
        || fl_timeline_count_pattern (timeline, FL_RULE_STRICT, pattern) > 0)
      fl_text_add_sentence (text, "%s", meanings[pattern]);
  fl_text_add_sentence (text, "%s", _ ("Times are in UTC."));

  return g_string_free (text, FALSE);
}

double
fl_timeline_legend_draw (const FlTimeline *timeline,
                         FlCanvas *canvas,
                         double y,
                         double width,
                         guint labelled)
{
  FlLegend legend = fl_legend_start (canvas, 0, y, width);
  g_autofree char *notes = write_notes (timeline, fl_canvas_shows (canvas, FL_PART_PATTERNS));

  add_entries (&legend, timeline, labelled);
  y = fl_legend_finish (&legend);

  return fl_canvas_shows (canvas, FL_PART_NOTES) ? fl_canvas_paragraph (
             canvas, 0, y, width, notes, (FlTextStyle){ canvas->theme.muted, FL_CHART_SMALL })
                                                 : y;
}
