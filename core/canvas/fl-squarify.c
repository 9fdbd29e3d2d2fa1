/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-squarify.h"

#include <math.h>

/* How many of @weights to put in a strip along @side: as many as make its worst cell squarer. */
static guint
fill_strip (const double *weights, guint count, double side, double unit, double *sum)
{
  double least = INFINITY, most = 0, best = INFINITY;

  *sum = 0;
  for (guint i = 0; i < count; i++)
    {
      double depth = (*sum + weights[i]) * unit / side;
      double worst;

      least = fmin (least, weights[i] * unit);
      most = fmax (most, weights[i] * unit);
      worst = fmax (most / (depth * depth), depth * depth / least);
      if (worst > best)
        return i;

      best = worst;
      *sum += weights[i];
    }

  return count;
}

void
fl_squarify (FlRect room, const double *weights, guint count, FlRect *cells)
{
  double rest = 0;

  for (guint i = 0; i < count; i++)
    rest += weights[i];

  for (guint first = 0; first < count;)
    {
      gboolean upright = room.width >= room.height;
      double side = upright ? room.height : room.width;
      double sum, depth, along = 0;
      guint end = first
                  + fill_strip (weights + first, count - first, side,
                                room.width * room.height / rest, &sum);

      depth = (upright ? room.width : room.height) * sum / rest;
      for (; first < end; first++)
        {
          double length = side * weights[first] / sum;

          cells[first] = upright ? (FlRect){ room.x, room.y + along, depth, length }
                                 : (FlRect){ room.x + along, room.y, length, depth };
          along += length;
        }

      rest -= sum;
      room = upright ? (FlRect){ room.x + depth, room.y, room.width - depth, room.height }
                     : (FlRect){ room.x, room.y + depth, room.width, room.height - depth };
    }
}
