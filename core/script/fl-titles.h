#pragma once

#include "script/fl-script.h"

G_BEGIN_DECLS

/* The titles of the suites around a node, or in Python their names, with @separator between them.
 */
char *fl_script_dup_suites (const FlScript *script, guint node, const char *separator);

/* Whether a node, or a suite around it, is marked to be skipped. */
gboolean fl_script_is_off (const FlScript *script, guint node);

/* One way in which a JavaScript test comes to be declared. It has several if it is in a function
 * that several suites call. */
typedef struct
{
  GArray *nodes;    /* the test, and then outwards each node that it is in or is called by */
  gboolean is_open; /* it ends in a function that only other files call */
} FlRoute;

/* An empty array of FlRoute, and one with those of a test or of any other node. */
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
  /* Higher the less is computed, and then the more of the title the calls and loops on the way have
   * in their strings. If it is unfit, lower than any that fits, and higher the nearer it comes. */
  gint64 rating;
} FlTitleFit;

/* Whether the route can give its test the full title @title, which must be normal, and in which
 * " › " or " > " may follow a suite. */
FlTitleFit fl_route_fit (const FlRoute *self, const FlScript *script, const char *title);

/* The length of the longest full title of a suite that @title starts with, or 0. */
gsize fl_script_measure_suite (const FlScript *script, const char *title);

/* Whether a test with the title @own can have the full title @title at all. It is much faster. */
gboolean fl_title_can_end (const char *own, const char *title);

/* @title with single spaces, and none at its ends. */
char *fl_title_normalize (const char *title);

G_END_DECLS
