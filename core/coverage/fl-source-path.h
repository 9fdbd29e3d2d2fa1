/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-spectrum.h"

/* The paths of source files, as other tools and other systems write them. */

/* Returns @path with forward slashes, without "file://", and with "." and ".." resolved where
 * possible. */
char *fl_source_path_tidy (const char *path);

/* The part of a tidy @path after the folder @root (nullable), or all of it. In a name of @root, *
 * is any text. */
const char *fl_source_path_skip_root (const char *path, const char *root);

/* The root, with * for each folder that differs, after which two paths are the same. Returns NULL
 * if there is none. */
char *fl_source_path_generalize (const char *a, const char *b);

/* Gives files with absolute names their paths within the project. The top of the project is guessed
 * from a folder such as src, or from where the report at @report_path lies. */
void fl_source_paths_shorten (FlSpectrum *spectrum, const char *report_path);
