/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* For the shell's completion: @words are those after the program's name, and the last is being
 * typed. Returns all that this word could be, or NULL if it is a path or any text. */
GStrv fl_completion_list (GStrv words);
