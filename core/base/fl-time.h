/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Seconds since 1970 in UTC. */
typedef gint64 FlTime;

#define FL_TIME_NONE G_MININT64

#define FL_MINUTE ((FlTime) 60)
#define FL_HOUR (60 * FL_MINUTE)
#define FL_DAY (24 * FL_HOUR)

/* Which parts a written time has. A time without a zone is held as if it were in UTC. */
typedef enum
{
  FL_TIME_FORM_ZONED,    /* a day, a time of day and a zone */
  FL_TIME_FORM_ZONELESS, /* a day and a time of day */
  FL_TIME_FORM_DAY,      /* a day alone, which is held as its start */
} FlTimeForm;

/* Which number comes first in a date such as 03/04/2008. */
typedef enum
{
  FL_DATE_ORDER_UNKNOWN,
  FL_DATE_ORDER_DAY_FIRST,
  FL_DATE_ORDER_MONTH_FIRST,
} FlDateOrder;

/* Reads ISO 8601, and whatever else people and programs write that has one meaning: English month
 * names, a 12-hour clock, 18/02/2008 but not 03/04/2008. @form is optional. Returns FL_TIME_NONE on
 * error. */
FlTime fl_time_parse (const char *text, FlTimeForm *form, GError **error);

/* As fl_time_parse(), but an ambiguous date is read in *@order, if that is known. A date that can
 * be read in only one order sets *@order. */
FlTime fl_time_parse_in_order (const char *text,
                               FlDateOrder *order,
                               FlTimeForm *form,
                               GError **error);

/* The first and the last second that a written time covers, which differ only for a day. A time
 * without a zone is read in the zone named @zone, or in UTC if that is NULL. */
FlTime fl_time_get_start (FlTime time, FlTimeForm form, const char *zone);
FlTime fl_time_get_end (FlTime time, FlTimeForm form, const char *zone);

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

/* Returns the form of a numeric date that ends with the year, such as "1.1.1111" for 05.01.2017, or
 * NULL if @text has no such date. */
char *fl_date_dup_form (const char *text);

/* As fl_time_parse(), but an ambiguous date takes its order from @other (nullable), if that is
 * written in the same form and is not ambiguous. */
FlTime fl_time_parse_beside (const char *text, const char *other, FlTimeForm *form, GError **error);
