/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A word of the field, or of Faultline, that a newcomer may not know. Its texts are not yet
 * translated. */
typedef struct
{
  const char *name; /* as in the columns of tables */
  const char *title;
  const char *meaning;
} FlTerm;

/* Returns the terms whose names start a word of @text, in the glossary's order (element-type
 * FlTerm). */
GPtrArray *fl_terms_find (const char *text);
