/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "spectrum/fl-imported-ranking.h"

/* Reads another tool's ranking. It is one of the lists of fl-ranking-list.h, or a CSV file with a
 * score or a rank for each element, or with the elements in order. An element is named in one
 * column as GZoltar does, or in some of the columns file, class, method and line. Of a file that is
 * about several bugs, it takes the rows of @bug (nullable). */
FlImportedRanking *fl_ranking_file_load (const char *path,
                                         const char *bug,
                                         const FlProgress *progress,
                                         GError **error);

/* Write and read the .flrank files in which a study keeps rankings. */
GBytes *fl_ranking_file_pack (FlImportedRanking *scores);
FlImportedRanking *fl_ranking_file_unpack (const char *path, GError **error);
