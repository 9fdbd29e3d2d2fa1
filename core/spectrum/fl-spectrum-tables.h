/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-ranking.h"
#include "tables/fl-table.h"

/* Returns sentences, each led by a space, about test code that is not ranked, tests that ran more
 * than once, and failing tests that executed nothing. Returns "" if there are none. */
char *fl_elements_describe_omissions (FlElements *elements);

/* The same sentences, led by a warning if an option has no effect on this spectrum. Returns NULL if
 * there is nothing to say. */
char *fl_ranking_dup_caveat (FlRanking *ranking);

/* The first @top rows of a ranking, or all of them for 0. */
FlTable *fl_tabulate_ranking (FlRanking *ranking, FlTieRule ties, guint top);

/* Each test with its outcome and the number of elements that it executed. */
FlTable *fl_tabulate_tests (FlElements *elements, gboolean with_whole_traces);
