/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-pool.h"
#include "test-code/fl-test-text.h"

/* A unit is what the miner traces: a method or function of a test file, or in JavaScript a test.
 * Its strings come from one pool, and so are compared by pointer. */
typedef struct
{
  const char *container; /* its class, without the package: "Outer.Inner"; or its suites */
  const char *name;      /* or its own title */
  const char *signature; /* what tells it from its namesakes in the container */
  const char *text;      /* from the indentation of its first annotation to its closing brace */
  guint name_offset;     /* where its name is in the text */
  guint name_length;
  guint line;
  guint node; /* in a script */
  FlSyntax syntax;
} FlUnit;

/* The methods of one version of a file, in the order of the source. Versions share the text of the
 * methods that did not change, so a file's whole history takes little more room than the file. */
typedef struct _FlOutline FlOutline;

struct _FlOutline
{
  guint len;
  FlUnit *units;

  /*< private >*/
  guint n_searches;
  GHashTable *index;         /* the set of the units, once they have been searched often */
  const FlOutline *compared; /* the last that fl_outline_list_lost() was given, and its answer */
  GPtrArray *lost;
  GHashTable
      *titles; /* from a title to a list of its tests; those that are computed are under "" */
};

FlOutline *fl_outline_new (FlSyntax syntax, const char *text, FlPool *pool);
void fl_outline_free (FlOutline *self);

static inline const FlUnit *
fl_outline_get (FlOutline *self, guint index)
{
  return &self->units[index];
}

/* The unit with the container, name and signature of @like, or NULL. @self may be NULL. */
const FlUnit *fl_outline_find (FlOutline *self, const FlUnit *like);

/* Returns the units of @self that @later (nullable) lacks. The array is valid until the next call
 * for @self. */
GPtrArray *fl_outline_list_lost (FlOutline *self, FlOutline *later);

/* The test's own title in its normal form, or "" if any of it is computed. */
char *fl_unit_dup_fixed_title (const FlUnit *self);

/* A new array of the FlUnit whose own title can be the end of the full @title, in their order. */
GPtrArray *fl_outline_match_title (FlOutline *self, const char *title);

/* Whether two units differ only in what moving or renaming one changes: name and indentation. */
gboolean fl_units_are_same_code (const FlUnit *a, const FlUnit *b);

/* Whether two units differ in what they do. */
gboolean fl_units_differ (const FlUnit *a, const FlUnit *b);

/* The share of their text that two units have in common, ignoring space: from 0 to 1. */
double fl_units_get_similarity (const FlUnit *a, const FlUnit *b);

/* The share of their containers' names that two units have in common, at both ends: from 0 to 1. */
double fl_units_compare_containers (const FlUnit *a, const FlUnit *b);

/* The share of @earlier's text that is also in @later: from 0 to 1. */
double fl_units_get_containment (const FlUnit *earlier, const FlUnit *later);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlOutline, fl_outline_free)
