#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the experiment on assertions does to failing tests. Each gives two spectra: one in which
 * those stop at their first failed assertion, and one in which they go on. */
typedef enum
{
  FL_TREATMENT_NONE,
  FL_TREATMENT_SOFTEN, /* their assertions are made soft */
  FL_TREATMENT_CUT,    /* they are soft already, and their coverage is cut at the first failure */
} FlTreatment;

extern const char *const fl_treatment_names[];

/* For one of the two spectra: its name in files and tables, its title, and a few words on it. */
const char *fl_treatment_get_name (FlTreatment self, gboolean is_soft);
const char *fl_treatment_get_title (FlTreatment self, gboolean is_soft);
const char *fl_treatment_describe (FlTreatment self, gboolean is_soft);

G_END_DECLS
