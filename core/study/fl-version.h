/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The states of a project in which a bug is measured. */
typedef enum
{
  FL_VERSION_FIXED,  /* the fix commit */
  FL_VERSION_VD4J,   /* the fix commit with the fix undone, as a benchmark has it */
  FL_VERSION_VBUGGY, /* the project on the day of the report */
  FL_VERSION_VBLIND, /* vD4J's source with vBuggy's tests */
  FL_N_VERSIONS,
} FlVersion;

extern const char *const fl_version_names[];

/* The name as papers write it, and a few words on what it is. */
const char *fl_version_get_title (FlVersion version);
const char *fl_version_describe (FlVersion version);

/* What the experiment on assertions does to failing tests. Each gives two spectra: one in which
 * those stop at their first failed assertion, and one in which they go on. */
typedef enum
{
  FL_TREATMENT_NONE,
  FL_TREATMENT_SOFTEN, /* their assertions are made soft */
  FL_TREATMENT_CUT,    /* they are soft already, and their coverage is cut at the first failure */
} FlTreatment;

extern const char *const fl_treatment_names[];

/* Each treatment gives two spectra. These return the name of one in files and tables, its title,
 * and a short description. */
const char *fl_treatment_get_name (FlTreatment self, gboolean is_soft);
const char *fl_treatment_get_title (FlTreatment self, gboolean is_soft);
const char *fl_treatment_describe (FlTreatment self, gboolean is_soft);
