/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Shows the widget in its property "content", or else a notice that says why there is nothing to
 * show and what to do next. */
#define FL_TYPE_NOTICE (fl_notice_get_type ())
G_DECLARE_FINAL_TYPE (FlNotice, fl_notice, FL, NOTICE, AdwBin)

/* Shows the notice. @reason is plain text. With a @label, there is a button for the detailed action
 * name @action. */
void fl_notice_show (FlNotice *self,
                     const char *title,
                     const char *reason,
                     const char *label,
                     const char *action);
void fl_notice_hide (FlNotice *self);
