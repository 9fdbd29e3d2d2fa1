/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-imported-ranking.h"

/* Rankings that are no table: lists of names with the most suspicious first. The name in place N
 * scores 1 / N, unless it has a score of its own. @path is for messages. */

/* Whether the first line of @text is a name as such a list has it, and not a header or a title. */
gboolean fl_ranking_list_is_plain (const char *text);

/* Reads a name on each line, such as TBar's "p.A@12", flacoco's older "p.A@-@12,0.9" or FlexFL's
 * "p.A.m(int,int)". */
FlImportedRanking *fl_ranking_list_parse_plain (const char *text, const char *path, GError **error);

/* Reads a JSON array of names, FlexFL's "fl_results", or the last answer in a conversation with a
 * language model, as AutoFL and FlexFL record one. */
FlImportedRanking *fl_ranking_list_parse_json (const char *text, const char *path, GError **error);
