/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-elements.h"

/* A column, with what it is sorted by. */
typedef struct
{
  const char *file;
  guint line;
  guint scope;
  guint column;
  guint element;
} FlColumnPlace;

struct _FlElements
{
  FlSpectrum *spectrum;
  FlCounting counting;
  FlElements *lines; /* NULL at line level */
  GHashTable *test_code;
  FlRepeats *repeats;
  guint *owners;
  guint n_failing;
  guint n_passing;
  GArray *places;
  GArray *elements;
  GArray *spans;
  guint *first_span; /* of each element, and then the number of spans */
  GArray *merged;    /* the elements that have several columns */
  guint8 *sole;      /* a row with the columns of the elements that have only one */
  guint8 *loaded;    /* a bit for each element that all tests are credited with; or NULL */
};

/* Gives the elements their counts, once each column has its owner. It sets the numbers of failing
 * and passing tests, and the members from @spans on. */
void fl_elements_count_tests (FlElements *self);
