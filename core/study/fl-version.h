#pragma once

#include <glib.h>

G_BEGIN_DECLS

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

G_END_DECLS
