/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "script/fl-script.h"

/* The titles of the suites around a node, or in Python their names, with @separator between them.
 */
char *fl_script_dup_suites (const FlScript *script, guint node, const char *separator);

/* Whether a node, or a suite around it, is marked to be skipped. */
gboolean fl_script_is_off (const FlScript *script, guint node);

/* A route is a chain of suites and calls through which a JavaScript test gets declared. A test has
 * several routes if it is in a function that several suites call. */
typedef struct
{
  GArray *nodes;    /* the test, and then outwards each node that it is in or is called by */
  gboolean is_open; /* it ends in a function that only other files call */
} FlRoute;

/* fl_routes_new() returns an empty array of FlRoute, and fl_script_list_routes() the routes of a
 * node. */
GPtrArray *fl_routes_new (void);
GPtrArray *fl_script_list_routes (const FlScript *script, guint test);

/* The full title that a route gives its test. */
char *fl_route_dup_title (const FlRoute *self, const FlScript *script);

typedef enum
{
  FL_TITLE_UNFIT,
  FL_TITLE_VACUOUS,  /* all of it is computed, so any title would do */
  FL_TITLE_POSSIBLE, /* the test's own part is computed, from words that its file lacks */
  FL_TITLE_LIKELY,
  FL_TITLE_EXACT,
} FlTitleGrade;

typedef struct
{
  FlTitleGrade grade;
  /* Orders candidates. A title that fits rates higher the less of it is computed, and then the more
   * of it is quoted in the calls and loops on the route. One that does not fit rates below those,
   * and higher the nearer it comes. */
  gint64 rating;
} FlTitleFit;

/* Rates how well the route can produce the full @title, which fl_title_normalize() has normalized.
 * In @title, " › " or " > " may follow a suite. */
FlTitleFit fl_route_fit (const FlRoute *self, const FlScript *script, const char *title);

/* The length of the longest full title of a suite that @title starts with, or 0. */
gsize fl_script_measure_suite (const FlScript *script, const char *title);

/* A fast first check of whether a test whose own title is @own can have the full @title. */
gboolean fl_title_can_end (const char *own, const char *title);

/* @title with single spaces, and none at its ends. */
char *fl_title_normalize (const char *title);
