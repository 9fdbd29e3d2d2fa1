#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Seconds since 1970 in UTC. */
typedef gint64 FlTime;

#define FL_TIME_NONE G_MININT64

#define FL_MINUTE ((FlTime) 60)
#define FL_HOUR (60 * FL_MINUTE)
#define FL_DAY (24 * FL_HOUR)

/* Reads ISO 8601, and whatever else people and programs write that has one meaning: English month
 * names, a 12-hour clock, 18/02/2008 but not 03/04/2008. Without a zone the time is UTC, and
 * *@zoned (optional) is FALSE. Returns FL_TIME_NONE on error. */
FlTime fl_time_parse (const char *text, gboolean *zoned, GError **error);

/* The moment at which a clock in @zone shows what one in UTC shows at @time. */
FlTime fl_time_read_in_zone (FlTime time, GTimeZone *zone);

/* Takes a name such as America/New_York, or an offset such as -05:00. Returns NULL for all else. */
GTimeZone *fl_time_zone_new (const char *name);

/* Formats in UTC as g_date_time_format() does. Returns NULL for FL_TIME_NONE. */
char *fl_time_format (FlTime time, const char *format);

/* "2008-05-08T06:40:58Z", or NULL for FL_TIME_NONE. */
char *fl_time_to_iso (FlTime time);

/* A span in its largest fitting unit, rounded down: "79 days". The sign is ignored. */
char *fl_time_describe_span (FlTime span);

G_END_DECLS
