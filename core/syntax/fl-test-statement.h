/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A statement of a test in any language, or the heading of a block such as "for (…)". */
typedef struct
{
  char *code;        /* without layout and comments */
  char *shape;       /* the same, with any run of literals as one placeholder */
  gboolean is_check; /* an assertion, or a bare call of a helper */
} FlTestStatement;

/* Returns an empty array of FlTestStatement, which owns their strings. */
GArray *fl_test_statements_new (void);
