/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/fl-mask.h"

/* The libraries of Table 1 in Mihara, Matsumoto and Kusumoto's paper on soft assertions. The list
 * ends with one that has no name. */
typedef struct
{
  const char *name;
  const char *language;
  const char *keywords;
} FlSoftLibrary;

extern const FlSoftLibrary fl_soft_libraries[];

/* The evidence that a name in the source is that library's, from the weakest to the strongest. */
typedef enum
{
  FL_SOFT_BASIS_NONE,
  FL_SOFT_BASIS_NAME,     /* nothing else defines the name */
  FL_SOFT_BASIS_MANIFEST, /* the project's package.json */
  FL_SOFT_BASIS_IMPORT,
} FlSoftBasis;

extern const char *const fl_soft_basis_names[];

typedef struct
{
  guint library;
  const char *keyword; /* static */
  guint line;
  FlSoftBasis basis;
} FlSoftUse;

/* Returns whether a file at @path is in one of the libraries' languages, and if so sets that
 * @language and its static @name. */
gboolean fl_soft_forms_read_language (const char *path, FlLanguageId *language, const char **name);

/* Returns each line that has a soft assertion (element-type FlSoftUse), in order. Keywords that the
 * file defines itself are added to @defined, a set of static strings. */
GArray *fl_soft_forms_find (const char *text, FlLanguageId language, GHashTable *defined);
