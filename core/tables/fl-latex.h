/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Appends @text so that LaTeX prints it as it is. A character that pdfLaTeX has no glyph for is
 * printed there as its code point, and as itself by XeLaTeX and LuaLaTeX. With @breakable, a line
 * may end within a long name. */
void fl_latex_escape (GString *out, const char *text, gboolean breakable);

/* About how wide LaTeX sets @text, in ems of a text face. */
double fl_latex_estimate_width (const char *text);
