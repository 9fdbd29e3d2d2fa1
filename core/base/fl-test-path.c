#include "base/fl-test-path.h"

#define FOLDER                                                                                     \
  "(^|/)(?i:(unit[-_]?)?tests?|specs?|test[-_]?data|__(tests?|mocks|fixtures|snapshots)__)/"
#define SUFFIX "[^/][._-](tests?|spec|unittest)\\.\\w+$"
#define PREFIX "(^|/)test[_-][^/]*\\.(py|c|cc|cpp|cxx|rb|lua|sh)$"
#define WHOLE "(^|/)(conftest|tests)\\.py$|^tests?\\.\\w+$"
#define CLASS "([a-z0-9]Test(s|Case)?|(^|/)Test[A-Z]\\w*)\\.(java|kt|scala|groovy|cs|php|swift)$"

gboolean
fl_path_is_test (const char *path)
{
  static GRegex *pattern;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new (FOLDER "|" SUFFIX "|" PREFIX "|" WHOLE "|" CLASS,
                                              G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL));

  /* Maven's folder for source can hold a package of any name. */
  if (g_str_has_prefix (path, "src/main/") || strstr (path, "/src/main/") != NULL)
    return FALSE;

  return g_regex_match (pattern, path, 0, NULL);
}
