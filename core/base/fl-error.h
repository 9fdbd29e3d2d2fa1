/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define FL_ERROR (fl_error_quark ())

typedef enum
{
  FL_ERROR_INVALID,     /* the input is damaged or contradicts itself */
  FL_ERROR_NOT_FOUND,   /* something that was named does not exist */
  FL_ERROR_UNSUPPORTED, /* the input is sound, but newer or larger than this version reads */
  FL_ERROR_FAILED,      /* the work could not be done */
  FL_ERROR_ABSENT,      /* what was asked for does not exist, and that is no one's mistake */
  FL_ERROR_INCOMPLETE,  /* the input is sound, but another is needed with it */
} FlError;

GQuark fl_error_quark (void);

/* Sets an FL_ERROR_INVALID that reads "PATH:LINE: message". A line of 0 is left out. */
void fl_set_error_at (GError **error, const char *path, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* These set the error and are FALSE, so that a function can `return fl_fail (…)`. */
#define fl_fail(error, code, ...) (g_set_error (error, FL_ERROR, code, __VA_ARGS__), FALSE)
#define fl_fail_at(...) (fl_set_error_at (__VA_ARGS__), FALSE)
