/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/fl-language.h"

/* Each takes one of the traced syntaxes. */

/* Returns source without its comments and docstrings, with each token on the line that it had. Text
 * in FL_SYNTAX_PLAIN stays as it is. */
char *fl_strip_to_code (FlSyntax syntax, const char *text);

/* Whether two versions of the text of one test differ in what the test does. */
gboolean fl_test_texts_differ (FlSyntax syntax, const char *one, const char *other);
