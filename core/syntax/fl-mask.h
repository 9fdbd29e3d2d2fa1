/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/fl-language.h"

/* Returns a copy of @text in which comments and the contents of strings are spaces. Every byte
 * keeps its offset, and each literal has a " at both ends. Any text is accepted, if its lines end
 * in "\n". */
char *fl_mask_code (const char *text, FlLanguageId language);
