/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-time-scale.h"

#include "base/fl-containers.h"

/* Stretches outside the focus that stay unfolded add up to at most this many times its span. */
#define CONTEXT_PER_FOCUS 1.5

/* The part of the length that folds may take. */
#define FOLD_SHARE 0.55

typedef struct
{
  FlTime time;
  double position;
  gboolean folded; /* the stretch that ends here */
} Knot;

struct _FlTimeScale
{
  GArray *knots;
  GArray *folds;
};

static Knot *
get_knot (FlTimeScale *self, guint index)
{
  return &g_array_index (self->knots, Knot, index);
}

static FlTime
get_gap (const Knot *knot)
{
  return knot[0].time - knot[-1].time;
}

static int
compare_gaps (gconstpointer a, gconstpointer b)
{
  FlTime one = get_gap (*(Knot *const *) a);
  FlTime other = get_gap (*(Knot *const *) b);

  return FL_COMPARE (one, other);
}

/* Keeps the shortest stretches and folds the rest. Returns the time that is not folded. */
static FlTime
choose_folds (FlTimeScale *self, FlTime focus_start, FlTime focus_end, guint *n_folds)
{
  g_autoptr (GPtrArray) outside = g_ptr_array_new ();
  double allowance = CONTEXT_PER_FOCUS * (double) (focus_end - focus_start);
  FlTime kept = 0;

  for (guint i = 1; i < self->knots->len; i++)
    {
      Knot *knot = get_knot (self, i);

      if (knot[-1].time >= focus_start && knot->time <= focus_end)
        kept += get_gap (knot);
      else
        g_ptr_array_add (outside, knot);
    }

  g_ptr_array_sort (outside, compare_gaps);
  for (guint i = 0; i < outside->len; i++)
    {
      Knot *knot = outside->pdata[i];

      allowance -= (double) get_gap (knot);
      knot->folded = allowance < 0;
      *n_folds += knot->folded;
      kept += knot->folded ? 0 : get_gap (knot);
    }

  return kept;
}

FlTimeScale *
fl_time_scale_new (const FlTime *times,
                   guint n_times,
                   FlTime focus_start,
                   FlTime focus_end,
                   double length,
                   double fold_width)
{
  FlTimeScale *self = g_new0 (FlTimeScale, 1);
  guint n_folds = 0;
  double per_second;
  FlTime kept;

  self->knots = g_array_new (FALSE, FALSE, sizeof (Knot));
  self->folds = g_array_new (FALSE, FALSE, sizeof (FlFold));
  for (guint i = 0; i < n_times; i++)
    if (i == 0 || times[i] > times[i - 1])
      {
        Knot knot = { times[i] };

        g_array_append_val (self->knots, knot);
      }

  kept = choose_folds (self, focus_start, focus_end, &n_folds);
  fold_width = kept > 0 ? MIN (fold_width, FOLD_SHARE * length / MAX (n_folds, 1))
                        : length / MAX (n_folds, 1);
  per_second = (length - n_folds * fold_width) / (double) MAX (kept, 1);

  if (self->knots->len == 1)
    get_knot (self, 0)->position = length / 2;
  for (guint i = 1; i < self->knots->len; i++)
    {
      Knot *knot = get_knot (self, i);

      knot->position = knot[-1].position
                       + (knot->folded ? fold_width : per_second * (double) get_gap (knot));
      if (knot->folded)
        {
          FlFold fold = { get_gap (knot), knot[-1].position, knot->position };

          g_array_append_val (self->folds, fold);
        }
    }

  return self;
}

void
fl_time_scale_free (FlTimeScale *self)
{
  g_array_unref (self->knots);
  g_array_unref (self->folds);
  g_free (self);
}

double
fl_time_scale_map (FlTimeScale *self, FlTime time)
{
  for (guint i = 0; i < self->knots->len; i++)
    {
      const Knot *knot = get_knot (self, i);

      if (time <= knot->time)
        return i == 0 ? knot->position
                      : knot->position
                            - (knot->position - knot[-1].position) * (double) (knot->time - time)
                                  / (double) get_gap (knot);
    }

  return self->knots->len > 0 ? get_knot (self, self->knots->len - 1)->position : 0;
}

FlTime
fl_time_scale_unmap (FlTimeScale *self, double position)
{
  for (guint i = 1; i < self->knots->len; i++)
    {
      const Knot *knot = get_knot (self, i);

      if (!knot->folded && knot[-1].position <= position && position < knot->position)
        return knot[-1].time
               + (FlTime) ((double) get_gap (knot) * (position - knot[-1].position)
                           / (knot->position - knot[-1].position));
    }

  return FL_TIME_NONE;
}

GArray *
fl_time_scale_get_folds (FlTimeScale *self)
{
  return self->folds;
}
