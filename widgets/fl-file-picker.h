/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A button that shows the path in its property "file", and opens a list of files to search. It
 * emits "opening" when it needs that list, and "chosen" with the path that the user picks. */
#define FL_TYPE_FILE_PICKER (fl_file_picker_get_type ())
G_DECLARE_FINAL_TYPE (FlFilePicker, fl_file_picker, FL, FILE_PICKER, AdwBin)

/* Takes over @files (element-type utf8), whose strings it copies. Call it on "opening". */
void fl_file_picker_take_files (FlFilePicker *self, GPtrArray *files);
