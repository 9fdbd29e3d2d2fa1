/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "spectrum/fl-ranking.h"

/* One element of a ranking. Its properties are texts for people:
 *
 *   title          "HelpFormatter.java:812"
 *   standing       sentences on its rank and its tie
 *   working        its counts, and the formula with them filled in
 *   tests-summary  how many failing and passing tests executed it */
#define FL_TYPE_SUSPECT (fl_suspect_get_type ())
G_DECLARE_FINAL_TYPE (FlSuspect, fl_suspect, FL, SUSPECT, GObject)

FlSuspect *fl_suspect_new (FlRanking *ranking, guint element, FlTieRule ties, gboolean faulty);

const FlElement *fl_suspect_get_element (FlSuspect *self);
gboolean fl_suspect_is_faulty (FlSuspect *self);
double fl_suspect_get_score (FlSuspect *self);

/* Returns the number of the suspect's best line in @lines, a ranking of the same spectrum, or 0. */
guint fl_suspect_find_top_line (FlSuspect *self, FlRanking *lines);

char *fl_suspect_dup_title (FlSuspect *self);
char *fl_suspect_dup_subtitle (FlSuspect *self); /* the method, class or folder that holds it */
char *fl_suspect_dup_rank (FlSuspect *self);     /* "7.5" */

/* Returns (element-type FlTest) the counted tests that executed it, with the failed ones first. */
GPtrArray *fl_suspect_list_tests (FlSuspect *self);
