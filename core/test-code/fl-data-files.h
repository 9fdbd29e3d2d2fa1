/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-source-finder.h"

/* The evidence, in a test and its support, of which data files the test reads. */
typedef struct
{
  GPtrArray *strings;   /* the values of their string literals */
  gboolean lists_files; /* one of them reads a whole folder */
  gboolean gets_bundle; /* or a ResourceBundle */
} FlDataClues;

/* Returns the data files in @tree that the strings of @clues name (element-type FlRepoPath). A
 * string may give the end of a path, a stem whose extension is in another string, or a folder that
 * the test lists. The tip's files are searched, and also @former, the paths that data files had
 * before they were moved or deleted. Among files with one name, those in the folder of @package
 * win. */
GPtrArray *fl_data_files_find (FlSourceFinder *finder,
                               const FlTestTree *tree,
                               const FlDataClues *clues,
                               const char *package,
                               GPtrArray *former);
