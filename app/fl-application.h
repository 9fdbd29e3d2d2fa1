/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* faultline [STUDY | SPECTRUM] [--bug BUG] [--view VIEW]. Each start is a process of its own, with
 * one window. The enumeration "style" is bound to the setting of that name. */
#define FL_TYPE_APPLICATION (fl_application_get_type ())
G_DECLARE_FINAL_TYPE (FlApplication, fl_application, FL, APPLICATION, AdwApplication)

FlApplication *fl_application_new (void);
