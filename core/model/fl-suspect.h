#pragma once

#include <glib-object.h>

#include "spectrum/fl-ranking.h"

G_BEGIN_DECLS

/* An element of a ranking, with what there is to say about it. */
#define FL_TYPE_SUSPECT (fl_suspect_get_type ())
G_DECLARE_FINAL_TYPE (FlSuspect, fl_suspect, FL, SUSPECT, GObject)

FlSuspect *fl_suspect_new (FlRanking *ranking, guint element, FlTieRule ties, gboolean faulty);

const FlElement *fl_suspect_get_element (FlSuspect *self);
gboolean fl_suspect_is_faulty (FlSuspect *self);
double fl_suspect_get_score (FlSuspect *self);

/* The best-ranked line of @lines, a ranking of the same spectrum, that is part of it; or 0. */
guint fl_suspect_find_top_line (FlSuspect *self, FlRanking *lines);

/* Texts for people: "HelpFormatter.java:812", its method or package, and "7.5". */
char *fl_suspect_dup_title (FlSuspect *self);
char *fl_suspect_dup_subtitle (FlSuspect *self);
char *fl_suspect_dup_rank (FlSuspect *self);

/* Sentences on its rank and its tie, and on the tests that executed it. */
char *fl_suspect_dup_standing (FlSuspect *self);

/* Its counts, and the formula with them filled in, on three lines. */
char *fl_suspect_dup_working (FlSuspect *self);

/* The FlTest of each test that executed it and is counted, with those that failed first. */
GPtrArray *fl_suspect_list_tests (FlSuspect *self);

G_END_DECLS
