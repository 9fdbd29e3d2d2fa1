#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a box plot shows. Quartiles are those of R's quantile(). */
typedef struct
{
  double
      low; /* this and @high are the furthest values within 1.5 interquartile ranges of the box */
  double first_quartile;
  double median;
  double third_quartile;
  double high;
  double mean;
} FlBox;

/* Without values, all of it is NAN. */
FlBox fl_box_summarize (const double *values, guint count);

G_END_DECLS
