/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-faults.h"
#include "spectrum/fl-ranking.h"

/* The measures of one ranking that the field takes from information retrieval. A fault counts at
 * its best-placed candidate, and tied faults take different places within their tie. A fault that
 * the technique does not list is never found. */
typedef struct
{
  double average_precision;
  double wasted_effort; /* the sound elements before the first fault */
  double precision;     /* these two are of the first n places */
  double recall;
} FlRetrieval;

#define FL_DEFAULT_CUTOFF 5

/* At least one of @faults must be in an element of @ranking. @cutoff is the n. */
FlRetrieval fl_retrieval_measure (FlRanking *ranking,
                                  FlFaults *faults,
                                  FlTieRule ties,
                                  guint cutoff);
