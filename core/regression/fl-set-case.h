#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How F, a smallest failing set, and Q, the complement of a largest passing one, lie within all the
 * changes, Δ. The cases are numbered from 1, as by Sukkerd et al. */
#define FL_N_SET_CASES 9

/* It is 0 for sets that cannot be an F and a Q. */
guint fl_set_case_find (const char *failing, const char *complement);

/* In symbols, which are the same in every language. */
const char *fl_set_case_get_relation (guint number);

/* A few words, and then some sentences on what it means for debugging. */
const char *fl_set_case_get_title (guint number);
const char *fl_set_case_get_advice (guint number);

G_END_DECLS
