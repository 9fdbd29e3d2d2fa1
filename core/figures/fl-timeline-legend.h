/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-timeline.h"
#include "canvas/fl-marker.h"

/* How the moments of a timeline look, and the key to that. */

typedef struct
{
  FlMarker marker;
  FlPaint paint;
} FlMomentLook;

FlMomentLook fl_moment_get_look (const FlMoment *moment,
                                 const FlTimeline *timeline,
                                 const FlTheme *theme);

/* Returns a number that is the same for those moments of one lane that look alike. */
guint fl_moment_identify_look (const FlMoment *moment, const FlTimeline *timeline);

/* Each of four kinds of event is filled or hollow. */
#define FL_MOST_LOOKS_IN_LANE 8

/* Returns a word for a moment that is not a test's, such as "reported". */
const char *fl_moment_get_label (const FlMoment *moment);

/* The paint of the dotted ring around a moment whose date is doubtful. */
FlPaint fl_timeline_get_doubt_paint (const FlTheme *theme);

/* Draws the legend and the notes, and returns the y below them. @labelled has the bit 1 << kind for
 * each FlMomentKind that needs no entry, because it has a label in the plot. */
double fl_timeline_legend_draw (const FlTimeline *timeline,
                                FlCanvas *canvas,
                                double y,
                                double width,
                                guint labelled);
