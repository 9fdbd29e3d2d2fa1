/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-time.h"

/* A stretch of time without events, which is left out of the axis. */
typedef struct
{
  FlTime span;
  double start; /* the positions between which the break is drawn */
  double end;
} FlFold;

/* Maps times to positions along a length. A test can be years older than a window of minutes, so
 * long stretches between the times are folded. What is left is all at one scale. */
typedef struct _FlTimeScale FlTimeScale;

/* @times are in order. Nothing between @focus_start and @focus_end is folded, and enough is folded
 * elsewhere to give that span a good part of @length. A fold is @fold_width wide if there is room.
 */
FlTimeScale *fl_time_scale_new (const FlTime *times,
                                guint n_times,
                                FlTime focus_start,
                                FlTime focus_end,
                                double length,
                                double fold_width);
void fl_time_scale_free (FlTimeScale *self);

/* From 0 to the length. A time beyond the first or the last is at that one's position. */
double fl_time_scale_map (FlTimeScale *self, FlTime time);

/* The time at a position; FL_TIME_NONE in a fold, or beyond the ends. */
FlTime fl_time_scale_unmap (FlTimeScale *self, double position);

/* An array of FlFold, which belongs to the scale. */
GArray *fl_time_scale_get_folds (FlTimeScale *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTimeScale, fl_time_scale_free)
