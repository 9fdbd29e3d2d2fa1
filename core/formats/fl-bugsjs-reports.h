#pragma once

#include "base/fl-time.h"

G_BEGIN_DECLS

/* A bug report that BugsJS ties to one of its bugs. A bug can have several. */
typedef struct
{
  guint bug;
  char *url;
  FlTime reported;
  FlTime resolved;
  char *fix;
  FlTime fix_time;
} FlBugsjsReport;

/* Reads a project's P_issues.bin into an array of them. */
GArray *fl_bugsjs_reports_read (const char *path, GError **error);

G_END_DECLS
