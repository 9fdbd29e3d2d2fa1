#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a box plot shows. Quartiles are those of R's quantile(). */
typedef struct
{
  /* This and @high are the furthest values within 1.5 interquartile ranges of the box. */
  double low;
  double first_quartile;
  double median;
  double third_quartile;
  double high;
  double mean;
  guint count;
} FlBox;

/* NAN for none. */
double fl_values_get_mean (const double *values, guint count);

/* A value that is NAN is left out. Without any other, all of the box is NAN. */
FlBox fl_box_summarize (const double *values, guint count);

G_END_DECLS
